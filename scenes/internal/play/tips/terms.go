package tips

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// KeywordIcons lists the terms that have a page in the compendium, with the scenery that pictures each.
var KeywordIcons = map[wording.Term]string{
	wording.TermAttack:     "room_fight",
	wording.TermCrack:      "word_crack",
	wording.TermCurse:      "word_curse",
	wording.TermDusk:       "word_dusk",
	wording.TermEnergy:     "word_energy",
	wording.TermIntent:     "word_intent",
	wording.TermLantern:    "lantern",
	wording.TermLedger:     "word_ledger",
	wording.TermMinion:     "word_minion",
	wording.TermPane:       "word_pane",
	wording.TermPower:      "word_power",
	wording.TermSet:        "room_kiln",
	wording.TermShatter:    "word_shatter",
	wording.TermShield:     "word_shield",
	wording.TermStack:      "word_stack",
	wording.TermUnplayable: "word_unplayable",
	wording.TermFleeting:   "word_fleeting",
	wording.TermKept:       "word_kept",
	wording.TermOpening:    "word_opening",
	wording.TermXCost:      "word_energy",
	wording.TermTemper:     "kiln",
	wording.TermLight:      "word_light",
	wording.TermKeep:       "word_keep",
	wording.TermBreak:      "word_break",
	wording.TermWick:       "word_wick",
	wording.TermWorn:       "word_pane",
	wording.TermSteal:      "deed_unset",
	wording.TermLoosen:     "deed_unset",
	wording.TermReorder:    "word_neighbour",
	wording.TermMimic:      "word_intent",
	wording.TermNeighbour:  "word_neighbour",
}

// TermNote explains a term of the glossary, with its icon if it has one.
func TermNote(term wording.Term) ui.Note {
	note := ui.Note{Title: term.Name(), Body: term.Meaning(), General: true}
	if icon, ok := KeywordIcons[term]; ok {
		note.Icon = paint.Scenery(icon)
	}
	return note
}

// finePoints says what some content's text has no room to: which cost "0-cost" goes by, and what a
// kept hand does to the next draw. walk shows the content to a visitor.
func finePoints(walk func(content.Visitor)) (notes []ui.Note) {
	keepsHand := func(r *content.Rule) {
		if r.Forbid == content.BanHandDiscard {
			notes = append(notes, ui.Note{Title: say.Text("Keeping your hand"), Icon: paint.Scenery("word_kept"),
				Body: say.Text("The cards that you keep take the place of draws: the next turn only tops your hand up to its size.")})
		}
	}
	walk(content.Visitor{
		Rule: keepsHand,
		Effect: func(e *content.Effect) {
			if e.Do == content.DoApply && e.Status != nil {
				content.Visitor{Rule: keepsHand}.Passive(&e.Status.Passive)
			}
		},
		Count: func(c *content.Count) {
			if c.Is(content.GaugeCost) {
				notes = append(notes, ui.Note{Title: say.Text("A card's cost"), Icon: paint.Scenery("word_energy"),
					Body: say.Text("This goes by a card's own cost, with any change made to that card. Statuses and panes that make cards cheaper or dearer do not count.")})
			}
		},
	})
	return distinct(notes)
}
