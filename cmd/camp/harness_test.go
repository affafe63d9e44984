package main

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/mail/mailtest"
)

// TestMain lets the test binary act as the camp program. Tests start the binary to run a command, and a server
// starts it again as its picture converter.
func TestMain(m *testing.M) {
	isCommand := os.Getenv("TEST_AS_CAMP") != ""
	isConverter := len(os.Args) >= 2 && os.Args[1] == "convert"
	if !isCommand && !isConverter {
		os.Exit(m.Run())
	}
	// A limit on file size imitates a full disk, and needs no privileges.
	if limit, err := strconv.ParseUint(os.Getenv("TEST_FILE_LIMIT"), 10, 64); err == nil {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: limit}); err != nil {
			panic(err)
		}
	}
	main()
}

// install is the environment of one deployment. It inherits nothing, so no real mail setting can leak in.
type install struct {
	t       testing.TB
	dataDir string
	env     []string
	binary  string // If set, this program runs in place of the test binary.
}

// newInstall returns a deployment with an empty media folder, so that no time goes into converting pictures.
// Pass "MEDIA_DIR=" to use the sample's media.
func newInstall(t testing.TB, env ...string) install {
	dataDir := t.TempDir()
	defaults := []string{"TEST_AS_CAMP=1", "ADDR=127.0.0.1:0", "DATA_DIR=" + dataDir, "MEDIA_DIR=" + t.TempDir()}
	return install{t: t, dataDir: dataDir, env: append(defaults, env...)}
}

// with returns a copy that has more environment variables. A later value replaces an earlier one.
func (i install) with(env ...string) install {
	i.env = slices.Concat(i.env, env)
	return i
}

func (i install) command(ctx context.Context, args ...string) *exec.Cmd {
	self, err := os.Executable()
	noError(i.t, err)
	cmd := exec.CommandContext(ctx, cmp.Or(i.binary, self), args...)
	cmd.Env = i.env
	return cmd
}

// commandResult is what a command printed, and whether its exit status was 0.
type commandResult struct {
	stdout, stderr string
	succeeded      bool
}

// tryRun runs a command to its end. The command may succeed or fail.
func (i install) tryRun(args ...string) commandResult {
	// The timeout ends a server that starts although the test expects it to refuse.
	ctx, cancel := context.WithTimeout(i.t.Context(), 5*time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := i.command(ctx, args...)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	err := cmd.Run()
	return commandResult{stdout: stdout.String(), stderr: stderr.String(), succeeded: err == nil}
}

// run returns the standard output of a command that must succeed.
func (i install) run(args ...string) string {
	i.t.Helper()
	result := i.tryRun(args...)
	if !result.succeeded {
		i.t.Fatalf("camp %q failed: %s", args, result.stderr)
	}
	return result.stdout
}

// runFailing runs a command that must fail.
func (i install) runFailing(args ...string) commandResult {
	i.t.Helper()
	result := i.tryRun(args...)
	if result.succeeded {
		i.t.Errorf("camp %q succeeded, want a failure; its environment was %q", args, i.env)
	}
	return result
}

// process is a running `camp serve`.
type process struct {
	url    string
	cmd    *exec.Cmd
	exited chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

var listeningLine = regexp.MustCompile(`"msg":"listening","addr":"([^"]+)"`)

// serve starts a server that is killed when the test ends.
func (i install) serve(args ...string) *process {
	i.t.Helper()
	p := &process{
		cmd:    i.command(context.Background(), append([]string{"serve"}, args...)...),
		exited: make(chan struct{}),
	}
	p.cmd.Stderr = p
	noError(i.t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait()
		close(p.exited)
	}()
	i.t.Cleanup(p.killWithConverter)
	mailtest.Eventually(i.t, "the server listens", func() bool {
		select {
		case <-p.exited:
			i.t.Fatalf("the server ended: %s", p.log())
		default:
		}
		return listeningLine.MatchString(p.log())
	})
	p.url = "http://" + listeningLine.FindStringSubmatch(p.log())[1]
	return p
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	<-p.exited
}

// killWithConverter also kills the server's converter, which would otherwise finish its picture and slow down the
// next tests.
func (p *process) killWithConverter() {
	select {
	case <-p.exited:
		return
	default:
	}
	converter := converterOf(p.cmd.Process.Pid)
	p.kill()
	if converter != 0 {
		// The converter leads a process group, which includes its ffmpeg.
		_ = syscall.Kill(-converter, syscall.SIGKILL)
	}
}

// Write collects the process's log.
func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *process) log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func builtInPaths() []string {
	paths := []string{"/"}
	for _, name := range content.BuiltInPages {
		paths = append(paths, "/"+name)
	}
	return paths
}

// stop shuts the server down with SIGTERM, so that no converter is left to disturb the next measurement.
func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	<-p.exited
}

// awaitCleanExit waits until the server has ended, and requires an exit status of 0.
func (p *process) awaitCleanExit(t *testing.T) {
	t.Helper()
	<-p.exited
	if !p.cmd.ProcessState.Success() {
		t.Fatalf("the server ended with %v, want exit status 0; log:\n%s", p.cmd.ProcessState, p.log())
	}
}

// awaitLog waits until the log contains a text. It prints the log if the test has failed.
func (p *process) awaitLog(t *testing.T, logged string) {
	t.Helper()
	defer func() {
		if t.Failed() {
			t.Log(p.log())
		}
	}()
	mailtest.Eventually(t, "the log says "+logged, func() bool { return strings.Contains(p.log(), logged) })
}

// wantLogCount checks how many times the log contains a text.
func (p *process) wantLogCount(t *testing.T, text string, want int) {
	t.Helper()
	log := p.log()
	if got := strings.Count(log, text); got != want {
		t.Errorf("the log has %q %d times, want %d:\n%s", text, got, want, log)
	}
}
