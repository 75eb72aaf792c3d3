# Reads the folders that launchers keep under the temp folder. docs/tasks.md describes their format.

# Each folder's path is this and a launcher's id. Root's go where the login account can see that they exist.
_temp=${TMPDIR:-/tmp}
_folders=${_temp%/}/longshell.
[ -z "$_elevated" ] || _folders=/tmp/longshell-sudo$SUDO_UID.

# Anyone can make a folder or a link under such a name.
ours() {
  [ -d "$1" ] && [ ! -h "$1" ] && [ -O "$1" ]
}

# in_use RECORD: whether its launcher or its last command is alive.
in_use() {
  # shellcheck disable=SC2013
  for identity in $(awk '$1 == "launcher" { print $2 } $1 == "command" { last = $3 } END { print last }' "$1"); do
    alive "$identity" && return
  done
  return 1
}

# fence FOLDER ROUND: cuts a launcher off from a link that we lost, and fails if the round's request
# never arrived. We put up the fence and then read the record; the launcher writes the record and then
# looks for the fence. So a request that left no trace can't run later, when a frozen link thaws.
fence() {
  true >"$1/fence"
  # shellcheck disable=SC2046
  dismiss $(awk '$1 == "launcher" { print $3, $4 } $1 == "feeder" { print $2 }' "$1/record")
  # Without its fence, as on a full disk, we can be sure of nothing.
  [ ! -e "$1/fence" ] || grep -q "^command $2 " "$1/record"
}
