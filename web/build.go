package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/glasswick/glasswick/web/internal/segments"
	"github.com/glasswick/glasswick/web/internal/tightgzip"
	"github.com/glasswick/glasswick/web/returns"
)

//go:embed index.html page.css *.js manifest.json icon.svg icons
var sources embed.FS

const (
	pageName   = "index.html"
	workerName = "worker.js"
	probeName  = "probe.wasm"
)

// workerLayout joins the scripts of the service worker.
const workerLayout = `"use strict";
const build = {{.Build}};
{{include "download.js"}}
{{include "worker.js"}}`

// probe is an empty module, padded so that a host finds it worth compressing. See download.js.
var probe = []byte("\x00asm\x01\x00\x00\x00" + "\x00\x80\x20" + "\x00" + strings.Repeat(" ", 4095))

// A stamp is what the page and the worker know of their build.
type stamp struct {
	// Saves names the browser's storage. An exported game has a name of its own.
	Saves string `json:"saves"`
	// ID changes with any file of the site.
	ID      string `json:"id"`
	Program string `json:"program"`
	Size    int    `json:"size"`

	Tools toolsStamp `json:"tools"`
}

// A file is one of the site's, by its slash-separated name.
type file struct {
	name string
	data []byte
}

// build compiles the game, and writes the whole site to dir.
func build(dir, ldflags string) error {
	program, err := compile(ldflags)
	if err != nil {
		return err
	}
	runtime, err := goRuntime()
	if err != nil {
		return err
	}
	tools, err := compileTools()
	if err != nil {
		return err
	}
	files, err := assemble(program, tools, runtime)
	if err != nil {
		return err
	}
	return publish(dir, append(files, label(files, ldflags)))
}

const module = "github.com/glasswick/glasswick"

// notInlined are packages that no frame of a fight, and no bot, spends much time in.
// Compiled without inlining, they take less of the download.
var notInlined = slices.Concat(
	within("", "archive/... bufio compress/... context crypto/... encoding/base... encoding/gob encoding/hex encoding/json encoding/xml"),
	within("", "fmt go/... image/... io/... log/... math/big net/... os/... path/... reflect regexp/... strconv text/... time unicode"),
	within("", "github.com/goccy/... golang.org/x/image/font/sfnt golang.org/x/text/..."),
	within("github.com/hajimehoshi/ebiten/v2/internal/", "gamepad gamepaddb legacyshader png shader... vm..."),
	within(module+"/", "game/... scenes"),
	within(module+"/engine/", "advice draft history internal/... job link music profile record review sandbox say shelf starter store textfile wording"),
	within(module+"/scenes/internal/", "guide menus/... play/looks play/summary play/tips prefs replay review saves screen widget/... workshop/..."),
	within(module+"/scenes/internal/rooms/", "end event kiln reward route shop"),
)

func within(folder, patterns string) (packages []string) {
	for pattern := range strings.FieldsSeq(patterns) {
		packages = append(packages, folder+pattern)
	}
	return packages
}

// compile returns the game as WebAssembly.
func compile(ldflags string) (program []byte, err error) {
	temp, err := os.MkdirTemp("", "glasswick")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(temp)) }()

	overlay, err := writeOverlay(temp)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(temp, "glasswick.wasm")
	args := []string{"build", "-trimpath", "-overlay", overlay, "-ldflags=-s -w " + ldflags, "-o", out}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(append(args, module)...); err != nil {
		return nil, err
	}
	return readProgram(out)
}

func readProgram(file string) ([]byte, error) {
	linked, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return segments.Join(linked)
}

// goRuntime returns the script that runs the programs of this version of Go.
func goRuntime() ([]byte, error) {
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

func runGo(args ...string) (output string, err error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// assemble returns the site's files, each after those that it names.
func assemble(program, tools, runtime []byte) ([]file, error) {
	name := fmt.Sprintf("glasswick-%.6x.wasm", sha256.Sum256(program))
	files, toolsStamp, err := toolsFiles(tools)
	if err != nil {
		return nil, err
	}
	files = append(files, []file{{name, program}, {name + ".gz", tightgzip.Compress(returns.Subtract(program))}, {probeName, probe}}...)

	id := sha256.New()
	fmt.Fprintf(id, "%s %s %s", name, toolsStamp.Program, runtime)
	var pageLayout string
	err = fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := sources.ReadFile(name)
		fmt.Fprintf(id, "%s %x\n", name, sha256.Sum256(data))
		switch filepath.Ext(name) {
		case ".html":
			pageLayout = string(data)
		case ".js", ".css": // these are included in the page or the worker
		default:
			files = append(files, file{name, data})
		}
		return err
	})
	if err != nil {
		return nil, err
	}

	s := stamp{"glasswick", fmt.Sprintf("%.6x", id.Sum(nil)), name, len(program), toolsStamp}
	page, pageErr := render(pageLayout, s, runtime)
	worker, workerErr := render(workerLayout, s, runtime)
	return append(files, file{pageName, page}, file{workerName, worker}), errors.Join(pageErr, workerErr)
}

// margins matches indentation, and lines that are only a comment. A first visit fetches the page twice, so they
// are left out of its own scripts, none of which has a string of several lines.
var margins = regexp.MustCompile(`(?m)^[ \t]*(//.*\n)?`)

func render(layout string, s stamp, runtime []byte) ([]byte, error) {
	include := func(name string) (string, error) {
		data, err := sources.ReadFile(name)
		return margins.ReplaceAllString(string(data), ""), err
	}
	t, err := template.New("").Funcs(template.FuncMap{"include": include}).Parse(layout)
	if err != nil {
		return nil, err
	}
	literal, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, struct{ Build, Runtime string }{string(literal), string(runtime)})
	return out.Bytes(), err
}

// anyProgram matches a build's program, and the compressed copies that a host may want beside it.
var anyProgram = regexp.MustCompile(`^((?:glasswick|tools)-[0-9a-f]{12}\.wasm)(\.gz|\.br|\.zst)?$`)

// publish writes files to dir. Of what is there already, it removes only the programs of other builds.
func publish(dir string, files []file) error {
	current := map[string]bool{}
	for _, f := range files {
		path := filepath.Join(dir, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, 0o644); err != nil {
			return err
		}
		current[f.name] = true
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if match := anyProgram.FindStringSubmatch(entry.Name()); match != nil && !current[match[1]] {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
