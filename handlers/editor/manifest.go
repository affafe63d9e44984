package editor

import (
	"encoding/json"
	"image/png"
)

// showManifest answers with the web manifest. It needs no signed-in device.
func (h *Handler) showManifest(r *request) error {
	r.w.Header().Set("Content-Type", "application/manifest+json")
	_ = json.NewEncoder(r.w).Encode(r.Manifest()) // This fails only if the browser has gone.
	return nil
}

// showIcon answers with the home screen's icon for a camp that has no logo. It needs no signed-in device.
func (h *Handler) showIcon(r *request) error {
	r.w.Header().Set("Content-Type", "image/png")
	_ = png.Encode(r.w, r.TentIcon()) // This fails only if the browser has gone.
	return nil
}
