// Package link writes a run's setup as the query of an address, and reads it back.
package link

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A Link names a run. Any part of it may be left out.
type Link struct {
	// Game is the id of the standalone game that it is a run of.
	Game string
	engine.Setup
	// Daily is the date of the daily that it is, whose seed it then has.
	Daily string
	// Packs is how the hash of the sharer's packs begins.
	Packs string
}

// The keys of a query.
const (
	keyGame      = "game"
	keySeed      = "seed"
	keyDaily     = "daily"
	keyChallenge = "challenge"
	keyKeeper    = "keeper"
	keyLantern   = "lantern"
	keyDusk      = "dusk"
	keyTwists    = "twists"
	keyPacks     = "packs"
)

const packsDigits = 6

// To returns the link to a run that was played with the packs of a hash. Daily is its date, if it was one.
func To(setup engine.Setup, daily, packs string) *Link {
	if setup.Challenge != "" {
		setup.Keeper, setup.Lantern = "", ""
	}
	return &Link{Setup: setup, Daily: daily, Packs: packs[:min(len(packs), packsDigits)]}
}

// Query returns what follows the path in the link's address. The packs come last, so that a
// full stop after the link cannot be taken for part of the seed. A daily's link has its keeper,
// lantern and twists, since a later version may deal that date others.
func (l *Link) Query() string {
	var pairs []string
	add := func(key string, values ...string) {
		var escaped []string
		for _, value := range values {
			escaped = append(escaped, url.QueryEscape(value))
		}
		if value := strings.Join(escaped, ","); value != "" {
			pairs = append(pairs, key+"="+value)
		}
	}
	add(keyGame, l.Game)
	if add(keyDaily, l.Daily); l.Daily == "" {
		add(keySeed, l.Seed)
	}
	add(keyChallenge, l.Challenge)
	add(keyKeeper, l.Keeper)
	add(keyLantern, l.Lantern)
	if l.Dusk > 0 {
		add(keyDusk, strconv.Itoa(l.Dusk))
	}
	add(keyTwists, l.Twists...)
	add(keyPacks, l.Packs)
	return "?" + strings.Join(pairs, "&")
}

// SeedAlone reports whether the link leaves all but the seed to the player.
func (l *Link) SeedAlone() bool { return l.Daily == "" && l.Challenge == "" && !l.hasTerms() }

func (l *Link) hasTerms() bool {
	return l.Keeper != "" || l.Lantern != "" || l.Dusk > 0 || len(l.Twists) > 0
}

// CheckGame tells the player if the link is to a run of another game than a library's. One that was typed, and names no game and no packs, suits any.
func (l *Link) CheckGame(lib *content.Library) error {
	if l.Game == lib.Game().ID || l.Game == "" && l.Packs == "" {
		return nil
	}
	return errors.New(say.Text("it is for another game, “%s”, and you are playing %s", cmp.Or(excerpt(l.Game), content.BuiltInTitle), lib.GameTitle()))
}

// MadeWith reports whether the link may have been made with the packs of a hash.
func (l *Link) MadeWith(packs string) bool { return strings.HasPrefix(packs, l.Packs) }

// Resolve returns the link's setup with a library's own ids, or tells the player what that lacks.
func (l *Link) Resolve(lib *content.Library) (engine.Setup, error) {
	if l.Daily != "" && !l.hasTerms() {
		return engine.Daily(lib, l.Daily), nil
	}
	setup := engine.Setup{Seed: l.Seed, Dusk: l.Dusk}
	var lacks error
	find := func(id string, ours func(*content.Library, string) string, missing say.Phrase) string {
		found := ours(lib, id)
		if id != "" && found == "" {
			lacks = cmp.Or(lacks, errors.New(missing.Text(excerpt(id))))
		}
		return found
	}
	setup.Challenge = find(l.Challenge, idOf[*content.Challenge], say.Mark("your game has no challenge “%s”"))
	setup.Keeper = find(l.Keeper, idOf[*content.Keeper], say.Mark("your game has no keeper “%s”"))
	setup.Lantern = find(l.Lantern, idOf[*content.Lantern], say.Mark("your game has no lantern “%s”"))
	for _, id := range l.Twists {
		setup.Twists = append(setup.Twists, find(id, idOf[*content.Twist], say.Mark("your game has no twist “%s”")))
	}
	if l.Dusk > len(lib.Dusks) {
		lacks = cmp.Or(lacks, errors.New(say.Text("your game has no Dusk %d", l.Dusk)))
	}
	if lacks != nil {
		return engine.Setup{}, errors.New(say.Text("%v. The link may have been cut short, or need a pack or a newer version", lacks))
	}
	return setup, nil
}

// idOf returns the id by which a library knows a definition, or nothing if it does not.
func idOf[T interface {
	content.Definition
	MarshalText() ([]byte, error)
}](lib *content.Library, id string) string {
	def, err := content.Find[T](lib, id)
	if err != nil {
		return ""
	}
	ours, _ := def.MarshalText() // it cannot fail
	return string(ours)
}

// excerpt cuts a link's own text short, so that it cannot take over a message.
func excerpt(text string) string {
	const longest = 24
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}
