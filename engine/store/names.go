package store

import (
	"regexp"
	"slices"
	"strings"
)

// The files, by name or by how their names begin. docs/saves.md says what each holds.
const (
	Settings = "settings.json"
	Shelf    = "shelf.json.gz"
	Feats    = "feats.json.gz"
	Rose     = "rose.json.gz"
	Crash    = "crash.json"

	Run            = RunPrefix + "json"
	PreviousRun    = RunPrefix + "previous.json"
	RunPrefix      = "run."
	OtherRunPrefix = RunPrefix + "other-"
	keptRunPrefix  = RunPrefix + "kept-"

	PackFilePrefix = "pinned-"
	PackListPrefix = "pin-"
	BundlePrefix   = "packs-"
	ReplayPrefix   = "replay-"
	PagePrefix     = "history-"
	Profile        = "profile.json.gz"
	HandoverPrefix = "handover-"

	keptPrefix  = "kept-"
	sparePrefix = "spare."
)

// A lane is files that depend on each other. A change that is refused holds up only its own lane.
type lane uint8

const (
	runsLane lane = iota
	settingsLane
	shelfLane
	crashLane
	lanes
)

type kind struct {
	prefix string
	lane   lane
	// spared files are written twice.
	spared bool
}

// kinds are in the order of writing: a run is in the history, or in a file of its own, before its file is replaced.
var kinds = []kind{
	{prefix: keptRunPrefix},
	{prefix: PackFilePrefix},
	{prefix: PackListPrefix, spared: true},
	{prefix: BundlePrefix},
	{prefix: ReplayPrefix},
	{prefix: PagePrefix, spared: true},
	{prefix: Profile},
	{prefix: Feats, spared: true},
	{prefix: Rose, spared: true},
	{prefix: OtherRunPrefix, spared: true},
	{prefix: PreviousRun},
	{prefix: Run},
	{prefix: Settings, lane: settingsLane, spared: true},
	{prefix: Shelf, lane: shelfLane, spared: true},
	{prefix: Crash, lane: crashLane},
}

// kindOf returns a file's kind, and its place in kinds. A copy is of its original's kind.
func kindOf(name string) (k kind, place int) {
	_, name = CutGame(name)
	if strings.HasPrefix(name, keptPrefix) || strings.HasPrefix(name, sparePrefix) {
		_, name, _ = strings.Cut(name, ".")
	}
	place = slices.IndexFunc(kinds, func(k kind) bool { return strings.HasPrefix(name, k.prefix) })
	if place >= 0 {
		k = kinds[place]
	}
	return k, place
}

// rank orders the changes of a lane: what is set aside, the files by kind, removals, and last the spares.
func rank(c Change) int {
	_, name := CutGame(c.Name)
	switch _, place := kindOf(name); {
	case strings.HasPrefix(name, keptPrefix):
		return -1
	case strings.HasPrefix(name, sparePrefix):
		return len(kinds) + 1
	case c.Remove:
		return len(kinds)
	default:
		return place
	}
}

var saveNames = regexp.MustCompile(`^(kept-\d+\.)?(run(\.previous|\.kept-\d+|\.other-[0-9a-f]+)?\.json|settings\.json|` +
	`(shelf|feats|rose|profile|history-\d+|pin-[0-9a-f]+|replay-[-0-9a-f]+)\.json\.gz|packs-[0-9a-f]+\.gz|pinned-[0-9a-f]+)$`)

// IsSave reports whether a name is that of a file which an export carries. No such name has a folder.
func IsSave(stored string) bool { return isSaveOf(CutGame(stored)) }

func isSaveOf(game Game, name string) bool {
	k, _ := kindOf(name)
	return saveNames.MatchString(name) && (game == Glasswick || k.lane == runsLane) // the other lanes are shared
}

// IsSaveOrSpare is [IsSave], with the second copies.
func IsSaveOrSpare(stored string) bool {
	game, name := CutGame(stored)
	return isSaveOf(game, strings.TrimPrefix(name, sparePrefix))
}

// IsSettings reports whether a name is that of the settings, or of a copy of them.
func IsSettings(name string) bool {
	k, _ := kindOf(name)
	return k.lane == settingsLane
}
