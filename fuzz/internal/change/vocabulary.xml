<?xml version="1.0"?>
<!--
The elements that feeds use, in groups by what a parser may make of them. "sets" names the topics that
such an element may fairly change, and "fills" those that it may give only where the feed is silent.
"rule" is the rule for the element beside the feed's own. "alone" is the rule, if any, by which it gives
an item's value when nothing else does: in Atom if the rule is Atom's, and else in RSS.
Elements with no prefix are RSS's, or are publishers' own.
-->
<vocabulary xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:dcterms="http://purl.org/dc/terms/" xmlns:content="http://purl.org/rss/1.0/modules/content/"
  xmlns:sy="http://purl.org/rss/1.0/modules/syndication/" xmlns:media="http://search.yahoo.com/mrss/"
  xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:podcast="https://podcastindex.org/namespace/1.0"
  xmlns:googleplay="http://www.google.com/schemas/play-podcasts/1.0" xmlns:psc="http://podlove.org/simple-chapters"
  xmlns:feedburner="http://rssnamespace.org/feedburner/ext/1.0" xmlns:admin="http://webns.net/mvcb/"
  xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:enc="http://purl.oclc.org/net/rss_2.0/enc#"
  xmlns:slash="http://purl.org/rss/1.0/modules/slash/" xmlns:wfw="http://wellformedweb.org/CommentAPI/"
  xmlns:thr="http://purl.org/syndication/thread/1.0" xmlns:georss="http://www.georss.org/georss"
  xmlns:gml="http://www.opengis.net/gml" xmlns:geo="http://www.w3.org/2003/01/geo/wgs84_pos#"
  xmlns:cc="http://web.resource.org/cc/" xmlns:creativeCommons="http://backend.userland.com/creativeCommonsRssModule"
  xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/" xmlns:app="http://www.w3.org/2007/app"
  xmlns:at="http://purl.org/atompub/tombstones/1.0" xmlns:fh="http://purl.org/syndication/history/1.0"
  xmlns:yt="http://www.youtube.com/xml/schemas/2015" xmlns:activity="http://activitystrea.ms/spec/1.0/"
  xmlns:trackback="http://madskills.com/public/xml/rss/module/trackback/" xmlns:xhtml="http://www.w3.org/1999/xhtml"
  xmlns:prism="http://prismstandard.org/namespaces/basic/2.0/" xmlns:source="http://source.scripting.com/"
  xmlns:svg="http://www.w3.org/2000/svg" xmlns:foaf="http://xmlns.com/foaf/0.1/" xmlns:g="http://base.google.com/ns/1.0"
  xmlns:ds="http://www.w3.org/2000/09/xmldsig#" xmlns:taxo="http://purl.org/rss/1.0/modules/taxonomy/"
  xmlns:webfeeds="http://webfeeds.org/rss/1.0" xmlns:x="urn:x">

  <group>
    <x:extra x:a="1">Decoy</x:extra>
    <georss:point>45.2 -71.9</georss:point>
    <georss:line>45.2 -110.4 46.4 -109.4</georss:line>
    <georss:polygon>45.2 -110.4 46.4 -109.4 43.8 -109.8 45.2 -110.4</georss:polygon>
    <georss:box>42.9 -71.0 43.0 -69.8</georss:box>
    <georss:elev>313</georss:elev>
    <georss:featurename>Decoy</georss:featurename>
    <georss:where><gml:Point srsName="EPSG:4326"><gml:pos>45.2 -71.9</gml:pos></gml:Point></georss:where>
    <georss:where><gml:LineString srsDimension="2"><gml:posList>45.2 -110.4 46.4 -109.4</gml:posList></gml:LineString></georss:where>
    <georss:where><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList>1 1 2 2 1 3 1 1</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></georss:where>
    <georss:where><gml:Envelope><gml:lowerCorner>1 1</gml:lowerCorner><gml:upperCorner>2 2</gml:upperCorner></gml:Envelope></georss:where>
    <geo:Point><geo:lat>55.7</geo:lat><geo:long>12.5</geo:long></geo:Point>
    <slash:section>Decoy</slash:section>
    <slash:hit_parade>9,8,7</slash:hit_parade>
    <opensearch:totalResults>99</opensearch:totalResults>
    <opensearch:Query role="request" searchTerms="decoy" startPage="1"/>
    <app:control><app:draft>no</app:draft></app:control>
    <fh:complete/>
    <yt:channelId>decoy</yt:channelId>
    <trackback:ping>http://decoy.test/ping</trackback:ping>
    <prism:volume>19</prism:volume>
    <source:account service="decoy">decoy</source:account>
    <source:localTime>Mon, January 1, 2001 1:00 AM EST</source:localTime>
    <g:price>9.99 EUR</g:price>
    <webfeeds:accentColor>00FF00</webfeeds:accentColor>
    <xhtml:meta name="robots" content="noindex"/>
    <svg:svg><svg:title>Decoy</svg:title><svg:image href="http://decoy.test/a.png"/></svg:svg>
    <dc:format>text/html</dc:format>
    <dc:type>Text</dc:type>
    <dc:coverage>Decoy</dc:coverage>
  </group>
  <group rule="xml.name.characters"><x:a.b-c_1 x:d.e-f="1">Decoy</x:a.b-c_1><x:été x:ñ="1">Decoy</x:été></group>
  <group rule="xml.name.not-reserved">
    <x:constructor constructor="1">Decoy</x:constructor>
    <__proto__ xmlns="urn:x" __proto__="1">Decoy</__proto__>
  </group>
  <group rule="atom10.extension.signature">
    <ds:Signature><ds:SignedInfo><ds:Reference URI="#a"/></ds:SignedInfo><ds:SignatureValue>RGVjb3k=</ds:SignatureValue></ds:Signature>
  </group>
  <group rule="rss20.extension.wraps-core">
    <activity:object><id>urn:decoy</id><title>Decoy</title><link href="http://decoy.test/">http://decoy.test/</link></activity:object>
    <x:related><item><title>Decoy</title><description>Decoy</description></item></x:related>
  </group>
  <group fills="podcast" rule="podcast.live-item.apart">
    <podcast:liveItem status="live" start="2001-01-01T00:00:00Z"><title>Decoy</title><guid>decoy</guid></podcast:liveItem>
  </group>

  <group sets="title"><title>Decoy</title><atom:title type="html">Decoy</atom:title></group>
  <group sets="title" alone="dc.text.stands-in" rule="dc.core.comes-first"><dc:title>Decoy</dc:title></group>
  <group sets="podcast" fills="title" rule="itunes.core.comes-first"><itunes:title>Decoy</itunes:title></group>
  <group sets="media" fills="title" rule="media.core.distinct"><media:title type="plain">Decoy</media:title></group>

  <group sets="link id">
    <link>http://decoy.test/</link>
    <guid isPermaLink="true">http://decoy.test/id</guid>
    <atom:id>http://decoy.test/id</atom:id>
    <dc:identifier>http://decoy.test/id</dc:identifier>
    <feedburner:origLink>http://decoy.test/</feedburner:origLink>
    <yt:videoId>decoy</yt:videoId>
  </group>
  <group sets="id link" alone="url.identifier.not-resolved"><guid isPermaLink="false">posts/1</guid></group>
  <group sets="link" fills="id" alone="rss20.atom.stands-in">
    <atom:link rel="alternate" type="text/html" href="http://decoy.test/"/>
  </group>
  <group fills="link comments" rule="rss20.atom.core-first">
    <atom:link rel="related" type="text/html" href="http://decoy.test/related"/>
    <atom:link rel="replies" type="text/html" href="http://decoy.test/replies" thr:count="9"/>
    <atom:link rel="hub" href="http://decoy.test/hub"/>
    <atom:link rel="next" href="http://decoy.test/next"/>
    <atom:link rel="edit" href="http://decoy.test/edit"/>
  </group>
  <group sets="link" fills="id"><atom:link rel="self" href="http://decoy.test/self"/></group>
  <group sets="link podcast">
    <itunes:new-feed-url>http://decoy.test/moved</itunes:new-feed-url>
  </group>
  <group sets="link podcast" alone="googleplay.new-feed-url.value">
    <googleplay:new-feed-url>http://decoy.test/moved</googleplay:new-feed-url>
  </group>
  <group fills="link" alone="feedburner.info.uri"><feedburner:info uri="decoy"/></group>

  <group sets="text">
    <description>Decoy</description>
    <atom:summary>Decoy</atom:summary>
    <atom:subtitle>Decoy</atom:subtitle>
    <atom:content type="html">&lt;p>Decoy&lt;/p></atom:content>
    <atom:content type="text/html" src="http://decoy.test/body"/>
    <xhtml:body>Decoy</xhtml:body>
    <fullitem>Decoy</fullitem>
    <tagline>Decoy</tagline>
    <info>Decoy</info>
    <dcterms:abstract>Decoy</dcterms:abstract>
    <source:markdown>Decoy</source:markdown>
  </group>
  <group sets="text" alone="atom10.content.xhtml">
    <atom:content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p><a href="http://a.test/x?a&amp;b" title="z">x</a> y</p><p>&lt;br> &amp;amp; <em>z</em></p></div></atom:content>
  </group>
  <group sets="text" alone="atom10.content.xhtml-as-html">
    <atom:content type="xhtml"><h:div xmlns:h="http://www.w3.org/1999/xhtml"><h:p><h:a href="http://a.test/x?a&amp;b">x</h:a> &lt;br></h:p></h:div></atom:content>
  </group>
  <group sets="text" alone="content.encoded.body"><content:encoded>&lt;p>Decoy&lt;/p></content:encoded></group>
  <group sets="text" alone="dc.text.stands-in"><dc:description>Decoy</dc:description></group>
  <group sets="podcast text" alone="itunes.fallback.text"><itunes:summary>Decoy</itunes:summary></group>
  <group sets="podcast text"><itunes:subtitle>Decoy</itunes:subtitle><googleplay:description>Decoy</googleplay:description></group>
  <group sets="media text" alone="media.body.description"><media:description type="plain">Decoy</media:description></group>

  <group sets="date">
    <pubDate>Mon, 01 Jan 2001 00:00:00 GMT</pubDate>
    <lastBuildDate>Mon, 01 Jan 2001 00:00:00 GMT</lastBuildDate>
    <expirationDate>Mon, 01 Jan 2001 00:00:00 GMT</expirationDate>
    <atom:published>2001-01-01T00:00:00Z</atom:published>
    <atom:updated>2001-01-01T00:00:00Z</atom:updated>
    <issued>2001-01-01T00:00:00Z</issued>
    <modified>2001-01-01T00:00:00Z</modified>
    <created>2001-01-01T00:00:00Z</created>
    <dcterms:issued>2001-01-01T00:00:00Z</dcterms:issued>
    <dcterms:created>2001-01-01T00:00:00Z</dcterms:created>
    <dcterms:modified>2001-01-01T00:00:00Z</dcterms:modified>
    <dc:date>2001-01-01T00:00:00Z</dc:date>
  </group>
  <group fills="date">
    <dcterms:valid>start=2001-01-01T00:00:00Z; end=2002-01-01T00:00:00Z; scheme=W3C-DTF</dcterms:valid>
    <app:edited>2001-01-01T00:00:00Z</app:edited>
    <prism:publicationDate>2001-01-01</prism:publicationDate>
    <at:deleted-entry ref="urn:decoy" when="2001-01-01T00:00:00Z"><at:comment>Decoy</at:comment></at:deleted-entry>
  </group>

  <group sets="people">
    <author>decoy@decoy.test (Decoy)</author>
    <managingEditor>decoy@decoy.test (Decoy)</managingEditor>
    <webMaster>decoy@decoy.test</webMaster>
    <atom:contributor><atom:name>Decoy</atom:name></atom:contributor>
    <dc:publisher>Decoy</dc:publisher>
    <foaf:Person><foaf:name>Decoy</foaf:name></foaf:Person>
  </group>
  <group sets="people" alone="rss20.atom.author">
    <atom:author><atom:name>Decoy</atom:name><atom:uri>http://decoy.test/</atom:uri><atom:email>decoy@decoy.test</atom:email></atom:author>
  </group>
  <group sets="people" alone="dc.creator.author"><dc:creator>Decoy</dc:creator></group>
  <group sets="people" alone="dc.contributor.listed"><dc:contributor>Decoy</dc:contributor></group>
  <group sets="people podcast" alone="itunes.fallback.author"><itunes:author>Decoy</itunes:author></group>
  <group sets="people podcast">
    <itunes:owner><itunes:name>Decoy</itunes:name><itunes:email>decoy@decoy.test</itunes:email></itunes:owner>
    <googleplay:author>Decoy</googleplay:author>
    <podcast:person role="host" href="http://decoy.test/" img="http://decoy.test/a.png">Decoy</podcast:person>
  </group>
  <group sets="people podcast" alone="googleplay.contact.addresses">
    <googleplay:email>decoy@decoy.test</googleplay:email>
    <googleplay:owner>decoy@decoy.test</googleplay:owner>
  </group>
  <group sets="media" fills="people"><media:credit role="author" scheme="urn:ebu">Decoy</media:credit></group>

  <group sets="picture">
    <image><url>http://decoy.test/a.png</url><title>Decoy</title><link>http://decoy.test/</link><width>19</width><height>19</height><description>Decoy</description></image>
    <atom:logo>http://decoy.test/a.png</atom:logo>
    <atom:icon>http://decoy.test/a.png</atom:icon>
    <webfeeds:cover image="http://decoy.test/a.png"/>
  </group>
  <group sets="picture podcast" fills="media" alone="itunes.fallback.image"><itunes:image href="http://decoy.test/a.png"/></group>
  <group sets="picture podcast"><googleplay:image href="http://decoy.test/a.png"/></group>
  <group sets="picture media" fills="file" alone="media.image.thumbnail">
    <media:thumbnail url="http://decoy.test/a.png" width="9" height="9"/>
  </group>

  <group sets="file picture" fills="link media">
    <enclosure url="http://decoy.test/a.mp3" length="9" type="audio/mpeg"/>
    <atom:link rel="enclosure" href="http://decoy.test/a.mp3" length="9" type="audio/mpeg"/>
    <enc:enclosure rdf:resource="http://decoy.test/a.mp3" enc:length="9" enc:type="audio/mpeg"/>
  </group>
  <group sets="file picture" fills="link" alone="feedburner.orig-enclosure-link.value">
    <feedburner:origEnclosureLink>http://decoy.test/a.mp3</feedburner:origEnclosureLink>
  </group>
  <group sets="file picture media" fills="link text title people" rule="media.core.distinct">
    <media:content url="http://decoy.test/a.mp4" type="video/mp4" fileSize="9" duration="9" width="9" bitrate="128" framerate="25" channels="2" samplingrate="44.1" lang="en" isDefault="true" expression="full"><media:title>Decoy</media:title></media:content>
    <media:group><media:title>Decoy</media:title><media:content url="http://decoy.test/a.png" medium="image"/><media:description>Decoy</media:description></media:group>
    <media:peerLink type="application/x-bittorrent" href="http://decoy.test/a.torrent"/>
  </group>
  <group sets="file podcast" fills="media">
    <itunes:duration>9:09</itunes:duration>
    <podcast:alternateEnclosure type="audio/ogg" length="9"><podcast:source uri="http://decoy.test/a.ogg"/></podcast:alternateEnclosure>
  </group>

  <group sets="category">
    <category domain="http://decoy.test/">Decoy</category>
    <atom:category term="decoy" scheme="http://decoy.test/" label="Decoy"/>
    <taxo:topics><rdf:Bag><rdf:li rdf:resource="http://decoy.test/"/></rdf:Bag></taxo:topics>
  </group>
  <group sets="category" alone="dc.subject.category"><dc:subject>Decoy</dc:subject></group>
  <group sets="category podcast">
    <itunes:category text="Arts"><itunes:category text="Books"/></itunes:category>
    <itunes:keywords>decoy, other</itunes:keywords>
    <googleplay:category text="Arts"/>
  </group>
  <group sets="category media">
    <media:category scheme="http://decoy.test/" label="Decoy">decoy</media:category>
    <media:keywords>decoy, other</media:keywords>
  </group>

  <group sets="rights"><copyright>Decoy</copyright><atom:rights>Decoy</atom:rights></group>
  <group sets="rights" alone="dc.rights.copyright"><dc:rights>Decoy</dc:rights></group>
  <group fills="rights link">
    <cc:license rdf:resource="http://decoy.test/licence"/>
    <creativeCommons:license>http://decoy.test/licence</creativeCommons:license>
  </group>
  <group sets="media" fills="rights" alone="media.details.copyright"><media:copyright url="http://decoy.test/">Decoy</media:copyright></group>
  <group sets="language"><language>nl</language></group>
  <group sets="language" alone="dc.language.given"><dc:language>nl</dc:language></group>

  <group sets="comments" fills="link"><comments>http://decoy.test/talk</comments></group>
  <group fills="comments link">
    <slash:comments>19</slash:comments>
    <wfw:commentRss>http://decoy.test/talk.xml</wfw:commentRss>
    <wfw:comment>http://decoy.test/talk</wfw:comment>
    <thr:total>19</thr:total>
    <thr:in-reply-to ref="urn:decoy" href="http://decoy.test/" type="text/html"/>
  </group>
  <group sets="origin" fills="link"><source url="http://decoy.test/feed">Decoy</source><dc:source>Decoy</dc:source></group>
  <group sets="origin people rights" rule="atom10.source.separate">
    <atom:source><atom:id>urn:decoy</atom:id><atom:title>Decoy</atom:title><atom:updated>2001-01-01T00:00:00Z</atom:updated><atom:link href="http://decoy.test/"/></atom:source>
  </group>

  <group sets="settings" rule="rss20.text-input.separate">
    <textInput><title>Decoy</title><description>Decoy</description><name>q</name><link>http://decoy.test/</link></textInput>
  </group>
  <group sets="settings">
    <generator>Decoy</generator>
    <atom:generator uri="http://decoy.test/" version="9">Decoy</atom:generator>
    <admin:generatorAgent rdf:resource="http://decoy.test/"/>
    <docs>http://decoy.test/</docs>
    <ttl>19</ttl>
    <rating>Decoy</rating>
    <cloud domain="decoy.test" port="80" path="/rpc" registerProcedure="notify" protocol="xml-rpc"/>
    <skipHours><hour>19</hour></skipHours>
    <skipDays><day>Monday</day></skipDays>
    <sy:updatePeriod>daily</sy:updatePeriod>
    <sy:updateFrequency>19</sy:updateFrequency>
  </group>
  <group sets="settings" alone="sy.base.date"><sy:updateBase>2001-01-01T00:00:00Z</sy:updateBase></group>

  <group sets="media podcast" alone="media.details.rating"><media:rating scheme="urn:simple">adult</media:rating></group>
  <group sets="media" fills="link file" alone="media.details.player"><media:player url="http://decoy.test/" width="9"/></group>
  <group sets="media">
    <media:restriction relationship="allow" type="country">au us</media:restriction>
    <media:community><media:starRating average="3.5" count="9"/><media:statistics views="9"/></media:community>
    <media:hash algo="md5">decoy</media:hash>
    <media:comments><media:comment>Decoy</media:comment></media:comments>
    <media:status state="blocked" reason="Decoy"/>
    <media:price type="rent" price="9.99" currency="EUR"/>
    <media:rights status="official"/>
  </group>
  <group sets="media" fills="text link file rights">
    <media:text type="plain" lang="en" start="00:00:03.000" end="00:00:09.000">Decoy</media:text>
    <media:scenes><media:scene><sceneTitle>Decoy</sceneTitle><sceneStartTime>00:09</sceneStartTime></media:scene></media:scenes>
    <media:embed url="http://decoy.test/player" width="9"><media:param name="theme">Decoy</media:param></media:embed>
    <media:subTitle type="text/vtt" lang="en" href="http://decoy.test/a.vtt"/>
    <media:license type="text/html" href="http://decoy.test/licence">Decoy</media:license>
  </group>
  <group sets="podcast id" alone="podcast.namespace.second-name">
    <podcast:guid xmlns:podcast="https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md">917393e3-1b1e-5cef-ace4-edaa54e1f810</podcast:guid>
  </group>
  <group sets="podcast" fills="rights picture file comments">
    <podcast:license url="http://decoy.test/licence">Decoy</podcast:license>
    <podcast:images srcset="http://decoy.test/a.png 900w, http://decoy.test/b.png 90w"/>
    <podcast:trailer pubdate="Mon, 01 Jan 2001 00:00:00 GMT" url="http://decoy.test/a.mp3" length="9" type="audio/mpeg" season="9">Decoy</podcast:trailer>
    <podcast:socialInteract uri="http://decoy.test/talk" protocol="activitypub" priority="9"/>
  </group>
  <group sets="podcast" alone="itunes.complete.yes"><itunes:complete>Yes</itunes:complete></group>
  <group sets="podcast media" alone="googleplay.explicit.value"><googleplay:explicit>yes</googleplay:explicit></group>
  <group sets="podcast" alone="googleplay.block.yes"><googleplay:block>yes</googleplay:block></group>
  <group sets="podcast media" rule="podcast.core.comes-first">
    <itunes:explicit>true</itunes:explicit>
    <itunes:block>Yes</itunes:block>
    <itunes:type>serial</itunes:type>
    <itunes:episodeType>bonus</itunes:episodeType>
    <itunes:season>19</itunes:season>
    <itunes:episode>19</itunes:episode>
    <podcast:guid>00000000-0000-5000-8000-000000000009</podcast:guid>
    <itunes:order>19</itunes:order>
    <podcast:medium>music</podcast:medium>
    <podcast:block id="decoy">yes</podcast:block>
    <podcast:txt purpose="verify">Decoy</podcast:txt>
    <podcast:updateFrequency rrule="FREQ=WEEKLY" dtstart="2001-01-01T00:00:00Z">Decoy</podcast:updateFrequency>
    <podcast:podroll><podcast:remoteItem feedGuid="00000000-0000-5000-8000-000000000008" feedUrl="http://decoy.test/feed"/></podcast:podroll>
    <podcast:locked owner="decoy@decoy.test">yes</podcast:locked>
    <podcast:funding url="http://decoy.test/">Decoy</podcast:funding>
    <podcast:transcript url="http://decoy.test/a.vtt" type="text/vtt"/>
    <podcast:chapters url="http://decoy.test/a.json" type="application/json+chapters"/>
    <podcast:soundbite startTime="9.5" duration="9">Decoy</podcast:soundbite>
    <podcast:season name="Decoy">19</podcast:season>
    <podcast:episode display="Decoy">19</podcast:episode>
    <podcast:location geo="geo:30.2,97.7">Decoy</podcast:location>
    <podcast:value type="lightning" method="keysend"><podcast:valueRecipient name="Decoy" address="9" split="9"/></podcast:value>
    <psc:chapters version="1.2"><psc:chapter start="00:00:09.000" title="Decoy" href="http://decoy.test/"/></psc:chapters>
  </group>
</vocabulary>
