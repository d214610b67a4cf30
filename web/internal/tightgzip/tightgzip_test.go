package tightgzip

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/assets"
)

func wantRoundTrip(t *testing.T, data []byte) (packed []byte) {
	t.Helper()
	packed = Compress(data)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes unpack to %d others: %v", len(data), len(got), err)
	}
	return packed
}

// noise returns bytes that are each one of the given number of values.
func noise(size, values int) []byte {
	data, random := make([]byte, size), rand.New(rand.NewPCG(1, 2))
	for i := range data {
		data[i] = byte(random.IntN(values))
	}
	return data
}

func TestAnyDataUnpacksToItself(t *testing.T) {
	for name, data := range map[string][]byte{
		"nothing":                        nil,
		"less than a repeat":             []byte("ab"),
		"one byte past a chunk":          make([]byte, chunkSize+1),
		"noise":                          noise(200_000, 256),
		"two letters":                    noise(100_000, 2),
		"repeats across chunks":          bytes.Repeat(noise(1000, 256), 1100),
		"a repeat just out of reach":     bytes.Repeat(noise(window+1, 256), 2),
		"noise between runs of one byte": slices.Concat(make([]byte, 5000), noise(70_000, 256), make([]byte, 5000)),
	} {
		t.Run(name, func(t *testing.T) { wantRoundTrip(t, data) })
	}
}

func TestARepeatIsFoundAtTheFarEndOfTheWindow(t *testing.T) {
	if packed := wantRoundTrip(t, bytes.Repeat(noise(window, 256), 2)); len(packed) > window*11/10 {
		t.Errorf("%d bytes of noise, twice, take %d", window, len(packed))
	}
}

func TestItBeatsTheStandardLibraryAndAlwaysGivesTheSameFile(t *testing.T) {
	names, err := fs.Glob(assets.Core(), "motifs/*.svg")
	if err != nil {
		t.Fatal(err)
	}
	var data []byte
	for _, name := range names {
		motif, err := fs.ReadFile(assets.Core(), name)
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, motif...)
	}
	var standard bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression) // the level is valid
	if _, err := writer.Write(data); err != nil || writer.Close() != nil {
		t.Fatal("the standard library cannot pack it:", err)
	}
	packed := wantRoundTrip(t, data)
	if most := standard.Len() * 97 / 100; len(packed) > most {
		t.Errorf("it takes %d bytes, want at most %d", len(packed), most)
	}
	if !bytes.Equal(packed, Compress(data)) {
		t.Error("a second try gives another file")
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add([]byte("abcabcabdabcabd"))
	f.Fuzz(func(t *testing.T, data []byte) { wantRoundTrip(t, data) })
}
