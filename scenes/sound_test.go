package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/sound"
)

// An ear is a speaker and a phone's motor that remember what they were given.
type ear struct {
	mood   sound.Mood
	cues   []sound.Cue
	buzzes []sound.Vibration
}

func (e *ear) Set(mood sound.Mood)   { e.mood = mood }
func (e *ear) Play(hit sound.Effect) { e.cues = append(e.cues, hit.Cue) }

// after gives the App some input and a moment, and returns the cues that it played.
func (e *ear) after(a *App, inputs ...Input) []sound.Cue {
	e.cues = nil
	for a.Update(inputs); a.Busy(); {
		a.Update(nil)
	}
	return e.cues
}

func overheard(t *testing.T) (*App, *ear) {
	t.Helper()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	const statuses = `statuses:
  - {id: ear_now, title: Now, harmful: true, rules: [{on: turn_start, effects: [{do: damage, amount: 1, to: self}]}]}
  - {id: ear_later, title: Later, delay: 2, fade_on: turn_start, rules: [{on: due, effects: [{do: damage, amount: 1, to: self}]}]}`
	lib, err := content.Load(core, content.Pack{Name: "test", Files: map[string][]byte{"ear.yaml": []byte(statuses)}})
	if err != nil {
		t.Fatal(err)
	}
	e := &ear{}
	vibrate := func(b sound.Vibration) { e.buzzes = append(e.buzzes, b) }
	return New(Config{Profile: newProfile(lib), Entropy: func() uint64 { return 1 }, Speaker: e, Vibrate: vibrate}), e
}

func tapOn(t *testing.T, a *App, id string) []Input {
	t.Helper()
	controls := a.Controls()
	i := slices.IndexFunc(controls, func(c Control) bool { return c.ID == id })
	if i < 0 {
		t.Fatalf("there is no control %q", id)
	}
	x, y := controls[i].X+controls[i].Width/2, controls[i].Y+controls[i].Height/2
	return []Input{{Kind: PointerDown, X: x, Y: y}, {Kind: PointerUp, X: x, Y: y}}
}

func TestEveryKindOfEventAndControlHasACueOrAReasonForSilence(t *testing.T) {
	silent := map[engine.EventKind]string{
		engine.Offered: "it only records how an offer was rolled, and the room that shows it has its own sound",
		engine.RunWon:  "the last fight's triumph has just rung, and the victory music begins",
		engine.Folded:  "it stands for events that are not shown, and a chain that is cut has its own sound",
	}
	for kind := engine.EventKind(0); !strings.HasPrefix(kind.String(), "kind("); kind++ {
		if cue, reason := eventCues[kind], silent[kind]; (cue == sound.NoCue) == (reason == "") {
			t.Errorf("%s has the cue %s and the reason %q, want just one", kind, cue, reason)
		}
	}
	if i := slices.Index(feedbackCues[:], sound.NoCue); i >= 0 {
		t.Errorf("feedback %d has no cue", i)
	}
}

func TestAnEventsDetailsChooseItsSound(t *testing.T) {
	a, _ := overheard(t)
	lib := a.profile.Library()
	now, later := lib.Statuses[len(lib.Statuses)-2], lib.Statuses[len(lib.Statuses)-1]
	carried := func(s *content.Status, by int) engine.Source {
		return engine.Source{Kind: engine.FromStatus, Def: &s.Info, Fighter: by}
	}
	for name, c := range map[string]struct {
		event  engine.Event
		cue    sound.Cue
		weight float64
	}{
		"a scratch":        {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 2}, sound.Strike, 0},
		"a huge blow":      {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 1e12}, sound.Strike, 1},
		"a wound":          {engine.Event{Kind: engine.Damaged, Amount: 16, Blocked: 3}, sound.Hurt, 0.5},
		"a blocked blow":   {engine.Event{Kind: engine.Damaged, Amount: 8, Blocked: 8}, sound.Block, 0.25},
		"one's own status": {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 1, Source: carried(now, 1)}, sound.Burn, 0},
		"a delayed status": {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 1, Source: carried(later, 1)}, sound.Toll, 0},
		"another's status": {engine.Event{Kind: engine.Damaged, Amount: 1, Source: carried(now, 1)}, sound.Hurt, 0},
		"a harmful status": {engine.Event{Kind: engine.StatusChanged, Status: now, Amount: 1}, sound.Bane, 0},
		"a helpful status": {engine.Event{Kind: engine.StatusChanged, Status: later, Amount: 1}, sound.Boon, 0},
		"a fading status":  {engine.Event{Kind: engine.StatusChanged, Status: now, Amount: -1}, sound.Fade, 0},
		"a purchase":       {engine.Event{Kind: engine.GoldChanged, Amount: -5}, sound.Spend, 0},
		"a draw":           {engine.Event{Kind: engine.CardMoved, From: content.DrawPile, To: content.Hand}, sound.Draw, 0},
		"a new card":       {engine.Event{Kind: engine.CardMoved, To: content.Hand}, sound.Conjure, 0},
		"a shattered card": {engine.Event{Kind: engine.CardMoved, From: content.Hand, To: content.Shattered}, sound.Dissolve, 0},
	} {
		if got := a.soundtrack.hit(&c.event, lib); got.Cue != c.cue || got.Weight != c.weight {
			t.Errorf("%s sounds as %+v, want %s of weight %v", name, got, c.cue, c.weight)
		}
	}
}

