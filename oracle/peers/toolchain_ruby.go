package peers

import (
	"path/filepath"

	"github.com/feedproof/feedproof/oracle"
)

// A Ruby library is the gem that this Ruby has, or a checkout, whose lib folder is searched first.
func init() {
	toolchains["ruby"] = &toolchain{
		language:   "Ruby",
		tools:      []string{"ruby"},
		needs:      "Ruby 3.1 or later",
		probe:      []string{"ruby", "-e", `exit((RUBY_VERSION.split(".").map(&:to_i) <=> [3, 1]) >= 0)`},
		build:      copyLibrary,
		onCheckout: "RUBYLIB={{.Checkout}}/lib {{.Run}}",
		runtime: func(dir string) oracle.Command {
			return oracle.Command{Args: []string{"ruby", "-I", filepath.Join(dir, libraryFolder, "lib")}}
		},
		sourceOf: func(_ string, p Peer) []string {
			return []string{printedBy("ruby", "-e", "puts Gem::Specification.find_by_name(ARGV[0]).gem_dir",
				p.manifest.Package)}
		},
		quote: "'",
	}
}
