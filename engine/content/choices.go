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
	{reflect.TypeFor[Play](), "target"}:     among(actionTargets),
	{reflect.TypeFor[Play](), "then"}:       among(playedTo),
	{reflect.TypeFor[Play](), "once"}:       among(fightSpans),
	{reflect.TypeFor[Oil](), "target"}:      among(actionTargets),
	{reflect.TypeFor[Effect](), "into"}:     among(createdIn),
	{reflect.TypeFor[Effect](), "from"}:     among(fetchedFrom),
	{reflect.TypeFor[Effect](), "rarity"}:   among(offerRarities),
	{reflect.TypeFor[Condition](), "first"}: among(fightSpans),
	{reflect.TypeFor[Scenario](), "event"}:  among(standaloneTriggers),
}

func among[K ~uint8](taken []K) func(uint8) bool {
	return func(word uint8) bool { return permits(taken, K(word)) }
}

// ownersUnder says whose rules are written under each of these fields.
var ownersUnder = map[fieldKey][]ruleOwner{
	{reflect.TypeFor[Card](), "pane"}:    {aSetCard},
	{reflect.TypeFor[Play](), "held"}:    {aHeldCard},
	{reflect.TypeFor[Status](), "rules"}: {aFightersStatus},
	{reflect.TypeFor[Dusk](), "rules"}:   {theKeepersRun, theEnemiesRun},
	{reflect.TypeFor[Twist](), "rules"}:  {theKeepersRun, theEnemiesRun},
}

// choicesFor lists the keywords that load in a field, given who may hold it if it is a rule's.
func choicesFor(field fieldKey, words []string, owners []ruleOwner) []string {
	var choices []string
	for i, word := range words {
		takes, narrow := narrowFields[field]
		if word == "" || narrow && !takes(uint8(i)) {
			continue
		}
		if field.group != reflect.TypeFor[Rule]() || slices.ContainsFunc(owners, func(owner ruleOwner) bool { return owner.takes(field.key, uint8(i)) }) {
			choices = append(choices, word)
		}
	}
	return choices
}

// takes asks the loader's own checks whether the owner can have a rule with that keyword.
func (owner ruleOwner) takes(key string, word uint8) bool {
	r := Rule{origin: origin{at: position{file: "trial"}}}
	var spec hookSpec
	var problems Problems
	c := compiler{problems: &problems}
	switch key {
	case "on":
		r.On, spec = Trigger(word), triggers[word]
	case "modify":
		r.Modify, spec = Quantity(word), quantities[word]
	case "forbid":
		r.Forbid, spec = Ban(word), bans[word]
	case "once":
		r.Once = Span(word)
	}
	c.checkOwner(owner, &r, spec)
	return len(problems) == 0
}
