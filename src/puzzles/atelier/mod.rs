//! How atelier is judged and shown.

mod divergence;
mod kilns;
mod ladder;
mod mistakes;
mod model;
mod narration;
#[cfg(feature = "cli")]
mod package;
mod roles;
mod show;
mod shrink;

#[cfg(test)]
mod suite_search;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;
use std::time::Duration;

use super::puzzle::{Document, Explanation, Medium, Puzzle, Refusal, Request};
use crate::atelier::generate::draw;
use crate::atelier::{self, Case, Family};
use crate::judge::{
    Checkable, Clues, Form, Measure, Mistake, Numbers, Role, Rung, ShownCase, StillFails, Suspect,
};
use crate::language::{Language, Text, say, text};
use crate::present::page::Replay;
use crate::present::report::{Figure, Presentable};
use crate::present::statement::Strip;
use crate::program::{Limits, Trace};
use crate::random::Random;
use divergence::Divergence;
use kilns::KilnTrace;
use model::Flawed;

/// Mostly the smallest, since a plain Python solution needs seconds for n = 5 already.
const RANDOM_SIZES: [usize; 8] = [3, 3, 3, 3, 3, 3, 3, 4];
const LARGE_SIZES: [usize; 4] = [7, 8, 9, 10];

#[derive(Clone)]
pub struct Atelier;

impl Checkable for Atelier {
    type Case = Case;
    type Model = Flawed;
    type Divergence = Divergence;
    type BoardTrace = KilnTrace;

    const NAME: &str = "atelier";
    const LIMITS: Limits = Limits { time: Duration::from_secs(3), megabytes: 512 };
    const LIMITS_ARE_OFFICIAL: bool = true;
    const LACKS_PACKAGES: bool = true;
    const LADDER: &[&Rung] = ladder::ALL;
    const MISTAKES: &[&[Mistake<Flawed>]] = mistakes::ALL;
    const SHORT_CUTS: &[fn(&mut Flawed)] = mistakes::SHORT_CUTS;
    const SUITE: &str = include_str!("suite.txt");
    const MEASURES: &[Measure<Case>] = &[("n", Self::size)];
    // Modelling tries every recipe, and their number grows as n³.
    const SMALL: usize = 4;
    // The suite's cases up to that size.
    const SANITIZED_WORK: usize = 480;
    const PROBE_ATTEMPTS: usize = 60;
    const EFFORT: usize = 40_000;
    const STEPS_PER_WORK: usize = 6_000_000;

