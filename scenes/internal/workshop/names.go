package workshop

import (
	"strings"

	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// readable turns a key or a keyword, such as lose_max_hp, into words.
func readable(word string) string {
	words := strings.Split(word, "_")
	for i := range words {
		if words[i] == "hp" {
			words[i] = "HP"
		}
	}
	return phrase.Capital(strings.Join(words, " "))
}

// keyNames are for the keys that say little by themselves, by the type of their group.
var keyNames = map[string]string{
	"Rule.on": "When something happens", "Rule.modify": "Change a number", "Rule.forbid": "Forbid something",
	"Rule.grant": "Grant a keyword", "Rule.waive": "Waive a keyword", "Rule.grant_tag": "Grant a tag",
	"Passive.mirrors": "Mirror a neighbour", "Effect.do": "Effect", "Effect.to": "To whom", "Effect.when": "Later",
}

// nameOf names a field in a menu. For a list, it names one item.
func nameOf(field draft.Field) string {
	switch name, special := keyNames[field.Within+"."+field.Key]; {
	case special:
		return name
	case field.Key == "if":
		return "Condition"
	case field.List:
		return readable(itemOf(field.Key))
	}
	return readable(field.Key)
}

// itemNames are those that are not just the list's, less its s.
var itemNames = map[string]string{
	"enemies": "enemy", "statuses": "status", "deck": "card", "excludes": "excluded_card", "needs": "needed_pack",
	"any": "alternative", "all": "requirement", "path": "room", "twice": "doubled_slot",
}

func itemOf(list string) string {
	if name, special := itemNames[list]; special {
		return name
	}
	return strings.TrimSuffix(list, "s")
}

// spoken turns play.effects[1].if into its parts in words: play, effect 1, if.
func spoken(path string) []string {
	parts := strings.Split(path, ".")
	for i, part := range parts {
		if list, place, isItem := strings.Cut(part, "["); isItem {
			parts[i] = strings.ReplaceAll(itemOf(list), "_", " ") + " " + strings.TrimSuffix(place, "]")
		}
	}
	return parts
}

// titleOf names a place by the end of its path, since a deep one would not fit.
func titleOf(path string) string {
	const mostParts = 3
	parts := spoken(path)
	if len(parts) > mostParts {
		return "… " + strings.Join(parts[len(parts)-mostParts+1:], " · ")
	}
	return phrase.Capital(strings.Join(parts, " · "))
}

// placeOf names a place in full, for a reader who cannot see what it stands under.
func placeOf(path string) string { return strings.Join(spoken(path), ", ") }
