# Sends a host's files to the engine.

# window FROM_LINE FROM_BYTE MAX_BYTES MAX_HASHED_BYTES: a line of "SIZE SHA256", then the bytes.
window() {
  need_regular_file
  [ -r "$target" ] || fail forbidden
  size=$(size_of "$target") || fail
  printf '%s ' "$size"
  [ "$size" -gt "$4" ] || sha256_of "$target"
  echo
  # OpenBSD's head has no -c.
  tail -n "+$1" <"$target" | tail -c "+$2" | { head -c "$3" 2>/dev/null || dd bs=1 count="$3" 2>/dev/null; }
}

# Says what the path is, then sends its bytes or an archive of it.
fetch() {
  [ -d "$target" ] || need_regular_file
  [ -r "$target" ] || fail forbidden
  if [ -f "$target" ]; then
    say file "$(size_of "$target")" "$(facts "$target")"
    exec cat <"$target"
  fi
  command -v tar >/dev/null || fail no_tar
  cd "$target" || fail
  say folder
  # In GNU's format names stay bytes, and bsdtar adds no attributes and no maps of sparse files.
  # A transfer into the folder that is being read must not read its own staging folder.
  case $(tar --version 2>&1) in
    *bsdtar*) tar -cf - --format=gnutar --exclude='.longshell-*.part' . ;;
    *GNU*) gnu_tar -cf - --format=gnu --exclude='.longshell-*.part' . ;;
    *) tar -cf - . ;;
  esac
}

# It exits with 1 when a file has grown, as a log does, but also when it has filled a shrunken one with zeros.
gnu_tar() {
  { complaints=$(tar "$@" 2>&1 >&4); } 4>&1
  case $?.$complaints in
    1.*'File shrank'*) fail shrank ;;
    [01].*) ;;
    *) printf '%s\n' "$complaints" >&2 && fail ;;
  esac
}
