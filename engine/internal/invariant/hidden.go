package invariant

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// checkHidden holds that nothing which a player or a bot is given depends on the unseen order of the
// draw pile, or on the rolls to come. It costs two more views, so it is done before one command in four.
func (w *Walk) checkHidden(c engine.Command) error {
	if w.run.Phase() != engine.InCombat || w.rolls.IntN(4) > 0 {
		return nil
	}
	twin, err := w.reshuffled()
	if err != nil {
		return err
	}
	return checkLookAlike(w.resumed, twin, c)
}

// reshuffled returns the run with its unseen cards in another order, and its streams changed about.
func (w *Walk) reshuffled() (*engine.Run, error) {
	type object = map[string]any
	var snapshot struct {
		State object `json:"state"`
	}
	decoder := json.NewDecoder(bytes.NewReader(w.run.Snapshot()))
	decoder.UseNumber()
	if err := decoder.Decode(&snapshot); err != nil {
		return nil, err
	}
	fight, _ := snapshot.State["fight"].(object)
	piles, _ := fight["piles"].(object)
	draw, _ := piles["draw"].([]any)
	if err := expect("the size of the draw pile in a snapshot", len(draw), len(w.now.piles[content.DrawPile])); err != nil {
		return nil, err
	}
	w.rolls.Shuffle(len(draw)-len(w.run.Inspect().Top()), func(i, j int) { draw[i], draw[j] = draw[j], draw[i] })
	snapshot.State["rolls"], fight["shuffles"], fight["intents"] = fight["shuffles"], fight["intents"], snapshot.State["rolls"]
	data, err := json.Marshal(snapshot)
	if err != nil {
		return nil, err
	}
	return engine.Restore(w.run.Inspect().Library(), data)
}

// checkLookAlike compares all that is shown of two runs, with the preview of one command.
func checkLookAlike(a, b *engine.Run, c engine.Command) error {
	if !slices.Equal(a.Legal(nil), b.Legal(nil)) {
		return fmt.Errorf("what is hidden decides between the legal moves %+v and %+v", a.Legal(nil), b.Legal(nil))
	}
	var imaginedA, imaginedB engine.Run
	a.Imagine(&imaginedA, 1)
	b.Imagine(&imaginedB, 1)
	return cmp.Or(
		sameJSON("view", a.View(), b.View()), sameJSON("preview", a.Preview(c), b.Preview(c)),
		sameJSON("imagined copy", json.RawMessage(imaginedA.Snapshot()), json.RawMessage(imaginedB.Snapshot())))
}

func sameJSON[T any](what string, a, b T) error {
	const context = 200
	first, errA := json.Marshal(a)
	second, errB := json.Marshal(b)
	if err := cmp.Or(errA, errB); err != nil || bytes.Equal(first, second) {
		return err
	}
	same := 0
	for same < min(len(first), len(second)) && first[same] == second[same] {
		same++
	}
	from := max(0, same-context)
	return fmt.Errorf("what is hidden changes the %s, from …%.*s to …%.*s", what, 2*context, first[from:], 2*context, second[from:])
}
