package standin

import (
	"fmt"
	"slices"
	"testing"
)

func TestInitials(t *testing.T) {
	for title, want := range map[string]string{
		"Strike": "s", "Ace of Spades": "as", "7 of Cups": "7c", "The Dealer": "d", "A": "a", "Élan": "e", `"Run" & Hide`: "rh", "火花": "id",
	} {
		var paths []string
		for _, r := range want {
			paths = append(paths, letters[r])
		}
		if !slices.Equal(initials(title, "its_definition"), paths) {
			t.Errorf("the initials of %q are not %q", title, want)
		}
	}
	if got := initials("火花", "火花"); !slices.Equal(got, []string{star}) {
		t.Errorf("a name with no Latin letter has %q", got)
	}
}

func TestDefinitionsWithTheSameInitialsAreToldApart(t *testing.T) {
	for form := Window; form <= Token; form++ {
		seen := map[string]bool{}
		for i := range 10 {
			seen[string(Draw(form, fmt.Sprint("strike_", i), "Strike"))] = true
		}
		if len(seen) < 8 {
			t.Errorf("ten of form %d have only %d looks", form, len(seen))
		}
	}
}
