//! How ruins is judged and shown.

mod boards;
mod cases;
mod divergence;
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

use super::puzzle::{Explanation, Puzzle, Refusal, Request};
use crate::judge::{
    Checkable, Clues, Form, Measure, Mistake, Numbers, Role, Rung, ShownCase, StillFails, Suspect,
};
use crate::language::{Language, Text, text};
use crate::present::page::Replay;
use crate::present::report::{Figure, Presentable, Synopsis};
use crate::present::statement::Strip;
use crate::program::{Limits, Trace};
use crate::random::Random;
use crate::ruins::generate::draw;
use crate::ruins::{self, Case, Family};
use boards::{BoardTrace, Comparison};
use divergence::Divergence;
use model::Flawed;

#[derive(Clone)]
pub struct Ruins;

impl Checkable for Ruins {
    type Case = Case;
    type Model = Flawed;
    type Divergence = Divergence;
    type BoardTrace = BoardTrace;

    const NAME: &str = "ruins";
    const LIMITS: Limits = Limits { time: Duration::from_secs(2), megabytes: 256 };
    const LIMITS_ARE_OFFICIAL: bool = false;
    const LADDER: &[&Rung] = ladder::ALL;
    const MISTAKES: &[&[Mistake<Flawed>]] = mistakes::ALL;
    const SUITE: &str = include_str!("suite.txt");
    const MEASURES: &[Measure<Case>] = &[("K", Case::turns), ("M", |case| case.wall().len())];
    // A game is modelled in microseconds, and few random ones show the rarest mistakes.
    const LEAST_RANDOM_CASES: usize = 500;
    const PROBE_ATTEMPTS: usize = 2000;
    const EFFORT: usize = 120_000;
    const STEPS_PER_WORK: usize = 400_000;

