package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

// ShowEvent starts whatever tells an event that has just been applied to the shown board.
func (s *fight) ShowEvent(e *engine.Event) {
	s.follow(e)
	if !s.session.Instant() {
		s.animate(e)
	}
	s.followLantern(e)
}

// follow keeps the screen's own state up with an event, even where animation is skipped.
func (s *fight) follow(e *engine.Event) {
	if e.Kind == engine.Arrived || e.Kind == engine.Transformed {
		s.seat(e.Fighter)
	}
	if e.Kind == engine.Undone || e.Kind == engine.Folded {
		s.restoreSeats()
	}
	if e.Kind == engine.TurnEnded || e.Kind == engine.CardPlayed || e.Kind == engine.OilUsed || e.Kind == engine.PaneLit {
		s.enemiesActing = e.Kind == engine.TurnEnded
	}
	if e.Kind == engine.EnemyActed || e.Kind == engine.Transformed || e.Kind == engine.IntentChanged {
		s.intents = slices.DeleteFunc(slices.Clone(s.intents), func(i engine.Intent) bool { return i.Fighter == e.Fighter })
	}
	if e.Kind == engine.IntentChanged { // the view has its numbers, unless it has changed again since
		if i := slices.IndexFunc(s.session.View.Intents, func(i engine.Intent) bool { return i.Fighter == e.Fighter && i.Title == e.Move }); i >= 0 {
			s.intents = append(s.intents, s.session.View.Intents[i])
		}
	}
	if e.Kind == engine.TurnStarted { // the hand is yet to be dealt, so nothing is being aimed
		s.closeRanks()
	}
	if e.Kind == engine.CardPlayed {
		s.hand.playing = e.Card.UID
	}
	if e.Kind == engine.Fled {
		s.figures[e.Fighter].fled = true
	}
	if e.Kind == engine.TurnGained {
		s.pending.extraTurns += e.Amount
	}
	if e.Kind == engine.ChainCut {
		s.session.Host.Toasts().Warn(e.String())
	}
}

