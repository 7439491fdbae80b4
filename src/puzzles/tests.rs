//! Holds every puzzle's stored suite and diagnosis to its catalogue.

use super::models::{are_alike, check_model, draw, in_parallel, named};
use super::suite_search::{EXPOSURES, exposes, height, isolates};
use super::{Job, Puzzle, registry};
use crate::Language;
use crate::judge::{Form, Verdict, answer_line, suite};
use crate::present::statement::{blocks, samples};
use crate::random::Random;

/// How many pairs and triples are drawn, half of each.
const SAMPLE: usize = 120;
const MAX_CASES: usize = 150;
/// The runs beyond the suite that naming a mistake may take.
const MAX_FURTHER_RUNS: usize = 66;

/// One mistake can hide another, so these pairs are not named in full.
const HIDDEN_PAIRS: &str = include_str!("hidden_pairs.txt");

/// Makes a test that runs a generic body for each puzzle of the registry.
macro_rules! for_each_puzzle {
    ($($(#[$attribute:meta])* fn $test:ident<$P:ident>() $body:block)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $test() {
            struct Body;
            impl Job for Body {
                type Output = ();
                fn run<$P: Puzzle>(self) $body
            }
            // Each puzzle is tried, whatever becomes of another.
            let results = registry().into_iter().map(|(_, run)| std::panic::catch_unwind(|| run(Body)));
            assert_eq!(results.filter(Result::is_err).count(), 0);
        }
    )*};
}

