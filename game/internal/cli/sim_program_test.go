//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sim"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// The test's bots are shell scripts, built from these.
const (
	sayGiveUp = `echo '{"type":"give_up"}'`
	quitter   = "read -r a; " + sayGiveUp
)

var coreLibrary = sync.OnceValue(func() *content.Library { return must(packs.Load()) })

// simulate has a program play three runs, one after another, in a folder that it returns.
func simulate(t *testing.T, b botProgram) (dir string, report *sim.Report, err error) {
	dir = t.TempDir()
	b.name, b.command = "test", fmt.Sprintf("cd '%s'; %s", dir, b.command)
	if b.timeout == 0 {
		b.timeout = time.Minute
	}
	plan := sim.Plan{Own: b.ownBot(t.Context(), nil), Runs: 3, Setup: engine.Setup{Seed: "s"}}
	report, err = must(sim.New(coreLibrary(), plan)).Play(context.Background(), 1, nil)
	return dir, report, err
}

func TestAProgramHearsWhatAPipeWouldSay(t *testing.T) {
	const commands = `{"type":"rest"}` + "\n" + `{"type":"answer","item":1}` + "\n" + `{"type":"undo"}` + "\n" + `{"type":"give_up"}` + "\n"
	dir, _, err := simulate(t, botProgram{command: "printf '" + commands + "'; cat > heard"})
	if err != nil {
		t.Fatal(err)
	}
	var want bytes.Buffer
	Run([]string{"pipe", "--seed", "s-3"}, strings.NewReader(commands), &want, io.Discard, nil, nil)
	before, after, found := strings.Cut(string(must(os.ReadFile(filepath.Join(dir, "heard")))), `,"bot_seed":`)
	if got := before + strings.TrimLeft(after, "0123456789"); !found || strings.Contains(before, "\n") || got != want.String() {
		t.Errorf("apart from a seed in the first line, it heard\n%s\nwant\n%s", got, &want)
	}
}

func TestWhatRealProgramsDoIsAccepted(t *testing.T) {
	for name, c := range map[string]struct {
		botProgram
		processes int
	}{
		"marks and blank lines":   {botProgram{command: `read -r a; printf '\357\273\277\r\n\n\357\273\277{"type":"give_up"}\r\n\r\n'; cat >/dev/null`}, 3},
		"no newline at its exit":  {botProgram{command: `printf '{"type":"give_up"}'`}, 3},
		"a crash after the run":   {botProgram{command: quitter + "; read -r a; echo undefined; exit 1"}, 3},
		"talk after the run":      {botProgram{command: `yes '{"type":"give_up"}'`}, 3},
		"a child that stays":      {botProgram{command: "sleep 600 & " + quitter}, 3},
		"reuse":                   {botProgram{command: "while read -r a; do " + sayGiveUp + "; read -r a; done", reuse: true}, 1},
		"reuse, with an exit":     {botProgram{command: quitter + "; read -r a", reuse: true}, 3},
		"reuse, with a late exit": {botProgram{command: quitter + "; read -r a; read -r a; exit 1", reuse: true}, 3},
	} {
		c.command = "echo >> started; " + c.command
		dir, report, err := simulate(t, c.botProgram)
		if processes := len(must(os.ReadFile(filepath.Join(dir, "started")))); err != nil || report.Runs != 3 || processes != c.processes {
			t.Errorf("%s: %d runs by %d processes, want 3 by %d: %v", name, report.Runs, processes, c.processes, err)
		}
	}
}

