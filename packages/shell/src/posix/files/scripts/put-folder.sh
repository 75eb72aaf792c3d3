# Unpacks stdin into a folder. The archive has the folder as `content`, and then a file `complete`.
#
# Input: _overwrite

# `to` is set by `walk` for the actions that it calls, inside its subshell.
# shellcheck disable=SC2030,SC2031

put_folder() {
  command -v tar >/dev/null || fail no_tar
  while [ "$target" != / ] && [ "$target" != "${target%/}" ]; do target=${target%/}; done
  [ -n "$_overwrite" ] || [ ! -h "$target" ] || fail exists
  follow_links
  case $target in /*) ;; *) target=$PWD/$target parent=$PWD/$parent ;; esac
  check_target
  if [ -d "$target" ]; then stage_in "$target"; else mkdir -p "$parent" && stage_in "$parent"; fi || fail
  (cd "$stage" && exec tar -xf -) || fail
  [ -e "$stage/complete" ] || fail cut

  # From here on it must finish, whatever becomes of the link.
  trap '' HUP PIPE
  check_target
  if [ -d "$target" ]; then
    walk prepare "$stage/content" "$target" && walk move "$stage/content" "$target"
  else
    mv "$stage/content" "$target" || fail
  fi
}

check_target() {
  [ -e "$target" ] || return 0
  [ -n "$_overwrite" ] || fail exists
  [ -d "$target" ] || fail not_folder
}

# walk ACTION FROM TO: goes down the folders that both have, and calls ACTION on the rest, in batches.
walk() (
  action=$1 to=$3
  cd "$2" || fail
  set --
  for name in ./* ./.[!.]* ./..?*; do
    if is_folder "$name" && is_folder "$to/$name"; then
      walk "$action" "$name" "$to/${name#./}" || exit
    elif [ -e "$name" ] || [ -h "$name" ]; then
      set -- "$@" "$name"
      [ $# -lt 100 ] || { "$action" "$@" && set --; }
    fi
  done
  [ $# -eq 0 ] || "$action" "$@"
)

is_folder() {
  [ -d "$1" ] && [ ! -h "$1" ]
}

# Finds what would stop the move before anything has moved. Files take on the owners and modes of those they replace.
prepare() {
  [ -w "$to" ] || fail forbidden
  for name; do
    shift
    old=$to/${name#./}
    [ -e "$old" ] || [ -h "$old" ] || continue
    if is_folder "$name" || is_folder "$old"; then fail clash "$old"; fi
    [ -h "$name" ] || [ -h "$old" ] || set -- "$@" "$name"
  done
  [ $# -gt 0 ] && [ "$(facts "$@")" != "$(cd "$to" && facts "$@")" ] || return 0
  for name; do inherit "$to/${name#./}" "$name"; done
}

move() {
  mv -f "$@" "$to/" || fail partly
}
