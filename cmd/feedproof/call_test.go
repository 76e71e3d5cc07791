package main

import (
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/feedproof/feedproof/internal/base/secret"
)

// invocation is one run of feedproof within the test's own process. Unlike a new process, it finds the built-in
// corpus already read, which is most of what a short command costs.
type invocation struct {
	args, env      []string
	dir            string
	stdout, stderr io.Writer
}

// call runs the command and gives its exit status. It takes over the process's arguments, environment, folder and
// output meanwhile, so a test that uses it cannot be parallel.
func (i invocation) call() (status int) {
	args, stdout, stderr := os.Args, os.Stdout, os.Stderr
	defer func() { os.Args, os.Stdout, os.Stderr = args, stdout, stderr }()
	defer setEnvironment(os.Environ())
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	dir, err := os.Getwd()
	mustSucceed(err)
	defer func() { mustSucceed(os.Chdir(dir)) }()

	var waitForStdout, waitForStderr func()
	os.Stdout, waitForStdout = pipeTo(i.stdout)
	defer waitForStdout()
	os.Stderr, waitForStderr = pipeTo(i.stderr)
	defer waitForStderr()
	os.Args = append([]string{"feedproof"}, i.args...)
	setEnvironment(i.env)
	mustSucceed(os.Chdir(i.dir))
	// An address that an earlier command met would be hidden from this one's output, and a leak with it.
	secrets = secret.Set{}
	return execute()
}

func setEnvironment(variables []string) {
	os.Clearenv()
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		// Windows lists variables with no name, which cannot be set.
		_ = os.Setenv(name, value)
	}
}

// pipeTo gives a file whose content goes to a writer, and a function that closes it and waits for the last of that.
func pipeTo(to io.Writer) (file *os.File, wait func()) {
	from, file, err := os.Pipe()
	mustSucceed(err)
	copied := make(chan struct{})
	go func() {
		_, _ = io.Copy(to, from)
		_ = from.Close()
		close(copied)
	}()
	return file, func() {
		_ = file.Close()
		<-copied
	}
}

func mustSucceed(err error) {
	if err != nil {
		panic(err)
	}
}
