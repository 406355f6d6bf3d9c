//! The table of languages, with Baekjoon's settings. To add a language, add a row.

use std::path::Path;
use std::time::Duration;

use super::Needs;
use crate::diagnosis::Limits;
use crate::source;

pub(super) struct Language {
    /// The first is the extension that our copy of the source gets.
    pub extensions: &'static [&'static str],
    /// The ways to build and run it, the best first.
    pub tools: &'static [Tool],
    /// For the languages whose sources can be read and altered.
    pub grammar: Option<source::Language>,
    /// A program that prints 7. Tools that fail on it are broken.
    pub trivial: &'static str,
    /// What to install when no tool works.
    pub install: &'static str,
    pub seconds: u64,
    pub megabytes: u64,
}

pub(super) struct Tool {
    /// What `{tool}` may be called. Every copy on the PATH is tried, until one works.
    pub names: &'static [&'static str],
    /// Commands, split at spaces. `{flags}` are the standard's and the user's. A run's folder lies
    /// within the build's. Paths in arguments are relative, since Java on Windows can garble a
    /// Korean user name.
    pub build: &'static str,
    pub run: &'static str,
    pub standards: Standards,
    /// Added for a copy with many edits in it: quick, and without warnings.
    pub draft_flags: &'static str,
    /// Added to make a program stop at the first stray access, and say where.
    pub sanitizers: Option<&'static str>,
}

pub(super) struct Standard {
    pub name: &'static str,
    pub flags: &'static str,
}

pub(super) struct Standards {
    /// The online judge's default.
    pub usual: Standard,
    /// For a compiler that is too old to know the usual one.
    pub older: &'static [Standard],
    /// For a program that the usual one refuses.
    pub others: &'static [Standard],
}

const fn standard(name: &'static str, flags: &'static str) -> Standard {
    Standard { name, flags }
}

const ONE_STANDARD: Standards = Standards { usual: standard("", ""), older: &[], others: &[] };
const PLAIN: Tool = Tool {
    names: &[],
    build: "",
    run: "{exe}",
    standards: ONE_STANDARD,
    draft_flags: "",
    sanitizers: None,
};

/// `{system}` stands for these on Windows, where a stack has 1 or 2 MB, and where a program would
/// otherwise need the compiler's libraries on its PATH.
pub(super) const MINGW_FLAGS: &str = "-Wl,--stack,134217728 -static";

