package content

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// The keys of a file that hold one group of fields, and no list. A [Vetter] takes them as lists with no ids.
const (
	ManifestKey List = "pack"
	ThemeKey    List = "theme"
)

// A Vetter puts versions of one definition to the loader's checks, and takes the rest of a library as it is.
// That costs so little beside a load that a menu can try each of its choices. It leaves the library unchanged.
type Vetter struct {
	lib    Library // a copy, less the definition
	list   List
	id     string
	old    Definition // nil for one that is new
	at     position
	known  map[defKey]Definition
	others compiler // what a compiler would have noted of the rest
}

// An Objection is a mistake in a definition. Field is such as play.effects[1].amount, and empty for the whole.
type Objection struct{ Field, Message string }

func (o Objection) Error() string { return strings.TrimPrefix(o.Field+": "+o.Message, ": ") }

// Vetter returns one for a definition, which need not exist yet, as the library's last pack would write it.
func (lib *Library) Vetter(list List, id string) *Vetter {
	v := &Vetter{lib: *lib, list: list, id: id, known: maps.Clone(lib.byID), at: position{pack: len(lib.packs) - 1, file: "draft"}}
	v.others = compiler{levels: map[int64]*Dusk{}, tiers: map[actTier]bool{}, ledTo: map[Definition]bool{}, motifs: slices.Sorted(maps.Keys(lib.motifs))}
	if kind := list.kind(); kind != nil {
		v.old = lib.byID[defKey{kind, id}]
		v.lib.setList(list, slices.DeleteFunc(lib.Definitions(list), func(def Definition) bool { return def == v.old }))
	}
	v.others.tags = v.lib.Tags()
	for _, d := range v.lib.Dusks {
		v.others.levels[d.Level] = d
	}
	for _, e := range v.lib.Encounters {
		v.others.tiers[actTier{e.Act, e.Tier}] = true
	}
	for _, e := range v.lib.Events {
		for _, def := range e.leads() {
			v.others.ledTo[def] = true
		}
	}
	return v
}

func (lib *Library) setList(list List, defs []Definition) {
	field := lib.list(list.kind())
	field.Set(reflect.MakeSlice(field.Type(), len(defs), len(defs)))
	for i, def := range defs {
		field.Index(i).Set(reflect.ValueOf(def))
	}
}

// ownScores copies what reading a score would change.
func (lib *Library) ownScores() {
	lib.scores = slices.Clone(lib.scores)
	for i := range lib.scores {
		lib.scores[i] = maps.Clone(lib.scores[i])
		for name, score := range lib.scores[i] {
			lib.scores[i][name] = new(*score)
		}
	}
}

// Tags returns, sorted, those that cards have or can be given.
func (lib *Library) Tags() []string {
	var tags []string
	for _, card := range lib.Cards {
		tags = append(tags, card.Tags...)
	}
	note := func(tag string) {
		if tag != "" {
			tags = append(tags, tag)
		}
	}
	Visitor{Effect: func(e *Effect) { note(e.Tag) }, Rule: func(r *Rule) { note(r.GrantTag) }}.Library(lib)
	slices.Sort(tags)
	return slices.Compact(tags)
}

// leads returns the pages and encounters that the event leads to.
func (e *Event) leads() (defs []Definition) {
	for i := range e.Options {
		pages, _ := e.Options[i].Pages()
		for _, page := range pages {
			defs = append(defs, page)
		}
		for _, effect := range e.Options[i].Effects {
			if effect.Encounter != nil {
				defs = append(defs, effect.Encounter)
			}
		}
	}
	return defs
}

// Vet returns the mistakes in a version of the definition. If there are none it would load, unless unsettles
// is set: it then takes away something that other definitions may rely on, and only [Load] can tell.
func (v *Vetter) Vet(fields ast.Node) (objections []Objection, unsettles bool) {
	lib := v.lib
	lib.byID, lib.statusUses, lib.Scripts, lib.Tallies, lib.Following = map[defKey]Definition{}, map[string]int{}, nil, nil, nil
	lib.ownScores()
	l := &loader{lib: &lib, pending: v.known, unparsed: unparsedWords{}}
	c := v.others
	c.lib, c.problems, c.unparsed, c.speller, c.tallies = &lib, &l.problems, l.unparsed, &l.speller, map[tallyKey]*Tally{}
	switch d := (decoder{loader: l}); v.list {
	case ManifestKey:
		d.readManifest(fields, v.at)
		unsettles = l.manifest.Standalone != v.lib.Game().Standalone || len(l.manifest.Needs) > 0
	case ThemeKey:
		var theme Theme
		d.fields(fields, reflect.ValueOf(&theme).Elem(), v.at)
		c.theme(&theme)
	default:
		def := v.read(&d, fields)
		v.compile(&c, def)
		if v.old != nil && len(l.problems) == 0 {
			kept := reliances(def)
			unsettles = slices.ContainsFunc(reliances(v.old), func(fact string) bool { return !slices.Contains(kept, fact) })
		}
	}
	for _, p := range l.problems {
		if o := objectionOf(p); !slices.Contains(objections, o) { // a card's are found once in each form
			objections = append(objections, o)
		}
	}
	return objections, unsettles
}

