package engine

// JudgedRun lets tests compare a judge's own run with the one that it follows.
func (j *Judge) JudgedRun() *Run { return j.run }
