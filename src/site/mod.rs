//! What the site's script calls. `site/src/core/types.ts` describes the values that pass.
//!
//! | File | Its job |
//! | --- | --- |
//! | `screens` | the words, and all that Play, Mistakes and Boards show |
//! | `languages` | recognises a pasted program's language |
//! | `check`, `shown` | a check, and its report as the page takes it |
//! | `runner`, `clang` | the [`Runner`](crate::diagnosis::Runner) that asks the page for builds and runs |
//! | `at_home`, `wrapper` | Java and Kotlin, which the learner runs in their own IDE |

mod at_home;
mod check;
mod clang;
mod languages;
mod runner;
mod screens;
mod shown;
mod wrapper;

pub use runner::Trouble;

use serde::Serialize;
use wasm_bindgen::{JsError, JsValue};

use crate::{Lang, Message};

/// A value for the script, or a sentence that is thrown.
type Reply = Result<JsValue, JsError>;

fn reply(value: &impl Serialize) -> Reply {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn lang_of(tag: &str) -> Lang {
    if tag == Lang::Ko.tag() { Lang::Ko } else { Lang::En }
}

fn said<E: Message>(lang: Lang) -> impl Fn(E) -> JsError {
    move |error| JsError::new(&error.text(lang))
}
