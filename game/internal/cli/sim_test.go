//go:build unix

package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/engine/sim"
)

// An interrupter presses Ctrl-C when the progress bar first shows.
type interrupter struct {
	once sync.Once
	err  error
	text bytes.Buffer
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.once.Do(func() { i.err = syscall.Kill(os.Getpid(), syscall.SIGINT) })
	return i.text.Write(p)
}

func TestCtrlCGivesPartialResults(t *testing.T) {
	var stdout bytes.Buffer
	var stderr interrupter
	status := Run([]string{"sim", "--bot", "random", "--runs", "1000000000", "--json"}, nil, &stdout, &stderr, nil, nil)
	var report sim.Report
	if err := json.Unmarshal(stdout.Bytes(), &report); err != nil || stderr.err != nil {
		t.Fatal(err, stderr.err)
	}
	if status != statusFailed || !report.Partial || !strings.Contains(stderr.text.String(), "the results are partial") {
		t.Errorf("the status is %d, partial is %v, and standard error has %q", status, report.Partial, &stderr.text)
	}
}

func TestMergeReadsWhatAWindowsShellRedirected(t *testing.T) {
	var whole, stderr bytes.Buffer
	Run([]string{"sim", "--bot", "random", "--runs", "2", "--seed", "café", "--json"}, nil, &whole, &stderr, nil, nil)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(whole.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"utf-16": wide, "utf-8": append([]byte("\uFEFF"), whole.Bytes()...)} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		var merged bytes.Buffer
		if Run([]string{"sim", "merge", path, "--json"}, nil, &merged, &stderr, nil, nil) != statusGood || merged.String() != whole.String() {
			t.Errorf("%s does not merge to the same report: %s", name, &stderr)
		}
	}
}
