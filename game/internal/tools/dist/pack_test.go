//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

var sample = release{Version: "v1.2.3-4-gabc1234", date: time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC)}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// standIn returns the least that passes for a Windows console program. The other packers read nothing of it.
func standIn() []byte {
	const page, sector = 0x1000, 0x200
	program := make([]byte, 0x40)
	copy(program, "MZ")
	program[0x3c] = 0x40
	program = append(program, "PE\x00\x00"...)
	for _, header := range []any{
		pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1, SizeOfOptionalHeader: uint16(binary.Size(pe.OptionalHeader64{}))},
		pe.OptionalHeader64{
			Magic: 0x20b, SectionAlignment: page, FileAlignment: sector, SizeOfImage: 2 * page, SizeOfHeaders: sector,
			Subsystem: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, NumberOfRvaAndSizes: 16,
		},
		pe.SectionHeader32{Name: [8]byte([]byte(".text\x00\x00\x00")), VirtualSize: sector, VirtualAddress: page, SizeOfRawData: sector, PointerToRawData: sector},
	} {
		program = must(binary.Append(program, binary.LittleEndian, header))
	}
	return append(program, make([]byte, 2*sector-len(program))...)
}

func packed(t target) []byte {
	built := []file{{programName, plain, standIn()}}
	if t.system == browser {
		built = []file{{"index.html", plain, []byte("page")}, {"icons/192.png", plain, []byte("icon")}}
	}
	return must(pack(sample, t, built, []byte("terms")))
}

// unpack returns an archive's files, by their paths below the folder that all of a desktop's must be in.
func unpack(t *testing.T, r release, from target, archive []byte) map[string]file {
	t.Helper()
	files := map[string]file{}
	add := func(f file) {
		name, inside := strings.CutPrefix(f.path, "glasswick-"+r.Version+"-"+from.String()+"/")
		if inside == (from.system == browser) {
			t.Errorf("%s is in the wrong folder", f.path)
		}
		files[name] = f
	}
	if strings.HasSuffix(from.archiveName(r), ".zip") {
		for _, entry := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
			add(file{entry.Name, entry.Mode(), must(io.ReadAll(must(entry.Open())))})
		}
		return files
	}
	for reader := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive)))); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		check(err)
		add(file{header.Name, header.FileInfo().Mode(), must(io.ReadAll(reader))})
	}
}

func TestEachArchiveHoldsWhatItsPlatformNeeds(t *testing.T) {
	// A star marks what must be executable.
	contents := map[system][]string{
		linux:   {"LICENCES.txt", "README.txt", "glasswick*", "glasswick.desktop", "glasswick.png", "install.sh*"},
		windows: {"LICENCES.txt", "README.txt", "glasswick.com*", "glasswick.exe*"},
		macOS: {
			"Glasswick.app/Contents/Info.plist", "Glasswick.app/Contents/MacOS/glasswick*",
			"Glasswick.app/Contents/Resources/LICENCES.txt", "Glasswick.app/Contents/Resources/glasswick.icns", "LICENCES.txt", "README.txt",
		},
		browser: {"LICENCES.txt", "icons/192.png", "index.html"},
	}
	advice := map[system]string{linux: "./install.sh", windows: "glasswick.exe", macOS: "xattr"}
	for _, target := range targets {
		t.Run(target.String(), func(t *testing.T) {
			archive := packed(target)
			files := unpack(t, sample, target, archive)
			var names []string
			for _, name := range slices.Sorted(maps.Keys(files)) {
				if files[name].mode == 0o755 {
					name += "*"
				}
				names = append(names, name)
			}
			if diff := cmp.Diff(contents[target.system], names); diff != "" {
				t.Error(diff)
			}
			if readme := string(files["README.txt"].data); !strings.Contains(readme, advice[target.system]) {
				t.Errorf("its README is for another system:\n%s", readme)
			}
			if !bytes.Equal(archive, packed(target)) {
				t.Error("packing it again gave other bytes")
			}
		})
	}
}

