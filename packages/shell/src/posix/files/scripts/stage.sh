# What arrives is kept in a private folder on the target's file system, and renamed into place once
# it is whole. A cut link looks like the end of the input, so each caller proves that it has it all.
#
# Input: _stage_name

# Sets `target` to what its links lead to, which need not exist, and `parent` to the folder of that.
follow_links() {
  hops=0
  while parent=${target%/*}/ && [ -h "$target" ]; do
    [ $((hops += 1)) -le 40 ] || fail loop
    # Linux keeps even root from following a stranger's link in a folder such as /tmp, and so must we.
    case $(ls -Ld "$target" 2>&1 >/dev/null) in *': Permission denied') fail forbidden ;; esac
    # The dot keeps newlines at the end of the name.
    link=$(readlink -n "$target" && echo .) || fail
    case $link in /*) target=${link%.} ;; *) target=$parent${link%.} ;; esac
  done
}

stage_in() {
  stage=$1/$_stage_name
  trap 'rm -rf "$stage"' EXIT
  trap 'exit 1' HUP INT PIPE TERM
  (umask 077 && mkdir "$stage")
}

# For a link that froze: the host may go on waiting for the rest of the input for hours.
discard() {
  follow_links
  rm -rf "${parent:?}$_stage_name" "${target:?}/$_stage_name" "${TMPDIR:-/tmp}/$_stage_name"
}

# inherit OLD NEW [MODE]: gives NEW the owner of OLD, and its mode unless MODE is given.
inherit() {
  old=$(facts "$1") || fail
  new=$(facts "$2") || fail
  [ "${old% *}" = "${new% *}" ] || chown "${old% *}" "$2" 2>/dev/null || fail owner "$1"
  [ -z "$3" ] && [ "$old" = "$new" ] || chmod "${3:-${old#* }}" "$2" || fail
}
