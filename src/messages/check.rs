//! What `check` says.

use super::quoted;
use crate::diagnosis::{Verdict, Warning};
use crate::game::printable;
use crate::lang::say;
use crate::{Lang, Message};

impl Message for Verdict {
    fn text(&self, lang: Lang) -> String {
        match self {
            Verdict::Accepted => say!(lang, "Accepted", "맞았습니다"),
            Verdict::WrongAnswer => say!(lang, "Wrong answer", "틀렸습니다"),
            Verdict::TimeLimit => say!(lang, "Time limit exceeded", "시간 초과"),
            Verdict::MemoryLimit => say!(lang, "Memory limit exceeded", "메모리 초과"),
            Verdict::OutputLimit => say!(lang, "Output limit exceeded", "출력 초과"),
            Verdict::RuntimeError => say!(lang, "Runtime error", "런타임 에러"),
            Verdict::CompileError => say!(lang, "Compile error", "컴파일 에러"),
        }
    }
}

impl Message for Warning {
    fn text(&self, lang: Lang) -> String {
        match self {
            Warning::JavaPackage(name) => {
                let name = quoted(name);
                say!(
                    lang,
                    "the online judge rejects a package line. Remove package {name} before you submit",
                    "온라인 저지는 package 줄을 받지 않습니다. 제출하기 전에 {name} 패키지 선언을 지우세요",
                )
            }
            Warning::JavaClass(name) => {
                let name = quoted(name);
                say!(
                    lang,
                    "the online judge runs class Main. Rename {name} before you submit",
                    "온라인 저지는 Main 클래스를 실행합니다. 제출하기 전에 {name} 클래스의 이름을 바꾸세요",
                )
            }
            Warning::ReadsFile(name) => {
                let name = printable(name);
                say!(
                    lang,
                    "the program reads {name}, which the online judge does not have. Read standard input before you submit",
                    "프로그램이 {name} 파일을 읽지만 온라인 저지에는 그 파일이 없습니다. 제출하기 전에 표준 입력을 읽도록 바꾸세요",
                )
            }
            Warning::WritesFile(name) => {
                let name = printable(name);
                say!(
                    lang,
                    "the online judge reads standard output. Remove the freopen that sends it to {name} before you submit",
                    "백준은 표준 출력만 채점합니다. 제출하기 전에 {name} 파일로 출력을 보내는 freopen 줄을 지우세요",
                )
            }
            Warning::MicrosoftOnly(name) => {
                let usual = name.trim_end_matches("_s");
                say!(
                    lang,
                    "the online judge's compiler has no {name}. Use {usual} before you submit",
                    "백준의 컴파일러에는 {name} 함수가 없습니다. 제출하기 전에 {usual} 함수로 바꾸세요",
                )
            }
            Warning::CallsWindows(command) => {
                let command = printable(command);
                say!(
                    lang,
                    "system(\"{command}\") works only on Windows, and was skipped. Remove it before you submit",
                    "system(\"{command}\") 호출은 Windows 전용이라 빼고 채점했습니다. 제출하기 전에 지우세요",
                )
            }
            Warning::OtherStandard { usual, needed } => say!(
                lang,
                "the online judge's default, {usual}, would refuse the program. It compiles as {needed}, so choose such a version when you submit",
                "백준의 기본 언어({usual})로 제출하면 컴파일 에러가 납니다. 제출할 때 {needed} 버전을 고르세요",
            ),
            Warning::Notebook => say!(
                lang,
                "this is a notebook. Its code cells were judged as one program, whose lines the report counts. Submit that code alone",
                "노트북의 코드 셀을 하나로 이어서 채점했고, 줄 번호도 이은 코드 기준입니다. 제출할 때는 코드만 붙여 넣으세요",
            ),
            Warning::RefusedByVisualStudio => say!(
                lang,
                "this is Visual Studio's compiler. The online judge's GCC accepts more, such as arrays of variable length",
                "Visual Studio 컴파일러의 결과입니다. 가변 길이 배열처럼 백준의 GCC에서는 컴파일되는 코드도 있습니다",
            ),
        }
    }
}

