//! Finds where a file is not, byte for byte, what the judge would give for its case.

use crate::language::{Language, say};

/// The judge's text is ASCII.
pub fn first_difference(file: &[u8], judges: &str, language: Language) -> Option<String> {
    if file == judges.as_bytes() {
        return None;
    }
    let at = file.iter().zip(judges.bytes()).take_while(|&(&own, due)| own == due).count();
    let (same, rest) = judges.split_at(at);
    let (line, column) =
        (same.split('\n').count(), at - same.rfind('\n').map_or(0, |end| end + 1) + 1);
    let own = String::from_utf8_lossy(&file[at..]).chars().next();
    let [own, due] = [own, rest.chars().next()].map(|character| name(character, language));
    Some(say!(
        language,
        "line {line}, column {column} has {own}, where the judge has {due}",
        "{line}번째 줄 {column}번째 글자: 채점 데이터에서는 {due}인데, 이 파일에서는 {own}입니다",
    ))
}

fn name(character: Option<char>, language: Language) -> String {
    match character {
        None => say!(language, "the end of the file", "파일의 끝"),
        Some('\n') => say!(language, "a line end (LF)", "줄 바꿈(LF)"),
        Some('\r') => {
            say!(language, "a CR, as in a Windows line end", "Windows 줄 바꿈에 쓰이는 CR")
        }
        Some(' ') => say!(language, "a space", "공백"),
        Some('\t') => say!(language, "a tab", "탭"),
        Some('\u{feff}') => say!(language, "a byte order mark", "BOM"),
        Some('\0' | char::REPLACEMENT_CHARACTER) => {
            say!(language, "a byte of another encoding", "다른 인코딩의 바이트")
        }
        Some(visible) if visible.is_ascii_graphic() => format!("`{visible}`"),
        Some(other) => format!("U+{:04X}", u32::from(other)),
    }
}
