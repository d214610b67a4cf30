//go:build !js

package main

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// A release is one version of the game. The templates in files read its exported parts.
type release struct {
	Version string
	// date is given to every file, so that building a commit again gives the same archives.
	date time.Time
}

var (
	// A version goes unescaped into file names, linker flags and XML.
	safeVersion     = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]*$`)
	numberedVersion = regexp.MustCompile(`^v?(\d+\.\d+\.\d+)`)
)

// describe returns the release that is checked out in dir. An empty version is asked of git.
func describe(dir, version string) (release, error) {
	if version == "" {
		described, err := output(dir, nil, "git", "describe", "--tags", "--match=v[0-9]*", "--always", "--dirty", "--abbrev=7")
		if err != nil {
			return release{}, fmt.Errorf("git cannot tell the version, so give one, as in make dist VERSION=v1.0.0: %w", err)
		}
		version = strings.TrimSpace(string(described))
	}
	if !safeVersion.MatchString(version) {
		return release{}, fmt.Errorf("the version %q must be letters and digits, with only . + and - among them", version)
	}
	r := release{Version: version, date: time.Now()} // source without its history has no other date
	if committed, err := output(dir, nil, "git", "log", "-1", "--no-show-signature", "--format=%cI"); err == nil {
		if r.date, err = time.Parse(time.RFC3339, strings.TrimSpace(string(committed))); err != nil {
			return release{}, err
		}
	}
	r.date = r.date.UTC().Truncate(time.Second)
	return r, nil
}

// Number is the version as Windows and macOS want it: three numbers, which are 0 before the first tag.
func (r release) Number() string {
	if match := numberedVersion.FindStringSubmatch(r.Version); match != nil {
		return match[1]
	}
	return "0.0.0"
}
