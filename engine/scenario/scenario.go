package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
	"github.com/glasswick/glasswick/engine/internal/steps"
)

// mostEvents bounds a scenario's time. It leaves room for a chain that has to be cut.
const mostEvents = 500_000

// playScenario plays a scenario and returns each way in which it did not go as written.
func playScenario(lib *content.Library, s *content.Scenario) content.Problems {
	log := newTranscript(&s.Expect)
	run, _, err := engine.NewObservedScenario(lib, &s.Given, log.observe)
	if err != nil {
		return content.Problems{s.ProblemAt("given", err.Error())}
	}
	var accepted []engine.Command
	for i := range s.Commands {
		step := &s.Commands[i]
		c, err := applyStep(run, step)
		if err == nil {
			accepted = append(accepted, c)
		}
		if field, why := stepProblem(step, err); why != "" {
			return content.Problems{step.ProblemAt(field, why)} // what follows would only echo this
		}
		if log.events > mostEvents {
			return content.Problems{step.ProblemAt("do", fmt.Sprintf("by this step the log has more than %d events, which is too many to check", mostEvents))}
		}
	}
	if s.Event != content.NoTrigger {
		_, err := run.FireTrigger(s.Event)
		if err != nil {
			return content.Problems{s.ProblemAt("event", err.Error())}
		}
	}
	problems := append(compareOutcome(&s.Expect, run, log), compareFeats(lib, s, accepted)...)
	if choice := run.View().Choice; choice != nil && len(problems) > 0 {
		problems[0].Message += fmt.Sprintf("\n    %s is still waiting for a `choose`", choice.Source)
	}
	return problems
}

// stepProblem compares the outcome of a step with what its author expected.
func stepProblem(step *content.Step, err error) (field, why string) {
	want := strings.ReplaceAll(step.Refused, "_", " ")
	switch {
	case err == nil && want == "", err != nil && strings.EqualFold(err.Error(), want):
		return "", ""
	case err == nil:
		return "refused", fmt.Sprintf("expected %q, got no refusal", want)
	case want == "":
		return "do", fmt.Sprintf("expected %s to be allowed, got %q", step.Do, err)
	}
	return "refused", fmt.Sprintf("expected %q, got %q", want, err)
}

// applyStep turns a step into a command and applies it.
func applyStep(run *engine.Run, step *content.Step) (engine.Command, error) {
	view := run.View()
	c, err := steps.Command(view, step)
	if err != nil {
		return c, err
	}
	_, err = run.Apply(c)
	if errors.Is(err, engine.NotNow) && view.Choice != nil {
		err = fmt.Errorf("%w: %s is waiting for a `choose`", err, view.Choice.Source)
	}
	return c, err
}

// nearest says which of the lines comes closest to one that is not among them.
func nearest(missing string, lines []string) string {
	lower := make([]string, len(lines))
	for i, line := range lines {
		lower[i] = strings.ToLower(line)
	}
	if i := slices.Index(lower, enum.Likely(missing, lower)); i >= 0 {
		return fmt.Sprintf("%q", lines[i])
	}
	return "nothing like it"
}
