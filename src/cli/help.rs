//! The text of `--help`.

use clap::{Arg, ArgAction, Command};

use crate::language::{Language, say};
use crate::present::style::HEADING;
use crate::puzzles::{Listing, listings};
use crate::runner::languages;

/// Gives a command and its subcommands their help.
pub fn localise(command: Command, language: Language) -> Command {
    let flag = |name, short, action| Arg::new(name).long(name).short(short).action(action);
    let command = command
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .subcommand_help_heading(say!(language, "Commands", "명령"));
    describe(command, language).mut_subcommands(|subcommand| describe(subcommand, language))
}

fn describe(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let (usage, heading) = (say!(language, "Usage", "사용법"), say!(language, "Examples", "예시"));
    let examples: String =
        examples(&name).iter().map(|line| format!("\n  rotagrid {line}")).collect();
    command
        .about(about(&name, language))
        .help_template(format!(
            "{{about}}\n\n{HEADING}{usage}:{HEADING:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .after_help(format!("{HEADING}{heading}:{HEADING:#}{examples}"))
        .mut_args(|argument| {
            let heading = match argument.is_positional() {
                true => say!(language, "Arguments", "인자"),
                false => say!(language, "Options", "옵션"),
            };
            let help = help(&name, argument.get_id().as_str(), language);
            // Under a heading of our own, clap would sort the positionals by name.
            let argument = match argument.get_id().as_str() {
                "puzzle" => argument.display_order(0),
                "sources" => argument.display_order(1),
                _ => argument,
            };
            let has_values = argument.get_action().takes_values();
            argument
                .help(help.unwrap_or_default())
                .help_heading(heading)
                .hide_possible_values(has_values)
        })
}

fn about(command: &str, language: Language) -> String {
    match command {
        "check" => say!(
            language,
            "Test your program, and name its mistake",
            "내 프로그램을 채점하고 어떤 실수인지 알려 줍니다",
        ),
        "statement" => say!(language, "Print the problem", "문제를 보여 줍니다"),
        "solve" => say!(language, "Print the answer to an input", "입력의 정답을 출력합니다"),
        "explain" => say!(
            language,
            "Show an answer step by step",
            "정답이 나오는 과정을 단계별로 보여 줍니다",
        ),
        "validate" => say!(
            language,
            "Say whether the judge could have issued an input",
            "입력이 문제의 조건을 지키는지 검사합니다",
        ),
        "gen" => say!(
            language,
            "Generate legal inputs, or the test suite",
            "조건에 맞는 입력이나 테스트 모음을 만듭니다",
        ),
        "mistakes" => say!(
            language,
            "List the mistakes that check can name",
            "check가 찾아낼 수 있는 실수의 목록을 보여 줍니다",
        ),
        "completions" => say!(
            language,
            "Print a shell's completion script",
            "셸 자동 완성 스크립트를 출력합니다",
        ),
        "licenses" => say!(
            language,
            "Print the licences of the libraries in this program",
            "이 프로그램에 포함된 라이브러리의 라이선스를 출력합니다",
        ),
        _ => {
            let line = |each: &Listing| format!("\n  {:9}{}", each.name, each.origin.get(language));
            let puzzles: String = listings().iter().map(line).collect();
            say!(
                language,
                "Find out why your solution to one of two rotation puzzles is wrong:{puzzles}",
                "아래 두 문제에서 내 풀이가 왜 틀렸는지 찾아 줍니다.{puzzles}",
            )
        }
    }
}

fn examples(command: &str) -> &'static [&'static str] {
    match command {
        "check" => &[
            "check ruins Main.java",
            "check ruins main.py --watch",
            "check ruins main.py --reveal input",
            "check ruins main.cpp --fix",
            "check atelier main.py --pypy --only mine.txt",
            "check ruins submissions --format csv > results.csv",
            "check ruins -- ruby main.rb",
        ],
        "statement" => &["statement ruins", "statement atelier --output atelier.html"],
        "solve" => &["solve ruins input.txt", "solve atelier a.in b.in"],
        "explain" => &[
            "explain ruins input.txt --turns 2-3",
            "explain atelier input.txt --output replay.html",
        ],
        "validate" => &["validate ruins input.txt", "validate atelier 1.in 2.in --strict"],
        "gen" => &[
            "gen ruins --family ties --seed 7",
            "gen atelier --count 100 --out cases",
            "gen ruins --suite --out suite",
            "gen atelier --package --out atelier",
        ],
        "mistakes" => &["mistakes ruins", "mistakes atelier --format json"],
        "completions" => &[
            "completions powershell | Out-String | Invoke-Expression",
            "completions bash > ~/.local/share/bash-completion/completions/rotagrid",
        ],
        "licenses" => &["licenses > notices.txt"],
        _ => &[
            "check ruins Main.java",
            "solve atelier input.txt",
            "explain ruins input.txt --output replay.html",
        ],
    }
}

fn help(command: &str, argument: &str, language: Language) -> Option<String> {
    Some(match (command, argument) {
        (_, "help") => say!(language, "Print help", "도움말을 출력합니다"),
        (_, "version") => say!(language, "Print the version", "버전을 출력합니다"),
        (_, "lang") => {
            say!(language, "en or ko [default: the system's]", "en 또는 ko [기본값: 시스템 언어]")
        }
        (_, "puzzle") => Vec::from_iter(listings().iter().map(|each| each.name))
            .join(&say!(language, " or ", " 또는 ")),
        (_, "file" | "files") => say!(
            language,
            "The input; none or - is standard input",
            "입력 파일. 생략하거나 -를 쓰면 표준 입력",
        ),
        (_, "shell") => say!(
            language,
            "bash, elvish, fish, powershell or zsh",
            "bash, elvish, fish, powershell, zsh 중 하나",
        ),
        ("explain", "format") => say!(
            language,
            "text, json or html [default: by --output's ending]",
            "text, json, html [기본값: --output의 확장자에 따름]",
        ),
        ("check", "format") => {
            say!(language, "text, json or csv [default: text]", "text, json, csv [기본값: text]")
        }
        (_, "format") => {
            say!(language, "text or json [default: text]", "text 또는 json [기본값: text]")
        }
        ("statement", "output") => say!(
            language,
            "Write to this file; a .html name makes a page",
            "이 파일에 저장합니다. 이름이 .html이면 웹 페이지",
        ),
        (_, "output") => say!(language, "Write to this file", "이 파일에 저장합니다"),
        (_, "case") => {
            say!(language, "Which case of several [default: 1]", "설명할 케이스 번호 [기본값: 1]")
        }
        (_, "turns") => say!(
            language,
            "Only these turns of ruins, as in 5-20",
            "ruins에서 보여 줄 턴 (예: 5-20)"
        ),
        ("gen", "seed") => say!(
            language,
            "The same seed gives the same cases [default: random]",
            "시드가 같으면 같은 입력이 나옵니다 [기본값: 무작위]",
        ),
        (_, "count") => say!(language, "How many cases [default: 1]", "케이스 개수 [기본값: 1]"),
        (_, "family") => {
            let list = |each: &Listing| {
                let lines = Vec::from_iter((each.families)().chunks(4).map(|line| line.join(", ")));
                format!("\n{:9}{}", format!("{}:", each.name), lines.join(",\n         "))
            };
            let lists: String = listings().iter().map(list).collect();
            say!(
                language,
                "The kind of case [default: uniform]{lists}",
                "입력의 유형 [기본값: uniform]{lists}"
            )
        }
        (_, "suite") => say!(
            language,
            "Write the test suite that check uses",
            "check가 쓰는 테스트 모음을 저장합니다"
        ),
        (_, "package") => say!(
            language,
            "Write a problem package for DOMjudge or Kattis",
            "DOMjudge나 Kattis에 올릴 문제 패키지를 만듭니다"
        ),
        (_, "strict") => say!(
            language,
            "Also demand the judge's exact spelling",
            "공백과 줄 바꿈까지 채점 데이터와 같은지 검사합니다"
        ),
        ("gen", "out") => say!(
            language,
            "Write NAME.in and NAME.out files to this folder",
            "이 폴더에 이름.in과 이름.out 파일을 저장합니다",
        ),
        (_, "force") => {
            say!(language, "Overwrite files of the same names", "같은 이름의 파일을 덮어씁니다")
        }
        (_, "sources") => {
            let mut endings = languages::endings();
            let (last, others) = (endings.pop()?, endings.join(" "));
            say!(
                language,
                "Your program: {others} {last}, or a built one.\nSeveral, a folder or a .zip give one table",
                "내 소스 파일({others} {last})이나 실행 파일.\n여러 개나 폴더, .zip을 주면 표로 보여 줍니다",
            )
        }
        (_, "out") => say!(
            language,
            "Where to save a counterexample [default: a temp folder]",
            "반례를 저장할 폴더 [기본값: 임시 폴더]",
        ),
        (_, "seed") => say!(
            language,
            "The seed of the random inputs [default: 0]",
            "무작위 입력의 시드 [기본값: 0]"
        ),
        (_, "input") => say!(
            language,
            "Run the cases in this file too; may be repeated",
            "이 파일의 케이스도 실행합니다 (여러 번 지정 가능)",
        ),
        (_, "only") => say!(
            language,
            "Run just this file's cases, and show all prints",
            "이 파일의 케이스만 실행하고 출력을 모두 보여 줍니다",
        ),
        (_, "watch") => say!(
            language,
            "Check again whenever the file is saved",
            "파일을 저장할 때마다 다시 검사합니다"
        ),
        (_, "reveal") => say!(
            language,
            "Show no more than verdict, input, cause or all\n[default: all]",
            "보여 줄 범위: verdict(결과), input(반례),\ncause(원인), all(전부) [기본값: all]",
        ),
        (_, "fix") => say!(
            language,
            "Search for a small edit that makes it pass",
            "통과하게 만드는 작은 수정을 찾습니다",
        ),
        (_, "fix_time") => say!(
            language,
            "How long --fix may search [default: 30]",
            "--fix로 찾는 시간 [기본값: 30]",
        ),
        (_, "time_limit") => say!(
            language,
            "The limit for one run, with no allowance added",
            "실행 1회당 시간 제한 (추가 시간 없음)",
        ),
        (_, "pypy") => say!(language, "Run Python with PyPy", "Python을 PyPy로 실행합니다"),
        (_, "fresh") => say!(
            language,
            "Start a new process for every run (slower)",
            "실행할 때마다 프로세스를 새로 띄웁니다(느림)"
        ),
        (_, "command") => {
            say!(language, "A command to run, in place of SOURCE", "소스 파일 대신 실행할 명령",)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crate::Language;
    use crate::cli::args::Cli;

    #[test]
    fn every_argument_has_help() {
        let root = Cli::localised(Language::Korean);
        root.clone().debug_assert();
        for argument in root.get_subcommands().chain([&root]).flat_map(|each| each.get_arguments())
        {
            assert!(
                argument.get_help().is_some_and(|help| !help.to_string().is_empty()),
                "{}",
                argument.get_id()
            );
        }
    }
}
