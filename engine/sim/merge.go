package sim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// JSON returns the report as [Merge] reads it.
func (r *Report) JSON() []byte {
	data, err := json.Marshal(r)
	if err != nil {
		panic(err) // a report is plain data, and no rate divides by zero
	}
	return append(data, '\n')
}

// A File is the JSON of one shard's report. Errors call it by its name.
type File struct {
	Name string
	Data []byte
}

// Merge joins every shard of one plan, in any order, into the report that
// playing the plan whole gives. If a shard is partial, so is the result.
func Merge(files ...File) (*Report, error) {
	if len(files) == 0 {
		return nil, errors.New("there are no shards to merge")
	}
	var total *Report
	given := map[Shard]string{}
	for _, file := range files {
		r, err := parse(file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s %w", file.Name, err)
		}
		if total == nil {
			total = r
		} else if err := total.matches(r); err != nil {
			return nil, fmt.Errorf("%s and %s are not shards of one simulation: %w", files[0].Name, file.Name, err)
		} else if earlier, twice := given[r.Plan.Shard]; twice {
			return nil, fmt.Errorf("shard %s is given twice: in %s and in %s", r.Plan.Shard, earlier, file.Name)
		} else {
			total.add(r)
		}
		given[r.Plan.Shard] = file.Name
	}
	if err := allGiven(given, total.Plan.Shard); err != nil {
		return nil, err
	}
	total.Plan.Shard = Shard{}
	total.finish()
	return total, nil
}

// parse returns errors that read on from the file's name.
func parse(data []byte) (*Report, error) {
	var version struct {
		Format int `json:"sim_format"`
	}
	err := json.Unmarshal(data, &version)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return nil, errors.New("is cut short, or is not JSON: a shard is the output of sim --json")
	}
	if err != nil || version.Format < 1 {
		return nil, errors.New("is not the output of sim --json")
	}
	if version.Format > formatVersion {
		return nil, fmt.Errorf("was written by a newer version of Glasswick (format %d)", version.Format)
	}
	r := new(Report)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(r); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("is damaged: %q has the wrong kind of value", keyPath(wrong.Field))
		}
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	if !r.addsUp() {
		return nil, errors.New("is damaged: its counts do not add up")
	}
	return r, nil
}

// keyPath drops from a decoder's path the names of embedded Go types, which are no keys of the file.
func keyPath(field string) string {
	keys := slices.DeleteFunc(strings.Split(field, "."), func(name string) bool { return name != strings.ToLower(name) })
	return strings.Join(keys, ".")
}

// addsUp checks what every report satisfies, and what its rates need in order to be numbers.
func (r *Report) addsUp() bool {
	within := func(whole int64, parts ...int64) bool {
		return !slices.ContainsFunc(parts, func(part int64) bool { whole -= part; return part < 0 || whole < 0 })
	}
	outcomes, sum := []int64{r.Wins, r.Stalled}, r.Wins+r.Stalled
	for _, death := range r.Deaths {
		outcomes, sum = append(outcomes, death.Runs), sum+death.Runs
	}
	ok := r.Plan.Runs > 0 && within(r.Plan.Share(), r.Runs) && r.Partial == (r.Runs < r.Plan.Share()) &&
		within(r.Runs, outcomes...) && sum == r.Runs && (r.Comparison != nil) == (r.Plan.Compare != "") &&
		(r.Screen != nil) == r.Plan.Screen
	if m := &r.Moves; r.Format > 1 {
		ok = ok && within(m.Fights, m.FightsLit) && within(m.Lights, m.FightsLit) && within(m.FightsLit, m.Keeps) && within(m.Breaks, m.WonBreaks)
		for _, runs := range [][]int64{m.Changes, m.LastActChanges} {
			ok = ok && within(r.Wins, runs...) && !within(r.Wins, append(runs, 1)...) // they sum to the wins
		}
	}
	for _, g := range slices.Concat(r.Keepers, r.Acts) {
		ok = ok && within(r.Runs, g.Runs) && within(g.Runs, g.Wins)
	}
	for _, b := range r.Builds {
		ok = ok && within(r.Runs, b.Runs) && within(b.Runs, b.Wins)
	}
	if s := r.Screen; s != nil {
		for _, c := range s.Cards {
			ok = ok && within(r.Runs, c.Runs) && within(c.Runs, c.Gained, c.Lost)
		}
		for _, p := range s.Rarities {
			ok = ok && within(r.Runs, p.Peers.Runs) && within(p.Peers.Runs, p.Peers.Gained, p.Peers.Lost)
		}
	}
	for i := range r.Cards {
		for _, f := range []*Face{&r.Cards[i].Play, &r.Cards[i].Pane} {
			ok = ok && within(r.Runs, f.RunsHeld) && within(f.RunsHeld, f.Wins)
		}
	}
	if c := r.Comparison; c != nil {
		for _, e := range []*Effect{&c.Play, &c.Pane} {
			ok = ok && within(r.Runs, e.Wins) && within(r.Runs, e.PeerWins) &&
				within(r.Runs, e.OverNothing.Gained, e.OverNothing.Lost) && within(r.Runs, e.OverPeers.Gained, e.OverPeers.Lost)
		}
	}
	return ok
}

