//! Each documented form of log gives its verdicts.

use super::call;

#[test]
fn every_documented_form_gives_its_verdicts() {
    for case in include_str!("forms.txt").split("\n== ").skip(1) {
        let (heading, log) = case.split_once('\n').unwrap();
        let [name, options, verdicts] = Vec::from_iter(heading.split('|').map(str::trim))[..]
        else {
            panic!("{heading}")
        };
        let run = call(&format!("judge {options}"), log);
        assert_eq!(Vec::from_iter(run.stdout.lines()).join(", "), verdicts, "{name}: {run:?}");
        assert_eq!(run.stderr.is_empty(), !verdicts.contains("Invalid"), "{name}: {run:?}");
    }
}