// animate starts the motion that tells an event.
func (s *fight) animate(e *engine.Event) {
	at := place{onFighter, e.Fighter}
	switch e.Kind {
	case engine.FightStarted:
		if banner := looks.OfRoom(s.session.View.Room).Banner; banner != nil {
			s.fx.ShowBanner(banner(s.session.View))
		}
	case engine.TurnStarted:
		s.acting = enemyMove{}
		s.fx.ShowBanner(fx.Banner{Title: say.Text("Your Turn"), Detail: say.Text("Turn %d", e.Amount), Colour: paint.Gold})
		s.fx.Show(place{kind: onEnergy}, fx.Animation{Look: fx.Flash, Colour: paint.Amber})
	case engine.TurnEnded:
		s.count = ledgerCount{}
		s.fx.DismissBanner()
		if s.pending.extraTurns == 0 {
			s.fx.ShowBanner(fx.Banner{Title: say.Text("Enemy Turn"), Colour: paint.Rose})
		}
	case engine.Undone, engine.Folded:
		s.count = ledgerCount{}
	case engine.CardPlayed, engine.CardMoved:
		s.moveCard(e)
	case engine.Repeated:
		s.hand.echo = 1
		s.fx.Show(place{kind: onPlayedCard}, fx.Animation{Look: fx.Ripple, Colour: paint.Lilac})
		s.fx.ShowCaption(place{kind: onPlayedCard}, fx.Caption{Word: say.Text("Again!"), Colour: paint.Lilac, Size: 28})
	case engine.Shuffled:
		s.reshuffle(len(s.session.Shown().Piles.Draw))
	case engine.EnergyGained:
		s.fx.Show(place{kind: onEnergy}, fx.Animation{Look: fx.Sparkles, Colour: paint.Amber})
		s.fx.ShowCaption(place{kind: onEnergy}, fx.Caption{Amount: e.Amount, Colour: paint.Gold, Size: 26})
	case engine.GoldChanged:
		s.fx.ShowCaption(place{kind: onGold}, fx.Caption{Amount: e.Amount, Word: say.Text("gold"), Colour: paint.Gold, Size: 18})
	case engine.OilUsed, engine.OilGained:
		s.fx.Show(place{kind: onOils}, fx.Animation{Look: fx.Sparkles, Colour: paint.Amber})
	case engine.Triggered:
		s.highlight(e.Source)
	case engine.PaneCracked:
		s.fx.Jolt(0.5)
		s.fx.Show(s.panePlace(e.Card.UID), fx.Animation{Look: fx.Shatter, Colour: paint.Sky})
		s.fx.ShowCaption(place{onFighter, engine.Keeper}, fx.Caption{Word: say.Text("Pane cracked"), Colour: paint.Rose, Size: 20})
	case engine.PaneMended:
		s.fx.Show(s.panePlace(e.Card.UID), fx.Animation{Look: fx.Mend, Colour: paint.Mint})
		s.fx.ShowCaption(place{onFighter, engine.Keeper}, fx.Caption{Word: say.Text("Pane mended"), Colour: paint.Mint, Size: 20})
	case engine.PaneWorn, engine.PaneStolen, engine.PaneShed, engine.PaneReturned, engine.PaneMimicked:
		s.animateWearing(e)
	case engine.Arrived:
		if e.Source.Kind != engine.FromRules {
			s.fx.Show(at, fx.Animation{Look: fx.Mend, Colour: paint.Lilac})
		}
	case engine.EnemyActed:
		s.acting = enemyMove{who: e.Fighter, move: e.Move}
	case engine.Damaged, engine.HPLost:
		s.animateHit(e)
	case engine.ShieldGained:
		if e.Amount > 0 {
			s.fx.Show(at, fx.Animation{Look: fx.Ward, Colour: paint.Sky})
			s.fx.ShowCaption(at, fx.Caption{Amount: e.Amount, Word: say.Text("shield"), Icon: paint.Scenery("word_shield"), Colour: paint.Sky, Size: 22})
		}
	case engine.Healed, engine.MaxHPGained:
		s.fx.Show(at, fx.Animation{Look: fx.Sparkles, Colour: paint.Mint})
		s.fx.ShowCaption(at, fx.Caption{Amount: e.Amount, Word: say.Text("HP"), Colour: paint.Mint, Size: 24})
	case engine.LossCancelled:
		s.fx.Show(at, fx.Animation{Look: fx.Mend, Colour: paint.Gold})
		s.fx.ShowCaption(at, fx.Caption{Word: say.Text("Saved!"), Colour: paint.Gold, Size: 32})
	case engine.StatusChanged:
		if e.Amount > 0 && e.Source.Kind != engine.FromRules {
			icon, colour := s.session.Art(&e.Status.Info), paint.Gold
			if e.Status.Harmful {
				colour = paint.Lilac
			}
			s.figures[e.Fighter].lightStatus(&e.Status.Info)
			s.fx.Show(at, fx.Animation{Look: fx.Stamp, Colour: colour, Icon: icon})
			s.fx.ShowCaption(at, fx.Caption{Amount: e.Amount, Word: e.Status.Title, Icon: icon, Colour: colour, Size: 19})
		}
	case engine.CountedDown:
		s.figures[e.Fighter].lightStatus(&e.Status.Info)
		if e.Wait > 0 {
			s.fx.Show(at, fx.Animation{Look: fx.Countdown, Colour: paint.Gold, Icon: s.session.Art(&e.Status.Info)})
			s.fx.ShowCaption(at, fx.Caption{Word: say.Text("in %d", e.Wait), Colour: paint.Gold, Size: 20})
		}
	case engine.Died:
		greatness := min(1, float64(e.Enemy.Size)/160)
		s.fx.Jolt(0.25 + 0.75*greatness*greatness)
		s.fx.Show(at, fx.Animation{Look: fx.Shatter, Colour: paint.Gold, Weight: greatness})
	case engine.EnergyLost:
		s.fx.Show(place{kind: onEnergy}, fx.Animation{Look: fx.Ripple, Colour: paint.Rose})
		s.fx.ShowCaption(place{kind: onEnergy}, fx.Caption{Amount: -e.Amount, Colour: paint.Rose, Size: 26})
	case engine.TurnGained:
		s.fx.Show(at, fx.Animation{Look: fx.Stamp, Colour: paint.Gold, Icon: paint.Scenery("word_turn")})
		s.fx.ShowCaption(at, fx.Caption{Word: say.Text("Extra turn"), Colour: paint.Gold, Size: 22})
	case engine.Counted:
		s.animateCount(e)
	case engine.CardChanged:
		s.fx.Show(s.cardPlace(e.Card.UID), fx.Animation{Look: fx.Sparkles, Colour: paint.Mint})
	case engine.PaneLit, engine.PaneSnuffed, engine.PaneBroken, engine.CardRemoved:
		s.beginMoment(e)
	case engine.PaneLoosened:
		s.loosen(e)
	case engine.PanesReordered:
		s.fx.Jolt(0.2)
		s.fx.ShowCaption(place{onFighter, engine.Keeper}, fx.Caption{Word: say.Text("Panes moved"), Colour: paint.Lilac, Size: 20})
	case engine.OptionTaken:
		if e.Move != "" {
			s.fx.ShowCaption(s.sourcePlace(e.Source), fx.Caption{Word: e.Move, Colour: paint.Gold, Size: 20})
		}
	case engine.IntentChanged:
		s.fx.Show(place{onIntent, e.Fighter}, fx.Animation{Look: fx.Ripple, Colour: paint.Gold})
		s.fx.ShowCaption(at, fx.Caption{Word: say.Text("New intent"), Icon: paint.Scenery("word_intent"), Colour: paint.Gold, Size: 20})
	case engine.Transformed:
		s.fx.Jolt(0.5)
		s.fx.Show(at, fx.Animation{Look: fx.Mend, Colour: paint.Lilac})
		s.fx.ShowCaption(at, fx.Caption{Word: e.Enemy.Title, Colour: paint.Lilac, Size: 22})
	case engine.Fled:
		s.fx.ShowCaption(at, fx.Caption{Word: say.Text("Leaves"), Colour: paint.Mist, Size: 22})
	case engine.RunStarted, engine.RunWon, engine.RunLost, engine.Entered, engine.FightWon, engine.Offered, engine.ChainCut,
		engine.ShieldExpired, engine.MaxHPLost, engine.CardGained, engine.CardTempered, engine.OilLeft, engine.Remarked, engine.PageTurned,
		engine.SlotGained, engine.PaneSet, engine.PaneUnset, engine.PaneMoved, engine.PaneSpent, engine.PaneKept, engine.BeamMoved: // the board shows these by itself
	}
}

