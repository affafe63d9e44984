package yamltree_test

import (
	"testing"

	"camp/internal/text/yamltree"
)

func TestEachLineKeepsItsOwnLineEnd(t *testing.T) {
	const before = "a\r\nb\nc\r\n\nd\re\n"
	for text, want := range map[string]string{
		"a\nb\nc\n\nd\ne\n":      before,
		"a\nB\nc\n\nd\ne\n":      "a\r\nB\nc\r\n\nd\re\n",
		"A\nb\nc\n\nd\nE\n":      "A\r\nb\nc\r\n\nd\rE\n",
		"b\nc\n\nd\ne\nf\n":      "b\nc\r\n\nd\re\nf\n",
		"a\nb\nc\n\nd\n\ne\n":    "a\r\nb\nc\r\n\nd\r\re\n",
		"new\na\nb\nc\n\nd\ne\n": "new\r\n" + before,
	} {
		if got := string(yamltree.Site.Encode(text, []byte(before))); got != want {
			t.Errorf("Encode(%q) = %q, want %q", text, got, want)
		}
	}
}
