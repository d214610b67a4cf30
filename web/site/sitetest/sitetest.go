// Package sitetest stands in for the built site, which takes minutes to build, in tests that open no browser.
package sitetest

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/web/site"
)

const stamp = `const build = {"id":"000000000000","program":"glasswick-000000000000.wasm","size":4,"saves":"glasswick"};`

var files = map[string]string{
	"index.html": `<!doctype html>
<meta name="description" content="A roguelike deckbuilder in stained glass.">
<title>Glasswick</title>
<div id="loader">
<svg></svg>
<h1>Glasswick</h1>
<noscript>Glasswick needs JavaScript.</noscript>
</div>
<script>` + stamp + "</script>\n",
	"worker.js":                   stamp + "\n",
	"manifest.json":               `{"name":"Glasswick","short_name":"Glasswick","start_url":"./"}`,
	"icon.svg":                    "<svg></svg>",
	"icons/192.png":               "",
	"glasswick-000000000000.wasm": "\x00asm",
}

// Built returns the folder of a site of no release, whose program is empty.
func Built(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	if err := Write(dir, ""); err != nil {
		tb.Fatal(err)
	}
	return dir
}

// Write puts such a site in a folder, as a release of some version.
func Write(dir, version string) error {
	if err := os.MkdirAll(filepath.Join(dir, "icons"), 0o755); err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, site.LabelName), site.Label(version, slices.Sorted(maps.Keys(files))), 0o644)
}
