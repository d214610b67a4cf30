package main

import (
	"regexp"

	exported "github.com/glasswick/glasswick/web/site"
)

// versionFlag matches the linker's flag that gives a release its version.
var versionFlag = regexp.MustCompile(`/version\.stamp=([^\s'"]+)`)

// label returns the file from which glasswick export learns a site's version and its files.
func label(files []file, ldflags string) file {
	var version string
	if match := versionFlag.FindStringSubmatch(ldflags); match != nil {
		version = match[1]
	}
	var names []string
	for _, f := range files {
		names = append(names, f.name)
	}
	return file{exported.LabelName, exported.Label(version, names)}
}
