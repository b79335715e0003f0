use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::economy::Survey;
use gravefire_data::fire::FireTier;
use gravefire_data::rules::{Movement, UnitType};
use gravefire_data::terrain::Pathing;
use gravefire_data::{Board, Rules};
use gravefire_protocol::{self as protocol, Job, Playback, PlayerView, Stage, UnitFlags, UnitId, UnitView, WorkView};
use std::sync::Arc;

/// What one player knows at one tick. It does not change as the game goes on.
///
/// Distances are in world units, 128 to a tile, with `x` to the east and `y` to the north.
#[derive(Clone)]
pub struct View {
    player: PlayerId,
    means: PlayerView,
    view: protocol::View,
    rules: Arc<Rules>,
    board: Arc<Board>,
}

impl View {
    pub(super) fn new(player: PlayerId, mut view: protocol::View, rules: Arc<Rules>, board: Arc<Board>) -> Self {
        Self { player, means: view.players.remove(&player).unwrap_or_default(), view, rules, board }
    }

    /// Whose view it is.
    pub fn player(&self) -> u8 {
        self.player.0
    }

    /// The game time at which it was taken.
    pub fn seconds(&self) -> f64 {
        self.view.time.seconds()
    }

    /// At night units see less far, and creeps sleep.
    pub fn is_day(&self) -> bool {
        self.rules.constants.is_day_at(self.view.day_time())
    }

    /// What the player can spend.
    pub fn gold(&self) -> u32 {
        self.means.gold
    }

    /// What the player can spend.
    pub fn lumber(&self) -> u32 {
        self.means.lumber
    }

    /// What its units eat.
    pub fn food_used(&self) -> u32 {
        self.means.food_used
    }

    /// What its buildings provide.
    pub fn food_made(&self) -> u32 {
        self.means.food_made
    }

    /// The level of an upgrade, or how many finished, living units of a type the player has.
    pub fn owned(&self, id: ObjectId) -> u32 {
        self.means.owned.get(&id).copied().unwrap_or(0)
    }

    /// The living units and buildings that it sees, and the buildings that it remembers, oldest first.
    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        self.in_stage(&[Stage::Alive])
    }

    /// The corpses that it sees, and those in its own wagons.
    pub fn corpses(&self) -> impl Iterator<Item = Unit<'_>> {
        self.in_stage(&[Stage::Flesh, Stage::Bone])
    }

    /// Its heroes that an altar could revive.
    pub fn fallen_heroes(&self) -> impl Iterator<Item = Unit<'_>> {
        self.in_stage(&[Stage::Revivable])
    }

    /// The number and the place of each tree that it has not seen felled.
    pub fn trees(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.board.trees().filter(|(tree, _)| !self.view.destroyed_props.contains(tree))
    }

    /// The number, the type and the place of each item that it sees on the ground.
    pub fn items(&self) -> impl Iterator<Item = (u32, ObjectId, Vec2)> {
        self.view.items.iter().map(|(&number, item)| (number, item.kind, item.at))
    }

    /// The map's start locations, used or not.
    pub fn starts(&self) -> impl Iterator<Item = Vec2> {
        self.board.starts.iter().map(|&(_, start)| start)
    }

    /// The south-west and north-east corners of the map.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        (self.board.terrain.origin, self.board.terrain.far_corner())
    }

    /// Whether the player or an ally has this place in sight.
    #[inline]
    pub fn sees(&self, at: Vec2) -> bool {
        let terrain = &self.board.terrain;
        self.view.fog.as_ref().is_none_or(|fog| fog.visible.contains(terrain.corner_index(at))) && terrain.contains(at)
    }

    /// Whether the player or an ally has ever had this place in sight.
    #[inline]
    pub fn has_explored(&self, at: Vec2) -> bool {
        let terrain = &self.board.terrain;
        self.view.fog.as_ref().is_none_or(|fog| fog.explored.contains(terrain.corner_index(at))) && terrain.contains(at)
    }

    /// Whether there was blight here when the player last looked.
    #[inline]
    pub fn is_blighted(&self, at: Vec2) -> bool {
        self.view.blight.contains(self.board.terrain.corner_index(at)) && self.board.terrain.contains(at)
    }

    /// Whether the map's own ground here can be walked on. Trees and buildings are not counted.
    pub fn is_walkable(&self, at: Vec2) -> bool {
        self.board.terrain.pathing_at(at).is_some_and(|cell| !cell.contains(Pathing::NO_WALK))
    }

    /// The height of the ground. A cliff level is 128.
    pub fn height(&self, at: Vec2) -> f32 {
        self.board.terrain.height_at(at)
    }

    /// Whether a building of this type could stand here, as far as the player knows. Its price is not checked.
    pub fn is_site_for(&self, kind: ObjectId, at: Vec2) -> bool {
        let view = &self.view;
        let (is_destroyed, is_blighted) =
            (|prop| view.destroyed_props.contains(&prop), |corner| view.blight.contains(corner));
        let survey = Survey::new(&self.rules, &self.board, (at, 0.0), view.standing(), is_destroyed, is_blighted);
        self.rules.units.get(kind).is_some_and(|kind| kind.building && survey.check(kind, at).is_ok())
    }

    fn in_stage(&self, stages: &'static [Stage]) -> impl Iterator<Item = Unit<'_>> {
        let units = self.view.units.iter().filter(|(_, unit)| stages.contains(&unit.stage));
        units.map(|(&id, unit)| Unit { id, unit, view: self })
    }
}

