# Keeps a launcher's output on the host, so that a new link can read on from any offset.
#
# Each stream runs through two FIFOs. A relay copies `live` to the channel; killing it frees a command
# that a frozen link is holding up. A ring copies `kept` into segments named STREAM.OFFSET.NEWLINES,
# after what came before them, and drops the oldest to stay under the cap.
#
# Inputs: _dir, _spool_cap, _task_cap, _block_bytes, _blocks_per_step

# Leaves the live streams on descriptors 5 and 6 and the kept ones on 7 and 8.
open_spool() {
  mkdir -m 700 "$_dir" 2>/dev/null || return
  if ! {
    echo 'longshell 1' >"$_dir/record" && true >"$_dir/whole" &&
      mkfifo "$_dir/stdout-live" "$_dir/stderr-live" "$_dir/stdout-kept" "$_dir/stderr-kept"
  } 2>/dev/null; then
    rm -rf "$_dir"
    return 1
  fi
  ring stdout <"$_dir/stdout-kept" >/dev/null 2>&1 &
  ring stderr <"$_dir/stderr-kept" >/dev/null 2>&1 &
  cat <"$_dir/stdout-live" 2>/dev/null &
  identify $! && _relays=$_identity
  cat <"$_dir/stderr-live" >&2 2>/dev/null &
  identify $! && _relays="$_relays $_identity"
  exec 5>"$_dir/stdout-live" 6>"$_dir/stderr-live" 7>"$_dir/stdout-kept" 8>"$_dir/stderr-kept"
}

# A read from a pipe may be short, so a step of `dd` bounds a segment's growth but only `wc` knows it.
ring() {
  stream=$1 start=0 newlines=0 size=0 closed_bytes=0 segment=$_dir/$1.000000000000000.0
  # The arguments are the closed segments, oldest first: SIZE PATH...
  set --
  export LC_ALL=C
  while open_segment && reads=$(dd bs="$_block_bytes" count="$_blocks_per_step" 2>&1 >&9); do
    # It ends with "WHOLE+SHORT records in", and stops early only at the end of its input.
    reads=${reads% records in*}
    if [ $((${reads##*[!0-9+]})) -lt "$_blocks_per_step" ]; then
      true >"$_dir/$stream-closed"
      return
    fi
    counts=$(wc -lc <"$segment") || break
    size=${counts##* } lines=$((${counts% *})) cap=$_spool_cap
    [ ! -e "$_dir/task" ] || cap=$_task_cap
    if [ "$size" -ge $((cap / 32)) ]; then
      set -- "$@" "$size" "$segment"
      start=$((start + size)) closed_bytes=$((closed_bytes + size)) size=0
      newlines=$((newlines + lines)) padded=$((1000000000000000 + start))
      segment=$_dir/$stream.${padded#1}.$newlines
      [ ! -e "$_dir/task" ] || ln -sf "$segment" "$_dir/$stream-log"
    fi
    while [ $# -gt 0 ] && [ $((closed_bytes + size + _block_bytes * _blocks_per_step)) -gt "$cap" ]; do
      closed_bytes=$((closed_bytes - $1))
      rm -f "$2"
      shift 2
    done
  done
  # The disk is full or the folder is gone. The writers must not suffer for it.
  rm -f "$_dir/whole"
  exec cat 9>&-
}

# A segment stays open between steps. The dd of uutils truncates its stdout at the descriptor's position,
# which is 0 after a fresh `>>`, and with conv=notrunc it holds short reads back.
open_segment() {
  [ "$size" -gt 0 ] || { true >>"$segment" && exec 9>>"$segment"; }
}
