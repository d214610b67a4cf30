package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A survey works out which rules of a lantern's panes can do anything. It begins with none, and adds those that need
// only what it has so far, until there are no more. So two panes that each wait for the other are both dark.
type survey struct {
	// run has the collection and nothing else. It reads the counts and conditions that the lantern alone settles.
	run   *Run
	owned Collection
	found []paneFinding
}

// A paneFinding is what a survey knows of one pane.
type paneFinding struct {
	acts bool
	// copyable is set if applying its rules once more could make a difference.
	copyable bool
	feeds    feeds
	links    []int
	// parts has a bit for each modifier and each effect that can do something.
	parts uint64
	// idle is why its first idle rule is so.
	idle darkCause
	// whenLit and whileLit are set if it has such a part, which is idle because the pane is set.
	whenLit, whileLit bool
}

// A feed is something that a pane does, and another pane's rule may wait for.
type feed uint8

const (
	noFeed       feed = iota
	feedTrigger       // it fires pane_triggered
	feedReaction      // it has effects that can be repeated
	feedDamage
	feedShield
	feedStacks
)

type feeds uint8

func (s *feeds) add(f feed)     { *s |= 1 << f }
func (s feeds) has(f feed) bool { return s&(1<<f) != 0 }

// feedOf is what a pane must do for the rule to be about that pane.
func feedOf(rule *content.Rule) feed {
	switch {
	case rule.On == content.PaneTriggered:
		return feedTrigger
	case rule.Modify == content.QPaneRepeats:
		return feedReaction
	case rule.Modify == content.QDamageDealt:
		return feedDamage
	case rule.Modify == content.QShield:
		return feedShield
	case rule.Modify == content.QStacks:
		return feedStacks
	}
	return noFeed
}

func surveyLantern(c Collection) []paneFinding {
	s := survey{run: &Run{s: state{Lantern: c.Lantern, Slots: c.Slots, Kind: c.Kind}}, owned: c, found: make([]paneFinding, len(c.Lantern))}
	s.run.s.Fighters = make([]fighter, Keeper+1)
	s.run.init(new(content.Library), ruleset{version: RulesVersion})
	for grew := true; grew; {
		grew = false
		for slot, was := range s.found {
			now := s.pane(slot)
			grew = grew || now.acts != was.acts || now.copyable != was.copyable || now.feeds != was.feeds
			s.found[slot] = now
		}
	}
	// A pane that triggers to no effect of its own is still of use to one that listens.
	for slot := range s.found {
		f := &s.found[slot]
		f.acts = f.acts || f.feeds.has(feedTrigger) && s.isHeard(slot)
	}
	return s.found
}

func (s *survey) isHeard(slot int) bool {
	for other, pane := range s.owned.Lantern {
		rules := pane.Faces().Pane.Rules
		for i := range rules {
			if rule := &rules[i]; rule.On == content.PaneTriggered && s.found[other].acts && s.look(other, slot).holds(rule.If) != never {
				return true
			}
		}
	}
	return false
}

func (s *survey) pane(slot int) (f paneFinding) {
	pane := &s.owned.Lantern[slot]
	passive := &pane.Faces().Pane
	switch {
	case pane.Cracked:
		return paneFinding{idle: darkCause{reason: DarkCracked}}
	case pane.Stolen:
		return paneFinding{idle: darkCause{reason: DarkStolen}}
	case pane.Shaded:
		return paneFinding{idle: darkCause{reason: DarkShaded}}
	case Outranked(s.owned.Lantern, slot):
		return paneFinding{idle: darkCause{reason: DarkOutranked, name: pane.Def.Title}}
	case passive.Mirrors != content.NoSide:
		s.mirror(&f, slot, passive.Mirrors)
	}
	for i := range passive.Rules {
		if cause := s.rule(&f, slot, i); cause.reason == NotDark {
			f.acts, f.copyable = true, f.copyable || gainsByCopy(&passive.Rules[i])
		} else if f.idle.reason == NotDark || f.idle.reason == DarkPastLighting { // which no move would cure
			f.idle = cause
		}
	}
	f.links = slices.DeleteFunc(f.links, func(other int) bool { return other == slot })
	return f
}

// gainsByCopy is false of a rule that its first application uses up or settles. One with a condition may get a second chance.
func gainsByCopy(rule *content.Rule) bool {
	return rule.On == content.NoTrigger && rule.Modify != content.NoQuantity || rule.On != content.NoTrigger && (rule.Once == content.Always || rule.If != nil)
}

func (s *survey) mirror(f *paneFinding, slot int, side content.Side) {
	seen, next := s.owned.Mirrored(slot), s.owned.Neighbour(slot, side)
	switch {
	case next < 0:
		f.idle = s.noNeighbour(side)
	case seen >= 0 && (s.found[seen].copyable || s.found[seen].feeds.has(feedTrigger) && !s.found[seen].acts && s.isHeard(seen)):
		f.acts, f.links = true, []int{next}
	default:
		f.idle = darkCause{reason: DarkNothingToCopy, side: side}
	}
}

func (s *survey) noNeighbour(side content.Side) darkCause {
	return darkCause{reason: DarkNoNeighbour, side: side, wickFree: int64(len(s.owned.LitPanes())) < s.owned.Form().Wicks}
}

// rule adds what one rule of a pane does to f, or returns why it does nothing.
func (s *survey) rule(f *paneFinding, slot, index int) (cause darkCause) {
	pane := &s.owned.Lantern[slot]
	rule := &pane.Faces().Pane.Rules[index]
	switch {
	case pane.Spent&(1<<index) != 0:
		return darkCause{reason: DarkSpent}
	case rule.On == content.FightStart && !s.owned.InBeam(slot, 1):
		return darkCause{reason: DarkShadedAtStart}
	case rule.On == content.PaneLit && rule.If.AboutItself() && !pane.Lit:
		f.whenLit = true
		return darkCause{reason: DarkPastLighting}
	}
	feed, acts := feedOf(rule), false
	for doer := -1; doer < len(s.found); doer++ { // −1 is anything but a pane
		if doer < 0 && (feed == feedTrigger || feed == feedReaction) || doer >= 0 && !s.found[doer].feeds.has(feed) {
			continue
		}
		look := s.look(slot, doer)
		look.unsettled = changesLantern(rule.On)
		if look.rule(f, rule, index) {
			acts, f.links = true, append(f.links, look.links...)
		} else {
			cause = cmp.Or(cause, look.cause)
		}
		f.whileLit = f.whileLit || look.cause.reason == DarkUnlit
	}
	if acts {
		return darkCause{}
	}
	return cmp.Or(cause, s.unfed(slot, rule))
}

// changesLantern reports whether the lantern may be another by the time that a rule for the trigger is resolved.
func changesLantern(t content.Trigger) bool {
	return t == content.PaneLit || t == content.PaneBroken || t == content.PaneCracked || t == content.PaneSet || t == content.CardGained
}

// unfed is the cause for a rule that no pane does anything for.
func (s *survey) unfed(slot int, rule *content.Rule) darkCause {
	side := content.NoSide
	content.Visitor{Condition: func(c *content.Condition) { side = cmp.Or(side, c.Pane) }}.OneRule(rule)
	side = cmp.Or(side, content.AnyPane)
	for other := range s.found {
		if s.owned.OnSide(side, slot, other) {
			return darkCause{reason: DarkUnfed, side: side, feed: feedOf(rule)}
		}
	}
	cause := s.noNeighbour(side)
	cause.feed = feedOf(rule)
	return cause
}
