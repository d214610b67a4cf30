package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
)

func TestAReelPlaysBackAsItWasShot(t *testing.T) {
	bounds := image.Rect(0, 0, 8, 8)
	var shots []*image.RGBA
	for _, x := range []int{1, 5, 5} { // the last frame changes nothing
		shot := image.NewRGBA(bounds)
		draw.Draw(shot, bounds, image.NewUniform(color.RGBA{10, 20, 90, 255}), image.Point{}, draw.Src)
		shot.SetRGBA(x, 3, color.RGBA{255, 178, 62, 255})
		shots = append(shots, shot)
	}
	if _, err := encodeGIF(shots, 5, 10); err == nil {
		t.Error("three frames fit in ten bytes")
	}
	data, err := encodeGIF(shots, 5, 1000)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(film.Image) != len(shots) {
		t.Fatalf("the film is %v, with the error %v", film, err)
	}
	screen := image.NewRGBA(bounds)
	for i, frame := range film.Image {
		draw.Draw(screen, bounds, frame, image.Point{}, draw.Over)
		if !bytes.Equal(screen.Pix, shots[i].Pix) {
			t.Errorf("frame %d differs from its shot", i)
		}
	}
}
