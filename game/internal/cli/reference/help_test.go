package reference_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/game/internal/cli/reference"
)

func TestTheWorkshopsHelpIsCurrent(t *testing.T) {
	const file = "../../../../engine/draft/help.txt"
	want := reference.Help()
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, strings.ReplaceAll(string(must(os.ReadFile(file))), "\r\n", "\n")); diff != "" {
		t.Errorf("run go test ./game/internal/cli/reference -update:\n%s", diff)
	}
}
