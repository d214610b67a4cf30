//go:build !js

package mobile

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A param is a parameter, with its type as the host's language spells it.
type param struct{ name, typ string }

// A signature is a function's or a method's.
type signature struct {
	name   string
	params []param
	result string
	throws bool
}

// An api is what gobind gives one language: functions to call, and Host's methods to implement.
type api struct{ functions, methods []signature }

// gobind runs the real gobind. It checks the source of every import, which takes
// it 20 s, so it is given only the files that the signatures depend on.
func gobind(t *testing.T) (java, swift api) {
	t.Helper()
	dir := t.TempDir()
	for _, path := range []string{"go.mod", "go.sum", "mobile/mobile.go", "game/host.go"} {
		must(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(path)), 0o700))
		write(t, filepath.Join(dir, path), []byte(read(t, "../"+path)))
	}
	command := exec.Command("go", "tool", "gobind", "-lang=java,objc", "-javapkg=org.glasswick", "-outdir=out", "./mobile")
	command.Dir = dir
	output(t, command)

	classes, header := dir+"/out/java/org/glasswick/mobile/", read(t, dir+"/out/src/gobind/Mobile.objc.h")
	if all := header + read(t, classes+"Mobile.java"); strings.Contains(all, "skipped") {
		t.Fatalf("gobind could not bind everything:\n%s", all)
	}
	java = api{
		functions: javaSignatures(`public static native`, read(t, classes+"Mobile.java")),
		methods:   javaSignatures(`\tpublic`, read(t, classes+"Host.java")),
	}
	return java, importHeader(t, header)
}

// javaSignatures finds the methods that follow some modifiers.
func javaSignatures(modifiers, source string) (found []signature) {
	for _, m := range matches(modifiers+` (\S+) (\w+)\(([^)]*)\)( throws)?`, source) {
		s := signature{result: m[1], name: m[2], throws: m[4] != ""}
		for _, p := range matches(`([\w\[\]]+) (\w+)`, m[3]) {
			s.params = append(s.params, param{p[2], p[1]})
		}
		found = append(found, s)
	}
	return found
}

var swiftTypes = map[string]string{
	"void": "", "BOOL": "Bool", "long": "Int", "double": "Double",
	"NSString* _Nullable": "String?", "NSData* _Nullable": "Data?", "id<MobileHost> _Nullable": "MobileHostProtocol?",
}

// importHeader reads an Objective-C header as Swift sees it.
func importHeader(t *testing.T, header string) (swift api) {
	t.Helper()
	inSwift := func(objc string) string {
		typ, known := swiftTypes[objc]
		if !known {
			t.Fatalf("add %q to swiftTypes", objc)
		}
		return typ
	}
	for _, m := range matches(`FOUNDATION_EXPORT (.+) Mobile(\w+)\((.*)\);`, header) {
		s := signature{name: m[2], result: inSwift(m[1])}
		for _, p := range matches(`(\w[^,]*) (\w+)`, m[3]) {
			s.params = append(s.params, param{p[2], inSwift(p[1])})
		}
		swift.functions = append(swift.functions, s)
	}
	protocol := matches(`(?s)@protocol MobileHost <NSObject>(.*?)@end`, header)[0][1]
	for _, m := range matches(`- \((.+?)\)(\w+)(.*);`, protocol) {
		s := signature{name: m[2], result: inSwift(m[1])}
		for _, p := range matches(`(\w*):\((.+?)\)(\w+)`, m[3]) {
			switch label, typ, name := p[1], p[2], p[3]; label {
			case "error":
				s.result, s.throws = "", true
			case "":
				s.params = append(s.params, param{"_ " + name, inSwift(typ)})
			default:
				s.params = append(s.params, param{label, inSwift(typ)})
			}
		}
		swift.methods = append(swift.methods, s)
	}
	return swift
}

func matches(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// readAll joins the files that match some patterns.
func readAll(t *testing.T, patterns ...string) string {
	t.Helper()
	var all strings.Builder
	for _, pattern := range patterns {
		for _, path := range glob(t, pattern) {
			all.WriteString(read(t, path))
		}
	}
	return all.String()
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	must(t, err)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	command.Stderr = t.Output()
	out, err := command.Output()
	must(t, err)
	return strings.TrimSpace(string(out))
}
