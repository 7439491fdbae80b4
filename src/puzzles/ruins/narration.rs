//! Narrates a game of ruins, for the terminal and the replay page alike.

use super::boards::Place;
use crate::Position;
use crate::language::{Language, say};
use crate::ruins::{Candidate, DecidedBy, End, Trace, Turn, Wave, format_answer};

pub fn title(language: Language) -> String {
    say!(language, "Ancient Ruin Exploration", "고대 문명 유적 탐사")
}

pub fn turn(number: usize, language: Language) -> String {
    say!(language, "Turn {number}", "{number}턴")
}

pub fn candidate(candidate: &Candidate, language: Language) -> String {
    let (row, col) = (candidate.centre.row(), candidate.centre.col());
    let degrees = candidate.rotation.degrees();
    say!(language, "row {row}, column {col}, {degrees}°", "{row}행 {col}열 중심 {degrees}도")
}

/// The titles of the right game and the program's.
pub fn sides(language: Language) -> [String; 2] {
    [say!(language, "Right", "올바른 진행"), say!(language, "Yours", "내 프로그램")]
}

/// The same where only a model of the program is known.
pub fn predicted_sides(language: Language) -> [String; 2] {
    let [right, _] = sides(language);
    [right, say!(language, "Predicted", "예측한 진행")]
}

pub fn printed(output: &str, language: Language) -> String {
    match output {
        "" => say!(language, "Prints nothing", "출력 없음"),
        _ => say!(language, "Prints {output}", "출력: {output}"),
    }
}

/// Where in the game a board belongs.
pub(super) fn place(place: Place, language: Language) -> String {
    const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
    let turn = place.turn();
    let (wave, of) = match place {
        Place::Start { .. } => return say!(language, "turn {turn}, at the start", "{turn}턴 시작"),
        Place::Rotated { candidate: rotated, .. } => {
            let name = candidate(&rotated, language);
            return say!(
                language,
                "turn {turn}, after rotating {name}",
                "{turn}턴, {name} 회전 후"
            );
        }
        Place::Removed { wave, of, .. }
        | Place::Refilling { wave, of, .. }
        | Place::Refilled { wave, of, .. } => (wave, of),
    };
    let number = wave + 1;
    let nth = |noun| {
        ORDINALS.get(wave).map_or(format!("{noun} {number}"), |nth| format!("the {nth} {noun}"))
    };
    let (removal, refill) = (nth("removal"), nth("refill"));
    let step = match place {
        Place::Removed { .. } => {
            say!(language, "turn {turn}, after {removal}", "{turn}턴, {number}번째 제거 후")
        }
        Place::Refilling { .. } => {
            say!(language, "turn {turn}, around {refill}", "{turn}턴, {number}번째 채우기 전후")
        }
        _ => say!(language, "turn {turn}, after {refill}", "{turn}턴, {number}번째 채우기 후"),
    };
    of.map_or(step.clone(), |other| {
        let name = candidate(&other, language);
        say!(language, "{step}, if {name} is played", "{step}({name} 회전을 고른 경우)")
    })
}

pub fn winner(winner: &Candidate, language: Language) -> String {
    let (best, value) = (candidate(winner, language), winner.value);
    say!(
        language,
        "The winner is {best}. It is worth {value}.",
        "{best} 회전을 고릅니다. 1차 획득 가치는 {value}입니다."
    )
}

/// What a candidate is worth, and why it loses if it does.
pub fn prospects(own: &Candidate, winner: &Candidate, language: Language) -> String {
    let (value, most, best) = (own.value, winner.value, candidate(winner, language));
    let worth = match value {
        0 => say!(language, "This makes no relic.", "유물이 생기지 않습니다."),
        _ => say!(
            language,
            "This makes relics worth {value}. Chains do not count here.",
            "1차 획득 가치는 {value}입니다. 연쇄 획득은 여기에 넣지 않습니다."
        ),
    };
    let rule = deciding_rule(winner.beats(own), language);
    match most {
        0 => worth,
        _ if own == winner => say!(language, "{worth} It wins.", "{worth} 이 회전을 고릅니다."),
        _ => say!(
            language,
            "{worth} It loses to {best}, worth {most}. {rule}",
            "{worth} 가치가 {most}인 {best} 회전에 밀립니다. {rule}"
        ),
    }
}

pub fn refill_order(language: Language) -> String {
    say!(
        language,
        "Nothing falls. Holes are filled by column from the left, each from the bottom up.",
        "조각은 떨어지지 않습니다. 빈칸은 왼쪽 열부터, 같은 열에서는 아래부터 채웁니다.",
    )
}

/// The winner, and why it beat the runner-up.
pub fn choice(turn: &Turn, language: Language) -> String {
    let (winner, other) = (turn.winner(), turn.runner_up());
    let (best, second) = (candidate(winner, language), candidate(other, language));
    let (value, less) = (winner.value, other.value);
    if turn.decided_by() == DecidedBy::Value {
        return say!(
            language,
            "The winner is {best}. It is worth {value}, more than the runner-up ({second}) at {less}.",
            "{best} 회전을 고릅니다. 1차 획득 가치는 {value}이고, 다음 후보({second})는 {less}입니다.",
        );
    }
    let rule = deciding_rule(turn.decided_by(), language);
    say!(
        language,
        "The winner is {best}. It ties with the runner-up ({second}) at {value}. {rule}",
        "{best} 회전을 고릅니다. 다음 후보({second})도 1차 획득 가치가 {value}입니다. {rule}",
    )
}

