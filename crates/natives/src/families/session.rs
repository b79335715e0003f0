//! What a script asks of the game as a whole: ending it, pausing it, the end screen and the campaigns' menus. Each is
//! state in a person's screen, for the window or the host to act on.

use super::controls::{announced_request, request};
use super::display::{Name, Words, ask, on_screens, push_latest};
use super::game_events::tell;
use super::players::slot;
use crate::prelude::*;
use gravefire_protocol::screen::{Session, Unlock};
use gravefire_sim::GameEvent;

const MAX_UNLOCKS: usize = 256;
const MAX_LISTED_HEROES: usize = 64;
const NORMAL_SPEED: i32 = 2;

pub fn set(cx: &mut Call<'_>, change: impl Fn(&mut Session)) {
    on_screens(cx, |screen, _| change(&mut screen.session));
}

fn unlock(cx: &mut Call<'_>, which: Unlock, is_open: bool) {
    set(cx, |session| {
        session.unlocks.retain(|&(other, _)| other != which);
        push_latest(&mut session.unlocks, MAX_UNLOCKS, (which, is_open));
    });
}

natives! {
    lane EndGame(cx, shows_scores: bool) { announced_request(cx, "end", "", shows_scores) }
    lane RestartGame(cx, shows_scores: bool) { announced_request(cx, "restart", "", shows_scores) }
    lane ChangeLevel(cx, map: Name, shows_scores: bool) {
        announced_request(cx, "change level", &map.0, shows_scores);
        tell(cx, GameEvent::LevelEnded)
    }
    lane ReloadGame(cx) { request(cx, "reload", "") }
    lane ForceCampaignSelectScreen(cx) { request(cx, "campaign menu", "") }
    lane PauseGame(cx, is_paused: bool) { set(cx, |it| it.is_paused = is_paused) }
    lane DisableRestartMission(cx, flag: bool) { set(cx, |it| it.forbids_restart = flag) }
    lane DoNotSaveReplay(cx) { set(cx, |it| it.forbids_replay = true) }

    lane SetMapName(cx, name: Words) { cx.lane.map.name = name.0 }
    lane SetMapDescription(cx, text: Words) { cx.lane.map.description = text.0 }
    lane SetGameSpeed(cx, speed: Enum) { cx.lane.map.speed = Some(speed.0) }
    lane GetGameSpeed(cx) -> Enum { Enum(cx.lane.map.speed.unwrap_or(NORMAL_SPEED)) }

    lane SetPlayerOnScoreScreen(cx, player: PlayerId, flag: bool) { slot(cx, player).face.is_off_end_screen = !flag }
    lane CachePlayerHeroData(cx, player: PlayerId) {
        let own = cx.world.units().filter(|unit| unit.owner() == player);
        let heroes = own.filter_map(|unit| Some((unit.kind(), unit.hero_level()?))).take(MAX_LISTED_HEROES).collect();
        cx.spend(cx.world.units().count());
        slot(cx, player).face.heroes = Some(heroes)
    }

    lane SetCampaignMenuRaceEx(cx, campaign: i32) { set(cx, |it| it.campaign_menu = Some(campaign)) }
    lane SetCampaignMenuRace(cx, race: Enum) {
        // The first game's campaigns follow its tutorial in this order of `race`.
        let campaign = [1, 3, 2, 4].iter().position(|&own| own == race.0).map_or(0, |place| place as i32 + 1);
        set(cx, |it| it.campaign_menu = Some(campaign))
    }
    lane SetTutorialCleared(cx, flag: bool) { unlock(cx, Unlock::TutorialCleared, flag) }
    lane SetCampaignAvailable(cx, campaign: i32, flag: bool) { unlock(cx, Unlock::Campaign(campaign), flag) }
    lane SetMissionAvailable(cx, campaign: i32, mission: i32, flag: bool) {
        unlock(cx, Unlock::Mission(campaign, mission), flag)
    }
    lane SetOpCinematicAvailable(cx, campaign: i32, flag: bool) { unlock(cx, Unlock::Opening(campaign), flag) }
    lane SetEdCinematicAvailable(cx, campaign: i32, flag: bool) { unlock(cx, Unlock::Ending(campaign), flag) }
    lane SetCustomCampaignButtonVisible(cx, button: i32, flag: bool) { unlock(cx, Unlock::Button(button), flag) }
    lane GetCustomCampaignButtonVisible(cx, button: i32) -> bool where partial = "it knows only this match's changes" {
        ask(cx, |screen, _| screen.session.unlocks.contains(&(Unlock::Button(button), true)))?
    }
}
