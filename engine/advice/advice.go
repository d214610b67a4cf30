// Package advice puts commands into words, for hints, replays and reviews.
package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// Words puts a command that the run allows into words, as in "play Spark on Gloam Moth".
func Words(v *engine.View, c engine.Command) string { return words(v, c, enemyTitle) }

// WordsWithPlace is [Words] for where nothing points at the target. It tells enemies of one name apart,
// as in "play Spark on the left Soot Imp", by the order that they stand in when a position is opened.
func WordsWithPlace(v *engine.View, c engine.Command) string { return words(v, c, placedEnemy) }

func words(v *engine.View, c engine.Command, enemy func(v *engine.View, who int) string) string {
	text := actionWords(v, c)
	if c.Target != engine.Keeper {
		text = say.As("advice, enemy", "%s on %s", text, enemy(v, c.Target))
	}
	if c.Swap != 0 {
		text = say.Text("%s in place of %s", text, cardTitle(v, c.Swap))
	}
	return text
}

func actionWords(v *engine.View, c engine.Command) string {
	card := cardTitle(v, c.Card)
	switch c.Type {
	case engine.Play:
		return say.Text("play %s", card)
	case engine.Light:
		return say.Text("light %s", card)
	case engine.Break:
		return say.Text("break %s", card)
	case engine.Keep:
		return say.Text("keep %s", cmp.Or(card, v.Reward.Lit[0].Title()))
	case engine.UseOil:
		return say.Text("use %s", v.Oils[c.Item-1].Title)
	case engine.EndTurn:
		return say.Text("end your turn")
	case engine.Choose:
		switch {
		case c.Item > 0:
			option := v.Choice.Options[c.Item-1]
			return say.Text("choose “%s”", cmp.Or(option.Title, strings.TrimSuffix(option.Text, ".")))
		case c.Card == 0:
			return say.Text("pick no more")
		}
		return wording.Picking(v.Choice.Effect, card)
	case engine.Travel:
		return travel(v, v.Map[c.Item-1])
	case engine.Take:
		return say.Text("take %s for your deck", v.Reward.Cards[c.Item-1].Title)
	case engine.TakePane:
		return say.Text("take %s for your lantern", v.Reward.Cards[c.Item-1].Title)
	case engine.SwapOil:
		return say.Text("swap %s for %s", v.Oils[c.Item-1].Title, v.Reward.SpareOil.Title)
	case engine.Buy:
		return say.Text("buy %s", wareTitle(v.Shop[c.Item-1]))
	case engine.Answer:
		return say.Text("choose “%s”", v.Event.Options[c.Item-1].Title)
	case engine.MovePane:
		return say.Text("move %s to slot %d", card, c.Item)
	case engine.Unset:
		return say.Text("take %s back into your deck", card)
	case engine.Remove:
		return wording.Picking(&content.Effect{Do: content.DoRemoveCard}, card)
	case engine.Set:
		return wording.Picking(&content.Effect{Do: content.DoSetCard}, card)
	case engine.Temper:
		return wording.Picking(&content.Effect{Do: content.DoTemperCard}, card)
	case engine.BuySlot:
		return say.Text("buy a lantern slot")
	case engine.Reroll:
		return say.Text("ask for new cards")
	case engine.Leave:
		return say.Text("move on")
	case engine.Rest:
		return say.Text("rest")
	case engine.Undo:
		return say.Text("undo")
	case engine.GiveUp:
		return say.Text("give up")
	}
	panic(fmt.Sprintf("no words for the command %d", c.Type))
}

func enemyTitle(v *engine.View, who int) string { return v.Fighters[who].Enemy.Title }

// placedEnemy adds an enemy's place among the living ones of its name, if there are others.
func placedEnemy(v *engine.View, who int) string {
	title := enemyTitle(v, who)
	var before, after int
	for i, other := range v.Fighters {
		switch {
		case other.Enemy == nil || other.Enemy.Title != title || other.HP <= 0:
		case i < who:
			before++
		case i > who:
			after++
		}
	}
	switch {
	case before+after == 0:
		return title
	case before == 0:
		return say.Text("the left %s", title)
	case after == 0:
		return say.Text("the right %s", title)
	case before == 1 && after == 1:
		return say.Text("the middle %s", title)
	}
	return say.Text("%s no. %d from the left", title, before+1)
}

func wareTitle(sale engine.Sale) string {
	if sale.Card != nil {
		return sale.Card.Title
	}
	return sale.Oil.Title
}

// travel names the lane only if another room of the kind can be reached too.
func travel(v *engine.View, to engine.Node) string {
	twin := slices.ContainsFunc(v.Map, func(other engine.Node) bool {
		return other.ID != to.ID && other.Floor == to.Floor && other.Room == to.Room && (len(v.Path) == 0 || slices.Contains(v.Map[v.Path[len(v.Path)-1]-1].Next, other.ID))
	})
	if twin {
		return say.Text("go to the %s in lane %d", wording.Room(to.Room), to.Column+1)
	}
	return say.Text("go to the %s", wording.Room(to.Room))
}

// cardTitle names a card as it is where a command can reach it: a copy in hand may be tempered for one fight.
func cardTitle(v *engine.View, uid engine.UID) string {
	cards := slices.Concat(v.Piles.Hand, v.SetCards(), v.Deck)
	if v.Choice != nil {
		cards = slices.Concat(v.Choice.Cards, cards)
	}
	if i := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid }); i >= 0 {
		return cards[i].Title()
	}
	return ""
}
