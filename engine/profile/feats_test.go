package profile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// choices are a second keeper and lantern, and a twist.
const choices = `
keepers: [{id: second, title: Second, hp: 50, deck: [strike, strike, strike, block]}]
lanterns: [{id: tin, title: Tin, slots: 4}, {id: hoop, title: Hoop, slots: 4}]
twists: [{id: odd, title: Odd, rules: [{modify: gold, add: 0}]}]`

// deeds are earned by playing a block, by winning three fights, and by winning the run.
const deeds = `
feats:
  - {id: blocked, title: Blocked, on: card_played, if: {card: block}, opens_lantern: hoop}
  - {id: thrice, title: Thrice, on: after_win, if: {count: {happened: after_win, this: run}, at_least: 3}}
  - {id: victor, title: Victor, win: true, opens_keeper: second}`

func withFeats(t *testing.T) *device { return newDevice(t, game(t, choices, deeds)) }

// judge does all the judging that there is, and returns the ids of the feats that are news.
func (d *device) judge() (ids []string) {
	for more := true; more; {
		var news []*content.Feat
		news, more = d.JudgeAll()
		for _, feat := range news {
			ids = append(ids, feat.ID)
		}
	}
	return ids
}

func (d *device) wantFeats(want ...string) {
	d.t.Helper()
	var got []string
	for _, earned := range d.Feats.ByDate() {
		got = append(got, earned.ID)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		d.t.Errorf("the feats are %q, want %q", got, want)
	}
}

func (d *device) wantOpen(keeper, lantern bool) {
	d.t.Helper()
	if k, l := d.KeeperLock("second", false), d.LanternLock("hoop", false); (k == nil) != keeper || (l == nil) != lantern {
		d.t.Errorf("the keeper is locked by %v and the lantern by %v; want them open: %v, %v", k, l, keeper, lantern)
	}
}

// playCard goes on to a fight, and plays a card there.
func (d *device) playCard(id string) {
	for d.Current().Run().Phase() != engine.InCombat {
		d.play(1)
	}
	hand := d.Current().Run().View().Piles.Hand
	c := engine.Command{Type: engine.Play, Card: hand[slices.IndexFunc(hand, func(c engine.Card) bool { return c.Def.ID == id })].UID}
	if id == "strike" {
		c.Target = 1
	}
	d.do(c)
}

// fight wins that many fights by strikes alone.
func (d *device) fight(fights int) {
	for range fights {
		d.playCard("strike")
	}
}

func TestAFeatIsEarnedOnceItsPlayCannotBeUndone(t *testing.T) {
	d := withFeats(t)
	d.wantOpen(false, false)
	d.begin()
	d.playCard("block")
	d.judge()
	d.do(engine.Command{Type: engine.Undo})
	d.fight(1)
	d.judge()
	d.wantFeats()

	d.playCard("block")
	d.playCard("strike")
	if news := d.judge(); !slices.Equal(news, []string{"blocked"}) || d.judge() != nil {
		t.Errorf("the news is %q, want it once", news)
	}
	d.clone().wantOpen(false, true)
	d.giveUp()
	if news := d.judge(); news != nil {
		t.Errorf("the history brings %q again", news)
	}
}

func TestContinueLosesNoProgressTowardsAFeat(t *testing.T) {
	d := withFeats(t)
	d.begin()
	d.fight(2)
	d.judge()
	d.wantFeats()
	d.relaunch("")
	d.fight(1)
	d.judge()
	d.clone().wantFeats("thrice")
}

func TestWhichRunsEarnFeats(t *testing.T) {
	twisted := engine.Setup{Seed: "saves", Twists: []string{"odd"}}
	for name, c := range map[string]struct {
		setup engine.Setup
		marks record.Marks
		earns bool
	}{
		"plain":                          {engine.Setup{Seed: "saves"}, record.Marks{Hinted: true}, true},
		"practice":                       {engine.Setup{Seed: "saves"}, record.Marks{Practice: true}, false},
		"custom":                         {twisted, record.Marks{Custom: true}, false},
		"twisted, from before that mark": {twisted, record.Marks{}, false},
		"daily":                          {twisted, record.Marks{Daily: "2026-12-25"}, true},
		"daily, practice":                {twisted, record.Marks{Daily: "2026-12-25", Practice: true}, false},
	} {
		d := withFeats(t)
		d.beginWith(c.setup, c.marks)
		d.win()
		if news := d.judge(); slices.Contains(news, "victor") != c.earns || !c.earns && news != nil {
			t.Errorf("%s: earns %q", name, news)
		}
	}
}

func TestAnEndlessClimbEarnsItsFeatAndCountsOnlyItsHeight(t *testing.T) {
	lib := game(t, choices, et.Define("climbs", "higher", "rules: [{modify: gold, add: 0}]"), et.Define("feats", "onwards", "mode: endless, on: after_win, if: {count: floor, at_least: 13}"))
	for _, custom := range []bool{false, true} {
		d := newDevice(t, lib)
		d.beginWith(engine.Setup{Seed: "saves", Twists: []string{"odd"}}, record.Marks{Custom: custom, Daily: map[bool]string{false: "2026-12-25"}[custom]})
		d.win()
		want := d.History.Overall()
		climb, _, err := d.Current().ClimbOn()
		d.Begin(must(climb, err), record.Marks{Custom: custom})
		d.fight(1) // on the first floor above the twelve of the win
		d.giveUp()
		d.begin()
		if !custom {
			want.Highest = 1
		}
		if news, got := d.judge(), d.History.Overall(); got != want || (news == nil) != custom {
			t.Errorf("custom: %v; it earns %q, and the totals are %+v, want %+v", custom, news, got, want)
		}
	}
}

