//! A parsed source, and how to add and remove statements without disturbing its layout.

use std::collections::HashSet;
use std::ops::Range;

use regex_lite::Regex;
use tree_sitter::{Node, Tree};

use super::dialect::Dialect;
use super::splice::Splice;
use super::tree::{body, header, inside, is_a_loop, loops_around, named_nodes};
use super::variables::{self, Use, Variable};
use crate::instrument::nodes::{self, children};
use crate::program::pattern;

pub struct Code<'a> {
    /// It ends with a line break.
    pub text: &'a str,
    pub dialect: &'a Dialect,
    /// Every named node, each before those inside it.
    pub nodes: Vec<Node<'a>>,
    /// Those in functions, or anywhere in Python.
    pub statements: Vec<Node<'a>>,
    pub variables: Vec<Variable<'a>>,
    pub uses: Vec<Use<'a>>,
    output: Regex,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, tree: &'a Tree, dialect: &'a Dialect) -> Self {
        let nodes = named_nodes(tree);
        let is_a_statement = |node: &Node| {
            nodes::statement_kind(*node).is_some()
                && !nodes::is_misparsed(*node, body(*node).is_some())
        };
        let statements = nodes.iter().copied().filter(is_a_statement).collect();
        let (variables, uses) = variables::survey(text, &nodes, dialect);
        let output = pattern(dialect.syntax.output);
        Self { text, dialect, nodes, statements, variables, uses, output }
    }

    pub fn of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The node, and all inside it.
    pub fn within(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let first = self.nodes.partition_point(|it| it.start_byte() < node.start_byte());
        let from_there = self.nodes[first..].iter().copied();
        let starting = from_there.take_while(move |it| it.start_byte() < node.end_byte());
        starting.filter(move |it| it.end_byte() <= node.end_byte())
    }

    pub fn uses_in(&self, node: Node<'a>) -> impl Iterator<Item = &Use<'a>> + Clone {
        let [first, end] = [node.start_byte(), node.end_byte()]
            .map(|byte| self.uses.partition_point(|it| it.node.start_byte() < byte));
        self.uses[first..end].iter()
    }

    pub fn uses_of(&self, variable: &Variable<'a>) -> impl Iterator<Item = &Use<'a>> + Clone {
        self.uses.iter().filter(move |it| self.variables[it.variable] == *variable)
    }

    /// The variable that the node is, if it is no more than that.
    pub fn variable_at(&self, node: Node<'a>) -> Option<&Variable<'a>> {
        self.uses_in(node).find(|it| it.node == node).map(|it| &self.variables[it.variable])
    }

    /// Each once, in the order of their first uses there.
    pub fn variables_in(&self, node: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.distinct(self.uses_in(node))
    }

    pub fn written_in(&self, node: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.distinct(self.uses_in(node).filter(|it| it.is_written))
    }

    fn distinct<'s>(
        &'s self,
        uses: impl Iterator<Item = &'s Use<'a>>,
    ) -> impl Iterator<Item = &'s Variable<'a>> {
        let mut seen = HashSet::new();
        uses.filter(move |it| seen.insert(it.variable)).map(|it| &self.variables[it.variable])
    }

    pub fn functions(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|&it| nodes::function_body(it).is_some())
    }

    pub fn loops(&self) -> impl Iterator<Item = Node<'a>> {
        self.statements.iter().copied().filter(|&it| is_a_loop(it))
    }

    pub fn simple_statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.statements.iter().copied().filter(|&it| body(it).is_none())
    }

    pub fn prints(&self) -> impl Iterator<Item = Node<'a>> {
        self.simple_statements().filter(|&it| self.output.is_match(self.of(it)))
    }

    /// The start of a statement, to quote it by.
    pub fn heading(&self, node: Node) -> &'a str {
        self.text[header(node)].lines().next().unwrap_or_default().trim_end_matches([':', ';', ' '])
    }

    /// False for an edited text that a compiler would plainly refuse, which would waste a build.
    pub fn stays_sound_as(&self, edited: &str) -> bool {
        let tree = self.dialect.has_braces().then(|| self.dialect.syntax.parse(edited)).flatten();
        tree.is_none_or(|tree| {
            self.strays(&Code::new(edited, &tree, self.dialect)) <= self.strays(self)
        })
    }

    /// How many names of our variables are out of their scope there, and how many jumps are out of
    /// every loop or leave the next statement unreachable.
    fn strays(&self, other: &Code) -> usize {
        let is_ours = |name: &str| self.variables.iter().any(|it| it.name == name);
        let names =
            other.nodes.iter().filter(|&&it| it.kind() == "identifier" && is_ours(other.of(it)));
        let is_a_stray_jump = |&&node: &&Node| {
            let cuts_off = || {
                node.parent()
                    .filter(|&it| nodes::is_block(it))
                    .is_some_and(|it| children(it).last() != Some(&node))
            };
            match node.kind() {
                "break_statement" | "continue_statement" => {
                    cuts_off() || loops_around(node).next().is_none()
                }
                kind => kind == "return_statement" && cuts_off(),
            }
        };
        names.count().saturating_sub(other.uses.len())
            + other.statements.iter().filter(is_a_stray_jump).count()
    }

    /// A name like this one that the source does not have.
    pub fn new_name(&self, like: &str) -> String {
        let mut names = (2..).map(|number| format!("{like}{number}"));
        names.find(|name| !self.text.contains(name)).expect("a source is finite")
    }

    pub fn replace(&self, node: Node, text: impl Into<String>) -> Splice {
        Splice::new(node.byte_range(), text)
    }

    /// What comes before the node on its line, if that is blank.
    pub fn indent(&self, node: Node) -> Option<&'a str> {
        let before =
            &self.text[node.start_byte() - node.start_position().column..node.start_byte()];
        before.trim().is_empty().then_some(before)
    }

    /// The statement's whole lines, if nothing but a comment shares them.
    fn own_lines(&self, statement: Node) -> Option<Range<usize>> {
        let (rest, _) = self.text[statement.end_byte()..].split_once('\n')?;
        let is_alone =
            rest.trim().is_empty() || ["#", "//"].iter().any(|it| rest.trim().starts_with(it));
        let start = statement.start_byte() - self.indent(statement)?.len();
        (is_alone && !self.is_bare(statement)).then(|| start..statement.end_byte() + rest.len() + 1)
    }

    fn is_bare(&self, statement: Node) -> bool {
        self.dialect.has_braces() && nodes::is_a_bare_body(statement)
    }

    /// The statement with its comment, and without its indentation, to be put elsewhere.
    pub fn lifted(&self, statement: Node) -> String {
        let (Some(lines), Some(indent)) = (self.own_lines(statement), self.indent(statement))
        else {
            return self.of(statement).into();
        };
        let lines = self.text[lines].lines().map(|it| it.strip_prefix(indent).unwrap_or(it));
        Vec::from_iter(lines).join("\n")
    }

    pub fn remove(&self, statement: Node) -> Option<Splice> {
        let is_alone = statement.parent().is_none_or(|block| children(block).len() == 1);
        if self.is_bare(statement) || is_alone && !self.dialect.has_braces() {
            return None;
        }
        let inline = self.dialect.has_braces().then(|| statement.byte_range());
        Some(Splice::new(self.own_lines(statement).or(inline)?, ""))
    }

    /// Puts statements, which have no indentation yet, beside one that is there.
    pub fn insert(&self, new: &str, Place { statement, is_after }: Place) -> Option<Splice> {
        if let Some((lines, indent)) = self.own_lines(statement).zip(self.indent(statement)) {
            let indented =
                |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { indent });
            let new = String::from_iter(new.lines().map(indented));
            return Some(Splice::insert(if is_after { lines.end } else { lines.start }, new));
        }
        let (old, new) = (self.of(statement), new.replace('\n', " "));
        let both = if is_after { format!("{old} {new}") } else { format!("{new} {old}") };
        let both = if self.is_bare(statement) { format!("{{ {both} }}") } else { both };
        (self.dialect.has_braces() && !new.contains("//")).then(|| self.replace(statement, both))
    }
}

/// Just before a statement, or just after it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub statement: Node<'a>,
    pub is_after: bool,
}

impl<'a> Place<'a> {
    pub fn before(statement: Node<'a>) -> Self {
        Self { statement, is_after: false }
    }

    pub fn after(statement: Node<'a>) -> Self {
        Self { statement, is_after: true }
    }

    pub fn start_of(compound: Node<'a>) -> Option<Self> {
        inside(compound).first().copied().map(Self::before)
    }

    pub fn end_of(compound: Node<'a>) -> Option<Self> {
        inside(compound).pop().map(Self::after)
    }
}
