package pilot

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes"
)

// taught returns stored settings with the lessons done, unless they say otherwise.
func taught(stored []byte) []byte {
	settings := map[string]json.RawMessage{"taught": json.RawMessage(`["fight","kiln","light","keep","break"]`)}
	if stored != nil && json.Unmarshal(stored, &settings) != nil {
		return stored
	}
	data, err := json.Marshal(settings)
	if err != nil {
		return stored
	}
	return data
}

// Arrive returns a pilot that has continued a run at its first room of a phase. The
// greedy bot plays up to there, on the first seed from setup's own that gets so far.
func Arrive(lib *content.Library, setup engine.Setup, phase engine.Phase, screen scenes.Screen, store *Store) (*Pilot, error) {
	const mostSeeds = 100
	for n, stem := 0, setup.Seed; n < mostSeeds; n++ {
		setup.Seed = stem + strconv.Itoa(n)
		session, _, err := record.Start(lib, setup)
		player := bot.New(bot.Greedy, setup.Seed)
		for err == nil && session.Run().Phase() != phase && !session.Run().Phase().Over() {
			_, err = session.Apply(player.Choose(session.Run()))
		}
		if err != nil {
			return nil, err
		}
		if session.Run().Phase() == phase {
			store.Session = session
			p := New(lib, setup.Seed, screen, store)
			err := p.Use("continue")
			p.Settle()
			return p, err
		}
	}
	return nil, fmt.Errorf("no run reaches the phase %s", phase)
}

// Advice returns what a lesson or a hint says, and the IDs of the controls that it points at.
func (p *Pilot) Advice() (text string, points []string) {
	p.Settle()
	for _, c := range p.App.Controls() {
		if c.ID == "callout" {
			text = c.Label
		} else if c.Advised {
			points = append(points, c.ID)
		}
	}
	return text, points
}

// Heed operates a control that advice points at. Unlike Use, it takes one that only explains.
func (p *Pilot) Heed(id string) error {
	p.Settle()
	return p.operate(id)
}