/// A unit, a building or a corpse in a [`View`]. Only its owner is told what it is doing.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    id: UnitId,
    unit: &'a UnitView,
    view: &'a View,
}

impl<'a> Unit<'a> {
    /// The same through its life, death and revival.
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// Its type, such as `hfoo`. `gravefire lookup hfoo` prints the type's numbers.
    pub fn kind(&self) -> ObjectId {
        self.unit.kind
    }

    /// A player's number. Creeps and mines belong to numbers from 12 up.
    pub fn owner(&self) -> u8 {
        self.unit.owner.0
    }

    /// Whether it belongs to the view's player.
    pub fn is_own(&self) -> bool {
        self.unit.owner == self.view.player
    }

    /// Whether it belongs to a player on another team. A creep does not.
    pub fn is_enemy(&self) -> bool {
        let (view, owner) = (&self.view.view, self.unit.owner);
        // A scenario may have no sides.
        let is_player = if view.sides.is_empty() { self.view.board.is_seat(owner) } else { view.side(owner).is_some() };
        is_player && !view.are_allies(owner, self.view.player)
    }

    /// Whether it belongs to another player on the same team.
    pub fn is_ally(&self) -> bool {
        let view = &self.view.view;
        !self.is_own() && view.side(self.unit.owner).is_some() && view.are_allies(self.unit.owner, self.view.player)
    }

    /// Whether it is one of the map's hostile guards.
    pub fn is_creep(&self) -> bool {
        self.view.board.is_creep(self.unit.owner)
    }

    /// Mines are buildings too.
    pub fn is_building(&self) -> bool {
        self.unit.flags.contains(UnitFlags::BUILDING)
    }

