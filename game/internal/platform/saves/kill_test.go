//go:build !js

package saves

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

var kills = flag.Int("kills", 50, "how many times to kill the process")

// victimsDir names the saves of the process that is to be killed.
const victimsDir = "GLASSWICK_TEST_VICTIM"

// brief is a game whose runs are short, so that many kills fall near the end of one.
func brief() *content.Library {
	base := must(os.ReadFile("../../../../engine/internal/enginetest/base.yaml"))
	return must(content.Load(content.Pack{Name: "base", Files: map[string][]byte{"base.yaml": base}}))
}

// A career is an endless line of saves, each decided by the one before: a win, then two runs that are given up.
type career struct {
	lib     *content.Library
	session *record.Session
}

func (c *career) step() {
	switch s := c.session; {
	case s == nil:
		c.begin(0)
	case s.Run().Phase().Over():
		c.begin(s.Serial() + 1)
	case s.Serial()%3 != 0 && len(s.Recording().Commands) == 2:
		must(s.Apply(engine.Command{Type: engine.GiveUp}))
	default:
		must(s.Apply(s.Run().Legal(nil)[0]))
	}
}

func (c *career) begin(serial int) {
	session, _, err := record.Start(c.lib, engine.Setup{Seed: strconv.Itoa(serial)})
	c.session = must(session, err)
	c.session.Stamp(time.Time{}, serial)
}

func (c *career) place() string { return c.session.ID() + c.session.Run().Hash() }

// launch opens saves as the game does, and returns anything that it would tell the player.
func (c *career) launch(dir string) (*Place, *profile.Profile, string) {
	place, device := Open(dir, Exclusive)
	p := profile.Open(store.New(device), c.lib, nil)
	notices := p.Notices()
	c.session = p.Current()
	if p.Unsaved() != nil {
		notices = append(notices, p.Unsaved().Error())
	}
	return place, p, strings.Join(notices, " ")
}

// playUntilKilled prints a line after each save.
func playUntilKilled(dir string) {
	c := career{lib: brief()}
	_, p, _ := c.launch(dir)
	for {
		c.step()
		if c.session == p.Current() {
			p.Save()
		} else {
			p.Begin(c.session, record.Marks{})
		}
		check(p.Unsaved())
		must(fmt.Println())
	}
}

// kill returns how many saves the victim had finished.
func kill(dir string, after time.Duration) (saved int) {
	victim := exec.Command(os.Args[0], "-test.run=KilledAtAnyMoment")
	victim.Env, victim.Stderr = append(os.Environ(), victimsDir+"="+dir), os.Stderr
	lines := bufio.NewScanner(must(victim.StdoutPipe()))
	check(victim.Start())
	for ; lines.Scan(); saved++ {
		if saved == 0 {
			time.Sleep(after)
			check(victim.Process.Kill())
		}
	}
	_ = victim.Wait() // it says that it was killed
	return saved
}

func TestKilledAtAnyMomentItContinuesAndLosesNoHistory(t *testing.T) {
	if dir := os.Getenv(victimsDir); dir != "" {
		playUntilKilled(dir)
	}
	dir, lib := t.TempDir(), brief()
	unbroken, unannounced := career{lib: lib}, 0
	for n := range *kills {
		saved := kill(dir, rand.N(20*time.Millisecond))
		if saved == 0 {
			t.Fatalf("kill %d: the process ended by itself", n+1)
		}
		for range saved {
			unbroken.step()
		}
		found := career{lib: lib}
		place, p, notice := found.launch(dir)
		check(place.Close())
		book := p.History
		if notice != "" || found.session == nil {
			t.Fatalf("kill %d: there is no run, or the notice %q", n+1, notice)
		}
		if found.place() != unbroken.place() { // it may have died between a save and its line
			unbroken.step()
			unannounced++
		}
		if found.place() != unbroken.place() {
			t.Fatalf("kill %d: the run is neither at the last finished command nor at the next", n+1)
		}
		ended := found.session.Serial()
		if found.session.Run().Phase().Over() {
			ended++
		}
		if wins := (ended + 2) / 3; book.Len() != ended || book.Overall().Wins != wins || book.Unlocked("tester") != min(wins, 1) {
			t.Fatalf("kill %d: after %d runs the history has %d, and %+v", n+1, ended, book.Len(), book.Overall())
		}
	}
	book := history.Open(store.New(ReadOnlyView(dir)))
	for number := 1; number <= book.Len(); number++ {
		must(must(book.Recording(must(book.Run(number)))).Timeline(lib))
	}
	t.Logf("%d kills over %d runs; %d fell between a save and its line", *kills, book.Len(), unannounced)
}
