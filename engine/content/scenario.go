package content

import (
	"slices"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// A Scenario is a test written as data: a table set up by hand, then commands or
// one event, then what must be true. Package scenario runs it.
type Scenario struct {
	origin
	Title    string  `yaml:"title,required"`
	Given    Given   `yaml:"given,required"`
	Commands []Step  `yaml:"commands"`
	Event    Trigger `yaml:"event"`
	Expect   Expect  `yaml:"expect,required"`
}

// LongestList is how many commands a scenario can have, and how many cards in a pile.
const LongestList = mostItems

// Source returns where the scenario is written, as a [Problem] would name the place.
func (s *Scenario) Source() (file string, line int) { return s.at.file, s.at.line }

// A Copy is a card in one of its forms, written "spark" or "spark+".
type Copy struct {
	Def      *Card
	Tempered bool
}

func (c Copy) String() string {
	if c.Tempered {
		return c.Def.ID + "+"
	}
	return c.Def.ID
}

// Stacks is a fighter's statuses, written as in {burn: 3}.
type Stacks []Grant

// Given is how a scenario begins.
type Given struct {
	origin
	Seed      string    `yaml:"seed"`
	Keeper    *Keeper   `yaml:"keeper"`
	Lantern   *Lantern  `yaml:"lantern"`
	Dusk      int64     `yaml:"dusk"`
	Room      Room      `yaml:"room"`
	Event     *Event    `yaml:"event"`
	HP        int64     `yaml:"hp"`
	MaxHP     int64     `yaml:"max_hp"`
	Gold      int64     `yaml:"gold"`
	Shield    int64     `yaml:"shield"`
	Energy    *int64    `yaml:"energy"`
	Statuses  Stacks    `yaml:"statuses"`
	Hand      []Copy    `yaml:"hand"`
	Draw      []Copy    `yaml:"draw"`
	Discard   []Copy    `yaml:"discard"`
	Shattered []Copy    `yaml:"shattered"`
	Panes     []Copy    `yaml:"panes"`
	Oils      []*Oil    `yaml:"oils"`
	Enemies   []Foe     `yaml:"enemies"`
	Counters  []Reading `yaml:"counters"`

	Act       *Act       `yaml:"act"`
	Floor     int64      `yaml:"floor"`
	Encounter *Encounter `yaml:"encounter"`
	Mode      FeatMode   `yaml:"mode"`

	// SettingEndsVisit takes away a kiln's free settings.
	SettingEndsVisit bool
}

// A Reading is the value of one holder's counter. The holder is the first copy of Card, or
// else the fighter that Enemy counts to, which is the keeper at 0, or that fighter's Status.
type Reading struct {
	origin
	Counter *Counter `yaml:"counter,required"`
	Amount  int64    `yaml:"amount,required"`
	Card    Copy     `yaml:"card"`
	Enemy   int64    `yaml:"enemy"`
	Status  *Status  `yaml:"status"`
}

// A Foe is an enemy in a scenario. One that names no enemy compiles to a dummy.
type Foe struct {
	origin
	Enemy    *Enemy `yaml:"enemy"`
	HP       int64  `yaml:"hp"`
	Attack   int64  `yaml:"attack"`
	Shield   int64  `yaml:"shield"`
	Statuses Stacks `yaml:"statuses"`
}

// A Step is one command of a scenario. It names a card by id, not by instance.
type Step struct {
	origin
	Do      StepKind `yaml:"do,required"`
	Card    Copy     `yaml:"card"`
	Copy    int64    `yaml:"copy"`
	Oil     *Oil     `yaml:"oil"`
	Item    int64    `yaml:"item"`
	Target  int64    `yaml:"target"`
	Swap    Copy     `yaml:"swap"`
	Refused string   `yaml:"refused"`
}

// StepKind is what a step does. Its words are those of the engine's commands.
type StepKind uint8

type stepSpec struct {
	word   string
	fields []string
	// optional marks a step that needs none of its fields.
	optional bool
}

// stepSpecs has the fields that each kind of step takes besides do and refused. The first is required, unless they are optional.
var stepSpecs = []stepSpec{
	{word: "play", fields: []string{"card", "target", "copy"}},
	{word: "use_oil", fields: []string{"oil", "target"}},
	{word: "choose", fields: []string{"card", "item", "swap", "copy"}, optional: true},
	{word: "end_turn"},
	{word: "undo"},
	{word: "take", fields: []string{"item"}},
	{word: "take_pane", fields: []string{"item", "swap"}},
	{word: "swap_oil", fields: []string{"oil"}},
	{word: "buy", fields: []string{"item"}},
	{word: "buy_slot"},
	{word: "reroll"},
	{word: "remove", fields: []string{"card", "copy"}},
	{word: "set", fields: []string{"card", "swap", "copy"}},
	{word: "unset", fields: []string{"card", "copy"}},
	{word: "temper", fields: []string{"card", "copy"}},
	{word: "rest"},
	{word: "answer", fields: []string{"item"}},
	{word: "leave"},
	{word: "light", fields: []string{"card", "copy"}},
	{word: "keep", fields: []string{"card", "swap", "copy"}, optional: true},
	{word: "break", fields: []string{"card", "target", "copy"}},
}

var stepWords = wordsOf(stepSpecs, func(d stepSpec) string { return d.word })

// StepKindOf returns the kind of step that a command's word stands for, if a scenario can give that command.
func StepKindOf(word string) (StepKind, bool) {
	i := slices.Index(stepWords, word)
	return StepKind(max(0, i)), i >= 0
}

func (StepKind) words() []string  { return stepWords }
func (d StepKind) String() string { return enum.Word(stepWords, d) }

// Standing is what a scenario expects of one fighter. What is nil is not checked.
type Standing struct {
	origin
	HP       *int64 `yaml:"hp"`
	MaxHP    *int64 `yaml:"max_hp"`
	Shield   *int64 `yaml:"shield"`
	Statuses Stacks `yaml:"statuses"`
}

// A FoeStanding is what a scenario expects of one enemy. Intent is a move's title.
type FoeStanding struct {
	Standing `yaml:",inline"`
	Enemy    *Enemy  `yaml:"enemy"`
	Intent   string  `yaml:"intent"`
	Panes    *[]Copy `yaml:"panes"`
}

// Expect is how a scenario must end. What is nil or empty text is not checked.
type Expect struct {
	origin
	Keeper     Standing      `yaml:",inline"`
	Gold       *int64        `yaml:"gold"`
	Energy     *int64        `yaml:"energy"`
	Hand       *[]Copy       `yaml:"hand"`
	Draw       *[]Copy       `yaml:"draw"`
	DrawOrder  *[]Copy       `yaml:"draw_order"`
	Discard    *[]Copy       `yaml:"discard"`
	Shattered  *[]Copy       `yaml:"shattered"`
	Deck       *[]Copy       `yaml:"deck"`
	Panes      *[]Copy       `yaml:"panes"`
	Lit        *[]Copy       `yaml:"lit"`
	Enemies    []FoeStanding `yaml:"enemies"`
	Counters   []Reading     `yaml:"counters"`
	Page       *Event        `yaml:"page"`
	Phase      string        `yaml:"phase"`
	OfferSize  *int64        `yaml:"offer_size"`
	NotOffered []*Card       `yaml:"not_offered"`
	Log        []string      `yaml:"log"`
	NotInLog   []string      `yaml:"not_in_log"`
	Feats      []*Feat       `yaml:"feats"`
	NotFeats   []*Feat       `yaml:"not_feats"`
}
