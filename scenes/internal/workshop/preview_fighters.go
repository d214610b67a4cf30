package workshop

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/play/vitals"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// sampleStacks is how many stacks a status is shown with, and at first tried with.
const sampleStacks = 3

const chipHeight = 22

func portrayStatus(x tips.Explainer, def *content.Status) portrayal {
	sample := engine.Stack{Def: def, Count: sampleStacks, Wait: def.Delay}
	notes := x.StatusPage(def)
	if tip := x.StackNote(sample); !strings.HasPrefix(notes[0].Body, tip.Body) { // some read the same whatever their stacks
		notes = slices.Insert(notes, 1, tip)
	}
	return portrayal{
		notes: notes,
		draw: func(f *ui.Frame, r geom.Rect) {
			drawChips(f, x, []engine.Stack{sample}, r.CutBottom(chipHeight))
			drawFigure(f, x.Art(&def.Info), def.Title, r)
		},
	}
}

func portrayEnemy(x tips.Explainer, def *content.Enemy) portrayal {
	notes := x.EnemyPage(def, tips.EnemyHP(def))
	if def.Advice != "" {
		notes = append(notes, ui.Note{Title: "Advice", Body: def.Advice})
	}
	return portrayal{notes: notes, draw: func(f *ui.Frame, r geom.Rect) { drawEnemies(f, x, []*content.Enemy{def}, r) }}
}

func portrayEncounter(x tips.Explainer, def *content.Encounter) portrayal {
	about := ui.Note{Title: say.Facts(def.Title, phrase.Capital(def.Tier.String())), Body: "It has no act, so only an event can start it."}
	if def.Act != nil {
		about.Title, about.Body = say.Facts(about.Title, def.Act.Title), ""
	}
	about.Body = say.Sentences(def.Description, about.Body)
	if def.Drops != nil {
		about.Body = say.Sentences(about.Body, "Its reward offers "+def.Drops.Title+".")
	}
	notes := []ui.Note{about}
	for i, enemy := range def.Enemies {
		if slices.Index(def.Enemies, enemy) < i {
			continue
		}
		var lines []string
		for _, note := range append(x.EnemyTraits(enemy), tips.MoveNotes(enemy)...) {
			lines = append(lines, phrase.Labelled(note.Title, note.Body))
		}
		notes = append(notes, ui.Note{Title: say.Facts(enemy.Title, tips.EnemyHP(enemy)), Icon: x.Art(&enemy.Info), Body: strings.Join(lines, "\n")})
	}
	return portrayal{notes: notes, broad: true, draw: func(f *ui.Frame, r geom.Rect) {
		if def.Act != nil {
			drawHall(f, x.Lib, def.Act, r, 0.55)
		}
		drawEnemies(f, x, def.Enemies, r.Inset(4, 4))
	}}
}

// drawEnemies stands enemies in a row, each at its size, over the HP and the statuses that it arrives with.
func drawEnemies(f *ui.Frame, x tips.Explainer, enemies []*content.Enemy, r geom.Rect) {
	const widest, barHeight, nameHeight, fillingSize = 190, 22, 20, 125
	defer f.Mute()() // the notes say it all
	hasChips := slices.ContainsFunc(enemies, func(e *content.Enemy) bool { return len(e.Statuses) > 0 })
	for i, slot := range r.Row(len(enemies), widest, 4) {
		def := enemies[i]
		if hasChips {
			var stacks []engine.Stack
			for _, grant := range def.Statuses {
				stacks = append(stacks, engine.Stack{Def: grant.Status, Count: grant.Amount, Wait: grant.Status.Delay})
			}
			drawChips(f, x, stacks, slot.CutBottom(chipHeight))
		}
		vitals.DrawName(f, slot.CutBottom(nameHeight), def.Title)
		bar := slot.CutBottom(barHeight).Within(vitals.NarrowBar+20, barHeight)
		side := min(slot.H, min(slot.H, slot.W*1.2)*float64(def.Size)/fillingSize)
		f.Figure(x.Art(&def.Info), geom.R(slot.Centre().X-side/2, slot.Bottom()-side-2, side, side))
		vitals.Bar{Fighter: &engine.Fighter{Vitals: engine.Vitals{HP: def.HP, MaxHP: def.HP}}}.Draw(f, bar)
	}
}

// drawChips draws as many as fit in one row.
func drawChips(f *ui.Frame, x tips.Explainer, stacks []engine.Stack, r geom.Rect) {
	var chips []vitals.Chip
	var width float64
	for _, stack := range stacks {
		chip := vitals.StatusChip(stack)
		if chip.Icon = x.Art(&stack.Def.Info); width+chip.Width() <= r.W {
			chips, width = append(chips, chip), width+chip.Width()
		}
	}
	if r = r.Within(width, r.H); len(chips) > 0 {
		f.Fill(r.Inset(-1, 0), 8, paint.Lead.Alpha(0.8))
	}
	for _, chip := range chips {
		chip.Draw(f, r.CutLeft(chip.Width()), false, 0)
	}
}