sentences! {
    judging(program) "Judging {program}" "{program} 채점 중";
    open_quote_in_flags() "--flags has a quote that is not closed" "--flags 값에 닫히지 않은 따옴표가 있습니다";
    no_sources(path, known)
        "{path} has no source files ({known})"
        "{path} 폴더에 소스 파일({known})이 없습니다";
    first_failure(verdict, dice, expected, got)
        "Found a counterexample ({verdict}): {dice}, expected {expected}, printed {got}. Still checking."
        "반례를 찾았습니다({verdict}): {dice}, 정답 {expected}, 출력 {got}. 채점을 계속합니다.";

    passed(verdict, games) "{verdict} on {games} of {games} games." "{verdict}! 게임 {games}개를 모두 통과했습니다.";
    failed(verdict, failed, games) "{verdict} on {failed} of {games} games." "{verdict}. 게임 {games}개 중 {failed}개에서 실패했습니다.";
    failed_in_several_ways(counts) "The failures are of several kinds: {counts}." "실패 종류가 여러 가지입니다: {counts}.";
    stopped_early(planned)
        "It was stopped early; there were {planned} games to run."
        "전체 게임은 {planned}개이지만 일찍 멈췄습니다.";
    interrupted(games, planned)
        "Interrupted, with {games} of {planned} games run. This is what is known."
        "게임 {planned}개 중 {games}개를 실행하고 중단했습니다. 지금까지의 결과입니다.";
    no_failure_yet() "No game has failed so far." "아직 틀린 게임은 없습니다.";
    usage(time, time_limit, memory, memory_limit)
        "Slowest run {time} s of CPU (limit {time_limit} s); peak memory {memory} MB (limit {memory_limit} MB)."
        "가장 긴 CPU 시간 {time}초(제한 {time_limit}초), 최대 메모리 {memory} MB(제한 {memory_limit} MB).";
    ruled_out(named)
        "That rules out each of the {named} named mistakes and each slip in the catalogue, taken alone, that changes any answer."
        "답을 바꾸는 실수 가운데, 이름 붙은 실수 {named}가지와 목록의 모든 오타는 (하나씩만 있는 경우) 없음을 확인했습니다.";
    ruled_out_except(undecided)
        "That rules out each mistake in the catalogue, taken alone, except for {undecided} undecided entries."
        "판정을 보류한 {undecided}가지를 빼고, 목록의 모든 실수는 (하나씩만 있는 경우) 없음을 확인했습니다.";
    with_random_games(tests, random)
        "They are the {tests} of the test set and {random} random ones."
        "기본 테스트 케이스 {tests}개와 무작위 {random}개입니다.";
    other_board(path, theirs, ours)
        "{path} says {theirs}, but on this board the answer is {ours}. Give the --board, --pieces and --throws that it was exported with"
        "{path} 파일의 답({theirs})이 지금 게임판의 답({ours})과 다릅니다. 내보낼 때 쓴 --board, --pieces, --throws 옵션을 똑같이 주세요";
    no_inputs(path) "{path} has no .in files" "{path} 폴더에 .in 파일이 없습니다";
    no_proof()
        "It is no proof: other bugs may show on other games."
        "정답이라는 증명은 아닙니다. 다른 게임에서만 드러나는 버그가 있을 수 있습니다.";
    advise_more_games() "--random 10000 tries more." "--random 10000 옵션으로 더 시도해 볼 수 있습니다.";
    warned(warning) "Warning: {warning}." "주의: {warning}.";
    usage_in_browser(time, limit)
        "Slowest run {time} s in this browser (limit {limit} s)."
        "이 브라우저에서 가장 오래 걸린 실행 {time}초(제한 {limit}초).";

    row_input() "input" "반례";
    row_game() "input" "입력";
    row_expected() "expected" "정답";
    row_printed() "printed" "출력";
    row_ended() "ended" "종료";
    nothing() "(nothing)" "(없음)";
    exit_code(code) "with exit code {code}" "종료 코드 {code}";
    by_signal(signal) "by signal {signal}" "시그널 {signal}";
    by_trap(why) "by a crash: {why}" "비정상 종료: {why}";
    over_wall(seconds)
        "stopped after {seconds} s on the clock: it sleeps or waits"
        "{seconds}초가 지나 중단: 잠들어 있거나 무언가를 기다립니다";
    over_limit() "stopped at the limit" "제한에 걸려 중단";
    its_stdout() "Standard output:" "표준 출력:";
    its_stderr() "Standard error:" "표준 에러:";
    end_of_stderr() "The end of its standard error:" "표준 에러의 끝부분:";

    noisy_but_right()
        "Your program prints more than the answer. The last number was right on every game, so remove the debug prints or labels."
        "답 말고 다른 것도 출력합니다. 마지막 수는 모든 게임에서 맞았으니 디버그 출력이나 머리말을 지우세요.";
    noisy_and_wrong(wrong)
        "Your program prints more than the answer, so remove the debug prints or labels. The last number was wrong too, on {wrong} of the games."
        "답 말고 다른 것도 출력하니 디버그 출력이나 머리말을 지우세요. 마지막 수도 게임 {wrong}개에서 틀렸습니다.";
    no_number(games)
        "It printed no number on {games} of the games."
        "게임 {games}개에서는 수를 출력하지 않았습니다.";
    pattern(high, low, games)
        "It answered too high on {high} of {games} games, and too low on {low}."
        "답 {games}개 중 {high}개는 정답보다 크고 {low}개는 작습니다.";
    rule_predicts(answers, more)
        "That rule predicts all {answers} of its answers, and {more} more chosen to test it."
        "이 규칙은 프로그램의 답 {answers}개와, 검증하려고 더 고른 게임 {more}개의 답을 모두 맞힙니다.";
    rules_predict(answers, more)
        "Together those rules predict all {answers} of its answers, and {more} more chosen to test them."
        "두 규칙을 합치면 프로그램의 답 {answers}개와, 검증하려고 더 고른 게임 {more}개의 답을 모두 맞힙니다.";
    rule_changes(games, all)
        "It changes the answer on {games} of the {all} games."
        "전체 게임 {all}개 중 {games}개에서 답이 달라집니다.";
    rules_change(games, all)
        "They change the answer on {games} of the {all} games."
        "전체 게임 {all}개 중 {games}개에서 답이 달라집니다.";
    rivals(specs)
        "These fit its answers as well, and could not be ruled out: {specs}."
        "다음 설명도 출력과 맞아서 배제하지 못했습니다: {specs}.";
    best_play_here() "The best play of that game:" "이 게임의 최선의 수순:";
    where_to_look() "Where to look:" "살펴볼 곳:";
    to_rerun() "To run that game again:" "이 게임만 다시 실행하려면:";
}
