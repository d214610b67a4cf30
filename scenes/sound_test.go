package scenes

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/sound"
)

// An ear is a speaker and a phone's motor that remember what they were given.
type ear struct {
	mood   sound.Mood
	cues   []sound.Cue
	buzzes []sound.Vibration
}

func (e *ear) Set(mood sound.Mood) { e.mood = mood }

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
	lib, e := playtest.Library(), &ear{}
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

// A soundboard is a screen with a control of each sort.
type soundboard struct{}

func (soundboard) Build(f *ui.Frame) {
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
	host{a}.Show(soundboard{})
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
	e.after(a)
	if e.mood != (sound.Mood{Piece: sound.Title, Music: 0.3, Effects: 0.7}) {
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
		a.session.Phase, a.session.View.Room, a.session.View.Act = c.phase, c.room, &content.Act{Number: 5}
		if mood := a.mood(); mood.Piece != c.want || mood.Fighting != c.fighting {
			t.Errorf("%s in a %s room of a fifth act has %+v", c.phase, c.room, mood)
		}
	}
}

func TestAFloodOfBlowsIsOneVibrationAndTheSettingStopsIt(t *testing.T) {
	a, e := overheard(t)
	flood := func(last sound.Cue) {
		for range 500 {
			host{a}.Sound(sound.Effect{Cue: sound.Strike})
		}
		host{a}.Sound(sound.Effect{Cue: last})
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

func TestEveryKindOfFeedbackHasACue(t *testing.T) {
	if i := slices.Index(feedbackCues[:], sound.NoCue); i >= 0 {
		t.Errorf("feedback %d has no cue", i)
	}
}
