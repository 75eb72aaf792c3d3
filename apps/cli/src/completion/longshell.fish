function __longshell
    set -l word (commandline -ct)
    longshell complete -- (commandline -opc)[2..] "$word" 2>/dev/null; or __fish_complete_path "$word"
end
complete -c longshell -f -a '(__longshell)'
