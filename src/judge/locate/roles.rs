//! Learns from a run which statements do which job. Names and comments play no part.
//!
//! A loop that holds only a search's steps is part of the search, and so is all else inside it. One
//! that holds rotations and searches is something more, which the puzzle names. A statement between
//! two such parts, like a reset before a search, prepares the later one. After the trials, it may
//! finish their choice.

use std::collections::HashMap;

use super::{INPUT, OUTPUT, Reach, Role};
use crate::program::{CodeMap, Location, StatementKind, Step, Trace};

/// How much a statement counts towards the role of the code before it, or after it.
const BESIDE: f32 = 0.9;
/// The same for one that does the work of a role, towards that of the loop or function around it.
const CALL: f32 = 0.8;
/// The same for a function that does no work itself, towards the role of its caller. A comparator,
/// which no statement calls by name, counts in full.
const HELPER: f32 = 0.7;
/// The same for a statement on a branch that was never taken, towards the roles of the branch.
const UNUSED: f32 = 0.9;

/// For each role and statement, from 0 to 1, how surely the statement serves that role.
pub struct Shares<'a> {
    code: &'a CodeMap,
    by_role: Vec<(&'static Role, Vec<f32>)>,
    has_run: Vec<bool>,
}

/// What a step that does no work of its own serves.
#[derive(Clone, Copy)]
struct Context {
    /// The role of the loop or the function that it is in.
    around: Option<usize>,
    /// Those of the work before it, and after it.
    beside: [Option<usize>; 2],
    weight: f32,
}

impl Context {
    const NONE: Self = Self { around: None, beside: [None; 2], weight: 1.0 };
}

/// Roles by their places in [`Shares::by_role`], a bit each.
type RoleSet = u32;

