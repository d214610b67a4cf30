package engine

import (
	"reflect"
	"testing"
)

// fill gives every exported part of v a value that is not zero, and each list one item.
func fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	case !v.CanSet():
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("a")
	case v.CanInt():
		v.SetInt(1)
	default:
		v.SetUint(1)
	}
}

// copyNotes names each field, so one that is added could be forgotten.
func TestACopyOfNotesHasEveryFieldAndNothingOfItsOwn(t *testing.T) {
	var full notes
	fill(reflect.ValueOf(&full).Elem())
	var s state
	if s.copyNotes(nil, &full); !reflect.DeepEqual(*s.Notes, full) {
		t.Errorf("the copy is\n%+v, want\n%+v", *s.Notes, full)
	}
	if s.copyNotes(s.Notes, &notes{}); !s.Notes.IsZero() {
		t.Errorf("a copy of no notes has %+v", *s.Notes)
	}
}

func TestACardFitsSixteenBytes(t *testing.T) {
	if size := reflect.TypeFor[Card]().Size(); size > 16 {
		t.Errorf("a card takes %d bytes", size)
	}
}
