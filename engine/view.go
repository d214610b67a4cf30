package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Collection is the cards that the keeper owns.
type Collection struct {
	Deck    []Card `json:"deck"`
	Lantern []Pane `json:"lantern"`
	Slots   int    `json:"slots"`
}

// A Board is the part of a view that events change: what an animation has to
// move from one state to the next.
type Board struct {
	Collection
	Gold int64          `json:"gold"`
	Oils []*content.Oil `json:"oils"`
	// Fighters is the keeper, then every enemy of the fight, dead or alive.
	Fighters   []Fighter `json:"fighters"`
	Turn       int64     `json:"turn"`
	Energy     int64     `json:"energy"`
	FullEnergy int64     `json:"full_energy"`
	Piles      Piles     `json:"piles"`
}

// A Fighter is the keeper or an enemy, as the player sees them.
type Fighter struct {
	Enemy *content.Enemy `json:"enemy,omitempty"`
	Vitals
	Statuses []Stack `json:"statuses"`
}

// A View is all that a player may know, and no more. It shares no memory that
// the run will change.
type View struct {
	Board
	Keeper *content.Keeper    `json:"keeper"`
	Dusk   int                `json:"dusk"`
	Twists []*content.Twist   `json:"twists,omitempty"`
	Act    *content.Act       `json:"act"`
	Map    []Node             `json:"map"`
	Path   []int              `json:"path"`
	Boss   *content.Encounter `json:"boss"`
	Room   content.Room       `json:"room,omitempty"`
	Tally  Tally              `json:"tally"`

	// Plays has an entry for each card in hand, and Intents for each living enemy.
	Plays   []PlayView `json:"plays,omitempty"`
	Intents []Intent   `json:"intents,omitempty"`

	Choice *Choice     `json:"choice,omitempty"`
	Reward *RewardView `json:"reward,omitempty"`
	Shop   []Sale      `json:"shop,omitempty"`
	Event  *EventView  `json:"event,omitempty"`
	// RestHeals is what resting would heal, at a kiln.
	RestHeals int64 `json:"rest_heals,omitempty"`
}

// A PlayView is how a card in hand stands.
type PlayView struct {
	Card UID    `json:"card"`
	Cost Number `json:"cost"`
	// Refusal is why it cannot be played at any target.
	Refusal Reason `json:"refusal,omitempty"`
	Numbers
}

// An Intent is the move that an enemy will make.
type Intent struct {
	Fighter int           `json:"fighter"`
	Move    *content.Move `json:"-"`
	Title   string        `json:"title"`
	Text    string        `json:"text"`
	Numbers
}

// Numbers is what a list of effects amounts to as things stand.
type Numbers struct {
	// Amounts has an entry for each effect: −1 where it depends on a roll or a target, or is too much work to find.
	Amounts content.Live `json:"amounts"`
	// Ledgers has an entry for each effect, nil where nothing modifies it.
	Ledgers []*Ledger `json:"ledgers"`
}

// A Choice is an effect that waits for the player to pick cards.
type Choice struct {
	Verb   content.Verb `json:"verb"`
	Source Source       `json:"source"`
	Picks  int64        `json:"picks"`
	Cards  []Card       `json:"cards"`
}

// A RewardView is a room's spoils: the gold and oil already gained, and the cards on offer.
type RewardView struct {
	Gold   int64           `json:"gold"`
	Oil    *content.Oil    `json:"oil,omitempty"`
	Cards  []*content.Card `json:"cards"`
	MaySet bool            `json:"may_set"`
}

// A Sale is a ware or a service of the shop. Command still lacks the card, where it needs one.
type Sale struct {
	Command Command       `json:"command"`
	Card    *content.Card `json:"card,omitempty"`
	Oil     *content.Oil  `json:"oil,omitempty"`
	Price   Number        `json:"price"`
	Refusal Reason        `json:"refusal,omitempty"`
}

// An EventView is an event, with the outcome once it is answered.
type EventView struct {
	Def     *content.Event `json:"id"`
	Options []OptionView   `json:"options"`
	Outcome string         `json:"outcome,omitempty"`
}

// An OptionView is one answer to an event.
type OptionView struct {
	Title   string `json:"title"`
	Text    string `json:"text"`
	Refusal Reason `json:"refusal,omitempty"`
}

func (r *Run) collection() *Collection {
	return &Collection{append([]Card{}, r.s.Deck...), append([]Pane{}, r.s.Lantern...), r.s.Slots}
}

func (r *Run) board() Board {
	fight := &r.s.Fight
	b := Board{
		Collection: *r.collection(), Gold: r.s.Gold, Oils: append([]*content.Oil{}, r.s.Oils...),
		Turn: fight.Turn, Energy: fight.Energy, FullEnergy: fight.FullEnergy, Piles: fight.Piles.named(),
	}
	SortCards(b.Piles.Draw)
	for _, f := range r.s.Fighters {
		shown := Fighter{Enemy: f.Enemy, Vitals: f.Vitals, Statuses: []Stack{}}
		for _, s := range f.Statuses {
			shown.Statuses = append(shown.Statuses, s.Stack)
		}
		b.Fighters = append(b.Fighters, shown)
	}
	return b
}

