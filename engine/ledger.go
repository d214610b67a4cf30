package engine

// After returns the number as it stood once the first n lines had been applied.
func (l *Ledger) After(n int) int64 {
	if n == len(l.Lines) && l.More > 0 {
		return l.Result
	}
	calc := calculation{value: l.Base, most: maxNumber}
	for _, line := range l.Lines[:n] {
		if !line.Lost {
			calc.apply(line)
		}
	}
	return calc.result()
}
