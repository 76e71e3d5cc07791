package shrink

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/spec"
)

func TestDocumentKeepsTheSpellingOfWhatIsNeeded(t *testing.T) {
	for name, each := range map[string]struct{ data, needed, want string }{
		"XML": {
			`<rss a='1'><!-- c --><channel><ttl>5</ttl><title >High &#116;ide today</title></channel></rss>`,
			"&#116;", `<rss><channel><title >&#116;</title></channel></rss>`,
		},
		"a remark":            {`<rss><?note the moon's pull?></rss>`, "'", `<rss><?note moon's?></rss>`},
		"any remark":          {`<rss><!-- high tide --></rss>`, "<!--", `<rss><!-- high --></rss>`},
		"a value stays whole": {`<rss><a>1</a><guid>a b c</guid></rss>`, "b", `<rss><guid>a b c</guid></rss>`},
		"cut off":             {`<rss><a>1</a><b><c>2</c>&`, "&", `<rss>&`},
		"past an unclosed tag": {
			`<rss><item><description>a<br>b</description></item><item><description><p>c</description></item>` +
				`<item><guid>last</guid></item></rss>`,
			"last", `<rss><item><guid>last</guid></item></rss>`,
		},
		"another encoding": {
			"<?xml version='1.0' encoding='latin1'?><rss><title>a caf\xe9 b</title></rss>", "\xe9",
			"<rss><title>caf\xe9</title></rss>",
		},
		"JSON":                        {`{"a": 1, "items": [{"b": 2}, {"c": null, "d": 3}]}`, "null", `{ "items": [ {"c": null}]}`},
		"a comment's only word":       {`<rss><!-- high --></rss>`, "<!--", `<rss><!-- high --></rss>`},
		"the default namespace stays": {`<rss xmlns="urn:a" xmlns:b="urn:b"><c/></rss>`, "<c", `<rss xmlns="urn:a"><c/></rss>`},
		"prose in JSON":               {`{"title":"a b c","url":"d b e"}`, `b c`, `{"title":"b c"}`},
		"a value in JSON":             {`{"title":"a","url":"d b e"}`, `b`, `{"url":"d b e"}`},
		"nothing holds":               {`<rss><a/></rss>`, "absent", `<rss><a/></rss>`},
	} {
		got := Document(t.Context(), spec.Input{Data: []byte(each.data)}, func(input spec.Input) bool {
			return bytes.Contains(input.Data, []byte(each.needed))
		})
		if string(got.Data) != each.want {
			t.Errorf("%s: got %s", name, got.Data)
		}
	}
}

// withNamespaces declares on the root a namespace for each of its children.
func withNamespaces(count int) spec.Input {
	var root, children strings.Builder
	for i := range count {
		fmt.Fprintf(&root, ` xmlns:p%d="urn:%[1]d"`, i)
		fmt.Fprintf(&children, "<p%d:e/>", i)
	}
	return spec.Input{Data: []byte("<rss" + root.String() + ">" + children.String() + "</rss>")}
}

func TestDeclarationsInUseAreNotTriedOneByOne(t *testing.T) {
	tries := 0
	got := Document(t.Context(), withNamespaces(500), func(input spec.Input) bool {
		tries++
		return bytes.Count(input.Data, []byte("xmlns")) >= bytes.Count(input.Data, []byte(":e/>"))
	})
	if string(got.Data) != "<rss></rss>" || tries > 10 {
		t.Errorf("%d tries left %d bytes", tries, len(got.Data))
	}
}

func TestNothingIsTriedOnceTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var tried []spec.Input
	got := Document(ctx, withNamespaces(500), func(input spec.Input) bool {
		tried = append(tried, input)
		cancel()
		return true
	})
	if len(tried) != 1 || !bytes.Equal(got.Data, tried[0].Data) {
		t.Errorf("%d tries left %d bytes", len(tried), len(got.Data))
	}
}

func TestOnlyBareCutsWhatAFeedRequires(t *testing.T) {
	const version = `"version":"https://jsonfeed.org/version/1.1"`
	for _, each := range []struct{ data, valid, bare string }{
		{
			`<rss version="2.0"><channel><link>l</link><ttl>5</ttl><docs>needed</docs></channel></rss>`,
			`<rss version="2.0"><channel><link>l</link><docs>needed</docs></channel></rss>`,
			`<rss><channel><docs>needed</docs></channel></rss>`,
		},
		{
			`{` + version + `,"icon":"i","items":[{"id":"1","image":"i","url":"needed"}]}`,
			`{` + version + `,"items":[{"id":"1","url":"needed"}]}`,
			`{"items":[{"url":"needed"}]}`,
		},
	} {
		input := spec.Input{Data: []byte(each.data)}
		holds := func(input spec.Input) bool { return bytes.Contains(input.Data, []byte("needed")) }
		valid, bare := Document(t.Context(), input, holds), Bare(t.Context(), input, holds)
		if string(valid.Data) != each.valid || string(bare.Data) != each.bare {
			t.Errorf("got %s and, bare, %s", valid.Data, bare.Data)
		}
	}
}
