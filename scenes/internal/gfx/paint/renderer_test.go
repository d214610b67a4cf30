package paint

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

var screen = ebiten.NewImage(2560, 1440)

// frame draws one frame, and reports whether it had stand-ins.
func frame(s *Renderer, draw func(Canvas)) bool {
	draw(s.Begin(screen, 1))
	return s.End()
}

// slowRenderer has a clock that jumps a millisecond whenever it is read.
func slowRenderer() *Renderer {
	s, now := NewRenderer(), time.Time{}
	s.SetClock(func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	})
	return s
}

func disc(radius int) Art {
	return fmt.Appendf(nil, `<svg><circle cx="100" cy="100" r="%d" fill="#f00"/></svg>`, radius)
}

func TestThePackerLeavesAPixelAroundEverything(t *testing.T) {
	dice, room := rand.New(rand.NewPCG(1, 1)), packer{size: image.Pt(512, 512)}
	var taken []image.Rectangle
	used := 0
	for range 1000 {
		size := image.Pt(1+dice.IntN(60), 1+dice.IntN(60))
		at, ok := room.put(size)
		if !ok {
			continue
		}
		r := image.Rectangle{at, at.Add(size)}
		if !r.Inset(-1).In(image.Rectangle{Max: room.size}) {
			t.Fatalf("%v touches the edge", r)
		}
		for _, other := range taken {
			if r.Inset(-1).Overlaps(other) {
				t.Fatalf("%v touches %v", r, other)
			}
		}
		taken, used = append(taken, r), used+area(size)
	}
	// The atlas counts on a page holding this much.
	if used < area(room.size)*3/5 {
		t.Errorf("only %d of %d pixels were used", used, area(room.size))
	}
}

func TestEveryKindOfDrawingSharesOneCall(t *testing.T) {
	r, art := geom.R(10, 10, 120, 160), disc(80)
	frame(NewRenderer(), func(c Canvas) {
		c.Fill(r, 0, Night)
		c.Panel(r, 8, Brass)
		c.Glow(r, 8, 12, Amber)
		c.Figure(art, r)
		c.Leaded("12", typeset.Bold.At(60), r, Gold)
		c.Sprite(c.Bake("card", r.W, r.H, func(c Canvas) { c.Window(art, r, White) }), r, 0.2, White)
		c.Paragraph("Deal 6 damage.", typeset.Regular.At(14), r, Centre, Ink)
		c.Gem(r.Centre(), 30, Gold, Amber)
		c.Outline(Arch, r, 2, Brass)
		c.Line(r.Centre(), geom.Pt(0, 0), 2, White)
		c.Shards(c.Glass(art, 64), r, 0.5)
		c.Clipped(r.Inset(20, 20)).Panel(r, 8, Brass)
		if calls := len(c.dst.calls); calls != 1 {
			t.Errorf("the frame takes %d calls", calls)
		}
	})
}

func TestManyBakesShareTwoCalls(t *testing.T) {
	s, r := NewRenderer(), geom.R(0, 0, 60, 60)
	bakes := func(names string) func(Canvas) {
		return func(c Canvas) {
			for _, name := range names {
				c.Sprite(c.Bake(string(name), r.W, r.H, func(c Canvas) { c.Glow(r, 8, 12, Amber) }), r, 0, White)
			}
		}
	}
	frame(s, bakes("a"))
	frame(s, bakes("bcdefghijk"))
	if s.Cost().DrawCalls != 3 {
		t.Errorf("ten bakes and the screen take %d calls", s.Cost().DrawCalls)
	}
}

func TestWhatIsRememberedOfTextIsBounded(t *testing.T) {
	s := NewRenderer()
	for i := range 3 * mostLines {
		frame(s, func(c Canvas) { c.Text(fmt.Sprint(i), typeset.Bold.At(14), geom.R(0, 0, 100, 20), Left, White) })
	}
	if len(s.lines) > mostLines || len(s.glyphs) > 10*phases {
		t.Errorf("%d lines and %d glyphs are remembered", len(s.lines), len(s.glyphs))
	}
}

func heldBytes(s *Renderer) int {
	pixels := textureArea(s.page) + textureArea(s.staging.texture)
	for _, p := range s.standalone {
		pixels += textureArea(p.texture)
	}
	return 4 * pixels
}

func TestTexturesAreBoundedAndWhatIsShowingStays(t *testing.T) {
	s, bakes := NewRenderer(), 0
	const page, backdrop = 4096 * 2048, 2048 * 2048 // the page is twice the screen, and one backdrop is showing
	const most = 4 * (page + stagingSide*stagingSide + mostIdleArea + backdrop)
	for i := range 400 {
		frame(s, func(c Canvas) {
			c.Bake("always", 300, 300, func(Canvas) { bakes++ })
			c.Bake("card", float64(200+i), 400, func(Canvas) {})
			c.Bake("backdrop", float64(2560-i), 1440, func(Canvas) {})
		})
		if held := heldBytes(s); held > most {
			t.Fatalf("after %d sizes the renderer holds %d bytes, want at most %d", i, held, most)
		}
	}
	if bakes != 1 || len(s.pictures) > page/(200*400) {
		t.Errorf("what was always showing was baked %d times, and %d pictures are remembered", bakes, len(s.pictures))
	}
}

