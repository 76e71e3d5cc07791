//go:build peers

package peers

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// project is a folder in which one parser's snippets find their library, as they would in a maintainer's project.
type project struct {
	builder
	peer    Peer
	install string
}

// preparers prepare a project, by toolchain. Each gives, for each snippet, the shell command that an input's file is
// added to. The compiled languages build all the snippets at once.
var preparers = map[string]func(project, []fault.Snippet) ([]string, error){
	"python": func(s project, snippets []fault.Snippet) ([]string, error) {
		return s.asDocumented(snippets, "ln -sfn "+plain.ShellWord(filepath.Join(s.install, "venv"))+" venv; ")
	},
	"node": func(s project, snippets []fault.Snippet) ([]string, error) {
		if err := os.Symlink(filepath.Join(s.install, "node_modules"), s.path("node_modules")); err != nil {
			return nil, err
		}
		return s.asDocumented(snippets, "")
	},
	"php": func(s project, snippets []fault.Snippet) ([]string, error) {
		// An adapter's load.php does what Composer's autoloader does.
		loader := "<?php require " + s.peer.toolchain().literal(filepath.Join(s.install, "load.php")) + ";"
		for i := range snippets {
			if err := s.in(folderOf(i)).write("vendor/autoload.php", []byte(loader)); err != nil {
				return nil, err
			}
		}
		return s.asDocumented(snippets, "")
	},
	"ruby": func(s project, snippets []fault.Snippet) ([]string, error) { return s.asDocumented(snippets, "") },
	"go":   prepareGo,
	"rust": prepareRust,
	"java": prepareJava,
}

func folderOf(snippet int) string { return fmt.Sprint("snippet", snippet) }

func (s project) asDocumented(snippets []fault.Snippet, setUp string) ([]string, error) {
	var commands []string
	for i, snippet := range snippets {
		if err := s.in(folderOf(i)).write(snippet.File, []byte(snippet.Code)); err != nil {
			return nil, err
		}
		commands = append(commands, setUp+"exec "+s.peer.manifest.Snippet.Run)
	}
	return commands, nil
}

// byNumber gives the commands of one program that holds all the snippets, and picks one by the variable SNIPPET.
func (s project) byNumber(count int) []string {
	var commands []string
	for i := range count {
		commands = append(commands, fmt.Sprintf("export SNIPPET=%d; exec ../%s", i, s.peer.manifest.Command[0]))
	}
	return commands
}

func prepareGo(s project, snippets []fault.Snippet) ([]string, error) {
	choices := ""
	for i, snippet := range snippets {
		code := strings.Replace(snippet.Code, "func main()", "func "+folderOf(i)+"()", 1)
		if err := s.write(folderOf(i)+".go", []byte(code)); err != nil {
			return nil, err
		}
		choices += fmt.Sprintf(`"%d": %s, `, i, folderOf(i))
	}
	main := `package main; import "os"; func main() { map[string]func(){` + choices + `}[os.Getenv("SNIPPET")]() }`
	if err := s.write("main.go", []byte(main)); err != nil {
		return nil, err
	}
	return s.byNumber(len(snippets)), buildGo(s.builder, s.peer)
}

func prepareRust(s project, snippets []fault.Snippet) ([]string, error) {
	modules, choices := "", ""
	for i, snippet := range snippets {
		modules += fmt.Sprintf("mod %s {\n%s\n}\n", folderOf(i), strings.Replace(snippet.Code, "fn main", "pub fn main", 1))
		choices += fmt.Sprintf(`"%d" => %s::main(), `, i, folderOf(i))
	}
	main := modules + `fn main() { match std::env::var("SNIPPET").unwrap().as_str() { ` + choices + `_ => () } }`
	if err := s.write("main.rs", []byte(main)); err != nil {
		return nil, err
	}
	for _, name := range []string{"Cargo.toml", "Cargo.lock"} {
		content, err := os.ReadFile(filepath.Join(s.install, name))
		if err != nil {
			return nil, err
		}
		if err := s.write(name, content); err != nil {
			return nil, err
		}
	}
	return s.byNumber(len(snippets)), buildRust(s.builder, s.peer)
}

func prepareJava(s project, snippets []fault.Snippet) ([]string, error) {
	var commands []string
	compile := []string{"-encoding", "UTF-8", "-cp", classPath(s.install)}
	places := plain.ShellWord(s.dir + string(os.PathListSeparator) + classPath(s.install))
	for i, snippet := range snippets {
		file := filepath.Join(folderOf(i), snippet.File)
		if err := s.write(file, []byte("package "+folderOf(i)+"; "+snippet.Code)); err != nil {
			return nil, err
		}
		compile = append(compile, file)
		class := folderOf(i) + "." + strings.TrimSuffix(snippet.File, ".java")
		commands = append(commands, "exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms32m -cp "+places+" "+class)
	}
	return commands, s.run(nil, "javac", compile...)
}

// runner runs one snippet on an input.
type runner func(file string, data []byte, limit time.Duration) outcome

// outcome is how a snippet ended, and all that it printed.
type outcome struct {
	printed          string
	failed, timedOut bool
}

// prepareSnippets gives a runner for each snippet.
func prepareSnippets(t *testing.T, p Peer, snippets []fault.Snippet) []runner {
	t.Helper()
	cache, err := CacheDir()
	if err != nil {
		t.Fatal(err)
	}
	s := project{builder: builder{ctx: t.Context(), dir: t.TempDir(), cache: cache, log: io.Discard}, peer: p}
	s.install, err = p.Install(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	commands, err := preparers[p.manifest.Toolchain](s, snippets)
	if err != nil {
		t.Fatal(err)
	}
	var runners []runner
	for i, command := range commands {
		runners = append(runners, func(file string, data []byte, limit time.Duration) outcome {
			// Some inputs are faults because they make a library eat memory.
			line := fmt.Sprintf("ulimit -d %d; %s %s", oracle.DefaultMemoryLimit>>10, command, file)
			return s.in(folderOf(i)).runSnippet(line, file, data, limit)
		})
	}
	return runners
}

func (b builder) runSnippet(line, file string, data []byte, limit time.Duration) outcome {
	if err := b.write(file, data); err != nil {
		panic(err)
	}
	ctx, cancel := context.WithTimeout(b.ctx, limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", line)
	cmd.Dir = b.dir
	cmd.Env = append(cmd.Environ(), "TZ=UTC", "LC_ALL=C.UTF-8", "RUST_BACKTRACE=0")
	printed, err := cmd.CombinedOutput()
	return outcome{printed: string(printed), failed: err != nil, timedOut: ctx.Err() != nil}
}
