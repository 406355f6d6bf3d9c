//! The message table: every sentence for users, in English and in Korean.
//!
//! Both languages are arguments of one macro, so a missing translation does not compile. Korean
//! particles depend on how a number is read, so a Korean sentence puts a noun after each one.

/// Defines a method of `Lang` for each sentence.
#[cfg(feature = "reports")]
macro_rules! sentences {
    ($($name:ident($($part:ident),*) $en:literal $ko:literal;)*) => {
        impl $crate::Lang {
            $(pub(crate) fn $name(self $(, $part: impl std::fmt::Display)*) -> String {
                $crate::lang::say!(self, $en, $ko)
            })*
        }
    };
}

/// Makes errors of types that are a `Message`, with the English as their `Display`.
macro_rules! errors {
    ($($error:ty),*) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&$crate::Message::text(self, $crate::Lang::En))
            }
        }

        impl std::error::Error for $error {}
    )*};
}

mod board_file;
#[cfg(feature = "reports")]
mod cause;
#[cfg(feature = "reports")]
mod check;
#[cfg(feature = "reports")]
mod command;
mod errors;
#[cfg(feature = "reports")]
mod explain;
#[cfg(feature = "cli")]
mod group;
#[cfg(feature = "cli")]
mod help;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "reports")]
mod mistakes;
#[cfg(feature = "reports")]
mod repair;
#[cfg(feature = "site")]
mod site;
mod words;

pub(crate) use words::{exit_code_text, grouped, quoted};
