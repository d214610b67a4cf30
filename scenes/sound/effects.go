package sound

import (
	"time"

	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

// A recipe is how a cue sounds and feels.
type recipe struct {
	name string
	// rest is the least time between two soundings, in seconds.
	rest  float64
	buzz  Vibration
	notes []noteSpec
}

var (
	touch = Vibration{8 * time.Millisecond, 0.3}
	knock = Vibration{18 * time.Millisecond, 0.5}
	jolt  = Vibration{35 * time.Millisecond, 0.7}
	quake = Vibration{90 * time.Millisecond, 1}
)

var (
	glass, shard, bell, chime, drop, thud = synth.Glass, synth.Shard, synth.Bell, synth.Chime, synth.Drop, synth.Thud
	rim, organ, reed                      = synth.Rim, synth.Organ, synth.Reed
	cut, swish, fire, grit                = synth.Cut, synth.Swish, synth.Fire, synth.Grit
)

// Each note is a timbre, a note, a gain, a delay and a length.
var recipes = [Cues]recipe{
	NoCue: {name: "none"},

	// Controls.
	Hover:   {"hover", 0.06, Vibration{}, []noteSpec{{drop, d6, 0.035, 0, 0.08}}},
	Step:    {"step", 0.04, Vibration{}, []noteSpec{{drop, a5, 0.1, 0, 0.12}}},
	Tip:     {"tip", 0.15, touch, []noteSpec{{drop, f6, 0.07, 0, 0.3}, {swish, d6, 0.04, 0, 0.2}}},
	Tap:     {"tap", 0.04, touch, []noteSpec{{glass, d6, 0.16, 0, 0.22}, {thud, d4, 0.1, 0, 0.07}}},
	Confirm: {"confirm", 0.08, touch, []noteSpec{{glass, a5, 0.15, 0, 0.35}, {glass, d6, 0.17, 0.06, 0.7}, {thud, d4, 0.1, 0, 0.08}}},
	Back:    {"back", 0.06, Vibration{}, []noteSpec{{drop, a5, 0.14, 0, 0.16}, {drop, d5, 0.15, 0.05, 0.26}}},
	Refuse:  {"refuse", 0.2, knock, []noteSpec{{thud, g3, 0.26, 0, 0.14}, {thud, f3, 0.26, 0.1, 0.2}}},
	Lift:    {"lift", 0.05, touch, []noteSpec{{swish, a5, 0.12, 0, 0.22}, {glass, g5, 0.13, 0.02, 0.45}}},
	Undo:    {"undo", 0.1, Vibration{}, []noteSpec{{cut, a6, 0.1, 0, 0.4}, {drop, d6, 0.13, 0, 0.2}, {drop, a5, 0.13, 0.05, 0.2}, {drop, f5, 0.14, 0.1, 0.4}}},

	// Cards.
	Draw:     {"draw", 0.05, Vibration{}, []noteSpec{{swish, g6, 0.18, 0, 0.16}, {drop, d5, 0.09, 0.03, 0.2}}},
	Discard:  {"discard", 0.07, Vibration{}, []noteSpec{{cut, f6, 0.12, 0, 0.16}}},
	Play:     {"play", 0.08, touch, []noteSpec{{swish, d5, 0.24, 0, 0.32}, {glass, d5, 0.13, 0.04, 0.4}}},
	Conjure:  {"conjure", 0.12, Vibration{}, []noteSpec{{swish, d6, 0.1, 0, 0.4}, {glass, c6, 0.1, 0.04, 0.5}, {glass, g6, 0.09, 0.1, 0.6}}},
	Dissolve: {"dissolve", 0.15, Vibration{}, []noteSpec{{grit, d7, 0.12, 0, 0.4}, {shard, a6, 0.13, 0, 0.3}, {shard, f6, 0.1, 0.06, 0.3}, {shard, c7, 0.07, 0.13, 0.3}}},
	Shuffle: {"shuffle", 0.4, Vibration{}, []noteSpec{
		{swish, d6, 0.24, 0, 0.13}, {swish, f6, 0.26, 0.06, 0.13}, {swish, g6, 0.28, 0.11, 0.13}, {swish, a6, 0.26, 0.16, 0.13}, {thud, a3, 0.13, 0.27, 0.1},
	}},
	Gain:   {"gain", 0.15, touch, []noteSpec{{chime, f5, 0.16, 0, 0.7}, {chime, a5, 0.16, 0.07, 0.8}, {chime, c6, 0.16, 0.14, 1.2}}},
	Remove: {"remove", 0.2, knock, []noteSpec{{cut, d7, 0.24, 0, 0.45}, {shard, d6, 0.14, 0.1, 0.3}, {drop, d4, 0.2, 0.14, 0.7}}},
	Temper: {"temper", 0.3, knock, []noteSpec{{fire, d4, 0.3, 0, 1.2}, {shard, a5, 0.2, 0.16, 0.4}, {chime, d6, 0.2, 0.34, 1.6}, {chime, a6, 0.1, 0.34, 1.4}}},

	// Panes.
	Pane:  {"pane", 0.06, Vibration{}, []noteSpec{{glass, d5, 0.24, 0, 1.1}, {drop, d4, 0.07, 0, 0.35}}},
	Set:   {"set", 0.2, knock, []noteSpec{{thud, d3, 0.3, 0, 0.2}, {glass, d5, 0.18, 0.03, 1.6}, {glass, a5, 0.15, 0.1, 1.6}, {rim, d6, 0.09, 0.1, 0.35}}},
	Unset: {"unset", 0.2, Vibration{}, []noteSpec{{swish, d5, 0.14, 0, 0.3}, {glass, a5, 0.14, 0, 0.4}, {glass, d5, 0.15, 0.09, 0.7}}},
	Slide: {"slide", 0.08, touch, []noteSpec{{swish, g5, 0.12, 0, 0.2}, {shard, g5, 0.13, 0.08, 0.12}}},
	Crack: {"crack", 0.2, jolt, []noteSpec{{grit, a6, 0.36, 0, 0.5}, {shard, g6, 0.24, 0, 0.16}, {shard, f6, 0.2, 0.07, 0.3}, {thud, g3, 0.24, 0, 0.2}}},
	Mend:  {"mend", 0.3, Vibration{}, []noteSpec{{shard, f6, 0.07, 0, 0.1}, {shard, g6, 0.07, 0.06, 0.1}, {rim, a5, 0.13, 0.05, 0.25}, {glass, d6, 0.15, 0.16, 1.2}}},
	Snap:  {"snap", 0.5, knock, []noteSpec{{cut, a7, 0.3, 0, 0.12}, {shard, d7, 0.16, 0, 0.08}, {thud, d3, 0.34, 0.03, 0.4}}},

	// The lantern. A lit card catches, and a broken pane bursts, 0.4 s in, as on the screen.
	Kindle: {"kindle", 0.3, knock, []noteSpec{
		{swish, a5, 0.18, 0, 0.4}, {grit, d7, 0.12, 0.3, 0.12}, {fire, d4, 0.3, 0.38, 1.2}, {thud, d3, 0.2, 0.4, 0.25},
		{glass, d5, 0.17, 0.4, 1.8}, {glass, a5, 0.14, 0.48, 1.8}, {glass, d6, 0.12, 0.56, 1.8}, {chime, f6, 0.08, 0.66, 2}, {organ, d4, 0.08, 0.4, 0.7},
	}},
	Burst: {"burst", 0.3, quake, []noteSpec{
		{shard, g6, 0.24, 0, 0.1}, {grit, a6, 0.2, 0, 0.16}, {shard, a6, 0.14, 0.13, 0.08}, {rim, d6, 0.07, 0.1, 0.22},
		{thud, d2, 0.38, 0.4, 0.6}, {grit, d7, 0.3, 0.4, 0.8}, {bell, d5, 0.18, 0.4, 1.8}, {shard, a6, 0.16, 0.44, 0.35},
		{shard, f7, 0.11, 0.52, 0.3}, {glass, d7, 0.08, 0.62, 0.6}, {glass, a6, 0.07, 0.74, 0.8},
	}},
	Keep: {"keep", 0.4, knock, []noteSpec{
		{fire, d4, 0.2, 0, 0.6}, {thud, d3, 0.28, 0.16, 0.2}, {bell, d5, 0.18, 0.18, 2.4}, {glass, a5, 0.13, 0.26, 2}, {glass, f6, 0.1, 0.36, 2}, {organ, f4, 0.09, 0.18, 0.8},
	}},
	Gutter: {"gutter", 0.2, Vibration{}, []noteSpec{{cut, a5, 0.18, 0, 0.35}, {drop, a4, 0.1, 0.03, 0.3}, {drop, d4, 0.11, 0.12, 0.5}}},
	Beam:   {"beam", 0.3, touch, []noteSpec{{shard, c6, 0.09, 0, 0.05}, {shard, d6, 0.09, 0.07, 0.05}, {thud, a3, 0.16, 0.14, 0.1}, {rim, a5, 0.08, 0.12, 0.25}}},
	Tear:   {"tear", 0.3, jolt, []noteSpec{{grit, d6, 0.3, 0, 0.3}, {cut, a6, 0.22, 0.05, 0.3}, {fire, g4, 0.32, 0.12, 1}, {bell, a3, 0.18, 0.25, 1.6}}},

	// Blows.
	Strike: {"strike", 0.07, knock, []noteSpec{{cut, d7, 0.3, 0, 0.2}, {shard, a5, 0.24, 0.005, 0.26}, {thud, d3, 0.34, 0, 0.22}}},
	Hurt:   {"hurt", 0.09, jolt, []noteSpec{{thud, a2, 0.46, 0, 0.36}, {grit, d6, 0.24, 0, 0.3}, {shard, d5, 0.2, 0.01, 0.3}}},
	Block:  {"block", 0.07, knock, []noteSpec{{shard, d5, 0.2, 0, 0.14}, {chime, a4, 0.24, 0, 0.5}, {thud, a3, 0.22, 0, 0.12}}},
	Burn:   {"burn", 0.14, Vibration{}, []noteSpec{{fire, g4, 0.42, 0, 0.8}, {grit, a6, 0.07, 0.06, 0.6}, {drop, d4, 0.1, 0, 0.4}}},
	Toll:   {"toll", 0.2, knock, []noteSpec{{bell, d4, 0.36, 0, 2.2}, {thud, d3, 0.14, 0, 0.12}}},
	Shatter: {"shatter", 0.25, quake, []noteSpec{
		{thud, d2, 0.42, 0, 0.7}, {grit, d7, 0.36, 0, 0.9}, {shard, d6, 0.22, 0, 0.5}, {shard, a6, 0.17, 0.04, 0.4}, {shard, f7, 0.12, 0.1, 0.3},
		{shard, c7, 0.11, 0.19, 0.3}, {glass, g6, 0.09, 0.27, 0.6}, {shard, a7, 0.06, 0.38, 0.25}, {glass, d7, 0.05, 0.52, 0.6},
	}},

	// Fighters.
	Shield: {"shield", 0.1, Vibration{}, []noteSpec{{swish, a4, 0.12, 0, 0.3}, {chime, d5, 0.18, 0.02, 0.7}, {chime, a5, 0.13, 0.05, 0.8}}},
	Fade:   {"fade", 0.3, Vibration{}, []noteSpec{{drop, a4, 0.07, 0, 0.4}, {drop, d4, 0.07, 0.07, 0.5}}},
	Heal:   {"heal", 0.25, Vibration{}, []noteSpec{{rim, f5, 0.12, 0, 0.2}, {rim, a5, 0.1, 0.09, 0.2}, {rim, c6, 0.09, 0.18, 0.25}}},
	Grow:   {"grow", 0.3, touch, []noteSpec{{organ, f4, 0.14, 0, 0.5}, {organ, c5, 0.12, 0.1, 0.4}, {chime, a5, 0.16, 0.22, 1.5}}},
	Wither: {"wither", 0.3, knock, []noteSpec{{organ, g3, 0.17, 0, 0.22}, {organ, f3, 0.17, 0.22, 0.22}, {bell, d4, 0.2, 0.44, 1.6}}},
	Spared: {"spared", 0.6, jolt, []noteSpec{{bell, a4, 0.3, 0, 2.6}, {rim, f5, 0.11, 0.05, 0.7}, {rim, c6, 0.09, 0.15, 0.7}, {glass, a6, 0.1, 0.3, 1.8}}},
	Boon:   {"boon", 0.12, Vibration{}, []noteSpec{{drop, g5, 0.15, 0, 0.35}, {drop, c6, 0.15, 0.06, 0.6}}},
	Bane:   {"bane", 0.12, Vibration{}, []noteSpec{{shard, g4, 0.17, 0, 0.5}, {shard, f4, 0.19, 0.08, 0.7}, {cut, d5, 0.08, 0, 0.5}}},
	Tick:   {"tick", 0.15, Vibration{}, []noteSpec{{shard, c6, 0.1, 0, 0.06}, {thud, c4, 0.12, 0, 0.07}}},
	Energy: {"energy", 0.1, Vibration{}, []noteSpec{{fire, d5, 0.14, 0, 0.35}, {glass, a5, 0.12, 0.02, 0.4}, {glass, a6, 0.1, 0.08, 0.6}}},
	Windup: {"windup", 0.15, Vibration{}, []noteSpec{{swish, d4, 0.26, 0, 0.5}, {drop, a3, 0.1, 0, 0.4}}},
	Arrive: {"arrive", 0.25, Vibration{}, []noteSpec{{swish, a3, 0.2, 0, 0.6}, {bell, g4, 0.18, 0.1, 1.2}}},

	// Belongings.
	Coins: {"coins", 0.2, Vibration{}, []noteSpec{{shard, a6, 0.11, 0, 0.25}, {shard, c7, 0.1, 0.06, 0.25}, {shard, g6, 0.08, 0.1, 0.2}, {glass, d7, 0.1, 0.16, 0.7}}},
	Spend: {"spend", 0.2, Vibration{}, []noteSpec{{shard, d7, 0.1, 0, 0.2}, {shard, a6, 0.11, 0.07, 0.2}, {shard, f6, 0.11, 0.13, 0.3}, {thud, a3, 0.14, 0.18, 0.12}}},
	Oil:   {"oil", 0.2, Vibration{}, []noteSpec{{glass, c6, 0.14, 0, 0.25}, {glass, c6, 0.09, 0.09, 0.6}, {drop, f4, 0.14, 0.03, 0.3}}},
	Pour:  {"pour", 0.2, touch, []noteSpec{{drop, d4, 0.2, 0, 0.12}, {drop, g4, 0.18, 0.06, 0.12}, {drop, c5, 0.16, 0.11, 0.12}, {fire, a4, 0.24, 0.13, 0.7}}},

	// The course of a run.
	Begin:     {"begin", 1, knock, []noteSpec{{fire, d4, 0.26, 0, 1.3}, {bell, d4, 0.28, 0.12, 3.5}, {glass, a5, 0.12, 0.35, 2}}},
	Footfall:  {"footfall", 0.3, Vibration{}, []noteSpec{{thud, f3, 0.2, 0, 0.13}, {thud, d3, 0.22, 0.17, 0.16}, {drop, a4, 0.08, 0.3, 0.8}}},
	Fight:     {"fight", 1, knock, []noteSpec{{bell, d4, 0.3, 0, 2.6}, {thud, d2, 0.3, 0, 0.7}, {reed, a3, 0.09, 0, 0.3}}},
	TurnStart: {"turn-start", 0.3, Vibration{}, []noteSpec{{chime, a4, 0.13, 0, 0.9}, {chime, d5, 0.15, 0.09, 1.3}}},
	TurnEnd:   {"turn-end", 0.3, Vibration{}, []noteSpec{{bell, a3, 0.2, 0, 1.3}}},
	Triumph: {"triumph", 1, knock, []noteSpec{
		{chime, c5, 0.17, 0, 1}, {chime, f5, 0.17, 0.11, 1.2}, {chime, a5, 0.17, 0.22, 1.6}, {chime, c6, 0.17, 0.33, 2}, {glass, f6, 0.14, 0.5, 2.4}, {organ, f3, 0.12, 0.2, 0.9},
	}},
	Snuff: {"snuff", 1, quake, []noteSpec{{cut, d6, 0.26, 0, 1.2}, {bell, d3, 0.42, 0.15, 4.5}}},
}
