package trait

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/uri"
)

// exampleSite stands in where a document gives no base and no address.
const exampleSite = "http://example.org/"

func isRelative(_ *feed, a address) bool { return !uri.IsAbsolute(a.value) }

// absolute resolves a reference even where the base is relative or missing.
func absolute(base, reference string) string {
	return uri.Resolve(uri.Resolve(exampleSite, base), reference)
}

func makeAbsolute(_ *feed, a address) { a.set(absolute(a.base, a.value)) }

// mustBeAbsolute reports whether RSS 2.0 demands a scheme: it does of link and url elements, and of enclosures.
func mustBeAbsolute(f *feed, a address) bool {
	return f.is(rss) && a.value != "" && slices.Contains([]string{"link", "url", "enclosure"}, a.owner.Key)
}

// A relativeForm splits an address into a base and a reference to resolve against it.
type relativeForm func(uri.Parts) (base, reference string)

// relativeForms offers to write each address that passes a test relative to a new xml:base on its element.
func relativeForms(passes func(*feed, address) bool, forms ...relativeForm) scan {
	rewrite := func(form relativeForm) func(*feed, address) {
		return func(_ *feed, a address) {
			base, reference := form(uri.Split(a.value))
			a.owner.SetAttr("xml:base", base)
			a.set(reference)
		}
	}
	isSimple := func(_ *feed, a address) bool {
		path := uri.Split(a.value).Path
		isFile := strings.HasPrefix(path, "/") && !strings.HasSuffix(path, "/")
		isPlain := path == uri.RemoveDotSegments(path) && !strings.Contains(path, "//") && !strings.Contains(path, ":")
		return uri.IsHTTP(a.value) && isFile && isPlain && len(addressAttributes[a.owner.Key]) < 2
	}
	return addresses(allOf(passes, isSimple), eachOf(rewrite, forms...)...)
}

func lastSegment(u uri.Parts) string { return u.Path[len(u.Directory()):] + u.Query + u.Fragment }

func directoryOf(u uri.Parts) string { return u.Scheme + u.Authority + u.Directory() }

// fromDirectory has the address's directory for its base, with something after that and before the reference.
func fromDirectory(afterBase, beforeReference string) relativeForm {
	return func(u uri.Parts) (string, string) {
		return directoryOf(u) + afterBase, beforeReference + lastSegment(u)
	}
}

func fromRoot(u uri.Parts) (base, reference string) {
	return u.Scheme + u.Authority + "/a/b/", u.Path + u.Query + u.Fragment
}

func fromScheme(u uri.Parts) (base, reference string) {
	return u.Scheme + "//decoy.test/", u.String()[len(u.Scheme):]
}

func fromItself(u uri.Parts) (base, reference string) {
	return u.Scheme + u.Authority + u.Path, u.Query + u.Fragment
}

func isAtomAddress(f *feed, a address) bool { return f.format == spec.Atom10 && isCore(f, a.owner) }

