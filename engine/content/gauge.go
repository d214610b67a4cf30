package content

import "iter"

// A Gauge is a number that a fighter, a card or the run always has.
type Gauge uint8

// The gauges.
const (
	NoGauge Gauge = iota
	// A fighter's.
	GaugeHP
	GaugeMaxHP
	GaugeMissingHP
	GaugeHPPercent
	GaugeShield
	GaugeAttacking // 1 or 0
	// A card's.
	GaugeCost
	GaugePrice
	GaugeTempers
	// The run's.
	GaugeEnergy
	GaugeGold
	GaugeTurn
	GaugeFloor
	GaugeEnemies
	GaugeEmptySlots
	GaugeOils
	// Those of what is happening.
	GaugeEnergySpent
	GaugeEventAmount
	GaugeBlocked
	GaugeKilled // 1 or 0
)

var gauges = [...]hookSpec{
	NoGauge:          {},
	GaugeHP:          {"hp", anywhere, 0},
	GaugeMaxHP:       {"max_hp", anywhere, 0},
	GaugeMissingHP:   {"missing_hp", anywhere, 0},
	GaugeHPPercent:   {"hp_percent", anywhere, 0},
	GaugeShield:      {"shield", inFight, 0},
	GaugeAttacking:   {"attacking", inFight, 0},
	GaugeCost:        {"cost", anywhere, 0},
	GaugePrice:       {"price", anywhere, 0},
	GaugeTempers:     {"tempers", anywhere, 0},
	GaugeEnergy:      {"energy", inFight, 0},
	GaugeGold:        {"gold", anywhere, 0},
	GaugeTurn:        {"turn", inFight, 0},
	GaugeFloor:       {"floor", anywhere, 0},
	GaugeEnemies:     {"enemies", inFight, 0},
	GaugeEmptySlots:  {"empty_slots", anywhere, 0},
	GaugeOils:        {"oils", anywhere, 0},
	GaugeEnergySpent: {"energy_spent", inFight, aPayment},
	GaugeEventAmount: {"event_amount", anywhere, anAmount},
	GaugeBlocked:     {"blocked", inFight, anAmount},
	GaugeKilled:      {"killed", inFight, 0},
}

var gaugeWords = wordsOf(gauges[:], hookWord)

func (Gauge) words() []string  { return gaugeWords }
func (g Gauge) String() string { return gaugeWords[g] }

// Gauges yields every gauge.
func Gauges() iter.Seq[Gauge] { return kinds(NoGauge+1, len(gauges)) }

// OfFighter reports whether each fighter has the gauge.
func (g Gauge) OfFighter() bool { return g >= GaugeHP && g <= GaugeAttacking }

// OfCard reports whether each card has the gauge.
func (g Gauge) OfCard() bool { return g >= GaugeCost && g <= GaugeTempers }
