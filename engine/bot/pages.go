package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// waysOut keeps, in place, the commands of an event's page that are the fewest pages from its end.
func waysOut(page *content.Event, legal []engine.Command) []engine.Command {
	pages := func(c engine.Command) int {
		if c.Type != engine.Answer {
			return 0
		}
		return pagesToEnd(page, &page.Options[c.Item-1])
	}
	fewest := pages(slices.MinFunc(legal, func(a, b engine.Command) int { return cmp.Compare(pages(a), pages(b)) }))
	return slices.DeleteFunc(legal, func(c engine.Command) bool { return pages(c) > fewest })
}

// pagesToEnd counts the pages that must follow an answer, by the shortest way that does not come back to its own.
// An answer that only may turn the page counts as one.
func pagesToEnd(from *content.Event, answer *content.Option) int {
	seen := map[*content.Event]bool{from: true}
	for count, answers := 0, []*content.Option{answer}; len(answers) > 0; count++ {
		var further []*content.Option
		mayEnd := false
		for _, option := range answers {
			next, sure := pagesAfter(option)
			if len(next) == 0 {
				return count
			}
			mayEnd = mayEnd || !sure
			for _, page := range next {
				for i := 0; !seen[page] && i < len(page.Options); i++ {
					further = append(further, &page.Options[i])
				}
				seen[page] = true
			}
		}
		if mayEnd {
			return count + 1
		}
		answers = further
	}
	return mostPages
}

// pagesAfter lists the pages that an answer may lead to, and reports whether it surely leads to one.
func pagesAfter(option *content.Option) (pages []*content.Event, sure bool) {
	if option.Then != nil {
		pages, sure = append(pages, option.Then), true
	}
	for i := range option.Effects {
		if e := &option.Effects[i]; e.Page != nil {
			pages, sure = append(pages, e.Page), sure || e.If == nil
		}
	}
	return pages, sure
}
