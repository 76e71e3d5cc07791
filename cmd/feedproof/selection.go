package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/reference"
)

// selection is the flags that choose parsers and contain them.
type selection struct {
	names, adapters []string
	timeout         time.Duration
	memoryMiB       int64
	// withoutReference leaves the reference out of the default, for commands that hold parsers to it.
	withoutReference bool
	toldLeftOut      bool
	// chosenBy gives the value of --parser for each started parser, by its name. It is empty for an --adapter.
	chosenBy map[string]string
}

func (s *selection) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&s.names, "parser", nil,
		"`NAME`, NAME@VERSION, NAME@./CHECKOUT or an adapter's ./FOLDER; repeats (default: all installed)")
	flags.StringArrayVar(&s.adapters, "adapter", nil, "a shell `COMMAND` that speaks the adapter protocol; repeats")
	s.registerLimits(cmd)
	_ = cmd.RegisterFlagCompletionFunc("parser",
		func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			ready, _ := peers.Installed()
			return ready, cobra.ShellCompDirectiveNoFileComp
		})
}

func (s *selection) registerLimits(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&s.timeout, "timeout", oracle.DefaultTimeout,
		"time allowed for a document, and again for each megabyte of it")
	cmd.Flags().Int64Var(&s.memoryMiB, "memory", oracle.DefaultMemoryLimit>>20,
		"memory allowed to each parser, in `MiB`")
}

// abortKey leads, in a command's context, to the function that ends the command with an error.
type abortKey struct{}

// chosenParser is a child process, shown under a name and a version that may not be those that it declares.
type chosenParser struct {
	*oracle.Process
	name, version string
	// known is the value of --parser, or else adapter is that of --adapter.
	known, adapter string
	command        oracle.Command
	log            logFile
}

func (p *chosenParser) Info() oracle.Info {
	info := p.Process.Info()
	info.Name, info.Version = p.name, p.version
	return info
}

func (p *chosenParser) start(ctx context.Context) (err error) {
	p.command.OnDeath, _ = ctx.Value(abortKey{}).(context.CancelCauseFunc)
	if p.Process, err = oracle.Start(ctx, p.command); err != nil {
		return fmt.Errorf("%s: %w", p.known+p.adapter, err)
	}
	p.name, p.version = p.Process.Info().Name, p.Process.Info().Version
	if peer, err := peers.Lookup(p.known); err == nil {
		p.version = cmp.Or(peer.ShownVersion(), p.version)
	}
	return nil
}

func (p *chosenParser) stop() {
	if p.Process != nil {
		p.Close()
	}
	p.log.close()
}

// start starts the chosen parsers, whose standard error goes to files in logDir unless that is empty.
func (s *selection) start(cmd *cobra.Command, logDir string) (parsers []oracle.Parser, stop func(), err error) {
	chosen, err := s.resolve(cmd)
	if err != nil {
		return nil, nil, err
	}
	stop = func() {
		var stopping sync.WaitGroup
		for _, p := range chosen {
			stopping.Go(p.stop)
		}
		stopping.Wait()
	}
	err = lists.InParallel(chosen, len(chosen), func(_ int, p *chosenParser) error {
		p.command.Timeout, p.command.MemoryLimit = s.timeout, s.memoryMiB<<20
		if logDir != "" {
			p.log.name, p.command.Log = filepath.Join(logDir, p.log.name), &p.log
		}
		return p.start(cmd.Context())
	})
	if err != nil {
		stop()
		return nil, nil, err
	}
	tellNamesakesApart(chosen)
	s.chosenBy = map[string]string{}
	for _, p := range chosen {
		parsers, s.chosenBy[p.name] = append(parsers, p), p.known
	}
	return parsers, stop, nil
}

// resolve lists the known parsers, each once, and then the adapters.
func (s *selection) resolve(cmd *cobra.Command) (chosen []*chosenParser, err error) {
	if s.timeout <= 0 || s.memoryMiB <= 0 {
		return nil, usageError(cmd, errors.New("--timeout and --memory must be above zero"))
	}
	names := s.names
	if len(names)+len(s.adapters) == 0 {
		names = s.installed(cmd.ErrOrStderr())
	}
	for _, name := range lists.Unique(names) {
		command, err := peers.Resolve(name)
		if err != nil {
			return nil, err
		}
		log := logFile{name: url.QueryEscape(name) + ".log"}
		chosen = append(chosen, &chosenParser{known: name, command: command, log: log})
	}
	for i, adapter := range s.adapters {
		log := logFile{name: fmt.Sprintf("adapter-%d.log", i+1)}
		chosen = append(chosen, &chosenParser{adapter: adapter, command: inShell(adapter), log: log})
	}
	return chosen, nil
}

// tellNamesakesApart adds the version to a name that several parsers have and, if that is not enough, a number.
func tellNamesakesApart(chosen []*chosenParser) {
	count := map[string]int{}
	for _, p := range chosen {
		count[p.name]++
	}
	for _, p := range chosen {
		if count[p.name] == 1 {
			continue
		}
		p.name += "@" + p.version
		count[p.name]++
		if place := count[p.name]; place > 1 {
			p.name += "-" + strconv.Itoa(place)
		}
	}
}

func inShell(line string) oracle.Command {
	if runtime.GOOS == "windows" {
		// An argument would be quoted by rules that cmd does not follow. A variable reaches it as it was written.
		return oracle.Command{Args: []string{"cmd", "/C", "%FEEDPROOF_ADAPTER%"},
			Env: []string{"FEEDPROOF_ADAPTER=" + line}}
	}
	return oracle.Command{Args: []string{"sh", "-c", line}}
}

func (s *selection) installed(notes io.Writer) []string {
	ready, leftOut := peers.Installed()
	if len(leftOut) > 0 && !s.toldLeftOut {
		s.toldLeftOut = true
		fmt.Fprintf(notes, "Left out, not installed: %s. Add them with 'feedproof parsers install all'.\n",
			strings.Join(leftOut, ", "))
	}
	return slices.DeleteFunc(ready, func(name string) bool { return s.withoutReference && name == reference.Name })
}

func registerJobs(cmd *cobra.Command, jobs *int) {
	cmd.Flags().IntVarP(jobs, "jobs", "j", runtime.GOMAXPROCS(0), "how many parsers run side by side")
}
