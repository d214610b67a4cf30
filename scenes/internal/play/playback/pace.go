package playback

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A beat is an event with its timing, in ticks at normal speed. Its ledger is
// counted up, its blow flies, it happens, and then it is held for a while.
type beat struct {
	event               engine.Event
	count, flight, hold float64
}

func (b *beat) windup() float64 { return b.count + b.flight }

// The ticks for which a lit card flies before it catches, and a broken pane holds before it bursts. Their sounds keep the same time.
const (
	CatchesAfter = 24
	BurstsAfter  = 24
)

// pace times one command's events.
func pace(events []engine.Event) []beat {
	const perLine, longestCount = 8, 40
	beats := make([]beat, len(events))
	counted := false          // only a play's first ledger is counted up
	var striker engine.Source // a flurry from one source quickens
	for i := range events {
		e, b := &events[i], &beats[i]
		b.event, b.hold = *e, hold(e)
		played := e.Source.Kind == engine.FromCard || e.Source.Kind == engine.FromOil
		if !counted && played && e.Ledger != nil && (e.Kind == engine.Damaged || e.Kind == engine.ShieldGained) {
			b.count, counted = min(perLine*float64(len(e.Ledger.Lines)+1), longestCount), true
		}
		switch {
		case e.Kind == engine.Repeated:
			striker = engine.Source{}
		case e.Kind != engine.Damaged || SelfInflicted(e):
		case e.Source == striker && e.Vitals.HP > 0:
			b.flight, b.hold = 6, b.hold*0.6
		default:
			b.flight, striker = 9, e.Source
		}
	}
	return beats
}

// SelfInflicted reports whether an event comes from a status or a rule of the fighter that it happens to.
func SelfInflicted(e *engine.Event) bool {
	return (e.Source.Kind == engine.FromStatus || e.Source.Kind == engine.FromTrait || e.Source.Kind == engine.FromWorn) && e.Source.Fighter == e.Fighter
}

// Weight is how heavy a loss of HP should feel, from 0 for a scratch to 1. The
// keeper, who has a whole run to last, feels a blow twice as much.
func Weight(e *engine.Event) float64 {
	const scratch, crushing = 3, 60
	lost := float64(e.Amount - e.Blocked)
	if e.Fighter == engine.Keeper {
		lost *= 2
	}
	return min(1, math.Log(max(lost, scratch)/scratch)/math.Log(crushing/scratch))
}

// hold is how long an event is shown before the next.
func hold(e *engine.Event) float64 {
	switch e.Kind {
	case engine.PaneLit:
		return CatchesAfter + 22
	case engine.PaneBroken:
		return BurstsAfter + 20
	case engine.PaneLoosened, engine.PanesReordered:
		return 36
	case engine.PaneSnuffed, engine.BeamMoved:
		return 16
	case engine.PaneStolen, engine.PaneReturned, engine.PaneMimicked:
		return 36
	case engine.PaneWorn, engine.PaneShed:
		return 14
	case engine.Transformed:
		return 48
	case engine.Died, engine.Fled, engine.IntentChanged:
		return 34
	case engine.LossCancelled, engine.ChainCut, engine.PaneCracked:
		return 34
	case engine.Damaged, engine.HPLost:
		switch {
		case e.Vitals.HP == 0 && e.Fighter == engine.Keeper:
			return 80
		case e.Vitals.HP == 0:
			return 12
		case SelfInflicted(e):
			return 24
		}
		return 10 + 14*Weight(e)
	case engine.Shuffled:
		return 32
	case engine.EnemyActed, engine.PaneMended, engine.TurnGained:
		return 20
	case engine.TurnStarted, engine.Repeated:
		return 16
	case engine.ShieldGained, engine.Healed, engine.TurnEnded:
		return 12
	case engine.CardPlayed, engine.OilUsed, engine.CountedDown, engine.Counted, engine.CardChanged:
		return 9
	case engine.Triggered, engine.EnergyGained, engine.EnergyLost:
		return 7
	case engine.StatusChanged, engine.Arrived:
		if e.Source.Kind != engine.FromRules {
			return 12
		}
	case engine.OptionTaken:
		if e.Move != "" {
			return 16
		}
	case engine.CardRemoved:
		if e.Amount > 0 { // a pane, which a fight can take too
			return 36
		}
	case engine.CardMoved:
		switch {
		case e.From == content.NoPile, e.To == content.PlayArea:
			return 22
		case e.To == content.Hand:
			return 5
		}
		return 3
	case engine.RunStarted, engine.FightStarted, engine.FightWon, engine.Undone, engine.MaxHPGained, engine.MaxHPLost, engine.ShieldExpired,
		engine.CardGained, engine.CardTempered, engine.PaneSet, engine.PaneUnset, engine.PaneMoved, engine.PaneSpent, engine.PaneKept,
		engine.SlotGained, engine.GoldChanged, engine.OilGained, engine.OilLeft, engine.Entered, engine.Offered, engine.RunWon,
		engine.RunLost, engine.Folded, engine.Remarked, engine.PageTurned:
	}
	return 0
}
