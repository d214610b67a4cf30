//go:build !js

package main

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"image/png"
	"slices"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/glasswick/glasswick/game/internal/platform/appicon"
)

// windowsFiles returns the program twice, because no one kind will do. Windows
// opens a console for a console program before any of its code can object, and
// its shells neither wait for a GUI program nor take its exit status. Explorer
// shows the icon of the .exe; a shell that is given no suffix tries .com first.
func windowsFiles(r release, program []byte) ([]file, error) {
	resources, err := windowsResources(r)
	if err != nil {
		return nil, err
	}
	var console bytes.Buffer
	if err := resources.WriteToEXE(&console, bytes.NewReader(program)); err != nil {
		return nil, err
	}
	return []file{
		{"glasswick.exe", runnable, asGUI(console.Bytes())},
		{"glasswick.com", runnable, console.Bytes()},
	}, nil
}

// asGUI returns a copy of a valid program, marked as the linker's -H windowsgui would mark it.
func asGUI(program []byte) []byte {
	const (
		headerAddress = 0x3c        // where the DOS stub says that the PE header is
		subsystem     = 4 + 20 + 68 // past the signature and the file header, and into the optional one
	)
	gui := slices.Clone(program)
	header := binary.LittleEndian.Uint32(gui[headerAddress:])
	binary.LittleEndian.PutUint16(gui[header+subsystem:], pe.IMAGE_SUBSYSTEM_WINDOWS_GUI)
	return gui
}

// windowsResources returns the icon, and what Explorer lists under Properties.
func windowsResources(r release) (*winres.ResourceSet, error) {
	largest, err := png.Decode(bytes.NewReader(asset("icon-256.png")))
	if err != nil {
		return nil, err
	}
	icon, err := winres.NewIconFromImages(append(appicon.Images(), largest))
	if err != nil {
		return nil, err
	}
	var info version.Info
	info.SetFileVersion(r.Number())
	info.SetProductVersion(r.Number())
	for key, value := range map[string]string{
		version.ProductName:      "Glasswick",
		version.FileDescription:  "Glasswick", // its name in the Task Manager
		version.ProductVersion:   r.Version,
		version.OriginalFilename: "glasswick.exe",
	} {
		if err := info.Set(version.LangNeutral, key, value); err != nil {
			return nil, err
		}
	}
	var resources winres.ResourceSet
	resources.SetVersionInfo(info)
	return &resources, resources.SetIcon(winres.ID(1), icon)
}
