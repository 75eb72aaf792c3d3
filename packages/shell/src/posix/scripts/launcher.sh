# Runs the engine's commands, one per round. Before a request comes, the round's shell has already
# started in its own session, with fresh pipes for its output:
#
#   channel -> admit -> execute (the command's shell) -> report
#                          `-> keep stdout, keep stderr -> channel and spool
#
# A round ends when its pipes are drained, so a child that outlives its command never writes into
# the next one: the engine just hears no `ready`, and lets this launcher go.
#
# Descriptors: 3 and 4 are the round's pipes, 5 and 6 the live streams, 7 and 8 the spool.
# Inputs: _id, _shell, _spool, _terminal, _once, _elevated, _home, _watch_startup, _mark,
# _keep_days, _linger_seconds

_newline='
'

main() {
  [ -z "$_keep_days" ] || sweep >/dev/null 2>&1
  _dir=$_folders$_id
  if [ -z "$_spool" ] || ! open_spool; then
    _dir=''
    exec 5>&1 6>&2
  fi
  exec >/dev/null 2>&1
  choose_shell
  [ -z "$_watch_startup" ] || _startup=$(with_startup_files cksum)
  identify $$ && _launcher=$_identity
  note "launcher $_launcher $_relays"
  say launcher "$_launcher $_relays$_newline$_dir$_newline$_startup" >&5

  _round=0 _next=round
  trap '_next=leave' USR1
  trap '_next=quit' USR2
  [ -z "$_terminal" ] || trap : INT QUIT
  while [ "$_next" = round ]; do
    _round=$((_round + 1))
    if [ -n "$_terminal" ]; then
      { admit | execute | report; } 3>&5 4>&5 9<&0
      # A terminal drops what is unread when its last process exits.
      while read -r _rest; do :; done
      exit
    fi
    { { admit | execute | report; } 4>&1 | keep stderr >&6; } 3>&1 | keep stdout >&5
    [ -z "$_once" ] || [ "$_next" != round ] || await_quit
  done

  [ -n "$_dir" ] && [ "$_next" = quit ] && rm -rf "$_dir"
  exec 5>&- 6>&- 7>&- 8>&-
  wait
  [ -d "$_dir" ] && { [ "$_next" = quit ] || await_engine; } && rm -rf "$_dir"
  exit 0
}

# In place of a round that nobody would use.
await_quit() {
  trap '' PIPE
  say spent >&5
  _next=leave
  read -r _rest && [ "$_rest" = "$_token quit" ] && _next=quit
}

# The channel ended without a `quit`. Fails if the folder must stay, for a command that may be unread.
# Even an empty record stays a while: it is the proof that a request lost on its way never ran.
await_engine() {
  ! grep -q '^command ' "$_dir/record" || return
  _naps=$_linger_seconds
  while [ "$_naps" -gt 0 ] && [ -d "$_dir" ]; do
    _naps=$((_naps - 1))
    sleep 1
  done
}

choose_shell() {
  [ -n "$_shell" ] || { command -v bash && _shell=bash; } || _shell='sh'
  # Debian's bash reads ~/.bashrc again whenever it sees signs of sshd.
  case $_shell in bash | */bash) _shell_flag=--norc ;; *) _shell_flag= ;; esac
  if [ -n "$_terminal" ]; then
    _detach=
  elif command -v setsid; then
    _detach=setsid
  elif command -v perl; then
    _detach=setpgrp
  else
    _detach=
  fi
}

setpgrp() {
  perl -e 'setpgrp; exec { $ARGV[0] } @ARGV; die "$ARGV[0]: $!\n"' -- "$@"
}

# Appends to the record, where there is one.
note() {
  [ -z "$_dir" ] || printf '%s\n' "$1" >>"$_dir/record"
}

# Like `say`, but in order with the command's output and kept in the spool.
mark() {
  printf '\036%s.%s %s\037' "$_mark" "$_round" "$*"
}

keep() {
  trap '' PIPE
  # Loading a locale is a good part of what so short a program does.
  export LC_ALL=C
  [ -z "$_dir" ] || exec tee "$_dir/$1-kept"
  cat || exec cat >/dev/null
}

# Takes a request, which is two lines: TOKEN MODE CHECK LENGTH RECORD, and then what the shell is to run.
# A line without the token, such as the stdin of a request that was declined, is never taken for one.
admit() {
  trap '' PIPE
  if ! read -r token mode check length record || [ "$token" != "$_token" ]; then
    after_this_round USR1
    return
  fi
  if [ "$mode" = quit ]; then
    after_this_round USR2
    return
  fi
  [ "$mode" != task ] || after_this_round USR1
  "read_$length" || return

  # Someone may have emptied the temp folder.
  if [ ! -d "${_dir:-/}" ] || { [ "$check" = check ] && startup_changed; }; then
    say declined stale >&5
  elif [ -n "$record" ] && ! note "$record"; then
    say declined unwritable >&5
  # The record is written before this look at the fence: see `fence`.
  elif [ -z "$_dir" ] || { [ ! -e "$_dir/fence" ] && [ -d "$_dir" ]; }; then
    "admit_$mode"
  fi
}

