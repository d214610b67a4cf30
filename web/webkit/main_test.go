//go:build webkit && linux

// Package webkit tests the built site in WebKitGTK, by real X input.
// It uses no WebDriver, because under automation WebKit shows no picker.
package webkit

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

var (
	patience = flag.Duration("patience", 2*time.Minute, "bound each wait, only so that a hang ends")
	prebuilt = flag.String("site", "", "test the site in this `folder`, in place of building one")
)

// All tests share one site, and the caches that a browser would otherwise fill at each start.
var siteDir, cacheDir string

func TestMain(m *testing.M) {
	flag.Parse()
	if err := setUpAndTest(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func setUpAndTest(m *testing.M) (err error) {
	if os.Getenv("MINIBROWSER") == "" {
		return errors.New("$MINIBROWSER must name WebKitGTK's MiniBrowser; sh .ci/suite webkit finds it")
	}
	if cacheDir, err = os.MkdirTemp("", "glasswick"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(cacheDir)) }()
	siteDir = *prebuilt
	if siteDir == "" {
		siteDir = filepath.Join(cacheDir, "site")
		if out, err := exec.Command("go", "run", "..", "-dir", siteDir).CombinedOutput(); err != nil {
			return fmt.Errorf("building the site: %w\n%s", err, out)
		}
	}
	m.Run() // the test binary exits with its result
	return nil
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitFor(t *testing.T, what string, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(*patience); !met(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting for %s", what)
		}
	}
}

func receive[T any](t *testing.T, what string, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(*patience):
		t.Fatalf("timed out waiting for %s", what)
	}
	return value
}
