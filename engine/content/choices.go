package content

import (
	"reflect"
	"slices"
)

// The keywords that each field takes, where that is not all of their kind. The
// loader refuses the rest, and a [Shape] does not list them.
var (
	actionTargets = []Aim{AimSelf, AimEnemy, AimAllEnemies, AimRandomEnemy}
	playedTo      = []Pile{DrawPile, Hand, DiscardPile, Shattered}
	createdIn     = []Pile{DrawPile, Hand, DiscardPile}
	fetchedFrom   = []Pile{DrawPile, DiscardPile, Shattered}
	heldPiles     = []Pile{Hand, DiscardPile, Shattered}
	fightSpans    = []Span{PerTurn, PerFight}
	offerRarities = []Rarity{Common, Uncommon, Rare}
)

// permits reports whether a keyword is among those that its field takes, or is left out.
func permits[K ~uint8](taken []K, word K) bool { return word == 0 || slices.Contains(taken, word) }

type fieldKey struct {
	group reflect.Type
	key   string
}

var narrowFields = map[fieldKey]func(word uint8) bool{
	{reflect.TypeFor[Play](), "target"}:       among(actionTargets),
	{reflect.TypeFor[Play](), "then"}:         among(playedTo),
	{reflect.TypeFor[Play](), "held_in"}:      among(heldPiles),
	{reflect.TypeFor[Play](), "once"}:         among(fightSpans),
	{reflect.TypeFor[Oil](), "target"}:        among(actionTargets),
	{reflect.TypeFor[Effect](), "into"}:       among(createdIn),
	{reflect.TypeFor[Effect](), "then"}:       among(playedTo),
	{reflect.TypeFor[Effect](), "from"}:       among(fetchedFrom),
	{reflect.TypeFor[Effect](), "rarity"}:     among(offerRarities),
	{reflect.TypeFor[Condition](), "first"}:   among(fightSpans),
	{reflect.TypeFor[Scenario](), "event"}:    among(standaloneTriggers),
	{reflect.TypeFor[Effect](), "keyword"}:    isKeyword,
	{reflect.TypeFor[Condition](), "keyword"}: isKeyword,
	{reflect.TypeFor[Rule](), "grant"}:        isKeyword,
	{reflect.TypeFor[Rule](), "waive"}:        isKeyword,
	{reflect.TypeFor[Passive](), "mirrors"}:   among(neighbours),
	{reflect.TypeFor[Act](), "path"}:          isNoBoss,
	{reflect.TypeFor[Event](), "after"}:       isNoBoss,
	{reflect.TypeFor[Count](), "of"}:          among(append([]Aim{AimEnemy}, countedFighters...)),
	{reflect.TypeFor[Count](), "cards"}:       func(word uint8) bool { return Zone(word) != InPool },
	{reflect.TypeFor[Count](), "happened"}:    func(word uint8) bool { return !slices.Contains(untallied, Trigger(word)) },
	{reflect.TypeFor[Count](), "result"}:      func(word uint8) bool { return !Verb(word).has(noResult) },
	{reflect.TypeFor[Feat](), "on"}:           func(word uint8) bool { return !slices.Contains(unheardByFeats, Trigger(word)) },

	{reflect.TypeFor[MapChange](), "before_reliquary"}: isNoBoss,
	{reflect.TypeFor[MapChange](), "before_boss"}:      isNoBoss,
}

func isKeyword(word uint8) bool { return Keyword(word) != NoKeyword }

func isNoBoss(word uint8) bool { return Room(word) != BossRoom }

func among[K ~uint8](taken []K) func(uint8) bool {
	return func(word uint8) bool { return permits(taken, K(word)) }
}

