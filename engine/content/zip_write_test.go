package content_test

import (
	"reflect"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestAZippedPackReadsBackTheSame(t *testing.T) {
	for name, files := range map[string]map[string][]byte{
		"loose files":     {"cards.yaml": []byte("\ufeffcards: []\r\n"), "motifs/étoile.svg": []byte("<svg/>")},
		"only one folder": {"motifs/a.svg": []byte("<svg/>"), "motifs/b.svg": []byte("<svg />")},
	} {
		back, err := content.ReadZip("mine.zip", content.Pack{Files: files}.Zip("mine"))
		if err != nil || !reflect.DeepEqual(back.Files, files) {
			t.Errorf("%s: read back as %q (%v)", name, back.Files, err)
		}
	}
}
