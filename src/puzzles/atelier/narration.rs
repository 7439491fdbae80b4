//! Narrates a recipe, for the terminal and the replay page alike.

use crate::Position;
use crate::atelier::brew::Layer;
use crate::atelier::{Element, Kiln, Placement, Trace};
use crate::language::{Language, say};

pub fn title(language: Language) -> String {
    say!(language, "Pia's Atelier", "피아의 아틀리에")
}

pub fn step(number: usize, language: Language) -> String {
    say!(language, "Step {number}", "{number}단계")
}

pub fn ingredient(number: usize, language: Language) -> String {
    say!(language, "Ingredient {number}", "{number}번 재료")
}

pub fn corner(corner: Position, language: Language) -> String {
    match (corner.row(), corner.col()) {
        (1, 1) => say!(language, "top left", "왼쪽 위"),
        (1, _) => say!(language, "top right", "오른쪽 위"),
        (_, 1) => say!(language, "bottom left", "왼쪽 아래"),
        _ => say!(language, "bottom right", "오른쪽 아래"),
    }
}

pub fn placement(placement: Placement, language: Language) -> String {
    let (number, corner) = (placement.ingredient, corner(placement.corner, language));
    match placement.rotation.degrees() {
        0 => say!(
            language,
            "Ingredient {number} goes into the {corner} corner as it is.",
            "{number}번 재료를 회전하지 않고 가마의 {corner}에 넣습니다.",
        ),
        degrees => say!(
            language,
            "Ingredient {number} turns {degrees}° clockwise and goes into the {corner} corner.",
            "{number}번 재료를 시계 방향으로 {degrees}도 회전해서 가마의 {corner}에 넣습니다.",
        ),
    }
}

/// The same in few words, for a layer that wrong rules may have mirrored.
pub(super) fn layer(layer: &Layer, language: Language) -> String {
    let Placement { ingredient: number, rotation, corner: place } = layer.placement;
    let (name, corner, degrees) =
        (ingredient(number, language), corner(place, language), rotation.degrees());
    match layer.is_mirrored {
        false => say!(language, "{name}, {degrees}°, {corner}", "{name}, {degrees}도, {corner}"),
        true => say!(language, "{name}, mirrored, {corner}", "{name}, 거울상, {corner}"),
    }
}

/// What the step at this index does to the kiln.
pub fn changes(trace: &Trace, index: usize, language: Language) -> String {
    let step = &trace.steps[index];
    let before = index.checked_sub(1).map_or_else(Kiln::default, |last| trace.steps[last].kiln);
    let low = step.clamped.iter().filter(|&&(_, sum)| sum < 0).count();
    let (high, repainted) = (step.clamped.len() - low, step.repainted.len());
    let painted =
        Position::all().filter(|&cell| before.element[cell] != step.kiln.element[cell]).count();
    say!(
        language,
        "Cells: {low} clamped up to 0, {high} clamped down to 9, {painted} changed colour ({repainted} of them from a colour other than white).",
        "품질을 0으로 맞춘 칸 {low}개, 9로 맞춘 칸 {high}개, 원소가 바뀐 칸 {painted}개(그중 원래 흰색이 아니던 칸 {repainted}개).",
    )
}

/// The titles of a best recipe and the program's.
pub fn sides(language: Language) -> [String; 2] {
    [say!(language, "Best", "최고 점수"), say!(language, "Predicted", "예측한 결과")]
}

pub fn colour(element: Element, language: Language) -> String {
    match element {
        Element::Red => say!(language, "Red (R)", "빨강(R)"),
        Element::Blue => say!(language, "Blue (B)", "파랑(B)"),
        Element::Green => say!(language, "Green (G)", "초록(G)"),
        Element::Yellow => say!(language, "Yellow (Y)", "노랑(Y)"),
        Element::White => say!(language, "White (W)", "흰색(W)"),
    }
}

/// The score as one sum: `7×40 + 5×12 + 3×0 + 2×9 = 358`.
pub fn score_sum(kiln: &Kiln, times: char) -> String {
    let term =
        |&element: &Element| format!("{}{times}{}", element.weight(), kiln.quality_of(element));
    let terms: Vec<_> = Element::ALL[..4].iter().map(term).collect();
    format!("{} = {}", terms.join(" + "), kiln.score())
}

pub fn scoring(language: Language) -> String {
    say!(
        language,
        "Each colour scores its weight times the sum of its cells' qualities.",
        "색마다 그 색인 칸의 품질을 모두 더한 뒤 가중치를 곱합니다.",
    )
}

pub fn answer(score: u32, language: Language) -> String {
    say!(language, "Answer: {score}", "정답: {score}")
}
