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

// converterRequest is what the server sends to the converter, encoded with gob. It either asks the converter
// to decode a picture, or it asks for files that are made from the picture that was decoded last.
type converterRequest struct {
	// Size, if it is above zero, is the length of a picture to decode. The picture follows the request.
	Size int64
	// Variants lists the variants to encode.
	Variants []photo.Variant
	// Copy, if set, asks for the whole picture in this format instead. The copy replaces an uploaded file.
	Copy photo.Format
	// FFmpeg, if set, is the program that encodes the variants, in the folder WorkDir. They are then all AVIF.
	FFmpeg, WorkDir string
}

// converterResponse is the converter's answer to one request.
type converterResponse struct {
	Files       [][]byte // One file for each variant, or the copy.
	Refusal     string   // Why the picture cannot be decoded.
	FFmpegError string   // Why the built-in encoder had to do ffmpeg's work.
}

// RunConverter is the main function of the child process that decodes and encodes pictures. That process
// keeps their memory use and their crashes out of the server. RunConverter returns when stdin ends.
func RunConverter(stdin io.Reader, stdout io.Writer) error {
	configureConverterProcess()
	input := bufio.NewReader(stdin)
	requests := gob.NewDecoder(input)
	responses := gob.NewEncoder(stdout)
	var master *photo.Master
	for {
		var request converterRequest
		err := requests.Decode(&request)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("read a request: %w", err)
		}
		var response converterResponse
		if request.Size > 0 {
			data := make([]byte, request.Size)
			if _, err := io.ReadFull(input, data); err != nil {
				return fmt.Errorf("read a picture: %w", err)
			}
			master, err = photo.Decode(data)
			if err != nil {
				response.Refusal = err.Error()
			}
		} else {
			response, err = encode(master, request)
			if err != nil {
				// A failure to encode does not prove that the picture is damaged, so it is not sent as a Refusal.
				return fmt.Errorf("render %s: %w", request.Variants, err)
			}
		}
		if err := responses.Encode(response); err != nil {
			return err
		}
	}
}

// configureConverterProcess tunes the Go runtime and the kernel for work on large pictures.
func configureConverterProcess() {
	// The heap is a few huge pixel buffers. Below the memory limit they are reused, so the kernel does not
	// have to clear new pages for each picture. The limit is soft: above it, freed memory is handed back at once.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(100 << 20)
	// WebAssembly cannot be interrupted, and a garbage collector on a second core would spin while it waits.
	runtime.GOMAXPROCS(1)
	// When memory runs out, this score makes Linux end the converter and not the server.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
}

// encode makes the files that a request asks for. If ffmpeg fails, the built-in encoder does the work.
func encode(master *photo.Master, request converterRequest) (converterResponse, error) {
	if request.Copy != "" {
		data, err := master.Copy(request.Copy)
		return converterResponse{Files: [][]byte{data}}, err
	}
	var response converterResponse
	if request.FFmpeg != "" {
		debug.FreeOSMemory() // This leaves the memory to ffmpeg.
		files, err := master.RenderAVIFs(request.FFmpeg, request.WorkDir, request.Variants)
		// If ffmpeg was killed for its memory use, the built-in encoder is not tried, because it needs even more.
		if err == nil || wasKilled(err) {
			return converterResponse{Files: files}, err
		}
		response.FFmpegError = err.Error()
	}
	for _, variant := range request.Variants {
		data, err := master.Render(variant)
		if err != nil {
			return response, err
		}
		response.Files = append(response.Files, data)
	}
	return response, nil
}

// wasKilled reports whether an error says that a signal ended a process.
func wasKilled(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && !exit.Exited()
}
