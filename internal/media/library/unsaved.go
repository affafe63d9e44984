package library

import (
	"sync"

	"camp/internal/media/photo"
)

// maxUnsavedBytes is room for a few hundred variants, which is more than a site's pages show.
const maxUnsavedBytes = 24 << 20

// unsavedVariants keeps in memory the variants that the disk had no room for. Without it, every request
// would convert its picture again.
type unsavedVariants struct {
	mu    sync.Mutex
	files map[string][]byte
	size  int // The total length of the files.
}

func (u *unsavedVariants) get(id string, v photo.Variant) []byte {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.files[id+v.String()]
}

// add keeps a variant. If there is no room for it, add first forgets other variants at random.
func (u *unsavedVariants) add(id string, v photo.Variant, data []byte) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.size += len(data)
	for key, old := range u.files {
		if u.size <= maxUnsavedBytes {
			break
		}
		u.size -= len(old)
		delete(u.files, key)
	}
	u.files[id+v.String()] = data
}