func TestAProgramsFaultIsNamedAndLosesNoRun(t *testing.T) {
	const short = 2 * time.Second
	var waiting sync.WaitGroup
	defer waiting.Wait()
	for _, c := range []struct {
		fault   string
		timeout time.Duration
		want    string
	}{
		{"exit 3", 0, "it ended before the run did (exit status 3); it had sent no command"},
		{`echo '{"type":"rest"}'; read -r a; kill -KILL $$`, 0, "(signal: killed); it last said `{\"type\":\"rest\"}`, which was refused: not possible now"},
		{"sleep 600 & exit", 0, "it ended before the run did (exit status 0)"},
		{"no-such-program", 0, "exit status 127"},
		{"exec >&-; sleep 600", short, "it closed its standard output"},
		{"echo hello; sleep 600", 0, "it said `hello`, which is not a command: the line is not a JSON object"},
		{`echo '{"type":"load"}'`, 0, `unknown word "load"`},
		{`printf '\377\376{\000\033\n'`, 0, `it said "\xff\xfe{\x00\x1b", which is not a command: the line is not UTF-8 text`},
		{`yes | tr -d '\n'`, 0, "yyy`…, which is not a command: the line is too long"},
		{`yes '{"type":"rest"}' & cat >/dev/null`, 0, "1000 commands in a row were refused or only moved a pane; it last said `{\"type\":\"rest\"}`"},
		{"sleep 600", short, "it made no move for 2s; it had sent no command\nCheck that it reads one line at a time and flushes"},
		{"while sleep 0.1; do echo; done", short, "it made no move for 2s"},
		{`printf '{"type":"give_up"}'; sleep 600`, short, "it wrote `{\"type\":\"give_up\"}` with no newline after it"},
		{`yes '{"type":"rest"}'`, short, "It had stopped reading its standard input"},
	} {
		waiting.Go(func() {
			_, report, err := simulate(t, botProgram{command: fmt.Sprintf("if mkdir first; then %s; else %s; fi", quitter, c.fault), timeout: c.timeout})
			if got := fmt.Sprint(err); !strings.HasPrefix(got, `the bot "test" failed in run 2 (seed "s-2"`) || !strings.Contains(got, c.want) || report.Runs != 1 || !report.Partial {
				t.Errorf("%s: after %d runs the error is %q, want it after 1 and to say %q", c.fault, report.Runs, got, c.want)
			}
		})
	}
	for _, c := range []struct {
		botProgram
		runs int64
		want string
	}{
		{botProgram{command: quitter + "; sleep 600", timeout: short}, 1, `in run 1 (seed "s-1", keeper lamplighter, floor 0, phase lost): it was still running 2s after its input ended`},
		{botProgram{command: "while read -r a; do " + sayGiveUp + "; read -r a; done; sleep 600", timeout: short, reuse: true}, 3, "after run 3: it was still running"},
		{botProgram{command: quitter + `; while read -r a; do echo '{"type":"end_turn"}'; done`, reuse: true}, 1, "must not reply to the last answer of a run"},
	} {
		waiting.Go(func() {
			if _, report, err := simulate(t, c.botProgram); !strings.Contains(fmt.Sprint(err), c.want) || report.Runs != c.runs {
				t.Errorf("%s: after %d runs the error is %q, want it after %d and to say %q", c.command, report.Runs, err, c.runs, c.want)
			}
		})
	}
}

// Every process of the bot holds the simulator's standard error, which therefore ends only when none is left.
func TestNoProcessOutlivesTheSimulator(t *testing.T) {
	const script = "if mkdir first 2>/dev/null; then " + quitter + "; else sleep 600 & echo thinking >&2; until [ -e go ]; do sleep 0.02; done; " + quitter + "; fi"
	for name, c := range map[string]struct {
		// The first signal comes in the second run. Without another, that run is then let go on.
		first, second syscall.Signal
		runs          int64
	}{
		"Ctrl-C":       {first: syscall.SIGINT, runs: 2},
		"Ctrl-C twice": {first: syscall.SIGINT, second: syscall.SIGINT, runs: 1},
		"a kill":       {first: syscall.SIGKILL},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var stdout bytes.Buffer
			cmd := exec.Command("glasswick", "sim", "--json", "--workers", "1", "--bot-timeout", "1h", "--bot-command", script)
			cmd.Dir, cmd.Stdout, cmd.SysProcAttr = t.TempDir(), &stdout, &syscall.SysProcAttr{Setpgid: true}
			stderr := must(cmd.StderrPipe()).(*os.File)
			err := cmd.Start()
			if err != nil || stderr.SetReadDeadline(time.Now().Add(time.Minute)) != nil {
				t.Fatal(err)
			}
			lines := bufio.NewScanner(stderr)
			for err == nil && lines.Scan() {
				switch finishing := strings.HasPrefix(lines.Text(), "Finishing"); {
				case strings.HasSuffix(lines.Text(), "thinking"):
					err = syscall.Kill(-cmd.Process.Pid, c.first) // a terminal signals the whole group
				case finishing && c.second != 0:
					err = syscall.Kill(-cmd.Process.Pid, c.second)
				case finishing:
					err = os.Mkdir(filepath.Join(cmd.Dir, "go"), 0o700)
				}
			}
			if err != nil || lines.Err() != nil {
				t.Fatal("a process is left: ", err, lines.Err(), cmd.Process.Kill())
			}
			if err = cmd.Wait(); c.first == syscall.SIGKILL {
				return
			}
			var report sim.Report
			if json.Unmarshal(stdout.Bytes(), &report) != nil || cmd.ProcessState.ExitCode() != statusFailed || !report.Partial || report.Runs != c.runs {
				t.Errorf("it ended with %v after %d runs, want status 1 and a partial report of %d", err, report.Runs, c.runs)
			}
		})
	}
}
