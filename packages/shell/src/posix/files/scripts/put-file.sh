# Makes stdin the content of a file.
#
# Inputs: _size, _if_exists, _mode, _default_mode, _create_folders, _if_sha256

put_file() {
  [ "$_if_exists" != refuse ] || [ ! -h "$target" ] || fail exists
  follow_links
  check_target
  [ -d "$parent" ] || [ -z "$_create_folders" ] || mkdir -p "$parent" || fail
  [ -d "$parent" ] || { ls -Ld "$parent" >/dev/null; fail no_parent; }
  if [ "$_if_exists" = append ]; then
    stage_in "$parent" 2>/dev/null || stage_in "${TMPDIR:-/tmp}" || fail
  else
    stage_in "$parent" || fail
    # GNU's cp carries ACLs and security labels over as well.
    [ ! -e "$target" ] || cp --attributes-only --preserve=all "$target" "$stage/file" 2>/dev/null
  fi
  cat >"$stage/file" || fail
  [ "$(size_of "$stage/file")" = "$_size" ] || fail cut

  # From here on it must finish, whatever becomes of the link.
  trap '' HUP PIPE
  check_target
  [ -z "$_if_sha256" ] || check_hash
  if [ "$_if_exists" = append ]; then append; elif [ -e "$target" ]; then replace; else create; fi
}

check_target() {
  case $target in */) fail folder ;; esac
  if [ -e "$target" ]; then
    need_regular_file
    [ "$_if_exists" != refuse ] || fail exists
    [ -w "$target" ] || fail forbidden
  else
    [ -z "$_if_sha256" ] || fail vanished
  fi
}

check_hash() {
  [ -r "$target" ] || fail forbidden
  actual=$(sha256_of "$target") || fail no_sha256
  [ "$actual" = "$_if_sha256" ] || fail changed
}

create() {
  # A plain new file already has what the umask or the folder's default ACL gives it.
  [ -n "$_mode" ] || [ "$_default_mode" = 666 ] || _mode=$(printf %o $((0$_default_mode & ~0$(umask))))
  [ -z "$_mode" ] || chmod "$_mode" "$stage/file" || fail
  # Unlike mv, ln never replaces what has appeared meanwhile. Some file systems don't have it.
  [ "$_if_exists" = refuse ] && ln "$stage/file" "$target" 2>/dev/null && return
  check_target
  mv -f "$stage/file" "$target" || fail
}

replace() {
  inherit "$target" "$stage/file" "$_mode"
  mv -f "$stage/file" "$target" || fail
}

# In place, so that a program that has the file open goes on writing to the same one.
append() {
  [ -z "$_mode" ] || { umask 077 && true >>"$target" && chmod "$_mode" "$target"; } || fail
  true >>"$target" || fail
  before=$(size_of "$target") || fail
  cat "$stage/file" >>"$target" && return
  dd if=/dev/null of="$target" bs=1 seek="$before" 2>/dev/null
  fail
}
