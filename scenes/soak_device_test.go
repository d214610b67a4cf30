package scenes

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/sound"
)

// stock is what every device of a soak starts with.
type stock struct {
	// sturdy has keepers with whom random taps can win.
	core, sturdy *content.Library
	// past has a win of each sturdy keeper, a run of the core pack, and the sturdy pack, which is on.
	past      store.Memory
	home      fs.FS
	languages []*say.Language
}

var soakDay = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func newStock() *stock {
	s := &stock{core: playtest.Library(), past: store.Memory{}}
	pack := "cards: [{id: might, title: Might, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, add: 25}, {on: after_win, effects: [{do: oil, amount: 3}]}]}}]\nkeepers:\n"
	for _, k := range s.core.Keepers {
		var deck []string
		for _, card := range k.Deck {
			deck = append(deck, card.ID)
		}
		pack += fmt.Sprintf("  - {id: %s, title: %q, icon: %s, deck: [%s], hp: 900, gold: 500, pane: might}\n", k.ID, k.Title, k.Icon, strings.Join(deck, ", "))
	}
	s.sturdy = playtest.Must(content.Load(s.core.Packs()[0], content.Pack{Name: "sturdy", Files: map[string][]byte{"sturdy.yaml": []byte(pack)}}))

	player := profileIn(s.past, s.core)
	book := player.History
	playtest.Must(0, book.Add(playtest.PlayedTo(s.core, engine.Setup{Seed: "past"}, nil), soakDay))
	for _, k := range s.sturdy.Keepers {
		session := playtest.PlayedTo(s.sturdy, engine.Setup{Seed: k.ID, Keeper: k.ID}, nil)
		session.Stamp(soakDay, book.Len())
		playtest.Must(0, book.Add(session, soakDay))
	}
	playtest.Must(player.Shelf.Add(s.sturdy.Packs()[1])) // which stores the history too

	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	playtest.Must(playtest.Must(w.Create("sturdy.yaml")).Write([]byte(pack)))
	playtest.Must(0, w.Close())
	s.home = fstest.MapFS{"Downloads/sturdy.zip": {Data: zipped.Bytes()}, "Downloads/broken.zip": {Data: []byte("PK")}, "Music/song.txt": {}}
	s.languages = []*say.Language{say.English, playtest.Must(say.Parse(playtest.Must(say.Stretch(playtest.Must(fs.ReadFile(assets.Languages(), assets.Catalogue))))))}
	return s
}

// A device is a whole platform in memory: all that outlasts a launch, and all that an App can be given.
type device struct {
	*stock
	store.Memory
	// saves counts those of the run.
	saves      int
	fullscreen bool
	draft      *draft.Draft // set on a device that opens the workshop
}

func (s *stock) newDevice(sturdy bool) *device {
	d := &device{stock: s, Memory: maps.Clone(s.past)}
	if !sturdy {
		playtest.Must(0, profileIn(d, s.core).Shelf.Switch(0, false))
	}
	return d
}

// openWorkshop gives the device a pack to edit. It is a small game of its own, since every edit loads it again.
func (d *device) openWorkshop() {
	files := map[string][]byte{"base.yaml": playtest.Must(os.ReadFile("../engine/internal/enginetest/base.yaml"))}
	d.draft = playtest.Must(draft.Open(nil, content.Pack{Name: "base", Files: files}))
}

func (d *device) launch(dice *rand.Rand) *App {
	now := func() time.Time { return soakDay }
	config := Config{
		Profile: profile.Open(store.New(d), d.core, now), Entropy: dice.Uint64, Now: now,
		Speaker: d, Vibrate: func(sound.Vibration) {}, Display: d, Files: d.home, Languages: d.languages,
	}
	if dice.IntN(2) == 0 {
		config.Clipboard = func(string) <-chan error {
			done := make(chan error, 1)
			done <- nil
			return done
		}
	}
	if dice.IntN(8) == 0 {
		config.Mirror = d
	}
	if d.draft != nil {
		config.Workbench = d
	}
	return New(config)
}

func (d *device) Commit(changes []store.Change, done func(int, error)) {
	if slices.ContainsFunc(changes, func(c store.Change) bool { return c.Name == store.Run }) {
		d.saves++
	}
	d.Memory.Commit(changes, done)
}

func (d *device) Draft() *draft.Draft { return d.draft }

func (*device) Refresh() bool { return false }

func (d *device) Save(edit draft.Edit) error {
	next, err := d.draft.With(edit)
	if err == nil {
		d.draft = next
	}
	return err
}

func (d *device) Fullscreen() bool { return d.fullscreen }

func (d *device) SetFullscreen(full bool) { d.fullscreen = full }

func (*device) Set(sound.Mood) {}

func (*device) Play(sound.Effect) {}

func (*device) Show(Outline) {}

func (*device) Announce(string) {}
