//go:build !js

// Dist builds the archives of a release, and their checksums. Run it from the
// repository's root, as make dist does:
//
//	dist [-out DIR] [-version VERSION] [TARGET...]
//
// With no target it builds them all. docs/desktop.md says what each holds.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const checksumsName = "SHA256SUMS"

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	out := flag.String("out", "dist/release", "write the archives to this `folder`")
	version := flag.String("version", "", "call the release this (default: what git describes)")
	flag.Parse()
	if err := run(*out, *version, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(out, version string, names []string) error {
	chosen, err := chooseTargets(names)
	if err != nil {
		return err
	}
	r, err := describe(".", version)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, t := range chosen {
		path := filepath.Join(out, t.archiveName(r))
		log.Print(path)
		if err := buildArchive(path, r, t); err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	return writeChecksums(out, r)
}

func buildArchive(path string, r release, t target) error {
	licences, err := licencesOf(".", t)
	if err != nil {
		return err
	}
	built, err := compile(r, t)
	if err != nil {
		return err
	}
	archive, err := pack(r, t, built, licences)
	if err != nil {
		return err
	}
	return publish(path, archive)
}

// publish writes a file whole or not at all, so that no checksum vouches for half of one.
func publish(path string, data []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(path, plain)
}

// writeChecksums covers all of a release's archives in a folder, those of an earlier run too.
func writeChecksums(dir string, r release) error {
	var sums []byte
	for _, t := range targets {
		name := t.archiveName(r)
		data, err := os.ReadFile(filepath.Join(dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return publish(filepath.Join(dir, checksumsName), sums)
}
