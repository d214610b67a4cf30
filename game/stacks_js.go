package game

// widenNewStacks has each goroutine start with the stack that a frame needs. A page makes a
// goroutine for every frame, and growing its stack would be 6% of the frame's work.
// Go sizes new stacks by the average in use at the last collection, so one deep stack is kept.
func widenNewStacks() { go parkDeep(4, make(chan struct{})) }

//go:noinline
func parkDeep(frames int, never chan struct{}) byte {
	var room [96 << 10]byte // a variable of over 128 KB would be put on the heap
	room[frames] = 1
	if frames == 1 {
		<-never
		return 0
	}
	return parkDeep(frames-1, never) + room[frames/2]
}
