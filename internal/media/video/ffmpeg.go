package video

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// FFmpeg is the path of the ffmpeg program. Its methods read an open file, so that no file name
// is ever taken for an option or a protocol, and write the file named out.
type FFmpeg string

// ErrKilled means that something else ended ffmpeg.
var ErrKilled = errors.New("ffmpeg was killed")

// MissingFeatureError is the error for a filter or an encoder that this ffmpeg was built without.
type MissingFeatureError string

func (l MissingFeatureError) Error() string { return "this ffmpeg was built without " + string(l) }

var missingFeaturePattern = regexp.MustCompile(`(?:No such filter:|Unknown encoder) '(\w+)'`)

// toneMap brings HLG and PQ down to ordinary screens; without it they look grey and flat.
const toneMap = "zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv"

// Convert writes an upright H.264 and AAC file of at most 1920 px, index first, without metadata.
// It always encodes anew: a phone's bit rate is too high for the web, and a copied stream can
// carry a location of its own.
func (f FFmpeg) Convert(ctx context.Context, in *os.File, out string) error {
	filter := scaleToFit(1920) + ":out_color_matrix=bt709:out_range=tv"
	// Without an output ffmpeg describes the input and fails; a real fault shows in the second run.
	description, _ := f.run(ctx, in, "info")
	if regexp.MustCompile(`Video: .*(arib-std-b67|smpte2084)`).MatchString(description) {
		filter = scaleToFit(1920) + "," + toneMap
	}
	_, err := f.run(
		ctx,
		in,
		"error",
		slices.Concat(
			h264Options(filter, "23", "5M"),
			audioOptions(description),
			[]string{"-fpsmax", "60", "file:" + out},
		)...)
	return err
}

// Strip writes a clip without its metadata. A phone's takes seconds, as its pictures are copied, less their SEI units,
// which can hold a location. Its index stays at the end, so it is still converted before it is shown.
func (f FFmpeg) Strip(ctx context.Context, in *os.File, out string) error {
	description, _ := f.run(ctx, in, "info")
	_, codec, _ := strings.Cut(description, "Video: ")
	units := map[string]string{"h264": "6", "hevc": "39-40|62-63"}[codec[:min(len(codec), 4)]]
	if units == "" {
		return f.Convert(ctx, in, out)
	}
	_, err := f.run(ctx, in, "error", slices.Concat(
		[]string{
			"-map",
			"0:V:0",
			"-c:v",
			"copy",
			"-bsf:v",
			"filter_units=remove_types=" + units,
		},
		audioOptions(description),
		[]string{"-map_metadata", "-1", "-map_chapters", "-1", "-write_tmcd", "0", "-f", "mp4", "file:" + out},
	)...)
	return err
}

// audioOptions picks the first track that ffmpeg can read. Recent iPhones put spatial audio, which it
// cannot, before the ordinary track.
func audioOptions(description string) []string {
	for _, track := range regexp.MustCompile(`(?m)^\s*Stream #(0:\d+)\S*: Audio: (\w+)`).FindAllStringSubmatch(description, -1) {
		if index, codec := track[1], track[2]; codec != "none" && !strings.HasSuffix(codec, "apac") {
			return []string{"-map", index, "-c:a", "aac", "-b:a", "128k", "-ac", "2"}
		}
	}
	return nil
}

// Preview writes the first six seconds of a web-ready clip, small and silent.
func (f FFmpeg) Preview(ctx context.Context, in *os.File, out string) error {
	filter := scaleToFit(640) + ":out_color_matrix=bt709:out_range=tv"
	_, err := f.run(
		ctx,
		in,
		"error",
		append(h264Options(filter, "28", "600k"), "-fpsmax", "30", "-t", "6", "file:"+out)...)
	return err
}

// Poster writes a typical frame from the start of a web-ready clip, as JPEG.
func (f FFmpeg) Poster(ctx context.Context, in *os.File, out string) error {
	filter := scaleToFit(1280) + ":out_color_matrix=bt601:out_range=pc,format=yuvj420p,thumbnail=30"
	_, err := f.run(
		ctx,
		in,
		"error",
		"-map",
		"0:V:0",
		"-vf",
		filter,
		"-frames:v",
		"1",
		"-q:v",
		"2",
		"-c:v",
		"mjpeg",
		"-f",
		"mjpeg",
		"file:"+out,
	)
	return err
}

// scaleToFit makes the pixels square, then scales down, never up, to even dimensions within a square.
func scaleToFit(side int) string {
	return fmt.Sprintf(
		"scale=iw*sar:ih,setsar=1,scale='min(%[1]d,iw)':'min(%[1]d,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2",
		side,
	)
}

func h264Options(filter, quality, maxRate string) []string {
	return []string{
		"-map",
		"0:V:0",
		"-map_metadata",
		"-1",
		"-map_chapters",
		"-1",
		"-vf",
		filter + ",format=yuv420p,sidedata=delete,setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709",
		"-c:v",
		"libx264",
		"-preset",
		"veryfast",
		"-crf",
		quality,
		"-maxrate",
		maxRate,
		"-bufsize",
		maxRate,
		"-movflags",
		"+faststart",
		"-write_tmcd",
		"0",
		"-f",
		"mp4",
	}
}

// run returns what ffmpeg logged.
func (f FFmpeg) run(ctx context.Context, in *os.File, level string, output ...string) (string, error) {
	if _, err := in.Seek(0, io.SeekStart); err != nil { // on macOS /dev/fd shares the offset
		return "", err
	}
	// The list of formats keeps out playlists, which could name files outside the media folder.
	input := []string{
		"-nostdin",
		"-hide_banner",
		"-y",
		"-v",
		level,
		"-format_whitelist",
		"mov,matroska,avi",
		"-i",
		"/dev/fd/3",
	}
	cmd := exec.CommandContext(ctx, string(f), append(input, output...)...)
	var log truncatedLog
	cmd.Stderr, cmd.ExtraFiles = &log, []*os.File{in}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return "", err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, 15) // pages and photos come first
	if err := cmd.Wait(); err != nil {
		if cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL && ctx.Err() == nil {
			err = ErrKilled
		} else if part := missingFeaturePattern.FindStringSubmatch(log.text.String()); part != nil {
			err = MissingFeatureError(part[1])
		} else if cause, _, _ := strings.Cut(log.text.String(), "\n"); cause != "" {
			err = errors.New(cause)
		}
		return log.text.String(), err
	}
	return log.text.String(), nil
}

// truncatedLog keeps the start of a log. A damaged clip makes ffmpeg complain about every frame.
type truncatedLog struct{ text bytes.Buffer }

func (l *truncatedLog) Write(p []byte) (int, error) {
	if l.text.Len() < 64<<10 {
		l.text.Write(p)
	}
	return len(p), nil
}
