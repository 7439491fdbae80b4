//! Sums such as `top + n - 1 - i`, so that an edit can do arithmetic and still write tidy code.

use std::fmt;

use tree_sitter::Node;

use crate::instrument::nodes::{children, operator};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Linear {
    /// Each other operand as it is written, with its factor.
    terms: Vec<(String, i64)>,
    constant: i64,
}

impl Linear {
    pub fn of(node: Node, text: &str) -> Self {
        let own = &text[node.byte_range()];
        match (node.kind(), operator(node, text), &children(node)[..]) {
            ("parenthesized_expression", _, &[inner]) if !own.contains(['?', '<', '>']) => {
                Self::of(inner, text)
            }
            (_, Some(sign @ ("+" | "-")), &[left, right]) => {
                Self::of(left, text).add(&Self::of(right, text), if sign == "+" { 1 } else { -1 })
            }
            (_, Some("-"), &[inner]) => Self::default().add(&Self::of(inner, text), -1),
            _ => own.parse::<i32>().map_or_else(|_| Self::name(own), |it| Self::number(it.into())),
        }
    }

    pub fn name(name: &str) -> Self {
        Self { terms: vec![(name.into(), 1)], constant: 0 }
    }

    pub fn number(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }

    /// This, and `factor` times the other.
    pub fn add(&self, other: &Self, factor: i64) -> Self {
        let mut sum = self.plus(factor * other.constant);
        for (name, own) in &other.terms {
            match sum.terms.iter_mut().find(|it| it.0 == *name) {
                Some(known) => known.1 += factor * own,
                None => sum.terms.push((name.clone(), factor * own)),
            }
        }
        sum.terms.retain(|it| it.1 != 0);
        sum
    }

    pub fn plus(&self, number: i64) -> Self {
        Self { terms: self.terms.clone(), constant: self.constant + number }
    }

    pub fn factor_of(&self, name: &str) -> i64 {
        self.terms.iter().find(|it| it.0 == name).map_or(0, |it| it.1)
    }
}

/// What is added comes before what is taken away.
impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |(name, factor): &(String, i64)| match factor.abs() {
            1 => (*factor < 0, name.clone()),
            size => (*factor < 0, format!("{size} * {name}")),
        };
        let mut parts = Vec::from_iter(self.terms.iter().map(spell));
        if self.constant != 0 || parts.is_empty() {
            parts.push((self.constant < 0, self.constant.abs().to_string()));
        }
        parts.sort_by_key(|&(is_negative, _)| is_negative);
        parts.iter().enumerate().try_for_each(|(place, (is_negative, part))| {
            let signs = if place == 0 { ["", "-"] } else { [" + ", " - "] };
            write!(f, "{}{part}", signs[usize::from(*is_negative)])
        })
    }
}
