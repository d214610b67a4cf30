package content

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
	"github.com/glasswick/glasswick/engine/textfile"
)

// fold gives the one spelling of an id, tag, keyword or motif name: letter
// case, full-width forms and how an accent is composed make no difference.
func fold(word string) string { return strings.ToLower(norm.NFKC.String(word)) }

// invisibles undoes what word processors, web pages and old editors leave in text.
var invisibles = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\u200b", "", "\u2060", "", "\ufeff", "", "\x1a", "",
)

// cleanLines returns a file's lines as a careful author would have saved them.
func cleanLines(data []byte) ([]string, error) {
	text, err := textfile.Decode(data)
	lines := strings.Split(norm.NFC.String(invisibles.Replace(text)), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
		if strings.HasPrefix(line, "```") {
			lines[i] = "" // the fence around an example, pasted with it
		}
	}
	return lines, err
}

// A passage is some lines of a file that are parsed together.
type passage struct {
	lines  []string
	offset int    // turns a line of the passage into a line of the file
	list   string // the list that it is one item of, if any
}

var errTab = errors.New("this line is indented with a tab; YAML needs spaces")

func (p passage) parse(proseOf func(key string) yamlfile.Prose) (*ast.File, error) {
	// The parser lets some tabs through, and then nests their lines wrongly.
	if slices.ContainsFunc(p.lines, indentedWithTab) {
		return nil, errTab
	}
	return yamlfile.Parse(strings.Join(p.lines, "\n"), proseOf)
}

var listHeading = regexp.MustCompile(`^(\w+) *:( +#.*)?$`)

// splitItems cuts a file into one passage for each definition, going by indentation
// alone, so that a slip in one definition does not hide the mistakes in the rest.
func splitItems(lines []string) []passage {
	passages := []passage{{}}
	var list, bullet string
	for i, line := range lines {
		// A list's first line shows how its items begin. A dash further down may be an effect's.
		if text := strings.TrimLeft(line, " \t"); list != "" && bullet == "" && text != "" && text[0] != '#' {
			if strings.HasPrefix(text, "- ") {
				bullet = line[:len(line)-len(text)] + "- "
			} else {
				list = ""
			}
		}
		if heading := listHeading.FindStringSubmatch(line); heading != nil {
			list, bullet = heading[1], ""
			passages = append(passages, passage{offset: i})
		} else if bullet != "" && (strings.HasPrefix(line, bullet) || strings.HasPrefix(line, "\t- ")) {
			passages = append(passages, passage{lines: []string{list + ":"}, offset: i - 1, list: list})
		}
		last := &passages[len(passages)-1]
		last.lines = append(last.lines, line)
	}
	return passages
}

func depth(line string) int { return len(line) - len(strings.TrimLeft(line, " -")) }

func indentedWithTab(line string) bool {
	text := strings.TrimLeft(line, " \t")
	return !strings.HasPrefix(text, "#") && strings.Contains(line[:len(line)-len(text)], "\t")
}

var (
	tightColon   = regexp.MustCompile(`^[ -]*\w+:\S`)
	plainField   = regexp.MustCompile(`^[ -]*\w+: +\w`)
	missingColon = regexp.MustCompile(`^[ -]*\w+( [^:]*)?$`)
)

// explainSyntax returns the line of the passage that is at fault, and why.
func (p passage) explainSyntax(err error) (int, string) {
	if i := slices.IndexFunc(p.lines, indentedWithTab); i >= 0 {
		return i + 1, errTab.Error()
	}
	if fault, ok := errors.AsType[*yamlfile.Fault](err); ok {
		return fault.Line, fault.What
	}
	syntax, ok := errors.AsType[yaml.Error](err)
	if !ok || syntax.GetToken() == nil {
		return 1, "this is not valid YAML: " + err.Error()
	}
	line := max(1, min(syntax.GetToken().Position.Line, len(p.lines)))
	i, advice := findSlip(p.lines, line-1)
	if advice == "" {
		i, advice = p.misplaced(line - 1)
	}
	return i + 1, "this is not valid YAML: " + advice
}

// misplaced says how a line, or the one after it, fails to fit among its neighbours.
func (p passage) misplaced(i int) (int, string) {
	text := p.lines[i]
	var above []string
	if i > 0 {
		above = fieldLine.FindStringSubmatch(p.lines[i-1])
	}
	switch {
	case tightColon.MatchString(text):
		return i, "put a space after the colon"
	case above != nil && proseOf(above[2]) == yamlfile.Sentence && !strings.Contains(text, ":") && depth(text) <= depth(above[0]):
		return i, "a field is written `name: value`; if this text goes on from the line above, indent it further"
	case missingColon.MatchString(text):
		return i, "a field is written `name: value`"
	case plainField.MatchString(text) && i+1 < len(p.lines) && depth(p.lines[i+1]) > depth(text) && p.linesUp(i):
		return i + 1, "it is indented further than the field above it"
	}
	return i, "check that it lines up with its neighbours, and that brackets and quotes are closed"
}

// linesUp reports whether a line is indented as one that it could follow is, or begins a group.
func (p passage) linesUp(i int) bool {
	if strings.HasPrefix(strings.TrimSpace(p.lines[i]), "- ") {
		return true
	}
	for _, line := range slices.Backward(p.lines[:i]) {
		if text := strings.TrimSpace(line); text != "" && text[0] != '#' && depth(line) <= depth(p.lines[i]) {
			return depth(line) == depth(p.lines[i]) || line == p.lines[i-1]
		}
	}
	return true
}