// Each repacking holds a whole page more until the frame ends. Pictures of mixed heights pack
// badly, so a page that their area would fit may still have no room for the next.
func TestAFrameRepacksEachSizeOfPageAtMostOnce(t *testing.T) {
	s, dice := NewRenderer(), rand.New(rand.NewPCG(1, 1))
	const most = 4 * (2048*2048 + 4096*2048)
	small := ebiten.NewImage(640, 360)
	for i := range 40 {
		c := s.Begin(small, 1)
		for j := range 10 + i {
			c.Bake(fmt.Sprint(i, j), float64(100+dice.IntN(500)), float64(100+dice.IntN(500)), func(Canvas) {})
		}
		held := 0
		for _, page := range s.retired {
			held += 4 * textureArea(page)
		}
		s.End()
		if held > most {
			t.Fatalf("frame %d held %d bytes of old pages", i, held)
		}
	}
}

func TestAFrameMayShowMoreThanThePageHolds(t *testing.T) {
	s, bakes := NewRenderer(), 0
	const pictures = 80 // of which the largest page holds 18
	for range 3 {
		frame(s, func(c Canvas) {
			for i := range pictures {
				if !c.Bake(fmt.Sprint(i), 600, 600, func(Canvas) { bakes++ }).ready() {
					t.Fatalf("picture %d is missing", i)
				}
			}
		})
	}
	if bakes != pictures {
		t.Errorf("%d pictures took %d bakes", pictures, bakes)
	}
}

func TestASlowPictureIsSpreadOverFramesBehindAPreview(t *testing.T) {
	s, art := slowRenderer(), disc(90)
	var sides []int // of the glass in the card, each time that it is baked
	draw := func(c Canvas) {
		c.Bake("card", 100, 100, func(c Canvas) {
			side := 0
			if glass := c.Glass(art, 900); glass.ready() {
				side = glass.picture.rect.Dx()
			}
			sides = append(sides, side)
		})
	}
	frames := 1
	for ; frame(s, draw); frames++ {
		if frames > 900 {
			t.Fatal("the picture is never finished")
		}
	}
	// The clock is read before each band, so no frame fits more of them than it has milliseconds.
	if least := 900 * 900 / bandArea / int(urgentTime.Milliseconds()); frames < least {
		t.Errorf("it took %d frames, want at least %d", frames, least)
	}
	if got, want := fmt.Sprint(sides), fmt.Sprint([]int{0, previewSide, 900}); got != want {
		t.Errorf("the card was baked with sides %s, want %s", got, want)
	}
}

func TestWhatIsPrefetchedShowsInItsFirstFrame(t *testing.T) {
	s, expected, other := slowRenderer(), disc(90), disc(50)
	s.Prefetch([]Art{expected})
	for range 120 {
		frame(s, func(Canvas) { s.now(); s.now(); s.now() }) // a frame's spare time follows from its usual time
	}
	frame(s, func(c Canvas) {
		if !c.Glass(expected, 300).ready() || c.Glass(other, 300).ready() {
			t.Error("only the motif that was expected should have a stand-in")
		}
	})
}

func TestAGrowingPictureIsNotMadeAtEverySize(t *testing.T) {
	s, art := slowRenderer(), disc(90)
	for size := range 50 {
		frame(s, func(c Canvas) { c.Glass(art, float64(50+size)) })
	}
	if made := len(s.entryFor(art).finished[glass]); made != 1 || len(s.jobs) > 1 {
		t.Errorf("it was made %d times, and %d jobs are left", made, len(s.jobs))
	}
}

func TestBakesWaitForTimeOnlyBehindAStandInAndNotForEver(t *testing.T) {
	const cards = 10
	s, shown, baked := slowRenderer(), [cards]Sprite{}, 0
	hand := func(version string) func(Canvas) {
		return func(c Canvas) {
			for i := range shown {
				if name := fmt.Sprint(version, i); !c.DefersBake(name, 40, 40, shown[i]) {
					shown[i] = c.Bake(name, 40, 40, func(Canvas) { baked++ })
				}
				c.Sprite(shown[i], geom.R(0, 0, 40, 40), 0, White)
			}
		}
	}
	frame(s, hand("first"))
	if baked != cards {
		t.Fatalf("%d of %d that had no stand-in were baked", baked, cards)
	}
	if unfinished := frame(s, hand("second")); !unfinished || baked == 2*cards {
		t.Fatalf("a frame with no time made %d bakes, and is unfinished: %v", baked-cards, unfinished)
	}
	for range cards {
		frame(s, hand("second"))
	}
	if unfinished := frame(s, hand("second")); unfinished || baked != 2*cards {
		t.Errorf("after a frame for each, %d of %d are baked", baked-cards, cards)
	}
}

func TestABakeOfManyLargeMotifsIsFinished(t *testing.T) {
	var arts []Art
	for i := range 8 {
		arts = append(arts, disc(5+i))
	}
	s, r := slowRenderer(), geom.R(0, 0, 1000, 1000)
	room := func(c Canvas) {
		c.Bake("room", r.W, r.H, func(c Canvas) {
			for _, art := range arts {
				c.Sprite(c.Flat(art, r.W), r, 0, White)
			}
		})
	}
	for frames := 0; frame(s, room); frames++ {
		if frames > 3000 {
			t.Fatal("its motifs are evicted while it waits for the rest")
		}
	}
}
