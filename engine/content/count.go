package content

// A Count is a number that is read from the run: what an amount grows with, or what a condition compares.
// A pack gives one of the fields from Value to Result, or a number, or a word from shortCounts.
type Count struct {
	origin
	Value    Gauge     `yaml:"value"`
	Cards    *Selector `yaml:"cards"`
	Counter  *Counter  `yaml:"counter"`
	Stacks   *Status   `yaml:"stacks"`
	Happened Trigger   `yaml:"happened"`
	Result   Verb      `yaml:"result"`

	Of    Aim        `yaml:"of"`
	This  Span       `yaml:"this"`
	Where *Condition `yaml:"where"`
	Total bool       `yaml:"total"`

	Kind   CountKind
	Number int64
	// Tally keeps a count of what happened. It is nil for plays by type and this turn's discards, which every fight keeps.
	Tally *Tally

	// name is the word that was written in place of fields, and whereText the text of Where.
	name, whereText string
}

// CountKind says which field of a [Count] is read.
type CountKind uint8

// The kinds of count. A card's gauge or counter is summed over Cards. A fighter's gauge,
// counter, stacks or doings are those of Of.
const (
	CountNumber CountKind = iota
	CountValue
	CountCards
	CountCounter
	CountStacks
	CountHappened
	CountResult
)

// Is reports whether there is a count, and it reads that gauge.
func (c *Count) Is(g Gauge) bool { return c != nil && c.Kind == CountValue && c.Value == g }

// isNumber reports whether there is a count, and it was written as a plain number.
func (c *Count) isNumber() bool { return c != nil && c.word && c.name == "" && !c.unreadable }

// AboutTarget reports whether there is a count, and it reads the other party.
func (c *Count) AboutTarget() bool { return c != nil && c.Of == AimTarget }

// PlayedType is the type of card that a count of plays with no [Tally] is of.
func (c *Count) PlayedType() CardType {
	if c.Where == nil {
		return AnyType
	}
	return c.Where.Type
}

// A Tally is a kind of happening that some count asks about, and that every run therefore keeps a number of.
type Tally struct {
	origin
	Info
	On    Trigger
	This  Span
	Where *Condition
	// Total sums the amounts, where otherwise each happening counts 1.
	Total bool
	// Early counts a play before the rules that react to it. Otherwise it is counted last.
	Early bool
	// OfFeat marks one that is not among the library's. No run keeps it, but only the judge of its feat.
	OfFeat bool
}