func relativeTraits() []*Trait {
	const wider, capability = "relative-url", "url-resolution"
	const advice = "Write the whole address, with its scheme and host."
	hasDotSegment := func(reference string) bool {
		return slices.ContainsFunc(strings.Split(uri.Split(reference).Path, "/"), oneOf(". .."))
	}
	lacksPath := func(reference string) bool { return reference == "" || reference[0] == '?' || reference[0] == '#' }
	isHref := func(_ *feed, a address) bool { return a.attr == "href" }
	isOfAtom := func(f *feed, a address) bool { return f.is(atom) && isCore(f, a.owner) || a.owner.Key == "atom:link" }
	shaped := func(passes func(reference string) bool) scan {
		return addresses(allOf(isRelative, addressIs(passes)), func(_ *feed, a address) {
			// It stays relative if it can, so that a parser which resolves nothing here still fails.
			whole := uri.Split(absolute(a.base, a.value))
			for _, reference := range []string{lastSegment(whole), whole.Path + whole.Query + whole.Fragment} {
				if uri.Resolve(a.base, reference) == whole.String() && !passes(reference) {
					a.set(reference)
					return
				}
			}
			a.set(whole.String())
		})
	}
	return []*Trait{{
		ID: wider, Title: "a relative address", Rule: "url.base.every-reference", Capability: capability,
		Latitude: MayFindOwnBase, Changes: anyField(), Advice: advice,
		settingFor: among(resolutionTraits, "xml-base relative-rss-link relative-url-outside-atom"),
		find:       addresses(isRelative, makeAbsolute),
		respell:    join(relativeForms(isAtomAddress, fromDirectory("", ""), fromRoot, fromScheme), relativeToDocument),
	}, {
		ID: "relative-rss-link", Title: "a relative link or enclosure in RSS", Rule: "url.rss.relative", Within: wider,
		Validity: Invalid, Inseparable: true, Capability: capability,
		find:    addresses(allOf(isRelative, mustBeAbsolute), makeAbsolute),
		respell: relativeForms(mustBeAbsolute, fromDirectory("", "")),
	}, {
		ID: "relative-url-outside-atom", Title: "a relative address where no specification gives a base",
		Rule: "url.rss.which-base", Within: wider, Like: "relative-url", Validity: Habit, Capability: capability,
		Changes: anyField(),
		find:    addresses(allOf(isRelative, not(isOfAtom)), makeAbsolute),
	}, {
		ID: "url-dot-segments", Title: "a relative address with . or .. in its path", Rule: "url.resolve.dot-segments",
		Within: wider, Like: "xml-base", Capability: capability,
		find:    shaped(hasDotSegment),
		respell: relativeForms(isAtomAddress, fromDirectory("a/", "../"), fromDirectory("", "./")),
	}, {
		ID: "url-without-path", Title: "a relative address that is empty, or only a query or a fragment",
		Rule: "url.resolve.components", Within: wider, Like: "xml-base", Capability: capability,
		find:    shaped(lacksPath),
		respell: relativeForms(allOf(isAtomAddress, isHref), fromItself),
	}, {
		ID: "relative-url-in-html", Title: "a relative address inside content", Rule: "url.content.base",
		Capability: capability, Changes: anyField(), Advice: advice,
		settingFor: among(resolutionTraits, "relative-xml-base"),
		find:       where(keyed(bodyKeys), hasRelativeInHTML, resolveInHTML),
		alter: in(atom, where(atomBodies, allOf(hasText, (*feed).isHTML), func(f *feed, n *node) {
			n.SetAttr("xml:base", exampleSite+"a/")
			n.SetValue(f.Value(n) + ` <a href="b">x</a> <img src="../c.png">`)
		})),
	}}
}

// relativeToDocument writes an address relative to the document's own, which it sets.
var relativeToDocument = when(func(f *feed) bool {
	return f.baseURL == "" && !slices.ContainsFunc(f.allAddresses(), func(a address) bool {
		return a.base != "" || isRelative(f, a)
	})
}, addresses(func(f *feed, a address) bool {
	u := uri.Split(a.value)
	return isAtomAddress(f, a) && uri.IsHTTP(a.value) && strings.HasPrefix(u.Path, "/") &&
		uri.Resolve(a.value, u.Path) == a.value
}, func(f *feed, a address) {
	u := uri.Split(a.value)
	f.baseURL = cmp.Or(f.baseURL, u.Scheme+u.Authority+"/feeds/")
	if uri.Resolve(f.baseURL, u.Path) == a.value {
		a.set(u.Path)
	}
}))

// htmlAddress matches an attribute of HTML that holds an address. Its second group is the value, with any quotes.
var htmlAddress = regexp.MustCompile(`(?i)(\s(?:href|src|poster|cite)\s*=\s*)("[^"]*"|'[^']*'|[^\s"'>]+)`)

var htmlAddressNames = []string{"href", "src", "poster", "cite"}

func hasRelativeInHTML(f *feed, n *node) bool {
	if !n.IsLeaf() {
		return contains(func(_ *feed, inner *node) bool {
			return slices.ContainsFunc(inner.Attrs, func(a markup.Attr) bool {
				return slices.Contains(htmlAddressNames, a.Name) && !uri.IsAbsolute(markup.Trim(a.Raw))
			})
		})(f, n)
	}
	if !f.isHTML(n) {
		return false
	}
	// The pattern is slow on long articles, so it is tried only round each equals sign that may matter.
	const reach = 16
	for html, at := f.value(n), 0; ; at++ {
		distance := strings.IndexByte(html[at:], '=')
		if distance < 0 {
			return false
		}
		at += distance
		name := strings.ToLower(strings.TrimRight(html[max(at-reach, 0):at], markup.WhiteSpace))
		name = name[strings.LastIndexAny(name, markup.WhiteSpace)+1:]
		if slices.Contains(htmlAddressNames, name) {
			value := html[at+1 : min(at+4*reach, len(html))]
			if !uri.IsAbsolute(strings.TrimLeft(value, markup.WhiteSpace+`"'`)) {
				return true
			}
		}
	}
}

