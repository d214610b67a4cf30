package compendium

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

func tierTrait(tier content.Tier) trait {
	switch tier {
	case content.BossTier:
		return trait{byTier, 2, say.Text("Boss")}
	case content.EliteTier:
		return trait{byTier, 1, say.Text("Elite")}
	case content.EasyTier, content.HardTier:
	}
	return trait{byTier, 0, say.Text("Ordinary")}
}

// A occurrence is where an enemy is met: in which acts, and in what tier at the least.
type occurrence struct {
	acts []trait
	tier trait
}

// occurrences follows each encounter's enemies, and whatever they summon.
func occurrences(x tips.Explainer) map[*content.Enemy]occurrence {
	haunts := map[*content.Enemy]occurrence{}
	for place, act := range x.Lib.Acts {
		for _, encounter := range x.Lib.Encounters {
			if encounter.Act != act {
				continue
			}
			in, tier := trait{byAct, place, act.Title}, tierTrait(encounter.Tier)
			for _, def := range withSummons(encounter.Enemies) {
				h, met := haunts[def]
				if !met || tier.rank < h.tier.rank {
					h.tier = tier
				}
				if !slices.Contains(h.acts, in) {
					h.acts = append(h.acts, in)
				}
				haunts[def] = h
			}
		}
	}
	return haunts
}

func withSummons(enemies []*content.Enemy) []*content.Enemy {
	all := slices.Clone(enemies)
	for i := 0; i < len(all); i++ { // the list grows as it is read
		for _, effect := range allEffects(all[i]) {
			if effect.Enemy != nil && !slices.Contains(all, effect.Enemy) {
				all = append(all, effect.Enemy)
			}
		}
	}
	return all
}

// allEffects lists what an enemy's moves and rules do, and the statuses that it arrives with.
func allEffects(def *content.Enemy) (effects []content.Effect) {
	v := content.Visitor{Effect: func(e *content.Effect) { effects = append(effects, *e) }}
	v.Enemy(def)
	for _, grant := range def.Statuses {
		v.Passive(&grant.Status.Passive)
	}
	return effects
}

func enemyChapter(x tips.Explainer) *chapter {
	ch, haunts := &chapter{name: say.Text("Enemies"), shape: asFigures}, occurrences(x)
	for _, def := range x.Lib.Enemies {
		h, met := haunts[def]
		if !met {
			h = occurrence{[]trait{{byAct, len(x.Lib.Acts), say.Text("Elsewhere")}}, tierTrait(content.EasyTier)}
		}
		if def.Minion {
			h.tier = trait{byTier, 3, say.Text("Minion")}
		}
		haunts[def] = h
	}
	defs := slices.Clone(x.Lib.Enemies)
	slices.SortFunc(defs, func(a, b *content.Enemy) int {
		at, bt := haunts[a], haunts[b]
		return cmp.Or(cmp.Compare(at.acts[0].rank, bt.acts[0].rank), cmp.Compare(at.tier.rank, bt.tier.rank), cmp.Compare(a.Title, b.Title))
	})
	for _, def := range defs {
		ch.entries = append(ch.entries, enemyEntry(x, def, haunts[def]))
	}
	return ch.filteredBy(byAct, byTier)
}

func enemyEntry(x tips.Explainer, def *content.Enemy, h occurrence) *entry {
	e := &entry{
		id: def.ID, title: def.Title, section: h.acts[0].label, art: x.Art(&def.Info), traits: append([]trait{h.tier}, h.acts...),
		caption: say.Facts(h.tier.label, say.Text("%s HP", phrase.Span(engine.Range{Min: def.HP, Max: def.HPUpTo}))),
	}
	heading := e.caption
	for _, act := range h.acts {
		heading = say.Facts(heading, act.label)
	}
	rules := x.EnemyRules(def)
	rules = rules[:min(1, len(rules))] // the page explains their words with those of the moves
	for _, grant := range def.Statuses {
		rules = append(rules, x.StackNote(engine.Stack{Def: grant.Status, Count: grant.Amount, Wait: grant.Status.Delay}))
	}
	for _, pane := range def.Panes {
		rules = append(rules, x.WornNote([]engine.WornPane{{Card: engine.Card{Def: pane.Def, Tempered: pane.Tempered}}}, 0, 0))
	}
	texts := []string{def.Title}
	for _, note := range rules {
		texts = append(texts, note.Title, note.Body)
	}
	for i := range def.Moves {
		move := &def.Moves[i]
		rules = append(rules, ui.Note{Title: fmt.Sprintf("%d. %s", i+1, move.Title), Body: wording.Move(move)})
		texts = append(texts, move.Title, wording.Move(move))
	}
	e.words = searchable(texts...)
	e.notes = func() []ui.Note { return enemyPage(x, def, heading, rules) }
	return e
}

// enemyPage puts an enemy's description before its rules, and the words that they use after.
func enemyPage(x tips.Explainer, def *content.Enemy, heading string, rules []ui.Note) []ui.Note {
	about, effects := def.Description, allEffects(def)
	if len(def.Moves) > 1 {
		about = say.Sentences(about, map[content.Order]string{content.InCycle: say.Text("Moves come in turn."), content.AtRandom: say.Text("Moves come at random.")}[def.Order])
	}
	mentioned := slices.DeleteFunc(content.Mentions(effects), func(s *content.Status) bool {
		return slices.ContainsFunc(def.Statuses, func(g content.Grant) bool { return g.Status == s })
	})
	notes := slices.Concat([]ui.Note{{Title: heading, Body: about}}, rules, x.StatusDefinitions(mentioned), x.EnemyCounters(def, nil))
	for _, boss := range x.Lib.Encounters {
		if boss.Drops != nil && !def.Minion && slices.Contains(boss.Enemies, def) {
			notes = append(notes, ui.Note{Title: say.Text("Boss card"), Body: say.Text("Its reward offers %s.", boss.Drops.Title)})
		}
	}
	for _, note := range x.GivenCards(effects) {
		if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Body == note.Body }) {
			notes = append(notes, note)
		}
	}
	return notes
}
