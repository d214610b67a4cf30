package scenes

import (
	"cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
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

// haptics thins a flood of vibrations out.
type haptics struct {
	wanted  sound.Vibration // the longest of this tick
	last    sound.Vibration
	resting int // ticks
}

var feedbackCues = [ui.Feedbacks]sound.Cue{
	ui.Hovered: sound.Hover, ui.Focused: sound.Step, ui.Explained: sound.Tip, ui.Refused: sound.Refuse,
	ui.Lifted: sound.Lift, ui.Tapped: sound.Tap, ui.Confirmed: sound.Confirm, ui.Cancelled: sound.Back,
}

func (h host) Sound(effect sound.Effect) {
	if effect.Cue == sound.NoCue {
		return
	}
	if h.app.config.Speaker != nil {
		h.app.config.Speaker.Play(effect)
	}
	if buzz := effect.Vibration(); buzz.Length > h.app.haptics.wanted.Length {
		h.app.haptics.wanted = buzz
	}
}

// tickSound keeps the music going, and passes on at most one vibration.
func (a *App) tickSound() {
	if a.config.Speaker != nil {
		a.config.Speaker.Set(a.mood())
	}
	s := &a.haptics
	buzz := s.wanted
	s.wanted, s.resting = sound.Vibration{}, max(0, s.resting-1)
	felt := a.settings.Haptics && a.config.Vibrate != nil && a.replay == nil
	if felt && buzz.Length > 0 && (s.resting == 0 || buzz.Length > s.last.Length) {
		a.config.Vibrate(buzz)
		s.last, s.resting = buzz, buzzRest
	}
}

func (a *App) mood() sound.Mood {
	volume := func(percent int) float64 { return float64(percent) / prefs.FullVolume }
	mood := sound.Mood{Piece: sound.Title, Music: volume(a.settings.MusicVolume), Effects: volume(a.settings.EffectsVolume)}
	theme := host{a}.library().Theme()
	switch s := a.session; {
	case a.workshop != nil:
		mood.Piece = sound.Silence // an author works in it for hours
	case s == nil:
		mood.Score = theme.Score
	case s.Phase == engine.Won:
		mood.Piece, mood.Score = sound.Victory, theme.VictoryScore
	case s.Phase == engine.Lost:
		mood.Piece, mood.Score = sound.Defeat, theme.DefeatScore
	case s.InBossFight():
		mood.Piece, mood.Score = sound.Boss, cmp.Or(s.View.Act.BossScore, theme.BossScore)
	default:
		mood.Piece, mood.Score, mood.Fighting = sound.ActPiece(s.View.Act.Number), s.View.Act.Score, s.Phase == engine.InCombat
	}
	return mood
}
