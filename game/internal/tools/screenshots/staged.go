package main

import (
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// firstFight shows a run at the start of its first fight.
func (c *camera) firstFight(lib *content.Library, setup engine.Setup) error {
	session, _, err := record.Start(lib, setup)
	for err == nil && session.Run().Phase() != engine.InCombat {
		_, err = session.Apply(session.Run().Legal(nil)[0])
	}
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	return err
}

// withFirstFight returns the content under a pack of one file, with some enemies as every first fight.
func withFirstFight(name string, file []byte, enemies string) *content.Library {
	files := map[string][]byte{name + ".yaml": file}
	for _, e := range pilot.Core().Encounters {
		if e.Act == pilot.Core().Acts[0] && e.Tier == content.EasyTier {
			files["encounter_"+e.ID+".yaml"] = fmt.Appendf(nil, "encounters: [{id: %s, title: Nave, act: %s, tier: easy, enemies: [%s]}]", e.ID, e.Act.ID, enemies)
		}
	}
	return pilot.With(pilot.Crowd(), content.Pack{Name: name, Files: files})
}
