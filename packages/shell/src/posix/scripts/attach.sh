# Sends a command's output from the given offsets, and then how it ended. Nothing tells a shell that
# a file has grown, so this is the one place that polls. It dies of SIGPIPE when the channel closes.
#
# Inputs: _dir, _round, _leader, _owner, _tail_only, and per stream _STREAM_sent and _STREAM_log

main() {
  record=$_dir/record
  if [ -z "$_dir" ] || ! ours "$_dir"; then
    while alive "$_leader"; do
      say blind
      nap 0.5
    done
    finish lost
  fi

  [ -z "$_owner" ] || fence "$_dir" "$_round" || finish declined

  # A child may hold the pipes open for good, so after the end the rings get only so long to close.
  patience=10 ending=''
  while [ "$patience" -gt 0 ]; do
    alive "$_leader" || patience=$((patience - 1))
    if [ "$patience" -lt 10 ] && [ -z "$ending" ]; then
      ending=$(sed -n "s/^end $_round //p" "$record")
      [ -n "$ending" ] && ended=$({ date -r "$record" +%s || stat -f %m "$record"; } 2>/dev/null) &&
        say ago $(($(date +%s) - ended))
    fi
    [ -n "$ending" ] && [ -e "$_dir/stdout-closed" ] && [ -e "$_dir/stderr-closed" ] && patience=0
    send stdout "$_stdout_sent" "$_stdout_log"
    _stdout_sent=$sent
    send stderr "$_stderr_sent" "$_stderr_log" >&2
    _stderr_sent=$sent
    [ "$patience" -lt 10 ] || { say current && say current >&2; }
    [ "$patience" -eq 0 ] || nap 0.1
  done
  [ -e "$_dir/whole" ] || [ ! -d "$_dir" ] || say cut
  finish "${ending:-lost}"
}

finish() {
  say end "$1"
  say end "$1" >&2
  # Dropbear drops unsent output when a channel's process exits.
  read -r _rest
  exit
}

# send STREAM OFFSET LOG: sets sent. A file can grow while it is copied; the engine drops any overlap.
send() {
  sent=$2
  if [ -n "$3" ]; then
    [ -f "$3" ] || return
    # A task's reader wants the end of a log that may be of any size.
    recent=$(($(wc -c <"$3") - 16777216))
    [ "$sent" -ge "$recent" ] || sent=$recent
    send_file "$3" 0 -
    return
  fi
  set -- "$_dir/$1".*.*
  while [ $# -gt 0 ] && [ "${1%\*}" = "$1" ]; do
    segment=$1
    shift
    if [ $# -gt 0 ]; then
      place "$1"
      [ "$start" -gt "$sent" ] || continue
      [ -z "$_tail_only" ] || [ $# -le 2 ] || continue
    fi
    place "$segment"
    send_file "$segment" "$start" "$newlines"
  done
}

# place SEGMENT: sets start and newlines from its name. The leading 1 keeps zeros from meaning octal.
place() {
  newlines=${1##*.} start=${1%.*}
  start=$((1${start##*.} - 1000000000000000))
}

# send_file PATH START NEWLINES
send_file() {
  size=$(wc -c <"$1") && [ $(($2 + size)) -gt "$sent" ] || return
  if [ "$sent" -le "$2" ]; then
    say at "$2" "$3"
    cat "$1"
  else
    say at "$sent" -
    tail -c "+$((sent - $2 + 1))" "$1"
  fi && sent=$(($2 + size))
} 2>/dev/null
