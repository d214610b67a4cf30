package record

import (
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Commands returns the run's commands, in order.
func (f *File) Commands() []engine.Command { return f.body.Commands }

// Setup returns what the run began with.
func (f *File) Setup() engine.Setup { return f.body.Setup }

// Replay plays the commands again from the seed and returns the run at their
// end. If it diverges from the record, the error says at which command.
func (f *File) Replay(lib *content.Library) (*engine.Run, error) {
	return f.body.replay(lib, math.MaxInt64, func([]engine.Event) {})
}

// Offers replays the run and returns its offers, each with its trace.
func (f *File) Offers(lib *content.Library) ([]engine.Offer, error) {
	var offers []engine.Offer
	_, err := f.body.replay(lib, math.MaxInt64, func(events []engine.Event) {
		for i := range events {
			if offer := events[i].Offer; offer != nil {
				offers = append(offers, *offer)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return offers, nil
}

var errTooMuchEffort = errors.New("the replay is too much work")

// replay gives up once the run's [engine.Run.Effort] has passed mostEffort.
func (b *body) replay(lib *content.Library, mostEffort int64, observe func([]engine.Event)) (*engine.Run, error) {
	run, events, err := engine.NewUnder(b.Rules, lib, b.Setup)
	if err != nil {
		return nil, err
	}
	observe(events)
	check := verifier{run: run, offers: b.Offers, checkpoints: b.Checkpoints}
	done, err := Play(run, b.Commands, Observer{
		StopBefore: func(engine.Command) bool { return run.Effort() > mostEffort },
		After: func(done int, events []engine.Event) error {
			observe(events)
			return check.after(done, events)
		},
	})
	if err != nil {
		return nil, err
	}
	if done < len(b.Commands) {
		return nil, errTooMuchEffort
	}
	if b.Unfinished != nil {
		if _, err := run.Apply(*b.Unfinished); err != nil {
			return nil, fmt.Errorf("the unfinished command, %s, is refused: %w", b.Unfinished.Type, err)
		}
	}
	if postmortem := b.Hash == "" && b.Snapshot == nil; !postmortem && run.Hash() != b.Hash {
		return nil, check.diverged(done)
	}
	return run, nil
}

// A verifier compares a replay with the offers and checkpoints that were recorded.
type verifier struct {
	run *engine.Run
	// offers and checkpoints are those that the replay has yet to reach.
	offers      []engine.Offer
	checkpoints []checkpoint
	// matched is how many commands had been applied at the last checkpoint.
	matched int
}

// after checks the run once done commands have been applied, given the events of the last.
func (v *verifier) after(done int, events []engine.Event) error {
	for _, made := range appendOffers(nil, events) {
		if len(v.offers) == 0 || !reflect.DeepEqual(made, v.offers[0]) {
			return fmt.Errorf("the replay diverges at command %d: the offer %v is not the recorded one", done, made.IDs)
		}
		v.offers = v.offers[1:]
	}
	if len(v.checkpoints) > 0 && v.checkpoints[0].After == done {
		if v.run.Hash() != v.checkpoints[0].Hash {
			return v.diverged(done)
		}
		v.checkpoints, v.matched = v.checkpoints[1:], done
	}
	return nil
}

func (v *verifier) diverged(done int) error {
	return fmt.Errorf("the replay diverges at command %d: the state differs from the record, which it last matched after command %d", done, v.matched)
}
