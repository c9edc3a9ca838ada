//! Every subcommand and option, with each value that it names and the ends of its range.

use super::call;

const NOTATION: &str = "--notation plain|index|hex|a1|A1|xy|xyz";
const BOARD: &[&str] = &["--board 3,3|7,7|7x1x6,4|8x8x8,8|5x5x5-c3,4"];
const LOG: &[&str] = &[
    NOTATION,
    "-n 3|7",
    "-m 3|7",
    "--origin 0|1",
    "--column game=a|move=a|x=a|y=a|z=a|moves=a|n=a|m=a|board=a",
    "--column black=a|white=a|date=a|note=a|player=a|result=a",
    "--column fun=a|seconds=a|age=a|ended=a",
    "--sheet name",
];
const PLAYERS: &str = "--player random|people|novice|casual|strong|search|engine|mcts";
const PLACE: &[&str] = &["--game 1", "--move 0|9", "--quality auto|low|high"];

const RENDER: &[&str] = &[
    "-o a.png|a.gif|a.svg",
    "--output a.png",
    "--step 0",
    "--from 1",
    "--size 64x64|4096x4096",
    "--view corner|front|top",
    "--camera -30,0|30,90,1.5|30,20,1,0.5,-0.5",
    "--caption words",
    "--speed 0.25|8",
    "--print-progress",
    "--unfinished",
    "--invalid cause",
    "--focus auto|on|off",
    "--spread",
    "--top-layer 1|7",
    "--threats",
    "--numbers",
    "--heat",
    "--slide 1",
    "--variation-after 0",
    "--replace",
];

const SOLVE: &[&str] = &[
    "-n 3|7",
    "-m 3|7",
    "--moves 2,2",
    "--time 0.01|1000",
    "--nodes 0|10000000000",
    "--threads 1|256",
    "--table 1|16000",
    "--format text|json",
    NOTATION,
    "--candidates",
    "--proof a.proof",
];

const CONVERT: &[&str] = &["-o a.txt|a.pegs|a.csv|a.xlsx", "--output a.txt", "--replace"];

const MATCH: &[&str] = &[
    PLAYERS,
    "--player search:1|engine:1|mcts:1|cmd:program",
    "--pairs 1|1000000",
    "--opening 0|8",
    "--time 0.01|1000",
    "--nodes 1|10000000000",
    "--patience 0.01|1000",
    "--people a.json",
    "--seed 0|18446744073709551615",
    "-o a.txt",
    "--output a.txt",
    "--replace",
    "--format text|json",
];

const LAB: &[&str] = &[
    "--level random|people|novice|casual|strong|Random,strong",
    "--games 1|4294967295",
    "--seed 0|18446744073709551615",
    "--threads 1|1024",
    "--outcomes-only",
    "--solver-nodes 0|10000000000",
    "--study -|a.json",
    "--weights 0,0,0,0,255",
    "--wanted-length 1|65535",
    "-o a.html|a.json|a.xlsx|a.csv",
    "--output a.html",
    "--format text|json|csv",
    "--records -|a.txt",
    "--fit",
    "--people a.json",
    "--cubes",
    "--effort 0|16777216",
    "--shipped",
    "--resume a.json",
    "--audience family|all|expert",
    "--seconds-a-move 1|600",
    "--title words",
    "--replace",
    "--records-board 5x5x4,4",
];

const COMMANDS: [(&str, &[&[&str]]); 14] = [
    ("", &[LOG, BOARD, PLACE, &["--program command"]]),
    ("judge", &[LOG, BOARD, &["--lang en|az", "--format text|json|csv"]]),
    ("convert", &[LOG, BOARD, CONVERT]),
    ("render", &[LOG, BOARD, PLACE, RENDER]),
    ("solve", &[BOARD, SOLVE]),
    ("verify", &[&["--format text|json"]]),
    ("review", &[LOG, BOARD, &["--game 1", "--nodes 0|10000000000", "--format text|json"]]),
    ("match", &[BOARD, MATCH]),
    ("engine", &[&[PLAYERS, "--people a.json"]]),
    ("fit", &[LOG, BOARD, &["-o a.json", "--replace", "--credit words", "--format text|json"]]),
    ("lab", &[LOG, BOARD, LAB]),
    ("blizzard", &[&["--format text|json"]]),
    ("completions", &[&[" bash|zsh|fish|elvish|powershell"]]),
    ("man", &[&[" folder"]]),
];

/// What stands before `-h` is checked first, so no work has to be done.
fn is_accepted(command: &str, args: &str) -> bool {
    let run = call(&format!("{command} {args} -h"), "");
    run.status == 0 && run.stdout.contains(&format!("Usage: pegline {command}"))
}

#[test]
fn every_command_option_and_value_is_accepted() {
    for (command, options) in COMMANDS {
        for option in options.concat() {
            let (flag, values) = option.split_once(' ').unwrap_or((option, ""));
            for args in values.split('|').map(|value| format!("{flag} {value}")) {
                assert!(is_accepted(command, &args), "`pegline {command}` has lost {args}");
            }
        }
    }
}

#[test]
fn a_loss_would_be_noticed() {
    for (command, args) in [("lost", ""), ("judge", "--lost"), ("judge", "--format lost")] {
        assert!(!is_accepted(command, args), "{command} {args}");
    }
}

#[test]
fn help_and_version_answer_to_each_of_their_names() {
    for line in ["-V", "--version", "-h", "--help", "help", "help judge", "judge --help"] {
        assert!(call(line, "").output().contains("pegline"), "{line}");
    }
}