// animateCount ticks a counter where its holder is.
func (s *fight) animateCount(e *engine.Event) {
	at := place{onFighter, e.Fighter}
	if e.Card.Def != nil {
		at = s.cardPlace(e.Card.UID)
		s.fx.Show(at, fx.Animation{Look: fx.Flash, Colour: paint.Sky})
	} else {
		s.figures[e.Fighter].lightStatus(&e.Counter.Info)
	}
	s.fx.ShowCaption(at, fx.Caption{Amount: e.Amount, Word: e.Counter.Title, Icon: s.session.Art(&e.Counter.Info), Colour: paint.Sky, Size: 18})
}

// highlight draws the eye to a pane or a status as it has its say.
func (s *fight) highlight(source engine.Source) {
	if source.Kind == engine.FromPane {
		s.session.Flare(source, 1)
		s.fx.Show(s.panePlace(source.UID), fx.Animation{Look: fx.Ripple, Colour: paint.Gold})
	}
	if source.Kind == engine.FromStatus || source.Kind == engine.FromWorn {
		s.figures[source.Fighter].lightStatus(source.Def)
	}
	if source.Kind == engine.FromTrait || source.Kind == engine.FromCounter || source.Kind == engine.FromLantern {
		s.fx.Show(s.sourcePlace(source), fx.Animation{Look: fx.Ripple, Colour: paint.Lilac})
	}
}

func (s *fight) animateHit(e *engine.Event) {
	at, weight, lost := place{onFighter, e.Fighter}, playback.Weight(e), e.Amount-e.Blocked
	s.acting.spent = s.acting.spent || e.Source.Kind == engine.FromEnemy
	switch {
	case e.Blocked > 0 && e.Vitals.Shield == 0:
		s.fx.Show(at, fx.Animation{Look: fx.Shatter, Colour: paint.Sky})
	case e.Blocked > 0:
		s.fx.Show(at, fx.Animation{Look: fx.Deflect, Colour: paint.Sky})
	}
	if lost == 0 {
		word := say.Text("Blocked")
		if e.Blocked == 0 {
			word = say.Text("No damage")
		}
		s.fx.ShowCaption(at, fx.Caption{Word: word, Colour: paint.Sky, Size: 20})
		return
	}
	sight, colour := s.hitSight(e), paint.Gold
	if e.Fighter == engine.Keeper {
		colour = paint.Rose
		s.fx.Show(place{kind: onScreen}, fx.Animation{Look: fx.Wound, Colour: paint.Ruby, Weight: weight})
	}
	sight.Weight = weight
	s.fx.Show(at, sight)
	s.fx.Jolt(weight)
	s.fx.ShowCaption(at, fx.Caption{Amount: -lost, Colour: colour, Size: 28 + 30*weight})
	m := &s.figures[e.Fighter]
	m.struck, m.force = 1, weight
}

// hitSight picks a look by how the harm works, so that a pack's own statuses have
// one too: what lands after a delay tolls, and what eats at its bearer burns.
func (s *fight) hitSight(e *engine.Event) fx.Animation {
	switch status := s.statusOf(e.Source); {
	case status != nil && status.Delay > 0:
		return fx.Animation{Look: fx.Knell, Colour: paint.Gold, Icon: s.session.Art(&status.Info)}
	case status != nil && playback.SelfInflicted(e):
		return fx.Animation{Look: fx.Flames, Colour: paint.Flame, Icon: s.session.Art(&status.Info)}
	case e.Source.Kind == engine.FromEnemy:
		return fx.Animation{Look: fx.Slash, Colour: paint.Ruby}
	}
	return fx.Animation{Look: fx.Impact, Colour: paint.Amber}
}

func (s *fight) statusOf(source engine.Source) *content.Status {
	if i := slices.IndexFunc(s.session.Lib.Statuses, func(s *content.Status) bool { return &s.Info == source.Def }); i >= 0 {
		return s.session.Lib.Statuses[i]
	}
	return nil
}
