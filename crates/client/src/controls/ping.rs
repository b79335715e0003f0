//! Showing a place to allies.

use super::card::Action;
use super::{Controls, Feedback};
use crate::world::World;
use gravefire_base::Vec2;
use gravefire_protocol::Command;

impl Controls {
    /// The next left click, on the ground or the minimap, pings.
    pub fn aim_ping(&mut self) {
        self.aiming = Some(Action::Ping);
        self.feedback.push(Feedback::Pressed);
    }

    /// The player sees it as its allies do, once the server has passed it on.
    pub fn ping(&mut self, world: &World, at: Vec2) {
        self.aiming.take_if(|action| *action == Action::Ping);
        if self.watching || self.ping_limit.spend(world.view().time) {
            self.submit(Command::Ping { at: world.board.terrain.nearest_point(at) });
        } else {
            self.refuse("You are pinging too fast.".into());
        }
    }
}
