package content

import (
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/music"
	"github.com/glasswick/glasswick/engine/textfile"
)

// A Tune names a score: its file, less the folder and the ending.
type Tune string

// mostScores bounds the time that it takes to check them.
const mostScores = 200

func isScore(file string) bool { return strings.EqualFold(path.Ext(file), ".score") }

var musicKey = regexp.MustCompile(`music["']?\s*:`)

// A packScore is one of the scores of a pack. It is not read until something names it.
type packScore struct {
	file, twin string
	text       string
	read       bool
}

// indexScores returns a pack's scores by name. A pack that has neither a manifest nor a word of music has
// none: its files are strays, which must not change what it is known by.
func indexScores(pack Pack, described bool) map[string]*packScore {
	files := slices.Sorted(maps.Keys(pack.Files))
	scores := map[string]*packScore{}
	for _, file := range files {
		if !isScore(file) {
			continue
		}
		if name := fold(motifName(file)); scores[name] == nil {
			scores[name] = &packScore{file: file}
		} else {
			scores[name].twin = file
		}
	}
	namesMusic := func(file string) bool {
		text, _ := textfile.Decode(pack.text(file))
		return isYAML(file) && musicKey.MatchString(fold(invisibles.Replace(text)))
	}
	if len(scores) == 0 || !described && !slices.ContainsFunc(files, namesMusic) {
		return nil
	}
	return scores
}

// scoreNames lists those that the first so many packs have.
func (lib *Library) scoreNames(packs int) []string {
	var names []string
	for _, scores := range lib.scores[:packs] {
		names = slices.AppendSeq(names, maps.Keys(scores))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// score returns the file that a field names, from the field's own pack or else from the nearest before it.
func (c *compiler) score(s *origin, field string, tune Tune) string {
	name := strings.TrimSuffix(fold(string(tune)), ".score")
	if name == "" || c.problems.full() {
		return ""
	}
	for pack, scores := range slices.Backward(c.lib.scores[:s.at.pack+1]) {
		found := scores[name]
		switch {
		case found == nil:
			continue
		case found.twin != "":
			c.fail(s, field, "both %s and %s have this name", found.file, found.twin)
		case found.read:
		case c.scoresRead == mostScores:
			c.fail(s, field, "with this, the packs play more than %d scores", mostScores)
		default:
			c.readScore(c.lib.packs[pack], found)
		}
		return found.text
	}
	hint := c.speller.Hint(name, c.lib.scoreNames(s.at.pack+1))
	if !strings.Contains(hint, "?") {
		hint = "; it must be a plain file in the pack, with no other ending such as .txt"
	}
	c.fail(s, field, "there is no score %.*s.score%s", longestName, name, hint)
	return ""
}

func (c *compiler) readScore(pack Pack, s *packScore) {
	s.text, s.read = string(pack.Files[s.file]), true
	c.scoresRead++
	_, err := music.Parse(pack.Files[s.file])
	if mistake, ok := errors.AsType[*music.Error](err); ok {
		c.problems.add(position{file: path.Join(pack.Name, s.file), line: mistake.Line}, "this score cannot be played: "+mistake.Why)
	}
}
