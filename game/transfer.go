package game

import (
	"bytes"
	"io"
)

// An incomingFile is a file that was dropped, picked or shared, and waits for the next tick.
type incomingFile struct {
	name string
	open func() (io.ReadCloser, error)
}

func inMemory(name string, data []byte, err error) incomingFile {
	return incomingFile{name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), err }}
}

// setExporter says how to hand the player a file, such as through a share sheet. The
// game calls export from its own goroutine. It has no effect after the first Update.
func (g *Game) setExporter(export func(name string, data []byte) error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.exporter = func(name string, data []byte) (string, error) { return "", export(name, data) }
}

// setFilePicker says how to let the player choose a file with an ending, which is then passed to
// [Game.Receive]. It has no effect after the first Update.
func (g *Game) setFilePicker(pick func(ending string)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.picker = pick
}

// Receive takes exported saves, a pack's zip or a picture for the workshop, and tells the player the outcome.
// It keeps a copy of data, and refuses more than 64 MB.
func (g *Game) Receive(name string, data []byte) {
	g.queueFile(inMemory(name, bytes.Clone(data), nil))
}

func (g *Game) queueFile(a incomingFile) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.arrived = append(g.arrived, a)
}

func (g *Game) deliverFiles() {
	g.mu.Lock()
	arrived := g.arrived
	g.arrived = nil
	g.mu.Unlock()
	for _, a := range arrived {
		g.app.AddFile(a.name, a.open)
	}
}
