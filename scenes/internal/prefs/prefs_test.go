package prefs

import (
	"reflect"
	"testing"
)

func TestADamagedSettingCostsNoOther(t *testing.T) {
	want := parse(nil)
	want.HighContrast, want.EffectsVolume = true, 0
	for name, stored := range map[string]string{
		"out of range":    `{"speed":3,"text_size":900,"high_contrast":true,"music_volume":-5,"effects_volume":0}`,
		"too loud":        `{"music_volume":101,"high_contrast":true,"effects_volume":0}`,
		"of a wrong type": `{"speed":"fast","high_contrast":true,"haptics":0,"keys":[1],"taught":{},"text_size":1e99,"effects_volume":0}`,
		"null":            `{"speed":null,"keys":null,"high_contrast":true,"effects_volume":0}`,
		"unknown":         `{"bloom":{"a":[1]},"high_contrast":true,"effects_volume":0}`,
		"cut short":       `{"high_contrast":true,"effects_volume":0,"left_handed":tr`,
	} {
		if got := parse([]byte(stored)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the settings are %+v, want %+v", name, got, want)
		}
	}
	for _, stored := range []string{"", "[]", "\x00\xff", `{7:1}`} {
		if got := parse([]byte(stored)); !reflect.DeepEqual(got, parse(nil)) {
			t.Errorf("%q gives %+v, want the defaults", stored, got)
		}
	}
}
