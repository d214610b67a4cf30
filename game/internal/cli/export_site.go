//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/glasswick/glasswick/game/internal/platform/version"
	"github.com/glasswick/glasswick/web/site"
)

// findSite returns the built site that was named, or else one that lies beside the program, or else a new one.
func findSite(named string, stderr io.Writer) (built *site.Built, err error) {
	ours := version.Engine()
	if named != "" {
		if built, err = site.Open(named, ours); err != nil {
			return nil, fmt.Errorf("%w.\n%s", err, whatToGet(ours))
		}
		return built, nil
	}
	home := programFolder()
	for _, candidate := range sitesBeside(home) {
		if built, err = site.Open(candidate, ours); err == nil {
			fmt.Fprintln(stderr, "Using the built site in", candidate)
			return built, nil
		}
		fmt.Fprintf(stderr, "Passing over a site: %v.\n", err)
	}
	for _, dir := range []string{".", home} {
		printed, _ := goIn(dir, "list", "-m", "-f", "{{.Dir}}", version.Module).Output() // then there is no Go, or no source
		if source := strings.TrimSpace(string(printed)); source != "" {
			return buildSite(source, ours, stderr)
		}
	}
	return nil, errors.New("there is no built site to make it from.\n" + whatToGet(ours))
}

func whatToGet(ours string) string {
	if !strings.HasPrefix(ours, "v") {
		return "This program is of no release, so run `make web` in the source that it was built from, and add --site with its dist/web."
	}
	return fmt.Sprintf("Get glasswick-%s-web.zip from Glasswick's release %[1]s, and put it beside this program or name it with --site.", ours)
}

func programFolder() string {
	program, _ := os.Executable() // without it, the working folder stands in
	if resolved, err := filepath.EvalSymlinks(program); err == nil {
		program = resolved
	}
	home := filepath.Dir(program)
	if bundle, inside := strings.CutSuffix(home, filepath.FromSlash("/Contents/MacOS")); inside {
		return filepath.Dir(bundle)
	}
	return home
}

// sitesBeside looks one folder up as well, since a release's program unpacks into a folder beside the web zip.
func sitesBeside(home string) (paths []string) {
	for _, dir := range []string{home, filepath.Dir(home)} {
		entries, _ := os.ReadDir(dir) // then nothing is there
		for _, entry := range entries {
			if released, _ := filepath.Match("glasswick-*web*", entry.Name()); released {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	for _, folder := range []string{"web", filepath.Join("dist", "web")} {
		if _, err := os.Stat(filepath.Join(home, folder, site.LabelName)); err == nil {
			paths = append(paths, filepath.Join(home, folder))
		}
	}
	return paths
}

func goIn(dir string, args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Dir = dir
	return command
}

// buildSite runs Glasswick's own builder, in its own module: one that requires Glasswick lacks what only the builder imports.
func buildSite(source, ours string, stderr io.Writer) (built *site.Built, err error) {
	temp, err := os.MkdirTemp("", "glasswick-site")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(temp)) }()
	fmt.Fprint(stderr, "Building the site with Go, which takes minutes. With --site and a release's web zip, it takes none.\n")
	builder := goIn(source, "run", "./web", "-dir", temp)
	builder.Stderr = stderr
	if err := builder.Run(); err != nil {
		return nil, fmt.Errorf("building the site: %w.\n%s", err, whatToGet(ours))
	}
	if built, err = site.Open(temp, ours); err != nil {
		return nil, fmt.Errorf("the source in %s is not what this program was built from.\n%s", source, whatToGet(ours))
	}
	return built, nil
}
