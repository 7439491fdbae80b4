//! Keeps a limit of the browser's from being held against a program.

use super::judged::Judged;
use super::report::{Exhibit, Finding};
use super::verdict::Verdict;

/// Takes the verdict off each hindered failure, and puts those last. An endless loop keeps its
/// own, since the runs beside it in the same browser show that speed is not the cause.
pub fn withhold_verdicts<P: Judged>(shown: &mut [Exhibit<P>]) {
    for exhibit in shown.iter_mut() {
        let Some(hindrance) = exhibit.run.hindrance else { continue };
        let right_up_to = match exhibit.findings.last() {
            Some(Finding::EndlessLoop { .. }) => continue,
            Some(&Finding::TooSlow { right_up_to, .. }) => Some(right_up_to),
            _ => None,
        };
        exhibit.verdict = Verdict::Undecided;
        exhibit.findings = vec![Finding::Hindered { hindrance, right_up_to }];
    }
    shown.sort_by_key(|exhibit| exhibit.verdict == Verdict::Undecided);
}
