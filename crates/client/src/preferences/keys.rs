//! The table of everything that a key can be bound to.

use super::{Chord, KeyboardLayout};
use gravefire_base::ObjectId;
use std::collections::BTreeMap;

macro_rules! bindings {
    ($($variant:ident = $name:literal, $label:literal, $default:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Binding {
            $($variant,)*
        }

        impl Binding {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in the settings file.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn label(self) -> &'static str {
                [$($label,)*][self as usize]
            }

            fn default_chord(self) -> Chord {
                [$($default,)*][self as usize].parse().expect("the table's keys are checked by a test")
            }
        }
    };
}

bindings! {
    Move = "move", "Move", "M";
    Stop = "stop", "Stop", "S";
    Hold = "hold", "Hold position", "H";
    Attack = "attack", "Attack", "A";
    Patrol = "patrol", "Patrol", "P";
    AttackGround = "attack_ground", "Attack the ground", "G";
    Build = "build", "Build", "B";
    Learn = "learn", "Learn a skill", "O";
    Rally = "rally", "Set the rally point", "Y";
    NextKind = "next_kind", "Next kind in the group", "Tab";
    IdleWorker = "idle_worker", "Next idle worker", "F8";
    Army = "army", "Select the whole army", "F4";
    Formation = "formation", "Keep ranks, or not", "Ctrl+F";
    Hero1 = "hero_1", "First hero", "F1";
    Hero2 = "hero_2", "Second hero", "F2";
    Hero3 = "hero_3", "Third hero", "F3";
    Item1 = "item_1", "Use item 1", "Alt+1";
    Item2 = "item_2", "Use item 2", "Alt+2";
    Item3 = "item_3", "Use item 3", "Alt+3";
    Item4 = "item_4", "Use item 4", "Alt+4";
    Item5 = "item_5", "Use item 5", "Alt+5";
    Item6 = "item_6", "Use item 6", "Alt+6";
    KeypadItem1 = "item_1_keypad", "Use item 1, other key", "Numpad7";
    KeypadItem2 = "item_2_keypad", "Use item 2, other key", "Numpad8";
    KeypadItem3 = "item_3_keypad", "Use item 3, other key", "Numpad4";
    KeypadItem4 = "item_4_keypad", "Use item 4, other key", "Numpad5";
    KeypadItem5 = "item_5_keypad", "Use item 5, other key", "Numpad1";
    KeypadItem6 = "item_6_keypad", "Use item 6, other key", "Numpad2";
    Ping = "ping", "Ping a place", "Alt+G";
    ScrollUp = "scroll_up", "Scroll north", "Up";
    ScrollDown = "scroll_down", "Scroll south", "Down";
    ScrollLeft = "scroll_left", "Scroll west", "Left";
    ScrollRight = "scroll_right", "Scroll east", "Right";
    ZoomIn = "zoom_in", "Zoom in", "PageUp";
    ZoomOut = "zoom_out", "Zoom out", "PageDown";
    GoToSelection = "go_to_selection", "Go to the selection", "Home";
    GoToBase = "go_to_base", "Go to the next base", "Backspace";
    GoToAlert = "go_to_alert", "Go to the last alert", "Space";
    Pause = "pause", "Pause", "F9";
    Faster = "faster", "Faster", "Plus";
    Slower = "slower", "Slower", "Minus";
    Chat = "chat", "Chat", "Enter";
    Quests = "quests", "A map's quests", "Ctrl+J";
    TechTree = "tech_tree", "Tech tree", "Ctrl+T";
    Overview = "overview", "Watching: show every side", "Ctrl+E";
    QuickSave = "quick_save", "Quick save", "F6";
    QuickLoad = "quick_load", "Quick load", "F7";
    SkipBack = "skip_back", "Replay: ten seconds back", "Comma";
    SkipAhead = "skip_ahead", "Replay: ten seconds ahead", "Period";
    NextViewer = "next_viewer", "Replay: next player's fog", "Slash";
    Performance = "performance", "Performance figures", "F5";
    Menu = "menu", "Menu", "F10";
    FullScreen = "full_screen", "Full screen", "F11";
    Help = "help", "List the controls", "F12";
    Quit = "quit", "Quit", "Ctrl+Q";
}

