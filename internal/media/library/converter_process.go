package library

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"

	"camp/internal/media/photo"
)

// converterRequest is followed by Size bytes of a picture to decode, or else asks for variants of the last one.
type converterRequest struct {
	Size     int64
	Variants []photo.Variant
	Copy     photo.Format // asks for the whole picture instead, to be kept in an upload's place
	// FFmpeg, if set, encodes the variants in the folder WorkDir. They are then all AVIF.
	FFmpeg, WorkDir string
}

type converterResponse struct {
	Files       [][]byte
	Refusal     string // why the picture cannot be decoded
	FFmpegError string // why the built-in encoder had to do ffmpeg's work
}

// RunConverter is the main function of the child process that decodes and encodes pictures, so
// that their memory and their crashes are not the server's. It returns when stdin ends.
func RunConverter(stdin io.Reader, stdout io.Writer) error {
	// The heap is a few huge pixel buffers. Below the limit they are reused, which spares the kernel
	// clearing new pages for each picture. It is soft: past it, freed memory is handed back at once.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(100 << 20)
	// WebAssembly cannot be interrupted, and a collector on a second core would spin while it waits.
	runtime.GOMAXPROCS(1)
	_ = os.WriteFile(
		"/proc/self/oom_score_adj",
		[]byte("1000"),
		0,
	) // short of memory, Linux ends this and not the server

	in := bufio.NewReader(stdin)
	requests, responses := gob.NewDecoder(in), gob.NewEncoder(stdout)
	var master *photo.Master
	for {
		var req converterRequest
		err := requests.Decode(&req)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("read a request: %w", err)
		}
		var res converterResponse
		if req.Size > 0 {
			data := make([]byte, req.Size)
			if _, err := io.ReadFull(in, data); err != nil {
				return fmt.Errorf("read a picture: %w", err)
			}
			if master, err = photo.Decode(data); err != nil {
				res.Refusal = err.Error()
			}
		} else if res, err = encode(master, req); err != nil {
			return fmt.Errorf("render %s: %w", req.Variants, err) // no proof of damage, so not a refusal
		}
		if err := responses.Encode(res); err != nil {
			return err
		}
	}
}

func encode(master *photo.Master, req converterRequest) (converterResponse, error) {
	var res converterResponse
	if req.Copy != "" {
		data, err := master.Copy(req.Copy)
		return converterResponse{Files: [][]byte{data}}, err
	}
	if req.FFmpeg != "" {
		debug.FreeOSMemory() // ffmpeg needs the room
		files, err := master.RenderAVIFs(req.FFmpeg, req.WorkDir, req.Variants)
		// Where ffmpeg was killed for its memory, the built-in encoder would need still more.
		if exit, failed := errors.AsType[*exec.ExitError](err); err == nil || failed && !exit.Exited() {
			return converterResponse{Files: files}, err
		}
		res.FFmpegError = err.Error()
	}
	for _, v := range req.Variants {
		data, err := master.Render(v)
		if err != nil {
			return res, err
		}
		res.Files = append(res.Files, data)
	}
	return res, nil
}
