package batch

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"camp/internal/text/translation"
)

func textsOf(originals ...string) []translation.Text {
	var texts []translation.Text
	for _, original := range originals {
		texts = append(texts, translation.Text{Original: &translation.Original{Text: original}})
	}
	return texts
}

var (
	doubtNames  = []string{"", " ?end", " ?breaks", " ?marks", " !untranslated", " !another", " !translated"}
	reasonNames = []string{"no number", "damaged", "changed", "twice", "empty"}
)

// describe writes each pair as "original=translation" with its doubt, and then each skipped part with its reason.
func describe(answer Answer) []string {
	var lines []string
	for _, pair := range answer.Pairs {
		lines = append(lines, pair.Original.Text+"="+pair.Translation+doubtNames[pair.Doubt])
	}
	for _, skipped := range answer.Skipped {
		lines = append(lines, reasonNames[skipped.Reason]+": "+skipped.Text)
	}
	return lines
}

func inScript(text string, zero rune) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return zero + r - '0'
		}
		return r
	}, text)
}

func TestATextKeepsItsNumberForGood(t *testing.T) {
	if got, want := Number(" Camel\nsafari"), "3946995030"; got != want {
		t.Errorf("Number = %s, want %s", got, want)
	}
}

func TestNoNumberWithOneWrongDigitIsWellFormed(t *testing.T) {
	number := Number("Tent")
	for i := range number {
		for _, digit := range "0123456789" {
			typed := number[:i] + string(digit) + number[i+1:]
			if got, want := isWellFormed(typed), typed == number; got != want {
				t.Errorf("isWellFormed(%s) = %v, want %v", typed, got, want)
			}
		}
	}
}

func TestTwoTextsWithOneNumberAreNeitherWrittenNorRead(t *testing.T) {
	byNumber := map[string]string{}
	for i := 0; ; i++ {
		text := fmt.Sprint("Dune ", i)
		number := Number(text)
		if byNumber[number] == "" {
			byNumber[number] = text
			continue
		}
		originals := NewOriginals(textsOf(byNumber[number], text))
		if got := originals.Write(); got != nil {
			t.Errorf("Write = %v, want nothing", got)
		}
		if got := originals.Read("[" + number + "] Une dune").Pairs; got != nil {
			t.Errorf("pairs = %v, want none", got)
		}
		return
	}
}

