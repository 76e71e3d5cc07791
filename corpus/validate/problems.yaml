# All that the validator can say, by the problem's id. Each has a row in advice_test.go, which follows its advice.
#
#   validity  valid, discouraged, invalid or ill-formed. In an advisory specification it is at worst discouraged.
#   cost      what subscribers may lose, or "field" if that depends on the element.
#   minor     nothing is known to come of it, so it is shown only on request, or if a directory would refuse it.
#   cite      the clause, if it is not the one that the grammar gives for the element.
#
# {element} is the element or member, {subject} that or its attribute, {parent} what holds it, and {first} the line of
# an earlier copy. The check that finds the problem supplies {what} and {hint}.

# The document
not-a-feed:
  validity: invalid
  cost: feed
  title: "not a feed, but {what}"
  advice: Give the address of an RSS, Atom or JSON feed. A web page may name its feed in a link element.
unsupported-format:
  validity: valid
  cost: feed
  title: RSS 1.1, a draft that feedproof and most readers do not support
  advice: Publish the feed as RSS 2.0 or Atom.
wrong-http-charset:
  validity: invalid
  cost: text
  title: "a Content-Type with the charset {what}, which the feed is not in"
  advice: "The header is wrong, not the feed. Have the server send {hint}."
  cite: &media-types {document: RFC 7303, section: "3.2", url: "https://www.rfc-editor.org/rfc/rfc7303"}
http-charset:
  validity: discouraged
  cost: text
  title: "an encoding, {what}, that only the Content-Type names"
  advice: 'If the feed is in {what}, write encoding="{what}" in the XML declaration. If not, mend the header.'
  cite: *media-types
not-ascii:
  validity: ill-formed
  cost: feed
  title: bytes beyond ASCII in a feed that is declared as ASCII
  advice: 'Declare the encoding that the feed is in, which seems to be encoding="{hint}".'
  cite: &encodings {document: XML 1.0, section: "4.3.3", url: "https://www.w3.org/TR/xml/#charencoding"}
utf-16-no-bom:
  validity: invalid
  cost: feed
  title: UTF-16 with no byte order mark
  advice: Save the feed as UTF-8, and declare it so.
  cite: *encodings
json-bom:
  validity: invalid
  cost: feed
  title: a byte order mark before JSON
  advice: Save the feed as UTF-8 with no byte order mark.
  cite: {document: RFC 8259, section: "8.1", url: "https://www.rfc-editor.org/rfc/rfc8259"}
wrong-namespace:
  validity: invalid
  cost: feed
  title: "{element} is not in its format's namespace"
  advice: 'Declare the namespace in the outermost tag as exactly "{hint}".'
rss-in-namespace:
  validity: invalid
  cost: feed
  title: RSS in a namespace
  advice: Delete the xmlns attribute that has no prefix. The elements of RSS are in no namespace.
namespace-variant:
  validity: discouraged
  title: "a misspelt namespace name for {what}"
  advice: 'Declare it as exactly "{hint}". To a strict reader any other name is another vocabulary.'
wrong-doctype:
  validity: invalid
  title: the DOCTYPE of RSS 0.91 on another version
  advice: Delete the DOCTYPE, and write the characters themselves for any entities that it supplied.
obsolete-atom:
  validity: discouraged
  title: Atom 0.3, a draft that Atom 1.0 replaced
  advice: Publish the feed as Atom 1.0, with the same ids.
  cite: &atom-feed {document: RFC 4287, section: "4.1.1", url: "https://www.rfc-editor.org/rfc/rfc4287"}

# Where things stand
missing-element:
  validity: invalid
  cost: field
  title: "{element} has no {what}"
  advice: "Add one, such as {hint}."
missing-attribute:
  validity: invalid
  cost: field
  title: "{element} has no {what} attribute"
  advice: "Add it, such as {hint}."
missing-choice:
  validity: invalid
  cost: field
  title: "{element} has none of {what}"
  advice: "Add at least one, such as {hint}."
repeated-element:
  validity: invalid
  cost: field
  title: "more than one {element} in {parent}"
  advice: Keep one. The first is on line {first}.
repeated-value:
  validity: invalid
  title: "the same {element} twice in {parent}"
  advice: Delete it. The first is on line {first}.
