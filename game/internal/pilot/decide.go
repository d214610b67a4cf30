// Package pilot plays the game through its real screens, for tests and
// screenshots. It decides on an engine command, works out which controls a
// player would use for it, and operates them by touch, mouse or keyboard.
package pilot

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Decide returns a sensible command, always the same one for the same state. It
// looks ahead on copies of the run, hidden cards and all, so it is no fair bot.
func Decide(run *engine.Run) engine.Command {
	view := run.View()
	var best engine.Command
	most := math.Inf(-1)
	for _, c := range run.Legal(nil) {
		var value float64
		if run.Phase() == engine.InCombat {
			value = playValue(run, c, 3)
		} else {
			value = errandValue(view, c)
		}
		if value > most {
			best, most = c, value
		}
	}
	return best
}

// playValue is how well the turn can end after a command and a few more.
func playValue(run *engine.Run, c engine.Command, depth int) float64 {
	if c.Type == engine.UseOil && run.View().Room == content.FightRoom {
		return math.Inf(-1)
	}
	var next engine.Run
	run.CopyTo(&next)
	next.SetQuiet(true)
	if _, err := next.Apply(c); err != nil {
		return math.Inf(-1)
	}
	if c.Type == engine.EndTurn || next.Phase() != engine.InCombat {
		return standing(&next)
	}
	most := math.Inf(-1)
	legal := next.Legal(nil)
	if depth <= 1 {
		legal = legal[len(legal)-1:] // ending the turn, or any one pick
	}
	for _, then := range legal {
		most = max(most, playValue(&next, then, depth-1))
	}
	return most + 0.01 // when in doubt, play the card
}

func standing(run *engine.Run) float64 {
	if run.Phase() == engine.Lost {
		return -1e6
	}
	value := 0.0
	if run.Phase() != engine.InCombat {
		value = 1e3 // or it would spare the last enemy to keep its statuses
	}
	for who, f := range run.View().Fighters {
		worth := float64(f.HP)
		for _, s := range f.Statuses {
			if s.Def.Harmful {
				worth -= 2 * float64(s.Count)
			} else {
				worth += 3 * float64(s.Count)
			}
		}
		if who == engine.Keeper {
			value += worth + 0.5*float64(f.HP)
		} else if f.HP > 0 {
			value -= max(worth, 1) + 8
		}
	}
	return value
}

// errandValue ranks what can be done between fights, by rules of thumb.
func errandValue(view *engine.View, c engine.Command) float64 {
	keeper := view.Fighters[engine.Keeper]
	health := float64(keeper.HP) / float64(keeper.MaxHP)
	rarity := func(cards []engine.Card) float64 {
		for _, card := range cards {
			if card.UID == c.Card && card.Def.Rarity != content.Special {
				return float64(card.Def.Rarity)
			}
		}
		return 0
	}
	if c.Swap != 0 && c.Type != engine.Choose {
		return -1
	}
	switch c.Type {
	case engine.Travel:
		return map[content.Room]float64{
			content.EliteRoom: 8*health - 4, content.ShopRoom: float64(view.Gold) / 25, content.KilnRoom: 4, content.EventRoom: 2.5, content.FightRoom: 2,
		}[view.Map[c.Item-1].Room]
	case engine.Take:
		return float64(view.Reward.Cards[c.Item-1].Rarity)
	case engine.TakePane:
		return float64(view.Reward.Cards[c.Item-1].Rarity) + 0.5
	case engine.Buy:
		if card := view.Shop[c.Item-1].Card; card != nil {
			return float64(card.Rarity)
		}
		return 0.5
	case engine.Rest:
		return 10 * (1 - health)
	case engine.Temper:
		return 1 + rarity(view.Deck)*0.6
	case engine.Set:
		return 2.4 - rarity(view.Deck)*0.1
	case engine.Remove:
		return 2.5 - rarity(view.Deck)
	case engine.Choose:
		return -rarity(view.Choice.Cards)
	case engine.Answer:
		return math.Abs(float64(c.Item)-2) * health
	case engine.Leave:
		return 0
	default:
		return -1
	}
}

// FindRun returns the first seed on which Decide wins with every one of the given
// types of command, together with its commands and its last hash. Tests use it in
// place of a fixed seed, which any change to the content would spoil.
func FindRun(lib *content.Library, uses ...engine.CommandType) (seed string, commands []engine.Command, hash string) {
	const mostSeeds = 200
	for n := range mostSeeds {
		seed, commands = strconv.Itoa(n), nil
		run, _, err := engine.New(lib, engine.Setup{Seed: seed})
		missing := slices.Clone(uses)
		for err == nil && !run.Phase().Over() {
			c := Decide(run)
			commands = append(commands, c)
			missing = slices.DeleteFunc(missing, func(t engine.CommandType) bool { return t == c.Type })
			_, err = run.Apply(c)
		}
		if err == nil && run.Phase() == engine.Won && len(missing) == 0 {
			return seed, commands, run.Hash()
		}
	}
	panic(fmt.Sprintf("pilot: no seed wins with %v", uses))
}
