# What the engine does on a host besides running commands. Each function is called on its own.

describe() {
  id -un 2>/dev/null || id -u
  uname -s
  # OpenBSD's sysctl succeeds even for a name that it lacks, so the first line of any is the answer.
  { cat /proc/sys/kernel/random/boot_id || { sysctl -n kern.bootsessionuuid; sysctl -n kern.boottime; }; echo; } 2>/dev/null | sed 1q
  pwd
}

# signal AGAIN SIGNAL WAIT_MS TAG LEADER [MEMBER...]
signal() {
  # What a finished command left running is not ours to end, unless we began to end it.
  [ -n "$1" ] || alive "$5" || { printf '\n\n' && return; }
  shift
  signal_tree "$@" || { echo 'Listing processes needs awk, and /proc or ps.' >&2 && exit 1; }
  printf '%s\n%s\n' "$found" "$survivors"
  for identity in $survivors; do
    kill -0 "${identity%%:*}" 2>/dev/null || ! alive "$identity" || { echo forbidden && return; }
  done
}

# limit SECONDS TAG LEADER: a watchdog for a command that is already running.
limit() {
  (
    trap '' HUP
    due=$(($(date +%s) + $1)) naps=0
    while alive "$3"; do
      if [ "$naps" -le 0 ]; then
        naps=$(((due - $(date +%s) + 1) / 2))
        [ "$naps" -gt 0 ] || { end_tree "$2" "$3"; exit; }
      fi
      naps=$((naps - 1))
      sleep 1
    done
  ) </dev/null >/dev/null 2>&1 &
}

# release FOLDER HELPERS [FOLDER HELPERS...]: cleans up after launchers that could not be told to quit.
release() {
  while [ $# -gt 0 ]; do
    # shellcheck disable=SC2086
    dismiss $2
    [ -z "$1" ] || ! ours "$1" || rm -rf "$1" || rm -rf "$1"
    shift 2
  done
}

# admitted FOLDER ROUND: whether a request got there before the link was lost.
admitted() {
  if ! ours "$1" || fence "$1" "$2"; then echo maybe; else echo never; fi
}

# Prints each record from its last command on. Those of sudo commands are root's, and only named.
list() {
  for dir in "$_folders"*; do
    ! ours "$dir" || printf '%s\n' "$dir"
  done | awk '{
    file = $0 "/record"; version = kept = ""
    getline version <file
    while ((getline line <file) > 0) kept = (line ~ /^command / ? "" : kept) line "\n"
    close(file)
    printf "folder %s\n%s\n%s", $0, version, kept
  }' | while IFS= read -r line; do
    printf '%s\n' "$line"
    identity=${line#command * }
    [ "$identity" = "$line" ] || ! alive "${identity%% *}" || echo alive
  done
  for dir in "/tmp/longshell-sudo$(id -u)".*; do
    [ ! -d "$dir" ] || [ -n "$_elevated" ] || echo sealed
  done
}
