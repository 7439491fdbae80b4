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
