package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// mostFollowUps bounds how far a command's picks and offers are followed.
	mostFollowUps = 6
	// pagesAhead is how many further pages an answer is followed through, and mostAnswers how many of their answers in all.
	pagesAhead  = 3
	mostAnswers = 40
	// fightSamples is how often a fight that an answer starts is played.
	fightSamples = 3
)

// answers is the memory for following a command between fights to where it leads.
type answers struct {
	// pages has a copy to try answers on for each page ahead.
	pages       []engine.Run
	answersLeft int
	beforeFight engine.Run
	// luck is that of every fight of one decision, once it has been drawn.
	luck      uint64
	luckDrawn bool
}

// try leaves the result of a command in rc.outcome, and returns its worth.
func (rc *roomChooser) try(run *engine.Run, c engine.Command) points {
	rc.answersLeft = mostAnswers
	return rc.follow(&rc.outcome, run, c, 0)
}

// follow applies a command to a copy, and then makes the picks that it asks for. An event's answer
// is also followed through its offer, its fight and its further pages.
func (rc *roomChooser) follow(out, from *engine.Run, c engine.Command, depth int) (worth points) {
	// The picks of one effect are judged one by one, unless later effects make something of them all.
	asked := from.Inspect().Asking()
	if asked != nil && asked.Remembers {
		asked = nil
	}
	from.CopyTo(out)
	apply(out, c)
	in := out.Inspect()
	for range mostFollowUps {
		answering := c.Type == engine.Answer
		if answering && out.Phase() == engine.InCombat {
			worth += rc.fightOut(out)
		}
		if out.Phase().Over() || out.Phase() == engine.InCombat ||
			(in.Asking() == nil || asked != nil) && (!answering || !phases[out.Phase()].continuesAnswer) {
			break
		}
		rc.legal = rc.worthTrying(in, out.Legal(rc.legal[:0]))
		if rc.legal[0].Type == engine.Answer {
			return worth + rc.bestAnswer(out, depth) - pageCost
		}
		apply(out, rc.bestAtOnce(out, rc.legal))
	}
	return worth + rc.worth(out)
}

// bestAtOnce returns the command that leaves the keeper best off, looking no further.
func (rc *roomChooser) bestAtOnce(run *engine.Run, legal []engine.Command) engine.Command {
	best := option{legal[0], lost}
	for i := 0; len(legal) > 1 && i < len(legal); i++ {
		run.CopyTo(&rc.next)
		apply(&rc.next, legal[i])
		if worth := rc.worth(&rc.next); worth > best.worth {
			best = option{legal[i], worth}
		}
	}
	return best.command
}

// bestAnswer judges a further page by its best answer, and leaves the run as that does.
func (rc *roomChooser) bestAnswer(page *engine.Run, depth int) points {
	if depth == pagesAhead || rc.answersLeft <= 0 {
		return rc.worth(page)
	}
	if rc.pages == nil {
		rc.pages = make([]engine.Run, 2*pagesAhead)
	}
	tried, kept := &rc.pages[2*depth], &rc.pages[2*depth+1]
	var best points
	for i, c := range page.Legal(nil) {
		rc.answersLeft--
		if worth := rc.follow(tried, page, c, depth+1); i == 0 || worth > best {
			best, tried, kept = worth, kept, tried
		}
	}
	kept.CopyTo(page)
	return best
}

// fightOut plays a few samples of the fight that an answer has started, and leaves the run as one of them
// ended, a won one if there is any. It returns the spoils, and how much better the samples went on average.
func (rc *roomChooser) fightOut(run *engine.Run) points {
	if !rc.luckDrawn {
		rc.luck, rc.luckDrawn = rc.rolls.Uint64(), true
	}
	rc.answersLeft -= fightSamples
	run.CopyTo(&rc.beforeFight)
	gp, in := rc.fighter, rc.next.Inspect()
	spoils := either(run.Inspect().Room() == content.FightRoom, fightSpoils, eliteSpoils).times(rc.fightsLeft)
	before := rc.suppliesWorth(run.Inspect())
	sum, kept, won := points(0), points(0), false
	for i := range uint64(fightSamples) {
		rc.beforeFight.Imagine(&rc.next, rc.luck+i)
		gp.beginFight(in)
		gp.inTrialFight = true
		gp.playOn(&rc.next, longFight)
		gp.inTrialFight = false
		if rc.next.Phase() == engine.InCombat || rc.next.Phase() == engine.Lost {
			sum -= eventLoss
			continue
		}
		kept, won = rc.suppliesWorth(in)-before, true
		sum += kept + spoils
		rc.next.CopyTo(run)
	}
	return either(won, sum/fightSamples-kept, -eventLoss)
}
