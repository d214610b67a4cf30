//go:build !js

package cli

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/web/site/sitetest"
)

// A publisher works in a folder of its own, which has a standalone game in "table".
type publisher struct {
	*testing.T
	site string
}

func newPublisher(t *testing.T) publisher {
	p := publisher{t, sitetest.Built(t)}
	t.Chdir(t.TempDir())
	for name, data := range starter.Pack(starter.Game, "table").Files {
		p.write("table/"+name, string(data))
	}
	p.write("table/pack.yaml", "pack: {id: table, title: High Table, standalone: true}")
	return p
}

func (p publisher) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p publisher) write(name, text string) {
	p.check(os.MkdirAll(filepath.Dir(name), 0o700))
	p.check(os.WriteFile(name, []byte(text), 0o600))
}

// want exports, and expects a status and some words. A later --site overrides the publisher's.
func (p publisher) want(status int, words string, args ...string) {
	p.Helper()
	var out bytes.Buffer
	if got := Run(append([]string{"export", "--site", p.site}, args...), nil, &out, &out, nil, parseMotif); got != status || !strings.Contains(out.String(), words) {
		p.Fatalf("%q ends with %d, want %d and %q in:\n%s", args, got, status, words, &out)
	}
}

func (p publisher) files(site fs.FS) map[string]string {
	files := map[string]string{}
	p.check(fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(must(fs.ReadFile(site, name)))
		}
		return err
	}))
	return files
}

type pageStamp struct {
	ID, Program, Saves string
	Packs              []struct{ Name, File string }
}

func (p publisher) stamp(file string) (s pageStamp) {
	p.check(json.Unmarshal(regexp.MustCompile(`const build = (.*);`).FindSubmatch(must(os.ReadFile(file)))[1], &s))
	return s
}

func TestAnExportHasThePacksInOrderAndNoPathOfTheAuthors(t *testing.T) {
	p := newPublisher(t)
	p.write("private/extra.zip", string(content.Pack{Files: map[string][]byte{"a.yaml": []byte("pack: {id: extra, needs: [table]}")}}.Zip("extra")))
	p.want(statusGood, `Wrote the site of "extra"`, "private/extra.zip", "--pack", "table", "--web", "out")
	s := p.stamp("out/index.html")
	var packs []content.Pack
	for _, pack := range s.Packs {
		packs = append(packs, must(content.ReadZip(pack.Name, must(os.ReadFile("out/"+pack.File)))))
	}
	if lib := must(content.Load(packs...)); lib.Game().ID != "table" || len(packs) != 2 || packs[1].Name != "extra" || s.Saves != "glasswick-extra" {
		t.Errorf("the page has %+v", s)
	}
	if worker := p.stamp("out/worker.js"); worker.ID != s.ID || !slices.Equal(worker.Packs, s.Packs) || worker.Program == "" {
		t.Errorf("the worker has %+v, and the page %+v", worker, s)
	}

	p.want(statusGood, "itch.io", "private/extra.zip", "--pack", "table", "--web", "out.ZIP")
	zipped := must(os.ReadFile("out.ZIP"))
	if !maps.Equal(p.files(must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped))))), p.files(os.DirFS("out"))) {
		t.Error("the zip does not hold what the folder does")
	}
	p.want(statusGood, "", "table", "--web", "out.ZIP")
}

func TestAModWithNoManifestGoesByItsFolder(t *testing.T) {
	p := newPublisher(t)
	p.write("Sparks/a.yaml", "cards: []")
	t.Chdir("Sparks")
	p.want(statusGood, "has no id", ".", "--web", "../out")
	if s := p.stamp("../out/index.html"); s.Saves != "glasswick-sparks" || len(s.Packs) != 1 || s.Packs[0].Name != "Sparks" {
		t.Errorf("the page has %+v", s)
	}
}

func TestExportingAgainReplacesTheEarlierExport(t *testing.T) {
	p := newPublisher(t)
	p.want(statusGood, "", "table", "--web", "out")
	first := p.stamp("out/index.html")
	p.write("out/.git/HEAD", "kept")
	p.write("out/index.html.br", "stale")
	p.write("table/more.yaml", "cards: []")
	p.want(statusGood, "", "table", "--web", "out")
	p.want(statusGood, "", "table", "--web", "fresh")
	want := p.files(os.DirFS("fresh"))
	want[".git/HEAD"] = "kept"
	if got := p.files(os.DirFS("out")); !maps.Equal(got, want) || p.stamp("out/index.html").ID == first.ID {
		t.Errorf("it holds %q, or the build's id is the same", slices.Sorted(maps.Keys(got)))
	}
}

