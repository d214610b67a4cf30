package draft

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/glasswick/glasswick/engine/content"
)

// beginnings are the fields of a new definition, by its list. The mender supplies those that name others.
var beginnings = sync.OnceValue(func() value {
	v, err := parseValue(`
cards:
  rarity: common
  price: 50
  play:
    type: skill
    cost: 1
statuses:
  rules:
    - {modify: damage_dealt, add: 1}
enemies:
  hp: 20
  moves:
    - title: Strike
      effects:
        - {do: damage, amount: 6}
encounters: {tier: hard}
keepers: {hp: 60, gold: 50}
lanterns: {slots: 4, most_slots: 7}
oils:
  price: 40
  effects:
    - {do: shield, amount: 10}
events:
  description: Tell what the keeper comes upon.
  options:
    - title: Leave
      outcome: You go on your way.
acts:
  floors: 8
  rooms: {fight: 4, elite: 1, event: 2, shop: 1, kiln: 1}
  rest_percent: 30
  fight: {gold: 15, odds: {common: 6, uncommon: 3, rare: 1}}
  elite: {gold: 30, odds: {common: 2, uncommon: 3, rare: 1}}
  boss: {gold: 60, odds: {rare: 1}}
  reliquary: {odds: {uncommon: 2, rare: 1}}
  shop: {cards: 3, oils: 1, odds: {common: 3, uncommon: 2, rare: 1}, removal: 50, setting: 50, slot: 100, reroll: 20}
feats: {win: true}
`)
	if err != nil {
		panic(err)
	}
	return v
})

// beginning gives a new definition the deck, or the act and the foe, that the game itself begins with.
func (d *Draft) beginning(list content.List) value {
	v, lib := beginnings().field(string(list)), d.Library
	switch {
	case (list == "keepers" || list == "challenges") && len(lib.Keepers) > 0:
		deck := value{kind: sequence}
		for _, card := range lib.Keepers[0].Deck {
			deck.parts = append(deck.parts, prose(card.ID))
		}
		if list == "challenges" {
			v = v.with(path{{key: "keeper"}}, prose(lib.Keepers[0].ID))
		}
		v = v.with(path{{key: "deck"}}, deck)
	case list == "encounters" && len(lib.Acts) > 0:
		v = v.with(path{{key: "act"}}, prose(lib.Acts[0].ID))
		if foe := d.leader(); foe != nil {
			v = v.with(path{{key: "enemies"}}.item(0), prose(foe.ID))
		}
	}
	return v
}

// leader returns an enemy that can be fought alone: the pack's newest or else one of the first act's. It may be nil.
func (d *Draft) leader() *content.Enemy {
	var enemies []*content.Enemy
	for _, def := range slices.Backward(d.lists["enemies"]) {
		enemy, _ := def.(*content.Enemy)
		enemies = append(enemies, enemy)
	}
	for _, e := range d.Library.Encounters {
		if e.Act != nil && e.Act == d.Library.Acts[0] && e.Tier != content.BossTier {
			enemies = append(enemies, e.Enemies...)
		}
	}
	for _, enemy := range slices.Concat(enemies, d.Library.Enemies) {
		if !enemy.Minion {
			return enemy
		}
	}
	return nil
}

// Add returns the edit that gives the pack a new definition, and the id that it takes from its title.
func (d *Draft) Add(list content.List, title string) (_ Edit, id string, _ error) {
	v, err := d.named(list, title, d.beginning(list))
	if err != nil {
		return Edit{}, "", err
	}
	file := string(list) + ".yaml"
	for _, def := range d.lists[list] {
		if !content.IsChanged(def) {
			file, _ = d.Source(def)
		}
	}
	edit, err := d.rewrite(file, func(doc *document) (*document, error) {
		doc, err := doc.add(list, v)
		if err != nil {
			return nil, err
		}
		return d.addEncounters(doc, list, v)
	})
	return edit, v.field("id").text, err
}

