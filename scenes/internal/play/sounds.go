package play

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/sound"
)

// sounds is what a session remembers in order to choose the sounds of its events.
type sounds struct {
	chain int // how many panes have sounded since the last action
	dealt int // how many cards have been drawn in a row
}

// An eventSound is how a kind of event is heard.
type eventSound struct {
	cue sound.Cue
	// starts marks an action, after which chains count from the bottom again.
	starts bool
	// placed pans it to its fighter's side, and weighed makes it heavier with its amount.
	placed, weighed bool
	// choose, if set, makes the sound from the event's details, in place of the cue.
	choose func(*sounds, *engine.Event, *content.Library) sound.Effect
}

var eventSounds = map[engine.EventKind]eventSound{
	engine.RunStarted:     {cue: sound.Begin},
	engine.Entered:        {cue: sound.Footfall, starts: true},
	engine.RunLost:        {cue: sound.Snuff},
	engine.RunWon:         {}, // the last fight's triumph has just rung, and the victory music begins
	engine.FightStarted:   {cue: sound.Fight, starts: true},
	engine.FightWon:       {cue: sound.Triumph},
	engine.Undone:         {cue: sound.Undo, starts: true},
	engine.TurnStarted:    {cue: sound.TurnStart, starts: true},
	engine.TurnEnded:      {cue: sound.TurnEnd, starts: true},
	engine.Arrived:        {cue: sound.Arrive, placed: true},
	engine.EnemyActed:     {cue: sound.Windup, starts: true},
	engine.Died:           {cue: sound.Shatter, placed: true},
	engine.Damaged:        {choose: (*sounds).blow, placed: true},
	engine.HPLost:         {choose: (*sounds).blow, placed: true},
	engine.LossCancelled:  {cue: sound.Spared},
	engine.Healed:         {cue: sound.Heal, placed: true, weighed: true},
	engine.MaxHPGained:    {cue: sound.Grow},
	engine.MaxHPLost:      {cue: sound.Wither},
	engine.ShieldGained:   {cue: sound.Shield, placed: true, weighed: true},
	engine.ShieldExpired:  {cue: sound.Fade},
	engine.StatusChanged:  {choose: (*sounds).status, placed: true},
	engine.CountedDown:    {cue: sound.Tick},
	engine.CardPlayed:     {cue: sound.Play, starts: true},
	engine.Repeated:       {cue: sound.Play},
	engine.CardMoved:      {choose: (*sounds).move},
	engine.Shuffled:       {cue: sound.Shuffle},
	engine.CardGained:     {cue: sound.Gain},
	engine.CardRemoved:    {choose: (*sounds).removal},
	engine.CardTempered:   {cue: sound.Temper},
	engine.Triggered:      {choose: (*sounds).trigger},
	engine.ChainCut:       {cue: sound.Snap},
	engine.SlotGained:     {cue: sound.Grow},
	engine.PaneSet:        {cue: sound.Set},
	engine.PaneUnset:      {cue: sound.Unset},
	engine.PaneMoved:      {cue: sound.Slide},
	engine.PaneCracked:    {cue: sound.Crack},
	engine.PaneMended:     {cue: sound.Mend},
	engine.PaneSpent:      {cue: sound.Dissolve},
	engine.PaneLit:        {cue: sound.Kindle, starts: true},
	engine.PaneSnuffed:    {cue: sound.Gutter},
	engine.PaneKept:       {cue: sound.Keep},
	engine.PaneBroken:     {cue: sound.Burst, starts: true},
	engine.BeamMoved:      {cue: sound.Beam},
	engine.PaneLoosened:   {cue: sound.Unset},
	engine.PanesReordered: {cue: sound.Slide},
	engine.PaneWorn:       {cue: sound.Slide},
	engine.PaneStolen:     {cue: sound.Unset},
	engine.PaneShed:       {cue: sound.Dissolve},
	engine.PaneReturned:   {cue: sound.Set},
	engine.PaneMimicked:   {cue: sound.Gutter},
	engine.EnergyGained:   {cue: sound.Energy},
	engine.GoldChanged:    {choose: (*sounds).gold},
	engine.OilGained:      {cue: sound.Oil},
	engine.OilUsed:        {cue: sound.Pour, starts: true},
	engine.OilLeft:        {cue: sound.Pour},
	engine.Transformed:    {cue: sound.Arrive, placed: true},
	engine.Fled:           {cue: sound.Fade, placed: true},
	engine.Counted:        {cue: sound.Tick},
	engine.CardChanged:    {cue: sound.Conjure},
	engine.EnergyLost:     {cue: sound.Fade},
	engine.TurnGained:     {cue: sound.Boon},
	engine.IntentChanged:  {cue: sound.Windup, placed: true},
	engine.OptionTaken:    {cue: sound.Confirm},
	engine.PageTurned:     {cue: sound.Slide, starts: true},
	engine.Remarked:       {}, // it only brings the marks up to date
	engine.Offered:        {}, // it only records how an offer was rolled
	engine.Folded:         {}, // it stands for events that are not shown
}

// of returns the sound of an event, which may have no cue.
func (s *sounds) of(e *engine.Event, lib *content.Library) sound.Effect {
	row := eventSounds[e.Kind]
	effect := sound.Effect{Cue: row.cue}
	if row.starts {
		*s = sounds{}
	}
	if row.choose != nil {
		effect = row.choose(s, e, lib)
	}
	if row.placed {
		effect.Pan = side(e.Fighter)
	}
	if row.weighed {
		effect.Weight = weight(e.Amount) / 2
	}
	return effect
}

// SoundSource rings for a line of a ledger, as it is counted.
func (s *Session) SoundSource(source engine.Source) { s.Host.Sound(s.sounds.link(source)) }

// link is the next sound of a chain. Each pane is a step higher than the last.
func (s *sounds) link(source engine.Source) sound.Effect {
	if source.Kind != engine.FromPane {
		return sound.Effect{Cue: sound.Tick}
	}
	s.chain++
	return sound.Effect{Cue: sound.Pane, ChainIndex: s.chain - 1}
}

func (s *sounds) trigger(e *engine.Event, _ *content.Library) sound.Effect { return s.link(e.Source) }

func (*sounds) blow(e *engine.Event, lib *content.Library) sound.Effect {
	return sound.Effect{Cue: blowCue(e, lib), Weight: weight(e.Amount)}
}

// removal tears a pane out of a brittle lantern, and cuts any other card away.
func (*sounds) removal(e *engine.Event, _ *content.Library) sound.Effect {
	if e.Amount > 0 && e.Cards != nil && e.Cards.Form().Brittle {
		return sound.Effect{Cue: sound.Tear}
	}
	return sound.Effect{Cue: sound.Remove}
}

func (*sounds) gold(e *engine.Event, _ *content.Library) sound.Effect {
	if e.Amount < 0 {
		return sound.Effect{Cue: sound.Spend}
	}
	return sound.Effect{Cue: sound.Coins}
}

func (s *sounds) move(e *engine.Event, _ *content.Library) sound.Effect {
	effect := sound.Effect{Cue: moveCue(e)}
	if effect.Cue == sound.Draw {
		effect.ChainIndex = s.dealt
		s.dealt++
	}
	return effect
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

func (*sounds) status(e *engine.Event, _ *content.Library) sound.Effect {
	switch {
	case e.Amount <= 0:
		return sound.Effect{Cue: sound.Fade}
	case e.Status.Harmful:
		return sound.Effect{Cue: sound.Bane}
	default:
		return sound.Effect{Cue: sound.Boon}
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
