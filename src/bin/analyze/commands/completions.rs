//! `analyze completions`: a script that teaches a shell the commands and options.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze completions bash --out ~/.local/share/bash-completion/completions/analyze
  analyze completions zsh --out ~/.zfunc/_analyze
  analyze completions fish --out ~/.config/fish/completions/analyze.fish")]
pub struct Arguments {
    /// The shell to write the script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        // Written to memory first, because the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "analyze", &mut script);
        context.write_document(&script)
    }
}