for_each_puzzle! {
    fn the_statement_has_the_engines_answers_and_picture<P>() {
        for (language, folder) in [(Language::English, "docs"), (Language::Korean, "docs/ko")] {
            let (statement, path) = (P::statement(language), format!("{folder}/statements/{}.md", P::NAME));
            if std::env::var_os("ROTAGRID_UPDATE").is_some() {
                std::fs::write(&path, statement.markdown()).unwrap();
                continue;
            }
            assert!(statement.markdown() == statement.source, "{path} is stale. Run this with ROTAGRID_UPDATE=1");
            assert!(samples(statement.source).eq(samples(P::STATEMENT.en)));
            let cases = Vec::from_iter(samples(statement.source).flat_map(str::parse::<P::Case>));
            assert_eq!(cases.len(), 2);
            assert!(cases.iter().all(|case| P::violations(case, language).is_empty()));
            assert!(cases.iter().map(ToString::to_string).eq(samples(statement.source)));
            assert!(cases.iter().map(|case| answer_line(&P::answer(case))).eq(blocks(statement.source, "output")));
        }
    }

    fn the_suite_is_a_ladder_of_legal_cases<P>() {
        let suite = suite::<P>();
        assert!(suite.len() <= MAX_CASES, "{} cases", suite.len());
        assert!(suite.is_sorted_by_key(|test| height::<P>(test.rung)));
        assert!(suite.iter().all(|test| P::violations(&test.case, Language::English).is_empty()));
        assert!(suite.iter().all(|test| isolates::<P>(&test.case, test.rung)));
    }

    fn the_suite_exposes_every_mistake_on_its_rung<P>() {
        let suite = suite::<P>();
        for &form in P::common_forms() {
            let own = suite.iter().filter(|test| test.rung == form.mistake.rung);
            let exposing = own.filter(|test| exposes::<P>(&test.case, form));
            let advice = "make it a rare form, or search for the suite again";
            assert!(exposing.count() >= EXPOSURES, "too few cases of its rung expose {form:?}: {advice}");
        }
    }

    #[ignore = "slow"]
    fn the_suite_tells_any_two_mistakes_apart<P>() {
        let mut suite = suite::<P>();
        suite.retain(|test| P::size(&test.case) <= P::SMALL);
        let outputs = |form| Vec::from_iter(suite.iter().map(|test| P::predict(&[form], &test.case)));
        let all: Vec<_> = P::common_forms().iter().copied().map(|form| (form, outputs(form))).collect();
        for (one, ones) in &all {
            for (other, others) in all.iter().filter(|(other, _)| other.mistake.id != one.mistake.id) {
                let differ = ones.iter().zip(others).any(|(a, b)| a.is_some() && b.is_some() && a != b);
                assert!(differ, "{one:?} and {other:?}");
            }
        }
    }

    #[ignore = "thorough"]
    fn every_member_of_every_family_is_named<P>() {
        let failures = in_parallel(P::forms(), |&form| {
            let report = check_model::<P>(&[form]);
            let is_named = matches!(report.mistakes[..], [named] if named.reads_like(form));
            let is_on_its_rung = !form.is_common() || report.first_failing_rung() == Some(form.mistake.rung);
            let is_right = is_named && is_on_its_rung && report.verdict != Verdict::Accepted && report.runs <= max_runs::<P>();
            (!is_right).then(|| format!("{form:?} got {:?} in {} runs: {}", report.mistakes, report.runs, form.does(Language::English)))
        });
        println!("{}: {} members", P::NAME, P::forms().len());
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }

    #[ignore = "checks hundreds of models"]
    fn every_pair_of_common_mistakes_is_named_or_known_to_hide<P>() {
        assert_pairs_are_named::<P>();
    }

    #[ignore = "checks hundreds of models"]
    fn nine_in_ten_pairs_and_triples_are_named_in_full_and_none_wrongly<P>() {
        let random = &mut Random::new(1);
        let sample = Vec::from_iter((0..SAMPLE).map(|number| draw::<P>(2 + number % 2, random)));
        let short = in_parallel(&sample, |forms| {
            let report = check_model::<P>(forms);
            let is_its_own = |named: &Form<_>| forms.iter().any(|form| form.mistake.id == named.mistake.id);
            let is_misnamed = !report.mistakes.iter().all(is_its_own) && !are_alike::<P>(forms, &report.mistakes);
            let is_whole = report.mistakes.len() == forms.len() && report.mistakes.iter().all(is_its_own);
            let is_equal = !is_whole && are_alike::<P>(forms, &report.mistakes);
            (!is_whole).then(|| (is_misnamed, is_equal, format!("{forms:?} got {:?}", report.mistakes)))
        });
        let equal = short.iter().filter(|(_, is_equal, _)| *is_equal).count();
        println!("{}: {} of {SAMPLE} in full, and {equal} as other mistakes with the same outputs", P::NAME, SAMPLE - short.len());
        short.iter().for_each(|each| println!("  {each:?}"));
        assert!(short.iter().all(|(is_misnamed, ..)| !is_misnamed));
        assert!(10 * short.len() <= SAMPLE);
    }
}

fn max_runs<P: Puzzle>() -> usize {
    suite::<P>().len() + MAX_FURTHER_RUNS
}

fn assert_pairs_are_named<P: Puzzle>() {
    let mut firsts = P::common_forms().to_vec();
    firsts.dedup_by_key(|form| form.mistake.id);
    let pairs = firsts.iter().enumerate().flat_map(|(index, &one)| {
        let others = firsts[index + 1..].iter().filter(move |other| one.combines_with(**other));
        others.map(move |&other| [one, other])
    });
    let surprises = in_parallel(&Vec::from_iter(pairs), |pair| {
        let (report, ids) = (check_model::<P>(pair), pair.map(|form| form.mistake.id));
        let named = named(&report);
        assert!(named.iter().all(|id| ids.contains(id)), "{pair:?} got {named:?}");
        assert!(
            named.is_empty() || report.runs <= max_runs::<P>(),
            "{pair:?} took {} runs",
            report.runs
        );
        let line = format!("{} {}", P::NAME, ids.join(" "));
        let is_known = HIDDEN_PAIRS.lines().any(|known| known == line);
        (is_known == (named.len() == 2)).then(|| format!("{line}: {named:?}"))
    });
    assert!(surprises.is_empty(), "hidden_pairs.txt is wrong about:\n{}", surprises.join("\n"));
}
