package sound

import (
	"fmt"
	"io/fs"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/scenes/sound/internal/score"
	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

const (
	musicVoices = 32
	// A piece comes in faster than the last goes out, so that its first note is heard.
	fadeIn, fadeOut = 0.3, 1.6
)

func (p Piece) score() *score.Score {
	text, err := fs.ReadFile(assets.Music(), p.String()+".score")
	if err != nil {
		panic(err) // the scores are embedded, and a test reads each
	}
	s, err := score.Parse(string(text))
	if err != nil {
		panic(fmt.Errorf("%s.score: %w", p, err))
	}
	return s
}

// Seconds is how long the piece takes to play once through.
func (p Piece) Seconds() float64 {
	if p == Silence {
		return 0
	}
	return p.score().Length
}

// A playback is a piece being played. Notes ring on over the end of the
// score into its next time through, so a loop has no seam.
type playback struct {
	score    *score.Score
	ensemble *synth.Ensemble
	fader    synth.Fader
	loops    int     // how many times it has been through
	next     int     // the note to come
	now      float64 // seconds into the loop
}

func newPlayback(p Piece) *playback {
	return &playback{score: p.score(), ensemble: synth.NewEnsemble(musicVoices)}
}

func (p *playback) render(out *synth.Block, fighting bool) {
	for p.next < len(p.score.Notes) && p.score.Notes[p.next].At < p.now+synth.BlockTime {
		if n := &p.score.Notes[p.next]; fighting || !n.Part.FightOnly {
			p.play(n)
		}
		p.next++
		if p.next == len(p.score.Notes) && p.score.Loops {
			p.loops, p.next, p.now = p.loops+1, 0, p.now-p.score.Length
		}
	}
	p.now += synth.BlockTime
	p.ensemble.Render(out)
}

func (p *playback) play(n *score.Note) {
	timbre := n.Part.Timbres[p.loops%len(n.Part.Timbres)]
	if timbre == nil {
		return
	}
	note := synth.Note{
		Timbre: timbre, Hz: n.Pitch.Hz(), Gain: n.Part.Level, Pan: n.Part.Pan, Delay: max(0, n.At-p.now), Length: n.Length,
	}
	if timbre.Held {
		note.Gain *= 0.6 // it does not fade, so it seems louder
	} else {
		// A quick note is damped sooner, or a run would blur. A player also leans on the first beat.
		note.Length = min(timbre.Ring, timbre.Ring/3+2*n.Length)
		if !n.Downbeat {
			note.Gain *= 0.8
		}
	}
	p.ensemble.Play(note)
}
