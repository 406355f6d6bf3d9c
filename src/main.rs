//! The `yut` command. See `src/cli` for what it does.

fn main() -> std::process::ExitCode {
    yut::run_command_line()
}
