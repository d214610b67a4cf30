package store

import "testing"

func TestDocumentsCountTogetherAgainstALimit(t *testing.T) {
	list := Compress([]byte("[1,2,3]"), func() {})
	documents := [][]byte{list, []byte("no gzip"), list}
	for limit, want := range map[Limit]bool{
		{Bytes: 14, Values: 4}: false, {Bytes: 13, Values: 4}: true, {Bytes: 14, Values: 3}: true, {Bytes: 6, Values: 4}: true,
	} {
		if got := limit.ExceededBy(documents); got != want {
			t.Errorf("%+v is exceeded: %v, want %v", limit, got, want)
		}
	}
}
