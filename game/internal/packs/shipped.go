package packs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/store"
)

// An Edition is a game or a mod as its author publishes it, in a program or on a site.
type Edition struct {
	Title, Description, Version string
	// Saves names its folder, or its share of a browser's storage.
	Saves string
}

var glasswick = Edition{Title: content.BuiltInTitle, Description: "A roguelike deckbuilder in stained glass.", Saves: "glasswick"}

// EditionOf describes what a pack would be published as. One with no id goes by its name.
func EditionOf(pack content.Pack) Edition {
	m, name := pack.Manifest(), ShortName(pack)
	return Edition{
		Title: cmp.Or(m.Title, name), Description: m.Description, Version: m.Version,
		Saves: glasswick.Saves + "-" + string(store.GameOf(strings.ToLower(name))),
	}
}

// ShortName is a pack's id, or else its file's name without the folders, which are nobody's business but its author's.
func ShortName(pack content.Pack) string {
	name := path.Base(pack.Name)
	if strings.EqualFold(path.Ext(name), ".zip") {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return cmp.Or(pack.Manifest().ID, norm.NFC.String(strings.Join(strings.Fields(name), " ")), "pack")
}

// These are set before anything is loaded, and then never again.
var (
	shipped []content.Pack // any standalone one first
	edition = glasswick
)

// Ship builds packs into the program: a standalone one in place of the core pack, and others on top.
// The program is named after the standalone one, or else the last.
func Ship(packs ...content.Pack) {
	if len(packs) == 0 {
		return
	}
	shipped, edition = nil, EditionOf(packs[len(packs)-1])
	var game []content.Pack
	for _, pack := range packs {
		if pack.Shipped = true; pack.Manifest().Standalone {
			game, edition = append(game, pack), EditionOf(pack)
		} else {
			shipped = append(shipped, pack)
		}
	}
	shipped = append(game, shipped...)
}

// ThisEdition returns what the program is: Glasswick, unless it was shipped with packs.
func ThisEdition() (e Edition, isShipped bool) { return edition, len(shipped) > 0 }

// ShipEmbedded is [Ship] for the packs in some file systems.
func ShipEmbedded(embedded ...fs.FS) error {
	var all []content.Pack
	for _, files := range embedded {
		found, err := readEmbedded(files, programName())
		if err != nil {
			return err
		}
		all = append(all, found...)
	}
	Ship(all...)
	return nil
}

// readEmbedded passes through the folders that an embed directive puts round a pack. Folders
// side by side are parts of one pack, unless more than one of them has a manifest.
func readEmbedded(files fs.FS, name string) ([]content.Pack, error) {
	entries, _ := fs.ReadDir(files, ".") // reading the pack reports it
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() }) {
		var apart []content.Pack
		var errs []error
		for _, entry := range entries {
			folder, _ := fs.Sub(files, entry.Name()) // the name is valid
			found, err := readEmbedded(folder, entry.Name())
			apart, errs = append(apart, found...), append(errs, err)
		}
		described := slices.DeleteFunc(slices.Clone(apart), func(p content.Pack) bool { return p.Manifest().ID == "" })
		if len(entries) == 1 || len(described) > 1 {
			return apart, errors.Join(errs...)
		}
	}
	pack, err := content.ReadPack(name, files)
	return []content.Pack{pack}, err
}

// programName names a pack that has neither an id nor a folder. Unlike the executable's name, no player can change it.
func programName() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Path != "" {
		return path.Base(info.Path)
	}
	return "pack"
}

// builtIn returns the packs under some that are added. An added one takes the place of a shipped one with its id, so that its author can work on it.
func builtIn(added []content.Pack) ([]content.Pack, error) {
	packs := slices.Clone(shipped)
	for _, pack := range added {
		m := pack.Manifest()
		switch i := slices.IndexFunc(packs, func(p content.Pack) bool { return m.ID != "" && p.Manifest().ID == m.ID }); {
		case i < 0 && m.Standalone && len(shipped) > 0:
			return nil, fmt.Errorf("%s is another game, and this program plays only %s", pack.Name, edition.Title)
		case i >= 0 && !m.Standalone: // the loader itself puts a game in the first pack's place
			packs = slices.Delete(packs, i, i+1)
		}
	}
	if len(packs) > 0 && packs[0].Manifest().Standalone {
		return packs, nil
	}
	core, err := content.ReadPack("core", assets.Core())
	return append([]content.Pack{core}, packs...), err
}
