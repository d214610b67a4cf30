package engine

// commandRules are the rules of one type of command, in one phase.
type commandRules struct {
	// check returns why a well-formed command is refused, or Allowed.
	check func(*Run, Command) Reason
	// apply resolves a command that check allows.
	apply func(*Run, Command)
}

// A commandTable has rules for some types of command. The rest are zero.
type commandTable [commandTypes]commandRules

func alwaysAllowed(*Run, Command) Reason { return Allowed }

// Check returns why Apply would refuse a command, or Allowed.
func (r *Run) Check(c Command) Reason {
	phase := phases[r.s.Phase]
	switch {
	case !c.wellFormed():
		return Malformed
	case phase.over:
		return NotNow
	case c.Type == GiveUp:
		return Allowed
	case c.Type == Undo:
		return NothingToUndo.unless(len(r.history.commands) > 0)
	case r.s.Action.waiting():
		return r.checkChoice(c)
	}
	if check := phase.commands[c.Type].check; check != nil {
		return check(r, c)
	}
	return NotNow
}

// Legal appends to list every command that would advance the run. It leaves out
// Undo, MovePane and GiveUp, and appends nothing only when the run is over.
func (r *Run) Legal(list []Command) []Command {
	phase := phases[r.s.Phase]
	switch {
	case r.s.Action.waiting():
		return r.legalChoices(list)
	case phase.over:
		return list
	}
	return phase.legal(r, list)
}

// appendAllowed appends c if Check allows it.
func (r *Run) appendAllowed(list []Command, c Command) []Command {
	if r.Check(c) == Allowed {
		return append(list, c)
	}
	return list
}

// appendWithSwaps is appendAllowed for c as it is or, if the lantern is full, with each pane as its Swap.
func (r *Run) appendWithSwaps(list []Command, c Command) []Command {
	if !r.lanternFull() {
		return r.appendAllowed(list, c)
	}
	for slot := range r.s.Lantern {
		c.Swap = r.s.Lantern[slot].UID
		if slot == 0 && r.Check(c) != Allowed { // no rule asks which pane leaves, so one check does for all
			break
		}
		list = append(list, c)
	}
	return list
}

// Apply carries out a command and returns what happened. If the command is
// refused, the error is a [Reason] and nothing has changed.
func (r *Run) Apply(c Command) ([]Event, error) {
	if why := r.Check(c); why != Allowed {
		return nil, why
	}
	switch {
	case r.log.quiet(): // which keeps nothing to undo
		r.execute(c)
		return nil, nil
	case c.Type == Undo:
		r.undo()
	default:
		r.executeUndoably(c)
	}
	return r.log.take(), nil
}

// ApplyListed is [Run.Apply] for a command that [Run.Legal] has listed for this very position. A quiet
// copy made by [Run.Imagine] does not check it again, which for an event's answer would take a trial.
func (r *Run) ApplyListed(c Command) (err error) {
	if r.chance.isImagined() && r.log.quiet() {
		r.execute(c)
		return nil
	}
	_, err = r.Apply(c)
	return err
}

// execute resolves a command that Check allows.
func (r *Run) execute(c Command) {
	r.beginCommand()
	// Giving up and picking belong to no phase. Undo never comes here.
	switch {
	case c.Type == GiveUp:
		r.lose("")
	case r.s.Action.waiting():
		r.choose(c)
	default:
		phases[r.s.Phase].commands[c.Type].apply(r, c)
	}
	r.finishCommand()
	r.effort += r.spent.steps
}

// finishCommand resolves what is still queued. A fight is won only now, so the
// last card's other effects are not lost.
func (r *Run) finishCommand() {
	if len(r.queue) > 0 || r.s.Notes != nil {
		r.settle()
	}
	if r.fightIsWon() {
		r.winFight()
		r.settle()
	}
	if len(r.s.Fight.Used) > mostUses && r.bounded() {
		r.forgetEndedStatuses()
	}
}

// settle resolves the reactions and the tasks that are waiting.
func (r *Run) settle() {
	r.drain()
	if r.s.Notes != nil {
		r.runTasks()
	}
}
