//go:build !windows

// Package console gets a program's messages to whoever started it. Only Windows
// needs help: it gives a program that opens no console nowhere to print.
package console

// Join connects the standard streams that lead nowhere.
func Join() {}

// Alert shows a message in a dialog, if standard error leads nowhere.
func Alert(_, _ string) {}
