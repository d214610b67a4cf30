package newrun

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

func challengesButton(host screen.Host) ui.Button {
	return ui.Button{Control: ui.Control{ID: "challenges", Label: say.Text("Challenges"), Tap: screen.To(host, screen.Challenges)}}
}

// A challengeList lists the challenges of today's packs.
type challengeList struct {
	page listPage
	// opened is the one that was last looked at or played, where the focus starts.
	opened string
}

// ShowChallenges shows the list.
func ShowChallenges(host screen.Host) { host.Show(newChallengeList(host)) }

// ShowChallenge shows the challenge with an id, ready to begin.
func ShowChallenge(host screen.Host, id string) { newChallengeList(host).open(id) }

func newChallengeList(host screen.Host) *challengeList {
	s := &challengeList{}
	s.page = listPage{host: host, contents: s.contents}
	if run := host.Profile().Current(); run != nil {
		s.opened = run.Setup().Challenge
	}
	return s
}

func (s *challengeList) Build(f *ui.Frame) { s.page.Build(f) }

// Refresh has nothing to do, since the list is read afresh for each frame.
func (*challengeList) Refresh() {}

func (s *challengeList) contents() list {
	host := s.page.host
	lib := host.Profile().Library()
	entries := entriesOf(lib.Challenges, func(ch *content.Challenge) entry {
		e := entry{
			id: "challenge:" + ch.ID, title: ch.Title, rule: wording.Challenge(ch), art: lib.Motif(ch.Icon),
			aside:   say.Facts(ch.Keeper.Title, cmp.Or(ch.Lantern, content.PlainLantern).Title),
			primary: ch.ID == cmp.Or(s.opened, lib.Challenges[0].ID), tap: func() { s.open(ch.ID) },
		}
		if host.Profile().History.ChallengeWon(ch.ID) {
			e.mark, e.lit = say.Text("won"), true
		}
		return e
	})
	won := len(slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.lit }))
	return list{
		title: say.Text("Challenges"), note: say.Text("%d of %d won. They stay out of your totals.", won, len(entries)),
		entries: entries, buttons: []ui.Button{widget.BackButton(screen.To(host, screen.NewRun))},
	}
}

func (s *challengeList) open(id string) {
	host := s.page.host
	run, err := newFixedRun(host, host.Profile().Library(), engine.Setup{Challenge: id})
	if err != nil {
		host.Show(s)
		play.CannotStart(host, err)
		return
	}
	s.opened = id
	host.Show(&challenge{run, s})
}

// A challenge shows one in full.
type challenge struct {
	fixedRun
	list *challengeList
}

func (s *challenge) Refresh() { s.list.open(s.setup.Challenge) }

func (s *challenge) begin() {
	setup := s.setup
	setup.Seed = seedOrRandom(s.host, s.host.Device().Seed)
	play.Start(s.host, setup)
}

func (s *challenge) Build(f *ui.Frame) {
	ch, headline := s.keeper.View.Challenge, say.Text("Not yet won")
	if s.host.Profile().History.ChallengeWon(ch.ID) {
		headline = say.Text("You have won this")
	}
	back := widget.BackButton(func() { s.host.Show(s.list) })
	s.build(f, sheet{heading: ch.Title, headline: headline, detail: ch.Description, buttons: []ui.Button{back, beginButton(s.begin)}})
}
