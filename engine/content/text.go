package content

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine/say"
)

// Text is generated rule text, in pieces so that a screen can colour the
// numbers that panes and statuses have changed.
type Text []Piece

// A Piece is a run of text. Change is the sign of a live number's difference
// from the printed one.
type Piece struct {
	Text   string
	Change int
}

func (t Text) String() string {
	var b strings.Builder
	for _, piece := range t {
		b.WriteString(piece.Text)
	}
	return b.String()
}

// placeholder matches {N}, which stands for the Nth value of a face. Generated
// text is a template too, so both kinds are filled in the same way.
var placeholder = regexp.MustCompile(`\{(\w*)\}`)

func placeholderFor(index int) string { return "{" + strconv.Itoa(index+1) + "}" }

func placeholderIndex(name string) int {
	n, _ := strconv.Atoi(name) // anything else gives -1, which no value has
	return n - 1
}

func fill(template string, values []Piece) Text {
	var text Text
	from := 0
	for at, r := range template { // every frame fills its cards, so this does without the pattern
		if r != '{' {
			continue
		}
		name, _, closed := strings.Cut(template[at+1:], "}")
		if n := placeholderIndex(name); closed && n >= 0 && n < len(values) {
			text = append(text, Piece{Text: template[from:at]}, values[n])
			from = at + len(name) + 2
		}
	}
	return append(text, Piece{Text: template[from:]})
}

// Live holds, for each of a list of effects, the amount that it would have now.
// A missing or negative entry means that the printed amount stands.
type Live []LiveAmount

func (live Live) known(i int) bool { return i < len(live) && live[i].Min >= 0 }

func (live Live) values(effects []Effect) []Piece {
	values := make([]Piece, len(effects))
	for i := range effects {
		e := &effects[i]
		values[i].Text = e.printed(1)
		if live.known(i) && e.Per == PerNothing && !e.TakesAll {
			values[i] = Piece{live[i].String(), sign(live[i].Min - e.Amount + live[i].Max - max(e.Amount, e.UpTo))}
		}
	}
	return values
}

// agreeing returns the effects with their live amounts, so that the words around a number agree with it.
func (live Live) agreeing(effects []Effect) []Effect {
	if len(live) == 0 {
		return effects
	}
	effects = slices.Clone(effects)
	for i := range effects {
		if e := &effects[i]; live.known(i) && e.Per == PerNothing && !e.TakesAll {
			if e.Amount, e.UpTo = live[i].Max, 0; live[i].Min < e.Amount {
				e.Amount = max(e.Amount, 2) // a range is plural
			}
		}
	}
	return effects
}

func sign(n int64) int { return int(max(-1, min(n, 1))) }

// Text is the wording of a play face.
func (p *Play) Text(live Live) Text {
	if p.Wording != "" {
		return fill(p.Wording, p.slots.arrange(live.values(p.Effects)))
	}
	parts := p.requirements()
	parts = append(parts, p.explained(effectPhrases(live.agreeing(p.Effects), 0, p.Target), live)...)
	if p.Held != nil {
		parts = append(parts, p.Held.heldText())
	}
	switch {
	case p.Then == Shattered && p.Type != Power:
		parts = append(parts, say.Text("shatters"))
	case p.Then == Hand:
		parts = append(parts, say.Text("returns to hand"))
	case p.Then == DrawPile:
		parts = append(parts, say.Text("goes into the draw pile"))
	}
	if p.Once != Always {
		parts = append(parts, p.Once.once())
	}
	return fill(sentences(parts), live.values(p.Effects))
}

// Requirement says which enemies the face can be aimed at, if not all.
func (p *Play) Requirement() string { return sentences(p.requirements()) }

func (p *Play) requirements() []string {
	var parts []string
	if p.Requires != nil && p.Requires.TargetHas != nil {
		parts = append(parts, say.Text("needs a target with %s", p.Requires.TargetHas.Title))
	}
	if rest := p.Requires.clauses("target_has"); rest != "" {
		parts = append(parts, say.Text("only %s", rest))
	}
	return parts
}

