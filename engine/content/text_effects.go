package content

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/say"
)

// scaled multiplies for display, saturating as the engine does.
func scaled(n, copies int64) int64 {
	if n != 0 && copies > MaxNumber/max(n, -n) {
		return MaxNumber * int64(sign(n))
	}
	return n * copies
}

// scaledEffects returns the effects as that many copies perform them, so that the
// words around a number agree with it.
func scaledEffects(effects []Effect, copies int64) []Effect {
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		e.Amount, e.UpTo, e.Each = scaled(e.Amount, copies), scaled(e.UpTo, copies), scaled(e.Each, copies)
	}
	return effects
}

// printed is the number that the effect's text shows.
func (e *Effect) printed(copies int64) string {
	switch {
	case e.TakesAll:
		return say.As("amount", "all")
	case e.UpTo > 0:
		return fmt.Sprintf("%d–%d", scaled(e.Amount, copies), scaled(e.UpTo, copies))
	case e.Per != PerNothing && e.Amount == 0:
		return strconv.FormatInt(scaled(e.Each, copies), 10)
	}
	return strconv.FormatInt(scaled(e.Amount, copies), 10)
}

// effectPhrases words each effect, numbering their placeholders after skip.
// Where the card's own target kind is printed above the text, it is not repeated.
func effectPhrases(effects []Effect, skip int, cardTarget Aim) []string {
	phrases := make([]string, len(effects))
	for i := range effects {
		e := &effects[i]
		phrase := e.grown(e.phrase(e.amountAt(skip+i), cardTarget))
		if e.healsFully() {
			phrase = say.Text("heal fully")
		}
		if e.settled && e.Amount == 0 && e.UpTo == 1 && e.singularHasNoRange() {
			phrase = say.Text("perhaps %s", phrase)
		}
		phrases[i] = e.conditioned(e.repeated(phrase))
	}
	return phrases
}

// conditioned puts an effect's phrase with its condition, so that "it" is always whom the effect reaches.
func (e *Effect) conditioned(phrase string) string {
	switch {
	case e.To == AimTarget:
		return provided(e.If.clauses(), phrase)
	case e.OwnTargets && e.If.aboutTarget():
		phrase = say.As("effect, conditions", "%s %s", phrase, e.If.targetClauses(e.If.clause))
		return provided(e.If.clauses(targetFields...), phrase)
	}
	return provided(say.List(e.If.clauses(targetFields...), e.If.targetClauses(e.If.namedTargetClause)), phrase)
}

// singularHasNoRange reports whether one of what the effect counts is worded as "a card", with no number to make a range of.
func (e *Effect) singularHasNoRange() bool {
	return e.Do == DoOffer || e.Do != DoSummon && e.Do != DoCreate && verbs[e.Do].counted && !slices.Contains(verbs[e.Do].fields, "up_to")
}

func (e *Effect) healsFully() bool {
	return e.Do == DoHeal && e.To == AimSelf && e.Per == PerMissingHP && e.Each >= e.Batch
}

// amountAt stands for the effect's number, as the value with that index.
func (e *Effect) amountAt(index int) say.Amount {
	count := max(e.Amount, e.UpTo)
	if count == 0 && e.Per != PerNothing {
		count = e.Each
	}
	return say.Amount{Spelt: placeholderFor(index), Count: count}
}

func (e *Effect) grown(phrase string) string {
	switch {
	case e.Per == PerNothing:
		return phrase
	case e.Amount == 0:
		return say.As("effect, per what", "%s %s", phrase, e.perWhat())
	}
	return say.As("effect, more, per what", "%s, +%d %s", phrase, e.Each, e.perWhat())
}

// perWhat words an effect's count. In a move, the shield and stacks that are counted are the enemy's.
func (e *Effect) perWhat() string {
	switch {
	case e.inMove && e.Per == PerShield:
		return say.Plural(e.Batch, "per shield it has", "per %d shield it has", e.Batch)
	case e.inMove && e.Per == PerOwnStacks:
		return say.Plural(e.Batch, "per %[2]s it has", "per %d %s it has", e.Batch, e.Status.Title)
	case !e.OwnTargets || e.Per != PerTargetStacks:
		return e.Per.phrase(e.Batch, e.Status)
	case e.Batch > 1:
		return say.Text("per %d %s on it", e.Batch, e.Status.Title)
	}
	return say.Text("per %s on it", e.Status.Title)
}

func (e *Effect) repeated(phrase string) string {
	switch e.Times {
	case 1:
		return phrase
	case 2:
		return say.Text("%s twice", phrase)
	}
	return say.Text("%s %d times", phrase, e.Times)
}

// whom names those the effect reaches, unless that goes without saying.
func (e *Effect) whom(cardTarget Aim) string {
	switch {
	case e.To == AimAllEnemies && e.OwnTargets && (e.Per == PerTargetStacks || e.If.aboutTarget()):
		return say.Text("each enemy")
	case e.To == AimAllEnemies && cardTarget == AimAllEnemies:
		return say.As("enemies", "all")
	case e.To == AimAllEnemies:
		return say.Text("all enemies")
	case e.To == AimRandomEnemy:
		return say.Text("a random enemy")
	case e.To == AimKeeper && !e.inMove:
		return say.Text("the keeper")
	}
	return ""
}

