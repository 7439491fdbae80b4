//! A best recipe of a sample, for the statement.

use crate::atelier::brew::Layer;
use crate::atelier::{Case, Element, Ingredient, Step, trace};
use crate::grid::{Position, SIDE};
use crate::language::{Language, say};
use crate::present::statement::{Cell, Drawing, Strip};
use crate::puzzles::atelier::narration as text;

pub fn picture(case: &Case, language: Language) -> Vec<Strip> {
    let trace = trace(case);
    let mut strips = Vec::from_iter(trace.steps.iter().map(|step| strip(case, step, language)));
    let sum = text::score_sum(&trace.steps[2].kiln, '×');
    let caption = format!("{} {sum}", text::scoring(language));
    strips.push(Strip { caption, drawings: Vec::new() });
    strips
}

fn strip(case: &Case, Step { placement, rotated, kiln, .. }: &Step, language: Language) -> Strip {
    let covered = Vec::from_iter(Layer::new(case, *placement).cells());
    let of_the_kiln = |row: usize, col: usize| {
        let place = Position::at(row + 1, col + 1);
        cell(kiln.quality[place].into(), kiln.element[place], covered.contains(&place))
    };
    let given = &case.ingredients()[placement.ingredient - 1];
    Strip {
        caption: text::placement(*placement, language),
        drawings: vec![
            ingredient(text::ingredient(placement.ingredient, language), given),
            ingredient(say!(language, "Rotated", "회전 후"), rotated),
            Drawing::square(say!(language, "The kiln", "넣은 뒤의 가마"), SIDE, of_the_kiln),
        ],
    }
}

fn ingredient(title: String, Ingredient { efficacy, element }: &Ingredient) -> Drawing {
    Drawing::square(title, 4, |row, col| cell(efficacy[row][col].into(), element[row][col], false))
}

fn cell(number: i16, element: Element, is_marked: bool) -> Cell {
    Cell { text: format!("{number}{}", element.letter()), hue: Some(element.letter()), is_marked }
}
