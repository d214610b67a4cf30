package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

// showEvent starts whatever tells an event that has just been applied to the shown board.
func (s *combatScene) showEvent(e *engine.Event) {
	switch e.Kind {
	case engine.Arrived:
		s.seat(e.Fighter)
	case engine.Undone, engine.Folded:
		s.restoreSeats()
	case engine.TurnEnded:
		s.enemiesActing = true
	case engine.CardPlayed, engine.OilUsed:
		s.enemiesActing = false
	case engine.EnemyActed:
		s.intents = slices.DeleteFunc(slices.Clone(s.intents), func(i engine.Intent) bool { return i.Fighter == e.Fighter })
	case engine.ChainCut:
		s.app.toasts.warn(e.String())
	default:
	}
	if !s.instant() {
		s.animateTable(e)
		s.animateFighter(e)
	}
}

// restoreSeats makes the seats agree with a board that an event has replaced, moving nobody if it can.
func (s *combatScene) restoreSeats() {
	fighters := s.shown().Fighters
	for who, f := range fighters {
		if who != engine.Keeper && f.HP > 0 && !slices.Contains(s.seats, who) || len(fighters) != len(s.figures) {
			s.reseat()
			return
		}
	}
}

// animateTable tells what happens to the turn, the cards and the lantern.
func (s *combatScene) animateTable(e *engine.Event) {
	switch e.Kind {
	case engine.FightStarted:
		s.announceFight()
	case engine.TurnStarted:
		s.acting = act{}
		s.fx.ShowBanner(fx.Banner{Title: say.Text("Your Turn"), Detail: say.Text("Turn %d", e.Amount), Colour: paint.Gold})
		s.fx.Show(place{kind: onEnergy}, fx.Animation{Look: fx.Flash, Colour: paint.Amber})
	case engine.TurnEnded:
		s.tally = tally{}
		s.fx.DismissBanner()
		s.fx.ShowBanner(fx.Banner{Title: say.Text("Enemy Turn"), Colour: paint.Rose})
	case engine.Undone, engine.Folded:
		s.tally = tally{}
	case engine.CardPlayed, engine.CardMoved:
		s.moveCard(e)
	case engine.Repeated:
		s.hand.echo = 1
		s.fx.Show(place{kind: onPlayedCard}, fx.Animation{Look: fx.Ripple, Colour: paint.Lilac})
		s.fx.ShowCaption(place{kind: onPlayedCard}, fx.Caption{Word: say.Text("Again!"), Colour: paint.Lilac, Size: 28})
	case engine.Shuffled:
		s.reshuffle(len(s.shown().Piles.Draw))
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
	default:
	}
}

func (s *combatScene) announceFight() {
	switch s.view.Room {
	case content.BossRoom:
		s.fx.ShowBanner(fx.Banner{Title: s.view.Boss.Title, Detail: say.Text("Boss · %s", s.view.Act.Title), Colour: paint.Rose, Grand: true})
	case content.EliteRoom:
		s.fx.ShowBanner(fx.Banner{Title: say.Text("Elite Fight"), Colour: paint.Amber, Grand: true})
	default:
	}
}

// highlight draws the eye to a pane or a status as it has its say.
func (s *combatScene) highlight(source engine.Source) {
	switch source.Kind {
	case engine.FromPane:
		s.flare(source, 1)
		s.fx.Show(s.panePlace(source.UID), fx.Animation{Look: fx.Ripple, Colour: paint.Gold})
	case engine.FromStatus:
		s.figures[source.Fighter].lightStatus(source.Def)
	default:
	}
}

// animateFighter tells what happens to the keeper or an enemy.
func (s *combatScene) animateFighter(e *engine.Event) {
	at := place{onFighter, e.Fighter}
	switch e.Kind {
	case engine.Arrived:
		if e.Source.Kind != engine.FromRules {
			s.fx.Show(at, fx.Animation{Look: fx.Mend, Colour: paint.Lilac})
		}
	case engine.EnemyActed:
		s.acting = act{who: e.Fighter, move: e.Move}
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
			icon, colour := s.art(&e.Status.Info), paint.Gold
			if e.Status.Harmful {
				colour = paint.Lilac
			}
			s.figures[e.Fighter].lightStatus(&e.Status.Info)
			s.fx.Show(at, fx.Animation{Look: fx.Stamp, Colour: colour, Icon: icon})
			s.fx.ShowCaption(at, fx.Caption{Amount: e.Amount, Word: e.Status.Title, Icon: icon, Colour: colour, Size: 19})
		}
	case engine.CountedDown:
		if s.figures[e.Fighter].lightStatus(&e.Status.Info); e.Wait > 0 {
			s.fx.Show(at, fx.Animation{Look: fx.Countdown, Colour: paint.Gold, Icon: s.art(&e.Status.Info)})
			s.fx.ShowCaption(at, fx.Caption{Word: say.Text("in %d", e.Wait), Colour: paint.Gold, Size: 20})
		}
	case engine.Died:
		greatness := min(1, float64(e.Enemy.Size)/160)
		s.fx.Jolt(0.25 + 0.75*greatness*greatness)
		s.fx.Show(at, fx.Animation{Look: fx.Shatter, Colour: paint.Gold, Weight: greatness})
	default:
	}
}

func (s *combatScene) animateHit(e *engine.Event) {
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
func (s *combatScene) hitSight(e *engine.Event) fx.Animation {
	switch status := s.statusOf(e.Source); {
	case status != nil && status.Delay > 0:
		return fx.Animation{Look: fx.Knell, Colour: paint.Gold, Icon: s.art(&status.Info)}
	case status != nil && playback.SelfInflicted(e):
		return fx.Animation{Look: fx.Flames, Colour: paint.Flame, Icon: s.art(&status.Info)}
	case e.Source.Kind == engine.FromEnemy:
		return fx.Animation{Look: fx.Slash, Colour: paint.Ruby}
	}
	return fx.Animation{Look: fx.Impact, Colour: paint.Amber}
}

func (l lore) statusOf(source engine.Source) *content.Status {
	if i := slices.IndexFunc(l.lib.Statuses, func(s *content.Status) bool { return &s.Info == source.Def }); i >= 0 {
		return l.lib.Statuses[i]
	}
	return nil
}
