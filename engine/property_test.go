package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// A walk plays at random and holds the engine's invariants at every step. Two
// more runs take the same commands, and must stay the same as the first.
type walk struct {
	*game
	rolls   *rand.Rand
	quiet   *engine.Run
	resumed *game // quits and continues after every command
	spare   engine.Run
	created map[engine.UID]bool
}

func newWalk(g *game, seed int) *walk {
	w := &walk{game: g, rolls: rand.New(rand.NewPCG(uint64(seed), 0)), quiet: new(engine.Run), created: map[engine.UID]bool{}}
	g.CopyTo(w.quiet)
	w.quiet.SetQuiet(true)
	w.resumed = (&game{Run: g.Run, t: g.t, lib: g.lib}).reload()
	w.noteCreated()
	return w
}

func pick[T any](rolls *rand.Rand, list []T) T { return list[rolls.IntN(len(list))] }

func (w *walk) step() {
	before, hash, legal := w.View(), w.Hash(), w.Legal(nil)
	if len(legal) == 0 {
		w.t.Fatalf("no legal move in phase %s", w.Phase())
	}
	w.tryEveryLegalMove(legal)
	w.tryWildCommands(before, legal)
	c := w.choose(before, legal)
	preview := w.Preview(c)
	equal(w.t, "hash after copies, refusals and a preview", w.Hash(), hash)

	w.do(c)
	after := w.View()
	w.checkPlaces(after)
	if preview != nil && !preview.Estimate {
		w.checkPreview(preview, before, after)
	}
	w.checkTwins(c)
	if w.t.Failed() {
		w.t.Fatalf("after %+v:\n%s", c, strings.Join(w.sentences(), "\n"))
	}
}

// choose leans towards playing cards, or few fights would be won.
func (w *walk) choose(v *engine.View, legal []engine.Command) engine.Command {
	if w.rolls.IntN(12) == 0 {
		extra := undo
		if len(v.Lantern) > 0 && w.Phase() != engine.InCombat {
			extra = engine.Command{Type: engine.MovePane, Card: pick(w.rolls, v.Lantern).UID, Item: 1}
		}
		if w.Check(extra) == engine.Allowed {
			return extra
		}
	}
	if c := pick(w.rolls, legal); c != endTurn {
		return c
	}
	return pick(w.rolls, legal)
}

// tryEveryLegalMove works on copies, and so also shows that they leave the original alone.
func (w *walk) tryEveryLegalMove(legal []engine.Command) {
	for _, c := range legal {
		w.CopyTo(&w.spare)
		w.spare.SetQuiet(true)
		if _, err := w.spare.Apply(c); err != nil {
			w.t.Errorf("%+v is listed, but refused: %v", c, err)
		}
	}
}

// tryWildCommands sends near misses of legal commands.
func (w *walk) tryWildCommands(v *engine.View, legal []engine.Command) {
	uids := []engine.UID{0, 0, -1, 9999}
	for _, card := range v.Deck {
		uids = append(uids, card.UID)
	}
	for _, pane := range v.Lantern {
		uids = append(uids, pane.UID)
	}
	for range 40 {
		c := pick(w.rolls, legal)
		for range 1 + w.rolls.IntN(2) {
			switch w.rolls.IntN(6) {
			case 0:
				c.Card = pick(w.rolls, uids)
			case 1:
				c.Swap = pick(w.rolls, uids)
			case 2:
				c.Item += w.rolls.IntN(9) - 4
			case 3:
				c.Target = w.rolls.IntN(8) - 1
			default:
				c.Type = engine.CommandType(w.rolls.IntN(int(engine.GiveUp) + 2))
			}
		}
		if why := w.Check(c); why != engine.Allowed {
			if log, err := w.Apply(c); err == nil || len(log) > 0 {
				w.t.Errorf("%+v is refused as %q, yet it is applied", c, why)
			}
		} else if unlisted := c.Type == engine.Undo || c.Type == engine.MovePane || c.Type == engine.GiveUp; unlisted == slices.Contains(legal, c) {
			w.t.Errorf("%+v is accepted, and whether it is listed is wrong", c)
		}
	}
}

// noteCreated follows the cards that effects have made in this fight.
func (w *walk) noteCreated() {
	for _, e := range w.log {
		switch {
		case e.Kind == engine.FightWon:
			clear(w.created)
		case e.Kind == engine.CardMoved && e.From == content.NoPile:
			w.created[e.Card.UID] = true
		case e.Kind == engine.Undone:
			left := inPiles(&e.Board.Piles)
			for uid := range w.created {
				w.created[uid] = slices.Contains(left, uid)
			}
		}
	}
}

func inPiles(p *engine.Piles) []engine.UID {
	var uids []engine.UID
	for _, card := range slices.Concat(p.Draw, p.Hand, p.Play, p.Discard, p.Shattered) {
		uids = append(uids, card.UID)
	}
	slices.Sort(uids)
	return uids
}

