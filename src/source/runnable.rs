//! Makes a copy of a source file runnable, in whatever form the learner keeps it.

use regex_lite::{Captures, Regex};

use super::{java, system};

/// The file that holds the game, in the folder of each run.
pub const INPUT_FILE: &str = "input.txt";

/// Something that runs here, but that the online judge would reject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    JavaPackage(String),
    JavaClass(String),
    ReadsFile(String),
}

#[derive(Clone)]
pub struct Runnable {
    pub file_name: String,
    /// In UTF-8, with the lines where they were.
    pub text: String,
    /// The class to run, for Java.
    pub class: String,
    /// A file that it names as its input. Whether it reads it shows only when it runs.
    pub input_file: Option<String>,
    pub warnings: Vec<Warning>,
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tested")
}

impl Runnable {
    /// `extension` is the usual one of the source's language.
    pub fn new(original: &str, extension: &str) -> Runnable {
        let (mut text, input_file) = redirect_input(original);
        // Only on the online judge's system does a run show which input it chooses there.
        let input_file =
            input_file.filter(|_| system::IS_LIKE_THE_ONLINE_JUDGE || !chooses_its_input(original));
        let (mut stem, mut class, mut warnings) = ("Main".to_string(), String::new(), Vec::new());
        match extension {
            "java" => {
                // A resource is sought beside the class, not in the run's own folder.
                let resource =
                    pattern(r#"([\w$]|[^\x00-\x7f])+\.class\.getResourceAsStream\("[^"\n]*"\)"#);
                if resource.is_match(&text) {
                    text = resource.replace_all(&text, "System.in").into();
                    warnings.extend(input_file.clone().map(Warning::ReadsFile));
                }
                let mut outline = java::outline(&text);
                warnings.extend(outline.package.clone().map(Warning::JavaPackage));
                warnings.extend(
                    (outline.main != "Main").then(|| Warning::JavaClass(outline.main.clone())),
                );
                if !system::JAVA_TAKES_UNICODE_ARGUMENTS {
                    text = java::with_ascii_names(&text, &outline);
                    outline = java::outline(&text);
                }
                class =
                    outline.package.into_iter().chain([outline.main]).collect::<Vec<_>>().join(".");
                stem = outline.public.unwrap_or(stem);
            }
            // The copy is in UTF-8, whatever the original declared.
            "py" => {
                let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
                text = declaration.replace(&text, "${1}utf-8").into();
            }
            _ => {}
        }
        Runnable { file_name: format!("{stem}.{extension}"), text, class, input_file, warnings }
    }

    /// `read_stdin` says whether any run read its standard input.
    pub fn warnings_after_runs(&self, read_stdin: bool) -> Vec<Warning> {
        let reads_file = self.input_file.clone().filter(|_| !read_stdin).map(Warning::ReadsFile);
        self.warnings.iter().cloned().chain(reads_file).collect()
    }
}

/// Whether it seems to read a file at home, and standard input on the online judge.
fn chooses_its_input(text: &str) -> bool {
    pattern(r#"dev/stdin["'`]|["'](?:linux|win32|darwin)["']"#).is_match(text)
}

/// Drops the folders from a path that is given in parts, as in `join(here, "data", "a.txt")`.
fn without_folders(text: &str) -> String {
    let parts =
        pattern(r#"(?:["'](?:\.\.?|[^"'.,/\n]+)["'] *[,/] *)+(["'][^"'\n]+\.(?:txt|in)["'])"#);
    parts.replace_all(text, "$1").into()
}

/// Points each path that looks like an input file at [`INPUT_FILE`], and returns the last one.
fn redirect_input(text: &str) -> (String, Option<String>) {
    let literal = pattern(
        r#"(\+\s*|(?:open|Open|Stream|Reader|File|Sync)\(\s*r?)?("[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"#,
    );
    let (text, mut named) = (without_folders(text), None);
    let redirected = literal.replace_all(&text, |found: &Captures| {
        let (before, quoted) = (found.get(1).map_or("", |m| m.as_str()), &found[2]);
        let (quote, path) = (&quoted[..1], &quoted[1..quoted.len() - 1]);
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        let is_joined = before.starts_with('+');
        let is_opened = !before.is_empty() && !is_joined && name.contains("in");
        let is_input = (is_opened || name.ends_with(".txt") || name.ends_with(".in"))
            && !name.contains("out")
            && !name.starts_with('.');
        let replacement = if path.ends_with("dev/stdin") {
            system::STDIN_PATH.unwrap_or(INPUT_FILE).into()
        } else if is_input {
            named = Some(path.replace(r"\\", r"\"));
            let slash = if is_joined && path.starts_with(['/', '\\']) { "/" } else { "" };
            format!("{slash}{INPUT_FILE}")
        } else {
            path.into()
        };
        format!("{before}{quote}{replacement}{quote}")
    });
    (redirected.into(), named)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::decode;

    #[test]
    fn input_paths_are_redirected() {
        for (before, after) in [
            (
                r#"sys.stdin = open("../data/17825.txt", "r")"#,
                r#"sys.stdin = open("input.txt", "r")"#,
            ),
            (r"open(r'C:\예제\input')", "open(r'input.txt')"),
            (r#"read(__dirname + "/예제.txt")"#, r#"read(__dirname + "/input.txt")"#),
            ("read(`${__dirname}/a.txt`)", "read(`input.txt`)"),
            ("open(join(here, '..', 'data', '1.txt'), 'r')", "open(join(here, 'input.txt'), 'r')"),
            ("(Path(here) / 'data' / '1.txt').open()", "(Path(here) / 'input.txt').open()"),
        ] {
            let (text, named) = redirect_input(before);
            assert_eq!((&*text, named.is_some()), (after, true));
        }
        let untouched = r#"freopen("output.txt", "w", stdout); puts("it's in"); open(0); c == '"'"#;
        assert_eq!(redirect_input(untouched), (untouched.into(), None));
    }

    #[test]
    fn a_choice_of_input_by_system_is_seen() {
        assert!(chooses_its_input("process.platform === 'linux' ? 0 : 'input.txt'"));
        assert!(chooses_its_input(r#"process.env.HOME_PC ? "a.txt" : "/dev/stdin""#));
        assert!(!chooses_its_input("open('input.txt')  # not on linux"));
    }

    #[test]
    fn python_is_told_its_new_encoding() {
        let source = Runnable::new(
            &decode(b"#!/bin/python\r\n# -*- coding: cp949 -*-\r\n# \xb8\xbb\r\n"),
            "py",
        );
        assert_eq!(source.text, "#!/bin/python\r\n# -*- coding: utf-8 -*-\r\n# 말\r\n");
    }
}
