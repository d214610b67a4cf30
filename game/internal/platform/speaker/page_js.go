package speaker

import (
	"fmt"
	"math"
	"sync"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/glasswick/glasswick/scenes/sound"
)

// Times in seconds.
const (
	// A chunk is 1/64 s. That is exact in binary, so chunks meet on a sample.
	chunk     = sound.Rate / 64
	chunkTime = float64(chunk) / sound.Rate
	// The lead is how far ahead chunks are scheduled. The page has one thread, so the
	// lead must outlast the longest frame: it grows after a gap, and shrinks while there is none.
	leastLead, mostLead = 0.08, 0.3
	leadShrink          = 0.002 // for each second played
	// margin is how far off a change must be for the audio thread to see it in time.
	margin = 0.02
	// edge is the fade on each side of a gap.
	edge = 0.008
)

// A page schedules a mixer's stream on a Web Audio context, a chunk at a time.
// Oto's own driver asks for 43 ms at once, and breaks off with a click if a frame delays the answer.
type page struct {
	mixer   *sound.Mixer
	context js.Value
	gate    js.Value // a GainNode, always scheduled to close as the last chunk ends
	lead    float64
	end     float64 // when the last chunk ends; 0 if there is none to follow

	frames   [chunk]sound.Frame
	channel  [chunk]float32
	transfer js.Value // a Float32Array the size of channel
	bytes    js.Value // the same memory
}

// run plays for the life of the page, unless the browser has no sound to give.
func (s *Speaker) run() error {
	context, err := s.contextAfterGesture()
	if err != nil {
		return err
	}
	p := &page{mixer: s.mixer, context: context, lead: leastLead, transfer: js.Global().Get("Float32Array").New(chunk)}
	p.bytes = js.Global().Get("Uint8Array").New(p.transfer.Get("buffer"))
	p.gate = p.context.Call("createGain")
	p.gate.Call("connect", p.context.Get("destination"))
	for {
		if s.mixer.Idle() {
			time.Sleep(time.Duration(p.lead * float64(time.Second))) // the end of the fade is still to be heard
			p.context.Call("suspend")
			s.sleep()
			p.context.Call("resume")
			p.end = 0
		}
		if p.context.Get("state").String() == "running" {
			p.fill()
		}
		time.Sleep(time.Second / 64)
	}
}

// contextAfterGesture waits for the player's first gesture, before which a
// browser plays nothing. Safari also wants the context made, and resumed after
// an interruption, inside the gesture's own handler.
func (s *Speaker) contextAfterGesture() (context js.Value, err error) {
	made := make(chan struct{})
	create := sync.OnceFunc(func() {
		context, err = newContext()
		close(made)
	})
	handler := js.FuncOf(func(js.Value, []js.Value) any {
		create()
		if err == nil && context.Get("state").String() != "running" && !s.asleep.Load() {
			context.Call("resume")
		}
		return nil
	})
	for _, gesture := range []string{"pointerup", "touchend", "click", "keydown"} {
		js.Global().Call("addEventListener", gesture, handler, true)
	}
	<-made
	return context, err
}

func newContext() (context js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // which is how syscall/js reports an exception
			err = fmt.Errorf("the browser has no Web Audio: %v", thrown)
		}
	}()
	return js.Global().Get("AudioContext").New(map[string]any{"sampleRate": sound.Rate}), nil
}

// fill schedules chunks up to the lead.
func (p *page) fill() {
	now, gain := p.context.Get("currentTime").Float(), p.gate.Get("gain")
	switch {
	case p.end >= now+p.lead:
		return
	case p.end-edge > now+margin/2:
		gain.Call("cancelScheduledValues", p.end-edge)
	default: // too late to keep the gate open
		if p.end > 0 {
			p.lead = min(mostLead, p.lead*1.5)
		}
		p.end = math.Ceil((now+margin)/chunkTime) * chunkTime
		gain.Call("setValueAtTime", 0, p.end)
		gain.Call("linearRampToValueAtTime", 1, p.end+edge)
	}
	for p.end < now+p.lead {
		p.schedule()
		p.lead = max(leastLead, p.lead-leadShrink*chunkTime)
	}
	gain.Call("setValueAtTime", 1, p.end-edge)
	gain.Call("linearRampToValueAtTime", 0, p.end)
}

func (p *page) schedule() {
	p.mixer.Render(p.frames[:])
	buffer := p.context.Call("createBuffer", 2, chunk, sound.Rate)
	for side := range 2 {
		for i := range p.frames {
			p.channel[i] = p.frames[i][side]
		}
		js.CopyBytesToJS(p.bytes, unsafe.Slice((*byte)(unsafe.Pointer(&p.channel)), unsafe.Sizeof(p.channel)))
		buffer.Call("copyToChannel", p.transfer, side)
	}
	source := p.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", p.gate)
	source.Call("start", p.end)
	p.end += chunkTime
}
