package live

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/views"
)

// told is what the owner knows. It is kept on disk, so that a restart repeats nothing and misses nothing.
type told struct {
	Messages int      // part of each message's key, so that a mistake made again is told again
	Mistakes []string // the ids of those that still stand
	Prices   []price  // nil until the first site has been seen
}

// teller tells the owner of mistakes and of changed prices. Whatever it cannot tell, it tries again.
type teller struct {
	Config
	told   told
	saved  string               // told, as it is on disk
	since  map[string]time.Time // when each standing mistake was first seen
	priced *content.Site        // the site that told.Prices are from
	failed bool                 // the last review did
}

func newTeller(config Config) teller {
	t := teller{Config: config}
	if data, err := os.ReadFile(t.Home.path(toldFile)); err == nil && json.Unmarshal(data, &t.told) == nil {
		t.saved = string(data)
	}
	return t
}

// review tells what is due. standing is complete once every kind of mistake has been looked for.
func (t *teller) review(ctx context.Context, now time.Time, shown *views.Snapshot, standing []mistake, complete bool) {
	err := t.tellMistakes(ctx, shown, t.due(now, standing, complete))
	if err == nil {
		err = t.tellPrices(ctx, shown)
	}
	if data, _ := json.Marshal(t.told); err == nil && string(data) != t.saved { // strings always encode
		if err = t.Home.write(toldFile, data); err == nil {
			t.saved = string(data)
		}
	}
	if err != nil && !t.failed && ctx.Err() == nil {
		t.Log.Error("cannot tell the owner; trying again", "error", err)
	}
	t.failed = err != nil
}

// due forgets the mistakes that have been mended, and returns those that have stood untold for long enough.
func (t *teller) due(now time.Time, standing []mistake, complete bool) (due []mistake) {
	since := map[string]time.Time{}
	for _, m := range standing {
		if _, repeated := since[m.id]; repeated {
			continue
		}
		first, known := t.since[m.id]
		if !known {
			first = now
		}
		since[m.id] = first
		if now.Sub(first) >= m.patience && !slices.Contains(t.told.Mistakes, m.id) {
			due = append(due, m)
		}
	}
	t.since = since
	if complete {
		t.told.Mistakes = slices.DeleteFunc(t.told.Mistakes, func(id string) bool { return since[id].IsZero() })
	}
	return due
}

func (t *teller) tellMistakes(ctx context.Context, shown *views.Snapshot, due []mistake) error {
	if len(due) == 0 {
		return nil
	}
	subject, opening := "Something on your website needs a look", "Your website is up, but this needs a look."
	if degradedBy(due) != nil {
		subject = "A change to your website is held back"
		opening = "Your website is up and takes enquiries, but a change is held back. Until this is mended, later changes may be held back too."
	}
	var ids, texts []string
	for _, warnings := range []bool{false, true} {
		for _, m := range due {
			if m.warning == warnings {
				ids, texts = append(ids, m.id), append(texts, m.text)
			}
		}
	}
	const most = 8 // a phone shows little more
	if len(texts) > most+1 {
		texts = append(texts[:most], fmt.Sprintf("There are %d more. Whoever runs your server can list them with `camp check`.", len(texts)-most))
	}
	if err := t.tell(ctx, shown, subject, opening+"\n\n"+strings.Join(texts, "\n\n")); err != nil {
		return err
	}
	t.told.Mistakes = append(t.told.Mistakes, ids...)
	return nil
}

func (t *teller) tellPrices(ctx context.Context, shown *views.Snapshot) error {
	if shown.Site == t.priced {
		return nil
	}
	prices := pricesOf(shown.Site)
	if changes := priceChanges(t.told.Prices, prices); t.told.Prices != nil && len(changes) > 0 {
		text := "These prices are now on your website. If one is not what you meant, change it again.\n\n" + strings.Join(changes, "\n")
		if err := t.tell(ctx, shown, "Prices on your website have changed", text); err != nil {
			return err
		}
	}
	t.told.Prices, t.priced = prices, shown.Site
	return nil
}

// tell gives a message the same key after a crash, and in a second server on the same DATA_DIR.
func (t *teller) tell(ctx context.Context, shown *views.Snapshot, subject, text string) error {
	key := fmt.Sprint("content-", t.told.Messages, "-", digest(text))
	if err := t.Tell(ctx, key, subject, text+"\n\n"+shown.BaseURL); err != nil {
		return err
	}
	t.told.Messages++
	return nil
}
