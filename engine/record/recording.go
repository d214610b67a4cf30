package record

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A Recording is the least that plays a run again: its file without the snapshot, offers and checkpoints.
type Recording struct {
	Rules int `json:"rules"`
	engine.Setup
	// Content names the packs that the run is pinned to.
	Content  string           `json:"content"`
	Marks    Marks            `json:"marks,omitzero"`
	Commands []engine.Command `json:"commands"`
	// Hash is of the state after the last command. The recording of a postmortem has none.
	Hash string `json:"hash"`
}

func (b *body) recording(hash string) *Recording {
	return &Recording{Rules: b.Rules, Setup: b.Setup, Content: b.Content, Marks: b.Marks, Commands: slices.Clip(b.Commands), Hash: hash}
}

// Recording returns the run so far.
func (s *Session) Recording() *Recording { return s.body.recording(s.run.Hash()) }

// Recording returns the run as far as it was saved.
func (f *File) Recording() *Recording { return f.body.recording(f.body.Hash) }
