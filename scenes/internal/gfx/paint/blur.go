package paint

import "image"

// blur is nearly Gaussian: two box blurs each way.
func blur(img *image.RGBA, radius int) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	sums := make([]int, max(w, h)+1)
	along := func(first, step, n int) {
		for range 2 {
			for i := range n {
				sums[i+1] = sums[i] + int(img.Pix[first+i*step])
			}
			for i := range n {
				img.Pix[first+i*step] = uint8((sums[min(n, i+radius+1)] - sums[max(0, i-radius)]) / (2*radius + 1))
			}
		}
	}
	for i := range 4 * h {
		along(i/4*img.Stride+i%4, 4, w)
	}
	for i := range 4 * w {
		along(i, img.Stride, h)
	}
}
