package combat

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/play/vitals"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A chip is a status or a token on a fighter.
type chip struct {
	vitals.Chip
	stack engine.Stack // zero for a token
	// info is that of the status or the counter, if it is one.
	info *content.Info

	id    string // of its control
	width float64
	tip   func() []ui.Note
}

// A chipRow is a line of chips, and the name of its picture.
type chipRow struct {
	chips []chip
	width float64
	name  string
}

// chipLayout is a fighter's chips in rows. It is kept for as long as what it was made from stays the same.
type chipLayout struct {
	rows    []chipRow
	density density

	stacks  []engine.Stack
	tokens  tokens
	changes []engine.StatusOutcome
	room    chipRoom
}

type chipRoom struct {
	width    float64
	lines    int
	spare    int // the lines that are taken before counts cover icons
	textSize int
	language *say.Language
}

func chipsOf(fighter *engine.Fighter, changes []engine.StatusOutcome) []chip {
	var chips []chip
	for _, stack := range fighter.Statuses {
		chips = append(chips, chip{Chip: vitals.StatusChip(stack), stack: stack})
	}
	for _, change := range changes {
		i := slices.IndexFunc(chips, func(c chip) bool { return c.stack.Def == change.Def })
		if i < 0 {
			i, chips = len(chips), append(chips, chip{Chip: vitals.Chip{Wait: change.Def.Delay}, stack: engine.Stack{Def: change.Def, Count: change.Stacks.Max, Wait: change.Def.Delay}})
		}
		chips[i].Text, chips[i].Count, chips[i].Colour = "→"+phrase.Span(change.Stacks)+tips.CapAside(change.Def, change.Stacks.Max), phrase.Span(change.Stacks), paint.Mint
	}
	return chips
}

// A density is how tightly chips are packed.
type density uint8

const (
	withText    density = iota
	countBeside         // the count is next to the icon, and a countdown is pips
	countOver           // the count lies on the icon's corner
)

func (c chip) measure(d density) float64 {
	return [...]float64{withText: c.Width(), countBeside: 24 + theme.Badge.Width(c.Count), countOver: max(22, theme.Badge.Width(c.Count)+13)}[d]
}

// chipRows breaks chips into rows of at most some width.
func chipRows(chips []chip, width float64, d density) (rows []chipRow) {
	for _, c := range chips {
		c.width = c.measure(d)
		if len(rows) == 0 || rows[len(rows)-1].width+c.width > width {
			rows = append(rows, chipRow{})
		}
		row := &rows[len(rows)-1]
		row.chips, row.width = append(row.chips, c), row.width+c.width
	}
	return rows
}

func (s *fight) layOutChips(who int, changes []engine.StatusOutcome, room chipRoom) *chipLayout {
	fighter, l := &s.session.Shown().Fighters[who], &s.figures[who].chips
	worn := s.tokensOf(who)
	if l.room == room && l.tokens.equal(worn) && slices.Equal(l.stacks, fighter.Statuses) && slices.Equal(l.changes, changes) {
		return l
	}
	chips := chipsOf(fighter, changes)
	for i, c := range chips {
		chips[i].id, chips[i].tip = ui.ID("status", who)+":"+c.stack.Def.ID, func() []ui.Note { return s.session.StatusNotes(c.stack) }
		chips[i].info, chips[i].Icon = &c.stack.Def.Info, s.session.Art(&c.stack.Def.Info)
	}
	chips = append(chips, s.tokenChips(who, worn)...)
	d := withText
	if len(chipRows(chips, room.width-4, withText)) > room.lines {
		d = countOver
		// The name, or the keeper's figure, gives way before the counts cover the icons.
		if len(chipRows(chips, room.width-1, countBeside)) <= max(room.lines+room.spare, len(chipRows(chips, room.width-1, countOver))) {
			d = countBeside
		}
	}
	*l = chipLayout{chipRows(chips, room.width-1, d), d, slices.Clone(fighter.Statuses), worn, changes, room}
	for i, row := range l.rows {
		name := fmt.Appendf(nil, "chips %d %d", room.textSize, d)
		for _, c := range row.chips { // the colour follows from the text and the wait
			name = fmt.Appendf(name, " %p %p %q %q %d", c.info, c.Icon, c.Text, c.Count, c.stack.Wait)
		}
		l.rows[i].name = string(name)
	}
	return l
}

