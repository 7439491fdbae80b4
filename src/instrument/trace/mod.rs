//! Puts probes into a copy of a source, so that its run leaves a [trace](crate::program::Trace).
//!
//! One walk of the syntax tree serves every language, since the grammars name their nodes alike or
//! not at all. A [`Syntax`] spells the probes. They stay within their lines, which keep their numbers.

mod access;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use regex_lite::Regex;
use tree_sitter::{Language, Node, Parser, Tree};

use super::nodes;
use crate::program::{
    Access, CodeMap, Location, Probe, ProbeKind, Statement, StatementKind, pattern,
};
use access::{Aliases, GridAccess};

/// No solution is this large, or nests this deep. Beyond the depth, our own stack is at risk.
const MAX_SOURCE_BYTES: usize = 256 << 10;
const MAX_DEPTH: usize = 200;

/// How a language spells the probes.
pub struct Syntax {
    pub grammar: fn() -> Language,
    /// What comes before the names `step`, `value` and `grid`.
    pub tracer: &'static str,
    /// The arguments after the probe's number that show a grid, in so many `dimensions`.
    pub grid: fn(grid: &str, dimensions: usize, field: Option<Field>) -> String,
    /// What goes before a probe, and between it and an expression that keeps its value.
    pub then: [&'static str; 2],
    /// What goes between a step and the body of a short lambda, up to a bracket that opens.
    pub in_a_lambda: &'static str,
    pub has_braces: bool,
    /// The patterns of statements that read standard input, and that print.
    pub input: &'static str,
    pub output: &'static str,
}

impl Syntax {
    pub fn parse(&self, text: &str) -> Option<Tree> {
        let mut parser = Parser::new();
        parser.set_language(&(self.grammar)()).ok().filter(|()| text.len() <= MAX_SOURCE_BYTES)?;
        parser.parse(text, None)
    }
}

/// The part of a cell that is accessed, where a cell is more than a number.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    Named(&'a str),
    Numbered(&'a str),
}

/// A text with probes, and what they mean.
pub struct Probed {
    pub text: String,
    pub code: Arc<CodeMap>,
}

pub fn add_probes(text: &str, syntax: &Syntax) -> Option<Probed> {
    let tree = syntax.parse(text)?;
    let mut walker = Walker {
        text,
        syntax,
        input: pattern(syntax.input),
        output: pattern(syntax.output),
        may_be_flat: pattern(r"\b25\b").is_match(text),
        code: CodeMap::default(),
        functions: Vec::new(),
        headers: Vec::new(),
        insertions: Vec::new(),
        epilogue: Vec::new(),
    };
    let file = walker.declare(tree.root_node(), StatementKind::Function, Scope::default());
    walker.visit(
        tree.root_node(),
        Scope { statement: Some(file), ..Scope::default() },
        &mut Aliases::default(),
    );
    Some(walker.finish())
}

struct Walker<'a> {
    text: &'a str,
    syntax: &'a Syntax,
    input: Regex,
    output: Regex,
    /// Whether `a[i][j]` may be a cell of the flat grid `a[i]`.
    may_be_flat: bool,
    code: CodeMap,
    /// Each function's statement, and its name.
    functions: Vec<(usize, &'a str)>,
    /// The text of each statement's header.
    headers: Vec<&'a str>,
    insertions: Vec<(usize, String)>,
    /// The probes that follow the simple statement which is being walked.
    epilogue: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct Scope {
    function: usize,
    statement: Option<usize>,
    /// Whether probes can follow the statement, and see what it wrote.
    has_epilogue: bool,
    depth: usize,
}

impl<'a> Walker<'a> {
    fn visit(&mut self, node: Node<'a>, scope: Scope, aliases: &mut Aliases<'a>) {
        let scope = Scope { depth: scope.depth + 1, ..scope };
        let is_in_code = scope.function > 0 || !self.syntax.has_braces;
        if scope.depth > MAX_DEPTH || nodes::is_never_run(node, self.text) {
        } else if let Some(body) = nodes::function_body(node) {
            self.function(node, body, scope);
        } else if let Some(kind) = nodes::statement_kind(node).filter(|_| is_in_code) {
            self.statement(node, kind, scope, aliases);
        } else if let Some(access) = GridAccess::of(node, self.text, aliases) {
            self.access(&access, scope);
            access.inner.into_iter().for_each(|inner| self.visit(inner, scope, aliases));
        } else if nodes::is_block(node) {
            self.visit_children(node, Scope { has_epilogue: false, ..scope }, &mut aliases.clone());
        } else {
            self.visit_children(node, scope, aliases);
        }
    }

    fn visit_children(&mut self, node: Node<'a>, scope: Scope, aliases: &mut Aliases<'a>) {
        for child in node.named_children(&mut node.walk()) {
            self.visit(child, scope, aliases);
        }
    }

    fn function(&mut self, node: Node<'a>, body: Node<'a>, outer: Scope) {
        let own =
            Scope { function: self.code.statements.len(), depth: outer.depth, ..Scope::default() };
        let function = self.declare(node, StatementKind::Function, own);
        self.functions.extend(
            nodes::function_name(node).map(|name| (function, &self.text[name.byte_range()])),
        );
        let mut scope = Scope { statement: Some(function), ..own };
        if nodes::is_short_comparator(node, body, self.text) {
            let statement = self.declare(body, StatementKind::Jump, scope);
            let step = self.probe(statement, ProbeKind::Step, "");
            self.wrap(body, step + self.syntax.in_a_lambda, ")");
            scope.statement = Some(statement);
        }
        let outer_epilogue = std::mem::take(&mut self.epilogue);
        self.visit(body, scope, &mut Aliases::default());
        self.epilogue = outer_epilogue;
    }

    fn statement(
        &mut self,
        node: Node<'a>,
        kind: StatementKind,
        outer: Scope,
        aliases: &mut Aliases<'a>,
    ) {
        let is_compound = matches!(kind, StatementKind::Loop | StatementKind::Branch);
        if nodes::is_misparsed(node, is_compound) {
            return self.visit_children(node, Scope { has_epilogue: false, ..outer }, aliases);
        }
        let statement = self.declare(node, kind, outer);
        let repeats = !self.syntax.has_braces && node.kind() == "while_statement";
        let step =
            self.probe(statement, if repeats { ProbeKind::Round } else { ProbeKind::Step }, "");
        let needs_braces = self.syntax.has_braces && nodes::is_a_bare_body(node);
        let start = node.parent().filter(|it| it.kind() == "labeled_statement").unwrap_or(node);
        match nodes::condition(node).filter(|_| is_compound && !self.syntax.has_braces) {
            Some(condition) => self.wrap(condition, format!(" {step} or ("), ")"),
            None if needs_braces => self.insert(start.start_byte(), format!("{{ {step}; ")),
            None => self.insert(start.start_byte(), step + "; "),
        }

        let has_epilogue = kind == StatementKind::Other;
        let scope = Scope { statement: Some(statement), has_epilogue, ..outer };
        if is_compound {
            let aliases = &mut aliases.clone();
            aliases.note_loop(node, self.text);
            self.visit_children(node, scope, aliases);
        } else {
            self.visit_children(node, scope, aliases);
            aliases.note_assignments(node, self.text);
        }
        let mut epilogue = if has_epilogue { std::mem::take(&mut self.epilogue) } else { vec![] };
        for variable in
            nodes::changed_variables(node, self.text).into_iter().filter(|_| has_epilogue)
        {
            epilogue.push(self.probe(statement, ProbeKind::Value, self.text_of(variable)));
        }
        for probe in epilogue {
            let text =
                if self.syntax.has_braces { format!(" {probe};") } else { format!("; {probe}") };
            self.insert(node.end_byte(), text);
        }
        if needs_braces {
            self.insert(node.end_byte(), " }".into());
        }
    }

    fn access(&mut self, access: &GridAccess<'a>, scope: Scope) {
        let is_run = |&it: &usize| self.code.statements[it].kind != StatementKind::Function;
        let Some(statement) = scope.statement.filter(is_run) else { return };
        for view in access.views(self.may_be_flat) {
            let arguments = (self.syntax.grid)(view.grid, view.indices.len(), view.field);
            if access.kind != Access::Write {
                let probe = self.probe(statement, ProbeKind::Grid(access.kind), &arguments);
                let [before, between] = self.syntax.then;
                self.wrap(access.operand, format!("{before}{probe}{between}"), ")");
            } else if scope.has_epilogue {
                let cell = view.cell().into_iter().flatten();
                let mut probes =
                    Vec::from_iter([ProbeKind::Row, ProbeKind::Column].into_iter().zip(cell));
                probes.push((ProbeKind::Grid(Access::Write), &arguments));
                for (kind, arguments) in probes {
                    let probe = self.probe(statement, kind, arguments);
                    self.epilogue.push(probe);
                }
            }
        }
    }

    fn declare(&mut self, node: Node<'a>, kind: StatementKind, scope: Scope) -> usize {
        let header = self.text[node.start_byte()..nodes::header_end(node)].trim_end();
        let reads_input = kind != StatementKind::Function && self.input.is_match(header);
        let kind = match kind {
            StatementKind::Other | StatementKind::Branch if reads_input => StatementKind::Input,
            StatementKind::Other if self.is_output(header) => StatementKind::Output,
            kind => kind,
        };
        let first_line = node.start_position().row + 1;
        let lines = |text: &str| Location {
            first_line,
            last_line: first_line + text.matches('\n').count(),
        };
        let statements = &mut self.code.statements;
        statements.push(Statement {
            kind,
            location: lines(self.text[node.byte_range()].trim_end()),
            header: lines(header),
            parent: scope.statement,
            function: scope.function,
            is_entry: kind != StatementKind::Function
                && statements
                    .iter()
                    .skip(scope.function + 1)
                    .all(|it| it.function != scope.function),
            reads_input,
            calls: Vec::new(),
        });
        self.headers.push(if kind == StatementKind::Function { "" } else { header });
        statements.len() - 1
    }

    fn is_output(&self, statement: &str) -> bool {
        self.output.is_match(statement) && !statement.contains("stderr")
    }

    /// Adds a probe, and returns the call that fires it.
    fn probe(&mut self, statement: usize, kind: ProbeKind, arguments: &str) -> String {
        let (number, tracer) = (self.code.probes.len(), self.syntax.tracer);
        self.code.probes.push(Probe { statement, kind });
        match kind {
            ProbeKind::Step | ProbeKind::Round => format!("{tracer}step({number})"),
            ProbeKind::Grid(_) => format!("{tracer}grid({number}, {arguments})"),
            _ => format!("{tracer}value({number}, ({arguments}))"),
        }
    }

    fn wrap(&mut self, node: Node, before: String, after: &str) {
        self.insert(node.start_byte(), before);
        self.insert(node.end_byte(), after.into());
    }

    fn insert(&mut self, byte: usize, text: String) {
        self.insertions.push((byte, text));
    }

    fn text_of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    fn finish(mut self) -> Probed {
        let call = pattern(r"(\w+)\s*\(");
        for (statement, header) in self.code.statements.iter_mut().zip(self.headers) {
            let called =
                Vec::from_iter(call.captures_iter(header).map(|found| found.extract::<1>().1[0]));
            let functions = self.functions.iter();
            statement.calls =
                functions.filter(|(_, name)| called.contains(name)).map(|it| it.0).collect();
        }
        Probed {
            text: super::draft::with_insertions(self.text, self.insertions),
            code: self.code.into(),
        }
    }
}
