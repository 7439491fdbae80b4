//! What is wrong with an input, and how to put it right.

use crate::Language;
use crate::input::{Cause, Field, MAX_INPUT_BYTES, Part};
use crate::language::say;

impl Cause {
    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::Unreadable(error) => {
                say!(language, "cannot read the input: {error}", "입력을 읽을 수 없습니다: {error}")
            }
            Self::NotText => say!(language, "the input is not text", "입력이 텍스트가 아닙니다"),
            Self::TooLarge => {
                let limit = MAX_INPUT_BYTES >> 20;
                say!(
                    language,
                    "the input is larger than the limit of {limit} MiB",
                    "입력이 한도인 {limit} MiB를 넘습니다",
                )
            }
            Self::Empty => say!(language, "the input is empty", "입력이 비어 있습니다"),
            Self::NoCase => say!(
                language,
                "the input has text, but no case",
                "입력에 글만 있고 케이스가 없습니다"
            ),
            Self::NoValues => say!(
                language,
                "too many lines in a row hold no values",
                "값이 없는 줄이 너무 많이 이어집니다",
            ),
            Self::OtherPuzzle { name } => say!(
                language,
                "this looks like input for the other puzzle, {name}",
                "다른 문제({name})의 입력으로 보입니다",
            ),
            Self::MissingHeader { header } => say!(
                language,
                "the first line, `{header}`, is missing: this is a row of a grid",
                "첫 줄(`{header}`)이 없습니다. 이 줄은 격자의 한 행으로 보입니다",
            ),
            Self::HeaderLength { header, found } => say!(
                language,
                "a case starts with the line `{header}`, but this line has {found} value(s)",
                "케이스의 첫 줄은 `{header}` 형식이어야 하는데, 이 줄에는 값이 {found}개 있습니다",
            ),
            Self::NotANumber { field, text } => {
                let field = field.subject(language);
                say!(
                    language,
                    "{field} must be a whole number, but this is `{text}`",
                    "{field} 정수여야 합니다 (입력된 값: `{text}`)",
                )
            }
            Self::OutOfRange { field, text, range } => {
                let (field, least, most) = (field.subject(language), range.start(), range.end());
                say!(
                    language,
                    "{field} must be {least} to {most}, but this is {text}",
                    "{field} {least} 이상 {most} 이하여야 합니다 (입력된 값: {text})",
                )
            }
            Self::NotAnElement { text } => say!(
                language,
                "an element must be R, B, G, Y or W, but this is `{text}`",
                "원소는 R, B, G, Y, W 중 하나여야 합니다 (입력된 값: `{text}`)",
            ),
            Self::RowLength { expected, found } if found < expected => {
                let short = expected - found;
                say!(
                    language,
                    "a row has {expected} values, but this one has {found}: it is {short} short",
                    "한 행에는 값이 {expected}개 있어야 하는데 {found}개뿐입니다 ({short}개 부족)",
                )
            }
            Self::RowLength { expected, found } => {
                let extra = found - expected;
                say!(
                    language,
                    "a row has {expected} values, but this one has {found}: {extra} too many",
                    "한 행에는 값이 {expected}개 있어야 하는데 {found}개입니다 ({extra}개 초과)",
                )
            }
            Self::WallLength { declared, found, .. } => say!(
                language,
                "M is {declared}, but the wall has {found} piece(s)",
                "M = {declared}인데 벽면의 유물 조각은 {found}개입니다",
            ),
            Self::IngredientCount { declared, found } => say!(
                language,
                "n is {declared}, but the input has {found} ingredient(s)",
                "n = {declared}인데 입력에 있는 재료는 {found}개입니다",
            ),
            Self::EndsEarly { missing } => {
                let part = missing.name(language);
                say!(
                    language,
                    "the input ends early, before {part}",
                    "입력이 중간에 끝났습니다. {part}부터 빠져 있습니다",
                )
            }
            Self::CaseCount { declared } => say!(
                language,
                "the case count is {declared}, but another case follows",
                "케이스 수는 {declared}개인데 케이스가 더 이어집니다",
            ),
            Self::SecondCase => say!(
                language,
                "a second case follows, but the input has no case count",
                "두 번째 케이스가 이어지는데, 맨 앞에 케이스 수가 없습니다",
            ),
            Self::TrailingValues => say!(
                language,
                "values follow the end of the input",
                "입력이 끝난 뒤에 값이 더 있습니다",
            ),
            Self::SeveralCases => say!(
                language,
                "the text holds several cases, where one is expected",
                "케이스가 하나여야 하는데 여러 개 들어 있습니다",
            ),
        }
    }

    pub(crate) fn suggest(&self, language: Language) -> String {
        match self {
            Self::Unreadable(_) => say!(
                language,
                "check that it is a file and that you may read it",
                "파일이 맞는지, 읽기 권한이 있는지 확인하세요",
            ),
            Self::NotText => say!(
                language,
                "save it as plain text in UTF-8, UTF-16 or CP949",
                "UTF-8, UTF-16, CP949 중 하나의 일반 텍스트로 저장하세요",
            ),
            Self::TooLarge => {
                say!(language, "split it into smaller files", "더 작은 파일 여러 개로 나누세요")
            }
            Self::Empty | Self::NoCase | Self::NoValues => say!(
                language,
                "give a case as the judge writes it; `rotagrid gen` prints an example",
                "채점기와 같은 형식의 입력을 넣으세요. `rotagrid gen`으로 예시를 볼 수 있습니다",
            ),
            Self::OtherPuzzle { name } => say!(
                language,
                "name `{name}` as the puzzle",
                "문제 이름을 바꿔서 실행하세요: `{name}`",
            ),
            Self::MissingHeader { header } | Self::HeaderLength { header, .. } => say!(
                language,
                "start the case with `{header}` on a line of its own",
                "케이스 맨 앞에 `{header}` 줄을 따로 적으세요",
            ),
            Self::NotANumber { .. } | Self::NotAnElement { .. } => say!(
                language,
                "correct the value, or put # before it if it is a note",
                "값을 고치세요. 메모라면 앞에 #을 붙이세요",
            ),
            Self::OutOfRange { .. } => say!(
                language,
                "correct the value, and check that no space is missing",
                "값을 고치세요. 띄어쓰기가 빠지지 않았는지도 확인하세요",
            ),
            Self::RowLength { expected, .. } => say!(
                language,
                "write {expected} values a row, with spaces between them",
                "한 행에 값 {expected}개를 공백으로 구분해서 적으세요",
            ),
            Self::WallLength { looks_swapped: true, .. } => say!(
                language,
                "K and M look swapped: the turns come first, then the wall's length",
                "K와 M이 뒤바뀐 것 같습니다. 턴 수(K), 벽면의 조각 수(M) 순서로 적으세요",
            ),
            Self::WallLength { declared, found, .. } => say!(
                language,
                "set M to {found}, or make the wall {declared} piece(s) long",
                "M = {found}(으)로 고치거나, 벽면의 조각을 {declared}개로 맞추세요",
            ),
            Self::IngredientCount { .. } => say!(
                language,
                "make n the number of ingredients, which have 8 rows each",
                "n을 재료의 개수와 맞추세요. 재료 하나는 8줄입니다",
            ),
            Self::EndsEarly { .. } => say!(
                language,
                "check that the whole input was copied",
                "입력을 끝까지 복사했는지 확인하세요",
            ),
            Self::CaseCount { .. } | Self::SecondCase => say!(
                language,
                "put the number of cases alone on the first line",
                "첫 줄에 케이스의 개수만 따로 적으세요",
            ),
            Self::TrailingValues => say!(
                language,
                "remove them; if they are the expected output, put a line `Output` above them",
                "남는 값을 지우세요. 예제 출력이라면 그 위에 `출력`이라고 한 줄 적어도 됩니다",
            ),
            Self::SeveralCases => say!(
                language,
                "use `read`, which yields each case",
                "케이스를 하나씩 돌려주는 `read`를 사용하세요",
            ),
        }
    }
}

