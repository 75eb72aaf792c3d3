# shellcheck shell=sh
# Usage: sh -c SCRIPT FOLDER PROGRAM...
# Becomes the program. When stdin ends, as it does however the engine dies, it removes the folder and
# ends the program's process group, proxies included.
exec 3<&0 </dev/null
{
  read -r _ <&3
  rm -rf "$0"
  kill 0
} >/dev/null 2>&1 &
exec "$@" 3<&-
