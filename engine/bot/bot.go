package bot

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
)

// Kind is a way of playing.
type Kind uint8

// The kinds, from weakest to strongest.
const (
	Random Kind = iota
	Greedy
	Search
)

var kindWords = []string{"random", "greedy", "search"}

func (k Kind) String() string { return enum.Word(kindWords, k) }

// MarshalText spells the kind.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Kind) UnmarshalText(text []byte) error { return enum.Parse(kindWords, text, k) }

// A Bot plays one run. It is not safe for concurrent use.
type Bot struct {
	kind  Kind
	rolls rand.PCG
	// imagined is the run as the bot imagines it, and all that its thinking starts from.
	imagined engine.Run
	legal    []engine.Command
	// startersOnly is the policy of [Bot.SetOnlyStarters].
	startersOnly bool

	// fightFloor is the floor, counted from 1, of the last fight that the greedy player has begun.
	fightFloor int

	loops    loopDetector
	greedy   greedyPlayer
	searcher *searcher
	rooms    roomChooser
}

// New returns a bot whose own chance comes from seed.
func New(kind Kind, seed string) *Bot {
	const usualCommands = 160 // at a kiln, with each card for each swap
	b := &Bot{kind: kind, legal: make([]engine.Command, 0, usualCommands)}
	sum := sha256.Sum256([]byte("bot " + seed))
	b.rolls.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))
	usual := usualAppraiser()
	b.greedy.deckAppraiser, b.rooms.deckAppraiser = &deckAppraiser{usual: usual}, &deckAppraiser{usual: usual}
	b.rooms.fighter, b.rooms.rolls = &b.greedy, &b.rolls
	if kind == Search {
		b.searcher = &searcher{greedyPlayer: &b.greedy, rolls: &b.rolls, seen: map[uint64]bool{}}
		b.rooms.thorough = true
		b.rooms.trials = &trialFights{greedyPlayer: &b.greedy, rolls: &b.rolls}
	}
	return b
}

// Choose returns the bot's next command, and leaves the run as it was. The command
// is one that [engine.Run.Legal] lists, MovePane on the map, or GiveUp in a
// stalemate. For a run that is over it is the zero command.
func (b *Bot) Choose(run *engine.Run) engine.Command {
	run.Imagine(&b.imagined, b.rolls.Uint64())
	return b.chooseImagined()
}

// Loop returns the cards of an endless loop that the last Choose found, or nil. The
// bot breaks out of a loop as soon as it gains nothing more by it, and reports it
// once in a turn.
func (b *Bot) Loop() []*content.Card { return b.loops.found }

func (b *Bot) chooseImagined() engine.Command {
	run := &b.imagined
	b.loops.observe(run)
	switch {
	case run.Phase().Over():
		return engine.Command{}
	case b.loops.stalemate():
		return engine.Command{Type: engine.GiveUp}
	}
	if run.Phase() != engine.InCombat {
		b.fightFloor = 0 // an event may start several fights on one floor
	}
	b.legal = b.loops.permitted(run.Inspect(), b.greedy.policy.permitted(run.Legal(b.legal[:0])))
	var c engine.Command
	if b.startersOnly && run.Phase() != engine.InCombat {
		c = b.pickSettingStarters(b.legal)
	} else {
		c = b.pick(b.legal)
	}
	b.loops.note(run.Inspect(), c)
	return c
}

func (b *Bot) pick(legal []engine.Command) engine.Command {
	phase := phases[b.imagined.Phase()]
	if b.imagined.Phase() != engine.InCombat && b.imagined.Inspect().Asking() != nil {
		phase = &askedBetweenFights
	}
	if b.kind != Random && phase.prepare != nil {
		c, ok := phase.prepare(b)
		if ok {
			return c
		}
	}
	switch {
	case len(legal) == 1:
		return legal[0]
	case b.kind == Random:
		return legal[below(&b.rolls, len(legal))]
	}
	return phase.choose(b, legal)
}

// below rolls a number from 0 to n−1.
func below(rolls *rand.PCG, n int) int {
	i, _ := bits.Mul64(rolls.Uint64(), uint64(n))
	return int(i)
}

// apply carries out a command that Legal listed, or would list, for the same position.
func apply(run *engine.Run, c engine.Command) {
	if err := run.ApplyListed(c); err != nil {
		panic("bot: a legal " + c.Type.String() + " was refused: " + err.Error())
	}
}

// cardIn returns the card with that UID, or the zero card.
func cardIn(cards []engine.Card, uid engine.UID) engine.Card {
	for _, card := range cards {
		if card.UID == uid {
			return card
		}
	}
	return engine.Card{}
}

// distinct drops, in place, each command that differs from an earlier one only in
// which copy of a card it names.
func distinct(legal []engine.Command, cards []engine.Card, marks engine.Marks) []engine.Command {
	kept := legal[:0]
next:
	for _, c := range legal {
		if card := cardIn(cards, c.Card); card.Def != nil {
			for _, earlier := range kept {
				uid := earlier.Card
				earlier.Card = c.Card
				if earlier == c && twins(cardIn(cards, uid), card, &marks) {
					continue next
				}
			}
		}
		kept = append(kept, c)
	}
	return kept
}
