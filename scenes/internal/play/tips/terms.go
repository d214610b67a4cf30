package tips

import (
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
	wording.TermNeighbour:  "word_neighbour",
}

// TermNote explains a term of the glossary, with its icon if it has one.
func TermNote(term wording.Term) ui.Note {
	note := ui.Note{Title: term.Name(), Body: term.Meaning()}
	if icon, ok := KeywordIcons[term]; ok {
		note.Icon = paint.Scenery(icon)
	}
	return note
}
