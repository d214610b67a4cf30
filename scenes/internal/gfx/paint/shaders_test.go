package paint

import (
	"io/fs"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/assets"
)

func TestEveryShaderCompiles(t *testing.T) {
	names, err := fs.Glob(assets.Shaders(), "*.kage")
	if err != nil || len(names) == 0 {
		t.Fatalf("no shaders: %v", err)
	}
	for _, name := range names {
		source, err := fs.ReadFile(assets.Shaders(), name)
		if err == nil {
			_, err = ebiten.NewShader(source)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
