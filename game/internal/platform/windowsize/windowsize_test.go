package windowsize

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheWindowOpensAtASizeThatFits(t *testing.T) {
	first := Size{Width: 1280, Height: 720}
	for name, c := range map[string]struct {
		file          string
		width, height int
		want          Size
	}{
		"no file":                {"", 1920, 1080, first},
		"no file, small monitor": {"", 1366, 768, Size{Width: 1229, Height: 691}},
		"no monitor":             {"", 0, 0, first},
		"remembered":             {`{"width":900,"height":1040}`, 1920, 1080, Size{Width: 900, Height: 1040}},
		"maximised":              {`{"width":800,"height":600,"maximised":true}`, 1920, 1080, Size{800, 600, true}},
		"the monitor has shrunk": {`{"width":2400,"height":1300}`, 1280, 800, Size{Width: 1152, Height: 720}},
		"one side is too long":   {`{"width":700,"height":1080}`, 1920, 1080, Size{Width: 700, Height: 972}},
		"a tiny monitor":         {`{"width":800,"height":600}`, 320, 240, Size{Width: 320, Height: 320}},
		"too small":              {`{"width":1,"height":500}`, 1920, 1080, Size{Width: 320, Height: 500}},
		"cut short":              {`{"width":900,"hei`, 1920, 1080, first},
		"a side missing":         {`{"width":900}`, 1920, 1080, first},
		"negative":               {`{"width":-900,"height":600,"maximised":true}`, 1920, 1080, first},
		"absurd":                 {`{"width":900000,"height":600}`, 0, 0, first},
		"the wrong type":         {`{"width":900,"height":600,"maximised":"yes"}`, 1920, 1080, first},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if c.file != "" {
				if err := os.WriteFile(filepath.Join(dir, fileName), []byte(c.file), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if _, got := Load(dir, c.width, c.height); got != c.want {
				t.Errorf("it opens at %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestWhatThePlayerSettlesOnIsRemembered(t *testing.T) {
	first, chosen := Size{Width: 1280, Height: 720}, Size{Width: 900, Height: 600}
	growing, full := Size{Width: 1920, Height: 1050}, Size{1920, 1050, true}
	for name, c := range map[string]struct {
		readings []Size
		want     Size
	}{
		"resized":            {[]Size{chosen, chosen}, chosen},
		"still dragging":     {[]Size{growing, chosen}, first},
		"maximised":          {[]Size{chosen, chosen, growing, full, full}, Size{900, 600, true}},
		"maximised and back": {[]Size{full, full, first, first}, first},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			memory, _ := Load(dir, 1920, 1080)
			observe(t, memory, c.readings...)
			if _, got := Load(dir, 1920, 1080); got != c.want {
				t.Errorf("it reopens at %+v, want %+v", got, c.want)
			}
		})
	}
}

func observe(t *testing.T, memory *Tracker, readings ...Size) {
	t.Helper()
	for _, reading := range readings {
		if err := memory.Observe(reading); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASmallerMonitorDoesNotEraseTheSizeChosenOnALargeOne(t *testing.T) {
	dir, large := t.TempDir(), Size{Width: 2400, Height: 1300}
	memory, _ := Load(dir, 2560, 1440)
	observe(t, memory, large)
	if err := memory.Flush(); err != nil {
		t.Fatal(err)
	}
	memory, shrunk := Load(dir, 1280, 800)
	observe(t, memory, shrunk, shrunk)
	if _, got := Load(dir, 2560, 1440); got != large {
		t.Errorf("it reopens at %+v, want %+v", got, large)
	}
}

func TestAFolderThatCannotBeWrittenIsReportedOnce(t *testing.T) {
	memory, _ := Load(filepath.Join(t.TempDir(), "gone"), 1920, 1080)
	chosen := Size{Width: 900, Height: 600}
	observe(t, memory, chosen)
	if err := memory.Observe(chosen); err == nil || !strings.Contains(err.Error(), "cannot remember the window's size") {
		t.Errorf("got %v, want an error that says what was lost", err)
	}
	observe(t, memory, chosen)
}
