package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Judge plays a run again, on a quiet run of its own, and notes the feats that it earns. So the run
// that is played knows nothing of feats, and no progress towards one has to be saved.
type Judge struct {
	run *Run
	// hooks has the triggers that the feats and their tallies wait for.
	hooks   content.Hook
	unmet   []claim
	earned  []*content.Feat
	tallies []*content.Tally
	counts  map[countOf]spanCount
}

// A claim is a feat with its condition in terms of the run's library.
type claim struct {
	feat      *content.Feat
	condition *content.Condition
}

type countOf struct {
	tally   *content.Tally
	fighter int
}

// A spanCount is a tally's number in one turn, fight or run.
type spanCount struct {
	span  span
	count int64
}

// A span tells a turn or a fight from every other. The whole run's is zero.
type span struct {
	floors, fights int
	turn           int64
}

// NewJudge readies a judge for the commands of a run. The feats may be those of any library.
func NewJudge(rules int, lib *content.Library, setup Setup, mode content.FeatMode, feats []*content.Feat) (*Judge, error) {
	r, _, err := NewUnder(rules, lib, setup)
	if err != nil {
		return nil, err
	}
	return r.judgedFor(mode, feats), nil
}

// NewScenarioJudge is [NewJudge] for a scenario, with its library's feats.
func NewScenarioJudge(lib *content.Library, g *content.Given) (*Judge, error) {
	r, err := newScenarioRun(lib, g)
	if err != nil {
		return nil, err
	}
	j := r.judgedFor(g.Mode, lib.Feats)
	_, _, err = r.setUpScenario(g)
	return j, err
}

func (r *Run) judgedFor(mode content.FeatMode, feats []*content.Feat) *Judge {
	j := &Judge{run: r, counts: map[countOf]spanCount{}}
	attempt := content.Attempt{Keeper: r.s.Keeper.ID, Lantern: r.form().ID, Dusk: r.s.Dusk, Mode: mode}
	for _, feat := range feats {
		condition, tallies, ok := feat.ConditionIn(r.lib)
		if !ok || !feat.Admits(attempt) {
			continue
		}
		j.unmet, j.tallies = append(j.unmet, claim{feat, condition}), append(j.tallies, tallies...)
		if !feat.Win {
			j.hooks |= feat.On.Hook()
		}
	}
	for _, t := range j.tallies {
		j.hooks |= t.On.Hook()
	}
	r.judge = j
	r.s.hooks.all |= j.hooks
	r.SetQuiet(true)
	return j
}

// Apply judges the next of the commands that [Kept] returns.
func (j *Judge) Apply(c Command) error {
	_, err := j.run.Apply(c)
	if err == nil && j.run.s.Phase == Won {
		j.hear(content.NoTrigger, &facts{other: nobody})
	}
	return err
}

// Earned returns the feats that the commands so far have earned, in order.
func (j *Judge) Earned() []*content.Feat { return j.earned }

// Finished reports whether the run has no feat left to earn.
func (j *Judge) Finished() bool { return len(j.unmet) == 0 }

// Effort is [Run.Effort] of the judge's own run.
func (j *Judge) Effort() int64 { return j.run.effort }

// hear counts what has happened, and then judges the feats that wait for it. NoTrigger stands for the run's win.
func (j *Judge) hear(t content.Trigger, about *facts) {
	r := j.run
	// Looking must not be charged to the command, or a chain would be cut sooner than it was. Feats are read by today's rules.
	spent, version := r.spent, r.rules.version
	defer func() { r.spent, r.rules.version = spent, version }()
	r.rules.version = RulesVersion
	who := Keeper
	if t.Personal() {
		who = about.subject
	}
	if who == nobody {
		return
	}
	for _, def := range j.tallies {
		if def.On == t && r.holds(def.Where, &origin{owner: who}, about) {
			more := int64(1)
			if def.Total {
				more = about.amount
			}
			j.counts[countOf{def, who}] = spanCount{j.spanOf(def, who), sum(j.count(def, who), more)}
		}
	}
	if who != Keeper {
		return
	}
	j.unmet = slices.DeleteFunc(j.unmet, func(c claim) bool {
		met := c.feat.On == t && j.isIn(c.feat.Encounter) && r.holds(c.condition, j.viewpoint(t, about), about)
		if met {
			j.earned = append(j.earned, c.feat)
		}
		return met
	})
}

// viewpoint is that of the pane concerned, if there is one, and otherwise the keeper's.
func (j *Judge) viewpoint(t content.Trigger, about *facts) *origin {
	slot := about.pane - 1
	if t == content.PaneSet {
		slot = j.run.slotOf(about.card.UID)
	}
	if !t.HasPlace() || !listed(j.run.s.Lantern, slot+1) {
		return &origin{slot: afterPanes}
	}
	return &origin{source: j.run.s.Lantern[slot].source(FromPane), slot: slot}
}

// isIn reports whether the latest fight is an encounter's, if one is given.
func (j *Judge) isIn(encounter *content.Encounter) bool {
	met := j.run.s.Journey.Encounters
	return encounter == nil || len(met) > 0 && met[len(met)-1].ID == encounter.ID
}

func (j *Judge) spanOf(def *content.Tally, who int) span {
	switch s := &j.run.s; {
	case def.This == content.PerTurn:
		return span{s.Stats.Floors, s.Stats.Fights, s.Fight.Turn}
	case def.This == content.PerFight || who != Keeper:
		return span{floors: s.Stats.Floors, fights: s.Stats.Fights}
	}
	return span{}
}

func (j *Judge) count(def *content.Tally, who int) int64 {
	if c := j.counts[countOf{def, who}]; c.span == j.spanOf(def, who) {
		return c.count
	}
	return 0
}
