// Package telegramtest provides a fake of Telegram's API on loopback for tests.
// It records the messages that it accepts.
//
// Start reading at NewTelegram in telegram.go.
package telegramtest