func resolveInHTML(f *feed, n *node) {
	if n.IsLeaf() {
		n.SetValue(htmlAddress.ReplaceAllStringFunc(f.Value(n), func(attribute string) string {
			parts := htmlAddress.FindStringSubmatch(attribute)
			reference := strings.Trim(parts[2], `"'`)
			if uri.IsAbsolute(markup.Trim(reference)) {
				return attribute
			}
			return parts[1] + `"` + strings.ReplaceAll(absolute(f.base(n), markup.Trim(reference)), `"`, "&quot;") + `"`
		}))
		return
	}
	n.Walk(func(inner *node) {
		for _, name := range htmlAddressNames {
			if inner != n && inner.Attr(name) != nil {
				inner.SetAttr(name, absolute(f.base(inner), f.AttrValue(inner, name)))
			}
		}
	})
}

func baseTraits() []*Trait {
	const wider, capability, advice = "xml-base", "url-resolution", "Write whole addresses, and leave xml:base out."
	based := ofKind(markup.Element).that(hasAttr("xml:base"))
	isFile := func(base string) bool {
		u := uri.Split(base)
		return uri.IsAbsolute(base) && (u.Path != u.Directory() || u.Query != "" || u.Fragment != "")
	}
	return []*Trait{{
		ID: wider, Title: "xml:base", Rule: "url.base.scope", Capability: capability, Changes: anyField(),
		Advice:     advice,
		settingFor: among(resolutionTraits, "relative-url-in-html"),
		// Relative addresses stay relative, so the first base becomes the document's own address if it has none.
		find: every(based, func(f *feed, n *node) {
			if base := f.base(n); f.baseURL == "" && uri.IsAbsolute(base) && !isFaultyURL(base) {
				f.baseURL = base
			}
			n.DeleteAttr("xml:base")
		}),
		alter: inFormat(spec.Atom10, where(holders, not(hasAttr("xml:base")),
			setAttr("xml:base", "http://decoy.test/a/"))),
	}, {
		ID: "xml-base-outside-atom", Title: "xml:base in RSS", Rule: "url.rss.relative", Within: wider, Validity: Habit,
		Inseparable: true, Capability: capability,
		find: in(rss, every(based, keep)),
	}, {
		ID: "relative-xml-base", Title: "an xml:base that is itself relative", Rule: "url.base.nested", Within: wider,
		Like: "relative-url", Capability: capability,
		find: where(based, not(attrIs("xml:base", uri.IsAbsolute)),
			func(f *feed, n *node) { n.SetAttr("xml:base", uri.Resolve(exampleSite, f.base(n))) }),
		respell: inFormat(spec.Atom10, where(based, func(f *feed, n *node) bool {
			return n != f.Root && f.base(n.Parent) == "" && uri.IsHTTP(f.base(n)) && isOnlyRelativeChild(f, n)
		}, func(f *feed, n *node) {
			u := uri.Split(f.base(n))
			n.Parent.SetAttr("xml:base", u.Scheme+u.Authority+"/")
			n.SetAttr("xml:base", "./"+strings.TrimPrefix(u.Path, "/")+u.Query)
		})),
	}, {
		ID: "base-is-file", Title: "a base that names a file and not a directory", Rule: "url.resolve.merge",
		Like: "xml-base", Capability: capability, Changes: anyField(),
		Advice: "Write whole addresses, or end the base with a slash.",
		find: join(
			where(based, func(f *feed, n *node) bool { return isFile(f.base(n)) }, func(f *feed, n *node) {
				n.SetAttr("xml:base", cmp.Or(directoryOf(uri.Split(f.AttrValue(n, "xml:base"))), "./"))
			}),
			whole(func(f *feed) bool { return isFile(f.baseURL) && hasRelativeAddress(f, nil) },
				func(f *feed) { f.baseURL = directoryOf(uri.Split(f.baseURL)) })),
		respell: relativeForms(isAtomAddress, fromDirectory("index.html", ""), fromDirectory("i?q=a/b#c", "")),
	}}
}