impl Binding {
    pub const HEROES: [Self; 3] = [Self::Hero1, Self::Hero2, Self::Hero3];
    pub const ITEMS: [Self; 6] = [Self::Item1, Self::Item2, Self::Item3, Self::Item4, Self::Item5, Self::Item6];
    /// They lie on the keypad as the slots do in the inventory. [`Self::ITEMS`] are for a keyboard that has none.
    pub const KEYPAD_ITEMS: [Self; 6] = [
        Self::KeypadItem1,
        Self::KeypadItem2,
        Self::KeypadItem3,
        Self::KeypadItem4,
        Self::KeypadItem5,
        Self::KeypadItem6,
    ];

    /// Whether it presses a button of the command card, and so leaves its key free on a card that lacks the button.
    pub fn is_for_card(self) -> bool {
        self <= Self::Rally
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Keys {
    /// No two share a chord.
    chords: BTreeMap<Binding, Chord>,
    /// The player's own keys for the buttons of units, abilities and upgrades, in place of the data's.
    pub buttons: BTreeMap<ObjectId, Chord>,
    /// Buttons go by their place on the card, to the keys that lie where QWER, ASDF and ZXCV do on a US keyboard.
    pub grid: bool,
    /// What those keys are here. It is no setting, and only a match's own copy of the keys has it.
    pub layout: KeyboardLayout,
}

impl Default for Keys {
    fn default() -> Self {
        let chords = Binding::ALL.iter().map(|&binding| (binding, binding.default_chord())).collect();
        Self { chords, buttons: BTreeMap::new(), grid: false, layout: KeyboardLayout::default() }
    }
}

impl Keys {
    pub fn chord(&self, binding: Binding) -> Option<Chord> {
        self.chords.get(&binding).copied()
    }

    pub fn binding(&self, chord: Chord) -> Option<Binding> {
        self.chords.iter().find(|&(_, &bound)| bound == chord).map(|(&binding, _)| binding)
    }

    /// Whatever had the chord before is left with none, and is returned.
    pub fn bind(&mut self, binding: Binding, chord: Option<Chord>) -> Option<Binding> {
        self.chords.remove(&binding);
        let robbed = self.binding(chord?).inspect(|robbed| _ = self.chords.remove(robbed));
        self.chords.insert(binding, chord?);
        robbed
    }

    /// Whether its key went down in this frame, and not into a text box.
    pub fn pressed(&self, context: &egui::Context, binding: Binding) -> bool {
        let is_it = |event| Chord::pressed(event).is_some_and(|chord| self.chord(binding) == Some(chord));
        !context.text_edit_focused() && context.input(|input| input.events.clone()).iter().any(is_it)
    }

    /// Whether a button of the card cannot have this key, because it does something else.
    pub fn is_kept_from_card(&self, chord: Chord) -> bool {
        let typed = self.layout.key_at(chord.key).filter(|_| self.is_by_place(chord));
        let binding = self.binding(Chord { key: typed.unwrap_or(chord.key), ..chord });
        // Dvorak has the keys of a replay, where no button can be pressed, in the grid.
        let is_for_replay = |it| matches!(it, Binding::SkipBack | Binding::SkipAhead | Binding::NextViewer);
        binding.is_some_and(|it| !(it.is_for_card() || (typed.is_some() && is_for_replay(it))))
    }

    /// Whether a button's chord names a place on the keyboard and not a letter.
    pub fn is_by_place(&self, chord: Chord) -> bool {
        self.grid && !chord.ctrl && KeyboardLayout::GRID.contains(&chord.key)
    }

    /// What to write on a button that has this chord.
    pub fn button_label(&self, chord: Chord) -> String {
        let engraved = self.layout.label_at(chord.key).filter(|_| self.is_by_place(chord) && !chord.alt);
        engraved.map_or_else(|| chord.to_string(), String::from)
    }

    /// `words` with the key after them, for a tooltip.
    pub fn caption(&self, words: &str, binding: Binding) -> String {
        self.chord(binding).map_or_else(|| words.to_owned(), |chord| format!("{words}  [{chord}]"))
    }
}
