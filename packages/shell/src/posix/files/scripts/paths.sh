# What every file script starts with.
#
# A script fails with a last line on stderr that file-failure.ts turns into an error. `target` is absolute or
# starts with `./`, so no program takes it for an option.
#
# Input: target

# The second keeps macOS's tar from treating names that start with `._` as attributes.
export LC_ALL=C COPYFILE_DISABLE=1
unset CDPATH TAR_OPTIONS

fail() {
  printf '\nfailed: %s\n' "$*" >&2
  exit 1
}

# facts PATH...: a line of "UID:GID MODE" for each, as GNU and BusyBox spell it, or else the BSDs.
facts() {
  stat -L -c '%u:%g %a' "$@" 2>/dev/null || stat -L -f '%u:%g %Mp%03Lp' "$@"
}

size_of() {
  stat -L -c %s "$1" 2>/dev/null || stat -L -f %z "$1"
}

# Fails where the host has no program for it.
sha256_of() {
  for program in sha256sum 'sha256 -q' 'shasum -a 256' 'openssl dgst -sha256 -r' 'cksum -a sha256'; do
    hash=$($program <"$1") && printf '%.64s' "$hash" && return
  done 2>/dev/null
  return 1
}

# Opening a FIFO or a device could block, or never end.
need_regular_file() {
  [ ! -d "$target" ] || fail folder
  [ -e "$target" ] || { ls -Ld "$target" >/dev/null; fail missing; }
  [ -f "$target" ] || fail special
}
