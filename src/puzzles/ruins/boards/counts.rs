//! Finds the variable in which a program keeps what a board's relics are worth.
//!
//! It is the one that has that value after most searches. Where it has another, the search is wrong,
//! and where it is right, a wrong move is the choice's doing.

use std::collections::{HashMap, HashSet};

use super::deeds::Deed;
use super::game::holes;
use crate::program::{EventKind, Trace};
use crate::ruins::rules::relic_cells;

/// It must have been right on so many boards with relics, and on at least half of all.
const FEWEST_RIGHT_COUNTS: usize = 2;

/// A way to read a count off a search: the last value of a probe, or the sum of its values.
type Gauge = (usize, bool);

/// What a search's variables held, beside what its relics are worth.
struct Reading {
    /// The calls that led to it. A program may count its trials in one way and its chains in another.
    calls: Vec<usize>,
    values: HashMap<Gauge, i64>,
    worth: i64,
}

impl Reading {
    fn value(&self, gauge: Gauge) -> i64 {
        self.values.get(&gauge).copied().unwrap_or(0)
    }
}

/// Notes the variable's value at each search. The `sample` helps to find it.
pub fn note(trace: &Trace, deeds: &mut [Deed], sample: Option<(&Trace, &[Deed])>) {
    let own = readings(trace, deeds);
    let others = sample.map(|(trace, deeds)| readings(trace, deeds)).unwrap_or_default();
    let all = Vec::from_iter(own.iter().chain(&others).flatten());
    let mut gauges = HashMap::new();
    for (deed, reading) in deeds.iter_mut().zip(&own) {
        let Some(reading) = reading else { continue };
        let best =
            gauges.entry(&reading.calls).or_insert_with(|| best_gauges(&reading.calls, &all));
        let mut values = best.iter().map(|&gauge| reading.value(gauge));
        deed.counted = values.next().filter(|&first| values.all(|it| it == first));
    }
}

/// The gauge that is right most often. If that is a sum, the last value may come with it: a variable
/// that takes each relic's size in turn may be added up elsewhere, or be a total that is overwritten.
fn best_gauges(calls: &[usize], all: &[&Reading]) -> Vec<Gauge> {
    let here = Vec::from_iter(all.iter().filter(|it| it.calls == calls));
    let mut gauges = Vec::from_iter(here.iter().flat_map(|it| it.values.keys().copied()));
    gauges.sort_unstable();
    gauges.dedup();
    let is_right = |it: &Reading, gauge| it.value(gauge) == it.worth;
    let is_trusted = |&gauge: &Gauge| {
        let users = Vec::from_iter(
            all.iter().filter(|it| it.values.contains_key(&gauge)).map(|it| &it.calls),
        );
        let (scoring, empty): (Vec<&&Reading>, Vec<_>) =
            all.iter().filter(|it| users.contains(&&it.calls)).partition(|it| it.worth > 0);
        let [on_scoring, on_empty] =
            [&scoring, &empty].map(|some| some.iter().filter(|it| is_right(it, gauge)).count());
        on_scoring >= FEWEST_RIGHT_COUNTS
            && 2 * on_scoring >= scoring.len()
            && 2 * on_empty >= empty.len()
    };
    let right_here =
        |&gauge: &Gauge| (here.iter().filter(|it| is_right(it, gauge)).count(), !gauge.1);
    let best = gauges.into_iter().filter(is_trusted).max_by_key(right_here);
    let last_value = best.map(|(probe, _)| (probe, false)).filter(is_trusted);
    Vec::from_iter(best.into_iter().chain(last_value))
}

fn readings(trace: &Trace, deeds: &[Deed]) -> Vec<Option<Reading>> {
    // A program may count the pieces as it replaces them, so a search lasts until the next.
    let searches =
        Vec::from_iter(deeds.iter().enumerate().filter(|(_, deed)| deed.refill.is_none()));
    let ends =
        searches.iter().skip(1).map(|(_, next)| next.first.event).chain([trace.events.len()]);
    let mut readings = Vec::from_iter(deeds.iter().map(|_| None));
    let (mut latest, mut own_probes) = (HashMap::new(), HashSet::new());
    for (&(index, deed), end) in searches.iter().zip(ends) {
        let (function, worth) =
            (trace.statement(deed.first.step).function, relic_cells(&deed.board).len().into());
        let (mut values, earlier) = (HashMap::new(), latest.clone());
        for event in &trace.events[deed.first.event..end] {
            let EventKind::Value(value) = event.kind else { continue };
            // A total that runs on from the search before is right if it grows by the worth.
            let has_grown = earlier.get(&event.probe) == Some(&value.saturating_sub(worth));
            values.insert((event.probe, false), if has_grown && worth > 0 { worth } else { value });
            let sum = values.entry((event.probe, true)).or_insert(0i64);
            *sum = sum.saturating_add(value);
            latest.insert(event.probe, value);
            if event.step <= deed.last_step || trace.statement(event.step).function == function {
                own_probes.insert((function, event.probe));
            }
        }
        let around =
            trace.ancestors(deed.first.step).filter(|&it| trace.statement(it).function != function);
        let calls =
            around.chain([deed.first.step]).map(|step| trace.steps[step].statement).collect();
        // A search that the run's end cut short has no count yet.
        let is_over = end < trace.events.len() || (trace.counts.is_some() && !trace.has_gap);
        readings[index] =
            (is_over && holes(&deed.board).is_empty()).then_some(Reading { calls, values, worth });
    }
    // What other code makes of the result, or whether it looks at it at all, is not the search's doing.
    for (reading, deed) in readings.iter_mut().zip(deeds) {
        let (Some(reading), function) = (reading, trace.statement(deed.first.step).function) else {
            continue;
        };
        reading.values.retain(|&(probe, _), _| own_probes.contains(&(function, probe)));
    }
    readings
}