// aimedPhrases word a verb done to oneself, to a target that goes without saying, and to one that is named last.
var aimedPhrases = map[Verb]struct{ own, implied, named say.Phrase }{
	DoDamage:     {say.Mark("take %s damage"), say.Mark("deal %s damage"), say.Mark("deal %s damage to %s")},
	DoLoseHP:     {say.Mark("lose %s HP"), say.Mark("drain %s HP"), say.Mark("drain %s HP from %s")},
	DoShield:     {say.Mark("gain %s shield"), say.Mark("give %s shield"), say.Mark("give %s shield to %s")},
	DoHeal:       {say.Mark("heal %s HP"), say.Mark("restore %s HP"), say.Mark("restore %s HP to %s")},
	DoApply:      {say.Mark("gain %s %s"), say.Mark("apply %s %s"), say.Mark("apply %s %s to %s")},
	DoRemove:     {say.Mark("lose %s %s"), say.Mark("remove %s %s"), say.Mark("remove %s %s from %s")},
	DoLoseShield: {say.Mark("lose %s shield"), say.Mark("strip %s shield"), say.Mark("strip %s shield from %s")},
}

func (e *Effect) aimedPhrase(n say.Amount, whom string) string {
	args := []any{n}
	if e.Do == DoApply || e.Do == DoRemove {
		args = append(args, e.Status.Title)
	}
	switch phrases := aimedPhrases[e.Do]; {
	case e.To == AimSelf:
		return phrases.own.Text(args...)
	case whom == "":
		return phrases.implied.Text(args...)
	default:
		return phrases.named.Text(append(args, whom)...)
	}
}

// movePhrases word the verbs that, in an enemy's move, would leave it unclear whose HP or gold is meant.
var movePhrases = map[Verb]say.Phrase{
	DoLoseHP: say.Mark("it loses %s HP"), DoLoseMaxHP: say.Mark("you lose %s max HP"), DoGold: say.Mark("you gain %s gold"), DoEnergy: say.Mark("you gain %s energy"),
}

func (e *Effect) phrase(n say.Amount, cardTarget Aim) string {
	if phrase, ok := movePhrases[e.Do]; ok && e.inMove && e.To == AimSelf {
		return phrase.Text(n)
	}
	switch e.Do {
	case DoDraw:
		return say.Plural(n.Count, "draw %s card", "draw %s cards", n)
	case DoEnergy:
		return say.Text("gain %s energy", n)
	case DoDiscard:
		return say.Text("discard %s", e.cards(n))
	case DoShatter:
		return say.Text("shatter %s in hand", e.cards(n))
	case DoFetch:
		return [...]say.Phrase{
			DiscardPile: say.Mark("take back %s from the discards"), DrawPile: say.Mark("take %s from the draw pile"),
			Shattered: say.Mark("take back %s that shattered"),
		}[e.From].Text(e.cards(n))
	case DoCreate:
		return [...]say.Phrase{
			Hand: say.Mark("add %s to your hand"), DrawPile: say.Mark("add %s to your draw pile"),
			DiscardPile: say.Mark("add %s to your discards"),
		}[e.Into].Text(several(n, e.Card.Title))
	case DoSummon:
		return say.As("enemies", "summon %s", several(n, e.Enemy.Title))
	case DoCrack:
		return say.Plural(n.Count, "crack your leftmost whole pane for this fight", "crack your %s leftmost whole panes for this fight", n)
	case DoCancelLoss:
		return say.Text("survive with %s HP", n)
	case DoGold:
		return say.Text("gain %s gold", n)
	case DoLoseGold:
		if e.inMove && e.settled {
			return say.Text("steal %s gold", n)
		}
		if e.inMove {
			return say.Text("steal up to %s gold", n)
		}
		return say.Text("lose %s gold", n)
	case DoMaxHP:
		return say.Text("gain %s max HP", n)
	case DoOil:
		return say.Plural(n.Count, "gain a random oil", "gain %s random oils", n)
	case DoAddCard:
		if e.Card.Plain.Play.Type == Curse {
			return say.Plural(n.Count, "add %[2]s, a curse, to your deck", "add %[2]s ×%[1]s, a curse, to your deck", n, e.Card.Title)
		}
		return say.Plural(n.Count, "add %[2]s to your deck", "add %[2]s ×%[1]s to your deck", n, e.Card.Title)
	case DoRemoveCard:
		return say.Text("remove %s from your deck", e.cards(n))
	case DoTemperCard:
		return say.Text("temper %s", e.cards(n))
	case DoSetCard:
		return say.Text("set a card in your lantern")
	case DoCopyCard:
		return say.Text("copy %s in your deck", e.cards(n))
	case DoOffer:
		if e.Rarity == AnyRarity {
			return say.Plural(n.Count, "be offered a card", "choose 1 of %s cards", n)
		}
		return say.Plural(n.Count, "be offered 1 %[2]s card", "choose 1 of %s %s cards", n, e.Rarity.Label())
	case DoHasten:
		if whom := e.whom(cardTarget); whom != "" {
			return say.Plural(n.Count, "hasten %s on %s", "hasten %s on %s by %s", e.hastened(), whom, n)
		}
		return say.Plural(n.Count, "hasten %s", "hasten %s by %s", e.hastened(), n)
	case DoMend:
		return say.Plural(n.Count, "mend a cracked pane", "mend %s cracked panes", n)
	case DoLoseMaxHP:
		return say.Text("lose %s max HP", n)
	case DoTransformCard:
		return say.Text("transform %s", e.cards(n))
	case DoSlot:
		return say.Text("gain a lantern slot")
	default:
		return e.aimedPhrase(n, e.whom(cardTarget))
	}
}