func TestReadsAnswersAsTheyComeBack(t *testing.T) {
	a := Number("Tent")
	b := Number("Camel")
	grouped := b[:1] + " " + b[1:4] + " " + b[4:7] + " " + b[7:]
	numbers := strings.NewReplacer("$A", a, "$B", b, "$END", endNumber, "$OLD", Number("Old"), "$SHORT", b[1:])
	both := []string{"Tent=Tente", "Camel=Chameau"}
	inTwoMessages := []string{"Tent=Tente ?end", "Camel=Chameau"}
	for _, test := range []struct {
		name, answer string
		want         []string
	}{
		{"CRLF", "[$A] Tente\r\n\r\n[$B] Chameau\r\n\r\n[$END]", both},
		{"other digits", inScript("["+a+"] Tente [", '०') + inScript(b+"] Chameau ["+endNumber+"]", '０'), both},
		{"other brackets", "【$A】Tente（ $B ）Chameau «$END»", both},
		{"no brackets", "$A: Tente\n$B Chameau\n$END", both},
		{"grouped digits", "[\u200f$A] Tente [" + grouped + "] Chameau [$END]", both},
		{"bold numbers", "**[$A]** Tente\n**[$B]** Chameau\n[0]", both},
		{"iPhone stamps", "[31/12/26, 9:15:32 PM] Asha: [$A] Tente\n[31/12/26, 9:16:00 PM] Asha: [$B] Chameau [$END]", inTwoMessages},
		{"Android stamps", "[31/12, 10:15] +91 98765 43210: [$A] Tente\n31/12/2026, 10:16 - Asha: [$B] Chameau [$END]", inTwoMessages},
		{"with the question", "[$A] Tent [$B] Camel [$END] [$A] Tente [$B] Chameau [$END]", both},
		{"pasted twice", "[$A] Tente [$B] Chameau [$END] [$A] Tente [$B] Chameau [$END]", both},
		{"greetings", "Hi!\n[$A] Tente\n[$B] Chameau\n[$END]\nBye", append(both, "no number: Hi!", "no number: Bye")},
		{"greeting and no end", "[$B] Chameau\n\nBye", []string{"Camel=Chameau ?end", "no number: Bye"}},
		{"lost digit", "[$A] Tente [$SHORT] Chameau", []string{"Tent=Tente", "damaged: [$SHORT] Chameau"}},
		{"lost digit and bracket", "[$A] Tente $SHORT] Chameau", []string{"Tent=Tente", "damaged: $SHORT] Chameau"}},
		{"letters in a number", "[$A] Tente [l2O45x78] Chameau", []string{"Tent=Tente", "damaged: [l2O45x78] Chameau"}},
		{"empty brackets", "[$A] Tente\n[] Chameau", []string{"Tent=Tente", "damaged: [] Chameau"}},
		{"bare damaged number", "[$A] Tente $SHORT Chameau [$END]", []string{"Tent=Tente $SHORT Chameau !another"}},
		{"lost number", "[$A] Tente\n\nChameau\n\n[$END]", []string{"Tent=Tente ?end", "no number: Chameau"}},
		{"lost number and blank line", "[$A] Tente\nChameau", []string{"Tent=Tente Chameau !another"}},
		{"lost last number and blank line", "[$A] Tente\nChameau\n[$END]", []string{"Tent=Tente Chameau !another"}},
		{"lost number and line break", "[$A] Tente Chameau [$END]", []string{"Tent=Tente Chameau ?end"}},
		{"changed original", "[$A] Tente [$OLD] Vieux", []string{"Tent=Tente", "changed: [$OLD] Vieux"}},
		{"two texts", "[$A] Tente [$A] Abri", []string{"twice: [$A] Tente", "twice: [$A] Abri"}},
		{"no text", "[$A] [$B] Chameau [$END]", []string{"Camel=Chameau", "empty: [$A]"}},
		{"untranslated", "[$A] tent [$END]", []string{"Tent=tent !untranslated"}},
	} {
		got := describe(NewOriginals(textsOf("Tent", "Camel")).Read(numbers.Replace(test.answer)))
		var want []string
		for _, line := range test.want {
			want = append(want, numbers.Replace(line))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", test.name, got, want)
		}
	}
}

