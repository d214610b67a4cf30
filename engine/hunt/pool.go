package hunt

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A card is one that a keeper can own.
type card struct {
	profile
	def *content.Card
	// index is its place in its pool.
	index int
	// added marks a card of the packs after the first, or one that uses what they define.
	added bool
}

// A pool is the cards of one keeper, and how they feed each other.
type pool struct {
	lib    *content.Library
	keeper *content.Keeper
	cards  []*card
	// extras are the cards of the starting deck that make up a hand without counting towards a set.
	// None of them gives cards or energy. They are all different, and the first is attack.
	extras []*card
	// attack is the plainest attack of the starting deck, or nil, and attackDamage what it deals by itself.
	attack       *content.Card
	attackDamage int64
	// links says, for each two cards, how much either depends on what few others supply.
	links [][]int
	worth worths
	// reach is the number of pairs that the rankings pick in proportion to.
	reach int
}

func newPool(lib *content.Library, keeper *content.Keeper, profiles []profile, worth worths) *pool {
	p := &pool{lib: lib, keeper: keeper, worth: worth}
	given, created := cardsNamed(lib)
	for i, def := range lib.Cards {
		starts := def == keeper.Pane || slices.Contains(keeper.Deck, def)
		// A pack's card that nothing leads to is taken to be on its way to being offered.
		findable := def.Offered() || given[def] || (def.PackIndex() > 0 || lib.Game().Standalone) && !created[def]
		if starts || findable && (def.Keeper == nil || def.Keeper == keeper) {
			p.cards = append(p.cards, &card{profiles[i], def, len(p.cards), profiles[i].lastPack > 0})
		}
	}
	p.reach = pairsIn(p)
	p.chooseExtras()
	p.link()
	return p
}

// cardsNamed finds the cards that a boss drops or some effect adds to the deck, and those that some effect makes for one fight.
func cardsNamed(lib *content.Library) (given, created map[*content.Card]bool) {
	given, created = map[*content.Card]bool{}, map[*content.Card]bool{}
	content.Visitor{Effect: func(e *content.Effect) {
		given[e.Card] = given[e.Card] || e.Do == content.DoAddCard
		created[e.Card] = created[e.Card] || e.Do == content.DoCreate
	}}.Library(lib)
	for _, e := range lib.Encounters {
		given[e.Drops] = true
	}
	return given, created
}

func (p *pool) chooseExtras() {
	for _, c := range p.cards {
		play := newProfile()
		play.visitor().Play(&c.def.Plain.Play)
		if slices.Contains(p.keeper.Deck, c.def) && !play.traits.has(recycles|fuels|lasts|skipsEnemies) {
			c := *c
			c.profile = play // its pane is not in use
			c.gives[topic{cardType: c.def.Plain.Play.Type}] = true
			p.extras = append(p.extras, &c)
		}
	}
	for i, c := range p.extras {
		if damage := damageOf(p.lib, p.keeper, content.Copy{Def: c.def}); c.def.Plain.Play.Type == content.Attack && damage > 0 {
			p.attack, p.attackDamage = c.def, damage
			p.extras = slices.Insert(slices.Delete(p.extras, i, i+1), 0, c)
			return
		}
	}
}

// link weighs each topic by how few cards supply it and how few depend on it.
func (p *pool) link() {
	givers, wanters := map[topic]int64{}, map[topic]int64{}
	for _, c := range p.cards {
		for t := range c.gives {
			givers[t]++
		}
		for t := range c.wants {
			wanters[t]++
		}
	}
	feeds := func(from, to *card) (most int) {
		for t := range to.wants {
			if from.gives[t] {
				most = max(most, 2*log2(int64(len(p.cards)))-log2(givers[t]*wanters[t]))
			}
		}
		return most
	}
	p.links = make([][]int, len(p.cards))
	for i, a := range p.cards {
		p.links[i] = make([]int, len(p.cards))
		for j, b := range p.cards[:i+1] {
			there, back := feeds(a, b), feeds(b, a)
			p.links[i][j] = max(there, back) + min(there, back)/2
			p.links[j][i] = p.links[i][j]
		}
	}
}

// log2 is the logarithm in sixteenths, near enough. Integers keep a hunt the same on every machine.
func log2(n int64) int {
	n = max(n, 1)
	whole := bits.Len64(uint64(n)) - 1
	return 16*whole + int(uint64(n)<<(63-whole)>>59&15)
}

// mostCards is the size of the largest set.
const mostCards = 4

// A set is up to four cards of a pool, in the pool's order and then nil. A card may be there more than once.
type set [mostCards]*card

func (s set) size() int {
	if n := slices.Index(s[:], nil); n >= 0 {
		return n
	}
	return mostCards
}

func (s *set) cards() []*card { return s[:s.size()] }

func (s set) with(c *card) set {
	i := s.size()
	for ; i > 0 && s[i-1].index > c.index; i-- {
		s[i] = s[i-1]
	}
	s[i] = c
	return s
}

func (s set) without(i int) set {
	copy(s[i:], s[i+1:])
	s[mostCards-1] = nil
	return s
}

// admits reports whether one keeper can own the set and another card.
func (s set) admits(c *card) bool {
	copies := int64(0)
	for _, other := range s.cards() {
		if other == c {
			copies++
		} else if slices.Contains(c.def.Excludes, other.def) || slices.Contains(other.def.Excludes, c.def) {
			return false
		}
	}
	return s.size() < mostCards && (c.def.Limit == 0 || copies < c.def.Limit)
}

// ids returns those of the cards, sorted.
func (s set) ids() (ids []string) {
	for _, c := range s.cards() {
		ids = append(ids, c.def.ID)
	}
	slices.Sort(ids)
	return ids
}

func (s set) traits() (all traits) {
	for _, c := range s.cards() {
		all |= c.traits
	}
	return all
}

func (s set) count(matches func(*card) bool) (n int) {
	for _, c := range s.cards() {
		if matches(c) {
			n++
		}
	}
	return n
}

func (s set) added() int { return s.count(func(c *card) bool { return c.added }) }

func (s set) wants(t topic) bool { return s.count(func(c *card) bool { return c.wants[t] }) > 0 }

func compareSets(a, b set) int {
	return slices.CompareFunc(a.cards(), b.cards(), func(a, b *card) int { return cmp.Compare(a.index, b.index) })
}
