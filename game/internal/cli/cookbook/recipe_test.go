package cookbook

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/cli/proofs"
)

// A recipe is one file of the pack. Its fields are for the page's template.
type recipe struct {
	File, Title, Why string
	// YAML is the definitions, without the scenarios.
	YAML string
	Text []row
}

// A row is one piece of the text that the game generates.
type row struct{ Of, Text string }

// recipeForm is a title and its reason as comments, then the definitions, then their scenarios.
var recipeForm = regexp.MustCompile(`^# (.+)\n#\n((?:# .+\n)+)((?s).+?\n)\nscenarios:\n`)

// readRecipe loads the definitions with only the core, as a reader who copies them will.
func readRecipe(core content.Pack, file string, text []byte) (recipe, error) {
	parts := recipeForm.FindStringSubmatch(withUnixLines(text))
	if parts == nil {
		return recipe{}, errors.New(file + " must have a title, a reason, definitions and scenarios")
	}
	why := strings.TrimSpace(strings.ReplaceAll("\n"+parts[2], "\n# ", "\n"))
	r := recipe{File: file, Title: parts[1], Why: why, YAML: parts[3]}
	lib, err := content.Load(core, content.Pack{Name: "alone", Files: map[string][]byte{file: []byte(r.YAML)}})
	if err != nil {
		return r, fmt.Errorf("a recipe must load by itself: %w", err)
	}
	for _, entry := range proofs.Of(lib) {
		r.addText(&entry)
	}
	return r, nil
}

func withUnixLines(text []byte) string { return strings.ReplaceAll(string(text), "\r\n", "\n") }

var number = regexp.MustCompile(`[\d.]*\d`)

func (r *recipe) addText(e *proofs.Entry) {
	add := func(of, text string) {
		if text != "" {
			r.Text = append(r.Text, row{of, text})
		}
	}
	add(e.Title, e.Text)
	if e.Plain != nil {
		add(e.Title, e.Plain.Play)
		// The YAML shows the tempered numbers, so only a change of words earns a row.
		if e.Tempered != nil && number.ReplaceAllString(e.Tempered.Play, "") != number.ReplaceAllString(e.Plain.Play, "") {
			add(e.Title+"+", e.Tempered.Play)
		}
		add(e.Title+", as a pane", e.Plain.Pane)
	}
	for _, part := range e.Parts {
		add(e.Title+": "+part.Title, part.Text)
	}
}

// Anchor is the fragment that links to the recipe's heading.
func (r recipe) Anchor() string {
	return strings.NewReplacer(" ", "-", ",", "", "'", "").Replace(strings.ToLower(r.Title))
}
