// Icons draws every icon in the repository from icon.svg. Run it from the
// repository's root, as make icons does. It needs rsvg-convert and pngquant.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

//go:embed icon.svg
var source []byte

// A view is the id of a group in the source.
type view string

const (
	square     view = "square"
	maskable   view = "maskable"
	lancet     view = "lancet"
	rounded    view = "rounded"
	adaptive   view = "adaptive"
	monochrome view = "monochrome"
)

type icon struct {
	path string
	view view
	side int // in pixels
}

const (
	xcassets = "mobile/ios/Glasswick/Assets.xcassets/"
	mipmap   = "mobile/android/app/src/main/res/mipmap-xxxhdpi/"
)

var icons = []icon{
	{"web/icons/192.png", lancet, 192},
	{"web/icons/512.png", lancet, 512},
	{"web/icons/maskable-512.png", maskable, 512},
	{"web/icons/apple-180.png", square, 180},
	{xcassets + "AppIcon.appiconset/icon-1024.png", square, 1024},
	{xcassets + "Flame.imageset/flame.png", lancet, 384},
	{mipmap + "ic_launcher_foreground.png", adaptive, 432},
	{mipmap + "ic_launcher_monochrome.png", monochrome, 432},
	{"game/internal/platform/appicon/16.png", lancet, 16},
	{"game/internal/platform/appicon/32.png", lancet, 32},
	{"game/internal/platform/appicon/48.png", lancet, 48},
	{"game/internal/platform/appicon/128.png", lancet, 128},
	{"game/internal/tools/dist/files/icon-256.png", lancet, 256},
	{"game/internal/tools/dist/files/macos-32.png", rounded, 32},
	{"game/internal/tools/dist/files/macos-256.png", rounded, 256},
	{"game/internal/tools/dist/files/macos-512.png", rounded, 512},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("icons: ")
	for _, icon := range icons {
		if err := icon.write(); err != nil {
			log.Fatalf("%s: %v", icon.path, err)
		}
	}
}

func (i icon) write() error {
	shown, _, _ := bytes.Cut(source, []byte("</defs>"))
	svg := fmt.Appendf(nil, `%s</defs><use href="#%s"/></svg>`, shown, i.view)
	side := strconv.Itoa(i.side)
	drawn, err := filter(svg, "librsvg2-bin", "rsvg-convert", "--width", side, "--height", side)
	if err != nil {
		return err
	}
	// A palette makes the files a quarter of the size, and leaves an opaque one with no alpha, as the App Store demands.
	small, err := filter(drawn, "pngquant", "pngquant", "--speed=1", "--floyd=0.5", "--strip", "-")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(i.path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(i.path, small, 0o644)
}

// filter passes input through a program, which a Debian package provides.
func filter(input []byte, debian, program string, args ...string) ([]byte, error) {
	if _, err := exec.LookPath(program); err != nil {
		return nil, fmt.Errorf("%s is not installed (Debian: apt-get install %s)", program, debian)
	}
	command := exec.Command(program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	return output, nil
}