misspelt-name:
  validity: invalid
  cost: field
  title: "{subject} is not defined, but {what} is"
  advice: "Rename it to {what}."
misplaced-element:
  validity: invalid
  title: "{element} does not belong in {parent}"
  advice: "Delete it, or move it to {hint}."
other-formats-element:
  validity: invalid
  title: "{element} in {parent}, for which the format has another name"
  advice: "In its place write one such as {hint}."
newer-element:
  validity: invalid
  title: "{element} in {parent}, which came with a later version of the format"
  advice: "Declare the later version, as {hint}."
unknown-element:
  validity: invalid
  title: "{element} in {parent}, which is not defined"
  advice: "Delete it, or {hint}."
unknown-attribute:
  validity: invalid
  title: "{subject}, which is not defined"
  advice: Delete it, or give it a prefix that is bound to a namespace of your own.
late-metadata:
  validity: invalid
  title: "{element} of the feed after its entries"
  advice: Move it before the first entry, which is on line {first}.
stray-text:
  validity: invalid
  title: "text in {element}, which holds none"
  advice: Delete the text, or put it in the element that it belongs to.
child-elements:
  validity: invalid
  cost: field
  title: "elements inside {element}, which holds only text"
  advice: "{hint}"
wrong-type:
  validity: invalid
  cost: field
  title: "{element} is not {what}"
  advice: "Write it as {what}, such as {hint}."
null-member:
  validity: discouraged
  title: "{element} is null"
  advice: Leave out a member that has no value.

# Values
faulty-value:
  validity: invalid
  cost: field
  title: "a faulty value in {subject}"
  advice: &write "Write {hint}."
empty-value:
  validity: invalid
  cost: field
  title: "{subject} is empty"
  advice: *write
padded-value:
  validity: invalid
  title: "white space round the value of {subject}"
  advice: Delete the spaces and line ends before and after the value.
blank-text:
  validity: discouraged
  cost: field
  title: "{subject} is blank"
  advice: Fill it in.
faulty-language:
  validity: invalid
  cost: field
  title: "no language tag in {subject}"
  advice: *write
faulty-media-type:
  validity: invalid
  cost: field
  title: "no media type in {subject}"
  advice: *write
faulty-email:
  validity: invalid
  title: "{subject} is not a bare e-mail address"
  advice: *write
person-without-address:
  validity: invalid
  title: "no e-mail address in {subject}"
  advice: >-
    Write it as ann@example.org (Ann). For a name alone use <dc:creator> in its place, with
    xmlns:dc="http://purl.org/dc/elements/1.1/" in the <rss> tag.
  cite: {document: &profile RSS Best Practices Profile, section: "3.3",
    url: &profile-url "https://www.rssboard.org/rss-profile"}
apple-older-explicit:
  validity: discouraged
  minor: true
  title: "a word in {subject} that Apple no longer lists"
  advice: Write true for yes and explicit, and false for no and clean.

# Dates
faulty-date:
  validity: invalid
  cost: field
  title: "a faulty date in {subject}"
  advice: *write
impossible-date:
  validity: invalid
  cost: field
  title: "a day or a time in {subject} that does not exist"
  advice: Correct the day, the time or the offset.
date-without-zone:
  validity: invalid
  cost: field
  title: "a date with no time zone in {subject}"
  advice: "Add the offset of the zone that the time is in, such as {hint}."
date-zone-name:
  validity: invalid
  cost: field
  title: "a time zone in {subject} that RFC 822 does not have"
  advice: Write the zone as its offset with no colon, such as +0000 for UTC or +0100 for CET.
date-wrong-weekday:
  validity: invalid
  title: "a weekday in {subject} that is not the date's"
  advice: "Write the right one, which here is {hint}."
date-short-year:
  validity: discouraged
  cost: field
  title: "a year of two digits in {subject}"
  advice: Write the year in full.
  cite: {document: *profile, section: "3.2", url: *profile-url}
placeholder-date:
  validity: valid
  cost: field
  title: "a placeholder for a date in {subject}"
  advice: Give the real date. If it is a page that has none, leave it out of the feed.
same-dates:
  validity: valid
  cost: dates
  title: "every item has the same {element}"
  advice: Give each item its own date, not the time at which the feed was built. Readers sort by it.

