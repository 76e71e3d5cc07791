package peers

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

func init() {
	toolchains["java"] = &toolchain{
		language:     "Java",
		tools:        []string{"java", "javac", "mvn"},
		needs:        "a JDK, version 11 or later, and Maven",
		probe:        []string{"javac", "--release", "11", "--version"},
		projectFiles: []string{"pom.xml"},
		describes: func(project []byte, library string) bool {
			_, artifact, _ := strings.Cut(library, ":")
			return bytes.Contains(project, []byte("<artifactId>"+artifact+"</artifactId>"))
		},
		build:      buildJava,
		onCheckout: `built={{.Built}} && java -cp "$built/library:$built/lib/*" {{.File}}`,
		runtime: func(dir string) oracle.Command {
			return oracle.Command{Args: []string{
				// Windows counts the whole first heap against the memory limit, and the default is a share of the
				// machine's.
				"java", "-XX:+UseSerialGC", "-Xms32m",
				// Java takes neither its zone nor its language from the environment on every system.
				"-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US",
				"-cp", classPath(dir),
			}}
		},
	}
}

func classPath(dir string) string {
	places := []string{dir, filepath.Join(dir, libraryFolder), filepath.Join(dir, "lib", "*")}
	return strings.Join(places, string(os.PathListSeparator))
}

// buildJava has Maven fetch the jars of pom.xml, in which ${library.version} stands for the version, and calls javac.
func buildJava(b builder, p Peer) error {
	if store.Exists(b.path("pom.xml")) {
		version := p.Version
		if p.checkout.dir != "" {
			version = p.manifest.Version
		}
		const copyJars = "org.apache.maven.plugins:maven-dependency-plugin:2.8:copy-dependencies"
		err := b.run(nil, "mvn", "--batch-mode", "--quiet", copyJars, "-DoutputDirectory=lib",
			"-Dlibrary.version="+version)
		if err != nil {
			return err
		}
	}
	if p.checkout.dir != "" {
		if err := compileCheckout(b, p); err != nil {
			return err
		}
	}
	// javac finds the other sources from this one.
	return b.run(nil, "javac", "-encoding", "UTF-8", "-cp", classPath("."), p.manifest.Command[0]+".java")
}

// compileCheckout compiles a checkout against the pinned version's dependencies. That takes seconds, and works
// whatever builds the library.
func compileCheckout(b builder, p Peer) error {
	library := b.in(libraryFolder)
	roots := lists.Keep(p.manifest.Checkout.Sources, func(root string) bool {
		return store.Exists(filepath.Join(p.checkout.dir, root))
	})
	if len(roots) == 0 {
		roots = []string{""} // The folder is itself the root of the packages, as in a jar of sources.
	}
	var toCompile []string
	err := p.eachCheckoutFile(func(name string, content []byte) error {
		for _, root := range roots {
			inRoot, ok := strings.CutPrefix("/"+name, strings.TrimSuffix("/"+root, "/")+"/")
			if !ok || path.Base(name) == "module-info.java" {
				continue
			}
			if path.Ext(name) == ".java" {
				toCompile = append(toCompile, inRoot)
			}
			return library.write(inRoot, content)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := library.write("sources.txt", []byte(strings.Join(toCompile, "\n"))); err != nil {
		return err
	}
	if err := library.run(nil, "javac", "-encoding", "UTF-8", "-nowarn", "-cp", classPath(".."),
		"@sources.txt"); err != nil {
		return err
	}
	// Maven would write this file, and adapters read the version from it.
	properties := path.Join("META-INF/maven", strings.Replace(p.checkout.library, ":", "/", 1), "pom.properties")
	if err := library.write(properties, []byte("version=checkout\n")); err != nil {
		return err
	}
	return removeReplacedJars(b, library)
}

// removeReplacedJars keeps a class or a resource that the checkout has dropped from being found in the pinned jar.
func removeReplacedJars(b, library builder) error {
	entries, _ := os.ReadDir(b.path("lib"))
	for _, entry := range entries {
		jar := b.path("lib", entry.Name())
		archive, err := zip.OpenReader(jar)
		if err != nil {
			return fmt.Errorf("%s: %w", entry.Name(), err)
		}
		isReplaced := slices.ContainsFunc(archive.File, func(file *zip.File) bool {
			return path.Ext(file.Name) == ".class" && store.Exists(library.path(file.Name))
		})
		_ = archive.Close()
		if !isReplaced {
			continue
		}
		if err := os.Remove(jar); err != nil {
			return err
		}
	}
	return nil
}
