# shellcheck shell=sh
# Holds a terminal's master side, given as descriptor 2, and joins it to stdin and stdout.
# When stdin ends, so does this process group, which hangs the terminal up.
exec 3<&2 2>/dev/null
cat <&3 &
exec >/dev/null
cat >&3 || cat
kill 0
