//go:build !js

package cli

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/game/internal/cli/reference"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// schemaFile is what the first line of each starter file links to.
const schemaFile = "pack.schema.json"

//go:embed starter
var starter embed.FS

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new DIR",
		Short: "Write a small working pack to start from",
		Args:  oneArgument("folder"),
		RunE: func(command *cobra.Command, args []string) error {
			dir := args[0]
			if err := writeStarter(dir); err != nil {
				return failed(err)
			}
			fmt.Fprintf(command.OutOrStdout(), "Wrote a pack with one card. Edit %s, then:\n", filepath.Join(dir, "cards.yaml"))
			if strings.Contains(dir, " ") {
				dir = `"` + dir + `"`
			}
			fmt.Fprintf(command.OutOrStdout(), "  glasswick workshop %[1]s\n  glasswick check %[1]s\n  glasswick --pack %[1]s\n", dir)
			return nil
		},
	}
}

func writeStarter(dir string) error {
	// If dir cannot be read it is new, or writing will say what is wrong with it.
	entries, _ := os.ReadDir(dir)
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s already holds files; name a new or empty folder", dir)
	}
	schema, err := packSchema()
	if err != nil {
		return err
	}
	files, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, files); err != nil {
		return fmt.Errorf("writing a pack in %s: %w", dir, err)
	}
	return os.WriteFile(filepath.Join(dir, schemaFile), schema, 0o666)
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
