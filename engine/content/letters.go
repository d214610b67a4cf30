package content

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The fonts have these spans of characters, and these symbols. A test in the typeset package holds both to the fonts.
var letterSpans = [][2]rune{
	{' ', '~'}, {0xa0, 0x17f}, {0x1cd, 0x1dc}, {0x1fa, 0x1ff}, {0x218, 0x21b}, {0x2d8, 0x2dd}, {0x1e80, 0x1e85}, {0x1ef2, 0x1ef3}, // Latin
	{0x384, 0x38a}, {0x38c, 0x38c}, {0x38e, 0x3a1}, {0x3a3, 0x3ce}, // Greek
	{0x400, 0x45f}, {0x490, 0x491}, // Cyrillic
	{0x2017, 0x201e}, {0x2074, 0x208e}, {0x2550, 0x256c}, // quotation marks, raised and lowered digits, boxes
}

const symbols = "ƒˆˇˉ†‡•…‰′″‹›‼‾⁄⁰ₙ₣₤₧€℅ℓ№™℮⅛⅜⅝⅞←↑→↓↔↕↨∂∆∏∑−∕∙√∞∟∩∪∫≈≠≡≤≥⌂⌐⌠⌡─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫ﬁﬂ\uf800\ufffd"

// Undrawable returns, once each, the characters of a text that the screens would show as empty boxes.
func Undrawable(text string) (missing []rune) {
	seen := map[rune]bool{}
	for _, r := range norm.NFC.String(text) {
		if !drawable(r) && !seen[r] {
			missing, seen[r] = append(missing, r), true
		}
	}
	return missing
}

// drawable allows for the spaces and dashes that are set as plain ones, and for what is not set at all.
func drawable(r rune) bool {
	return slices.ContainsFunc(letterSpans, func(span [2]rune) bool { return span[0] <= r && r <= span[1] }) ||
		strings.ContainsRune(symbols+"\n\r\x00", r) || unicode.In(r, unicode.Zs, unicode.Pd, unicode.Cf, unicode.Variation_Selector)
}

// letters warns once for each definition, the manifest and the theme, at the first text that cannot be drawn.
func (w *warner) letters() {
	for _, list := range Lists() {
		for _, def := range w.lib.Definitions(list) {
			if !w.inLastPack(def.writtenAt()) {
				continue
			}
			texts := appendProse(nil, reflect.ValueOf(def).Elem(), nil)
			if card, ok := def.(*Card); ok {
				texts = append(texts, proseField{written: strings.Join(card.Tags, " "), in: &card.origin, key: "tags"})
			}
			w.undrawable(texts)
		}
	}
	for i := range w.lib.manifests {
		m := &w.lib.manifests[i]
		w.undrawable(appendTexts(nil, &m.origin, reflect.ValueOf(m).Elem(), "id"))
	}
	t := &w.lib.theme
	w.undrawable(appendTexts(appendProse(nil, reflect.ValueOf(t).Elem(), nil), &t.Words.origin, reflect.ValueOf(&t.Words).Elem(), ""))
}

// appendTexts adds each text that a struct has directly, but for one that players do not see.
func appendTexts(found []proseField, in *origin, v reflect.Value, unseen string) []proseField {
	for field, value := range v.Fields() {
		if key := field.Tag.Get("yaml"); value.Kind() == reflect.String && key != unseen {
			found = append(found, proseField{written: value.String(), in: in, key: key})
		}
	}
	return found
}

func (w *warner) undrawable(texts []proseField) {
	const mostNamed = 8
	first := slices.IndexFunc(texts, func(p proseField) bool { return Undrawable(p.written) != nil })
	if first < 0 {
		return
	}
	var all strings.Builder
	for _, p := range texts[first:] {
		all.WriteString(p.written + " ")
	}
	missing, more := Undrawable(all.String()), ""
	if len(missing) > mostNamed {
		missing, more = missing[:mostNamed], " and more"
	}
	w.warn(texts[first].in.field(texts[first].key), "the fonts lack %q%s, so empty boxes are drawn; they have most Latin, Greek and Cyrillic letters, and no emoji", string(missing), more)
}
