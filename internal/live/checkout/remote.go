package checkout

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"camp/internal/delivery/mail"
)

// ErrRefused is a failure that waiting will not cure.
var ErrRefused = errors.New("the git host refuses")

// Remote is a branch of a repository.
type Remote struct {
	URL    *url.URL // from ParseURL
	Token  string
	Branch string // "" for the repository's default
}

// ParseURL takes only addresses that keep a token secret on its way. No error repeats the text, which may hold one.
func ParseURL(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimRight(strings.TrimSpace(text), "/"))
	switch {
	case err != nil || u.Path == "" || u.Scheme != "file" && (u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == ""):
		return nil, errors.New(
			"write the repository's address like https://github.com/you/site.git or file:///srv/site.git",
		)
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New(
			"write the address alone, with no name, password, ? or #. The token belongs in SITE_GIT_TOKEN",
		)
	case u.Scheme == "http" && !mail.IsLoopback(u.Hostname()):
		return nil, errors.New("http would show the token to the network. Use https")
	}
	return u, nil
}

func (r Remote) ref() string {
	if r.Branch == "" {
		return "HEAD"
	}
	return "refs/heads/" + r.Branch
}

// credentials go by HTTP's Basic scheme. GitHub and Gitea take a token as the password of any name.
func (r Remote) credentials() string {
	return base64.StdEncoding.EncodeToString([]byte("x-access-token:" + r.Token))
}

// environment is all that git sees of the machine: none of its git settings, and none of the server's secrets.
// The token travels here because arguments show in the process list, and a config file would keep it.
func (r Remote) environment() []string {
	env := []string{
		"GIT_CONFIG_NOSYSTEM=1",
		"GIT_CONFIG_GLOBAL=" + os.DevNull,
		"GIT_TERMINAL_PROMPT=0",
		"GIT_ALLOW_PROTOCOL=" + r.URL.Scheme,
		"LC_ALL=C",
	}
	for _, name := range []string{"PATH", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "GIT_SSL_CAINFO"} {
		if value := os.Getenv(name); value != "" {
			env = append(env, name+"="+value)
		}
	}
	config := [][2]string{
		{"http.followRedirects", "false"}, // git would send the token on to the new host
		{"http.lowSpeedLimit", "1"},
		{"http.lowSpeedTime", "20"},
		// With each object in a file of its own, dropping the old ones rewrites nothing.
		{"fetch.unpackLimit", "1000000"},
		{"core.compression", "0"},
		{"core.bigFileThreshold", "1m"}, // larger files are streamed, not held in memory
		{"maintenance.auto", "false"},
	}
	if r.Token != "" {
		config = append(config, [2]string{"http.extraHeader", "Authorization: Basic " + r.credentials()})
	}
	for i, pair := range config {
		env = append(
			env,
			fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, pair[0]),
			fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", i, pair[1]),
		)
	}
	return append(env, "GIT_CONFIG_COUNT="+strconv.Itoa(len(config)))
}

// addressArgs is the arguments that name the repository.
func (r Remote) addressArgs() []string {
	if r.URL.Scheme == "file" { // a mounted repository seldom belongs to the server's user
		return []string{"--upload-pack=git -c 'safe.directory=*' upload-pack", r.URL.String()}
	}
	return []string{r.URL.String()}
}

// git runs one command on the bare repository. out may be nil.
func (c *Checkout) git(ctx context.Context, out io.Writer, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", append([]string{"--git-dir=" + c.path(repositoryFolder)}, args...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = c.remote.environment(), out, &stderr
	// The network is handled by a child of git's, so the whole group must be ended.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil {
		return c.remote.explainFailure(args[0], fmt.Sprint(stderr.String(), " (", errors.Join(ctx.Err(), err), ")"))
	}
	return nil
}

var (
	noAccessOutput = regexp.MustCompile(
		`could not read Username|Authentication failed|returned error: 40[13]|repository '.*' not found`,
	)
	redirectOutput = regexp.MustCompile(`returned error: 30\d`)
)

func (r Remote) explainFailure(command, said string) error {
	if r.Token != "" { // git repeats what the host answers
		said = strings.NewReplacer(r.credentials(), "[token]", r.Token, "[token]").Replace(said)
	}
	switch {
	case noAccessOutput.MatchString(said):
		return fmt.Errorf(
			"%w access to %s. Check the address, and that SITE_GIT_TOKEN may read it and has not expired",
			ErrRefused,
			r.URL,
		)
	case redirectOutput.MatchString(said):
		return fmt.Errorf(
			"%w %s and points to another address. Set SITE_GIT_URL to the one that the host shows for cloning",
			ErrRefused,
			r.URL,
		)
	}
	return fmt.Errorf("git %s: %.500s", command, strings.Join(strings.Fields(said), " "))
}
