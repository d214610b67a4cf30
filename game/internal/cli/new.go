//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/game/internal/cli/reference"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// schemaFile is what the first line of each starter file links to.
const schemaFile = "pack.schema.json"

func newCommand() *cobra.Command {
	var keeper, game bool
	edition, shipped := packs.ThisEdition()
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Write a small working pack to start from",
		Long:  "New writes a pack with one card into a new or empty folder, or with a flag the start of a keeper or of a whole game.",
		Args:  oneArgument("folder"),
		RunE: func(command *cobra.Command, args []string) error {
			dir := args[0]
			kind, wrote := starter.Card, "a pack with one card"
			switch {
			case keeper && game:
				return errors.New("give --keeper or --game, not both; a game starts with a keeper of its own")
			case game && shipped:
				return fmt.Errorf("this program plays only %s and mods for it; Glasswick's own starts another game", edition.Title)
			case keeper:
				kind, wrote = starter.Keeper, "a pack with a keeper and her cards"
			case game:
				kind, wrote = starter.Game, "a game with one act"
			}
			if err := writeStarter(kind, dir); err != nil {
				return failed(err)
			}
			fmt.Fprintf(command.OutOrStdout(), "Wrote %s. Edit %s, then:\n", wrote, filepath.Join(dir, "cards.yaml"))
			if strings.Contains(dir, " ") {
				dir = `"` + dir + `"`
			}
			fmt.Fprintf(command.OutOrStdout(), "  %[2]s workshop %[1]s\n  %[2]s check %[1]s\n  %[2]s --pack %[1]s\n", dir, ProgramName())
			return nil
		},
	}
	command.Flags().BoolVar(&keeper, "keeper", false, "start a keeper, with cards of their own")
	command.Flags().BoolVar(&game, "game", false, "start a standalone game, with none of the built-in content")
	if shipped {
		command.Long = "New writes a mod for " + edition.Title + " into a new or empty folder: one card, or with a flag a keeper."
		command.Flags().Lookup("game").Hidden = true
	}
	return command
}

// starterFiles are those of a start for the game that the program plays.
func starterFiles(kind starter.Kind, name string) (map[string][]byte, error) {
	if _, shipped := packs.ThisEdition(); !shipped {
		return starter.Distinguish(starter.Pack(kind, name), rand.Uint64()).Files, nil
	}
	game, err := packs.Load()
	if err != nil {
		return nil, err
	}
	mod := starter.Distinguish(starter.Mod(kind, name, game), rand.Uint64())
	lib, err := content.Load(append(slices.Clip(game.Packs()), mod)...)
	if err != nil {
		return nil, err
	}
	if len(scenario.CheckMatching(lib, "").Errors) > 0 { // the game's own rules change their numbers
		delete(mod.Files, starter.ScenarioFile)
	}
	return mod.Files, nil
}

func writeStarter(kind starter.Kind, dir string) error {
	// If dir cannot be read it is new, or writing will say what is wrong with it.
	entries, _ := os.ReadDir(dir)
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s already holds files; name a new or empty folder", dir)
	}
	whole, err := filepath.Abs(dir) // "." has a name too
	if err != nil {
		return err
	}
	files, err := starterFiles(kind, filepath.Base(whole))
	if err != nil {
		return err
	}
	if files[schemaFile], err = packSchema(); err != nil {
		return err
	}
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
			err = os.WriteFile(path, data, 0o666)
		}
		if err != nil {
			return fmt.Errorf("writing a pack in %s: %w", dir, err)
		}
	}
	return nil
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema for pack files",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			schema, err := packSchema()
			if err == nil {
				_, err = command.OutOrStdout().Write(schema)
			}
			return failed(err)
		},
	}
}

func packSchema() ([]byte, error) {
	core, err := packs.Load()
	if err != nil {
		return nil, err
	}
	schema, err := reference.JSONSchema(core)
	return append(schema, '\n'), err
}
