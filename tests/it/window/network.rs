//! A window as the client of a real server. What it did is read from the server's log.

use super::desktop::Display;
use crate::hosting::Process;

#[test]
fn a_window_joins_gets_ready_shows_the_match_and_chats() {
    let home = tempfile::tempdir().unwrap();
    let (server, address) = Process::server(&home, &["barrow-ford", "--bind", "127.0.0.1:0", "--computer", "easy"]);
    let mut desktop = Display::start([640, 400]).open(&["join", &address, "--name", "Red"], "");
    desktop.wait_for("a seat", |_| server.logged("joined").is_some());
    desktop.focus();
    // Keys that come before the screen is there for them are lost, so they are pressed until they work.
    desktop.wait_for("the start", |desktop| {
        desktop.xdotool("key Return sleep 1");
        server.logged("started").is_some()
    });
    desktop.wait_for("the match on the screen", |_| server.logged("playing").is_some());
    desktop.wait_for("a line of chat", |desktop| {
        desktop.xdotool("key Escape sleep 0.5 key Return Tab g l Return sleep 1");
        server
            .logged("chat")
            .is_some_and(|line| line["name"] == "Red" && line["text"] == "gl" && line["private"] == true)
    });
}
