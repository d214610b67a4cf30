package history

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/glasswick/glasswick/engine/store"
)

const pageSize = 50

// pageOf returns the page, counted from 1, that holds a run.
func pageOf(number int) int { return (number-1)/pageSize + 1 }

func pageName(page int) string { return fmt.Sprint(store.PagePrefix, page, suffix) }

// A page is its runs in order, or why they cannot be read.
type page struct {
	runs []Summary
	err  error
}

func (h *History) page(n int) page {
	p, ok := h.pages[n]
	if ok {
		return p
	}
	p.runs, p.err = store.Load(h.files, pageName(n), func(packed []byte) ([]Summary, error) {
		runs, err := pageFile.Decode(packed)
		astray := func(s Summary) bool { return s.Number < 1 || pageOf(s.Number) != n }
		if len(runs) > pageSize || slices.ContainsFunc(runs, astray) {
			return nil, store.ErrDamaged
		}
		return runs, err
	})
	if p.err != nil {
		p.err = fmt.Errorf("%s: %w", pageName(n), p.err)
	}
	h.pages[n] = p
	return p
}

// Run returns the summary with a number from 1 to [History.Len]. It reads a page at most once.
func (h *History) Run(number int) (*Summary, error) {
	p := h.page(pageOf(number))
	if i := slices.IndexFunc(p.runs, func(s Summary) bool { return s.Number == number }); i >= 0 {
		return &p.runs[i], nil
	} else if p.err != nil {
		return nil, p.err
	}
	return nil, fmt.Errorf("%s was damaged, and has lost this run", pageName(pageOf(number)))
}

// Readable returns the runs whose summaries can be read, oldest first. On the way it repairs what pages it can.
func (h *History) Readable() []*Summary {
	var runs []*Summary
	for number := 1; number <= h.Len(); number++ {
		if run, err := h.Run(number); err == nil {
			runs = append(runs, run)
		} else if h.page(pageOf(number)).err != nil {
			number = pageOf(number) * pageSize
		}
	}
	return runs
}

// writePage adds runs to a page that lacks their numbers.
func (h *History) writePage(n int, added []Summary) error {
	p := h.page(n)
	damaged := errors.Is(p.err, store.ErrDamaged)
	if p.err != nil && !damaged && !errors.Is(p.err, fs.ErrNotExist) {
		return p.err
	}
	runs := slices.Concat(p.runs, added)
	slices.SortFunc(runs, func(a, b Summary) int { return a.Number - b.Number })
	data, err := pageFile.Encode(&runs)
	if err != nil {
		return fmt.Errorf("%s: %w", pageName(n), err)
	}
	if damaged {
		kept, err := h.setAside(pageName(n))
		if err != nil {
			return err
		}
		h.files.Notify(store.KeptAs(kept))
	}
	h.files.Write(pageName(n), data)
	h.pages[n] = page{runs: runs}
	return nil
}
