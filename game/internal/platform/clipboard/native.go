//go:build !js

package clipboard

func start(write func()) { go write() }
