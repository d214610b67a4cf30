package scenes

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/sound"
)

// eventCues has each kind of event's usual cue. hit picks another where the details call for one.
var eventCues = map[engine.EventKind]sound.Cue{
	engine.RunStarted: sound.Begin, engine.Entered: sound.Footfall, engine.RunLost: sound.Snuff,
	engine.FightStarted: sound.Fight, engine.FightWon: sound.Triumph, engine.Undone: sound.Undo,
	engine.TurnStarted: sound.TurnStart, engine.TurnEnded: sound.TurnEnd,

	engine.Arrived: sound.Arrive, engine.EnemyActed: sound.Windup, engine.Died: sound.Shatter,
	engine.Damaged: sound.Strike, engine.HPLost: sound.Hurt, engine.LossCancelled: sound.Spared,
	engine.Healed: sound.Heal, engine.MaxHPGained: sound.Grow, engine.MaxHPLost: sound.Wither,
	engine.ShieldGained: sound.Shield, engine.ShieldExpired: sound.Fade,
	engine.StatusChanged: sound.Boon, engine.CountedDown: sound.Tick,

	engine.CardPlayed: sound.Play, engine.Repeated: sound.Play, engine.CardMoved: sound.Discard, engine.Shuffled: sound.Shuffle,
	engine.CardGained: sound.Gain, engine.CardRemoved: sound.Remove, engine.CardTempered: sound.Temper,

	engine.Triggered: sound.Pane, engine.ChainCut: sound.Snap, engine.SlotGained: sound.Grow,
	engine.PaneSet: sound.Set, engine.PaneUnset: sound.Unset, engine.PaneMoved: sound.Slide,
	engine.PaneCracked: sound.Crack, engine.PaneMended: sound.Mend, engine.PaneSpent: sound.Dissolve,

	engine.EnergyGained: sound.Energy, engine.GoldChanged: sound.Coins, engine.OilGained: sound.Oil, engine.OilUsed: sound.Pour,
	engine.OilLeft: sound.Pour,
}

// hit returns the sound of an event, which may have no cue.
func (s *soundtrack) hit(e *engine.Event, lib *content.Library) sound.Effect {
	hit := sound.Effect{Cue: eventCues[e.Kind]}
	switch e.Kind {
	case engine.FightStarted, engine.TurnStarted, engine.TurnEnded, engine.CardPlayed, engine.OilUsed, engine.EnemyActed, engine.Entered, engine.Undone:
		s.chain, s.dealt = 0, 0
	case engine.Triggered:
		return s.link(e.Source)
	case engine.Damaged, engine.HPLost:
		hit = sound.Effect{Cue: blowCue(e, lib), Weight: weight(e.Amount), Pan: side(e.Fighter)}
	case engine.ShieldGained, engine.Healed:
		hit.Weight, hit.Pan = weight(e.Amount)/2, side(e.Fighter)
	case engine.Died, engine.Arrived:
		hit.Pan = side(e.Fighter)
	case engine.StatusChanged:
		hit.Cue, hit.Pan = statusCue(e), side(e.Fighter)
	case engine.CardMoved:
		if hit.Cue = moveCue(e); hit.Cue == sound.Draw {
			hit.ChainIndex = s.dealt
			s.dealt++
		}
	case engine.GoldChanged:
		if e.Amount < 0 {
			hit.Cue = sound.Spend
		}
	default:
	}
	return hit
}

// link is the next sound of a chain. Each pane is a step higher than the last.
func (s *soundtrack) link(source engine.Source) sound.Effect {
	if source.Kind != engine.FromPane {
		return sound.Effect{Cue: sound.Tick}
	}
	s.chain++
	return sound.Effect{Cue: sound.Pane, ChainIndex: s.chain - 1}
}

// weight grows with a blow's logarithm, from nothing at 4 to the most at 64.
func weight(amount int64) float64 { return min(math.Log2(float64(max(amount, 4))/4)/4, 1) }

// side puts the keeper a little to the left, and enemies to the right.
func side(fighter int) float64 {
	if fighter == engine.Keeper {
		return -0.25
	}
	return 0.25
}

func blowCue(e *engine.Event, lib *content.Library) sound.Cue {
	switch {
	case e.Blocked == e.Amount:
		return sound.Block
	case e.Source.Kind == engine.FromStatus && e.Source.Fighter == e.Fighter:
		// What a fighter carries hurts them: after a count it tolls, and otherwise it burns.
		if status, err := content.Find[*content.Status](lib, e.Source.Def.ID); err == nil && status.Delay > 0 {
			return sound.Toll
		}
		return sound.Burn
	case e.Fighter == engine.Keeper:
		return sound.Hurt
	default:
		return sound.Strike
	}
}

func statusCue(e *engine.Event) sound.Cue {
	switch {
	case e.Amount <= 0:
		return sound.Fade
	case e.Status.Harmful:
		return sound.Bane
	default:
		return sound.Boon
	}
}

func moveCue(e *engine.Event) sound.Cue {
	switch {
	case e.From == content.NoPile:
		return sound.Conjure
	case e.To == content.Shattered:
		return sound.Dissolve
	case e.To == content.Hand:
		return sound.Draw
	case e.To == content.PlayArea:
		return sound.NoCue // its being played is the sound
	default:
		return sound.Discard
	}
}
