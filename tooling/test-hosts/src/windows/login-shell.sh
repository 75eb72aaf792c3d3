#!/bin/sh
# The account's login shell on a Windows stand-in: hands sshd's command to the default shell under wine.
#
# PowerShell needs a console, and wine makes one only when it has a terminal. So stderr goes through one.
# shellcheck disable=SC2016
case $TEST_DEFAULT_SHELL in
  # Without PATHEXT, as an MCP client would start the engine.
  cmd) shell='cmd.exe /s /c "set PATHEXT=&$TEST_COMMAND"' ;;
  *) shell='powershell.exe -NoProfile -ExecutionPolicy Bypass -File "$TEST_SESSION_SCRIPT"' ;;
esac
cd "$WINEPREFIX/drive_c/users/$USER" || exit
exec 3<&0 4>&1
# Windows has no hang-up, so the terminal's must not reach what a session leaves running.
TEST_COMMAND=$2 SHELL=/bin/sh exec script -qec "trap '' HUP; exec wine $shell <&3 >&4 3<&- 4>&-" /dev/null </dev/null >&2