var fieldOfProblem = regexp.MustCompile(`(?s)^([a-z_.\[\]\d]+): (.*)`)

func objectionOf(p Problem) Objection {
	if parts := fieldOfProblem.FindStringSubmatch(p.Message); parts != nil {
		return Objection{parts[1], parts[2]}
	}
	return Objection{Message: p.Message}
}

func (v *Vetter) read(d *decoder, fields ast.Node) Definition {
	kind := v.list.kind()
	def := asDefinition(reflect.New(kind.Elem()))
	v.known[defKey{kind, v.id}] = def
	for _, dusk := range v.lib.Dusks { // an enemy's move notes itself on its level
		v.known[defKey{reflect.TypeOf(dusk), dusk.ID}] = &Dusk{Info: dusk.Info}
	}
	d.fill(def, v.id, fields, v.at)
	for _, r := range d.references {
		if v.known[r.key].info().ID == "" {
			d.problems.add(r.at, r.key.missing())
		}
	}
	return def
}

// compile is [compiler.compile] for one definition.
func (v *Vetter) compile(c *compiler, def Definition) {
	own := compiler{lib: new(Library)}
	own.lib.setList(v.list, []Definition{def})
	own.gatherTags()
	if len(own.tags) > 0 {
		c.tags = slices.Sorted(slices.Values(slices.Concat(c.tags, own.tags)))
	}
	c.icon(def)
	c.owner, c.ledTo = def.info(), maps.Clone(c.ledTo)
	c.ledTo[def] = c.ledTo[v.old]
	switch def := def.(type) {
	case *Card:
		c.card(def)
	case *Status:
		c.status(def)
	case *Counter:
		def.fillDefaults()
		c.counter(def)
	case *Enemy:
		c.enemy(def)
	case *Encounter:
		c.tiers = map[actTier]bool{}
		c.encounter(def)
	case *Keeper:
		c.keeper(def)
	case *Lantern:
		c.lantern(def)
	case *Oil:
		c.oil(def)
	case *Event:
		c.lib.Events = append(slices.Clip(c.lib.Events), def)
		if old, ok := v.old.(*Event); ok { // the pages that lead back to it know only this
			c.lib.Events = append(c.lib.Events, old)
		}
		c.event(def)
		c.checkPages()
		*c.problems = slices.DeleteFunc(*c.problems, func(p Problem) bool { return p.File != v.at.file }) // see reliances
	case *Act:
		v.compileAct(c, def)
	case *Dusk:
		if old, ok := v.old.(*Dusk); ok {
			def.Teaches = old.Teaches
		}
		c.lib.Dusks, c.levels = append(slices.Clip(c.lib.Dusks), def), maps.Clone(c.levels)
		c.dusk(def)
	case *Twist:
		c.twist(def)
	case *Challenge:
		c.challenge(def)
	case *Climb:
		c.twist((*Twist)(def))
	case *Feat:
		c.lib.Feats = append(slices.Clip(c.lib.Feats), def)
		c.feat(def)
		c.checkLocks()
	}
}

// compileAct gives the act the encounters that it had. One that is new is taken to come with all that it needs.
func (v *Vetter) compileAct(c *compiler, act *Act) {
	old, _ := v.old.(*Act)
	c.tiers = map[actTier]bool{}
	for tier := EasyTier; tier <= BossTier; tier++ {
		c.tiers[actTier{act, tier}] = old == nil || v.others.tiers[actTier{old, tier}]
	}
	c.lib.Acts = append(slices.Clone(c.lib.Acts), act)
	slices.SortStableFunc(c.lib.Acts, compareActs)
	c.act(act)
}

// reliances lists the facts about a definition that the checks of others read.
func reliances(def Definition) (facts []string) {
	note := func(holds bool, fact string, about ...string) {
		if holds {
			facts = append(facts, fact+" "+strings.Join(about, " "))
		}
	}
	own := new(Library)
	own.setList(ListOf(def), []Definition{def})
	for _, tag := range own.Tags() {
		note(true, "tag", tag)
	}
	switch def := def.(type) {
	case *Card:
		note(def.HasPane(), "pane")
		note(def.CanTemper, "tempers")
	case *Status:
		note(true, fmt.Sprint("harmful ", def.Harmful))
		note(def.Delay > 0, "delay")
		note(def.Fade != FadeAll || def.FadeOn != AfterAttack, "outlasts an attack")
	case *Counter:
		note(true, fmt.Sprint("counts ", def.Holder, def.Lasts, def.AtMost))
	case *Enemy:
		note(!def.Minion, "leads")
		for _, move := range def.Moves {
			if move.Dusk != nil {
				note(true, "is taught", move.Dusk.ID)
			}
		}
	case *Encounter:
		note(true, tierWords[def.Tier])
		if def.Act != nil {
			note(true, "act", def.Act.ID)
		}
	case *Lantern:
		note(true, fmt.Sprint("slots ", def.Slots))
	case *Event:
		for _, led := range def.leads() {
			note(true, "leads to", string(ListOf(led)), led.info().ID)
		}
	case *Feat:
		note(true, fmt.Sprint("opens ", def.OpensKeeper != nil, def.OpensLantern != nil))
	}
	return facts
}
