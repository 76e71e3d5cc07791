package markup

import "regexp"

var (
	// EncodingDeclaration matches the part of an XML declaration that names the encoding. Its group is the label.
	EncodingDeclaration = regexp.MustCompile(`\s*encoding\s*=\s*["']?([^"'?\s>]*)["']?`)
	// VersionDeclaration does the same for the version of XML.
	VersionDeclaration = regexp.MustCompile(`version\s*=\s*["']([^"']*)["']`)
)

// usualDeclaration is so common that it is worth sparing it the patterns.
const usualDeclaration = `<?xml version="1.0" encoding="UTF-8"?>`

// Declaration returns the XML declaration, or nil.
func (t *Tree) Declaration() *Node {
	for _, n := range t.Top.Kids {
		if n.Kind == Declaration {
			return n
		}
	}
	return nil
}

// Label returns the encoding that the XML declaration names, or "".
func (t *Tree) Label() string { return t.declared(EncodingDeclaration, "UTF-8") }

// Version returns the version of XML that the declaration names, or "".
func (t *Tree) Version() string { return t.declared(VersionDeclaration, "1.0") }

func (t *Tree) declared(part *regexp.Regexp, usual string) string {
	declaration := t.Declaration()
	if declaration == nil {
		return ""
	}
	if declaration.Raw == usualDeclaration {
		return usual
	}
	if match := part.FindStringSubmatch(declaration.Raw); match != nil {
		return match[1]
	}
	return ""
}
