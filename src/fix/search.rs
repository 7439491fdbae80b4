//! Tries the likeliest edits first, and goes on from those that mend a part.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::dialect::Dialect;
use super::draft::Draft;
use super::edits::Edit;
use super::splice;
use crate::judge::{Checkable, Grade, Report, Verdict};
use crate::language::Phrase;
use crate::program::{Content, Location, Program, Source};

const MOST_EDITS: usize = 3;
/// So many are run at once, and so at most are run in vain.
const SIFTED_TOGETHER: usize = 8;
/// How likely it is that an edit belongs to the fix, if it mends a whole rung, or only a part.
const AFTER_CLIMBING: f32 = 0.8;
const AFTER_A_PART: f32 = 0.2;
/// An edit that helps is mostly the last one's twin. It is this much less worth following.
const TWIN: f32 = 0.15;

/// Builds and judges programs, for as long as the search may take.
pub trait Workshop<P: Checkable> {
    type Error;
    type Variants: Program<Error = Self::Error>;

    /// The inner error is what the compiler said.
    fn build(
        &mut self,
        variants: &Source,
    ) -> impl Future<Output = Result<Result<Self::Variants, String>, Self::Error>>;

    /// A whole check, with other random cases than those that the learner's program got.
    fn check(
        &mut self,
        source: &Source,
        content: Content,
    ) -> impl Future<Output = Result<Report<P>, Self::Error>>;

    fn has_time(&mut self) -> impl Future<Output = bool>;
}

pub enum Outcome {
    Found(Fix),
    /// With the number of edits that were run.
    OutOfTime(usize),
    OutOfEdits(usize),
}

pub struct Fix {
    /// What each does, and on which of the learner's lines.
    pub edits: Vec<(Location, Phrase)>,
    pub text: String,
    /// How many it passed.
    pub cases: usize,
    /// Whether the judge would take it as it stands. Its logic passes in any case.
    pub is_accepted: bool,
}

/// Whether the report shows a fault that an edit could be tested on.
pub fn can_search<P: Checkable>(report: &Report<P>) -> bool {
    report.screen.is_some()
}

pub async fn search<P: Checkable, W: Workshop<P>>(
    workshop: &mut W,
    source: &Source,
    dialect: &Dialect,
    report: &Report<P>,
) -> Result<Outcome, W::Error> {
    let mut search = Search {
        workshop,
        original: source,
        dialect,
        drafts: Vec::new(),
        candidates: Vec::new(),
        hasher: RandomState::new(),
        seen: HashSet::new(),
        tried: 0,
        fix: None,
    };
    // Statements are moved as whole lines, the last one too.
    search.go_on_from(source.text.clone() + "\n", Vec::new(), 1.0, report);

    let mut nothing: fn(usize) -> Outcome = Outcome::OutOfEdits;
    while let Some(task) = search.next_task() {
        let has_passed = matches!(&task, Task::Check(it) if it.grade == Grade::Passes);
        if !has_passed && !search.workshop.has_time().await {
            nothing = Outcome::OutOfTime;
            break;
        }
        match task {
            Task::Screen(draft) => search.screen(draft).await?,
            Task::Check(candidate) => search.check(candidate).await?,
        }
    }
    Ok(search.fix.map_or(nothing(search.tried), Outcome::Found))
}

struct Search<'a, P: Checkable, W> {
    workshop: &'a mut W,
    original: &'a Source,
    dialect: &'a Dialect,
    drafts: Vec<Draft<P>>,
    candidates: Vec<Candidate>,
    hasher: RandomState,
    /// The hashes of the texts that some edit makes.
    seen: HashSet<u64>,
    tried: usize,
    fix: Option<Fix>,
}

/// An edit of a draft that is worth a whole check.
struct Candidate {
    draft: usize,
    edit: Edit,
    grade: Grade,
}

enum Task {
    Screen(usize),
    Check(Candidate),
}

