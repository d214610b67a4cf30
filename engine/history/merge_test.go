package history_test

import (
	"bytes"
	"compress/gzip"
	"testing"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/store"
)

func (p *player) merge(other *history.History) {
	check(p.book.PlanMerge(other).Apply())
	p.store.Flush()
}

func TestAMergeAddsEachRunOnceWithItsReplay(t *testing.T) {
	here, there := newPlayer(t), newPlayer(t)
	shared := here.win()
	here.enter(shared)
	there.serial = 1
	there.enter(shared)
	there.lose(60)
	there.enter(there.win())

	for range 2 {
		here.merge(there.book)
		here.relaunch("")
		here.wantRuns(62, 2)
	}
	last := must(here.book.Run(62))
	must(must(here.book.Recording(last)).Timeline(must(here.book.Library(last, nil))))
}

func TestTheSavedRunIsNotEnteredAgainFromUnderAMerge(t *testing.T) {
	here, there := newPlayer(t), newPlayer(t)
	here.serial, there.serial = -1, 100 // the next serial is the number of runs so far
	saved := here.win()
	here.enter(saved)
	there.lose(20)
	here.merge(there.book)
	here.relaunch("")
	here.enter(saved)
	here.wantRuns(21, 1)
}

func TestAMergeThatIsCutShortIsFinishedByAnother(t *testing.T) {
	there := newPlayer(t)
	there.lose(52)
	for writes := 52; writes < 64; writes++ { // from the last replays, through the pages and the profile
		here := newPlayer(t)
		here.open(&dying{here.files, writes})
		here.merge(there.book)
		here.relaunch("")
		here.merge(there.book)
		here.wantRuns(52, 0)
	}
}

func TestAMergeTakesNoNameThatIsAPath(t *testing.T) {
	var page bytes.Buffer
	w := gzip.NewWriter(&page)
	must(w.Write([]byte(`{"format":1,"data":[{"number":1,"id":"../a","content":"0"},{"number":2,"id":"a","content":"/../../b"}]}`)))
	check(w.Close())
	here := newPlayer(t)
	here.merge(history.Open(store.New(store.Memory{firstPage: page.Bytes()})))
	here.wantRuns(0, 0)
}
