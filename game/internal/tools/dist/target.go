//go:build !js

package main

import (
	"fmt"
	"slices"
)

// A system is a GOOS.
type system string

const (
	linux   system = "linux"
	windows system = "windows"
	macOS   system = "darwin"
	browser system = "js"
)

// A target is what one archive runs on.
type target struct {
	system system
	arch   string
}

var targets = []target{
	{linux, "amd64"}, {linux, "arm64"},
	{windows, "amd64"}, {windows, "arm64"},
	{macOS, "amd64"}, {macOS, "arm64"},
	{browser, "wasm"},
}

// String is the target's name on the command line and in its archive's.
func (t target) String() string {
	if t.system == browser {
		return "web"
	}
	if t.system == macOS {
		return "macos-" + t.arch
	}
	return string(t.system) + "-" + t.arch
}

// chooseTargets returns the targets named, or with no names all of them.
func chooseTargets(names []string) ([]target, error) {
	if len(names) == 0 {
		return targets, nil
	}
	var chosen []target
	for _, name := range names {
		i := slices.IndexFunc(targets, func(t target) bool { return t.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no target %q; choose from %v", name, targets)
		}
		chosen = append(chosen, targets[i])
	}
	return chosen, nil
}

// environment makes the go command build for the target. No desktop needs cgo.
func (t target) environment() []string {
	return []string{"GOOS=" + string(t.system), "GOARCH=" + t.arch, "CGO_ENABLED=0"}
}

// folderName is what a desktop's archive unpacks to.
func (t target) folderName(r release) string { return fmt.Sprintf("glasswick-%s-%s", r.Version, t) }

func (t target) archiveName(r release) string {
	if t.system == linux {
		return t.folderName(r) + ".tar.gz"
	}
	return t.folderName(r) + ".zip"
}
