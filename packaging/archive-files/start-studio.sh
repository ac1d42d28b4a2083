#!/bin/sh
# Opens puzzlebook's studio on the "Puzzle books" folder in your home folder.
# Any arguments go to `puzzlebook studio`.

script=$(readlink -f -- "$0" 2>/dev/null) || script=$0
here=$(CDPATH='' cd -- "$(dirname -- "$script")" && pwd)
script=$here/$(basename -- "$script")
program=$here/puzzlebook
books="$HOME/Puzzle books"

# Linux file managers give a script no window, so nothing could show a failure or stop the studio.
if [ ! -t 0 ] && [ ! -t 1 ] && [ $# = 0 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  for terminal in xdg-terminal-exec 'gnome-terminal --' 'ptyxis --' 'kgx --' 'konsole -e' 'xfce4-terminal -x' \
    'mate-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
    if command -v "${terminal% *}" >/dev/null; then
      # Some terminals would split a command of one word at its spaces.
      # shellcheck disable=SC2086
      exec $terminal /bin/sh "$script"
    fi
  done
fi

fail() {
  printf '\n%s\nPress Enter to close this window.\n' "$1" >&2
  read -r _
  exit 1
}

[ -f "$program" ] || fail "puzzlebook is not beside this file. Unpack the whole download, and keep its files together."
{ mkdir -p "$books" && cd "$books"; } || fail "The folder for your books could not be opened: $books"
# macOS has just asked whether to open this script, and would ask again about the program.
[ "$(uname)" != Darwin ] || xattr -d com.apple.quarantine "$program" 2>/dev/null

printf 'Your books are in %s\nKeep this window open while you work.\n' "$books"
"$program" studio "$@"
case $? in
  # It ended at Ctrl-C, or was asked to.
  0 | 129 | 130 | 143) ;;
  *) fail "The studio has stopped." ;;
esac
