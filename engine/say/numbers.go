package say

import (
	"strconv"
	"strings"
)

// Brief spells a number in at most five characters and a sign: in full below 100,000, and from there by its first three digits, as in "1.23M".
func Brief(n int64) string { return shortened(n, 5, 3) }

// Tiny is [Brief] for a badge: in full below 1,000, and then with no point, as in "12k".
func Tiny(n int64) string { return shortened(n, 3, 0) }

// shortened cuts digits off and never rounds up, so that it claims no more than there is.
func shortened(n int64, mostInFull, leastShown int) string {
	sign, digits := signAndDigits(n)
	if len(digits) <= mostInFull {
		return sign + digits
	}
	thousands := min((len(digits)-1)/3, 5)
	whole := len(digits) - 3*thousands
	figure := digits[:whole]
	if fraction := strings.TrimRight(digits[whole:max(whole, leastShown)], "0"); fraction != "" {
		figure = As("whole part, decimals", "%s.%s", figure, fraction)
	}
	units := [...]Phrase{Mark("%sk"), Mark("%sM"), Mark("%sB"), Mark("%sT"), Mark("%sQ")}
	return sign + units[thousands-1].Text(figure)
}

// Exact spells every digit of a number, in threes wherever [Brief] would shorten it.
func Exact(n int64) Amount {
	sign, digits := signAndDigits(n)
	if len(digits) > 5 {
		for cut := len(digits) - 3; cut > 0; cut -= 3 {
			digits = As("thousands, the next three digits", "%s,%s", digits[:cut], digits[cut:])
		}
	}
	return Amount{sign + digits, n}
}

func signAndDigits(n int64) (sign, digits string) {
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	if negative {
		sign = "-"
	}
	return sign, digits
}
