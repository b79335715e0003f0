//! A map's own frames, as their definitions and the script have left them. The screen is 0.8 by 0.6, from its bottom left.

use super::Colour;
use gravefire_base::Vec2;
use serde::{Deserialize, Serialize};

/// The values of `frameeventtype`.
pub mod frame_event {
    pub const CLICK: u8 = 1;
    pub const MOUSE_ENTER: u8 = 2;
    pub const MOUSE_LEAVE: u8 = 3;
    pub const MOUSE_UP: u8 = 4;
    pub const MOUSE_DOWN: u8 = 5;
    pub const MOUSE_WHEEL: u8 = 6;
    pub const CHECKED: u8 = 7;
    pub const UNCHECKED: u8 = 8;
    pub const TEXT_CHANGED: u8 = 9;
    pub const ITEM_CHANGED: u8 = 10;
    pub const DOUBLE_CLICK: u8 = 11;
    pub const VALUE_CHANGED: u8 = 13;
    pub const DIALOG_CANCEL: u8 = 14;
    pub const DIALOG_ACCEPT: u8 = 15;
    pub const TEXT_ENTERED: u8 = 16;
}

/// A part of the interface that a script has made or has looked up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UiFrame {
    /// What an input names.
    pub id: u32,
    pub name: String,
    pub context: i32,
    /// Its type in upper case, such as `BACKDROP`. A simple frame's regions are `TEXTURE` and `STRING`.
    pub kind: String,
    /// What it is to its parent, if that is a control.
    pub role: Option<FrameRole>,
    /// An `originframetype` and an index, for a part of the game's own interface.
    pub origin: Option<(i32, i32)>,
    /// Its place among its parent's children, for one that was looked up so.
    pub child_index: Option<u32>,
    /// Whether it was looked up, and so is the game's and not the map's.
    pub is_found: bool,
    pub parent: Option<u32>,
    pub tooltip: Option<u32>,
    pub points: Vec<FramePoint>,
    pub size: Option<Vec2>,
    pub scale: Option<f32>,
    pub level: Option<i32>,
    pub alpha: Option<u8>,
    pub is_visible: Option<bool>,
    pub is_enabled: Option<bool>,
    pub ignores_mouse: bool,
    pub cages_mouse: bool,
    /// Whether the script last gave it the keyboard or took that away, and the revision at which it did.
    pub focus: Option<(bool, u32)>,
    /// It rises whenever the script sets the text or the value of an input, and no two inputs share one.
    pub revision: u32,
    pub text: Option<String>,
    pub text_limit: Option<u32>,
    pub text_colour: Option<Colour>,
    /// Two of `textaligntype`: the vertical, then the horizontal.
    pub alignment: Option<(i32, i32)>,
    /// The file, the height and the flags.
    pub font: Option<(String, f32, i32)>,
    /// Between a control's edge and its text.
    pub padding: f32,
    /// A picture, a backdrop's background or a bar's filling.
    pub texture: Option<String>,
    /// The part of the texture that is used: left, right, top and bottom.
    pub coordinates: Option<[f32; 4]>,
    /// The side of each copy, for a texture that repeats.
    pub tile_size: Option<f32>,
    pub is_additive: bool,
    pub border: Option<FrameBorder>,
    /// The file and the index of its camera.
    pub model: Option<(String, i32)>,
    /// An `animtype` and flags.
    pub animation: Option<(i32, i32)>,
    pub tint: Option<Colour>,
    /// Of a slider or a bar. For a menu it is the place of the chosen item, and for a check box 1 or 0.
    pub value: f32,
    pub range: Option<(f32, f32)>,
    pub step: Option<f32>,
    /// Of a menu.
    pub items: Vec<String>,
    /// The `frameeventtype`s that the script waits for, a bit for each.
    pub events: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FramePoint {
    /// A `framepointtype`.
    pub point: u8,
    /// A frame and its point. With none, the offset is from the screen's corner.
    pub relative_to: Option<(u32, u8)>,
    pub offset: Vec2,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FrameBorder {
    /// Eight squares in a row: the left, right, top and bottom edges, and then the corners row by row.
    pub texture: String,
    pub thickness: f32,
    /// A bit for each of those squares that is left out.
    pub omitted: u8,
    /// From the frame's edge to its background: right, top, bottom and left.
    pub insets: [f32; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FrameRole {
    Backdrop,
    PushedBackdrop,
    DisabledBackdrop,
    /// It shows while the mouse is on its parent.
    Highlight,
    CheckMark,
    Label,
    Thumb,
    AcceptButton,
    CancelButton,
    /// A script can find it, but it is not drawn.
    Unused,
}

/// The types that behave alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrameClass {
    /// It only holds others.
    Group,
    Picture,
    Text,
    Button,
    TextButton,
    CheckBox,
    EditBox,
    Slider,
    PopupMenu,
    TextArea,
    StatusBar,
}

impl FrameClass {
    /// Whether it holds something that the player changes.
    pub fn is_input(self) -> bool {
        matches!(self, Self::CheckBox | Self::EditBox | Self::Slider | Self::PopupMenu)
    }
}

impl UiFrame {
    pub fn class(&self) -> FrameClass {
        match &*self.kind {
            "BACKDROP" | "TEXTURE" | "HIGHLIGHT" => FrameClass::Picture,
            "TEXT" | "STRING" | "TIMERTEXT" => FrameClass::Text,
            "BUTTON" | "GLUEBUTTON" | "SIMPLEBUTTON" => FrameClass::Button,
            "TEXTBUTTON" | "GLUETEXTBUTTON" => FrameClass::TextButton,
            "CHECKBOX" | "GLUECHECKBOX" | "SIMPLECHECKBOX" => FrameClass::CheckBox,
            "EDITBOX" | "GLUEEDITBOX" | "SLASHCHATBOX" => FrameClass::EditBox,
            "SLIDER" | "SCROLLBAR" => FrameClass::Slider,
            "POPUPMENU" | "GLUEPOPUPMENU" => FrameClass::PopupMenu,
            "TEXTAREA" | "CHATDISPLAY" => FrameClass::TextArea,
            "SIMPLESTATUSBAR" | "STATUSBAR" => FrameClass::StatusBar,
            _ => FrameClass::Group,
        }
    }

    pub fn is_awaited(&self, event: u8) -> bool {
        self.events.checked_shr(event.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// The least and the most that a slider or a bar shows.
    pub fn bounds(&self) -> (f32, f32) {
        self.range.map_or((0.0, 100.0), |(low, high)| (low, high.max(low)))
    }

    /// The most letters that a player can type into it.
    pub fn max_letters(&self) -> usize {
        (self.text_limit.unwrap_or(256) as usize).min(crate::Report::MAX_FRAME_LETTERS)
    }
}
