//! Why a program could not be built or started, and what to install.

use crate::cli::console::Failure;
use crate::cli::files::reason;
use crate::language::{Language, say};
use crate::runner::{Error, Toolchain};

pub fn failure(error: &Error, language: Language) -> Failure {
    let (what, fix) = match error {
        Error::Interrupted => return Failure::Interrupted,
        Error::Missing(toolchain, name) => {
            let (product, command) = installer(*toolchain);
            let fix = say!(
                language,
                "install {product} ({command}), then open a new terminal",
                "{product} 설치 후 터미널을 새로 여세요 ({command})",
            );
            (
                say!(language, "`{name}` is not on PATH", "PATH에서 찾을 수 없습니다: `{name}`"),
                Some(fix),
            )
        }
        Error::Compile(output) => (output.clone(), None),
        Error::CompileTimeout => (
            say!(
                language,
                "the compiler took too much time or memory",
                "컴파일러가 시간이나 메모리를 너무 많이 씁니다",
            ),
            None,
        ),
        Error::CannotStart(name, error) => {
            let reason = reason(error, language);
            (
                say!(language, "cannot start `{name}`: {reason}", "`{name}` 실행 실패: {reason}"),
                None,
            )
        }
        Error::Scratch(error) => {
            let reason = reason(error, language);
            (
                say!(
                    language,
                    "cannot use the temporary folder: {reason}",
                    "임시 폴더를 쓸 수 없습니다: {reason}"
                ),
                None,
            )
        }
    };
    Failure::new(what, fix)
}

pub fn unknown_language(path: &str, language: Language) -> Failure {
    Failure::new(
        say!(
            language,
            "cannot tell the language of {path}",
            "어떤 언어인지 알 수 없습니다: {path}"
        ),
        say!(
            language,
            "give a .c, .cpp, .java, .py, .js, .kt or .rs file, or a command to run after --",
            ".c, .cpp, .java, .py, .js, .kt, .rs 파일을 주거나, -- 뒤에 실행할 명령을 적으세요",
        ),
    )
}

/// What to install, and one way to do it on this platform.
fn installer(toolchain: Toolchain) -> (&'static str, &'static str) {
    let (product, [windows, mac, linux]) = match toolchain {
        Toolchain::C | Toolchain::Cpp => {
            ("GCC", ["MinGW-w64: https://winlibs.com", "xcode-select --install", "apt install g++"])
        }
        Toolchain::Java => {
            ("JDK", ["https://adoptium.net", "brew install openjdk", "apt install default-jdk"])
        }
        Toolchain::Kotlin => ("Kotlin + JDK", ["https://kotlinlang.org"; 3]),
        Toolchain::Python => {
            ("Python 3", ["https://www.python.org", "brew install python", "apt install python3"])
        }
        Toolchain::PyPy => {
            ("PyPy 3", ["https://pypy.org", "brew install pypy3", "apt install pypy3"])
        }
        Toolchain::JavaScript => {
            ("Node.js", ["https://nodejs.org", "brew install node", "apt install nodejs"])
        }
        Toolchain::Rust => ("Rust", ["https://rustup.rs"; 3]),
    };
    match std::env::consts::OS {
        "windows" => (product, windows),
        "macos" => (product, mac),
        _ => (product, linux),
    }
}
