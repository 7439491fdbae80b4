//! A recipe as text that reads the same with or without colour.

use anstyle::{AnsiColor, Style};

use crate::atelier::{Case, Element, Ingredient, Step, Trace};
use crate::language::{Language, say};
use crate::present::layout::{INDENT, Panel, heading, pad, side_by_side, wrap};
use crate::present::style::{GOOD, HEADING, paint};
use crate::puzzles::atelier::narration as text;

pub fn terminal(case: &Case, trace: &Trace, language: Language) -> String {
    let (title, count) = (text::title(language), case.ingredients().len());
    let mut out = paint(HEADING, format!("{title}: n = {count}")) + "\n";
    let legend = say!(
        language,
        "This is one best recipe. A cell shows its efficacy or quality, then its element. In the kiln, ^ marks a quality clamped to 9, _ one clamped to 0, and * a cell repainted from another colour.",
        "최고 점수를 내는 방법 하나를 보여 줍니다. 각 칸에는 효능(가마에서는 품질)과 원소를 적었습니다. 가마에서 ^는 품질을 9로 맞춘 칸, _는 0으로 맞춘 칸, *는 원소가 다른 색으로 바뀐 칸입니다.",
    );
    out += &wrap(&legend, 0);

    for (number, step) in (1..).zip(&trace.steps) {
        let (placement, degrees) = (step.placement, step.placement.rotation.degrees());
        let name = text::ingredient(placement.ingredient, language);
        out += &heading(&text::step(number, language));
        out += &wrap(&text::placement(placement, language), INDENT);
        out += "\n";
        out += &side_by_side(&[
            ingredient(name, &case.ingredients()[placement.ingredient - 1]),
            ingredient(
                say!(language, "Turned {degrees} degrees", "{degrees}도 회전"),
                &step.rotated,
            ),
            kiln(say!(language, "The kiln afterwards", "넣은 뒤의 가마"), step),
        ]);
        out += &wrap(&text::changes(trace, number - 1, language), INDENT);
    }

    let kiln = &trace.steps[2].kiln;
    out += &heading(&say!(language, "Score", "점수"));
    out += &wrap(&text::scoring(language), INDENT);
    for element in Element::ALL {
        let (name, weight) = (text::colour(element, language), u32::from(element.weight()));
        let quality = kiln.quality_of(element);
        out += &format!("    {}{weight} x {quality:3} = {:4}\n", pad(&name, 12), weight * quality);
    }
    out + "\n" + &paint(GOOD, text::answer(trace.score, language)) + "\n"
}

/// Every ingredient, three abreast.
pub fn ingredients(case: &Case, language: Language) -> String {
    let panels = (1..).zip(case.ingredients());
    let panels: Vec<_> =
        panels.map(|(number, each)| ingredient(text::ingredient(number, language), each)).collect();
    let rows = panels.chunks(3).map(side_by_side).collect::<String>();
    let legend = say!(
        language,
        "A dot is a blank cell: efficacy 0, white.",
        "점(.)은 효능이 0인 흰색 칸입니다."
    );
    let legend = rows.contains(" . ").then_some(legend.as_str());
    rows.lines().map(|line| &line[INDENT..]).chain(legend).map(|line| format!("{line}\n")).collect()
}

fn ingredient(title: String, ingredient: &Ingredient) -> Panel {
    let row = |(efficacies, elements): (&[i8; 4], &[Element; 4])| {
        let cell = |(&efficacy, &element)| match (efficacy, element) {
            (0, Element::White) => "  . ".to_owned(),
            _ => paint(style(element), format!("{efficacy:2}{}", element.letter())) + " ",
        };
        efficacies.iter().zip(elements).map(cell).collect()
    };
    let rows = ingredient.efficacy.iter().zip(&ingredient.element).map(row);
    Panel([title].into_iter().chain(rows).collect())
}

fn kiln(title: String, step: &Step) -> Panel {
    Panel::grid(title, |cell| {
        let (quality, element) = (step.kiln.quality[cell], step.kiln.element[cell]);
        let clamp = match step.clamped.iter().find(|&&(clamped, _)| clamped == cell) {
            Some(_) if quality == 0 => "_",
            Some(_) => "^",
            None => "",
        };
        let repaint = if step.repainted.contains(&cell) { "*" } else { "" };
        let face = paint(style(element), format!("{quality}{}", element.letter()));
        pad(&format!("{face}{clamp}{repaint}"), 5)
    })
}

pub(super) fn style(element: Element) -> Style {
    match element {
        Element::Red => AnsiColor::Red.on_default(),
        Element::Blue => AnsiColor::BrightBlue.on_default(),
        Element::Green => AnsiColor::Green.on_default(),
        Element::Yellow => AnsiColor::Yellow.on_default(),
        Element::White => Style::new(),
    }
}
