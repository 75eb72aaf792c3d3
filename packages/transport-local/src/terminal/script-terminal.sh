# shellcheck shell=sh disable=SC2016
# Runs the command line $1 on a terminal made by script(1), where the way to the host gives only pipes.

# script hands its command to $SHELL, so that is sh until the terminal is there.
line='SHELL=$LONGSHELL_SHELL; unset LONGSHELL_SHELL; '$1
export LONGSHELL_SHELL="${SHELL:-/bin/sh}" SHELL=/bin/sh
case ${TERM:-dumb} in dumb) export TERM=xterm-256color ;; esac

works() { "$@" </dev/null >/dev/null 2>&1; }
if works script -qec true /dev/null; then
  set -- script -qec "$line" /dev/null # util-linux
elif works script -qc true /dev/null; then
  set -- script -qc "$line" /dev/null # BusyBox
elif works script -q /dev/null true; then
  set -- script -q /dev/null sh -c "$line" # BSD, macOS
else
  echo 'longshell-terminal: none'
  exit 1
fi

# script outlives the end of its input, so a watcher hangs the terminal up when the feeder has gone.
# The watcher is an orphan, since script would wait for a child. script itself stays in the
# foreground, since a background job would ignore Ctrl-C.
sh -c 'echo $$; exec cat' | {
  read -r feeder
  sh -c '
    feeder=$1; shift
    (while kill -0 $$; do kill -0 "$feeder" || kill -s KILL $$; sleep 1; done >/dev/null 2>&1 &)
    exec "$@"' sh "$feeder" "$@"
  code=$?
  kill "$feeder" 2>/dev/null
  exit "$code"
}
