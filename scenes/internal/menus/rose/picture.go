package rose

import (
	"bytes"
	"image"
	"image/png"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

const picturePixels = 1600

// A picture is the rose on its way to a file. Only a frame that is being drawn can take it.
type picture struct {
	wanted bool
	taken  *image.RGBA
}

func (s *page) takePicture(f *ui.Frame) {
	if !s.picture.wanted || s.picture.taken != nil {
		return
	}
	s.picture.taken = f.Photograph(picturePixels, func(c paint.Canvas, r geom.Rect) {
		c.Fill(r.Inset(-2, -2), 0, paint.Night)
		r = r.Inset(r.W*0.02, r.W*0.02)
		scenery.DrawRose(c, r, 0)
		menus.DrawPanes(s.host, c, r, s.rose)
	})
}

// Poll hands over a picture once it has been taken.
func (s *page) Poll() bool {
	if s.picture.taken == nil {
		return false
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, s.picture.taken) // writing to memory does not fail
	s.picture = picture{}
	export := func() {
		saves.ExportFile(s.host, "glasswick-window-"+s.host.Device().Now().Format("2006-01-02")+".png", file.Bytes(), "")
	}
	if s.host.Device().Browser == nil {
		export()
		return true
	}
	// A browser downloads only just after a tap, and making the picture may have taken longer.
	s.host.Open(&widget.Dialog{
		Host: s.host, Over: s, Title: say.Text("Your picture is ready"), Body: say.Text("It is %d pixels square.", picturePixels),
		Verb: say.Text("Download"), Harmless: true, Confirm: export,
	})
	return true
}

// Working implements [screen.Poller].
func (s *page) Working() bool { return s.picture.taken != nil }
