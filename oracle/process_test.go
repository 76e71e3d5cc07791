package oracle_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

const (
	roleVariable = "FEEDPROOF_TEST_ROLE"
	goodHello    = `{"protocol":1,"name":"fake","version":"1","language":"Go","formats":["rss-2.0"],"fields":["title"],"policies":[]}`
)

// TestMain lets the test binary stand in for an adapter.
func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		os.Exit(m.Run())
	case "sleeper":
		time.Sleep(time.Minute)
	case "dies":
		fmt.Fprintln(os.Stderr, "No module named feeds")
		os.Exit(3)
	case "orphans":
		startHangingAdapter()
	case "served":
		_ = oracle.Serve(oracle.Func(declaring("title"), servedParse), os.Stdin, os.Stdout)
	default:
		fmt.Println(role)
		misbehave()
	}
}

func servedParse(in oracle.Input) (*spec.Feed, error) {
	switch string(in.Data) {
	case "panic":
		panic("oh")
	case "refuse":
		return nil, errors.New("no")
	}
	return &spec.Feed{Title: in.BaseURL + " " + in.ContentType, Published: time.Date(20020, 1, 2, 3, 4, 5, 0, time.UTC)}, nil
}

// misbehave does what each input says.
func misbehave() {
	poisoned := false
	var leaked []string
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var request struct {
			ID    int    `json:"id"`
			Input []byte `json:"input"`
		}
		if json.Unmarshal(lines.Bytes(), &request) != nil || poisoned {
			os.Exit(4)
		}
		order, body, _ := strings.Cut(string(request.Input), " ")
		switch order {
		case "exit":
			os.Exit(3)
		case "die":
			fmt.Fprint(os.Stderr, body)
			os.Exit(2)
		case "hang":
			time.Sleep(time.Minute)
		case "eat":
			hoard := []byte(strings.Repeat("x", 150<<20))
			time.Sleep(time.Minute)
			fmt.Println(len(hoard))
		case "leak":
			leaked = append(leaked, strings.Repeat("x", 2<<20))
			body = fmt.Sprintf(`"feed":{"title":"%d"}`, len(leaked))
		case "flood":
			fmt.Fprint(os.Stderr, strings.Repeat("x", 4<<20))
			os.Exit(2)
		case "multiply":
			body = `"feed":{"items":[{}` + strings.Repeat(",{}", 20_000) + "]}"
		case "rubbish":
			fmt.Println("debug: parsing")
		case "wrong-id":
			request.ID++
		case "poison":
			poisoned = true
		case "zone":
			body = fmt.Sprintf(`"feed":{"title":%q}`, os.Getenv("TZ"))
		case "spawn":
			sleeper := exec.Command(os.Args[0])
			sleeper.Env = append(os.Environ(), roleVariable+"=sleeper")
			_ = sleeper.Start()
			body = fmt.Sprintf(`"feed":{"title":"%d"}`, sleeper.Process.Pid)
		}
		if body == "" {
			body = `"feed":{"title":"fine"}`
		}
		fmt.Printf("{\"id\":%d,%s}\n", request.ID, body)
	}
}

func fakeCommand(role string) oracle.Command {
	return oracle.Command{Args: []string{os.Args[0]}, Env: []string{roleVariable + "=" + role}, Timeout: 30 * time.Second}
}

func startFake(t *testing.T, command oracle.Command) *oracle.Process {
	t.Helper()
	process, err := oracle.Start(t.Context(), command)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(process.Close)
	return process
}

func order(t *testing.T, process *oracle.Process, input string) oracle.Answer {
	return process.Parse(t.Context(), oracle.Input{Data: []byte(input)})
}

