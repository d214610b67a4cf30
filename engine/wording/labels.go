package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A kind's String is its keyword in packs and saves. These labels are for the player:
// in their language, and as they would stand in the middle of a sentence.

// Rarity names a rarity.
func Rarity(r content.Rarity) string {
	return [...]say.Phrase{
		content.Starter: say.Mark("starter"), content.Common: say.Mark("common"), content.Uncommon: say.Mark("uncommon"), content.Rare: say.Mark("rare"), content.Special: say.Mark("special"),
	}[r].Text()
}

// CardType names a type of card.
func CardType(t content.CardType) string { return typeNoun(t, 1) }

func typeNoun(t content.CardType, count int64) string {
	switch t {
	case content.Attack:
		return say.Plural(count, "attack", "attacks")
	case content.Skill:
		return say.Plural(count, "skill", "skills")
	case content.Power:
		return say.Plural(count, "power", "powers")
	case content.Curse:
		return say.Plural(count, "curse", "curses")
	case content.AnyType, content.CardTypes:
	}
	return say.Plural(count, "card", "cards")
}

// targets names whom a card can be aimed at.
var targets = [...]say.Phrase{
	content.AimSelf: say.Mark("self"), content.AimEnemy: say.Mark("one enemy"), content.AimAllEnemies: say.Mark("all enemies"), content.AimRandomEnemy: say.Mark("at random"),
}

// once is empty for no limit.
func once(s content.Span) string {
	return [...]say.Phrase{content.PerTurn: say.Mark("once a turn"), content.PerFight: say.Mark("once a fight"), content.PerRun: say.Mark("once a run")}[s].Text()
}
