package trait

import (
	"regexp"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

var personFields = []string{
	"authors", "contributors", "editor", "webmaster", "dublin_core",
	"items.authors", "items.contributors", "items.source", "items.dublin_core",
}

var (
	emailAddress = regexp.MustCompile(`[^\s@()<>,:]+@[^\s@()<>,:]+`)
	// advisedPerson is an address, perhaps with a name after it in parentheses.
	advisedPerson = regexp.MustCompile(`(?s)^[^\s@()<>,:]+@[^\s@()<>,:]+( \(.*\))?$`)
)

// inAdvisedForm writes a person as RSS advises. One with no address is given one.
func inAdvisedForm(person string) string {
	address := emailAddress.FindString(person)
	name := strings.Trim(strings.Replace(strings.Replace(person, "mailto:", "", 1), address, "", 1), ` "()<>`)
	if address == "" {
		address, name = "someone@example.org", person
	}
	if name == "" {
		return address
	}
	return address + " (" + name + ")"
}

func peopleTraits() []*Trait {
	const advice = "Write an address and then the name, as in jo@example.org (Jo), or use dc:creator for a name alone."
	rssPeople := fields("author managingEditor webMaster").in(rss | rdf)
	atomPeople := keyed("author contributor").in(atom)
	lacksAt := func(text string) bool { return !strings.Contains(text, "@") }
	respelt := func(pattern string) edit {
		return mapValue(func(person string) string {
			address, name, _ := strings.Cut(strings.TrimSuffix(person, ")"), " (")
			return strings.NewReplacer("ADDRESS", address, "NAME", name).Replace(pattern)
		})
	}
	hasNameAndAddress := valueIs(func(person string) bool {
		return advisedPerson.MatchString(person) && strings.Count(person, "(") == 1 &&
			strings.Count(person, "@") == 1 && !strings.ContainsAny(person, `<>"`)
	})
	return []*Trait{{
		ID: "person-with-children", Title: "an RSS person written with Atom's child elements",
		Rule: "rss20.author.child-elements", Validity: Invalid, Changes: personFields, Advice: advice,
		find: where(rssPeople, has("name email"), func(f *feed, n *node) {
			person := f.Value(n.Child("email")) + " " + f.Value(n.Child("name"))
			n.SetKids(textNode(markup.Escape(inAdvisedForm(markup.Trim(person)))))
		}),
	}, {
		ID: "person-without-address", Title: "an RSS person with no e-mail address", Rule: "rss20.person.no-address",
		Validity: Invalid, Changes: personFields, Advice: advice,
		find:  in(rss, where(rssPeople, valueIsNot(emailAddress.MatchString), mapValue(inAdvisedForm))),
		alter: in(rss, where(rssPeople, hasText, setValue("Jo Bloggs"), setValue("Bloggs, Jo (editor)"))),
	}, {
		ID: "person-in-other-form", Title: "an RSS person whose address and name are not in the advised form",
		Rule: "rss20.person.other-forms", Validity: Habit, Changes: personFields, Advice: advice,
		find: where(rssPeople, allOf(valueIs(emailAddress.MatchString), not(valueIs(advisedPerson.MatchString))),
			mapValue(inAdvisedForm)),
		respell: where(rssPeople, hasNameAndAddress, respelt("NAME <ADDRESS>"), respelt("NAME (ADDRESS)")),
	}, {
		ID: "creator-punctuation", Title: "a dc:creator with brackets, a comma or an @", Rule: "dc.creator.free-text",
		Changes: personFields, Advice: "Give just the name.",
		find: where(fields("dc:creator dc:contributor"), valueIs(holdsAny("()@,")),
			func(_ *feed, n *node) { swapCharacters(n, "()@,", "----") }),
		alter: where(fields("dc:creator"), hasText, eachOf(appendValue, " (editor)", ", Jr.", " @jo")...),
	}, {
		ID: "person-without-name", Title: "an Atom person with no name element", Rule: "atom10.person.text-only",
		Validity: Invalid, Changes: personFields, Advice: "Put the person's name in a name element.",
		find: where(atomPeople, allOf(not(has("name")), not(isCutOff)), func(f *feed, n *node) {
			name := "Jo"
			if hasText(f, n) {
				name, n.Kids = f.Value(n), nil
			}
			f.addField(n, "name", name)
		}),
		alter: where(atomPeople, has("name"), dropChildren("name"),
			func(f *feed, n *node) { n.SetKids(asText(f.Value(n.Child("name")))) }),
	}, {
		ID: "faulty-email", Title: "an Atom email that is not an address", Rule: "atom10.person.parts",
		Validity: Invalid, Changes: personFields, Advice: "Give an e-mail address, or leave the element out.",
		find: inFormat(spec.Atom10, where(keyed("email"), valueIs(lacksAt), setValue("someone@example.org"))),
	}}
}
