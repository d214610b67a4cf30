package engine

import "testing"

func TestEveryPhaseHasACompleteRow(t *testing.T) {
	for i, row := range phases {
		if row == nil {
			t.Fatalf("phase %d has no row in engine/phases.go", i)
		}
	}
	handled := map[CommandType]bool{Choose: true, Undo: true, GiveUp: true} // in any phase
	for _, phase := range Phases() {
		row, commands := phases[phase], 0
		var read Phase
		err := read.UnmarshalText([]byte(row.word))
		if row.word == "" || err != nil || read != phase {
			t.Errorf("phase %d needs a word of its own, not %q", phase, row.word)
		}
		for i, rules := range row.commands {
			if (rules.check == nil) != (rules.apply == nil) {
				t.Errorf("%s in %s needs both check and apply", CommandType(i), phase)
			}
			if rules.apply != nil {
				handled[CommandType(i)] = true
				commands++
			}
		}
		if playable := !row.over; playable != (commands > 0) || playable != (row.legal != nil) {
			t.Errorf("%s must have commands and a list of them, exactly if the run is not over", phase)
		}
	}
	for command := CommandType(1); command < commandTypes; command++ {
		if commandForms[command].word == "" {
			t.Errorf("command %d has no row in commandForms, in engine/command.go", command)
		}
		if !handled[command] {
			t.Errorf("no phase has the command %s", command)
		}
	}
}
