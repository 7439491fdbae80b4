//! Reads and writes the header of a loop that counts by ones.

use std::ops::Range;

use tree_sitter::Node;

use super::code::Code;
use super::linear::Linear;
use super::splice::Splice;
use crate::instrument::nodes::{children, field, operator};

pub struct Count<'a> {
    pub variable: &'a str,
    pub least: Linear,
    pub most: Linear,
    pub is_down: bool,
    /// The part of its header that says all this.
    spelling: Range<usize>,
}

impl<'a> Count<'a> {
    pub fn of(code: &Code<'a>, node: Node<'a>) -> Option<Self> {
        let linear = |node| Linear::of(node, code.text);
        let (variable, first, last, is_down, spelling) = if code.dialect.has_braces() {
            let (test, update) = (field(node, &["condition"])?, field(node, &["update"])?);
            let start = field(node, &["init", "initializer"])?;
            let mut parts =
                code.within(start).filter(|it| field(*it, &["value", "right"]).is_some());
            let first = field(parts.next()?, &["value", "right"])?;
            let (variable, bound) = (field(test, &["left"])?, linear(field(test, &["right"])?));
            let (is_down, beyond) = match operator(test, code.text)? {
                "<" => (false, 1),
                "<=" => (false, 0),
                ">" => (true, -1),
                ">=" => (true, 0),
                _ => return None,
            };
            let spelling = first.start_byte()..update.end_byte();
            let is_plain = update.kind() == "update_expression" && parts.next().is_none();
            (is_plain.then_some(variable)?, linear(first), bound.plus(-beyond), is_down, spelling)
        } else {
            let call = field(node, &["right"]).filter(|&it| code.of(it).starts_with("range("))?;
            let (first, end, step) = match children(field(call, &["arguments"])?)[..] {
                [end] => (Linear::number(0), end, 1),
                [first, end] => (linear(first), end, 1),
                [first, end, step] if code.of(step) == "-1" => (linear(first), end, -1),
                _ => return None,
            };
            (field(node, &["left"])?, first, linear(end).plus(-step), step < 0, call.byte_range())
        };
        let (least, most) = if is_down { (last, first) } else { (first, last) };
        Some(Self { variable: code.of(variable), least, most, is_down, spelling })
    }

    /// The header's part for other bounds.
    pub fn respelt(&self, code: &Code, least: &Linear, most: &Linear, is_down: bool) -> Splice {
        let (name, above, below) = (self.variable, most.plus(1), least.plus(-1));
        let text = match (code.dialect.has_braces(), is_down) {
            (true, false) => format!("{least}; {name} < {above}; {name}++"),
            (true, true) => format!("{most}; {name} >= {least}; {name}--"),
            (false, false) if *least == Linear::number(0) => format!("range({above})"),
            (false, false) => format!("range({least}, {above})"),
            (false, true) => format!("range({most}, {below}, -1)"),
        };
        Splice::new(self.spelling.clone(), text)
    }
}
