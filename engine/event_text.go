package engine

import (
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// String is the event for the combat log, naming its cause. It is empty for
// bookkeeping that a reader would not miss.
func (e Event) String() string {
	switch e.Kind {
	case Arrived, Damaged, HPLost, Healed, MaxHPGained, MaxHPLost, ShieldGained, ShieldExpired, LossCancelled, Died, CountedDown:
		return e.fighterSentence()
	case StatusChanged:
		return e.statusSentence()
	case CardMoved:
		return e.pileSentence()
	case CardPlayed:
		if e.Enemy != nil {
			return say.Text("You play %s on %s.", e.Card.Title(), e.Enemy.Title)
		}
		return say.Text("You play %s.", e.Card.Title())
	case OilUsed:
		if e.Enemy != nil {
			return say.Text("You use %s on %s.", e.Oil.Title, e.Enemy.Title)
		}
		return say.Text("You use %s.", e.Oil.Title)
	case TurnStarted:
		return say.Text("Turn %d begins with %d energy.", e.Amount, e.Total)
	case EnergyGained:
		return say.Text("%s gives you %d energy.", e.Source, e.Amount)
	case EnemyActed:
		return say.Text("%s uses %s.", e.Source, e.Move)
	case GoldChanged:
		if e.Amount < 0 {
			return e.caused(say.Text("You spend %d gold.", -e.Amount), say.Text("%s takes %d gold.", e.Source, -e.Amount))
		}
		return e.caused(say.Text("You find %d gold.", e.Amount), say.Text("%s gives you %d gold.", e.Source, e.Amount))
	case OilGained:
		return say.Text("You gain %s.", e.Oil.Title)
	case OilLeft:
		return say.Text("You leave %s behind.", e.Oil.Title)
	case PaneCracked:
		return say.Text("%s cracks your %s pane.", e.Source, e.Card.Title())
	case PaneMended:
		return say.Text("%s mends your %s pane.", e.Source, e.Card.Title())
	case Entered:
		return say.Text("Floor %d: %s.", e.Amount, wording.Room(e.Room))
	case Folded:
		if e.Amount == 0 {
			return say.Text("Earlier events are not shown.")
		}
		return say.Plural(e.Amount, "%d more event is not shown.", "%d more events are not shown.", e.Amount)
	case ChainCut:
		names := make([]string, len(e.Sources))
		for i, source := range e.Sources {
			names[i] = source.String()
		}
		return say.Text("An endless chain is cut: %s.", say.List(names...))
	default:
		if phrase, ok := cardSentences[e.Kind]; ok {
			return phrase.Text(e.Card.Title())
		}
		return plainSentences[e.Kind].Text()
	}
}

var cardSentences = map[EventKind]say.Phrase{
	CardGained:   say.Mark("%s joins your deck."),
	CardRemoved:  say.Mark("%s leaves your deck."),
	CardTempered: say.Mark("You temper a card into %s."),
	PaneSet:      say.Mark("You set %s in your lantern."),
	PaneUnset:    say.Mark("%s returns to your deck."),
	PaneSpent:    say.Mark("Your %s pane is spent."),
	Repeated:     say.Mark("%s repeats."),
}

var plainSentences = map[EventKind]say.Phrase{
	FightWon:   say.Mark("You win the fight."),
	Undone:     say.Mark("You take back your last play."),
	Shuffled:   say.Mark("The discards are shuffled into the draw pile."),
	TurnEnded:  say.Mark("You end your turn."),
	SlotGained: say.Mark("Your lantern gains a slot."),
	RunWon:     say.Mark("You win the run."),
	RunLost:    say.Mark("Your lantern goes out."),
}

// whom names the fighter as the object of a sentence.
func (e Event) whom() string {
	switch {
	case e.Enemy == nil:
		return say.As("object in the log", "you")
	case e.Source.Kind == FromEnemy && e.Source.Fighter == e.Fighter:
		return say.As("object in the log", "itself")
	}
	return e.Enemy.Title
}

// caused picks between a sentence with no cause and one that names it.
func (e Event) caused(plain, withCause string) string {
	if e.Source.Kind == FromRules {
		return plain
	}
	return withCause
}

func (e Event) fighterSentence() string {
	whom := e.whom()
	switch e.Kind {
	case Arrived:
		return e.caused(say.Text("%s appears with %d HP.", whom, e.Amount), say.Text("%s summons %s.", e.Source, whom))
	case Damaged:
		if e.Blocked > 0 {
			return say.Text("%s deals %d damage to %s; shield blocks %d.", e.Source, e.Amount, whom, e.Blocked)
		}
		return say.Text("%s deals %d damage to %s.", e.Source, e.Amount, whom)
	case HPLost:
		return say.Text("%s costs %s %d HP.", e.Source, whom, e.Amount)
	case Healed:
		return e.caused(say.Text("You heal %d HP.", e.Amount), say.Text("%s heals %s for %d HP.", e.Source, whom, e.Amount))
	case MaxHPGained:
		return say.Text("%s gives %s %d max HP.", e.Source, whom, e.Amount)
	case ShieldGained:
		return say.Text("%s gives %s %d shield.", e.Source, whom, e.Amount)
	case MaxHPLost:
		return say.Text("%s costs %s %d max HP.", e.Source, whom, e.Amount)
	case ShieldExpired:
		return e.caused("", say.Text("%s takes %d shield from %s.", e.Source, e.Amount, whom))
	case CountedDown:
		return e.caused("", say.Text("%s hastens %s on %s.", e.Source, e.Status.Title, whom))
	case LossCancelled:
		return say.Text("%s saves you, with %d HP.", e.Source, e.Amount)
	default:
		return say.Text("%s shatters.", e.Enemy.Title)
	}
}

func (e Event) statusSentence() string {
	whom, status := e.whom(), e.Status.Title
	switch {
	case e.Amount > 0:
		return e.caused(say.Text("%s has %d %s.", whom, e.Total, status), say.Text("%s gives %s %d %s.", e.Source, whom, e.Amount, status))
	case e.Total == 0 || e.Source.Kind != FromRules:
		return e.caused(say.Text("%s on %s ends.", status, whom), say.Text("%s removes %d %s from %s.", e.Source, -e.Amount, status, whom))
	}
	return ""
}

func (e Event) pileSentence() string {
	card := e.Card.Title()
	switch {
	case e.From == content.NoPile:
		return [...]say.Phrase{
			content.Hand: say.Mark("%s adds %s to your hand."), content.DrawPile: say.Mark("%s adds %s to your draw pile."),
			content.DiscardPile: say.Mark("%s adds %s to your discards."),
		}[e.To].Text(e.Source, card)
	case e.To == content.Shattered && e.From == content.Hand:
		return say.Text("%s shatters %s.", e.Source, card)
	case e.From == content.DrawPile:
		return e.caused("", say.Text("%s draws %s.", e.Source, card))
	case e.To == content.Hand:
		return e.caused(say.Text("%s returns to your hand.", card), say.Text("%s takes back %s.", e.Source, card))
	}
	return e.caused("", say.Text("%s discards %s.", e.Source, card))
}

// paneSuffix marks a pane among the names that a run keeps.
const paneSuffix = " pane"

// untranslated is the source's name for the run's state, which is the same in every language.
func (s Source) untranslated() string {
	switch s.Kind {
	case FromRules:
		return ""
	case FromPane:
		return s.Def.WrittenTitle() + paneSuffix
	default:
		return s.Def.WrittenTitle()
	}
}

// EndedByLabel is EndedBy in the player's language.
func (t Stats) EndedByLabel() string {
	if title, ok := strings.CutSuffix(t.EndedBy, paneSuffix); ok {
		return say.Text("%s pane", say.Authored(title))
	}
	return say.Authored(t.EndedBy)
}