// isOnlyRelativeChild reports whether a base on a node's parent would change nothing outside the node.
func isOnlyRelativeChild(f *feed, n *node) bool {
	return !hasRelativeAddress(f, n) && len(keyed(bodyKeys).that(hasRelativeInHTML)(f)) == 0
}

// hasRelativeAddress looks outside HTML, and passes over the addresses of one node, which may be nil.
func hasRelativeAddress(f *feed, except *node) bool {
	return slices.ContainsFunc(f.allAddresses(), func(a address) bool { return a.owner != except && isRelative(f, a) })
}

var (
	badEscape      = regexp.MustCompile(`%([^0-9A-Fa-f]|[0-9A-Fa-f][^0-9A-Fa-f]|[0-9A-Fa-f]?$)`)
	goodEscape     = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)
	wholeAuthority = regexp.MustCompile(`^(//([^@\[\]]*@)?(\[[0-9A-Za-z:.%]+\]|[^:\[\]]*)(:\d*)?)?$`)
)

// forbiddenInURL holds what neither a URI nor an IRI may hold anywhere.
const forbiddenInURL = " \t\r\n<>\"{}|\\^`"

func isFaultyURL(url string) bool {
	return strings.ContainsAny(url, forbiddenInURL) || strings.Contains(url, "%") && badEscape.MatchString(url) ||
		strings.ContainsAny(url[min(len(url), len("https://")):], ":[]") &&
			!wholeAuthority.MatchString(uri.Split(url).Authority)
}

func mendURL(url string) string {
	mended := strings.Map(func(c rune) rune {
		if strings.ContainsRune(forbiddenInURL, c) {
			return '-'
		}
		return c
	}, url)
	if badEscape.MatchString(mended) {
		mended = strings.ReplaceAll(mended, "%", "-")
	}
	if isFaultyURL(mended) {
		return exampleSite + "mended"
	}
	return mended
}

func addressTraits() []*Trait {
	holding := func(passes func(string) bool, change func(string) string) scan {
		return addresses(addressIs(passes), mapAddress(change))
	}
	withEnd := func(end string) func(*feed, address) {
		return mapAddress(func(url string) string { return strings.TrimSuffix(url, "/") + end })
	}
	ending := func(endings ...string) scan { return addresses(isWebAddress, eachOf(withEnd, endings...)...) }
	afterScheme := func(url string) string { return url[strings.IndexByte(url, ':')+1:] }
	// A bare "http://" has the right scheme, and lacks the rest.
	hasOtherScheme := func(url string) bool { return uri.IsAbsolute(url) && !uri.IsHTTP(url) && afterScheme(url) != "//" }
	return []*Trait{{
		ID: "faulty-url", Title: "an address with a space or another character that no URL has",
		Rule: "url.faulty.survives", Validity: Invalid, Changes: anyField(),
		Advice: "Percent-encode the character, as in %20 for a space.",
		find: join(holding(isFaultyURL, mendURL), where(ofKind(markup.Element), attrIs("xml:base", isFaultyURL),
			func(f *feed, n *node) { n.SetAttr("xml:base", mendURL(f.AttrValue(n, "xml:base"))) })),
		alter: ending("/a b", "/100%", "/a|b"),
	}, {
		ID: "url-escapes", Title: "percent escapes in an address", Rule: "url.resolve.spelling", Changes: anyField(),
		Advice: "Some readers decode them; keep addresses simple if you can.",
		find: holding(func(url string) bool { return strings.Contains(url, "%") && goodEscape.MatchString(url) },
			func(url string) string { return goodEscape.ReplaceAllString(url, "-") }),
		alter: ending("/a%20b", "/a%2Fb", "/caf%C3%A9"),
	}, {
		ID: "url-plus", Title: "a plus sign in an address", Rule: "url.resolve.spelling", Changes: anyField(),
		Advice: "Some readers turn it into a space; keep addresses simple if you can.",
		find:   holding(holdsAny("+"), strings.NewReplacer("+", "-").Replace),
	}, {
		ID: "url-beyond-ascii", Title: "characters beyond ASCII in an address", Rule: "url.resolve.spelling",
		Changes: anyField(), Advice: "Percent-encode them, as in caf%C3%A9; some readers do so themselves.",
		find:  holding(func(url string) bool { return !markup.IsASCII(url) }, inASCII),
		alter: when(isUnicode, ending("/café", "/日本語")),
	}, {
		ID: "url-ampersand", Title: "an ampersand in an address", Rule: "xml.reference.predefined",
		Like: "markup-characters", Changes: anyField(),
		Advice: "Some readers unescape it twice; keep addresses simple if you can.",
		find: addresses(addressIs(holdsAny("&")), func(_ *feed, a address) {
			if attr := a.owner.Attr(a.attr); a.attr != "" && attr != nil {
				attr.Raw = run{kind: inAttribute, raw: &attr.Raw}.swapped("&", "-")
			} else {
				swapCharacters(a.owner, "&", "-")
			}
		}),
		alter: ending("/?a=1&b=2", "/?a=1&copy=2&lt=3"),
	}, {
		ID: "url-other-scheme", Title: "an address that is not http or https", Rule: "rss20.link.other-scheme",
		Changes: anyField(), Advice: "Link to a web page.",
		find: holding(hasOtherScheme,
			func(url string) string { return exampleSite + strings.TrimLeft(afterScheme(url), "/") }),
		alter: addresses(isWebAddress, mapAddress(func(url string) string { return "ftp:" + afterScheme(url) })),
	}}
}

