package peers

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/feedproof/feedproof/oracle"
)

// Install builds the parser and its adapter in the cache folder, unless they are there, and says where they are.
// Any number of processes may install at once. An error is one line.
func (p Peer) Install(ctx context.Context) (dir string, err error) {
	if p.BuiltIn {
		return "", nil
	}
	if p.NeedsFolder() {
		return "", fmt.Errorf("%s is taken from a folder; run: feedproof parsers install %[1]s@./FOLDER", p)
	}
	dir, err = p.Dir()
	if err != nil || p.isInstalledIn(dir) {
		return dir, err
	}
	if err := p.CheckToolchain(); err != nil {
		return "", fmt.Errorf("installing %s: %w", p, err)
	}
	return dir, p.installIn(ctx, dir)
}

func (p Peer) installIn(ctx context.Context, dir string) error {
	cache := filepath.Dir(dir)
	work := filepath.Join(cache, workFolder, p.Name)
	if err := os.MkdirAll(filepath.Dir(work), 0o755); err != nil {
		return err
	}
	removeAbandoned(cache)
	unlock, err := lock(ctx, work+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	if p.isInstalledIn(dir) {
		return nil // Another process built it while this one waited.
	}
	if err := errors.Join(os.RemoveAll(work), os.RemoveAll(dir)); err != nil {
		return err
	}
	p.prune(cache, work)
	defer func() { _ = os.RemoveAll(work) }()

	log, err := os.Create(work + ".log")
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	err = p.build(builder{ctx: ctx, dir: work, cache: cache, log: log})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		fmt.Fprintln(log, err)
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("%s does not build: %s (the log is %s)", p, cause, log.Name())
	}
	return os.Rename(work, dir)
}

func (p Peer) build(b builder) error {
	files, err := p.sources()
	if err != nil {
		return err
	}
	if err := os.Mkdir(b.dir, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := b.write(name, content); err != nil {
			return err
		}
	}
	if err := p.toolchain().build(b, p); err != nil {
		return err
	}
	return p.tryOut(b)
}

// tryOut starts the adapter, since an interpreted library shows only then that it is missing or broken.
func (p Peer) tryOut(b builder) error {
	var said strings.Builder
	command := p.command(b.dir)
	command.Log = &said
	process, err := oracle.Start(b.ctx, command)
	if err != nil {
		fmt.Fprintln(b.log, err)
		return fmt.Errorf("starting it: %s", causeIn(said.String(), err))
	}
	process.Close()
	// A package manager takes a short version, such as 3.1, for a range.
	if got := process.Info().Version; p.Version != "" && !p.isPinned() && got != p.Version {
		return fmt.Errorf("%s is not an exact version: it brought %s", p.Version, got)
	}
	return nil
}
