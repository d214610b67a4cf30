package looks

import (
	"cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Room is how the screens show a kind of room.
type Room struct {
	// Sign and Medallion are the scenery that pictures it, and that frames the picture on the map.
	Sign, Medallion string
	// InLegend lists it under the map.
	InLegend bool
	// reward, if set, heads the screen of its reward. That stands round a casket if Casket is set.
	reward say.Phrase
	Casket bool
	// Banner, if set, announces its fight.
	Banner func(*engine.View) fx.Banner
}

// OfRoom returns a room's row.
func OfRoom(r content.Room) Room { return rooms[r] }

// Art is the room's sign.
func (r Room) Art() paint.Art { return paint.Scenery(r.Sign) }

// RewardHeading heads the screen of the room's reward.
func (r Room) RewardHeading() string { return cmp.Or(r.reward, say.Mark("Victory")).Text() }

var rooms = map[content.Room]Room{
	content.FightRoom:     {Sign: "room_fight", Medallion: "medallion_fight", InLegend: true},
	content.EliteRoom:     {Sign: "room_elite", Medallion: "medallion_elite", InLegend: true, Banner: eliteBanner},
	content.BossRoom:      {Sign: "room_boss", Medallion: "medallion_boss", Banner: bossBanner},
	content.EventRoom:     {Sign: "room_event", Medallion: "medallion_event", InLegend: true, reward: say.Mark("A Find")},
	content.ShopRoom:      {Sign: "room_shop", Medallion: "medallion_shop", InLegend: true},
	content.KilnRoom:      {Sign: "room_kiln", Medallion: "medallion_kiln", InLegend: true},
	content.ReliquaryRoom: {Sign: "room_reliquary", Medallion: "medallion_reliquary", InLegend: true, reward: say.Mark("A Reliquary"), Casket: true},
}

func eliteBanner(*engine.View) fx.Banner {
	return fx.Banner{Title: say.Text("Elite Fight"), Colour: paint.Amber, Grand: true}
}

func bossBanner(view *engine.View) fx.Banner {
	return fx.Banner{Title: view.Boss.Title, Detail: say.Text("Boss · %s", view.Act.Title), Colour: paint.Rose, Grand: true}
}