// inASCII puts a letter for each other character. It varies the letter, so that ids which differed mostly still do.
func inASCII(text string) string {
	return strings.Map(func(c rune) rune {
		if c > unicode.MaxASCII {
			return 'a' + c%26
		}
		return c
	}, text)
}

// isNormalURL reports whether a library that tidies URLs would leave one as it is.
func isNormalURL(url string) bool {
	u := uri.Split(url)
	start := u.Scheme + u.Authority
	return markup.IsASCII(url) && start == strings.ToLower(start) &&
		u.Path == uri.RemoveDotSegments(u.Path) && !strings.Contains(url, "%") &&
		(u.Authority == "" || u.Path != "") && !strings.HasSuffix(u.Authority, ":80") && u.Fragment != "#" &&
		u.Query != "?"
}

func tidyID(id string) string {
	if tidy := strings.ReplaceAll(strings.ToLower(inASCII(id)), "%", ""); isNormalURL(tidy) {
		return tidy
	}
	return exampleSite + strings.NewReplacer("%", "-", "/", "-", "#", "-", "?", "-").Replace(inASCII(id))
}

func idTraits() []*Trait {
	idFields := []string{"id", "items.guid", "items.url", "items.source"}
	isUntidy := func(id string) bool { return uri.IsAbsolute(id) && !isFaultyURL(id) && !isNormalURL(id) }
	ids := keyed("id guid").that(hasText)
	return []*Trait{{
		ID: "relative-id", Title: "an Atom id that is not an absolute IRI", Rule: "atom10.id.relative",
		Validity: Invalid, Changes: idFields, Advice: "Use a whole URL, a tag: URI or a urn:uuid:, with no spaces.",
		find: in(atom, where(ids, valueIs(func(id string) bool { return !uri.IsAbsolute(id) || isFaultyURL(id) }),
			mapValue(func(id string) string {
				return "urn:example:" + strings.NewReplacer("%", "-", " ", "-").Replace(mendURL(id))
			}))),
		alter: in(atom, every(ids, mapValue(strings.NewReplacer(":", "-", "/", "-").Replace))),
	}, {
		ID: "untidy-id", Title: "an id that a URL library would respell", Rule: "atom10.id.verbatim", Changes: idFields,
		Advice: "Write ids in lower-case ASCII, with no escapes or dot segments.",
		find:   where(ids, valueIs(isUntidy), mapValue(tidyID)),
		alter: in(anyXML, where(ids, valueIs(uri.IsHTTP), appendValue("/./a%7e"), appendValue("/café"),
			mapValue(strings.ToUpper))),
	}}
}
