package huntreport

import (
	"bytes"
	_ "embed" // for the page
	"html/template"

	"github.com/glasswick/glasswick/engine/hunt"
)

//go:embed page.html
var pageSource string

// HTML returns the report as one page. The template escapes a pack's text wherever it stands.
func HTML(r *hunt.Report) ([]byte, error) {
	w := wording{Report: r}
	page, err := template.New("page").Funcs(template.FuncMap{
		"heading": w.heading, "notes": w.notes, "leftOut": w.leftOut, "verdict": w.verdict, "cards": w.cards, "size": w.size, "details": w.details, "tiles": tiles,
		"partial": func() string { return partial },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err = page.Execute(&b, r)
	return b.Bytes(), err
}

// A tile counts the findings of one kind.
type tile struct {
	Kind        hunt.Kind
	Title, Note string
	Count       int
}

func tiles(r *hunt.Report) []tile {
	all := []tile{
		hunt.Loop:  {hunt.Loop, "Loops", "turns or chains that need never end", 0},
		hunt.Burst: {hunt.Burst, "Bursts", "far beyond what their rarities give", 0},
		hunt.Stall: {hunt.Stall, "Stalls", "gains that grow as a fight drags on", 0},
	}
	for _, f := range r.Findings {
		all[f.Kind].Count++
	}
	return all
}
