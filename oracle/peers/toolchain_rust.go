package peers

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func init() {
	toolchains["rust"] = &toolchain{
		language:     "Rust",
		tools:        []string{"cargo"},
		needs:        "Rust, with Cargo",
		projectFiles: []string{"Cargo.toml"},
		describes:    hasNameLine,
		build:        buildRust,
		onCheckout:   "{{.Install}} && cargo add -q {{.Package}} --path {{.Checkout}} && {{.Run}}",
		sourceOf:     cratesOf,
	}
}

// cargoTarget is shared by all Rust installs, so that a change to an adapter or a checkout compiles only that.
const cargoTarget = ".cargo-target"

func buildRust(b builder, p Peer) error {
	if !p.isPinned() {
		if err := replaceCrate(b, p); err != nil {
			return err
		}
	}
	// Cargo's own lock ends before the program is taken out, and the next adapter's program has the same name.
	target := filepath.Join(b.cache, cargoTarget)
	unlock, err := lock(b.ctx, target+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	if err := touchAll(b.dir); err != nil {
		return err
	}
	// The user's settings may name another platform, whose program would lie elsewhere and might not run here.
	host := hostPlatform()
	err = b.run(nil, "cargo", "build", "--release", "--message-format=short", "--target", host, "--target-dir", target)
	if err != nil {
		return err
	}
	program := p.manifest.Command[0] + programSuffix
	return os.Rename(filepath.Join(target, host, "release", program), b.path(program))
}

func hostPlatform() string {
	_, rest, _ := strings.Cut(printedBy("cargo", "--version", "--verbose"), "host: ")
	host, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(host)
}

// replaceCrate leaves the lock file, so that Cargo changes only the dependencies that it has to.
func replaceCrate(b builder, p Peer) error {
	if p.checkout.dir == "" {
		return b.run(nil, "cargo", "add", p.manifest.Package+"@="+p.Version)
	}
	// A patch reaches the crates that depend on the checkout's too.
	patch := "\n[patch.crates-io]\n" + p.checkout.library + " = { path = '" + p.checkout.dir + "' }\n"
	if err := b.rewrite("Cargo.toml", func(manifest string) string { return manifest + patch }); err != nil {
		return err
	}
	return b.run(nil, "cargo", "add", p.checkout.library, "--path", p.checkout.dir)
}

func cratesOf(dir string, p Peer) []string {
	var metadata struct {
		Packages []struct {
			Name     string `json:"name"`
			Manifest string `json:"manifest_path"`
		} `json:"packages"`
	}
	printed := printedBy("cargo", "metadata", "--format-version=1", "--locked",
		"--filter-platform="+hostPlatform(),
		"--manifest-path="+filepath.Join(dir, "Cargo.toml"))
	_ = json.Unmarshal([]byte(printed), &metadata) // a failure lists no crates
	var crates []string
	for _, crate := range metadata.Packages {
		if slices.Contains(p.manifest.packages(), crate.Name) {
			crates = append(crates, filepath.Dir(crate.Manifest))
		}
	}
	return crates
}

// touchAll makes files newer than the last build in the shared folder, which Cargo would otherwise take for theirs.
func touchAll(dir string) error {
	names, err := listFiles(os.DirFS(dir))
	if err != nil {
		return err
	}
	for _, name := range names {
		if err := os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now()); err != nil {
			return err
		}
	}
	return nil
}
