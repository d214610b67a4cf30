package engine_test

import (
	"bytes"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestSummoningStopsAtFiveEnemies(t *testing.T) {
	g := fight(t, table{enemies: "caller"}, et.Enemy("caller", "hp: 9, moves: [{title: Call, effects: [{do: summon, enemy: brute, amount: 9}]}]"))
	equal(t, "fighters", len(g.play("end").View().Fighters), 1+5)
	equal(t, "harm in the round of their arrival", g.harm(0), 0)
	equal(t, "harm in the next", g.play("end").harm(0), 40)
}

func TestEnemiesDoWhatTheyShowed(t *testing.T) {
	lib := et.Load(t,
		et.Enemy("cycler", "hp: 100, moves: [{title: A}, {title: Open, once: true}, {title: B}, {title: Late, if: {turn: 5}}, "+
			"{title: Rage, once: true, if: {turn: 7}}]"),
		et.Enemy("gambler", "hp: 100, order: random, moves: [{title: A, weight: 20}, {title: B}]"))
	moves := func(enemy string, turns int) string {
		g, made := fightIn(t, lib, table{enemies: enemy}), ""
		for range turns {
			shown := g.View().Intents[0].Title
			equal(t, "move", g.play("end").events(engine.EnemyActed)[0].Move, shown)
			made += shown
		}
		return made
	}
	equal(t, "a cycle", moves("cycler", 8), "OpenABABARageB")
	if made := []byte(moves("gambler", 60)); bytes.Contains(made, []byte("AAA")) || !bytes.Contains(made, []byte("AA")) {
		t.Errorf("a random enemy repeats a move twice at most, but made %s", made)
	}
}
