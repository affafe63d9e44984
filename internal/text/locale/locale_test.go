package locale

import "testing"

func TestACountTakesTheFormThatItsLanguageHasForIt(t *testing.T) {
	for _, test := range []struct {
		language, phrase string
		count            int
		want             string
	}{
		{"ru", "{n} ночь | {n} ночи | {n} ночей", 21, "21 ночь"},
		{"ru", "{n} ночь | {n} ночи | {n} ночей", 3, "3 ночи"},
		{"ru", "{n} ночь | {n} ночи | {n} ночей", 11, "11 ночей"},
		{"ja", "{n}泊", 2, "2泊"},
		{"de", "{n} Gäste", 1200, "1.200 Gäste"},
		{"en-GB", "{n} guest | {n} guests", 125000, "1,25,000 guests"},
	} {
		if got := New(test.language, &Words{}).Plural(test.phrase, test.count); got != test.want {
			t.Errorf("Plural(%q, %d) in %s = %q, want %q", test.phrase, test.count, test.language, got, test.want)
		}
	}
}

func TestDirectionFollowsTheScript(t *testing.T) {
	for language, want := range map[string]string{
		"ar":      "rtl",
		"he":      "rtl",
		"ur":      "rtl",
		"pa":      "ltr",
		"pa-Arab": "rtl",
		"hi":      "ltr",
	} {
		if got := New(language, &Words{}).Direction(); got != want {
			t.Errorf("the direction of %s = %s, want %s", language, got, want)
		}
	}
}
