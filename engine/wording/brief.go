package wording

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A Gist is one thing that a card does, in lines of a word or two. The first line says what, and any others when.
type Gist struct {
	Lines []Text
	// Partial is set if the lines leave something out.
	Partial bool
}

func (g Gist) String() string {
	var text string
	for _, line := range g.Lines {
		text = say.Sentences(text, line.String())
	}
	if g.Partial {
		text += "…"
	}
	return text
}

func gistOf(lines ...string) Gist { return Gist{}.with(lines...) }

// with adds the lines that are not empty.
func (g Gist) with(lines ...string) Gist {
	for _, line := range lines {
		if line != "" {
			g.Lines = append(g.Lines, Text{{Text: line}})
		}
	}
	return g
}

// A billing is how early a tile lists an effect.
type billing uint8

const (
	purpose billing = iota
	perhaps
	payment
	upkeep
)

// Brief is the play face for a small tile: what the card is for, then what it may do, then its price. Given live
// amounts it says what playing the card would do now, and leaves out effects whose conditions fail. It is never empty.
func Brief(p *content.Play, live Live) []Gist {
	var billed [upkeep + 1][]Gist
	v := playVoice(p)
	effects, live := asThingsStand(p.Effects, live)
	for i, value := range live.values(effects) {
		e := &effects[i]
		gist, bill := v.effectGist(e, live[i], value), billingOf(e)
		if e.If != nil {
			gist, bill = gist.with(proviso(e.If)), max(bill, perhaps)
		}
		billed[bill] = append(billed[bill], gist)
	}
	if p.Held != nil {
		billed[payment] = append(billed[payment], heldGist(p.Held, p.HeldIn))
	}
	switch gists := slices.Concat(billed[:]...); {
	case len(gists) > 0:
		return gists
	case len(p.Effects) > 0:
		return []Gist{gistOf(say.As("on a tile", "no effect"), say.As("on a tile", "just now"))}
	}
	return []Gist{gistOf(say.As("on a tile", "no effect"))}
}

// asThingsStand drops the effects that would not happen, those that come to nothing and are not the point of the card,
// and the conditions that hold. It adds up what then reads alike, and returns a live amount for each effect that is left.
func asThingsStand(all []content.Effect, live Live) (effects []content.Effect, amounts Live) {
	for i, e := range all {
		amount := unknownAmount
		if i < len(live) {
			amount = live[i]
		}
		leads := len(effects) == 0 && (e.Per != nil || verbs[e.Do].more != "" || len(all) == 1)
		if e.Do == content.DoApply && e.To == content.AimSelf && len(all) > 1 { // with no stacks, a tile could only name the status
			leads = false
		}
		if amount.Odds == Never || amount.Min == 0 && amount.Max == 0 && !leads || e.Do == content.DoPick && len(all) > 1 {
			continue
		}
		if amount.Odds == Certain {
			e.If = nil
		}
		if last := len(effects) - 1; last >= 0 && amount.Min >= 0 && amounts[last].Min >= 0 && addsUp(&effects[last], &e) {
			effects[last].Amount += e.Amount
			amounts[last].Min, amounts[last].Max = amounts[last].Min+amount.Min, amounts[last].Max+amount.Max
			continue
		}
		effects, amounts = append(effects, e), append(amounts, amount)
	}
	return effects, amounts
}

func addsUp(a, b *content.Effect) bool {
	once := func(e *content.Effect) bool {
		return e.If == nil && e.Times == 1 && e.TimesPer == nil && e.When == content.Now && e.UpTo == 0
	}
	return a.Do == b.Do && verbs[a.Do].more != "" && a.To == b.To && a.To != content.AimRandomEnemy && once(a) && once(b)
}