func TestAFaultCostsOneCase(t *testing.T) {
	for _, c := range []struct {
		input   string
		failure oracle.Verdict
		message string
	}{
		{"exit", oracle.Crash, "exit status 3"},
		{"hang", oracle.Timeout, "no answer in 1s"},
		{"eat", oracle.Crash, "memory limit of 100 MiB"},
		{"rubbish", oracle.Error, `got "debug: parsing"`},
		{"multiply", oracle.Error, "20003 objects"},
		{"wrong-id", oracle.Error, `"id"`},
		{`say "feed":{"titel":"x"}`, oracle.Error, "feed.titel is not a key"},
		{`say "feed":{"title":5}`, oracle.Error, "feed.title has the wrong JSON type"},
		{`say "feed":{"published":"Tuesday"}`, oracle.Error, "not an RFC 3339 date"},
		{`say "feed":null`, oracle.Error, "needs one of"},
		{`say "crash":"KeyError"`, oracle.Crash, "KeyError"},
		{`say "rejected":""`, oracle.Rejected, ""},
	} {
		t.Run(c.input, func(t *testing.T) {
			t.Parallel()
			command := fakeCommand(goodHello)
			command.MemoryLimit = 100 << 20
			if c.failure == oracle.Timeout {
				command.Timeout = time.Second
			}
			process := startFake(t, command)
			if answer := order(t, process, c.input); answer.Failure != c.failure || !strings.Contains(answer.Message, c.message) {
				t.Errorf("got %s %q, want %s %q", answer.Failure, answer.Message, c.failure, c.message)
			}
			if next := order(t, process, "behave"); next.Feed == nil || next.Feed.Title != "fine" {
				t.Errorf("the next case got %+v", next)
			}
		})
	}
}

func TestAnInputIsNotBlamedForAnEarlierOne(t *testing.T) {
	process := startFake(t, fakeCommand(goodHello))
	order(t, process, "poison")
	if answer := order(t, process, "behave"); answer.Feed == nil {
		t.Errorf("got %+v", answer)
	}
}

func TestInputsSentAheadGetTheSameAnswers(t *testing.T) {
	process := startFake(t, fakeCommand(goodHello))
	// Together the large ones fill any pipe, in both directions.
	large := `say "feed":{"title":"` + strings.Repeat("x", 40_000) + `"}`
	for _, orders := range [][]string{
		{large, large, large, large, large, large, large, large, `say "rejected":"no"`, "behave"},
		{"behave", "exit", large, "rubbish", "wrong-id", "behave"},
		{"poison", "behave", "behave"},
		{"behave", "exit"},
		{"behave"},
	} {
		var inputs []oracle.Request
		var want []oracle.Answer
		for _, each := range orders {
			inputs, want = append(inputs, oracle.Request{Input: oracle.Input{Data: []byte(each)}}), append(want, order(t, startFake(t, fakeCommand(goodHello)), each))
		}
		if got := process.AskAll(t.Context(), inputs); !reflect.DeepEqual(got, want) {
			t.Errorf("%.20q: got %.40v, want %.40v", orders, got, want)
		}
	}
}

func TestWildValuesAreTheParsersNotTheAdapters(t *testing.T) {
	answer := order(t, startFake(t, fakeCommand(goodHello)),
		`say "feed":{"title":"\ud800","ttl":1.5e1,"modified":null,"published":"+020020-02-29T00:00:00.000Z","items":[{"enclosures":[{"size":1e30}]}]}`)
	if f := answer.Feed; f == nil || f.Title != "\ufffd" || f.TTL != 15 || f.Published.Year() != 20020 || f.Items[0].Enclosures[0].Size != 1<<62 {
		t.Errorf("got %+v: %+v", answer, f)
	}
}

func TestAdaptersRunInUTC(t *testing.T) {
	t.Setenv("TZ", "Asia/Tokyo")
	if answer := order(t, startFake(t, fakeCommand(goodHello)), "zone"); answer.Feed == nil || answer.Feed.Title != "UTC" {
		t.Errorf("got %+v", answer)
	}
}

