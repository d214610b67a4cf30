package shelf

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/store"
)

func TestAnExportHasANameThatAnyDeviceTakes(t *testing.T) {
	for name, want := range map[string]string{
		"dawn-1.2.zip":                   "dawn-1.2.zip",
		"Dawn (2).ZIP":                   "Dawn.zip",
		"Été 灯.zip":                      "Été 灯.zip",
		`../..\a:b*c?"<d>|` + "\n.zip":   "a-b-c-d.zip",
		".hidden.zip":                    "hidden.zip",
		"__MACOSX.zip":                   "MACOSX.zip",
		"Nul.zip":                        "pack-Nul.zip",
		"com1.x.zip":                     "pack-com1.x.zip",
		"???.zip":                        "pack.zip",
		strings.Repeat("灯", 99) + ".zip": strings.Repeat("灯", 60) + ".zip",
	} {
		s, _ := open(t, store.Memory{})
		add(t, s, name, "dawn")
		got, zipped := s.Export(0)
		if pack, err := content.ReadZip(got, zipped); got != want || err != nil || s.IndexByFiles(pack) != 0 {
			t.Errorf("%q is exported as %q, want %q, or reads back changed (%v)", name, got, want, err)
		}
	}
}

func TestAPackWithAnIDIsExportedUnderItsTitle(t *testing.T) {
	s, _ := open(t, store.Memory{})
	if _, err := s.Add(content.Pack{Name: "untitled.zip", Files: map[string][]byte{"a.yaml": []byte("pack: {id: a, title: High Table 1/2}")}}); err != nil {
		t.Fatal(err)
	}
	if name, _ := s.Export(0); name != "high-table-1-2.zip" {
		t.Errorf("it is exported as %s", name)
	}
}

func TestAPackThatIsMadeHereHasTheNameOfItsExport(t *testing.T) {
	s, _ := open(t, store.Memory{})
	i, err := s.Create(zipOf("other.zip", `pack: {id: a, title: "Zoë's \"Mod\" - #1"}`))
	if err != nil {
		t.Fatal(err)
	}
	const want = "zoës-mod-1.zip"
	if name, _ := s.Export(i); name != want || s.Packs()[i].Name != want || s.Details(i).ExportName != want {
		t.Errorf("it is listed as %s, and exported as %s", s.Packs()[i].Name, name)
	}
}

func TestPacksOfOneTitleAreToldApart(t *testing.T) {
	s, _ := open(t, store.Memory{})
	create := func(yaml string, want ...string) {
		t.Helper()
		_, err := s.Create(zipOf("new.zip", yaml))
		var marks []string
		for _, pack := range s.Packs() {
			if !pack.FromCommandLine {
				marks = append(marks, pack.Mark)
			}
		}
		if err != nil || !slices.Equal(marks, want) {
			t.Errorf("the marks are %q, want %q (%v)", marks, want, err)
		}
	}
	addAll(t, s, zipOf("sent.zip", "pack: {id: a, title: Dawn}"))
	create("pack: {id: b, title: Dusk}", "", "")
	create("pack: {id: a, title: Dawn} # mine", "sent.zip", "", "Edited here")
	create("pack: {id: c, title: Dawn}", "sent.zip", "", "dawn.zip", "dawn (2).zip")
}
