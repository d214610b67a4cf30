// Package yamlfile reads YAML that comes from outside the game: packs and translations.
//
// The parser is quadratic in several shapes of input, and holds some hundreds of
// bytes for each token. The limits here keep such input from reaching it; docs/limits.md lists them.
package yamlfile

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/scanner"
	"github.com/goccy/go-yaml/token"

	"github.com/glasswick/glasswick/engine/textfile"
)

// Parse parses a text that [Words] has passed, or a part of one. Repeated keys and
// anchors are left for the caller to report. A limit's error is a [*Fault], and so is that
// of prose which YAML would cut or change. With no proseOf, nothing is prose.
func Parse(text string, proseOf func(key string) Prose) (*ast.File, error) {
	tokens, err := tokenise(text)
	if err != nil {
		return nil, err
	}
	var o outline
	for _, t := range tokens {
		if what := o.follow(t); what != "" {
			return nil, &Fault{t.Position.Line, what}
		}
	}
	if proseOf != nil {
		if err := Proofread(tokens, proseOf); err != nil {
			return nil, err
		}
	}
	return parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
}

// ParseTables reads a whole file whose top-level keys hold mappings of any length, of texts.
// It gives them to visit a piece at a time, each under its key, which keeps the parser linear.
func ParseTables(data []byte, proseOf func(key string) Prose, visit func(piece ast.Node) error) error {
	const pieceKeys = 100
	tokens, err := tokeniseFile(data)
	if err == nil {
		err = Proofread(tokens, proseOf)
	}
	if err != nil {
		return err
	}
	var o outline
	var heading, piece token.Tokens
	for _, t := range slices.DeleteFunc(tokens, func(t *token.Token) bool { return t.Type == token.CommentType }) {
		asText(t)
		what := o.follow(t)
		if isAnchor(t) {
			what = NoAnchors
		}
		if what != "" {
			return &Fault{t.Position.Line, what}
		}
		piece = append(piece, t)
		switch {
		case t.Type != token.MappingValueType || len(piece) < 2:
		case len(o.levels) == 1:
			heading = slices.Clone(piece[len(piece)-2:])
		case len(o.levels) == 2 && o.levels[0].opener == token.MappingValueType && o.levels[1].entries > pieceKeys:
			before, key := piece[:len(piece)-2], piece[len(piece)-2:]
			if err := parsePiece(before, visit); err != nil {
				return err
			}
			piece, o.levels[1].entries = slices.Concat(heading, key), 1
		}
	}
	return parsePiece(piece, visit)
}

// typedScalars are the tokens that the decoder would turn into a value other than a string.
var typedScalars = []token.Type{
	token.BoolType, token.IntegerType, token.BinaryIntegerType, token.OctetIntegerType, token.HexIntegerType,
	token.FloatType, token.InfinityType, token.NanType,
}

// asText keeps a word such as 1.50 or True from being decoded as a value, and spelt afresh.
func asText(t *token.Token) {
	if slices.Contains(typedScalars, t.Type) {
		t.Type = token.StringType
	}
}

func parsePiece(tokens token.Tokens, visit func(ast.Node) error) error {
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return err
	}
	for _, doc := range file.Docs {
		if doc.Body != nil && doc.Body.Type() != ast.DirectiveType {
			if err := visit(doc.Body); err != nil {
				return err
			}
		}
	}
	return nil
}

// plainEndings takes out what would reach the lexer as text: byte order marks, and old line endings.
var plainEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

func tokeniseFile(data []byte) (token.Tokens, error) {
	if len(data) > MostBytes {
		return nil, ErrTooLarge
	}
	text, err := textfile.Decode(data)
	if err == nil {
		_, err = Words(text)
	}
	if err != nil {
		return nil, err
	}
	return tokenise(plainEndings.Replace(text))
}

// tokenise stops at the first fault, where the library's own loop would search on from each.
func tokenise(text string) (token.Tokens, error) {
	if err := checkRuns(text); err != nil {
		return nil, err
	}
	var s scanner.Scanner
	s.Init(text)
	var tokens token.Tokens
	for {
		more, err := s.Scan()
		tokens.Add(more...)
		if err != nil {
			break
		}
	}
	if fault := tokens.InvalidToken(); fault != nil {
		_, err := parser.Parse(token.Tokens{fault}, 0) // it words the error
		return nil, err
	}
	return tokens, nil
}
