package record

// Postmortem returns a run file that repeats what the session was doing when it
// panicked: its packs, seed and commands, and the command that did not finish, if
// there is one. It has no snapshot, since the state cannot be trusted, so it
// replays and does not continue.
func (s *Session) Postmortem() []byte {
	b := s.body
	b.Hash, b.Snapshot, b.Unfinished = "", nil, s.applying
	return enveloped(mustMarshal(&b), s.Packs())
}
