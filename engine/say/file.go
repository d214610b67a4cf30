package say

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
)

// MostBytes is the size of the largest translation. A caller need read no more than one byte past it.
const MostBytes = yamlfile.MostBytes

// Phrases nest, so one that repeats or pads its arguments could make text grow without bound.
const (
	mostUses    = 4 // of one argument
	longestText = 32 << 10
)

// A File is a translation as it is written. Both of its maps are keyed by English.
type File struct {
	Language string            `yaml:"language"`
	Name     string            `yaml:"name"`
	Phrases  map[string]Entry  `yaml:"phrases"`
	Packs    map[string]string `yaml:"packs"`
}

// An Entry is a phrase's translation: its Text, or its Forms by their CLDR names.
type Entry struct {
	Text  string
	Forms map[string]string
}

// UnmarshalYAML reads a string or a map of them.
func (e *Entry) UnmarshalYAML(decode func(any) error) error {
	if decode(&e.Text) == nil {
		return nil
	}
	return decode(&e.Forms)
}

// MarshalYAML writes what UnmarshalYAML reads.
func (e Entry) MarshalYAML() (any, error) {
	if e.Forms != nil {
		return e.Forms, nil
	}
	return e.Text, nil
}

// Decode reads a translation without checking its entries.
func Decode(data []byte) (*File, error) {
	file := &File{Phrases: map[string]Entry{}, Packs: map[string]string{}}
	err := yamlfile.ParseTables(data, proseOf, func(piece ast.Node) error {
		var part File
		if err := yaml.NodeToValue(piece, &part, yaml.Strict()); err != nil {
			return err
		}
		file.Language, file.Name = cmp.Or(part.Language, file.Language), cmp.Or(part.Name, file.Name)
		return cmp.Or(merge("phrases", file.Phrases, part.Phrases), merge("packs", file.Packs, part.Packs))
	})
	if err != nil {
		return nil, errors.New(yaml.FormatError(err, false, false))
	}
	return file, nil
}

// proseOf takes a translation to be a sentence if its English is one.
func proseOf(key string) yamlfile.Prose {
	switch {
	case key == "language" || key == "phrases" || key == "packs":
		return yamlfile.NotProse
	case strings.TrimRight(key, ".!?") != key:
		return yamlfile.Sentence
	}
	return yamlfile.Name
}

func merge[V any](table string, all, part map[string]V) error {
	for _, key := range slices.Sorted(maps.Keys(part)) {
		if _, twice := all[key]; twice {
			return fmt.Errorf("%s: %q is already defined", table, key)
		}
		all[key] = part[key]
	}
	return nil
}

// Parse reads a translation, or says everything that is wrong with it. An empty
// entry is one that is not translated yet.
func Parse(data []byte) (*Language, error) {
	file, err := Decode(data)
	if err != nil {
		return nil, err
	}
	var errs []error
	tag, err := language.Parse(file.Language)
	if err != nil {
		errs = append(errs, fmt.Errorf("language: %q is not a language tag, such as de or pt-BR", file.Language))
	}
	if file.Name == "" {
		errs = append(errs, errors.New("name: say what the language calls itself"))
	}
	l := &Language{Name: file.Name, tag: tag, phrases: map[string]translation{}, authored: map[string]string{}}
	needed := formsUsedBy(tag)
	for _, key := range slices.Sorted(maps.Keys(file.Phrases)) {
		if err := l.addPhrase(key, file.Phrases[key], needed); err != nil {
			errs = append(errs, fmt.Errorf("phrases: %q: %w", key, err))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(file.Packs)) {
		if text := file.Packs[key]; text != "" {
			l.authored[key] = text
			if want, got := placeholdersIn(key), placeholdersIn(text); !slices.Equal(got, want) {
				errs = append(errs, fmt.Errorf("packs: %q: it has the placeholders %v, and the English has %v", key, got, want))
			}
		}
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return l, nil
}

var formNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// formsUsedBy lists the plural forms that a language gives to whole numbers.
func formsUsedBy(tag language.Tag) []plural.Form {
	forms := []plural.Form{formOf(tag, 1_000_000)}
	for count := range int64(200) {
		forms = append(forms, formOf(tag, count))
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

func (l *Language) addPhrase(key string, entry Entry, needed []plural.Form) error {
	english := key[strings.Index(key, contextEnd)+1:]
	if entry.Forms == nil {
		if entry.Text == "" {
			return nil
		}
		l.phrases[key] = translation{format: entry.Text}
		return checkFormat(entry.Text, english, true)
	}
	for _, name := range slices.Sorted(maps.Keys(entry.Forms)) {
		if !slices.Contains(formNames[:], name) {
			return fmt.Errorf("%q is not a plural form: they are zero, one, two, few, many and other", name)
		}
	}
	t := translation{tag: l.tag, forms: map[plural.Form]string{}}
	for _, form := range needed {
		name := formNames[form]
		t.forms[form] = entry.Forms[name]
		if t.forms[form] == "" {
			return fmt.Errorf("%s needs the plural form %q", l.tag, name)
		}
		if err := checkFormat(t.forms[form], english, false); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	l.phrases[key] = t
	return nil
}

// checkFormat makes sure that a format takes the English one's arguments. A plural
// form need not be complete, since "a card" has no use for its number.
func checkFormat(format, english string, complete bool) error {
	want, got := argumentsOf(english), argumentsOf(format)
	used := map[int]int{}
	for _, arg := range got {
		i := slices.IndexFunc(want, func(a argument) bool { return a.number == arg.number })
		used[arg.number]++
		switch {
		case arg.verb == "":
			return errors.New("it has a stray %; write %% for a percent sign")
		case i < 0:
			return fmt.Errorf("the English has no argument %d", arg.number)
		case want[i].verb != arg.verb:
			return fmt.Errorf("argument %d must be written %%[%[1]d]%s", arg.number, want[i].verb)
		case used[arg.number] > mostUses:
			return fmt.Errorf("it uses argument %d more than %d times", arg.number, mostUses)
		case arg.wide:
			return fmt.Errorf("it pads argument %d to more than 99 characters", arg.number)
		}
	}
	for _, arg := range want {
		if complete && used[arg.number] == 0 {
			return fmt.Errorf("it leaves out argument %d, %%[%[1]d]%s", arg.number, arg.verb)
		}
	}
	return nil
}

// An argument is one use of a value in a format, counted from 1.
type argument struct {
	number int
	verb   string
	wide   bool
}

var (
	verbPattern        = regexp.MustCompile(`%%|%[-+0-9.]*(?:\[(\d+)\])?([a-z]?)`)
	widePattern        = regexp.MustCompile(`^[^\[]*[1-9]\d\d`)
	placeholderPattern = regexp.MustCompile(`\{\w*\}`)
)

func argumentsOf(format string) []argument {
	var list []argument
	number := 0
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		if match[0] == "%%" {
			continue
		}
		number++
		if match[1] != "" {
			number, _ = strconv.Atoi(match[1]) // one too long to read is no argument's
		}
		list = append(list, argument{number, match[2], widePattern.MatchString(match[0])})
	}
	return list
}

func placeholdersIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholderPattern.FindAllString(text, -1))))
}
