//! The exit status is the same whatever becomes of standard output and standard error.

use std::process::{Command, Stdio};
use tempfile::TempDir;

const FAILING: &str =
    "spawn = [{ type = 'hfoo', at = [0, 0] }]\nexpect = [{ time = 1, units = { type = 'hfoo' }, count = 2 }]";

/// Commands with their true statuses, to be run in [`inputs`].
const CASES: [(&[&str], i32); 10] = [
    (&["run", "failing.toml"], 1),
    (&["run", "failing.toml", "--json"], 1),
    (&["run", "passing.toml", "passing.toml", "failing.toml"], 1),
    (&["run", "passing.toml"], 0),
    (&["run", "passing.toml", "absent.toml"], 2),
    (&["check", "damaged.mdx"], 1),
    (&["check", "damaged.mdx", "--json"], 1),
    (&["check", "damaged.mdx", "absent.mdx"], 2),
    (&["lookup", "hfoo"], 0),
    (&["lookup", "--no-such-flag"], 2),
];

fn inputs() -> TempDir {
    let folder = TempDir::new().unwrap();
    let passing = FAILING.replace("count = 2", "count = 1");
    for (name, text) in [("failing.toml", FAILING), ("passing.toml", &passing), ("damaged.mdx", "MDLXx")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn command(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gravefire"));
    command.args(arguments).current_dir(folder);
    command
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let folder = inputs();
    for (arguments, wanted) in CASES {
        for (out, errors) in [(closed_pipe(), Stdio::null()), (Stdio::null(), closed_pipe())] {
            let status = command(&folder, arguments).stdout(out).stderr(errors).status().unwrap();
            assert_eq!(status.code(), Some(wanted), "{arguments:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_only_if_it_loses_the_output() {
    let (folder, full) = (inputs(), || std::fs::File::create("/dev/full").unwrap());
    for (arguments, wanted) in CASES {
        let output = command(&folder, arguments).stderr(full()).output().unwrap();
        assert_eq!(output.status.code(), Some(wanted), "{arguments:?}");
        let output = command(&folder, arguments).stdout(full()).output().unwrap();
        let is_named = String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output");
        assert!(output.status.code() == Some(2) && (is_named || wanted == 2), "{arguments:?}: {output:?}");
    }
}
