package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// A reel is an animated GIF. It stays small because each frame holds only the
// pixels that have visibly changed, in a palette of their own.
type reel struct {
	gif.GIF
	// tolerance is how far a moving pixel may be from its true colour.
	tolerance int
	// shown is what a viewer sees after the last frame, and last is what they would ideally have seen.
	shown, last []rgb
}

// encodeGIF returns the most faithful GIF of some frames that is no larger than most bytes.
// The delay between frames is in hundredths of a second.
func encodeGIF(frames []*image.RGBA, delay, most int) ([]byte, error) {
	for _, tolerance := range [...]int{66, 90, 120, 160} {
		r := reel{tolerance: tolerance}
		for _, frame := range frames {
			r.add(frame, delay)
		}
		var file bytes.Buffer
		if err := gif.EncodeAll(&file, &r.GIF); err != nil || file.Len() <= most {
			return file.Bytes(), err
		}
	}
	return nil, fmt.Errorf("%d frames do not fit in %d bytes", len(frames), most)
}

type rgb [3]uint8

func (c rgb) distance(d rgb) (sum int) {
	for channel, level := range c {
		sum += int(max(level, d[channel]) - min(level, d[channel]))
	}
	return sum
}

// stillError is how far a pixel at rest may be from its true colour. The eye forgives more in what moves.
const stillError = 21

// A speck is a pixel to be written.
type speck struct {
	rgb rgb
	at  int32
}

func (r *reel) add(picture *image.RGBA, delay int) {
	first, colours, size := r.shown == nil, 63, len(picture.Pix)/4
	if first {
		r.shown, r.last, colours = make([]rgb, size), make([]rgb, size), 255
	}
	var specks []speck
	allowed := make([]int, size)
	for i := range size {
		now := rgb(picture.Pix[4*i:])
		allowed[i], r.last[i] = min(stillError+8*now.distance(r.last[i]), r.tolerance), now
		if first || now.distance(r.shown[i]) > allowed[i] {
			specks = append(specks, speck{now, int32(i)})
		}
	}
	frame, inks := image.NewPaletted(picture.Rect, color.Palette{color.Transparent}), []rgb{{}}
	for _, group := range cluster(specks, colours) {
		mean, _, _ := spread(group)
		for _, s := range group {
			frame.Pix[s.at] = uint8(len(inks))
		}
		ink := rgb{uint8(mean[0] + 0.5), uint8(mean[1] + 0.5), uint8(mean[2] + 0.5)}
		inks, frame.Palette = append(inks, ink), append(frame.Palette, color.RGBA{ink[0], ink[1], ink[2], 255})
	}
	var run uint8
	for i, index := range frame.Pix {
		switch now := r.last[i]; {
		case first || index == 0:
		case run != 0 && now.distance(inks[run]) <= allowed[i]*3/4:
			index = run // runs compress well
		case now.distance(inks[index]) > now.distance(r.shown[i])*2/3:
			index = 0 // it would be little better
		}
		frame.Pix[i], run = index, index
		if index != 0 {
			r.shown[i] = inks[index]
		}
	}
	r.Image, r.Delay, r.Disposal = append(r.Image, frame), append(r.Delay, delay), append(r.Disposal, gif.DisposalNone)
}

// spread returns the mean colour of some specks, the channel in which they differ most, and their squared error in it.
func spread(specks []speck) (mean [3]float64, widest int, squares float64) {
	var sums, powers [3]int
	for _, s := range specks {
		for channel, level := range s.rgb {
			sums[channel] += int(level)
			powers[channel] += int(level) * int(level)
		}
	}
	for channel, sum := range sums {
		mean[channel] = float64(sum) / float64(len(specks))
		if e := float64(powers[channel]) - mean[channel]*float64(sum); e > squares {
			widest, squares = channel, e
		}
	}
	return mean, widest, squares
}

// cluster sorts specks into at most so many groups of like colour, by splitting the most varied group at its mean.
func cluster(specks []speck, most int) [][]speck {
	if len(specks) == 0 {
		return nil
	}
	squares := func(group []speck) float64 { _, _, e := spread(group); return e }
	groups, errs := [][]speck{specks}, []float64{squares(specks)}
	for len(groups) < most && slices.Max(errs) >= 1 {
		worst := slices.Index(errs, slices.Max(errs))
		group, low := groups[worst], 0
		mean, channel, _ := spread(group)
		for i, s := range group {
			if float64(s.rgb[channel]) < mean[channel] {
				group[i], group[low] = group[low], s
				low++
			}
		}
		groups[worst], errs[worst] = group[:low], squares(group[:low])
		groups, errs = append(groups, group[low:]), append(errs, squares(group[low:]))
	}
	return groups
}

// halved averages each four pixels, which keeps small text smoother than drawing it small would.
func halved(picture *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: picture.Rect.Size().Div(2)})
	for i := range half.Pix {
		at := picture.PixOffset(i%half.Stride/4*2, i/half.Stride*2) + i%4
		above, below := picture.Pix[at:], picture.Pix[at+picture.Stride:]
		half.Pix[i] = uint8((int(above[0]) + int(above[4]) + int(below[0]) + int(below[4]) + 2) / 4)
	}
	return half
}
