package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"camp/internal/media/video"
)

const clipTimeout = 2 * time.Hour

// ffmpegError is a failure that is the clip's fault, or ffmpeg's, and not the disk's.
type ffmpegError struct{ error }

// reason names the cure.
func (e ffmpegError) reason() string {
	if lacks, ok := errors.AsType[video.MissingFeatureError](e.error); ok {
		return fmt.Sprintf(
			"%v, which the clip needs: install a full ffmpeg, with libx264 and zimg (apt install ffmpeg), and restart",
			lacks,
		)
	}
	if errors.Is(e.error, video.ErrKilled) {
		return "ffmpeg was killed twice, probably because the clip needs more memory than this machine has: export it at 1080p or less"
	}
	return fmt.Sprintf("ffmpeg could not convert the clip (%v): copy it again, or export it as MP4", e.error)
}

// prepareClip has ffmpeg make what a clip lacks. A clip that defeats it twice is set aside.
func (l *Library) prepareClip(ctx context.Context, v clip) error {
	err := l.makeClip(ctx, v)
	if _, failed := errors.AsType[ffmpegError](err); failed {
		err = l.makeClip(ctx, v)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if cause, failed := errors.AsType[ffmpegError](err); failed {
		l.log.Warn("ffmpeg failed", "path", v.Path, "error", err)
		l.recordFailure(v.ID, failureFile, cause.reason())
		return nil
	}
	if errors.Is(err, ErrNotFound) { // it is still being copied; the next scan brings it back
		return nil
	}
	return err
}

func (l *Library) makeClip(ctx context.Context, v clip) error {
	if m := l.cache.existingClipFiles(v.ID); (v.webReady || m.clip) && m.preview && m.poster {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, clipTimeout)
	defer cancel()
	f, err := v.source.open()
	if err != nil {
		return err
	}
	defer f.Close()
	in, ok := f.file.(*os.File)
	if !ok {
		return ffmpegError{errors.New("an embedded clip must be web-ready and have a poster")}
	}
	if err := l.cache.checkFreeSpace(v.source.size); err != nil {
		return err
	}
	dir, err := l.cache.tempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	files, err := l.runFFmpeg(ctx, in, dir, v.webReady)
	if changed := f.check(); changed != nil {
		return changed
	}
	if err != nil {
		return ffmpegError{err}
	}
	l.cache.forgetFailure(v.ID)
	for _, file := range files {
		if err := l.cache.commit(v.ID, file); err != nil {
			return err
		}
	}
	return nil
}

// runFFmpeg returns the files that it made in dir. The clip is last, so that it never appears
// without its poster.
func (l *Library) runFFmpeg(ctx context.Context, in *os.File, dir string, webReady bool) ([]string, error) {
	poster, preview, converted := filepath.Join(
		dir,
		posterFile,
	), filepath.Join(
		dir,
		PreviewFile,
	), filepath.Join(
		dir,
		ClipFile,
	)
	files := []string{poster, preview}
	if !webReady {
		err := l.ffmpeg.Convert(ctx, in, converted)
		if err != nil {
			return nil, err
		}
		if in, err = os.Open(converted); err != nil {
			return nil, err
		}
		defer in.Close()
		if err := checkWebReady(in); err != nil {
			return nil, err
		}
		files = append(files, converted)
	}
	if err := l.ffmpeg.Poster(ctx, in, poster); err != nil {
		return nil, err
	}
	return files, l.ffmpeg.Preview(ctx, in, preview)
}

// checkWebReady holds ffmpeg's work to the same rule as an upload, whichever version is installed.
func checkWebReady(f *os.File) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	whyConvert, err := video.Inspect(f, info.Size())
	if whyConvert != "" {
		return errors.New("the result " + whyConvert)
	}
	return err
}
