//! A check's report as JSON. `docs/scripting.md` lists the fields.

use serde_json::{Value, json};

use super::context::{Context, Presented};
use super::excerpt::{head, last_lines};
use crate::Language;
use crate::judge::{Exhibit, Finding, Form, Judged, Model, Obstacle, Report, Verdict, answer_line};

const MAX_OUTPUT_BYTES: usize = 4096;
const MAX_STDERR_LINES: usize = 20;
const MAX_COMPILER_BYTES: usize = 128 << 10;

pub fn json<P: Presented>(report: &Report<P>, context: &Context) -> Value {
    let rules = report.ladder.iter();
    let rules = rules.map(|(rung, status)| json!({"rule": rung.id, "status": status.id()}));
    let saved = context.saved.iter().flat_map(|saved| [&saved.input, &saved.answer, &saved.page]);
    let saved = saved.chain(context.saved.iter().flat_map(|saved| &saved.log));
    let trails = report.counterexamples.iter().filter_map(|shown| shown.trail.as_ref());
    let mut wrong_boards = trails.filter_map(P::wrong_board_json);
    let mut lines: Vec<_> = report.obstacles.iter().filter_map(Obstacle::line).collect();
    lines.sort_unstable();
    lines.dedup();
    json!({
        "schema": 1,
        "puzzle": P::NAME,
        "source": context.name,
        "runs": report.runs,
        "sanitized_runs": report.coverage.sanitized_runs,
        "resident_runs": report.coverage.resident_runs,
        "verdict": report.verdict.id(),
        "counterexample": report.counterexamples.first().map(brief),
        "other_counterexamples": report.counterexamples.iter().skip(1).map(brief).collect::<Value>(),
        "mistakes": report.mistakes.iter().map(|form| form.mistake.id).collect::<Value>(),
        "mistake_details": report.mistakes.iter().map(detail).collect::<Value>(),
        "first_wrong_board": wrong_boards.next(),
        "rules": rules.collect::<Value>(),
        "notes": notes(report),
        "lines_to_change": lines,
        "own_cases": report.own.iter().map(|verdict| verdict.map(Verdict::id)).collect::<Value>(),
        "cases": report.cases.iter().map(|shown| exhibit(shown, &shown.run.stdout, &shown.run.stderr)).collect::<Value>(),
        "compiler_output": context.compiler_output.as_ref().map(|output| head(output, MAX_COMPILER_BYTES)),
        "worst_milliseconds": report.coverage.worst_time.as_millis() as u64,
        "worst_bytes": report.coverage.worst_memory,
        "saved": saved.map(|path| path.to_string_lossy()).collect::<Value>(),
    })
}

/// JSON is the same in every language, so it holds both.
fn detail<M: Model>(form: &Form<M>) -> Value {
    json!({"id": form.mistake.id, "en": form.does(Language::English), "ko": form.does(Language::Korean)})
}

fn brief<P: Presented>(shown: &Exhibit<P>) -> Value {
    let stderr = last_lines(&shown.run.stderr, MAX_STDERR_LINES).join("\n");
    exhibit(shown, head(&shown.run.stdout, MAX_OUTPUT_BYTES), head(&stderr, MAX_OUTPUT_BYTES))
}

fn exhibit<P: Presented>(shown: &Exhibit<P>, actual: &str, stderr: &str) -> Value {
    json!({
        "first_wrong_board": shown.trail.as_ref().and_then(P::wrong_board_json),
        "input": shown.case.to_string(),
        "expected": answer_line(&shown.expected),
        "actual": actual,
        "stderr": stderr,
        "line": shown.line,
        "verdict": shown.verdict.id(),
    })
}

pub(super) fn notes<P: Judged>(report: &Report<P>) -> Vec<&'static str> {
    let of_obstacles = report.obstacles.iter().filter_map(|obstacle| match obstacle {
        Obstacle::Extension(extension) => extension.is_refused.then_some("visual-studio-only"),
        Obstacle::InputFile { .. } => Some("opens-local-file"),
        Obstacle::AnswerFile { .. } => Some("writes-local-file"),
        Obstacle::CaseCount { .. } => Some("expects-case-count"),
        Obstacle::ExitCode { .. } => Some("exit-code"),
        Obstacle::ReadsPastTheEnd { .. } => Some("reads-past-the-end"),
        Obstacle::Layout { .. } => {
            (report.verdict != Verdict::WrongFormat).then_some("also-wrong-format")
        }
        Obstacle::Label { .. } | Obstacle::CrashesAfterAnswering { .. } => None,
    });
    let of_findings = report.findings().filter_map(|finding| match finding {
        Finding::TooSlow { .. } | Finding::NearTheLimit { .. } => Some("too-slow"),
        Finding::EndlessLoop { .. } => Some("endless-loop"),
        Finding::CrashesAtSize { .. } => Some("crashes-at-one-size"),
        Finding::Unsteady { .. } => Some("unsteady"),
        Finding::IgnoresInput { .. } | Finding::PrintsNothing { .. } => Some("ignores-input"),
        _ => None,
    });
    let mut notes = Vec::new();
    for note in of_obstacles.chain(of_findings) {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}