// View returns the run as the player sees it.
func (r *Run) View() *View {
	s := &r.s
	v := &View{
		Board: r.board(), Keeper: s.Keeper, Dusk: s.Dusk, Twists: slices.Clone(s.Twists), Act: r.act(), Map: slices.Clone(s.Journey.Map),
		Path: append([]int{}, s.Journey.Path...), Boss: s.Journey.Boss, Room: s.Visit.Room, Tally: s.Tally,
	}
	switch s.Phase {
	case InCombat:
		v.Plays, v.Intents = r.playViews(), r.intents()
	case AtReward:
		v.Reward = &RewardView{Gold: s.Visit.Gold, Oil: s.Visit.Oil, Cards: []*content.Card{}, MaySet: r.maySetReward()}
		for _, w := range s.Visit.Wares {
			v.Reward.Cards = append(v.Reward.Cards, w.Card)
		}
	case InShop:
		v.Shop = r.sales()
	case AtKiln:
		v.RestHeals = min(r.restHealing().Result, r.keeper().MaxHP-r.keeper().HP)
	case AtEvent:
		v.Event = r.eventView()
	case OnMap, Won, Lost:
	}
	if s.Action.waiting() {
		_, by := r.actionEffects()
		e := r.awaited()
		v.Choice = &Choice{Verb: e.Do, Source: by.source, Picks: s.Action.Picks, Cards: slices.Clone(r.candidates(e))}
	}
	return v
}

func (r *Run) playViews() []PlayView {
	var views []PlayView
	for i, card := range r.s.Fight.Piles[content.Hand] {
		face := &card.Faces().Play
		view := PlayView{Card: card.UID, Cost: r.cost(&card), Refusal: r.checkCard(&card)}
		targets := r.appendAimed(nil, Command{}, face.Target, &card)
		if len(targets) == 0 && view.Refusal == Allowed {
			view.Refusal = NoTarget
		}
		// With one enemy to hit, the card can show what it would do to that one.
		foe := nobody
		if face.Target == content.AimEnemy && len(targets) == 1 {
			foe = targets[0].Target
		} else if face.Target != content.AimEnemy && r.livingEnemies() == 1 {
			foe = r.randomEnemy()
		}
		by := cardActor(card, Keeper)
		by.about.other = foe
		// Its effects will find the card paid for and out of the hand.
		played := r.suppose(&dice{})
		played.s.Fight.Energy = max(0, r.s.Fight.Energy-view.Cost.Result)
		played.s.Fight.Piles.move(content.Hand, i, content.PlayArea)
		view.Numbers = played.numbers(face.Effects, &by)
		views = append(views, view)
	}
	return views
}

func (r *Run) intents() []Intent {
	// By the time that enemies act, the hand is gone and some statuses have faded.
	then := r.suppose(&dice{})
	then.fade(Keeper, content.AtTurnEnd)
	then.discardHand()
	for who := Keeper + 1; who < len(r.s.Fighters); who++ {
		then.fade(who, content.AtTurnStart)
	}
	var intents []Intent
	for who := Keeper + 1; who < len(r.s.Fighters); who++ {
		if f := &r.s.Fighters[who]; f.alive() && f.Move != noMove {
			move, by := &f.Enemy.Moves[f.Move], r.enemyActor(who)
			numbers := then.numbers(move.Effects, &by)
			intents = append(intents, Intent{who, move, move.Title, content.Describe(move.Effects, numbers.Amounts).String(), numbers})
		}
	}
	return intents
}

// mostViewSteps bounds the work of measuring one card or move.
const mostViewSteps = mostSteps / 50

// numbers measures each effect on its own, without applying any.
func (r *Run) numbers(effects []content.Effect, by *actor) Numbers {
	r.renewBudget()
	numbers := Numbers{make(content.Live, len(effects)), make([]*Ledger, len(effects))}
	for i := range effects {
		e := &effects[i]
		to := by.about.other
		if e.To == content.AimSelf || e.To == content.AimAllEnemies && by.owner != Keeper {
			to = by.owner
		} else if e.To == content.AimKeeper {
			to = Keeper
		}
		if e.UpTo > 0 || e.Per == content.PerTargetStacks && by.about.other == nobody || r.spent.steps > mostViewSteps {
			numbers.Amounts[i] = -1
			continue
		}
		r.chargeSearch()
		about := by.seeing(to)
		if amount := r.size(e, by, &about, 0); amount > 0 || e.Per == content.PerNothing {
			n, _ := r.measure(e, by, to, amount)
			numbers.Amounts[i], numbers.Ledgers[i] = n.Result, n.Ledger
		}
	}
	return numbers
}

func (r *Run) sales() []Sale {
	var sales []Sale
	for i, w := range r.s.Visit.Wares {
		sales = append(sales, Sale{Command: Command{Type: Buy, Item: i + 1}, Card: w.Card, Oil: w.Oil})
	}
	for _, service := range []CommandType{Remove, Set, BuySlot, Reroll} {
		sales = append(sales, Sale{Command: Command{Type: service}})
	}
	for i := range sales {
		sales[i].Price, sales[i].Refusal = r.price(sales[i].Command), r.checkOnSale(sales[i].Command)
	}
	return sales
}

func (r *Run) eventView() *EventView {
	v := &r.s.Visit
	view := &EventView{Def: v.Event, Options: []OptionView{}}
	if v.Answer > 0 {
		view.Outcome = v.Event.Options[v.Answer-1].Outcome
		return view
	}
	for i := range v.Event.Options {
		option := &v.Event.Options[i]
		view.Options = append(view.Options, OptionView{option.Title, content.Describe(option.Effects, nil).String(), r.checkOption(option)})
	}
	return view
}
