package editor

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"camp/internal/editing/signin"
	screens "camp/views/editor"
)

// serveSignIn serves both steps of signing in: asking for a code, and typing it. Its answers are the same for every
// email address, so that nobody can find out which addresses are editors.
func (h *Handler) serveSignIn(r *request) error {
	email := strings.TrimSpace(r.posted("email"))
	code := strings.TrimSpace(r.posted("code"))
	form := screens.SignIn{
		Email:         email,
		Next:          safeNextAddress(cmp.Or(r.posted("next"), r.query("next"))),
		CodeRequested: email != "",
		Demo:          h.Demo,
	}
	if r.isSignedIn() && !r.isPost() {
		return r.redirect(form.Next)
	}
	if email != "" && code != "" {
		return h.signInWithCode(r, form, code)
	}
	if email != "" {
		h.Codes.Request(email, r.Language)
	}
	return r.render(http.StatusOK, screens.SignInScreen(r.Screen, form))
}

// signInWithCode signs the device in if the code is right, and otherwise shows the form again.
func (h *Handler) signInWithCode(r *request, form screens.SignIn, code string) error {
	deviceToken, err := h.SignIn.SignIn(r.Context(), form.Email, code, signin.DeviceName(r.UserAgent()))
	if errors.Is(err, signin.ErrWrongCode) {
		form.WrongCode = true
		return r.render(http.StatusUnauthorized, screens.SignInScreen(r.Screen, form))
	}
	if err != nil {
		return err
	}
	h.Log.Info("an editor has signed in")
	// Every new device causes a security alert, except an editor's very first one.
	if device, ok := h.SignIn.FindDevice(r.Context(), deviceToken); ok && !device.IsFirst {
		h.Security.SignedIn(r.Context(), device)
	}
	r.setCookie(deviceCookie, deviceToken)
	return r.redirect(form.Next)
}

// serveDevices lists the devices that are signed in. A post signs one of them out.
func (h *Handler) serveDevices(r *request) error {
	if r.isPost() {
		return h.signOut(r, r.posted("device"))
	}
	devices, err := h.SignIn.Devices()
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, screens.DevicesScreen(r.Screen, devices, r.device.ID))
}

func (h *Handler) signOut(r *request, deviceID string) error {
	if err := h.SignIn.SignOut(r.Context(), deviceID); err != nil {
		return err
	}
	if deviceID == r.device.ID {
		r.setCookie(deviceCookie, "")
		r.w.Header().Set("Clear-Site-Data", `"storage"`) // This deletes the drafts that the browser keeps.
	}
	return r.redirect("/edit/devices")
}