func (w *walk) checkPlaces(v *engine.View) {
	w.noteCreated()
	var cards []engine.UID
	for uid, exists := range w.created {
		if exists {
			cards = append(cards, uid)
		}
	}
	for _, card := range v.Deck {
		cards = append(cards, card.UID)
	}
	slices.Sort(cards)
	if got := inPiles(&v.Piles); len(v.Fighters) > 1 && !slices.Equal(got, cards) || len(v.Fighters) == 1 && len(got) > 0 {
		w.t.Errorf("the piles hold %v, and the cards are %v", got, cards)
	}
	for _, pane := range v.Lantern {
		cards = append(cards, pane.UID)
	}
	if slices.Sort(cards); len(slices.Compact(slices.Clone(cards))) != len(cards) {
		w.t.Errorf("a card is in two places: %v", cards)
	}
	if len(v.Piles.Hand) > 10 || len(v.Lantern) > v.Slots || w.Phase() == engine.InCombat && (len(v.Piles.Play) > 0) && v.Choice == nil {
		w.t.Errorf("hand, lantern or play area is overfull: %+v", v.Board)
	}
}

func (w *walk) checkPreview(p *engine.Preview, before, after *engine.View) {
	won := len(w.events(engine.FightWon)) > 0
	for i, outcome := range p.Fighters {
		within := func(what string, got int64, r engine.Range) {
			if got < r.Min || got > r.Max {
				w.t.Errorf("fighter %d has %s %d, and the preview said %v", i, what, got, r)
			}
		}
		// A won fight is cleared away, so the vitals come from the log.
		vitals, harm := before.Fighters[i].Vitals, int64(0)
		for _, e := range w.log {
			if e.Kind == engine.FightWon {
				break
			}
			if e.Vitals != nil && e.Fighter == i {
				vitals, harm = *e.Vitals, harm+max(0, vitals.HP-e.Vitals.HP)
			}
		}
		within("HP", vitals.HP, outcome.HP)
		within("shield", vitals.Shield, outcome.Shield)
		within("harm", harm, outcome.Harm)
		if won {
			continue
		}
		equal(w.t, "vitals in the log", vitals, after.Fighters[i].Vitals)
		for _, status := range w.lib.Statuses {
			had := stacksOn(before.Fighters[i], status.ID)
			stacks := between(had, had)
			if j := slices.IndexFunc(outcome.Statuses, func(s engine.StatusOutcome) bool { return s.Def == status }); j >= 0 {
				stacks = outcome.Statuses[j].Stacks
			}
			within(status.ID, stacksOn(after.Fighters[i], status.ID), stacks)
		}
	}
}

func (w *walk) checkTwins(c engine.Command) {
	if c == undo { // which a quiet run lacks
		w.CopyTo(w.quiet)
		w.quiet.SetQuiet(true)
	} else if log, err := w.quiet.Apply(c); err != nil || len(log) > 0 {
		w.t.Errorf("a quiet run gives %v and %d events", err, len(log))
	}
	equal(w.t, "hash of the quiet run", w.quiet.Hash(), w.Hash())
	equal(w.t, "log of the resumed run", asJSON(w.t, w.resumed.do(c).log), asJSON(w.t, w.log))
	restored, err := engine.Restore(w.lib, w.resumed.Snapshot())
	if err != nil {
		w.t.Fatal(err)
	}
	w.resumed.Run = restored
	equal(w.t, "hash of the resumed run", restored.Hash(), w.Hash())
}

func TestInvariantsOverWholeRuns(t *testing.T) {
	t.Parallel()
	// The first keeper, made strong enough for random play to get through.
	keeper := et.Core(t).Keepers[0]
	var deck []string
	for _, card := range keeper.Deck {
		deck = append(deck, card.ID)
	}
	lib := et.Core(t, et.Pane("edge", dealing("add: 6, if: {type: attack}")),
		et.Define("keepers", keeper.ID, "hp: 5000, gold: 400, pane: edge, deck: ["+strings.Join(deck, ", ")+"]"))

	const mostSteps = 3000
	seen := map[string]bool{}
	for seed := 0; seed < 12; seed += len(lib.Acts) {
		run, log, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed), Dusk: seed % (len(lib.Dusks) + 1)})
		if err != nil {
			t.Fatal(err)
		}
		w := newWalk(&game{run, t, lib, log}, seed)
		for steps := 0; steps < mostSteps && !w.Phase().Over(); steps++ {
			w.step()
			seen[w.Phase().String()] = true
			for _, e := range w.events(engine.Entered) {
				seen[e.Room.String()] = true
			}
		}
	}
	for place := range strings.FieldsSeq("fight elite boss event shop kiln reliquary reward won") {
		if !seen[place] {
			t.Errorf("no run got to %s", place)
		}
	}
}

func TestInvariantsOverRandomFights(t *testing.T) {
	t.Parallel()
	lib := et.Core(t)
	for seed := range 120 {
		rolls := rand.New(rand.NewPCG(uint64(seed), 1))
		some := func(least, most int, id func() string) string {
			words := make([]string, least+rolls.IntN(most-least+1))
			for i := range words {
				words[i] = id()
			}
			return strings.Join(words, " ")
		}
		card := func() string { return pick(rolls, lib.Cards).ID + pick(rolls, []string{"", "+"}) }
		tb := table{
			seed: strconv.Itoa(seed), hp: 1 + rolls.Int64N(60), hand: some(3, 10, card), draw: some(0, 8, card), panes: some(0, 7, card),
			oils:    some(0, 3, func() string { return pick(rolls, lib.Oils).ID }),
			enemies: some(1, 4, func() string { return pick(rolls, lib.Enemies).ID }),
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Logf("%+v", tb)
			w := newWalk(fightIn(t, lib, tb), seed)
			for steps := 0; steps < 25 && w.Phase() == engine.InCombat; steps++ {
				w.step()
			}
		})
	}
}
