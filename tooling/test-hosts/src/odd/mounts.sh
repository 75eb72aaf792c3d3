#!/bin/sh
# Usage: mounts.sh KIND FOLDER PROGRAM...
# Rearranges the files of a new mount namespace, then becomes the program. FOLDER is the test host's.
set -eu
kind=$1 folder=$2
shift 2

read_only() {
  mount --bind "$1" "$1"
  mount -o remount,bind,ro "$1"
}

# Gives the name of a new, empty file system.
scratch() {
  mkdir -p "$folder/$1"
  mount -t tmpfs -o mode=755 none "$folder/$1"
  echo "$folder/$1"
}

busybox_only() {
  bin=$(scratch bin)
  cp "$(command -v busybox)" "$bin/busybox"
  "$bin/busybox" --install -s "$bin"
  mount --bind "$bin" /usr/bin
}

# /dev/fd leads into /proc, so /proc moves to a place that only /dev/fd and ps know of.
without_proc() {
  dev=$(scratch dev)
  cp -a /dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/tty /dev/ptmx "$dev"
  mkdir "$dev/pts" "$dev/.proc"
  mount --bind /dev/pts "$dev/pts"
  mount --rbind /proc "$dev/.proc"
  ln -s .proc/self/fd "$dev/fd"
  ln -s fd/0 "$dev/stdin"
  ln -s fd/1 "$dev/stdout"
  ln -s fd/2 "$dev/stderr"

  bin=$(scratch bin)
  real=$(scratch real-bin)
  mount --bind /usr/bin "$real"
  ln -s "$real"/* "$bin"
  (cd "$bin" && rm -f setsid timeout flock tac nproc pidof pidwait sha256sum getent busybox sh ps pgrep pkill)
  ln -s bash "$bin/sh"
  for program in ps pgrep pkill; do
    cat >"$bin/$program" <<END
#!$real/dash
exec unshare --mount dash -c 'mount -n --rbind /dev/.proc /proc && exec $real/$program "\$@"' $program "\$@"
END
    chmod +x "$bin/$program"
  done

  mount --rbind "$dev" /dev
  mount --bind "$bin" /usr/bin
  mount -t tmpfs -o ro none /proc
}

case $kind in
  busybox) busybox_only ;;
  macos) without_proc ;;
  read-only) for path in /tmp /var/tmp /dev/shm; do read_only "$path"; done ;;
  full-tmp)
    mount -t tmpfs -o size=16k,mode=700 none "$folder/tmp"
    head -c 16k /dev/zero >"$folder/tmp/filler"
    ;;
  *) echo "mounts.sh: unknown kind $kind" >&2 && exit 2 ;;
esac
exec "$@"
