//go:build !js

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	programName = "glasswick"
	stampSymbol = "github.com/glasswick/glasswick/game/internal/platform/version.stamp"
)

// compile returns a desktop's program, or all the files of the site.
func compile(r release, t target) (built []file, err error) {
	dir, err := os.MkdirTemp("", "glasswick-dist")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	stamp := fmt.Sprintf("-X %s=%s", stampSymbol, r.Version)
	if t.system == browser {
		_, err = output(".", nil, "make", "web", "SITE="+dir, "STAMP="+stamp)
	} else {
		_, err = output(".", t.environment(), "go", "build", "-trimpath", "-ldflags=-s -w "+stamp, "-o", filepath.Join(dir, programName), ".")
	}
	if err != nil {
		return nil, err
	}
	return readAll(os.DirFS(dir))
}

func readAll(folder fs.FS) (files []file, err error) {
	err = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		files = append(files, file{path, plain, data})
		return err
	})
	return files, err
}

// output runs a program in dir, with additions to the environment, and returns what it printed.
func output(dir string, environment []string, program string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &complaints
	command.Env = append(command.Environ(), environment...)
	printed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", program, args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return printed, nil
}
