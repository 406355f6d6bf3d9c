//! All that differs between operating systems.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::{ProcessTree, shield_from_ctrl_c};
#[cfg(windows)]
pub(super) use windows::{ProcessTree, shield_from_ctrl_c};

/// What a compiled program is called.
pub(super) const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// The online judge runs Linux.
pub(super) const IS_LIKE_THE_ONLINE_JUDGE: bool = cfg!(target_os = "linux");

/// Where a program can open its standard input as a file.
pub(super) const STDIN_PATH: Option<&str> = if cfg!(windows) { None } else { Some("/dev/stdin") };

/// Our copy of a source is in UTF-8, and a Java class may have a Korean name. On Linux, Java can
/// name such a file only in a UTF-8 locale.
pub(super) const UTF8_ENVIRONMENT: &[(&str, &str)] = if cfg!(target_os = "linux") {
    &[("PYTHONUTF8", "1"), ("LC_ALL", "C.UTF-8")]
} else {
    &[("PYTHONUTF8", "1")]
};

/// On Windows, Java reads its arguments in the system's code page, which may lack Korean.
pub(super) const JAVA_TAKES_UNICODE_ARGUMENTS: bool = !cfg!(windows);

/// An exit code as one would look it up. Windows has no signals: a crash is a negative code.
pub fn exit_code_text(code: i32) -> String {
    let status = code.cast_unsigned();
    let name = match status {
        _ if code >= -255 => return code.to_string(),
        0xC000_0005 => " (STATUS_ACCESS_VIOLATION)",
        0xC000_0094 => " (STATUS_INTEGER_DIVIDE_BY_ZERO)",
        0xC000_00FD => " (STATUS_STACK_OVERFLOW)",
        0xC000_0135 => " (STATUS_DLL_NOT_FOUND)",
        0xC000_0374 => " (STATUS_HEAP_CORRUPTION)",
        _ => "",
    };
    format!("{status:#X}{name}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_crash_on_windows_is_named() {
        assert_eq!(
            [101, -1, -1073741819, -1073740791].map(super::exit_code_text),
            ["101", "-1", "0xC0000005 (STATUS_ACCESS_VIOLATION)", "0xC0000409"]
        );
    }
}
