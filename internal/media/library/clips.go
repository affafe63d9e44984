package library

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"camp/internal/media/video"
)

// clipTimeout is how long ffmpeg may work on one clip.
const clipTimeout = 2 * time.Hour

// OpenVideo returns a clip's ClipFile or PreviewFile.
func (l *Library) OpenVideo(id, name string) (io.ReadSeekCloser, error) {
	c, ok := l.Catalog().clips[id]
	if !ok || !isServedClipFile(name) {
		return nil, ErrNotFound
	}
	if c.webReady && name == ClipFile {
		return c.source.openReader()
	}
	file, err := os.Open(l.cache.path(id, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return file, nil
}

func isServedClipFile(name string) bool { return name == ClipFile || name == PreviewFile }

func (c clip) isPlayable(cached clipFiles) bool { return c.webReady || cached.clip }

// hasAllFiles reports whether there is nothing left that ffmpeg could make for the clip.
func (c clip) hasAllFiles(cached clipFiles) bool {
	return c.isPlayable(cached) && cached.preview && cached.poster
}

// needsFFmpeg reports whether the clip lacks something that it needs. A small web-ready clip with a poster
// from the owner needs nothing.
func (c clip) needsFFmpeg(cached clipFiles) bool {
	isUsableAsItIs := c.webReady && c.Poster.ID != "" && c.source.size < smallClipBytes
	return !isUsableAsItIs && !c.hasAllFiles(cached)
}

// ffmpegError is a failure that the clip or ffmpeg caused, and not the disk.
type ffmpegError struct{ error }

// skipReason says what went wrong and how to fix it.
func (e ffmpegError) skipReason() string {
	if missing, ok := errors.AsType[video.MissingFeatureError](e.error); ok {
		const advice = "install a full ffmpeg, with libx264 and zimg (apt install ffmpeg), and restart"
		return fmt.Sprintf("%v, which the clip needs: %s", missing, advice)
	}
	if errors.Is(e.error, video.ErrKilled) {
		return "ffmpeg was killed twice, probably because the clip needs more memory than this machine has: " +
			"export it at 1080p or less"
	}
	return fmt.Sprintf("ffmpeg could not convert the clip (%v): copy it again, or export it as MP4", e.error)
}

// prepareClip lets ffmpeg make the files that a clip lacks. If ffmpeg fails twice, the failure is recorded
// and the clip is not tried again.
func (l *Library) prepareClip(ctx context.Context, c clip) error {
	err := l.makeClipFiles(ctx, c)
	if _, failed := errors.AsType[ffmpegError](err); failed {
		err = l.makeClipFiles(ctx, c)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if cause, failed := errors.AsType[ffmpegError](err); failed {
		l.log.Warn("ffmpeg failed twice to convert a clip", "path", c.Path, "error", err)
		l.recordFailure(c.ID, failureFile, cause.skipReason())
		return nil
	}
	if errors.Is(err, ErrNotFound) {
		// The file is still being copied. The next scan finds it again.
		return nil
	}
	return err
}

// makeClipFiles runs ffmpeg in a temporary folder, and moves the results into the cache.
func (l *Library) makeClipFiles(ctx context.Context, c clip) error {
	if c.hasAllFiles(l.cache.existingClipFiles(c.ID)) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, clipTimeout)
	defer cancel()
	original, err := c.source.open()
	if err != nil {
		return err
	}
	defer original.Close()
	input, isOnDisk := original.file.(*os.File)
	if !isOnDisk {
		return ffmpegError{errors.New("an embedded clip must be web-ready and have a poster")}
	}
	if err := l.cache.checkFreeSpace(c.source.size); err != nil {
		return err
	}
	dir, err := l.cache.tempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	paths, ffmpegErr := l.runFFmpeg(ctx, input, dir, c.webReady)
	// If the file changed meanwhile, neither the results nor a failure belong to the clip's ID.
	if err := original.checkUnchanged(); err != nil {
		return err
	}
	if ffmpegErr != nil {
		return ffmpegError{ffmpegErr}
	}
	l.cache.forgetFailure(c.ID)
	for _, path := range paths {
		if err := l.cache.commit(c.ID, path); err != nil {
			return err
		}
	}
	return nil
}

// runFFmpeg returns the paths of the files that it made in dir. The converted clip is last in that list, so
// that it never appears in the cache without its poster.
func (l *Library) runFFmpeg(ctx context.Context, original *os.File, dir string, webReady bool) ([]string, error) {
	posterPath := filepath.Join(dir, posterFile)
	previewPath := filepath.Join(dir, PreviewFile)
	paths := []string{posterPath, previewPath}
	playable := original
	if !webReady {
		convertedPath := filepath.Join(dir, ClipFile)
		if err := l.ffmpeg.Convert(ctx, original, convertedPath); err != nil {
			return nil, err
		}
		converted, err := os.Open(convertedPath)
		if err != nil {
			return nil, err
		}
		defer converted.Close()
		if err := checkWebReady(converted); err != nil {
			return nil, err
		}
		playable = converted
		paths = append(paths, convertedPath)
	}
	if err := l.ffmpeg.Poster(ctx, playable, posterPath); err != nil {
		return nil, err
	}
	if err := l.ffmpeg.Preview(ctx, playable, previewPath); err != nil {
		return nil, err
	}
	return paths, nil
}

// checkWebReady checks ffmpeg's result by the same rules as an upload, because any version of ffmpeg may be
// installed.
func checkWebReady(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	conversionReason, err := video.Inspect(file, info.Size())
	if conversionReason != "" {
		return errors.New("the result " + conversionReason)
	}
	return err
}
