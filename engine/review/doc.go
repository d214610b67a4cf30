// Package review looks back over a recorded run: how its chance to win rose and fell,
// and which decisions cost the most of it.
//
// It judges only copies made by [engine.Run.Imagine], so it knows what the player could
// have known and no more. The work has four stages:
//
//  1. The run is played again, and split into decisions.
//  2. On each floor, trial fights measure the danger ahead, which gives an outlook.
//  3. Each decision is compared with the search bot's, on a few samples of what was hidden.
//  4. The suspects get more samples, and the last few are measured afresh.
//
// Work is counted in samples and steps, and never in time.
package review
