package content

// Keyword explains a status to someone who does not have it yet: what one stack
// does, and what more would.
func (s *Status) Keyword() string {
	switch s.Passive.Stacking {
	case StackReplace:
		return s.Text(1)
	case StackMultiply:
		return "Each stack multiplies: " + lowerFirst(s.Text(1))
	default:
		return "For each stack: " + lowerFirst(s.Text(1))
	}
}
