package tips

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// DuskName names a level. Level 0 has no name.
func DuskName(dusk int) string {
	if dusk == 0 {
		return ""
	}
	return say.Text("Dusk %d", dusk)
}

// DuskNotes states the rules that hold at a level.
func DuskNotes(lib *content.Library, level int) []ui.Note {
	var notes []ui.Note
	for i, dusk := range lib.Dusks[:level] {
		notes = append(notes, ui.Note{Title: say.Facts(DuskName(i+1), dusk.Title), Body: wording.Dusk(dusk)})
	}
	return notes
}

// TwistNotes states the rules of some twists.
func TwistNotes(twists []*content.Twist) []ui.Note {
	var notes []ui.Note
	for _, twist := range twists {
		notes = append(notes, ui.Note{Title: twist.Title, Body: wording.Twist(twist)})
	}
	return notes
}

// ChallengeNotes states the rule of a challenge, which may be nil.
func ChallengeNotes(ch *content.Challenge) []ui.Note {
	if ch == nil {
		return nil
	}
	return []ui.Note{{Title: ch.Title, Body: wording.Challenge(ch)}}
}

// ClimbNotes states the rules of the endless climb.
func ClimbNotes(lib *content.Library) []ui.Note {
	var twists []*content.Twist
	for _, climb := range lib.Climbs {
		twists = append(twists, (*content.Twist)(climb))
	}
	return TwistNotes(twists)
}
