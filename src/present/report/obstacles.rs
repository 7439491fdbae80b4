//! The list of what to change before submitting.

use super::context::Context;
use super::excerpt::{quote, source_line};
use super::text::list;
use crate::judge::Obstacle;
use crate::language::{Language, say};
use crate::present::layout::hang;
use crate::present::style::{HEADING, paint};
use crate::program::Extension;

/// More lines of one kind are only listed by number.
const MAX_QUOTED: usize = 3;

pub fn obstacles(obstacles: &[Obstacle], context: &Context) -> String {
    let item = |(text, lines): (String, Vec<usize>)| {
        let quoted = lines.into_iter().map(|line| source_line(context, Some(line), 4));
        hang("  - ", &text) + &quoted.collect::<String>()
    };
    let items = String::from_iter(items(obstacles, context.language).into_iter().map(item));
    if items.is_empty() { items } else { paint(HEADING, title(context.language)) + "\n" + &items }
}

pub fn title(language: Language) -> String {
    say!(language, "Before you submit:", "제출하기 전에 고칠 것:")
}

/// A paragraph for each kind, and the lines to quote under it.
pub fn items(obstacles: &[Obstacle], language: Language) -> Vec<(String, Vec<usize>)> {
    let mut kinds: Vec<(String, Vec<usize>)> = Vec::new();
    for obstacle in obstacles {
        let sentence = sentence(obstacle, language);
        match kinds.iter_mut().find(|(known, _)| *known == sentence) {
            Some((_, lines)) => lines.extend(obstacle.line()),
            None => kinds.push((sentence, Vec::from_iter(obstacle.line()))),
        }
    }
    kinds.sort_by_key(|(_, lines)| lines.first().copied().unwrap_or(usize::MAX));

    let item = |(sentence, lines): &(String, Vec<usize>)| {
        let numbers = list(&Vec::from_iter(lines.iter().map(usize::to_string)), language);
        let text = match lines.len() {
            0 => sentence.clone(),
            1 => say!(language, "Line {numbers}: {sentence}", "{numbers}번째 줄: {sentence}"),
            _ => say!(language, "Lines {numbers}: {sentence}", "{numbers}번째 줄: {sentence}"),
        };
        (text, lines.iter().copied().take(MAX_QUOTED).collect())
    };
    kinds.iter().map(item).collect()
}

fn sentence(obstacle: &Obstacle, language: Language) -> String {
    match obstacle {
        Obstacle::Extension(extension) => dialect(extension, language),
        Obstacle::InputFile { path, .. } => {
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
        Obstacle::AnswerFile { path, .. } => {
            let path = quote(path);
            say!(
                language,
                "The answer goes to a file (`{path}`), which the judge does not read. Print it to standard output instead.",
                "답을 파일(`{path}`)에 씁니다. 채점기는 파일을 읽지 않으므로 표준 출력으로 출력하세요.",
            )
        }
        Obstacle::CaseCount { .. } => say!(
            language,
            "It reads a case count first. This judge gives one case and no count, so remove that read and run the case once.",
            "첫 줄을 테스트 케이스 수(T)로 읽습니다. 이 문제의 입력에는 T가 없으므로, T를 읽지 말고 한 번만 실행하세요.",
        ),
        Obstacle::Label { .. } => say!(
            language,
            "It prints a label such as `#1`. Print the answer alone.",
            "`#1` 같은 번호를 출력합니다. 답만 출력하세요.",
        ),
        Obstacle::ExitCode { code, void_main: Some(_) } => say!(
            language,
            "After its answer it exits with code {code}, and any code but 0 is a runtime error. Declare `int main`, and end it with `return 0;`.",
            "답을 출력한 뒤 종료 코드가 0이 아니어서(종료 코드 {code}) 런타임 에러가 됩니다. `int main`으로 선언하고 `return 0;`으로 끝내세요.",
        ),
        Obstacle::ExitCode { code, void_main: None } => say!(
            language,
            "After its answer it exits with code {code}, and any code but 0 is a runtime error. Exit with 0.",
            "답을 출력한 뒤 종료 코드가 0이 아니어서(종료 코드 {code}) 런타임 에러가 됩니다. 종료 코드 0으로 끝내세요.",
        ),
        Obstacle::ReadsPastTheEnd { .. } => say!(
            language,
            "After its answer it reads past the end of the input, and fails. Stop reading once the one case is read.",
            "답을 출력한 뒤, 입력이 끝났는데도 더 읽으려다 오류가 납니다. 케이스 하나를 읽은 뒤에는 입력을 더 읽지 마세요.",
        ),
        Obstacle::CrashesAfterAnswering { .. } => say!(
            language,
            "It crashes after it has printed its answer, which is a runtime error all the same.",
            "답을 출력한 뒤에 비정상 종료됩니다. 이것도 런타임 에러입니다.",
        ),
        Obstacle::Layout { lacks_spaces: true } => say!(
            language,
            "It prints its numbers with nothing between them. Put one space between each two.",
            "수를 붙여서 출력합니다. 수 사이에 공백을 하나씩 넣으세요.",
        ),
        Obstacle::Layout { lacks_spaces: false } => say!(
            language,
            "Its output is not in the judge's format. Print the answer alone, on one line, with single spaces between numbers.",
            "출력 형식이 다릅니다. 답만 한 줄에 출력하고, 수 사이는 공백 하나로 구분하세요.",
        ),
    }
}

fn dialect(
    Extension { spelling, portable, is_refused, .. }: &Extension,
    language: Language,
) -> String {
    let name = quote(spelling);
    if !is_refused {
        return say!(
            language,
            "`{name}` is for the Windows console, and of no use on the judge. Remove it.",
            "Windows 콘솔용 명령(`{name}`)은 채점기에서는 쓸모가 없습니다. 지우세요.",
        );
    }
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
