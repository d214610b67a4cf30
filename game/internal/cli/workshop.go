//go:build !js

package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs"
)

func workshopCommand(play func(Launch) error, checkMotif content.MotifCheck) *cobra.Command {
	var (
		launch Launch
		needed []string
	)
	command := &cobra.Command{
		Use:   "workshop DIR",
		Short: "See, edit and try out the cards of a pack",
		Args:  oneArgument("pack's folder"),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			launch.Workshop = args[0]
			if info, err := os.Stat(launch.Workshop); err != nil || !info.IsDir() {
				return failed(fmt.Errorf("the workshop edits a pack's folder, and there is no folder at %q; unpack a zip first, or make a pack with `%s new`", launch.Workshop, ProgramName()))
			}
			if launch.Library, err = packs.LoadChecked(checkMotif, needed...); err != nil {
				return failed(err)
			}
			return failed(play(launch))
		},
	}
	command.Flags().StringVar(&launch.DataDir, "data-dir", "", "read and keep settings in this `folder` (default: glasswick in the user's config folder)")
	addNeededPackFlag(command, &needed)
	return command
}
