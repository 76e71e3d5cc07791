package fetch_test

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
)

func server(t *testing.T) string {
	compressed := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/xml; charset=koi8-r")
			w.Header().Set("Content-Encoding", "gzip")
			zipped := gzip.NewWriter(w)
			_, _ = io.WriteString(zipped, body)
			_ = zipped.Close()
		}
	}
	mux := http.NewServeMux()
	mux.Handle("/moved", http.RedirectHandler("/new/feed", http.StatusMovedPermanently))
	mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	mux.Handle("/new/feed", compressed("<rss/>"))
	mux.Handle("/swells", compressed(strings.Repeat(" ", 2<<20)))
	mux.HandleFunc("/brotli", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Encoding", "br") })
	mux.HandleFunc("/short", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "10") })
	mux.HandleFunc("/silent", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	mux.HandleFunc("/stalls", func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	s := httptest.NewServer(mux)
	t.Cleanup(s.Close)
	return s.URL
}

func TestADownloadKeepsWhatHTTPSaid(t *testing.T) {
	address := server(t)
	withPassword := strings.Replace(address, "://", "://me:secret@", 1) + "/moved"
	input, err := quickLoader(100).Load(t.Context(), withPassword)
	if err != nil || string(input.Data) != "<rss/>" || input.BaseURL != address+"/new/feed" || input.ContentType != "text/xml; charset=koi8-r" {
		t.Errorf("got %+v, %v", input, err)
	}
}

func TestAFailedDownloadNamesTheCause(t *testing.T) {
	address := server(t)
	for path, want := range map[string]string{
		"/gone": "404 Not Found", "/loop": "redirects", "/swells": "size limit of 1 MiB", "/brotli": `encoding "br"`,
		"/short": "cut off", "/silent": "within 200ms", "/stalls": "within 200ms",
	} {
		loader := quickLoader(1 << 20)
		if strings.HasPrefix(want, "within") {
			loader.Timeout = 200 * time.Millisecond
		}
		if _, err := loader.Load(t.Context(), address+path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func quickLoader(maxBytes int64) fetch.Loader {
	return fetch.Loader{Timeout: time.Minute, MaxBytes: maxBytes, Hosts: fetch.NewHosts(1000)}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	s := httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return s.URL
}

func TestContentEncodingsAsServersLabelThem(t *testing.T) {
	const feed = "<rss/>"
	var gzipped, wrapped, raw bytes.Buffer
	rawWriter, _ := flate.NewWriter(&raw, flate.DefaultCompression)
	for _, w := range []io.WriteCloser{gzip.NewWriter(&gzipped), zlib.NewWriter(&wrapped), rawWriter} {
		_, _ = io.WriteString(w, feed)
		_ = w.Close()
	}
	for label, body := range map[string]string{
		"x-gzip": gzipped.String(), "GZIP": gzipped.String(), "gzip, identity": gzipped.String(),
		"deflate": wrapped.String(), "Deflate": raw.String(), "none": feed, "Identity": feed, "UTF-8": feed,
	} {
		address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", label)
			_, _ = io.WriteString(w, body)
		})
		if input, err := quickLoader(100).Load(t.Context(), address); err != nil || string(input.Data) != feed {
			t.Errorf("%s: got %q, %v", label, input.Data, err)
		}
	}
}

func TestAddressesAsPeopleExportThem(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("seen"); err != nil {
			http.SetCookie(w, &http.Cookie{Name: "seen", Value: "yes"})
			w.Header().Set("Location", "?q="+r.FormValue("q"))
			w.WriteHeader(http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, r.FormValue("q"))
	})
	host := strings.TrimPrefix(address, "http://")
	for _, scheme := range []string{"http://", "itpc://", "PCAST://", "feed://", "feed:http://", "pcast://http://"} {
		input, err := quickLoader(100).Load(t.Context(), scheme+host+"/a feed?q=tide tables")
		if err != nil || string(input.Data) != "tide tables" {
			t.Errorf("%s: got %q, %v", scheme, input.Data, err)
		}
	}
}

func TestAnyPasswordIsSentAndNeverShown(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		_, _ = io.WriteString(w, password)
	})
	host := strings.TrimPrefix(address, "http://")
	for _, password := range []string{"a^b", "a#b", "12#b", "a%b", "a?b", "a/b", "a@b", "a b", "a:b"} {
		for _, scheme := range []string{"http://", "itpc://", "feed:http://"} {
			source := scheme + "me:" + password + "@" + host + "/@feed"
			if input, err := quickLoader(100).Load(t.Context(), source); err != nil || string(input.Data) != password {
				t.Errorf("%s: the server got %q, %v", source, input.Data, err)
			}
			if name := secret.WithoutPassword(source); name != scheme+"me:xxxxx@"+host+"/@feed" {
				t.Errorf("%s is shown as %s", source, name)
			}
		}
	}
	if name := secret.WithoutPassword("ftp://me:secret@example.org/"); strings.Contains(name, "secret") {
		t.Errorf("an address that cannot be fetched is shown as %s", name)
	}
	for _, source := range []string{
		"https://example.org:8080/@me", "https://example.org?to=a:b@c", "https://example.org:80?to=a@b",
		"http://[::1]:80/@me", "https://me@example.org/a:b", "a:b@c.xml",
	} {
		if name := secret.WithoutPassword(source); name != source {
			t.Errorf("%s has no password, and is shown as %s", source, name)
		}
	}
}

