//go:build browser && !js

package main

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"testing"
)

func TestAWinOfTheFirstReleaseIsLeadedIntoTheWindowAndSavedAsAPicture(t *testing.T) {
	p := newPhone(t, newHost(nil))
	p.beforeEachPage(catchDownloads)
	p.play("window")
	p.importSample()
	p.tap("window", "lead", "slot:0", "lead-it")
	p.run("globalThis.showPixels = true")
	p.tap("picture")
	p.untilShown("confirm")
	p.tap("confirm")
	p.until(`/^glasswick-window-.*\.png$/.test(globalThis.downloaded?.name)`)
	data, err := base64.StdEncoding.DecodeString(evaluate[string](p, "downloaded.data"))
	p.check(err)
	picture, err := png.Decode(bytes.NewReader(data))
	p.check(err)
	brightness := func(x, y int) uint32 {
		r, g, b, _ := picture.At(x, y).RGBA()
		return (r + g + b) >> 8
	}
	if size := picture.Bounds().Size(); size.X != 1600 || size.Y != 1600 || brightness(5, 5) > 150 || brightness(810, 790) < 300 {
		t.Errorf("the picture is %v, with a corner of %d and a middle of %d", size, brightness(5, 5), brightness(810, 790))
	}
}
