//! Picks the few stretches of lines that hold the most suspicion.

use super::{Lead, Role};
use crate::program::{CodeMap, Location, StatementKind};

/// What it costs the reader to read a line, and to go to another place, against a suspicion of 1.
const LINE_COST: f32 = 0.15;
const PLACE_COST: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Budget {
    pub places: usize,
    pub lines: usize,
}

/// Most faults are in a condition, a loop's header or what a comparator returns.
fn proneness(kind: StatementKind) -> f32 {
    match kind {
        StatementKind::Loop | StatementKind::Branch | StatementKind::Jump => 1.0,
        StatementKind::Input | StatementKind::Output => 1.0,
        StatementKind::Other => 0.7,
        StatementKind::Function => 0.5,
    }
}

#[derive(Clone, Default)]
struct Choice {
    worth: f32,
    /// Each with its most suspect line's worth.
    leads: Vec<(Lead, f32)>,
}

/// The best leads that do not overlap, the likeliest first.
pub fn best_leads(
    code: &CodeMap,
    roles: &[&'static Role],
    suspicion: impl Fn(&Role, usize) -> f32,
    budget: Budget,
) -> Vec<Lead> {
    let by_role =
        Vec::from_iter(roles.iter().map(|&role| (role, by_line(code, |it| suspicion(role, it)))));
    let line_count = by_role.first().map_or(0, |(_, lines)| lines.len());

    // `best[end][places][lines]` is the best choice among the lines before `end`, within that budget.
    let mut best = vec![vec![vec![Choice::default(); budget.lines + 1]; budget.places + 1]];
    for last_line in 0..line_count {
        let mut next = best[last_line].clone();
        for (role, worths) in by_role.iter().filter(|(_, worths)| worths[last_line] > LINE_COST) {
            let (mut worth, mut peak) = (-PLACE_COST, 0.0f32);
            for (length, first_line) in (1..=budget.lines).zip((1..=last_line).rev()) {
                (worth, peak) =
                    (worth + worths[first_line] - LINE_COST, peak.max(worths[first_line]));
                let lead = Lead::new(Location { first_line, last_line }, role);
                for places in 1..=budget.places {
                    for lines in length..=budget.lines {
                        let rest = &best[first_line][places - 1][lines - length];
                        if rest.worth + worth > next[places][lines].worth {
                            let leads = [&rest.leads[..], &[(lead, peak)]].concat();
                            next[places][lines] = Choice { worth: rest.worth + worth, leads };
                        }
                    }
                }
            }
        }
        best.push(next);
    }
    let mut leads = best[line_count][budget.places][budget.lines].leads.clone();
    leads.sort_by(|one, other| other.1.total_cmp(&one.1));
    leads.into_iter().map(|(lead, _)| lead).collect()
}

/// What each line is worth, by its number.
pub fn by_line(code: &CodeMap, suspicion: impl Fn(usize) -> f32) -> Vec<f32> {
    let last_line = code.statements.iter().map(|it| it.location.last_line).max();
    let mut worths = vec![0.0f32; last_line.unwrap_or(0) + 1];
    for (index, statement) in code.statements.iter().enumerate().skip(1) {
        let suspicion = suspicion(index);
        for line in statement.header.lines() {
            worths[line] = worths[line].max(suspicion * proneness(statement.kind));
        }
    }
    worths
}