// several counts a card or an enemy. A title has no plural that could be worked out from it.
func several(n say.Amount, title string) string {
	return say.Plural(n.Count, "%s %s", "%[2]s ×%[1]s", n, title)
}

func (e *Effect) hastened() string {
	if e.Status == nil {
		return say.Text("countdowns")
	}
	return e.Status.Title
}

func (e *Effect) cards(n say.Amount) string {
	if e.Random {
		return say.Plural(n.Count, "a random card", "%s random cards", n)
	}
	return say.Plural(n.Count, "a card", "%s cards", n)
}

// briefs are the verbs in a word or two, each given its number.
var briefs = map[Verb]say.Phrase{
	DoDamage: say.Mark("%s dmg"), DoLoseHP: say.Mark("−%s HP"), DoShield: say.Mark("%s shield"), DoHeal: say.Mark("heal %s"),
	DoDraw: say.Mark("draw %s"), DoEnergy: say.Mark("%s energy"), DoDiscard: say.Mark("discard %s"), DoShatter: say.Mark("shatter %s"),
	DoFetch: say.Mark("fetch %s"), DoSummon: say.Mark("summon %s"), DoCrack: say.Mark("crack %s"), DoCancelLoss: say.Mark("survive %s"),
	DoGold: say.Mark("%s gold"), DoLoseGold: say.Mark("−%s gold"), DoMaxHP: say.Mark("%s max HP"), DoLoseMaxHP: say.Mark("−%s max HP"),
	DoOil: say.Mark("oil %s"), DoHasten: say.Mark("hasten %s"), DoMend: say.Mark("mend %s"),
}

// brief is the effect in a word or two.
func (e *Effect) brief(n say.Amount) string {
	if e.Times > 1 {
		n.Spelt += fmt.Sprintf("×%d", e.Times)
	}
	switch none := e.Amount == 0 && !e.TakesAll; e.Do {
	case DoApply:
		return say.As("stacks, status", "%s %s", n, e.Status.Title)
	case DoRemove:
		if none {
			return "−" + say.As("stacks, status", "%s %s", n, e.Status.Title)
		}
		return "−" + e.Status.Title
	case DoCreate:
		return "+" + e.Card.Title
	case DoLoseShield:
		if none {
			return "−" + briefs[DoShield].Text(n)
		}
		return say.Text("−shield")
	default:
		if phrase, ok := briefs[e.Do]; ok {
			return phrase.Text(n)
		}
		return e.phrase(n, AimDefault)
	}
}

// Threat is what an enemy's move announces for the effect, after "Will".
func (e *Effect) Threat() string {
	switch own := e.To == AimSelf; {
	case e.Do == DoApply && e.Status.Threat != "":
		return e.Status.Threat
	case e.Do == DoApply && (own || e.To == AimAllEnemies):
		return say.As("enemy will", "gain %s", e.Status.Title)
	case e.Do == DoApply:
		return say.As("enemy will", "apply %s", e.Status.Title)
	case e.Do == DoCreate:
		return say.As("enemy will", "add %s", e.Card.Title)
	case e.Do == DoRemove:
		return say.As("enemy will", "remove %s", e.Status.Title)
	case e.Do == DoHasten:
		return say.As("enemy will", "hasten %s", e.hastened())
	case e.Do == DoLoseHP && own:
		return say.As("enemy will", "fall apart")
	case e.Do == DoLoseShield && own:
		return say.As("enemy will", "drop its shield")
	}
	if phrase, ok := threats[e.Do]; ok {
		return phrase.Text()
	}
	return e.phrase(say.Amount{Spelt: e.printed(1), Count: e.Amount}, AimDefault)
}

var threats = map[Verb]say.Phrase{
	DoDamage: say.Mark("damage"), DoShield: say.Mark("shield"), DoHeal: say.Mark("heal"), DoSummon: say.Mark("summon"),
	DoLoseHP: say.Mark("drain you"), DoLoseShield: say.Mark("strip your shield"), DoLoseGold: say.Mark("steal gold"),
	DoCrack: say.Mark("crack a pane"), DoLoseMaxHP: say.Mark("wither you"), DoMaxHP: say.Mark("grow"),
	DoDiscard: say.Mark("discard"), DoShatter: say.Mark("shatter"), DoDraw: say.Mark("draw"), DoMend: say.Mark("mend"),
}
