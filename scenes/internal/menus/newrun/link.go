package newrun

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/link"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// FollowLink shows the run that an address's query names, if it names one, or says why it cannot.
func FollowLink(host screen.Host, query string) {
	shared, err := link.Parse(query)
	if shared != nil {
		err = follow(host, shared)
	}
	refuseLink(host, err)
}

func refuseLink(host screen.Host, why error) {
	if why != nil {
		host.Go(screen.Title)
		host.Open(&widget.Dialog{Host: host, Title: say.Text("This link cannot be played"), Body: phrase.Sentence(why.Error())})
	}
}

func follow(host screen.Host, shared *link.Link) error {
	if err := shared.CheckGame(host.Profile().Library()); err != nil {
		return err
	}
	if shared.SeedAlone() {
		host.Device().LinkedSeed = shared.Seed
		return nil
	}
	lib, err := libraryFor(host, shared)
	if err != nil {
		return err
	}
	now := host.Device().Now()
	switch today := summary.DateOf(now); {
	case shared.Daily == "" || now.IsZero() || shared.Daily < today:
	case shared.Daily > today:
		return errors.New(say.Text("it is for the daily of %s, which is still to come. It will work from midnight UTC on that day", dateName(shared.Daily)))
	default:
		followToToday(host, lib, shared)
		return nil
	}
	setup, err := shared.Resolve(lib)
	if err != nil {
		return err
	}
	run, err := newFixedRun(host, lib, setup)
	if err == nil {
		host.Show(&linkedRun{run, shared, !shared.MadeWith(record.HashOf(lib))})
	}
	return err
}

// followToToday shows the day's own daily whatever the link says of it, so that no link can make its result.
func followToToday(host screen.Host, lib *content.Library, shared *link.Link) {
	ShowDaily(host)
	ours := engine.Daily(lib, shared.Daily)
	if theirs, err := shared.Resolve(lib); err != nil || theirs.Keeper != ours.Keeper || theirs.Lantern != ours.Lantern || !slices.Equal(theirs.Twists, ours.Twists) {
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Today's daily"), Body: say.Text("The link gives it another keeper, lantern or twists, so it may be from another version. This is the daily that your game has.")})
	}
}

// libraryFor leaves out the player's packs for a daily, and for a run that was shared with none.
func libraryFor(host screen.Host, shared *link.Link) (*content.Library, error) {
	lib := host.Profile().Library()
	lib.Translate(say.Current())
	if shared.Daily == "" && shared.MadeWith(record.HashOf(lib)) {
		return lib, nil
	}
	core, err := coreLibrary(host)
	if err != nil || shared.Daily != "" || shared.MadeWith(record.HashOf(core)) {
		return core, err
	}
	return lib, nil
}

func dateName(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // a link's has been checked
	return summary.DateName(day)
}

// inLines breaks a seed that is too long for one line, since a paragraph breaks only at spaces.
func inLines(seed string) string {
	const longest = 32
	if runes := []rune(seed); len(runes) > longest {
		return string(runes[:longest]) + "\n" + string(runes[longest:])
	}
	return seed
}

// A linkedRun shows the run of a link.
type linkedRun struct {
	fixedRun
	shared *link.Link
	// differs is set if it was shared from a game with other content.
	differs bool
}

func (s *linkedRun) Refresh() { refuseLink(s.host, follow(s.host, s.shared)) }

func (s *linkedRun) begin() {
	if date := s.shared.Daily; date != "" {
		s.beginWith(func() record.Marks { return record.Marks{Daily: date, Practice: true} })
		return
	}
	setup := s.setup
	setup.Seed = seedOrRandom(s.host, setup.Seed)
	play.StartShared(s.host, s.lib, setup)
}

func (s *linkedRun) Build(f *ui.Frame) {
	host, seed := s.host, say.Text("Seed %s.", cmp.Or(inLines(s.setup.Seed), say.Text("random")))
	said := sheet{heading: say.Text("A Shared Run"), headline: cmp.Or(summary.DuskAmong(s.lib, s.setup.Dusk), s.keeper.View.Keeper.Title)}
	switch ch := s.keeper.View.Challenge; {
	case s.shared.Daily != "":
		said.heading, said.headline = say.Facts(say.Text("Daily"), dateName(s.shared.Daily)), say.Text("A shared daily")
		said.detail = say.Text("Its day has passed, so this is a practice run.")
	case ch != nil:
		said.heading, said.headline, said.detail = ch.Title, say.Text("A shared challenge"), ch.Description
	case s.setup.Dusk > host.Profile().OpenDusk(s.setup.Keeper, host.Settings().UnlockAll):
		said.detail = say.Text("You have not opened this Dusk, so it is a custom run and opens no level.")
	case len(s.twists) > 0:
		said.detail = say.Text("Any twist makes it a custom run, which earns no feats, opens no Dusk and counts in no total.")
	default:
		said.detail = say.Text("A link has chosen this run for you.")
	}
	said.detail = say.Sentences(seed, said.detail)
	if s.differs {
		said.detail = say.Sentences(said.detail, say.Text("It is from another version or other packs, so it may differ."))
	}
	begin := beginButton(s.begin)
	if host.Device().Durability == store.Fleeting { // as on the title, no run begins where it cannot be saved
		begin = saves.OwnTabButton(host)
	}
	said.buttons = []ui.Button{menus.BackToTitle(host), begin}
	s.build(f, said)
}
