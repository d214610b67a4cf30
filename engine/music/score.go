// Package music reads the notation that the music is written in, for the game's own scores and for those of packs.
//
//	tempo 60                            # beats a minute
//	metre 3                             # beats a bar
//	loop                                # leave out to play it once
//	part tune 0.3 -0.2 glass flute      # level, pan, and an instrument for each time through
//	part bass 0.2 0 organ
//	part beat 0.1 0.4 drop fight        # heard only in a fight
//
//	tune | D5 - A5 | F5 - - E5 D5 . |   # steps share their bar equally; - holds and . rests
//	bass | D3      | Bb2            |
//	beat | bass' bass'' . |             # what the bass is playing, an octave up for each '
//
// A part's lines follow on from one another. A part with fewer bars than the piece repeats them.
package music

import (
	"cmp"
	"fmt"
	"slices"
)

// A Score is a piece of music. Times are in seconds.
type Score struct {
	Bar, Length float64
	Loops       bool
	Parts       []*Part
	// Notes are in the order that they start.
	Notes []Note
}

// A Part is one line of the music.
type Part struct {
	Name       string
	Level, Pan float64
	// Instruments are taken in turn, one each time through.
	Instruments []Instrument
	FightOnly   bool

	line  int
	bars  []bar
	notes []Note
}

// A Note is one note of a part.
type Note struct {
	Part       *Part
	Pitch      Pitch
	At, Length float64
	// Downbeat is set if it starts a bar.
	Downbeat bool
}

// A Pitch is a MIDI note number: 60 is middle C.
type Pitch int

// An Instrument is what plays a part.
type Instrument uint8

// The instruments. Tacet sits its turn out.
const (
	Tacet Instrument = iota
	Glass
	Bell
	Chime
	Drop
	Thud
	Rim
	Flute
	Organ
	Reed
	// Instruments is the length of a table indexed by instrument.
	Instruments
)

var instrumentWords = [Instruments]string{"tacet", "glass", "bell", "chime", "drop", "thud", "rim", "flute", "organ", "reed"}

// An Error is the first mistake in a score.
type Error struct {
	Line int
	Why  string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Why) }

// Part returns the part of that name, or nil.
func (s *Score) Part(name string) *Part {
	if i := slices.IndexFunc(s.Parts, func(p *Part) bool { return p.Name == name }); i >= 0 {
		return s.Parts[i]
	}
	return nil
}

// Sounding returns the pitch that the part is playing at a time, if it is not resting.
func (p *Part) Sounding(at float64) (pitch Pitch, ok bool) {
	at += 1e-6 // so that rounding cannot put the start of one note inside the one before
	next, _ := slices.BinarySearchFunc(p.notes, at, func(n Note, at float64) int { return cmp.Compare(n.At, at) })
	if next == 0 || at >= p.notes[next-1].At+p.notes[next-1].Length {
		return 0, false
	}
	return p.notes[next-1].Pitch, true
}
