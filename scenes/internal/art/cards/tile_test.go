package cards

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// shorthand is what a newcomer cannot read: an amount left open, a bracket, a sign with no number, or a word of the pack language.
var shorthand = regexp.MustCompile(`\d\+|\+$|[()≤?]|[+−]\pL|\b(some|or more|or less|fetch|hasten)\b`)

// tileText is the rows that a tile shows below its title.
func tileText(face Face, w, h float64) (rows []string) {
	var log paint.TextLog
	face.drawTile(log.Canvas(), geom.R(0, 0, w, h))
	for _, entry := range log.Entries {
		if entry.Font.Face == typeset.Regular { // the title and the badges are bold
			rows = append(rows, entry.Text)
		}
	}
	return rows
}

// grownByAnother reports whether a card gives a status whose rules give s, and which cannot be explained without naming s.
func grownByAnother(p *content.Play, s *content.Status) bool {
	return slices.ContainsFunc(p.Effects, func(e content.Effect) bool {
		return e.Status != nil && e.Status != s && slices.ContainsFunc(e.Status.Passive.Rules, func(r content.Rule) bool {
			return slices.ContainsFunc(r.Effects, func(given content.Effect) bool { return given.Status == s })
		})
	})
}

func TestEveryTileInHandSaysWhatItsCardDoes(t *testing.T) {
	core := must(content.ReadPack("core", assets.Core()))
	lib := must(content.Load(core, must(content.ReadPack("examples", os.DirFS("../../../../docs/examples"))),
		content.Pack{Name: "test", Files: map[string][]byte{"post.yaml": []byte("enemies: [{id: post, title: Post, hp: 900, moves: [{title: Stand}]}]")}}))
	for _, def := range lib.Cards {
		run, _, err := engine.NewFight(lib, engine.Fixture{Hand: []string{def.ID, "spark"}, Draw: slices.Repeat([]string{"guard"}, 5), Enemies: []string{"post"}})
		if err != nil {
			t.Fatal(err)
		}
		view := run.View()
		face := Printed(lib, view.Piles.Hand[0]).InHand(&view.Plays[0])
		if face.Refusal != engine.Allowed && face.Refusal != engine.NotEnoughEnergy {
			continue
		}
		face.Refusal = engine.Allowed
		gists := wording.Brief(face.play(), face.Live)
		words := strings.Fields(gists[0].String())
		lead := strings.TrimSuffix(strings.Join(words[:min(2, len(words))], " "), "…")
		for _, size := range tightest {
			if size.format != Tile {
				continue
			}
			text := strings.Join(tileText(face, size.w, size.h), " ")
			if shorthand.MatchString(text) || !strings.HasPrefix(text, lead) {
				t.Errorf("%s at %v reads %q, of %q", def.ID, size, text, gists)
			}
			for _, e := range face.play().Effects {
				if e.Do == content.DoApply && e.To == content.AimSelf && !e.Status.Harmful && face.play().Type == content.Power && strings.Contains(text, e.Status.Title) && !grownByAnother(face.play(), e.Status) {
					t.Errorf("%s at %v names its status: %q", def.ID, size, text)
				}
			}
		}
	}
}
