//! The languages of the site, and which one a program is in.

use std::cmp::Reverse;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::diagnosis::Limits;
use crate::source::Language;
use crate::source::runnable::pattern;

pub struct SiteLanguage {
    /// The first is its name in the script too.
    pub extensions: &'static [&'static str],
    /// `None` for those that cannot be run in a browser.
    pub grammar: Option<Language>,
    /// The online judge's limit, times about how much slower a browser runs the language.
    seconds: u64,
    megabytes: u64,
    /// Patterns that other languages seldom match.
    signs: &'static [&'static str],
}

/// C has a part of C++'s signs, so it wins a tie by coming first.
const LANGUAGES: [SiteLanguage; 6] = [
    SiteLanguage {
        extensions: &["c"],
        grammar: Some(Language::C),
        seconds: 2 * 2,
        megabytes: 512,
        signs: &[r"#\s*include", r"\b(int|void)\s+main\s*\(\s*(\)|void|int)", r"\bscanf"],
    },
    SiteLanguage {
        extensions: &["cpp", "cc", "cxx", "c++"],
        grammar: Some(Language::Cpp),
        seconds: 2 * 2,
        megabytes: 512,
        signs: &[
            r"#\s*include",
            r"\b(int|void)\s+main\s*\(\s*(\)|void|int)",
            r"\bscanf",
            r"#\s*include\s*<(\w+|bits/.*)>|\bstd::|using\s+namespace",
        ],
    },
    SiteLanguage {
        extensions: &["py"],
        grammar: Some(Language::Python),
        seconds: 8 * 3,
        megabytes: 1024,
        signs: &[
            r"(?m)^\s*def \w+\(.*\).*:",
            r"(?m)^\s*(for .+ in .+|if .+|while .+):\s*(#.*)?$",
            r"\binput\(\)|sys\.stdin",
            r"(?m)^print\(",
        ],
    },
    SiteLanguage {
        extensions: &["js", "cjs"],
        grammar: Some(Language::JavaScript),
        seconds: 8,
        megabytes: 1024,
        signs: &[r"\brequire\(", r"console\.log|process\.std", r"\b(function|let)\s+\w+", "==="],
    },
    SiteLanguage {
        extensions: &["java"],
        grammar: None,
        seconds: 5 * 2,
        megabytes: 1024,
        signs: &[
            r"\bvoid\s+main\s*\(\s*(final\s+)?String",
            r"import\s+java.*;",
            r"System\.out\b.*;",
        ],
    },
    SiteLanguage {
        extensions: &["kt"],
        grammar: None,
        seconds: 5 * 2,
        megabytes: 1024,
        signs: &[r"\bfun\s+main\s*\(", r"\bval\s+\w+\s*[:=]", r"\breadln\(|\.toInt\(\)"],
    },
];

impl SiteLanguage {
    pub fn named(extension: &str) -> Option<&'static SiteLanguage> {
        LANGUAGES.iter().find(|it| it.extensions.contains(&&*extension.to_lowercase()))
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    pub fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(self.seconds), megabytes: self.megabytes }
    }

    fn signs_in(&self, text: &str) -> usize {
        self.signs.iter().filter(|sign| pattern(sign).is_match(text)).count()
    }
}

/// The usual extension of a program's language: by its file's name, or else by its text.
#[wasm_bindgen]
pub fn recognise(text: &str, file_name: &str) -> Option<String> {
    let by_name = file_name.rsplit_once('.').and_then(|(_, it)| SiteLanguage::named(it));
    let by_text = || {
        let best = LANGUAGES.iter().min_by_key(|it| Reverse(it.signs_in(text)));
        best.filter(|it| it.signs_in(text) > 0)
    };
    let language = by_name.or_else(by_text)?;
    // C++ that includes only C's headers is common, and a C++ compiler takes nearly all C.
    let is_plain_c = language.extension() == "c" && by_name.is_none();
    let has_cpp = || {
        pattern(
            r"\b(bool|true|false|class|auto)\b|\bstruct\s+\w+\s*\{|\w\s*&\s*\w+\s*[,)]|const\s+int",
        )
    };
    Some(if is_plain_c && has_cpp().is_match(text) { "cpp" } else { language.extension() }.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_test_program_is_recognised_by_its_text() {
        let mut count = 0;
        for entry in ["tests/programs", "tests/programs/styles"].map(std::fs::read_dir) {
            for path in entry.unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file()) {
                let by_text = recognise(&std::fs::read_to_string(&path).unwrap(), "").unwrap();
                let by_name = recognise("", path.to_str().unwrap()).unwrap();
                assert!(by_text == by_name || (&*by_name, &*by_text) == ("c", "cpp"), "{path:?}");
                count += 1;
            }
        }
        assert!(count > 10);
        assert_eq!(recognise("fun main() = println(1)", "").unwrap(), "kt");
        assert_eq!(recognise("hello", "notes.txt"), None);
    }
}
