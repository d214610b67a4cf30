//go:build !js

package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine"
)

// longestLine is far more than any command needs, and bounds the memory that a line can take.
const longestLine = 64 << 10

const exampleCommand = `{"type":"end_turn"}`

// readLine returns the next line, ended or not, cut to the size of r's buffer.
func readLine(r *bufio.Reader) ([]byte, error) {
	line, err := r.ReadSlice('\n')
	line = bytes.Clone(line)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = r.ReadSlice('\n')
	}
	if errors.Is(err, io.EOF) && len(line) > 0 {
		err = nil
	}
	return line, err
}

// lineText is a line without the marks and space around it.
func lineText(line []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(line, byteOrderMark)) }

// parseCommand reads a line as exactly one command. Its errors are for the sender.
func parseCommand(line []byte) (engine.Command, error) {
	var command engine.Command
	text := lineText(line)
	switch {
	case len(line) >= longestLine:
		return command, fmt.Errorf("the line is too long: a command is under %d bytes", longestLine)
	case len(text) == 0:
		return command, errors.New("the line is blank; send a command such as " + exampleCommand)
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return command, errors.New("the line is not UTF-8 text")
	case text[0] != '{':
		return command, errors.New("the line is not a JSON object such as " + exampleCommand)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&command); {
	case err != nil:
		return command, explainJSON(err)
	case decoder.InputOffset() < int64(len(text)):
		return command, errors.New("something follows the command; send one command a line")
	case command.Type == 0:
		return command, errors.New(`the command has no "type"`)
	}
	return command, nil
}

// explainJSON restates a decoding error without Go's names for things.
func explainJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		want := "a whole number from the actions or the view, with no quotes or decimal point"
		if wrong.Field == "type" {
			want = "a string"
		}
		return fmt.Errorf("%q must be %s (got %s)", wrong.Field, want, wrong.Value)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the line is not valid JSON: %w", err)
	}
	if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("unknown key %s", key)
	}
	return fmt.Errorf("type: %w", err)
}
