package version

import "testing"

func TestAModulesVersionIsShortenedAsGitWouldDescribeIt(t *testing.T) {
	for module, want := range map[string]string{
		"":                                     "devel",
		"(devel)":                              "devel",
		"v1.2.0":                               "v1.2.0",
		"v1.2.0-rc.1":                          "v1.2.0-rc.1",
		"v1.2.0+dirty":                         "v1.2.0-dirty",
		"v0.0.0-20260102150405-831a81d2c4f0":   "831a81d",
		"v1.2.1-0.20260102150405-831a81d2c4f0": "831a81d",
		"v1.2.0-rc.1.0.20260102150405-831a81d2c4f0+dirty": "831a81d-dirty",
	} {
		if got := shorten(module); got != want {
			t.Errorf("%q is shown as %q, want %q", module, got, want)
		}
	}
}
