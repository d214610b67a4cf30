package wording

import (
	"fmt"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Brief is the play face in a word or two for each effect, for a small tile. An effect
// with a condition is in brackets.
func Brief(p *content.Play, live Live) []Text {
	v, values := playVoice(p), live.values(p.Effects)
	var lines []Text
	for i := range p.Effects {
		e := &p.Effects[i]
		switch {
		case (e.Per != nil || e.If != nil) && live.known(i):
			values[i] = Piece{Text: live[i].String()}
		case v.inX(e) != "":
			values[i].Text = v.inX(e)
		case e.Per != nil && e.Each < 0:
			values[i].Text = "≤" + values[i].Text
		case e.Per != nil:
			values[i].Text += "+" // it grows with something not yet known
		}
		line := v.brief(e, numeral{amount: placeholderFor(i)}.of(e))
		if e.When != content.Now {
			line = say.As("effect on a tile", "%s later", line)
		}
		if e.If != nil {
			line = "(" + line + ")"
		}
		lines = append(lines, fill(line, values))
	}
	switch {
	case len(lines) > 0:
		return lines
	case p.Has.Has(content.Unplayable):
		return []Text{{{Text: lowerFirst(keywordName(content.Unplayable))}}}
	}
	return []Text{{{Text: CardType(p.Type)}}}
}

// brief is the effect in a word or two.
func (v voice) brief(e *content.Effect, n say.Amount) string {
	switch {
	case v.isX(e.TimesPer) && e.Times == 0:
		n.Spelt += "×" + xPlus(0)
	case e.TimesPer != nil:
		n.Spelt += "×?"
	case e.Times > 1:
		n.Spelt += fmt.Sprintf("×%d", e.Times)
	case e.Do == content.DoCopy && e.Copies > 1:
		n.Spelt = "×" + strconv.FormatInt(e.Copies, 10)
	case e.Cards != nil && e.Counter == nil && e.TakesAll && v.isSingle(e.Cards.In):
		n = say.Amount{Spelt: "1", Count: 1}
	}
	if brief := verbs[e.Do].brief; brief != nil {
		return brief(v, e, n)
	}
	return verbs[e.Do].phrase(v, e, n)
}
