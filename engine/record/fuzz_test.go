package record_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

// sealed puts a run in a file with the right checksum.
func sealed(run []byte) []byte {
	return fmt.Appendf(nil, `{"format":1,"checksum":"%.16x","run":%s}`, sha256.Sum256(run), run)
}

// FuzzRunFile changes the run inside a file and mends the checksum, which would otherwise stop every change.
func FuzzRunFile(f *testing.F) {
	lib := must(content.Load(et.Base()))
	s, _, err := record.Start(lib, engine.Setup{Seed: "fuzz"})
	for must(s, err); !s.Run().Phase().Over(); advance(s, 1) {
		if n := len(s.Recording().Commands); n%4 == 2 && n < 30 {
			var file struct{ Run json.RawMessage }
			must(0, json.Unmarshal(s.Save(), &file))
			f.Add([]byte(file.Run))
		}
	}
	f.Fuzz(func(_ *testing.T, run []byte) {
		file, err := record.Parse(sealed(run))
		if err != nil {
			return
		}
		_, _ = file.Replay(lib) // any error will do
		_, _ = file.Recording().Timeline(lib)
		continued, err := file.Continue(lib)
		if err != nil {
			return
		}
		_, _ = continued.Apply(engine.Command{Type: engine.Undo})
		for n := 0; n < 10 && !continued.Run().Phase().Over(); n++ {
			continued.Run().View()
			advance(continued, 1)
		}
	})
}

func TestFilesPastALimitAreRefusedAndThoseWithinCostLittle(t *testing.T) {
	const mostMemory = 512 << 20
	lib := library(t)
	for name, c := range map[string]struct {
		file func() []byte
		want string
	}{
		"large":  {func() []byte { return bytes.Repeat([]byte(" "), record.MostFileBytes+1) }, "larger than 64 MB"},
		"long":   {func() []byte { return sealed([]byte(`{"offers":[{}` + strings.Repeat(",{}", 300_001) + `]}`)) }, "more than 300000 values"},
		"deep":   {func() []byte { return sealed(bytes.Repeat([]byte("["), 1<<20)) }, "not a whole run file"},
		"offers": {func() []byte { return sealed([]byte(`{"offers":[{}` + strings.Repeat(",{}", 299_000) + `]}`)) }, "other packs"},
		"seed":   {func() []byte { return sealed([]byte(`{"seed":"` + strings.Repeat("a", 60<<20) + `"}`)) }, "more than 16 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			peak := et.PeakOf(t, func() {
				file, err := record.Parse(c.file())
				if err == nil {
					_, err = file.Continue(lib)
				}
				says(t, err, c.want)
			})
			if peak > mostMemory {
				t.Errorf("it took %d MB", peak>>20)
			}
		})
	}
}
