package main

import (
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var (
	//go:embed staged.yaml
	staged []byte
	//go:embed throng.yaml
	throng []byte
)

// enterStaged starts a run under the crowd and another overlay, sets the last cards of its
// deck as the opening asks, and walks into the first fight.
func (c *camera) enterStaged(files map[string][]byte, settings string) error {
	lib := pilot.With(pilot.Crowd(), content.Pack{Name: "staged", Files: files})
	session, _, err := record.Start(lib, engine.Setup{Seed: "staged"})
	for err == nil && session.Run().Phase() != engine.OnMap {
		command := session.Run().Legal(nil)[0]
		if deck := session.Run().View().Deck; command.Type == engine.Choose {
			command.Card = deck[len(deck)-1].UID
		}
		_, err = session.Apply(command)
	}
	if err != nil {
		return err
	}
	c.Pilot = pilot.New(lib, "staged", c.screen, &pilot.Store{Session: session, Settings: []byte(`{"taught": ["fight", "light", "keep", "break"]` + settings + `}`)})
	if err := c.Use("continue"); err != nil {
		return err
	}
	return c.Do(c.Run().Legal(nil)[0])
}

// throng shows the crowd with a full lantern and great numbers, for each hand.
func (c *camera) throng() error {
	for name, settings := range map[string]string{"throng": "", "throng-left": `, "left_handed": true`} {
		if !c.wants(name) && !c.wants(name+"-selected") {
			continue
		}
		if err := c.enterStaged(map[string][]byte{"throng.yaml": throng}, settings); err != nil {
			return err
		}
		c.take(name)
		c.peek("card:5", name+"-selected")
	}
	return nil
}

// motion shows a staged fight as it usually is, and with reduced motion.
func (c *camera) motion() error {
	return errors.Join(c.stagedFight("motion-", ""), c.stagedFight("motion-reduced-", `, "reduced_motion": true`, "hit", "enemies"))
}

// stagedFight saves moments of a fight, all of them unless some are named, each as a sheet of frames.
func (c *camera) stagedFight(prefix, settings string, some ...string) error {
	name := func(moment string) string {
		if moment == "" || len(some) > 0 && !slices.Contains(some, moment) {
			return ""
		}
		return prefix + moment
	}
	moments := []struct {
		name, card    string
		target, every int
	}{
		{"status", "staged_kindle", 2, 4}, {"", "staged_knell", 2, 0}, {"shield", "staged_ward", 0, 4}, {"hit", "staged_blow", 1, 7},
		{"enemies", "", 0, 16}, {"mend", "staged_ward", 0, 5}, {"", "staged_echo", 0, 0}, {"echo", "staged_blow", 1, 11}, {"toll", "", 0, 12},
	}
	wanted := c.wants(name("deal")) || c.wants(name("reshuffle")) || c.wants("lethal")
	for _, m := range moments {
		wanted = wanted || c.wants(name(m.name))
	}
	if !wanted {
		return nil
	}
	files := map[string][]byte{"staged.yaml": staged}
	for _, e := range pilot.Core().Encounters {
		if e.Act == pilot.Core().Acts[0] && e.Tier == content.EasyTier {
			files["encounter_"+e.ID+".yaml"] = fmt.Appendf(nil, "encounters: [{id: %s, title: Staged, act: %s, tier: easy, enemies: [staged_moth, staged_bell]}]", e.ID, e.Act.ID)
		}
	}
	err := c.enterStaged(files, settings)
	c.sheet(name("deal"), 6)
	for _, m := range moments {
		if err != nil {
			return err
		}
		command, hand := engine.Command{Type: engine.EndTurn}, c.Run().View().Piles.Hand
		if i := slices.IndexFunc(hand, func(card engine.Card) bool { return card.Def.ID == m.card }); i >= 0 {
			command = engine.Command{Type: engine.Play, Card: hand[i].UID, Target: m.target}
		}
		c.Settle()
		c.Wait(90)
		if m.name == "mend" && c.wants("lethal") {
			end, _ := c.Find("end-turn")
			c.Tick(scenes.Input{Kind: scenes.PointerHover, X: end.X + end.Width/2, Y: end.Y + end.Height/2})
			c.take("lethal")
			c.Tick(scenes.Input{Kind: scenes.PointerHover}) // or the tip would take the next tap
		}
		err = c.Do(command)
		c.sheet(name(m.name), m.every)
		if m.name == "enemies" { // the next turn opens on an empty draw pile
			c.sheet(name("reshuffle"), 5)
		}
	}
	return err
}

// entrances shows the banners with which an elite and a boss are met.
func (c *camera) entrances() error {
	plan, err := tourPlan()
	for _, room := range []content.Room{content.EliteRoom, content.BossRoom} {
		name := "motion-" + room.String()
		if err != nil || !c.wants(name) || c.inspect != nil {
			continue
		}
		session, left, failed := plan.Until(func(run *engine.Run, next engine.Command) bool {
			return next.Type == engine.Travel && run.View().Map[next.Item-1].Room == room
		})
		if err = failed; err != nil || len(left) == 0 {
			continue
		}
		if c.Pilot, err = pilot.Resume(session, c.screen); err == nil {
			err = c.Do(left[0])
			c.sheet(name, 14)
		}
	}
	return err
}

// sheet saves twelve frames, some ticks apart, as one picture.
func (c *camera) sheet(name string, every int) {
	const frames = 12
	if !c.wants(name) || c.inspect != nil {
		c.Wait(frames * every) // so that the next sheet starts at the same moment
		return
	}
	columns := 3
	if c.screen.Height > c.screen.Width {
		columns = 6
	}
	var sheet *image.RGBA
	for i := range frames {
		c.Wait(every)
		frame := c.frame()
		size := frame.Rect.Size()
		if sheet == nil {
			sheet = image.NewRGBA(image.Rect(0, 0, size.X*columns, size.Y*frames/columns))
		}
		draw.Draw(sheet, frame.Rect.Add(image.Pt(i%columns*size.X, i/columns*size.Y)), frame, image.Point{}, draw.Src)
	}
	c.taken[name], c.err = true, errors.Join(c.err, c.save(name, sheet))
}
