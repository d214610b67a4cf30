//go:build webkit && linux

package webkit

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

//go:embed probe.js
var probeScript string

// A site serves the built game on loopback, with probe.js in its page.
type site struct {
	url    string
	probes chan *probe // one for each load of that page
	byID   sync.Map
}

// A probe is the line to one load of the page.
type probe struct {
	questions chan string
	answers   chan answer
}

// An answer is the value of an expression, or what it threw.
type answer struct {
	Value  json.RawMessage
	Thrown string
}

func newSite(t *testing.T) *site {
	t.Helper()
	index, err := os.ReadFile(filepath.Join(siteDir, "index.html"))
	check(t, err)
	index = bytes.Replace(index, []byte("<script>"), []byte("<script>"+probeScript+"</script><script>"), 1)

	s := &site{probes: make(chan *probe)}
	mux := http.NewServeMux()
	mux.Handle("GET /game/", http.StripPrefix("/game", http.FileServer(http.Dir(siteDir))))
	for _, pattern := range []string{"GET /game/{$}", "GET /game/index.html"} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, "%s", index) })
	}
	mux.HandleFunc("GET /portal", s.servePortal)
	mux.HandleFunc("GET /probe/{id}", s.sendQuestions)
	mux.HandleFunc("POST /probe/{id}", s.takeAnswer)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *site) gameURL() string { return s.url + "/game/?inspect&seed=bells" }

// portalURL is a page on localhost that frames the game on 127.0.0.1, which is another site.
func (s *site) portalURL() string {
	return strings.Replace(s.url, "127.0.0.1", "localhost", 1) + "/portal"
}

func (s *site) servePortal(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprintf(w, `<!doctype html><title>Glasswick</title><iframe src=%q width="960" height="640" allow="fullscreen"></iframe>`, s.gameURL())
}

// sendQuestions streams expressions to a page for as long as it lives.
func (s *site) sendQuestions(w http.ResponseWriter, r *http.Request) {
	p := &probe{make(chan string, 1), make(chan answer, 1)}
	s.byID.Store(r.PathValue("id"), p)
	w.Header().Set("Content-Type", "text/event-stream")
	for announce := s.probes; ; {
		select {
		case announce <- p:
			announce = nil
		case question := <-p.questions:
			line, _ := json.Marshal(question) // any string can be
			fmt.Fprintf(w, "data: %s\n\n", line)
			w.(http.Flusher).Flush()
		case <-r.Context().Done():
			return
		}
	}
}

func (s *site) takeAnswer(_ http.ResponseWriter, r *http.Request) {
	var a answer
	if err := json.NewDecoder(r.Body).Decode(&a); err != nil {
		a.Thrown = err.Error()
	}
	if p, ok := s.byID.Load(r.PathValue("id")); ok {
		p.(*probe).answers <- a
	}
}
