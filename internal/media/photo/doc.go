// Package photo reads the pictures that phones and cameras save and renders them for the web:
// upright, in sRGB and without metadata.
//
// A picture goes through three steps:
//
//  1. Inspect (header.go) reads the header, which is cheap enough to do inside the server. It has one
//     parser for each file format: jpeg.go, png.go, webp.go and heif.go.
//  2. Decode (decode.go) decodes the pixels into a Master.
//  3. Master.Render (render.go) or Master.RenderAVIFs (ffmpeg.go) encodes a Variant of the Master.
//
// Start reading at the type Variant in variant.go, and then at Decode.
package photo
