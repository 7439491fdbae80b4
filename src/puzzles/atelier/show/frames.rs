//! A best recipe as frames for the replay page, beside the program's if that is known.

use super::divergence::{of_the_best_recipe, statement};
use crate::atelier::brew::{Contents, Layer};
use crate::atelier::{Case, Element, Ingredient, Step, Trace};
use crate::grid::Position;
use crate::language::{Language, say};
use crate::present::page::{Block, Card, Frame, Headings, Mark, Replay, Scene, Side, cell_number};
use crate::present::report::as_a_prediction;
use crate::puzzles::atelier::divergence::{Divergence, brew};
use crate::puzzles::atelier::model::{Brew, Scoring};
use crate::puzzles::atelier::narration as text;

/// Of more ingredients than the judge gives, only the recipe's are listed.
const MOST_CARDS: usize = 10;

pub fn replay(
    case: &Case,
    trace: &Trace,
    divergence: Option<&Divergence>,
    language: Language,
) -> Replay {
    let used = trace.steps.each_ref().map(|step| step.placement.ingredient);
    let count = case.ingredients().len();
    let listed =
        Vec::from_iter((1..=count).filter(|number| count <= MOST_CARDS || used.contains(number)));
    let turned = Vec::from_iter(
        used.iter().filter_map(|number| listed.iter().position(|each| each == number)),
    );

    let mut frames = vec![Frame {
        chapter: say!(language, "Start", "시작"),
        title: say!(language, "The empty kiln", "빈 가마"),
        text: say!(
            language,
            "Every cell is white, with quality 0. Three ingredients go in, one after another.",
            "모든 칸의 품질은 0, 원소는 흰색입니다. 재료 세 개를 차례로 넣습니다.",
        ),
        ..Frame::default()
    }];
    for index in 0..trace.steps.len() {
        frames.extend(step_frames(trace, index, &turned, language));
    }
    frames.push(Frame {
        chapter: say!(language, "Score", "점수"),
        title: text::answer(trace.score, language),
        text: format!("{} {}", text::scoring(language), text::score_sum(&trace.steps[2].kiln, '×')),
        note: divergence.map(|divergence| match &divergence.spoilt {
            Some(spoilt) => of_the_best_recipe(divergence, spoilt, language),
            None => statement(divergence, language),
        }),
        turned,
        ..Frame::default()
    });

    let theirs = divergence.and_then(|divergence| {
        let (own, scoring) = divergence.theirs.as_ref()?;
        Some((divergence.spoilt.as_ref().unwrap_or(own), scoring))
    });
    let is_same_recipe = divergence.is_some_and(|it| it.spoilt.is_some());
    let mut their_sides = theirs.map(|(brew, scoring)| sides(brew, scoring, language).into_iter());
    for (frame, right) in
        frames.iter_mut().zip(sides(&brew(case, trace), &Scoring::default(), language))
    {
        (frame.right, frame.theirs) = (right, their_sides.as_mut().and_then(Iterator::next));
        if let Some(own) = frame.theirs.as_mut().filter(|_| is_same_recipe) {
            own.scene.contrast(&mut frame.right.scene);
        }
    }
    let last = frames.len() - 1;
    let parting = theirs.map_or(last, |(brew, scoring)| parting(case, brew, scoring, &frames));
    if parting < last {
        let note = say!(
            language,
            "The mistake would first show at this step.",
            "이 단계에서 처음으로 결과가 달라지게 됩니다.",
        );
        frames[parting].note = Some(as_a_prediction(&note, language));
    }
    let card = |&number: &usize| {
        let ingredient = &case.ingredients()[number - 1];
        let step: Option<&Step> =
            trace.steps.iter().find(|step| step.placement.ingredient == number);
        Card {
            name: text::ingredient(number, language),
            degrees: step.map_or(0, |step| step.placement.rotation.degrees()),
            faces: [face(ingredient), face(step.map_or(ingredient, |step| &step.rotated))],
        }
    };
    Replay {
        title: text::title(language),
        headings: Headings {
            cards: Some(say!(language, "Ingredients", "재료")),
            queue: None,
            tally: say!(language, "Score", "점수"),
        },
        cards: listed.iter().map(card).collect(),
        sides: theirs.map(|_| text::sides(language)),
        divergence: divergence.map(|_| parting),
        frames,
        ..Replay::default()
    }
}

/// The first frame in which the program breaks a rule. If it breaks none, its recipe is another.
fn parting(case: &Case, brew: &Brew, scoring: &Scoring, frames: &[Frame]) -> usize {
    let mut right = Contents::default();
    let broken = brew.steps.iter().position(|(layer, after)| {
        right = right.with(&Layer::new(case, layer.placement));
        right != *after
    });
    let is_another = |it: &Frame| it.theirs.as_ref().is_some_and(|own| own.scene != it.right.scene);
    let other_recipe =
        frames.iter().position(is_another).filter(|_| *scoring == Scoring::default());
    // The empty kiln has a frame, and each step has two.
    broken.map(|step| 2 * step + 2).or(other_recipe).unwrap_or(frames.len() - 1)
}

