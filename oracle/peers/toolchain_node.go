package peers

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

func init() {
	toolchains["node"] = &toolchain{
		language:     "JavaScript",
		tools:        []string{"node", "npm"},
		needs:        "Node.js 20 or later, with npm",
		probe:        []string{"node", "-e", "process.exit(Number(parseInt(process.versions.node) < 20))"},
		projectFiles: []string{"package.json"},
		describes: func(project []byte, library string) bool {
			var described struct{ Name string }
			return json.Unmarshal(project, &described) == nil && described.Name == library
		},
		build:      buildNode,
		onCheckout: `built={{.Built}} && ln -sfn "$built/node_modules" . && {{.Run}}`,
		runtime:    func(string) oracle.Command { return oracle.Command{Args: []string{"node"}} },
		sourceOf: func(dir string, p Peer) []string {
			return []string{filepath.Join(dir, "node_modules", p.manifest.Package)}
		},
	}
}

// npm never runs a package's scripts, and never looks for a project above the folder.
func npm(b builder, args ...string) error {
	quiet := []string{"--prefix=.", "--global=false", "--ignore-scripts", "--no-audit", "--no-fund"}
	return b.run(nil, "npm", slices.Concat(args, quiet)...)
}

func buildNode(b builder, p Peer) error {
	isLocked := store.Exists(b.path("package-lock.json"))
	var err error
	switch {
	case p.Version != "" && (!p.isPinned() || !isLocked):
		err = npm(b, "install", "--save-exact", p.manifest.Package+"@"+p.Version)
	case isLocked:
		err = npm(b, "ci")
	case store.Exists(b.path("package.json")):
		err = npm(b, "install")
	}
	if err != nil || p.checkout.dir == "" {
		return err
	}
	return replacePackage(b.in("node_modules", p.checkout.library), p)
}

// replacePackage puts a checkout, with the dependencies that it asks for, in the place of the pinned library.
func replacePackage(library builder, p Peer) error {
	if err := os.RemoveAll(library.dir); err != nil {
		return err
	}
	if err := library.copyCheckout(p); err != nil {
		return err
	}
	// A checkout's own build needs its makers' tools, so TypeScript is only bundled, which takes a second.
	// A published package has no such source, and is used as it stands.
	sources := p.manifest.Checkout.Sources
	entry := slices.IndexFunc(sources, func(name string) bool { return store.Exists(library.path(name)) })
	changes := map[string]any{"devDependencies": map[string]string{}}
	if entry >= 0 {
		changes = map[string]any{"devDependencies": map[string]string{"esbuild": esbuildVersion},
			"exports": "./" + bundle}
	}
	if err := changePackage(library, changes); err != nil {
		return err
	}
	if err := npm(library, "install", "--include=dev"); err != nil || entry < 0 {
		return err
	}
	return library.run(nil, "node", "-e", bundleScript, sources[entry], bundle)
}

const (
	esbuildVersion = "0.25.10"
	bundle         = "feedproof-bundle.mjs"
	// The banner lets a bundled CommonJS dependency require Node's own modules.
	bundleScript = `require("esbuild").build({
  entryPoints: [process.argv[1]], outfile: process.argv[2], bundle: true, platform: "node", format: "esm",
  keepNames: true, logLevel: "silent",
  banner: { js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);" },
}).catch((failure) => { console.error(failure.message); process.exitCode = 1; })`
)

func changePackage(b builder, changes map[string]any) error {
	content, err := os.ReadFile(b.path("package.json"))
	if err != nil {
		return err
	}
	// The order of the keys inside a member, such as "exports", has a meaning, so members are not decoded.
	var members map[string]json.RawMessage
	if err := json.Unmarshal(withoutBOM(content), &members); err != nil {
		return err
	}
	for key, value := range changes {
		members[key], _ = json.Marshal(value) // strings and maps of them always encode
	}
	content, err = json.Marshal(members)
	if err != nil {
		return err
	}
	return b.write("package.json", content)
}
