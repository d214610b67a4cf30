package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"maps"
	"regexp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/icon"
)

// A Game is what an exported site plays.
type Game struct {
	Title, Description string
	// Saves names its storage and its locks, which no other game on the origin may share.
	Saves string
	// Packs are in the order of loading, without the core pack. Library is what they make.
	Packs   []content.Pack
	Library *content.Library
}

// An Export is a site that plays a game.
type Export struct {
	label label
	// files each come after those that they name, so that an upload in that order is never broken.
	files []File
}

// A packFile is how the page's `build` names a pack. See packs.js.
type packFile struct {
	Name string `json:"name"`
	File string `json:"file"`
	Size int    `json:"size"`
}

// Export makes the site of a game.
func (b *Built) Export(g Game) (*Export, error) {
	e := &Export{label: label{Version: b.label.Version, Engine: b.label.Engine, Game: g.Saves}}
	var packs []packFile
	for _, pack := range g.Packs {
		zipped := pack.Zip("pack")
		name := fmt.Sprintf("pack-%.6x.zip", sha256.Sum256(zipped))
		packs, e.files = append(packs, packFile{pack.Name, name, len(zipped)}), append(e.files, File{name, zipped})
	}
	icons := iconFiles(icon.Of(g.Library))
	for _, f := range b.files {
		var err error
		switch {
		case f.Name == pageName:
			f.Data, err = g.page(f.Data, icons["icon.svg"])
		case f.Name == manifestName:
			f.Data, err = withFields(f.Data, fields{"name": encode(g.Title), "short_name": encode(g.Title), "description": encode(g.Description)})
		case icons[f.Name] != nil:
			f.Data = icons[f.Name]
		}
		if err != nil {
			return nil, fmt.Errorf("the built site's %s has been changed: %w", f.Name, err)
		}
		e.files = append(e.files, f)
	}
	for _, f := range e.files {
		e.label.Files = append(e.label.Files, f.Name)
	}
	return e, e.stamp(fields{"saves": encode(g.Saves), "packs": encode(packs)})
}

// stampLine is the first line that either the page or the worker runs. A title cannot look like it, having no line break and no <.
var stampLine = regexp.MustCompile(`(?m)^(?:<script>)?const build = (\{.*\});`)

// stamp adds to `build`, and gives it an id that changes with any file of the site.
func (e *Export) stamp(added fields) error {
	id := sha256.New()
	id.Write(encode(added))
	for _, f := range e.files {
		fmt.Fprintf(id, "%s %x\n", f.Name, sha256.Sum256(f.Data))
	}
	added["id"] = encode(fmt.Sprintf("%.6x", id.Sum(nil)))
	for _, name := range []string{pageName, workerName} {
		i := slices.IndexFunc(e.files, func(f File) bool { return f.Name == name })
		if i < 0 {
			return fmt.Errorf("the built site has no %s", name)
		}
		data, err := replace(e.files[i].Data, stampLine, func(old []byte) ([]byte, error) { return withFields(old, added) })
		if err != nil {
			return fmt.Errorf("the built site's %s has been changed: %w", name, err)
		}
		e.files[i].Data = data
	}
	return nil
}

// page gives index.html the game's words and picture. The scripts take its name from the title.
func (g Game) page(page, picture []byte) (_ []byte, err error) {
	title := html.EscapeString(g.Title)
	parts := map[string]string{
		`<meta name="description" content="([^"]*)">`: html.EscapeString(g.Description),
		`<title>([^<]*)</title>`:                      title,
		`<h1>([^<]*)</h1>`:                            title,
		`<noscript>([^<]*) needs JavaScript`:          title,
	}
	if g.Description != "" {
		parts[`</h1>()`] = "\n<p>" + html.EscapeString(g.Description) + "</p>"
	}
	if picture != nil {
		parts[`(?s)<div id="loader">\s*(<svg.*?</svg>)`] = string(picture)
	}
	for pattern, text := range parts {
		if page, err = replace(page, regexp.MustCompile(pattern), func([]byte) ([]byte, error) { return []byte(text), nil }); err != nil {
			return nil, err
		}
	}
	return page, nil
}

// replace changes what the first group of a pattern's first match holds.
func replace(data []byte, pattern *regexp.Regexp, change func(old []byte) ([]byte, error)) ([]byte, error) {
	at := pattern.FindSubmatchIndex(data)
	if at == nil {
		return nil, fmt.Errorf("nothing in it matches %s", pattern)
	}
	changed, err := change(data[at[2]:at[3]])
	return slices.Concat(data[:at[2]], changed, data[at[3]:]), err
}

// fields are those of a JSON object.
type fields map[string]json.RawMessage

// encode escapes <, > and &, so what it returns cannot end a script.
func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value) // it is plain data
	return data
}

func withFields(object []byte, added fields) ([]byte, error) {
	all := fields{}
	if err := json.Unmarshal(object, &all); err != nil {
		return nil, err
	}
	maps.Copy(all, added)
	return encode(all), nil
}

// night is the page's background.
var night = color.RGBA{R: 0x0b, G: 0x08, B: 0x12, A: 0xff}

func iconFiles(i *icon.Icon) map[string][]byte {
	if i == nil {
		return nil
	}
	return map[string][]byte{
		"icon.svg":            i.SVG(),
		"icons/192.png":       asPNG(i.Image(192)),
		"icons/512.png":       asPNG(i.Image(512)),
		"icons/apple-180.png": asPNG(i.Tile(180, 18, night)),
		// A launcher may keep only a circle of four fifths of the width.
		"icons/maskable-512.png": asPNG(i.Tile(512, 96, night)),
	}
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // writing to memory does not fail
	return file.Bytes()
}
