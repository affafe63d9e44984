package editor

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"
)

// Repository is where the editor commits. It holds no secret: the owner brings a token of their own.
type Repository struct {
	Name    string   `json:"name"` // of the kind of host
	Repo    string   `json:"repo"`
	Branch  string   `json:"branch,omitempty"`
	BaseURL string   `json:"base_url,omitempty"`
	APIRoot string   `json:"api_root,omitempty"`
	SignIn  []string `json:"auth_methods"`

	// Origins are all that the editor may talk to.
	Origins []string `json:"-"`
}

// NewRepository takes "github" or "gitea", and the address that git clones from.
func NewRepository(kind, cloneURL, branch string) (*Repository, error) {
	kind = strings.ToLower(strings.TrimSpace(kind))
	if kind != "github" && kind != "gitea" {
		return nil, fmt.Errorf("%q is not a kind of git host. Write github or gitea", kind)
	}
	u, err := url.Parse(strings.TrimSpace(cloneURL))
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || strings.Count(path.Clean(u.Path), "/") < 2 {
		return nil, errors.New("the editor needs a repository on a git host. Set SITE_GIT_URL, like https://github.com/owner/site.git")
	}
	above, name := path.Split(strings.TrimSuffix(path.Clean(u.Path), ".git"))
	subfolder, owner := path.Split(path.Clean(above))
	origin := u.Scheme + "://" + strings.ToLower(u.Host)

	r := &Repository{Name: kind, Repo: owner + "/" + name, Branch: strings.TrimSpace(branch), SignIn: []string{"token"}, Origins: []string{origin}}
	switch {
	case origin == "https://github.com" && kind == "gitea":
		return nil, errors.New("SITE_GIT_URL is on GitHub. Write github")
	case origin == "https://github.com":
		r.Origins = []string{"https://api.github.com", "https://avatars.githubusercontent.com"}
	case kind == "github": // GitHub Enterprise Server
		r.APIRoot = origin + "/api/v3"
	default:
		r.BaseURL = strings.TrimSuffix(origin+subfolder, "/")
		r.APIRoot = r.BaseURL + "/api/v1"
	}
	return r, nil
}
