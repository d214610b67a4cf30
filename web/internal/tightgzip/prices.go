package tightgzip

import "math/bits"

// A block has one Huffman code for bytes and lengths, and another for distances (RFC 1951, 3.2.5). Here they are numbered as one.
const (
	firstLength   = 257
	firstDistance = 286
	symbols       = firstDistance + 30
)

// bit is the price of one bit. Prices are whole numbers, so that every machine builds the same file.
const bit = 64

func lengthSymbol(length uint16) (symbol, extraBits int) {
	if length == longest {
		return firstDistance - 1, 0
	}
	extraBits = max(0, bits.Len16(length-shortest)-3)
	return firstLength + 4*extraBits + int(length-shortest)>>extraBits, extraBits
}

func distanceSymbol(distance uint16) (symbol, extraBits int) {
	extraBits = max(0, bits.Len16(distance-1)-2)
	return firstDistance + 2*extraBits + int(distance-1)>>extraBits, extraBits
}

// A tally has how often each symbol is used.
type tally [symbols]int32

func (t *tally) count(data []byte, steps []step) {
	for _, s := range steps {
		if s == literal {
			t[data[0]]++
		} else {
			length, _ := lengthSymbol(s.length)
			distance, _ := distanceSymbol(s.distance)
			t[length]++
			t[distance]++
		}
		data = data[s.length:]
	}
}

func (t *tally) add(other *tally) {
	for i, n := range other {
		t[i] += n
	}
}

// symbolPrices are what the best codes for a tally would charge. A symbol that it lacks is priced as a rare one.
func (t *tally) symbolPrices() (each [symbols]int32) {
	for _, code := range [][2]int{{0, firstDistance}, {firstDistance, symbols}} {
		uses := int32(1)
		for _, n := range t[code[0]:code[1]] {
			uses += n
		}
		whole := log2(uses)
		for i := code[0]; i < code[1]; i++ {
			each[i] = max(bit, whole-log2(max(1, t[i])))
		}
	}
	return each
}

// blockCost estimates a block with its header. It leaves out the extra bits, which no division into blocks changes.
func (t *tally) blockCost() int {
	const bareHeader, perSymbol = 150 * bit, 3 * bit
	cost := bareHeader
	for i, price := range t.symbolPrices() {
		if t[i] > 0 {
			cost += int(t[i]*price) + perSymbol
		}
	}
	return cost
}

// log2 is the price of telling n things apart: a logarithm, whose fraction is a parabola.
func log2(n int32) int32 {
	whole := bits.Len32(uint32(n)) - 1
	fraction := int32(int64(n)<<10>>whole) - 1<<10
	fraction += fraction * (1<<10 - fraction) * 355 >> 20
	return int32(whole)*bit + fraction*bit>>10
}

// prices are what each step costs in one block.
type prices struct {
	symbol [symbols]int32
	length [longest + 1]int32
}

func (t *tally) prices() *prices {
	p := &prices{symbol: t.symbolPrices()}
	for length := uint16(shortest); length <= longest; length++ {
		symbol, extraBits := lengthSymbol(length)
		p.length[length] = p.symbol[symbol] + int32(extraBits)*bit
	}
	return p
}

// firstPrices take every symbol to be as likely as any other.
func firstPrices() *prices {
	var even tally
	for i := range even {
		even[i] = 1
	}
	return even.prices()
}

func (p *prices) distance(distance uint16) int32 {
	symbol, extraBits := distanceSymbol(distance)
	return p.symbol[symbol] + int32(extraBits)*bit
}
