package engine

import "github.com/glasswick/glasswick/engine/say"

// A Reason is why a command is refused. It is the error that [Run.Apply] returns.
type Reason uint8

// The reasons. A card in hand can show the five after Allowed, Unplayable, Forbidden and Unmet.
const (
	Allowed Reason = iota
	NotEnoughEnergy
	NoTarget
	Silenced
	DeckLocked
	AlreadyUsed
	NotInHand
	Malformed
	NotNow
	NoSuchThing
	NotEnoughGold
	NotEnoughHP
	SoldOut
	OilsFull
	LanternFull
	LanternNotFull
	LastCard
	CannotTemper
	NothingToUndo
	NothingToHeal
	NothingToTemper
	LanternAtLargest
	NoCardToGain
	NothingToGain
	Unplayable
	Forbidden
	Unmet
	NoPaneFace
	NoWick
	AlreadyLit
	CurseNotLit
	MadeNotLit
	IdleWhenLit
	TooLateToLight
	NotLit
	Unbreakable
	AlreadyBroken
	LitNotBroken
	StolenNotBroken
)

var reasonPhrases = [...]say.Phrase{
	NotEnoughEnergy:  say.Mark("not enough energy"),
	NoTarget:         say.Mark("no target"),
	Silenced:         say.Mark("silenced"),
	DeckLocked:       say.Mark("deck locked"),
	AlreadyUsed:      say.Mark("already used"),
	NotInHand:        say.Mark("not in hand"),
	Malformed:        say.Mark("malformed command"),
	NotNow:           say.Mark("not possible now"),
	NoSuchThing:      say.Mark("no such card or item"),
	NotEnoughGold:    say.Mark("not enough gold"),
	NotEnoughHP:      say.Mark("not enough HP"),
	SoldOut:          say.Mark("sold out"),
	OilsFull:         say.Mark("oils full"),
	LanternFull:      say.Mark("lantern full"),
	LanternNotFull:   say.Mark("lantern not full"),
	LastCard:         say.Mark("last card in the deck"),
	CannotTemper:     say.Mark("cannot be tempered"),
	NothingToUndo:    say.Mark("nothing to undo"),
	NothingToHeal:    say.Mark("nothing to heal"),
	NothingToTemper:  say.Mark("no card to temper"),
	LanternAtLargest: say.Mark("the lantern cannot grow"),
	NoCardToGain:     say.Mark("no card to gain"),
	NothingToGain:    say.Mark("it would give nothing"),
	Unplayable:       say.Mark("unplayable"),
	Forbidden:        say.Mark("forbidden"),
	Unmet:            say.Mark("condition not met"),
	NoPaneFace:       say.Mark("it has no pane"),
	NoWick:           say.Mark("the lantern has no wick"),
	AlreadyLit:       say.Mark("no more lighting this turn"),
	CurseNotLit:      say.Mark("a curse cannot be lit"),
	MadeNotLit:       say.Mark("a made card cannot be lit"),
	IdleWhenLit:      say.Mark("its pane acts only at fight start or between fights"),
	TooLateToLight:   say.Mark("its pane's moment in this fight has passed"),
	NotLit:           say.Mark("it was not lit"),
	Unbreakable:      say.Mark("this lantern's panes cannot be broken"),
	AlreadyBroken:    say.Mark("no more breaking this turn"),
	StolenNotBroken:  say.Mark("a stolen pane cannot be broken"),
	LitNotBroken:     say.Mark("a lit card cannot be broken"),
}

func (r Reason) Error() string { return string(reasonPhrases[r]) }

// Label is the reason in the player's language.
func (r Reason) Label() string { return reasonPhrases[r].Text() }

// MarshalText spells the reason.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.Error()), nil }

// unless returns the reason when ok is false.
func (r Reason) unless(ok bool) Reason {
	if ok {
		return Allowed
	}
	return r
}
