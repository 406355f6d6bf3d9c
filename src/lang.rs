//! The languages that `yut` speaks.

/// A language for sentences. Numbers, ids and JSON keys are the same in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

/// Typed data that can be put into words. `Display` gives the English.
pub trait Message {
    /// The sentence, in `lang`.
    fn text(&self, lang: Lang) -> String;
}

/// Formats one sentence. Leaving out a language does not compile.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($en),
            $crate::Lang::Ko => format!($ko),
        }
    };
}
pub(crate) use say;
