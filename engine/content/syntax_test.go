package content_test

import (
	"strings"
	"testing"
)

func TestASyntaxErrorNamesItsLikelyCause(t *testing.T) {
	const title, tags = "    title: Émber", "    tags: [flame]"
	described := func(text string) string { return title + "\n    description: " + text }
	for _, c := range []struct {
		old, slip string
		line      int
		cause     string
	}{
		{title, described(`"Run," she said.`), 4, `description: "\"Run,\" she said."`},
		{title, described(`"Run," she said, "now."`), 4, `description: "\"Run,\" she said, \"now.\""`},
		{title, described(`"She said "run" twice."`), 4, `description: "She said \"run\" twice."`},
		{title, described(`'Run,' she said.`), 4, `description: "'Run,' she said."`},
		{title, described(`'It's hot.'`), 4, `description: "It's hot."`},
		{title, described(`'Tis hot.`), 4, `description: "'Tis hot."`},
		{title, described(`"It is hot.`), 4, "quote is not closed"},
		{title, described(`"It is hot.”`), 4, "curly"},
		{title, described(`"Hot\cold."`), 4, "backslash"},
		{title, described(`Warning: hot.`), 4, `description: "Warning: hot."`},
		{title, described(`It says:`), 4, `description: "It says:"`},
		{title, described(`“Warning: hot.”`), 4, "curly"},
		{title, described(`[Sic] is hot.`), 4, `description: "[Sic] is hot."`},
		{title, described(`{1} is hot.`), 4, `description: "{1} is hot."`},
		{title, described(`@ the kiln.`), 4, `description: "@ the kiln."`},
		{title, described("`Hot` is the word."), 4, "description: \"`Hot` is the word.\""},
		{title, described(`- and then it burnt.`), 4, `description: "- and then it burnt."`},
		{title, described(`> 9 flames.`), 4, `description: "> 9 flames."`},
		{title, described(`| hot |`), 4, `description: "| hot |"`},
		{title, described(`% of it burns: half.`), 4, `description: "% of it burns: half."`},
		{title, described(`*Very* hot.`), 4, "quotes"},
		{title, described(`*sigh* warm`), 4, "quotes"},
		{title, described(`!Warm`), 4, "quotes"},
		{title, described(`& then`), 4, "quotes"},
		{"        - do: apply", "        - {do: draw},\n        - do: apply", 12, "no commas"},
		{title, described(`? Who knows.`), 4, "quotes"},
		{title, described("It is hot,\n    and then it is not."), 5, "goes on from the line above"},
		{title, "    title = Émber", 3, "`name: value`"},
		{title, "    title Émber", 3, "`name: value`"},
		{title, "    title：Émber", 3, "colon"},
		{title, "    title:Émber", 3, "space after"},
		{tags, "    tags: [flame", 6, "[ here is not closed"},
		{"{tag: flame}", "{tag: flame", 20, "{ here is not closed"},
		{"{tag: flame}", "{tag: flame]", 20, "{ here is not closed"},
		{"{tag: flame}", "{tag: flame}}", 20, "closes nothing"},
		{"{tag: flame}", `{tag: "fl" ame}`, 20, "needs quoting"},
		{"      cost: 1", "      cost: 1, target: enemy", 9, "a line of its own"},
		{"    rarity: common", "    description: |\n      Note: 'hot\n    rarity common", 6, "`name: value`"},
		{"    rarity: common", "    description: \"Note:\n      a: b\"\n    rarity common", 6, "`name: value`"},
		{tags, "    tags: [\n      flame, # it's [hot\n    ]\n    limit 1", 9, "`name: value`"},
		{"        - do: apply", "        -do: apply", 12, "space after the dash"},
		{"        - do: apply", "        – do: apply", 12, "hyphen"},
		{"        - do: apply", "        • do: apply", 12, "hyphen"},
		{"      cost: 1", "       cost: 1", 9, "indented further"},
		{"      cost: 1", "     cost: 1", 9, "lines up"},
	} {
		found := problems(t, strings.Replace(ember, c.old, c.slip, 1))
		if len(found) != 1 || found[0].Line != c.line || !strings.Contains(found[0].Message, c.cause) {
			t.Errorf("%s gives\n%v\nwant line %d and %q", c.slip, found, c.line, c.cause)
		}
	}
}
