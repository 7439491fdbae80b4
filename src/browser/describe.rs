//! All that the page shows of each puzzle before anything is asked of it.

use serde::Serialize;
use serde_json::Value;

use super::Bilingual;
use crate::present::page::labels;
use crate::present::statement;
use crate::puzzles::{self, Job, Puzzle};

/// The page's own name is the only heading above an article's.
const TOP_HEADING: usize = 2;
/// A lesson's page in the docs has links and commands too, which the site has no use for.
const LESSON: [&str; 2] = ["<!-- lesson -->", "<!-- /lesson -->"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Description {
    puzzles: Vec<Entry>,
    #[cfg_attr(test, ts(type = "Bilingual<Labels>"))]
    labels: Bilingual<Value>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
struct Entry {
    name: &'static str,
    title: Bilingual<String>,
    origin: Bilingual,
    /// Each family's name and title.
    families: Vec<(String, Bilingual)>,
    samples: Vec<&'static str>,
    /// These two are HTML.
    statement: Bilingual<String>,
    lesson: Bilingual<String>,
}

pub fn describe() -> Description {
    let puzzles = puzzles::listings().into_iter().map(|it| puzzles::perform(it.name, Describe));
    Description { puzzles: puzzles.collect(), labels: Bilingual::new(labels) }
}

struct Describe;

impl Job for Describe {
    type Output = Entry;

    fn run<P: Puzzle>(self) -> Entry {
        let family = |&family: &P::Family| (family.to_string(), P::family_title(family).into());
        Entry {
            name: P::NAME,
            title: Bilingual::new(P::title),
            origin: P::ORIGIN.into(),
            families: P::FAMILIES.iter().map(family).collect(),
            samples: statement::samples(P::STATEMENT.en).collect(),
            statement: Bilingual::new(|language| P::statement(language).html(TOP_HEADING)),
            lesson: Bilingual::new(|language| lesson(P::LESSON.get(language))),
        }
    }
}

fn lesson(page: &str) -> String {
    let marked = page.split_once(LESSON[0]).and_then(|(_, rest)| rest.split_once(LESSON[1]));
    statement::html(marked.expect("a lesson is marked").0, TOP_HEADING)
}

#[test]
fn no_lesson_in_the_site_speaks_of_a_command() {
    for Entry { lesson, .. } in describe().puzzles {
        assert!(
            [lesson.en, lesson.ko].iter().all(|it| it.len() > 1000 && !it.contains("rotagrid"))
        );
    }
}
