//! `analyze completions`: a script that teaches a shell the commands and options.

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze completions bash --out ~/.local/share/bash-completion/completions/analyze
  analyze completions zsh --out ~/.zfunc/_analyze    # with ~/.zfunc on $fpath
  analyze completions fish --out ~/.config/fish/completions/analyze.fish")]
pub struct Arguments {
    /// The shell to write the script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Arguments {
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