func TestAChainOfPanesClimbsUntilTheNextDeed(t *testing.T) {
	pane, blow := engine.Event{Kind: engine.Triggered, Source: engine.Source{Kind: engine.FromPane}}, engine.Event{Kind: engine.Damaged}
	var s soundtrack
	var rungs []int
	for _, e := range []engine.Event{pane, blow, pane, pane, {Kind: engine.CardPlayed}, pane, pane} {
		if hit := s.hit(&e, nil); hit.Cue == sound.Pane {
			rungs = append(rungs, hit.ChainIndex)
		}
	}
	if want := []int{0, 1, 2, 0, 1}; !slices.Equal(rungs, want) {
		t.Errorf("the rungs are %v, want %v", rungs, want)
	}
}

// A soundboard is a scene with a control of each sort.
type soundboard struct{}

func (soundboard) build(f *ui.Frame) {
	nothing := func() {}
	f.Cancel = nothing
	controls := []ui.Control{{ID: "plain"}, {ID: "primary", Primary: true}, {ID: "card", Drag: nothing}, {ID: "off", Disabled: true}}
	for i, r := range f.Safe.Row(len(controls), 100, 50) {
		controls[i].Label, controls[i].Rect, controls[i].Tap = controls[i].ID, r, nothing
		f.Add(controls[i])
	}
}

func TestEachSortOfControlHasItsSound(t *testing.T) {
	a, e := overheard(t)
	a.show(soundboard{})
	e.after(a)
	hover := tapOn(t, a, "plain")[:1]
	hover[0].Kind = PointerHover
	for _, c := range []struct {
		inputs []Input
		want   sound.Cue
	}{
		{hover, sound.Hover},
		{tapOn(t, a, "plain"), sound.Tap},
		{tapOn(t, a, "primary"), sound.Confirm},
		{tapOn(t, a, "card"), sound.Lift},
		{tapOn(t, a, "off"), sound.Refuse},
		{[]Input{{Kind: KeyPress, Key: KeyConfirm}}, sound.Confirm},
		{[]Input{{Kind: KeyPress, Key: KeyNext}}, sound.Step},
		{[]Input{{Kind: KeyPress, Key: KeyCancel}}, sound.Back},
	} {
		if got := e.after(a, c.inputs...); !slices.Equal(got, []sound.Cue{c.want}) {
			t.Errorf("heard %v, want %s", got, c.want)
		}
	}
}

func TestTheMusicFollowsTheRun(t *testing.T) {
	a, e := overheard(t)
	a.settings.MusicVolume, a.settings.EffectsVolume = 30, 70
	if e.after(a); e.mood != (sound.Mood{Piece: sound.Title, Music: 0.3, Effects: 0.7}) {
		t.Errorf("the title's mood is %+v", e.mood)
	}
	e.after(a, tapOn(t, a, "new-run")...)
	if cues := e.after(a, tapOn(t, a, "begin")...); !slices.Contains(cues, sound.Begin) || e.mood.Piece != sound.FirstAct {
		t.Errorf("a run begins with %v and %+v", cues, e.mood)
	}
	for _, c := range []struct {
		phase    engine.Phase
		room     content.Room
		want     sound.Piece
		fighting bool
	}{
		{engine.OnMap, content.NoRoom, sound.SecondAct, false},
		{engine.InCombat, content.EliteRoom, sound.SecondAct, true},
		{engine.InCombat, content.BossRoom, sound.Boss, false},
		{engine.AtReward, content.BossRoom, sound.SecondAct, false},
		{engine.Won, content.BossRoom, sound.Victory, false},
		{engine.Lost, content.BossRoom, sound.Defeat, false},
	} {
		a.table.phase, a.table.view.Room, a.table.view.Act = c.phase, c.room, &content.Act{Number: 5}
		if mood := a.mood(); mood.Piece != c.want || mood.Fighting != c.fighting {
			t.Errorf("%s in a %s room of a fifth act has %+v", c.phase, c.room, mood)
		}
	}
}

func TestAFloodOfBlowsIsOneVibrationAndTheSettingStopsIt(t *testing.T) {
	a, e := overheard(t)
	flood := func(last sound.Cue) {
		for range 500 {
			a.sound(sound.Effect{Cue: sound.Strike})
		}
		a.sound(sound.Effect{Cue: last})
		a.Update(nil)
	}
	flood(sound.Tap)
	flood(sound.Tap) // too soon
	flood(sound.Shatter)
	if want := []sound.Vibration{sound.Effect{Cue: sound.Strike}.Vibration(), sound.Effect{Cue: sound.Shatter}.Vibration()}; !slices.Equal(e.buzzes, want) {
		t.Errorf("felt %v, want %v", e.buzzes, want)
	}
	a.settings.Haptics, e.buzzes = false, nil
	for range 2 * buzzRest {
		flood(sound.Shatter)
	}
	if len(e.buzzes) > 0 {
		t.Errorf("with haptics off, felt %v", e.buzzes)
	}
}
