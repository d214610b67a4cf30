package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/sound"
)

// A Speaker plays what the scenes name. Set is called every tick.
type Speaker interface {
	Set(sound.Mood)
	Play(sound.Effect)
}

// buzzRest is how many ticks pass between two vibrations, unless the second is longer.
const buzzRest = 8

// A soundtrack is what the App remembers in order to choose its sounds.
type soundtrack struct {
	chain int // how many panes have sounded since the last deed
	dealt int // how many cards have been drawn in a row

	wanted   sound.Vibration // the longest of this tick
	lastBuzz sound.Vibration
	resting  int // ticks
}

var feedbackCues = [ui.Feedbacks]sound.Cue{
	ui.Hovered: sound.Hover, ui.Focused: sound.Step, ui.Explained: sound.Tip, ui.Refused: sound.Refuse,
	ui.Lifted: sound.Lift, ui.Tapped: sound.Tap, ui.Confirmed: sound.Confirm, ui.Cancelled: sound.Back,
}

func (a *App) soundControl(f ui.Feedback) { a.sound(sound.Effect{Cue: feedbackCues[f]}) }

func (t *table) soundEvent(e *engine.Event) {
	t.app.sound(t.app.soundtrack.hit(e, t.session.Library()))
}

// soundSource rings for a line of a ledger, as it is counted.
func (a *App) soundSource(source engine.Source) { a.sound(a.soundtrack.link(source)) }

func (a *App) sound(hit sound.Effect) {
	if hit.Cue == sound.NoCue {
		return
	}
	if a.config.Speaker != nil {
		a.config.Speaker.Play(hit)
	}
	if buzz := hit.Vibration(); buzz.Length > a.soundtrack.wanted.Length {
		a.soundtrack.wanted = buzz
	}
}

// tickSound keeps the music going, and passes on at most one vibration.
func (a *App) tickSound() {
	if a.config.Speaker != nil {
		a.config.Speaker.Set(a.mood())
	}
	s := &a.soundtrack
	buzz := s.wanted
	s.wanted, s.resting = sound.Vibration{}, max(0, s.resting-1)
	felt := a.settings.Haptics && a.config.Vibrate != nil && a.watching() == nil
	if felt && buzz.Length > 0 && (s.resting == 0 || buzz.Length > s.lastBuzz.Length) {
		a.config.Vibrate(buzz)
		s.lastBuzz, s.resting = buzz, buzzRest
	}
}

func (a *App) mood() sound.Mood {
	volume := func(percent int) float64 { return float64(percent) / fullVolume }
	mood := sound.Mood{Piece: sound.Title, Music: volume(a.settings.MusicVolume), Effects: volume(a.settings.EffectsVolume)}
	switch t := a.table; {
	case a.workshop != nil:
		mood.Piece = sound.Silence // an author works in it for hours
	case t == nil:
	case t.phase == engine.Won:
		mood.Piece = sound.Victory
	case t.phase == engine.Lost:
		mood.Piece = sound.Defeat
	case t.phase == engine.InCombat && t.view.Room == content.BossRoom:
		mood.Piece = sound.Boss
	default:
		mood.Piece, mood.Fighting = sound.ActPiece(t.view.Act.Number), t.phase == engine.InCombat
	}
	return mood
}
