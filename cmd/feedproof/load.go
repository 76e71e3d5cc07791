package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
	"github.com/feedproof/feedproof/parser"
)

// loadOptions is the flags that bound the reading of files and URLs.
type loadOptions struct {
	timeout time.Duration
	maxMiB  int64
}

func (o *loadOptions) register(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&o.timeout, "fetch-timeout", 30*time.Second, "time allowed for a download")
	cmd.Flags().Int64Var(&o.maxMiB, "max-size", parser.DefaultLimits().InputBytes>>20,
		"the largest document to read, in `MiB`")
}

func (o *loadOptions) loader(cmd *cobra.Command) (fetch.Loader, error) {
	const mostMiB = 1 << 20
	if o.timeout <= 0 || o.maxMiB <= 0 || o.maxMiB > mostMiB {
		return fetch.Loader{}, usageError(cmd,
			errors.New("--fetch-timeout must be above zero, and --max-size from 1 to 1048576"))
	}
	hosts := fetch.NewHosts(fetch.DefaultRate)
	return fetch.Loader{Timeout: o.timeout, MaxBytes: o.maxMiB << 20, Hosts: hosts, Secrets: &secrets}, nil
}

// load reads one file or URL.
func (o *loadOptions) load(cmd *cobra.Command, source string) (oracle.Input, error) {
	loader, err := o.loader(cmd)
	if err != nil {
		return oracle.Input{}, err
	}
	input, err := loader.Load(cmd.Context(), source)
	return input, loadFailure(source, err)
}

// each passes files, URLs and the files in folders to use, which wants a kind of feed. It refuses a named one that
// cannot be used, and passes over one that merely lies in a folder.
func (o *loadOptions) each(
	cmd *cobra.Command, sources []string, kind string, use func(source string, input oracle.Input) error,
) error {
	loader, err := o.loader(cmd)
	if err != nil {
		return err
	}
	add := func(source string) error {
		input, err := loader.Load(cmd.Context(), source)
		if err != nil {
			return err
		}
		return use(source, input)
	}
	for _, source := range sources {
		if !store.IsFolder(source) {
			if err := add(source); err != nil {
				return loadFailure(source, err)
			}
			continue
		}
		var used, passedOver int
		err := fs.WalkDir(os.DirFS(source), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || !entry.Type().IsRegular():
			case add(filepath.Join(source, name)) == nil:
				used++
			default:
				passedOver++
			}
			return err
		})
		if err != nil {
			return err
		}
		if used == 0 {
			return fmt.Errorf("%s: holds no %s", source, kind)
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: using %s; passed over %s.\n",
			plain.Line(source), plain.Count(used, kind), plain.Count(passedOver, "other file"))
	}
	return nil
}

// loadFailure names the source, and gives a document that is too large the status of one that is no feed.
func loadFailure(source string, err error) error {
	if err == nil {
		return nil
	}
	err = fmt.Errorf("%s: %w", secret.Name(source), err)
	if errors.Is(err, fetch.ErrTooLarge) {
		return failed(err)
	}
	return err
}

// checkedBaseURL leaves out a login, which would be copied into every relative link.
func checkedBaseURL(given string) (string, error) {
	address := secret.Split(given)
	address.Login = ""
	if base, err := url.Parse(address.String()); given != "" && (err != nil || !base.IsAbs()) {
		return "", errors.New("the value of --base-url is not an absolute URL, such as https://example.org/feed")
	}
	return address.String(), nil
}
