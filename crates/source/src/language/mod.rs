//! The languages: one enum, and one table of all that differs between them.

mod syntax;
pub mod tools;

pub(crate) use syntax::Syntax;
use tools::Tool;

/// What the online judge gives a game, before it allows for the language.
pub const BASE_SECONDS: u64 = 2;
pub const BASE_MEGABYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    JavaScript,
    /// A `.mjs` file.
    JavaScriptModule,
    Rust,
    Go,
}

/// One language's part of the table.
pub struct Facts {
    pub language: Language,
    /// The first is the one that our copy of a source gets, and the language's name on the site.
    pub extensions: &'static [&'static str],
    /// The ways to build and run it, the best first.
    pub tools: &'static [Tool],
    /// A program that prints 7. Tools that fail on it are broken.
    pub trivial: &'static str,
    /// What to install when no tool works.
    pub install: &'static str,
    pub seconds: u64,
    pub megabytes: u64,
    /// For the languages whose sources can be read and altered.
    pub(crate) syntax: Option<&'static Syntax>,
    pub on_site: Option<OnSite>,
}

pub struct OnSite {
    /// If not, the learner runs it in their own IDE.
    pub runs_in_browser: bool,
    /// About how many times slower it runs there than on the online judge.
    pub slowdown: u64,
    /// Patterns that other languages seldom match, by which a pasted program is recognised.
    pub signs: &'static [&'static str],
}

const INCLUDE: &str = r"#\s*include";
const C_MAIN: &str = r"\b(int|void)\s+main\s*\(\s*(\)|void|int)";

const PYTHON: Facts = Facts {
    language: Language::Python,
    extensions: &["py"],
    tools: tools::PYTHON,
    // Python 2 refuses it.
    trivial: "print(7, end='')",
    install: "Python 3",
    seconds: BASE_SECONDS * 3 + 2,
    megabytes: BASE_MEGABYTES * 2 + 32,
    syntax: Some(&syntax::PYTHON),
    on_site: Some(OnSite {
        runs_in_browser: true,
        slowdown: 3,
        signs: &[
            r"(?m)^\s*def \w+\(.*\).*:",
            r"(?m)^\s*(for .+ in .+|if .+|while .+):\s*(#.*)?$",
            r"\binput\(\)|sys\.stdin",
            r"(?m)^print\(",
        ],
    }),
};

/// Python, when `--python pypy3` is given.
pub const PYPY: Facts = Facts { install: "PyPy 3", megabytes: BASE_MEGABYTES * 2 + 128, ..PYTHON };

const JAVASCRIPT: Facts = Facts {
    language: Language::JavaScript,
    extensions: &["js", "cjs"],
    tools: tools::NODE,
    trivial: "console.log(7);",
    install: "Node.js",
    seconds: BASE_SECONDS * 3 + 2,
    megabytes: BASE_MEGABYTES * 2,
    syntax: Some(&syntax::JAVASCRIPT),
    on_site: Some(OnSite {
        runs_in_browser: true,
        slowdown: 1,
        signs: &[r"\brequire\(", r"console\.log|process\.std", r"\b(function|let)\s+\w+", "==="],
    }),
};

/// C has a part of C++'s signs, so it wins a tie by coming first.
pub const LANGUAGES: &[Facts] = &[
    Facts {
        language: Language::C,
        extensions: &["c"],
        tools: tools::C,
        trivial: "#include <stdio.h>\nint main(void) { puts(\"7\"); return 0; }\n",
        install: "GCC / Clang (Mac: xcode-select --install) / Visual Studio",
        seconds: BASE_SECONDS,
        megabytes: BASE_MEGABYTES,
        syntax: Some(&syntax::C_FAMILY),
        on_site: Some(OnSite {
            runs_in_browser: true,
            slowdown: 2,
            signs: &[INCLUDE, C_MAIN, r"\bscanf"],
        }),
    },
    Facts {
        language: Language::Cpp,
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: tools::CPP,
        trivial: "#include <iostream>\nint main() { std::cout << 7; }\n",
        install: "GCC (g++) / Clang (Mac: xcode-select --install) / Visual Studio",
        seconds: BASE_SECONDS,
        megabytes: BASE_MEGABYTES,
        syntax: Some(&syntax::C_FAMILY),
        on_site: Some(OnSite {
            runs_in_browser: true,
            slowdown: 2,
            signs: &[
                INCLUDE,
                C_MAIN,
                r"\bscanf",
                r"#\s*include\s*<(\w+|bits/.*)>|\bstd::|using\s+namespace",
            ],
        }),
    },
    PYTHON,
    JAVASCRIPT,
    Facts {
        language: Language::JavaScriptModule,
        extensions: &["mjs"],
        syntax: None,
        on_site: None,
        ..JAVASCRIPT
    },
    Facts {
        language: Language::Java,
        extensions: &["java"],
        tools: tools::JAVA,
        trivial: "public class Main { public static void main(String[] a) { System.out.print(7); } }",
        install: "JDK (OpenJDK)",
        seconds: BASE_SECONDS * 2 + 1,
        megabytes: BASE_MEGABYTES * 2 + 16,
        syntax: Some(&syntax::JAVA),
        on_site: Some(OnSite {
            runs_in_browser: false,
            slowdown: 2,
            signs: &[
                r"\bvoid\s+main\s*\(\s*(final\s+)?String",
                r"import\s+java.*;",
                r"System\.out\b.*;",
            ],
        }),
    },
    Facts {
        language: Language::Kotlin,
        extensions: &["kt"],
        tools: tools::KOTLIN,
        trivial: "fun main() = println(7)",
        install: "Kotlin + JDK",
        seconds: BASE_SECONDS * 2 + 1,
        megabytes: BASE_MEGABYTES * 2 + 16,
        syntax: None,
        on_site: Some(OnSite {
            runs_in_browser: false,
            slowdown: 2,
            signs: &[r"\bfun\s+main\s*\(", r"\bval\s+\w+\s*[:=]", r"\breadln\(|\.toInt\(\)"],
        }),
    },
    Facts {
        language: Language::Rust,
        extensions: &["rs"],
        tools: tools::RUST,
        trivial: "fn main() { println!(\"7\"); }",
        install: "Rust (rustup)",
        seconds: BASE_SECONDS,
        megabytes: BASE_MEGABYTES + 16,
        syntax: None,
        on_site: None,
    },
    Facts {
        language: Language::Go,
        extensions: &["go"],
        tools: tools::GO,
        trivial: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(7) }\n",
        install: "Go",
        seconds: BASE_SECONDS + 2,
        megabytes: BASE_MEGABYTES + 512,
        syntax: None,
        on_site: None,
    },
];

impl Language {
    pub fn by_extension(extension: &str) -> Option<Language> {
        let extension = extension.to_lowercase();
        LANGUAGES
            .iter()
            .find(|facts| facts.extensions.contains(&&*extension))
            .map(|facts| facts.language)
    }

    pub fn facts(self) -> &'static Facts {
        LANGUAGES.iter().find(|facts| facts.language == self).expect("the table has every language")
    }

    pub fn extension(self) -> &'static str {
        self.facts().extensions[0]
    }

    /// Whether its sources can be read and altered.
    pub fn has_a_grammar(self) -> bool {
        self.facts().syntax.is_some()
    }

    /// Whether it runs without a build.
    pub fn is_script(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript | Language::JavaScriptModule)
    }

    /// Whether a stray index reads some other memory, instead of raising an error.
    pub fn has_unchecked_memory(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }
}
