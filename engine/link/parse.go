package link

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// longestSeed is in characters. It is twice what can be typed.
const longestSeed = 64

var keys = []string{keyGame, keySeed, keyDaily, keyChallenge, keyKeeper, keyLantern, keyDusk, keyTwists, keyPacks}

// ampersands are the forms that one takes when a link has been escaped as HTML.
var ampersands = strings.NewReplacer("&amp;", "&", "&amp%3B", "&", "&amp%3b", "&", "&#38;", "&", "&#038;", "&", "&#x26;", "&")

// Parse reads what follows the path in an address. It returns nil if that names no run, and its error is for the player.
// It ignores keys that it does not know, which sites add, and mends what a chat or a mail does to a link.
func Parse(query string) (*Link, error) {
	values, err := readValues(query)
	if err != nil || len(values) == 0 || len(values) == 1 && values[keyGame] != "" { // a site may add that key too
		return nil, err
	}
	l := &Link{
		Setup: engine.Setup{Seed: values[keySeed], Keeper: values[keyKeeper], Lantern: values[keyLantern], Challenge: values[keyChallenge]},
		Game:  values[keyGame], Packs: values[keyPacks],
	}
	if dusk := values[keyDusk]; dusk != "" {
		if l.Dusk, err = strconv.Atoi(dusk); err != nil || l.Dusk < 0 {
			return nil, errors.New(say.Text("its Dusk, “%s”, is not a level", excerpt(dusk)))
		}
	}
	for _, id := range strings.FieldsFunc(values[keyTwists], func(r rune) bool { return r == ',' || r == ' ' }) {
		if slices.Contains(l.Twists, id) {
			return nil, errors.New(say.Text("it has the twist “%s” twice", excerpt(id)))
		}
		l.Twists = append(l.Twists, id)
	}
	if err := l.takeDate(values[keyDaily]); err != nil {
		return nil, err
	}
	switch {
	case utf8.RuneCountInString(l.Seed) > longestSeed:
		return nil, errors.New(say.Text("its seed is longer than %d characters", longestSeed))
	case l.Challenge != "" && l.hasTerms():
		return nil, errors.New(say.Text("it gives a challenge a keeper, lantern, Dusk or twist, and a challenge has its own"))
	}
	return l, nil
}

// takeDate makes the link a daily's if it has a date, or nothing but a daily's seed.
func (l *Link) takeDate(date string) error {
	if date == "" {
		if date, daily := record.DailyDate(l.Seed); daily && l.SeedAlone() {
			l.Daily = date
		}
		return nil
	}
	seed := engine.DailySeed(date)
	if _, valid := record.DailyDate(seed); !valid {
		return errors.New(say.Text("its daily, “%s”, is not a date such as 2026-12-25", excerpt(date)))
	}
	if l.Seed != "" && l.Seed != seed || l.Dusk > 0 || l.Challenge != "" {
		return errors.New(say.Text("it gives a daily a seed, Dusk or challenge, and a daily has its own"))
	}
	l.Daily, l.Seed = date, seed
	return nil
}

// readValues returns those of the known keys that are not empty.
func readValues(query string) (map[string]string, error) {
	for range 3 { // each site that passes a link on may escape it again
		query = ampersands.Replace(query)
	}
	query, _, _ = strings.Cut(strings.TrimPrefix(query, "?"), "#")
	query = strings.TrimRight(query, `.,;:!?)]>'"*`) // a seed's own are escaped, or are not last
	values := map[string]string{}
	for pair := range strings.SplitSeq(query, "&") {
		key, escaped, _ := strings.Cut(pair, "=")
		if key = strings.ToLower(key); !slices.Contains(keys, key) {
			if whole, _ := url.QueryUnescape(key); strings.Contains(whole, keySeed+"=") || strings.Contains(whole, keyDaily+"=") {
				return nil, garbled() // all of the query was escaped once more
			}
			continue
		}
		value, err := url.QueryUnescape(escaped)
		if err != nil || !utf8.ValidString(value) || strings.ContainsFunc(value, unicode.IsControl) {
			return nil, garbled()
		}
		if key != keySeed {
			if strings.HasSuffix(value, "…") {
				return nil, errors.New(say.Text("it has been cut short. Ask for all of it"))
			}
			value, _, _ = strings.Cut(strings.ToLower(value), "?") // a site may add a second query
			value = cmp.Or(strings.TrimRightFunc(value, func(r rune) bool { return isStray(r, key) }), value)
		}
		if earlier := values[key]; earlier != "" && earlier != value {
			return nil, errors.New(say.Text("it gives “%s” twice", key))
		} else if value != "" {
			values[key] = value
		}
	}
	return values, nil
}

// isStray reports whether a character at the end of a key's value belongs to the sentence around the link.
func isStray(r rune, key string) bool {
	if r == '-' && key == keyGame {
		return false
	}
	if r == '_' { // an id may end with one
		return key == keyDusk || key == keyDaily || key == keyPacks
	}
	return unicode.IsPunct(r) || unicode.IsSymbol(r) || unicode.IsSpace(r)
}

func garbled() error {
	return errors.New(say.Text("its text was garbled on the way. Ask for it again"))
}
