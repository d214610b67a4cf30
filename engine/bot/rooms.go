package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A roomValue is what bots expect of one kind of room, when they plan a route.
type roomValue struct {
	// spoils is what the room gives, for each fight that is left to use it in.
	spoils func(in engine.Inspector, node engine.Node) points
	// tier is that of the room's fight, if it has one.
	tier func(*content.Act, engine.Node) content.Tier
	// heals is the share of max HP that can be had in place of the spoils, if any.
	heals func(*content.Act) points
	// takesGold marks a room where gold can be spent.
	takesGold bool
	// endsAct marks a room where all that counts is to survive its fight. It needs no spoils.
	endsAct bool
}

// rooms has a row for each kind of room.
var rooms = []*roomValue{
	content.FightRoom:     {spoils: fixedSpoils(fightSpoils), tier: ordinaryTier},
	content.EliteRoom:     {spoils: fixedSpoils(eliteSpoils), tier: fixedTier(content.EliteTier)},
	content.BossRoom:      {endsAct: true, tier: fixedTier(content.BossTier)},
	content.EventRoom:     {spoils: fixedSpoils(eventSpoils)},
	content.ShopRoom:      {spoils: shopSpoils, takesGold: true},
	content.KilnRoom:      {spoils: fixedSpoils(kilnSpoils), heals: restShare},
	content.ReliquaryRoom: {spoils: fixedSpoils(reliquarySpoils)},
}

func fixedSpoils(worth points) func(engine.Inspector, engine.Node) points {
	return func(engine.Inspector, engine.Node) points { return worth }
}

func fixedTier(tier content.Tier) func(*content.Act, engine.Node) content.Tier {
	return func(*content.Act, engine.Node) content.Tier { return tier }
}

// ordinaryTier takes every floor below the node to have had a fight.
func ordinaryTier(act *content.Act, node engine.Node) content.Tier {
	if int64(node.Floor) <= act.EasyFights {
		return content.EasyTier
	}
	return content.HardTier
}

// shopSpoils grow with the gold that the keeper will have by then.
func shopSpoils(in engine.Inspector, node engine.Node) points {
	_, path := in.Map()
	purse := points(in.Gold()) + points(node.Floor-len(path)).times(10)
	return max(0, min(purse-30, 250)).times(shopSpoil)
}

func restShare(act *content.Act) points { return points(act.RestHeals) / 100 }
