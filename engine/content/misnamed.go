package content

import (
	"fmt"
	"path"
	"regexp"
)

// addedEnding matches the name of a pack's file with what an editor or a browser adds on saving, or a
// stray dot or space. Backups and exports, such as .yaml.bak and .svg.png, are not meant to be read.
var addedEnding = regexp.MustCompile(`(?i)^(.+\.(?:ya?ml|svg))((?: ?\(\d+\))?(?:\.(?:txt|text|rtf|docx?|odt|pages|html?|xml))+|[ .]+)$`)

// checkEnding refuses a file that is not read, if its author would think that it is.
func checkEnding(file string) error {
	parts := addedEnding.FindStringSubmatch(path.Base(file))
	if parts == nil {
		return nil
	}
	return fmt.Errorf("%.*s is not read, because its name ends in %.20q; save it as plain text named %.*s, or take it out of the pack",
		longestPath, file, parts[2], longestPath, parts[1])
}
