package library

import (
	"bufio"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"camp/internal/photo"
)

// request is followed by Size bytes of picture. Size 0 means the same picture as last time.
type request struct {
	Size    int64
	Variant photo.Variant
}

type response struct {
	Data    []byte
	Refusal string
}

// RunConverter is the main function of the child process that decodes and encodes pictures, so
// that their memory and their crashes are not the server's. It returns when stdin ends.
func RunConverter(stdin io.Reader, stdout io.Writer) error {
	// The heap is a few huge pixel buffers. Below the limit they are reused, which spares the kernel
	// clearing new pages for each picture. It is soft: past it, freed memory is handed back at once.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(200 << 20)
	in := bufio.NewReader(stdin)
	requests, responses := gob.NewDecoder(in), gob.NewEncoder(stdout)
	var master *photo.Master
	for {
		var req request
		err := requests.Decode(&req)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("read a request: %w", err)
		}
		if req.Size > 0 {
			data := make([]byte, req.Size)
			if _, err := io.ReadFull(in, data); err != nil {
				return fmt.Errorf("read a picture: %w", err)
			}
			master, err = photo.Decode(data)
		}
		var res response
		if err == nil {
			// A failure here is no proof of damage, so it must not become a refusal.
			if res.Data, err = master.Render(req.Variant); err != nil {
				return fmt.Errorf("render %s: %w", req.Variant, err)
			}
		} else {
			res.Refusal = err.Error()
		}
		if err := responses.Encode(res); err != nil {
			return err
		}
	}
}

const photoTimeout = 10 * time.Minute

var errDied = errors.New("the converter died")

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

func (c *converter) convert(ctx context.Context, p picture, v photo.Variant) ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f, err := p.source.open()
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if c.child == nil {
		if c.child, err = c.start(); err != nil {
			return nil, fmt.Errorf("start the converter: %w", err)
		}
		c.timer = time.AfterFunc(c.idle, c.stopChild)
	}
	c.timer.Stop()
	process := c.child.cmd.Process
	limit, cancel := context.WithTimeout(ctx, photoTimeout)
	defer cancel()
	defer context.AfterFunc(limit, func() { _ = process.Kill() })()

	res, err := c.child.exchange(p.ID, f, v)
	if err != nil {
		exit := c.stop()
		if err := cmp.Or(ctx.Err(), c.ctx.Err()); err != nil {
			return nil, err
		}
		if errors.Is(err, errDied) {
			err = fmt.Errorf("%w: %w", errDied, exit)
		}
		return nil, err
	}
	c.timer.Reset(c.idle)
	if res.Refusal != "" {
		c.child.decodedID = ""
		return nil, refusal(res.Refusal)
	}
	return res.Data, nil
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

func (c *child) exchange(id string, f *guardedFile, v photo.Variant) (response, error) {
	req := request{Variant: v}
	if c.decodedID != id {
		c.decodedID, req.Size = id, f.source.size
	}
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
	cmd := c.child.cmd
	c.child = nil
	c.timer.Stop()
	_ = cmd.Process.Kill()
	return cmd.Wait()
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