// Duplicate is [Draft.Add] for a copy of one of the Definitions, which follows it in its file.
func (d *Draft) Duplicate(def content.Definition, title string) (_ Edit, id string, _ error) {
	list, info := content.ListOf(def), content.InfoOf(def)
	s, err := d.subject(list, info.ID)
	if err != nil {
		return Edit{}, "", err
	}
	fields := s.value.without(path{{key: "plural"}})
	if d.Library.HasMotif(info.Icon) && fields.field("icon").null() {
		fields = fields.with(path{{key: "icon"}}, word(info.Icon))
	}
	v, err := d.named(list, title, fields)
	if err != nil {
		return Edit{}, "", err
	}
	edit, err := d.rewrite(s.doc.name, func(doc *document) (_ *document, err error) {
		if content.IsChanged(def) {
			doc, err = doc.add(list, v)
		} else if doc, err = doc.duplicate(s.root); err == nil {
			doc, err = doc.put(s.root.parent().item(s.root.last().index+1), v)
		}
		if err != nil {
			return nil, err
		}
		return d.addEncounters(doc, list, v)
	})
	return edit, v.field("id").text, err
}

// CopyTitle returns a title for a copy of a definition, which no other of its list has.
func (d *Draft) CopyTitle(def content.Definition) string {
	taken := map[string]bool{}
	for _, other := range d.Library.Definitions(content.ListOf(def)) {
		taken[fold(content.InfoOf(other).Title)] = true
	}
	title := content.InfoOf(def).Title
	stem := copyNumber.ReplaceAllString(title, "")
	for n := 2; taken[fold(title)]; n++ {
		title = stem + " " + strconv.Itoa(n)
	}
	return title
}

var copyNumber = regexp.MustCompile(` \d+$`)

// named returns a definition that would load, with a free id, a title and some fields.
func (d *Draft) named(list content.List, title string, fields value) (value, error) {
	_, title, err := content.SourceText([]byte(title))
	if title = strings.TrimSpace(title); err != nil || title == "" {
		return value{}, cmp.Or(err, fmt.Errorf("a %s needs a title", list.One()))
	}
	v := value{kind: mapping, spread: true}.with(path{{key: "id"}}, prose(d.freeID(list, title))).with(path{{key: "title"}}, prose(title))
	if list == "acts" {
		number := int64(1)
		for _, act := range d.Library.Acts {
			number = max(number, act.Number+1)
		}
		v = v.with(path{{key: "number"}}, word(strconv.FormatInt(number, 10)))
	}
	if list == "dusks" {
		v = v.with(path{{key: "level"}}, word(strconv.Itoa(len(d.Library.Dusks)+1)))
	}
	for i, key := range fields.keys {
		if v.field(key).null() {
			v = v.with(path{{key: key}}, fields.parts[i])
		}
	}
	s := &subject{draft: d, list: list, id: v.field("id").text, shape: d.shapeOf(list), value: v}
	m := mender{subject: s, pinned: path{{key: "title"}}, replacing: true}
	change := m.mend(v)
	if objection, ok := errors.AsType[content.Objection](change.Refused); ok {
		shape, _ := s.shapeAt(parsePath(objection.Field))
		if needed := (Field{Shape: shape}).Names(); needed != "" && len(d.Library.Definitions(needed)) == 0 {
			return value{}, fmt.Errorf("there are no %s yet, and it needs one; make that first", needed)
		}
	}
	return change.wanted, change.Refused
}

// freeID makes an id of a title. No definition of the list has it, or had it before the pack removed it.
func (d *Draft) freeID(list content.List, title string) string {
	stem := idFrom(title, list.One())
	id, withdrawn := stem, d.Withdrawn(list)
	for n := 2; d.Library.Definition(list, id) != nil || slices.Contains(withdrawn, id); n++ {
		id = stem + "_" + strconv.Itoa(n)
	}
	return id
}

// idFrom keeps what an id may have of a title, if that is anything.
func idFrom(title, otherwise string) string {
	const longest = 40
	words := strings.FieldsFunc(strings.NewReplacer("'", "", "’", "").Replace(fold(title)), func(r rune) bool {
		return !unicode.In(r, unicode.Ll, unicode.Lo, unicode.Lm, unicode.M) && (r < '0' || r > '9')
	})
	id := []rune(cmp.Or(strings.Join(words, "_"), otherwise))
	return string(id[:min(len(id), longest)])
}

