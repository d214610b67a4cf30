package music

import (
	"errors"
	"fmt"
	"strings"
)

// highest is B7. A part that follows another could otherwise climb without end.
const highest Pitch = 107

// addNotes turns the steps of a bar that starts at a time into notes.
func (s *Score) addNotes(part *Part, steps []string, start float64) error {
	length := s.Bar / float64(len(steps))
	if length < shortestStep {
		return fmt.Errorf("its %d steps would each be shorter than %v s", len(steps), shortestStep)
	}
	for i, step := range steps {
		switch at := start + float64(i)*length; step {
		case ".":
		case "-":
			if _, sounding := part.Sounding(at - shortestStep/2); !sounding {
				return errors.New("there is no note to hold")
			}
			part.notes[len(part.notes)-1].Length += length
		default:
			pitch, err := s.pitch(step, at)
			if err != nil {
				return err
			}
			if pitch > highest {
				return fmt.Errorf("%.40s is higher than B7", step)
			}
			part.notes = append(part.notes, Note{part, pitch, at, length, i == 0})
		}
	}
	return nil
}

// pitch reads a note's name, or follows the part that the step names.
func (s *Score) pitch(step string, at float64) (Pitch, error) {
	name := strings.TrimRight(step, "'")
	leader := s.Part(name)
	if leader == nil {
		return spell(step)
	}
	pitch, ok := leader.Sounding(at)
	if !ok {
		return 0, fmt.Errorf("%.40s is resting, or is declared later", name)
	}
	return pitch + Pitch(12*(len(step)-len(name))), nil
}

// spell reads a name such as c4, f#3 or bb5.
func spell(name string) (Pitch, error) {
	if last := len(name) - 1; last > 0 {
		semitone, octave := strings.IndexByte("c d ef g a b", name[0]), int(name[last])-'0'
		accidental, known := accidentals[name[1:last]]
		if known && semitone >= 0 && octave >= 1 && octave <= 7 {
			return Pitch(12*(octave+1) + semitone + accidental), nil
		}
	}
	return 0, fmt.Errorf("%.40q is neither a part nor a note from C1 to B7, such as C4, F#3 or Bb5", name)
}

var accidentals = map[string]int{"b": -1, "": 0, "#": 1}
