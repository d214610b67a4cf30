package sound

import (
	"fmt"
	"io/fs"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/music"
	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

const (
	musicVoices = 32
	// mostPlaybacks is how many pieces may be fading in or out at once.
	mostPlaybacks = 8
	// A piece comes in faster than the last goes out, so that its first note is heard.
	fadeIn, fadeOut = 0.3, 1.6
)

var timbres = [music.Instruments]*synth.Timbre{
	music.Glass: synth.Glass, music.Bell: synth.Bell, music.Chime: synth.Chime, music.Drop: synth.Drop, music.Thud: synth.Thud,
	music.Rim: synth.Rim, music.Flute: synth.Flute, music.Organ: synth.Organ, music.Reed: synth.Reed,
}

func (p Piece) score() *music.Score {
	file, err := fs.ReadFile(assets.Music(), p.String()+".score")
	if err != nil {
		panic(err) // the scores are embedded, and a test reads each
	}
	s, err := music.Parse(file)
	if err != nil {
		panic(fmt.Errorf("%s.score: %w", p, err))
	}
	return s
}

// A track is one of the game's pieces, or else a pack's score. A score is known by its
// text, so it plays on when its pack is loaded again, and two of one name are not confused.
type track struct {
	piece Piece
	file  string
}

func (m Mood) track() track {
	if m.Score != "" {
		return track{file: m.Score}
	}
	return track{piece: m.Piece}
}

func (t track) score() *music.Score {
	if t.file == "" {
		return t.piece.score()
	}
	s, err := music.Parse([]byte(t.file))
	if err != nil {
		return new(music.Score) // the loader refuses such a score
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
	track    track
	score    *music.Score
	governor governor
	ensemble *synth.Ensemble
	fader    synth.Fader
	loops    int     // how many times it has been through
	next     int     // the note to come
	now      float64 // seconds into the loop
}

func newPlayback(t track) *playback {
	return &playback{track: t, score: t.score(), ensemble: synth.NewEnsemble(musicVoices)}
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
	if p.track.file != "" {
		p.governor.process(out)
	}
}

func (p *playback) play(n *music.Note) {
	timbre := timbres[n.Part.Instruments[p.loops%len(n.Part.Instruments)]]
	if timbre == nil {
		return
	}
	note := synth.Note{
		Timbre: timbre, Hz: synth.Pitch(n.Pitch).Hz(), Gain: n.Part.Level, Pan: n.Part.Pan, Delay: max(0, n.At-p.now), Length: n.Length,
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
