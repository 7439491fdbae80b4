//! Saves an edited text as the learner's editor would.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use similar::{Algorithm, ChangeTag, DiffableStr, utils::diff_slices};

use crate::program::decode_file;

/// The text in the encoding of the `original` file. Lines that are not new keep their endings.
pub fn saved_like(original: &[u8], text: &str) -> Vec<u8> {
    let old = decode_file(original);
    let (old, new) = (old.tokenize_lines(), text.tokenize_lines());
    let content = |line: &&str| line.trim_end_matches(['\r', '\n']).to_owned();
    let ending = |line: &str| line[content(&line).len()..].to_owned();
    let usual = old.first().map(|it| ending(it)).filter(|it| !it.is_empty()).unwrap_or("\n".into());

    let contents = [&old, &new].map(|lines| Vec::from_iter(lines.iter().map(content)));
    let (mut old, mut result) = (old.iter(), String::new());
    let mut last_ending = 0;
    for (tag, lines) in diff_slices(Algorithm::Myers, &contents[0], &contents[1]) {
        for line in lines {
            let own = (tag != ChangeTag::Insert).then(|| old.next().map(|it| ending(it))).flatten();
            if tag != ChangeTag::Delete {
                let ending = own.filter(|it| !it.is_empty()).unwrap_or(usual.clone());
                result.extend([&line[..], &ending]);
                last_ending = ending.len();
            }
        }
    }
    result.truncate(result.len() - if text.ends_with('\n') { 0 } else { last_ending });
    encode(&result, original)
}

fn encode(text: &str, like: &[u8]) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(like).unwrap_or((UTF_8, 0));
    let is_korean = mark == 0
        && str::from_utf8(like).is_err()
        && EUC_KR.decode_without_bom_handling_and_without_replacement(like).is_some();
    // The library reads UTF-16, but does not write it.
    let bytes = match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => if is_korean { EUC_KR } else { UTF_8 }.encode(text).0.into_owned(),
    };
    [&like[..mark], &bytes].concat()
}
