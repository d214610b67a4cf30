package hunt

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryVerbAndQuantitySaysWhatItSupplies(t *testing.T) {
	for verb := range content.Verbs() {
		if _, ok := verbSupplies[verb]; !ok {
			t.Errorf("verbSupplies lacks %s", verb)
		}
	}
	for quantity := range content.Quantities() {
		if _, ok := modifications[quantity]; !ok {
			t.Errorf("modifications lacks quantity %d", quantity)
		}
	}
}
