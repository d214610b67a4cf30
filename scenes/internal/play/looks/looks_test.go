package looks

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

func TestEveryVerbHasARowThatFitsWhatItDoes(t *testing.T) {
	for verb := range content.Verbs() {
		row, listed := verbs[verb]
		if !listed {
			t.Errorf("%s has no row in scenes/internal/play/looks/verbs.go", verb)
			continue
		}
		if picks := verb.WorksOnCards(); picks != (row.Pick != nil) {
			t.Errorf("%s asks for cards: %v; its row has %+v", verb, picks, row.Pick)
		}
		if p := row.Pick; p != nil && (p.Confirm == "" || p.Title == "") {
			t.Errorf("the words for picking %s are not whole: %+v", verb, p)
		}
		if row.sign != "" && len(row.Sign()) == 0 {
			t.Errorf("there is no scenery %q, for %s", row.sign, verb)
		}
		if wording.EventTerm(verb) != wording.NoTerm && row.sign == "" {
			t.Errorf("an event explains %s, with no sign", verb)
		}
	}
}

func TestEveryRoomHasItsPictures(t *testing.T) {
	for room := range content.Rooms() {
		row := rooms[room]
		if row.Sign == "" || row.Medallion == "" || len(row.Art()) == 0 || len(paint.Scenery(row.Medallion)) == 0 {
			t.Errorf("%s needs a row in scenes/internal/play/looks/rooms.go that names two pieces of assets/scenery, not %+v", room, row)
		}
	}
}

func TestOnlyWhatHasLeftTheHandIsTakenBack(t *testing.T) {
	for zone, want := range map[content.Zone]string{content.InDraw: "Take", content.InDiscard: "Take back", content.InShattered: "Take back"} {
		if got := PickFor(&content.Effect{Do: content.DoFetch, Cards: &content.Selector{In: zone}}).Confirm.Text(); got != want {
			t.Errorf("a pick from %v is confirmed with %q, want %q", zone, got, want)
		}
	}
}
