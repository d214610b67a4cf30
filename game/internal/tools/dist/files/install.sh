#!/bin/sh
# Adds Glasswick to this user's applications menu. With --remove, takes it away again. Saves are never touched.
set -eu
cd "$(dirname "$0")"

data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/glasswick
entry=$data/applications/glasswick.desktop
icon=$data/icons/hicolor/256x256/apps/glasswick.png

case $* in
'')
	mkdir -p "${program%/*}" "${entry%/*}" "${icon%/*}"
	install -m 755 glasswick "$program"
	install -m 644 glasswick.png "$icon"
	# A menu's PATH may lack ~/.local/bin, so the entry gets the whole path, escaped as its format asks.
	escaped=$(printf %s "$program" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	{
		grep -v '^Exec=' glasswick.desktop
		printf 'Exec="%s"\n' "$escaped"
	} >"$entry"
	echo "Installed $program and its entry in the menu."
	;;
--remove)
	rm -f "$program" "$entry" "$icon"
	echo "Removed $program and its entry in the menu."
	;;
*)
	echo "usage: $0 [--remove]" >&2
	exit 2
	;;
esac
