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
	errConverterDied = errors.New("the converter died")
	errWhileDecoding = errors.New("while decoding")
)

// decodeError is the child's word that a picture cannot be decoded.
type decodeError string

func (r decodeError) Error() string { return string(r) }

// converter starts the child when it is needed and ends it when it is idle.
type converter struct {
	command     []string
	idleTimeout time.Duration
	ctx         context.Context
	cancel      context.CancelFunc

	mu        sync.Mutex
	child     *converterProcess
	idleTimer *time.Timer
}

type converterProcess struct {
	cmd       *exec.Cmd
	stdin     io.Writer
	requests  *gob.Encoder
	responses *gob.Decoder
	decodedID string // the ID of the picture that it has decoded
}

func newConverter(command []string) *converter {
	ctx, cancel := context.WithCancel(context.Background())
	return &converter{command: command, idleTimeout: 10 * time.Second, ctx: ctx, cancel: cancel}
}

// convert has the child decode a picture, unless it was the last one, and then answer the request.
func (c *converter) convert(ctx context.Context, p picture, req converterRequest) (converterResponse, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f, err := p.source.open()
	if err != nil {
		return converterResponse{}, err
	}
	defer f.Close()
	if c.child == nil {
		if c.child, err = c.start(); err != nil {
			return converterResponse{}, fmt.Errorf("start the converter: %w", err)
		}
		c.idleTimer = time.AfterFunc(c.idleTimeout, c.stopChild)
	}
	c.idleTimer.Stop()
	limit, cancel := context.WithTimeout(ctx, photoTimeout)
	defer cancel()
	defer context.AfterFunc(limit, c.child.kill)()

	res, err := c.child.convert(p.ID, f, req)
	if err != nil {
		exit := c.stop()
		if err := cmp.Or(ctx.Err(), c.ctx.Err()); err != nil {
			return res, err
		}
		if errors.Is(err, errConverterDied) {
			err = fmt.Errorf("%w (%w)", err, exit)
		}
		return res, err
	}
	c.idleTimer.Reset(c.idleTimeout)
	if res.Refusal != "" {
		return res, decodeError(res.Refusal)
	}
	return res, nil
}

func (c *converter) start() (*converterProcess, error) {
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
	return &converterProcess{
		cmd:       cmd,
		stdin:     stdin,
		requests:  gob.NewEncoder(stdin),
		responses: gob.NewDecoder(stdout),
	}, nil
}

// kill also ends the ffmpeg that the child may be running.
func (c *converterProcess) kill() { _ = syscall.Kill(-c.cmd.Process.Pid, syscall.SIGKILL) }

// convert decodes in a step of its own, so that a death tells whether the picture or a variant caused it.
func (c *converterProcess) convert(id string, f *guardedFile, req converterRequest) (converterResponse, error) {
	if c.decodedID != id {
		c.decodedID = ""
		res, err := c.exchange(converterRequest{Size: f.source.size}, f)
		if errors.Is(err, errConverterDied) {
			err = fmt.Errorf("%w %w", err, errWhileDecoding)
		}
		if err != nil || res.Refusal != "" {
			return res, err
		}
		c.decodedID = id
	}
	return c.exchange(req, f)
}

func (c *converterProcess) exchange(req converterRequest, f *guardedFile) (converterResponse, error) {
	var res converterResponse
	if c.requests.Encode(req) != nil {
		return res, errConverterDied
	}
	if _, err := io.CopyN(c.stdin, f.reader(), req.Size); errors.Is(err, syscall.EPIPE) {
		return res, errConverterDied
	} else if err != nil {
		return res, err
	}
	if c.responses.Decode(&res) != nil {
		return res, errConverterDied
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
	c.idleTimer.Stop()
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
