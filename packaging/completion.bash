# shellcheck shell=bash
# Options are taken from the program's own help, so they cannot fall behind it.
_emberglass() {
    local program=$1 word=$2 previous=$3 subcommands='info top export diff' subcommand='' choices=''
    [[ " $subcommands " != *" ${COMP_WORDS[1]} "* || $COMP_CWORD == 1 ]] || subcommand=${COMP_WORDS[1]}
    case $previous in
    --by) choices='function line file module mapping' ;;
    --colors) choices='module kind hot' ;;
    --widths) choices='after before both' ;;
    --names) choices='readable recorded' ;;
    --hidden) choices='show hide' ;;
    --folded-columns) choices='1 2' ;;
    --format)
        [[ $subcommand == export ]] || choices='text json'
        choices+=' csv'
        [[ $subcommand == top ]] || choices+=' svg png folded pprof otlp'
        ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" ${subcommand:+"$subcommand"} --help 2> /dev/null | grep -oE '^  (-., )?--?[a-z-]+' | tr -d ,)
        elif ((COMP_CWORD == 1)); then
            mapfile -t COMPREPLY < <(compgen -W "$subcommands" -- "$word"; compgen -f -- "$word")
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -o filenames -F _emberglass emberglass
