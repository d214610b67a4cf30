//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/web/returns"
)

var builtDir = flag.String("built", "", "inspect the archives that make dist left in this `folder`")

// Most of the programs cannot run where they are built, so this reads what their systems' loaders would.
func TestBuiltArchives(t *testing.T) {
	if *builtDir == "" {
		t.Skip("make dist-check runs this, after make dist")
	}
	sums := string(must(os.ReadFile(filepath.Join(*builtDir, checksumsName))))
	if sums == "" {
		t.Fatal("no archive is listed")
	}
	for line := range strings.Lines(sums) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		t.Run(name, func(t *testing.T) {
			archive := must(os.ReadFile(filepath.Join(*builtDir, name)))
			if got := fmt.Sprintf("%x", sha256.Sum256(archive)); got != sum {
				t.Errorf("its checksum is %s, but %s is listed", got, sum)
			}
			r, target := identify(t, name)
			files := unpack(t, r, target, archive)
			program := inspect(t, r, target, files)
			if !bytes.Contains(program, []byte(r.Version)) {
				t.Errorf("the program does not know that it is %s", r.Version)
			}
			if target.system == browser {
				return // debug/buildinfo cannot read WebAssembly
			}
			for _, module := range must(buildinfo.Read(bytes.NewReader(program))).Deps {
				if !bytes.Contains(files[licencesName].data, []byte(module.Path+" "+module.Version)) {
					t.Errorf("%s is linked, but its licence is missing", module.Path)
				}
			}
		})
	}
}

func identify(t *testing.T, archiveName string) (release, target) {
	for _, target := range targets {
		if version, _, found := strings.Cut(strings.TrimPrefix(archiveName, "glasswick-"), "-"+target.String()+"."); found {
			return release{Version: version}, target
		}
	}
	t.Fatal("it is no target's")
	return release{}, target{}
}

// inspect checks an archive's program against its target, and returns it.
func inspect(t *testing.T, r release, target target, files map[string]file) (program []byte) {
	switch target.system {
	case linux:
		program = files[programName].data
		machine := map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64}[target.arch]
		if got := must(elf.NewFile(bytes.NewReader(program))).Machine; got != machine {
			t.Errorf("it is for %v", got)
		}
	case windows:
		program = files["glasswick.exe"].data
		machine := map[string]uint16{"amd64": pe.IMAGE_FILE_MACHINE_AMD64, "arm64": pe.IMAGE_FILE_MACHINE_ARM64}[target.arch]
		inspectWindows(t, files, machine, r.Version)
	case macOS:
		program = files["Glasswick.app/Contents/MacOS/"+programName].data
		inspectMac(t, must(macho.NewFile(bytes.NewReader(program))), target.arch, plistOf(files)["LSMinimumSystemVersion"])
	case browser:
		if files["index.html"].data == nil {
			t.Error("index.html is not at its root")
		}
		for name, f := range files {
			if plain, packed := strings.CutSuffix(name, ".gz"); packed {
				want := files[plain].data
				if strings.HasPrefix(name, "glasswick-") {
					program, want = want, returns.Subtract(want)
				}
				if !bytes.Equal(want, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(f.data)))))) {
					t.Errorf("%s is not a copy of %s", name, plain)
				}
			}
		}
	}
	return program
}

func inspectMac(t *testing.T, program *macho.File, arch, promisedOldest string) {
	const codeSignature, buildVersion = 0x1d, 0x32 // load commands
	if cpu := map[string]macho.Cpu{"amd64": macho.CpuAmd64, "arm64": macho.CpuArm64}[arch]; program.Cpu != cpu || program.Type != macho.TypeExec {
		t.Errorf("it is a %v for %v", program.Type, program.Cpu)
	}
	var (
		signed bool
		oldest string
	)
	for _, load := range program.Loads {
		switch raw := load.Raw(); program.ByteOrder.Uint32(raw) {
		case codeSignature:
			signed = true
		case buildVersion:
			oldest = fmt.Sprintf("%d.%d", program.ByteOrder.Uint16(raw[14:]), raw[13])
		}
	}
	if arch == "arm64" && !signed {
		t.Error("it lacks even an ad hoc signature, so Apple silicon will not run it")
	}
	if oldest != promisedOldest {
		t.Errorf("it needs macOS %s, but Info.plist says %s", oldest, promisedOldest)
	}
}
