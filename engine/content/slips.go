package content

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
)

// The parser often stops a line or more after a slip, and words what it expected there.
// These functions look back for the slip itself, in text that is known not to parse.

var (
	fieldLine     = regexp.MustCompile(`^( *(?:- +)*)(?:(\w+) *:(?: +|$))?(.*)$`)
	tightDash     = regexp.MustCompile(`^ *-\pL\w*:`)
	oddDash       = regexp.MustCompile(`^ *[–—−•*] +\w+:`)
	trailingComma = regexp.MustCompile(`^ *- +\{.*\},$`)
	wideColon     = regexp.MustCompile(`^[ -]*\w+：`)
	blockHeader   = regexp.MustCompile(`^[|>][-+\d]*( +#.*)?$`)
	quotedStart   = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	oddEscape     = regexp.MustCompile(`^"(?:[^"\\]|\\[0abtnvfre "/\\N_LPxuU])*\\[^0abtnvfre "/\\N_LPxuU]`)
	innerColon    = regexp.MustCompile(`^[^#]*:( |$)`)
	reservedMark  = regexp.MustCompile("^([@`|>*&!]|[-?]( |$))")
)

// findSlip returns the index of the first of the lines, up to last, that cannot be right, and what to do about it.
func findSlip(lines []string, last int) (int, string) {
	for i := 0; i <= last && i < len(lines); i++ {
		line := lines[i]
		parts := fieldLine.FindStringSubmatch(line)
		margin, key, value := parts[1], parts[2], parts[3]
		switch {
		case tightDash.MatchString(line):
			return i, "put a space after the dash"
		case oddDash.MatchString(line):
			return i, "an item of a list begins with a plain hyphen, `- `"
		case trailingComma.MatchString(line):
			return i, "items that begin with `- ` have no commas between them"
		case wideColon.MatchString(line):
			return i, "this colon is a wide one; write a plain colon and a space"
		case value == "" || value[0] == '#' || key == "" && value[0] != '{' && value[0] != '[':
			continue
		}
		under := linesUnder(lines[i+1:], len(margin))
		if advice := slipInValue(key, value, under); advice != "" {
			return i, advice
		}
		if strings.ContainsRune(`"'{[|>`, rune(value[0])) {
			i += len(under) // they are the rest of the value
		}
	}
	return 0, ""
}

// linesUnder returns the first lines, as far as they are indented past a column or close a bracket.
func linesUnder(lines []string, column int) []string {
	for i, line := range lines {
		text := strings.TrimLeft(line, " ")
		if text != "" && len(line)-len(text) <= column && !strings.ContainsRune("]}#", rune(text[0])) {
			return lines[:i]
		}
	}
	return lines
}

func slipInValue(key, value string, under []string) string {
	whole := strings.Join(append([]string{value}, under...), " \n")
	switch first := value[0]; {
	case first == '"' || first == '\'':
		return slipInQuotes(key, value, whole)
	case (first == '[' || first == '{') && proseOf(key) != yamlfile.NotProse && fold(key) != "tags" && !strings.ContainsAny(value[len(value)-1:], "]},"):
		return "text that starts with a bracket goes in double quotes: " + quoted(key, value)
	case first == '[' || first == '{':
		return slipInBrackets(whole)
	case blockHeader.MatchString(value):
	case reservedMark.MatchString(value):
		return fmt.Sprintf("text that starts with %c goes in double quotes: %s", first, quoted(key, value))
	case innerColon.MatchString(value) && strings.HasPrefix(value, "“"):
		return "text with a colon goes in straight double quotes, and these are curly: " + quoted(key, strings.Trim(value, "“”"))
	case innerColon.MatchString(value) && proseOf(key) != yamlfile.NotProse:
		return "text with a colon goes in double quotes: " + quoted(key, value)
	case innerColon.MatchString(value):
		return "each field goes on a line of its own, or write them as `{a: 1, b: 2}`; text with a colon goes in double quotes"
	}
	return ""
}

func slipInQuotes(key, value, whole string) string {
	quote, closed := value[:1], quotedStart.FindString(whole)
	after, _, _ := strings.Cut(whole[len(closed):], "\n")
	switch after = strings.TrimSpace(after); {
	case oddEscape.MatchString(whole):
		return `between double quotes, a backslash is written twice: \\`
	case closed == "" && strings.HasSuffix(value, "”"):
		return `the closing quote is curly; make it a straight one, "`
	case closed == "" && quote == `"`:
		return "this quote is not closed"
	case closed == "":
		return "text that starts with an apostrophe goes in double quotes: " + quoted(key, value)
	case after == "" || after[0] == '#':
		return ""
	case strings.HasSuffix(value, quote) && !strings.HasPrefix(whole[len(closed):], " "):
		value = value[1 : len(value)-1] // it was meant to be quoted whole
	}
	return "YAML ends this text at its second quotation mark, so it needs quoting as a whole: " + quoted(key, value)
}

func slipInBrackets(text string) string {
	var open []byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '#' && text[i-1] == ' ':
			i += strings.IndexByte(text[i:]+"\n", '\n')
		case (c == '"' || c == '\'') && strings.ContainsAny(lastMark(text[:i]), ":,[{"):
			closed := quotedStart.FindString(text[i:])
			i += max(0, len(closed)-1)
			if next := strings.TrimSpace(text[i+1:]); closed == "" || next != "" && !strings.ContainsRune(",:]}#", rune(next[0])) {
				return `text that holds a quotation mark needs quoting as a whole, as in "\"Run,\" she said."`
			}
		case c == '[' || c == '{':
			open = append(open, c)
		case c != ']' && c != '}':
		case len(open) == 0:
			return fmt.Sprintf("a %c here closes nothing", c)
		case open[len(open)-1] != map[byte]byte{']': '[', '}': '{'}[c]:
			return fmt.Sprintf("a %c here is not closed", open[len(open)-1])
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return fmt.Sprintf("a %c here is not closed", open[len(open)-1])
	}
	return ""
}

func lastMark(text string) string {
	text = strings.TrimRight(text, " \n")
	return text[max(0, len(text)-1):]
}

// quoted shows a field as it should be written.
func quoted(key, text string) string {
	const longest = 120
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return key + ": " + strconv.Quote(text)
}
