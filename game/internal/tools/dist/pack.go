//go:build !js

package main

import (
	"bytes"
	"embed"
	"path"
	"text/template"
)

const licencesName = "LICENCES.txt"

//go:embed files
var embedded embed.FS

// pack returns a target's archive, given what was compiled for it.
func pack(r release, t target, built []file, licences []byte) (archive []byte, err error) {
	var files []file
	switch t.system {
	case browser:
		// itch.io looks for index.html at the root.
		return zipped(append(built, file{licencesName, plain, licences}), r.date)
	case linux:
		files = linuxFiles(built[0].data)
	case macOS:
		files = macFiles(r, built[0].data, licences)
	case windows:
		if files, err = windowsFiles(r, built[0].data); err != nil {
			return nil, err
		}
	}
	readme := fill("README.txt", struct{ Version, System string }{r.Version, string(t.system)})
	files = append(files, file{"README.txt", plain, readme}, file{licencesName, plain, licences})
	for i := range files {
		files[i].path = path.Join(t.folderName(r), files[i].path)
	}
	if t.system == linux {
		return tarred(files, r.date)
	}
	return zipped(files, r.date)
}

func linuxFiles(program []byte) []file {
	return []file{
		{programName, runnable, program},
		{"glasswick.desktop", plain, asset("glasswick.desktop")},
		{"glasswick.png", plain, asset("icon-256.png")},
		{"install.sh", runnable, asset("install.sh")},
	}
}

// asset returns an embedded file. Tests pack every target, so a wrong name cannot last.
func asset(name string) []byte {
	data, err := embedded.ReadFile("files/" + name)
	if err != nil {
		panic(err)
	}
	return data
}

// fill returns an embedded template, filled in.
func fill[T any](name string, values T) []byte {
	var filled bytes.Buffer
	if err := template.Must(template.New(name).Parse(string(asset(name)))).Execute(&filled, values); err != nil {
		panic(err)
	}
	return filled.Bytes()
}
