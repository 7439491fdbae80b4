//! A check's report as JSON. `docs/scripting.md` lists the fields.

use serde_json::{Value, json};

use super::context::{Context, Presentable};
use super::excerpt::{head, last_lines};
use super::{leads, mistakes};
use crate::Language;
use crate::judge::{
    Checkable, Finding, Form, Issue, Lead, Report, ShownCase, Verdict, answer_line,
};
use crate::program::ExtensionKind;

const MAX_OUTPUT_BYTES: usize = 4096;
const MAX_STDERR_LINES: usize = 20;
const MAX_COMPILER_BYTES: usize = 128 << 10;

pub fn json<P: Presentable>(report: &Report<P>, context: &Context) -> Value {
    let rules = report.ladder.iter();
    let rules = rules.map(|(rung, status)| json!({"rule": rung.id, "status": status.id()}));
    let saved = context.saved.iter().flat_map(|saved| [&saved.input, &saved.answer, &saved.page]);
    let saved = saved.chain(context.saved.iter().flat_map(|saved| &saved.log));
    let board_traces = report.counterexamples.iter().filter_map(|shown| shown.board_trace.as_ref());
    let mut wrong_boards = board_traces.filter_map(P::wrong_board_json);
    let mut lines: Vec<_> =
        report.submission_issues.iter().filter_map(|it| Some(it.location?.first_line)).collect();
    lines.sort_unstable();
    lines.dedup();
    let mut fields = json!({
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
        "mistake_details": report.mistakes.iter().map(|&form| detail(form, report)).collect::<Value>(),
        "first_wrong_board": null,
        "first_wrong_kiln": null,
        "locations": leads::all(report, context).iter().map(location).collect::<Value>(),
        "fix": null,
        "rules": rules.collect::<Value>(),
        "notes": notes(report),
        "lines_to_change": lines,
        "own_cases": report.own.iter().map(|verdict| verdict.map(Verdict::id)).collect::<Value>(),
        "cases": report.cases.iter().map(|shown| shown_case(shown, &shown.run.stdout, &shown.run.stderr)).collect::<Value>(),
        "compiler_output": context.compiler_output.as_ref().map(|output| head(output, MAX_COMPILER_BYTES)),
        "worst_milliseconds": report.coverage.worst_time.as_millis() as u64,
        "worst_bytes": report.coverage.worst_memory,
        "saved": saved.map(|path| path.to_string_lossy()).collect::<Value>(),
    });
    fields[P::WRONG_BOARD_FIELD] = wrong_boards.next().into();
    fields
}

fn location(Lead { location, role, .. }: &Lead) -> Value {
    json!({"first_line": location.first_line, "last_line": location.last_line, "role": role.id})
}

/// JSON is the same in every language, so it holds both.
fn detail<P: Checkable>(form: Form<P::Model>, report: &Report<P>) -> Value {
    let [en, ko] = [Language::English, Language::Korean].map(|it| mistakes::does(form, report, it));
    json!({"id": form.mistake.id, "en": en, "ko": ko})
}

fn brief<P: Presentable>(shown: &ShownCase<P>) -> Value {
    let stderr = last_lines(&shown.run.stderr, MAX_STDERR_LINES).join("\n");
    shown_case(shown, head(&shown.run.stdout, MAX_OUTPUT_BYTES), head(&stderr, MAX_OUTPUT_BYTES))
}

fn shown_case<P: Presentable>(shown: &ShownCase<P>, actual: &str, stderr: &str) -> Value {
    let mut fields = json!({
        "first_wrong_board": null,
        "input": shown.case.to_string(),
        "expected": answer_line(&shown.expected),
        "actual": actual,
        "stderr": stderr,
        "line": shown.crash.map(|it| it.first_line),
        "verdict": shown.verdict.id(),
    });
    fields[P::WRONG_BOARD_FIELD] = shown.board_trace.as_ref().and_then(P::wrong_board_json).into();
    fields
}

pub(super) fn notes<P: Checkable>(report: &Report<P>) -> Vec<&'static str> {
    let of_issues = report.submission_issues.iter().filter_map(|issue| match &issue.kind {
        Issue::Extension(extension) => match extension.kind {
            ExtensionKind::VisualStudio { .. } => Some("visual-studio-only"),
            ExtensionKind::Package => Some("third-party-module"),
            ExtensionKind::Console | ExtensionKind::MixedStreams { .. } => None,
        },
        Issue::OtherFile { .. } => Some("several-files"),
        Issue::OtherPuzzle { .. } => Some("other-puzzle"),
        Issue::InputFile { .. } => Some("opens-local-file"),
        Issue::AnswerFile { .. } => Some("writes-local-file"),
        Issue::CaseCount => Some("expects-case-count"),
        Issue::ExitCode(_) => Some("exit-code"),
        Issue::ReadsPastTheEnd => Some("reads-past-the-end"),
        Issue::Layout { .. } => {
            (report.verdict != Verdict::WrongFormat).then_some("also-wrong-format")
        }
        Issue::Label | Issue::CrashesAfterAnswering => None,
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
    for note in of_issues.chain(of_findings) {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}
