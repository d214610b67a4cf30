package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A statusRate is what one counted stack is worth each turn, or each use if it is
// used up by plays, and what it is worth when it falls due.
type statusRate struct {
	status    *content.Status
	onKeeper  bool
	rate, due points
	// ends is how many times a turn a rule of its own would take it away.
	ends points
	// spends is how many stacks a turn its modifiers use up by applying.
	spends points
	// saved is what one stack is worth towards a rule that spends a number of them at once.
	saved points
}

// spentByPlays reports whether a status waits for cards, and not for turns.
func spentByPlays(status *content.Status) bool {
	return status.Fade != content.FadeNever && (status.FadeOn == content.AfterAttack || status.FadeOn == content.OnPlay)
}

// stackTurns sums a status's stacks over the turns that are left, or over its uses.
// With counted, it leaves out the stacks that do not add to its rules.
func stackTurns(status *content.Status, count, turns points, counted bool) (sum points) {
	most := count
	if counted {
		most = points(status.Passive.Counted(content.MaxNumber))
	}
	switch {
	case status.Delay > 0:
		return min(count, most).times(min(turns, waitTurns(status, status.Delay)))
	case status.Fade == content.FadeNever:
		return min(count, most).times(turns)
	case spentByPlays(status):
		turns = turns.times(2)
	}
	for ; count > 0 && turns > 0; turns-- {
		sum += min(count, most).times(min(turns, 1))
		switch status.Fade {
		case content.FadeOne:
			count--
		case content.FadeHalf:
			count = (count - 0.5).times(0.5)
		case content.FadeAll:
			count = 0
		case content.FadeNever:
		}
	}
	return sum
}

// waitTurns is how many turns a countdown takes.
func waitTurns(status *content.Status, wait int64) points {
	return points(wait) / either(status.FadeOn == content.OnPlay, 3.5, 1)
}

// discount is what is left of an effect's worth after a countdown.
func discount(status *content.Status, wait int64) points {
	return 1 / (1 + waitTurns(status, wait).times(1/patience-1))
}

// stacks judges a status that is new on the keeper or an enemy, over the turns that are left.
func (a *appraiser) stacks(status *content.Status, onKeeper bool, count, turns points) points {
	return a.waiting(status, onKeeper, count, turns, status.Delay)
}

// waiting is stacks for a status whose countdown, if it has one, stands at wait.
func (a *appraiser) waiting(status *content.Status, onKeeper bool, count, turns points, wait int64) points {
	if count <= 0 {
		return 0
	}
	return a.statusRate(status, onKeeper).over(count, turns, wait)
}

// over judges that many stacks, over the turns that are left.
func (r statusRate) over(count, turns points, wait int64) points {
	status := r.status
	if len(status.Passive.Rules) == 0 { // it is worth what counts it, which is judged there
		return min(count, mostTokens).times(either(r.onKeeper == status.Harmful, -tokenWorth, tokenWorth))
	}
	if r.ends > 0 {
		turns = min(turns, 1/r.ends)
	}
	if r.spends > 0 {
		turns = min(turns, count/r.spends)
	}
	worth := r.rate.times(stackTurns(status, count, turns, true))
	if status.Passive.Stacking == content.StackMultiply {
		worth = worth.times(0.8 + min(count, 5).times(0.2))
	} else if first := &status.Passive.Rules[0]; first.Compounds && status.Passive.Stacking != content.StackReplace {
		// Each stack cuts only what the others have left.
		counted := min(count, points(status.Passive.Counted(content.MaxNumber)))
		worth /= 1 + max(0, counted-1).times(0.7).times(1-points(first.Value)/points(content.Whole))
	}
	worth += r.saved.times(count)
	if wait > 0 {
		worth += r.due.times(min(count, points(status.Passive.Counted(content.MaxNumber)))).times(discount(status, wait))
	}
	return worth
}

// hastening judges bringing one side's countdowns nearer: all of them, or those of one status.
func (a *appraiser) hastening(only *content.Status, onKeeper bool, steps points) (worth points) {
	for i := range a.statusLevels {
		if l := a.statusLevels[i]; l.status.Delay > 0 && l.onKeeper == onKeeper && (only == nil || only == l.status) {
			saved := (1 - discount(l.status, l.status.Delay)).times(min(1, steps/points(l.status.Delay)))
			worth += a.statusRate(l.status, onKeeper).due.times(l.held).times(saved)
		}
	}
	return worth
}

func (a *appraiser) statusRate(status *content.Status, onKeeper bool) statusRate {
	for _, known := range a.statuses {
		if known.status == status && known.onKeeper == onKeeper {
			return known
		}
	}
	i := len(a.statuses)
	a.statuses = append(a.statuses, statusRate{status: status, onKeeper: onKeeper}) // first, since a status may apply itself
	r := a.judgeStatus(status, statusOwner(status, side(onKeeper)))
	a.statuses[i] = r
	return r
}

func (a *appraiser) judgeStatus(status *content.Status, o owner) statusRate {
	r := statusRate{status: status, onKeeper: o.keeper}
	for j := range status.Passive.Rules {
		switch rule := &status.Passive.Rules[j]; {
		case rule.On == content.Due:
			r.due += a.effects(rule.Effects, o).times(a.chance(rule.If, o))
		case rule.On == content.NoTrigger:
			r.rate += a.rule(rule, o)
			if removes(rule, status) {
				r.ends += a.frequency(rule, o)
			}
			for k := range rule.Effects {
				if e := &rule.Effects[k]; e.Do == content.DoRemove && e.Status == status && !e.TakesAll {
					r.spends += a.size(e, o).times(a.frequency(rule, o))
				}
			}
		case threshold(rule, status) > 1:
			for k := range rule.Effects {
				if e := rule.Effects[k : k+1]; e[0].Status != status {
					r.saved += a.effects(e, a.asReacting(rule, o)).times(patience) / points(threshold(rule, status))
				}
			}
		case removes(rule, status):
			// What takes its place is left out, for two statuses may turn into each other without end.
			times := a.frequency(rule, o)
			r.ends += times
			for k := range rule.Effects {
				if !verbs[rule.Effects[k].Do].changesStacks {
					r.rate += a.effects(rule.Effects[k:k+1], a.asReacting(rule, o)).times(times)
				}
			}
		default:
			r.rate += a.rule(rule, o)
		}
	}
	if spentByPlays(status) && o.keeper {
		// One use is one play's share of a turn, and the keeper picks a good play for it.
		plays := a.plays
		if status.FadeOn == content.AfterAttack {
			plays = a.matching(&anAttack, theKeeper).plays
		}
		r.rate = r.rate.times(1.15) / max(plays, 0.8)
	}
	return r
}

var anAttack = content.Condition{Type: content.Attack}

// threshold is how many stacks of its own status a rule waits for and then spends, or 0.
func threshold(rule *content.Rule, status *content.Status) int64 {
	if rule.If == nil || !slices.ContainsFunc(rule.Effects, func(e content.Effect) bool { return e.Do == content.DoRemove && e.Status == status }) {
		return 0
	}
	for _, t := range rule.If.Tests {
		if t.Count.Stacks == status && t.Count.Of == content.AimSelf && t.Is != content.AtMost && t.Is != content.Below {
			return t.Other.Number
		}
	}
	return 0
}

// removes reports whether a rule takes away every stack of a status.
func removes(rule *content.Rule, status *content.Status) bool {
	for i := range rule.Effects {
		if e := &rule.Effects[i]; e.Do == content.DoRemove && e.Status == status && e.TakesAll {
			return true
		}
	}
	return false
}
