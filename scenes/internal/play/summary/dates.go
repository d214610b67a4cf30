package summary

import (
	"time"

	"github.com/glasswick/glasswick/engine/say"
)

// DateOf is the date by which a daily is known.
func DateOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

var months = [...]struct{ long, short say.Phrase }{
	time.January:   {say.Mark("%d January"), say.Mark("%d Jan")},
	time.February:  {say.Mark("%d February"), say.Mark("%d Feb")},
	time.March:     {say.Mark("%d March"), say.Mark("%d Mar")},
	time.April:     {say.Mark("%d April"), say.Mark("%d Apr")},
	time.May:       {say.Mark("%d May"), say.Mark("%d May")},
	time.June:      {say.Mark("%d June"), say.Mark("%d Jun")},
	time.July:      {say.Mark("%d July"), say.Mark("%d Jul")},
	time.August:    {say.Mark("%d August"), say.Mark("%d Aug")},
	time.September: {say.Mark("%d September"), say.Mark("%d Sep")},
	time.October:   {say.Mark("%d October"), say.Mark("%d Oct")},
	time.November:  {say.Mark("%d November"), say.Mark("%d Nov")},
	time.December:  {say.Mark("%d December"), say.Mark("%d Dec")},
}

// DayName writes a day and its month.
func DayName(t time.Time) string { return months[t.Month()].long.Text(t.Day()) }

// ShortDayName shortens the month.
func ShortDayName(t time.Time) string { return months[t.Month()].short.Text(t.Day()) }

// DateName adds the year.
func DateName(t time.Time) string { return say.As("day, year", "%s %d", DayName(t), t.Year()) }
