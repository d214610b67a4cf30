package menus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A KeeperPreview shows a keeper and what they set out with.
type KeeperPreview struct {
	explainer tips.Explainer
	host      screen.Host
	// View is that of a run which has just begun.
	View *engine.View
}

// BelongingsHeight is the least that the pane and the deck take together.
const BelongingsHeight = 106

// NewKeeperPreview leaves out the seed, the Dusk and the twists, so that it gives away nothing that they roll.
func NewKeeperPreview(host screen.Host, lib *content.Library, setup engine.Setup) (*KeeperPreview, error) {
	run, _, err := engine.New(lib, engine.Setup{Keeper: setup.Keeper, Lantern: setup.Lantern, Challenge: setup.Challenge})
	if err != nil {
		return nil, err
	}
	return &KeeperPreview{tips.Explainer{Lib: lib}, host, run.View()}, nil
}

// BuildNiche stands the keeper in an arch, over their name and HP. Lock is the feat that would open them, if they are locked.
func (k *KeeperPreview) BuildNiche(f *ui.Frame, control ui.Control, chosen bool, lock *content.Feat) {
	keeper, art, r := k.View.Keeper, k.explainer.Art(&k.View.Keeper.Info), control.Rect
	name := say.Text("%s, %d HP, %d gold", keeper.Title, k.View.Fighters[engine.Keeper].MaxHP, k.View.Gold)
	control.Label, control.Toggle = phrase.Titled(name, keeper.Description), ui.OnIf(chosen)
	if lock != nil {
		control.Label = say.Sentences(control.Label, say.Text("Locked."), HowToOpen(lock))
	}
	hot := f.Add(control).Hot
	rim, tint, ink, glass := paint.Sepia, paint.Grey(0.5), paint.Mist, paint.Ink.Alpha(0.9)
	switch {
	case chosen:
		rim, tint, ink, glass = paint.Gold, paint.White, paint.Gold, theme.ChosenNiche
		f.ArchGlow(r, paint.Amber.Alpha(0.6+0.2*f.Pulse()))
	case hot:
		rim, tint = paint.Gold, paint.Grey(0.8)
	}
	f.Shape(paint.Arch, r, glass, paint.Lead)
	inside := r.Inset(4, 0)
	size := geom.Clamp(r.W/8, 14, 26)
	plate := inside.CutBottom(size*2 + 12)
	inside.CutTop(r.W * 0.16)
	figure := inside.Inset(0, 2).Square()
	figure.Y = inside.Bottom() - figure.H - inside.H*0.04
	if head := geom.R(r.X, r.Y, r.W, figure.Y-r.Y).Inset(r.W*0.2, r.W*0.09).Move(0, r.W*0.06); head.H > r.W*0.25 {
		f.Motif(k.host.Backdrop().Ornament(), head, tint.Alpha(0.7))
	}
	if chosen {
		f.Pool(art, figure, 0.7)
		f.Halo(art, figure.W, figure, 0.6)
	}
	if lock == nil {
		f.Motif(art, figure, tint)
	} else {
		f.Motif(art, figure, tint.Mix(paint.Lead, 0.45))
		DrawPadlock(f, figure)
	}
	f.Outline(paint.Arch, r, 2.5, rim)
	f.Text(keeper.Title, typeset.Smallcaps.At(size), plate.CutTop(size+6), paint.Centre, ink)
	vitals := []paint.Span{
		{Text: fmt.Sprintf("♥ %d  ", k.View.Fighters[engine.Keeper].MaxHP), Colour: paint.Rose},
		{Text: "● " + phrase.Number(k.View.Gold), Colour: paint.Gold},
	}
	if r.W < 96 { // four abreast on a phone
		vitals[0].Text = strings.ReplaceAll(vitals[0].Text, " ", "") + " "
		vitals[1].Text = strings.ReplaceAll(vitals[1].Text, " ", "")
	}
	f.Spans(vitals, typeset.Bold.At(max(typeset.Smallest, size*0.7)), plate.CutTop(size), paint.Centre)
}

// BuildBelongings shows the panes over the deck.
func (k *KeeperPreview) BuildBelongings(f *ui.Frame, r geom.Rect) {
	if k.explainer.Lib.Paneless {
		k.buildDeck(f, r.CutBottom(r.H*0.6))
		return
	}
	deck := r.CutBottom(r.H * 0.42)
	r.CutBottom(6)
	switch panes := k.View.Lantern; len(panes) {
	case 0:
		text := say.Text("The lantern is empty.")
		f.Text(text, theme.Body, widget.AddPanel(f, ui.Control{ID: "pane", Label: text, Rect: r}), paint.Centre, paint.Mist)
	case 1:
		k.buildPane(f, r, panes[0])
	default:
		k.buildPanes(f, r)
	}
	k.buildDeck(f, deck)
}

func (k *KeeperPreview) buildPane(f *ui.Frame, r geom.Rect, pane engine.Pane) {
	title, text := say.Text("%s pane", pane.Title()), wording.Passive(&pane.Faces().Pane, 1)
	r = widget.AddPanel(f, ui.Control{ID: "pane", Label: phrase.Labelled(title, text), Rect: r, Tap: func() { play.Inspect(k.host, k.explainer, pane.Card) }})
	cards.DrawPane(f.Canvas, k.explainer.Art(&pane.Def.Info), pane, r.CutLeft(r.H*0.76).Inset(0, 1), 0)
	r.CutLeft(10)
	spans := []paint.Span{{Text: title + ". ", Colour: paint.Gold}, {Text: text, Colour: paint.Parchment}}
	f.Spans(spans, widget.Fitted(spans[0].Text+text, theme.Body, r), r, paint.Left)
}

func (k *KeeperPreview) buildPanes(f *ui.Frame, r geom.Rect) {
	var panes []engine.Card
	for _, pane := range k.View.Lantern {
		panes = append(panes, pane.Card)
	}
	label := say.Plural(len(panes), "%d pane", "%d panes", len(panes))
	k.buildFan(f, ui.Control{ID: "pane", Label: label, Rect: r, Tap: func() { play.ViewCards(k.host, k.explainer, label, panes) }}, panes)
}

func (k *KeeperPreview) buildDeck(f *ui.Frame, r geom.Rect) {
	deck := k.View.Deck
	k.buildFan(f, ui.Control{ID: "deck", Label: say.Text("Deck of %d", len(deck)), Rect: r, Key: ui.Deck, Tap: func() { play.ViewDeck(k.host, k.explainer, deck) }}, deck)
}

// buildFan is a panel with the control's label, and cards fanned from its right with the first on top.
func (k *KeeperPreview) buildFan(f *ui.Frame, control ui.Control, fanned []engine.Card) {
	r, font := widget.AddPanel(f, control), theme.Label
	f.Text(control.Label, font, r.CutLeft(font.Width(control.Label)+10), paint.Left, paint.Parchment)
	width := r.H * 0.8
	step := min(width+3, (r.W-width)/float64(max(1, len(fanned)-1)))
	for i, card := range slices.Backward(fanned) {
		at := geom.R(r.Right()-width-step*float64(len(fanned)-1-i), r.Y, width, r.H)
		cards.DrawPane(f.Canvas, k.explainer.Art(&card.Def.Info), engine.Pane{Card: card}, at, 0)
	}
}
