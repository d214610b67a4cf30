package compendium

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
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
		for _, effect := range tips.EnemyEffects(all[i]) {
			if effect.Enemy != nil && !slices.Contains(all, effect.Enemy) {
				all = append(all, effect.Enemy)
			}
		}
	}
	return all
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
		caption: say.Facts(h.tier.label, tips.EnemyHP(def)),
	}
	heading := e.caption
	for _, act := range h.acts {
		heading = say.Facts(heading, act.label)
	}
	texts := []string{def.Title}
	for _, note := range x.EnemyTraits(def) {
		texts = append(texts, note.Title, note.Body)
	}
	for i := range def.Moves {
		texts = append(texts, def.Moves[i].Title, wording.Move(&def.Moves[i]))
	}
	e.words = searchable(texts...)
	e.notes = func() []ui.Note { return x.EnemyPage(def, heading) }
	return e
}
