//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// FuzzPipe holds that each line has one answer, and that a refused one changes nothing.
func FuzzPipe(f *testing.F) {
	lib := must(packs.Load())
	f.Add([]byte(`{"type":"answer","item":1}` + "\n" + `{"type":"travel","item":1}` + "\r\n" + `{"type":"play","card":1,"target":1,"swap":0}` + "\n" + exampleCommand))
	f.Add([]byte("\ufeff{\"type\":\"move_pane\",\"card\":11,\"item\":-1}\n\n[{}]\n{\"type\":\"give_up\"}\n{\"type\":\"undo\"}"))
	f.Fuzz(func(t *testing.T, input []byte) {
		session, opening, err := record.Start(lib, engine.Setup{Seed: "fuzz"})
		if err != nil {
			t.Fatal(err)
		}
		answers, hash := 0, ""
		p := pipe{session: session, files: &recorder{}, out: listener(func(r reply) {
			answers++
			if !r.OK && (r.Reason == "" || r.Hash != hash) {
				t.Errorf("answer %d is a refusal, with the reason %q and the hash %s after %s", answers, r.Reason, r.Hash, hash)
			}
			hash = r.Hash
		})}
		want := 1
		for range bytes.Lines(input) {
			want++
		}
		if err := p.serve(opening, bytes.NewReader(input)); err != nil || answers != want {
			t.Errorf("there are %d answers, want %d: %v", answers, want, err)
		}
	})
}

// BenchmarkLongLine refuses one line, of a megabyte and of ten.
func BenchmarkLongLine(b *testing.B) {
	session, _, err := record.Start(must(packs.Load()), engine.Setup{Seed: "long"})
	if err != nil {
		b.Fatal(err)
	}
	for _, times := range []int{1, 10} {
		line := strings.Repeat("[", times<<20)
		b.Run(fmt.Sprint("x", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p := pipe{session: session, out: io.Discard}
				if err := p.serve(nil, strings.NewReader(line)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
