package handlers

import "net/http"

// mountHome keeps a page for each tent besides the plain one, so that ?tent= is as cheap and needs no script.
func (e *edition) mountHome(path string, plain handler) error {
	byTent := map[string]handler{}
	for _, tent := range e.snapshot.Site.Tents {
		show, err := e.cached(e.snapshot.HomeFor(tent))
		if err != nil {
			return err
		}
		byTent[string(tent.ID)] = show
	}
	e.get(path, func(w http.ResponseWriter, r *http.Request) error {
		if show, ok := byTent[r.URL.Query().Get("tent")]; ok {
			return show(w, r)
		}
		return plain(w, r)
	})
	return nil
}
