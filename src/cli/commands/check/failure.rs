//! Why a program could not be built or started, and what to install.

use crate::cli::console::Failure;
use crate::cli::files::reason;
use crate::language::{Language, printable, say};
use crate::present::report::first_errors;
use crate::runner::{Error, System, Toolchain, languages};

/// How much of a broken tool's own words is quoted.
const MAX_LINES: usize = 5;

pub fn failure(error: &Error, toolchain: Option<&Toolchain>, language: Language) -> Failure {
    let install = toolchain.map(|Toolchain { install, .. }| {
        let (product, command) = (install.product, install.on(System::current()));
        say!(
            language,
            "install {product} ({command}), then open a new terminal",
            "{product} 설치 후 터미널을 새로 여세요 ({command})",
        )
    });
    let or_install =
        |first: String| Some(install.iter().fold(first, |first, second| first + second));
    let (what, fix) = match error {
        // A session deals with a disagreement itself.
        Error::Interrupted | Error::Disagreement => return Failure::Interrupted,
        Error::Missing(name) => (
            say!(language, "`{name}` is not on PATH", "PATH에서 찾을 수 없습니다: `{name}`"),
            install,
        ),
        Error::Compile(output, _) => (output.clone(), None),
        Error::BrokenTool { tool, output } => {
            let words = quoted(output);
            let what = say!(
                language,
                "`{tool}` fails even on a trivial program, so yours was not judged{words}",
                "`{tool}` 도구가 아주 간단한 프로그램에서도 실패해서 채점하지 못했습니다{words}",
            );
            let fix = say!(
                language,
                "check this terminal's limits and environment variables; if they are in order,\n",
                "이 터미널의 자원 제한과 환경 변수를 확인하세요. 이상이 없다면\n",
            );
            (what, or_install(fix))
        }
        Error::ToolFailed { tool, output } => {
            let words = quoted(output);
            let what = say!(
                language,
                "`{tool}` was stopped, or failed without naming an error in your program, so that was not judged{words}",
                "`{tool}` 도구가 중단되었거나 코드의 오류가 아닌 이유로 실패해서 채점하지 못했습니다{words}",
            );
            let fix = say!(
                language,
                "check this computer's free memory and disk, and this terminal's limits, then try again",
                "이 컴퓨터의 남은 메모리와 디스크, 이 터미널의 자원 제한을 확인하고 다시 실행하세요",
            );
            (what, Some(fix))
        }
        Error::OldTool { version, standard, errors } => {
            let (version, errors) = (printable(version), first_errors(errors, language));
            let errors = errors.trim_end();
            let what = say!(
                language,
                "`{version}` is too old for {standard}, so its errors may not be your fault:\n{errors}",
                "`{version}` 버전은 너무 오래되어 {standard} 문법을 다 지원하지 못합니다. 아래 오류는 내 코드의 잘못이 아닐 수 있습니다.\n{errors}",
            );
            let fix = say!(
                language,
                "fix any that is plainly a typo; for the rest, get a newer version:\n",
                "오타 같은 실수라면 고치면 됩니다. 그렇지 않다면 최신 버전의\n",
            );
            (what, or_install(fix))
        }
        Error::MissingLibrary { code, output } => {
            let words = quoted(output);
            let what = say!(
                language,
                "the program cannot start: a library (DLL) that it needs is missing or unfit ({code}){words}",
                "필요한 라이브러리(DLL)가 없거나 맞지 않아서 프로그램을 시작할 수 없습니다({code}){words}",
            );
            let fix = say!(
                language,
                "give its source file, or link it statically",
                "소스 파일을 지정하거나, 정적으로 링크해서 다시 빌드하세요",
            );
            (what, Some(fix))
        }
        Error::Foreign => (
            say!(
                language,
                "this program was built for another system",
                "다른 운영체제용으로 빌드된 프로그램입니다"
            ),
            Some(say!(language, "give its source file instead", "대신 소스 파일을 지정하세요")),
        ),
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
        Error::TempDir(error) => {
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

/// A tool's first words, each on a line of its own.
fn quoted(output: &str) -> String {
    let lines = output.lines().filter(|line| !line.trim().is_empty()).take(MAX_LINES);
    lines.map(|line| format!("\n{}", printable(line))).collect()
}

pub fn unknown_language(path: &str, language: Language) -> Failure {
    let mut endings = languages::endings();
    let (last, others) = (endings.pop().unwrap_or_default(), endings.join(", "));
    Failure::new(
        say!(
            language,
            "cannot tell the language of {path}",
            "어떤 언어인지 알 수 없습니다: {path}"
        ),
        say!(
            language,
            "give a {others} or {last} file, a built program, or a command to run after --",
            "{others}, {last} 파일이나 실행 파일을 주거나, -- 뒤에 실행할 명령을 적으세요",
        ),
    )
}

pub fn not_a_notebook(path: &str, language: Language) -> Failure {
    Failure::new(
        say!(
            language,
            "{path} is not a Jupyter notebook",
            "Jupyter 노트북 파일이 아닙니다: {path}"
        ),
        say!(language, "save its code as a .py file", "코드를 .py 파일로 저장하세요"),
    )
}
