package looks

import "github.com/glasswick/glasswick/engine/say"

var (
	discarding = Pick{
		Confirm: say.Mark("Discard"), Title: say.Mark("Discard %s"), Advice: say.Mark("discard %s"), By: InHand,
		Prompt: func(n int64) string { return say.Plural(n, "Discard a card", "Discard %d cards", n) },
	}
	shattering = Pick{
		Confirm: say.Mark("Shatter"), Title: say.Mark("Shatter %s"), Advice: say.Mark("shatter %s"), By: InHand,
		Prompt: func(n int64) string { return say.Plural(n, "Shatter a card", "Shatter %d cards", n) },
	}
	fetching = Pick{
		Confirm: say.Mark("Take back"), Title: say.Mark("Take back %s"), Advice: say.Mark("take back %s"),
		Prompt: func(n int64) string { return say.Plural(n, "Take back a card", "Take back %d cards", n) },
	}
	removing = Pick{
		Confirm: say.Mark("Remove"), Title: say.Mark("Remove %s"), Advice: say.Mark("remove %s"),
		Prompt: func(n int64) string { return say.Plural(n, "Remove a card", "Remove %d cards", n) },
	}
	tempering = Pick{
		Confirm: say.Mark("Temper"), Title: say.Mark("Temper %s"), Advice: say.Mark("temper %s"), By: BeforeAndAfter,
		Prompt: func(n int64) string { return say.Plural(n, "Temper a card", "Temper %d cards", n) },
	}
	setting = Pick{
		Confirm: say.Mark("Set"), Title: say.Mark("Set %s"), Advice: say.Mark("set %s"), By: InLantern,
		Prompt: func(n int64) string { return say.Plural(n, "Set a card", "Set %d cards", n) },
	}
	copying = Pick{
		Confirm: say.Mark("Copy"), Title: say.Mark("Copy %s"), Advice: say.Mark("copy %s"),
		Prompt: func(n int64) string { return say.Plural(n, "Copy a card", "Copy %d cards", n) },
	}
	transforming = Pick{
		Confirm: say.Mark("Transform"), Title: say.Mark("Transform %s"), Advice: say.Mark("transform %s"),
		Prompt: func(n int64) string { return say.Plural(n, "Transform a card", "Transform %d cards", n) },
	}
)
