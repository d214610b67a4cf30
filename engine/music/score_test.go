package music

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const head = "tempo 120\nmetre 4\npart tune 0.5 0 glass tacet\npart echo 0.1 1 drop fight\n"

const sample = head + "tune | C4 - F#4 . | # a comment\ntune | Bb3 - - A4 | - | A4 |\necho | tune' . | . |"

func TestStepsShareTheirBar(t *testing.T) {
	s, err := Parse([]byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range s.Notes {
		got = append(got, fmt.Sprint(n.Part.Name, " ", n.Pitch, " at ", n.At, " for ", n.Length))
	}
	want := []string{
		"tune 60 at 0 for 1", "echo 72 at 0 for 1", "tune 66 at 1 for 0.5", "tune 58 at 2 for 1.5",
		"tune 69 at 3.5 for 2.5", "echo 81 at 4 for 1", "tune 69 at 6 for 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if s.Length != 8 || s.Loops || s.Part("tune").FightOnly || !s.Part("echo").FightOnly || s.Part("tune").Instruments[1] != Tacet {
		t.Errorf("the head is read as %+v", s)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "needs a tempo",
		"tempo quick":               `line 1: tempo is "quick"`,
		"part tune 2 0 glass":       `level is "2"`,
		"part tune 1 0 kazoo":       `no instrument "kazoo"`,
		"part tune 1 0 fight":       "a part needs",
		head + "part tune 1 0 bell": `already a part "tune"`,
		head + "bass | C2 |":        `line 5: there is no part "bass"`,
		head + "tune | C4 | | D4 |": "a bar is empty",
		head + "tune | C4 |":        "line 4: echo has 0 bars",
		head + "tune | H4 |":        `line 5: tune, bar 1: "h4" is neither`,
		head + "tune | C4 | . - |":  "tune, bar 2: there is no note to hold",

		head + "tune | C4 . |\necho | . tune |":      "echo, bar 1: tune is resting",
		head + "tune | C4 | - | - |\necho | . | . |": "2 bars, which do not go evenly into 3",

		"tempo 0":                `tempo is "0"`,
		"tempo NaN":              `tempo is "nan"`,
		"part a Inf 0 glass":     `level is "inf"`,
		"part loop 1 0 glass":    `cannot be named "loop"`,
		"loop no":                "stands alone",
		"tempo 60\r\nmetre \xe9": "line 2: this is not UTF-8",

		strings.Repeat(" ", MostBytes+1):                        "larger than 128 KB",
		parts(17):                                               "line 17: there are more than 16 parts",
		head + "tune | C7 |\necho | tune' |":                    "line 6: echo, bar 1: tune' is higher than B7",
		head + "tune " + strings.Repeat("C4 ", 67):              "67 steps would each be shorter than 0.03 s",
		head + "echo . . .\ntune " + strings.Repeat(".|", 5001): "line 4: with this part and its repeats, the piece has more than 20000 steps",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, want %q", text, err, want)
		}
	}
}

func parts(n int) (text string) {
	for i := range n {
		text += fmt.Sprintf("part p%d 1 0 glass\n", i)
	}
	return text
}

func TestAScoreReadsTheSameHoweverItIsSaved(t *testing.T) {
	want, _ := Parse([]byte(sample))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "CR": strings.ReplaceAll(sample, "\n", "\r"),
		"BOM": "\ufeff" + sample, "UTF-16": wide, "capitals": strings.ToUpper(sample), "small": strings.ToLower(sample),
		"typeset": strings.NewReplacer("'", "’", "F#", "F♯", "Bb", "B♭", " - ", " – ").Replace(sample),
		"tight":   strings.ReplaceAll(sample, "tune | ", "tune|"),
	} {
		if got, err := Parse([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: it reads differently (%v)", name, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("loop\ntempo 400\nmetre 1\npart a 1 -1 bell reed\npart b 1 1 thud\na C1 - . B7|-\nb a"))
	f.Fuzz(func(t *testing.T, file []byte) {
		s, err := Parse(file)
		if err != nil {
			if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Line < 1 || len(mistake.Why) > 1000 {
				t.Fatalf("the error is %v", err)
			}
			return
		}
		for _, n := range s.Notes {
			inPiece := n.At >= 0 && n.Length >= shortestStep && n.At+n.Length < s.Length+1e-3
			if !inPiece || n.Pitch < 23 || n.Pitch > highest || len(n.Part.Instruments) == 0 {
				t.Fatalf("%+v cannot be played in a piece of %v s", n, s.Length)
			}
		}
	})
}