func TestWindowsGetsOneProgramForExplorerAndOneForShells(t *testing.T) {
	target := target{windows, "amd64"}
	inspectWindows(t, unpack(t, sample, target, packed(target)), pe.IMAGE_FILE_MACHINE_AMD64, sample.Version)
}

func inspectWindows(t *testing.T, files map[string]file, machine uint16, wantVersion string) {
	t.Helper()
	for name, subsystem := range map[string]uint16{"glasswick.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "glasswick.com": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		program := bytes.NewReader(files[name].data)
		parsed := must(pe.NewFile(program))
		if got := parsed.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem || parsed.Machine != machine {
			t.Errorf("%s is for subsystem %d of machine %#x, want %d of %#x", name, got, parsed.Machine, subsystem, machine)
		}
		resources := must(winres.LoadFromEXE(program))
		if _, err := resources.GetIcon(winres.ID(1)); err != nil {
			t.Errorf("%s has no icon: %v", name, err)
		}
		info := must(version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangNeutral)))
		if got := info.Table().GetMainTranslation()[version.ProductVersion]; got != wantVersion {
			t.Errorf("%s has the version %q, want %q", name, got, wantVersion)
		}
	}
}

// plistOf returns the strings of an app's Info.plist, by key.
func plistOf(files map[string]file) map[string]string {
	var plist struct {
		Dict struct {
			Elements []string `xml:",any"`
		} `xml:"dict"`
	}
	check(xml.Unmarshal(files["Glasswick.app/Contents/Info.plist"].data, &plist))
	values := map[string]string{}
	for pair := range slices.Chunk(plist.Dict.Elements, 2) {
		values[pair[0]] = pair[1]
	}
	return values
}

func TestTheMacAppFindsItsProgramAndItsIcon(t *testing.T) {
	target := target{macOS, "arm64"}
	files := unpack(t, sample, target, packed(target))
	plist := plistOf(files)
	if !bytes.Equal(files["Glasswick.app/Contents/MacOS/"+plist["CFBundleExecutable"]].data, standIn()) {
		t.Error("the plist does not name the program, or it was changed, which would break its signature")
	}
	if got := plist["CFBundleShortVersionString"]; got != "1.2.3" {
		t.Errorf("the version is %q, want 1.2.3", got)
	}

	icon := files["Glasswick.app/Contents/Resources/"+plist["CFBundleIconFile"]].data
	if string(icon[:4]) != "icns" || int(binary.BigEndian.Uint32(icon[4:])) != len(icon) {
		t.Fatalf("an icon of %d bytes begins % x", len(icon), icon[:8])
	}
	sides := map[string]int{}
	for rest := icon[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		sides[string(rest[:4])] = must(png.Decode(bytes.NewReader(rest[8:length]))).Bounds().Dx()
		rest = rest[length:]
	}
	if diff := cmp.Diff(map[string]int{"ic11": 32, "ic13": 256, "ic08": 256, "ic14": 512}, sides); diff != "" {
		t.Error(diff)
	}
}

func TestChecksumsCoverThisReleaseAlone(t *testing.T) {
	dir := t.TempDir()
	for name, data := range map[string]string{
		"glasswick-v1.0.0-web.zip":            "abc",
		"glasswick-v1.0.0-linux-arm64.tar.gz": "",
		"glasswick-v1.0.0-2-gabc1234-web.zip": "another release",
	} {
		check(os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600))
	}
	check(writeChecksums(dir, release{Version: "v1.0.0"}))
	// SHA-256's published values for "" and "abc".
	want := "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  glasswick-v1.0.0-linux-arm64.tar.gz\n" +
		"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  glasswick-v1.0.0-web.zip\n"
	if diff := cmp.Diff(want, string(must(os.ReadFile(filepath.Join(dir, "SHA256SUMS"))))); diff != "" {
		t.Error(diff)
	}
}
