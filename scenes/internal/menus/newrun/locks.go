package newrun

import "github.com/glasswick/glasswick/engine/content"

// keeperLock returns the feat that would open a keeper, or nil. A locked keeper can be looked at, but not played.
func (s *menu) keeperLock(k *content.Keeper) *content.Feat {
	return s.host.Profile().KeeperLock(k.ID, s.host.Settings().UnlockAll)
}

func (s *menu) lanternLock(l *content.Lantern) *content.Feat {
	return s.host.Profile().LanternLock(l.ID, s.host.Settings().UnlockAll)
}
