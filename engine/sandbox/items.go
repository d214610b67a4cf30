package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/internal/steps"
)

// An Item is some copies of a card, some stacks of a status, or with a count of 1, a word. ID is how a scenario names it.
type Item struct {
	ID, Title string
	Count     int64
}

// Items are in order of ID, with no ID twice and no count under 1.
type Items []Item

// Plus returns the items with more of one, or with a negative count, fewer.
func (items Items) Plus(more Item) Items {
	sum := slices.Clone(items)
	i, has := slices.BinarySearchFunc(sum, more.ID, func(item Item, id string) int { return cmp.Compare(item.ID, id) })
	if has {
		sum[i].Count += more.Count
	} else {
		sum = slices.Insert(sum, i, more)
	}
	return slices.DeleteFunc(sum, func(item Item) bool { return item.Count <= 0 })
}

func (items Items) less(others Items) Items {
	for _, other := range others {
		other.Count = -other.Count
		items = items.Plus(other)
	}
	return items
}

// String lists them, as in "Spark ×3, Ward".
func (items Items) String() string {
	return items.list(func(item Item) string {
		if item.Count == 1 {
			return item.Title
		}
		return fmt.Sprintf("%s ×%d", item.Title, item.Count)
	})
}

func (items Items) list(word func(Item) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return cmp.Or(strings.Join(words, ", "), "none")
}

func cardItem(card engine.Card) Item { return Item{steps.FormOf(card).String(), card.Title(), 1} }

func cardItems(cards []engine.Card) (items Items) {
	for _, card := range cards {
		items = items.Plus(cardItem(card))
	}
	return items
}
