- id: itunes/duration-in-seconds
  rules: [itunes.duration.seconds]
  why: Four digits are seconds, and not minutes and seconds run together.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>1830</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 1830

- id: itunes/duration-under-a-minute
  rules: [itunes.duration.seconds]
  why: A small number is seconds too, and not minutes.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>45</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 45

- id: itunes/duration-three-fields
  rules: [itunes.duration.clock]
  why: The fields are hours, minutes and seconds.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>01:02:03</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 3723

- id: itunes/duration-two-fields
  rules: [itunes.duration.clock]
  why: Two fields are minutes and seconds, and not hours and minutes.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>12:30</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 750

- id: itunes/duration-leading-zeros
  rules: [itunes.duration.clock]
  why: The fields 08 and 09 are decimal and not faulty octal.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>00:08:09</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 489

- id: itunes/duration-minutes-above-59
  rules: [itunes.duration.clock]
  why: A length is not a time of day, so the minutes may run past an hour.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>75:10</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 4510

- id: itunes/duration-hours-above-23
  rules: [itunes.duration.clock]
  why: A length is not a time of day, so the hours may run past a day.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>25:00:01</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.itunes.duration: 90001

- id: itunes/duration-seconds-with-fraction
  rules: [itunes.duration.fraction]
  why: The number of seconds has a fraction.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>185.25</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.title: Pruning
    items.0.itunes.duration: {one_of: [185.25, 185, null]}

- id: itunes/duration-clock-with-fraction
  rules: [itunes.duration.fraction]
  why: The last field has milliseconds.
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
          <itunes:duration>00:03:05.250</itunes:duration>
        </item>
      </channel>
    </rss>
  want:
    items.0.title: Pruning
    items.0.itunes.duration: {one_of: [185.25, 185, null]}

- id: itunes/duration-before-enclosure
  rules: [itunes.duration.enclosure]
  why: The duration is written before the enclosure that it measures.
  model_only: true
  format: rss-2.0
  input: |
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
      <channel>
        <title>Orchard</title>
        <link>https://example.org/</link>
        <description>Notes from the orchard</description>
        <item>
          <title>Pruning</title>
          <link>https://example.org/pruning</link>
          <itunes:duration>1830</itunes:duration>
          <enclosure url="https://example.org/pruning.mp3" length="48000" type="audio/mpeg"/>
        </item>
      </channel>
    </rss>
  want:
    items.0.enclosures.0.duration: 1830
