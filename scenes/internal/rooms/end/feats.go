package end

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// mostNamedAboveScore is how many feats' titles fit in about a line.
const mostNamedAboveScore = 2

func (s *room) featsEarned() (feats []*content.Feat) {
	profile := s.session.Host.Profile()
	for _, feat := range profile.Library().Feats {
		if earned, ok := profile.Feats.Find(feat.ID); ok && earned.Run == s.summary.ID {
			feats = append(feats, feat)
		}
	}
	return feats
}

// featStrips tell what the run has opened and earned. Those above the score take a line each, and a long list of feats goes below it.
func (s *room) featStrips(f *ui.Frame, font typeset.Font, width float64) (above, below []widget.Strip) {
	var titles, keepers, lanterns []string
	for _, feat := range s.featsEarned() {
		titles = append(titles, feat.Title)
		if feat.OpensKeeper != nil {
			keepers = append(keepers, say.As("keeper", "the %s", feat.OpensKeeper.Title))
		}
		if feat.OpensLantern != nil {
			lanterns = append(lanterns, feat.OpensLantern.Title)
		}
	}
	line := func(id, text string, ink paint.Colour) {
		strip := widget.TextStrip(f, id, text, font, width, ink)
		strip.Height -= 6 // they are read as one list
		above = append(above, strip)
	}
	if keepers != nil {
		line("keepers-opened", say.Plural(len(keepers), "New keeper: %s", "New keepers: %s", say.List(keepers...)), paint.Gold)
	}
	if lanterns != nil {
		line("lanterns-opened", say.Plural(len(lanterns), "New lantern: %s", "New lanterns: %s", say.List(lanterns...)), paint.Gold)
	}
	named := say.Plural(len(titles), "Feat earned: %s.", "Feats earned: %s.", say.List(titles...))
	if len(titles) > mostNamedAboveScore {
		line("feats-counted", say.Plural(len(titles), "%d feat earned", "%d feats earned", len(titles)), paint.Mint)
		below = []widget.Strip{widget.TextStrip(f, "feats-earned", named, font, width, paint.Mint)}
	} else if titles != nil {
		line("feats-earned", named, paint.Mint)
	}
	return above, below
}
