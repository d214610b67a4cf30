//go:build browser && !js

package main

import (
	"encoding/json"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/andybalholm/brotli"
)

// A host is a static host that sends no lengths and lets nothing be cached. It notes what it is asked for.
type host struct {
	mu    sync.Mutex
	dir   string
	quirk quirk
	asked []string
	sent  int
}

// A quirk may answer for a file in the host's place. Data is nil if there is no such file.
type quirk func(w http.ResponseWriter, r *http.Request, data []byte) (answered bool)

func newHost(q quirk) *host { return &host{dir: siteDir, quirk: q} }

func (h *host) change(dir string, q quirk) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dir, h.quirk, h.asked = dir, q, nil
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := path.Clean(r.URL.Path)
	if name == "/" {
		name += pageName
	}
	h.mu.Lock()
	data, err := os.ReadFile(filepath.Join(h.dir, name))
	h.asked, h.sent = append(h.asked, name), h.sent+len(data)
	quirk := h.quirk
	h.mu.Unlock()

	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	switch {
	case quirk != nil && quirk(w, r, data):
	case err != nil:
		http.NotFound(w, r)
	default:
		stream(w, data)
	}
}

// stream ignores errors, since a browser may hang up at any time.
func stream(w http.ResponseWriter, data []byte) {
	_, _ = w.Write(data)
	_ = http.NewResponseController(w).Flush()
}

// programs returns the extension of each copy of a program that has been asked for, and the bytes of all files.
func (h *host) programs() (extensions []string, sent int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, name := range h.asked {
		if isProgram(name) {
			extensions = append(extensions, path.Ext(name))
		}
	}
	return extensions, h.sent
}

func (h *host) wantPrograms(tb testing.TB, want ...string) {
	tb.Helper()
	if got, _ := h.programs(); !slices.Equal(got, want) {
		tb.Errorf("the program was fetched as %q, want %q", got, want)
	}
}

func isProgram(name string) bool { return anyProgram.MatchString(path.Base(name)) }

// brotliUpTo compresses WebAssembly files of at most so many bytes.
func brotliUpTo(size int) quirk {
	return func(w http.ResponseWriter, r *http.Request, data []byte) bool {
		if data == nil || len(data) > size || !strings.HasSuffix(r.URL.Path, ".wasm") {
			return false
		}
		w.Header().Set("Content-Encoding", "br")
		packer := brotli.NewWriterLevel(w, brotli.BestSpeed)
		_, _ = packer.Write(data)
		_ = packer.Close()
		return true
	}
}

// stampOf reads a site's stamp from its page.
func stampOf(tb testing.TB, dir string) (s stamp) {
	tb.Helper()
	page, err := os.ReadFile(filepath.Join(dir, pageName))
	if err == nil {
		err = json.Unmarshal(regexp.MustCompile(`const build = (.*);`).FindSubmatch(page)[1], &s)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// nextBuild writes a site whose program has one more section, which does nothing, over a copy of the present one.
func nextBuild(p *phone) (dir string) {
	p.Helper()
	dir = p.TempDir()
	p.check(os.CopyFS(dir, os.DirFS(siteDir)))
	program, err := os.ReadFile(filepath.Join(dir, stampOf(p, dir).Program))
	p.check(err)
	runtime, err := goRuntime()
	p.check(err)
	files, err := assemble(append(program, "\x00\x05\x04next"...), probe, runtime)
	p.check(err)
	p.check(publish(dir, files))
	return dir
}
