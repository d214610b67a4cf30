package engine

import "github.com/glasswick/glasswick/engine/content"

var reliquaryRoom = roomRules{
	enter:        (*Run).enterReliquary,
	setUp:        func(r *Run, _ *content.Given) { r.enterReliquary() },
	maySetReward: true,
}

func (r *Run) enterReliquary() {
	r.s.Phase = AtReward
	r.giveSpoils(&r.act().Reliquary)
}
