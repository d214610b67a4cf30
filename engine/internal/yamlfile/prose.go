package yamlfile

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/token"
)

// Prose is the kind of text that a key holds.
type Prose uint8

// The kinds of prose.
const (
	NotProse Prose = iota
	// Name is a few words with no full stop, such as a title.
	Name
	Sentence
)

// A proofreader finds text that is valid YAML, but would not be read as its author wrote it.
type proofreader struct {
	proseOf func(key string) Prose

	key      *token.Token // the latest, which a list of texts is under too
	prose    Prose
	column   int          // of the latest key or dash
	previous *token.Token // the latest that is no comment
	brackets []token.Type // those that are open
}

// Proofread returns a [*Fault] for the first such text.
func Proofread(tokens token.Tokens, proseOf func(key string) Prose) error {
	p := proofreader{proseOf: proseOf}
	for _, t := range tokens {
		if what := p.follow(t); what != "" {
			return &Fault{t.Position.Line, p.key.Value + ": " + what}
		}
	}
	return nil
}

func (p *proofreader) follow(t *token.Token) (what string) {
	switch t.Type {
	case token.CommentType:
		if p.prose != NotProse && t.Prev == p.previous && p.takesTheText(t) {
			return cutByComment(t)
		}
		return ""
	case token.MappingValueType:
		if key := p.previous; key != nil {
			p.key, p.prose, p.column = key, p.proseOf(key.Value), key.Position.Column
		}
	case token.SequenceEntryType:
		p.column = t.Position.Column
	case token.MappingStartType, token.SequenceStartType:
		p.brackets = append(p.brackets, t.Type)
	case token.MappingEndType, token.SequenceEndType:
		p.brackets = p.brackets[:max(0, len(p.brackets)-1)]
	default:
		if p.prose != NotProse && p.awaitsValue() && !isKey(t) {
			what = p.misreading(t)
		}
	}
	p.previous = t
	return what
}

func isKey(t *token.Token) bool { return t.NextType() == token.MappingValueType }

// isPlain reports whether a token is a scalar with no quotes.
func isPlain(t *token.Token) bool { return t != nil && t.Indicator == token.NotIndicator }

func (p *proofreader) within(bracket token.Type) bool {
	return len(p.brackets) > 0 && p.brackets[len(p.brackets)-1] == bracket
}

func (p *proofreader) awaitsValue() bool {
	return p.previous.Type == token.MappingValueType || p.previous.Type == token.SequenceEntryType ||
		p.within(token.SequenceStartType) && p.previous.Indicator == token.FlowCollectionIndicator
}

// takesTheText reports whether a comment is the whole of a text, or the rest of one that was begun.
func (p *proofreader) takesTheText(comment *token.Token) bool {
	if p.previous.Type != token.MappingValueType && p.previous.Type != token.SequenceEntryType || !p.looksLikeText(comment) {
		return false
	}
	next := comment
	for next != nil && next.Type == token.CommentType {
		next = next.Next
	}
	switch {
	case next == nil:
		return true
	case next.Type == token.SequenceEntryType && p.previous.Type == token.MappingValueType:
		return next.Position.Column < p.column // a list may stand level with its key
	}
	return next.Position.Column <= p.column || isPlain(next) && !isKey(next)
}

var (
	// A comment has a space after its mark, and "#1" or "#flame" does not.
	tightComment = regexp.MustCompile(`^#*[^#\s]`)
	disabledLine = regexp.MustCompile(`^#*(- |(\w+|".*"):( |$))`)
	unfinished   = regexp.MustCompile(`[\pL\d]$`)
	sentenceEnd  = regexp.MustCompile(`^[\p{Ll}\d].*[.!?]$`)
	fieldLine    = regexp.MustCompile(`(?m)^( *)(- )?\S+:( |$)`)
)

// gapBefore returns the blanks between a token and the one before it.
func gapBefore(t *token.Token) string {
	const blanks = " \t\n"
	before := t.Prev.Origin
	return before[len(strings.TrimRight(before, blanks)):] + t.Origin[:len(t.Origin)-len(strings.TrimLeft(t.Origin, blanks))]
}

// looksLikeText reports whether a comment is spelt as text is, and stands where the text could go on.
func (p *proofreader) looksLikeText(comment *token.Token) bool {
	ownLine := strings.Contains(gapBefore(comment), "\n")
	return tightComment.MatchString(comment.Value) &&
		(!ownLine || len(p.brackets) == 0 && comment.Position.Column > p.column && !disabledLine.MatchString(comment.Value))
}

// oneSentence reports whether the second text ends a sentence that the first leaves open.
func (p *proofreader) oneSentence(first, second string) bool {
	return p.prose == Sentence && unfinished.MatchString(first) && sentenceEnd.MatchString(strings.TrimSpace(second))
}

const quoteIt = "put the text in double quotes"

func cutByComment(comment *token.Token) string {
	return fmt.Sprintf("YAML would drop %.40q as a comment; %s, or write a comment with two spaces before its # and one after",
		"#"+comment.Value, quoteIt)
}

// misreading says how a value would be cut or changed, if it would.
func (p *proofreader) misreading(t *token.Token) string {
	if t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType {
		return p.runaway(t)
	}
	switch next := t.Next; {
	case isAnchor(t): // it would take in the fields below
		return NoAnchors
	case !isPlain(t):
	case t.Type == token.NullType && strings.HasPrefix(t.Value, "N"): // programs write null or ~ when they mean it
		return fmt.Sprintf("YAML would read %s as nothing; %s", t.Value, quoteIt)
	case strings.Contains(t.Origin, "\t") && len(strings.Fields(t.Origin)) > len(strings.Fields(t.Value)):
		return "YAML would drop the tab between these words; use a space"
	case t.NextType() == token.CommentType && (p.looksLikeText(next) || gapBefore(next) == " " && p.oneSentence(t.Value, next.Value)):
		return cutByComment(next)
	case t.NextType() == token.CollectEntryType && isPlain(next.Next) && !isKey(next.Next) &&
		(p.within(token.MappingStartType) || p.oneSentence(t.Value, next.Next.Value)):
		return fmt.Sprintf("between brackets, YAML would end the text at the comma before %.40q; %s", next.Next.Value, quoteIt)
	}
	return ""
}

// runaway finds a quote that takes in the fields below it, as the apostrophe of 'Tis does.
func (p *proofreader) runaway(t *token.Token) string {
	_, below, _ := strings.Cut(strings.TrimSpace(t.Origin), "\n")
	for _, field := range fieldLine.FindAllStringSubmatch(below, -1) {
		if len(field[1]) < p.column {
			return "the quote that begins this text is not closed until a later field; close it, or " + quoteIt
		}
	}
	return ""
}
