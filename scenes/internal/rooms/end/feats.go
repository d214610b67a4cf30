package end

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// featStrips name the feats that the run has earned, and what they open.
func (s *room) featStrips(f *ui.Frame, font typeset.Font, width float64) []widget.Strip {
	profile := s.session.Host.Profile()
	var feats []*content.Feat
	var titles []string
	for _, feat := range profile.Library().Feats {
		if earned, ok := profile.Feats.Find(feat.ID); ok && earned.Run == s.summary.ID {
			feats, titles = append(feats, feat), append(titles, feat.Title)
		}
	}
	if titles == nil {
		return nil
	}
	news := say.Plural(len(titles), "Feat earned: %s.", "Feats earned: %s.", say.List(titles...))
	return []widget.Strip{widget.TextStrip(f, "feats-earned", say.Sentences(news, wording.FeatOpens(feats...)), font, width, paint.Mint)}
}
