package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

var keywords = [...]struct {
	name say.Phrase
	term Term
}{
	content.Unplayable: {say.Mark("Unplayable"), TermUnplayable},
	content.Fleeting:   {say.Mark("Fleeting"), TermFleeting},
	content.Kept:       {say.Mark("Kept"), TermKept},
	content.Opening:    {say.Mark("Opening"), TermOpening},
	content.Shatters:   {say.Mark("Shatters"), TermShatter},
}

func keywordName(k content.Keyword) string { return keywords[k].name.Text() }

// KeywordName names a keyword, as a heading.
func KeywordName(k content.Keyword) string { return keywordName(k) }

// KeywordTerm is the term that explains a keyword, or NoTerm.
func KeywordTerm(k content.Keyword) Term { return keywords[k].term }

// Keywords names each keyword of the set, as a sentence: "Unplayable. Fleeting."
func Keywords(ks content.Keywords) string { return sentences(keywordNames(ks)) }

func keywordNames(ks content.Keywords) (names []string) {
	for k := range ks.All() {
		names = append(names, keywordName(k))
	}
	return names
}

// Lasting says how long a change holds, as in "this turn".
func Lasting(l content.Lasting) string {
	return [...]say.Phrase{
		content.ForTurn: say.Mark("this turn"), content.UntilPlayed: say.Mark("until played"), content.ForFight: say.Mark("this fight"), content.ForRun: say.Mark("for the run"),
	}[l].Text()
}
