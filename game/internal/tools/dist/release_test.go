//go:build !js

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestTheVersionComesFromGit(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(dir))
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_COMMITTER_DATE", "2026-01-02T05:04:06+02:00")
	git := func(args ...string) {
		must(output(dir, nil, "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...))
	}
	edit := func(text string) { check(os.WriteFile(filepath.Join(dir, "file"), []byte(text), 0o600)) }
	want := func(pattern, number string) {
		t.Helper()
		r := must(describe(dir, ""))
		if !regexp.MustCompile(pattern).MatchString(r.Version) || r.Number() != number || !r.date.Equal(sample.date) {
			t.Errorf("got %s (%s) of %v, want %s (%s) of %v", r.Version, r.Number(), r.date, pattern, number, sample.date)
		}
	}

	if _, err := describe(dir, ""); err == nil || !strings.Contains(err.Error(), "VERSION=") {
		t.Errorf("with no history it says %v, want how to give a version", err)
	}
	if r := must(describe(dir, "v2.0.0")); r.Version != "v2.0.0" || r.date.Equal(time.Time{}) {
		t.Errorf("with no history, and a version given, got %+v", r)
	}
	git("init")
	edit("first")
	git("add", ".")
	git("commit", "-m", "first")
	git("tag", "not-a-version")
	want(`^[0-9a-f]{7}$`, "0.0.0")
	git("tag", "v1.2.3")
	want(`^v1\.2\.3$`, "1.2.3")
	edit("second")
	want(`^v1\.2\.3-dirty$`, "1.2.3")
	git("commit", "-am", "second")
	want(`^v1\.2\.3-1-g[0-9a-f]{7}$`, "1.2.3")
}

func TestBadArgumentsAreNamedBeforeAnythingIsWritten(t *testing.T) {
	for _, c := range []struct{ version, target, want string }{
		{"v1.0.0", "darwin-arm64", `no target "darwin-arm64"; choose from [linux-amd64 `},
		{"1.0 beta", "web", `the version "1.0 beta"`},
		{"../v1", "web", `the version "../v1"`},
	} {
		out := filepath.Join(t.TempDir(), "out")
		if err := run(out, c.version, []string{c.target}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %s", err, c.want)
		}
		if _, err := os.Stat(out); err == nil {
			t.Error("the folder was made")
		}
	}
}
