//! Has the page build a copy of a source, with Pyodide or with Clang.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::page::{Build, Page, Product};
use crate::instrument::c::visual_studio::Survey;
use crate::instrument::trace::{Probed, add_probes};
use crate::instrument::{Names, c, disguise, python};
use crate::program::{Allowance, CodeMap, Content, Extension, Source, pattern};

const FOR_WASI: [&str; 10] = [
    "-fno-exceptions",
    "-D_WASI_EMULATED_SIGNAL",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_WASI_EMULATED_MMAN",
    "-lwasi-emulated-signal",
    "-lwasi-emulated-process-clocks",
    "-lwasi-emulated-mman",
    // A stack of 64 MB that lies first traps when it is full, where another would overwrite data.
    "-Wl,--stack-first,-z,stack-size=67108864,--export=__stack_pointer,--max-memory=1073741824",
    "-Wl,--wrap=abort",
    c::WASI_GAPS.0,
];
const CHECKS: [&str; 9] = [
    "-O1",
    // With these, the page finds the line of a check that fails inside the library.
    "-gline-tables-only",
    c::OWN_SANITIZER[0],
    c::OWN_SANITIZER[1],
    "-fno-sanitize-recover=all",
    "-fno-sanitize-link-runtime",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    // With these, a failed bounds check says what it was.
    "-D_LIBCPP_ENABLE_EXPERIMENTAL",
    "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
];
/// Errors that a flag may mend. Any other is not worth the wait for a second try.
const SECOND_TRIES: [(&str, &str); 2] = [
    (
        "no member named|no template named|not allowed in function prototype|no matching",
        "-std=gnu++20",
    ),
    // Clang's headers bring in more names than GCC's, such as `visit`.
    (AMBIGUOUS, "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"),
];
const AMBIGUOUS: &str = r"reference to '\w+' is ambiguous";
/// Errors that a judge's GCC gives for some sources, and not for others.
const STRICTER: &str = "variable-sized object may not be initialized|method is not marked const";
/// Errors that a judge's GCC would not give.
const GAPS: &str = concat!(
    r"exceptions disabled|__cxa_|Setjmp|pthread|undeclared identifier '__\w+'|named '__\w+'|initial memory|maximum memory",
    r"|'(?:(?:ext|bits|sys)/[^']*|\w+intrin\.h|omp\.h)' file not found",
);

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SourceLanguage {
    Python,
    C,
    Cpp,
}

pub struct Program {
    pub product: Product,
    pub names: Names,
    pub extensions: Vec<Extension>,
    /// How to build it again with sanitizers or probes. Python needs no build for those.
    pub recipe: Option<Recipe>,
    /// The meaning of its probes, once it has some.
    pub code: Option<Arc<CodeMap>>,
}

pub struct Refused {
    pub errors: String,
    pub extensions: Vec<Extension>,
    pub cause: Cause,
}

/// Whose doing a compile error is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Source,
    Page,
    /// Clang is stricter here than GCC often is.
    Either,
}

/// A copy of a C or C++ source, and how to compile it.
pub struct Recipe {
    file: &'static str,
    text: String,
    command: Vec<&'static str>,
}

impl Recipe {
    pub async fn build_sanitized(&self, page: &Page) -> Option<Product> {
        self.build(&CHECKS, page).await.ok()
    }

    pub async fn build_traced(&self, page: &Page) -> Option<(Product, Arc<CodeMap>)> {
        let Probed { text, code } = add_probes(&self.text, &c::SYNTAX)?;
        let traced = Self { text, file: self.file, command: self.command.clone() };
        Some((traced.build(&c::TRACER, page).await.ok()?, code))
    }

    async fn build(&self, flags: &[&'static str], page: &Page) -> Result<Product, String> {
        let files = c::SUPPORT.into_iter().chain([c::WASI_GAPS, (self.file, &self.text)]).collect();
        page.build(&Build { files, command: [&self.command, flags].concat() }).await
    }
}

impl SourceLanguage {
    pub fn source(self, name: String, text: &str) -> Source {
        let not_code = if self == Self::Python { python::NOT_CODE } else { c::NOT_CODE };
        Source::new(name, text.as_bytes(), not_code)
    }

