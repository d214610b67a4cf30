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
	case Arrived:
		return e.caused(say.Text("%s appears with %d HP.", e.whom(), e.Amount), say.Text("%s summons %s.", e.Source, e.whom()))
	case Damaged:
		if e.Blocked > 0 {
			return say.Text("%s deals %d damage to %s; shield blocks %d.", e.Source, e.Amount, e.whom(), e.Blocked)
		}
		return say.Text("%s deals %d damage to %s.", e.Source, e.Amount, e.whom())
	case HPLost:
		return say.Text("%s costs %s %d HP.", e.Source, e.whom(), e.Amount)
	case Healed:
		return e.caused(say.Text("You heal %d HP.", e.Amount), say.Text("%s heals %s for %d HP.", e.Source, e.whom(), e.Amount))
	case MaxHPGained:
		return say.Text("%s gives %s %d max HP.", e.Source, e.whom(), e.Amount)
	case ShieldGained:
		return say.Text("%s gives %s %d shield.", e.Source, e.whom(), e.Amount)
	case MaxHPLost:
		return say.Text("%s costs %s %d max HP.", e.Source, e.whom(), e.Amount)
	case ShieldExpired:
		return e.caused("", say.Text("%s takes %d shield from %s.", e.Source, e.Amount, e.whom()))
	case CountedDown:
		return e.caused("", say.Text("%s hastens %s on %s.", e.Source, e.Status.Title, e.whom()))
	case LossCancelled:
		return say.Text("%s saves you, with %d HP.", e.Source, e.Amount)
	case Died:
		return say.Text("%s shatters.", e.Enemy.Title)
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
	case PaneWorn:
		return say.Text("%s wears the pane of %s.", e.Enemy.Title, e.Card.Title())
	case PaneStolen:
		return say.Text("%s steals your %s pane.", e.Enemy.Title, e.Card.Title())
	case PaneShed:
		return say.Text("%s sheds the pane of %s.", e.Enemy.Title, e.Card.Title())
	case PaneReturned:
		return say.Text("You have your %s pane back.", e.Card.Title())
	case PaneMimicked:
		return say.Text("%s mimics your %s pane.", e.Enemy.Title, e.Card.Title())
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
	case CardGained:
		return say.Text("%s joins your deck.", e.Card.Title())
	case CardRemoved:
		if e.Amount > 0 {
			return say.Text("Your %s pane is gone for good.", e.Card.Title())
		}
		return say.Text("%s leaves your deck.", e.Card.Title())
	case CardTempered:
		return say.Text("You temper a card into %s.", e.Card.Title())
	case PaneSet:
		return say.Text("You set %s in your lantern.", e.Card.Title())
	case PaneLit:
		return say.Text("You light %s.", e.Card.Title())
	case PaneSnuffed:
		return say.Text("%s goes out, to your discards.", e.Card.Title())
	case PaneKept:
		return say.Text("You keep %s in your lantern.", e.Card.Title())
	case PaneBroken:
		return say.Text("You break your %s pane.", e.Card.Title())
	case BeamMoved:
		return say.Text("The beam moves on.")
	case PaneLoosened:
		return [...]say.Phrase{
			content.Hand: say.Mark("%s loosens your %s pane into your hand."), content.DrawPile: say.Mark("%s loosens your %s pane into your draw pile."),
			content.DiscardPile: say.Mark("%s loosens your %s pane into your discards."),
		}[e.To].Text(e.Source, e.Card.Title())
	case PanesReordered:
		return say.Text("%s reorders your panes, with %s leftmost.", e.Source, e.Card.Title())
	case PaneUnset:
		return say.Text("%s returns to your deck.", e.Card.Title())
	case PaneSpent:
		return say.Text("Your %s pane is spent.", e.Card.Title())
	case Repeated:
		return say.Text("%s repeats.", e.Card.Title())
	case FightWon:
		return say.Text("You win the fight.")
	case Undone:
		return say.Text("You take back your last play.")
	case Shuffled:
		return say.Text("The discards are shuffled into the draw pile.")
	case TurnEnded:
		return say.Text("You end your turn.")
	case SlotGained:
		return say.Text("Your lantern gains a slot.")
	case RunWon:
		return say.Text("You win the run.")
	case RunLost:
		return say.Text("Your lantern goes out.")
	case Transformed:
		return say.Text("%s becomes %s.", e.Source, e.Enemy.Title)
	case Fled:
		return say.Text("%s leaves the fight.", e.Enemy.Title)
	case Counted:
		return e.counterSentence()
	case CardChanged:
		return e.changeSentence()
	case EnergyLost:
		return say.Text("%s costs you %d energy.", e.Source, e.Amount)
	case TurnGained:
		return say.Plural(e.Amount, "%s gives you another turn.", "%s gives you %d more turns.", e.Source, e.Amount)
	case IntentChanged:
		if e.Move == "" {
			return say.Text("%s changes its intent.", e.Enemy.Title)
		}
		return say.Text("%s now intends %s.", e.Enemy.Title, e.Move)
	case OptionTaken:
		if e.Move != "" {
			return say.As("source, option", "%s: %s.", e.Source, e.Move)
		}
	case RunStarted, FightStarted, PaneMoved, Triggered, Offered, Remarked, PageTurned:
	}
	return ""
}

