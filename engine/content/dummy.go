package content

// Dummy returns the enemy that a scenario gets for that `hp` and `attack`.
func Dummy(hp, attack int64) *Enemy {
	f := Foe{HP: hp, Attack: attack}
	(&compiler{lib: new(Library), problems: new(Problems)}).foe(&f)
	return f.Enemy
}
