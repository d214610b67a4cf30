//go:build linux

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheLinuxArchiveInstallsAndRemovesItself(t *testing.T) {
	target, unpacked, base := target{linux, "amd64"}, t.TempDir(), t.TempDir()
	for name, f := range unpack(t, sample, target, packed(target)) {
		check(os.WriteFile(filepath.Join(unpacked, name), f.data, f.mode))
	}
	home := filepath.Join(base, "two words $5 100%")
	install := func(args ...string) map[string][]byte {
		must(output(base, []string{"HOME=" + home, "XDG_DATA_HOME="}, "sh", append([]string{filepath.Join(unpacked, "install.sh")}, args...)...))
		installed := map[string][]byte{}
		for _, f := range must(readAll(os.DirFS(home))) {
			installed[f.path] = f.data
		}
		return installed
	}

	installed := install()
	if !bytes.Equal(installed[".local/bin/glasswick"], standIn()) || installed[".local/share/icons/hicolor/256x256/apps/glasswick.png"] == nil {
		t.Error("the program or its icon is not where desktops look")
	}
	entry := string(installed[".local/share/applications/glasswick.desktop"])
	if want := `Exec="` + base + `/two words \\$5 100%%/.local/bin/glasswick"`; !strings.Contains(entry, want) || strings.Count(entry, "Exec=") != 1 {
		t.Errorf("want the one line %s in:\n%s", want, entry)
	}
	if left := install("--remove"); len(left) > 0 {
		t.Errorf("%d files are left", len(left))
	}
}
