// Package looks has the screens' table of verbs and their table of rooms.
package looks

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Verb is how the screens show an effect.
type Verb struct {
	// sign is the scenery that pictures it in an event's option.
	sign string
	// Threat, if set, gives it words and a sign of its own in an enemy's intent.
	Threat *Threat
	// Pick is set if it can ask the player for cards.
	Pick *Pick
}

// A Threat is how an intent shows an effect that has a number.
type Threat struct {
	Words  say.Phrase
	Colour paint.Colour
	Shape  paint.Shape
	// AtKeeper limits it to effects that are aimed at the keeper.
	AtKeeper bool
}

// A Pick is how the player is asked for the cards that an effect takes.
type Pick struct {
	// Confirm is on the button. A card's title fills Title, for its sheet.
	Confirm, Title say.Phrase
	By             PickBy
}

// PickBy is how a pick from a list is confirmed.
type PickBy uint8

// The ways to pick.
const (
	OnSheet        PickBy = iota
	BeforeAndAfter        // on a sheet that shows the card tempered too
	InLantern             // on a sheet that shows the lantern as it would be
)

// OfVerb returns a verb's row.
func OfVerb(v content.Verb) Verb { return verbs[v] }

// Sign is the verb's picture, or nil.
func (v Verb) Sign() paint.Art {
	if v.sign == "" {
		return nil
	}
	return paint.Scenery(v.sign)
}

// verbs has an empty row for a verb that needs only its wording.
var verbs = map[content.Verb]Verb{
	content.DoDamage:        {Threat: &Threat{say.Mark("Attacks for %s"), paint.Rose, paint.Sword, true}},
	content.DoLoseHP:        {sign: "sign_hp", Threat: &Threat{say.Mark("Drains %s"), paint.Rose, paint.Diamond, true}},
	content.DoShield:        {Threat: &Threat{say.Mark("Shields for %s"), paint.Sky, paint.Buckler, false}},
	content.DoHeal:          {sign: "sign_hp"},
	content.DoApply:         {},
	content.DoRemove:        {},
	content.DoDraw:          {},
	content.DoEnergy:        {},
	content.DoDiscard:       {Pick: &discarding},
	content.DoShatter:       {Pick: &shattering},
	content.DoFetch:         {Pick: &fetching},
	content.DoCreate:        {Pick: &taking},
	content.DoSummon:        {},
	content.DoCrack:         {},
	content.DoCancelLoss:    {},
	content.DoGold:          {sign: "sign_gold"},
	content.DoLoseGold:      {sign: "sign_gold"},
	content.DoMaxHP:         {sign: "sign_max_hp"},
	content.DoOil:           {sign: "sign_oil"},
	content.DoAddCard:       {sign: "sign_card", Pick: &taking},
	content.DoRemoveCard:    {sign: "sign_remove", Pick: &removing},
	content.DoTemperCard:    {sign: "sign_temper", Pick: &tempering},
	content.DoSetCard:       {sign: "word_pane", Pick: &setting},
	content.DoCopyCard:      {sign: "sign_cards", Pick: &copying},
	content.DoOffer:         {sign: "sign_cards"},
	content.DoLoseShield:    {},
	content.DoHasten:        {},
	content.DoMend:          {},
	content.DoLoosen:        {Pick: &loosening},
	content.DoReorder:       {},
	content.DoLoseMaxHP:     {sign: "sign_max_hp"},
	content.DoTransformCard: {sign: "sign_transform", Pick: &transforming},
	content.DoSlot:          {sign: "sign_slot"},
	content.DoLoseEnergy:    {},
	content.DoMove:          {Pick: &choosing},
	content.DoCopy:          {Pick: &copying},
	content.DoPlay:          {Pick: &playing},
	content.DoChange:        {sign: "sign_transform", Pick: &choosing},
	content.DoPick:          {sign: "sign_card", Pick: &choosing},
	content.DoRaise:         {sign: "word_counter", Pick: &choosing},
	content.DoLower:         {sign: "word_counter", Pick: &choosing},
	content.DoChoose:        {},
	content.DoEndTurn:       {},
	content.DoExtraTurn:     {},
	content.DoIntend:        {},
	content.DoBecome:        {},
	content.DoFlee:          {},
	content.DoStealPane:     {},
	content.DoMimic:         {},
	content.DoWear:          {},
	content.DoShed:          {},
	content.DoFight:         {sign: "room_fight"},
	content.DoTurnTo:        {sign: "room_event"},
}
