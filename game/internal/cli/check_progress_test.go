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
		false: "checking dangerous pairs: 2 of 8 (25%)\nchecking dangerous pairs: 4 of 8 (50%)\n",
		true: "\rchecking dangerous pairs: 2 of 8 (25%)\rchecking dangerous pairs: 3 of 8 (37%)\rchecking dangerous pairs: 4 of 8 (50%)" +
			"\r" + strings.Repeat(" ", 38) + "\r",
	} {
		var out strings.Builder
		var now time.Time
		line := newProgressLine(&out, func() time.Time { return now })
		line.terminal = terminal
		for i, seconds := range []time.Duration{0, 1, 2, 3} {
			now = now.Add(seconds * time.Second)
			line.show(scenario.Progress{Stage: scenario.Pairs, Done: i + 1, Total: 8})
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
