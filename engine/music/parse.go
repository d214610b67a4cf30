package music

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/textfile"
)

// MostBytes is the size of the largest score.
const MostBytes = 128 << 10

// The other limits, which docs/limits.md lists.
const (
	mostParts = 16
	// Of all the parts, with their repeats.
	mostSteps = 20_000
	// In seconds.
	shortestStep = 0.03
)

// plainSpelling undoes what editors and word processors do to the notation, and sets bar lines apart.
var plainSpelling = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "",
	"’", "'", "‘", "'", "♯", "#", "♭", "b", "–", "-", "—", "-", "−", "-", "|", " | ",
)

// Parse reads a score's file, in any letter case. The error, if any, is an [*Error].
func Parse(file []byte) (*Score, error) {
	if len(file) > MostBytes {
		return nil, &Error{1, fmt.Sprintf("it is larger than %d KB", MostBytes>>10)}
	}
	text, err := textfile.Decode(file)
	if notText, ok := errors.AsType[*textfile.Error](err); ok {
		return nil, &Error{notText.Line, textfile.Advice}
	}
	var r reader
	for line := range strings.SplitSeq(plainSpelling.Replace(strings.ToLower(text)), "\n") {
		r.line++
		words := strings.Fields(line)
		// A sharp is inside a word, and a comment starts one.
		if comment := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); comment >= 0 {
			words = words[:comment]
		}
		if len(words) == 0 {
			continue
		}
		if err := r.read(words[0], words[1:]); err != nil {
			return nil, &Error{r.line, err.Error()}
		}
	}
	return r.finish()
}

type reader struct {
	Score
	line         int
	tempo, metre float64
}

// A bar is its steps as they were written.
type bar struct {
	line  int
	steps []string
}

var headWords = []string{"tempo", "metre", "loop", "part"}

func (r *reader) read(first string, rest []string) (err error) {
	switch first {
	case "tempo":
		r.tempo, err = number(first, strings.Join(rest, " "), 20, 400)
	case "metre":
		r.metre, err = number(first, strings.Join(rest, " "), 1, 16)
	case "loop":
		if r.Loops = true; len(rest) > 0 {
			err = errors.New("`loop` stands alone; leave it out to play the piece once")
		}
	case "part":
		err = r.declare(rest)
	default:
		err = r.addBars(first, strings.Join(rest, " "))
	}
	return err
}

func number(what, word string, least, most float64) (float64, error) {
	if n, err := strconv.ParseFloat(word, 64); err == nil && n >= least && n <= most {
		return n, nil
	}
	return 0, fmt.Errorf("%s is %.40q, want a number from %v to %v", what, word, least, most)
}

func (r *reader) declare(words []string) error {
	words, fightOnly := cutLast(words, "fight")
	switch {
	case len(words) < 4:
		return errors.New("a part needs a name, a level, a pan and an instrument")
	case r.Part(words[0]) != nil:
		return fmt.Errorf("there is already a part %.40q", words[0])
	case slices.Contains(headWords, words[0]):
		return fmt.Errorf("a part cannot be named %q", words[0])
	case len(r.Parts) == mostParts:
		return fmt.Errorf("there are more than %d parts", mostParts)
	}
	level, levelErr := number("level", words[1], 0, 1)
	pan, panErr := number("pan", words[2], -1, 1)
	part := &Part{Name: words[0], Level: level, Pan: pan, FightOnly: fightOnly, line: r.line}
	for _, name := range words[3:] {
		i := slices.Index(instrumentWords[:], name)
		if i < 0 {
			return fmt.Errorf("there is no instrument %.40q; use one of: %s", name, strings.Join(instrumentWords[:], ", "))
		}
		part.Instruments = append(part.Instruments, Instrument(i))
	}
	r.Parts = append(r.Parts, part)
	return cmp.Or(levelErr, panErr)
}

func cutLast(words []string, last string) (rest []string, found bool) {
	if n := len(words) - 1; n >= 0 && words[n] == last {
		return words[:n], true
	}
	return words, false
}

func (r *reader) addBars(name, text string) error {
	part := r.Part(name)
	if part == nil {
		return fmt.Errorf("there is no part %.40q; a line begins with %s, or the name of a part above it", name, strings.Join(headWords, ", "))
	}
	for written := range strings.SplitSeq(strings.Trim(text, "| "), "|") {
		steps := strings.Fields(written)
		if len(steps) == 0 {
			return errors.New("a bar is empty; write . for a rest")
		}
		part.bars = append(part.bars, bar{r.line, steps})
	}
	return nil
}

func (r *reader) finish() (*Score, error) {
	bars := 0
	for _, part := range r.Parts {
		bars = max(bars, len(part.bars))
	}
	if r.tempo == 0 || r.metre == 0 || bars == 0 {
		return nil, &Error{1, "a score needs a tempo, a metre and a bar"}
	}
	r.Bar = r.metre * 60 / r.tempo
	r.Length = r.Bar * float64(bars)
	steps := 0
	for _, part := range r.Parts {
		if len(part.bars) == 0 || bars%len(part.bars) != 0 {
			return nil, &Error{part.line, fmt.Sprintf("%.40s has %d bars, which do not go evenly into %d", part.Name, len(part.bars), bars)}
		}
		for i := range bars {
			b := part.bars[i%len(part.bars)]
			if steps += len(b.steps); steps > mostSteps {
				return nil, &Error{part.line, fmt.Sprintf("with this part and its repeats, the piece has more than %d steps", mostSteps)}
			}
			if err := r.addNotes(part, b.steps, float64(i)*r.Bar); err != nil {
				return nil, &Error{b.line, fmt.Sprintf("%.40s, bar %d: %v", part.Name, i+1, err)}
			}
		}
		r.Notes = append(r.Notes, part.notes...)
	}
	slices.SortStableFunc(r.Notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return &r.Score, nil
}
