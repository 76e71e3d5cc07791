# The optional parts of a feed, each with the answer that it gives. The type "part" in parts.go explains the keys.
# In a value, "#" marks the text as one item's, and as one repeat's.

# The elements that all versions of RSS share, under each one's rules
- &feed-title
  label: title
  in: feed
  formats: &rss [rss-0.91-netscape, rss-0.91-userland, rss-0.92, rss-0.93, rss-0.94, rss-2.0]
  values: {text: plain Feed}
  write: <title>$text</title>
  gives: {rss20.channel.required: {title: $text}}
- {<<: *feed-title, formats: [rss-0.90], gives: {rss090.channel.fields: {title: $text}}}
- {<<: *feed-title, formats: [rss-1.0], gives: {rss10.channel.fields: {title: $text}}}
- &about
  label: description
  in: feed
  formats: *rss
  values: {text: plain About}
  write: <description>$text</description>
  gives: {rss20.channel.required: {description: $text}}
- {<<: *about, formats: [rss-0.90], gives: {rss090.channel.fields: {description: $text}}}
- {<<: *about, formats: [rss-1.0], gives: {rss10.channel.fields: {description: $text}}}
- &home
  label: link
  in: feed
  formats: *rss
  values: {url: url home}
  write: <link>$url</link>
  gives: {rss20.channel.required: {site_url: $url}, model: &alternate {links: [{url: $url, relation: alternate}]}}
