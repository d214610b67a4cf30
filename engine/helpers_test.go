package engine_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// A game is a run under test. Its methods fail the test on anything unexpected.
type game struct {
	*engine.Run
	t   *testing.T
	lib *content.Library
	log []engine.Event // of the last command
}

// A table is an [engine.Fixture] whose lists are words. The enemy is a dummy unless named.
type table struct {
	seed, lantern, hand, draw, panes, oils, enemies string
	hp                                              int64
}

func (tb table) fixture() engine.Fixture {
	if tb.enemies == "" {
		tb.enemies = "dummy"
	}
	return engine.Fixture{
		Setup: engine.Setup{Seed: tb.seed, Lantern: tb.lantern}, HP: tb.hp, Hand: strings.Fields(tb.hand), Draw: strings.Fields(tb.draw),
		Panes: strings.Fields(tb.panes), Oils: strings.Fields(tb.oils), Enemies: strings.Fields(tb.enemies),
	}
}

func fight(t *testing.T, tb table, files ...string) *game {
	t.Helper()
	return fightIn(t, et.Load(t, files...), tb)
}

func fightIn(t *testing.T, lib *content.Library, tb table) *game {
	t.Helper()
	run, log, err := engine.NewFight(lib, tb.fixture())
	if err != nil {
		t.Fatal(err)
	}
	return &game{run, t, lib, log}
}

