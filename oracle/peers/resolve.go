package peers

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/feedproof/feedproof/oracle"
)

// Resolve says how to start a parser, named as for [Lookup]. A version, a checkout or a folder that is named is
// installed first if need be; a bare name never is.
func Resolve(name string) (oracle.Command, error) {
	p, err := Lookup(name)
	if err != nil {
		return oracle.Command{}, err
	}
	if p.BuiltIn {
		self, err := os.Executable()
		return oracle.Command{Args: []string{self, "adapter", p.Name}}, err
	}
	if name == p.Name && !p.NeedsFolder() && !p.Installed() {
		return oracle.Command{}, fmt.Errorf("%s is not installed; run: feedproof parsers install %[1]s", p)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	dir, err := p.Install(ctx)
	if err != nil {
		return oracle.Command{}, err
	}
	use(dir)
	return p.command(dir), nil
}

// Installed names the known parsers that can be started, and those that have yet to be installed.
// One that waits for the user to name a folder is in neither list.
func Installed() (ready, leftOut []string) {
	for _, p := range Known() {
		switch {
		case p.NeedsFolder():
		case p.Installed():
			ready = append(ready, p.Name)
		default:
			leftOut = append(leftOut, p.Name)
		}
	}
	return ready, leftOut
}
