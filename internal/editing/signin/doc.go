// Package signin keeps the codes by which an editor signs in, and the devices that are signed in. It stores only the
// hashes of codes and tokens. They are in signin.json and not in the database, so that no backup holds them.
//
// Start reading at Store.MailCode and Store.SignIn in codes.go. A sign-in takes these steps:
//
//  1. CodeMailer.Request (code_mailer.go) queues the request for a code.
//  2. Store.MailCode makes a code and has it mailed.
//  3. Store.SignIn exchanges the code for the token of a new device.
//  4. Store.FindDevice (devices.go) recognises that token in each later request.
package signin
