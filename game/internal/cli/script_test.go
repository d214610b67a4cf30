//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/glasswick/glasswick/game/internal/packs"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"glasswick": func() { os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, describeLaunch, parseMotif)) },
	})
}

// describeLaunch stands in for the window.
func describeLaunch(launch Launch) error {
	fmt.Printf("seed=%q data=%q packs=%d\n", launch.Seed, launch.DataDir, len(launch.Library.Packs()))
	if launch.Challenge != "" {
		fmt.Println("at", launch.Challenge)
	}
	if launch.Watch != nil {
		fmt.Printf("watching %d commands\n", len(launch.Watch.Commands))
	}
	if launch.Language != nil {
		fmt.Println("in", launch.Language.Name)
	}
	if launch.Debug != nil {
		fmt.Fprintln(launch.Debug, "debug log")
	}
	return nil
}

// parseMotif stands in for the SVG reader, which belongs to the scenes.
func parseMotif(svg []byte) error { return xml.Unmarshal(svg, new(struct{})) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "cut": cut, "play-resuming": playResuming,
			"no-boon": func(ts *testscript.TestScript, _ bool, args []string) { ts.Check(noBoon(ts.MkAbs(args[0]))) },
		},
	})
}

// exits STATUS PROGRAM ARG... runs a program that must fail with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("ended with %v, want exit status %s", err, args[0])
	}
}

// cut FILE drops the second half of a file.
func cut(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(len(ts.ReadFile(args[0]))/2)))
}

// noBoon, which scripts call as no-boon DIR, adds to a pack what makes runs start on the map.
func noBoon(dir string) error {
	yaml := []byte("events:\n")
	for _, event := range must(packs.Load()).Events {
		if event.Opening {
			yaml = fmt.Appendf(yaml, "  - {id: %s, title: Nothing, icon: spark, options: [{title: Go, outcome: Nothing.}]}\n", event.ID)
		}
	}
	return os.WriteFile(filepath.Join(dir, "no_boon.yaml"), yaml, 0o600)
}

// A reply is an answer as an outside script sees it.
type reply struct {
	OK      bool
	Reason  string
	Phase   string
	Hash    string
	Events  []struct{ Kind, Text string }
	Actions []json.RawMessage
	View    struct {
		Piles map[string][]struct {
			UID int
			ID  string
		}
	}
}

// converse runs one pipe from start to end.
func converse(input []byte, args ...string) ([]reply, error) {
	var stdout, stderr bytes.Buffer
	if status := Run(append([]string{"pipe"}, args...), bytes.NewReader(input), &stdout, &stderr, nil, nil); status != 0 {
		return nil, fmt.Errorf("exit status %d: %s", status, &stderr)
	}
	var replies []reply
	for line := range bytes.Lines(stdout.Bytes()) {
		var r reply
		if err := json.Unmarshal(line, &r); err != nil {
			return nil, err
		}
		replies = append(replies, r)
	}
	return replies, nil
}

// play-resuming RUN COMMANDS plays the run in a file to its end, with a new pipe
// for every command. It writes the commands to a file and sets $HASH and $PHASE.
func playResuming(ts *testscript.TestScript, _ bool, args []string) {
	random := rand.New(rand.NewPCG(1, 2))
	replies, err := converse(nil, "--resume", ts.MkAbs(args[0]))
	ts.Check(err)
	var commands []byte
	last := replies[0]
	for len(last.Actions) > 0 {
		// End turn and Leave come last. Putting them off takes the run through more rooms.
		command := fmt.Appendf(nil, "%s\n", last.Actions[random.IntN(max(1, len(last.Actions)-1))])
		replies, err := converse(command, "--resume", ts.MkAbs(args[0]))
		ts.Check(err)
		if len(replies) != 2 || replies[0].Hash != last.Hash || !replies[1].OK {
			ts.Fatalf("after hash %s, %s gave %+v", last.Hash, command, replies)
		}
		commands, last = append(commands, command...), replies[1]
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), commands, 0o600))
	ts.Setenv("HASH", last.Hash)
	ts.Setenv("PHASE", last.Phase)
}
