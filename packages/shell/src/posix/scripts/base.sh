# What every script starts with.
#
# Variables that a command could inherit begin with an underscore: assigning to a name that the
# user's environment exports would change it for the command.
#
# Input: _token

# Speaks to the engine from inside a stream. One short write, so a marker is never torn by output.
say() {
  printf '\036%s %s\037' "$_token" "$*"
}

nap() {
  sleep "$1" 2>/dev/null || sleep 1
}
