// Package starter holds the small working packs that an author begins from.
package starter

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/content"
)

// A Kind is what a new pack is a start for.
type Kind uint8

// The kinds of start.
const (
	Card   Kind = iota // one card for the core pack, with no `pack` key
	Keeper             // a keeper for the core pack, with cards of their own
	Game               // a standalone game of one act
	Empty              // nothing but a `pack` key
)

//go:embed card keeper game empty mod
var files embed.FS

var folders = [...]string{Card: "card", Keeper: "keeper", Game: "game", Empty: "empty"}

const manifestFile = "pack.yaml"

// longestName keeps an id or a title well within the loader's limit.
const longestName = 60

// Pack returns a new pack with the given name. Any `pack` key takes its id and title from that name.
func Pack(kind Kind, name string) content.Pack {
	return entitle(read(folders[kind], name), idOf(name), titleOf(name))
}

func read(dir, name string) content.Pack {
	folder, err := fs.Sub(files, dir)
	if err != nil {
		panic(err)
	}
	pack, err := content.ReadPack(name, folder)
	if err != nil {
		panic(err) // the files are embedded, and tested
	}
	return pack
}

func withManifest(pack content.Pack) content.Pack {
	if pack.Files[manifestFile] == nil {
		pack.Files[manifestFile] = read(folders[Empty], pack.Name).Files[manifestFile]
	}
	return pack
}

func entitle(pack content.Pack, id, title string) content.Pack {
	if manifest, ok := pack.Files[manifestFile]; ok {
		// The title has only printable characters, which Go and YAML quote alike.
		named := strings.NewReplacer("$ID", strconv.Quote(id), "$TITLE", strconv.Quote(title))
		pack.Files[manifestFile] = []byte(named.Replace(string(manifest)))
	}
	return pack
}

// idOf joins the letters and digits of a name with underscores.
func idOf(name string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(r rune) bool {
		return !unicode.In(r, unicode.Ll, unicode.Lo, unicode.Lm, unicode.M) && (r < '0' || r > '9')
	})
	switch id := strings.TrimSuffix(shorten(strings.Join(words, "_")), "_"); id {
	case "":
		return "untitled"
	case "core", "glasswick": // they would be taken for the built-in pack
		return "my_" + id
	default:
		return id
	}
}

// titleOf keeps a name that is written as a title, and makes "High Table" of one such as "high-table".
func titleOf(name string) string {
	name = norm.NFC.String(strings.ToValidUTF8(name, " "))
	plain := name == strings.ToLower(name)
	words := strings.FieldsFunc(name, func(r rune) bool {
		return r == ' ' || r == '_' || r == '-' && plain || !unicode.IsPrint(r)
	})
	if len(words) == 0 {
		return "Untitled"
	}
	if plain {
		for i, word := range words {
			letters := []rune(word)
			letters[0] = unicode.ToTitle(letters[0])
			words[i] = string(letters)
		}
	}
	return strings.TrimSpace(shorten(strings.Join(words, " ")))
}

func shorten(text string) string {
	letters := []rune(text)
	return string(letters[:min(len(letters), longestName)])
}
