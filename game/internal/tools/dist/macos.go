//go:build !js

package main

import "encoding/binary"

func macFiles(r release, program, licences []byte) []file {
	const contents = "Glasswick.app/Contents/"
	return []file{
		{contents + "Info.plist", plain, fill("Info.plist", r)},
		{contents + "MacOS/" + programName, runnable, program},
		{contents + "Resources/glasswick.icns", plain, icns()},
		{contents + "Resources/" + licencesName, plain, licences}, // the app is dragged away from its folder
	}
}

// icns returns the app's icon: a chunk that holds a chunk for each size.
func icns() []byte {
	var sizes []byte
	for _, size := range []struct{ kind, png string }{
		{"ic11", "macos-32.png"},  // 16 points at 2×
		{"ic13", "macos-256.png"}, // 128 at 2×
		{"ic08", "macos-256.png"},
		{"ic14", "macos-512.png"}, // 256 at 2×
	} {
		sizes = append(sizes, chunk(size.kind, asset(size.png))...)
	}
	return chunk("icns", sizes)
}

// chunk puts before some data its kind, and a length that counts those eight bytes too.
func chunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
