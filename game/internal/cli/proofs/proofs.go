// Package proofs sets out all the rule text of a pack, for its author to read as a player would.
package proofs

import (
	"fmt"
	"io"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
)

// An Entry is the text of one definition.
type Entry struct {
	// List is the key of the file's list that has it, such as "cards".
	List  string `json:"list"`
	ID    string `json:"id"`
	Title string `json:"title"`
	// Plain and Tempered are a card's. One that cannot be tempered has only the first.
	Plain    *Form `json:"plain,omitempty"`
	Tempered *Form `json:"tempered,omitempty"`
	// Text is what belongs to the whole definition, and to none of its parts.
	Text string `json:"text,omitempty"`
	// Parts are an enemy's moves or an event's options.
	Parts []Part `json:"parts,omitempty"`
}

// A Form is both faces of one form of a card. Cost is empty if it is unplayable, and Pane if it has none.
type Form struct {
	Cost      string `json:"cost"`
	Kind      string `json:"kind"`
	Play      string `json:"play"`
	Pane      string `json:"pane"`
	FinePrint string `json:"fine_print"`
}

// A Part is a move or an option.
type Part struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Of returns the text of the last of a library's packs.
func Of(lib *content.Library) []Entry {
	b := book{pack: len(lib.Packs()) - 1, entries: []Entry{}}
	for _, c := range lib.Cards {
		b.add(c, "cards", &c.Info, card(c))
	}
	for _, s := range lib.Statuses {
		b.add(s, "statuses", &s.Info, Entry{Text: wording.Keyword(s)})
	}
	for _, k := range lib.Counters {
		b.add(k, "counters", &k.Info, Entry{Text: wording.Counter(k)})
	}
	for _, e := range lib.Enemies {
		b.add(e, "enemies", &e.Info, enemy(e))
	}
	for _, o := range lib.Oils {
		b.add(o, "oils", &o.Info, Entry{Text: wording.Effects(o.Effects, nil).String()})
	}
	for _, e := range lib.Events {
		b.add(e, "events", &e.Info, event(e))
	}
	for _, l := range lib.Lanterns {
		b.add(l, "lanterns", &l.Info, Entry{Text: wording.Lantern(l)})
	}
	for _, d := range lib.Dusks {
		b.add(d, "dusks", &d.Info, Entry{Text: wording.Dusk(d)})
	}
	for _, t := range lib.Twists {
		b.add(t, "twists", &t.Info, Entry{Text: wording.Twist(t)})
	}
	for _, ch := range lib.Challenges {
		b.add(ch, "challenges", &ch.Info, Entry{Text: wording.Challenge(ch)})
	}
	for _, c := range lib.Climbs {
		b.add(c, "climbs", &c.Info, Entry{Text: wording.Twist((*content.Twist)(c))})
	}
	for _, f := range lib.Feats {
		b.add(f, "feats", &f.Info, Entry{Text: strings.TrimSpace(wording.Feat(f) + " " + wording.FeatOpens(f))})
	}
	return b.entries
}

// A book keeps the entries of one pack.
type book struct {
	pack    int
	entries []Entry
}

func (b *book) add(def interface{ PackIndex() int }, list string, info *content.Info, e Entry) {
	if def.PackIndex() == b.pack {
		e.List, e.ID, e.Title = list, info.ID, info.Title
		b.entries = append(b.entries, e)
	}
}

func card(c *content.Card) Entry {
	form := func(faces *content.Faces) *Form {
		f := &Form{Cost: wording.Cost(&faces.Play), Kind: wording.Kind(&faces.Play), Play: wording.Play(&faces.Play, nil).String()}
		if c.HasPane() {
			f.Pane, f.FinePrint = wording.Pane(faces), wording.FinePrint(&faces.Pane)
		}
		return f
	}
	e := Entry{Plain: form(&c.Plain), Text: wording.Card(c)}
	if c.CanTemper {
		e.Tempered = form(&c.Tempered)
	}
	return e
}

func enemy(def *content.Enemy) Entry {
	e := Entry{Text: strings.TrimSpace(wording.Enemy(def) + " " + def.Advice)}
	for i := range def.Moves {
		e.Parts = append(e.Parts, Part{def.Moves[i].Title, strings.TrimSpace(wording.Move(&def.Moves[i]) + " " + def.Moves[i].Advice)})
	}
	return e
}

func event(def *content.Event) (e Entry) {
	for i := range def.Options {
		o := &def.Options[i]
		e.Parts = append(e.Parts, Part{o.Title, strings.TrimSpace(wording.Condition(o.If) + " " + wording.Effects(o.Effects, nil).String())})
	}
	return e
}

// Write prints entries for a person to read, with a blank line after each.
func Write(w io.Writer, entries []Entry) {
	for i := range entries {
		e := &entries[i]
		fmt.Fprintf(w, "%s (%s: %s)\n", e.Title, e.List, e.ID)
		if e.Text != "" {
			fmt.Fprintf(w, "  %s\n", e.Text)
		}
		e.Plain.write(w, "plain", nil)
		e.Tempered.write(w, "tempered", e.Plain)
		for _, p := range e.Parts {
			fmt.Fprintf(w, "  %s\n", strings.TrimSuffix(p.Title+": "+p.Text, ": "))
		}
		fmt.Fprintln(w)
	}
}

// write leaves out fine print that the form above has too.
func (f *Form) write(w io.Writer, name string, above *Form) {
	line := func(label, text string) {
		if text != "" {
			fmt.Fprintf(w, "    %s %s\n", label, text)
		}
	}
	switch {
	case f == nil:
		return
	case f.Cost == "":
		fmt.Fprintf(w, "  %s: %s\n", name, f.Kind)
	default:
		fmt.Fprintf(w, "  %s: cost %s, %s\n", name, f.Cost, f.Kind)
	}
	line("play:", f.Play)
	line("pane:", f.Pane)
	if above == nil || above.FinePrint != f.FinePrint {
		line("     ", f.FinePrint)
	}
}
