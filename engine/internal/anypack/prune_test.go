package anypack_test

import (
	_ "embed" // for the stock
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

//go:embed stock.yaml
var stockFile []byte

var stock = content.Pack{Name: "stock", Files: map[string][]byte{"stock.yaml": stockFile}}

// A drawn is a valid pack, which goes on top of the stock.
type drawn struct {
	lib  *content.Library
	defs []*node
}

// String is YAML that can be loaded again.
func (d drawn) String() string {
	var text strings.Builder
	for _, def := range d.defs {
		fmt.Fprintf(&text, "\n---\n%s: [%s]", def.shape.Key, def)
	}
	return text.String()
}

// anyPack draws the pack with that number from the schema, and then mends or drops whatever the loader objects to.
// So the packs are those that the loader accepts, and a new word of the vocabulary is among them.
func anyPack(file content.Shape, number int) (drawn, error) {
	return prune(newDice(number, "pack").definitions(file))
}

func prune(defs []*node) (drawn, error) {
	for {
		defs = slices.DeleteFunc(defs, func(def *node) bool { return def.state == dropped })
		pack, byFile := content.Pack{Files: map[string][]byte{}}, map[string]*node{}
		for i, def := range defs {
			name := fmt.Sprintf("%03d.yaml", i)
			pack.Files[name], byFile[name] = fmt.Appendf(nil, "%s: [%s]", def.shape.Key, def), def
		}
		lib, err := content.Load(stock, pack)
		if problems, _ := errors.AsType[content.Problems](err); !mendAll(problems, byFile) {
			return drawn{lib, defs}, err
		}
	}
}

// A complaint is a problem, with the nodes that lead to its field as far as they exist.
type complaint struct {
	trail   []*node
	message string
}

var (
	complaintPattern = regexp.MustCompile(`^\w+ "\w+": (?:([\w.\[\]]+): )?(.*)`)
	rangePattern     = regexp.MustCompile(`must be from (\d+) to (\d+)`)
	stepPattern      = regexp.MustCompile(`\w+`)
)

// mendAll reports whether any of the problems was in a drawn file.
func mendAll(problems content.Problems, byFile map[string]*node) bool {
	var complaints []complaint // all are traced first, since a drop renumbers its list
	for _, p := range problems {
		if def, parts := byFile[p.File], complaintPattern.FindStringSubmatch(p.Message); def != nil && parts != nil {
			complaints = append(complaints, complaint{trailTo(def, parts[1]), parts[2]})
		}
	}
	// A node is changed once in a round, and only if nothing else in its group has been, which may have mended it too.
	changed := map[*node]bool{}
	for _, c := range complaints {
		if group := c.trail[max(0, len(c.trail)-2)]; !changed[group] {
			changed[group] = true
			c.mend()
		}
	}
	return len(complaints) > 0
}

func trailTo(def *node, path string) []*node {
	trail := []*node{def}
	for _, step := range stepPattern.FindAllString(path, -1) {
		last := trail[len(trail)-1]
		next := last.field(step)
		if number, err := strconv.Atoi(step); err == nil {
			next = last.writtenParts()[number-1]
		}
		if next == nil {
			break
		}
		trail = append(trail, next)
	}
	return trail
}

// mend never undoes an earlier change, so that mending a pack comes to an end.
func (c complaint) mend() {
	n := c.trail[len(c.trail)-1]
	switch bounds := rangePattern.FindStringSubmatch(c.message); {
	case n.state == spare:
		n.state = written
	case n.state == written && bounds != nil && n.shape.Kind == content.NumberValue && !n.moved && !strings.Contains(c.message, "not -"):
		n.text, n.moved = bounds[1], true
	default:
		c.drop()
	}
}

// drop takes out the last thing on the trail that can be done without.
func (c complaint) drop() {
	for i, n := range slices.Backward(c.trail) {
		if i == 0 || n.state == written && !n.shape.Required {
			n.state = dropped
			return
		}
	}
}

// An up_to has two ranges when its amount changes with tempering, and they may not meet.
func TestANumberThatFitsNoRangeIsDropped(t *testing.T) {
	upTo := &node{shape: content.Shape{Kind: content.NumberValue}, text: "2"}
	trail := []*node{{parts: []*node{upTo}}, upTo}
	complaint{trail, "must be from 5001 to 6000, not 2"}.mend()
	if upTo.text != "5001" || upTo.state != written {
		t.Fatalf("the first range leaves %+v", upTo)
	}
	complaint{trail, "must be from 2 to 1001, not 5001"}.mend()
	if upTo.state != dropped {
		t.Errorf("the second range leaves %+v", upTo)
	}
}