pub fn deciding_rule(rule: DecidedBy, language: Language) -> String {
    match rule {
        DecidedBy::Value => say!(
            language,
            "The greater value straight after the rotation wins.",
            "규칙상 1차 획득 가치가 큰 쪽이 우선입니다.",
        ),
        DecidedBy::Angle => {
            say!(language, "The smaller angle wins.", "규칙상 회전 각도가 작은 쪽이 우선입니다.")
        }
        DecidedBy::Column => say!(
            language,
            "The angles are equal too, so the smaller column wins.",
            "각도도 같으므로 규칙상 중심의 열이 작은 쪽이 우선입니다.",
        ),
        DecidedBy::Row => say!(
            language,
            "Angle and column are equal too, so the smaller row wins.",
            "각도와 열도 같으므로 규칙상 중심의 행이 작은 쪽이 우선입니다.",
        ),
    }
}

/// A wave's name. `index` counts from 0.
pub fn wave(index: usize, language: Language) -> String {
    let number = index + 1;
    match index {
        0 => say!(language, "Wave 1 (first removal)", "1차 획득"),
        _ => say!(language, "Wave {number} (chain)", "{index}번째 연쇄 획득"),
    }
}

pub fn relics(wave: &Wave, language: Language) -> String {
    let relic = |cells: &Vec<Position>| {
        let (piece, size) = (wave.before[cells[0]], cells.len());
        say!(language, "piece {piece} x{size}", "{piece}번 조각 {size}개")
    };
    let relics = wave.relics();
    let list = relics.iter().map(relic).collect::<Vec<_>>().join(", ");
    let (count, pieces) = (relics.len(), wave.holes.len());
    match count {
        1 => say!(language, "One relic goes ({list}).", "유물 1개({list})를 얻습니다."),
        _ => say!(
            language,
            "{count} relics go, {pieces} pieces in all ({list}).",
            "유물 {count}개, 유물 조각 {pieces}개({list})를 얻습니다.",
        ),
    }
}

/// Which wall pieces a wave takes, when `used` are gone before it.
pub fn refill(wave: &Wave, used: usize, language: Language) -> String {
    let (holes, left) = (wave.holes.len(), wave.pieces.len());
    let (first, last) = (used + 1, used + left);
    if left < holes {
        return say!(
            language,
            "There are {holes} holes, but the wall has only {left} piece(s) left.",
            "빈칸은 {holes}개인데 벽면에는 조각이 {left}개만 남았습니다.",
        );
    }
    say!(
        language,
        "The holes take wall pieces {first} to {last}.",
        "벽면의 {first}~{last}번째 조각으로 빈칸을 채웁니다.",
    )
}

pub fn waves_omitted(turn: &Turn, language: Language) -> String {
    let count = turn.waves_omitted;
    say!(
        language,
        "{count} more wave(s) are not shown.",
        "이후의 연쇄 획득 {count}회는 생략했습니다."
    )
}

pub fn total(turn: &Turn, language: Language) -> String {
    let (number, total) = (turn.number, turn.total);
    let sum = match turn.waves.len() {
        2..=20 if turn.waves_omitted == 0 => {
            turn.waves
                .iter()
                .map(|wave| wave.holes.len().to_string())
                .collect::<Vec<_>>()
                .join(" + ")
                + " = "
        }
        _ => String::new(),
    };
    say!(
        language,
        "No relic is left. Turn {number}'s total is {sum}{total}.",
        "더 이상 유물이 없습니다. {number}턴에 획득한 가치는 {sum}{total}입니다.",
    )
}

pub fn end(trace: &Trace, language: Language) -> String {
    let played = trace.totals.len();
    let next = played + 1;
    match trace.end {
        End::LastTurn => say!(
            language,
            "The game ends after turn {played}, because K is {played}.",
            "K = {played}이므로 {played}턴을 끝으로 탐사를 마칩니다.",
        ),
        End::NoRelic { .. } => say!(
            language,
            "In turn {next} no rotation makes a relic. The game ends, and that turn prints nothing.",
            "{next}턴에는 어떻게 회전해도 유물이 생기지 않습니다. 탐사를 끝내고, 이 턴은 아무것도 출력하지 않습니다.",
        ),
        End::WallRanOut => say!(
            language,
            "The wall ran out in turn {next}, so this input has no answer.",
            "{next}턴에 벽면의 조각이 바닥나서, 이 입력에는 정답이 없습니다.",
        ),
    }
}

/// The judge's output, cut short if it is far longer than the judge's can be.
pub fn answer(totals: &[u32], language: Language) -> String {
    const SHOWN: usize = 200;
    let line = format_answer(&totals[..totals.len().min(SHOWN)]);
    match totals.len() {
        0 => say!(language, "Answer: an empty line", "정답: 빈 줄"),
        1..=SHOWN => say!(language, "Answer: {line}", "정답: {line}"),
        count => say!(
            language,
            "Answer: {line} ... ({count} in all)",
            "정답: {line} ... (전체 {count}개)",
        ),
    }
}

/// Which turns a partial explanation shows.
pub fn part(first: usize, last: usize, of: usize, language: Language) -> String {
    let turns = if first == last { first.to_string() } else { format!("{first}-{last}") };
    say!(language, "Of {of} turns, this shows {turns}.", "전체 {of}턴 중 {turns}턴만 보여 줍니다.")
}
