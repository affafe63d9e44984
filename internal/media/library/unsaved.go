package library

import (
	"sync"

	"camp/internal/media/photo"
)

// maxUnsaved is room for a few hundred variants, which is more than a site's pages show.
const maxUnsaved = 24 << 20

// unsavedVariants holds variants that the disk had no room for, so that not every request converts again.
type unsavedVariants struct {
	mu    sync.Mutex
	files map[string][]byte
	size  int
}

func (u *unsavedVariants) get(id string, v photo.Variant) []byte {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.files[id+v.String()]
}

// add makes room by forgetting variants at random.
func (u *unsavedVariants) add(id string, v photo.Variant, data []byte) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.size += len(data)
	for key, old := range u.files {
		if u.size <= maxUnsaved {
			break
		}
		u.size -= len(old)
		delete(u.files, key)
	}
	u.files[id+v.String()] = data
}
