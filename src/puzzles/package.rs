//! A puzzle as a package of the ICPC's problem format, which `docs/study-groups.md` describes.
//!
//! The version is `legacy`, which DOMjudge's manual names. That version has no time limit and no
//! statement that DOMjudge can show, so two files of DOMjudge's own hold those.

use std::path::Path;

use super::Puzzle;
use crate::judge::{answer_line, suite};
use crate::language::Language;
use crate::present::page;
use crate::present::statement::latex;
use crate::program::pattern;

const LANGUAGES: [(&str, Language); 2] = [("ko", Language::Korean), ("en", Language::English)];

/// What a package needs beyond the statement and the suite.
pub struct Parts {
    pub uuid: &'static str,
    /// A Python program that exits with 42 if its input is legal, and else with 43.
    pub validator: &'static str,
    /// The name and the text of each.
    pub right: &'static [(&'static str, &'static str)],
    pub wrong: &'static [Wrong],
}

/// The right solution with the same ending, edited.
pub struct Wrong {
    /// Its folder names the verdict.
    pub path: &'static str,
    /// Each old text, and the new one.
    pub edits: &'static [(&'static str, &'static str)],
}

/// Each file's path and text.
pub fn files<P: Puzzle>() -> Vec<(String, String)> {
    let (title, seconds) = (P::title(Language::English), P::LIMITS.time.as_secs());
    let statements = LANGUAGES.map(|(code, language)| {
        format!(
            "<section lang=\"{code}\" class=\"article\">\n{}</section>\n",
            P::statement(language).html(1)
        )
    });
    let mut files = vec![
        ("problem.yaml".into(), metadata::<P>()),
        ("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")),
        (
            "problem.html".into(),
            page::of_article(&statements.join("<hr>\n"), &title, Language::English),
        ),
        ("input_validators/validate.py".into(), P::PACKAGE.validator.into()),
    ];
    files.extend(LANGUAGES.map(|(code, language)| {
        (
            format!("problem_statement/problem.{code}.tex"),
            statement(&P::statement(language).markdown()),
        )
    }));

    let samples = (1..).zip(P::samples()).map(|(number, (input, answer))| {
        (format!("sample/{number}"), input.to_owned(), answer.to_owned())
    });
    let secret = (1..).zip(suite::<P>()).map(|(number, test)| {
        let name = format!("secret/{number:03}-{}", test.rung.id);
        (name, test.case.to_string(), answer_line(&P::answer(&test.case)))
    });
    for (name, input, answer) in samples.chain(secret) {
        files.extend([(format!("data/{name}.in"), input), (format!("data/{name}.ans"), answer)]);
    }

    let Parts { right, wrong, .. } = P::PACKAGE;
    let accepted = right
        .iter()
        .map(|(name, text)| (format!("accepted/{name}"), headed(text, "A right solution.")));
    let rejected = wrong
        .iter()
        .map(|it| (it.path.into(), headed(&it.text(right), "Wrong on purpose, as its name says.")));
    files
        .extend(accepted.chain(rejected).map(|(path, text)| (format!("submissions/{path}"), text)));
    files
}

/// A JSON string is a YAML string too.
fn metadata<P: Puzzle>() -> String {
    let [name, source] = [&P::title(Language::English), P::ORIGIN.en].map(serde_json::Value::from);
    let (uuid, megabytes) = (P::PACKAGE.uuid, P::LIMITS.megabytes);
    format!(
        "name: {name}\n\
         uuid: {uuid}\n\
         source: {source}\n\
         # The problem belongs to its source. Only this wording and these tests are rotagrid's.\n\
         license: unknown\n\
         limits:\n  memory: {megabytes}\n"
    )
}

/// The format's tools put the samples at the end, so only what is said about one stays.
fn statement(markdown: &str) -> String {
    let sample = pattern(r"\n.+\n\n```input\n[^`]+```\n\n.+\n\n```output\n[^`]+```\n");
    let without_samples = sample.replace_all(markdown, "");
    latex(&pattern(r"## .+\n\n##").replace_all(&without_samples, "##"))
}

/// An example's first comment points to docs that a package lacks.
fn headed(example: &str, heading: &str) -> String {
    pattern(r"A right solution to .* explains it\.").replace(example, heading).into()
}

impl Wrong {
    fn text(&self, right: &[(&str, &str)]) -> String {
        let ending = |path| Path::new(path).extension();
        let base = right.iter().find(|(name, _)| ending(*name) == ending(self.path));
        let base = base.expect("a test builds each package").1.to_owned();
        self.edits.iter().fold(base, |text, (old, new)| text.replace(old, new))
    }
}
