//go:build browser && !js

package main

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"testing"
	"testing/fstest"
)

// transfer is a script for a DataTransfer that holds a zipped pack, whose keeper has the given title.
func transfer(p *phone, title string) string {
	return transferPack(p, title, fmt.Sprintf("keepers: [{id: lamplighter, title: %s, hp: 7, deck: [spark]}]", title))
}

func transferPack(p *phone, title, yaml string) string {
	return transferFile(title+".zip", zipOf(p, fstest.MapFS{"pack.yaml": {Data: []byte(yaml)}}))
}

func zipOf(p *phone, files fstest.MapFS) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	p.check(errors.Join(w.AddFS(files), w.Close()))
	return data.Bytes()
}

// drop drops the file of a script for a DataTransfer on the game.
func (p *phone) drop(transfer string) {
	p.Helper()
	p.run(`document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {bubbles: true, dataTransfer: ` + transfer + `}))`)
}

func transferFile(name string, data []byte) string {
	return fmt.Sprintf(`(t => (t.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], %q)), t))(new DataTransfer())`,
		base64.StdEncoding.EncodeToString(data), name)
}

func TestAZipCanBeDroppedOrPickedAndOutlastsAReload(t *testing.T) {
	p := launch(t, "packs")
	p.tap("packs")
	p.drop(transfer(p, "Dropped"))
	p.untilShown("pack:0")

	// Stand in for the player at the browser's dialog, which opens on the input's click.
	p.run(`document.querySelector("input[type=file]").addEventListener("click", e => {
		e.preventDefault();
		e.target.files = ` + transfer(p, "Picked") + `.files;
		e.target.dispatchEvent(new Event("change"));
	})`)
	p.tap("add-pack")
	p.untilShown("pack:1")

	p.reload()
	p.begin()
	if got := p.saved().Run().View().Keeper.Title; got != "Picked" {
		t.Errorf("the keeper is %s, want that of the last pack added", got)
	}
}
