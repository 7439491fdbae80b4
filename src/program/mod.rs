//! A learner's program as the judge sees it: its source, its limits and its runs. There is no I/O.

mod crash;
mod extension;
mod limits;
pub mod notebook;
mod run;
mod source;
mod trace;

use crate::language::{Language, Text, say, text};

pub use crash::Crash;
pub use extension::{Extension, ExtensionKind};
pub use limits::{ALL_STDERR, Allowance, Limits, MAX_STDOUT_BYTES, SOME_STDERR};
pub use run::{ABORTED, BrowserLimit, Ending, Limit, LocalFile, Run, Sanitizers};
pub use source::{Content, Location, Source, decode, decode_file, pattern};

pub use trace::{
    Access, CodeMap, EventKind, MAX_TRACE_BYTES, Probe, ProbeKind, Rows, Statement, StatementKind,
    Step, TRACE_FILE, Trace,
};

/// Something that can be run. A page cannot block, so the judge awaits it.
pub trait Program {
    /// A fault of the machine or of a tool, never of the program.
    type Error;

    /// Runs it on each input, in parallel or not, and returns the runs in order.
    ///
    /// It may stop early: after a run that [`ends_batch`](Run::ends_batch), or at once if it cannot
    /// run this stage.
    fn run(&mut self, batch: Batch) -> impl Future<Output = Result<Vec<Run>, Self::Error>>;
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub stage: Stage,
    pub inputs: &'a [String],
    /// Files of the run's own folder that must hold the input too.
    pub supplied: &'a [LocalFile],
    /// One for each input, if the source holds many variants.
    pub variants: &'a [Variant],
}

impl<'a> Batch<'a> {
    pub fn feed(self, index: usize) -> Feed<'a> {
        let variant = self.variants.get(index).copied();
        Feed { input: &self.inputs[index], supplied: self.supplied, variant }
    }
}

/// What one run of a batch is given.
#[derive(Clone, Copy)]
pub struct Feed<'a> {
    pub input: &'a str,
    pub supplied: &'a [LocalFile],
    pub variant: Option<Variant>,
}

impl<'a> Feed<'a> {
    /// The names and texts of the files to put in the run's folder.
    pub fn files(self) -> impl Iterator<Item = (&'a str, String)> {
        let choice =
            self.variant.map(|it| (".variant", format!("{} {}", it.number, it.most_steps)));
        self.supplied.iter().map(move |file| (&file.name[..], self.input.into())).chain(choice)
    }
}

/// One of the edited programs that a source holds. It ends itself after so many rounds and calls.
#[derive(Clone, Copy)]
pub struct Variant {
    pub number: usize,
    pub most_steps: usize,
}

/// Why the program is being run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// To find out how it takes its input.
    Adapt,
    /// With the number of cases in the suite.
    Suite(usize),
    /// The suite's largest cases, which show how fast it is.
    Largest,
    Own,
    /// These runs are for the build with sanitizers.
    Sanitize,
    /// Only once the suite has passed. With the percentage of the stage's budget that is spent.
    Random(u8),
    Diagnose,
    Shrink,
    /// To see whether a failure recurs, and to keep all that it prints.
    Repeat,
    /// To hold a resident run to one in a process of its own.
    Confirm,
    /// For the user to read all that it prints.
    Show,
    /// To see what it does, step by step. Only some languages can be traced.
    Trace,
    /// To see whether an edit helps.
    Screen,
}

impl Stage {
    /// Whether its runs only search. They may be cut short, so their time-outs prove nothing.
    pub fn is_tentative(self) -> bool {
        matches!(self, Self::Adapt | Self::Diagnose | Self::Shrink | Self::Screen)
    }

    /// Whether each of its runs needs a process of its own.
    pub fn is_fresh(self) -> bool {
        matches!(self, Self::Largest | Self::Repeat | Self::Confirm | Self::Show | Self::Trace)
    }

    /// Whether the user may get to read all that its runs print.
    pub fn is_shown(self) -> bool {
        matches!(self, Self::Show | Self::Repeat)
    }

    /// Beyond this many bytes, the middle of a run's standard error is dropped.
    pub fn kept_stderr(self) -> u64 {
        if self.is_shown() { ALL_STDERR } else { SOME_STDERR }
    }

    pub fn activity(self) -> Text {
        match self {
            Self::Adapt => text!("Finding how it reads", "입력 방식 확인 중"),
            Self::Suite(_) => text!("Running the suite", "테스트 실행 중"),
            Self::Largest => text!("Running the largest cases", "가장 큰 입력 실행 중"),
            Self::Own | Self::Show => text!("Running your cases", "내 입력 실행 중"),
            Self::Random(_) => text!("Trying random inputs", "무작위 입력 실행 중"),
            Self::Sanitize => text!("Looking for memory errors", "메모리 오류 검사 중"),
            Self::Diagnose => text!("Naming the mistake", "실수 찾는 중"),
            Self::Shrink => text!("Shrinking the input", "반례 줄이는 중"),
            Self::Repeat => text!("Repeating the failure", "반례 확인 중"),
            Self::Trace => text!("Following its boards", "격자 추적 중"),
            Self::Screen => text!("Searching for a fix", "고칠 방법 찾는 중"),
            Self::Confirm => text!("Confirming", "결과 확인 중"),
        }
    }
}

/// What to put beside a progress bar, as a check goes from stage to stage.
#[derive(Clone, Copy)]
pub struct Caption {
    pub stage: Stage,
    has_passed_the_suite: bool,
}

impl Caption {
    pub const START: Self = Self { stage: Stage::Adapt, has_passed_the_suite: false };

    pub fn then(self, stage: Stage) -> Self {
        let has_passed_the_suite = match stage {
            Stage::Random(_) => true,
            Stage::Sanitize | Stage::Confirm => self.has_passed_the_suite,
            _ => false,
        };
        Self { stage, has_passed_the_suite }
    }

    pub fn text(self, language: Language) -> String {
        let activity = self.stage.activity().get(language);
        match self.has_passed_the_suite {
            true => {
                say!(language, "The suite has passed. {activity}", "기본 테스트 통과. {activity}")
            }
            false => activity.into(),
        }
    }
}

/// What is known of a program before it runs.
pub struct Subject<'a> {
    pub source: Option<&'a Source>,
    pub limits: Limits,
    /// Files that a built program may open. Only a source's are seen as it opens them.
    pub likely_files: Vec<String>,
    pub extensions: Vec<Extension>,
    /// Whether it may depend on an order that changes from one process to the next.
    pub may_vary: bool,
}

#[cfg(any(not(feature = "cli"), test))]
impl Subject<'_> {
    /// A program of which nothing is known.
    pub const fn unknown(limits: Limits) -> Self {
        Self {
            source: None,
            limits,
            likely_files: Vec::new(),
            extensions: Vec::new(),
            may_vary: false,
        }
    }
}

#[test]
fn a_caption_says_that_the_suite_has_passed_until_a_failure_is_looked_into() {
    let after = |stages: &[Stage]| {
        stages.iter().copied().fold(Caption::START, Caption::then).text(Language::English)
    };
    let (suite, random) = (Stage::Suite(1), Stage::Random(0));
    assert_eq!(after(&[suite, Stage::Sanitize]), "Looking for memory errors");
    assert_eq!(
        after(&[suite, random, Stage::Sanitize]),
        "The suite has passed. Looking for memory errors"
    );
    assert_eq!(after(&[suite, random, Stage::Diagnose]), "Naming the mistake");
}
