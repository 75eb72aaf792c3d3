#compdef longshell
_longshell() {
  local -a found=(${(f)"$(longshell complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  compadd -S '' -- ${(M)found:#*:}
  compadd -- ${found:#*:} || _files
}
if [[ $funcstack[1] == _longshell ]]; then _longshell; else compdef _longshell longshell; fi
