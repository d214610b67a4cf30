package engine

// A LightView is how lighting a card in hand stands.
type LightView struct {
	Cost    int64  `json:"cost"`
	Refusal Reason `json:"refusal,omitempty"`
}

// A BreakView is how breaking a set pane stands. Its numbers are those of the card's action, once the pane is gone.
type BreakView struct {
	Card UID `json:"card"`
	// Refusal is why it cannot be broken at any target.
	Refusal Reason `json:"refusal,omitempty"`
	Numbers
}

// KeepCommand returns the command that keeps one of Lit, with its Swap still to be chosen.
func (v *RewardView) KeepCommand(i int) Command { return keepCommand(v.Lit, i) }

// lightView is nil for a lantern with no wick.
func (r *Run) lightView(card *Card) *LightView {
	if r.form().Wicks == 0 {
		return nil
	}
	return &LightView{r.lightCost(card), r.checkLighting(card)}
}

// breakViews is nil for a lantern whose panes cannot be broken.
func (r *Run) breakViews() (views []BreakView) {
	if r.form().Breaks == 0 {
		return nil
	}
	for _, pane := range r.s.shared().SetPanes() {
		view := BreakView{Card: pane.UID}
		view.Refusal, view.Numbers = r.tryAtTargets(Command{Type: Break, Card: pane.UID}, &pane.Card, r.checkBreaking(&pane), 0)
		views = append(views, view)
	}
	return views
}
