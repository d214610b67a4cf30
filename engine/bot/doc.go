// Package bot plays Glasswick, with any pack, seeing only what a player sees.
//
// [Bot.Choose] does one thing with the real run: it asks for a copy by
// [engine.Run.Imagine], in which everything hidden comes from the bot's own
// chance. All thinking is done on such copies, through the ordinary resolver.
// Cards are judged by their effects and rules, never by their ids.
//
//   - [Random] picks any legal command.
//   - [Greedy] tries each play and sees how the turn would end after it. Between
//     fights it tries each command and appraises the deck and lantern that result.
//   - [Search] lists the ways to play the whole turn, and plays the best of them
//     on through the next turns under many orders of the draw pile. Between fights
//     it settles close calls, and measures the danger ahead, by trial fights.
//
// Both appraise in a turn model, which is an average turn with the keeper's own deck
// and lantern. The weights are all in weights.go.
//
// Each verb has one row in the table of verbs.go, each kind of room one in
// rooms.go, and each phase one in phases.go.
//
// Work is counted in steps, which are commands applied to copies, and never in
// time. The same kind, seed and run give the same commands on every machine.
package bot
