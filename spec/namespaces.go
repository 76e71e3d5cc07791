package spec

import (
	"slices"
	"sync"
)

// Namespace is an XML namespace that feeds use.
type Namespace struct {
	// Prefix is the customary prefix, which the model's "from" tags use.
	Prefix string
	// Names holds the namespace's name, and then the variants that publishers write.
	Names []string
}

// Namespaces lists the namespaces of the extensions.
func Namespaces() []Namespace {
	return []Namespace{
		row("activity", "http://activitystrea.ms/spec/1.0/"),
		row("admin", "http://webns.net/mvcb/"),
		row("app", "http://www.w3.org/2007/app", "http://purl.org/atom/app#"),
		row("at", "http://purl.org/atompub/tombstones/1.0"),
		row("atom", "http://www.w3.org/2005/Atom"),
		row("content", "http://purl.org/rss/1.0/modules/content/"),
		row("creativeCommons", "http://backend.userland.com/creativeCommonsRssModule",
			"http://cyber.law.harvard.edu/rss/creativeCommonsRssModule.html"),
		row("dc", "http://purl.org/dc/elements/1.1/", "http://purl.org/dc/elements/1.0/"),
		row("dcterms", "http://purl.org/dc/terms/"),
		row("enc", "http://purl.oclc.org/net/rss_2.0/enc#", "http://purl.oclc.org/net/rss/2.0/enc#"),
		row("feedburner", "http://rssnamespace.org/feedburner/ext/1.0"),
		row("fh", "http://purl.org/syndication/history/1.0"),
		row("gd", "http://schemas.google.com/g/2005"),
		row("geo", "http://www.w3.org/2003/01/geo/wgs84_pos#"),
		row("georss", "http://www.georss.org/georss"),
		row("gml", "http://www.opengis.net/gml"),
		row("googleplay", "http://www.google.com/schemas/play-podcasts/1.0"),
		row("itunes", "http://www.itunes.com/dtds/podcast-1.0.dtd", "http://example.com/dtds/podcast-1.0.dtd"),
		row("media", "http://search.yahoo.com/mrss/", "http://video.search.yahoo.com/mrss/",
			"http://tools.search.yahoo.com/mrss/", "http://www.rssboard.org/media-rss"),
		row("openSearch", "http://a9.com/-/spec/opensearch/1.1/", "http://a9.com/-/spec/opensearchrss/1.0/"),
		row("podcast", "https://podcastindex.org/namespace/1.0",
			"https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md"),
		row("psc", "http://podlove.org/simple-chapters"),
		row("rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"),
		row("slash", "http://purl.org/rss/1.0/modules/slash/"),
		row("spotify", "http://www.spotify.com/ns/rss"),
		row("sy", "http://purl.org/rss/1.0/modules/syndication/", "http://purl.org/rss/modules/syndication/"),
		row("thr", "http://purl.org/syndication/thread/1.0"),
		row("wfw", "http://wellformedweb.org/CommentAPI/"),
		row("wordpress", "com-wordpress:feed-additions:1"),
		row("yt", "http://www.youtube.com/xml/schemas/2015"),
	}
}

// FormatNamespaces lists the namespaces of the formats themselves, and of XML and XHTML. Atom 1.0 and RDF are among
// the [Namespaces], since RSS uses them as extensions. The prefixes of the formats only name their rows.
func FormatNamespaces() []Namespace {
	return []Namespace{
		row("atom03", "http://purl.org/atom/ns#", "http://purl.org/echo/", "http://purl.org/pie/",
			"http://example.com/necho", "http://example.com/newformat#"),
		row("rss090", "http://my.netscape.com/rdf/simple/0.9/", "http://channel.netscape.com/rdf/simple/0.9/"),
		row("rss10", "http://purl.org/rss/1.0/"),
		row("rss2", "http://backend.userland.com/rss2", "http://backend.userland.com/rss",
			"http://blogs.law.harvard.edu/tech/rss"),
		row("xhtml", "http://www.w3.org/1999/xhtml"),
		row("xml", "http://www.w3.org/XML/1998/namespace"),
	}
}

func row(prefix string, names ...string) Namespace { return Namespace{Prefix: prefix, Names: names} }

// NamespaceOf returns the name that its specification gives to the namespace with a prefix, or "".
func NamespaceOf(prefix string) string { return namesByPrefix()[prefix] }

var namesByPrefix = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, namespace := range slices.Concat(Namespaces(), FormatNamespaces()) {
		names[namespace.Prefix] = namespace.Names[0]
	}
	return names
})