impl<P: Checkable, W: Workshop<P>> Search<'_, P, W> {
    fn go_on_from(&mut self, text: String, made_by: Vec<Edit>, odds: f32, report: &Report<P>) {
        let Some(mut draft) = Draft::new(text, made_by, odds, self.dialect, report) else { return };
        self.seen.insert(self.hasher.hash_one(&draft.text));
        draft.untried.retain(|edit| self.seen.insert(self.hasher.hash_one(edit.on(&draft.text))));
        self.drafts.push(draft);
    }

    /// How likely it is to be on the way to a fix, unless it is one.
    fn odds_of(&self, Candidate { draft, edit, grade }: &Candidate) -> f32 {
        let own = match grade {
            Grade::Passes => AFTER_CLIMBING,
            Grade::Climbs(share) => AFTER_CLIMBING * share,
            Grade::Better(share) => AFTER_A_PART * share * edit.odds.sqrt(),
            Grade::Worse => 0.0,
        };
        own * self.drafts[*draft].odds * TWIN.powi(self.drafts[*draft].checks)
    }

    fn next_task(&mut self) -> Option<Task> {
        let draft =
            likeliest(self.drafts.iter().map(|it| Some(it.odds * it.untried.first()?.odds)));
        let urgency =
            |it: &Candidate| if it.grade == Grade::Passes { 1.0 } else { self.odds_of(it) };
        match likeliest(self.candidates.iter().map(|it| Some(urgency(it)))) {
            Some((place, odds)) if draft.is_none_or(|(_, other)| odds >= other) => {
                Some(Task::Check(self.candidates.remove(place)))
            }
            _ => draft.map(|(place, _)| Task::Screen(place)),
        }
    }

    /// Builds a draft's next edits, and runs them until one passes.
    async fn screen(&mut self, place: usize) -> Result<(), W::Error> {
        let draft = &mut self.drafts[place];
        let built = draft.build(self.workshop, self.original, self.dialect).await?;
        let Some((mut edits, mut program)) = built else { return Ok(()) };
        let has_room = draft.made_by.len() + 1 < MOST_EDITS;

        for numbers in Vec::from_iter(0..edits.len()).chunks(SIFTED_TOGETHER) {
            if !self.workshop.has_time().await {
                draft.put_back(edits.split_off(numbers[0]));
                break;
            }
            self.tried += numbers.len();
            for number in draft.screen.sift(&mut program, numbers).await? {
                let grade = draft.screen.grade(&mut program, number).await?;
                if grade == Grade::Passes || grade != Grade::Worse && has_room {
                    self.candidates.push(Candidate {
                        draft: place,
                        edit: edits[number].clone(),
                        grade,
                    });
                }
                if grade == Grade::Passes {
                    draft.put_back(edits.split_off(number + 1));
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Makes the candidate the fix, or else a draft.
    async fn check(&mut self, candidate: Candidate) -> Result<(), W::Error> {
        let (mut odds, draft) = (self.odds_of(&candidate), &mut self.drafts[candidate.draft]);
        let text = candidate.edit.on(&draft.text);
        let source = self.original.rewritten(text.strip_suffix('\n').unwrap_or(&text).into());
        let content =
            if candidate.grade == Grade::Passes { Content::LikelyFix } else { Content::OneProgram };
        let report = self.workshop.check(&source, content).await?;
        let made_by = [&draft.made_by[..], &[candidate.edit]].concat();
        draft.checks += 1;

        let is_misprinted = report.verdict == Verdict::WrongFormat;
        if report.is_logic_right() && !(is_misprinted && draft.screen.is_of_the_layout()) {
            self.fix = Some(Fix {
                edits: (1..=made_by.len()).map(|count| self.describe(&made_by[..count])).collect(),
                text: source.text,
                cases: report.coverage.suite + report.coverage.own + report.coverage.random,
                is_accepted: report.verdict == Verdict::Accepted,
            });
            // All that can be left to mend is the layout.
            (self.drafts, self.candidates, odds) = (Vec::new(), Vec::new(), 1.0);
        } else if let (Grade::Passes, [shown, ..]) = (candidate.grade, &report.counterexamples[..])
        {
            draft.screen.add(shown.case.clone());
        }
        if made_by.len() < MOST_EDITS && (self.fix.is_none() || self.drafts.is_empty()) {
            self.go_on_from(text, made_by, odds, &report);
        }
        if self.fix.is_some() {
            self.drafts.iter_mut().for_each(Draft::keep_to_one_build);
        }
        Ok(())
    }

    /// The last of these edits, placed in the learner's own text.
    fn describe(&self, edits: &[Edit]) -> (Location, Phrase) {
        let (last, earlier) = edits.split_last().expect("a fix has an edit");
        let byte = earlier.iter().rfold(last.byte, |byte, it| splice::origin(&it.splices, byte));
        (self.original.line_at(byte.min(self.original.text.len())), last.sentence.clone())
    }
}

/// The first place with the greatest odds, and those.
fn likeliest(odds: impl Iterator<Item = Option<f32>>) -> Option<(usize, f32)> {
    let known = odds.enumerate().filter_map(|(place, odds)| Some((place, odds?)));
    known.min_by(|one, other| other.1.total_cmp(&one.1))
}
