//! Command lines that do not mean what was meant, and what to type instead.

use std::ffi::OsString;
use std::process::ExitCode;

use cardsweep::cards::CardSet;
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command};

use crate::failure::{Failure, Outcome};

/// What people may call a game that is spelled too differently for clap to suggest.
const GAME_NAMES: [(&str, &str); 10] = [
    ("poker", "holdem"),
    ("texas", "holdem"),
    ("plo", "omaha"),
    ("plo5", "omaha"),
    ("plo8", "omaha"),
    ("6+", "short-deck"),
    ("sixplus", "short-deck"),
    ("six-plus", "short-deck"),
    ("42", "24"),
    ("twentyfour", "24"),
];

/// clap lets `-3` through as a number, but takes `-8/3` and `'-3 8'` for options. After `24 moves`,
/// their hyphen becomes a true minus sign, which a position reads alike.
pub fn with_negative_fractions(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments = Vec::from_iter(arguments);
    let Some(command) = arguments.windows(2).position(|words| words == ["24", "moves"]) else {
        return arguments;
    };
    for argument in &mut arguments[command..] {
        if let Some(unsigned) = argument.to_str().and_then(|text| text.strip_prefix('-'))
            && unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && unsigned.parse::<u64>().is_err()
        {
            *argument = format!("\u{2212}{unsigned}").into();
        }
    }
    arguments
}

/// In `24 --whole solve`, the option belongs to the sweep, and `solve` would never see it.
pub fn refuse_misplaced_options(command: &Command, matches: &ArgMatches) -> Outcome {
    let Some((name, inner_matches)) = matches.subcommand() else { return Ok(()) };
    for option in command.get_arguments() {
        let id = option.get_id();
        let is_typed = matches.ids().any(|known| known == id)
            && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        if is_typed && !option.is_global_set() {
            let option = option.get_long().unwrap_or_default();
            return Err(Failure::argument(format_args!(
                "--{option} stands before '{name}'; put that command's options after it"
            )));
        }
    }
    match command.find_subcommand(name) {
        Some(inner) => refuse_misplaced_options(inner, inner_matches),
        None => Ok(()),
    }
}

/// Ends a run whose command line asks for help or the version, or does not parse.
pub fn report(error: &clap::Error, program: Command) -> ExitCode {
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if !is_help {
        return Failure::Argument(explain(error, program)).report();
    }
    match error.print() {
        Ok(()) => ExitCode::from(error.exit_code() as u8),
        Err(error) => Failure::writing("standard output", &error).report(),
    }
}

/// clap's message on one line, without its usage text, and with what was probably meant.
fn explain(error: &clap::Error, program: Command) -> String {
    let text = error.render().to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more information"))
        .collect();
    let message = lines.join(" ").replace(" tip: ", "; ");
    let stray = match error.kind() {
        ErrorKind::UnknownArgument => error.get(ContextKind::InvalidArg),
        ErrorKind::InvalidSubcommand => error.get(ContextKind::InvalidSubcommand),
        _ => None,
    };
    let Some(stray) = stray.map(ToString::to_string) else { return message };
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let elsewhere = commands_called(&stray.to_lowercase(), &program);
    if error.kind() == ErrorKind::InvalidSubcommand && !elsewhere.is_empty() {
        format!("there is no command '{stray}' here; did you mean `{}`?", elsewhere.join("` or `"))
    } else if stray.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        format!("unexpected argument '{stray}'; nothing here takes a minus sign")
    } else if let Some((_, game)) = GAME_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&stray)) {
        format!("{message}; did you mean `analyze {game}`?")
    } else if stray.parse::<u16>().is_ok() {
        message
            + "; numbers go after a command such as `solve`, and after `check` together in quotes; a list of amounts takes commas"
    } else if stray.parse::<CardSet>().is_ok() {
        message + "; the cards of one option go together in quotes, as in --given 'As Ks'"
    } else {
        message + "; --help lists what is accepted"
    }
}

/// The whole of each command, from `parent` down, whose last word is `name`.
fn commands_called(name: &str, parent: &Command) -> Vec<String> {
    let mut found = Vec::new();
    for command in parent.get_subcommands() {
        for words in commands_called(name, command) {
            found.push(format!("{} {words}", parent.get_name()));
        }
    }
    if parent.get_name() == name {
        found.push(name.to_owned());
    }
    found
}