func TestABadStartIsExplained(t *testing.T) {
	for role, want := range map[string]string{
		"dies":     "No module named feeds",
		"Starting": `got "Starting"`,
		strings.Replace(goodHello, `"protocol":1`, `"protocol":2`, 1): `"protocol":1, not 2`,
		strings.Replace(goodHello, `"title"`, `"items.0.url"`, 1):     `no field "items.0.url"`,
		strings.Replace(goodHello, `rss-2.0`, `rss`, 1):               `format "rss"`,
		strings.Replace(goodHello, `[]`, `["lenient"]`, 1):            `policy "lenient"`,
	} {
		if _, err := oracle.Start(t.Context(), fakeCommand(role)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func needProc(t *testing.T) {
	if _, err := os.Stat("/proc/self/stat"); err != nil {
		t.Skip("needs /proc to see processes")
	}
}

func isRunning(id int) bool {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", id))
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func awaitEnd(t *testing.T, id int) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); isRunning(id); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the adapter's child is still running")
		}
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	needProc(t)
	for name, end := range map[string]func(*testing.T, *oracle.Process){
		"closed":  func(_ *testing.T, p *oracle.Process) { p.Close() },
		"crashed": func(t *testing.T, p *oracle.Process) { order(t, p, "exit") },
		"interrupted": func(t *testing.T, p *oracle.Process) {
			ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
			defer cancel()
			p.Parse(ctx, oracle.Input{Data: []byte("hang")})
		},
	} {
		t.Run(name, func(t *testing.T) {
			process := startFake(t, fakeCommand(goodHello))
			id, _ := strconv.Atoi(order(t, process, "spawn").Feed.Title)
			if !isRunning(id) {
				t.Fatal("the adapter's child did not start")
			}
			end(t, process)
			awaitEnd(t, id)
		})
	}
}

// startHangingAdapter stands in for feedproof. It prints the id of a process that its adapter has started.
func startHangingAdapter() {
	process, err := oracle.Start(context.Background(), fakeCommand(goodHello))
	if err != nil {
		panic(err)
	}
	fmt.Println(process.Parse(context.Background(), oracle.Input{Data: []byte("spawn")}).Feed.Title)
	process.Parse(context.Background(), oracle.Input{Data: []byte("hang")})
}

func TestNoProcessOutlivesAKilledFeedproof(t *testing.T) {
	needProc(t)
	feedproof := exec.Command(os.Args[0])
	feedproof.Env = append(os.Environ(), roleVariable+"=orphans")
	out, _ := feedproof.StdoutPipe()
	if err := feedproof.Start(); err != nil {
		t.Fatal(err)
	}
	var id int
	_, err := fmt.Fscan(out, &id)
	wasRunning := isRunning(id)
	_ = feedproof.Process.Kill()
	_ = feedproof.Wait()
	if !wasRunning {
		t.Fatalf("the adapter's child did not start: %v", err)
	}
	awaitEnd(t, id)
}

func TestAQuickAdapterThatLeaksIsRestartedAndBlamesNoInput(t *testing.T) {
	var log strings.Builder
	command := fakeCommand(goodHello)
	command.MemoryLimit, command.Log = 100<<20, &log
	process := startFake(t, command)
	for asked := 1; ; asked++ {
		answer := order(t, process, "leak")
		if answer.Feed == nil || asked > 1000 {
			t.Fatalf("answer %d is %+v, and no restart has been seen", asked, answer)
		}
		if answer.Feed.Title != strconv.Itoa(asked) {
			break
		}
	}
	if !strings.Contains(log.String(), "memory limit of 100 MiB") {
		t.Errorf("the log is %q", &log)
	}
}

func TestTheLogsLimitHoldsAcrossRestarts(t *testing.T) {
	var log strings.Builder
	command := fakeCommand(goodHello)
	command.Log = &log
	process := startFake(t, command)
	for range 4 {
		order(t, process, "flood")
	}
	if log.Len() > 10<<20+100 || !strings.HasSuffix(log.String(), "limit of 10 MiB\n") {
		t.Errorf("the log has %d bytes", log.Len())
	}
}

func TestServeSpeaksTheProtocol(t *testing.T) {
	process := startFake(t, fakeCommand("served"))
	input := oracle.Input{Data: []byte("x"), BaseURL: "https://example.org/", ContentType: "text/xml"}
	if f := process.Parse(t.Context(), input).Feed; f == nil || f.Title != "https://example.org/ text/xml" || f.Published.Year() != 20020 {
		t.Errorf("got %+v", f)
	}
	if a, b := order(t, process, "panic"), order(t, process, "refuse"); a.Failure != oracle.Crash || b.Failure != oracle.Rejected {
		t.Errorf("got %+v and %+v", a, b)
	}
	if timing, err := process.Time(t.Context(), input, 100); err != nil || timing.AllocatedBytes == 0 {
		t.Errorf("got %+v, %v", timing, err)
	}
	if _, err := startFake(t, fakeCommand(goodHello)).Time(t.Context(), input, 1); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("timing an adapter that ignores repeat: %v", err)
	}
}
