# A launcher that logged in before the account's start-up files changed would give a command
# yesterday's environment.
#
# Inputs: _home, _elevated, _dir, and _startup, their checksums at the login

# with_startup_files COMMAND...
with_startup_files() {
  "$@" "$_home/.bashrc" "$_home/.bash_aliases" "$_home/.bash_profile" "$_home/.profile" "$_home/.zshenv" \
    "$_home/.cshrc" "$_home/.tcshrc" "$_home/.config/fish/config.fish" "$_home/.ssh/environment" \
    "$_home/.ssh/rc" /etc/bash.bashrc /etc/bashrc ${_elevated:+/etc/sudoers /etc/sudoers.d/*}
}

# Dates are free to look at, while a checksum costs a process. The folders' dates show a removal or a rename.
startup_changed() {
  [ -n "$_dir" ] && with_startup_files older_than_login "$_home" "$_home/.ssh" /etc /etc/sudoers.d && return 1
  [ "$(with_startup_files cksum)" != "$_startup" ]
}

# `-nt` came to POSIX only in 2024, but every shell has long had it.
# shellcheck disable=SC3013
older_than_login() {
  for file; do
    [ ! -e "$file" ] || [ "$_dir/whole" -nt "$file" ] || return
  done
}