    /// False for a building under construction.
    pub fn is_finished(&self) -> bool {
        !self.unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION)
    }

    /// Whether its type gathers and builds.
    pub fn is_worker(&self) -> bool {
        self.unit_type().is_some_and(|kind| kind.worker)
    }

    /// Whether its type flies.
    pub fn is_flying(&self) -> bool {
        self.unit_type().is_some_and(|kind| kind.movement == Movement::Fly)
    }

    /// Whether a spell made it.
    pub fn is_summoned(&self) -> bool {
        self.unit.flags.contains(UnitFlags::SUMMONED)
    }

    /// Whether it is a building out of sight, given as it was last seen.
    pub fn is_remembered(&self) -> bool {
        self.unit.flags.contains(UnitFlags::REMEMBERED)
    }

    /// Whether it is in a mine, a transport or a wagon. Only its side is told of such a unit.
    pub fn is_inside(&self) -> bool {
        self.unit.flags.contains(UnitFlags::INSIDE) || self.unit.holder.is_some()
    }

    /// Whether it cannot act.
    pub fn is_stunned(&self) -> bool {
        self.unit.flags.contains(UnitFlags::STUNNED)
    }

    /// Whether nothing can harm it.
    pub fn is_invulnerable(&self) -> bool {
        self.unit.flags.contains(UnitFlags::INVULNERABLE)
    }

    /// Whether it is a corpse that a spell is using.
    pub fn is_reserved(&self) -> bool {
        self.unit.flags.contains(UnitFlags::RESERVED)
    }

    /// How fiercely a building burns, from 0 for not at all to 3.
    pub fn fire(&self) -> u8 {
        fire_level(&self.view.rules, self.unit.effect)
    }

    /// How far a corpse has rotted. Its flesh goes from 0 to 1, and then its bones from 1 to 2.
    pub fn decay(&self) -> f32 {
        match (self.unit.stage, self.unit.animation.playback) {
            (Stage::Flesh, Playback::Stretched(span)) => span.fraction(self.view.seconds()),
            (Stage::Bone, Playback::Stretched(span)) => 1.0 + span.fraction(self.view.seconds()),
            _ => 0.0,
        }
    }

    /// In radians, anticlockwise from east.
    pub fn facing(&self) -> f32 {
        self.unit.facing
    }

    /// Where its middle is.
    pub fn position(&self) -> Vec2 {
        self.unit.motion.at(self.view.view.time)
    }

    /// In points.
    pub fn life(&self) -> f32 {
        self.unit.life.at(self.view.view.time)
    }

    /// In points.
    pub fn max_life(&self) -> f32 {
        self.unit.life.max
    }

    /// In points.
    pub fn mana(&self) -> f32 {
        self.unit.mana.at(self.view.view.time)
    }

    /// In points.
    pub fn max_mana(&self) -> f32 {
        self.unit.mana.max
    }

    /// The mean of its first weapon, with every bonus.
    pub fn damage(&self) -> f32 {
        self.unit.stats.damage.map_or(0.0, |[least, most]| (least + most) / 2.0 + self.unit.stats.damage_bonus)
    }

    /// That of its first weapon.
    pub fn range(&self) -> f32 {
        self.unit.stats.weapon.map_or(0.0, |weapon| weapon.range)
    }

    /// With every bonus.
    pub fn armor(&self) -> f32 {
        self.unit.stats.armor + self.unit.stats.armor_bonus
    }

    /// In world units a second.
    pub fn speed(&self) -> f32 {
        self.unit.stats.speed
    }

    /// The ability that it is casting or channelling.
    pub fn casting(&self) -> Option<ObjectId> {
        self.unit.casting
    }

    /// The ability that it casts by itself.
    pub fn autocast(&self) -> Option<ObjectId> {
        let mut buttons = self.unit.private.as_ref()?.buttons.iter();
        buttons.find(|button| matches!(button.autocast, Some((true, _)))).map(|button| button.ability)
    }

    /// `None` for anything but a hero.
    pub fn hero_level(&self) -> Option<u32> {
        self.unit.hero.as_ref().map(|hero| hero.level)
    }

    /// The types of the items that it carries.
    pub fn items(&self) -> impl Iterator<Item = ObjectId> + use<'a> {
        self.unit.inventory.iter().flatten().map(|item| item.kind)
    }

    /// What a mine had left when it was last seen. `None` for anything else.
    pub fn gold_left(&self) -> Option<u32> {
        self.unit.gold
    }

    /// The string of the order that it is carrying out. `None` while it is idle.
    pub fn order(&self) -> Option<&'a str> {
        self.unit.private.as_ref()?.order.as_deref()
    }

    /// The mine that a worker is working, on its way there and back included.
    pub fn working_mine(&self) -> Option<UnitId> {
        if let Job::Gold(mine) = self.work()?.job? { Some(mine) } else { None }
    }

    /// What a building is producing, and what waits behind that.
    pub fn queue(&self) -> impl Iterator<Item = ObjectId> + use<'a> {
        self.work().into_iter().flat_map(|work| &work.queue).map(|entry| entry.product)
    }

    fn unit_type(&self) -> Option<&'a UnitType> {
        self.view.rules.units.get(self.unit.kind)
    }

    fn work(&self) -> Option<&'a WorkView> {
        self.unit.private.as_ref()?.work.as_deref()
    }
}

pub(super) fn fire_level(rules: &Rules, effect: u8) -> u8 {
    rules.fire.get(effect).map_or(0, |overlay| match overlay.tier {
        FireTier::Small => 1,
        FireTier::Medium => 2,
        FireTier::Severe => 3,
    })
}
