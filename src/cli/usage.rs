//! Help and usage errors, in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::Arguments;
use super::failure::Failure;
use super::options::lang;
use super::output::print;
use crate::Lang;
use crate::game::printable;
use crate::render::text::{BOLD, paint};

fn heading(title: String) -> String {
    paint(BOLD.underline(), title + ":")
}

/// The end of a command's help.
pub fn examples(lines: &[&str]) -> String {
    format!("{}\n  {}", heading(lang().help_examples()), lines.join("\n  "))
}

/// The whole interface.
pub fn command() -> Command {
    let flag = |name: &'static str, short, action, help: String| {
        Arg::new(name).long(name).short(short).action(action).help(help)
    };
    let command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(lang() != Lang::En)
        .arg(flag("help", 'h', ArgAction::Help, lang().help_help()).global(true))
        .arg(flag("version", 'V', ArgAction::Version, lang().help_version()));
    translate(command).mut_subcommands(translate)
}

/// Replaces the English that the parser adds by itself.
fn translate(command: Command) -> Command {
    let usage = heading(lang().help_usage());
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(lang().help_commands())
        .mut_args(|arg| {
            let heading = match arg.get_help_heading() {
                Some(heading) => heading.into(),
                None if arg.is_positional() => lang().help_arguments(),
                None => lang().help_options(),
            };
            let takes_values = arg.get_action().takes_values();
            arg.help_heading(heading).hide_possible_values(takes_values)
        })
}

pub fn parse() -> Result<Arguments, Failure> {
    // Windows shells leave `*.cpp` for the program to expand.
    let found = command().try_get_matches_from(wild::args_os());
    found.and_then(|found| Arguments::from_arg_matches(&found)).map_err(|error| {
        let english = error.render().ansi().to_string();
        match lang() {
            _ if !error.use_stderr() => print(&english).err().unwrap_or(Failure::Done),
            Lang::En => Failure::Error(english.trim_end().into()),
            lang => Failure::new(reworded(&error, lang)),
        }
    })
}

fn reworded(error: &clap::Error, lang: Lang) -> String {
    let part =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let problem = match error.kind() {
        ErrorKind::UnknownArgument => lang.unknown_argument(argument),
        ErrorKind::InvalidSubcommand => lang.unknown_argument(part(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => lang.missing_argument(argument),
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_argument(argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => lang.bad_value(argument, value),
        ErrorKind::ArgumentConflict => lang.conflicting(argument, part(ContextKind::PriorArg)),
        _ => lang.bad_usage(),
    };
    let choices =
        [ContextKind::ValidValue, ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    let choices = choices.map(part).into_iter().find(|choices| !choices.is_empty());
    let remedy = error.source().map(ToString::to_string).or(choices.map(|c| lang.choose_from(c)));
    [Some(problem), remedy, Some(lang.see_help())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}