# Addresses and ids
faulty-url:
  validity: invalid
  cost: field
  title: "a faulty address in {subject}"
  advice: *write
relative-url:
  validity: invalid
  cost: field
  title: "an address with no scheme in {subject}"
  advice: Write the address in full, from https:// on.
url-beyond-ascii:
  validity: invalid
  title: "characters beyond ASCII in the address in {subject}"
  advice: >-
    Percent-encode them as UTF-8, as %C3%A9 for é, and write a host in its xn-- form. If the item has no guid,
    first give it one with the old address and isPermaLink="false", so that it does not show as new.
  cite: {document: *profile, section: "3.4", url: *profile-url}
url-other-scheme:
  validity: invalid
  cost: field
  title: "an address that is not http or https in {subject}"
  advice: Put the file on a web server, and give its https address.
unreachable-url:
  validity: valid
  cost: field
  title: "an address in {subject} that subscribers cannot reach"
  advice: Write the public address. A site's generator takes it from the base address in its settings.
template-leftover:
  validity: invalid
  cost: field
  title: "what a template left behind in {subject}"
  advice: Put in the value that the template should have written.
relative-id:
  validity: invalid
  cost: field
  title: "{subject} is not a full address or URI"
  advice: &new-ids >-
    Write {hint}. Readers may show an entry once more when its id changes, so a feed that has subscribers can keep
    the ids that are out.
faulty-id:
  validity: invalid
  title: "a faulty {what} in {subject}"
  advice: *new-ids
false-permalink:
  validity: invalid
  title: a <guid> that is no valid web address, but is not marked so
  advice: Write isPermaLink="false" on it, and leave its text as it is. The item's address belongs in <link>.
blank-id:
  validity: invalid
  cost: items
  title: "{element} is blank, so readers cannot tell the item from others"
  advice: Give each item an id of its own that never changes.
repeated-guid:
  validity: invalid
  cost: items
  title: "items with the same {element}, of which readers show one"
  advice: Give this item an id of its own, or delete it if it is a copy. The first is on line {first}.
entry-with-feed-id:
  validity: discouraged
  title: an entry with the same <id> as the feed
  advice: Give the feed an id of its own, such as its address. It is on line {first}.
item-without-guid:
  validity: discouraged
  title: an item with no <guid>, which may show as new when it is edited
  advice: >-
    Add one that never changes. For an item that is out, use what readers know it by, which is its link or, in a
    podcast, its enclosure's address.
  cite: {document: *profile, section: "4.1.1.20.6", url: *profile-url}

# Links
feed-without-self-link:
  minor: true
  validity: discouraged
  title: the feed does not give its own address
  advice: "Add {hint}, with the address that the feed is served at."
indistinct-alternate-links:
  validity: invalid
  cost: field
  title: "alternate links in {parent} that have the same type and language"
  advice: Give this one another rel, such as related, or another type or hreflang. The first is on line {first}.
contradictory-paging:
  validity: invalid
  cost: items
  title: "a link to a {what}"
  advice: "Delete {hint}, whichever is untrue."
  cite: {document: RFC 5005, section: "2 to 4", url: "https://www.rfc-editor.org/rfc/rfc5005"}
next-is-self:
  validity: invalid
  title: '"next_url" is the same as "feed_url"'
  advice: Leave it out on the last page, or give the next page's address.
item-not-listed:
  validity: discouraged
  cost: items
  title: an <item> that the channel's <items> does not list
  advice: Add an <rdf:li> whose rdf:resource is the item's rdf:about. A reader of RDF finds no other items.
  cite: {document: RSS 1.0, section: "5.3.5", url: "https://web.resource.org/rss/1.0/spec"}

# Content
entry-without-author:
  validity: invalid
  title: an entry with no <author>, in a feed with none
  advice: "Give the feed or each entry one, such as <author><name>Ann</name></author>."
entry-without-summary:
  validity: invalid
  cost: text
  title: an entry with no <summary>, whose content is elsewhere or in Base64
  advice: Add a <summary> that says what the content is.
content-with-src:
  validity: invalid
  cost: text
  title: "{element} has both a src attribute and content"
  advice: Delete the attribute or the content.
