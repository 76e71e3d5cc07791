package main

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	// A command that is called in this process starts this binary to run a built-in parser.
	if len(os.Args) > 1 && os.Args[1] == "adapter" {
		main()
	}
	testscript.Main(m, map[string]func(){"feedproof": main, "chatty-adapter": chattyAdapter})
}

// In a script, "call feedproof" and "exits STATUS feedproof" run in this process. "exec feedproof" starts a new one,
// which costs more: it is for standard input, and for showing that two processes agree.
func TestScripts(t *testing.T) {
	testscript.RunT(inTurn{t}, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			// An empty cache, so that only the built-in parsers count as installed.
			env.Setenv("FEEDPROOF_CACHE", filepath.Join(env.WorkDir, ".cache"))
			// The child processes are many and short, and would spend much of their time collecting garbage.
			env.Setenv("GOGC", "400")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"call": call, "exits": exits, "serve": serve, "oversize": oversize,
		},
	})
}

// inTurn runs the scripts one after another.
type inTurn struct{ *testing.T }

func (inTurn) Parallel() {}

func (inTurn) Verbose() bool { return testing.Verbose() }

func (t inTurn) Run(name string, script func(testscript.T)) {
	t.T.Run(name, func(t *testing.T) { script(inTurn{t}) })
}

// call feedproof ARGUMENT... wants the command to succeed.
func call(ts *testscript.TestScript, isNegated bool, args []string) {
	exits(ts, isNegated, append([]string{"0"}, args...))
}

// exits STATUS COMMAND... runs a command and checks its exit status.
func exits(ts *testscript.TestScript, isNegated bool, args []string) {
	if isNegated {
		ts.Fatalf("name the status that is wanted")
	}
	if status := statusOf(ts, args[1], args[2:]); strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// calledWith names the variables of a script that a called command sees.
var calledWith = []string{"PATH", "FEEDPROOF_CACHE", "GOGC", "HOME", "TMPDIR", "USERPROFILE", "TMP", "SYSTEMROOT"}

func statusOf(ts *testscript.TestScript, program string, args []string) int {
	if program == "feedproof" {
		command := invocation{args: args, dir: ts.MkAbs("."), stdout: ts.Stdout(), stderr: ts.Stderr()}
		for _, name := range calledWith {
			command.env = append(command.env, name+"="+ts.Getenv(name))
		}
		return command.call()
	}
	err := ts.Exec(program, args...)
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		return exit.ExitCode()
	}
	ts.Check(err)
	return 0
}

// oversize FILE writes a file of more than 1 MiB.
func oversize(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), make([]byte, 1<<20+1), 0o644))
}

// serve TYPE serves the script's files on loopback at $SERVER with that content type. /moved/X redirects to /X.
func serve(ts *testscript.TestScript, _ bool, args []string) {
	mux, folder := http.NewServeMux(), os.DirFS(ts.MkAbs("."))
	mux.HandleFunc("/moved/{rest...}", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/"+r.PathValue("rest"), http.StatusFound)
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		file, err := folder.Open(r.URL.Path[1:])
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = file.Close() }()
		w.Header().Set("Content-Type", args[0])
		_, _ = io.Copy(w, file)
	})
	server := httptest.NewServer(mux)
	ts.Defer(server.Close)
	ts.Setenv("SERVER", server.URL)
}

func TestOutputThatIsLostIsAFailure(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("needs /dev/full")
	}
	defer func() { _ = full.Close() }()
	command := exec.Command("feedproof", "parsers", "list")
	command.Env = append(os.Environ(), "FEEDPROOF_CACHE="+t.TempDir())
	command.Stdout = full
	if err := command.Run(); command.ProcessState.ExitCode() != exitUsage {
		t.Errorf("got %v", err)
	}
}
