package draft

import (
	"slices"
	"strconv"
	"strings"
)

// A path leads to a part of a value.
type path []step

// A step is a key of a mapping or, with no key, an index of a list.
type step struct {
	key   string
	index int
}

// parsePath reads what [path.String] writes.
func parsePath(text string) (p path) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == '[' }) {
		if n, err := strconv.Atoi(strings.TrimSuffix(part, "]")); err == nil {
			p = p.item(n - 1)
		} else {
			p = p.field(part)
		}
	}
	return p
}

// String writes the path as the loader's messages do: play.effects[1].amount.
func (p path) String() string {
	var text strings.Builder
	for _, s := range p {
		if s.key == "" {
			text.WriteString("[" + strconv.Itoa(s.index+1) + "]")
		} else {
			text.WriteString("." + s.key)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

func (p path) field(key string) path { return append(slices.Clip(p), step{key: key}) }

func (p path) item(index int) path { return append(slices.Clip(p), step{index: index}) }

func (p path) parent() path { return p[:len(p)-1] }

func (p path) last() step { return p[len(p)-1] }

// key returns the path of the key that p leads to, or to an item of.
func (p path) key() path {
	if len(p) > 0 && p.last().key == "" {
		return p.parent()
	}
	return p
}

// holds reports whether inner is p, or leads to a part of it.
func (p path) holds(inner path) bool { return len(inner) >= len(p) && slices.Equal(p, inner[:len(p)]) }
