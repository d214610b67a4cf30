package ui

import "strconv"

// ID names the control for one of several things of a kind.
func ID[N ~int | ~int32](kind string, n N) string { return kind + ":" + strconv.Itoa(int(n)) }

// CancelID is the ID of the button that backs out of an overlay or a selection.
const CancelID = "cancel"
