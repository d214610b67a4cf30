package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// rooms has each room's label, and its title and tip on the map. A boss's room goes by its encounter's.
var rooms = map[content.Room]struct{ label, title, tip say.Phrase }{
	content.FightRoom:     {say.Mark("fight"), say.Mark("Fight"), say.Mark("Win gold and a card.")},
	content.EliteRoom:     {say.Mark("elite"), say.Mark("Elite"), say.Mark("A hard fight. Its card is better, and can go straight into your lantern.")},
	content.BossRoom:      {label: say.Mark("boss")},
	content.EventRoom:     {say.Mark("event"), say.Mark("Event"), say.Mark("Something strange, and a choice.")},
	content.ShopRoom:      {say.Mark("shop"), say.Mark("Shop"), say.Mark("Spend gold on cards, oils, removal and setting.")},
	content.KilnRoom:      {say.Mark("kiln"), say.Mark("Kiln"), say.Mark("Rest, temper a card, or set one in your lantern.")},
	content.ReliquaryRoom: {say.Mark("reliquary"), say.Mark("Reliquary"), say.Mark("Gold, and a fine card for your deck or your lantern.")},
}

var panelessTips = map[content.Room]say.Phrase{
	content.EliteRoom: say.Mark("A hard fight. Its card is better."), content.ShopRoom: say.Mark("Spend gold on wares, or to remove a card."),
	content.KilnRoom: say.Mark("Rest, or temper a card."), content.ReliquaryRoom: say.Mark("Gold, and a fine card."),
}

// Room names a kind of room, as it would stand in the middle of a sentence.
func Room(r content.Room) string { return rooms[r].label.Text() }

// RoomTitle names a kind of room as a heading. It is empty for a boss's.
func RoomTitle(r content.Room) string { return rooms[r].title.Text() }

// RoomTip says what a kind of room holds. It is empty for a boss's.
func RoomTip(lib *content.Library, r content.Room) string {
	if tip, differs := panelessTips[r]; differs && lib.Paneless {
		return tip.Text()
	}
	if r == content.ShopRoom && !TermOil.AppliesTo(lib) {
		return say.Text("Spend gold on cards, removal and setting.")
	}
	return rooms[r].tip.Text()
}
