#!/bin/sh
# Makes clips of the kinds that phones save. Needs ffmpeg with x264, x265 and zimg.
# Each shows 128×96 pixels, red on the left and blue on the right.
set -eu
cd "$(dirname "$0")"
clip() {
	ffmpeg -v error -y -f lavfi -i 'color=0xc83c32:128x96:10:0.5,drawbox=64:0:64:96:0x323cbe:fill' -f lavfi -i sine=d=0.5 -b:a 16k "$@"
}
place=+26.0000+070.0000/
clip -movflags +faststart ready.mov
clip -movflags +faststart -an silent.mp4
clip index-last.mp4
clip -movflags +faststart -metadata location=$place location.mov
clip -movflags +faststart -metadata location=$place location.mp4
clip -movflags +faststart+use_metadata_tags -metadata com.apple.quicktime.location.ISO6709=$place apple-keys.mov
clip -movflags +faststart -timecode 01:00:00:00 data-track.mov
clip -movflags +faststart -pix_fmt yuv420p10le ten-bit.mp4
clip -movflags +faststart -c:a libmp3lame -b:a 32k mp3-sound.mp4
clip -an other.webm
clip -vf zscale=tin=bt709:pin=bt709:min=170m:t=arib-std-b67:p=bt2020:m=bt2020nc:npl=203,format=yuv420p10le \
	-color_trc arib-std-b67 -color_primaries bt2020 -colorspace bt2020nc \
	-c:v libx265 -x265-params log-level=error:info=0 -tag:v hvc1 hdr.mov
ffmpeg -v error -y -i hdr.mov -c copy -metadata:s:v rotate=270 -metadata location=$place -metadata make=ExamplePhone iphone.mov
rm hdr.mov
clip -movflags +faststart -vf setsar=4/3 -an anamorphic.mov
# An iPhone's spatial audio: a first track of a kind that ffmpeg does not know, then AAC.
clip -map 0 -map 1 -map 1 -ar 8000 -c:a:0 pcm_mulaw spatial.mov
LC_ALL=C sed 's/ulaw/apac/' spatial.mov >apac-first.mov
rm spatial.mov