// explained adds to a power's phrases what each status that it gives its player does, since that
// is all that the power is. As a sentence of its own, that would read as a second effect.
func (p *Play) explained(phrases []string, live Live) []string {
	for i := range p.Effects {
		if e := &p.Effects[i]; p.Type == Power && e.Do == DoApply && e.To == AimSelf && e.Per == PerNothing && e.UpTo == 0 {
			stacks := e.Amount
			if live.known(i) {
				stacks = live[i].Min
			}
			meaning := lowerFirst(strings.TrimRight(e.Status.Passive.Text(stacks), ".。"))
			phrases[i] = say.As("effect, what it means", "%s (%s)", phrases[i], meaning)
		}
	}
	return phrases
}

// heldText words what a card does from the hand, less its last full stop.
func (p *Passive) heldText() string {
	// Rules about the card itself need no hand, so they come first.
	var own, held []string
	for i, phrase := range p.phrases(1) {
		if p.Rules[i].If.AboutItself() {
			own = append(own, phrase)
		} else {
			held = append(held, phrase)
		}
	}
	clause := func(text string) string { return lowerFirst(strings.TrimRight(text, ".。")) }
	switch {
	case len(held) == 0:
		return clause(p.Text(1))
	case p.Wording != "":
		return say.Text("in hand: %s", clause(p.Text(1)))
	}
	return clause(fill(sentences(append(own, say.Text("in hand: %s", clause(sentences(held))))), p.values()).String())
}

// Kind is the line under a card's name, such as "Attack · one enemy".
func (p *Play) Kind() string { return say.Facts(upperFirst(p.Type.Label()), p.Target.label()) }

// Brief is the play face in a word or two for each effect, for a small tile. An effect
// with a condition is in brackets.
func (p *Play) Brief(live Live) []Text {
	values := live.values(p.Effects)
	var lines []Text
	for i := range p.Effects {
		e := &p.Effects[i]
		if (e.Per != PerNothing || e.If != nil) && live.known(i) {
			values[i] = Piece{Text: live[i].String()}
		}
		if e.Per != PerNothing && !live.known(i) {
			values[i].Text += "+" // it grows with something not yet known
		}
		line := e.brief(e.amountAt(i))
		if e.If != nil {
			line = "(" + line + ")"
		}
		lines = append(lines, fill(line, values))
	}
	if len(lines) == 0 {
		lines = append(lines, Text{{Text: p.Type.Label()}})
	}
	return lines
}

// Describe is the wording of an oil, an event's option or an enemy's move.
func Describe(effects []Effect, live Live) Text {
	return fill(sentences(effectPhrases(live.agreeing(effects), 0, AimDefault)), live.values(effects))
}

// Text is the wording of a passive of which there are the given number of
// copies: 1 for a pane, the stacks for a status.
func (p *Passive) Text(copies int64) string {
	values := p.valuesFor(copies)
	if p.Wording != "" {
		return fill(p.Wording, p.slots.arrange(values)).String()
	}
	return fill(sentences(p.phrases(copies)), values).String()
}

// phrases words each rule, with placeholders for its values.
func (p *Passive) phrases(copies int64) []string {
	var parts []string
	next := 0
	for i := range p.Rules {
		rule := p.Rules[i]
		rule.Effects, rule.Value = scaledEffects(rule.Effects, p.Counted(copies)), scaled(rule.Value, p.Counted(copies))
		parts = append(parts, rule.phrase(next))
		next += max(1, len(rule.Effects))
	}
	return parts
}

func (p *Passive) values() []Piece { return p.valuesFor(1) }

// valuesFor lists each modifier's value and each reaction's amounts, in order.
func (p *Passive) valuesFor(copies int64) []Piece {
	copies = p.Counted(copies)
	var values []Piece
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.On == NoTrigger {
			values = append(values, Piece{Text: rule.printed(copies)})
		}
		for j := range rule.Effects {
			values = append(values, Piece{Text: rule.Effects[j].printed(copies)})
		}
	}
	return values
}

// Counted is how many of that many copies have any effect.
func (p *Passive) Counted(copies int64) int64 {
	switch p.Stacking {
	case StackReplace:
		return min(copies, 1)
	case StackCap:
		return min(copies, p.Cap)
	default:
		return copies
	}
}

