package engine

// ObserveOnly is [Run.Observe] with no log kept: Apply returns no events, and those that f gets lack
// the deck, the marks and offers. That is far cheaper, for a caller that only counts. [Run.SetQuiet] brings the log back.
func (r *Run) ObserveOnly(f func(Event)) { r.log.sendOnlyTo(f) }
