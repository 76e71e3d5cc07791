package oracle_test

import (
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

func TestADeclarationNeedsANameAndKnownFormats(t *testing.T) {
	for name, change := range map[string]func(*oracle.Info){
		"":                  func(i *oracle.Info) { i.Omits = map[string][]string{"rss": {"title"}} },
		"no name":           func(i *oracle.Info) { i.Name = "" },
		"no formats":        func(i *oracle.Info) { i.Formats = nil },
		"no fields":         func(i *oracle.Info) { i.Fields = nil },
		"an unknown format": func(i *oracle.Info) { i.Formats = []spec.Format{"rss"} },
		"half a family":     func(i *oracle.Info) { i.Omits = map[string][]string{"rs": {"title"}} },
		"omits no field":    func(i *oracle.Info) { i.Omits = map[string][]string{"rss": {"name"}} },
		"no field as text":  func(i *oracle.Info) { i.AsText = []string{"name"} },
	} {
		info := declaring("title")
		change(&info)
		if err := info.Validate(); (err == nil) != (name == "") {
			t.Errorf("%q: got %v", name, err)
		}
	}
}
