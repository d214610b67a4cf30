//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/web/site"
)

type exportOptions struct {
	out, site string
	needed    []string
}

func exportCommand(checkMotif content.MotifCheck) *cobra.Command {
	var o exportOptions
	command := &cobra.Command{
		Use:   "export DIR --web OUT",
		Short: "Write a web site that plays a pack",
		Long: "Export writes a static site that plays the game or the mod in a folder or a zip file. It makes it from Glasswick's\n" +
			"own site: the one that --site names, or one beside this program, or else one that it builds with Go.",
		Args: oneArgument("pack"),
		RunE: func(command *cobra.Command, args []string) error {
			if o.out == "" {
				return errors.New("export needs --web, with the folder or the .zip to write")
			}
			return failed(o.export(args, checkMotif, command.OutOrStdout(), command.ErrOrStderr()))
		},
	}
	if _, shipped := packs.ThisEdition(); shipped {
		command.Use, command.Short, command.Args = "export [DIR] --web OUT", "Write a web site that plays this game", cobra.MaximumNArgs(1)
	}
	command.Flags().StringVar(&o.out, "web", "", "write the site to this `folder`, or to a zip if it ends in .zip")
	command.Flags().StringVar(&o.site, "site", "", "make it from the built site in this `folder` or zip, such as a release's web zip")
	addNeededPackFlag(command, &o.needed)
	return command
}

// export is given the pack's path, or none for the packs that the program was shipped with.
func (o *exportOptions) export(subject []string, checkMotif content.MotifCheck, stdout, stderr io.Writer) error {
	paths := slices.Concat(o.needed, subject)
	game, err := gameToExport(paths, subject, checkMotif, stderr)
	if err != nil {
		return err
	}
	for _, dir := range paths {
		if within(o.out, dir) {
			return fmt.Errorf("%s is inside %s, where the site would become part of the pack; name a place outside it", o.out, dir)
		}
	}
	if err := site.CheckOut(o.out); err != nil { // before a build, which takes minutes
		return err
	}
	built, err := findSite(o.site, stderr)
	if err != nil {
		return err
	}
	exported, err := built.Export(game)
	if err == nil {
		err = exported.Write(o.out)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote the site of %q to %s.\n", game.Title, o.out)
	if site.IsZip(o.out) {
		fmt.Fprintln(stdout, "On itch.io, make a project of the kind HTML, upload the zip, and mark it to be played in the browser.")
	} else {
		fmt.Fprintln(stdout, "Upload the folder to any static host. For itch.io, export to a name that ends in .zip, and upload that as an HTML project.")
	}
	return nil
}

func gameToExport(paths, subject []string, checkMotif content.MotifCheck, stderr io.Writer) (site.Game, error) {
	lib, err := packs.LoadChecked(checkMotif, paths...)
	if err != nil {
		return site.Game{}, err
	}
	edition, _ := packs.ThisEdition()
	if len(subject) > 0 {
		pack, err := packs.Read(subject[0])
		if err != nil {
			return site.Game{}, err
		}
		pack.Name = fullName(pack.Name)
		edition = packs.EditionOf(pack)
		if pack.Manifest().ID == "" {
			fmt.Fprintf(stderr, "The pack has no id, so its players' saves go by its name, %q. To keep them apart from any other\n"+
				"site's of that name, give it one before you publish: `pack: {id: ..., title: ...}`.\n", packs.ShortName(pack))
		}
	}
	game := site.Game{Title: edition.Title, Description: cmp.Or(edition.Description, lib.Game().Description), Saves: edition.Saves, Library: lib}
	for i, pack := range lib.Packs() {
		if i > 0 || lib.Game().Standalone { // the site's program has the core pack
			pack.Name = fullName(pack.Name)
			pack.Name = packs.ShortName(pack)
			game.Packs = append(game.Packs, pack)
		}
	}
	return game, nil
}

// fullName finds the folder that a pack named "." is.
func fullName(name string) string {
	if full, err := filepath.Abs(name); err == nil {
		return filepath.ToSlash(full)
	}
	return name
}

// within reports whether a path, which need not exist, is a folder or lies inside it, by whatever links or letter case.
func within(path, folder string) bool {
	outer, err := os.Stat(folder)
	if err != nil || !outer.IsDir() {
		return false
	}
	if wd, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		wd, _ = filepath.EvalSymlinks(wd) // so that ".." leads where the system takes it
		path = filepath.Join(wd, path)
	}
	for last := ""; path != last; last, path = path, filepath.Dir(path) {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(info, outer) {
			return true
		}
	}
	return false
}
