//! Why the judge could not build or run a program.

use yut_core::game::printable;
use yut_core::{Lang, Message, say};

use crate::{JudgeError, Needs, ToolProblem, known_extensions};

/// How many lines of a broken tool's message are shown.
const QUOTED_LINES: usize = 12;

impl Message for Needs {
    fn text(&self, lang: Lang) -> String {
        let install = match self.install.rsplit_once(", ") {
            Some((most, last)) => say!(lang, "{most} or {last}", "{most} 또는 {last}"),
            None => self.install.into(),
        };
        let mut advice = say!(
            lang,
            "Install {install}, and see that it is on your PATH",
            "{install} 설치 후 PATH 설정을 확인하세요",
        );
        if self.makes_a_program {
            advice += &say!(
                lang,
                ". Or build it in your IDE, and judge that: yut check -- ./program.exe",
                ". IDE에서 빌드한 실행 파일을 채점해도 됩니다: yut check -- ./program.exe",
            );
        }
        advice
    }
}

impl Message for JudgeError {
    fn text(&self, lang: Lang) -> String {
        match self {
            JudgeError::Unreadable(error) => {
                let why = error.text(lang);
                say!(lang, "cannot read it: {why}", "읽지 못했습니다: {why}")
            }
            JudgeError::TooLarge => say!(
                lang,
                "it is over 1 MB, too large for a source file. To run a built program: yut check -- ./program",
                "소스 파일이라기에는 너무 큽니다(1 MB 초과). 실행 파일을 채점하려면: yut check -- ./program",
            ),
            JudgeError::BadNotebook(why) => {
                let why = printable(why);
                say!(
                    lang,
                    "it is no Jupyter notebook: {why}",
                    "Jupyter 노트북 형식이 아닙니다: {why}"
                )
            }
            JudgeError::UnknownLanguage => {
                let known = known_extensions();
                say!(
                    lang,
                    "its language is unknown. Use one of {known}, or give the command that runs it: yut check -- COMMAND",
                    "어떤 언어인지 알 수 없습니다. {known} 파일을 쓰거나 실행 명령을 직접 적으세요: yut check -- 명령",
                )
            }
            JudgeError::MissingTool { tool, language: Some(needs) } => {
                let (tool, advice) = (printable(tool), needs.text(lang));
                say!(
                    lang,
                    "{tool} was not found. {advice}",
                    "{tool} 명령을 찾지 못했습니다. {advice}"
                )
            }
            JudgeError::MissingTool { tool, language: None } => {
                let tool = printable(tool);
                say!(
                    lang,
                    "{tool} was not found, or is not executable. For a program in this folder, begin with ./",
                    "{tool} 명령이 없거나 실행할 수 없습니다. 현재 폴더의 프로그램은 앞에 ./ 표시를 붙이세요",
                )
            }
            JudgeError::Toolchain { tool, problem, said, needs } => {
                let (tool, advice) = (printable(&tool.to_string_lossy()), needs.text(lang));
                let mut text = match problem {
                    ToolProblem::Broken => say!(
                        lang,
                        "{tool} is broken: it fails even on a trivial program, so nothing is known about yours. {advice}",
                        "{tool} 명령이 아주 간단한 코드조차 처리하지 못해 채점할 수 없습니다. 코드가 아니라 설치 문제입니다. {advice}",
                    ),
                    ToolProblem::BrokenWithFlags => say!(
                        lang,
                        "with those --flags, {tool} fails even on a trivial program. Correct them, or leave them out",
                        "이 --flags 값으로는 {tool} 명령이 아주 간단한 코드조차 처리하지 못합니다. 값을 고치거나 빼세요",
                    ),
                    ToolProblem::OlderThan(standard) => say!(
                        lang,
                        "{tool} refuses the program, but it is older than the online judge's {standard}, so the program may be right. Read its message, or install a newer one",
                        "{tool} 명령으로는 컴파일되지 않습니다. 다만 백준({standard})보다 오래된 컴파일러라서 코드는 맞을 수도 있습니다. 아래 메시지를 확인하거나 새 버전을 설치하세요",
                    ),
                };
                for line in said.trim().lines().take(QUOTED_LINES) {
                    text += &format!("\n    {}", printable(line));
                }
                text
            }
            JudgeError::TemporaryFolder(error) => {
                let folder = printable(&std::env::temp_dir().to_string_lossy());
                let (why, variable) =
                    (error.text(lang), if cfg!(windows) { "TMP" } else { "TMPDIR" });
                say!(
                    lang,
                    "cannot write in the temporary folder {folder}: {why}. {variable} can name another",
                    "임시 폴더({folder})에 쓰지 못했습니다: {why}. {variable} 환경 변수로 다른 폴더를 지정할 수 있습니다",
                )
            }
            JudgeError::Interrupted => say!(lang, "interrupted", "중단됨"),
            JudgeError::CannotRun(why) => {
                say!(lang, "cannot run it: {why}", "실행하지 못했습니다: {why}")
            }
        }
    }
}