// FinePrint states a pane's phases and how its copies stack.
func (p *Passive) FinePrint() string {
	var parts []string
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.Modify != NoQuantity {
			value := rule.printed(1)
			parts = append(parts, [...]say.Phrase{
				OpBase:     say.Mark("starts from %s, before bonuses"),
				OpAdd:      say.Mark("the %s comes before multipliers"),
				OpMultiply: say.Mark("the %s comes after bonuses"),
				OpOverride: say.Mark("%s overrides bonuses and multipliers"),
				OpAtLeast:  say.Mark("the limit of %s applies last"),
				OpAtMost:   say.Mark("the limit of %s applies last"),
			}[rule.Op].Text(value))
		}
		if rule.Priority != 0 {
			parts = append(parts, say.Text("priority %d", rule.Priority))
		}
	}
	return sentences(append(parts, p.stackingPhrase()))
}

func (p *Passive) stackingPhrase() string {
	adding := say.Text("copies add")
	switch capped := p.Stacking == StackCap; {
	case p.Stacking == StackReplace:
		return say.Text("only the strongest copy counts")
	case p.allCompound() && capped:
		return say.Text("up to %d copies multiply", p.Cap)
	case p.allCompound():
		return say.Text("copies multiply")
	case capped:
		adding = say.Text("up to %d copies add", p.Cap)
	}
	if slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.Compounds }) {
		return say.Text("%s, but multipliers under 1 multiply", adding)
	}
	return adding
}

func (p *Passive) allCompound() bool {
	return !slices.ContainsFunc(p.Rules, func(r Rule) bool { return !r.Compounds })
}

// Text is the wording of a status with that many stacks, fading included.
func (s *Status) Text(stacks int64) string {
	text := s.Passive.Text(stacks)
	if s.Fade == FadeNever {
		return text
	}
	what := [...]say.Phrase{FadeOne: say.Mark("Loses 1 %s."), FadeHalf: say.Mark("Halves %s."), FadeAll: say.Mark("Ends %s.")}[s.Fade]
	when := [...]say.Phrase{
		AtTurnEnd: say.Mark("at turn end"), AtTurnStart: say.Mark("at turn start"),
		AfterAttack: say.Mark("after an attack"), OnPlay: say.Mark("with the next card"),
	}[s.FadeOn]
	return say.Sentences(text, what.Text(when.Text()))
}

// Mentions lists the statuses that a card's text names, for its glossary.
func (f *Faces) Mentions() []*Status {
	found := mentions(nil, f.Play.Effects, f.Play.Requires)
	for i := range f.Pane.Rules {
		rule := &f.Pane.Rules[i]
		found = mentions(found, append([]Effect{{Status: rule.Status}}, rule.Effects...), rule.If)
	}
	if held := f.Play.Held; held != nil {
		for i := range held.Rules {
			found = mentions(found, held.Rules[i].Effects, held.Rules[i].If)
		}
	}
	return found
}

// Mentions lists the statuses that the effects name.
func Mentions(effects []Effect) []*Status { return mentions(nil, effects, nil) }

func mentions(found []*Status, effects []Effect, cond *Condition) []*Status {
	add := func(statuses ...*Status) {
		for _, s := range statuses {
			if s != nil && !slices.Contains(found, s) {
				found = append(found, s)
			}
		}
	}
	if cond != nil {
		add(cond.Status, cond.TargetHas, cond.Has)
	}
	for i := range effects {
		add(effects[i].Status)
		found = mentions(found, nil, effects[i].If)
	}
	return found
}

func sentences(parts []string) string {
	for i, part := range parts {
		parts[i] = say.As("sentence", "%s.", upperFirst(part))
	}
	return say.Sentences(parts...)
}

func upperFirst(s string) string { return mapFirst(s, unicode.ToUpper) }
func lowerFirst(s string) string { return mapFirst(s, unicode.ToLower) }

func mapFirst(s string, change func(rune) rune) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(change(first)) + s[size:]
}
