package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// Advise puts a command that the run allows into words, for a hint or a replay's caption.
func (s *Session) Advise(c engine.Command) string {
	text := s.actionWords(c)
	if c.Target != engine.Keeper {
		text = say.As("advice, enemy", "%s on %s", text, s.View.Fighters[c.Target].Enemy.Title)
	}
	if c.Swap != 0 {
		text = say.Text("%s in place of %s", text, s.cardTitle(c.Swap))
	}
	return text
}

func (s *Session) actionWords(c engine.Command) string {
	v, card := s.View, s.cardTitle(c.Card)
	picking := func(verb content.Verb) string { return looks.OfVerb(verb).Pick.Advice.Text(card) }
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
		return looks.PickFor(v.Choice.Effect).Advice.Text(card)
	case engine.Travel:
		return say.Text("go to the ringed %s", wording.Room(v.Map[c.Item-1].Room))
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
		return picking(content.DoRemoveCard)
	case engine.Set:
		return picking(content.DoSetCard)
	case engine.Temper:
		return picking(content.DoTemperCard)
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

// A Pointer picks the controls that advice points at.
type Pointer func(*ui.Control) bool

// PointTo picks the controls that start a command, and the fighter that it is aimed at.
func (s *Session) PointTo(c engine.Command) Pointer {
	fighter := ""
	if room, ok := s.Room.(Selector); ok && (c.Target != engine.Keeper || s.playedOnKeeper(c)) {
		fighter = room.FighterID(c.Target)
	}
	return func(control *ui.Control) bool {
		return control.LeadsTo(c) && !control.Confirms || fighter != "" && control.ID == fighter
	}
}

func (s *Session) playedOnKeeper(c engine.Command) bool {
	return c.Type == engine.Play && slices.ContainsFunc(s.View.Piles.Hand, func(held engine.Card) bool {
		return held.UID == c.Card && held.Faces().Play.Target == content.AimSelf
	})
}

func wareTitle(sale engine.Sale) string {
	if sale.Card != nil {
		return sale.Card.Title
	}
	return sale.Oil.Title
}

// inReach lists the cards that a command can name now, other than panes.
func (s *Session) inReach() []engine.Card {
	switch {
	case s.View.Choice != nil:
		return s.View.Choice.Cards
	case s.Run().Phase() == engine.InCombat:
		return s.View.Piles.Hand
	default:
		return s.View.Deck
	}
}

func (s *Session) cardTitle(uid engine.UID) string {
	cards := slices.Concat(s.inReach(), s.View.SetCards())
	if i := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid }); i >= 0 {
		return cards[i].Title()
	}
	return ""
}
