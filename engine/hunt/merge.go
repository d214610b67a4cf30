package hunt

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/sim"
)

// IsReport reports whether data has the key that marks a hunt's JSON, even if it is cut short.
func IsReport(data []byte) bool { return bytes.Contains(data, []byte(`"hunt_format":`)) }

// Merge joins every shard of one plan, in any order, into the report that
// hunting it whole gives. If a shard is partial, so is the result.
func Merge(files ...sim.File) (*Report, error) {
	if len(files) == 0 {
		return nil, errors.New("there are no shards to merge")
	}
	var total *Report
	given := map[sim.Shard]string{}
	for _, file := range files {
		r, err := parse(file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s %w", file.Name, err)
		}
		earlier, twice := given[r.Plan.Shard]
		switch {
		case total == nil:
			total = r
		case total.identity() != r.identity():
			return nil, fmt.Errorf("%s and %s are not shards of one hunt: the first is %s, and the other %s", files[0].Name, file.Name, total.identity(), r.identity())
		case twice:
			return nil, fmt.Errorf("shard %s is given twice: in %s and in %s", r.Plan.Shard, earlier, file.Name)
		default:
			total.add(&r.Tally)
			total.Titles.add(r.Titles)
			total.Findings, total.Partial = append(total.Findings, r.Findings...), total.Partial || r.Partial
		}
		given[r.Plan.Shard] = file.Name
	}
	if err := total.Plan.Shard.Missing(given); err != nil {
		return nil, err
	}
	if len(files) > 1 {
		total.Plan.Shard = sim.Shard{}
		total.finish()
	}
	return total, nil
}

// identity words all that the shards of one hunt have in common.
func (r *Report) identity() string {
	sets := "all cards"
	if r.Plan.OnlyAdded {
		sets = "added cards"
	}
	return fmt.Sprintf("one of %d, for %s and %s, of the packs %s under rules %d",
		r.Plan.Shard.Of(), cmp.Or(r.Plan.Keeper, "every keeper"), sets, r.Content, r.Rules)
}

// parse returns errors that read on from the file's name.
func parse(data []byte) (*Report, error) {
	if !json.Valid(data) {
		return nil, errors.New("is cut short, or is not JSON: a shard is the output of sim hunt --json")
	}
	r := new(Report)
	err := json.Unmarshal(data, r)
	switch {
	case r.Format < 1:
		return nil, errors.New("is not the output of sim hunt --json")
	case r.Format != formatVersion:
		return nil, fmt.Errorf("was written by another version of Glasswick (format %d)", r.Format)
	case err != nil:
		return nil, fmt.Errorf("is damaged: %w", err)
	case r.Findings == nil || slices.ContainsFunc(r.Findings, func(f Finding) bool { return !f.wellFormed() }):
		return nil, errors.New("is damaged: a finding is incomplete")
	}
	return r, nil
}

func (f *Finding) wellFormed() bool {
	return len(f.Cards) >= 1 && len(f.Cards) <= mostCards && len(f.Uses) == len(f.Cards) && f.Scenario != "" &&
		(f.Unit == Blow) == (f.Attack != nil) && (f.Attack == nil || f.Attack.Damage > 0)
}
