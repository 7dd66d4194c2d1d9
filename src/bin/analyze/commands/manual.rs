//! The commands that describe the program itself, from the same text as `--help`: `completions` and `man`.

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use roff::{Roff, bold, italic, roman};

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze completions bash --out ~/.local/share/bash-completion/completions/analyze
  analyze completions zsh --out ~/.zfunc/_analyze    # with ~/.zfunc on $fpath
  analyze completions fish --out ~/.config/fish/completions/analyze.fish")]
pub struct Completions {
    /// The shell to write the script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, context: &Context, mut program: Command) -> Outcome {
        // Written to memory first, because the generator panics if a write fails.
        let mut script = Vec::new();
        program.build();
        clap_complete::generate(self.shell, &mut with_hints(program), "analyze", &mut script);
        if self.shell == Shell::Zsh {
            // With two colons, zsh takes all that follows a card for more cards, and offers no option.
            script = String::from_utf8_lossy(&script).replace("\n'*::", "\n'*:").into_bytes();
        }
        context.write_document(&script)
    }
}

/// Makes shells offer file names for paths, and for nothing else.
fn with_hints(command: Command) -> Command {
    let hinted = |argument: Arg| match argument.get_value_hint() {
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        ValueHint::Unknown if argument.get_action().takes_values() => argument.value_hint(ValueHint::Other),
        _ => argument,
    };
    command.mut_args(hinted).mut_subcommands(with_hints)
}

const STATUSES: [(&str, &str); 4] = [
    ("0", "Done. An unsolvable hand and a wrong answer are results."),
    ("1", "A file could not be read or written, or some of its rows were bad."),
    ("2", "A bad argument, or a job too large to take on."),
    ("130", "Interrupted. A file that --out would have replaced is still whole."),
];

// One page for every command. clap_mangen would make a page for each, which standard output cannot hold.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze man | man -l -
  analyze man --out ~/.local/share/man/man1/analyze.1")]
pub struct Man {}

impl Man {
    pub fn run(self, context: &Context, program: Command) -> Outcome {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let mut page = Roff::new();
        page.control("TH", ["ANALYZE", "1", "\"\"", concat!("cardsweep ", env!("CARGO_PKG_VERSION"))]);
        page.control("SH", ["NAME"]).text([roman(format!("analyze - {}", about(&program)))]);
        page.control("SH", ["SYNOPSIS"]).text([bold("analyze "), italic("COMMAND"), roman(" [OPTIONS]")]);
        page.control("SH", ["DESCRIPTION"]).text([roman(
            "Results go to standard output: as a table or a summary on a terminal, and as CSV in a pipe. \
             Messages and progress go to standard error. The same arguments give the same bytes.",
        )]);
        page.control("PP", []).text([roman(
            "Poker cards are written as in AsKd or 'As 10d', in any letter case. \
             In the 24 game, A, J, Q and K are 1, 11, 12 and 13. \
             The docs folder of cardsweep's source defines each command's columns.",
        )]);
        page.control("SH", ["OPTIONS"]).text([roman("These go before or after a command's own arguments.")]);
        program.get_arguments().for_each(|argument| describe_argument(&mut page, argument));
        page.control("SH", ["COMMANDS"]);
        program.get_subcommands().for_each(|command| describe_command(&mut page, command, &program));
        page.control("SH", ["EXIT STATUS"]);
        for (status, meaning) in STATUSES {
            page.control("TP", []).text([bold(status)]).text([roman(meaning)]);
        }
        page.control("SH", ["ENVIRONMENT"]).control("TP", []).text([bold("NO_COLOR")]);
        page.text([roman("If it is set and not empty, a terminal gets no colour.")]);
        context.write_document(page.render().as_bytes())
    }
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn describe_command(page: &mut Roff, command: &Command, parent: &Command) {
    let usage = command.clone().render_usage().to_string();
    let usage = usage.trim_start_matches("Usage: ").lines().next().unwrap_or_default();
    page.control("SS", [usage]).text([roman(about(command) + ".")]);
    for argument in command.get_arguments() {
        let is_inherited = argument.is_global_set()
            && parent.get_arguments().any(|other| other.get_id() == argument.get_id());
        if !is_inherited && !argument.is_hide_set() && argument.get_id() != "help" {
            describe_argument(page, argument);
        }
    }
    if let Some(examples) = command.get_after_help() {
        page.control("PP", []).control("nf", []).text([roman(examples.to_string())]).control("fi", []);
    }
    command.get_subcommands().for_each(|inner| describe_command(page, inner, command));
}

fn describe_argument(page: &mut Roff, argument: &Arg) {
    let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    if argument.get_action().takes_values() {
        let choices = argument.get_possible_values();
        if !choices.is_empty() {
            let names = Vec::from_iter(choices.iter().map(|choice| choice.get_name()));
            help += &format!(" [one of: {}]", names.join(", "));
        }
        help.extend(
            argument.get_default_values().iter().map(|value| format!(" [default: {}]", value.display())),
        );
    }
    let short = argument.get_short().map_or(String::new(), |short| format!("-{short}, "));
    page.control("TP", []).text([bold(format!("{short}{argument}"))]).text([roman(help)]);
}