func TestAPacksTextStaysTextInAnExport(t *testing.T) {
	p := newPublisher(t)
	const title, description = `</title></script><b>"$1" & {{.X}}`, `"><!-- const build = {"id":"x"}; \ '`
	p.write("table/pack.yaml", fmt.Sprintf("pack: {id: table, standalone: true, title: %q, description: %q}", title, description))
	p.write("table/icon.svg", `<svg viewBox="0 0 200 200"><!-- </svg><script>alert(1)</script> --><circle cx="9" cy="9" r="9" fill="#123456"/></svg>`)
	p.want(statusGood, "", "table", "--web", "out")
	files := p.files(os.DirFS("out"))
	page := files["index.html"]
	for pattern, want := range map[string]string{`<title>([^<]*)</title>\n`: title, `<h1>([^<]*)</h1>\n`: title, `content="([^"<]*)">\n`: description, `<p>([^<]*)</p>\n`: description} {
		if got := regexp.MustCompile(pattern).FindStringSubmatch(page); got == nil || html.UnescapeString(got[1]) != want {
			t.Errorf("%s matches %q, want %q", pattern, got, want)
		}
	}
	if strings.Count(page, "<script>") != 1 || strings.Contains(page, "<b>") || strings.Contains(page, "<!--") || strings.Contains(page, "Glasswick") {
		t.Errorf("the page is:\n%s", page)
	}
	var manifest struct{ Name, Description string }
	p.check(json.Unmarshal([]byte(files["manifest.json"]), &manifest))
	if manifest.Name != title || manifest.Description != description {
		t.Errorf("the manifest has %+v", manifest)
	}
	icon := files["icon.svg"]
	p.check(xml.Unmarshal([]byte(icon), new(struct{})))
	if !strings.Contains(icon, "#123456") || strings.Contains(icon, "script") || !strings.Contains(page, icon) || !strings.HasPrefix(files["icons/192.png"], "\x89PNG") {
		t.Errorf("the icon is %s, or it is not on the page or in the PNG", icon)
	}
}

func TestARefusedExportWritesNothing(t *testing.T) {
	p := newPublisher(t)
	p.write("broken/a.yaml", "cards: [{id: x}]")
	p.write("notes/index.html", "mine")
	p.write("notes.zip", string(starter.Pack(starter.Card, "").Zip("notes")))
	p.write("old/index.html", "")
	p.write("old/worker.js", "")
	p.check(sitetest.Write("release", "v0.0.1"))
	p.check(sitetest.Write("other", ""))
	p.write("other/site.json", `{"engine":"0"}`)
	p.check(sitetest.Write("cut", ""))
	p.check(os.Remove("cut/worker.js"))
	p.want(statusGood, "", "table", "--web", "earlier")
	p.write("earlier/CNAME", "mine")
	before := p.files(os.DirFS("."))
	for args, words := range map[string]string{
		"broken --web out":                 "broken/a.yaml:1",
		"table --web table":                "is inside table",
		"table --web table/a/b.zip":        "is inside table",
		"table --web notes":                `holds "index.html", which no export wrote`,
		"table --web notes.zip":            "which no export wrote",
		"table --web notes/index.html":     "is a file",
		"table --web earlier":              `holds "CNAME"`,
		"table --web release":              "which no export wrote",
		"table --web out --site release":   `another version of Glasswick ("v0.0.1")`,
		"table --web out --site other":     "another version",
		"table --web out --site old":       "an earlier version",
		"table --web out --site earlier":   "is an exported game",
		"table --web out --site cut":       "is not whole",
		"table --web out --site notes.zip": "is not a built site",
		"table --web out --site=":          "run `make web`",
	} {
		p.want(statusFailed, words, strings.Fields(args)...)
	}
	p.want(statusUsage, "needs --web", "table")
	if os.Symlink("table", "link") == nil { // Windows may not allow one
		p.want(statusFailed, "is inside table", "table", "--web", "link/out")
		p.check(os.Remove("link"))
	}
	if !maps.Equal(p.files(os.DirFS(".")), before) {
		t.Error("a file was written")
	}
}

func TestASiteIsFoundBesideTheProgramOrItsFolder(t *testing.T) {
	p := newPublisher(t)
	p.check(sitetest.Write("downloads/program/dist/web", ""))
	p.write("downloads/glasswick-v1.0.0-web.zip", "")
	p.write("downloads/glasswick-v1.0.0-linux-amd64.tar.gz", "")
	want := []string{filepath.FromSlash("downloads/glasswick-v1.0.0-web.zip"), filepath.FromSlash("downloads/program/dist/web")}
	if got := sitesBeside(filepath.FromSlash("downloads/program")); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
