//! The audit of models, of edited programs and of programs that play no game.

use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::Audit;
use super::edits::{Edited, LESSONS};
use super::log::Log;
use super::witness::numbers;
use crate::judge::{Checkable, Form, Model, Numbers, Verdict, answer_line};
use crate::present::report::Presentable;
use crate::program::{Batch, Content, Ending, Limits, Program, Run, Stage, Subject};
use crate::puzzles::models::{Function, draw, ending, form, in_parallel, printing};
use crate::puzzles::{Atelier, Ruins};
use crate::random::Random;
use crate::runner::{self, Builder, Executable, languages};

/// How many wrong programs or models of each kind there are, before `ROTAGRID_VARIANT_EVERY`.
const COMBINATIONS: usize = 1000;
const ATELIER_COMBINATIONS: usize = 100;
const EDITS_OF_EACH_LESSON: usize = 40;
/// Edits often loop for ever.
const LIMITS: Limits = Limits { time: Duration::from_secs(1), megabytes: 512 };

type Forms<P> = Vec<Form<<P as Checkable>::Model>>;
type Logger<P> = fn(&<P as Checkable>::Model, &<P as Checkable>::Case) -> Option<Log>;

const RUINS_LOG: Logger<Ruins> = |rules, case| Some(Log::of_model(&rules.trace(case)));
const NO_LOG: Logger<Atelier> = |_, _| None;

/// All, or with `ROTAGRID_VARIANT_EVERY=20` one in 60, since each is a whole check.
fn every() -> usize {
    std::env::var("ROTAGRID_VARIANT_EVERY").map_or(1, |it| 3 * it.parse::<usize>().unwrap())
}

fn sample<T>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    all.into_iter().step_by(every()).collect()
}

/// `results` has the faults of each wrong program's report.
fn assert_true(what: &str, results: &[Vec<String>]) {
    let faults = results.concat();
    println!("{what}: {} reports audited, {} faults", results.len(), faults.len());
    assert!(!results.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}

fn with_audit<P: Presentable, T>(
    behave: impl Fn(&P::Case) -> (Option<Numbers>, Option<Log>),
    then: impl FnOnce(Audit<P>) -> T,
) -> T {
    let crash = || ending(Ending::ExitCode(1));
    let run = |output: Option<Numbers>| output.map_or_else(crash, |it| printing(answer_line(&it)));
    let program = Function(|input: &str| {
        let case = input.parse().ok().filter(|_| !input.starts_with("1\n"));
        run(case.and_then(|case| behave(&case).0))
    });
    let mut rerun = |case: &P::Case| (run(behave(case).0), behave(case).1);
    let Ok(audit) = Audit::new(program, &Subject::unknown(P::LIMITS), &mut rerun);
    then(audit)
}

fn with_model<P: Presentable, T>(
    forms: &Forms<P>,
    log: Logger<P>,
    then: impl FnOnce(Audit<P>) -> T,
) -> T {
    let rules = P::Model::with(forms);
    with_audit(
        |case| (P::output(&rules, case), log(&rules, case)),
        |audit: Audit<P>| {
            let named = &audit.report.mistakes;
            let is_model_exact =
                named.len() == forms.len() && forms.iter().all(|it| named.contains(it));
            then(Audit { is_model_exact, ..audit })
        },
    )
}

fn audit_models<P: Presentable>(what: &str, models: &[Forms<P>], log: Logger<P>) {
    let results = in_parallel(models, |forms| {
        let faults = with_model::<P, _>(forms, log, |mut audit| audit.faults());
        Some(faults.iter().map(|fault| format!("{forms:?}: {fault}")).collect())
    });
    assert_true(&format!("{} {what}", P::NAME), &results);
}

fn members<P: Checkable>() -> Vec<Forms<P>> {
    sample(P::forms().iter().map(|&form| vec![form]))
}

fn combinations<P: Checkable>(count: usize) -> Vec<Forms<P>> {
    let drawn = |seed: usize| draw::<P>(2 + seed / 30 % 2, &mut Random::new(seed as u64));
    sample(0..count).into_iter().map(drawn).collect()
}

#[test]
#[ignore = "slow"]
fn the_reports_on_members_of_families_are_true() {
    audit_models::<Ruins>("members", &members::<Ruins>(), RUINS_LOG);
    audit_models::<Atelier>("members", &members::<Atelier>(), NO_LOG);
}

#[test]
#[ignore = "slow"]
fn the_reports_on_pairs_and_triples_are_true() {
    audit_models::<Ruins>("pairs and triples", &combinations::<Ruins>(COMBINATIONS), RUINS_LOG);
    audit_models::<Atelier>(
        "pairs and triples",
        &combinations::<Atelier>(ATELIER_COMBINATIONS),
        NO_LOG,
    );
}

/// What a program prints, given the input's numbers and the right answer.
type Prints = fn(&[i64], &[i64]) -> Numbers;

/// The last two do play the game, but print something else than its totals.
const NO_GAMES: &[Prints] = &[
    |_, _| Vec::new(),
    |_, _| vec![3],
    |input, _| vec![input[0]],
    |input, _| vec![input[1]],
    |input, _| vec![input[2] + 2],
    |input, _| input[..2].to_vec(),
    |input, _| vec![3; input[0] as usize],
    |input, _| vec![0; input[0] as usize],
    |input, _| (1..=input[0]).collect(),
    |input, _| input[2..][..input[0] as usize].to_vec(),
    |input, _| vec![input[2..18].iter().sum()],
    |input, _| input.to_vec(),
    |_, answer| vec![answer.len() as i64],
    |_, answer| answer.iter().map(|total| total % 2).collect(),
];

fn audit_no_games<P: Presentable>() {
    let results = in_parallel(NO_GAMES, |prints| {
        let behave =
            |case: &P::Case| (Some(prints(&numbers(&case.to_string()), &P::answer(case))), None);
        with_audit(behave, |mut audit: Audit<P>| {
            let names = audit.report.mistakes.iter().map(|it| format!("{it:?} is named by chance"));
            Some([names.collect(), audit.faults()].concat())
        })
    });
    assert_true(&format!("{} without a game", P::NAME), &results);
}

#[test]
#[ignore = "slow"]
fn a_program_that_plays_no_game_gets_no_name_and_a_true_report() {
    audit_no_games::<Ruins>();
    audit_no_games::<Atelier>();
}

struct Built<'a>(&'a mut Executable);

