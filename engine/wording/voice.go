package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A voice is what the words for a rule depend on besides the rule: whose it is, and what has been said before it.
type voice struct {
	owner owner
	face  face
	// inRule is set within a rule, and on is then its trigger, if it has one.
	inRule bool
	on     content.Trigger
	// modifies is the quantity that the rule changes, if it does.
	modifies content.Quantity
	// continues is set for a rule that reacts straight after the one before, which had no condition.
	continues bool
	// target is what the other party is called.
	target party
	// metTarget is set once an effect has reached it, so that it can be called "it".
	metTarget bool
	// aimed is the target that is printed above a card's text, and so is not repeated.
	aimed content.Aim
	// costsX is set where the energy spent is called X.
	costsX bool
	// inWhere is set where "the card" is each that a selector looks at.
	inWhere bool
	// ofMany is set once the card concerned has been named in the plural.
	ofMany bool
	// oneOfThose is set while `those` is a single card.
	oneOfThose bool
	// ends is when the status that is speaking is gone, if its rules can apply only once before then. dueIn is its delay, if that is to be said.
	ends  ending
	dueIn int64
	// prompting is set where the cards to pick from are in front of the player.
	prompting bool
}

// An owner is whose rules are being worded.
type owner uint8

const (
	ofKeeper owner = iota
	// ofEither is a status, which speaks to whoever has it.
	ofEither
	ofEnemy
)

// An ending is what uses a status up.
type ending uint8

const (
	notSoon ending = iota
	withNextTurn
	withNextCard
)

// endingOf says what uses up a status with that many stacks. With 0, it is what uses up any number.
func endingOf(s *content.Status, stacks int64) ending {
	switch whole := s.Fade == content.FadeAll || s.Fade == content.FadeOne && stacks == 1 && s.Passive.Stacking == content.StackReplace; {
	case whole && s.FadeOn == content.AtTurnStart:
		return withNextTurn
	case whole && s.FadeOn == content.OnPlay:
		return withNextCard
	}
	return notSoon
}

// A face is the side of a card that is speaking.
type face uint8

const (
	noFace face = iota
	playFace
	paneFace
)

// A party is a way to refer to a fighter.
type party uint8

const (
	theTarget party = iota
	you
	it
	theAttacker
	thatEnemy
	theKeeper
	allEnemies
)

var parties = [...]struct{ name, possessive say.Phrase }{
	theTarget:   {say.Mark("the target"), say.Mark("the target's %s")},
	you:         {possessive: say.Mark("your %s")}, // as a subject, it has phrases of its own
	it:          {say.Mark("it"), say.Mark("its %s")},
	theAttacker: {say.Mark("the attacker"), say.Mark("the attacker's %s")},
	thatEnemy:   {say.Mark("that enemy"), say.Mark("that enemy's %s")},
	theKeeper:   {say.Mark("the keeper"), say.Mark("the keeper's %s")},
	allEnemies:  {say.Mark("any enemy"), say.Mark("the enemies' total %s")},
}

func (p party) name() string { return parties[p].name.Text() }

func (p party) owning(thing string) string { return parties[p].possessive.Text(thing) }

// A personal is a phrase about the player, and the same about another party, whose name comes first.
type personal struct{ you, other say.Phrase }

func (p personal) about(who party, args ...any) string {
	if who == you || p.other == "" {
		return p.you.Text(args...)
	}
	return p.other.Text(append([]any{who.name()}, args...)...)
}

// party is what the fighter that an effect reaches, or that a count reads, is called.
func (v voice) party(a content.Aim) party {
	switch {
	case a == content.AimTarget:
		return v.target
	case a == content.AimAllEnemies || a == content.AimRandomEnemy:
		return allEnemies
	case a == content.AimKeeper && v.owner == ofEither:
		return theKeeper
	case a != content.AimKeeper && v.owner == ofEnemy:
		return it
	}
	return you
}

func (v voice) self() party { return v.party(content.AimSelf) }

// narrates reports whether the owner's deeds need a subject, since a bare verb would read as the player's.
func (v voice) narrates() bool { return v.owner == ofEnemy && v.inRule }

var moveVoice = voice{owner: ofEnemy, target: you}

// voiceOf is the voice of effects that stand alone.
func voiceOf(effects ...content.Effect) voice {
	if len(effects) > 0 && effects[0].InMove() {
		return moveVoice
	}
	return voice{}
}

func playVoice(p *content.Play) voice {
	return voice{face: playFace, aimed: p.Target, costsX: p.CostsAll}
}

var enemysVerbs = []content.Verb{content.DoBecome, content.DoFlee, content.DoWear, content.DoShed}

// statusVoice speaks of an enemy if the status has a rule that only an enemy can follow.
func statusVoice(s *content.Status) voice {
	enemys := false
	content.Visitor{
		Rule:   func(r *content.Rule) { enemys = enemys || r.On == content.Death || r.Forbid == content.BanTargeting },
		Effect: func(e *content.Effect) { enemys = enemys || slices.Contains(enemysVerbs, e.Do) },
	}.Passive(&s.Passive)
	if enemys {
		return voice{owner: ofEnemy}
	}
	return voice{owner: ofEither, ends: endingOf(s, 0)}
}

// within returns the voice inside a rule.
func (v voice) within(r *content.Rule) voice {
	v.inRule, v.on, v.modifies, v.target = true, r.On, r.Modify, theTarget
	taken := r.On == content.DamageTaken || r.Modify == content.QDamageTaken
	dealt := r.On == content.DamageDealt || r.Modify == content.QDamageDealt || r.Modify == content.QUnblocked
	switch {
	case v.owner == ofEnemy && (taken || dealt):
		v.target = you
	case taken:
		v.target = theAttacker
	case r.On == content.EnemyDeath:
		v.target = v.anEnemyJustNamed()
	}
	return v
}

// anEnemyJustNamed is "it", unless that is the owner.
func (v voice) anEnemyJustNamed() party {
	if v.owner == ofEnemy {
		return thatEnemy
	}
	return it
}
