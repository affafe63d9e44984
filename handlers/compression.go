package handlers

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
)

// An encoding is a value of the header Content-Encoding.
type encoding string

const (
	noEncoding     encoding = ""
	gzipEncoding   encoding = "gzip"
	brotliEncoding encoding = "br"
)

// bestEncoding returns the encoding with the smallest output among those that the client accepts.
func bestEncoding(r *http.Request) encoding {
	switch {
	case acceptsEncoding(r, brotliEncoding):
		return brotliEncoding
	case acceptsEncoding(r, gzipEncoding):
		return gzipEncoding
	}
	return noEncoding
}

func acceptsEncoding(r *http.Request, wanted encoding) bool {
	offers := strings.ToLower(r.Header.Get("Accept-Encoding"))
	for offer := range strings.SplitSeq(offers, ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		if encoding(strings.TrimSpace(name)) == wanted && !hasZeroQuality(parameter) {
			return true
		}
	}
	return false
}

// hasZeroQuality reports whether a parameter in Accept-Encoding is "q=0", with which a client refuses an encoding.
func hasZeroQuality(parameter string) bool {
	number, isQuality := strings.CutPrefix(strings.TrimSpace(parameter), "q=")
	if !isQuality {
		return false
	}
	quality, err := strconv.ParseFloat(number, 64)
	return err == nil && quality == 0
}

// compressionLevel says how much time each compressor may spend to make its output smaller.
type compressionLevel struct{ gzip, brotli int }

var (
	fastCompression = compressionLevel{gzip: gzip.DefaultCompression, brotli: 5}
	// bestCompression is slow, so it is only for a response that is kept and sent many times.
	bestCompression = compressionLevel{gzip: gzip.BestCompression, brotli: brotli.BestCompression}
)

// compressionSlots limits how many compressions run at once, because each needs megabytes of memory.
var compressionSlots = make(chan struct{}, 2)

func compress(data []byte, wanted encoding, level compressionLevel) []byte {
	compressionSlots <- struct{}{}
	defer func() { <-compressionSlots }()

	var out bytes.Buffer
	var compressor io.WriteCloser
	if wanted == gzipEncoding {
		compressor, _ = gzip.NewWriterLevel(&out, level.gzip) // It fails only for a level that does not exist.
	} else {
		compressor = brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: level.brotli, LGWin: 17})
	}
	// Writing to memory cannot fail.
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	return bytes.Clone(out.Bytes()) // The copy lets the buffer's unused capacity be freed.
}

// gunzip decompresses data. It is given only what compress has made, so it cannot fail.
func gunzip(gzipped []byte) []byte {
	reader, _ := gzip.NewReader(bytes.NewReader(gzipped))
	data, _ := io.ReadAll(reader)
	return data
}
