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

// ErrRefused marks a failure that will not end by itself, such as an expired token.
var ErrRefused = errors.New("the git host refuses")

// Remote is a branch of a repository.
type Remote struct {
	URL    *url.URL // It comes from ParseURL.
	Token  string
	Branch string // It is empty for the repository's default branch.
}

// ParseURL parses the address of a repository. It accepts only addresses to which a token can be sent safely.
// Its errors never repeat the text, because the operator may have put a token into it.
func ParseURL(text string) (*url.URL, error) {
	address, err := url.Parse(strings.TrimRight(strings.TrimSpace(text), "/"))
	switch {
	case err != nil || !isRepositoryURL(address):
		return nil, errors.New("write the repository's address like https://github.com/you/site.git " +
			"or file:///srv/site.git")
	case address.User != nil || address.RawQuery != "" || address.Fragment != "":
		return nil, errors.New("write the address alone, with no name, password, ? or #. " +
			"The token belongs in SITE_GIT_TOKEN")
	case address.Scheme == "http" && !mail.IsLoopback(address.Hostname()):
		return nil, errors.New("http would show the token to the network. Use https")
	}
	return address, nil
}

func isRepositoryURL(address *url.URL) bool {
	switch address.Scheme {
	case "file":
		return address.Path != ""
	case "http", "https":
		return address.Path != "" && address.Hostname() != ""
	default:
		return false
	}
}

// ref is git's name for the branch.
func (r Remote) ref() string {
	if r.Branch == "" {
		return "HEAD"
	}
	return "refs/heads/" + r.Branch
}

// credentials returns the token in the form of HTTP's Basic scheme. GitHub and Gitea accept a token as
// the password of any user name.
func (r Remote) credentials() string {
	return base64.StdEncoding.EncodeToString([]byte("x-access-token:" + r.Token))
}

// environment returns all the variables that git gets. git sees neither the machine's git settings nor the server's
// secrets. The token is passed here, because arguments show in the process list and a config file would stay on disk.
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
	settings := r.gitSettings()
	for i, setting := range settings {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, setting.key))
		env = append(env, fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", i, setting.value))
	}
	return append(env, "GIT_CONFIG_COUNT="+strconv.Itoa(len(settings)))
}

type gitSetting struct{ key, value string }

func (r Remote) gitSettings() []gitSetting {
	settings := []gitSetting{
		{"http.followRedirects", "false"}, // git would send the token on to the new host.
		{"http.lowSpeedLimit", "1"},
		{"http.lowSpeedTime", "20"},
		// With each object in a file of its own, git can drop the old objects without rewriting the others.
		{"fetch.unpackLimit", "1000000"},
		{"core.compression", "0"},
		{"core.bigFileThreshold", "1m"}, // git streams larger files, and does not hold them in memory.
		{"maintenance.auto", "false"},
	}
	if r.Token != "" {
		settings = append(settings, gitSetting{"http.extraHeader", "Authorization: Basic " + r.credentials()})
	}
	return settings
}

// addressArgs returns the arguments that name the repository in a git command.
func (r Remote) addressArgs() []string {
	if r.URL.Scheme == "file" {
		// git refuses a repository of another user, and a mounted repository seldom belongs to the server's user.
		return []string{"--upload-pack=git -c 'safe.directory=*' upload-pack", r.URL.String()}
	}
	return []string{r.URL.String()}
}

// git runs one git command on the bare repository.
func (c *Checkout) git(ctx context.Context, stdout io.Writer, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", append([]string{"--git-dir=" + c.path(repositoryFolder)}, args...)...)
	cmd.Env = c.remote.environment()
	cmd.Stdout = stdout
	cmd.Stderr = &stderr
	// git starts a child process for the network, so a cancellation must end the whole process group.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil {
		output := fmt.Sprintf("%s (%v)", stderr.String(), errors.Join(ctx.Err(), err))
		return c.remote.explainFailure(args[0], output)
	}
	return nil
}

var (
	noAccessOutput = regexp.MustCompile(
		`could not read Username|Authentication failed|returned error: 40[13]|repository '.*' not found`,
	)
	redirectOutput = regexp.MustCompile(`returned error: 30\d`)
)

// explainFailure turns the output of a failed git command into an error for the operator.
func (r Remote) explainFailure(command, output string) error {
	if r.Token != "" {
		// git repeats the host's answer, and that answer may contain the token.
		output = strings.NewReplacer(r.credentials(), "[token]", r.Token, "[token]").Replace(output)
	}
	switch {
	case noAccessOutput.MatchString(output):
		const advice = "Check the address, and that SITE_GIT_TOKEN may read it and has not expired"
		return fmt.Errorf("%w access to %s. %s", ErrRefused, r.URL, advice)
	case redirectOutput.MatchString(output):
		const advice = "Set SITE_GIT_URL to the one that the host shows for cloning"
		return fmt.Errorf("%w %s and points to another address. %s", ErrRefused, r.URL, advice)
	}
	return fmt.Errorf("git %s: %.500s", command, strings.Join(strings.Fields(output), " "))
}