// buildStatuses lays a fighter's chips out under the name. Where that is not room enough they
// close up, then take the name's place, and then rise over the figure. It reports whether the name has room.
func (s *fight) buildStatuses(f *ui.Frame, st stand, who int, changes []engine.StatusOutcome) bool {
	lines := append(make([]float64, 0, 8), st.status.Y)
	if f.Form == ui.Wide {
		lines = append(lines, st.status.Bottom())
	}
	room := chipRoom{width: st.status.W, lines: len(lines), textSize: f.TextSize, language: say.Current()}
	if !st.name.Empty() {
		room.spare = 1
	} else if who == engine.Keeper { // on a phone, whose row holds three
		room.spare = 2
	}
	layout := s.layOutChips(who, changes, room)
	rows := layout.rows
	nameShows := len(rows) <= len(lines) && !st.name.Empty()
	if !nameShows && !st.name.Empty() {
		lines = slices.Insert(lines, 0, st.status.Y-st.status.H+1)
	}
	above := st.bar.Y - 2
	if st.bar.W < vitals.NarrowBar && !st.shieldBeside && s.session.Shown().Fighters[who].Shield > 0 {
		above -= 28
	}
	for len(lines) < len(rows) {
		above -= st.status.H
		lines = append(lines, above)
	}
	for i, row := range rows {
		line := geom.R(st.status.X, lines[i], st.status.W, st.status.H)
		s.buildChipRow(f, geom.Around(line.Centre(), row.width, line.H), who, row)
	}
	return nameShows
}

// fleeting reports whether a chip is there only for as long as the pointer or the focus rests on something
// else. Nobody could ask it for its tip, so the tip of that other thing explains it.
func (s *fight) fleeting(who int, c *chip) bool {
	resting := s.restingPreview(who)
	return c.stack.Def != nil && !s.wears(who, c.stack.Def) &&
		(resting == nil || !slices.ContainsFunc(resting.Fighters[who].Statuses, func(o engine.StatusOutcome) bool { return o.Def == c.stack.Def }))
}

func (s *fight) wears(who int, status *content.Status) bool {
	return slices.ContainsFunc(s.session.Shown().Fighters[who].Statuses, func(stack engine.Stack) bool { return stack.Def == status })
}

// newStatusNotes explains the statuses that a preview, which may be nil, gives to those who lack them.
func (s *fight) newStatusNotes(p *engine.Preview) []ui.Note {
	if p == nil {
		return nil
	}
	var statuses []*content.Status
	for _, who := range s.standing() {
		for _, change := range p.Fighters[who].Statuses {
			if !s.wears(who, change.Def) && !slices.Contains(statuses, change.Def) {
				statuses = append(statuses, change.Def)
			}
		}
	}
	return s.session.StatusDefinitions(statuses)
}

func (s *fight) buildChipRow(f *ui.Frame, r geom.Rect, who int, row chipRow) {
	m, glowing, rest := &s.figures[who], false, r
	for _, c := range row.chips {
		if cell := rest.CutLeft(c.width); !s.fleeting(who, &c) {
			f.Explain(c.id, cell, c.tip)
		}
		glowing = glowing || m.glowOf(c.info) > 0
	}
	draw := func(canvas paint.Canvas, r geom.Rect) {
		defer f.Use(canvas)()
		f.Fill(r.Inset(-1, 0), 8, paint.Lead.Alpha(0.8))
		for _, c := range row.chips {
			c.Draw(f, r.CutLeft(c.width), m.chips.density != withText, m.glowOf(c.info))
		}
	}
	if glowing {
		draw(f.Canvas, r)
	} else {
		f.Cached(row.name, r, draw)
	}
}
