package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// gated has a keeper and a lantern that lighting a card opens.
func gated() *content.Library {
	return pilot.With(content.Pack{Name: "gated", Files: map[string][]byte{"gated.yaml": []byte(`
keepers: [{id: glazier, title: Porter, hp: 60, deck: [spark, spark, guard]}]
lanterns: [{id: hoop, title: Hoop, slots: 4}]
feats: [{id: zz_lit, title: Alight, on: pane_lit, text: Set fire to something., opens_keeper: glazier, opens_lantern: hoop}]`)}})
}

func TestAFeatOpensWhatTheNewRunScreenSaidItWould(t *testing.T) {
	p := pilot.New(gated(), "feats", screens[0], &pilot.Store{})
	check(t, p.Use("new-run", "keeper:glazier"))
	wantSaid(t, p, "keeper:glazier", "Opened by the feat Alight: Set fire to something.")
	if begin, _ := p.Find("begin"); begin.Enabled {
		t.Fatal("a locked keeper can begin")
	}
	check(t, p.Use("lantern"))
	wantSaid(t, p, "lantern:hoop", "Opened by the feat Alight")
	if hoop, _ := p.Find("lantern:hoop"); hoop.Enabled {
		t.Fatal("a locked lantern can be picked")
	}
	check(t, p.Use("cancel", "keeper:lamplighter", "begin"))

	check(t, p.LightACard())
	check(t, p.Use("menu", "give-up", "confirm"))
	wantSaid(t, p, "feats-earned", "Alight")
	wantSaid(t, p, "keepers-opened", "New keeper: the Porter")
	wantSaid(t, p, "lanterns-opened", "New lantern: Hoop")

	p = pilot.New(gated(), "feats", screens[0], p.Store)
	check(t, p.Use("feats", "earned"))
	wantSaid(t, p, "feat:zz_lit", "Set fire to something.")
	check(t, p.Use("cancel", "new-run", "keeper:glazier", "lantern", "lantern:hoop", "begin"))
	if setup := p.Store.Session.Setup(); setup.Keeper != "glazier" || setup.Lantern != "hoop" {
		t.Errorf("the run began with %+v", setup)
	}

	p = pilot.New(core(), "feats", screens[0], p.Store)
	check(t, p.Use("feats", "earned"))
	wantSaid(t, p, "feat:zz_lit", "Its pack is not here.")
}

func TestUnlockEverythingOpensKeepersAndLanternsOnlyWhileItIsOn(t *testing.T) {
	p := pilot.New(gated(), "feats", screens[0], &pilot.Store{})
	check(t, p.Use("settings", "unlock:on", "cancel", "new-run", "keeper:glazier", "lantern", "lantern:hoop", "begin"))
	if setup := p.Store.Session.Setup(); setup.Keeper != "glazier" || setup.Lantern != "hoop" {
		t.Errorf("the run began with %+v", setup)
	}
	check(t, p.Use("menu", "give-up", "confirm", "title", "settings", "unlock:off", "cancel", "new-run", "begin"))
	if setup := p.Store.Session.Setup(); setup.Keeper != "lamplighter" || setup.Lantern != "hand_lantern" {
		t.Errorf("with the setting off again, the run began with %+v", setup)
	}
}
