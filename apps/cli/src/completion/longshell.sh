# shellcheck shell=bash
_longshell() {
  local words word line=${COMP_LINE:0:COMP_POINT}
  read -ra words <<<"$line"
  [[ $line == *' ' ]] && words+=('')
  # Bash replaces only what follows the last : = or @ of the word.
  local kept=${words[${#words[@]}-1]%"$2"}
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("${word#"$kept"}"); done < <(longshell complete -- "${words[@]:1}" 2>/dev/null)
  [[ ${COMPREPLY[0]} == *: ]] && compopt -o nospace 2>/dev/null
  return 0
}
complete -o default -F _longshell longshell
