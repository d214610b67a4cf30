package draft

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/content"
)

// Scenarios returns those that the pack writes.
func (d *Draft) Scenarios() []*content.Scenario {
	return slices.DeleteFunc(slices.Clone(d.Library.Scenarios), func(s *content.Scenario) bool {
		file, _ := s.Source()
		return d.files[file] == ""
	})
}

// RemoveScenario returns the edit that takes one of the draft's scenarios out of its file.
func (d *Draft) RemoveScenario(s *content.Scenario) (Edit, error) {
	file, _ := s.Source()
	// A scenario has no id, and need not have a title of its own, so it is known by its place.
	place := slices.Index(slices.DeleteFunc(d.Scenarios(), func(other *content.Scenario) bool {
		otherFile, _ := other.Source()
		return otherFile != file
	}), s)
	if place < 0 {
		return Edit{}, ErrChanged
	}
	return d.rewrite(d.files[file], func(doc *document) (*document, error) {
		if written := doc.scenarios(); place < len(written) {
			return doc.remove(written[place].at)
		}
		return nil, ErrChanged
	})
}

// A writtenScenario is where one stands in its file.
type writtenScenario struct {
	at    path
	line  int
	title string
}

func (d *document) scenarios() (all []writtenScenario) {
	for n, body := range d.bodies {
		for _, part := range partsOf(body) {
			if entry, ok := part.(*ast.MappingValueNode); ok && keyOf(entry) == "scenarios" {
				for i, item := range partsOf(entry.Value) {
					at := path{}.item(n).field("scenarios").item(i)
					all = append(all, writtenScenario{at, item.GetToken().Position.Line, d.value.at(at).field("title").text})
				}
			}
		}
	}
	return all
}

// blamed returns the index of the scenario that a problem lies in, or -1. Where several share a line, the title tells.
func blamed(written []writtenScenario, p content.Problem) int {
	found := -1
	for i, s := range written {
		if s.line <= p.Line && (found < 0 || s.line > written[found].line || strings.Contains(p.Message, strconv.Quote(s.title))) {
			found = i
		}
	}
	return found
}

// withoutScenarios extends a removal to the pack's scenarios that have problems after it, and returns their titles.
// Its error is what else stands in the way.
func (d *Draft) withoutScenarios(removal Edit, problems content.Problems) (_ Edit, titles []string, err error) {
	edits := map[string]Edit{}
	for _, e := range removal.Parts() {
		edits[e.File] = e
	}
	for len(problems) > 0 { // the loader stops at one stage, so a later one may have more
		byFile := map[string]content.Problems{}
		for _, p := range problems {
			file := d.files[p.File]
			if file == "" || !strings.HasPrefix(p.Message, `scenario "`) {
				return Edit{}, nil, problems
			}
			byFile[file] = append(byFile[file], p)
		}
		for _, file := range slices.Sorted(maps.Keys(byFile)) {
			edit, edited := edits[file]
			if !edited {
				edit = d.Write(file, d.pack.Files[file])
			}
			var gone []string
			if edit.After, gone, err = dropScenarios(file, edit.After, byFile[file]); err != nil {
				return Edit{}, nil, err
			}
			edits[file], titles = edit, append(titles, gone...)
		}
		removal = edits[removal.File]
		for _, file := range slices.Sorted(maps.Keys(edits)) {
			if file != removal.File {
				removal.Along = append(removal.Along, edits[file])
			}
		}
		_, err = d.With(removal)
		problems, _ = errors.AsType[content.Problems](err)
	}
	return removal, titles, err
}

// dropScenarios returns a file less the scenarios that some problems lie in, and their titles.
func dropScenarios(file string, data []byte, problems content.Problems) (_ []byte, titles []string, _ error) {
	doc, err := readDocument(file, data)
	if err != nil {
		return nil, nil, err
	}
	written, faulty := doc.scenarios(), map[int]bool{}
	for _, p := range problems {
		faulty[blamed(written, p)] = true
	}
	if faulty[-1] {
		return nil, nil, problems
	}
	for i, s := range slices.Backward(written) {
		if faulty[i] {
			if doc, err = doc.remove(s.at); err != nil {
				return nil, nil, err
			}
			titles = slices.Insert(titles, 0, s.title)
		}
	}
	return doc.data, titles, nil
}
