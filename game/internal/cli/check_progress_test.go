//go:build !js

package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine/scenario"
)

func TestProgressIsOneLineOnATerminalAndAFewInALog(t *testing.T) {
	for terminal, want := range map[bool]string{
		false: "checking dangerous pairs: 1000 of 8000 (12%)\nchecking dangerous pairs: 4000 of 8000 (50%)\n",
		true: "\rchecking dangerous pairs: 1000 of 8000 (12%)\rchecking dangerous pairs: 4000 of 8000 (50%)" +
			"\r" + strings.Repeat(" ", 44) + "\r",
	} {
		var out strings.Builder
		var now time.Time
		line := newProgressLine(&out, func() time.Time { return now })
		line.terminal = terminal
		line.show(scenario.Progress{Stage: scenario.CardsAlone, Done: 3, Total: 3})
		for _, done := range []int{1000, 1001, 4000} {
			now = time.Time{}.Add(time.Duration(done) * time.Millisecond)
			line.show(scenario.Progress{Stage: scenario.Pairs, Done: done, Total: 8000})
		}
		if line.clear(); out.String() != want {
			t.Errorf("\n got %q\nwant %q", &out, want)
		}
	}
}

func TestACheckSaysThatItSampled(t *testing.T) {
	report := checkOptions{Options: scenario.Options{Budget: 1}}.check(nil, parseMotif)
	var text strings.Builder
	report.write(&text)
	if !strings.HasPrefix(text.String(), "sampled ") || !strings.Contains(text.String(), "--all-pairs plays them all\nok: ") {
		t.Errorf("it prints %s", &text)
	}
	data, err := json.Marshal(report)
	if err != nil || !strings.Contains(string(data), `"sampled":{"played":`) {
		t.Errorf("its JSON is %s, %v", data, err)
	}
}
