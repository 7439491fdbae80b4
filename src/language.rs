//! The languages that messages come in.

/// A language for messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English, which `Display` uses too.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// Formats the English or the Korean sentence. Taking both means that neither can be forgotten.
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Korean => format!($korean),
        }
    };
}
pub(crate) use say;

/// A fixed sentence in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Korean => self.ko,
        }
    }
}

/// A [`Text`], on one line.
#[cfg(feature = "judge")]
macro_rules! text {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::language::Text { en: $english, ko: $korean }
    };
}
#[cfg(feature = "judge")]
pub(crate) use text;

/// Implements `Display` for a type that can `describe` itself.
macro_rules! display_in_english {
    ($kind:ty) => {
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.describe($crate::Language::English))
            }
        }
    };
}
pub(crate) use display_in_english;

/// The text without control characters, which a terminal would obey instead of showing.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// A sentence that was worded in both languages, since its reader's is not known yet.
#[derive(Clone, Debug)]
pub struct Phrase([String; 2]);

/// A [`Phrase`], formatted as by [`say`].
#[cfg(feature = "instrument")]
macro_rules! phrase {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::language::Phrase::new(|language| {
            $crate::language::say!(language, $english, $korean)
        })
    };
}
#[cfg(feature = "instrument")]
pub(crate) use phrase;

impl Phrase {
    pub fn new(word: impl Fn(Language) -> String) -> Self {
        Self([Language::English, Language::Korean].map(word))
    }

    pub fn get(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}
