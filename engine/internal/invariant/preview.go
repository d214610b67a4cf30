package invariant

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// checkPreview holds that a command did what its preview said, and that its log tells the same.
func checkPreview(p *engine.Preview, before *engine.View, after engine.Inspector, log []engine.Event) error {
	if p == nil || p.Estimate {
		return nil
	}
	// A won fight is cleared away, so the vitals come from the log.
	end := slices.IndexFunc(log, func(e engine.Event) bool { return e.Kind == engine.FightWon })
	if end >= 0 {
		log = log[:end]
	}
	for who, outcome := range p.Fighters {
		vitals, harm := before.Fighters[who].Vitals, int64(0)
		for i := range log {
			switch e := &log[i]; {
			case e.Vitals == nil || e.Fighter != who:
			case e.Kind != engine.Fled:
				vitals, harm = *e.Vitals, capped(harm+max(0, vitals.HP-e.Vitals.HP))
			case !outcome.Flees:
				return fmt.Errorf("fighter %d fled, and the preview did not say that it could", who)
			default:
				vitals = *e.Vitals
			}
		}
		err := cmp.Or(within("HP", vitals.HP, outcome.HP), within("shield", vitals.Shield, outcome.Shield), within("harm", harm, outcome.Harm),
			checkAccounts(&outcome, log, who, harm))
		if end < 0 {
			now := engine.Fighter{Statuses: slices.Collect(after.Statuses(who))}
			err = cmp.Or(err, expect("its vitals in the log", vitals, after.Vitals(who)), checkStatuses(outcome.Statuses, before.Fighters[who], now))
		}
		if err != nil {
			return fmt.Errorf("fighter %d: %w", who, err)
		}
	}
	return nil
}

// checkAccounts holds that an outcome's accounts have what the log gave a fighter, and add up.
func checkAccounts(o *engine.Outcome, log []engine.Event, who int, harm int64) error {
	var blocked, shield int64
	ranOut := false
	for i := range log {
		if e := &log[i]; e.Fighter == who {
			ranOut = ranOut || e.Vitals != nil && e.Vitals.HP == 0 && e.Kind != engine.Fled
			blocked, shield = capped(blocked+e.Blocked), capped(shield+amountOf(engine.ShieldGained, 1)(e))
		}
	}
	sums := cmp.Or(within("gained shield", shield, o.Shielding.Total), checkAccount(o.Damage), checkAccount(o.Shielding))
	if o.Damage.Total.Exact() && o.Blocked.Exact() {
		sums = cmp.Or(sums, within("unblocked", max(0, o.Damage.Total.Max-o.Blocked.Max), o.Unblocked))
	}
	if o.Damage.Total.Max == content.MaxNumber {
		return sums
	}
	if ranOut { // what came after that is more than the log has
		return cmp.Or(sums, within("harm", harm, engine.Range{Max: o.Unblocked.Max}))
	}
	return cmp.Or(sums, within("blocked", blocked, o.Blocked), within("harm", harm, o.Unblocked))
}

func checkAccount(a engine.Account) error {
	var parts engine.Range
	for _, part := range a.Parts {
		parts = engine.Range{Min: capped(parts.Min + part.Total.Min), Max: capped(parts.Max + part.Total.Max)}
		if ledger := (engine.Ledger{Base: part.Base.Max, Lines: part.Lines}); part.More == 0 && ledger.After(len(part.Lines)) != part.Each.Max {
			return fmt.Errorf("the ledger %+v does not come to %v", ledger, part.Each)
		}
	}
	if a.Total.Min < parts.Min || a.Total.Max > parts.Max {
		return fmt.Errorf("the parts of an account come to %v, and its total is %v", parts, a.Total)
	}
	return nil
}

func checkStatuses(foreseen []engine.StatusOutcome, before, after engine.Fighter) error {
	want := slices.Clone(foreseen)
	for _, s := range slices.Concat(before.Statuses, after.Statuses) {
		if !slices.ContainsFunc(want, func(o engine.StatusOutcome) bool { return o.Def == s.Def }) {
			had := stacksOn(before, s.Def)
			want = append(want, engine.StatusOutcome{Def: s.Def, Stacks: engine.Range{Min: had, Max: had}})
		}
	}
	for _, o := range want {
		if err := within(o.Def.Title, stacksOn(after, o.Def), o.Stacks); err != nil {
			return err
		}
	}
	return nil
}

func stacksOn(f engine.Fighter, status *content.Status) int64 {
	for _, s := range f.Statuses {
		if s.Def == status {
			return s.Count
		}
	}
	return 0
}

func within(what string, got int64, r engine.Range) error {
	if got < r.Min || got > r.Max {
		return fmt.Errorf("it has %s %d, and the preview said %v", what, got, r)
	}
	return nil
}
