package content

import (
	"reflect"
	"slices"
	"strings"
)

// belongsBy has the fields by which a definition exists for the sake of another, and so is removed with it.
var belongsBy = map[fieldKey]bool{
	{reflect.TypeFor[*Encounter](), "act"}:    true,
	{reflect.TypeFor[*Card](), "keeper"}:      true,
	{reflect.TypeFor[*Feat](), "keeper"}:      true,
	{reflect.TypeFor[*Challenge](), "keeper"}: true,
}

// removeDependants takes out what earlier packs wrote only for the sake of something that is removed.
// It follows the changes, which may have found such a definition another home.
func (l *loader) removeDependants() {
	if len(l.edits.removals) == 0 {
		return
	}
	var leftBehind []*reference
	for _, r := range l.references {
		removal, removed := l.edits.removals[r.key]
		if !removed || r.in.withdrawn || r.at.pack >= removal.pack {
			continue
		}
		event, isEvent := l.lib.byID[r.in.of].(*Event)
		switch {
		case belongsBy[fieldKey{r.in.of.kind, r.at.field}]:
			l.takeAlong(r.in.of, removal)
		case isEvent && strings.HasPrefix(r.at.field, "acts["):
			r.in = &writing{of: r.in.of, withdrawn: true} // this one reference
			leftBehind = append(leftBehind, r)
			event.Acts = slices.DeleteFunc(event.Acts, func(a *Act) bool { return a == l.pending[r.key] })
		}
	}
	for _, r := range leftBehind {
		if event, ok := l.lib.byID[r.in.of].(*Event); ok && len(event.Acts) == 0 { // with none, it would turn up in every act
			l.takeAlong(r.in.of, l.edits.removals[r.key])
		}
	}
	l.removeUnreached()
	l.unlistRemoved()
}

// removeUnreached takes out the pages and the fights to which only removed events led.
func (l *loader) removeUnreached() {
	leadsTo := map[defKey][]defKey{}
	var reached, lost []defKey
	for _, r := range l.references {
		if r.in.of.kind != reflect.TypeFor[*Event]() || !isLedTo(l.lib.byID[r.key]) {
			continue
		}
		switch _, removed := l.edits.removals[r.in.of]; {
		case removed:
			lost = append(lost, r.in.of)
		case r.in.withdrawn:
			continue
		case !isLedTo(l.lib.byID[r.in.of]):
			reached = append(reached, r.in.of)
		}
		leadsTo[r.in.of] = append(leadsTo[r.in.of], r.key)
	}
	seen := map[defKey]bool{}
	follow := func(queue []defKey, visit func(from, to defKey)) {
		for ; len(queue) > 0; queue = queue[1:] {
			for _, to := range leadsTo[queue[0]] {
				if !seen[to] {
					seen[to], queue = true, append(queue, to)
					visit(queue[0], to)
				}
			}
			delete(leadsTo, queue[0])
		}
	}
	follow(reached, func(_, _ defKey) {})
	follow(lost, func(from, to defKey) {
		if removal, removed := l.edits.removals[from]; removed && l.lib.byID[to].writtenAt().at.pack < removal.pack {
			l.takeAlong(to, removal)
		}
	})
}

// isLedTo reports whether a run comes to a definition only by way of an event.
func isLedTo(def Definition) bool {
	switch def := def.(type) {
	case *Event:
		return def.IsPage
	case *Encounter:
		return !def.gave("act")
	}
	return false
}

func (l *loader) takeAlong(key defKey, removal position) {
	l.remove(edit{key: key, at: removal}, l.lib.byID[key])
}
