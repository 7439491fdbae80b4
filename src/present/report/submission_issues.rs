//! The list of what to change before submitting.

use super::context::Context;
use super::excerpt::{quote, source_lines};
use super::text::list;
use crate::judge::{Issue, SubmissionIssue};
use crate::language::{Language, say};
use crate::present::layout::hang;
use crate::present::style::{HEADING, paint};
use crate::program::{Extension, ExtensionKind, Location};

/// More lines of one kind are only listed by number.
const MAX_QUOTED: usize = 3;

pub fn submission_issues(submission_issues: &[SubmissionIssue], context: &Context) -> String {
    let item = |(text, lines): (String, Vec<Location>)| {
        let quoted = lines.into_iter().map(|line| source_lines(context, Some(line), 4));
        hang("  - ", &text) + &quoted.collect::<String>()
    };
    let items = String::from_iter(items(submission_issues, context.language).into_iter().map(item));
    if items.is_empty() { items } else { paint(HEADING, title(context.language)) + "\n" + &items }
}

pub fn title(language: Language) -> String {
    say!(language, "Before you submit:", "제출하기 전에 고칠 것:")
}

/// A paragraph for each kind, and the lines to quote under it.
pub fn items(
    submission_issues: &[SubmissionIssue],
    language: Language,
) -> Vec<(String, Vec<Location>)> {
    let mut kinds: Vec<(String, Vec<Location>)> = Vec::new();
    for issue in submission_issues {
        let sentence = sentence(issue, language);
        match kinds.iter_mut().find(|(known, _)| *known == sentence) {
            Some((_, lines)) => lines.extend(issue.location),
            None => kinds.push((sentence, Vec::from_iter(issue.location))),
        }
    }
    kinds.sort_by_key(|(_, lines)| lines.first().map_or(usize::MAX, |it| it.first_line));

    let item = |(sentence, lines): &(String, Vec<Location>)| {
        let numbers =
            list(&Vec::from_iter(lines.iter().map(|it| it.first_line.to_string())), language);
        let text = match lines.len() {
            0 => sentence.clone(),
            1 => say!(language, "Line {numbers}: {sentence}", "{numbers}번째 줄: {sentence}"),
            _ => say!(language, "Lines {numbers}: {sentence}", "{numbers}번째 줄: {sentence}"),
        };
        (text, lines.iter().copied().take(MAX_QUOTED).collect())
    };
    kinds.iter().map(item).collect()
}

