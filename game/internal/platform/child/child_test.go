//go:build unix || windows

package child

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const roleVariable = "CHILD_TEST_ROLE"

// TestMain is also the program that the tests start.
func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "echo":
		fmt.Printf("%q", os.Args[1:])
	case "parent":
		sleeper := exec.Command(os.Args[0])
		sleeper.Env, sleeper.Stderr = append(os.Environ(), roleVariable+"=sleeper"), os.Stderr
		fmt.Println(sleeper.Start())
		_, _ = io.Copy(io.Discard, os.Stdin)
	case "sleeper":
		time.Sleep(2 * time.Minute)
	default:
		m.Run()
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// program returns a copy of the test's own, at a path with a space.
func program(t *testing.T, role string) string {
	t.Helper()
	t.Setenv(roleVariable, role)
	path := filepath.Join(t.TempDir(), "my bot.exe")
	if err := os.WriteFile(path, must(os.ReadFile(must(os.Executable()))), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestQuotesAndSpaces(t *testing.T) {
	path := program(t, "echo")
	for line, want := range map[string]string{path: `[]`, `"` + path + `" one "two words" "a\b"`: `["one" "two words" "a\\b"]`} {
		p := must(Start(line, os.Stderr))
		if got := string(must(io.ReadAll(p.Output))); got != want || p.Wait() != "exit status 0" {
			t.Errorf("%s was given %s and ended with %s, want %s", line, got, p.Wait(), want)
		}
		p.Kill()
	}
}

func TestWhatAProcessStartedEndsWithIt(t *testing.T) {
	path := program(t, "parent")
	for name, end := range map[string]func(*Process){"a kill": (*Process).Kill, "an exit": func(p *Process) { closeAll(p.Input) }} {
		// The pipe ends only when no process is left to hold it.
		held, stderr, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		p := must(Start(path, stderr))
		closeAll(stderr)
		if said := must(bufio.NewReader(p.Output).ReadString('\n')); said != "<nil>\n" {
			t.Fatal(said)
		}
		end(p)
		late := time.AfterFunc(time.Minute, func() { t.Errorf("after %s a process is left", name) })
		must(io.Copy(io.Discard, held))
		late.Stop()
		closeAll(held)
		p.Kill()
	}
}
