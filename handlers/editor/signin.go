package editor

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"camp/internal/editing/signin"
	screens "camp/views/editor"
)

// serveSignIn answers the same whoever's address is typed.
func (e *Handler) serveSignIn(v *request) error {
	form := screens.SignIn{
		Email: strings.TrimSpace(v.posted("email")),
		Next:  safeNextAddress(cmp.Or(v.posted("next"), v.query("next"))),
		Demo:  e.Demo,
	}
	code := strings.TrimSpace(v.posted("code"))
	switch form.CodeRequested = form.Email != ""; {
	case !v.isPost() && v.Email != "":
		return v.redirect(form.Next)
	case form.CodeRequested && code == "":
		e.Codes.Request(form.Email, v.Language)
	case form.CodeRequested:
		token, err := e.SignIn.SignIn(v.Context(), form.Email, code, signin.DeviceName(v.UserAgent()))
		if form.WrongCode = errors.Is(err, signin.ErrWrongCode); form.WrongCode {
			return v.render(http.StatusUnauthorized, screens.SignInScreen(v.Screen, form))
		} else if err != nil {
			return err
		}
		e.Log.Info("an editor has signed in")
		if device, ok := e.SignIn.FindDevice(v.Context(), token); ok && !device.IsFirst {
			e.Security.SignedIn(v.Context(), device)
		}
		v.setCookie(deviceCookie, token)
		return v.redirect(form.Next)
	}
	return v.render(http.StatusOK, screens.SignInScreen(v.Screen, form))
}

func (e *Handler) serveDevices(v *request) error {
	if !v.isPost() {
		devices, err := e.SignIn.Devices()
		if err != nil {
			return err
		}
		return v.render(http.StatusOK, screens.DevicesScreen(v.Screen, devices, v.device.ID))
	}
	if err := e.SignIn.SignOut(v.Context(), v.posted("device")); err != nil {
		return err
	}
	if v.posted("device") == v.device.ID {
		v.setCookie(deviceCookie, "")
		v.w.Header().Set("Clear-Site-Data", `"storage"`) // the drafts
	}
	return v.redirect("/edit/devices")
}
