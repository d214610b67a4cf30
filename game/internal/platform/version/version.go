// Package version says which Glasswick this is.
package version

import (
	"cmp"
	"regexp"
	"runtime/debug"
	"strings"
)

// stamp is set by the linker in a release, to what git describe printed.
var stamp string

// String returns a tag such as v1.2.0, or a commit for a build between tags. It
// is "devel" where Go records neither, as under go run.
func String() string {
	if stamp != "" {
		return stamp
	}
	var recorded string
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	return shorten(recorded)
}

// Module is the path of Glasswick's module.
const Module = "github.com/glasswick/glasswick"

// Engine is [String] in Glasswick's own program. In one that imports Glasswick, it is the version that was imported.
func Engine() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range info.Deps {
			if dep.Path == Module {
				return shorten(cmp.Or(dep.Replace, dep).Version)
			}
		}
	}
	return String()
}

// shorten turns a module's version into one that fits the corner of a screen.
func shorten(module string) string {
	if module == "" || module == "(devel)" {
		return "devel"
	}
	module = strings.Replace(module, "+dirty", "-dirty", 1)
	// A pseudo-version ends in a time and twelve digits of a commit.
	return regexp.MustCompile(`^.*[-.]\d{14}-([0-9a-f]{7})[0-9a-f]{5}`).ReplaceAllString(module, "$1")
}
