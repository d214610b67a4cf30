package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/internal/scenariotext"
)

// YAML returns the scenario's fields, to be an item of a pack's `scenarios`. A value that was corrected has a comment with what was found.
func (r *Recording) YAML() (string, error) {
	title := strings.Join(strings.Fields(strings.ToValidUTF8(r.Title, "\ufffd")), " ")
	expected := r.expectations()
	switch {
	case title == "":
		return "", errors.New("a scenario needs a title")
	case len(expected) == 0:
		return "", errors.New("a scenario that expects nothing could never fail, so keep at least one value")
	}
	lines := append([]string{"title: " + strconv.Quote(title)}, scenariotext.Block("given", scenariotext.Given(r.lib, r.given))...)
	if len(r.Steps) > 0 {
		lines = append(lines, scenariotext.Block("commands", r.commands())...)
	}
	lines = append(lines, scenariotext.Block("expect", expected)...)
	return strings.Join(lines, "\n") + "\n", nil
}

func (r *Recording) commands() (lines []string) {
	for i, s := range r.Steps {
		line := "- " + scenariotext.Step(&s.step)
		if i > 0 && s.Turn > r.Steps[i-1].Turn {
			line += fmt.Sprint(" # turn ", s.Turn)
		}
		lines = append(lines, line)
	}
	return lines
}

func (r *Recording) expectations() []string {
	var own scenariotext.Fields
	var enemies [][]*Value
	var counters []string
	for _, v := range r.Values {
		switch {
		case !v.Kept:
		case v.reading != nil:
			reading := *v.reading
			reading.Amount = v.Expected.Number
			counters = append(counters, "- "+scenariotext.Reading(reading)+corrections(v))
		case v.enemy > 0:
			for len(enemies) < v.enemy { // an enemy is known by its place, so one of which nothing is expected still has an item
				enemies = append(enemies, nil)
			}
			enemies[v.enemy-1] = append(enemies[v.enemy-1], v)
		default:
			own.Add(v.key, v.written(v.Expected)+corrections(v))
		}
	}
	if len(enemies) > 0 {
		own = append(own, scenariotext.Block("enemies", enemyLines(enemies))...)
	}
	if len(counters) > 0 {
		own = append(own, scenariotext.Block("counters", counters)...)
	}
	return own
}

func enemyLines(enemies [][]*Value) (lines []string) {
	for _, values := range enemies {
		var f scenariotext.Fields
		for _, v := range values {
			f.Add(v.key, v.written(v.Expected))
		}
		lines = append(lines, "- "+f.Inline()+corrections(values...))
	}
	return lines
}

// corrections is a comment for the line of some values, or nothing if none of them was corrected.
func corrections(values ...*Value) string {
	var found []string
	for _, v := range values {
		switch {
		case !v.Corrected():
		case v.enemy > 0:
			found = append(found, v.key+" "+v.written(v.Found))
		default:
			found = append(found, v.written(v.Found))
		}
	}
	if len(found) == 0 {
		return ""
	}
	return " # the sandbox had " + strings.Join(found, ", ")
}

func (v *Value) written(a Answer) string {
	switch v.Kind {
	case Word:
		return scenariotext.Word(a.Items[0].ID)
	case Statuses:
		var stacks scenariotext.Fields
		for _, item := range a.Items {
			stacks.Number(scenariotext.Word(item.ID), item.Count)
		}
		return stacks.Inline()
	case Cards:
		var cards []string
		for _, item := range a.Items {
			cards = append(cards, slices.Repeat([]string{scenariotext.Word(item.ID)}, int(item.Count))...)
		}
		return scenariotext.List(cards)
	case Number:
	}
	return strconv.FormatInt(a.Number, 10)
}
