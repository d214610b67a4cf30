package main

import (
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"
)

func (i icon) read(t *testing.T) image.Image {
	t.Helper()
	file, err := os.Open(filepath.Join("..", "..", "..", "..", i.path))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// cover returns the share of a picture that is solid, and how far from its middle anything is drawn, in widths.
func cover(picture image.Image) (solid, reach float64) {
	side := picture.Bounds().Dx()
	for y := range side {
		for x := range side {
			_, _, _, alpha := picture.At(x, y).RGBA()
			if alpha == math.MaxUint16 {
				solid++
			}
			if alpha > 0 {
				reach = max(reach, math.Hypot(float64(x-side/2), float64(y-side/2)))
			}
		}
	}
	return solid / float64(side*side), reach / float64(side)
}

func TestCommittedIconsKeepToTheirPlatformsRules(t *testing.T) {
	const androidSafeZone = 33.0 / 108
	for _, icon := range icons {
		t.Run(icon.path, func(t *testing.T) {
			picture := icon.read(t)
			if size := picture.Bounds().Size(); size != image.Pt(icon.side, icon.side) {
				t.Fatalf("it is %v, want %d square", size, icon.side)
			}
			solid, reach := cover(picture)
			if opaque := icon.view == square || icon.view == maskable; opaque != (solid == 1) || solid < 0.05 {
				t.Errorf("%.0f%% of it is solid; opaque should be %t", 100*solid, opaque)
			}
			if (icon.view == adaptive || icon.view == monochrome) && reach > androidSafeZone {
				t.Errorf("it reaches %.3f widths from the middle, beyond Android's %.3f", reach, androidSafeZone)
			}
		})
	}
}
