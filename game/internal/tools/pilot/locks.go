package pilot

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// OpenAll gives the player the feats that open keepers and lanterns. Unlike the setting, it leaves the Dusk levels locked.
func (p *Pilot) OpenAll() {
	player := p.Store.profile
	openers := slices.DeleteFunc(player.Feats.Unearned(player.Library()), func(f *content.Feat) bool { return f.OpensKeeper == nil && f.OpensLantern == nil })
	player.Feats.Earn(openers, "", p.Store.Now)
}

// LightACard plays on until a card can be lit, lights it, and ends the turn so that this cannot be undone.
func (p *Pilot) LightACard() error {
	for {
		legal := p.Run().Legal(nil)
		if i := slices.IndexFunc(legal, func(c engine.Command) bool { return c.Type == engine.Light }); i >= 0 {
			return errors.Join(p.Do(legal[i]), p.Do(engine.Command{Type: engine.EndTurn}))
		} else if len(legal) == 0 {
			return errors.New("the run ended before a card could be lit")
		} else if err := p.Do(Decide(p.Run())); err != nil {
			return err
		}
	}
}
