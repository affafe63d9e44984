package library

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

const photoTimeout = 10 * time.Minute

var (
	errDied     = errors.New("the converter died")
	errDecoding = errors.New("while decoding")
)

// refusal is the child's word that a picture cannot be decoded.
type refusal string

func (r refusal) Error() string { return string(r) }

// converter starts the child when it is needed and ends it when it is idle.
type converter struct {
	command []string
	idle    time.Duration
	ctx     context.Context
	cancel  context.CancelFunc

	mu    sync.Mutex
	child *child
	timer *time.Timer
}

type child struct {
	cmd       *exec.Cmd
	stdin     io.Writer
	requests  *gob.Encoder
	responses *gob.Decoder
	decodedID string // the ID of the picture that it has decoded
}

func newConverter(command []string) *converter {
	ctx, cancel := context.WithCancel(context.Background())
	return &converter{command: command, idle: 10 * time.Second, ctx: ctx, cancel: cancel}
}

// convert has the child decode a picture, unless it was the last one, and then answer the request.
func (c *converter) convert(ctx context.Context, p picture, req request) (response, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f, err := p.source.open()
	if err != nil {
		return response{}, err
	}
	defer f.Close()
	if c.child == nil {
		if c.child, err = c.start(); err != nil {
			return response{}, fmt.Errorf("start the converter: %w", err)
		}
		c.timer = time.AfterFunc(c.idle, c.stopChild)
	}
	c.timer.Stop()
	limit, cancel := context.WithTimeout(ctx, photoTimeout)
	defer cancel()
	defer context.AfterFunc(limit, c.child.kill)()

	res, err := c.child.convert(p.ID, f, req)
	if err != nil {
		exit := c.stop()
		if err := cmp.Or(ctx.Err(), c.ctx.Err()); err != nil {
			return res, err
		}
		if errors.Is(err, errDied) {
			err = fmt.Errorf("%w (%w)", err, exit)
		}
		return res, err
	}
	c.timer.Reset(c.idle)
	if res.Refusal != "" {
		return res, refusal(res.Refusal)
	}
	return res, nil
}

func (c *converter) start() (*child, error) {
	if len(c.command) == 0 {
		return nil, errors.New("no command is set")
	}
	cmd := exec.CommandContext(c.ctx, c.command[0], c.command[1:]...)
	// In a group of its own, Ctrl-C does not look like a crash, and one call lowers all its threads.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, 5) // only a little: visitors wait for it too
	return &child{cmd: cmd, stdin: stdin, requests: gob.NewEncoder(stdin), responses: gob.NewDecoder(stdout)}, nil
}

// kill also ends the ffmpeg that the child may be running.
func (c *child) kill() { _ = syscall.Kill(-c.cmd.Process.Pid, syscall.SIGKILL) }

// convert decodes in a step of its own, so that a death tells whether the picture or a variant caused it.
func (c *child) convert(id string, f *guardedFile, req request) (response, error) {
	if c.decodedID != id {
		c.decodedID = ""
		res, err := c.exchange(request{Size: f.source.size}, f)
		if errors.Is(err, errDied) {
			err = fmt.Errorf("%w %w", err, errDecoding)
		}
		if err != nil || res.Refusal != "" {
			return res, err
		}
		c.decodedID = id
	}
	return c.exchange(req, f)
}

func (c *child) exchange(req request, f *guardedFile) (response, error) {
	var res response
	if c.requests.Encode(req) != nil {
		return res, errDied
	}
	if _, err := io.CopyN(c.stdin, f.reader(), req.Size); errors.Is(err, syscall.EPIPE) {
		return res, errDied
	} else if err != nil {
		return res, err
	}
	if c.responses.Decode(&res) != nil {
		return res, errDied
	}
	return res, nil
}

// stop ends the child and returns how it ended. The caller holds mu.
func (c *converter) stop() error {
	if c.child == nil {
		return nil
	}
	child := c.child
	c.child = nil
	c.timer.Stop()
	child.kill()
	return child.cmd.Wait()
}

func (c *converter) stopChild() {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.stop()
}

func (c *converter) close() {
	c.cancel()
	c.stopChild()
}
