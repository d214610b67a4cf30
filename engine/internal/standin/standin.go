// Package standin draws the motif of a definition that has none: its initials, on
// colours and shapes that follow from its id, so that two are told apart at a glance.
package standin

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// A Form is the sort of motif that is stood in for.
type Form uint8

// The forms. Where two definitions share a name the later form is drawn, since it also serves for the earlier.
const (
	// Window fills its square, as a card's or an event's motif does.
	Window Form = iota
	Keeper
	Enemy
	Flask
	// Token is still legible at 20 dp.
	Token
)

const (
	lead      = "#120d1a"
	parchment = "#f6ecd4"
)

type hue struct{ dark, mid, pale string }

var hues = []hue{
	{"#7a1c3c", "#d8324a", "#ffb3ba"}, {"#7a3414", "#f2692e", "#ffc9a0"}, {"#7a5410", "#e0a02c", "#ffdf8a"},
	{"#3c5a14", "#8ab82e", "#dcf0a0"}, {"#14594f", "#25b583", "#a8f0d0"}, {"#124a66", "#2aa8c8", "#b0ecf6"},
	{"#1d2f7a", "#2f6fe0", "#b4dcff"}, {"#43246e", "#8a4fe0", "#dcc4ff"}, {"#6a1c66", "#d04fb8", "#ffc0ee"},
}

// divisions part a window's field in two colours.
var divisions = []string{
	"M100 0H200V200H100Z",
	"M0 0L200 200H0Z",
	"M100 0H200V100H0V200H100Z",
	"M0 0H200L0 200H200Z",
	"M0 170L100 70L200 170V200H170L100 130L30 200H0ZM0 80L80 0H120L200 80V120L100 20L0 120Z",
	"M28 0H57V200H28ZM86 0H114V200H86ZM143 0H172V200H143Z",
	"M0 30Q50 5 100 30T200 30V60Q150 85 100 60T0 60ZM0 90Q50 65 100 90T200 90V120Q150 145 100 120T0 120ZM0 150Q50 125 100 150T200 150V180Q150 205 100 180T0 180Z",
	"M100 100L75 0H125ZM100 100L200 20V70ZM100 100L200 130V180ZM100 100L125 200H75ZM100 100L0 180V130ZM100 100L0 70V20Z",
}

// plaques hold the initials. Each is about 200 across, around the origin.
var plaques = []string{
	"M-96 0A96 96 0 1 0 96 0A96 96 0 1 0 -96 0Z",
	"M0 -100L90 -52V52L0 100L-90 52V-52Z",
	"M-88 -84H88V10Q88 70 0 100Q-88 70 -88 10Z",
	"M-56 -90H56L90 -56V56L56 90H-56L-90 56V-56Z",
	"M-86 90V-14Q-86 -76 0 -100Q86 -76 86 -14V90Z",
}

// An enemy is one of these bodies under one of these crests.
var (
	bodies = []string{
		"M30 197Q22 110 52 66Q100 22 148 66Q178 110 170 197L146 182L123 197L100 182L77 197L54 182Z",
		"M44 197V168L18 150L34 84L62 46H138L166 84L182 150L156 168V197H116V184H84V197Z",
		"M14 197Q40 170 42 110Q44 42 100 42Q156 42 158 110Q160 170 186 197Z",
		"M100 34L150 60L178 126L148 176L162 197H38L52 176L22 126L50 60Z",
	}
	crests = []string{
		"M56 74Q24 50 34 8Q52 40 86 50ZM144 74Q176 50 166 8Q148 40 114 50Z",
		"M62 64L54 14L80 34L100 4L120 34L146 14L138 64Z",
		"M54 80L46 18L94 52ZM146 80L154 18L106 52Z",
		"M60 130L4 104L14 78L4 44L64 74ZM140 130L196 104L186 78L196 44L136 74Z",
	}
)

// Draw returns the SVG that stands in for the motif of a definition.
func Draw(form Form, id, title string) []byte {
	dice := sha256.Sum256([]byte(id))
	roll := func(die, sides int) int { return int(dice[die]) % sides }
	first := roll(0, len(hues))
	main, other := hues[first], hues[(first+2+roll(1, len(hues)-3))%len(hues)]
	p := picture{plaque: plaques[roll(2, len(plaques))], initials: initials(title, id)}
	switch form {
	case Window:
		p.shape("M0 0H200V200H0Z", main.dark)
		p.shape(divisions[roll(3, len(divisions))], main.mid)
		p.badge(104, 0.56, other.mid, other.pale)
	case Keeper:
		p.shape("M54 52A46 46 0 1 0 146 52A46 46 0 1 0 54 52Z", other.pale)
		p.shape("M36 197Q44 110 72 84H128Q156 110 164 197Z", main.mid)
		p.shape("M36 197Q44 110 72 84L66 197ZM164 197Q156 110 128 84L134 197Z", main.dark)
		p.shape("M68 88Q62 36 100 18Q138 36 132 88Q100 104 68 88Z", main.dark)
		p.shape("M82 64Q84 44 100 38Q116 44 118 64Q116 84 100 86Q84 84 82 64Z", parchment)
		p.badge(144, 0.4, other.mid, other.pale)
	case Enemy:
		p.shape(crests[roll(3, len(crests))], other.mid)
		p.shape(bodies[roll(4, len(bodies))], main.mid)
		p.shape("M58 70Q100 52 142 70L134 98H66Z", main.dark)
		p.shape("M68 73L94 83L76 92ZM132 73L106 83L124 92Z", parchment)
		p.badge(141, 0.38, main.dark, other.pale)
	case Flask:
		p.shape("M82 6H118L114 36H86Z", other.mid)
		p.shape("M78 30H122V66Q172 86 170 140Q168 180 136 197H64Q32 180 30 140Q28 86 78 66Z", main.mid)
		p.badge(134, 0.48, main.dark, main.pale)
	case Token:
		p.badge(100, 0.97, main.mid, main.pale)
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><g stroke="%s" stroke-width="3">%s</g></svg>`, lead, &p.shapes)
}

type picture struct {
	plaque   string
	initials []string // as paths
	shapes   strings.Builder
}

func (p *picture) shape(path, fill string) {
	fmt.Fprintf(&p.shapes, `<path fill="%s" d="%s"/>`, fill, path)
}

// badge draws the initials on their plaque, half-way across the picture.
func (p *picture) badge(y int, scale float64, rim, face string) {
	fmt.Fprintf(&p.shapes, `<g transform="translate(100 %d) scale(%g)" stroke-width="7">`, y, scale)
	p.shape(p.plaque, rim)
	fmt.Fprintf(&p.shapes, `<path transform="scale(0.8)" stroke-width="4" fill="%s" d="%s"/>`, face, p.plaque)
	size, left := 14, -2.0
	if len(p.initials) > 1 {
		size, left = 10, -5
	}
	for i, letter := range p.initials {
		fmt.Fprintf(&p.shapes, `<path transform="scale(%d) translate(%g -3.1)" fill="none" stroke-width="1.25" d="%s"/>`, size, left+6*float64(i), letter)
	}
	p.shapes.WriteString("</g>")
}
