//go:build !js

package game

import (
	"runtime"

	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/job/runner"
)

func newRunner() job.Runner {
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		return runner.Small()
	}
	return runner.Desktop()
}
