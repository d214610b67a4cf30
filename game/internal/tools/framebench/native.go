//go:build linux

package main

import (
	"cmp"
	"errors"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// A host lets a function draw, which needs a running game. Each tick waits for one frame of its work.
type host struct {
	begin chan struct{}
	end   chan error
}

func (h host) Draw(*ebiten.Image)         {}
func (h host) Layout(int, int) (int, int) { return 1, 1 }

func (h host) Update() error {
	h.begin <- struct{}{}
	return <-h.end
}

// inGame runs work on a thread of its own. Each call of endFrame hands what has been drawn to the GPU.
func inGame(work func(endFrame func()) error) error {
	h := host{make(chan struct{}), make(chan error)}
	go func() {
		runtime.LockOSThread()
		<-h.begin
		h.end <- cmp.Or(work(func() { h.end <- nil; <-h.begin }), ebiten.Termination)
	}()
	ebiten.SetWindowSize(16, 16)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	return ebiten.RunGame(h)
}

func imageFor(screen scenes.Screen) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, int(screen.Width*screen.Density), int(screen.Height*screen.Density)), &ebiten.NewImageOptions{Unmanaged: true})
}

// threadTime is a clock that runs only while this thread does, so other processes do not disturb it.
func threadTime() time.Time {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		panic(err) // Linux has always had this clock
	}
	return time.Unix(now.Unix())
}

func native(screen scenes.Screen) error {
	runtime.MemProfileRate = 0
	ticks, _, err := rehearse(screen)
	if err != nil {
		return err
	}
	session, err := pilot.Busiest()
	if err != nil {
		return err
	}
	app, times := pilot.New(session.Library(), "", screen, &pilot.Store{Session: session}).App, make([]float64, len(ticks))
	app.SetClock(threadTime)
	return inGame(func(endFrame func()) error {
		frame := imageFor(screen)
		for i, t := range ticks {
			if *profile != "" && t.phase == fight && ticks[i-1].phase != fight {
				if err := startProfile(); err != nil {
					return err
				}
			}
			began := threadTime()
			app.Update(t.inputs)
			app.Draw(frame)
			times[i] = threadTime().Sub(began).Seconds() * 1000
			endFrame()
		}
		report(ticks, times, "ms of Update and Draw")
		pprof.StopCPUProfile()
		return saveHeapProfile()
	})
}

func startProfile() error {
	file, err := os.Create(filepath.Join(*profile, "cpu.prof"))
	if err != nil {
		return err
	}
	runtime.MemProfileRate = 32 << 10
	return pprof.StartCPUProfile(file)
}

func saveHeapProfile() error {
	if *profile == "" {
		return nil
	}
	runtime.GC()
	file, err := os.Create(filepath.Join(*profile, "heap.prof"))
	if err != nil {
		return err
	}
	return errors.Join(pprof.WriteHeapProfile(file), file.Close())
}