/// The ingredient above the kiln, then the kiln with it in.
fn step_frames(trace: &Trace, index: usize, turned: &[usize], language: Language) -> [Frame; 2] {
    let placement = trace.steps[index].placement;
    let frame = |title, text| Frame {
        chapter: text::step(index + 1, language),
        title,
        text,
        turned: turned[..=index].to_vec(),
        is_in_hand: true,
        ..Frame::default()
    };
    let strips = say!(
        language,
        "Each cell shows what it is about to get.",
        "칸마다 더해질 효능과 원소를 아래에 적었습니다."
    );
    let rule = say!(
        language,
        "Each efficacy is added, and the quality is clamped to 0..9. White leaves a colour as it was.",
        "효능을 더한 뒤 품질을 0~9로 맞춥니다. 흰색 원소는 칸의 색을 바꾸지 않습니다.",
    );
    [
        frame(
            text::ingredient(placement.ingredient, language),
            format!("{} {strips}", text::placement(placement, language)),
        ),
        frame(
            say!(language, "Into the kiln", "가마에 넣기"),
            format!("{rule} {}", text::changes(trace, index, language)),
        ),
    ]
}

/// One for each frame. A recipe that is a step short stands still for that step.
fn sides(brew: &Brew, scoring: &Scoring, language: Language) -> Vec<Side> {
    let side = |kiln: &Contents, caption| Side {
        scene: scene(kiln),
        caption,
        tally: tally(kiln, scoring, language),
    };
    let (mut sides, mut kiln) = (vec![side(&brew.start, String::new())], brew.start);
    for step in 0..3 {
        let Some(&(layer, after)) = brew.steps.get(step) else {
            sides.extend([side(&kiln, String::new()), side(&kiln, String::new())]);
            continue;
        };
        let corner = layer.placement.corner;
        let block = Some(Block { row: corner.row(), col: corner.col(), size: 4, degrees: 0 });
        let [mut above, mut inside] =
            [kiln, after].map(|kiln| side(&kiln, text::layer(&layer, language)));
        (above.scene.block, above.scene.addends) = (block, addends(&layer));
        (inside.scene.block, inside.scene.marks) = (block, marks(&kiln, &layer, &after));
        sides.extend([above, inside]);
        kiln = after;
    }
    let (score, recipe) =
        (brew.score, brew.steps.iter().map(|(layer, _)| text::layer(layer, language) + "\n"));
    let mut last =
        side(&kiln, String::from_iter(recipe) + &say!(language, "Score: {score}", "{score}점"));
    let (worths, right) = (scoring.worths(&kiln), Scoring::default().worths(&kiln));
    let is_misscored = |&cell: &Position| worths[cell] != right[cell];
    last.scene.lit = Position::all().filter(is_misscored).map(cell_number).collect();
    sides.push(last);
    sides
}

fn addends(layer: &Layer) -> Vec<(usize, i16, char)> {
    let is_there = |&cell: &Position| {
        layer.cells().any(|covered| covered == cell)
            || layer.amount[cell] != 0
            || layer.paints[cell] != 0
    };
    let addend =
        |cell| (cell_number(cell), layer.amount[cell], layer.colour.elements()[cell].letter());
    Position::all().filter(is_there).map(addend).collect()
}

fn marks(before: &Contents, layer: &Layer, after: &Contents) -> Vec<(usize, Mark)> {
    let of = |cell| {
        let clamp = match (before.quality[cell] + layer.amount[cell], after.quality[cell]) {
            (10.., 9) => Some(Mark::High),
            (..0, 0) => Some(Mark::Low),
            _ => None,
        };
        let paint = (before.colour[cell] != after.colour[cell]).then_some(Mark::Painted);
        clamp.into_iter().chain(paint).map(move |mark| (cell_number(cell), mark))
    };
    Position::all().flat_map(of).collect()
}

/// What each colour scores, and the total. White is listed only if it does score.
fn tally(kiln: &Contents, scoring: &Scoring, language: Language) -> Vec<[String; 2]> {
    let (worths, elements) = (scoring.worths(kiln), kiln.colour.elements());
    let entry = |(element, weight): (Element, i16)| {
        let cells = Position::all().filter(|&cell| elements[cell] == element);
        let worth: i16 = cells.map(|cell| worths[cell]).sum();
        (element != Element::White || worth != 0)
            .then(|| [format!("{}×{weight}", element.letter()), worth.to_string()])
    };
    let total = [say!(language, "Total", "합계"), worths.sum().to_string()];
    Element::ALL.into_iter().zip(scoring.weights).filter_map(entry).chain([total]).collect()
}

fn scene(kiln: &Contents) -> Scene {
    let colours = kiln.colour.elements().0.into_iter().flatten().map(Element::letter);
    Scene { colours: colours.collect(), ..Scene::of(&kiln.quality.grid()) }
}

fn face(ingredient: &Ingredient) -> Vec<(i8, char)> {
    let letters = ingredient.element.as_flattened().iter().map(|element| element.letter());
    ingredient.efficacy.as_flattened().iter().copied().zip(letters).collect()
}
