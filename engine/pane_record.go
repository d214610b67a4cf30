package engine

import (
	"maps"
	"strconv"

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
	// Partial is set if the log has left something out, so that the pane may have done more.
	Partial bool
}

// Records follows a log, and keeps the record of each pane in its latest fight. The zero value is ready to use.
type Records struct {
	now recordSheet
	// earlier has the sheet before each of this turn's plays, for an undo to go back to.
	earlier []recordSheet
}

type recordSheet struct {
	done    map[UID][deedCount]int64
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
func (r *Records) Of(pane UID) PaneRecord { return PaneRecord{r.now.done[pane], r.now.partial} }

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
		s.add(e.Source, DeedTriggers, 1)
	}
}

// addAll credits an event's whole amount to its source, and to each other pane what it added.
func (s *recordSheet) addAll(e *Event, deed Deed) {
	s.add(e.Source, deed, e.Amount)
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
			s.add(line.Source, deed, sign*(min(most, listed.After(i+1))-min(most, listed.After(i))))
		}
	}
}

func (s *recordSheet) add(source Source, deed Deed, amount int64) {
	if source.Kind != FromPane || amount == 0 {
		return
	}
	if s.done == nil {
		s.done = map[UID][deedCount]int64{}
	}
	done := s.done[source.UID]
	done[deed] = sum(done[deed], amount)
	s.done[source.UID] = done
}

// Chief returns the most telling thing that the pane has done. The amount is 0 if it has done nothing.
func (p PaneRecord) Chief() (deed Deed, amount int64) {
	for deed, amount := range p.Done {
		if amount > 0 {
			return Deed(deed), amount
		}
	}
	return DeedTriggers, 0
}

// Short is the chief deed in a few characters, such as "14 dmg" or "×3", or "" if there is none.
func (p PaneRecord) Short() string {
	deed, amount := p.Chief()
	if amount == 0 {
		return ""
	}
	n := strconv.FormatInt(amount, 10)
	for _, unit := range [...]string{"k", "M", "G", "T", "P"} {
		if amount >= 10_000 {
			amount /= 1000
			n = strconv.FormatInt(amount, 10) + unit
		}
	}
	if p.Partial {
		n += "+"
	}
	return [deedCount]say.Phrase{
		DeedDamage: say.Mark("%s dmg"), DeedShield: say.Mark("%s shd"), DeedPrevented: say.Mark("−%s dmg"), DeedHealing: say.Mark("+%s HP"),
		DeedEnergy: say.Mark("+%s en"), DeedStacks: say.Mark("+%s"), DeedGold: say.Mark("%s gold"), DeedTriggers: say.Mark("×%s"),
	}[deed].Text(n)
}

// String is the whole record as a sentence, or "" if it has nothing in it.
func (p PaneRecord) String() string {
	var parts []string
	for deed, n := range p.Done {
		if n > 0 {
			parts = append(parts, Deed(deed).phrase(n))
		}
	}
	switch {
	case len(parts) == 0:
		return ""
	case p.Partial:
		return say.Text("This fight, at least: %s.", say.List(parts...))
	}
	return say.Text("This fight: %s.", say.List(parts...))
}

func (d Deed) phrase(n int64) string {
	switch d {
	case DeedDamage:
		return say.Text("%d damage", n)
	case DeedShield:
		return say.Text("%d shield", n)
	case DeedPrevented:
		return say.Text("%d damage prevented", n)
	case DeedHealing:
		return say.Text("%d HP healed", n)
	case DeedEnergy:
		return say.Text("%d energy", n)
	case DeedStacks:
		return say.Plural(n, "%d stack applied", "%d stacks applied", n)
	case DeedGold:
		return say.Text("%d gold", n)
	case DeedTriggers:
	}
	return say.Plural(n, "triggered %d time", "triggered %d times", n)
}
