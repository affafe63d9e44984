package content

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"camp/internal/text/validation"
)

const maxRedirects = 2000

// Redirect sends visitors from an address of the camp's earlier site to an address of this site.
type Redirect struct {
	From OldPath `site:"required"`
	To   Link    `site:"required"`
}

// OldPath is the address that a redirect starts from. It may have a query, or stand for all addresses under a path.
type OldPath struct {
	Path  string // It is unescaped, and has no slash at its end.
	Query string // It is encoded, and sorted by key.
	Under bool   // The owner has typed /* at the end, so every address under Path matches too.
}

// UnmarshalText reads a path, or takes the path from a whole address.
func (o *OldPath) UnmarshalText(text []byte) error {
	address, err := url.Parse(string(text))
	if err != nil || !hasAbsolutePath(address) {
		return validation.New(validation.NotAnOldAddress, "value", text)
	}
	folder, under := strings.CutSuffix(address.Path, "/*")
	if address.Fragment != "" || strings.Contains(folder+address.RawQuery, "*") {
		return validation.New(validation.OldAddressHasSigns, "value", text)
	}
	*o = OldPath{Path: path.Clean("/" + folder), Query: address.Query().Encode(), Under: under}
	return nil
}

// hasAbsolutePath is true for "/rooms" and "https://example.com", and false for "rooms" and "tel:123".
func hasAbsolutePath(address *url.URL) bool {
	return address.Opaque == "" && (address.Host != "" || strings.HasPrefix(address.Path, "/"))
}

// String writes the address as the owner would type it.
func (o OldPath) String() string {
	if o.Under {
		o.Path = path.Join(o.Path, "*")
	}
	return strings.TrimSuffix(o.Path+"?"+o.Query, "?")
}

// These weights decide between several redirects that match one address. Each outweighs all those below it.
const (
	scorePerQueryKey  = 1 << 20
	scorePerPathByte  = 4
	scoreNoWildcard   = 2
	scoreSameCapitals = 1
)

// matchScore returns 0 if an address does not match. Otherwise, the more exact the match, the higher the score.
// Capitals and a slash at the end do not prevent a match, and the address may have more keys in its query.
func (o OldPath) matchScore(address *url.URL) int {
	requestedPath := strings.TrimRight(address.Path, "/")
	requested := strings.ToLower(requestedPath)
	own := strings.ToLower(strings.TrimRight(o.Path, "/"))
	pathMatches := requested == own || (o.Under && strings.HasPrefix(requested, own+"/"))
	if address.Path == "" || !pathMatches {
		return 0
	}
	query, _ := url.ParseQuery(o.Query) // This cannot fail, because UnmarshalText has encoded the query.
	for key, values := range query {
		if !slices.Contains(address.Query()[key], values[0]) {
			return 0
		}
	}

	score := 1 + scorePerQueryKey*len(query) + scorePerPathByte*len(own)
	if !o.Under {
		score += scoreNoWildcard
	}
	if requestedPath == o.Path {
		score += scoreSameCapitals
	}
	return score
}

// redirectScope says which redirects bestRedirect considers.
type redirectScope int

const (
	anyRedirect      redirectScope = iota
	withoutWildcards               // It leaves out the redirects of all addresses under a path.
)

// bestRedirect returns the redirect that matches an address of this site most exactly.
func (s *Site) bestRedirect(address *url.URL, scope redirectScope) (Redirect, bool) {
	if address.Host != "" {
		return Redirect{}, false
	}
	var best Redirect
	bestScore := 0
	for _, redirect := range s.Redirects {
		if redirect.From.Under && scope == withoutWildcards {
			continue
		}
		if score := redirect.From.matchScore(address); score > bestScore {
			best = redirect
			bestScore = score
		}
	}
	return best, bestScore > 0
}

// Redirect returns the redirect of an address. If its target is redirected too, To is the end of that chain.
func (s *Site) Redirect(address *url.URL) (Redirect, bool) {
	redirect, found := s.bestRedirect(address, anyRedirect)
	for range len(s.Redirects) { // No chain has more steps than there are redirects.
		next, continues := s.nextInChain(redirect.To)
		if !continues {
			break
		}
		redirect.To = next
	}
	return redirect, found
}

// nextInChain returns where the target of a redirect is itself redirected to. Only a redirect of exactly that path
// counts. A redirect with a wildcard or in other capitals must not hide one of the site's own pages.
func (s *Site) nextInChain(target Link) (Link, bool) {
	redirect, found := s.bestRedirect(target.URL(), withoutWildcards)
	return redirect.To, found && redirect.From.Path == target.LocalPath()
}

// FileRoutes are the first parts of the addresses that the server keeps for things other than pages.
var FileRoutes = []string{
	"assets", "media", "images", "gallery-images", "Videos", "edit", "healthz", "readyz",
	"sitemap.xml", "robots.txt", "favicon.ico", "apple-touch-icon.png", ".well-known",
}

// IsFileRoute reports whether an address begins with one of FileRoutes, or is the address of a document.
func IsFileRoute(address string) bool {
	first, rest, _ := strings.Cut(strings.TrimPrefix(address, "/"), "/")
	isDocument := first == "documents" && rest != ""
	return slices.Contains(FileRoutes, first) || isDocument
}

// mediaRoute matches the file routes that may be redirected, because an earlier site may have had files there too.
// If this site has a file at such an address, the file is served and the redirect is not used.
var mediaRoute = regexp.MustCompile(`^/(?:media|images|gallery-images|Videos|documents|assets)(?:/|$)`)

// validateRedirects refuses redirects that cannot work. If there are too many, or they form a loop, it removes them
// all, so that later checks do not follow them.
func (s *Site) validateRedirects(problems *validation.Problems) {
	nodes := s.tree.Field("redirects").Items()
	if len(nodes) > maxRedirects {
		problems.AddError(nodes[maxRedirects].Position, validation.TooManyRedirects, "limit", maxRedirects)
		s.Redirects = nil
		return
	}

	nextTarget := map[Link]Link{}
	for _, redirect := range s.Redirects {
		if next, continues := s.nextInChain(redirect.To); continues {
			nextTarget[redirect.To] = next
		}
	}
	seen := map[OldPath]bool{}
	hasLoop := false
	for i, node := range nodes {
		from := s.Redirects[i].From
		switch {
		case from.Path == "": // The address is missing or cannot be read, which has been reported.
		case IsFileRoute(from.Path) && !mediaRoute.MatchString(from.Path):
			problems.AddError(node.Position, validation.RedirectsARoute, "address", from)
		case seen[from]:
			problems.AddError(node.Position, validation.RedirectedTwice, "address", from)
		case leadsIntoLoop(s.Redirects[i].To, nextTarget):
			problems.AddError(node.Position, validation.RedirectLoop, "address", from)
			hasLoop = true
		}
		seen[from] = true
	}
	if hasLoop {
		s.Redirects = nil
	}
}

// leadsIntoLoop reports whether a chain is still going on after more steps than the map has.
func leadsIntoLoop(target Link, nextTarget map[Link]Link) bool {
	for range len(nextTarget) + 1 {
		target = nextTarget[target]
	}
	return target != ""
}
