package languages

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/say"
)

func TestTheBuiltInTranslationsLoad(t *testing.T) {
	if offered, err := Offered(assets.Languages(), nil); err != nil || offered[0] != say.English {
		t.Errorf("they are %v, with the error %v", offered, err)
	}
}

func TestAnAddedTranslationReplacesItsNamesake(t *testing.T) {
	folder := fstest.MapFS{
		"de.yaml":        {Data: []byte("{language: de, name: Deutsch}")},
		"fr.yaml":        {Data: []byte("{language: fr, name: Français}")},
		assets.Catalogue: {Data: []byte("{language: en, name: Catalogue}")},
	}
	added, err := say.Parse([]byte("{language: de, name: Mein Deutsch}"))
	if err != nil {
		t.Fatal(err)
	}
	offered, err := Offered(folder, added)
	var names []string
	for _, l := range offered {
		names = append(names, l.Name)
	}
	if want := []string{"English", "Français", "Mein Deutsch"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("got %q and %v, want %q", names, err, want)
	}
}

func TestABadTranslationIsNamed(t *testing.T) {
	_, err := Offered(fstest.MapFS{"de.yaml": {Data: []byte("language: de")}}, nil)
	if err == nil || !strings.Contains(err.Error(), "de.yaml cannot be used:\nname:") {
		t.Errorf("the error is %v", err)
	}
}