impl Field {
    /// The field as the subject of a sentence. In Korean that includes its particle.
    fn subject(self, language: Language) -> String {
        match self {
            Self::CaseCount => say!(language, "the case count", "케이스 수는"),
            Self::Turns => say!(language, "K (the number of turns)", "턴 수 K는"),
            Self::WallLength => say!(language, "M (the wall's length)", "벽면의 조각 수 M은"),
            Self::Piece => say!(language, "a piece", "유물 조각은"),
            Self::WallPiece => say!(language, "a wall piece", "벽면의 유물 조각은"),
            Self::Ingredients => say!(language, "n (the number of ingredients)", "재료의 개수 n은"),
            Self::Efficacy => say!(language, "an efficacy", "효능은"),
        }
    }
}

impl Part {
    fn name(self, language: Language) -> String {
        match self {
            Self::Case { number, of } => {
                say!(language, "case {number} of {of}", "케이스 {of}개 중 {number}번째")
            }
            Self::BoardRow(row) => say!(language, "row {row} of the board", "격자의 {row}행"),
            Self::Wall => say!(language, "the wall", "벽면의 유물 조각"),
            Self::Efficacies { ingredient, row } => say!(
                language,
                "row {row} of ingredient {ingredient}'s efficacies",
                "{ingredient}번 재료의 효능 {row}행",
            ),
            Self::Elements { ingredient, row } => say!(
                language,
                "row {row} of ingredient {ingredient}'s elements",
                "{ingredient}번 재료의 원소 {row}행",
            ),
        }
    }
}
