// Package child runs a process that answers a line with a line, and sees to it
// that the process and all that it starts can be killed, whatever they do.
package child

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// The ways in which an exchange fails. After any of them the child is gone.
var (
	ErrExited  = errors.New("the process ended")
	ErrTimeout = errors.New("there was no answer")
	ErrMemory  = errors.New("the process passed the memory limit")
	ErrTooLong = errors.New("the process printed an endless line")
)

const (
	memoryCheckInterval = 50 * time.Millisecond
	leakCheckInterval   = 200 * time.Millisecond
	exitGrace           = 500 * time.Millisecond
	stderrKept          = 256 << 10 // Go prints why it dies first, and then every goroutine
	// An answer may be this much longer than its request, since the model repeats values and JSON escapes them.
	answerAllowance, answerGrowth = 64 << 20, 16
)

// Child is a running process in a group of its own.
type Child struct {
	command       *exec.Cmd
	group         group
	stdin, stdout *os.File
	lines         *bufio.Reader
	line          []byte
	stderr        tail
	memoryLimit   int64
	// measured is when the memory was last measured between exchanges.
	measured time.Time
	answers  int
	exited   chan struct{}
}

// Start starts args with env added to this process's environment. Its standard error goes to log.
func Start(args, env []string, memoryLimit int64, log io.Writer) (*Child, error) {
	if len(args) == 0 {
		return nil, errors.New("the command is empty")
	}
	// Our own pipes, since those of os/exec are closed by Wait before the last answer is read.
	theirStdin, stdin, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	stdout, theirStdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close(), theirStdin.Close())
	}
	c := &Child{
		command: exec.Command(args[0], args[1:]...), stdin: stdin, stdout: stdout,
		lines: bufio.NewReaderSize(stdout, 64<<10), stderr: tail{log: log}, memoryLimit: memoryLimit,
		exited: make(chan struct{}),
	}
	c.command.Env = append(os.Environ(), env...)
	c.command.Stdin, c.command.Stdout, c.command.Stderr = theirStdin, theirStdout, &c.stderr
	c.command.WaitDelay = exitGrace
	c.group, err = startGroup(c.command)
	_, _ = theirStdin.Close(), theirStdout.Close()
	if err != nil {
		return nil, errors.Join(err, stdin.Close(), stdout.Close())
	}
	go func() {
		_ = c.command.Wait()
		c.group.kill()
		close(c.exited)
	}()
	return c, nil
}

// Exchange writes request, which may be empty, and reads one line. The line is valid until the next call.
func (c *Child) Exchange(ctx context.Context, request []byte, allowed time.Duration) ([]byte, error) {
	// An answer that has arrived with the last one needs no watch.
	if arrived, _ := c.lines.Peek(c.lines.Buffered()); len(request) == 0 && bytes.IndexByte(arrived, '\n') >= 0 {
		return c.readLine(answerAllowance)
	}
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	keep := context.AfterFunc(ctx, c.Kill)
	// Nearly every answer comes before the first check is due, so watching costs one timer.
	watch := time.AfterFunc(memoryCheckInterval, func() { abort(c.watch(ctx, allowed)) })
	defer watch.Stop()

	// A failed write means that the process has gone, which the read reports better.
	if len(request) > 0 {
		_, _ = c.stdin.Write(request)
	}
	line, err := c.readLine(answerAllowance + answerGrowth*len(request))
	switch stillOurs := keep(); {
	case !stillOurs:
		c.Kill()
		return nil, context.Cause(ctx)
	case errors.Is(err, ErrTooLong):
		c.Kill()
		return nil, err
	case err != nil:
		c.Stop()
		return nil, fmt.Errorf("%w (%s)", ErrExited, c.command.ProcessState)
	}
	if err := c.checkMemoryIfDue(); err != nil {
		c.Kill()
		return nil, err
	}
	return line, nil
}

// checkMemoryIfDue catches a process that leaks but always answers before its watch begins. The first answer
// after the greeting is always measured, so that an input which passes the limit alone does so every time.
func (c *Child) checkMemoryIfDue() error {
	c.answers++
	if c.answers > 2 && time.Since(c.measured) < leakCheckInterval {
		return nil
	}
	c.measured = time.Now()
	return c.checkMemory()
}

func (c *Child) checkMemory() error {
	if c.group.residentBytes() > c.memoryLimit {
		return fmt.Errorf("%w of %d MiB", ErrMemory, c.memoryLimit>>20)
	}
	return nil
}

// Send writes requests in the background, for their answers to be read by exchanges with no request.
func (c *Child) Send(requests []byte) {
	go func() { _, _ = c.stdin.Write(requests) }() // closing the pipe ends it
}

// watch returns when the child passes a limit or the exchange is over.
func (c *Child) watch(ctx context.Context, allowed time.Duration) error {
	deadline := time.After(allowed - memoryCheckInterval)
	for {
		if err := c.checkMemory(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-deadline:
			return fmt.Errorf("%w in %s", ErrTimeout, allowed)
		case <-time.After(memoryCheckInterval):
		}
	}
}

func (c *Child) readLine(limit int) ([]byte, error) {
	c.line = c.line[:0]
	for len(c.line) <= limit {
		part, err := c.lines.ReadSlice('\n')
		c.line = append(c.line, part...)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return c.line, err
		}
	}
	return nil, ErrTooLong
}

// Stop gives the process a moment to end by itself at the end of its input, then kills its group.
func (c *Child) Stop() {
	_ = c.stdin.Close()
	select {
	case <-c.exited:
	case <-time.After(exitGrace):
	}
	c.Kill()
}

// Kill ends the process and its group, and waits for that.
func (c *Child) Kill() {
	c.group.kill()
	_, _ = c.stdin.Close(), c.stdout.Close()
	<-c.exited
}

// Stderr returns the end of what the process wrote to its standard error.
func (c *Child) Stderr() string {
	c.stderr.mutex.Lock()
	defer c.stderr.mutex.Unlock()
	return string(c.stderr.last[max(len(c.stderr.last)-stderrKept, 0):])
}

// tail keeps only the end of a stream, so that a flood does not fill memory, and passes all of it to the log.
type tail struct {
	mutex sync.Mutex
	last  []byte
	log   io.Writer
}

func (t *tail) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.last = append(t.last, data...)
	if len(t.last) > 2*stderrKept {
		t.last = append(t.last[:0], t.last[len(t.last)-stderrKept:]...)
	}
	_, _ = t.log.Write(data)
	return len(data), nil
}
