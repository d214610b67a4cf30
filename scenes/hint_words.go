package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// hintCallout shows the hint. Over a list or a sheet it only points, and in a
// fight it gives way to the ledger once something is selected.
func (t *table) hintCallout() callout {
	h := &t.guide.hint
	says := saying(say.Text("Thinking…"))
	if !h.thinking() {
		says = t.advise(h.advice)
		says.text = say.Text("Hint: %s.", says.text)
	}
	combat, fighting := t.app.scene.(*combatScene)
	if fighting && combat.selected != (selection{}) {
		says.text = ""
		if c := h.advice; combat.selected == (selection{card: c.Card, oil: c.Item}) && len(t.app.overlays) == 0 {
			says.points = []string{id("target", c.Target), "confirm"}
		}
	}
	if len(t.app.overlays) > 0 {
		says.text = ""
	}
	return says
}

var choiceAdvice = map[content.Verb]say.Phrase{
	content.DoDiscard: say.Mark("discard %s"), content.DoShatter: say.Mark("shatter %s"), content.DoFetch: say.Mark("take back %s"),
	content.DoRemoveCard: say.Mark("remove %s"), content.DoTemperCard: say.Mark("temper %s"), content.DoSetCard: say.Mark("set %s"),
	content.DoCopyCard: say.Mark("copy %s"), content.DoTransformCard: say.Mark("transform %s"),
}

var plainAdvice = map[engine.CommandType]say.Phrase{
	engine.BuySlot: say.Mark("buy a lantern slot"), engine.Reroll: say.Mark("ask for new cards"), engine.Leave: say.Mark("move on"),
	engine.Rest: say.Mark("rest"), engine.Undo: say.Mark("undo"), engine.GiveUp: say.Mark("give up"),
}

// advise puts a command into words, and names the controls that lead to it.
func (t *table) advise(c engine.Command) callout {
	v, card := t.view, t.cardTitle(c.Card)
	says := saying("", c.Type.String(), id("pick", t.listedAs(c.Card)))
	switch c.Type {
	case engine.Play:
		says = saying(say.Text("play %s", card), id("card", c.Card))
		if slices.ContainsFunc(v.Piles.Hand, func(held engine.Card) bool { return held.UID == c.Card && held.Faces().Play.Target == content.AimSelf }) {
			says.points = append(says.points, id("fighter", engine.Keeper))
		}
	case engine.UseOil:
		says = saying(say.Text("use %s", v.Oils[c.Item-1].Title), id("oil", c.Item))
	case engine.EndTurn:
		says = saying(say.Text("end your turn"), "end-turn")
	case engine.Choose:
		says = saying(choiceAdvice[v.Choice.Verb].Text(card), id("card", c.Card), id("pick", t.listedAs(c.Card)))
	case engine.Travel:
		says = saying(say.Text("go to the ringed %s", wording.Room(v.Map[c.Item-1].Room)), id("node", c.Item))
	case engine.Take:
		says = saying(say.Text("take %s for your deck", v.Reward.Cards[c.Item-1].Title), id("reward", c.Item))
	case engine.TakePane:
		says = saying(say.Text("take %s for your lantern", v.Reward.Cards[c.Item-1].Title), id("reward", c.Item))
	case engine.SwapOil:
		says = saying(say.Text("swap %s for %s", v.Oils[c.Item-1].Title, v.Reward.SpareOil.Title), "spare-oil", id("swap", c.Item))
	case engine.Buy:
		says = saying(say.Text("buy %s", wareTitle(v.Shop[c.Item-1])), id("ware", c.Item))
	case engine.Answer:
		says = saying(say.Text("choose “%s”", v.Event.Options[c.Item-1].Title), id("option", c.Item))
	case engine.MovePane:
		says = saying(say.Text("move %s to slot %d", card, c.Item), "lantern", id("pane", c.Card))
	case engine.Unset:
		says.text = say.Text("take %s back into your deck", card)
	case engine.Remove:
		says.text = choiceAdvice[content.DoRemoveCard].Text(card)
	case engine.Set:
		says.text = choiceAdvice[content.DoSetCard].Text(card)
	case engine.Temper:
		says.text = choiceAdvice[content.DoTemperCard].Text(card)
	default:
		says.text = plainAdvice[c.Type].Text()
	}
	if c.Target != engine.Keeper {
		says.text = say.As("advice, enemy", "%s on %s", says.text, v.Fighters[c.Target].Enemy.Title)
		says.points = append(says.points, id("fighter", c.Target))
	}
	if c.Swap != 0 {
		says.text = say.Text("%s in place of %s", says.text, t.cardTitle(c.Swap))
		says.points = append(says.points, id("pick", c.Swap))
	}
	return says
}

func wareTitle(sale engine.Sale) string {
	if sale.Card != nil {
		return sale.Card.Title
	}
	return sale.Oil.Title
}

// inReach lists the cards that a command can name now, other than panes.
func (t *table) inReach() []engine.Card {
	switch {
	case t.view.Choice != nil:
		return t.view.Choice.Cards
	case t.run().Phase() == engine.InCombat:
		return t.view.Piles.Hand
	default:
		return t.view.Deck
	}
}

func (t *table) cardTitle(uid engine.UID) string {
	cards := slices.Clone(t.inReach())
	for _, pane := range t.view.Lantern {
		cards = append(cards, pane.Card)
	}
	if i := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid }); i >= 0 {
		return cards[i].Title()
	}
	return ""
}

// listedAs returns the card that stands for uid in a browser, which shows alike cards once.
func (t *table) listedAs(uid engine.UID) engine.UID {
	cards := t.inReach()
	i := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid })
	if i < 0 || t.inLantern(cards[i]) {
		return uid
	}
	return cards[slices.IndexFunc(cards, func(c engine.Card) bool { return alike(c, cards[i]) && !t.inLantern(c) })].UID
}