    fn forms() -> &'static [Form<Flawed>] {
        static FORMS: LazyLock<Vec<Form<Flawed>>> =
            LazyLock::new(|| Form::list(Atelier::mistakes()));
        &FORMS
    }

    fn answer(case: &Case) -> Numbers {
        vec![atelier::solve(case).into()]
    }

    fn output(rules: &Flawed, case: &Case) -> Option<Numbers> {
        // A search that reaches no recipe prints what it starts its maximum with, which is mostly 0.
        let score = rules.best(case).map_or(0, |best| best.score);
        // Below zero, the output depends on the value that the program starts its maximum with.
        (score >= 0).then(|| vec![score.into()])
    }

    fn size(case: &Case) -> usize {
        case.ingredients().len()
    }

    fn work(case: &Case) -> usize {
        let count = Self::size(case);
        count * (count - 1) * (count - 2)
    }

    fn probe(size: usize, random: &mut Random) -> Case {
        let families = [Family::Uniform, Family::Uniform, Family::MostlyWhite, Family::Negative];
        draw(random.pick(&families), size, random)
    }

    fn random_case(random: &mut Random) -> Case {
        let size = random.pick(&RANDOM_SIZES);
        draw(random.pick(Family::ALL), size, random)
    }

    fn large_case(random: &mut Random) -> Option<Case> {
        let size = random.pick(&LARGE_SIZES);
        Some(draw(random.pick(Family::ALL), size, random))
    }

    async fn shrink<E>(case: Case, fails: &mut impl StillFails<Case, E>) -> Result<Case, E> {
        let fewer = shrink::drop_ingredients(case, fails).await?;
        shrink::blank_cells(fewer, fails).await
    }

    fn divergence(case: &Case, rules: Option<&Flawed>, actual: &[i64]) -> Divergence {
        Divergence::new(case, rules, actual)
    }

    fn follow(clues: Clues<Self>) -> Option<KilnTrace> {
        kilns::follow(clues)
    }

    fn has_a_wrong_board(trace: &KilnTrace) -> bool {
        matches!(trace, KilnTrace::Wrong { .. } | KilnTrace::Misread(_))
    }

    fn withhold_the_lines(trace: &mut KilnTrace) {
        if let KilnTrace::Wrong { line, .. } = trace {
            *line = None;
        }
    }

    fn suspects(trace: &KilnTrace) -> Vec<Suspect> {
        trace.suspects()
    }

    fn work_done(_: &Case, trace: &Trace) -> Vec<(usize, &'static Role)> {
        kilns::work_done(trace)
    }

    fn role_of_several(roles: &[&'static Role]) -> &'static Role {
        roles::of_several(roles)
    }
}

impl Presentable for Atelier {
    const WRONG_BOARD_FIELD: &str = "first_wrong_kiln";
    const TIMED_RUNG: Option<&Rung> = Some(ladder::SPEED);
    const SPEED_ADVICE: Option<Text> = Some(Text {
        en: "Pinning the first ingredient's corner or its rotation, but not both, leaves a quarter of the work. Deep copies and rotations inside the loops are costly too.",
        ko: "첫 재료의 위치와 회전 중 하나만 고정하면 탐색이 4분의 1로 줄어듭니다(둘 다 고정하면 안 됩니다). 반복문 안의 깊은 복사와 회전도 시간이 많이 듭니다.",
    });

    fn title(language: Language) -> String {
        narration::title(language)
    }

    fn replay(shown: &ShownCase<Self>, _: Option<&Flawed>, language: Language) -> Replay {
        show::replay(&shown.case, &atelier::trace(&shown.case), shown.divergence.as_ref(), language)
    }

    fn show_divergence(divergence: &Divergence, language: Language) -> Figure {
        show::divergence(divergence, language)
    }

    fn show_board_trace(trace: &KilnTrace, language: Language) -> Option<Figure> {
        Some(show::kilns::figure(trace, language))
    }

    fn wrong_board_json(trace: &KilnTrace) -> Option<serde_json::Value> {
        show::kilns::json(trace)
    }

    fn show_case(shown: &ShownCase<Self>, language: Language) -> String {
        match shown.board_trace {
            // The picture would hide the spaces.
            Some(KilnTrace::Misread(_)) => shown.case.to_string(),
            _ => show::ingredients(&shown.case, language),
        }
    }
}

impl Puzzle for Atelier {
    type Family = Family;

    const ORIGIN: Text = Text {
        en: "Baekjoon 15898, Pia's Atelier",
        ko: "백준 15898 「피아의 아틀리에」",
    };
    #[cfg(feature = "cli")]
    const PACKAGE: super::package::Parts = package::PARTS;
    const FAMILIES: &[Family] = Family::ALL;
    const STATEMENT: Text = Text {
        en: include_str!("../../../docs/statements/atelier.md"),
        ko: include_str!("../../../docs/ko/statements/atelier.md"),
    };
    const LESSON: Text = Text {
        en: include_str!("../../../docs/atelier.md"),
        ko: include_str!("../../../docs/ko/atelier.md"),
    };

    fn picture(case: &Case, language: Language) -> Vec<Strip> {
        show::picture(case, language)
    }

    fn family_title(family: Family) -> Text {
        match family {
            Family::Uniform => text!("Any", "무작위"),
            Family::Largest => text!("Largest", "가장 큰 입력"),
            Family::Smallest => text!("Smallest", "가장 작은 입력"),
            Family::Saturated => text!("No negative efficacy", "음수 효능이 없는 입력"),
            Family::Negative => text!("Mostly negative", "음수 효능이 많은 입력"),
            Family::MostlyWhite => text!("Mostly white", "흰색이 많은 입력"),
            Family::Stacked => text!("Best in one corner", "한 자리에 겹쳐 넣는 입력"),
            Family::Extreme => text!("Only -9, 0 and 9", "효능이 -9, 0, 9뿐인 입력"),
        }
    }

    fn write_answer(
        case: &Case,
        out: &mut Vec<u8>,
        language: Language,
    ) -> Result<Vec<String>, Refusal> {
        out.extend_from_slice(format!("{}\n", atelier::solve(case)).as_bytes());
        Ok(Self::violations(case, language))
    }

    fn violations(case: &Case, language: Language) -> Vec<String> {
        atelier::validate(case).iter().map(|violation| violation.describe(language)).collect()
    }

    fn generate(family: Family, seed: u64) -> impl Iterator<Item = Case> {
        atelier::generate(family, seed)
    }

    fn explain(case: &Case, request: &Request) -> Result<Explanation, Refusal> {
        let Request { medium, language, .. } = *request;
        if request.turns.is_some() {
            let what = say!(
                language,
                "--turns is for ruins; atelier has no turns",
                "--turns는 ruins 전용입니다. atelier에는 턴이 없습니다",
            );
            return Err(Refusal { what, fix: None });
        }
        let trace = atelier::trace(case);
        let document = match medium {
            Medium::Text => Document::Written(show::terminal(case, &trace, language)),
            Medium::Json => Document::Written(show::json(&trace)),
            Medium::Html => Document::Replay(show::replay(case, &trace, None, language).into()),
        };
        Ok(Explanation { document, warnings: Self::violations(case, language), unplayable: None })
    }
}
