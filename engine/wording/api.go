package wording

import (
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// KeywordTerm is the term that explains a keyword, or NoTerm.
func KeywordTerm(k content.Keyword) Term {
	return [...]Term{content.Unplayable: TermUnplayable, content.Fleeting: TermFleeting, content.Kept: TermKept, content.Opening: TermOpening, content.Shatters: TermShatter}[k]
}

// Counter is the body of a counter's tip.
func Counter(k *content.Counter) string { return Passive(&k.Passive, 1) }

// Enemy is the wording of an enemy's own rules, or "".
func Enemy(e *content.Enemy) string { return Passive(&e.Passive, 1) }

// Condition is a requirement as a sentence, or "" for none.
func Condition(c *content.Condition) string {
	if c == nil {
		return ""
	}
	return sentences([]string{say.Text("only %s", clauses(c))})
}

// Playable says when the face can be played, or "" if that is always.
func Playable(p *content.Play) string { return Condition(p.OnlyIf) }

// Branch is one option of a choose, without its title.
func Branch(b *content.Branch) string { return Effects(b.Effects, nil).String() }

// Keywords names each keyword of the set, as a sentence.
func Keywords(ks content.Keywords) string {
	var parts []string
	for k := range ks.All() {
		parts = append(parts, k.String())
	}
	return sentences(parts)
}

// Lasting says how long a change holds, as in "this turn".
func Lasting(l content.Lasting) string {
	return [...]say.Phrase{content.ForTurn: say.Mark("this turn"), content.UntilPlayed: say.Mark("until played"), content.ForFight: say.Mark("this fight"), content.ForRun: say.Mark("for the run")}[l].Text()
}

// Cost is the printed cost: a number, "X", or "" for an unplayable card.
func Cost(p *content.Play) string {
	switch {
	case p.Has.Has(content.Unplayable):
		return ""
	case p.CostsAll:
		return say.As("cost", "X")
	}
	return strconv.FormatInt(p.Cost, 10)
}

// Zone names a set of cards, as in "your discards".
func Zone(z content.Zone) string { return z.String() }

// Prompt is what the player is asked to do by an effect that has that many picks left. It has no full stop.
func Prompt(e *content.Effect, picks int64) string {
	return upperFirst(verbPhrase(e, say.Amount{Spelt: strconv.FormatInt(picks, 10), Count: picks}, content.AimDefault))
}

// Card words what belongs to the card and to neither face, or "".
func Card(c *content.Card) string {
	if c.Retempers {
		return say.Text("Can be tempered any number of times.")
	}
	return ""
}
