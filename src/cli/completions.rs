//! `yut completions`: tab completion for a shell.

use clap::Args;
use clap_complete::Shell;

use super::failure::Failure;
use super::options::lang;
use super::output::print;
use super::usage::{command, examples};

#[derive(Args)]
#[command(about = lang().help_completions())]
#[command(after_help = examples(&["source <(yut completions bash)", "yut completions powershell >> $PROFILE"]))]
pub struct Completions {
    #[arg(help = lang().help_shell())]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command(), "yut", &mut script);
        print(&String::from_utf8_lossy(&script))
    }
}