- {<<: *home, formats: [rss-0.90], gives: {rss090.channel.fields: {site_url: $url}, model: *alternate}}
- {<<: *home, formats: [rss-1.0], gives: {rss10.channel.fields: {site_url: $url}, model: *alternate}}
- &item-title
  label: title
  in: item
  formats: *rss
  values: {text: plain Post#}
  write: <title>$text</title>
  gives: {rss20.item.title-link: {title: $text}}
- {<<: *item-title, formats: [rss-0.90], gives: {rss090.item.beside-channel: {title: $text}}}
- {<<: *item-title, formats: [rss-1.0], gives: {rss10.item.fields: {title: $text}}}
- &page-link
  label: link
  in: item
  formats: *rss
  values: {url: url post#}
  write: <link>$url</link>
  gives: {rss20.item.title-link: {url: $url}, model: *alternate}
- {<<: *page-link, formats: [rss-0.90], gives: {rss090.item.beside-channel: {url: $url}, model: *alternate}}
- {<<: *page-link, formats: [rss-1.0], gives: {rss10.item.fields: {url: $url}, model: *alternate}}
- label: content
  in: item
  formats: [rss-1.0, rss-2.0]
  values: {html: html Body#}
  write: <content:encoded>$html</content:encoded>
  gives: {content.encoded.body: {content: $html}}
  forms: [{id: empty, values: {}, write: "<content:encoded/>", gives: {}}]

# RSS 0.91 to 2.0
- label: language
  in: feed
  formats: *rss
  values: {tag: language en}
  write: <language>$tag</language>
  gives: {rss20.channel.language: {language: $tag}}
- label: rights
  in: feed
  formats: *rss
  values: {text: plain Rights}
  write: <copyright>$text</copyright>
  gives: {rss20.channel.copyright: {copyright: $text}}
- label: published
  in: feed
  formats: *rss
  values: {date: rfc822 1}
  write: <pubDate>$date</pubDate>
  gives: {rss20.channel.dates: {published: $date}}
- label: modified
  in: feed
  formats: *rss
  values: {date: rfc822 8}
  write: <lastBuildDate>$date</lastBuildDate>
  gives: {rss20.channel.dates: {modified: $date}}
- label: editor
  in: feed
  formats: *rss
  values: {who: person Ed}
  write: <managingEditor>$who</managingEditor>
  gives: {rss20.channel.contacts: {editor: $who}}
  rivals: [authors]
- label: webmaster
  in: feed
  formats: *rss
  values: {who: person Wes}
  write: <webMaster>$who</webMaster>
  gives: {rss20.channel.contacts: {webmaster: $who}}
  rivals: [authors, editor]
- label: image
  in: feed
  formats: *rss
  values: {url: url logo.png}
  optional: {image-description: fixed Our logo}
  write: &image
    <image><url>$url</url><title>Logo</title><link>http://a.test/logo</link><description>$image-description</description></image>
  gives:
    rss20.image.fields: {image: {url: $url}}
    rss20.image.caption: &caption {image_caption: {title: Logo, url: "http://a.test/logo", description: $image-description}}
  forms:
    - id: image-size
      write: <image><url>$url</url><title>Logo</title><link>http://a.test/logo</link><width>120</width><height>60</height><description>$image-description</description></image>
      gives: {rss20.image.fields: {image: {url: $url, width: 120, height: 60}}, rss20.image.caption: *caption}
- label: text-input
  in: feed
  formats: [rss-0.91-userland, rss-0.92, rss-0.93, rss-0.94, rss-2.0]
  values: &search {title: label Go, url: url search}
  write: <textInput><title>$title</title><description>Search</description><name>q</name><link>$url</link></textInput>
  gives: {rss20.text-input.fields: &form {text_input: {title: $title, description: Search, name: q, url: $url}}}
- label: text-input
  in: feed
  formats: [rss-0.91-netscape]
  values: *search
  write: &textinput
    <textinput><title>$title</title><description>Search</description><name>q</name><link>$url</link></textinput>
  gives: {rss091.text-input.netscape: *form}
- label: skipped-days
  in: feed
  formats: *rss
  write: <skipDays><day>Sunday</day></skipDays>
  gives: {rss20.channel.skip-days: {skip_days: [0]}}
  forms:
    - id: day-after-sunday
      write: <skipDays><day>Saturday</day></skipDays>
      gives: {rss20.channel.skip-days: {skip_days: [6]}}
    - id: several-skipped-days
      like: day-after-sunday
      write: <skipDays><day>Monday</day><day>Tuesday</day><day>Wednesday</day><day>Thursday</day><day>Friday</day></skipDays>
      gives: {rss20.channel.skip-days: {skip_days: [1, 2, 3, 4, 5]}}
- label: skipped-hours
  in: feed
  formats: [rss-0.91-netscape, rss-2.0]
  write: <skipHours><hour>0</hour></skipHours>
  gives: {rss20.channel.skip-hours: {skip_hours: [0]}}
  forms:
    - id: hour-after-midnight
      write: <skipHours><hour>23</hour></skipHours>
      gives: {rss20.channel.skip-hours: {skip_hours: [23]}}
    - &hours
      id: several-skipped-hours
      write: <skipHours><hour>1</hour><hour>8</hour><hour>12</hour></skipHours>
      gives: {rss20.channel.skip-hours: {skip_hours: [1, 8, 12]}}
# UserLand's versions count hours from 1 to 24, and nothing says how 24 is reported.
- label: skipped-hours
  in: feed
  formats: [rss-0.91-userland, rss-0.92, rss-0.93, rss-0.94]
  write: <skipHours><hour>23</hour></skipHours>
  gives: {rss20.channel.skip-hours: {skip_hours: [23]}}
  forms:
    - *hours
    - {id: hour-24, strict: true, write: <skipHours><hour>24</hour></skipHours>, gives: {model: {skip_hours: [0]}}}
- label: cloud
  in: feed
  formats: &later [rss-0.92, rss-0.93, rss-0.94, rss-2.0]
  write: <cloud domain="a.test" port="80" path="/rpc" registerProcedure="notify" protocol="xml-rpc"/>
  gives:
    rss20.channel.cloud: {cloud: {domain: a.test, port: 80, path: /rpc, register_procedure: notify, protocol: xml-rpc}}
- label: generator
  in: feed
  formats: [rss-2.0]
  values: {text: plain Tool}
  write: <generator>$text</generator>
  gives: {rss20.channel.generator: {generator: $text}}
- label: ttl
  in: feed
  formats: [rss-2.0]
  write: <ttl>1</ttl>
  gives: {rss20.channel.ttl: {ttl: 1}}
  forms: [{id: other-ttl, write: <ttl>10080</ttl>, gives: {rss20.channel.ttl: {ttl: 10080}}}]
- &categories
  label: categories
  in: item
  formats: *later
  most: 3
  values: {name: category Topic#}
  optional: {scheme: "fixed http://a.test/topics"}
  write: <category domain="$scheme">$name</category>
  gives: {rss20.category.value: {categories: [{name: $name, url: $scheme}]}}
- {<<: *categories, in: feed, formats: [rss-2.0]}
- label: enclosures
  in: item
  formats: *later
  values: &file {url: url file#, type: type, size: size}
  write: <enclosure url="$url" length="$size" type="$type"/>
  gives: {rss20.enclosure.attributes: {enclosures: [&enclosure {url: $url, media_type: $type, size: $size}]}}
  forms:
    - id: several-enclosures
      strict: true
      write: <enclosure url="$url" length="$size" type="$type"/><enclosure url="http://a.test/b.ogg" length="99" type="audio/ogg"/>
      gives: {model: {enclosures: [*enclosure, {url: "http://a.test/b.ogg", media_type: audio/ogg, size: 99}]}}
- label: source
  in: item
  formats: *later
  values: {title: words Origin, url: url origin.xml}
  write: <source url="$url">$title</source>
  gives: {rss20.source.channel: {source.title: $title}, model: {source.links: [{url: $url, relation: self}]}}
- label: published
  in: item
  formats: [rss-2.0]
  values: {date: rfc822 5}
  write: <pubDate>$date</pubDate>
  gives: {rss20.item.pubdate: &published {published: $date, date: $date}}
- label: authors
  in: item
  formats: [rss-2.0]
  values: {who: person Ann}
  write: <author>$who</author>
  gives: {rss20.author.address: {authors: [$who]}}
- label: comments
  in: item
  formats: [rss-2.0]
  values: {url: url talk#}
  write: <comments>$url</comments>
  gives: {rss20.item.comments: {comments: {url: $url}}}

# RSS 0.90 and 1.0
- label: image
  in: root
  formats: [rss-0.90]
  values: {url: url logo.png}
  write: *image
  gives: {rss090.image.top-level: {image: {url: $url}}, rss20.image.caption: *caption}
- label: image
  in: root
  formats: [rss-1.0]
  values: {url: url logo.png}
  write: *image
  gives: {rss10.image.top-level: {image: {url: $url}}, rss20.image.caption: *caption}
- {label: text-input, in: root, formats: [rss-0.90], values: *search, write: *textinput, gives: {rss090.text-input.top-level: *form}}
- {label: text-input, in: root, formats: [rss-1.0], values: *search, write: *textinput, gives: {rss10.text-input.top-level: *form}}

# Atom 1.0. A link that must not be taken for the alternate one comes before it.
- label: related-link
  formats: [atom-1.0]
  values: {url: url other#}
  write: <link rel="related" href="$url"/>
  gives: {atom10.link.attributes: {links: [{url: $url, relation: related}]}}
  forms:
    - id: via-link
      write: <link rel="via" href="$url"/>
      gives: {atom10.link.attributes: {links: [{url: $url, relation: via}]}}
    - id: link-to-an-html-page-of-replies
      write: <link rel="replies" href="$url" type="text/html"/>
      gives: {atom10.link.attributes: {links: [{url: $url, relation: replies, media_type: text/html}]}}
    - id: link-with-a-relation-of-its-own
      write: <link rel="http://a.test/rel/alternate" href="$url"/>
      gives: {atom10.link.attributes: {links: [{url: $url, relation: "http://a.test/rel/alternate"}]}}
- &document
  label: alternate-link-that-is-not-html
  in: item
  formats: [atom-1.0, atom-0.3]
  odds: 3
  values: {url: url paper#}
  write: <link rel="alternate" href="$url" type="application/pdf"/>
  gives: {model: {links: &paper [{url: $url, relation: alternate, media_type: application/pdf}], url: $url}}
  ranks: {url: 1, site_url: 1}
- {<<: *document, in: feed, gives: {model: {links: *paper, site_url: $url}}}
- &link
  label: link
  in: item
  formats: [atom-1.0]
  values: {url: url post#}
  optional: {link-title: label Page, link-type: fixed text/html, link-language: fixed fr}
  write: <link rel="alternate" href="$url" type="$link-type" hreflang="$link-language" title="$link-title"/>
  gives:
    atom10.link.alternate: {url: $url}
    atom10.link.attributes: &page
      links: [{url: $url, relation: alternate, media_type: $link-type, language: $link-language, name: $link-title}]
- {<<: *link, in: feed, values: {url: url home}, gives: {atom10.link.alternate: {site_url: $url}, atom10.link.attributes: *page}}
- label: self-link
  in: feed
  formats: [atom-1.0]
  values: {url: url feed}
  write: <link rel="self" href="$url"/>
  gives: {atom10.link.self: {feed_url: $url}, atom10.link.attributes: {links: [{url: $url, relation: self}]}}
# Some parsers list an enclosure among the links, and some apart from them.
- label: enclosures
  in: item
  formats: [atom-1.0]
  most: 3
  values: {url: url file#, type: type}
  optional: {length: size}
  write: <link rel="enclosure" href="$url" type="$type" length="$length"/>
  gives:
    atom10.link.enclosure: {enclosures: [{url: $url, media_type: $type, size: $length}]}
    model: {links: [{url: $url, relation: enclosure, media_type: $type}]}
  rivals: [links]
- label: generator
  in: feed
  formats: [atom-1.0]
  values: {text: words Tool}
  write: <generator>$text</generator>
  gives: {atom10.feed.generator: {generator: $text}}
- label: icon
  in: feed
  formats: [atom-1.0]
  values: {url: url icon.png}
  write: <icon>$url</icon>
  gives: {atom10.feed.icon: {icon: {url: $url}}}
  rivals: [image]
- label: image
  in: feed
  formats: [atom-1.0]
  values: {url: url logo.png}
  write: <logo>$url</logo>
  gives: {atom10.feed.logo: {image: {url: $url}}}
- label: modified
  in: feed
  formats: [atom-1.0]
  values: {date: rfc3339 8}
  write: <updated>$date</updated>
  gives: {atom10.feed.metadata: {modified: $date}}
- &updated
  label: modified
  in: item
  formats: [atom-1.0]
  values: {date: rfc3339 7}
  write: <updated>$date</updated>
  gives: {atom10.entry.updated: &modified {modified: $date, date: $date}}
  ranks: {date: 2}
- label: published
  in: item
  formats: [atom-1.0]
  values: {date: rfc3339 5}
  write: <published>$date</published>
  gives: {atom10.entry.published: *published}
- label: categories
  formats: [atom-1.0]
  most: 3
  values: {term: label topic#}
  optional: {scheme: "fixed http://a.test/topics", label: label Label#}
  write: <category term="$term" scheme="$scheme" label="$label"/>
  gives: {atom10.category.attributes: {categories: [{id: $term, url: $scheme, name: $label}]}}
- &author
  label: authors
  formats: [atom-1.0]
  most: 3
  values: {name: label Ann#}
  optional: {persons-url: url ann#, e-mail-address: fixed ann#@a.test}
  write: <author><name>$name</name><uri>$persons-url</uri><email>$e-mail-address</email></author>
  gives: {atom10.person.parts: {authors: &person [{name: $name, url: $persons-url, email: $e-mail-address}]}}
- &contributor
  label: contributors
  formats: [atom-1.0]
  most: 2
  values: {name: label Cy#}
  optional: {persons-url: url cy#, e-mail-address: fixed cy#@a.test}
  write: <contributor><name>$name</name><uri>$persons-url</uri><email>$e-mail-address</email></contributor>
  gives: {atom10.contributor.listed: {contributors: *person}}
# The date is a plain one, since some libraries give the Unix epoch for a source that has none.
- label: source
  in: item
  formats: [atom-1.0]
  values: {title: words Origin}
  write: <source><id>urn:id:origin</id><title>$title</title><updated>2024-03-02T10:20:00Z</updated></source>
  gives: {atom10.source.metadata: &origin {source.id: "urn:id:origin", source.title: $title, source.modified: "2024-03-02T10:20:00Z"}}
  forms:
    - id: source-with-details
      values: {title: words Origin, url: url origin, name: label Sam}
      write: >-
        <source><id>urn:id:origin</id><title>$title</title><updated>2024-03-02T10:20:00Z</updated><link href="$url"/>
        <author><name>$name</name></author><category term="origin"/></source>
      gives:
        atom10.source.metadata:
          <<: *origin
          source.links: [{url: $url, relation: alternate}]
          source.authors: [{name: $name}]
          source.categories: [{id: origin}]

# Atom 0.3
- &old-link
  label: link
  in: item
  formats: [atom-0.3]
  values: {url: url post#}
  optional: {link-title: label Page}
  write: <link rel="alternate" href="$url" type="text/html" title="$link-title"/>
  gives:
    atom03.link.alternate: {url: $url}
    atom03.link.attributes: &old-page {links: [{url: $url, relation: alternate, media_type: text/html, name: $link-title}]}
- {<<: *old-link, in: feed, values: {url: url home}, gives: {atom03.link.alternate: {site_url: $url}, atom03.link.attributes: *old-page}}
- label: generator
  in: feed
  formats: [atom-0.3]
  values: {text: words Tool}
  write: <generator>$text</generator>
  gives: {atom03.feed.generator: {generator: $text}}
- label: modified
  in: feed
  formats: [atom-0.3]
  values: {date: rfc3339 8}
  write: <modified>$date</modified>
  gives: {atom03.feed.metadata: {modified: $date}}
- {<<: *updated, formats: [atom-0.3], write: <modified>$date</modified>, gives: {atom03.entry.dates: *modified}}
- label: published
  in: item
  formats: [atom-0.3]
  values: {date: rfc3339 5}
  write: <issued>$date</issued>
  gives: {atom03.entry.dates: *published}
- <<: *author
  formats: [atom-0.3]
  most: 1
  write: <author><name>$name</name><url>$persons-url</url><email>$e-mail-address</email></author>
  gives: {atom03.person.parts: {authors: *person}}
- <<: *contributor
  formats: [atom-0.3]
  write: <contributor><name>$name</name><url>$persons-url</url><email>$e-mail-address</email></contributor>
  gives: {atom03.person.contributor: {contributors: *person}}

# JSON Feed
- label: title
  in: feed
  formats: &json [json-1.0, json-1.1]
  values: {text: words Feed}
  write: '{"title": "$text"}'
  gives: {json.feed.title: {title: $text}}
- label: description
  in: feed
  formats: *json
  values: {text: words About}
  write: '{"description": "$text"}'
  gives: {json.feed.title: {description: $text}}
- label: home_page_url
  in: feed
  formats: *json
  values: {url: url home}
  write: '{"home_page_url": "$url"}'
  gives: {json.feed.addresses: {site_url: $url}, model: {links: [{url: $url, relation: alternate}]}}
- label: feed_url
  in: feed
  formats: *json
  values: {url: url feed}
  write: '{"feed_url": "$url"}'
  gives: {json.feed.addresses: {feed_url: $url}, model: {links: [{url: $url, relation: self}]}}
- label: next_url
  in: feed
  formats: *json
  values: {url: url next}
  write: '{"next_url": "$url"}'
  gives: {model: {paging.next: $url, links: [{url: $url, relation: next}]}}
- label: image
  in: feed
  formats: *json
  values: {url: url logo.png}
  write: '{"icon": "$url"}'
  gives: {json.feed.pictures: {image: {url: $url}}}
- label: icon
  in: feed
  formats: *json
  values: {url: url icon.png}
  write: '{"favicon": "$url"}'
  gives: {json.feed.pictures: {icon: {url: $url}}}
- label: expired
  in: feed
  formats: *json
  write: '{"expired": false}'
  gives: {json.feed.expired: {expired: false}}
  forms: [{id: "true", write: '{"expired": true}', gives: {json.feed.expired: {expired: true}}}]
- &language
  label: language
  in: feed
  formats: [json-1.1]
  values: {tag: language en}
  write: '{"language": "$tag"}'
  gives: {json.feed.language: {language: $tag}}
- {<<: *language, in: item, values: {tag: language de}}
- &json-author
  label: authors
  formats: [json-1.0]
  values: {name: label Ann#}
  optional: {persons-url: url ann#}
  write: &one-author '{"author": {"name": "$name", "url": "$persons-url"}}'
  gives: &as-one {json.author.version-1: {authors: [&named {name: $name, url: $persons-url}]}}
- <<: *json-author
  formats: [json-1.1]
  write: '{"authors": [{"name": "$name", "url": "$persons-url"}]}'
  gives: {json.author.list: {authors: [*named]}}
  forms:
    - id: several-authors
      write: '{"authors": [{"name": "$name", "url": "$persons-url"}, {"name": "Bo"}]}'
      gives: {json.author.list: {authors: [*named, {name: Bo}]}}
    - {id: author-of-version-1, rule: json.author.deprecated, write: *one-author, gives: *as-one}
    - id: author-beside-authors
      rule: json.author.prefer-list
      write: '{"author": {"name": "Old"}, "authors": [{"name": "$name", "url": "$persons-url"}]}'
- label: title
  in: item
  formats: *json
  values: {text: words Post#}
  write: '{"title": "$text"}'
  gives: {json.item.title: {title: $text}}
- label: text
  in: item
  formats: *json
  values: {text: escaped Text#}
  write: '{"content_text": "$text"}'
  gives: {json.item.content: {content: $text}}
  ranks: {content: 1}
- label: content
  in: item
  formats: *json
  values: {html: html Body#}
  write: '{"content_html": "$html"}'
  gives: {json.item.content: {content: $html}}
- label: summary
  in: item
  formats: *json
  values: {text: escaped Summary#}
  write: '{"summary": "$text"}'
  gives: {json.item.summary: {description: $text}}
- label: url
  in: item
  formats: *json
  values: {url: url post#}
  write: '{"url": "$url"}'
  gives: {json.item.url: {url: $url}, model: {links: [{url: $url, relation: alternate}]}}
- label: external_url
  in: item
  formats: *json
  values: {url: url other#}
  write: '{"external_url": "$url"}'
  gives: {model: {links: [{url: $url, relation: related}]}}
- label: image
  in: item
  formats: *json
  values: {url: url photo#.png}
  write: '{"image": "$url"}'
  gives: {json.item.image: {image_url: $url}}
- label: published
  in: item
  formats: *json
  values: {date: rfc3339 5}
  write: '{"date_published": "$date"}'
  gives: {json.item.dates: *published}
- {<<: *updated, formats: *json, write: '{"date_modified": "$date"}', gives: {json.item.dates: *modified}}
- label: categories
  in: item
  formats: *json
  most: 3
  values: {name: label Topic#}
  write: '{"tags": ["$name"]}'
  gives: {json.item.tags: {categories: [{name: $name}]}}
- label: enclosures
  in: item
  formats: *json
  most: 3
  values: {url: url file#, type: type}
  optional: {length: size, duration: fixed 754}
  write: '{"attachments": [{"url": "$url", "mime_type": "$type", "size_in_bytes": "$length", "duration_in_seconds": "$duration"}]}'
  gives: {json.attachment.members: {enclosures: [{url: $url, media_type: $type, size: $length, duration: $duration}]}}

# Extensions
- label: media
  formats: [rss-1.0, rss-2.0, atom-1.0]
  parts:
    - label: title
      values: {text: words Film#}
      write: <media:title>$text</media:title>
      gives: {media.details.text: {media.title: $text}}
    - &notes
      label: description
      in: feed
      values: {text: phrase Notes#}
      write: <media:description>$text</media:description>
      gives: {media.details.text: {media.description: $text}}
      ranks: {content: 3}
      rivals: [description]
    - {<<: *notes, in: item, gives: {media.details.text: {media.description: $text}, model: {content: $text}}}
    - label: keywords
      values: {word: name word#}
      write: <media:keywords>$word, two words</media:keywords>
      gives: {media.details.keywords: {media.keywords: [$word, two words]}}
    - label: credit
      values: {name: label Max#}
      write: <media:credit role="producer">$name</media:credit>
      gives: {media.details.credit: {media.credits: [{name: $name, role: producer}]}}
    - label: category
      values: {id: fixed arts/film#}
      write: <media:category scheme="http://a.test/media" label="Film">$id</media:category>
      gives: {media.details.category: {media.categories: [{id: $id, url: "http://a.test/media", name: Film}]}}
    - &thumbnails
      label: thumbnails
      in: feed
      most: 3
      values: {url: url thumb#.png}
      optional: {width: fixed 320, height: fixed 180}
      write: <media:thumbnail url="$url" width="$width" height="$height"/>
      gives: {media.details.thumbnail: &thumbnail {media.thumbnails: [{url: $url, width: $width, height: $height}]}}
    - {<<: *thumbnails, in: item, gives: {media.details.thumbnail: *thumbnail, media.image.thumbnail: {image_url: $url}}}
    - label: media-objects
      in: item
      most: 3
      odds: 60
      values: {url: url media#, type: type}
      optional: {length: size, duration: fixed 185, width: fixed 640, height: fixed 360}
      write: <media:content url="$url" type="$type" fileSize="$length" duration="$duration" width="$width" height="$height"/>
      gives:
        media.content.object:
          media.contents: [{url: $url, media_type: $type, size: $length, duration: $duration, width: $width, height: $height}]
      ranks: {image_url: 2, content: 4}
      rivals: [enclosures, audio_url]
      forms:
        - id: details
          values: {url: url media#, type: type, title: words Clip#, notes: phrase Scene#, still: url still#.png}
          write: >-
            <media:content url="$url" type="$type"><media:title>$title</media:title>
            <media:description>$notes</media:description><media:thumbnail url="$still"/></media:content>
          gives:
            media.content.object:
              media.contents: [{url: $url, media_type: $type, title: $title, description: $notes, thumbnails: [{url: $still}]}]
            model: {image_url: $still, content: $notes}
          rivals: [description]
    - label: group
      in: item
      values: {url: url take#, type: type}
      write: <media:group><media:content url="$url" type="$type"/><media:content url="http://a.test/b.webm" type="video/webm"/></media:group>
      gives:
        media.content.object:
          media.contents: [{url: $url, media_type: $type, group: 1}, {url: "http://a.test/b.webm", media_type: video/webm, group: 1}]
      ranks: {media.title: 1, media.description: 1, media.thumbnails: 1, image_url: 1, content: 3}
      rivals: [enclosures, audio_url, media.contents.group]
      forms:
        - id: group-with-details
          values: {url: url take#, type: type, title: words Series#, notes: phrase Plot#, still: url poster#.png}
          write: >-
            <media:group><media:title>$title</media:title><media:description>$notes</media:description>
            <media:thumbnail url="$still"/><media:content url="$url" type="$type"/></media:group>
          gives:
            model:
              media.contents: [{url: $url, media_type: $type, group: 1, title: $title, description: $notes, thumbnails: [{url: $still}]}]
              media.title: $title
              media.description: $notes
              media.thumbnails: [{url: $still}]
              image_url: $still
              content: $notes
          rivals: [description]

- label: feedburner
  in: item
  formats: [rss-1.0, rss-2.0, atom-1.0]
  values: {url: url original#}
  write: <feedburner:origLink>$url</feedburner:origLink>
  gives: {feedburner.orig-link.value: {feedburner: {orig_link: $url}}, model: {url: $url}}
  ranks: {url: -1}
  rivals: [links]

- label: dc
  formats: &modular [rss-1.0, rss-2.0]
  parts:
    - {label: title, values: {text: words Name#}, write: <dc:title>$text</dc:title>, gives: {model: {title: $text}}, ranks: {title: 1}}
    - label: rights
      values: {text: words Terms#}
      write: <dc:rights>$text</dc:rights>
      gives: {dc.rights.copyright: {copyright: $text}}
      ranks: {copyright: 1}
    - label: language
      values: {tag: language nl}
      write: <dc:language>$tag</dc:language>
      gives: {dc.language.given: {language: $tag}}
      ranks: {language: 1}
    - label: authors
      most: 3
      odds: 60
      values: {name: phrase Dee#}
      write: <dc:creator>$name</dc:creator>
      gives: {dc.creator.author: {authors: [{name: $name}]}}
    - label: contributors
      most: 3
      values: {name: phrase Cy#}
      write: <dc:contributor>$name</dc:contributor>
      gives: {dc.contributor.listed: {contributors: [{name: $name}]}}
    - label: categories
      most: 3
      values: {name: subject Subject#}
      write: <dc:subject>$name</dc:subject>
      gives: {dc.subject.category: {categories: [{name: $name}]}}
    # Nothing says which event a dc:date is the date of.
    - &dated
      label: date
      in: item
      odds: 50
      values: {date: rfc3339 3}
      write: <dc:date>$date</dc:date>
      gives: {dc.date.item: {date: $date}, model: {published: $date}}
      ranks: {published: 1, date: 1}
    - {<<: *dated, in: feed, gives: {model: {published: $date}}, rivals: [modified]}

- label: dcterms
  in: item
  formats: *modular
  values: {date: rfc3339 9}
  write: <dcterms:modified>$date</dcterms:modified>
  gives: {model: *modified}
  ranks: {modified: 1, date: 3}

- label: sy
  in: feed
  formats: *modular
  optional: {other-frequency: fixed 12}
  write: <sy:updatePeriod>hourly</sy:updatePeriod><sy:updateFrequency>$other-frequency</sy:updateFrequency>
  gives: {sy.period.value: {syndication.period: hourly}, sy.frequency.count: {syndication.frequency: $other-frequency}}

- label: atom
  formats: [rss-2.0]
  parts:
    - label: self-link
      in: feed
      odds: 100
      values: {url: url feed}
      write: <atom:link rel="self" href="$url" type="application/rss+xml"/>
      gives: {rss20.atom.self-link: {feed_url: $url}, model: {links: [{url: $url, relation: self, media_type: application/rss+xml}]}}
    - {<<: *updated, label: updated, formats: [], odds: 50, write: "<atom:updated>$date</atom:updated>", gives: {model: *modified}}
    - label: link
      in: item
      odds: 50
      values: {url: url other#}
      write: <atom:link rel="related" href="$url"/>
      gives: {model: {links: [{url: $url, relation: related}]}}

- label: itunes
  formats: [rss-2.0]
  parts:
    - label: title
      values: {text: phrase Short title#}
      write: <itunes:title>$text</itunes:title>
      gives: {itunes.title.value: {itunes.title: $text}}
    - label: author
      values: {name: phrase Host#}
      write: <itunes:author>$name</itunes:author>
      gives: {itunes.text.older-tags: {itunes.author: $name}, model: {authors: [{name: $name}]}}
      ranks: {authors: 1}
    - label: explicit
      write: <itunes:explicit>true</itunes:explicit>
      gives: {itunes.explicit.boolean: {itunes.explicit: true}}
      forms:
        - id: explicit-false
          write: <itunes:explicit>false</itunes:explicit>
          gives: &clean {itunes.explicit.boolean: {itunes.explicit: false}}
        - &older {id: explicit-yes, strict: true, rule: itunes.explicit.older-words, write: "<itunes:explicit>yes</itunes:explicit>"}
        - {<<: *older, id: explicit-no, like: explicit-yes, write: "<itunes:explicit>no</itunes:explicit>", gives: *clean}
        - {<<: *older, id: explicit-clean, like: explicit-no, write: "<itunes:explicit>clean</itunes:explicit>", gives: *clean}
    - label: block
      write: <itunes:block>Yes</itunes:block>
      gives: {itunes.block.yes: {itunes.block: true}}
      forms: [{id: not-blocked, write: "<itunes:block>No</itunes:block>", gives: {itunes.block.yes: {itunes.block: null}}}]
    - label: keywords
      write: <itunes:keywords>one,two words</itunes:keywords>
      gives: {itunes.keywords.commas: {itunes.keywords: [one, two words]}}
    - label: subtitle
      values: {text: phrase Line#}
      write: <itunes:subtitle>$text</itunes:subtitle>
      gives: {itunes.text.older-tags: {itunes.subtitle: $text}}
      rivals: [description, content]
    - &account
      label: summary
      in: feed
      values: {text: phrase Account#}
      write: <itunes:summary>$text</itunes:summary>
      gives: {itunes.text.older-tags: {itunes.summary: $text}}
      ranks: {content: 2}
      rivals: [description]
    - {<<: *account, in: item, gives: {itunes.text.older-tags: {itunes.summary: $text}, model: {content: $text}}}
    - &artwork
      label: image
      in: feed
      values: {url: url artwork#.png}
      write: <itunes:image href="$url"/>
      gives: {itunes.image.href: {itunes.image: $url}, model: {image: {url: $url}}}
      ranks: {image: 1, image_url: 5}
    - {<<: *artwork, in: item, gives: {itunes.image.href: {itunes.image: $url}, model: {image_url: $url}}}
    - {label: type, in: feed, write: "<itunes:type>serial</itunes:type>", gives: {itunes.type.value: {itunes.type: serial}}}
    - label: new-feed-url
      in: feed
      values: {url: url moved}
      write: <itunes:new-feed-url>$url</itunes:new-feed-url>
      gives: {itunes.new-feed-url.value: {itunes.new_feed_url: $url}}
      rivals: [feed_url]
    - label: owner
      in: feed
      values: {name: label Olly}
      write: <itunes:owner><itunes:name>$name</itunes:name><itunes:email>olly@a.test</itunes:email></itunes:owner>
      gives: {itunes.owner.contact: {itunes.owner: {name: $name, email: olly@a.test}}}
      rivals: [authors, editor, webmaster]
    - label: categories
      in: feed
      write: <itunes:category text="Arts"/>
      gives: {itunes.category.text: {itunes.categories: [{name: Arts}]}}
      forms:
        - id: subcategory
          write: <itunes:category text="Arts"><itunes:category text="Books"/></itunes:category>
          gives: {itunes.category.text: {itunes.categories: [{name: Arts, subcategories: [Books]}]}}
        - id: several-categories
          like: subcategory
          write: >-
            <itunes:category text="Kids &amp; Family"><itunes:category text="Pets &amp; Animals"/></itunes:category>
            <itunes:category text="Science"/>
          gives: {itunes.category.text: {itunes.categories: [{name: Kids & Family, subcategories: [Pets & Animals]}, {name: Science}]}}
    - label: episodeType
      in: item
      write: <itunes:episodeType>bonus</itunes:episodeType>
      gives: {itunes.episode.type: {itunes.episode_type: bonus}}
    - {label: season, in: item, write: "<itunes:season>2</itunes:season>", gives: {itunes.episode.numbers: {itunes.season: 2}}}
    - label: numbers
      in: item
      write: <itunes:episode>3</itunes:episode>
      gives: {itunes.episode.numbers: {itunes.episode: 3}}
      forms: [{id: other-episode, write: "<itunes:episode>1908</itunes:episode>", gives: {itunes.episode.numbers: {itunes.episode: 1908}}}]
    - label: duration
      in: item
      odds: 60
      write: <itunes:duration>4089</itunes:duration>
      gives: {itunes.duration.seconds: {itunes.duration: 4089}}
      forms:
        - &clock {id: duration-as-h-mm-ss, rule: itunes.duration.clock, write: "<itunes:duration>1:08:09</itunes:duration>"}
        - {<<: *clock, id: duration-as-hh-mm-ss, like: duration-as-h-mm-ss, write: "<itunes:duration>01:08:09</itunes:duration>"}
        - <<: *clock
          id: duration-of-hours
          like: duration-as-h-mm-ss
          write: <itunes:duration>25:08:09</itunes:duration>
          gives: {itunes.duration.seconds: {itunes.duration: 90489}}
        - <<: *clock
          id: duration-as-mm-ss
          like: duration-as-h-mm-ss
          write: <itunes:duration>08:09</itunes:duration>
          gives: {itunes.duration.seconds: {itunes.duration: 489}}
        # Sixty minutes and more are not among the forms that Apple listed.
        - {id: duration-of-many-minutes, like: duration-as-mm-ss, strict: true, write: "<itunes:duration>68:09</itunes:duration>"}

- label: googleplay
  in: feed
  formats: [rss-2.0]
  parts:
    - label: author
      values: {name: phrase Player}
      write: <googleplay:author>$name</googleplay:author>
      gives: {googleplay.author.value: {googleplay.author: $name}}
      rivals: [authors]
    - label: description
      values: {text: phrase Blurb}
      write: <googleplay:description>$text</googleplay:description>
      gives: {googleplay.description.value: {googleplay.description: $text}}
      rivals: [description]
    - label: image
      values: {url: url cover.png}
      write: <googleplay:image href="$url"/>
      gives: {googleplay.image.href: {googleplay.image: $url}, model: {image: {url: $url}}}
      ranks: {image: 2}
    - label: category
      write: <googleplay:category text="Music"/>
      gives: {googleplay.category.text: {googleplay.categories: [Music]}}

- label: podcast
  formats: [rss-2.0]
  parts:
    - label: persons
      most: 3
      values: {name: label Pat#}
      optional: {persons-url: "fixed http://a.test/pat"}
      write: <podcast:person role="guest" href="$persons-url">$name</podcast:person>
      gives: {podcast.person.details: {podcast.persons: [{name: $name, role: guest, url: $persons-url}]}}
    - label: guid
      in: feed
      write: <podcast:guid>9b024349-ccf0-5f69-a609-6b82873eab3c</podcast:guid>
      gives: {podcast.guid.show: {podcast.guid: 9b024349-ccf0-5f69-a609-6b82873eab3c}}
    - label: funding-links
      in: feed
      most: 3
      values: {url: url give#}
      write: <podcast:funding url="$url">Support us</podcast:funding>
      gives: {podcast.funding.links: {podcast.funding: [{url: $url, text: Support us}]}}
    - label: live-item
      in: feed
      write: >-
        <podcast:liveItem status="live" start="2024-03-05T10:00:00Z"><title>Live</title><guid isPermaLink="false">live</guid>
        <enclosure url="http://a.test/live" length="1" type="audio/mpeg"/></podcast:liveItem>
      gives:
        podcast.live-item.details:
          podcast.live_items:
            - {status: live, start: "2024-03-05T10:00:00Z", title: Live, guid: live, stream_url: "http://a.test/live", stream_type: audio/mpeg}
    - label: transcripts
      in: item
      most: 3
      values: {url: url words#.vtt}
      write: <podcast:transcript url="$url" type="text/vtt"/>
      gives: {podcast.transcript.links: {podcast.transcripts: [{url: $url, media_type: text/vtt}]}}
    - label: chapters
      in: item
      values: {url: url chapters#.json}
      write: <podcast:chapters url="$url" type="application/json+chapters"/>
      gives: {podcast.chapters.link: {podcast.chapters: {url: $url, media_type: application/json+chapters}}}
    - label: season
      in: item
      write: <podcast:season name="Spring">4</podcast:season>
      gives: {podcast.season.number: {podcast.season: {number: 4, name: Spring}}}
    - label: episode
      in: item
      write: <podcast:episode>5.5</podcast:episode>
      gives: {podcast.episode.number: {podcast.episode: {number: 5.5}}}
