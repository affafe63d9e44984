package locale

import "testing"

func TestACountTakesTheFormThatItsLanguageHasForIt(t *testing.T) {
	for _, c := range []struct {
		language, phrase string
		n                int
		want             string
	}{
		{"ru", "{n} ночь | {n} ночи | {n} ночей", 21, "21 ночь"},
		{"ru", "{n} ночь | {n} ночи | {n} ночей", 3, "3 ночи"},
		{"ru", "{n} ночь | {n} ночи | {n} ночей", 11, "11 ночей"},
		{"ja", "{n}泊", 2, "2泊"},
		{"de", "{n} Gäste", 1200, "1.200 Gäste"},
		{"en-GB", "{n} guest | {n} guests", 125000, "1,25,000 guests"},
	} {
		if got := New(c.language, &Words{}).Plural(c.phrase, c.n); got != c.want {
			t.Errorf("%s: %q, want %q", c.language, got, c.want)
		}
	}
}

func TestDirectionFollowsTheScript(t *testing.T) {
	for language, want := range map[string]string{"ar": "rtl", "he": "rtl", "ur": "rtl", "pa": "ltr", "pa-Arab": "rtl", "hi": "ltr"} {
		if got := New(language, &Words{}).Direction(); got != want {
			t.Errorf("%s: %s", language, got)
		}
	}
}
