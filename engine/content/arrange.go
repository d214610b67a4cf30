package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// A described pack has had its manifest read.
type described struct {
	Pack
	Manifest
}

// arrange puts packs in the order of loading. A standalone pack takes the place of the first.
// The rest keep their order, but that each waits for those that it needs.
func arrange(packs []Pack) ([]Pack, Problems) {
	if len(packs) == 0 {
		return nil, nil
	}
	var a arranger
	for _, pack := range packs {
		a.packs = append(a.packs, described{pack, pack.Manifest()})
	}
	a.chooseGame()
	a.index()
	for i := range a.packs {
		a.place(i)
	}
	return a.order, a.problems
}

type arranger struct {
	packs    []described
	byID     map[string]int
	placed   map[int]bool
	waiting  []int // each for the next
	order    []Pack
	problems Problems
}

func (a *arranger) chooseGame() {
	base, added := a.packs[0], a.packs[1:]
	var game *described
	var rest []described
	for i, p := range added {
		switch {
		case !p.Standalone:
			rest = append(rest, p)
		case game != nil:
			a.problems.add(p.field("standalone"), fmt.Sprintf("%s is a standalone game too, and only one can be loaded at a time", game.Name))
		default:
			game = &added[i]
		}
	}
	a.packs = append([]described{*cmp.Or(game, &base)}, rest...)
}

func (a *arranger) index() {
	a.byID, a.placed = map[string]int{}, map[int]bool{}
	if !a.packs[0].Standalone {
		a.byID[CoreID] = 0
	}
	for i, p := range a.packs {
		if first, twice := a.byID[p.ID]; twice && p.ID != CoreID { // reading the pack reports that one
			a.problems.add(p.field("id"), fmt.Sprintf("%s has this id too; load one version of a pack, or give this one an id of its own", a.packs[first].Name))
		} else if !twice && p.ID != "" {
			a.byID[p.ID] = i
		}
	}
}

func (a *arranger) place(i int) {
	if a.placed[i] {
		return
	}
	p := &a.packs[i]
	a.waiting = append(a.waiting, i)
	for _, id := range p.Needs {
		needed, here := a.byID[id]
		switch circle := slices.Index(a.waiting, needed); {
		case p.Standalone || id == "": // reading the pack reports it
		case !here:
			a.problems.add(p.field("needs"), a.missing(id))
		case circle >= 0:
			ids := wordsOf(a.waiting[circle:], func(i int) string { return a.packs[i].ID })
			a.problems.add(p.field("needs"), "no order of loading would do: "+strings.Join(append(ids, id), " needs "))
		default:
			a.place(needed)
		}
	}
	a.waiting, a.placed[i], a.order = a.waiting[:len(a.waiting)-1], true, append(a.order, p.Pack)
}

func (a *arranger) missing(id string) string {
	if id == CoreID {
		return fmt.Sprintf("it needs the built-in pack, which %s takes the place of", a.packs[0].Name)
	}
	message := fmt.Sprintf("it needs the pack %.*q, which is not loaded", longestName, id)
	if likely := enum.Likely(id, wordsOf(a.packs, func(p described) string { return p.ID })); likely != "" && likely != a.packs[a.waiting[len(a.waiting)-1]].ID {
		message += fmt.Sprintf("; did you mean %q?", likely)
	}
	return message
}
