// Package history keeps a player's past runs, and the totals and unlocks that they add up to.
//
// A [History] stores three kinds of file, so that the start reads little however
// many runs there are: each run's replay; pages of fifty summaries; and the
// profile. A run is in the history once its page is written. The profile is only a
// sum of the pages, so one that is behind, damaged or missing is made good from them.
//
// Devices that share a run can each end their own copy of it. All are listed, and
// [History.MarkStale] decides which count. Nothing is ever taken out of a history.
package history
