package cards

import (
	"io/fs"
	"regexp"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/proofread"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tightest are the least sizes at which the screens draw each format. A plaque or a row with no height takes what it asks for.
var tightest = []struct {
	format Format
	w, h   float64
}{{Whole, Width, Height}, {Plaque, 214, 0}, {Plaque, 290, 0}, {Row, 286, 0}, {Tile, 66, 104}, {Tile, 66, 77}, {Tile, 66, 68}, {Tile, 92, 98}, {Tile, 114, 47}}

func TestEveryCardFitsEveryFormatInEveryLanguage(t *testing.T) {
	lib := must(content.Load(must(content.ReadPack("core", assets.Core()))))
	stretched := must(say.Parse(must(say.Stretch(must(fs.ReadFile(assets.Languages(), assets.Catalogue))))))
	t.Cleanup(func() { say.Use(say.English) })
	for _, language := range []*say.Language{say.English, stretched} {
		say.Use(language)
		lib.Translate(language)
		for i, def := range lib.Cards {
			for _, card := range []engine.Card{{Def: def}, {Def: def, Tempered: def.CanTemper}} {
				face := Printed(lib, card)
				proofreadFace(t, face)
				offered := face
				offered.Fit = Fit{Unlightable: card.WhyNotLit() != engine.Allowed, Dark: true, Remark: Remark{Text: say.Text("It is cracked.")}}
				proofreadFace(t, offered)
				face.Refusal = engine.NotEnoughEnergy + engine.Reason(i%int(engine.AlreadyUsed))
				proofreadFace(t, face)
			}
		}
		for reason := range refusalWords {
			face := Printed(lib, engine.Card{Def: lib.Cards[0]})
			face.Refusal = reason
			proofreadFace(t, face)
		}
	}
}

var plainLetter = regexp.MustCompile(`[A-Za-z]`)

func proofreadFace(t *testing.T, face Face) {
	texts := []string{face.Label()}
	for _, size := range tightest {
		r := geom.R(0, 0, size.w, size.h)
		if size.format == Row {
			r.H = face.RowHeight(r.W)
		} else if r.H == 0 {
			r.H = face.PlaqueHeight(r.W)
		}
		var proof paint.TextLog
		face.Draw(proof.Canvas(), size.format, r, paint.White)
		if len(proof.Entries) < 3 {
			t.Errorf("%s at %v lacks a cost, a title or a rule", face.Card.Def.ID, size)
		}
		for _, fault := range (proofread.Page{Bounds: r.Inset(-overhang, -overhang), Zoom: 1, Texts: proof.Entries}).Faults() {
			t.Errorf("%s at %v in %s: %v", face.Card.Def.ID, size, say.Current().Tag(), fault)
		}
		for _, w := range proof.Entries {
			texts = append(texts, w.Text)
		}
	}
	for _, text := range texts {
		if say.Current() != say.English && plainLetter.MatchString(text) {
			t.Errorf("%q bypasses the catalogue", text)
		}
	}
}