func TestRunsFromBeforeThereWereFeatsEarnThem(t *testing.T) {
	d := newDevice(t, game(t, choices))
	d.begin()
	d.playCard("block")
	d.giveUp()
	d.begin()
	d.win()
	d.begin()
	first := must(d.History.Run(1))
	for _, name := range d.named(store.ReplayPrefix + "000002") {
		delete(d.disk.Memory, name) // so only its summary speaks for the win
	}
	d.lib = game(t, choices, deeds)
	d.relaunch("")
	d.judge()
	d.clone().wantFeats("blocked", "victor")
	if earned, _ := d.Feats.Find("blocked"); earned.Run != first.ID || !earned.When.Equal(first.Ended) {
		t.Errorf("it was earned as %+v, want the first run", earned)
	}

	must(d.Shelf.Add(et.Pack(tonic, et.Define("feats", "struck", "on: card_played, if: {type: skill}"), et.Define("feats", "dosed", "on: turn_end, if: {not: {has: tonic}}"))))
	if news := d.judge(); !slices.Equal(news, []string{"struck"}) {
		t.Errorf("a pack's feats bring %q, want only the one that the old packs can speak to", news)
	}
}

func TestWhatWasPlayedBeforeItWasLockedStaysOpen(t *testing.T) {
	both := engine.Setup{Seed: "saves", Keeper: "second", Lantern: "hoop"}
	d := newDevice(t, game(t, choices))
	d.beginWith(both, record.Marks{})
	d.lib = game(t, choices, deeds)
	d.relaunch("")
	d.wantOpen(true, true)
	d.giveUp()
	d.clone().wantOpen(true, true)
	other := withFeats(t)
	other.take(d.export())
	other.wantOpen(true, true)

	borrower := withFeats(t)
	borrower.beginWith(both, record.Marks{Daily: "2026-12-25"})
	borrower.wantOpen(false, false)
	borrower.giveUp()
	borrower.wantOpen(false, false)
	if borrower.KeeperLock("second", true) != nil || borrower.LanternLock("hoop", true) != nil || borrower.KeeperLock("tester", false) != nil {
		t.Error("something is locked despite the setting, or with no feat to open it")
	}
}

func TestFeatsSurviveImportsInAnyOrderAndTheRemovalOfTheirPack(t *testing.T) {
	a, b := withFeats(t), withFeats(t)
	must(a.Shelf.Add(et.Pack(et.Define("feats", "struck", "on: card_played, if: {card: strike}"))))
	a.begin()
	a.fight(3)
	a.judge()
	check(a.Shelf.Remove(0))
	b.begin()
	b.playCard("block")
	b.fight(3)
	b.judge()
	zips := [][]byte{a.export(), b.export()}
	sooner, _ := a.Feats.Find("thrice")
	for range 2 {
		c := withFeats(t)
		if first, second := c.take(zips[0]), c.take(zips[1]); first.Feats != 2 || second.Feats != 1 || !c.plan(zips[0]).Empty() {
			t.Errorf("the imports bring %d feats and then %d", first.Feats, second.Feats)
		}
		c = c.clone()
		c.wantFeats("blocked", "struck", "thrice")
		if got, _ := c.Feats.Find("thrice"); got.Run != sooner.Run {
			t.Errorf("it was earned as %+v, want the sooner, %+v", got, sooner)
		}
		slices.Reverse(zips)
	}
}

func TestFeatsSurviveASecondTab(t *testing.T) {
	for _, movesOver := range []bool{true, false} {
		first := withFeats(t)
		second := first.secondTab()
		second.begin()
		second.playCard("block")
		second.fight(1)
		second.JudgeCurrent()
		first.begin()
		first.fight(3)
		first.judge()
		if movesOver {
			check(second.MoveTo(store.New(first.disk)))
			second.wantFeats("blocked", "thrice")
		} else {
			first.relaunch("another window or tab")
		}
		first.clone().wantFeats("blocked", "thrice")
	}
}

func TestFeatsSurviveDamage(t *testing.T) {
	for damaged, notice := range map[string]string{
		store.Profile:                         "counted again",
		store.Feats:                           "spare copy",
		store.Feats + " spare." + store.Feats: "judged again",
	} {
		d := withFeats(t)
		d.begin()
		d.fight(3)
		d.giveUp()
		d.begin()
		d.judge()
		for name := range strings.FieldsSeq(damaged) {
			d.alter(name, cutShort)
		}
		d.relaunch(notice)
		if news := d.judge(); (news != nil) != (notice == "judged again") {
			t.Errorf("with %s damaged, %q are earned anew", damaged, news)
		}
		d.clone().wantFeats("thrice")
	}
}

func TestANewerFileOfFeatsIsLeftAsItIs(t *testing.T) {
	d := withFeats(t)
	newer := store.Compress([]byte(`{"format":2}`), func() {})
	d.disk.Memory[store.Feats] = newer
	d.relaunch("newer version")
	d.begin()
	d.win()
	d.judge()
	if d.KeeperLock("second", false) != nil {
		t.Error("the win has opened nothing")
	}
	d.wantFile(store.Feats, newer)
}