// whom names the fighter as the object of a sentence.
func (e Event) whom() string {
	switch {
	case e.Enemy == nil:
		return say.As("object in the log", "you")
	case (e.Source.Kind == FromEnemy || e.Source.Kind == FromTrait) && e.Source.Fighter == e.Fighter:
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

func (e Event) statusSentence() string {
	whom, status := e.whom(), e.Status.Title
	switch {
	case e.Amount > 0 && e.Enemy == nil && e.Source.Kind == FromRules:
		return say.Text("You have %d %s.", e.Total, status)
	case e.Amount > 0:
		return e.caused(say.Text("%s has %d %s.", whom, e.Total, status), say.Text("%s gives %s %d %s.", e.Source, whom, e.Amount, status))
	case e.Total == 0 || e.Source.Kind != FromRules:
		return e.caused(say.Text("%s on %s ends.", status, whom), say.Text("%s removes %d %s from %s.", e.Source, -e.Amount, status, whom))
	}
	return ""
}

// changeSentence says the first of what a change has done. With nothing else to say, it has tempered the card.
func (e Event) changeSentence() string {
	switch c, card := e.Change, e.Card.Title(); {
	case c.SetsCost:
		return say.Text("%s makes %s cost %d.", e.Source, card, c.Cost)
	case c.Keyword != content.NoKeyword:
		return say.As("source, card, keyword", "%s gives %s %s.", e.Source, card, wording.KeywordName(c.Keyword))
	case c.Tag != "":
		return say.Text("%s makes %s count as %s.", e.Source, card, say.Authored(c.Tag))
	default:
		return say.Text("%s tempers a card into %s.", e.Source, card)
	}
}

func (e Event) counterSentence() string {
	var holder string
	switch {
	case e.Card.Def != nil:
		holder = e.Card.Title()
	case e.Status != nil:
		holder = e.Status.Title
	case e.Enemy != nil:
		holder = e.Enemy.Title
	default:
		return say.Text("You now have %d %s.", e.Total, e.Counter.Title)
	}
	return say.Text("%s now has %d %s.", holder, e.Total, e.Counter.Title)
}

func (e Event) pileSentence() string {
	card := e.Card.Title()
	switch {
	case e.From == content.NoPile:
		return [...]say.Phrase{
			content.Hand: say.Mark("%s adds %s to your hand."), content.DrawPile: say.Mark("%s adds %s to your draw pile."),
			content.DiscardPile: say.Mark("%s adds %s to your discards."),
		}[e.To].Text(e.Source, card)
	case e.To == content.PlayArea:
		return say.Text("%s will play %s.", e.Source, card)
	case e.To == content.Shattered && e.From != content.PlayArea:
		return e.caused(say.Text("%s shatters.", card), say.Text("%s shatters %s.", e.Source, card))
	case e.To == content.Hand && e.From == content.DrawPile:
		return e.caused("", say.Text("%s draws %s.", e.Source, card))
	case e.To == content.Hand:
		return e.caused(say.Text("%s returns to your hand.", card), say.Text("%s takes back %s.", e.Source, card))
	case e.To == content.DrawPile:
		return e.caused("", say.Text("%s puts %s in your draw pile.", e.Source, card))
	}
	return e.caused("", say.Text("%s discards %s.", e.Source, card))
}

// paneSuffix marks a pane among the names that a run keeps.
const paneSuffix = " pane"

// untranslated is the source's name for the run's state, which is the same in every language.
func (s Source) untranslated() string {
	if s.Kind == FromRules {
		return ""
	}
	if s.Kind == FromPane {
		return s.Def.WrittenTitle() + paneSuffix
	}
	return s.Def.WrittenTitle()
}

// EndedByLabel is EndedBy in the player's language.
func (t Stats) EndedByLabel() string {
	if title, ok := strings.CutSuffix(t.EndedBy, paneSuffix); ok {
		return say.Text("%s pane", say.Authored(title))
	}
	return say.Authored(t.EndedBy)
}
