//go:build !js

package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/platform/version"
)

// ProgramName is what messages call the program.
func ProgramName() string {
	if _, shipped := packs.ThisEdition(); !shipped {
		return "glasswick"
	}
	return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
}

// nameAfterEdition has the help of a program that was shipped with packs speak of those.
func nameAfterEdition(root *cobra.Command) {
	edition, shipped := packs.ThisEdition()
	if !shipped {
		return
	}
	root.Use, root.Annotations = ProgramName(), map[string]string{cobra.CommandDisplayNameAnnotation: ProgramName()}
	root.Long = strings.TrimSpace(edition.Title+". "+edition.Description) + "\nWith no command, it plays."
	root.Version = strings.TrimSpace(fmt.Sprintf("%s (Glasswick %s)", edition.Version, version.Engine()))
	renameInHelp(root, edition)
}

func renameInHelp(command *cobra.Command, edition packs.Edition) {
	command.Example = strings.ReplaceAll(command.Example, "  glasswick ", "  "+ProgramName()+" ")
	if flag := command.Flags().Lookup("data-dir"); flag != nil {
		flag.Usage = strings.Replace(flag.Usage, "default: glasswick", "default: "+edition.Saves, 1)
	}
	for _, under := range command.Commands() {
		renameInHelp(under, edition)
	}
}
