package engine_test

import (
	"fmt"
	"log"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// This adds an enemy to the built-in pack, and fights it by always making the first legal move.
func Example() {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		log.Fatal(err)
	}
	lib, err := content.Load(core, content.Pack{Name: "mine", Files: map[string][]byte{"bat.yaml": []byte(`
enemies:
  - id: bat
    title: Bat
    hp: 8
    moves: [{title: Bite, effects: [{do: damage, amount: 6}]}]
`)}})
	if err != nil {
		log.Fatal(err)
	}
	run, _, err := engine.NewFight(lib, engine.Fixture{
		Hand: []string{"spark", "guard"}, Draw: []string{"spark"}, Enemies: []string{"bat"},
	})
	if err != nil {
		log.Fatal(err)
	}

	for run.Phase() == engine.InCombat {
		events, err := run.Apply(run.Legal(nil)[0])
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range events {
			if event.Kind == engine.Damaged || event.Kind == engine.ShieldGained || event.Kind == engine.FightWon {
				fmt.Println(event)
			}
		}
	}
	// Output:
	// Spark deals 4 damage to Bat.
	// Guard gives you 5 shield.
	// Bat deals 6 damage to you; shield blocks 5.
	// Spark deals 4 damage to Bat.
	// You win the fight.
}
