//! Leads from what went wrong to the lines that did it.
//!
//! A puzzle says which steps of a trace do the heart of each [`Role`], and which roles it suspects.
//! [`roles`] spreads that to the statements around them, and [`select`] picks the lines to show.

mod roles;
mod select;
mod spin;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::{Checkable, Finding, Issue, Purpose, Report, ShownCase, Verdict};
use crate::language::{Text, text};
use crate::program::{Location, Trace};
use roles::Shares;
use select::Budget;

/// What a report has room for.
const BUDGET: Budget = Budget { places: 3, lines: 30 };
/// A statement that did not run when things went wrong is suspected this much less.
const ELSEWHERE: f32 = 0.4;
/// The second role that a mistake lists is suspected this much less than the first, and so on.
const NEXT_ROLE: f32 = 0.6;
/// How many steps before a crash count as leading up to it.
const STEPS_TO_A_CRASH: usize = 60;

/// A job that some code of every solution does.
#[derive(Debug, PartialEq, Eq)]
pub struct Role {
    pub id: &'static str,
    /// The caption of its lines. A run shows what they were used in, and not what each one does.
    pub job: Text,
    pub reach: Reach,
}

/// Which of the statements near a role's work belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Those around it, and those that prepare it.
    Usual,
    /// Those after it too, which may finish it as a sort does the trials.
    RunsOn,
    /// Not those before it: it is done on the way to other work, which they prepare.
    Chore,
    /// No comparator: it only strings other work together, and a sort in it belongs to that.
    Frame,
}

pub const INPUT: &Role =
    &Role::new("input", text!("used in reading the input", "입력을 읽는 데 쓰이는 코드"));
pub const OUTPUT: &Role =
    &Role::new("output", text!("used in printing the output", "출력하는 데 쓰이는 코드"));
pub const LOOP: &Role =
    &Role::new("loop", text!("the loop that did not end", "끝나지 않은 반복문"));
pub const CRASH: &Role = &Role::new("crash", text!("the crash", "오류가 난 곳"));
pub const COMPILE: &Role = &Role::new("compile", text!("the compile error", "컴파일 에러가 난 곳"));

/// Some lines to look at, and what they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub location: Location,
    pub role: &'static Role,
}

impl Lead {
    pub fn new(location: Location, role: &'static Role) -> Self {
        Self { location, role }
    }
}

/// A role whose code may hold the fault.
pub struct Suspect {
    pub role: &'static Role,
    /// From 0 to 1.
    pub weight: f32,
    /// The steps of the trace in which it went wrong, if that is known.
    pub during: Option<Range<usize>>,
}

impl Role {
    pub const fn new(id: &'static str, job: Text) -> Self {
        Self { id, job, reach: Reach::Usual }
    }