func TestOnlyFailuresThatMayPassAreTriedAgain(t *testing.T) {
	for name, c := range map[string]struct {
		fail     http.HandlerFunc
		requests int32
	}{
		"503":     {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }, 3},
		"429":     {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) }, 3},
		"cut off": {func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "10") }, 3},
		"404":     {http.NotFound, 1},
	} {
		var requests atomic.Int32
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if requests.Add(1) <= 2 {
				c.fail(w, r)
			}
		})
		_, err := quickLoader(100).Load(t.Context(), address)
		if requests.Load() != c.requests || (err == nil) != (c.requests == 3) {
			t.Errorf("%s: %d requests, %v", name, requests.Load(), err)
		}
	}
}

// inMemory answers every request with no socket, so that a test can run on the clock of package synctest, which
// no load on the machine disturbs.
type inMemory http.HandlerFunc

func (handle inMemory) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	recorder := httptest.NewRecorder()
	handle(recorder, r)
	response := recorder.Result()
	response.Request = r
	return response, nil
}

func serveInMemory(t *testing.T, handle inMemory) {
	usual := http.DefaultTransport
	t.Cleanup(func() { http.DefaultTransport = usual })
	http.DefaultTransport = handle
}

func TestRetryAfterIsWaitedForOutsideTheTimeOutEvenBehindARedirect(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var allowedFrom time.Time
		serveInMemory(t, func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Host == "old.test":
				http.Redirect(w, r, "http://new.test/", http.StatusFound)
			case allowedFrom.IsZero():
				allowedFrom = time.Now().Add(time.Minute)
				w.Header().Set("Retry-After", "60")
				w.WriteHeader(http.StatusTooManyRequests)
			case time.Now().Before(allowedFrom):
				w.WriteHeader(http.StatusForbidden)
			}
		})
		loader := quickLoader(100)
		loader.Timeout = time.Second
		if _, err := loader.Load(t.Context(), "http://old.test/"); err != nil {
			t.Error(err)
		}
	})
}

func TestAHostThatAsksForHoursIsLeftAlone(t *testing.T) {
	var requests atomic.Int32
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.Header().Set("Retry-After", time.Now().Add(3*time.Hour).UTC().Format(http.TimeFormat))
		w.WriteHeader(http.StatusTooManyRequests)
	})
	loader := quickLoader(100)
	_, first := loader.Load(t.Context(), address+"/1")
	_, second := loader.Load(t.Context(), address+"/2")
	if !strings.Contains(fmt.Sprint(first), "429") || !strings.Contains(fmt.Sprint(second), "Retry-After") ||
		requests.Load() != 1 {
		t.Errorf("%d requests: %v; %v", requests.Load(), first, second)
	}
}

func TestTwoHundredFeedsOnAHostThatLimitsRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tenASecond := rate.NewLimiter(10, 10)
		serveInMemory(t, func(w http.ResponseWriter, _ *http.Request) {
			if !tenASecond.Allow() {
				w.WriteHeader(http.StatusForbidden) // which is not tried again, so that only pacing can pass
			}
		})
		loader := fetch.Loader{Timeout: time.Minute, MaxBytes: 100, Hosts: fetch.NewHosts(fetch.DefaultRate)}
		var loads errgroup.Group
		loads.SetLimit(8)
		for i := range 200 {
			loads.Go(func() error {
				_, err := loader.Load(t.Context(), fmt.Sprint("http://a.test/", i))
				return err
			})
		}
		if err := loads.Wait(); err != nil {
			t.Error(err)
		}
	})
}

func TestAnEndlessResponseStopsAtTheLimitAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			_, _ = w.Write(make([]byte, 1<<16))
		}
	})
	_, err := quickLoader(1<<20).Load(t.Context(), address)
	if left, _ := os.ReadDir(folder); !errors.Is(err, fetch.ErrTooLarge) || len(left) > 0 {
		t.Errorf("got %v, and the files %v", err, left)
	}
}
