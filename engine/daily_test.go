package engine_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestTheDailyRunFollowsFromItsDate(t *testing.T) {
	lib := et.Load(t, append(twists, et.Define("keepers", "other", "hp: 9, deck: [strike]"))...)
	seen := map[string]bool{}
	for day := range 200 {
		date := fmt.Sprint("day ", day)
		setup := engine.Daily(lib, date)
		equal(t, "the same date", engine.Daily(lib, date), setup)
		seen[fmt.Sprint(setup.Keeper, setup.Twists)] = true
	}
	equal(t, "keepers × ordered pairs of different twists", len(seen), 2*3*2)
}
