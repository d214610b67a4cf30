package content

import "cmp"

// BuiltInTitle is the title of the game that the core pack makes.
const BuiltInTitle = "Glasswick"

// GameTitle returns the title of the game that the library is made of.
func (lib *Library) GameTitle() string { return cmp.Or(lib.Game().Title, BuiltInTitle) }

// BuiltIn returns the packs that every player of the game has: the first, and any others that the program was shipped with.
func (lib *Library) BuiltIn() []Pack {
	var packs []Pack
	for i, pack := range lib.packs {
		if i == 0 || pack.Shipped {
			packs = append(packs, pack)
		}
	}
	return packs
}
