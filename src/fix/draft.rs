//! A version of the program, and the edits of it that are still to be tried.

use super::Workshop;
use super::code::Code;
use super::dialect::Dialect;
use super::edits::{self, Edit};
use super::splice::Splice;
use super::variants;
use crate::judge::{Checkable, Report, Screen};
use crate::program::Source;

/// The first build is small, since the fix is mostly in it. Each later one is this much larger.
const FIRST_BUILD: usize = 40;
const GROWTH: usize = 3;
/// An edit that needs a build of its own is worth this much less.
const ALONE: f32 = 0.05;

/// The learner's program, or a version of it that is less wrong.
pub struct Draft<P: Checkable> {
    pub text: String,
    /// The edits that made it.
    pub made_by: Vec<Edit>,
    pub screen: Screen<P>,
    /// The likeliest first.
    pub untried: Vec<Edit>,
    /// How likely it is to be on the way to a fix.
    pub odds: f32,
    /// How many of its edits had a whole check.
    pub checks: i32,
    build_size: usize,
}

impl<P: Checkable> Draft<P> {
    /// Nothing, if the report on the text has no fault to screen for.
    pub fn new(
        text: String,
        made_by: Vec<Edit>,
        odds: f32,
        dialect: &Dialect,
        report: &Report<P>,
    ) -> Option<Self> {
        let (screen, tree) = report.screen.clone().zip(dialect.syntax.parse(&text))?;
        let code = Code::new(&text, &tree, dialect);
        let mut untried = edits::list(&code, report);
        for edit in untried.iter_mut().filter(|it| variants::stands_alone(&code, &it.splices)) {
            edit.odds *= ALONE;
        }
        untried.sort_by(|one, other| other.odds.total_cmp(&one.odds));
        Some(Self { text, made_by, screen, untried, odds, checks: 0, build_size: FIRST_BUILD })
    }

    pub fn keep_to_one_build(&mut self) {
        self.untried.truncate(FIRST_BUILD);
    }

    pub fn put_back(&mut self, edits: Vec<Edit>) {
        self.untried.splice(..0, edits);
    }

    /// As many of the next edits as compile, and the program that has them as its variants.
    pub async fn build<W: Workshop<P>>(
        &mut self,
        workshop: &mut W,
        original: &Source,
        dialect: &Dialect,
    ) -> Result<Option<(Vec<Edit>, W::Variants)>, W::Error> {
        let text = self.text.clone();
        let tree = dialect.syntax.parse(&text).expect("it was parsed before");
        let code = &Code::new(&text, &tree, dialect);
        let mut edits = self.take_next(code);

        while !edits.is_empty() && workshop.has_time().await {
            let combined = original.rewritten(variants::combine(code, &splices_of(&edits)));
            let errors = match workshop.build(&combined).await? {
                Ok(program) => return Ok(Some((edits, program))),
                Err(errors) => errors,
            };
            let blamed = variants::blamed(&combined.text, &combined.name, &errors);
            if !blamed.is_empty() {
                blamed.into_iter().rev().for_each(|number| _ = edits.remove(number));
            } else if edits.len() > 1 {
                // An edit can make another line wrong. Then halving finds it.
                self.build_size = edits.len() / 2;
                self.put_back(edits.split_off(self.build_size));
            } else {
                break;
            }
        }
        Ok(None)
    }

    /// The edits for one build.
    fn take_next(&mut self, code: &Code) -> Vec<Edit> {
        let stands_alone = |edit: &Edit| variants::stands_alone(code, &edit.splices);
        if stands_alone(&self.untried[0]) {
            return vec![self.untried.remove(0)];
        }
        let next = self.untried.extract_if(.., |edit| !stands_alone(edit));
        let sound = next.filter(|edit| code.stays_sound_as(&edit.on(code.text)));
        let mut edits = Vec::from_iter(sound.take(self.build_size));
        self.build_size = self.build_size.saturating_mul(GROWTH);
        self.put_back(edits.split_off(variants::fitting(code, &splices_of(&edits))));
        edits
    }
}

fn splices_of(edits: &[Edit]) -> Vec<&[Splice]> {
    edits.iter().map(|it| &it.splices[..]).collect()
}