const GCC: Tool = Tool {
    names: &["g++", "clang++"],
    build: "{tool} {source} -o {exe} -O2 -lm -DONLINE_JUDGE -DBOJ -include like_gcc.h \
            -idirafter include {system} {flags}",
    standards: Standards {
        usual: standard("C++17", "-std=gnu++17"),
        older: &[standard("C++14", "-std=gnu++1y"), standard("C++11", "-std=gnu++0x")],
        others: &[
            standard("C++20", "-std=gnu++2a"),
            standard("C++23", "-std=gnu++2b"),
            standard("C++14", "-std=gnu++14"),
        ],
    },
    draft_flags: "-O1 -w",
    sanitizers: Some(
        "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    ),
    ..PLAIN
};

/// Visual Studio's compiler. It is seldom on the PATH, and is found by other means.
pub(super) const MSVC_NAME: &str = "cl.exe";

const MSVC: Tool = Tool {
    names: &[MSVC_NAME],
    build: "{tool} {source} -Fe{exe} -nologo -O2 -EHsc -utf-8 -F134217728 -Zc:__cplusplus \
            -DONLINE_JUDGE -DBOJ -D_CRT_SECURE_NO_WARNINGS -Iinclude {flags}",
    standards: Standards {
        usual: standard("C++17", "-std:c++17"),
        older: &[],
        others: &[
            standard("C++20", "-std:c++20"),
            standard("C++23", "-std:c++latest"),
            standard("C++14", "-std:c++14"),
        ],
    },
    draft_flags: "-w",
    ..PLAIN
};

/// The heap is capped so that the JVM collects garbage before it reaches the memory limit.
macro_rules! java {
    ($what:literal) => {
        concat!(
            "{java} -Xss512m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData ",
            "-DONLINE_JUDGE=1 -DBOJ=1 ",
            $what
        )
    };
}

const SECONDS: u64 = 2;
const MEGABYTES: u64 = 512;

const PYTHON: Language = Language {
    extensions: &["py"],
    tools: &[Tool {
        // On Windows, `python3` is often only a link to the app store.
        names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        build: "{tool} {flags} -m py_compile {source}",
        run: "{tool} {flags} {source}",
        ..PLAIN
    }],
    grammar: Some(source::Language::Python),
    // Python 2 refuses it.
    trivial: "print(7, end='')",
    install: "Python 3",
    seconds: SECONDS * 3 + 2,
    megabytes: MEGABYTES * 2 + 32,
};

/// Chosen by `--python pypy3`.
pub(super) const PYPY: Language =
    Language { install: "PyPy 3", megabytes: MEGABYTES * 2 + 128, ..PYTHON };

const NODE: Language = Language {
    extensions: &["js", "cjs"],
    tools: &[Tool {
        names: &["node", "nodejs"],
        build: "{tool} {flags} --check {source}",
        run: "{tool} --stack-size=65536 {flags} {source}",
        ..PLAIN
    }],
    grammar: Some(source::Language::JavaScript),
    trivial: "console.log(7);",
    install: "Node.js",
    seconds: SECONDS * 3 + 2,
    megabytes: MEGABYTES * 2,
};

pub(super) const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &[GCC, MSVC],
        grammar: Some(source::Language::Cpp),
        trivial: "#include <iostream>\nint main() { std::cout << 7; }\n",
        install: "GCC (g++), Clang, Visual Studio",
        seconds: SECONDS,
        megabytes: MEGABYTES,
    },
    Language {
        extensions: &["c"],
        tools: &[
            Tool {
                names: &["gcc", "clang"],
                standards: Standards {
                    usual: standard("C11", "-std=gnu11"),
                    older: &[standard("C99", "-std=gnu99")],
                    others: &[],
                },
                ..GCC
            },
            Tool { standards: ONE_STANDARD, ..MSVC },
        ],
        grammar: Some(source::Language::C),
        trivial: "#include <stdio.h>\nint main(void) { puts(\"7\"); return 0; }\n",
        install: "GCC, Clang, Visual Studio",
        seconds: SECONDS,
        megabytes: MEGABYTES,
    },
    Language {
        extensions: &["java"],
        tools: &[Tool {
            names: &["javac"],
            build: "{tool} -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d . \
                    {source} {flags}",
            run: java!("-cp .. {class}"),
            standards: Standards {
                usual: standard("Java 11", "--release 11"),
                older: &[standard("Java 8", "")],
                others: &[standard("Java 12+", "")],
            },
            ..PLAIN
        }],
        grammar: Some(source::Language::Java),
        trivial: "public class Main { public static void main(String[] a) { System.out.print(7); } }",
        install: "JDK (OpenJDK)",
        seconds: SECONDS * 2 + 1,
        megabytes: MEGABYTES * 2 + 16,
    },
    Language {
        extensions: &["kt"],
        tools: &[Tool {
            names: &["kotlinc"],
            build: "{tool} {source} -include-runtime -d Main.jar {flags}",
            run: java!("-jar ../Main.jar"),
            ..PLAIN
        }],
        grammar: None,
        trivial: "fun main() = println(7)",
        install: "Kotlin + JDK",
        seconds: SECONDS * 2 + 1,
        megabytes: MEGABYTES * 2 + 16,
    },
    PYTHON,
    NODE,
    Language { extensions: &["mjs"], grammar: None, ..NODE },
    Language {
        extensions: &["rs"],
        tools: &[Tool {
            names: &["rustc"],
            build: "{tool} -O {source} -o {exe} {flags}",
            standards: Standards { usual: standard("Rust 2021", "--edition 2021"), ..ONE_STANDARD },
            ..PLAIN
        }],
        grammar: None,
        trivial: "fn main() { println!(\"7\"); }",
        install: "Rust (rustup)",
        seconds: SECONDS,
        megabytes: MEGABYTES + 16,
    },
    Language {
        extensions: &["go"],
        tools: &[Tool { names: &["go"], build: "{tool} build {flags} -o {exe} {source}", ..PLAIN }],
        grammar: None,
        trivial: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(7) }\n",
        install: "Go",
        seconds: SECONDS + 2,
        megabytes: MEGABYTES + 512,
    },
];

/// The environment of a run that is not judged.
pub(super) const EXPERIMENT_OPTIONS: [(&str, &str); 3] = [
    // An abort, as from a failed assertion or an uncaught exception, gets its stack trace too.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    // Many edits can make a method so long that the JVM would only interpret it. And a run is too
    // short to repay the JVM's slower compiler.
    ("JAVA_TOOL_OPTIONS", "-XX:-DontCompileHugeMethods -XX:TieredStopAtLevel=1"),
];

/// The limits of a command that is in no known language.
pub(super) const BASE_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(SECONDS), megabytes: MEGABYTES };

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        Language::by_extension(path.extension()?.to_str()?)
    }

    pub fn by_extension(extension: &str) -> Option<&'static Language> {
        let extension = extension.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn is_python(&self) -> bool {
        self.grammar == Some(source::Language::Python)
    }

    pub fn needs(&self) -> Needs {
        Needs { install: self.install, makes_a_program: self.tools[0].run == "{exe}" }
    }

    pub fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(self.seconds), megabytes: self.megabytes }
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    #[ignore = "needs MinGW's cross-compiler"]
    fn a_windows_program_has_a_large_stack_and_needs_no_library_of_the_compilers() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.cpp"), LANGUAGES[0].trivial).unwrap();
        let mingw = "x86_64-w64-mingw32";
        let script = format!("{mingw}-g++ a.cpp {MINGW_FLAGS} && {mingw}-objdump -p a.exe");
        let output = Command::new("sh").args(["-c", &script]).current_dir(&folder).output();
        let header = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(header.contains("SizeOfStackReserve\t0000000008000000"), "{header}");
        assert!(header.contains("DLL Name: KERNEL32") && !header.contains("DLL Name: lib"));
    }
}
