package sound

import (
	"slices"
	"sync"

	"github.com/glasswick/glasswick/scenes/sound/internal/synth"
)

// Rate is the number of frames in a second.
const Rate = synth.Rate

// A Frame is one sample for the left ear and one for the right, each from −1 to 1.
type Frame [2]float32

const effectVoices = 24

// Times in seconds.
const (
	// keepAlive is how long the sound goes on after the last call of Set.
	keepAlive  = 0.6
	volumeTime = 0.04
	hushTime   = 0.12
)

// How much of each bus goes to the reverb.
const musicWet, effectsWet = 1.0, 0.4

// A Mixer makes the game's one stream of sound. One goroutine renders, while any
// other may call the other methods, which never wait for a render.
type Mixer struct {
	mu      sync.Mutex // guards this group
	mood    Mood
	queue   queue
	now     float64 // seconds rendered
	expires float64 // when keepAlive ends
	silent  bool    // the output has faded right out

	playbacks    []*playback // those that can be heard
	effects      *synth.Ensemble
	reverb       *synth.Reverb
	limiter      synth.Limiter
	musicVolume  synth.Fader
	effectVolume synth.Fader
	master       synth.Fader
	tail         float64 // when the last sound will have left the reverb

	block synth.Block
	spare int // frames of block not yet handed out
}

// NewMixer returns a mixer that is silent until it is given a mood.
func NewMixer() *Mixer {
	return &Mixer{effects: synth.NewEnsemble(effectVoices), reverb: synth.NewReverb(), silent: true}
}

// Set says what should be heard. Call it every tick: soon after the calls stop,
// as they do when a phone or a browser puts the game in the background, the
// sound fades out and the music waits.
func (m *Mixer) Set(mood Mood) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.mood, m.expires = mood, m.now+keepAlive
}

// FadeOut fades the sound out now, until the next call of Set.
func (m *Mixer) FadeOut() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.expires = m.now
}

// Idle reports whether there is only silence to render until the next call of Set.
func (m *Mixer) Idle() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.silent && m.now >= m.expires
}

// Play sounds an effect, unless too much else is sounding.
func (m *Mixer) Play(h Effect) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.now < m.expires && m.mood.Effects > 0 {
		m.queue.add(h, m.now)
	}
}

// Render fills out with the next frames.
func (m *Mixer) Render(out []Frame) {
	for i := range out {
		if m.spare == 0 {
			m.renderBlock()
			m.spare = synth.BlockSize
		}
		at := synth.BlockSize - m.spare
		out[i] = Frame{float32(m.block.Left[at]), float32(m.block.Right[at])}
		m.spare--
	}
}

func (m *Mixer) renderBlock() {
	m.mu.Lock()
	mood, now := m.mood, m.now
	awake := now < m.expires
	effect, gain, due := m.queue.next(now)
	m.now += synth.BlockTime
	m.silent = m.master.Level == 0
	m.mu.Unlock()

	m.block = synth.Block{}
	if !awake && m.master.Level == 0 {
		m.effects.Clear()
		return
	}
	if due {
		for _, s := range recipes[effect.Cue].notes {
			m.effects.Play(s.note(effect, gain))
		}
	}
	var mix synth.Block
	m.mix(&mix, mood, now)
	m.master.Mix(&m.block, &mix, level(awake), hushTime)
}

func (m *Mixer) mix(out *synth.Block, mood Mood, now float64) {
	var bus, music, cues, wet synth.Block
	sounding := m.effects.Sounding() > 0
	if mood.Music > 0 || m.musicVolume.Level > 0 {
		sounding = m.renderMusic(&bus, mood) || sounding
	} else {
		m.playbacks = nil
	}
	m.musicVolume.Mix(&music, &bus, gainOf(mood.Music), volumeTime)
	m.effects.Render(&bus)
	m.effectVolume.Mix(&cues, &bus, gainOf(mood.Effects), volumeTime)

	if sounding {
		m.tail = now + 1.5*synth.ReverbTime
	}
	if now >= m.tail {
		return
	}
	for i := range synth.BlockSize {
		out.Left[i], out.Right[i] = music.Left[i]+cues.Left[i], music.Right[i]+cues.Right[i]
		wet.Left[i], wet.Right[i] = music.Left[i]*musicWet+cues.Left[i]*effectsWet, music.Right[i]*musicWet+cues.Right[i]*effectsWet
	}
	m.reverb.Add(out, &wet)
	m.limiter.Process(out)
}

// renderMusic adds the mood's piece and any that are still fading out, and reports whether a note is sounding.
func (m *Mixer) renderMusic(out *synth.Block, mood Mood) (sounding bool) {
	wanted := mood.track()
	playing := slices.ContainsFunc(m.playbacks, func(p *playback) bool { return p.track == wanted })
	if !playing && wanted != (track{}) && len(m.playbacks) < mostPlaybacks {
		m.playbacks = append(m.playbacks, newPlayback(wanted))
	}
	var part synth.Block
	for _, p := range m.playbacks {
		p.render(&part, mood.Fighting)
		sounding = sounding || p.ensemble.Sounding() > 0
		if p.track == wanted {
			p.fader.Mix(out, &part, 1, fadeIn)
		} else {
			p.fader.Mix(out, &part, 0, fadeOut)
		}
	}
	m.playbacks = slices.DeleteFunc(m.playbacks, func(p *playback) bool { return p.fader.Level == 0 })
	return sounding
}

// gainOf squares a volume, which makes its equal steps seem about equal.
func gainOf(volume float64) float64 {
	const full = 2.2 // at which only heavy blows reach the limiter
	return full * volume * volume
}

func level(on bool) float64 {
	if on {
		return 1
	}
	return 0
}
