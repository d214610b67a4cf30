package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that change what the keeper owns.

func loseGold(e *content.Effect, n say.Amount, _ string) string {
	if e.InMove() && e.IsSettled() {
		return say.Text("steal %s gold", n)
	}
	if e.InMove() {
		return say.Text("steal up to %s gold", n)
	}
	return say.Text("lose %s gold", n)
}

func oil(_ *content.Effect, n say.Amount, _ string) string {
	return say.Plural(n.Count, "gain a random oil", "gain %s random oils", n)
}

func addCard(e *content.Effect, n say.Amount, _ string) string {
	if e.Card.Plain.Play.Type == content.Curse {
		return say.Plural(n.Count, "add %[2]s, a curse, to your deck", "add %[2]s ×%[1]s, a curse, to your deck", n, e.Card.Title)
	}
	return say.Plural(n.Count, "add %[2]s to your deck", "add %[2]s ×%[1]s to your deck", n, e.Card.Title)
}

func offer(e *content.Effect, n say.Amount, _ string) string {
	if e.Rarity == content.AnyRarity {
		return say.Plural(n.Count, "be offered a card", "choose 1 of %s cards", n)
	}
	return say.Plural(n.Count, "be offered 1 %[2]s card", "choose 1 of %s %s cards", n, Rarity(e.Rarity))
}