    pub fn allowance(self) -> Allowance {
        if self == Self::Python { python::ALLOWANCE } else { Allowance::NONE }
    }

    pub async fn build(
        self,
        source: &Source,
        content: Content,
        page: &Page,
    ) -> Result<Program, Refused> {
        match self {
            Self::Python => build_python(source, page).await,
            Self::C | Self::Cpp => build_c(source, self == Self::Cpp, content, page).await,
        }
    }
}

async fn build_python(source: &Source, page: &Page) -> Result<Program, Refused> {
    let names = Names::new(python::FILE, source, Some(python::OWN_FRAMES));
    let text = python::text(&disguise(source, python::AS_ON_LINUX));
    let (traced, code) = add_probes(&text, &python::SYNTAX).map(|it| (it.text, it.code)).unzip();
    let copies =
        [(python::FILE, &text[..]), (python::TRACED_FILE, traced.as_deref().unwrap_or_default())];
    let files = python::SUPPORT.into_iter().chain([python::BROWSER_HOST]).chain(copies).collect();
    match page.build(&Build { files, command: vec![python::FILE] }).await {
        Ok(product) => Ok(Program { product, names, extensions: Vec::new(), recipe: None, code }),
        Err(errors) => Err(Refused {
            errors: names.restore(&errors),
            extensions: Vec::new(),
            cause: Cause::Source,
        }),
    }
}

/// Builds the first copy that compiles.
async fn build_c(
    source: &Source,
    is_cpp: bool,
    content: Content,
    page: &Page,
) -> Result<Program, Refused> {
    let [compiler, language, file, standard] = match is_cpp {
        true => ["clang++", "c++", "solution.cpp", "-std=gnu++17"],
        false => ["clang", "c", "solution.c", "-std=gnu11"],
    };
    let names = Names::new(file, source, None);
    let mut extensions = match Survey::of(source, file) {
        None => Vec::new(),
        Some(survey) => {
            let files = BTreeMap::from([(file, survey.text.as_str())]);
            let command = [compiler].into_iter().chain(survey.arguments()).collect();
            survey.extensions(&page.step(&Build { files, command }).await.stdout)
        }
    };
    extensions.extend(c::mixed_streams(source));
    let copies = c::copies(source, &disguise(source, c::AS_ON_LINUX), &extensions, true);
    let start = [compiler, standard, "-x", language, file];
    let command =
        [&start[..], &c::arguments(&copies), c::clang_leniency(is_cpp), &FOR_WASI].concat();

    let flags = match content {
        Content::OneProgram | Content::LikelyFix => vec!["-O2"],
        Content::Variants => [&c::VARIANTS[..], &[c::EVERY_CLANG_ERROR]].concat(),
    };
    let (mut errors, mut is_ambiguous_only_here) = (String::new(), false);
    for copy in copies {
        let mut recipe = Recipe { file, text: copy.text.clone(), command: command.clone() };
        let mut built = recipe.build(&flags, page).await;
        for (signs, flag) in SECOND_TRIES.into_iter().filter(|_| is_cpp) {
            if built.as_ref().is_err_and(|first| pattern(signs).is_match(first)) {
                recipe.command.push(flag);
                let second = recipe.build(&flags, page).await;
                is_ambiguous_only_here = signs == AMBIGUOUS
                    && second.as_ref().is_err_and(|it| !pattern(AMBIGUOUS).is_match(it));
                built = second.or(built);
            }
        }
        match built {
            Ok(product) => {
                return Ok(Program {
                    product,
                    names,
                    extensions: copy.still_has(extensions),
                    recipe: Some(recipe),
                    code: None,
                });
            }
            Err(output) => errors = names.restore(&output),
        }
    }
    let gaps = pattern(GAPS);
    let cause = if errors.lines().any(|line| line.contains("error") && gaps.is_match(line)) {
        Cause::Page
    } else if is_ambiguous_only_here || pattern(STRICTER).is_match(&errors) {
        Cause::Either
    } else {
        Cause::Source
    };
    Err(Refused { errors, extensions, cause })
}