// ownersUnder says whose rules are written under each of these fields.
var ownersUnder = map[fieldKey][]ruleOwner{
	{reflect.TypeFor[Card](), "pane"}:     {aSetCard},
	{reflect.TypeFor[Play](), "held"}:     {aHeldCard},
	{reflect.TypeFor[Status](), "rules"}:  {aFightersStatus},
	{reflect.TypeFor[Enemy](), "rules"}:   {anEnemy},
	{reflect.TypeFor[Counter](), "rules"}: {aCardsCounter},
	{reflect.TypeFor[Dusk](), "rules"}:    {theKeepersRun, theEnemiesRun},
	{reflect.TypeFor[Lantern](), "rules"}: {aLantern},
	{reflect.TypeFor[Twist](), "rules"}:   {theKeepersRun, theEnemiesRun},

	{reflect.TypeFor[Challenge](), "rules"}: {theKeepersRun, theEnemiesRun},
	{reflect.TypeFor[Climb](), "rules"}:     {theKeepersRun, theEnemiesRun},
}

// neededUnless has the keys that the compiler requires, each with the key that can excuse it, if there is one.
var neededUnless = map[fieldKey]string{
	{reflect.TypeFor[Play](), "cost"}:     "keywords",
	{reflect.TypeFor[Passive](), "rules"}: "mirrors",
	{reflect.TypeFor[Twist](), "rules"}:   "",

	{reflect.TypeFor[Challenge](), "rules"}: "",
	{reflect.TypeFor[Climb](), "rules"}:     "",

	{reflect.TypeFor[Act](), "floors"}:       "path",
	{reflect.TypeFor[Act](), "rooms"}:        "path",
	{reflect.TypeFor[Act](), "fight"}:        "path",
	{reflect.TypeFor[Act](), "elite"}:        "path",
	{reflect.TypeFor[Act](), "reliquary"}:    "path",
	{reflect.TypeFor[Act](), "shop"}:         "path",
	{reflect.TypeFor[Act](), "rest_percent"}: "path",
}

// countedKeys are those whose count says what is counted, and so cannot be a plain number.
var countedKeys = []string{"per", "times_per", "count"}

// countWords lists the words that a key's count may be. Only `per` has a `status` beside it, and no modifier knows of a payment or a kill.
func (at site) countWords(key string) []string {
	return slices.DeleteFunc(slices.Clone(countWords), func(word string) bool {
		return key != "per" && (&Count{name: word}).namesStacks() || at.group == reflect.TypeFor[Rule]() && (word == GaugeEnergySpent.String() || word == GaugeKilled.String())
	})
}

// takes reports whether a key of the group can load here.
func (at site) takes(key string) bool {
	switch key {
	case "only":
		return at.inFace
	case "mirrors":
		return slices.Contains(ownersUnder[at.rulesUnder], aSetCard)
	case "stacking", "cap":
		return at.group != reflect.TypeFor[Enemy]()
	case "grant_tag":
		return at.ownerTakes(key, 0)
	}
	return true
}

// choices lists the keywords that load under a key.
func (at site) choices(key string, words []string) []string {
	var choices []string
	takes, narrow := narrowFields[fieldKey{at.group, key}]
	for i, word := range words {
		if word != "" && (!narrow || takes(uint8(i))) && (at.group != reflect.TypeFor[Rule]() || at.ownerTakes(key, uint8(i))) {
			choices = append(choices, word)
		}
	}
	return choices
}

// ownerTakes asks the loader's own checks whether one of the site's owners can have a rule with that keyword.
func (at site) ownerTakes(key string, word uint8) bool {
	r := Rule{origin: origin{at: position{file: "trial"}}}
	switch key {
	case "on":
		r.On = Trigger(word)
	case "modify":
		r.Modify = Quantity(word)
	case "forbid":
		r.Forbid = Ban(word)
	case "once":
		r.On, r.Once = CardPlayed, Span(word)
	case "grant", "waive", "grant_tag":
		r.given, r.Grant = []givenField{{name: key}}, Keyword(word)
	default:
		return true
	}
	spec := r.settleHook()
	return slices.ContainsFunc(ownersUnder[at.rulesUnder], func(owner ruleOwner) bool {
		var problems Problems
		(&compiler{problems: &problems}).checkOwner(owner, &r, spec)
		return len(problems) == 0
	})
}