func TestKeepsAndRepairsWhatIsInAText(t *testing.T) {
	for _, test := range []struct{ original, answer, want string }{
		{"A long way to go", "Un long\nchemin", "Un long chemin"},
		{"Bring:\n\n1. A hat\n2. Water", "Apportez :\n\n1. Un chapeau\n2. De l’eau", "Apportez :\n\n1. Un chapeau\n2. De l’eau"},
		{"One.\n\nTwo.", "Un. Deux.", "Un. Deux. ?breaks"},
		{"Call 98765 43210", "Appelez le\n(9876543210)", "Appelez le (9876543210)"},
		{"From ₹1,25,000", "Dès १२५००० ₹", "Dès १२५००० ₹"},
		{"{n} night | {n} nights", "{ n } nuit|｛n｝ nuits", "{n} nuit | {n} nuits"},
		{"{n} night | {n} nights", "{n} nuits", "{n} nuits ?marks"},
		{"[Rates for 2027](/rates)", "[Tarifs 2027] (/ tarifs)", "[Tarifs 2027](/rates)"},
		{"[A](/a) or [B](/b)", "[Bé] (/ b) ou [Ah](/a)", "[Bé](/b) ou [Ah](/a)"},
		{"At {name}, call {phone}", "À {nom}, appelez {phone}", "À {name}, appelez {phone}"},
		{"At {name}, call {phone}", "{téléphone} de {nom}", "{téléphone} de {nom} ?marks"},
	} {
		answer := "[" + Number(test.original) + "] " + test.answer + "\n\n[" + endNumber + "]"
		got := describe(NewOriginals(textsOf(test.original)).Read(answer))
		if want := []string{test.original + "=" + test.want}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDoesNotReplaceATranslationThatWasTypedMeanwhile(t *testing.T) {
	texts := textsOf("Tent", "Camel")
	texts[0].Entry = &translation.Entry{Text: "Abri"}
	texts[1].Entry = &translation.Entry{Text: "Chameau"}
	got := describe(NewOriginals(texts).Read("[" + Number("Tent") + "] Tente [" + Number("Camel") + "] Chameau"))
	if want := []string{"Tent=Tente !translated"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABatchRaisesNoDoubtAfterMostOfTheOneBeforeWasSaved(t *testing.T) {
	texts := textsOf(randomOriginals(rand.New(rand.NewPCG(1, 0)))...)
	batches := NewOriginals(texts).Write()
	const skipped = 5
	for i := skipped; i < batches[0].Count; i++ {
		texts[i].Entry = &translation.Entry{Text: "टीला"}
	}
	pairs := NewOriginals(texts).Read(strings.ReplaceAll(batches[1].Text, "dune", "टीला")).Pairs
	if len(pairs) != batches[1].Count {
		t.Errorf("got %d pairs, want %d", len(pairs), batches[1].Count)
	}
	for _, pair := range pairs {
		if pair.Doubt != NoDoubt {
			t.Errorf("%q has the doubt%s", pair.Translation, doubtNames[pair.Doubt])
		}
	}
}

func randomOriginals(random *rand.Rand) []string {
	parts := []string{
		"dune", "dune and dune", "{name}", "₹4,500", "(dune)", "[dune 12](/x)", "98765 43210", "dune\n\n1. dune", "🐪",
	}
	var originals []string
	for i := range 150 {
		text := fmt.Sprint(i, " dune")
		for range random.IntN(12) {
			text += " " + parts[random.IntN(len(parts))]
		}
		originals = append(originals, text)
	}
	return originals
}

func TestEveryTextComesBackToItsOriginalUnlessItsNumberIsDamaged(t *testing.T) {
	translate := strings.NewReplacer("dune", "टीला").Replace
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		all := randomOriginals(random)
		var answers []string
		for _, batch := range NewOriginals(textsOf(all...)).Write() {
			if length := lengthInBrowser(batch.Text); length > MaxLength {
				t.Errorf("seed %d: a batch has %d characters", seed, length)
			}
			answers = append(answers, "[1/2/27, 10:15] Asha: Here you are\n"+translate(batch.Text)+"\nBye\n")
		}
		slices.Reverse(answers)
		answer := strings.Join(answers, "")

		want := map[string]string{}
		for _, original := range all {
			number := Number(original)
			typed := inScript(number, []rune("0०٠０")[random.IntN(4)])
			if random.IntN(10) == 0 {
				cut := random.IntN(numberLength)
				typed = number[:cut] + number[cut+1:]
			} else {
				want[original] = translate(original)
			}
			format := []string{"\n\n[%s] ", " 【 %s 】", "\r\n［%s］  "}[random.IntN(3)]
			answer = strings.Replace(answer, "["+number+"] ", fmt.Sprintf(format, typed), 1)
		}

		pairs := NewOriginals(textsOf(all...)).Read(answer).Pairs
		if len(pairs) != len(want) {
			t.Errorf("seed %d: got %d pairs, want %d", seed, len(pairs), len(want))
		}
		for _, pair := range pairs {
			if pair.Translation != want[pair.Original.Text] {
				t.Errorf("seed %d: got %q, want %q", seed, pair.Translation, want[pair.Original.Text])
			}
			if pair.Doubt != NoDoubt {
				t.Errorf("seed %d: %q has the doubt%s", seed, pair.Translation, doubtNames[pair.Doubt])
			}
		}
	}
}
