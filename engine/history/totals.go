package history

import (
	"maps"
	"slices"
)

// Totals add up runs. Those that are not [Summary.Ranked] count in none of them, and stale copies only in the best score.
type Totals struct {
	Runs      int   `json:"runs"`
	Wins      int   `json:"wins"`
	BestScore int64 `json:"best_score"`
	// DuskWon is the highest Dusk of any win. It means nothing until there is one.
	DuskWon int `json:"dusk_won"`
	// Streak is the wins since the last loss.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Highest is the most floors of an endless climb, which counts in nothing else.
	Highest int `json:"highest,omitzero"`
}

func (t *Totals) add(run *Summary) {
	if run.Endless() {
		t.Highest = max(t.Highest, run.Stats.Height())
		return
	}
	t.Runs++
	t.BestScore = max(t.BestScore, run.Score)
	if !run.Won {
		t.Streak = 0
		return
	}
	t.Wins++
	t.Streak++
	t.DuskWon, t.BestStreak = max(t.DuskWon, run.Dusk), max(t.BestStreak, t.Streak)
}

// shift moves the totals as far as counting other losses has moved a part of them.
func (t *Totals) shift(from, to Totals) {
	t.Runs += to.Runs - from.Runs
	t.Streak += to.Streak - from.Streak
	t.BestStreak += to.BestStreak - from.BestStreak
}

// sums is what the profile holds: the sum of the summaries up to a number.
type sums struct {
	Through int `json:"through"`
	// IDs has each run's, in order, so that none has to be looked for in the pages.
	IDs []string `json:"ids"`
	// Recent is what format 1 had in its place.
	Recent []string `json:"recent,omitempty"`
	// Stale has the numbers of the copies that are not counted, in order.
	Stale   []int             `json:"stale,omitempty"`
	Overall Totals            `json:"overall"`
	Keepers map[string]Totals `json:"keepers"`
	// Dailies has the number of each date's first run.
	Dailies map[string]int `json:"dailies"`
	// Retries has the numbers of any later ones, which other devices made.
	Retries map[string][]int `json:"retries,omitempty"`
	// Opened has the Dusk that a merge unlocked for a keeper without the win itself, whose page was damaged.
	Opened map[string]int `json:"opened,omitempty"`
	// Challenges has the ids of those that have been won.
	Challenges map[string]bool `json:"challenges,omitempty"`

	numbers map[string][]int // by ID, once it has been asked for
}

// list adds the next run.
func (s *sums) list(run *Summary) {
	s.IDs = append(s.IDs, make([]string, run.Number-len(s.IDs))...) // a damaged page leaves a gap
	s.Through, s.IDs[run.Number-1], s.numbers = run.Number, run.ID, nil
	s.count(run)
	if run.Challenge.ID != "" && run.Won && !run.Marks.Practice {
		put(&s.Challenges, run.Challenge.ID, true)
	}
	switch date := run.Marks.Daily; {
	case date == "" || run.Marks.Practice || run.Endless():
	case s.Dailies[date] == 0:
		put(&s.Dailies, date, run.Number)
	default:
		put(&s.Retries, date, append(s.Retries[date], run.Number))
	}
}

func (s *sums) count(run *Summary) {
	if !run.Ranked() {
		return
	}
	keeper := s.Keepers[run.Keeper.ID]
	keeper.add(run)
	s.Overall.add(run)
	put(&s.Keepers, run.Keeper.ID, keeper)
}

// total counts all of some runs but the stale.
func total(runs []*Summary, stale []int) (s sums) {
	for _, run := range runs {
		if _, found := slices.BinarySearch(stale, run.Number); !found {
			s.count(run)
		}
	}
	return s
}

func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}

func (s *sums) byID() map[string][]int {
	if s.numbers == nil {
		s.numbers = make(map[string][]int, len(s.IDs))
		for i, id := range s.IDs {
			if id != "" {
				s.numbers[id] = append(s.numbers[id], i+1)
			}
		}
	}
	return s.numbers
}

func (s *sums) keepers() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(s.Keepers)), maps.Keys(s.Opened))
}

// Len is the number of the latest run, practice runs included.
func (h *History) Len() int { return h.sums.Through }

// Overall returns the totals of every keeper together.
func (h *History) Overall() Totals { return h.sums.Overall }

// Totals returns those of the keeper with an id.
func (h *History) Totals(keeper string) Totals { return h.sums.Keepers[keeper] }

// Unlocked returns the highest Dusk that wins have opened to a keeper. The
// content may have fewer levels.
func (h *History) Unlocked(keeper string) int {
	dusk := h.sums.Opened[keeper]
	if t := h.Totals(keeper); t.Wins > 0 {
		dusk = max(dusk, t.DuskWon+1)
	}
	return dusk
}

// ChallengeWon reports whether the challenge with an id has been won, other than in practice.
func (h *History) ChallengeWon(id string) bool { return h.sums.Challenges[id] }

// Daily returns the first run that was finished of a date's daily, on any device, and
// whether there is one. The summary is nil if its page cannot be read.
func (h *History) Daily(date string) (first *Summary, played bool) {
	for _, number := range append([]int{h.sums.Dailies[date]}, h.sums.Retries[date]...) {
		if number == 0 || slices.Contains(h.sums.Stale, number) {
			continue
		}
		played = true
		if run, err := h.Run(number); err == nil && (first == nil || run.Ended.Before(first.Ended)) {
			first = run
		}
	}
	return first, played
}
