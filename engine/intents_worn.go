package engine

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
)

// A WornIntent is what one of an enemy's panes will do by itself if the turn ends now. What it adds to the move is in the move's numbers.
type WornIntent struct {
	Card    Card             `json:"card"`
	Effects []content.Effect `json:"-"`
	Text    string           `json:"text"`
}

// A wornMeter follows one rule of a worn pane.
type wornMeter struct {
	*meter
	card Card
}

func (r *Run) wornMeters(who int) (meters []wornMeter) {
	for _, pane := range r.s.Fighters[who].Worn {
		for _, rule := range pane.faces().Worn.Rules {
			meters = append(meters, wornMeter{newMeter(pane.sourceOn(who), rule.Effects), pane.Card})
		}
	}
	return meters
}

func wornIntents(meters []wornMeter) (intents []WornIntent) {
	for _, m := range meters {
		var read Intent
		for i := range m.effects {
			if m.readings[i].measured.Times.Max > 0 {
				read.readEffect(m.meter, i)
			}
		}
		if read.Effects == nil {
			continue
		}
		if len(intents) == 0 || intents[len(intents)-1].Card != m.card {
			intents = append(intents, WornIntent{Card: m.card})
		}
		last := &intents[len(intents)-1]
		last.Effects = append(last.Effects, read.Effects...)
		last.Text = wording.Effects(last.Effects, nil).String()
	}
	return intents
}