// addEncounters gives a new act one of each tier, since it cannot load without them.
func (d *Draft) addEncounters(doc *document, list content.List, act value) (*document, error) {
	if list != "acts" {
		return doc, nil
	}
	for _, tier := range []string{"easy", "hard", "elite", "boss"} {
		if tier == "easy" && act.field("easy_fights").null() {
			continue
		}
		const encounters content.List = "encounters"
		id := d.freeID(encounters, tier+" "+act.field("id").text)
		leader := d.leader()
		if leader == nil {
			return nil, errors.New("an act needs fights, so make an enemy first")
		}
		v := mustParse(fmt.Sprintf("{id: %q, title: %q, act: %q, tier: %s, enemies: [%q]}", id, strings.ToUpper(tier[:1])+tier[1:]+" fight", act.field("id").text, tier, leader.ID))
		var err error
		if doc, err = doc.add(encounters, v); err != nil {
			return nil, err
		}
	}
	return doc, nil
}

// Remove returns the edit that takes one of the Definitions out of the pack, unless it is still needed. For another
// pack's, only this pack's change to it goes. An act takes its encounters with it, since neither loads without the other.
func (d *Draft) Remove(def content.Definition) (Edit, error) {
	list, id := content.ListOf(def), content.InfoOf(def).ID
	s, err := d.subject(list, id)
	if err != nil {
		return Edit{}, err
	}
	root := s.root
	if content.IsChanged(def) {
		root = s.doc.value.emptied(root, 2)
	}
	doc, err := s.doc.remove(root)
	edited := map[string]*document{s.doc.name: doc}
	for _, e := range d.Library.Encounters {
		if file, _ := d.Source(e); err == nil && file != "" && list == "acts" && !content.IsChanged(def) && e.Act != nil && e.Act.ID == id {
			edited[file], err = d.withoutEncounter(edited[file], file, e.ID)
		}
	}
	if err != nil {
		return Edit{}, err
	}
	edit := d.Write(s.doc.name, edited[s.doc.name].data)
	for _, file := range slices.Sorted(maps.Keys(edited)) {
		if file != edit.File {
			edit.Along = append(edit.Along, d.Write(file, edited[file].data))
		}
	}
	return edit, d.checkUnneeded(def, edit)
}

// withoutEncounter takes one out of a file, of which doc is the edited version if there is one yet.
func (d *Draft) withoutEncounter(doc *document, file, id string) (_ *document, err error) {
	if doc == nil {
		if doc, err = d.document(file); err != nil {
			return nil, err
		}
	}
	if at := doc.definition(path{{key: "encounters"}}, id); at != nil {
		return doc.remove(at)
	}
	return doc, nil
}

// A NeededError refuses to remove a definition. Each of its Problems names something that needs it.
type NeededError struct {
	Title    string
	Problems content.Problems
	// Scenarios has the titles of the pack's own, if nothing else needs it. Anyway then removes them with it.
	Scenarios []string
	Anyway    Edit
}

func (e *NeededError) Error() string { return e.Title + " is still needed:\n" + e.Problems.Error() }

func (d *Draft) checkUnneeded(def content.Definition, removal Edit) error {
	_, err := d.With(removal)
	problems, refused := errors.AsType[content.Problems](err)
	if !refused {
		return err
	}
	needed := &NeededError{Title: content.InfoOf(def).Title}
	needed.Anyway, needed.Scenarios, err = d.withoutScenarios(removal, problems)
	if left, more := errors.AsType[content.Problems](err); more {
		problems = left
	}
	for i, p := range problems {
		if user := naming.FindStringSubmatch(p.Message); user != nil {
			problems[i].Message = cmp.Or(user[1], user[3]+" names it in "+user[4])
		}
	}
	needed.Problems = problems
	return needed
}

// naming finds who names a definition, in what the loader says of one that is under `remove`, or is gone.
var naming = regexp.MustCompile(`while (.* names it in \S+)|^((\w+ ".*"): (\S+)): (?:there is no \w+ "|the \w+ ".*" is removed at)`)

// Move returns the edit by which one of the Definitions changes places with its neighbour in its file.
func (d *Draft) Move(def content.Definition, earlier bool) (Edit, error) {
	s, err := d.subject(content.ListOf(def), content.InfoOf(def).ID)
	if err != nil {
		return Edit{}, err
	}
	index := s.root.last().index
	if earlier {
		index--
	}
	if index < 0 || index+1 >= len(s.doc.value.at(s.root.parent()).parts) || content.IsChanged(def) {
		return Edit{}, fmt.Errorf("it can go no further in %s", s.doc.name)
	}
	return d.rewrite(s.doc.name, func(doc *document) (*document, error) { return doc.swap(s.root.parent().item(index)) })
}
