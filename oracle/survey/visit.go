package survey

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/progress"
	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
)

// parallelDownloads hides the wait for slow servers. Downloads wait on disk, so it has no cost in memory.
const parallelDownloads = 8

// deepestList ends a chain of lists that a server makes up as it goes.
const deepestList = 5

var errNotAddress = errors.New("a subscription must be an http(s) URL")

// visit compares the parsers on each source, and returns what those that are subscription lists hold.
func (r *run) visit(ctx context.Context, sources []source) (subscriptions []source, err error) {
	files, addresses, err := r.stillToDo(sources)
	if err != nil || len(files)+len(addresses) == 0 {
		return nil, err
	}
	bar := progress.New(r.Progress, "Comparing", len(files)+len(addresses))
	defer bar.Close()
	spreadOverHosts(addresses)
	for s, input := range r.load(ctx, files, addresses) {
		bar.Step()
		if s.err == nil && s.mayBeList {
			listed, listErr := readList(input.Data)
			subscriptions = append(subscriptions, subscriptionsIn(s, listed)...)
			if listErr == nil {
				continue
			}
			if !errors.Is(listErr, errNotList) {
				s.err = listErr
			}
		}
		if err := r.record(ctx, s, input); err != nil {
			return nil, err
		}
	}
	return subscriptions, nil
}

func subscriptionsIn(list source, entries []listEntry) (sources []source) {
	for _, entry := range entries {
		s := source{address: entry.address, mayBeList: entry.isList, depth: list.depth + 1}
		switch {
		case !fetch.IsURL(entry.address): // a list from elsewhere must not get local files read
			s.err = errNotAddress
		case entry.isList && s.depth > deepestList:
			s.err = fmt.Errorf("subscription lists include each other more than %d deep", deepestList)
		}
		sources = append(sources, s)
	}
	return sources
}

// stillToDo leaves out repeats, and the addresses that an interrupted run has downloaded.
func (r *run) stillToDo(sources []source) (files, addresses []source, err error) {
	for _, s := range sources {
		if r.met[s.name()] {
			continue
		}
		r.met[s.name()] = true
		if s.err != nil || !fetch.IsURL(s.address) {
			files = append(files, s)
			continue
		}
		isDone, err := r.resume(s, func(string) bool { return true })
		if err != nil {
			return nil, nil, err
		}
		if !isDone {
			addresses = append(addresses, s)
		}
	}
	return files, addresses, nil
}

// resume keeps the lines that an interrupted run wrote for a source, if they are whole and about the same document.
func (r *run) resume(s source, isSameDocument func(key string) bool) (isDone bool, err error) {
	lines, err := r.journal.earlier(s.name())
	if err != nil || len(lines) != len(r.Parsers) {
		return false, err
	}
	// A source that could not be loaded has no key, and gets another try.
	if slices.ContainsFunc(lines, func(line feedlog.Line) bool { return line.Key == "" || !isSameDocument(line.Key) }) {
		return false, nil
	}
	r.journal.adopt(s.name())
	r.resumed++
	return true, nil
}

// record writes a source's lines, unless the context ends first: the parsers' answers are then worthless.
func (r *run) record(ctx context.Context, s source, input oracle.Input) error {
	var lines []feedlog.Line
	var key string
	switch {
	case s.optional && errors.Is(s.err, fetch.ErrTooLarge):
	case s.err != nil:
		lines = r.problemLines(s, s.err)
	default:
		key = documentKey(input)
		if isDone, err := r.resume(s, func(earlier string) bool { return earlier == key }); isDone || err != nil {
			return err
		}
		lines = r.compare(ctx, s, input)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case lines == nil:
		r.passedOver = append(r.passedOver, s.name())
		return nil
	}
	shownName := secret.Name(s.name())
	for i := range lines {
		lines[i].Key = key
		if shownName != s.name() {
			lines[i].Name = shownName
		}
	}
	if err := r.describeNewFaults(ctx, lines); err != nil {
		return err
	}
	return r.journal.add(s.name(), lines)
}

// load yields the files in order, and then the addresses as their downloads end. A failure is in the source.
func (r *run) load(ctx context.Context, files, addresses []source) iter.Seq2[source, oracle.Input] {
	return func(yield func(source, oracle.Input) bool) {
		ctx, cancel := context.WithCancel(ctx)
		downloads := r.download(ctx, addresses)
		defer func() {
			cancel()
			for left := range downloads {
				left.close()
			}
		}()
		for _, s := range files {
			var input oracle.Input
			if s.err == nil {
				input, s.err = r.Loader.Load(ctx, s.address)
				input.BaseURL = r.BaseURL
			}
			if !yield(s, input) {
				return
			}
		}
		for each := range downloads {
			var input oracle.Input
			if each.err == nil {
				input, each.err = each.document.Input()
			}
			each.close()
			if !yield(each.source, input) {
				return
			}
		}
	}
}

type downloaded struct {
	source
	document *fetch.Document
}

func (d downloaded) close() {
	if d.document != nil {
		d.document.Close()
	}
}

func (r *run) download(ctx context.Context, addresses []source) <-chan downloaded {
	downloads := make(chan downloaded)
	go func() {
		defer close(downloads)
		_ = lists.InParallel(addresses, parallelDownloads, func(_ int, s source) error {
			if ctx.Err() == nil {
				d := downloaded{source: s}
				d.document, d.err = r.Loader.Open(ctx, s.address)
				downloads <- d
			}
			return nil
		})
	}()
	return downloads
}
