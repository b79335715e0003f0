//! What `serve` and `join` share.

use anyhow::{Result, ensure};

const PASSWORD_VARIABLE: &str = "GRAVEFIRE_PASSWORD";
const LONGEST_PASSWORD: usize = 200;

#[derive(clap::Args)]
pub struct Password {
    /// The match's password. Other users of a machine can see arguments, so GRAVEFIRE_PASSWORD gives it too.
    #[arg(long, value_name = "TEXT")]
    password: Option<String>,
}

impl Password {
    /// Empty for none.
    pub fn text(&self) -> Result<String> {
        let variable = || std::env::var_os(PASSWORD_VARIABLE).map(|text| text.to_string_lossy().into_owned());
        let text = self.password.clone().or_else(variable).unwrap_or_default();
        ensure!(text.chars().count() <= LONGEST_PASSWORD, "a password has at most {LONGEST_PASSWORD} characters");
        Ok(text)
    }
}

/// One object a line on standard output. A reader that goes away does not stop the match.
pub fn log_as_json() {
    tracing_subscriber::fmt().json().flatten_event(true).with_target(false).log_internal_errors(false).init();
}