func begin(t *testing.T, lib *content.Library, seed string) *game {
	t.Helper()
	run, log, err := engine.New(lib, engine.Setup{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return &game{run, t, lib, log}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func asJSON[T any](t *testing.T, v T) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var (
	endTurn = engine.Command{Type: engine.EndTurn}
	leave   = engine.Command{Type: engine.Leave}
	undo    = engine.Command{Type: engine.Undo}
)

func item(t engine.CommandType, n int) engine.Command { return engine.Command{Type: t, Item: n} }

func onCard(t engine.CommandType, uid engine.UID) engine.Command {
	return engine.Command{Type: t, Card: uid}
}

func (g *game) do(commands ...engine.Command) *game {
	g.t.Helper()
	for _, c := range commands {
		var err error
		g.log, err = g.Apply(c)
		if err != nil {
			g.t.Fatalf("%+v is refused: %v", c, err)
		}
	}
	return g
}

func (g *game) refuses(c engine.Command, why engine.Reason) {
	g.t.Helper()
	before := g.Hash()
	if log, err := g.Apply(c); !errors.Is(err, why) || len(log) > 0 {
		g.t.Fatalf("%+v gives %v and %d events, want the refusal %q", c, err, len(log), why)
	}
	equal(g.t, "hash after a refusal", g.Hash(), before)
}

// aim returns the command that plays the first such card in hand, at the first enemy if it needs one.
func (g *game) aim(id string) engine.Command {
	g.t.Helper()
	for _, card := range g.View().Piles.Hand {
		if card.Def.ID == id {
			c := onCard(engine.Play, card.UID)
			if card.Faces().Play.Target == content.AimEnemy {
				c.Target = 1
			}
			return c
		}
	}
	g.t.Fatalf("no %s in hand", id)
	return engine.Command{}
}

// play plays the cards named by the words, where "end" ends the turn.
func (g *game) play(words string) *game {
	g.t.Helper()
	for id := range strings.FieldsSeq(words) {
		if id == "end" {
			g.do(endTurn)
		} else {
			g.do(g.aim(id))
		}
	}
	return g
}

// reload quits and continues.
func (g *game) reload() *game {
	g.t.Helper()
	run, err := engine.Restore(g.lib, g.Snapshot())
	if err != nil {
		g.t.Fatal(err)
	}
	equal(g.t, "hash after a restore", run.Hash(), g.Hash())
	g.Run = run
	return g
}

func (g *game) fighter(i int) engine.Fighter { return g.View().Fighters[i] }
func (g *game) keeper() engine.Fighter       { return g.fighter(engine.Keeper) }

// harm is how much HP a fighter lacks.
func (g *game) harm(i int) int64 { return g.fighter(i).MaxHP - g.fighter(i).HP }

func (g *game) stacks(i int, id string) int64 { return stacksOn(g.fighter(i), id) }

func stacksOn(f engine.Fighter, id string) int64 {
	for _, s := range f.Statuses {
		if s.Def.ID == id {
			return s.Count
		}
	}
	return 0
}

func (g *game) events(kind engine.EventKind) []engine.Event {
	return slices.DeleteFunc(slices.Clone(g.log), func(e engine.Event) bool { return e.Kind != kind })
}

// causes lists the sources of the last command's events of one kind.
func (g *game) causes(kind engine.EventKind) string {
	var names []string
	for _, e := range g.events(kind) {
		names = append(names, e.Source.Def.ID)
	}
	return strings.Join(names, " ")
}

func (g *game) sentences() []string {
	var lines []string
	for _, e := range g.log {
		if line := e.String(); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// ids spells cards as a table does.
func ids(cards []engine.Card) string {
	words := make([]string, len(cards))
	for i, card := range cards {
		words[i] = card.Def.ID
		if card.Tempered {
			words[i] += "+"
		}
	}
	return strings.Join(words, " ")
}

func (g *game) hand() string { return ids(g.View().Piles.Hand) }
func (g *game) deck() string { return ids(g.View().Deck) }

func (g *game) lantern() string {
	var cards []engine.Card
	for _, pane := range g.View().Lantern {
		cards = append(cards, pane.Card)
	}
	return ids(cards)
}

// offered lists the ids of the last command's first offer, sorted.
func (g *game) offered() string {
	return strings.Join(slices.Sorted(slices.Values(g.events(engine.Offered)[0].Offer.IDs)), " ")
}

func times(n int, word string) string { return strings.TrimSpace(strings.Repeat(word+" ", n)) }

// win ends a fight by the first legal moves.
func (g *game) win() *game {
	g.t.Helper()
	for g.Phase() == engine.InCombat {
		g.do(g.Legal(nil)[0])
	}
	return g
}

// enter goes to the nearest room of a kind, winning fights and declining all else on the way.
func (g *game) enter(room content.Room) *game {
	g.t.Helper()
	var routes [][]int
	for _, c := range g.Legal(nil) {
		routes = append(routes, []int{c.Item})
	}
	nodes := g.View().Map
	for ; len(routes) > 0; routes = routes[1:] {
		route := routes[0]
		last := nodes[route[len(route)-1]-1]
		if last.Room == room {
			for _, node := range route[:len(route)-1] {
				if g.do(item(engine.Travel, node)).win().Check(leave) != engine.Allowed {
					g.do(g.Legal(nil)[0])
				}
				g.do(leave)
			}
			return g.do(item(engine.Travel, last.ID))
		}
		for _, next := range last.Next {
			routes = append(routes, append(slices.Clone(route), next))
		}
	}
	g.t.Fatalf("no %s ahead", room)
	return nil
}

// visit starts a run, whose deck is strike 1 to 3 and block 4, and enters the nearest such room.
func visit(t *testing.T, room content.Room, files ...string) *game {
	t.Helper()
	return begin(t, et.Load(t, files...), "a").enter(room)
}

// lit is visit for a keeper with 20 of 50 HP and a full lantern: strike 1, block 2, and panes 3 to 6.
func lit(t *testing.T, room content.Room, files ...string) *game {
	t.Helper()
	tb := table{hand: "strike block", panes: "study strike block block", enemies: "gnat", hp: 20}
	return fight(t, tb, files...).win().do(leave).enter(room)
}

// pick answers the waiting choice with the first such card of each id, after quitting and continuing. "stop" stops picking.
func (g *game) pick(words string) *game {
	g.t.Helper()
	for id := range strings.FieldsSeq(words) {
		c, choice := engine.Command{Type: engine.Choose}, g.reload().View().Choice
		if choice == nil {
			g.t.Fatalf("nothing waits for %s to be picked", id)
		}
		if i := slices.IndexFunc(choice.Cards, func(card engine.Card) bool { return card.Def.ID == id }); i >= 0 {
			c.Card = choice.Cards[i].UID
		} else if id != "stop" {
			g.t.Fatalf("no %s among %s", id, ids(choice.Cards))
		}
		g.do(c)
	}
	return g
}

// costs lists what each card in hand costs now.
func (g *game) costs() (costs []int64) {
	for _, p := range g.View().Plays {
		costs = append(costs, p.Cost.Result)
	}
	return costs
}

// counter sums one counter over all its holders that have moved it.
func (g *game) counter(id string) (total int64) {
	for _, c := range g.View().Marks.Counters {
		if c.Def.ID == id {
			total += c.Value
		}
	}
	return total
}

func (g *game) foreseenHarm(c engine.Command, who int) engine.Range {
	g.t.Helper()
	p := g.Preview(c)
	equal(g.t, "whether the preview is an estimate", p.Estimate, false)
	return p.Fighters[who].Harm
}

func counter(id, fields string) string { return et.Define("counters", id, fields) }
