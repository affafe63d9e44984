// Package handlers is the HTTP side of the public site: its routes, its middleware, the page cache and the
// contact form. The editor has its own package, handlers/editor.
//
// Start reading at Server.route in server.go, which every request passes through. It picks the languageSite for the
// address, whose routes are listed in routes.go.
//
//   - A page view goes on to languageSite.serveCachedPage in pages.go. That renders the page once for each snapshot.
//     cachedResponse.serve in response.go then sends it.
//   - A posted enquiry goes on to languageSite.submitContactForm in contact.go, which checks the post and gives it
//     to the package intake.
//   - A guest's own page, /stay/TOKEN, goes to languageSite.serveStay in stay.go. stay_token.go keeps the token secret.
//   - A handler that fails returns its error. languageSite.respondToError in errors.go logs it and answers.
package handlers
