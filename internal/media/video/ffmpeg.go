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

// FFmpeg is the path of the ffmpeg program. Its methods write the file named out. They read from an open
// file, so that ffmpeg never takes the name of a clip for an option or a protocol.
type FFmpeg string

// ErrKilled means that something outside this program ended ffmpeg.
var ErrKilled = errors.New("ffmpeg was killed")

// MissingFeatureError is the error for a filter or an encoder that this ffmpeg was built without.
type MissingFeatureError string

func (e MissingFeatureError) Error() string { return "this ffmpeg was built without " + string(e) }

// These patterns match ffmpeg's log.
var (
	missingFeaturePattern = regexp.MustCompile(`(?:No such filter:|Unknown encoder) '(\w+)'`)
	hdrPattern            = regexp.MustCompile(`Video: .*(arib-std-b67|smpte2084)`) // The names of HLG and PQ.
	audioTrackPattern     = regexp.MustCompile(`(?m)^\s*Stream #(0:\d+)\S*: Audio: (\w+)`)
)

// These are the longest sides, in pixels, of what ffmpeg makes.
const (
	maxClipSide    = 1920
	maxPosterSide  = 1280
	maxPreviewSide = 640
)

const (
	// firstVideoTrack selects the first track of moving pictures. The capital V leaves out cover art.
	firstVideoTrack = "0:V:0"
	// scaleToBT709 and scaleToJPEGColours are further arguments for the last filter of scaleToFit.
	scaleToBT709       = ":out_color_matrix=bt709:out_range=tv"
	scaleToJPEGColours = ":out_color_matrix=bt601:out_range=pc"
	// toneMap converts HDR (HLG and PQ) for ordinary screens. Without it such clips look grey and flat.
	toneMap = "zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0," +
		"zscale=t=bt709:m=bt709:r=tv"
)

var (
	withoutMetadata      = []string{"-map_metadata", "-1", "-map_chapters", "-1"}
	asMP4WithoutTimecode = []string{"-write_tmcd", "0", "-f", "mp4"}
)

// Convert writes an upright H.264 and AAC file of at most 1920 px, index first, without metadata.
// It always encodes the clip again, because a phone's bit rate is too high for the web, and a copied
// stream can carry a location of its own.
func (f FFmpeg) Convert(ctx context.Context, in *os.File, out string) error {
	description := f.describe(ctx, in)
	filter := scaleToFit(maxClipSide) + scaleToBT709
	if hdrPattern.MatchString(description) {
		filter = scaleToFit(maxClipSide) + "," + toneMap
	}
	encoding := h264Encoding{filter: filter, quality: "23", maxBitRate: "5M"}
	options := slices.Concat(encoding.options(), audioOptions(description), []string{"-fpsmax", "60"})
	return f.write(ctx, in, out, options)
}

// Strip writes a clip without its metadata. A phone's clip takes only seconds, because its pictures are
// copied and not encoded again. Their SEI units (supplemental information) are removed, because those can
// hold a location. The index stays at the end, so the clip is still converted before it is shown.
func (f FFmpeg) Strip(ctx context.Context, in *os.File, out string) error {
	description := f.describe(ctx, in)
	unitTypes := metadataUnitTypes(description)
	if unitTypes == "" {
		return f.Convert(ctx, in, out)
	}
	copyPictures := []string{
		"-map",
		firstVideoTrack,
		"-c:v",
		"copy",
		"-bsf:v",
		"filter_units=remove_types=" + unitTypes,
	}
	options := slices.Concat(copyPictures, audioOptions(description), withoutMetadata, asMP4WithoutTimecode)
	return f.write(ctx, in, out, options)
}

// Preview writes the first six seconds of a web-ready clip, small and silent.
func (f FFmpeg) Preview(ctx context.Context, in *os.File, out string) error {
	encoding := h264Encoding{filter: scaleToFit(maxPreviewSide) + scaleToBT709, quality: "28", maxBitRate: "600k"}
	options := append(encoding.options(), "-fpsmax", "30", "-t", "6")
	return f.write(ctx, in, out, options)
}

// Poster writes a typical frame from the start of a web-ready clip, as JPEG.
func (f FFmpeg) Poster(ctx context.Context, in *os.File, out string) error {
	filter := scaleToFit(maxPosterSide) + scaleToJPEGColours + ",format=yuvj420p,thumbnail=30"
	oneFrame := []string{"-map", firstVideoTrack, "-vf", filter, "-frames:v", "1"}
	asJPEG := []string{"-q:v", "2", "-c:v", "mjpeg", "-f", "mjpeg"}
	return f.write(ctx, in, out, slices.Concat(oneFrame, asJPEG))
}