xhtml-without-div:
  validity: invalid
  cost: field
  title: "{element} is of type xhtml, but is not one XHTML div"
  advice: 'Put all of it inside <div xmlns="http://www.w3.org/1999/xhtml">. For escaped HTML, write type="html".'
xhtml-outside-namespace:
  validity: discouraged
  cost: text
  title: "{element} among XHTML, but not in its namespace"
  advice: 'Write the div with no prefix, as <div xmlns="http://www.w3.org/1999/xhtml">, and no other xmlns in it.'
bad-base64:
  validity: invalid
  cost: field
  title: "{element} should be Base64 by its attributes, and is not"
  advice: Encode it as Base64, or give the type that it really has.
empty-item:
  validity: valid
  cost: items
  title: an item with no title, text or media
  advice: Give it a title or some text, or leave it out.
no-items:
  validity: valid
  cost: items
  title: a feed with no items
  advice: Add the items. A site's generator may be looking for them in the wrong place.
html-in-text:
  validity: valid
  cost: text
  title: "HTML in {element}, which is plain text"
  advice: "Readers may show it as it is written. {hint}"
html-escaped-twice:
  validity: valid
  cost: text
  title: "HTML in {element} that is escaped twice, so that its tags show"
  advice: Escape it once, or put it in a CDATA section unescaped, but not both.
broken-html:
  validity: valid
  cost: text
  title: "HTML in {element} that ends inside a tag"
  advice: Cut a summary between tags, or take the tags out first. Write &lt; in the HTML for a < that is text.
relative-url-in-html:
  validity: valid
  cost: links
  title: "a relative address in the HTML of {element}"
  advice: Write the address in full, from https:// on. Many readers do not resolve it, or not against its page.
broken-url-in-html:
  validity: valid
  cost: links
  title: "an address in the HTML of {element} that leads nowhere"
  advice: Write the public address in full, or delete the link.
script-in-html:
  validity: valid
  title: "a script in the HTML of {element}"
  advice: Take it out of the feed, and link to what it would show. Readers run no scripts, and some show their code.
frame-in-html:
  validity: valid
  title: "a frame in the HTML of {element}"
  advice: Add a plain link to the frame's address. Most readers remove frames, but for those of the big video sites.

# Podcasts. The first two are named after what is missing, as in podcast-without-artwork.
podcast-without-element:
  validity: valid
  title: "a podcast with no {what}"
  advice: "Add it to the channel, such as {hint}."
episode-without-element:
  validity: valid
  cost: field
  title: "an episode with no {what}"
  advice: "Add one, such as {hint}, or leave the item out of the podcast's feed."
podcast-not-rss-2:
  validity: valid
  title: a podcast that is not RSS 2.0
  advice: Publish it as RSS 2.0, with the same ids.
podcast-without-episodes:
  validity: valid
  cost: items
  title: a podcast with no episodes
  advice: Publish an episode or a trailer, as an <item> with a <title> and an <enclosure>.
podcast-without-email:
  validity: valid
  title: a podcast with no e-mail address, to which the code for listing it is sent
  advice: >-
    Give the channel one <itunes:owner><itunes:name>Ann</itunes:name><itunes:email>ann@example.org</itunes:email></itunes:owner>
    with your own name and address. A show that is listed already can do without: check it with --directories apple.
long-description:
  validity: valid
  title: "a description of the show of over {what} bytes"
  advice: Shorten it.
apple-unknown-category:
  validity: discouraged
  minor: true
  title: "{what} that Apple does not list"
  advice: "Choose one of {hint}."
artwork-format:
  validity: valid
  title: artwork that is neither JPEG nor PNG by its address
  advice: Convert it, and give it a name that ends in .jpg or .png.
episode-format:
  validity: valid
  cost: media
  title: an episode whose address does not end in the extension of a format that Apple takes
  advice: "Serve it as {hint}, under a name that ends so."
episode-media-type:
  validity: discouraged
  title: "an episode whose type is not that of its .{what} file"
  advice: 'Write type="{hint}".'
repeated-enclosure:
  validity: valid
  cost: media
  title: episodes with the same enclosure
  advice: Give this episode its own file, or delete it if it is a copy. The first is on line {first}.
