//! Every subcommand and option, with each value that it names and the ends of its range.

use super::call;

const LOG: &[&str] = &["--notation plain|index|hex|a1|A1", "-n 3|7", "-m 3|7"];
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
];

const LAB: &[&str] = &[
    "--board 3,3|7,7",
    "--level random|novice|casual|strong|Random,strong",
    "--games 1|4294967295",
    "--seed 0|18446744073709551615",
    "--threads 1|1024",
    "--outcomes-only",
    "--solver-nodes 0|10000000000",
    "--study -|a.json",
    "--weights 0,0,0,0,255",
    "--wanted-length 1|65535",
    "-o a.html|a.json",
    "--output a.html",
    "--format text|json|csv",
    "--records -|a.txt",
    "--fit",
];

const COMMANDS: [(&str, &[&[&str]]); 9] = [
    ("", &[LOG, PLACE]),
    ("judge", &[LOG, &["--lang en|az", "--format text|json|csv"]]),
    ("render", &[LOG, PLACE, RENDER]),
    ("solve", &[SOLVE]),
    ("review", &[LOG, &["--game 1", "--nodes 0|10000000000", "--format text|json"]]),
    ("lab", &[LOG, LAB]),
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
