package oracle_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
)

func TestADeathIsToldByItsStatusAndTellingLine(t *testing.T) {
	process := startFake(t, fakeCommand(goodHello))
	manyFrames := strings.Repeat("main.descend(0xc000012345)\n\tmain.go:7\n", 1000)
	for want, stderr := range map[string]string{
		"panic: index out of range":           "starting\npanic: index out of range\n\ngoroutine 1:\nmain.main()\n\tmain.go:3",
		"fatal error: stack overflow":         "runtime: stack exceeds\nfatal error: stack overflow\n" + manyFrames,
		"KeyError: 'a'":                       "Traceback (most recent call last):\r\n  File \"a.py\"\r\nKeyError: 'a'\r\n",
		"TypeError: x is null":                "a.js:1\nTypeError: x is null\n    at f (a.js:1)\n\nNode.js v22.1.0\n",
		`Exception in thread "main" Overflow`: "Exception in thread \"main\" Overflow\n\tat A.b(A.java:1)",
		"no such key":                         "thread 'main' panicked at a.rs:1:\nno such key\nnote: run with `RUST_BACKTRACE=1`",
		"bad pointer 0x…":                     "first\nbad pointer 0x7ffc12345678\n\tfrom a.rb:1",
	} {
		answer := order(t, process, "die "+stderr)
		if answer.Failure != oracle.Crash || answer.Message != "the process ended (exit status 2): "+want {
			t.Errorf("got %s %q, want %q", answer.Failure, answer.Message, want)
		}
		if !strings.Contains(answer.Stack, strings.TrimSuffix(want, "…")) || len(answer.Stack) > 9000 {
			t.Errorf("%s: the stack is %.200q, of %d bytes", want, answer.Stack, len(answer.Stack))
		}
	}
}

func TestACrashKeepsItsStack(t *testing.T) {
	said := order(t, startFake(t, fakeCommand(goodHello)), `say "crash":"oh","stack":"goroutine 7: f(0xc000012345)"`)
	if got := oracle.JudgeAnswer(declaring("title"), corpus.Case{Reject: true}, said).Stack; got != "goroutine …: f(...)" {
		t.Errorf("the stored stack is %q", got)
	}
	said.Stack = `File "/home/ada/lib/feeds/src/rss.py" at feeds/src/a/b.py, /opt/x/y/z/c.rb:1 for https://a.org/b/c/d/e`
	const want = `File "/…/src/rss.py" at feeds/src/a/b.py, /…/z/c.rb:1 for https://a.org/b/c/d/e`
	if got := oracle.JudgeAnswer(declaring("title"), corpus.Case{Reject: true}, said).Stack; got != want {
		t.Errorf("the stored stack is %q", got)
	}
	served := order(t, startFake(t, fakeCommand("served")), "panic")
	if !strings.Contains(served.Stack, "servedParse") || strings.Contains(served.Stack, "oracle.Serve") {
		t.Errorf("the stack should hold the parser's calls alone:\n%s", served.Stack)
	}
}

func TestTwoRunsOfOneCrashGiveTheSameAnswer(t *testing.T) {
	process := startFake(t, fakeCommand(goodHello))
	first := order(t, process,
		`say "crash":"<Item at 0x7f01a2b3c4d0>","stack":"f({0xe56fc0?, 0x1}, 0x0?)\n\t/home/ada/lib/f.go:7 +0x5e"`)
	second := order(t, process,
		`say "crash":"<Item at 0x7f99887766e0>","stack":"f({0xe57000?, 0x2}, 0x8?)\n\t/srv/ci/1/lib/f.go:7 +0x125"`)
	if !reflect.DeepEqual(first, second) || first.Stack != "f(...)\n\t/…/lib/f.go:7" {
		t.Errorf("got %+v and %+v", first, second)
	}
}