fn sentence(issue: &SubmissionIssue, language: Language) -> String {
    match &issue.kind {
        Issue::Extension(extension) => of_extension(extension, language),
        Issue::OtherFile { name } => {
            let name = quote(name);
            say!(
                language,
                "It needs `{name}`, which lies beside it. A judge takes one file, so move that code into this one.",
                "같은 폴더에 있는 다른 파일(`{name}`)이 필요합니다. 채점기에는 파일을 하나만 낼 수 있으니, 그 코드를 이 파일로 옮기세요.",
            )
        }
        Issue::OtherPuzzle { name } => say!(
            language,
            "It solves the samples of the other puzzle, {name}. Check it with `rotagrid check {name}`.",
            "다른 문제({name})의 예제를 맞히는 프로그램입니다. `rotagrid check {name}` 명령으로 검사하세요.",
        ),
        Issue::InputFile { path } => {
            let path = path.as_ref().map_or(String::new(), |path| {
                let path = quote(path);
                say!(language, " (`{path}`)", "(`{path}`)")
            });
            say!(
                language,
                "It needs a local file{path}, which the judge does not have. Read standard input instead.",
                "채점기에는 없는 로컬 파일{path}을 엽니다. 파일 대신 표준 입력을 읽도록 고치세요.",
            )
        }
        Issue::AnswerFile { path } => {
            let path = quote(path);
            say!(
                language,
                "The answer goes to a file (`{path}`), which the judge does not read. Print it to standard output instead.",
                "답을 파일(`{path}`)에 씁니다. 채점기는 파일을 읽지 않으므로 표준 출력으로 출력하세요.",
            )
        }
        Issue::CaseCount => say!(
            language,
            "It reads a case count first. This judge gives one case and no count, so remove that read and run the case once.",
            "첫 줄을 테스트 케이스 수(T)로 읽습니다. 이 문제의 입력에는 T가 없으므로, T를 읽지 말고 한 번만 실행하세요.",
        ),
        Issue::Label => say!(
            language,
            "It prints a label such as `#1`. Print the answer alone.",
            "`#1` 같은 번호를 출력합니다. 답만 출력하세요.",
        ),
        Issue::ExitCode(code) if issue.location.is_some() => say!(
            language,
            "After its answer it exits with code {code}, and any code but 0 is a runtime error. Declare `int main`, and end it with `return 0;`.",
            "답을 출력한 뒤 종료 코드가 0이 아니어서(종료 코드 {code}) 런타임 에러가 됩니다. `int main`으로 선언하고 `return 0;`으로 끝내세요.",
        ),
        Issue::ExitCode(code) => say!(
            language,
            "After its answer it exits with code {code}, and any code but 0 is a runtime error. Exit with 0.",
            "답을 출력한 뒤 종료 코드가 0이 아니어서(종료 코드 {code}) 런타임 에러가 됩니다. 종료 코드 0으로 끝내세요.",
        ),
        Issue::ReadsPastTheEnd => say!(
            language,
            "After its answer it reads past the end of the input, and fails. Stop reading once the one case is read.",
            "답을 출력한 뒤, 입력이 끝났는데도 더 읽으려다 오류가 납니다. 케이스 하나를 읽은 뒤에는 입력을 더 읽지 마세요.",
        ),
        Issue::CrashesAfterAnswering => say!(
            language,
            "It crashes after it has printed its answer, which is a runtime error all the same.",
            "답을 출력한 뒤에 비정상 종료됩니다. 이것도 런타임 에러입니다.",
        ),
        Issue::Layout { lacks_spaces: true } => say!(
            language,
            "It prints its numbers with nothing between them. Put one space between each two.",
            "수를 붙여서 출력합니다. 수 사이에 공백을 하나씩 넣으세요.",
        ),
        Issue::Layout { lacks_spaces: false } => say!(
            language,
            "Its output is not in the judge's format. Print the answer alone, on one line, with single spaces between numbers.",
            "출력 형식이 다릅니다. 답만 한 줄에 출력하고, 수 사이는 공백 하나로 구분하세요.",
        ),
    }
}

fn of_extension(Extension { spelling, kind, .. }: &Extension, language: Language) -> String {
    let name = quote(spelling);
    match *kind {
        ExtensionKind::VisualStudio { portable } => of_visual_studio(&name, portable, language),
        ExtensionKind::Console => say!(
            language,
            "`{name}` is for the Windows console, and of no use on the judge. Remove it.",
            "Windows 콘솔용 명령(`{name}`)은 채점기에서는 쓸모가 없습니다. 지우세요.",
        ),
        ExtensionKind::Package => say!(
            language,
            "`{name}` is installed on this computer, but is not in the standard library. Baekjoon has no such modules, and any other judge may lack it too. Do without it.",
            "이 컴퓨터에는 설치되어 있지만 표준 라이브러리가 아닌 모듈(`{name}`)을 불러옵니다. 백준에서는 쓸 수 없고 다른 채점기에도 없을 수 있으니, 이 모듈 없이 작성하세요.",
        ),
        ExtensionKind::MixedStreams { is_input } => {
            let stream = if is_input { "cin" } else { "cout" };
            say!(
                language,
                "The source has both `{stream}` and `{name}`. After this line, using both loses input or mixes up output with a judge's GCC, which this compiler cannot show. Use only one of them, or remove this line.",
                "코드에 `{stream}`, `{name}` 둘 다 있습니다. 이 줄 뒤에 둘을 섞어 쓰면 채점기의 GCC에서는 입력이 사라지거나 출력 순서가 바뀌는데, 이 컴파일러로는 그것을 확인할 수 없습니다. 하나만 쓰거나 이 줄을 지우세요.",
            )
        }
    }
}

fn of_visual_studio(name: &str, portable: Option<&str>, language: Language) -> String {
    let fix = match portable {
        Some(portable) => say!(language, "Use `{portable}`.", "대신 쓸 것: `{portable}`"),
        None if name.ends_with(".h") => say!(
            language,
            "Remove it, and include the standard headers that you need.",
            "지우고, 필요한 표준 헤더를 직접 include하세요.",
        ),
        None => say!(language, "Remove it.", "지우세요."),
    };
    say!(
        language,
        "`{name}` works in Visual Studio, but the judge's compiler refuses it. {fix}",
        "Visual Studio에서는 되지만 채점기의 컴파일러는 받아 주지 않는 코드(`{name}`)입니다. {fix}",
    )
}
