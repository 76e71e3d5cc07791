package diagnose

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
)

// failure is why an answer has no feed, without what differs from one input to the next.
type failure struct {
	message string
	// place is the file and the function of the innermost frame in the library's code, and line is its line.
	// They are empty for a refusal, and for a crash with no stack that tells.
	place, line string
}

func failureOf(answer oracle.Answer) failure {
	f := failure{message: AccidentOf(answer)}
	if answer.Failure == oracle.Crash && !answer.IsEndless() && !stackOverflow.MatchString(answer.Message) {
		f.place, f.line = placeIn(answer.Stack, f.message)
	}
	return f
}

// matches goes by the place where there is one. A stored place has no line, since lines move between versions.
func (f failure) matches(other failure) bool {
	if f.place == "" {
		return f.message == other.message
	}
	return f.place == other.place && (f.line == "" || f.line == other.line)
}

// particulars lists, in order, what is taken out of a message so that it is the same whatever the input. The ids of
// crashes with no stack are digests of the result. Each entry has a fixture in the test.
var particulars = []struct {
	pattern *regexp.Regexp
	with    string
}{
	// JavaScript and Java quote a name from the library's own code, which is what tells their crashes apart.
	{regexp.MustCompile(`\((reading|setting) '([A-Za-z_$][\w$]*)'\)`), "($1 $2)"},
	{regexp.MustCompile(`Cannot invoke "([\w.$]+)\([^"]*"`), "Cannot invoke $1"},
	// So does Python, with an attribute. The object's type often comes from the input.
	{regexp.MustCompile(`'\w+' object has no attribute '(\w+)'`), "an object has no attribute $1"},
	// Any other quotation is most likely a piece of the input, which may hold quotation marks itself.
	{regexp.MustCompile("(^|[^A-Za-z]|\\bb)[\"'`].*[\"'`]"), "${1}TEXT"},
	// The folders above a source file differ between machines.
	{regexp.MustCompile(`(?:[A-Za-z]:)?(?:[/\\][^/\\\s:]+)+[/\\]([^/\\\s:]+)`), "$1"},
	// Addresses in memory, indexes, lengths and line numbers.
	{regexp.MustCompile(`\b0x[0-9a-fA-F…]+|-?\b\d+(?:\.\d+)*`), "N"},
	// Java's date and number parsers end with the rest of the input, unquoted.
	{regexp.MustCompile(`((?:at index|position) N): .*`), "$1"},
}

const (
	// hangs stands for passing the limit on time or on memory.
	hangs           = "no answer in time"
	longestAccident = 160
)

// CrashName tells crashes apart: by their messages, and by their places in the library's code.
func CrashName(answer oracle.Answer) string {
	f := failureOf(answer)
	return strings.TrimSpace(f.message + " " + f.place)
}

// AccidentOf gives the reason that an answer has no feed, without what differs from one input to the next.
func AccidentOf(answer oracle.Answer) string {
	if answer.IsEndless() {
		return hangs
	}
	message, _, _ := strings.Cut(strings.TrimSpace(answer.Message), "\n")
	for _, each := range particulars {
		message = each.pattern.ReplaceAllString(message, each.with)
	}
	message = plain.Clip(plain.Line(strings.Join(strings.Fields(message), " ")), longestAccident)
	if message == "" {
		return "no message"
	}
	return message
}

// stackOverflow matches the runtimes' words for a full stack, whose innermost frame is a matter of chance.
var stackOverflow = regexp.MustCompile(
	`(?i)stack ?overflow|overflowed its stack|RecursionError|Maximum call stack|stack level too deep`)

// stackFormats says how each runtime prints a frame, and which frames are its own or feedproof's.
// Each entry has a fixture in the test.
var stackFormats = []struct {
	frame, foreign *regexp.Regexp
	// endsInnermost is set where the call that failed is printed last.
	endsInnermost bool
}{
	{ // Python
		frame: regexp.MustCompile(`File "(?P<file>[^"]+)", line (?P<line>\d+), in (?P<function>\S+)`),
		foreign: regexp.MustCompile(`["/](python3[.\d]*/\w+\.py|(re|urllib|xml|email|html|json|encodings)/)|` +
			`"(<|(re|datetime|_strptime|codecs|calendar|base64|_markupbase|ipaddress|decimal|locale|mimetypes|posixpath)\.py)`),
		endsInnermost: true,
	},
	{ // Rust, whose backtrace has no lines in a release build
		frame: regexp.MustCompile(`panicked at (?P<file>\S+\.rs):(?P<line>\d+)`),
	},
	{ // JavaScript
		frame:   regexp.MustCompile(`(?m)^\s+at (?:(?P<function>[^(\n]+) \()?(?P<file>[^()\s]+):(?P<line>\d+):\d+\)?$`),
		foreign: regexp.MustCompile(`[( ]node:`),
	},
	{ // Java
		frame:   regexp.MustCompile(`at \S+\.(?P<function>[\w$<>]+)\((?P<file>[\w$]+\.java):(?P<line>\d+)\)`),
		foreign: regexp.MustCompile(`at (java|javax|jdk|sun)\.`),
	},
	{ // Ruby
		frame: regexp.MustCompile("(?P<file>\\S+\\.rb):(?P<line>\\d+):in [`'](?P<function>[^'\n]+)'"),
	},
	{ // PHP
		frame: regexp.MustCompile(` in (?P<file>\S+\.php)(?::| on line )(?P<line>\d+)`),
	},
	{ // Go, whose standard packages have no dot in the first step of their paths
		frame: regexp.MustCompile(`(?m)^(?:\S*/)?(?P<function>[^\s/]+?)(?:\(\.*\))?\n\t(?P<file>\S+\.go):(?P<line>\d+)`),
		foreign: regexp.MustCompile(`^(\w+/|(panic|runtime|strings|strconv|bytes|slices|time|reflect|sort|regexp)[.(]|` +
			`github\.com/feedproof/feedproof/oracle(\.|/adapters/))`),
	},
}

// placeIn finds the innermost frame of a stack that is in the library's code. The message stands for a function that
// the stack does not name.
func placeIn(stack, message string) (place, line string) {
	// Go prints the calls that recovered from a panic above those that led to it.
	if _, led, hasRecovered := strings.Cut(stack, "\npanic(...)\n"); hasRecovered {
		stack = led
	}
	for _, format := range stackFormats {
		frames := format.frame.FindAllStringSubmatch(stack, -1)
		if format.endsInnermost {
			slices.Reverse(frames)
		}
		for _, frame := range frames {
			if format.foreign != nil && format.foreign.MatchString(frame[0]) {
				continue
			}
			function := message
			if at := format.frame.SubexpIndex("function"); at >= 0 && frame[at] != "" {
				function = frame[at]
			}
			file := path.Base(strings.ReplaceAll(frame[format.frame.SubexpIndex("file")], `\`, "/"))
			return plain.Line(file + " " + function), frame[format.frame.SubexpIndex("line")]
		}
	}
	return "", ""
}
