package record

import (
	"bytes"
	"fmt"
)

// Save returns the run's file without its packs, for storing beside [Session.Packs].
func (s *Session) Save() []byte { return s.marshal(nil) }

// Export returns the run's file with its packs inside, so that it opens anywhere.
func (s *Session) Export() []byte { return s.marshal(s.Packs()) }

// written keeps the JSON of a record's lists, which only ever grow.
type written struct{ commands, offers, checkpoints list }

type list struct {
	items int
	json  []byte // without brackets
}

// upTo brings a list up to date, and returns its JSON.
func upTo[T any](l *list, items []T) []byte {
	if items == nil {
		return []byte("null")
	}
	for ; l.items < len(items); l.items++ {
		l.json = append(append(l.json, ','), mustMarshal(&items[l.items])...)
	}
	return fmt.Appendf(nil, "[%s]", bytes.TrimPrefix(l.json, []byte(",")))
}

// marshal spells the body as json.Marshal would. A save follows each command within the
// same frame, so it does not encode, or check, again what is JSON already.
func (s *Session) marshal(packs []byte) []byte {
	b, w := &s.body, &s.written
	snapshot, hash := s.run.HashedSnapshot()
	run := fmt.Appendf(bytes.TrimSuffix(mustMarshal(&b.head), []byte("}")),
		`,"commands":%s,"offers":%s,"checkpoints":%s,"hash":%q,"snapshot":%s}`,
		upTo(&w.commands, b.Commands), upTo(&w.offers, b.Offers), upTo(&w.checkpoints, b.Checkpoints), hash, snapshot)
	return enveloped(run, packs)
}

func enveloped(run, packs []byte) []byte {
	file := fmt.Appendf(nil, `{"format":%d,"checksum":%q,"run":%s`, formatVersion, checksum(run), run)
	if packs != nil {
		file = fmt.Appendf(file, `,"packs":%s`, mustMarshal(&packs))
	}
	return append(file, "}\n"...)
}
