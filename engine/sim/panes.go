package sim

import (
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/internal/enum"
)

// A PanePolicy is how the lantern is used, for measuring whether panes matter.
type PanePolicy uint8

// The policies.
const (
	NormalPanes  PanePolicy = iota
	RemovedPanes            // see [engine.Experiment.SettingRemoves]
	StarterPanes            // see [bot.Bot.SetOnlyStarters]
	StillPanes              // see [bot.Bot.SetStill]
	EagerPanes              // see [bot.Bot.SetEager]
)

var policyWords = []string{"normal", "removed", "starters", "still", "eager"}

func (p PanePolicy) String() string { return enum.Word(policyWords, p) }

// MarshalText spells the policy.
func (p PanePolicy) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *PanePolicy) UnmarshalText(text []byte) error { return enum.Parse(policyWords, text, p) }

func (p PanePolicy) applyToBot(player *bot.Bot) {
	switch p {
	case StarterPanes:
		player.SetOnlyStarters()
	case StillPanes:
		player.SetStill()
	case EagerPanes:
		player.SetEager()
	case NormalPanes, RemovedPanes:
	}
}
