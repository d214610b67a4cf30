package content

// LooseTag is the tag that a loosened pane's card has until the fight ends.
const LooseTag = "loose"

// A Reordering is what `reorder` does to the panes that are set.
type Reordering uint8

// The reorderings. In the last two each pane moves one place, and the one at the end goes round to the other.
const (
	NoReordering Reordering = iota
	Reversed
	Leftwards
	Rightwards
)

func (Reordering) words() []string { return []string{"", "reversed", "leftwards", "rightwards"} }
