package main

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/mail/mailtest"
)

// TestMain lets the test binary be the program, for tests and for the converter that a server starts.
func TestMain(m *testing.M) {
	if os.Getenv("TEST_AS_CAMP") == "" && (len(os.Args) < 2 || os.Args[1] != "convert") {
		os.Exit(m.Run())
	}
	// A limit on file size is a full disk that needs no privileges.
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
	binary  string // another build to run in this one's place
}

// newInstall has an empty media folder, to spare the conversions; "MEDIA_DIR=" brings the sample back.
func newInstall(t testing.TB, env ...string) install {
	dir := t.TempDir()
	return install{
		t:       t,
		dataDir: dir,
		env:     []string{"TEST_AS_CAMP=1", "ADDR=127.0.0.1:0", "DATA_DIR=" + dir, "MEDIA_DIR=" + t.TempDir()},
	}.with(
		env...)
}

func (i install) with(env ...string) install {
	i.env = append(i.env[:len(i.env):len(i.env)], env...)
	return i
}

func (i install) command(ctx context.Context, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		i.t.Fatal(err)
	}
	cmd := exec.CommandContext(ctx, cmp.Or(i.binary, self), args...)
	cmd.Env = i.env
	return cmd
}

// tryRun runs a command to its end.
func (i install) tryRun(args ...string) (stdout, stderr string, ok bool) {
	var out, errs bytes.Buffer
	ctx, cancel := context.WithTimeout(i.t.Context(), 5*time.Minute) // for a server that starts when it should not
	defer cancel()
	cmd := i.command(ctx, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	ok = cmd.Run() == nil
	return out.String(), errs.String(), ok
}

// run returns the output of a command that must succeed.
func (i install) run(args ...string) string {
	i.t.Helper()
	stdout, stderr, ok := i.tryRun(args...)
	if !ok {
		i.t.Fatalf("camp %v: %s", args, stderr)
	}
	return stdout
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
	if err := p.cmd.Start(); err != nil {
		i.t.Fatal(err)
	}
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

// killWithConverter spares the next tests a converter that would go on to finish its picture.
func (p *process) killWithConverter() {
	select {
	case <-p.exited:
		return
	default:
	}
	converter := converterOf(p.cmd.Process.Pid)
	p.kill()
	if converter != 0 {
		_ = syscall.Kill(-converter, syscall.SIGKILL) // It leads a group, which has its ffmpeg too.
	}
}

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

// stop ends the server in good order, so that no converter is left to disturb the next measure.
func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	<-p.exited
}

func (p *process) awaitLog(t *testing.T, logged string) {
	t.Helper()
	defer func() {
		if t.Failed() {
			t.Log(p.log())
		}
	}()
	mailtest.Eventually(t, "the log says "+logged, func() bool { return strings.Contains(p.log(), logged) })
}
