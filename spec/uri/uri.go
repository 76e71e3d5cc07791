// Package uri resolves references as RFC 3986 section 5.2 does. Unlike net/url
// it accepts any string and changes neither case nor percent-encoding.
package uri

import "strings"

// IsAbsolute reports whether a reference starts with a scheme.
func IsAbsolute(reference string) bool { return schemeLength(reference) > 0 }

// IsHTTP reports whether s is an http or https URL with a host.
func IsHTTP(s string) bool {
	length := schemeLength(s)
	scheme, rest := s[:length], s[length:]
	isWeb := strings.EqualFold(scheme, "https:") || strings.EqualFold(scheme, "http:")
	return isWeb && len(rest) > 2 && rest[:2] == "//"
}

// RunsScript reports whether a browser would run the publisher's code on following an address.
func RunsScript(address string) bool {
	if address == "" || address[0] == 'h' || address[0] == '/' {
		return false
	}
	// Browsers pass over control characters before an address, and tabs and line ends within it.
	var room [len("data:image/svg")]byte
	start := room[:0]
	for i := 0; i < len(address) && len(start) < len(room); i++ {
		if address[i] > ' ' {
			start = append(start, address[i])
		}
	}
	scheme, rest, hasScheme := strings.Cut(strings.ToLower(string(start)), ":")
	if scheme == "data" && hasScheme {
		kind, subtype, _ := strings.Cut(rest, "/")
		return kind != "image" && kind != "audio" && kind != "video" || subtype == "svg"
	}
	return hasScheme && (scheme == "javascript" || scheme == "vbscript")
}

// WithoutLogin removes the user name and the password from an address.
func WithoutLogin(address string) string {
	p := Split(address)
	at := strings.LastIndexByte(p.Authority, '@')
	if at < 0 {
		return address
	}
	return p.Scheme + "//" + p.Authority[at+1:] + p.Path + p.Query + p.Fragment
}

// schemeLength measures the scheme with its colon; it is 0 if there is none.
func schemeLength(s string) int {
	for i := range len(s) {
		switch c := s[i]; {
		case c|0x20 >= 'a' && c|0x20 <= 'z':
		case i == 0:
			return 0
		case c == ':':
			return i + 1
		case (c < '0' || c > '9') && c != '+' && c != '-' && c != '.':
			return 0
		}
	}
	return 0
}

// Parts are the components of a reference, each with its delimiter.
type Parts struct{ Scheme, Authority, Path, Query, Fragment string }

func (p Parts) String() string { return p.Scheme + p.Authority + p.Path + p.Query + p.Fragment }

// Directory is the path up to its last slash.
func (p Parts) Directory() string { return p.Path[:strings.LastIndexByte(p.Path, '/')+1] }

// Split takes a reference apart, as RFC 3986 appendix B does.
func Split(s string) (p Parts) {
	s, p.Fragment = splitAt(s, 0, '#')
	s, p.Query = splitAt(s, 0, '?')
	length := schemeLength(s)
	p.Scheme, p.Path = s[:length], s[length:]
	if strings.HasPrefix(p.Path, "//") {
		p.Authority, p.Path = splitAt(p.Path, 2, '/')
	}
	return p
}

func splitAt(s string, from int, delimiter byte) (before, rest string) {
	if i := strings.IndexByte(s[from:], delimiter); i >= 0 {
		return s[:from+i], s[from+i:]
	}
	return s, ""
}

// Resolve returns the target of a reference. An absolute reference stays as
// written, and a relative base gives a relative target.
func Resolve(base, reference string) string {
	if base == "" || IsAbsolute(reference) {
		return reference
	}
	b, r := Split(base), Split(reference)
	switch {
	case r.Authority != "":
		b.Authority, b.Path, b.Query = r.Authority, RemoveDotSegments(r.Path), r.Query
	case r.Path == "":
		if r.Query != "" {
			b.Query = r.Query
		}
	case r.Path[0] == '/':
		b.Path, b.Query = RemoveDotSegments(r.Path), r.Query
	case b.Authority != "" && b.Path == "":
		b.Path, b.Query = RemoveDotSegments("/"+r.Path), r.Query
	default:
		b.Path, b.Query = RemoveDotSegments(b.Directory()+r.Path), r.Query
	}
	return b.Scheme + b.Authority + b.Path + b.Query + r.Fragment
}

// RemoveDotSegments leaves a path that has no root alone, as its ".." may yet have somewhere to go.
func RemoveDotSegments(path string) string {
	if !strings.HasPrefix(path, "/") || !strings.Contains(path, "/.") {
		return path
	}
	out := make([]byte, 0, len(path))
	for path != "" {
		var segment string
		segment, path = splitAt(path, 1, '/')
		if segment != "/." && segment != "/.." {
			out = append(out, segment...)
			continue
		}
		for removed := segment == "/."; !removed && len(out) > 0; out = out[:len(out)-1] {
			removed = out[len(out)-1] == '/'
		}
		if path == "" {
			out = append(out, '/')
		}
	}
	return string(out)
}
