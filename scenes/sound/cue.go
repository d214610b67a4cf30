// Package sound is the game's effects and music, synthesised as they play.
//
// A scene names a [Cue] or a [Piece]; a [Mixer] turns those into samples; the
// platform takes them to a device. The package itself touches no device and no clock.
package sound

import "time"

// A Cue names an effect.
type Cue uint8

// The cues, from least to most important. When too many come at once, the later ones are heard.
const (
	NoCue Cue = iota

	Hover
	Step
	Discard
	Fade
	Draw
	Tick
	Tip
	Lift
	Slide
	Shuffle
	Conjure
	Energy
	Boon
	Bane
	Windup
	Arrive
	Beam
	Gutter
	TurnEnd
	TurnStart
	Spend
	Coins
	Oil
	Pour
	Gain
	Remove
	Unset
	Play
	Tap
	Back
	Confirm
	Refuse
	Undo
	Footfall
	Shield
	Heal
	Grow
	Wither
	Temper
	Set
	Mend
	Burn
	Toll
	Block
	Pane
	Strike
	Hurt
	Dissolve
	Crack
	Tear
	Snap
	Keep
	Kindle
	Burst
	Spared
	Shatter
	Begin
	Fight
	Triumph
	Snuff

	// Cues is one more than the last cue.
	Cues
)

func (c Cue) String() string { return recipes[c].name }

// An Effect is one sounding of a cue.
type Effect struct {
	Cue Cue
	// ChainIndex is its place in a chain, from 0. Each place is a step further up the scale.
	ChainIndex int
	// Weight is the size of a blow, from 0 to 1. A heavy one is lower, louder and longer.
	Weight float64
	// Pan is from −1, left, to 1.
	Pan float64
}

// A Vibration is a shake of the device, with a strength from 0 to 1.
type Vibration struct {
	Length   time.Duration
	Strength float64
}

// Vibration is how the device shakes for the effect. For most effects its length is zero.
func (h Effect) Vibration() Vibration {
	// A browser ignores the strength, so weight lengthens it too.
	buzz := recipes[h.Cue].buzz
	return Vibration{time.Duration(float64(buzz.Length) * (1 + 2*h.Weight)), min(1, buzz.Strength*(1+h.Weight))}
}

// A Piece names a piece of music.
type Piece uint8

// The pieces.
const (
	Silence Piece = iota
	Title
	FirstAct
	SecondAct
	ThirdAct
	Boss
	Victory
	Defeat

	// Pieces is one more than the last piece.
	Pieces
)

var pieceNames = [Pieces]string{"silence", "title", "act1", "act2", "act3", "boss", "victory", "defeat"}

func (p Piece) String() string { return pieceNames[p] }

// ActPiece returns the music for an act of any pack. Acts after the third take the three in turn.
func ActPiece(number int64) Piece {
	const written = int64(ThirdAct - FirstAct + 1)
	return FirstAct + Piece((max(number, 1)-1)%written)
}

// A Mood is what should be heard between cues.
type Mood struct {
	Piece Piece
	// Score, unless it is empty, is the file of a pack's score, which is played in place of the piece.
	Score string
	// Fighting brings in the piece's pulse.
	Fighting bool
	// Music and Effects are the volumes, from 0 to 1.
	Music, Effects float64
}
