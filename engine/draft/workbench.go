package draft

// A Workbench is the files of a pack that is being written.
type Workbench interface {
	// Refresh looks for outside edits, and reports whether there were any.
	Refresh() bool
	// Draft is the last version that loaded, or nil. Fault is why the files do not load now, or nil.
	Draft() *Draft
	Fault() error
	// Save writes an edit. One that it refuses changes no file.
	Save(Edit) error
}
