package main

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"syscall"

	"github.com/goccy/go-yaml"
)

const settingsFile = "templ.yaml"

// settings are the values in templ.yaml.
type settings struct {
	flags       []string // These are the flags for templ, one for each setting.
	siteAddr    string   // The site listens here.
	browserAddr string   // The proxy of templ listens here, and reloads the page after an edit.
}

func parseSettings(text []byte) (settings, error) {
	var given map[string]any
	if err := yaml.Unmarshal(text, &given); err != nil {
		return settings{}, err
	}

	var s settings
	values := map[string]string{"proxybind": "127.0.0.1", "proxyport": "7331"} // These are templ's defaults.
	for _, name := range slices.Sorted(maps.Keys(given)) {
		switch given[name].(type) {
		case nil, []any, map[string]any:
			return settings{}, fmt.Errorf("%s needs a single value", name)
		}
		values[name] = fmt.Sprint(given[name])
		s.flags = append(s.flags, "--"+name+"="+values[name])
	}

	site, err := url.Parse(values["proxy"])
	if err != nil || site.Scheme != "http" || site.Port() == "" {
		return settings{}, fmt.Errorf("proxy is %q, but must be like http://127.0.0.1:7332", values["proxy"])
	}
	s.siteAddr = site.Host
	s.browserAddr = net.JoinHostPort(values["proxybind"], values["proxyport"])
	return s, nil
}

// watch runs templ in watch mode until ctx ends.
func watch(ctx context.Context) error {
	text, err := os.ReadFile(settingsFile)
	if err != nil {
		return err
	}
	s, err := parseSettings(text)
	if err != nil {
		return fmt.Errorf("%s: %w", settingsFile, err)
	}
	// If a port is in use, templ only logs that and carries on. The browser would then show another program.
	for _, addr := range []string{s.browserAddr, s.siteAddr} {
		listener, err := net.Listen("tcp", addr)
		if err != nil {
			return fmt.Errorf("%w; choose another port in %s", err, settingsFile)
		}
		listener.Close()
	}
	// Removing the stamps makes the first round build everything, because file times do not reveal a deleted source.
	if err := os.RemoveAll(workDir); err != nil {
		return err
	}

	templ := exec.CommandContext(ctx, "go", append([]string{"tool", "templ", "generate", "--watch"}, s.flags...)...)
	templ.Env = append(os.Environ(), "ADDR="+s.siteAddr, "BASE_URL=http://"+s.browserAddr)
	templ.Stdout = os.Stdout
	templ.Stderr = os.Stderr
	// templ stops the site only if it gets exactly one interrupt. In a process group of its own, it gets the one
	// that is sent here, and not the terminal's as well.
	templ.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	templ.Cancel = func() error { return templ.Process.Signal(os.Interrupt) }

	fmt.Printf("Watching for edits. Open http://%s\n", s.browserAddr)
	err = templ.Run()
	if ctx.Err() == nil {
		return err
	}
	return nil // The developer has stopped the loop.
}
