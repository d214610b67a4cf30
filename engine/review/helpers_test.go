package review

import (
	"os"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

// An overrule may replace the command that a bot has chosen, after that many others. The zero command ends the recording.
type overrule func(run *engine.Run, after int, chosen engine.Command) engine.Command

// played has a bot play a whole run. The overrule may be nil.
func played(tb testing.TB, lib *content.Library, setup engine.Setup, kind bot.Kind, instead overrule) *record.Recording {
	tb.Helper()
	run, _, err := engine.New(lib, setup)
	recording := &record.Recording{Rules: engine.RulesVersion, Setup: setup}
	for player := bot.New(kind, setup.Seed); err == nil && !run.Phase().Over(); {
		c := player.Choose(run)
		if instead != nil {
			c = instead(run, len(recording.Commands), c)
		}
		if c.Type == 0 {
			break
		}
		recording.Commands = append(recording.Commands, c)
		_, err = run.Apply(c)
	}
	if err != nil {
		tb.Fatal(err)
	}
	recording.Hash = run.Hash()
	return recording
}

func storyOf(tb testing.TB, lib *content.Library, recording *record.Recording) *story {
	tb.Helper()
	told, err := tell(recording, lib, func() {})
	if err != nil {
		tb.Fatal(err)
	}
	return told
}

func reviewed(tb testing.TB, lib *content.Library, recording *record.Recording) *Report {
	tb.Helper()
	report, err := Run(recording, lib)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// smallGame is one act in which every room matters, whatever the core pack's balance.
func smallGame(tb testing.TB) *content.Library {
	tb.Helper()
	data, err := os.ReadFile("testdata/small.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return et.Load(tb, string(data))
}
