// Package security notifies people of what a thief could do with an editor's phone: signing in on a new
// device, and changing the details by which guests reach or pay the camp.
//
// Start reading at Alerts.Saved in alerts.go. The events are stored and sent by alert.SecurityLog.
package security
