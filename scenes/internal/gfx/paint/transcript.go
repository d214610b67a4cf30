package paint

import "github.com/glasswick/glasswick/scenes/internal/gfx/geom"

// NewTranscript returns a proof that is for hearing. It keeps only each text and
// its box, and so measures nothing and looks inside no sprite.
func NewTranscript() *TextLog { return &TextLog{transcript: true} }

// Transcribing reports whether the canvas keeps a transcript. A list that skips
// what is out of view must not then, since a listener does not scroll.
func (c Canvas) Transcribing() bool { return c.proof != nil && c.proof.transcript }

// Say puts into words, for a transcript alone, what a picture in r shows.
func (c Canvas) Say(s string, r geom.Rect) {
	if c.Transcribing() && s != "" {
		c.proof.Entries = append(c.proof.Entries, TextEntry{Text: s, Box: r, Window: c.window})
	}
}