# Half a request never runs, because `read` fails without the newline.
read_short() {
  IFS= read -r request
}

# `read` takes a byte at a time, here and in the command's shell. `head` may read too far, but nothing
# follows a long line. The token at its end shows that it is whole.
read_long() {
  # shellcheck disable=SC2016
  request='_r=$(head -n 1) && eval "$_r"'$_newline$(head -n 1)
  case $request in *" #$_token") ;; *) return 1 ;; esac
}

# Tells the main loop to leave (USR1) or quit (USR2), unless the engine has ended it meanwhile.
after_this_round() {
  alive "$_launcher" && kill "-$1" $$
}

admit_plain() {
  # In OpenBSD's sh printf is a program, whose arguments are limited and show in `ps`.
  if [ -n "$KSH_VERSION$SH_VERSION" ]; then print -r -- "$request"; else printf '%s\n' "$request"; fi
}

admit_terminal() {
  stty sane
  stty iutf8
  admit_plain
}

# The next line is `nothing`, or `bytes` and then the rest of the channel.
admit_stdin() {
  admit_plain
  exec 9<&0
  {
    read -r what || exit
    [ "$what" != nothing ] || exit 0
    # A command may leave some of it unread.
    after_this_round USR1
    exec cat
  } <&9 &
  exec >/dev/null
  identify $! && note "feeder $_identity"
  wait $! && mark fed >&3
}

admit_task() {
  true >"$_dir/task"
  for stream in stdout stderr; do ln -s "$_dir/$stream.000000000000000.0" "$_dir/$stream-log"; done
  admit_plain
  exec >/dev/null
  # Once the engine has heard of the start and closed the channel, give sshd its slot back.
  read -r token
  # shellcheck disable=SC2086
  dismiss $_relays "$_launcher"
}

# Stays in the foreground: a background job would start with SIGINT ignored, for good.
execute() {
  [ -z "$_terminal" ] || trap : INT QUIT
  # As sh, bash would keep quiet about a death by signal.
  # shellcheck disable=SC3040
  [ -z "$BASH_VERSION" ] || set +o posix
  export LONGSHELL_COMMAND="$_round.$_id"
  # shellcheck disable=SC2016,SC2086
  $_detach "$_shell" $_shell_flag -c 'printf "\npid %s\n" $$; IFS= read -r _r && eval "$_r"' \
    "$_shell" "$_newline" "$_home" 5>&- 6>&- 7>&- 8>&-
  echo "exit $?"
} 2>&1

# Turns what the shell and `execute` print into markers and notes.
report() {
  trap '' PIPE INT QUIT
  said='' leader=''
  while read -r word rest; do
    case $word in
      pid) identify "$rest" && leader=$_identity && say ready "$leader" ;;
      log) note "log $rest"; say log "$rest" ;;
      refuse) note "end $_round refused $rest"; say refused "$rest"; return ;;
      run) say started; break ;;
      exit) ;;
      *) said="$said$word $rest " ;;
    esac
  done >&5
  if [ "$word" != run ]; then
    [ -n "$leader" ] || say broken "$said" >&5
    say declined shell >&5
    note "end $_round declined"
  elif [ "$rest" -gt 0 ]; then
    watch "$rest" | await_exit
  else
    await_exit
  fi
}

# Passes its input on, and ends the command if that takes more than $1 seconds.
watch() {
  sleep "$1" >/dev/null &
  timer=$!
  identify $timer
  exec 9<&0
  { cat <&9; dismiss "$_identity"; } &
  wait $timer && echo expired && end_tree "$_round.$_id" "$leader" >/dev/null
}

await_exit() {
  signalled='' expired=''
  while read -r word code; do
    case $word in
      exit) break ;;
      expired) expired=expired ;;
      # A shell speaks of a child's death by signal, unless it was INT or PIPE. `exit 137` is no signal.
      *) signalled=yes ;;
    esac
  done
  case $word.$code.$signalled in
    exit.130. | exit.141. | exit.1[2-9]?.yes) conclude exited "$code" "$(kill -l "$code")" $expired ;;
    exit.*) conclude exited "$code" - $expired ;;
    *) conclude lost ;;
  esac
}

conclude() {
  note "end $_round $*"
  # A task's log holds nothing but its output.
  [ -n "$_dir" ] && [ -e "$_dir/task" ] && return
  mark end "$@" >&3
  [ -n "$_terminal" ] || mark end "$@" >&4
}

# Removes, in the background, what ended long ago or was left by a crash.
sweep() {
  set -- "$_folders"*/record
  [ -e "$1" ] || return
  # Systems differ in how -mtime rounds.
  find "$@" -mmin "+$((_keep_days * 1440))" | while IFS= read -r record; do
    ours "${record%/*}" && ! in_use "$record" && rm -rf "${record%/*}"
  done &
}
