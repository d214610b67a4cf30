//go:build browser && !js

package main

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp/kb"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes"
)

const disc = `<svg viewBox="0 0 200 200"><circle cx="100" cy="100" r="60" fill="#8fd0ff"/></svg>`

func newTablet(tb testing.TB) *phone {
	tb.Helper()
	p := newPhone(tb, site(siteDir))
	p.resize(820, 1180, phoneDensity)
	return p
}

// use taps each control in turn, after dragging it into view.
func (p *phone) use(ids ...string) {
	p.Helper()
	for _, id := range ids {
		p.scrollTo(id)
		p.tap(id)
	}
}

func (p *phone) wantLabel(id, part string) {
	p.Helper()
	if label := p.control(id).Label; !strings.Contains(label, part) {
		p.Fatalf("%s is labelled %q, want %q", id, label, part)
	}
}

// downloadedPack loads the zip that was downloaded, as the game would if it were added.
func (p *phone) downloadedPack(name string) *content.Library {
	p.Helper()
	p.until("globalThis.downloaded")
	if got := evaluate[string](p, "downloaded.name"); got != name {
		p.Errorf("the download is named %q, want %q", got, name)
	}
	data, err := base64.StdEncoding.DecodeString(evaluate[string](p, "downloaded.data"))
	p.check(err)
	pack, err := content.ReadZip(name, data)
	p.check(err)
	lib, err := content.MotifCheck(scenes.CheckMotif).Load(core(p).Packs(), pack)
	p.check(err)
	return lib
}

// wayToCard returns the commands that take a card from a seed's first reward, or nil if that does not offer it.
func wayToCard(lib *content.Library, card *content.Card, seed string) (commands []engine.Command) {
	run, _, _ := engine.New(lib, engine.Setup{Seed: seed})
	for player := bot.New(bot.Greedy, seed); run.Phase() != engine.AtReward && !run.Phase().Over(); {
		commands = append(commands, player.Choose(run))
		_, _ = run.Apply(commands[len(commands)-1]) // a bot's commands are legal
	}
	if reward := run.View().Reward; reward != nil && slices.Contains(reward.Cards, card) {
		return append(commands, engine.Command{Type: engine.Take, Item: slices.Index(reward.Cards, card) + 1})
	}
	return nil
}

func TestACardIsMadeByTouchTriedExportedAndMetInARun(t *testing.T) {
	p := newTablet(t)
	p.beforeEachPage(catchDownloads)
	p.play("")
	p.use("packs", "new-pack", "pack-title", "key:i", "key:c", "key:e", "confirm", "create", "first")

	// A tablet's own keyboard comes at a tap on the field, and sends text but no keys.
	p.until(`document.querySelector("#mirror input")`)
	p.tap("text")
	if !evaluate[bool](p, `document.activeElement.matches("input:not([inputmode])")`) {
		t.Fatal("a tap on the field does not ask for the tablet's keyboard")
	}
	send(p, input.InsertText, input.InsertTextParams{Text: "Ice Pik"})
	p.instantly(keystrokes(kb.ArrowLeft))
	p.use("key:c", "confirm")
	p.use("new:play.effects", "option:damage", "more:plain:play.effects[1].amount", "new:play.effects", "option:draw")
	p.use("new:pane", "option:modify", "option:shield")

	// Stand in for the author at the browser's dialog, which opens on the input's click.
	p.run(`document.querySelector("input[type=file]").addEventListener("click", e => {
		e.preventDefault();
		if (e.target.accept === ".svg") e.target.files = ` + transferFile("pick.svg", []byte(disc)) + `.files;
		e.target.dispatchEvent(new Event("change"));
	})`)
	p.run(noteNews)
	p.use("tools", "picture")
	p.untilTold("has its new picture")

	p.use("try", "confirm")
	p.wantLabel("card:1", "Ice Pick")
	p.use("card:1", "target:1", "menu", "workshop")

	p.reload()
	p.use("packs", "about-pack:0", "edit-pack")
	p.wantLabel("face:0", "Ice Pick")
	p.use("tools", "export-pack")
	lib := p.downloadedPack("ice.zip")
	card, _ := lib.Definition("cards", "ice_pick").(*content.Card)
	if card == nil || !card.HasPane() || string(lib.Motif(card.Icon)) != disc {
		t.Fatalf("the zip has %+v, want a card with a pane and the picture", card)
	}
	if e := card.Plain.Play.Effects; len(e) != 2 || e[0].Do != content.DoDamage || e[1].Do != content.DoDraw {
		t.Fatalf("the card's effects are %+v, want damage and then a draw", e)
	}

	var seed string
	var commands []engine.Command
	for n := range 300 {
		if found := wayToCard(lib, card, strconv.Itoa(n)); found != nil && (commands == nil || len(found) < len(commands)) {
			seed, commands = strconv.Itoa(n), found
		}
	}
	if commands == nil {
		t.Fatal("no first reward offers the card")
	}
	p.use("tools", "close-workshop", "cancel", "new-run", "seed")
	for _, digit := range seed {
		p.use("key:" + string(digit))
	}
	p.use("confirm", "begin")
	run, _, _ := engine.New(lib, engine.Setup{Seed: seed})
	for _, c := range commands {
		taps, err := scenes.ControlsFor(run, c)
		p.check(err)
		if c.Type == engine.Take {
			p.wantLabel(taps[0], "Ice Pick")
		}
		p.use(taps...)
		_, err = run.Apply(c)
		p.check(err)
	}
	if !slices.ContainsFunc(p.saved().Run().View().Deck, func(c engine.Card) bool { return c.Def.Title == "Ice Pick" }) {
		t.Error("the card is not in the deck of the saved run")
	}
}

// BenchmarkEdit steps a number of a new pack's card. The CPU time is the main thread's, with the frames until the edit is stored.
func BenchmarkEdit(b *testing.B) {
	p := newTablet(b)
	p.play("")
	p.openNewPack()
	send(p, performance.Enable, performance.EnableParams{})
	before := p.cpuSeconds()
	for b.Loop() {
		p.tap("more:plain:play.effects[1].amount")
	}
	b.ReportMetric((p.cpuSeconds()-before)*1000/float64(b.N), "cpu-ms/op")
}