    pub const fn reaching(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    pub fn suspect(&'static self, weight: f32) -> Suspect {
        Suspect { role: self, weight, during: None }
    }
}

/// A suspect, with the statements that ran when it went wrong.
struct Charge {
    role: &'static Role,
    weight: f32,
    statements: Option<HashSet<usize>>,
}

/// `sample` is a traced run on another case, to learn the roles from.
pub fn with_leads<P: Checkable>(
    report: Report<P>,
    sample: Option<(P::Case, Arc<Trace>)>,
) -> Report<P> {
    let (leads, suspicion) = leads(&report, sample);
    Report { leads, suspicion, ..report }
}

/// The leads, the likeliest first, and how suspect each line is.
fn leads<P: Checkable>(
    report: &Report<P>,
    sample: Option<(P::Case, Arc<Trace>)>,
) -> (Vec<Lead>, Vec<f32>) {
    let mut leads = certain_leads(report);
    let traced =
        report.counterexamples.iter().filter_map(|it| Some((it, it.run.trace.as_deref()?)));
    let traces = Vec::from_iter(
        traced
            .clone()
            .map(|(shown, trace)| (&shown.case, trace))
            .chain(sample.as_ref().map(|(case, trace)| (case, &**trace))),
    );
    let Some((_, first)) = traces.first() else { return (leads, Vec::new()) };

    let lessons = traces.iter().map(|&(case, trace)| (trace, P::work_done(case, trace)));
    let mut shares = Shares::learn(&first.code, &Vec::from_iter(lessons), P::role_of_several);
    let is_shown = report.counterexamples.iter().any(ShownCase::has_a_wrong_board);
    let mut charges = Vec::new();
    for (shown, trace) in traced {
        // Only a fast machine sees a long run through to find no wrong board. A name says more.
        let is_inconclusive = trace.has_gap && !shown.has_a_wrong_board();
        if report.model.is_some() && is_inconclusive && shown.verdict == Verdict::WrongAnswer {
            continue;
        }
        // A crash may be the later result of a wrong board, as when too many holes empty the wall.
        let of_crash = if is_shown { Vec::new() } else { crash_suspects(shown, trace, &shares) };
        let all = suspects(shown, trace, &mut shares).into_iter().chain(of_crash);
        for Suspect { role, weight, during } in all {
            let statements =
                during.map(|steps| trace.steps[steps].iter().map(|it| it.statement).collect());
            charges.push(Charge { role, weight, statements });
        }
    }
    // The boards show one of several mistakes, and it is better to see one whole than a bit of each.
    let first_weight = if is_shown && report.mistakes.len() > 1 { NEXT_ROLE } else { 1.0 };
    if report.model.is_some() {
        charges.retain(|charge| charge.weight >= NEXT_ROLE);
    }
    for form in &report.mistakes {
        let weights = std::iter::successors(Some(first_weight), |weight| Some(weight * NEXT_ROLE));
        let roles = form.mistake.roles.iter().zip(weights);
        charges.extend(roles.map(|(&role, weight)| Charge { role, weight, statements: None }));
    }

    let suspicion = |role: &Role, statement: usize| {
        let weight = |charge: &Charge| match &charge.statements {
            Some(ran) if !ran.contains(&statement) => charge.weight * ELSEWHERE,
            _ => charge.weight,
        };
        let weight = charges.iter().filter(|it| it.role == role).map(weight).fold(0.0, f32::max);
        weight * shares.of(role, statement)
    };
    let left = Budget { places: BUDGET.places - leads.len(), lines: BUDGET.lines - leads.len() };
    let best = select::best_leads(&first.code, &shares.roles(), suspicion, left);
    // A print may be suspected as part of the loop around it, but alone it is just a print.
    leads.extend(best.into_iter().map(|lead| match first.code.only_prints(lead.location) {
        true => Lead { role: OUTPUT, ..lead },
        false => lead,
    }));
    let roles = shares.roles();
    let of_any_role =
        |it| roles.iter().map(|role| suspicion(role, it)).fold(0.0, f32::max).min(1.0);
    (leads, select::by_line(&first.code, of_any_role))
}

/// Single lines that a run named itself: a crash, or something that the judge would stop at.
fn certain_leads<P: Checkable>(report: &Report<P>) -> Vec<Lead> {
    let is_the_fault = |it: &&ShownCase<P>| it.purpose == Purpose::Logic && !it.run.hit_limit();
    let crashes = report.counterexamples.iter().filter(is_the_fault);
    let crashes = crashes.filter_map(|shown| Some(Lead::new(shown.crash?, CRASH)));
    let issues = report.submission_issues.iter().filter(|issue| issue.kind.is_worked_around());
    let issues = issues.filter_map(|issue| {
        let role = match issue.kind {
            Issue::Extension(_) | Issue::OtherFile { .. } | Issue::OtherPuzzle { .. } => COMPILE,
            Issue::InputFile { .. } | Issue::CaseCount | Issue::ReadsPastTheEnd => INPUT,
            Issue::AnswerFile { .. } | Issue::Label | Issue::Layout { .. } => OUTPUT,
            Issue::ExitCode(_) | Issue::CrashesAfterAnswering => CRASH,
        };
        Some(Lead::new(issue.location?, role))
    });
    // "Before you submit" lists every issue, so a fault of the logic gets the places.
    let for_issues = if report.is_logic_right() { BUDGET.places } else { 0 };
    crashes.take(1).chain(issues.take(for_issues)).take(BUDGET.places).collect()
}

fn suspects<P: Checkable>(
    shown: &ShownCase<P>,
    trace: &Trace,
    shares: &mut Shares,
) -> Vec<Suspect> {
    if shown.verdict.has_right_numbers() {
        return vec![OUTPUT.suspect(1.0)];
    }
    // That no board was wrong yet says nothing of a crash or a hang.
    let have_a_say =
        shown.has_a_wrong_board() || shown.verdict == Verdict::WrongAnswer || shown.is_too_slow();
    let of_boards = shown.board_trace.iter().filter(|_| have_a_say);
    let is_stuck = shown.run.hit_limit()
        && !shown.is_too_slow()
        && !shown.findings.iter().any(|it| matches!(it, Finding::NearTheLimit { .. }));
    let mut suspects = Vec::from_iter(of_boards.flat_map(P::suspects));
    if let Some(spinning) = spin::endless_loop(trace).filter(|_| is_stuck) {
        shares.give(LOOP, spinning);
        // It outweighs the role that the same lines have anyway.
        suspects.push(LOOP.suspect(2.0));
    }
    suspects
}

/// The roles of the line on which it crashed.
fn crash_suspects<P: Checkable>(
    shown: &ShownCase<P>,
    trace: &Trace,
    shares: &Shares,
) -> Vec<Suspect> {
    let crash =
        shown.crash.filter(|_| shown.verdict != Verdict::WrongAnswer && !shown.run.hit_limit());
    let last_steps = trace.steps.len().saturating_sub(STEPS_TO_A_CRASH)..trace.steps.len();
    let roles = crash.into_iter().flat_map(|line| shares.roles_at(line));
    roles.map(|role| Suspect { during: Some(last_steps.clone()), ..role.suspect(1.0) }).collect()
}
