# A pid can be reused, so a process is known by its identity: PID:BIRTH.

_boot=
if [ -r /proc/$$/stat ]; then
  _boot=unknown
  { IFS=- read -r _boot _rest </proc/sys/kernel/random/boot_id; } 2>/dev/null
fi

# identify PID: sets _identity, or fails if the process is gone or a zombie.
identify() {
  _identity=$1
  if [ -n "$_boot" ]; then
    # The name in brackets may hold anything, newlines included.
    _stat=
    { while IFS= read -r _rest; do _stat=$_rest; done <"/proc/$1/stat"; } 2>/dev/null
    # shellcheck disable=SC2086
    set -- ${_stat##*) }
    [ $# -ge 20 ] && _identity=$_identity:${20}.$_boot
  else
    # shellcheck disable=SC2046
    set -- $(LC_ALL=C TZ=UTC0 ps -o state= -o lstart= -p "$1" 2>/dev/null)
    [ $# -ge 6 ] && _identity=$_identity:$3$4.$5.$6
  fi && [ "${1#Z}" = "$1" ]
}

# alive IDENTITY
alive() {
  identify "${1%%:*}" && [ "$_identity" = "$1" ]
}

# dismiss IDENTITY...: ends helper processes of our own.
dismiss() {
  for _helper; do
    alive "$_helper" && kill -KILL "${_helper%%:*}"
  done 2>/dev/null
}
