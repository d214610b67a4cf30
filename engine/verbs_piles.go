package engine

import "github.com/glasswick/glasswick/engine/content"

var drawVerb = verbRules{
	modify: func(r *Run, a *application) {
		a.about.subject = Keeper
		a.Number = r.quantity(content.QDraw, a.Result, &a.about)
	},
	once: func(r *Run, a *application) {
		if r.forbidden(content.BanDrawing, Keeper) {
			return
		}
		hand := &r.s.Fight.Piles[content.Hand]
		held := len(*hand)
		r.draw(a.source, a.Result)
		for _, card := range (*hand)[held:] {
			a.memory.yield(card.UID)
			a.landed++
		}
	},
	landing: &landing{kind: CardMoved, counted: true},
}

var discardVerb = moveVerbThen(func(r *Run, card Card) {
	r.s.Fight.Discards++
	r.fireForCard(content.CardDiscarded, card, nobody)
})

var shatterVerb = moveVerbThen(func(r *Run, card Card) { r.fireForCard(content.CardShattered, card, nobody) })

// These fire nothing. They differ only in the piles that the loader gives them.
var (
	moveVerb  = moveVerbThen(func(*Run, Card) {})
	fetchVerb = moveVerb
)

// moveVerbThen is a verb that moves cards to its effect's pile, and then does more with each.
func moveVerbThen(after func(*Run, Card)) verbRules {
	return verbRules{
		pick: &pickRules{
			open: func(r *Run, e *content.Effect) bool { return e.Into != content.Hand || !r.s.Fight.Piles.handFull() },
			take: func(r *Run, p *picked) int64 {
				from, i := r.locate(p.card.UID)
				card := r.s.Fight.Piles[from][i]
				r.moveCardTo(p.source, from, i, p.effect.Into, p.effect.At)
				after(r, card)
				return 1
			},
			moves: true,
		},
		landing: &landing{kind: CardMoved, counted: true},
	}
}

var playVerb = verbRules{
	pick: &pickRules{
		take: func(r *Run, p *picked) int64 {
			if !r.addTask(task{Card: p.card, Other: p.target, Then: p.effect.Then, Copies: p.effect.Repeats - 1}, p.source) {
				return 0
			}
			from, i := r.locate(p.card.UID)
			r.moveCard(p.source, from, i, content.PlayArea)
			return 1
		},
		moves: true,
	},
	landing: &landing{kind: CardMoved, counted: true},
}

var createVerb = verbRules{
	repeated: func(r *Run, a *application) bool {
		return r.createCard(a.source, a.effect, asMade(a.effect, a.effect.Card), a.memory)
	},
	pick: &pickRules{
		open: roomInFight,
		take: func(r *Run, p *picked) int64 {
			return oneIf(r.createCard(p.source, p.effect, asMade(p.effect, p.card.Def), p.memory))
		},
		makes: true,
	},
	landing: &landing{kind: CardMoved, counted: true},
}

// asMade is a card in the form that an effect makes it in. It has no UID yet.
func asMade(e *content.Effect, def *content.Card) Card {
	return Card{Def: def, Tempered: e.Tempered && def.CanTemper}
}

var copyVerb = verbRules{
	pick: &pickRules{
		open: roomInFight,
		take: func(r *Run, p *picked) (made int64) {
			for made < p.effect.Copies && r.createCard(p.source, p.effect, p.card, p.memory) {
				made++
			}
			r.countThings(int(made))
			return made
		},
		makes: true,
	},
	landing: &landing{kind: CardMoved, counted: true},
}

func roomInFight(r *Run, _ *content.Effect) bool { return r.s.Fight.Piles.total() < mostFightCards }