// metadataUnitTypes returns the types of the units that Strip removes from the clip's stream of pictures.
// It returns "" for a codec that Strip cannot copy safely.
func metadataUnitTypes(description string) string {
	_, codec, _ := strings.Cut(description, "Video: ")
	switch {
	case strings.HasPrefix(codec, "h264"):
		return "6" // This type is SEI.
	case strings.HasPrefix(codec, "hevc"):
		return "39-40|62-63" // The first two types are SEI, and the standard leaves the last two to the makers.
	default:
		return ""
	}
}

// audioOptions picks the first sound track that ffmpeg can read. Recent iPhones put spatial audio, which
// ffmpeg cannot read, before the ordinary track.
func audioOptions(description string) []string {
	for _, match := range audioTrackPattern.FindAllStringSubmatch(description, -1) {
		track := match[1]
		codec := match[2]
		if codec != "none" && !strings.HasSuffix(codec, "apac") {
			return []string{"-map", track, "-c:a", "aac", "-b:a", "128k", "-ac", "2"}
		}
	}
	return nil
}

// scaleToFit returns filters that make the pixels square, and then scale the picture down to fit within a
// square. They never enlarge the picture, and they make both of its sides even.
func scaleToFit(side int) string {
	const squarePixels = "scale=iw*sar:ih,setsar=1"
	scaleDown := fmt.Sprintf("scale='min(%[1]d,iw)':'min(%[1]d,ih)'", side)
	return squarePixels + "," + scaleDown + ":force_original_aspect_ratio=decrease:force_divisible_by=2"
}

// h264Encoding holds the settings in which a converted clip and a preview differ.
type h264Encoding struct {
	filter     string
	quality    string // The "constant rate factor" of libx264. A lower number gives a better picture.
	maxBitRate string
}

// options returns ffmpeg's options for an MP4 file with H.264 pictures, index first, without metadata.
func (e h264Encoding) options() []string {
	const tagAsBT709 = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
	return slices.Concat(
		[]string{"-map", firstVideoTrack},
		withoutMetadata,
		[]string{"-vf", e.filter + ",format=yuv420p,sidedata=delete," + tagAsBT709},
		[]string{"-c:v", "libx264", "-preset", "veryfast", "-crf", e.quality},
		[]string{"-maxrate", e.maxBitRate, "-bufsize", e.maxBitRate},
		[]string{"-movflags", "+faststart"},
		asMP4WithoutTimecode,
	)
}

// describe returns ffmpeg's description of a clip's tracks. Without an output, ffmpeg describes its input
// and then always fails, so the error is ignored. A real failure shows in the run that follows.
func (f FFmpeg) describe(ctx context.Context, in *os.File) string {
	description, _ := f.run(ctx, in, "info", nil)
	return description
}

// write runs ffmpeg to make the file named out.
func (f FFmpeg) write(ctx context.Context, in *os.File, out string, options []string) error {
	_, err := f.run(ctx, in, "error", append(options, "file:"+out))
	return err
}

// run runs ffmpeg on an open file, and returns what ffmpeg logged.
func (f FFmpeg) run(ctx context.Context, in *os.File, logLevel string, outputOptions []string) (string, error) {
	// On macOS, a file that is opened through /dev/fd shares its offset with the original.
	if _, err := in.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	generalOptions := []string{"-nostdin", "-hide_banner", "-y", "-v", logLevel}
	// The list of formats keeps out playlists, which could name files outside the media folder.
	inputOptions := []string{"-format_whitelist", "mov,matroska,avi", "-i", "/dev/fd/3"}
	cmd := exec.CommandContext(ctx, string(f), slices.Concat(generalOptions, inputOptions, outputOptions)...)
	var log truncatedLog
	cmd.Stderr = &log
	cmd.ExtraFiles = []*os.File{in} // The first extra file gets descriptor 3.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return "", err
	}
	const niceness = 15 // This is a low priority, because pages and photos come first.
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, niceness)
	err := cmd.Wait()
	logText := log.text.String()
	if err == nil {
		return logText, nil
	}
	wasKilled := cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL
	if wasKilled && ctx.Err() == nil {
		return logText, ErrKilled
	}
	return logText, errorFromLog(logText, err)
}

// errorFromLog returns the cause of a failure that ffmpeg's log gives, or exitErr if the log gives none.
func errorFromLog(log string, exitErr error) error {
	if match := missingFeaturePattern.FindStringSubmatch(log); match != nil {
		return MissingFeatureError(match[1])
	}
	if firstLine, _, _ := strings.Cut(log, "\n"); firstLine != "" {
		return errors.New(firstLine)
	}
	return exitErr
}

// truncatedLog keeps only the start of a log, because a damaged clip makes ffmpeg complain about every frame.
type truncatedLog struct{ text bytes.Buffer }

func (l *truncatedLog) Write(p []byte) (int, error) {
	const enoughBytes = 64 << 10
	if l.text.Len() < enoughBytes {
		l.text.Write(p)
	}
	return len(p), nil
}
