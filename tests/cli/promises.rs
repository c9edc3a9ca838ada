//! Scripts depend on these names. The list is only ever added to.

use crate::pegline;

const OPTIONS: [(&str, &str); 9] = [
    ("", "--notation -n -m --game --move --quality --version"),
    ("judge", "--notation -n -m --lang --format"),
    (
        "render",
        "-o --output --notation -n -m --game --move --step --from --size --quality --view --camera \
         --caption --speed --print-progress --unfinished --invalid --focus --spread --top-layer \
         --threats --numbers --heat",
    ),
    ("solve", "-n -m --moves --time --nodes --threads --table --format"),
    ("review", "--notation -n -m --game --nodes --format"),
    (
        "lab",
        "--board --level --games --seed --threads --outcomes-only --solver-nodes --study \
         --weights --wanted-length -o --output --format --records --fit --notation -n -m",
    ),
    ("blizzard", "--format"),
    ("completions", ""),
    ("man", ""),
];

#[test]
fn every_promised_command_and_option_is_on_offer() {
    for (command, options) in OPTIONS {
        let args: Vec<_> = command.split_whitespace().chain(["-h"]).collect();
        let help = pegline(&args, "").output();
        assert!(help.contains(&format!("Usage: pegline {command}")), "{help}");
        let lines = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
        let offered: Vec<_> = lines.flat_map(|line| line.split([' ', ',']).take(3)).collect();
        for option in options.split_whitespace() {
            assert!(offered.contains(&option), "`pegline {command}` has lost {option}");
        }
    }
}
