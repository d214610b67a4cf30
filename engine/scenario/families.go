package scenario

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
)

// families is a set of the kinds of effect that tend to break one another.
type families uint8

const (
	guardsDuplicates families = 1 << iota
	multipliesRewards
	cancelsLoss
	changesActions
	heedsWick
)

// A member is one face of a card that belongs to a family.
type member struct {
	face
	families families
	// text is all that it says, in both forms.
	text      string
	reactions []reaction
}

// membersOf returns the faces of the cards that belong to any family. Of faces
// that read the same, the last stands for all: an added pack's, if there is one.
func membersOf(cards []*content.Card) []member {
	var members []member
	places := map[string]int{}
	enrol := func(m member, text string) {
		if m.families == 0 {
			return
		}
		text = fmt.Sprint(m.pane, m.card.Limit, m.card.Tags, nameless(m.card, text))
		m.text = text
		if i, twin := places[text]; twin && len(m.card.Excludes)+len(members[i].card.Excludes) == 0 {
			members[i] = m
			return
		}
		places[text], members = len(members), append(members, m)
	}
	for _, card := range cards {
		play, pane := member{face: face{card, false}}, member{face: face{card, true}}
		var playText, paneText string
		ofPlay, ofPane := classifier{map[*content.Passive]bool{}, &play.reactions}, classifier{map[*content.Passive]bool{}, &pane.reactions}
		for _, faces := range []*content.Faces{&card.Plain, &card.Tempered} {
			play.families |= ofPlay.play(&faces.Play)
			pane.families |= ofPane.passive(&faces.Pane)
			playText += fmt.Sprint(faces.Play.Type, faces.Play.Cost, faces.Play.CostsAll, faces.Play.Has, wording.Play(&faces.Play, nil))
			paneText += fmt.Sprint(wording.Passive(&faces.Pane, 1), wording.FinePrint(&faces.Pane))
		}
		// A rare's limit is the game's own rule, and not something that the card does.
		if len(card.Excludes) > 0 || card.Limit > 0 && card.Rarity != content.Rare {
			play.families |= guardsDuplicates
		}
		enrol(play, playText)
		if card.HasPane() {
			enrol(pane, paneText)
		}
	}
	return members
}

// nameless takes a card's own name out of its text, if it names itself.
func nameless(card *content.Card, text string) string {
	named := false
	content.Visitor{
		Effect:    func(e *content.Effect) { named = named || e.Card == card },
		Condition: func(c *content.Condition) { named = named || c.Card == card },
	}.Faces(&card.Plain)
	if !named {
		return text
	}
	return strings.NewReplacer(cmp.Or(card.Plural, card.Title), "itself", card.Title, "itself").Replace(text)
}

// A classifier follows a face into the statuses that it applies and the counters that it raises, each of them once.
type classifier struct {
	followed map[*content.Passive]bool
	// reactions gains those of each rule that it meets.
	reactions *[]reaction
}

func (s classifier) follow(p *content.Passive) families {
	if s.followed[p] {
		return 0
	}
	s.followed[p] = true
	return s.passive(p)
}

func (s classifier) play(p *content.Play) families {
	found := s.effects(p.Effects)
	if p.Held != nil {
		found |= s.passive(p.Held)
	}
	if p.Then == content.Hand || p.CostsAll || p.Has.Has(content.Kept) {
		found |= changesActions
	}
	return found
}

func (s classifier) passive(p *content.Passive) families {
	var found families
	if p.Mirrors != content.NoSide { // it multiplies whatever its neighbour does
		found = multipliesRewards | changesActions
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		found |= s.effects(rule.Effects)
		*s.reactions = append(*s.reactions, reactionsIn(rule)...)
		if rule.Forbid != content.NoBan || rule.Grant != content.NoKeyword || rule.Waive != content.NoKeyword {
			found |= changesActions
		}
		if rule.On == content.PaneLit || rule.On == content.PaneBroken {
			found |= heedsWick
		}
		if rule.If != nil && rule.If.Owned != content.Unasked {
			found |= guardsDuplicates
		}
		switch rule.Modify {
		case content.QGold, content.QPrice, content.QOfferSize, content.QOfferWeight:
			found |= multipliesRewards
		case content.QCost, content.QDraw, content.QHand, content.QEnergy:
			found |= changesActions
		case content.QCardRepeats, content.QPaneRepeats: // they multiply whatever they repeat
			found |= multipliesRewards | changesActions
		case content.NoQuantity, content.QDamageDealt, content.QDamageTaken, content.QShield, content.QHealing,
			content.QStacks, content.QEnemyHP, content.QShieldLost, content.QUnblocked, content.QHPLoss, content.QStacksTaken: // in no family
		}
	}
	return found
}

func (s classifier) effects(effects []content.Effect) families {
	var found families
	for i := range effects {
		switch e := &effects[i]; e.Do {
		case content.DoCancelLoss:
			found |= cancelsLoss
		case content.DoGold, content.DoOil, content.DoMaxHP, content.DoAddCard, content.DoCopyCard:
			found |= multipliesRewards
		case content.DoDraw, content.DoEnergy, content.DoDiscard, content.DoShatter, content.DoFetch, content.DoCreate, content.DoCrack, content.DoMend,
			content.DoLoosen, content.DoReorder,
			content.DoLoseEnergy, content.DoMove, content.DoCopy, content.DoPlay, content.DoChange, content.DoEndTurn, content.DoExtraTurn:
			found |= changesActions
		case content.DoChoose:
			for j := range e.Options {
				found |= s.effects(e.Options[j].Effects)
			}
		case content.DoRaise:
			found |= s.follow(&e.Counter.Passive)
		case content.DoApply:
			found |= s.follow(&e.Status.Passive)
		case content.DoDamage, content.DoLoseHP, content.DoShield, content.DoHeal, content.DoRemove, content.DoSummon,
			content.DoLoseGold, content.DoRemoveCard, content.DoTemperCard, content.DoSetCard, content.DoOffer,
			content.DoLoseShield, content.DoHasten, content.DoLoseMaxHP, content.DoTransformCard, content.DoSlot,
			content.DoStealPane, content.DoMimic, content.DoWear, content.DoShed,
			content.DoPick, content.DoLower, content.DoIntend, content.DoBecome, content.DoFlee, content.DoFight, content.DoTurnTo: // in no family
		}
	}
	return found
}
