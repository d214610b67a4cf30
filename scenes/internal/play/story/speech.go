package story

import (
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Speech curls the quotation marks of prose, and gilds what is said between them.
func Speech(prose string) []paint.Span {
	parts := strings.Split(prose, `"`)
	if len(parts)%2 == 0 { // they do not pair up
		parts = []string{prose}
	}
	spans := make([]paint.Span, len(parts))
	for i, part := range parts {
		spans[i] = (paint.Span{Text: part, Colour: paint.Parchment})
		if i%2 == 1 {
			spans[i] = paint.Span{Text: say.Text("“%s”", part), Colour: paint.Gold}
		}
	}
	return spans
}
