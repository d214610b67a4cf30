package engine_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// summary spells a fight as facts, so that a test can say exactly which of them an effect changes.
func (g *game) summary() []string {
	v := g.View()
	facts := []string{
		fmt.Sprint("energy ", v.Energy), fmt.Sprint("gold ", v.Gold), fmt.Sprint("oils ", len(v.Oils)),
		"hand " + ids(v.Piles.Hand), "draw " + ids(v.Piles.Draw), "shattered " + ids(v.Piles.Shattered),
		"discard " + ids(slices.DeleteFunc(v.Piles.Discard, func(c engine.Card) bool { return c.Def.ID == "it" })),
	}
	for i, f := range v.Fighters {
		facts = append(facts, fmt.Sprintf("%d: hp %d/%d", i, f.HP, f.MaxHP), fmt.Sprintf("%d: shield %d", i, f.Shield),
			fmt.Sprintf("%d: mark %d", i, stacksOn(f, "mark")))
	}
	for _, pane := range v.Lantern {
		facts = append(facts, fmt.Sprint(pane.Def.ID, " cracked ", pane.Cracked))
	}
	return facts
}

func TestVerbsInAFight(t *testing.T) {
	for effect, want := range map[string]string{
		"damage, amount: 7":                     "1: hp 96/100, 1: shield 0",
		"damage, amount: 2, times: 3":           "1: hp 97/100, 1: shield 0",
		"damage, amount: 2, to: all_enemies":    "1: shield 1, 2: hp 98/100",
		"damage, amount: 2, to: self":           "0: hp 28/50",
		"lose_hp, amount: 2, to: target":        "1: hp 98/100",
		"shield, amount: 2":                     "0: shield 2",
		"shield, amount: 2, to: keeper":         "0: shield 2",
		"heal, amount: 2":                       "0: hp 32/50",
		"heal, amount: 99":                      "0: hp 50/50",
		"apply, status: mark, amount: 2":        "1: mark 5",
		"remove, status: mark, amount: 2":       "1: mark 1",
		"remove, status: mark":                  "1: mark 0",
		"draw":                                  "hand block study, draw strike",
		"energy, amount: 2":                     "energy 5",
		"discard, random: true":                 "hand , discard prime block",
		"shatter, random: true":                 "hand , shattered block",
		"fetch, random: true":                   "hand block prime, discard ",
		"create, card: study, amount: 2":        "hand block study study",
		"create, card: block, into: draw":       "draw block strike study",
		"create, card: block, into: discard":    "discard prime block",
		"create, card: study, amount: 10":       "hand block " + times(9, "study") + ", discard prime study",
		"summon, enemy: gnat":                   "3: hp 1/1, 3: shield 0, 3: mark 0",
		"crack":                                 "block cracked true",
		"crack, amount: 9":                      "block cracked true, study cracked true",
		"lose_shield, to: target":               "1: shield 0",
		"lose_shield, amount: 2, to: target":    "1: shield 1",
		"lose_max_hp, amount: 25":               "0: hp 25/25",
		"lose_max_hp, amount: 99":               "0: hp 1/1",
		"gold, amount: 2":                       "gold 102",
		"lose_gold, amount: 999":                "gold 0",
		"max_hp, amount: 2":                     "0: hp 32/52",
		"oil, amount: 9":                        "oils 3",
		"shield, amount: 9007199254740991":      "0: shield 9007199254740991",
		"shield, amount: 1, if: {killed: true}": "",
	} {
		g := fight(t, table{hand: "prime it block", draw: "study strike", panes: "block study", enemies: "dummy dummy", hp: 30},
			et.Attack("it", "{do: "+effect+"}"),
			et.Attack("prime", "{do: shield, amount: 3, to: target}, {do: apply, status: mark, amount: 3}")).play("prime")
		before := append(g.summary(), "hand block")
		changed := slices.DeleteFunc(g.play("it").summary(), func(fact string) bool { return slices.Contains(before, fact) })
		equal(t, effect, strings.Join(changed, ", "), want)
	}
}

func TestRollsReachEveryValueAndEveryLivingEnemy(t *testing.T) {
	g := fight(t, table{hand: "strike spray", enemies: "gnat dummy dummy"},
		et.Skill("spray", "{do: damage, amount: 1, up_to: 3, times: 40, to: random_enemy}")).play("strike spray")
	seen := map[string]bool{}
	for _, e := range g.events(engine.Damaged) {
		seen[fmt.Sprintf("%d:%d", e.Fighter, e.Amount)] = true
	}
	equal(t, "enemy:damage", slices.Sorted(maps.Keys(seen)), []string{"2:1", "2:2", "2:3", "3:1", "3:2", "3:3"})
}