impl Program for Built<'_> {
    type Error = runner::Error;

    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, runner::Error> {
        self.0.run(batch, &|| {})
    }
}

/// Nothing, if the edits do not compile, do no harm, or make the program unsteady.
fn audit_edited(name: &str, Edited { text, twin, changes }: Edited) -> Option<Vec<String>> {
    let toolchain = languages::of_source(Path::new(name))?;
    let [source, twin] = [text, twin].map(|text| toolchain.source(name.into(), text.as_bytes()));
    let builder = Builder::new(toolchain, LIMITS).unwrap();
    let mut program =
        Executable::compile(&source, builder.clone(), true, Content::OneProgram).ok()?;
    let mut logging = None;
    let mut rerun = |case: &crate::ruins::Case| {
        let twin = logging.get_or_insert_with(|| {
            Executable::compile(&twin, builder.clone(), false, Content::OneProgram).unwrap()
        });
        let batch = Batch {
            stage: Stage::Repeat,
            inputs: &[case.to_string()],
            supplied: &[],
            variants: &[],
        };
        let run = twin.run(batch, &|| {}).unwrap().remove(0);
        let log = Log::read(&run.stderr);
        (run, Some(log))
    };
    let subject = Subject { source: Some(&source), ..Subject::unknown(LIMITS) };
    let mut audit = Audit::<Ruins>::new(Built(&mut program), &subject, &mut rerun).ok()?;
    let faults = (audit.report.verdict != Verdict::Accepted).then(|| audit.faults())?;
    Some(faults.iter().map(|fault| format!("{changes:?}: {fault}")).collect())
}

#[test]
#[ignore = "slow"]
fn the_reports_on_random_edits_in_three_languages_are_true() {
    let audited = LESSONS.each_ref().map(|lesson| {
        let edited = |seed: usize| lesson.edited(1 + seed % 4 / 3, &mut Random::new(seed as u64));
        // Many edits do no harm, so a sample takes the first of each stretch that does.
        let seeds = Vec::from_iter(0..EDITS_OF_EACH_LESSON);
        in_parallel(&Vec::from_iter(seeds.chunks(every())), |stretch| {
            stretch.iter().find_map(|&seed| audit_edited(lesson.name, edited(seed)))
        })
    });
    println!("in Python, Java and C++: {:?}", audited.each_ref().map(Vec::len));
    assert!(audited.iter().all(|results| !results.is_empty()));
    assert_true("ruins edits", &audited.concat());
}

/// The faults that are found once the report on this model has been changed.
fn faults_after(forms: Forms<Ruins>, change: impl FnOnce(&mut Audit<Ruins>)) -> Vec<String> {
    with_model::<Ruins, _>(&forms, RUINS_LOG, |mut audit| {
        assert_eq!(audit.faults(), [""; 0]);
        change(&mut audit);
        audit.faults()
    })
}

#[track_caller]
fn is_found(faults: Vec<String>) {
    assert!(matches!(&faults[..], [it] if it.contains("is false")), "{faults:?}");
}

#[test]
fn false_sentences_and_frames_are_found() {
    let that_does = |words: &str| {
        let mut forms = Ruins::forms().iter().copied();
        vec![forms.find(|it| it.does(crate::Language::English).contains(words)).unwrap()]
    };
    let saying = |sentence: &'static str| {
        move |audit: &mut Audit<Ruins>| {
            audit.outline["failures"][0]["remarks"][0]["text"] = json!(sentence)
        }
    };

    is_found(faults_after(
        that_does("Only the sum"),
        saying("K is 2, but your output has more numbers than that."),
    ));
    is_found(faults_after(that_does("not reset"), saying("But your output has more numbers.")));
    let row_first = || vec![form::<Ruins>("tie-row-before-column")];
    is_found(faults_after(
        row_first(),
        saying("In turn 1 it plays row 4, column 4, 270°, which is worth 0."),
    ));
    is_found(faults_after(row_first(), |audit| {
        let order = "Your program gives ties to 90° before 270° before 180°, then the smaller column, then the smaller row.";
        audit.outline["mistakes"]["items"][0]["does"] = json!(order);
    }));
    is_found(faults_after(that_does("not reset"), |audit| {
        let frames = audit.outline["failures"][0]["replay"]["frames"].as_array_mut().unwrap();
        let end = frames.last_mut().unwrap();
        end["theirs"]["tally"] = end["right"]["tally"].clone();
    }));

    let unknown = faults_after(row_first(), saying("Your program is confused."));
    assert_eq!(unknown, [r#"no verifier for "Your program is confused""#]);
}
