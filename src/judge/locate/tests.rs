//! Roles and leads, on traces that are written out here.

use super::select::best_leads;
use super::spin::endless_loop;
use super::*;
use crate::program::StatementKind::{self, Branch, Function, Loop, Other};
use crate::program::{CodeMap, Probe, ProbeKind, Statement};

const FIRST: &Role = &Role::new("first", text!("", ""));
const SECOND: &Role = &Role::new("second", text!("", ""));
const BOTH: &Role = &Role::new("both", text!("", ""));

/// Statement N is on line N and has probe N. Each comes with the one that it stands in.
fn code(statements: &[(StatementKind, usize)]) -> Arc<CodeMap> {
    let all =
        [(Function, None)].into_iter().chain(statements.iter().map(|&(kind, it)| (kind, Some(it))));
    let statement = |(line, (kind, parent))| {
        let (location, is_entry) = (Location::line(line), line == 1);
        Statement {
            kind,
            location,
            header: location,
            parent,
            function: 0,
            is_entry,
            reads_input: false,
            calls: Vec::new(),
        }
    };
    let statements = Vec::from_iter(all.enumerate().map(statement));
    let probes = (0..statements.len()).map(|statement| Probe { statement, kind: ProbeKind::Step });
    CodeMap { probes: probes.collect(), statements }.into()
}

fn trace(code: &Arc<CodeMap>, steps: &str) -> Trace {
    Trace::read(&steps.replace(' ', "\n"), code.clone())
}

/// The lines of [`FIRST`], [`SECOND`] and [`BOTH`], where `work` has the role of some lines.
fn lines_by_role(traces: &[Trace], work: &[(usize, &'static Role)]) -> [Vec<usize>; 3] {
    let lessons = traces.iter().map(|trace| {
        let steps = trace.steps.iter().enumerate();
        let role = |line| work.iter().find(|it| it.0 == line).map(|it| it.1);
        (trace, steps.filter_map(|(at, step)| Some((at, role(step.statement)?))).collect())
    });
    let code = &traces[0].code;
    let shares = Shares::learn(code, &Vec::from_iter(lessons), |_| BOTH);
    let lines = 1..code.statements.len();
    [FIRST, SECOND, BOTH]
        .map(|role| lines.clone().filter(|&it| shares.of(role, it) > 0.0).collect())
}

#[test]
fn a_loop_has_the_role_of_the_work_in_it_and_a_reset_that_of_the_work_after_it() {
    let code =
        code(&[(Loop, 0), (Other, 1), (Other, 1), (Loop, 1), (Other, 4), (Other, 4), (Other, 1)]);
    let trace = trace(&code, &format!("1 {}", "2 3 4 5 6 7 ".repeat(2)));
    let lines = lines_by_role(&[trace], &[(2, FIRST), (5, SECOND)]);
    assert_eq!(lines, [vec![2], vec![3, 4, 5, 6], vec![1, 2, 3, 7]]);
}

#[test]
fn a_loop_that_ends_early_in_one_run_keeps_the_role_that_it_has_in_another() {
    let code = code(&[(Loop, 0), (Other, 1), (Other, 1)]);
    let traces = ["1 2", "1 2 3"].map(|steps| trace(&code, &format!("{steps} ")));
    let [first, ..] = lines_by_role(&traces, &[(2, FIRST), (3, SECOND)]);
    assert_eq!(first, [2]);
}

#[test]
fn a_reset_before_a_chore_prepares_the_work_after_that() {
    const CHORE: &Role = &Role::new("chore", FIRST.job).reaching(Reach::Chore);
    let code = code(&[(Loop, 0), (Other, 1), (Other, 1), (Other, 1), (Other, 1)]);
    let work = [(2, FIRST), (4, CHORE), (5, SECOND)];
    let [_, second, _] = lines_by_role(&[trace(&code, "1 2 3 4 5 ")], &work);
    assert_eq!(second, [3, 5]);
}

#[test]
fn a_branch_that_is_not_taken_has_a_role_and_what_a_crash_cut_off_has_none() {
    let code = code(&[(Loop, 0), (Branch, 1), (Other, 2), (Other, 1), (Other, 1)]);
    let [first, ..] = lines_by_role(&[trace(&code, "1 2 4 ")], &[(4, FIRST)]);
    assert_eq!(first, [1, 2, 3, 4]);
}

#[test]
fn a_test_is_no_part_of_the_work_after_it() {
    let code = code(&[(Loop, 0), (Other, 1), (Branch, 1), (Other, 3), (Other, 1)]);
    let lines = lines_by_role(&[trace(&code, "1 2 3 4 5 ")], &[(2, FIRST), (5, SECOND)]);
    assert_eq!(lines, [vec![2], vec![5], vec![1, 2, 3, 4, 5]]);
}

#[test]
fn leads_keep_to_the_budget_and_put_the_likeliest_first() {
    let code = code(&[(Other, 0); 200]);
    let suspicion = |_: &Role, line| match line {
        10..20 | 50..60 | 90..100 => 0.6,
        150..165 => 1.0,
        _ => 0.0,
    };
    let leads = best_leads(&code, &[FIRST], suspicion, BUDGET);
    assert_eq!(leads[0].location, Location { first_line: 150, last_line: 164 });
    assert_eq!((leads.len(), leads.iter().map(|it| it.location.lines().count()).sum()), (3, 30));
    assert_eq!(best_leads(&code, &[FIRST], |_, _| 0.0, BUDGET), []);
}

#[test]
fn the_endless_loop_is_the_innermost_that_is_never_left() {
    let code = code(&[(Loop, 0), (Loop, 1), (Loop, 2), (Other, 3)]);
    assert_eq!(endless_loop(&trace(&code, &format!("1 2 {}", "3 4 4 ".repeat(50)))), Some(2));
    assert_eq!(endless_loop(&trace(&code, "1 2 3 4 3 4 2 3 4 3 4 ")), None);
}

#[test]
fn a_trace_that_is_cut_off_or_garbled_is_read_as_far_as_it_makes_sense() {
    let trace = Trace::read("1\n99\nx y\n-1 2,/\n1\n1", code(&[(Other, 0)]));
    assert_eq!(Vec::from_iter(trace.steps.iter().map(|step| step.statement)), [0, 1, 0, 1]);
}

#[test]
fn lines_are_only_prints_if_no_other_statement_starts_on_them() {
    let code = code(&[(Loop, 0), (StatementKind::Output, 1), (StatementKind::Output, 0)]);
    let only_prints = |first_line| code.only_prints(Location { first_line, last_line: 3 });
    assert_eq!([1, 2, 3].map(only_prints), [false, true, true]);
}
