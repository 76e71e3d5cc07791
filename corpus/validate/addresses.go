package validate

import (
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec/grammar"
)

// demands is a set of what is asked of an address, beyond the syntax of an IRI reference.
type demands uint8

const (
	needsScheme demands = 1 << iota
	needsASCII
	needsHTTP
	// isVisited means that subscribers are to follow it, and that it is not only a name.
	isVisited
)

func addressReader(asked demands) reader {
	return func(v *validator, _ site, value string) flaw { return v.readAddress(value, asked) }
}

func (v *validator) readAddress(value string, asked demands) flaw {
	if at := indexForbidden(value); at >= 0 {
		c, _ := utf8.DecodeRuneInString(value[at:])
		escape := url.QueryEscape(string(c))
		return flaw{id: "faulty-url", hint: fmt.Sprintf("%s for %q, and likewise for any other character that an "+
			"address cannot hold", strings.ReplaceAll(escape, "+", "%20"), string(c))}
	}
	address, err := url.Parse(value)
	switch {
	case err != nil, isWeb(address) && address.Hostname() == "":
		return flaw{id: "faulty-url"}
	case lacksScheme(address) && (asked&needsScheme != 0 || address.Scheme != "" && asked&isVisited != 0):
		return flaw{id: "relative-url"}
	case asked&needsHTTP != 0 && !isWeb(address):
		return flaw{id: "url-other-scheme"}
	case asked&needsASCII != 0 && !markup.IsASCII(value):
		return flaw{id: "url-beyond-ascii"}
	case asked&isVisited != 0 && v.isUnreachable(address):
		return flaw{id: "unreachable-url"}
	}
	return flaw{}
}

// indexForbidden finds the first character that RFC 3987 does not allow where it stands. net/url lets most through.
func indexForbidden(value string) int {
	const hexDigits = "0123456789abcdefABCDEF"
	// Brackets may stand only round an IPv6 host.
	hostEnd := 0
	if _, rest, hasHost := strings.Cut(value, "//"); hasHost && strings.HasPrefix(rest, "[") {
		hostEnd = strings.IndexByte(value, ']')
	}
	inFragment := false
	for at, c := range value {
		switch {
		case c <= ' ', c >= 0x7F && c <= 0x9F, strings.ContainsRune("<>\"{}|\\^`", c),
			(c == '[' || c == ']') && (at > hostEnd || hostEnd == 0), c == '#' && inFragment,
			c == '%' && (at+2 >= len(value) || strings.Trim(value[at+1:at+3], hexDigits) != ""):
			return at
		case c == '#':
			inFragment = true
		}
	}
	return -1
}

func isWeb(address *url.URL) bool { return address.Scheme == "http" || address.Scheme == "https" }

// lacksScheme sees through a host and a port, such as localhost:4000, which read as a scheme and a path.
func lacksScheme(address *url.URL) bool {
	isHost := address.Scheme == "localhost" || strings.Contains(address.Scheme, ".")
	port, _, _ := strings.Cut(address.Opaque, "/")
	return address.Scheme == "" || isHost && port != "" && strings.Trim(port, "0123456789") == ""
}

// isUnreachable reports whether an address leads to the publisher's own machine or network, or to nowhere.
func (v *validator) isUnreachable(address *url.URL) bool {
	switch {
	case address.Scheme == "file", len(address.Scheme) == 1:
		return true
	case !isWeb(address):
		return address.Host != "" && (isOneSlipFrom(address.Scheme, "https") || isOneSlipFrom(address.Scheme, "http"))
	}
	// A feed that is served on a private network may link to it. Only one that is served from a real host can
	// be told from an example, as generators' default settings have the same hosts as examples do.
	host := strings.ToLower(address.Hostname())
	isPublished := v.host != "" && !isExample(v.host)
	return !isPrivate(v.host) && (isPrivate(host) || isPublished && isExample(host))
}

func isPrivate(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified() || ip.IsLinkLocalUnicast()
	}
	// A name with no dot is local, or is what is left of an address with two schemes.
	dot := strings.LastIndexByte(host, '.')
	return host != "" && dot < 0 || slices.Contains([]string{"localhost", "local", "internal", "lan"}, host[dot+1:])
}

func isExample(host string) bool {
	return slices.ContainsFunc([]string{".example.com", ".example.org", ".example.net", ".example", ".test", ".invalid",
		".yoursite.com", ".yourdomain.com"}, func(end string) bool { return strings.HasSuffix("."+host, end) })
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return strings.ToLower(parsed.Hostname())
}

// readJSONAddress only discourages a relative address, of which JSON Feed says nothing.
func (v *validator) readJSONAddress(at site, value string) flaw {
	f := v.readAddress(value, needsScheme|isVisited)
	if f.id == "relative-url" {
		v.report(at.advisory(), f)
		return flaw{}
	}
	return f
}

var (
	// tagURI follows RFC 4151, section 2.1, and urn RFC 8141, section 2.
	tagURI = regexp.MustCompile(`^(?i:tag):([\w.-]+@)?[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?` +
		`(\.[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?)*,\d{4}(-\d\d(-\d\d)?)?:`)
	urn = regexp.MustCompile(`^(?i)urn:[a-z0-9][a-z0-9-]{0,30}[a-z0-9]:[^/]`)
)

func (v *validator) readID(_ site, value string) flaw {
	f := v.readAddress(value, needsScheme)
	scheme, rest, _ := strings.Cut(strings.ToLower(value), ":")
	uuid, isUUID := strings.CutPrefix(rest, "uuid:")
	switch uuidType := grammar.TypeNamed("uuid"); {
	case f.id == "relative-url":
		return flaw{id: "relative-id"}
	case f.id != "":
		return flaw{id: "faulty-id", what: "URI", hint: f.hint}
	case scheme == "tag" && !tagURI.MatchString(value):
		return flaw{id: "faulty-id", what: "tag URI",
			hint: "a domain, a date and a name, as in tag:example.org,2024-03-05:1"}
	case scheme == "urn" && isUUID && !uuidType.Matches(strings.Split(uuid, "#")[0]):
		return flaw{id: "faulty-id", what: "UUID", hint: "it as in urn:uuid:" + uuidType.Example}
	case scheme == "urn" && !urn.MatchString(value):
		return flaw{id: "faulty-id", what: "URN", hint: "a namespace and a name, as in urn:isbn:0451450523"}
	}
	return flaw{}
}

// readRelation takes one name with no colon or slash, or an IRI.
func (v *validator) readRelation(_ site, value string) flaw {
	asked := demands(0)
	if strings.ContainsAny(value, ":/?#") {
		asked = needsScheme
	}
	if v.readAddress(value, asked).id != "" {
		return unsound
	}
	return flaw{}
}
