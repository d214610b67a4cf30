package wording

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Play is the wording of a play face.
func Play(p *content.Play, live Live) Text {
	values := live.values(p.Effects)
	if p.Wording != "" {
		return append(fill(p.Wording, inSlots(p.Slots(), values)), live.onlyTotal(p.Effects)...)
	}
	parts := slices.Concat(keywordNames(p.Has.Without(content.Shatters)), []string{playable(p)}, requirements(p))
	parts = append(parts, texts(playVoice(p).steps(live.agreeing(p.Effects), withMeanings(p, live)))...)
	if p.Held != nil {
		parts = append(parts, heldText(p.Held, p.HeldIn))
	}
	if p.Has == content.Keywords(0).With(content.Shatters) && len(p.Effects) == 0 && p.Held == nil {
		parts = append(parts, say.Text("does nothing"))
	}
	return fill(sentences(append(parts, afterwards(p), once(p.Once))), values)
}

// afterwards says where the card goes once played, unless that is where its type does.
func afterwards(p *content.Play) string {
	switch power := p.Type == content.Power; {
	case p.Then == content.Shattered && !power:
		return keywordName(content.Shatters)
	case p.Then == content.DiscardPile && power:
		return say.Text("goes to the discards")
	case p.Then == content.Hand:
		return say.Text("returns to hand")
	case p.Then == content.DrawPile:
		return say.Text("goes into the draw pile")
	}
	return ""
}

// Cost is the printed cost: a number, "X", or "" for an unplayable card.
func Cost(p *content.Play) string {
	switch {
	case p.Has.Has(content.Unplayable):
		return ""
	case p.CostsAll:
		return xPlus(0)
	}
	return strconv.FormatInt(p.Cost, 10)
}

// Card words what belongs to the card and to neither face, or "".
func Card(c *content.Card) string {
	if c.Retempers {
		return say.Text("Can be tempered any number of times.")
	}
	return ""
}

// Playable says when the face can be played, or "" if that is always.
func Playable(p *content.Play) string { return sentences([]string{playable(p)}) }

func playable(p *content.Play) string {
	if p.OnlyIf == nil {
		return ""
	}
	return playVoice(p).restriction(asksOf(p.OnlyIf), say.Mark("playable only %s"), say.Mark("cannot be played if %s"))
}

// Limit names a face's limit on plays, and says that its copies share it. Both are empty if it has none.
func Limit(p *content.Play) (name, meaning string) {
	switch p.Once {
	case content.PerTurn:
		meaning = say.Text("Once any copy of it is played, no copy can be played again that turn.")
	case content.PerFight:
		meaning = say.Text("Once any copy of it is played, no copy can be played again that fight.")
	case content.Always, content.PerRun:
		return "", ""
	}
	return upperFirst(once(p.Once)), meaning
}

// Requirement says which enemies the face can be aimed at, if not all.
func Requirement(p *content.Play) string { return sentences(requirements(p)) }

func requirements(p *content.Play) (parts []string) {
	if p.Requires == nil {
		return nil
	}
	v, a := playVoice(p), asksOf(p.Requires)
	v.target = it
	if target, asked := v.takeEnemies(a, say.Text("a target")); asked {
		parts = append(parts, say.Text("needs %s", target))
	}
	return append(parts, v.restriction(a, say.Mark("only %s"), say.Mark("not if %s")))
}

var whileIn = [...]say.Phrase{
	content.Hand: say.Mark("in hand: %s"), content.DiscardPile: say.Mark("in your discards: %s"), content.Shattered: say.Mark("while shattered: %s"),
}

// heldText words what a card does from a pile, less its last full stop.
func heldText(p *content.Passive, in content.Pile) string {
	// Rules about the card itself need no hand, so they come first.
	v := voice{face: playFace}
	var own, held []string
	for i := range p.Rules {
		if r := &p.Rules[i]; r.If.AboutItself() && in == content.Hand {
			own = append(own, v.rule(r, 1)...)
		} else {
			held = append(held, v.rule(r, 1)...)
		}
	}
	switch {
	case len(held) == 0:
		return asClause(v.passive(p, 1))
	case p.Wording != "":
		return whileIn[in].Text(asClause(v.passive(p, 1)))
	}
	return asClause(sentences(append(own, whileIn[in].Text(asClause(sentences(held))))))
}

// Kind is the line under a card's name, such as "Attack · one enemy".
func Kind(p *content.Play) string {
	if p.Has.Has(content.Unplayable) && p.Target == content.AimSelf {
		return upperFirst(CardType(p.Type))
	}
	return say.Facts(upperFirst(CardType(p.Type)), targets[p.Target].Text())
}
