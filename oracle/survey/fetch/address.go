package fetch

import (
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/secret"
)

// knownScheme matches "http://" and "https://", and the schemes that browsers and podcast apps put in their place or
// before them.
var knownScheme = regexp.MustCompile(
	`(?i)^(?:(?:(?:feed|itpc|pcast|podcast):(?://)?)?(https?)|feed|itpc|pcast|podcast)://`)

// IsURL reports whether source is an address that can be downloaded, rather than a file's name.
func IsURL(source string) bool { return knownScheme.MatchString(source) }

// Host names the server of an address. It is empty for a file.
func Host(source string) string { return strings.ToLower(secret.Split(source).Host) }

// parse reads an address as people type and export it. The scheme is empty if it names neither HTTP nor HTTPS.
func parse(source string) (*url.URL, error) {
	parts := secret.Split(source)
	// The login is kept from url.Parse, which refuses some passwords and quotes them in its errors.
	address, err := url.Parse("//" + parts.Host + strings.ReplaceAll(parts.Tail, " ", "%20"))
	if err != nil {
		return nil, withoutSource(err)
	}
	address.Scheme = strings.ToLower(knownScheme.FindStringSubmatch(source)[1])
	if parts.Login != "" {
		user, password, _ := strings.Cut(parts.Login, ":")
		address.User = url.UserPassword(secret.Unescaped(user), secret.Unescaped(password))
	}
	return address, nil
}

// loginFor gives the login that may go to target, if the user named first. That is first's own where target is on
// the same host and no less safe, and otherwise only one that a redirect itself names.
func loginFor(target, first *url.URL) *url.Userinfo {
	isSamePlace := target.Scheme == first.Scheme && portOf(target) == portOf(first)
	isUpgrade := target.Scheme == "https" && portOf(target) == "443" && portOf(first) == "80"
	if target.User == nil && strings.EqualFold(target.Hostname(), first.Hostname()) && (isSamePlace || isUpgrade) {
		return first.User
	}
	return target.User
}

func portOf(address *url.URL) string {
	switch {
	case address.Port() != "":
		return address.Port()
	case address.Scheme == "https":
		return "443"
	}
	return "80"
}

// IsNamedAsFeed reports whether a file's ending promises a feed. That of JSON does not: too much else is JSON.
func IsNamedAsFeed(name string) bool {
	return slices.Contains([]string{".xml", ".rss", ".atom", ".rdf"}, strings.ToLower(filepath.Ext(name)))
}
