// Package video decides whether a clip can be served as it is, and converts the other clips with ffmpeg.
//
// A clip is "web-ready" if every browser can play it and it holds nothing but picture and sound. Start
// reading at Inspect in inspect.go, which makes that decision. FFmpeg.Convert in ffmpeg.go makes a
// web-ready clip from any other.
package video
