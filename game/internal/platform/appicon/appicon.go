// Package appicon holds the window's icon, which make icons draws.
package appicon

import (
	"bytes"
	_ "embed"
	"image"
	"image/png"
)

var (
	//go:embed 16.png
	tiny []byte
	//go:embed 32.png
	small []byte
	//go:embed 48.png
	medium []byte
	//go:embed 128.png
	large []byte
)

// Images returns the icon at several sizes, from which the system picks.
func Images() []image.Image {
	var images []image.Image
	for _, file := range [][]byte{tiny, small, medium, large} {
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			panic(err) // the files are embedded, and tested
		}
		images = append(images, decoded)
	}
	return images
}