func billingOf(e *content.Effect) billing {
	own := e.To == content.AimSelf || e.To == content.AimKeeper
	does := func(verbs ...content.Verb) bool { return slices.Contains(verbs, e.Do) }
	switch {
	case e.Counter != nil:
		return upkeep
	case does(content.DoDiscard, content.DoShatter, content.DoCrack, content.DoLoseGold, content.DoLoseMaxHP, content.DoLoseEnergy, content.DoEndTurn, content.DoSummon),
		does(content.DoDamage, content.DoLoseHP, content.DoLoseShield) && own,
		does(content.DoShield, content.DoHeal) && !own,
		does(content.DoApply) && e.Status.Harmful == own,
		does(content.DoRemove) && e.Status.Harmful != own,
		e.Card != nil && e.Card.Plain.Play.Type == content.Curse:
		return payment
	}
	return purpose
}

// proviso stands for a condition that may or may not hold.
func proviso(c *content.Condition) string {
	rest := asksOf(c)
	broken := take(&rest.Broken)
	kills := rest.takeTest(func(t *content.Test) bool { return t.Count.Is(content.GaugeKilled) && isSome(t) }) != nil
	switch {
	case !rest.isEmpty():
	case kills && broken == content.Unasked:
		return say.As("on a tile", "if it kills")
	case !kills && broken == content.Yes:
		return say.Text("if broken")
	case !kills && broken == content.No:
		return say.As("on a tile", "if played")
	}
	return say.As("on a tile", "maybe")
}

// effectGist words an effect without its condition. value is its amount, unless that grows with a count.
func (v voice) effectGist(e *content.Effect, live LiveAmount, value Piece) Gist {
	known, grows := live.Min >= 0, ""
	n := numeral{amount: placeholderFor(0)}.of(e)
	switch {
	case known && !e.TakesAll:
		if n.Count = live.Max; e.Per != nil {
			value = Piece{Text: live.String()}
		}
	case e.Per == nil:
	case v.inX(e) != "":
		value.Text, n.Count = v.inX(e), 2
	case e.Amount == 0:
		value.Text, n.Count = say.As("amount on a tile", "some"), 2
	default:
		grows = choose(e.Each < 0, say.Mark("or less"), say.Mark("or more"))
	}
	if gist, ok := v.statusGist(e, live); ok {
		return gist.with(grows, moment(e.When))
	}
	gist := Gist{Lines: []Text{fill(v.brief(e, n, live), []Piece{value})}}.with(grows, whence(e))
	if v.inRule { // its moment matters more
		return gist
	}
	return gist.with(v.reach(e), moment(e.When))
}

func moment(when content.When) string {
	return [...]say.Phrase{content.ThisTurnEnd: say.Mark("at turn end"), content.NextTurn: say.Mark("next turn")}[when].Text()
}

// whence says where a card is taken from.
func whence(e *content.Effect) string {
	switch {
	case e.Do != content.DoFetch:
	case e.Cards.In == content.InDraw:
		return say.As("on a tile", "from draw")
	case e.Cards.In == content.InDiscard:
		return say.As("on a tile", "from discard")
	case e.Cards.In == content.InShattered:
		return say.As("on a tile", "shattered")
	}
	return ""
}

// reach says that an effect reaches every enemy, unless the tile's glyph does.
func (v voice) reach(e *content.Effect) string {
	if e.To != content.AimAllEnemies || v.aimed == content.AimAllEnemies {
		return ""
	}
	return say.As("enemies, on a tile", "to all")
}

// brief is the effect in a word or two.
func (v voice) brief(e *content.Effect, n say.Amount, live LiveAmount) string {
	times, known := live.Times, live.Counted
	if e.TimesPer == nil {
		times, known = e.Times, true
	}
	switch {
	case !known && v.isX(e.TimesPer):
		n.Spelt += "×" + xPlus(e.Times)
	case !known:
		n.Spelt += "×?"
	case times != 1:
		n.Spelt += fmt.Sprintf("×%d", times)
	case e.Do == content.DoCopy && e.Copies > 1:
		n = say.Amount{Spelt: strconv.FormatInt(e.Copies, 10) + "×", Count: 2}
	case e.Cards != nil && e.Counter == nil && e.TakesAll && v.isSingle(e.Cards.In):
		n = say.Amount{Spelt: "1", Count: 1}
	}
	if brief := verbs[e.Do].brief; brief != nil {
		return brief(v, e, n)
	}
	return verbs[e.Do].phrase(v, e, n)
}
