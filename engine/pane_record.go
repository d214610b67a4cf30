package engine

import (
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A Deed is a kind of thing that a pane can have done.
type Deed uint8

// The deeds, the most telling first. Each counts what the pane's effects gave, and what its modifiers added.
const (
	DeedDamage Deed = iota
	DeedShield
	DeedPrevented // damage and loss of HP that the keeper was spared
	DeedHealing
	DeedEnergy // given, or saved on costs
	DeedStacks
	DeedGold
	DeedTriggers

	deedCount = iota
)

// A PaneRecord is what one pane has done in a fight. What a mirror copies, or another pane repeats, is the original's.
type PaneRecord struct {
	Done [deedCount]int64
	// Stacks breaks Done[DeedStacks] down, the most first.
	Stacks []StacksGiven
	// Partial is set if the log has left something out, so that the pane may have done more.
	Partial bool
}

// StacksGiven is how much of one status a pane has given to the keeper, or to enemies.
type StacksGiven struct {
	Status   *content.Status
	ToKeeper bool
	Count    int64
}

// Records follows a log, and keeps the record of each pane in its latest fight. The zero value is ready to use.
type Records struct {
	now recordSheet
	// earlier has the sheet before each of this turn's plays, for an undo to go back to.
	earlier []recordSheet
}

type recordSheet struct {
	done    map[UID]PaneRecord
	partial bool
}

// PaneRecords follows the events of a room.
func PaneRecords(events []Event) *Records {
	records := new(Records)
	for _, e := range events {
		records.Follow(e)
	}
	return records
}

// Of returns a pane's record, which stays with the card if it leaves the lantern.
func (r *Records) Of(pane UID) PaneRecord {
	record := r.now.done[pane]
	record.Partial = r.now.partial
	return record
}

// Follow takes in the next event of a log that [Run.Apply] returned.
func (r *Records) Follow(e Event) {
	if e.BeginsPlay {
		r.earlier = append(r.earlier, recordSheet{maps.Clone(r.now.done), r.now.partial})
	}
	switch last := len(r.earlier) - 1; {
	case e.Kind == FightStarted:
		*r = Records{}
	case e.Kind == TurnEnded:
		r.earlier = nil
	case e.Kind == Undone && last >= 0:
		r.now, r.earlier = r.earlier[last], r.earlier[:last]
	case e.Kind == Folded || e.Kind == Undone: // the log began after the play that is undone
		r.now.partial = true
	default:
		r.now.count(&e)
	}
}

func (s *recordSheet) count(e *Event) {
	switch harm, keepers := e.Kind == Damaged || e.Kind == HPLost, e.Fighter == Keeper; {
	case harm && keepers:
		s.addModifiers(e, DeedPrevented, -1)
	case harm:
		s.addAll(e, DeedDamage)
	case e.Kind == ShieldGained && keepers:
		s.addAll(e, DeedShield)
	case e.Kind == Healed && keepers:
		s.addAll(e, DeedHealing)
	case e.Kind == StatusChanged && e.Amount > 0:
		s.addAll(e, DeedStacks)
	case e.Kind == GoldChanged && e.Amount > 0:
		s.addAll(e, DeedGold)
	case e.Kind == EnergyGained || e.Kind == TurnStarted:
		s.addAll(e, DeedEnergy)
	case e.Kind == CardPlayed:
		s.addModifiers(e, DeedEnergy, -1)
	case e.Kind == Triggered:
		s.add(e, e.Source, DeedTriggers, 1)
	}
}

// addAll credits an event's whole amount to its source, and to each other pane what it added.
func (s *recordSheet) addAll(e *Event, deed Deed) {
	s.add(e, e.Source, deed, e.Amount)
	s.addModifiers(e, deed, 1)
}

func (s *recordSheet) addModifiers(e *Event, deed Deed, sign int64) {
	if e.Ledger == nil {
		return
	}
	s.partial = s.partial || e.Ledger.More > 0
	listed := Ledger{Base: e.Ledger.Base, Lines: e.Ledger.Lines}
	most := maxNumber
	if e.Kind == Healed { // less may have landed than the ledger comes to
		most = e.Amount
	}
	for i, line := range listed.Lines {
		if line.Source.Kind == FromPane && (line.Source != e.Source || sign < 0) {
			s.add(e, line.Source, deed, sign*(min(most, listed.After(i+1))-min(most, listed.After(i))))
		}
	}
}

func (s *recordSheet) add(e *Event, source Source, deed Deed, amount int64) {
	if source.Kind != FromPane || amount == 0 {
		return
	}
	if s.done == nil {
		s.done = map[UID]PaneRecord{}
	}
	record := s.done[source.UID]
	record.Done[deed] = sum(record.Done[deed], amount)
	if deed == DeedStacks {
		record.Stacks = withStacks(record.Stacks, StacksGiven{e.Status, e.Fighter == Keeper, amount})
	}
	s.done[source.UID] = record
}

// withStacks returns a new list, since earlier sheets share the old one.
func withStacks(list []StacksGiven, more StacksGiven) []StacksGiven {
	if i := slices.IndexFunc(list, func(g StacksGiven) bool { return g.Status == more.Status && g.ToKeeper == more.ToKeeper }); i >= 0 {
		more.Count, list = sum(more.Count, list[i].Count), without(list, i)
	}
	at := 0
	for at < len(list) && list[at].Count >= more.Count {
		at++
	}
	return slices.Insert(slices.Clone(list), at, more)
}

// Chief returns the most telling thing that the pane has done; of stacks, the first of Stacks. The amount is 0 if it has done nothing.
func (p PaneRecord) Chief() (deed Deed, amount int64) {
	for i, amount := range p.Done {
		if Deed(i) == DeedStacks && len(p.Stacks) > 0 {
			amount = p.Stacks[0].Count
		}
		if amount > 0 {
			return Deed(i), amount
		}
	}
	return DeedTriggers, 0
}

// Short is the amount of the chief deed in a few characters, such as "14" or "12k". It is "" if the pane has only triggered, or not even that.
func (p PaneRecord) Short() string {
	deed, amount := p.Chief()
	if deed == DeedTriggers {
		return ""
	}
	n := say.Tiny(amount)
	if p.Partial {
		n += "+"
	}
	return n
}

// String is the whole record as a sentence, or "" if it has nothing in it.
func (p PaneRecord) String() string { return p.sentence(p.phrases()) }

// Headline is a sentence for the chief deed alone.
func (p PaneRecord) Headline() string {
	phrases := p.phrases()
	return p.sentence(phrases[:min(1, len(phrases))])
}

func (p PaneRecord) sentence(phrases []string) string {
	switch {
	case len(phrases) == 0:
		return ""
	case p.Partial:
		return say.Text("This fight, at least: %s.", say.List(phrases...))
	}
	return say.Text("This fight: %s.", say.List(phrases...))
}

// phrases counts the triggers only if there is nothing else to tell.
func (p PaneRecord) phrases() (phrases []string) {
	for deed, n := range p.Done {
		if n <= 0 {
			continue
		}
		switch Deed(deed) {
		case DeedDamage:
			phrases = append(phrases, say.Text("%d damage", n))
		case DeedShield:
			phrases = append(phrases, say.Text("%d shield", n))
		case DeedPrevented:
			phrases = append(phrases, say.Text("%d damage prevented", n))
		case DeedHealing:
			phrases = append(phrases, say.Text("%d HP healed", n))
		case DeedEnergy:
			phrases = append(phrases, say.Text("%d energy", n))
		case DeedStacks:
			phrases = append(phrases, p.stackPhrases()...)
		case DeedGold:
			phrases = append(phrases, say.Text("%d gold", n))
		case DeedTriggers:
			if phrases == nil {
				return []string{say.Plural(n, "triggered %d time", "triggered %d times", n)}
			}
		}
	}
	return phrases
}

func (p PaneRecord) stackPhrases() (phrases []string) {
	const mostNamed = 3
	var others int64
	for i, given := range p.Stacks {
		switch {
		case given.Count <= 0:
		case i >= mostNamed:
			others = sum(others, given.Count)
		case given.ToKeeper:
			phrases = append(phrases, say.As("stacks, status", "%d %s gained", given.Count, given.Status.Title))
		default:
			phrases = append(phrases, say.As("stacks, status", "%d %s applied", given.Count, given.Status.Title))
		}
	}
	if others > 0 {
		phrases = append(phrases, say.Plural(others, "%d other stack", "%d other stacks", others))
	}
	return phrases
}
