//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// A verdict is how a replay that matches its record ends.
type verdict struct {
	OK    bool         `json:"ok"`
	Hash  string       `json:"hash"`
	Phase engine.Phase `json:"phase"`
	engine.Setup
	Commands int `json:"commands"`
}

// A rejection is what --json prints for a run that does not replay.
type rejection struct {
	OK     bool   `json:"ok"`
	Reason string `json:"reason"`
}

func replayCommand(play func(Launch) error) *cobra.Command {
	var asJSON, watching bool
	var launch Launch
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Play a recorded run again and verify it, or watch it",
		Args:  oneArgument("run file"),
		RunE: func(command *cobra.Command, args []string) error {
			if watching {
				return failed(watch(args[0], launch, play))
			}
			out := command.OutOrStdout()
			v, err := replay(args[0])
			if err != nil {
				err = fmt.Errorf("cannot replay %s: %w", args[0], err)
			}
			switch {
			case asJSON && err != nil:
				err = errors.Join(err, json.NewEncoder(out).Encode(rejection{Reason: err.Error()}))
			case asJSON:
				err = json.NewEncoder(out).Encode(v)
			case err == nil:
				named := ""
				if v.Lantern != "" {
					named = "lantern   " + v.Lantern + "\n"
				}
				if len(v.Twists) > 0 {
					named += "twists    " + strings.Join(v.Twists, ", ") + "\n"
				}
				if v.Endless {
					named += "endless   yes\n"
				}
				if v.Challenge != "" {
					named += "challenge " + v.Challenge + "\n"
				}
				_, err = fmt.Fprintf(out, "The replay matches its record.\nseed      %s\nkeeper    %s\n%sdusk      %d\ncommands  %d\nphase     %s\nhash      %s\n",
					v.Seed, v.Keeper, named, v.Dusk, v.Commands, v.Phase, v.Hash)
			}
			return failed(err)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	command.Flags().BoolVar(&watching, "watch", false, "show the run in the game's window")
	command.Flags().StringVar(&launch.DataDir, "data-dir", "", "with --watch, keep saves in this `folder`")
	command.MarkFlagsMutuallyExclusive("json", "watch")
	return command
}

func watch(path string, launch Launch, play func(Launch) error) (err error) {
	if launch.Library, err = packs.Load(); err != nil {
		return err
	}
	file, lib, err := readRun(path, launch.Library)
	if err == nil {
		launch.Watch, err = file.Recording().Timeline(lib)
	}
	if err != nil {
		return fmt.Errorf("cannot replay %s: %w", path, err)
	}
	return play(launch)
}

func replay(path string) (verdict, error) {
	core, err := packs.Load()
	if err != nil {
		return verdict{}, err
	}
	file, lib, err := readRun(path, core)
	if err != nil {
		return verdict{}, err
	}
	run, err := file.Replay(lib)
	if err != nil {
		return verdict{}, err
	}
	return verdict{OK: true, Hash: run.Hash(), Phase: run.Phase(), Setup: file.Setup(), Commands: len(file.Commands())}, nil
}
