package parser

import (
	"math"

	"github.com/feedproof/feedproof/spec/uri"
)

// Option changes how one document is parsed.
type Option func(*options)

type options struct {
	baseURL, contentType            string
	strict, keepUnsafeURLs          bool
	keepUnknown, keepAll, keepDates bool
	itemLimit                       int
	limits                          Limits
}

func (o *options) keepsElements() bool { return o.keepUnknown || o.keepAll }

func newOptions(opts []Option) options {
	settings := options{itemLimit: math.MaxInt, limits: DefaultLimits()}
	for _, apply := range opts {
		apply(&settings)
	}
	return settings
}

// WithBaseURL gives the address that the document came from, after any
// redirects. Relative URLs are resolved against it, less any user name and password.
func WithBaseURL(url string) Option {
	return func(o *options) { o.baseURL = uri.WithoutLogin(trim(url)) }
}

// WithUnsafeURLs keeps the addresses that would run a script, such as "javascript:" ones, which
// are otherwise left out with a warning. It is for programs that inspect feeds and do not show them.
func WithUnsafeURLs() Option { return func(o *options) { o.keepUnsafeURLs = true } }

// WithContentType gives the Content-Type header that came with the document.
// Its charset outranks the XML declaration; its media type is not used.
func WithContentType(header string) Option { return func(o *options) { o.contentType = header } }

// WithStrict refuses a document that is not well-formed, with a [*SyntaxError],
// instead of repairing it. A bad value, such as a date, is still only a warning.
func WithStrict() Option { return func(o *options) { o.strict = true } }

// WithItemLimit keeps only the first n items; zero or less keeps all. The
// feed's own fields are still read, wherever they stand.
func WithItemLimit(n int) Option {
	if n <= 0 {
		n = math.MaxInt
	}
	return func(o *options) { o.itemLimit = n }
}

// WithUnknownElements keeps the elements that no field takes, at any depth, in the Unknown of their
// feed or item, and such members of a JSON Feed in UnknownJSON.
func WithUnknownElements() Option { return func(o *options) { o.keepUnknown = true } }

// WithAllElements keeps the whole of an XML document as a tree, in the Element of the feed and of each item.
func WithAllElements() Option { return func(o *options) { o.keepAll = true } }

// WithWrittenDates keeps the dates of the feed and of each item as the document writes them, in WrittenDates.
func WithWrittenDates() Option { return func(o *options) { o.keepDates = true } }

// WithLimits replaces the limits. A field that is zero or less takes its default.
func WithLimits(limits Limits) Option {
	defaults := DefaultLimits()
	limits = Limits{
		InputBytes:   positiveOr(limits.InputBytes, defaults.InputBytes),
		Depth:        positiveOr(limits.Depth, defaults.Depth),
		EntityBytes:  positiveOr(limits.EntityBytes, defaults.EntityBytes),
		Items:        positiveOr(limits.Items, defaults.Items),
		OutputBytes:  positiveOr(limits.OutputBytes, defaults.OutputBytes),
		OutputFactor: positiveOr(limits.OutputFactor, defaults.OutputFactor),
		MemoryBytes:  positiveOr(limits.MemoryBytes, defaults.MemoryBytes),
		MemoryFactor: positiveOr(limits.MemoryFactor, defaults.MemoryFactor),
	}
	return func(o *options) { o.limits = limits }
}

func positiveOr[T int | int64](value, fallback T) T {
	if value > 0 {
		return value
	}
	return fallback
}

// Limits bounds what one document may cost. Past any of them, the result is a [*LimitError].
type Limits struct {
	// InputBytes is the size of the document.
	InputBytes int64
	// Depth is how far elements, entities and JSON values may nest.
	Depth int
	// EntityBytes is how much text the DTD's entities and default attributes may add.
	EntityBytes int
	// Items is the number of items. [WithItemLimit] drops the rest instead of refusing.
	Items int
	// OutputBytes, plus OutputFactor for each byte of input, is how much text the
	// result may gain by repetition: a base URL in every link, or the feed's
	// authors, rights, language and Media RSS details in every item.
	OutputBytes  int64
	OutputFactor int
	// MemoryBytes, plus MemoryFactor for each byte of input, is how much may be allocated
	// for lists and blocks: items, links, attributes and the like, apart from their text.
	MemoryBytes  int64
	MemoryFactor int
}

// DefaultLimits returns limits that are far above any real feed.
func DefaultLimits() Limits {
	return Limits{
		InputBytes:   256 << 20,
		Depth:        1000,
		EntityBytes:  4 << 20,
		Items:        1_000_000,
		OutputBytes:  32 << 20,
		OutputFactor: 4,
		MemoryBytes:  96 << 20,
		MemoryFactor: 20,
	}
}

// allowance is the value of a limit that grows with the size of the document.
func allowance(bytes int64, factor, inputBytes int) int64 {
	const unbounded = 1 << 62
	return int64(min(float64(bytes)+float64(factor)*float64(inputBytes), unbounded))
}
