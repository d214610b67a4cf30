package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
)

// A Plan is all that decides a simulation's result, apart from the packs.
type Plan struct {
	// Bot plays, unless there is an Own. In a report that was read from JSON, Own has only its name.
	Bot bot.Kind `json:"-"`
	Own *OwnBot  `json:"-"`
	engine.Setup
	// Runs is the number in all shards together.
	Runs  int64 `json:"planned_runs"`
	Shard Shard `json:"shard,omitzero"`
	// Compare is the id of a card to measure, or empty. See [Comparison].
	Compare string `json:"compare,omitempty"`
	// Screen measures the cards with the ids in Cards, or with none every collectible card. See [Screen].
	Screen bool     `json:"screen,omitempty"`
	Cards  []string `json:"cards,omitempty"`
	// AllKeepers has the keepers take the runs in turn, as they do in a screen with no Keeper.
	AllKeepers bool       `json:"all_keepers,omitempty"`
	Panes      PanePolicy `json:"panes,omitzero"`
}

// RunSeed returns the seed of run number n, which counts from 1.
func (p *Plan) RunSeed(n int64) string { return p.Seed + "-" + strconv.FormatInt(n, 10) }

// Share returns how many of the runs fall to the plan's shard.
func (p *Plan) Share() int64 { return p.Shard.size(p.Runs) }

func (p *Plan) check() error {
	switch {
	case p.Runs < 1:
		return fmt.Errorf("the number of runs must be at least 1, not %d", p.Runs)
	case p.AllKeepers && p.Keeper != "":
		return errors.New("play either one keeper or all of them")
	case p.Compare != "" && (p.Screen || p.AllKeepers):
		return errors.New("a comparison is of one card and one keeper, and cannot be part of a screen or play all keepers")
	case p.Challenge != "" && (p.Compare != "" || p.Screen || p.AllKeepers):
		return errors.New("a challenge has its own keeper and deck, and cannot play all keepers or measure cards")
	case len(p.Cards) > 0 && !p.Screen:
		return errors.New("cards can be named only for a screen")
	case p.Own != nil:
		return p.Own.check(p.Panes)
	}
	return nil
}

// botName is in quotes for an [OwnBot], and so differs from every built-in bot's.
func (p *Plan) botName() string {
	if p.Own != nil {
		return strconv.Quote(p.Own.Name)
	}
	return p.Bot.String()
}

// storedPlan is a plan in JSON, where "bot" is the name of either kind of bot.
type storedPlan struct {
	Bot string `json:"bot"`
	Own bool   `json:"own_bot,omitempty"`
	planFields
}

// planFields is a Plan without its methods.
type planFields Plan

// MarshalJSON writes the plan as reports have it.
func (p Plan) MarshalJSON() ([]byte, error) {
	stored := storedPlan{Bot: p.Bot.String(), planFields: planFields(p)}
	if p.Own != nil {
		stored.Bot, stored.Own = p.Own.Name, true
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses any other key.
func (p *Plan) UnmarshalJSON(data []byte) error {
	stored := storedPlan{Bot: p.Bot.String(), planFields: planFields(*p)}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&stored); err != nil {
		return err
	}
	*p = Plan(stored.planFields)
	if stored.Own {
		p.Own = &OwnBot{Name: stored.Bot}
		return nil
	}
	return p.Bot.UnmarshalText([]byte(stored.Bot))
}
