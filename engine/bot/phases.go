package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A phasePolicy is how the greedy and search bots play one phase.
type phasePolicy struct {
	// prepare, if there is one, may return a command that Legal does not list, to come before any that it does.
	prepare func(*Bot) (c engine.Command, ok bool)
	// choose picks one of several legal commands.
	choose func(b *Bot, legal []engine.Command) engine.Command
	// continuesAnswer marks a phase that an event's answer is played on through, to see what it is worth.
	continuesAnswer bool
}

// phases has a row for each phase.
var phases []*phasePolicy

// The rows call choosers that read the table, so an initialiser would be a cycle.
func init() {
	phases = []*phasePolicy{
		engine.OnMap:    {prepare: (*Bot).rearrangeLantern, choose: (*Bot).chooseTravel},
		engine.InCombat: {choose: (*Bot).chooseInFight},
		engine.AtReward: {choose: (*Bot).chooseByTrying, continuesAnswer: true},
		engine.InShop:   {choose: (*Bot).chooseByTrying},
		engine.AtKiln:   {choose: (*Bot).chooseAtKiln},
		engine.AtEvent:  {choose: (*Bot).chooseByTrying, continuesAnswer: true},
		engine.Won:      {},
		engine.Lost:     {},
	}
}

// askedBetweenFights takes the place of any phase's row but a fight's, while a choice waits.
var askedBetweenFights = phasePolicy{choose: (*Bot).chooseByTrying}

func (b *Bot) rearrangeLantern() (engine.Command, bool) { return b.rooms.rearrange(&b.imagined) }

func (b *Bot) chooseTravel(legal []engine.Command) engine.Command {
	b.rooms.lookAhead(&b.imagined)
	return b.rooms.bestTravel(b.imagined.Inspect(), legal)
}

// chooseByTrying suits any phase between fights whose commands change the deck, the lantern, HP, gold or oils.
func (b *Bot) chooseByTrying(legal []engine.Command) engine.Command {
	return b.rooms.choose(&b.imagined, legal)
}

// chooseAtKiln makes a free setting first, since the kiln's deed ends the visit.
func (b *Bot) chooseAtKiln(legal []engine.Command) engine.Command {
	if b.imagined.Inspect().RoomState().FreeSets > 0 && slices.Contains(legal, engine.Command{Type: engine.Leave}) {
		c, worthwhile := b.rooms.setForFree(&b.imagined, legal)
		if worthwhile {
			return c
		}
		legal = slices.DeleteFunc(legal, func(c engine.Command) bool { return c.Type == engine.Set })
	}
	return b.chooseByTrying(legal)
}

func (b *Bot) chooseInFight(legal []engine.Command) engine.Command {
	if in := b.imagined.Inspect(); b.fightFloor != in.Floor()+1 {
		b.fightFloor = in.Floor() + 1
		b.greedy.beginFight(in)
	}
	b.greedy.picksWorked = 0
	if b.kind == Search && !b.loops.tooLongToSearch() && (b.greedy.policy != alwaysLights || !isLight(legal[0])) {
		b.searcher.effort = b.rooms.trials.effort(b.imagined.Inspect())
		return b.searcher.choose(&b.imagined, legal)
	}
	return b.greedy.choose(&b.imagined, legal)
}
