package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Judge lends the bots' play and appraisal to a review of somebody else's run. Give it only copies
// made by [engine.Run.Imagine]. Worths are changes in the logarithm of the odds of winning.
type Judge struct {
	pause  func()
	bot    *Bot
	trials trialFights
}

// NewJudge returns a judge that calls pause before each step of its work, and of its bots'.
func NewJudge(pause func()) *Judge {
	j := &Judge{pause: pause}
	j.bot = j.NewBot(Greedy, "judge")
	j.bot.rooms.thorough = true
	j.trials = trialFights{greedyPlayer: &j.bot.greedy, rolls: &j.bot.rolls}
	return j
}

// NewBot is [New], for a bot that pauses as the judge does.
func (j *Judge) NewBot(kind Kind, seed string) *Bot {
	b := New(kind, seed)
	b.greedy.pause = j.pause
	return b
}

// FinishFight plays a fight on greedily. One that drags on is left unfinished.
func (j *Judge) FinishFight(run *engine.Run) {
	j.bot.greedy.beginFight(run.Inspect())
	j.bot.greedy.playOn(run, run.Inspect().Turn()+longFight)
}

// TrialFight returns the HP that a fight costs the run's deck, from full HP and with no oil.
// A lost one costs more than the keeper has, by what is left of the enemies.
func (j *Judge) TrialFight(run *engine.Run, opponent *content.Encounter, luck uint64) float64 {
	return float64(j.trials.fight(run, opponent, luck))
}

// AppraiseFrom sets the position whose outcomes [Judge.Cards] and [Judge.Supplies] are to compare.
func (j *Judge) AppraiseFrom(run *engine.Run) {
	rc, in := &j.bot.rooms, run.Inspect()
	rc.routeFloor = 0
	rc.lookAhead(run)
	rc.appraise(belongingsOf(in))
	rc.before = in.Vitals(engine.Keeper)
	rc.onward = rc.best(nil) // the same at any HP
}

// Cards is the worth of the deck and the lantern.
func (j *Judge) Cards(run *engine.Run) float64 {
	rc := &j.bot.rooms
	return float64(rc.strength(belongingsOf(run.Inspect())).times(strengthWorth).times(rc.fightsLeft) / oddsWorth)
}

// Supplies is the worth of gold, oils, max HP and room in the lantern. It leaves out HP.
func (j *Judge) Supplies(run *engine.Run) float64 {
	in := run.Inspect()
	return float64((j.bot.rooms.suppliesWorth(in) - points(in.Vitals(engine.Keeper).HP).times(spareHP)) / oddsWorth)
}

// Spoils is the worth of the reward for a fight, which an imagined run is not given.
func (j *Judge) Spoils(room content.Room) float64 {
	return float64(either(room == content.FightRoom, fightSpoils, eliteSpoils).times(j.bot.rooms.fightsLeft) / oddsWorth)
}

// A Forecast is what a room on the map will do to the keeper's HP.
type Forecast struct {
	// Tier is that of its fight, if it Fights.
	Fights bool
	Tier   content.Tier
	// Heals is a share of max HP.
	Heals float64
}

// ForecastRoom returns what the bots expect of a room when they plan a route.
func ForecastRoom(in engine.Inspector, node engine.Node) (f Forecast) {
	room, act := rooms[node.Room], in.Boss().Act
	if room.tier != nil {
		f.Fights, f.Tier = true, room.tier(act, node)
	}
	if room.heals != nil && mayRest(in.Collection().Lantern) {
		f.Heals = float64(room.heals(act))
	}
	return f
}

// Alike reports whether two positions in one turn differ only in the order of their piles, or in which copy of a card is where.
func Alike(a, b *engine.Run) bool { return fingerprint(a.Inspect()) == fingerprint(b.Inspect()) }
