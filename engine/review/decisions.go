package review

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// A decision is the commands that the player gave with nothing new shown between them: most often a
// turn as far as its first draw, or a visit to a shop. A play that only prepares another is thus judged with it.
type decision struct {
	position *engine.Run
	// from is the last checkpoint before it.
	from   *checkpoint
	played []engine.Command
	// after has, for each of those, how many of the run's commands came before it.
	after []int
}

// A checkpoint is the run at its beginning, or as it comes back to the map.
type checkpoint struct {
	position *engine.Run
	left     content.Room
	outlook  *outlook
}

// A story is a run as the player saw it. Every position in it is imagined.
type story struct {
	dusk        int
	checkpoints []*checkpoint
	// decisions has the last mostDecisions of count.
	decisions []*decision
	count     int
	end       *engine.Run
	ending    Ending
}

func (s *story) acts() (acts []Act) {
	for _, at := range s.checkpoints {
		in := at.position.Inspect()
		nodes, path := in.Map()
		before := in.Floor() - len(path)
		acts = append(acts, Act{in.Boss().Act.WrittenTitle(), before + 1, before + nodes[len(nodes)-1].Floor})
	}
	return slices.Compact(acts)
}

// seen returns what the player could see of a run.
func seen(run *engine.Run) *engine.Run {
	other := new(engine.Run)
	run.Imagine(other, 0)
	return other
}

// A storyteller follows a run's commands, and writes its story.
type storyteller struct {
	story
	run *engine.Run
	// open is the decision that the next command belongs to, if it has begun.
	open  *decision
	phase engine.Phase
	room  content.Room
}

// tell plays a recording again. It is all of a review that touches the real run.
func tell(recording *record.Recording, lib *content.Library, pause func()) (*story, error) {
	run, _, err := engine.NewUnder(recording.Rules, lib, recording.Setup)
	if err != nil {
		return nil, err
	}
	commands := recording.Commands
	t := &storyteller{run: run, story: story{dusk: recording.Dusk, checkpoints: []*checkpoint{{position: seen(run)}}}}
	_, err = record.Play(run, commands, record.Observer{
		StopBefore: func(engine.Command) bool { t.before(); return false },
		After:      func(done int, _ []engine.Event) error { t.after(commands[done-1], done-1); pause(); return nil },
	})
	t.close()
	t.end = seen(run)
	switch {
	case run.Phase() == engine.Won:
		t.ending = Won
	case len(commands) > 0 && commands[len(commands)-1].Type == engine.GiveUp:
		t.ending = GivenUp
	case run.Phase() == engine.Lost:
		t.ending = Lost
	default:
		t.ending = Unfinished
	}
	return &t.story, err
}

func (t *storyteller) before() {
	t.phase, t.room = t.run.Phase(), t.run.Inspect().Room()
	if t.open == nil {
		t.open = &decision{position: seen(t.run), from: t.checkpoints[len(t.checkpoints)-1]}
	}
}

func (t *storyteller) after(c engine.Command, index int) {
	d := t.open
	if c.Type == engine.GiveUp { // which is no mistake of play
		return
	}
	if c.Type == engine.Undo {
		d.takeBack()
		return
	}
	d.played, d.after = append(d.played, c), append(d.after, index)
	if endsDecision(t.phase, c, t.run) {
		t.close()
	}
	if last := t.checkpoints[len(t.checkpoints)-1].position; t.run.Phase() == engine.OnMap && (last.Phase() != engine.OnMap || last.Inspect().Floor() != t.run.Inspect().Floor()) {
		t.close()
		t.checkpoints = append(t.checkpoints, &checkpoint{position: seen(t.run), left: t.room})
	}
}

func (t *storyteller) close() {
	if t.open != nil && len(t.open.played) > 0 {
		t.decisions = append(t.decisions[max(0, len(t.decisions)+1-mostDecisions):], t.open)
		t.count++
	}
	t.open = nil
}

// takeBack drops the last play, with its picks. What can be undone is always within one decision.
func (d *decision) takeBack() {
	last := len(d.played) - 1
	for d.played[last].Type == engine.Choose {
		last--
	}
	d.played, d.after = d.played[:last], d.after[:last]
}

// dealings are the commands between fights whose result is shown beforehand, and that leave the keeper in the room.
var dealings = []engine.CommandType{engine.Buy, engine.BuySlot, engine.Remove, engine.Set, engine.Unset, engine.SwapOil, engine.MovePane}

// endsDecision reports whether a command, given in a phase, may have shown the player something new. In a fight that is what undo cannot take back.
func endsDecision(phase engine.Phase, c engine.Command, then *engine.Run) bool {
	if phase == engine.InCombat {
		return then.Check(engine.Command{Type: engine.Undo}) != engine.Allowed
	}
	return then.Phase() != phase || !slices.Contains(dealings, c.Type)
}

// rest returns what is left of a decision after its first command.
func (d *decision) rest() *decision {
	position := seen(d.position)
	follow(position, d.played[:1])
	return &decision{position: position, from: d.from, played: d.played[1:], after: d.after[1:]}
}

// follow applies commands to an imagined run, for as long as its luck allows them.
func follow(run *engine.Run, commands []engine.Command) {
	_, _ = record.Play(run, commands, record.Observer{}) // the bot plays on from a refusal
}
