package sim

import "github.com/glasswick/glasswick/engine/content"

// These let other searches be split and merged as a simulation is.

// Takes reports whether job i, counted from 0, falls to the shard.
func (s Shard) Takes(i int) bool { return int64(i)%s.count() == s.before }

// Of returns how many shards there are: the N of I/N.
func (s Shard) Of() int64 { return s.count() }

// Missing names the first few shards of s's set that are not among the keys, or is nil if all are.
func (s Shard) Missing(given map[Shard]string) error { return allGiven(given, s) }

// ContentHash identifies a library's packs, so that shards of different content are not merged.
func ContentHash(lib *content.Library) string { return contentHash(lib) }
