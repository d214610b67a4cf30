package content

import "slices"

// A Usage is what the loader demands of one word of the vocabulary.
type Usage struct {
	// Where is "in a fight", "between fights" or "anywhere".
	Where string
	// Facts are the things, such as "a card", that a hook knows or that a condition needs.
	Facts []string
	// Fields are those that an effect or a step takes, and Required those that it must have.
	Fields, Required []string
	// Short is set for a count's word or a condition's key that stands for a more general form.
	Short bool
}

// UsageOf returns the usage of a keyword or a condition's key, given the [Shape]
// type that it belongs to. It reports false for types whose words have none.
func UsageOf(shapeType, word string) (Usage, bool) {
	hook := func(specs []hookSpec) hookSpec {
		return specs[slices.IndexFunc(specs, func(h hookSpec) bool { return h.word == word })]
	}
	var spec hookSpec
	var usage Usage
	switch shapeType {
	case "Verb":
		verb := verbs[slices.Index(verbWords, word)]
		spec.timing, usage.Fields, usage.Required = verb.timing, verb.fields, verb.needs
	case "StepKind":
		step := stepSpecs[slices.Index(stepWords, word)]
		if usage.Fields = step.fields; !step.optional {
			usage.Required = step.fields[:min(1, len(step.fields))]
		}
		return usage, true
	case "Count":
		if !slices.Contains(countWords, word) {
			return Usage{}, false
		}
		count := countNamed(word, nil)
		count.name = word
		spec, usage.Short = count.needs(), !slices.Contains(gaugeWords, word)
	case "Zone":
		zone := Zone(slices.Index(zoneWords, word))
		if spec.timing = zones[zone].timing; zone == ThatCard {
			spec.facts = aCard
		}
	case "Gauge":
		spec = hook(gauges[:])
	case "Trigger":
		spec = hook(triggers[:])
	case "Quantity":
		spec = hook(quantities[:])
	case "Ban":
		spec = hook(bans[:])
	case "Condition":
		spec = needsOf(word)
		_, usage.Short = shortConditions[word]
	default:
		return Usage{}, false
	}
	usage.Where = [...]string{anywhere: "anywhere", inFight: "in a fight", outOfFight: "between fights"}[spec.timing]
	usage.Facts = spec.facts.names()
	return usage, true
}

func (f facts) names() []string {
	var names []string
	for bit, name := range [...]string{"a card", "a target", "a status", "an amount", "a pane", "a cause", "a payment", "a second card"} {
		if f&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}
