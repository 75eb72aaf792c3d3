# Finds and signals everything that a command started.

# One line per process: PID PARENT GROUP STATE BIRTH.
process_table() {
  if [ -n "$_boot" ]; then
    # GNU's cat takes three times as long over small files, and awk would stop at a process that has just ended.
    LC_ALL=C grep -ahs '' /proc/[0-9]*/stat | LC_ALL=C awk -v boot="$_boot" '
      { line = line $0 }
      NF < 40 { next }
      {
        pid = line + 0
        sub(/.*[)] /, "", line)
        split(line, field, " ")
        print pid, field[2], field[3], field[1], field[20] "." boot
        line = ""
      }'
  else
    LC_ALL=C TZ=UTC0 ps -A -o pid= -o ppid= -o pgid= -o state= -o lstart= |
      awk '{ print $1, $2, $3, $4, $6 $7 "." $8 "." $9 }'
  fi
}

# find_tree TAG LEADER [MEMBER...]: prints kill's arguments, a slash, and the identities behind them.
#
# The tree is what we already know of, what carries the tag in its environment (a daemon that left
# both parent and group), the leader's group, and all their descendants. The group counts only while
# a known process is in it, since its id may have been reused, and is signalled as one.
find_tree() {
  tagged=
  [ -z "$_boot" ] || tagged=$(LC_ALL=C grep -lsF "LONGSHELL_COMMAND=$1" /proc/[0-9]*/environ | tr -c 0-9 ' ')
  shift
  process_table | awk -v known="$* $tagged" -v leader="${1%%:*}" '
    function add(pid,   count, list) {
      if (pid in tree) return
      tree[pid] = 1
      for (count = split(children[pid], list, " "); count > 0; count--) add(list[count])
    }
    BEGIN { for (count = split(known, list, " "); count > 0; count--) root[list[count]] = 1 }
    $4 !~ /^Z/ { birth[$1] = $5; group[$1] = $3; children[$2] = children[$2] " " $1 }
    END {
      for (pid in birth) if (pid in root || (pid ":" birth[pid]) in root) add(pid)
      for (pid in tree) if (group[pid] == leader) grouped = 1
      if (grouped) for (pid in birth) if (group[pid] == leader) add(pid)
      if (grouped) printf "-%s", leader
      for (pid in tree) if (group[pid] != leader) printf " %s", pid
      printf "/"
      for (pid in tree) printf " %s:%s", pid, birth[pid]
    }'
}

# signal_tree SIGNAL WAIT_MS TAG LEADER [MEMBER...]: sets found and survivors, both lists of identities.
# Fails if the processes could not be listed, so that "none seen" is never taken for "none left".
# shellcheck disable=SC2086
signal_tree() {
  signal=$1 left=$2 tag=$3 leader=$4 pause=10
  shift 3
  tree=$(find_tree "$tag" "$@")
  found=${tree#*/} survivors=${tree#*/}
  if [ -z "$found" ]; then
    ! alive "$leader"
    return
  fi
  kill "-$signal" ${tree%/*} 2>/dev/null
  # A stopped process acts on nothing but KILL until it is continued.
  case $signal in STOP | TSTP | TTIN | TTOU | CONT) ;; *) kill -CONT ${tree%/*} 2>/dev/null ;; esac
  while
    tree=$(find_tree "$tag" "$leader" $survivors) && [ -n "$tree" ] || return
    survivors=${tree#*/}
    [ -n "$survivors" ] && [ "$left" -gt 0 ]
  do
    # What forked in the meantime missed the signal.
    [ "$signal" != KILL ] || kill -KILL ${tree%/*} 2>/dev/null
    [ "$pause" -le "$left" ] || pause=$left
    left=$((left - pause)) digits=$((1000 + pause))
    nap "0.${digits#1}"
    [ "$pause" -ge 160 ] || pause=$((pause * 2))
  done
}

# end_tree TAG LEADER: what a watchdog does.
# shellcheck disable=SC2086
end_tree() {
  signal_tree TERM 1000 "$1" "$2"
  [ -z "$survivors" ] || signal_tree KILL 2000 "$1" "$2" $survivors
}
