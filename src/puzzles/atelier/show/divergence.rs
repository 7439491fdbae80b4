//! The first divergence of a wrong score: a best recipe beside the program's.

use super::terminal::style;
use crate::language::{Language, say};
use crate::present::layout::Panel;
use crate::present::report::{Figure, as_a_prediction};
use crate::present::style::paint;
use crate::puzzles::atelier::divergence::Divergence;
use crate::puzzles::atelier::model::Brew;
use crate::puzzles::atelier::narration as text;

pub fn divergence(divergence: &Divergence, language: Language) -> Figure {
    let [ours, theirs] = text::sides(language);
    let mut panels = vec![recipe(ours, &divergence.best, language)];
    panels.extend(divergence.theirs.as_ref().map(|(brew, _)| recipe(theirs, brew, language)));
    Figure { sentence: statement(divergence, language), panels }
}

pub fn statement(divergence: &Divergence, language: Language) -> String {
    let mut sentences = vec![of_the_output(divergence, language)];
    if divergence.theirs.is_some() {
        let shown = say!(
            language,
            "It would get its score from the recipe on the right, or from one like it.",
            "오른쪽 방법이나 그와 비슷한 방법으로 그 점수를 얻게 됩니다.",
        );
        sentences.push(as_a_prediction(&shown, language));
    }
    sentences.join(" ")
}

/// The same for a page that shows what the program would make of the best recipe.
pub fn of_the_best_recipe(divergence: &Divergence, spoilt: &Brew, language: Language) -> String {
    let score = spoilt.score;
    let shown = say!(
        language,
        "It would make only {score} of that recipe, as on the right.",
        "같은 방법으로 넣어도 오른쪽처럼 {score}점밖에 되지 않습니다.",
    );
    format!("{} {}", of_the_output(divergence, language), as_a_prediction(&shown, language))
}

fn of_the_output(divergence: &Divergence, language: Language) -> String {
    let best = divergence.best.score;
    match divergence.printed[..] {
        [printed] if printed < best.into() => say!(
            language,
            "Your output is too low: the best recipe scores {best}.",
            "내 출력이 정답보다 작습니다. 최고 점수는 {best}점입니다.",
        ),
        [printed] => say!(
            language,
            "Your program claims an impossible score: no recipe reaches {printed}. The best is {best}.",
            "내 프로그램은 불가능한 점수를 출력합니다. 어떻게 넣어도 {printed}점은 나오지 않고, 최고는 {best}점입니다.",
        ),
        _ => say!(
            language,
            "The output should be one number, the score of the best recipe.",
            "최고 점수 하나만 출력해야 합니다.",
        ),
    }
}

/// Its three steps, above the kiln that they leave.
fn recipe(title: String, brewed: &Brew, language: Language) -> Panel {
    let mut panel = Panel::grid(format!("{title}: {}", brewed.score), |cell| {
        let (quality, element) =
            (brewed.kiln().quality[cell], brewed.kiln().colour.elements()[cell]);
        match format!("{quality}{}", element.letter()) {
            face if face == "0W" => "   .".to_owned(),
            face => paint(style(element), format!("{face:>4}")),
        }
    });
    let steps = (1..).zip(&brewed.steps);
    panel.0.splice(
        1..1,
        steps.map(|(number, (layer, _))| format!("{number}. {}", text::layer(layer, language))),
    );
    panel
}
