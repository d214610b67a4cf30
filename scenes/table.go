package scenes

import (
	"errors"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

// A table is a run being played: what every scene of the run shares.
type table struct {
	lore
	app     *App
	session session
	// view is the run as it is; player.Board is the run as it is shown.
	view   *engine.View
	player *playback.Player
	// phase is the one that is shown. It lags only while a fight's end plays.
	phase engine.Phase
	// turning is set while the animation leads up to a new turn or a pick.
	turning bool

	log    []engine.Event // since the room was entered
	choice *browser       // for a choice that is not made in the hand
	flares map[engine.UID]float64
	guide  guide
	rites  rites
	replay *replay // nil unless the run is only being watched
	// duskAtStart is the highest Dusk that was open to the keeper before this run could end.
	duskAtStart int
}

// A session is a run and its content: a [record.Session], or the workshop's trial.
type session interface {
	Run() *engine.Run
	Library() *content.Library
	Setup() engine.Setup
	Apply(engine.Command) ([]engine.Event, error)
}

// sit starts playing a run, whose room so far has the given log.
func (a *App) sit(session session, log []engine.Event) {
	run := session.Run()
	run.SetDebug(a.config.Debug)
	a.toasts = nil
	a.table = newTable(a, session, log)
	a.table.enter(run.Phase())
}

func newTable(a *App, session session, log []engine.Event) *table {
	a.translate(session.Library())
	view := session.Run().View()
	return &table{
		lore: lore{session.Library()}, app: a, session: session, view: view, player: playback.New(&view.Board), log: log,
		flares: map[engine.UID]float64{}, duskAtStart: a.profile.History.Unlocked(view.Keeper.ID),
	}
}

func (t *table) run() *engine.Run { return t.session.Run() }

func (t *table) shown() *engine.Board { return &t.player.Board }

func (t *table) allows(c engine.Command) bool { return t.run().Check(c) == engine.Allowed }

// issue is the one way that a scene changes the run. It closes every overlay.
func (t *table) issue(c engine.Command) {
	t.app.overlays = nil
	t.issueInPlace(c)
}

func (t *table) issueInPlace(c engine.Command) {
	t.skip()
	events, err := t.session.Apply(c)
	if err != nil {
		t.app.toasts.warn(sentence(whyRefused(err)))
		return
	}
	t.present(events)
}

// does returns a control's action for a command.
func (t *table) does(c engine.Command) func() { return func() { t.issue(c) } }

// present saves the run, and only then starts to show how it changed.
func (t *table) present(events []engine.Event) {
	t.save()
	before := t.view
	t.view, t.choice = t.run().View(), nil
	fighting := t.run().Phase() == engine.InCombat
	t.turning = fighting && t.view.Turn != before.Turn || t.view.Choice != nil && before.Choice == nil
	if !fighting {
		t.guard()
	}
	t.log = record.ExtendRoomLog(t.log, events)
	t.guide.commanded(events)
	t.app.narrate(events)
	if combat, ok := t.app.scene.(*combatScene); ok {
		combat.commandIssued()
	}
	t.player.Add(events)
	t.advance()
}

func (t *table) tick() {
	t.advance()
	for uid := range t.flares {
		if t.flares[uid] -= 1.0 / 45; t.flares[uid] <= 0 {
			delete(t.flares, uid)
		}
	}
	if combat, ok := t.app.scene.(*combatScene); ok {
		combat.tick()
	}
	t.tickGuide()
}

func (t *table) advance() {
	t.player.Tick(t.speed(), t.showEvent)
	t.catchUp()
}

func (t *table) skip() {
	t.player.Skip(t.showEvent)
	t.catchUp()
}

// catchUp shows the scene for the run's phase, unless a fight is still being shown.
func (t *table) catchUp() {
	phase := t.run().Phase()
	fighting := t.phase == engine.InCombat || phase == engine.InCombat
	if phase != t.phase && (!fighting || !t.player.Busy()) {
		t.enter(phase)
	}
	if t.turning {
		t.guard()
		t.turning = t.player.Busy()
	}
}

// guard keeps input that was meant for what went before from doing anything final. A replay takes none.
func (t *table) guard() {
	if t.replay == nil {
		t.app.control.Guard()
	}
}

func (t *table) showEvent(e *engine.Event) {
	t.soundEvent(e)
	switch e.Kind {
	case engine.FightStarted:
		t.enter(engine.InCombat)
	case engine.FightWon:
		t.enter(t.run().Phase())
	case engine.Triggered:
		t.flare(e.Source, 1)
	default:
	}
	if e.Ledger != nil {
		t.flareLines(e.Ledger.Lines, 0.8)
	}
	if combat, ok := t.app.scene.(*combatScene); ok {
		combat.showEvent(e)
	} else if worthAToast(e) || e.Kind == engine.OilGained && t.phase == engine.AtEvent {
		t.beginRite(e)
		t.app.toasts.tell(e.String())
	}
}

func (t *table) flare(source engine.Source, brightness float64) {
	if source.Kind == engine.FromPane {
		t.flares[source.UID] = max(t.flares[source.UID], brightness)
	}
}

// flareLines lights the panes that have a say in a number.
func (t *table) flareLines(lines []engine.Entry, brightness float64) {
	for _, line := range lines {
		if !line.Lost {
			t.flare(line.Source, brightness)
		}
	}
}

// worthAToast picks the changes between fights that no screen shows by itself.
func worthAToast(e *engine.Event) bool {
	switch e.Kind {
	case engine.Healed, engine.HPLost, engine.MaxHPGained, engine.MaxHPLost, engine.LossCancelled, engine.SlotGained,
		engine.CardGained, engine.CardRemoved, engine.CardTempered, engine.PaneSet, engine.PaneUnset, engine.OilLeft:
		return true
	default:
		return e.Source.Kind == engine.FromEvent && e.Kind == engine.GoldChanged
	}
}

func (t *table) enter(phase engine.Phase) {
	t.phase = phase
	t.guard()
	if w := t.app.workshop; w != nil && phase != engine.InCombat {
		w.endTrial(t.view, phase)
		return
	}
	switch phase {
	case engine.OnMap:
		t.app.show(&mapScene{table: t})
	case engine.InCombat:
		t.app.toasts.clearNews()
		t.app.show(newCombatScene(t))
	case engine.AtReward:
		t.app.show(&rewardScene{table: t})
	case engine.InShop:
		t.app.show(newShopScene(t))
	case engine.AtKiln:
		t.app.show(&kilnScene{table: t})
	case engine.AtEvent:
		t.app.show(&eventScene{table: t})
	case engine.Won, engine.Lost:
		t.app.show(newEndScene(t))
	}
}

func whyRefused(err error) string {
	if reason, ok := errors.AsType[engine.Reason](err); ok {
		return reason.Label()
	}
	return err.Error()
}

// sentence makes a sentence of a phrase.
func sentence(phrase string) string { return say.As("sentence", "%s.", capital(phrase)) }

func capital(s string) string {
	if s == "" {
		return s
	}
	runes := []rune(s)
	return strings.ToUpper(string(runes[0])) + string(runes[1:])
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

// id names the control for one of several things of a kind.
func id[N ~int | ~int32](kind string, n N) string { return kind + ":" + strconv.Itoa(int(n)) }
