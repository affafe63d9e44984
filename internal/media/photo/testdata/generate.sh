#!/bin/sh
# Makes the pictures that Go cannot write. Needs ImageMagick with HEIC and WebP.
# Each is the test card of card_test.go: four colours, 192×128 unless resized.
set -eu
cd "$(dirname "$0")"
card() {
	convert -size 96x64 \( xc:'#c83c32' xc:'#78aa64' +append \) \( xc:'#323cbe' xc:'#f0e6dc' +append \) -append -strip -depth 8 "$@"
}
card -interlace JPEG progressive.jpg
card -colorspace CMYK cmyk.jpg
card -grayscale Rec601Luma -interlace JPEG grey.jpg
card -quality 100 card.heic
card -resize 48x32 tiny.heic
card -quality 90 lossy.webp
card -define webp:lossless=true lossless.webp
card -alpha set -channel A -fx 'i < 96 ? 0.5 : 0.75' +channel -quality 90 translucent.webp
convert -delay 10 -size 16x16 xc:red xc:blue animated.webp
card -depth 16 -interlace PNG PNG48:deep.png
card PNG8:palette.png
