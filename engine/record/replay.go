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

// Offers replays the run and returns its offers, each with its working.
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
	offers, checkpoints, agreed := b.Offers, b.Checkpoints, 0
	diverged := func(done int) error {
		return fmt.Errorf("the replay diverges at command %d: the state differs from the record, which it last matched after command %d", done, agreed)
	}
	for i, c := range b.Commands {
		if run.Effort() > mostEffort {
			return nil, errTooMuchEffort
		}
		if events, err = run.Apply(c); err != nil {
			return nil, fmt.Errorf("the replay diverges at command %d: %s is refused: %w", i+1, c.Type, err)
		}
		observe(events)
		for _, made := range appendOffers(nil, events) {
			if len(offers) == 0 || !reflect.DeepEqual(made, offers[0]) {
				return nil, fmt.Errorf("the replay diverges at command %d: the offer %v is not the recorded one", i+1, made.IDs)
			}
			offers = offers[1:]
		}
		if len(checkpoints) > 0 && checkpoints[0].After == i+1 {
			if run.Hash() != checkpoints[0].Hash {
				return nil, diverged(i + 1)
			}
			checkpoints, agreed = checkpoints[1:], i+1
		}
	}
	if b.Unfinished != nil {
		if _, err := run.Apply(*b.Unfinished); err != nil {
			return nil, fmt.Errorf("the unfinished command, %s, is refused: %w", b.Unfinished.Type, err)
		}
	}
	if postmortem := b.Hash == "" && b.Snapshot == nil; !postmortem && run.Hash() != b.Hash {
		return nil, diverged(len(b.Commands))
	}
	return run, nil
}