// matches names every way in which two reports are not of one plan.
func (r *Report) matches(other *Report) error {
	a, b := &r.Plan, &other.Plan
	differences := slices.Concat(
		differ("bot", a.botName(), b.botName()), differ("seed", strconv.Quote(a.Seed), strconv.Quote(b.Seed)),
		differ("pane policy", a.Panes, b.Panes), differ("screen", a.screened(), b.screened()),
		differ("keeper", cmp.Or(a.Keeper, "all"), cmp.Or(b.Keeper, "all")), differ("lantern", cmp.Or(a.Lantern, "none"), cmp.Or(b.Lantern, "none")),
		differ("dusk", a.Dusk, b.Dusk), differ("challenge", cmp.Or(a.Challenge, "none"), cmp.Or(b.Challenge, "none")), differ("number of runs", a.Runs, b.Runs),
		differ("number of shards", a.Shard.count(), b.Shard.count()),
		differ("compared card", strconv.Quote(a.Compare), strconv.Quote(b.Compare)),
		differ("report's format", r.Format, other.Format), differ("rules version", r.Rules, other.Rules), differ("hash of the packs", r.Content, other.Content))
	if len(differences) > 0 {
		return errors.New(strings.Join(differences, "; "))
	}
	if !slices.EqualFunc(r.Cards, other.Cards, func(a, b Card) bool { return a.Name == b.Name }) ||
		!slices.EqualFunc(r.Encounters, other.Encounters, func(a, b Encounter) bool { return a.Name == b.Name }) {
		return errors.New("they list different cards or encounters")
	}
	if len(r.Keepers) != len(other.Keepers) || len(r.Acts) != len(other.Acts) ||
		r.Screen != nil && (len(r.Screen.Cards) != len(other.Screen.Cards) || len(r.Screen.Rarities) != len(other.Screen.Rarities)) {
		return errors.New("they list different keepers, acts or screened cards")
	}
	return nil
}

func (p *Plan) screened() string {
	if !p.Screen {
		return "off"
	}
	return "of " + cmp.Or(strings.Join(p.Cards, ", "), "every card")
}

func differ[T comparable](what string, a, b T) []string {
	if a == b {
		return nil
	}
	return []string{fmt.Sprintf("the %s is %v in one and %v in the other", what, a, b)}
}

// allGiven names the first few shards that are missing from the set that one belongs to.
func allGiven(given map[Shard]string, one Shard) error {
	const mostNamed = 8
	lacking := one.count() - int64(len(given))
	var names []string
	for shard := (Shard{others: one.others}); int64(len(names)) < min(lacking, mostNamed); shard.before++ {
		if _, ok := given[shard]; !ok {
			names = append(names, shard.String())
		}
	}
	switch list := strings.Join(names, ", "); {
	case lacking == 0:
		return nil
	case lacking == 1:
		return fmt.Errorf("shard %s is missing", list)
	case lacking <= mostNamed:
		return fmt.Errorf("shards %s are missing", list)
	default:
		return fmt.Errorf("shards %s and %d more are missing", list, lacking-mostNamed)
	}
}
