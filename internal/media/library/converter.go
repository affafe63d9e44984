package library

import (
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

// photoTimeout is how long the converter may work on one request before it is killed.
const photoTimeout = 10 * time.Minute

var (
	errConverterDied = errors.New("the converter died")
	// errWhileDecoding is added to errConverterDied if the picture itself, and not one variant, was the cause.
	errWhileDecoding = errors.New("while decoding")
)

// decodeError is the converter's answer that a picture cannot be decoded.
type decodeError string

func (e decodeError) Error() string { return string(e) }

// converter starts the child process when it is needed, and ends that process when it is idle.
type converter struct {
	command     []string
	idleTimeout time.Duration
	ctx         context.Context // It ends when the converter is closed.
	cancel      context.CancelFunc

	mu        sync.Mutex
	process   *converterProcess // It is nil while no process is running.
	idleTimer *time.Timer
}

func newConverter(command []string) *converter {
	ctx, cancel := context.WithCancel(context.Background())
	return &converter{command: command, idleTimeout: 10 * time.Second, ctx: ctx, cancel: cancel}
}

// convert sends a request about a picture to the child process, and returns the response.
func (c *converter) convert(ctx context.Context, p picture, request converterRequest) (converterResponse, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	file, err := p.source.open()
	if err != nil {
		return converterResponse{}, err
	}
	defer file.Close()
	if c.process == nil {
		c.process, err = c.startProcess()
		if err != nil {
			return converterResponse{}, fmt.Errorf("start the converter: %w", err)
		}
		c.idleTimer = time.AfterFunc(c.idleTimeout, c.stopProcess)
	}
	c.idleTimer.Stop()
	timeoutCtx, cancel := context.WithTimeout(ctx, photoTimeout)
	defer cancel()
	cancelKill := context.AfterFunc(timeoutCtx, c.process.kill)
	defer cancelKill()

	response, err := c.process.convert(p.ID, file, request)
	if err != nil {
		return response, c.stopAfterFailure(ctx, err)
	}
	c.idleTimer.Reset(c.idleTimeout)
	if response.Refusal != "" {
		return response, decodeError(response.Refusal)
	}
	return response, nil
}

// stopAfterFailure ends the child process, and returns the error that best explains the failure. A process
// that was killed because a context ended does not count as having died. The caller holds mu.
func (c *converter) stopAfterFailure(ctx context.Context, err error) error {
	exitErr := c.stopProcessLocked()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case c.ctx.Err() != nil:
		return c.ctx.Err()
	case errors.Is(err, errConverterDied):
		return fmt.Errorf("%w (%w)", err, exitErr)
	default:
		return err
	}
}

func (c *converter) startProcess() (*converterProcess, error) {
	if len(c.command) == 0 {
		return nil, errors.New("no command is set")
	}
	cmd := exec.CommandContext(c.ctx, c.command[0], c.command[1:]...)
	// The process gets a process group of its own. Ctrl-C then does not look like a crash, and one call
	// lowers the priority of all its threads.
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
	const niceness = 5 // The priority is lowered only a little, because visitors wait for the converter too.
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, niceness)
	return &converterProcess{
		cmd:       cmd,
		stdin:     stdin,
		requests:  gob.NewEncoder(stdin),
		responses: gob.NewDecoder(stdout),
	}, nil
}

// stopProcessLocked ends the child process and returns how it ended. The caller holds mu.
func (c *converter) stopProcessLocked() error {
	if c.process == nil {
		return nil
	}
	process := c.process
	c.process = nil
	c.idleTimer.Stop()
	process.kill()
	return process.cmd.Wait()
}

func (c *converter) stopProcess() {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.stopProcessLocked()
}

func (c *converter) close() {
	c.cancel()
	c.stopProcess()
}

// converterProcess is the server's connection to a running child process.
type converterProcess struct {
	cmd       *exec.Cmd
	stdin     io.Writer
	requests  *gob.Encoder
	responses *gob.Decoder
	decodedID string // The ID of the picture that the process holds in memory, or "".
}

// kill ends the whole process group, which includes any ffmpeg that the process is running.
func (p *converterProcess) kill() { _ = syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL) }

// convert first lets the process decode the picture, unless it holds that picture already, and then sends the
// request. With two steps, the death of the process shows whether the picture or a variant was the cause.
func (p *converterProcess) convert(id string, file *guardedFile, request converterRequest) (converterResponse, error) {
	if p.decodedID != id {
		p.decodedID = ""
		response, err := p.exchange(converterRequest{Size: file.source.size}, file)
		if errors.Is(err, errConverterDied) {
			err = fmt.Errorf("%w %w", err, errWhileDecoding)
		}
		if err != nil || response.Refusal != "" {
			return response, err
		}
		p.decodedID = id
	}
	return p.exchange(request, file)
}

// exchange sends a request and request.Size bytes of the file, and reads the response.
func (p *converterProcess) exchange(request converterRequest, file *guardedFile) (converterResponse, error) {
	var response converterResponse
	if err := p.requests.Encode(request); err != nil {
		return response, errConverterDied
	}
	_, err := io.CopyN(p.stdin, file.reader(), request.Size)
	if errors.Is(err, syscall.EPIPE) {
		return response, errConverterDied
	}
	if err != nil {
		return response, err
	}
	if err := p.responses.Decode(&response); err != nil {
		return response, errConverterDied
	}
	return response, nil
}
