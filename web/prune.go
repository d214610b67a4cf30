package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// methodLookup is where text/template finds a method by a name that the linker cannot know.
const methodLookup = "ptr.MethodByName(fieldName)"

// withoutMethodLookup returns a replacement for text/template's executor that finds fields alone, by the
// path of the file that it replaces. Ebitengine fills in its shaders with that package and calls no
// method, but the lookup makes the linker keep every exported method of the whole program.
func withoutMethodLookup(dir string) (map[string]string, error) {
	env, err := runGo("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	root, cache, _ := strings.Cut(env, "\n")
	if strings.HasPrefix(root, cache+string(filepath.Separator)) {
		fmt.Fprintln(os.Stderr, "The download will be larger than it need be: go build cannot overlay a toolchain that it has downloaded itself.")
		return map[string]string{}, nil
	}
	original, replacement := filepath.Join(root, "src", "text", "template", "exec.go"), filepath.Join(dir, "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	source = bytes.Replace(source, []byte(methodLookup), []byte("(reflect.Value{})"), 1)
	return map[string]string{original: replacement}, os.WriteFile(replacement, source, 0o644)
}
