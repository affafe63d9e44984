package invisible

import "testing"

func TestClean(t *testing.T) {
	for pasted, want := range map[string]string{
		"\u202a+91 81234\u00a056789\u202c":    "+91 81234 56789",
		"\u202d\u2068 81234\u201156789\u2069": "81234-56789",
		"\u200bguest\ufe0d@exam\u00adple.org": "guest@example.org",
		"\ufeffa\u200d@example.org\u200c":     "a@example.org",
		"८१\u200d२३":                          "८१२३",
		"\u200eक्\u200dष और क्\u200cष":        "क्\u200dष और क्\u200cष",
		"❤\ufe0f\u200d🔥":                      "❤\ufe0f\u200d🔥",
		"\u3164\u200b":                        "",
	} {
		got := Clean(pasted)
		if got != want {
			t.Errorf("Clean(%+q) = %+q, want %+q", pasted, got, want)
		}
		if again := Clean(got); again != got {
			t.Errorf("cleaning %+q again = %+q, want no change", got, again)
		}
	}
}
