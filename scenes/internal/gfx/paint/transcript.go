package paint

import "github.com/glasswick/glasswick/scenes/internal/gfx/geom"

// NewTranscript returns a text log for a screen reader. It keeps only each text and
// its box, and so measures nothing and looks inside no sprite.
func NewTranscript() *TextLog { return &TextLog{transcript: true} }

// Transcribing reports whether the canvas keeps a transcript. A list that skips
// what is out of view must not then, since a listener does not scroll.
func (c Canvas) Transcribing() bool { return c.log != nil && c.log.transcript }

// Say puts into words, for a transcript alone, what a picture in r shows.
func (c Canvas) Say(s string, r geom.Rect) {
	if c.Transcribing() && s != "" {
		c.log.Entries = append(c.log.Entries, TextEntry{Text: s, Box: r, Window: c.window})
	}
}