/// A trace, and the steps at the heart of each role.
pub type Lesson<'a> = (&'a Trace, Vec<(usize, &'static Role)>);
/// The role of a loop or a call that holds the work of several.
pub type RoleOfSeveral = fn(&[&'static Role]) -> &'static Role;

impl<'a> Shares<'a> {
    pub fn learn(code: &'a CodeMap, lessons: &[Lesson], role_of_several: RoleOfSeveral) -> Self {
        let mut shares =
            Self { code, by_role: Vec::new(), has_run: vec![false; code.statements.len()] };
        let mut sets = Vec::from_iter(lessons.iter().map(|lesson| shares.work_within(lesson)));
        pool_by_calling_context(lessons, &mut sets);
        for (lesson, sets) in lessons.iter().zip(sets) {
            let own = shares.name_sets(lesson, sets, role_of_several);
            shares.spread(lesson, &own);
        }
        shares
    }

    /// Credits each step with its own role, or else with those around it and beside it.
    fn spread(&mut self, &(trace, ref work): &Lesson, own: &[Option<usize>]) {
        let first_work = work.iter().map(|it| it.0).min().unwrap_or(trace.steps.len());
        let is_input = |&step: &usize| trace.statement(step).reads_input;
        let end_of_input = (0..first_work).rfind(is_input).unwrap_or(0);
        let prepared = own.iter().map(|role| role.filter(|&it| self.reach(it) != Reach::Chore));
        let prepared = Vec::from_iter(prepared);
        let [before, after] = [false, true].map(|is_after| nearest(trace, &prepared, is_after));
        let [input, output] = [INPUT, OUTPUT].map(|role| self.place_of(role));
        let mut ever_has_a_role = vec![false; self.has_run.len()];
        for (step, role) in trace.steps.iter().zip(own) {
            ever_has_a_role[step.statement] |= role.is_some();
            self.has_run[step.statement] = true;
        }

        let mut contexts: Vec<Context> = Vec::with_capacity(own.len());
        for (index, &Step { statement, parent }) in trace.steps.iter().enumerate() {
            let kind = trace.statement(index).kind;
            let mut context = parent.map_or(Context::NONE, |parent| contexts[parent]);
            if let Some(role) = own[index] {
                self.credit(Some(role), statement, 1.0);
                // A call is part of its caller too, which picks its arguments.
                if !matches!(kind, StatementKind::Function | StatementKind::Loop) && role != input {
                    self.credit(context.around, statement, CALL);
                }
                // What else a branch holds is no part of the work in it.
                let around =
                    if kind == StatementKind::Branch { context.around } else { Some(role) };
                contexts.push(Context { around, ..Context::NONE });
                continue;
            }
            match parent {
                _ if ever_has_a_role[statement] => context = Context::NONE,
                _ if (1..=end_of_input).contains(&index) => {
                    context = Context { around: Some(input), ..Context::NONE }
                }
                // A table or a global above the functions may serve any of them.
                _ if index < first_work && self.code.is_a_declaration(statement) => {
                    context = Context::NONE
                }
                Some(parent) if kind == StatementKind::Function => {
                    let is_a_helper = trace.statement(parent).calls.contains(&statement);
                    context.weight *= if is_a_helper { HELPER } else { 1.0 };
                    context.beside = if own[parent].is_some() { [None; 2] } else { context.beside };
                    for role in context.beside.iter_mut().chain([&mut context.around]) {
                        role.take_if(|it| !is_a_helper && self.reach(*it) == Reach::Frame);
                    }
                }
                Some(parent) if own[parent].is_some() => {
                    let previous = before[index].filter(|&it| self.reach(it) == Reach::RunsOn);
                    // A test looks at what was done, and prepares nothing.
                    let next = after[index].filter(|_| kind != StatementKind::Branch);
                    context.beside = [previous, next.filter(|it| ![input, output].contains(it))];
                }
                _ => {}
            }
            self.credit(context.around, statement, context.weight);
            context
                .beside
                .into_iter()
                .for_each(|role| self.credit(role, statement, context.weight * BESIDE));
            contexts.push(context);
        }
    }

    fn reach(&self, role: usize) -> Reach {
        self.by_role[role].0.reach
    }

    fn credit(&mut self, role: Option<usize>, statement: usize, share: f32) {
        if let Some(known) = role.map(|role| &mut self.by_role[role].1[statement]) {
            *known = known.max(share);
        }
    }

    /// Gives the role to a statement and to all inside it.
    pub fn give(&mut self, role: &'static Role, statement: usize) {
        let (role, statements) = (self.place_of(role), &self.code.statements);
        for (inner, share) in self.by_role[role].1.iter_mut().enumerate() {
            let mut around = std::iter::successors(Some(inner), |&it| statements[it].parent);
            *share = if around.any(|it| it == statement) { 1.0 } else { *share };
        }
    }

    pub fn of(&self, role: &Role, statement: usize) -> f32 {
        let is_a_branch = |it: usize| self.code.statements[it].kind == StatementKind::Branch;
        match self.code.statements[statement].parent.filter(|_| !self.has_run[statement]) {
            // What a crash kept the run from reaching may be for anything.
            Some(parent) if !self.has_run[parent] || is_a_branch(parent) => {
                UNUSED * self.of(role, parent)
            }
            _ => self.by_role.iter().find(|it| it.0 == role).map_or(0.0, |it| it.1[statement]),
        }
    }

    pub fn roles(&self) -> Vec<&'static Role> {
        self.by_role.iter().map(|&(role, _)| role).collect()
    }

    /// The roles of the statements on a line.
    pub fn roles_at(&self, line: Location) -> Vec<&'static Role> {
        let statements = self.code.statements.iter().enumerate();
        let there = statements.filter(|(_, it)| it.header.lines().contains(&line.first_line));
        let mut roles = self.roles();
        roles.retain(|role| there.clone().any(|(statement, _)| self.of(role, statement) > 0.0));
        roles
    }

    fn place_of(&mut self, role: &'static Role) -> usize {
        self.by_role.iter().position(|it| it.0 == role).unwrap_or_else(|| {
            self.by_role.push((role, vec![0.0; self.has_run.len()]));
            self.by_role.len() - 1
        })
    }

    /// For each step, the roles of all the work that was done in it.
    fn work_within(&mut self, lesson: &Lesson) -> Vec<RoleSet> {
        let trace = lesson.0;
        let mut sets: Vec<RoleSet> = vec![0; trace.steps.len()];
        all_work(lesson).for_each(|(step, role)| sets[step] |= 1 << self.place_of(role));
        let gather = |sets: &mut [RoleSet]| {
            for (index, step) in trace.steps.iter().enumerate().rev() {
                step.parent.into_iter().for_each(|parent| sets[parent] |= sets[index]);
            }
        };
        gather(&mut sets);
        // A recursion is one call in the trace, so each of its inner calls holds what that does.
        for step in 0..sets.len() {
            let statement = trace.statement(step);
            if statement.calls.contains(&statement.function) {
                let call = trace
                    .ancestors(step)
                    .find(|&it| trace.steps[it].statement == statement.function);
                sets[step] |= call.map_or(0, |call| sets[call]);
            }
        }
        gather(&mut sets);
        sets
    }

    /// For each step, the role of its own work, or that which all the work inside it adds up to.
    fn name_sets(
        &mut self,
        lesson: &Lesson,
        sets: Vec<RoleSet>,
        role_of_several: RoleOfSeveral,
    ) -> Vec<Option<usize>> {
        let mut known = HashMap::from([(0, None)]);
        let role_of = |set: RoleSet| {
            *known.entry(set).or_insert_with(|| {
                let roles =
                    self.roles().into_iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
                let all = Vec::from_iter(roles.map(|(_, role)| role));
                // A print inside a search does not make it something else.
                let own =
                    Vec::from_iter(all.iter().copied().filter(|it| ![INPUT, OUTPUT].contains(it)));
                Some(self.place_of(match own[..] {
                    [] => all[0],
                    [only] => only,
                    _ => role_of_several(&own),
                }))
            })
        };
        let mut roles = Vec::from_iter(sets.into_iter().map(role_of));
        all_work(lesson).for_each(|(step, role)| roles[step] = Some(self.place_of(role)));
        roles
    }
}

/// The puzzle's work, with the reading and the printing.
fn all_work((trace, work): &Lesson) -> impl Iterator<Item = (usize, &'static Role)> {
    let of_any_program =
        (0..trace.steps.len()).filter_map(|step| match trace.statement(step).kind {
            StatementKind::Input => Some((step, INPUT)),
            StatementKind::Output => Some((step, OUTPUT)),
            _ => None,
        });
    work.iter().copied().chain(of_any_program)
}

/// Gives a step that did any work all that it did elsewhere, when it was reached the same way. A turn
/// that ends before its refill is still a turn, and not just a choice.
fn pool_by_calling_context(lessons: &[Lesson], sets: &mut [Vec<RoleSet>]) {
    let (mut numbers, mut pooled) = (HashMap::new(), Vec::<RoleSet>::new());
    let mut contexts_of = |trace: &Trace, sets: &[RoleSet]| {
        let mut contexts: Vec<usize> = Vec::with_capacity(sets.len());
        for (step, set) in trace.steps.iter().zip(sets) {
            let key = (step.parent.map(|parent| contexts[parent]), step.statement);
            let context = *numbers.entry(key).or_insert_with(|| {
                pooled.push(0);
                pooled.len() - 1
            });
            pooled[context] |= set;
            contexts.push(context);
        }
        contexts
    };
    let contexts = lessons.iter().zip(&*sets).map(|(lesson, sets)| contexts_of(lesson.0, sets));
    let contexts = Vec::from_iter(contexts.flatten());
    for (set, context) in sets.iter_mut().flatten().zip(contexts).filter(|it| *it.0 != 0) {
        *set = pooled[context];
    }
}

/// For each step, the role of the nearest one with a role that comes before it, or after it, in the
/// same round of the same loop.
fn nearest(trace: &Trace, roles: &[Option<usize>], is_after: bool) -> Vec<Option<usize>> {
    let count = roles.len();
    let (mut nearest, mut by_parent) = (vec![None; count], vec![None; count]);
    for index in (0..count).map(|it| if is_after { count - 1 - it } else { it }) {
        let Step { statement, parent: Some(parent) } = trace.steps[index] else { continue };
        let latest: &mut Option<(usize, usize)> = &mut by_parent[parent];
        *latest =
            latest.filter(|&(other, _)| other != statement && (other > statement) == is_after);
        nearest[index] = latest.map(|(_, role)| role);
        *latest = roles[index].map(|role| (statement, role)).or(*latest);
    }
    nearest
}
