package bot

// points measure what is good for the keeper. One point is about one damage dealt.
type points float64

// times multiplies. The conversion stops a compiler from fusing the product with a
// sum, which rounds differently and would make bots differ between processors.
func (p points) times(factor points) points { return points(float64(p * factor)) }

func either(first bool, a, b points) points {
	if first {
		return a
	}
	return b
}

func ratio(a, b points) points {
	if b == 0 {
		return 0
	}
	return a / b
}

func oneIf(fact bool) int64 {
	if fact {
		return 1
	}
	return 0
}