    fn forms() -> &'static [Form<Flawed>] {
        static FORMS: LazyLock<Vec<Form<Flawed>>> = LazyLock::new(|| Form::list(Ruins::mistakes()));
        &FORMS
    }

    fn answer(case: &Case) -> Numbers {
        let totals = ruins::solve(case).unwrap_or_else(|ran_out| ran_out.totals);
        totals.into_iter().map(i64::from).collect()
    }

    fn output(rules: &Flawed, case: &Case) -> Option<Numbers> {
        rules.output(case)
    }

    fn work(case: &Case) -> usize {
        Self::answer(case).len().max(1)
    }

    fn probe(_: usize, random: &mut Random) -> Case {
        cases::probe(random)
    }

    fn random_case(random: &mut Random) -> Case {
        draw(random.pick(Family::ALL), random)
    }

    fn has_spare_input(case: &Case) -> bool {
        cases::has_spare_wall(case)
    }

    fn with_spare_input(case: &Case) -> Option<Case> {
        cases::with_longest_wall(case)
    }

    fn parts(case: &Case) -> Vec<Case> {
        shrink::single_turns(case)
    }

    async fn shrink<E>(case: Case, fails: &mut impl StillFails<Case, E>) -> Result<Case, E> {
        let shorter = shrink::to_fewest_turns(case, fails).await?;
        shrink::to_fewest_waves(shorter, fails).await
    }

    fn trimmed(case: &Case) -> Vec<Case> {
        shrink::with_shorter_walls(case)
    }

    fn divergence(case: &Case, rules: Option<&Flawed>, actual: &[i64]) -> Divergence {
        Divergence::new(case, rules, actual)
    }

    fn follow(clues: Clues<Self>) -> Option<BoardTrace> {
        Some(boards::follow(clues))
    }

    fn has_a_wrong_board(board_trace: &BoardTrace) -> bool {
        board_trace.wrong_board().is_some()
    }

    fn withhold_the_lines(board_trace: &mut BoardTrace) {
        if let Some(Comparison::Wrong(wrong)) = &mut board_trace.comparison {
            wrong.writer = None;
        }
    }

    fn refutes(board_trace: &BoardTrace, rules: &Flawed, case: &Case) -> bool {
        board_trace.refutes(rules, case)
    }

    fn suspects(board_trace: &BoardTrace) -> Vec<Suspect> {
        board_trace.comparison.iter().flat_map(Comparison::suspects).collect()
    }

    fn work_done(case: &Case, trace: &Trace) -> Vec<(usize, &'static Role)> {
        boards::work_done(case, trace)
    }

    fn role_of_several(roles: &[&'static Role]) -> &'static Role {
        roles::of_several(roles)
    }
}

/// Most totals have one digit or two, and a branch on which would often be mispredicted.
#[inline]
fn write_total(total: u32, out: &mut Vec<u8>) {
    if total >= 100 {
        return out.extend_from_slice(itoa::Buffer::new().format(total).as_bytes());
    }
    let spare = usize::from(total < 10);
    let digits = u16::from_le_bytes([total / 10, total % 10].map(|digit| b'0' + digit as u8));
    out.extend_from_slice(&(digits >> (8 * spare)).to_le_bytes());
    out.truncate(out.len() - spare);
}

impl Presentable for Ruins {
    const PARTS_PASS: Option<Text> = Some(Text {
        en: "Each turn of this game gets the right answer when it is run as a game of its own. So look at what happens between turns: what is kept, what is reset, and how the totals are printed.",
        ko: "이 입력의 각 턴을 K = 1인 입력으로 따로 실행하면 모두 맞습니다. 턴이 바뀔 때 이어지는 값, 초기화하는 값, 출력하는 부분을 확인하세요.",
    });

    fn synopsis(rules: &Flawed, language: Language) -> Option<Synopsis> {
        Some(mistakes::synopsis(rules, language))
    }

    fn title(language: Language) -> String {
        narration::title(language)
    }

    fn show_divergence(divergence: &Divergence, language: Language) -> Figure {
        show::divergence(divergence, language)
    }

    fn show_board_trace(board_trace: &BoardTrace, language: Language) -> Option<Figure> {
        show::board_trace::figure(board_trace, language)
    }

    fn label_boards(board_trace: &BoardTrace, language: Language) -> (bool, Vec<(usize, String)>) {
        (board_trace.labels.is_stderr, show::board_trace::labels(board_trace, language))
    }

    fn wrong_board_json(board_trace: &BoardTrace) -> Option<serde_json::Value> {
        show::board_trace::json(board_trace)
    }

    fn replay(shown: &ShownCase<Self>, rules: Option<&Flawed>, language: Language) -> Replay {
        show::side_by_side(shown, rules, language)
    }
}

impl Puzzle for Ruins {
    type Family = Family;

    const ORIGIN: Text = Text {
        en: "CodeTree, Ancient Ruin Exploration",
        ko: "코드트리 「고대 문명 유적 탐사」",
    };
    #[cfg(feature = "cli")]
    const PACKAGE: super::package::Parts = package::PARTS;
    const FAMILIES: &[Family] = Family::ALL;
    const STATEMENT: Text = Text {
        en: include_str!("../../../docs/statements/ruins.md"),
        ko: include_str!("../../../docs/ko/statements/ruins.md"),
    };
    const LESSON: Text = Text {
        en: include_str!("../../../docs/ruins.md"),
        ko: include_str!("../../../docs/ko/ruins.md"),
    };

    fn picture(case: &Case, language: Language) -> Vec<Strip> {
        show::picture(case, language)
    }

    fn family_title(family: Family) -> Text {
        match family {
            Family::Uniform => text!("Any", "무작위"),
            Family::Largest => text!("Largest", "가장 큰 입력"),
            Family::Ties => text!("With a tie", "동점이 있는 입력"),
            Family::Chains => text!("Long chains", "연쇄가 긴 입력"),
            Family::EarlyEnd => text!("Ends early", "일찍 끝나는 입력"),
            Family::ExactWall => text!("Uses the whole wall", "벽면을 다 쓰는 입력"),
            Family::FewKinds => text!("Few kinds of piece", "조각 종류가 적은 입력"),
            Family::Smallest => text!("Smallest", "가장 작은 입력"),
        }
    }

    #[inline]
    fn write_answer(
        case: &Case,
        out: &mut Vec<u8>,
        language: Language,
    ) -> Result<Vec<String>, Refusal> {
        let outcome = ruins::solve(case);
        let totals = outcome.as_ref().map_err(|error| show::unplayable(error, language))?;
        for (turn, &total) in totals.iter().enumerate() {
            if turn > 0 {
                out.push(b' ');
            }
            write_total(total, out);
        }
        out.push(b'\n');
        Ok(show::describe(&ruins::validate::violations(case, &outcome), language))
    }

    fn violations(case: &Case, language: Language) -> Vec<String> {
        show::describe(&ruins::validate(case), language)
    }

    fn generate(family: Family, seed: u64) -> impl Iterator<Item = Case> {
        ruins::generate(family, seed)
    }

    fn explain(case: &Case, request: &Request) -> Result<Explanation, Refusal> {
        show::explain(case, request)
    }
}
