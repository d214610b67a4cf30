package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/sim"
	"github.com/glasswick/glasswick/engine/sim/simreport"
)

// play is `glasswick sim` with its default bot and seed.
func (t task) play(lib *content.Library, plan sim.Plan, doing string) (*sim.Report, error) {
	plan.Bot, plan.Seed = bot.Greedy, "sim"
	simulation, err := sim.New(lib, plan)
	if err != nil {
		return nil, err
	}
	var lock sync.Mutex
	sofar := job.Progress{Doing: doing, Total: plan.Runs}
	t.progress(sofar)
	return simulation.Play(t.ctx, t.workers, func() {
		lock.Lock()
		defer lock.Unlock()
		sofar.Done++
		t.progress(sofar)
	})
}

// advice names no flag, since the workshop has none.
var advice = simreport.Advice{MoreRuns: "run it longer", TooEasy: "the game must be harder to tell", TooHard: "the game must be easier to tell"}

var grades = map[sim.Verdict]job.Grade{
	sim.Fair: job.Good, sim.Strong: job.Good, sim.Overpowered: job.Bad,
	sim.Weak: job.Doubtful, sim.Unclear: job.Doubtful, sim.TooEasy: job.Doubtful, sim.TooHard: job.Doubtful,
}

func (t task) compareCard(id string) (job.Result, error) {
	report, err := t.play(t.lib, sim.Plan{Runs: t.Runs, Compare: id}, "playing each seed five ways")
	if err != nil {
		return job.Result{}, err
	}
	extra := "No reward or shop offered the card."
	if report.Comparison.Starting {
		extra = "The card was among the starting ones, as usual."
	}
	result := job.Result{Ran: t.heading(report) + " " + extra + " In brackets are 95% intervals.", Partial: true}
	var verdicts []string
	for _, face := range simreport.Faces(report, advice) {
		grade := grades[face.Verdict]
		if lead, margin := face.Lead(); len(face.Loops) > 0 {
			grade = job.Bad
		} else if face.Verdict == sim.Strong && lead.Interval.High > margin {
			grade = job.Doubtful
		}
		verdict, _, _ := strings.Cut(face.Judgement, ". ")
		verdicts, result.Grade = append(verdicts, face.Name+": "+verdict+"."), max(result.Grade, grade)
		lines := append([]string{face.Judgement}, face.Figures...)
		for _, loop := range face.Loops {
			lines = append(lines, "Endless loop: "+t.loop(loop))
		}
		result.Findings = append(result.Findings, t.about(job.Finding{Grade: grade, Title: face.Heading, Body: strings.Join(lines, "\n• ")}, id))
	}
	result.Verdict = strings.Join(verdicts, "\n")
	return result, nil
}

// heading says what was played. It leaves out the seed, the bot and the dusk, which the workshop does not set.
func (t task) heading(r *sim.Report) string {
	return fmt.Sprintf("%d runs by a bot, as %s.", r.Runs, cmp.Or(t.title(r.Plan.Keeper, "keepers"), "each keeper in turn"))
}

// loop names a loop's parts by their titles. Most are cards, but anything with a rule can be one.
func (t task) loop(loop sim.Loop) string {
	var titles []string
	for _, id := range loop.IDs {
		titles = append(titles, t.title(id, append([]content.List{"cards"}, content.Lists()...)...))
	}
	return simreport.Loop(loop, titles)
}

// title returns that of the first definition with an id in some lists, or else the id.
func (t task) title(id string, lists ...content.List) string {
	for _, list := range lists {
		if def := t.lib.Definition(list, id); def != nil {
			return content.InfoOf(def).Title
		}
	}
	return id
}

// comparePack plays the same seeds with the last pack and without it. A game has no without, and gets its win rates alone.
func (t task) comparePack() (job.Result, error) {
	plan, packs := sim.Plan{Runs: 2 * t.Runs, AllKeepers: true}, t.lib.Packs()
	with, err := t.play(t.lib, plan, "playing runs with the pack")
	if err != nil {
		return job.Result{}, err
	}
	result := job.Result{Verdict: "The bot wins " + simreport.WinRate(with.Wins, with.Runs, with.Interval) + ".", Ran: t.heading(with), Partial: true}
	without := new(sim.Report)
	if len(packs) > 1 {
		under, err := content.Load(packs[:len(packs)-1]...)
		if err == nil {
			without, err = t.play(under, plan, "playing runs without the pack")
		}
		if err != nil {
			return job.Result{}, err
		}
		result.Grade, result.Verdict = judgePack(with, without)
		result.Ran += " The same again without the pack."
		result.Findings = []job.Finding{{Grade: result.Grade, Title: "Win rate", Body: "With the pack: " + simreport.WinRate(with.Wins, with.Runs, with.Interval) +
			"\nWithout: " + simreport.WinRate(without.Wins, without.Runs, without.Interval)}}
	}
	for _, loop := range with.Loops {
		result.Grade = job.Bad
		result.Findings = append(result.Findings, t.about(job.Finding{Grade: job.Bad, Title: "Endless loop", Body: t.loop(loop)}, loop.IDs...))
	}
	if with.Stalled > 0 {
		result.Grade = max(result.Grade, job.Doubtful)
		result.Findings = append(result.Findings, job.Finding{Grade: job.Doubtful, Title: "Stalled", Body: simreport.Stalled(with)})
	}
	for _, keeper := range with.Keepers {
		body := "Wins " + simreport.WinRate(keeper.Wins, keeper.Runs, keeper.Interval)
		if i := slices.IndexFunc(without.Keepers, func(k sim.Group) bool { return k.ID == keeper.ID }); i >= 0 {
			body += "\nWithout the pack: " + simreport.WinRate(without.Keepers[i].Wins, without.Keepers[i].Runs, without.Keepers[i].Interval)
		}
		result.Findings = append(result.Findings, job.Finding{Title: keeper.Title, Body: body})
	}
	return result, nil
}

// judgePack claims a difference only if the two intervals do not meet.
func judgePack(with, without *sim.Report) (job.Grade, string) {
	rates := fmt.Sprintf("The bot wins %.1f%% with it, and %.1f%% without.", 100*with.WinRate, 100*without.WinRate)
	switch {
	case with.Interval.Low > without.Interval.High:
		return job.Doubtful, "The pack makes the game easier. " + rates
	case with.Interval.High < without.Interval.Low:
		return job.Doubtful, "The pack makes the game harder. " + rates
	}
	return job.Good, "The pack makes no clear difference. " + rates
}
