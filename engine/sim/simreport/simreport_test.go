package simreport

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sim"
)

// sample has every part of a report, and uses the name wherever a pack's text goes.
func sample(text string) *sim.Report {
	name := sim.Name{ID: text, Title: text}
	loops := []sim.Loop{{IDs: []string{text}, Runs: 2, FirstRun: 3}}
	face := sim.Face{Offers: 20, Picks: 5, PickRate: 0.25, RunsHeld: 20, Wins: 13, WinRate: 0.65}
	lead := sim.Difference{Estimate: sim.Estimate{Change: 0.2, Interval: sim.Interval{Low: 0.15, High: 0.25}}}
	r := &sim.Report{
		Partial: true, Runs: 40, Wins: 20, WinRate: 0.5, Loops: loops,
		Deaths: []sim.Death{
			{Floor: 2, Room: content.FightRoom, Name: name, Runs: 15}, {Floor: 6, Room: content.FightRoom, Name: name, Runs: 5},
		},
		Encounters: []sim.Encounter{{Name: name, Act: text, Fighting: sim.Fighting{Fights: 1, MeanDamage: 3}}},
		Cards:      []sim.Card{{Name: name, Rarity: "common", Play: face}},
		Comparison: &sim.Comparison{
			Name: name, PeerRarity: "common", Peers: []string{text},
			Play: sim.Effect{Verdict: sim.Overpowered, OverPeers: lead, Loops: loops}, Pane: sim.Effect{Verdict: sim.Weak},
		},
	}
	r.Plan.Runs, r.Plan.Seed, r.Plan.Keeper, r.Plan.Lantern = 100, "s", text, text
	r.Moves = sim.Moves{Fights: 200, Lights: 170, LitRate: 0.75, Keeps: 60, Breaks: 90, BreaksPerWin: 3.5, MedianChanges: 11, MedianLastActChanges: 4}
	return r
}

func page(t *testing.T, r *sim.Report) string {
	t.Helper()
	data, err := HTML(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func holds(t *testing.T, output string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(output, want) {
			t.Errorf("%q is not in:\n%s", want, output)
		}
	}
}

func TestAPacksTextStaysText(t *testing.T) {
	const markup, plain = `</td><script>alert("x" & 'y')</script>`, "PLAINWORD"
	want := strings.ReplaceAll(page(t, sample(plain)), plain, html.EscapeString(markup))
	if got := page(t, sample(markup)); got != want {
		t.Errorf("markup in a title changes more than the text:\n%s", got)
	}
}

func TestThePageStandsAlone(t *testing.T) {
	got := page(t, sample("a"))
	// ZgotmplZ is what the template puts for a value that it will not trust.
	if found := regexp.MustCompile(`src=|href=|url\(|@import|ZgotmplZ|NaN`).FindString(got); found != "" {
		t.Errorf("the page has %q", found)
	}
	holds(t, got, "Partial results: 40 of 100 runs played.",
		`<span>Floor 6</span><i style="width: 33.33%"></i><b>5</b>`, `style="left: 25.00%; bottom: 75.00%"`)
}

func TestBothReportsSayHowTheLanternWasUsed(t *testing.T) {
	r := sample("a")
	holds(t, string(Text(r)), "as a with a at dusk 0",
		"Lit            75.0% of 200 fights; 170 cards in all\n", "Kept           60 in all, or 1.5 in a run\n",
		"Broken         3.5 in a won run; 90 panes in all\n", "Changes        11 to the lantern in the median won run, and 4 in its last act\n")
	holds(t, page(t, r), "as a with a at dusk 0", "Lit<b>75.0%</b>", "Kept<b>60</b>", "Broken<b>3.5</b>", "Changes<b>11</b>")
	r.Wins = 0
	holds(t, string(Text(r)), "Broken         – in a won run", "Changes        – to the lantern in the median won run\n")
	r.Moves = sim.Moves{}
	if text := string(Text(r)) + page(t, r); strings.Contains(text, "Broken") {
		t.Errorf("a report that counted no moves gives some:\n%s", text)
	}
}

func TestTheHeadingNamesThePolicy(t *testing.T) {
	for policy, want := range map[sim.PanePolicy]string{
		sim.NormalPanes: `"s".`, sim.RemovedPanes: "only removed.", sim.StarterPanes: "starter cards.",
		sim.StillPanes: "never lighting, keeping or breaking.", sim.EagerPanes: "lighting whenever it can.",
	} {
		r := sample("a")
		r.Plan.Panes, r.Comparison = policy, nil
		holds(t, heading(r), want)
	}
}

func TestAnOwnBotsNameStaysText(t *testing.T) {
	r := sample("a")
	r.Plan.Own = &sim.OwnBot{Name: "<b>\x1b[2J\n"}
	holds(t, string(Text(r)), `40 runs of the bot "<b>\x1b[2J\n" as a`)
	holds(t, page(t, r), `40 runs of the bot &#34;&lt;b&gt;\x1b[2J\n&#34; as a`)
}

func TestText(t *testing.T) {
	r := sample("a")
	holds(t, string(Text(r)), "Partial results: 40 of 100 runs played.",
		"+20.0 points (+15.0 to +25.0) against another common card",
		"Overpowered.\n  Judged on wins, it beats another common card by more than 10 points.",
		"Weak, and not overpowered", `a can be played for ever: 2 runs, first with the seed "s-3"`)
	r.Comparison = nil
	holds(t, string(Text(r)), "place  room   deaths  of all runs  mean floor\n"+"a      fight      20        50.0%         3.0\n")
}

func TestAdviceNamesOnlyWhatCanBeChanged(t *testing.T) {
	for _, c := range []struct {
		bot              bot.Kind
		own              *sim.OwnBot
		dusk, top        int
		tooEasy, tooHard string
	}{
		{bot.Greedy, nil, 1, 2, "raise --dusk, or use a weaker --bot", "lower --dusk, or use a stronger --bot"},
		{bot.Greedy, nil, 0, 0, "use a weaker --bot", "use a stronger --bot"},
		{bot.Search, nil, 0, 2, "raise --dusk, or use a weaker --bot", "the game must be easier to tell"},
		{bot.Random, nil, 2, 2, "the game must be harder to tell", "lower --dusk, or use a stronger --bot"},
		{bot.Greedy, &sim.OwnBot{Name: "mine"}, 1, 2, "raise --dusk", "lower --dusk"},
	} {
		r := sample("a")
		r.Plan.Bot, r.Plan.Own, r.Plan.Dusk, r.Comparison.TopDusk = c.bot, c.own, c.dusk, c.top
		r.Comparison.Play.Verdict, r.Comparison.Pane.Verdict = sim.TooEasy, sim.TooHard
		for _, report := range []string{string(Text(r)), page(t, r)} {
			holds(t, report, "without this card: "+c.tooEasy+".", "or without: "+c.tooHard+".")
		}
	}
}
