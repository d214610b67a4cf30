package wording

import (
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Play is the wording of a play face.
func Play(p *content.Play, live Live) Text {
	if p.Wording != "" {
		return fill(p.Wording, inSlots(p.Slots(), live.values(p.Effects)))
	}
	parts := requirements(p)
	parts = append(parts, withMeanings(p, effectPhrases(live.agreeing(p.Effects), 0, p.Target), live)...)
	if p.Held != nil {
		parts = append(parts, heldText(p.Held))
	}
	switch {
	case p.Then == content.Shattered && p.Type != content.Power:
		parts = append(parts, say.Text("shatters"))
	case p.Then == content.Hand:
		parts = append(parts, say.Text("returns to hand"))
	case p.Then == content.DrawPile:
		parts = append(parts, say.Text("goes into the draw pile"))
	}
	if p.Once != content.Always {
		parts = append(parts, once(p.Once))
	}
	return fill(sentences(parts), live.values(p.Effects))
}

// Requirement says which enemies the face can be aimed at, if not all.
func Requirement(p *content.Play) string { return sentences(requirements(p)) }

func requirements(p *content.Play) []string {
	var parts []string
	if p.Requires != nil && p.Requires.Written.TargetHas != nil {
		parts = append(parts, say.Text("needs a target with %s", p.Requires.Written.TargetHas.Title))
	}
	if rest := clauses(p.Requires, "target_has"); rest != "" {
		parts = append(parts, say.Text("only %s", rest))
	}
	return parts
}

// withMeanings adds to a power's phrases what each status that it gives its player does, since that
// is all that the power is. As a sentence of its own, that would read as a second effect.
func withMeanings(p *content.Play, phrases []string, live Live) []string {
	for i := range p.Effects {
		if e := &p.Effects[i]; p.Type == content.Power && e.Do == content.DoApply && e.To == content.AimSelf && e.Per == nil && e.UpTo == 0 {
			stacks := e.Amount
			if live.known(i) {
				stacks = live[i].Min
			}
			meaning := lowerFirst(strings.TrimRight(Passive(&e.Status.Passive, stacks), ".。"))
			phrases[i] = say.As("effect, what it means", "%s (%s)", phrases[i], meaning)
		}
	}
	return phrases
}

// heldText words what a card does from the hand, less its last full stop.
func heldText(p *content.Passive) string {
	// Rules about the card itself need no hand, so they come first.
	var own, held []string
	for i, phrase := range rulePhrases(p, 1) {
		if p.Rules[i].If.AboutItself() {
			own = append(own, phrase)
		} else {
			held = append(held, phrase)
		}
	}
	clause := func(text string) string { return lowerFirst(strings.TrimRight(text, ".。")) }
	switch {
	case len(held) == 0:
		return clause(Passive(p, 1))
	case p.Wording != "":
		return say.Text("in hand: %s", clause(Passive(p, 1)))
	}
	return clause(fill(sentences(append(own, say.Text("in hand: %s", clause(sentences(held))))), passiveValues(p, 1)).String())
}

// Kind is the line under a card's name, such as "Attack · one enemy".
func Kind(p *content.Play) string {
	return say.Facts(upperFirst(CardType(p.Type)), targets[p.Target].Text())
}

// Brief is the play face in a word or two for each effect, for a small tile. An effect
// with a condition is in brackets.
func Brief(p *content.Play, live Live) []Text {
	values := live.values(p.Effects)
	var lines []Text
	for i := range p.Effects {
		e := &p.Effects[i]
		if (e.Per != nil || e.If != nil) && live.known(i) {
			values[i] = Piece{Text: live[i].String()}
		}
		if e.Per != nil && !live.known(i) {
			values[i].Text += "+" // it grows with something not yet known
		}
		line := brief(e, amountAt(e, i))
		if e.If != nil {
			line = "(" + line + ")"
		}
		lines = append(lines, fill(line, values))
	}
	if len(lines) == 0 {
		lines = append(lines, Text{{Text: CardType(p.Type)}})
	}
	return lines
}
