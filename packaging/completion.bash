# shellcheck shell=bash
# Options and their choices are taken from the program's own help, so they cannot fall behind it.
_emberglass() {
    local program=$1 word=$2 previous=$3 subcommands='info top export diff' subcommand='' help='' choices=''
    [[ " $subcommands " != *" ${COMP_WORDS[1]} "* || $COMP_CWORD == 1 ]] || subcommand=${COMP_WORDS[1]}
    [[ $word != -* && $previous != --* ]] || help=$("$program" ${subcommand:+"$subcommand"} --help 2> /dev/null)
    # The choices end the option's text, as in: --by <WHAT>  What a box stands for. [function|line]
    local choices_after_name='<[A-Z]+>[^<]*\[([a-z0-9|]+)\]'
    if [[ ${help//[[:space:]]/} =~ "$previous"$choices_after_name ]]; then
        choices=${BASH_REMATCH[1]//|/ }
    elif [[ $word == -* ]]; then
        choices=$(grep -oE '^  (-., )?--?[a-z-]+' <<< "$help" | tr -d ,)
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W "$subcommands" -- "$word"; compgen -f -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -o filenames -F _emberglass emberglass
