package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// counts has a phrase for a batch of one, and one that is given the batch. Stacks are also given their status.
var counts = map[content.Count]struct{ one, many say.Phrase }{
	content.PerShield:        {say.Mark("per shield you have"), say.Mark("per %d shield you have")},
	content.PerOwnStacks:     {say.Mark("per %s you have"), say.Mark("per %d %s you have")},
	content.PerTargetStacks:  {say.Mark("per %s on the target"), say.Mark("per %d %s on the target")},
	content.PerPane:          {say.Mark("per pane"), say.Mark("per %d panes")},
	content.PerCardInHand:    {say.Mark("per card in hand"), say.Mark("per %d cards in hand")},
	content.PerCardPlayed:    {say.Mark("per card played this turn"), say.Mark("per %d cards played this turn")},
	content.PerShattered:     {say.Mark("per shattered card"), say.Mark("per %d shattered cards")},
	content.PerEnemy:         {say.Mark("per enemy"), say.Mark("per %d enemies")},
	content.PerEnergy:        {say.Mark("per unspent energy"), say.Mark("per %d unspent energy")},
	content.PerTurnNumber:    {say.Mark("per turn so far"), say.Mark("per %d turns so far")},
	content.PerEventAmount:   {say.Mark("per point of it"), say.Mark("per %d points of it")},
	content.PerBlocked:       {say.Mark("per point blocked"), say.Mark("per %d points blocked")},
	content.PerMissingHP:     {say.Mark("per missing HP"), say.Mark("per %d missing HP")},
	content.PerGold:          {say.Mark("per gold you hold"), say.Mark("per %d gold you hold")},
	content.PerDrawPile:      {say.Mark("per card in the draw pile"), say.Mark("per %d cards in the draw pile")},
	content.PerDiscardPile:   {say.Mark("per card in the discards"), say.Mark("per %d cards in the discards")},
	content.PerCardDiscarded: {say.Mark("per discard this turn"), say.Mark("per %d discards this turn")},
	content.PerCrackedPane:   {say.Mark("per cracked pane"), say.Mark("per %d cracked panes")},
	content.PerEmptySlot:     {say.Mark("per empty slot"), say.Mark("per %d empty slots")},
	content.PerPaneToLeft:    {say.Mark("per pane to my left"), say.Mark("per %d panes to my left")},
	content.PerPaneToRight:   {say.Mark("per pane to my right"), say.Mark("per %d panes to my right")},
}

// countPhrase reads "per pane" or "per 3 panes".
func countPhrase(c content.Count, batch int64, status *content.Status) string {
	switch spec := counts[c]; {
	case c.OfStacks() && batch > 1:
		return spec.many.Text(batch, status.Title)
	case c.OfStacks():
		return spec.one.Text(status.Title)
	case batch > 1:
		return spec.many.Text(batch)
	default:
		return spec.one.Text()
	}
}
