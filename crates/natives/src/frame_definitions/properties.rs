//! The properties of a definition that have an effect here. Any other is passed over.

use super::lexer::Token;
use gravefire_base::Vec2;
use gravefire_protocol::screen::{Colour, FrameRole};

/// By `framepointtype`.
const POINTS: [&str; 9] =
    ["TOPLEFT", "TOP", "TOPRIGHT", "LEFT", "CENTER", "RIGHT", "BOTTOMLEFT", "BOTTOM", "BOTTOMRIGHT"];
/// By `textaligntype`.
const ALIGNMENTS: [&str; 6] =
    ["JUSTIFYTOP", "JUSTIFYMIDDLE", "JUSTIFYBOTTOM", "JUSTIFYLEFT", "JUSTIFYCENTER", "JUSTIFYRIGHT"];
/// In the order of a border's texture.
const BORDER_PIECES: [&str; 8] = ["L", "R", "T", "B", "UL", "UR", "BL", "BR"];
/// Of any one string.
const MAX_BYTES: usize = 4096;

#[derive(Debug, Clone, PartialEq)]
pub enum Property {
    Width(f32),
    Height(f32),
    FillsParent,
    Point(NamedPoint),
    Alpha(u8),
    IgnoresMouse(bool),
    /// It names a child, or a definition to make one from.
    Part(FrameRole, String),
    /// A simple button's: the definition of its label, and the text.
    LabelWithText(String, String),
    Text(String),
    TextLimit(u32),
    Font(String, f32),
    TextColour(Colour),
    /// A `textaligntype`.
    Alignment(i32),
    Padding(f32),
    Texture(String),
    Coordinates([f32; 4]),
    Tint(Colour),
    IsAdditive(bool),
    IsTiled,
    TileSize(f32),
    BorderTexture(String),
    BorderThickness(f32),
    BorderOmits(u8),
    Insets([f32; 4]),
    Model(String),
    Least(f32),
    Most(f32),
    Value(f32),
    Step(f32),
    Item(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct NamedPoint {
    pub point: u8,
    /// With none, it is the parent.
    pub relative_to: Option<String>,
    pub its_point: u8,
    pub offset: Vec2,
}

fn place_in(list: &[&str], word: &str) -> Option<u8> {
    list.iter().position(|listed| listed.eq_ignore_ascii_case(word)).map(|place| place as u8)
}

/// Whether it belongs to the property before it, and does not start another.
pub fn is_value(token: Token<'_>) -> bool {
    match token {
        Token::Word(word) => {
            word.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first))
                || place_in(&POINTS, word).or(place_in(&ALIGNMENTS, word)).is_some()
        }
        Token::Quoted(_) => true,
        Token::Open | Token::Close => false,
    }
}

struct Values<'a> {
    property: &'a str,
    rest: &'a [Token<'a>],
    taken: usize,
}

impl<'a> Values<'a> {
    fn take<T>(&mut self, wanted: &str, read: impl FnOnce(Token<'a>) -> Option<T>) -> Result<T, String> {
        self.taken += 1;
        let value = self.rest.split_off_first().copied().and_then(read);
        value.ok_or_else(|| format!("value {} of `{}` must be {wanted}", self.taken, self.property))
    }

    fn word<T>(&mut self, wanted: &str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, String> {
        self.take(wanted, |token| if let Token::Word(word) = token { read(word) } else { None })
    }

    fn text(&mut self) -> Result<String, String> {
        self.take("a string of at most 4 KiB in quotes", |token| match token {
            Token::Quoted(text) if text.len() <= MAX_BYTES => Some(text.into()),
            _ => None,
        })
    }

    fn number(&mut self) -> Result<f32, String> {
        self.word("a number", |word| word.trim_end_matches(['f', 'F']).parse().ok().filter(|it: &f32| it.is_finite()))
    }

    fn four(&mut self) -> Result<[f32; 4], String> {
        Ok([self.number()?, self.number()?, self.number()?, self.number()?])
    }

    fn offset(&mut self) -> Result<Vec2, String> {
        Ok(Vec2::new(self.number()?, self.number()?))
    }

    fn colour(&mut self) -> Result<Colour, String> {
        let [red, green, blue] = [self.number()?, self.number()?, self.number()?];
        let alpha = if self.rest.is_empty() { 1.0 } else { self.number()? };
        Ok([red, green, blue, alpha].map(|share| (share * 255.0 + 0.5) as u8))
    }

    fn point(&mut self) -> Result<u8, String> {
        self.word("a point such as TOPLEFT", |word| place_in(&POINTS, word))
    }

    /// Whether a string of flags with `|` between them has each of these.
    fn flags<const N: usize>(&mut self, names: [&str; N]) -> Result<[bool; N], String> {
        let text = self.text()?;
        Ok(names.map(|name| text.split('|').any(|flag| flag.trim().eq_ignore_ascii_case(name))))
    }
}

fn role_named_by(property: &str) -> Option<FrameRole> {
    Some(match property {
        "controlbackdrop" | "dialogbackdrop" | "normaltexture" => FrameRole::Backdrop,
        "controlpushedbackdrop" | "pushedtexture" => FrameRole::PushedBackdrop,
        "controldisabledbackdrop" | "disabledtexture" => FrameRole::DisabledBackdrop,
        "controlmouseoverhighlight" | "usehighlight" => FrameRole::Highlight,
        "checkboxcheckhighlight" | "checkedtexture" => FrameRole::CheckMark,
        "buttontext" | "edittextframe" | "popuptitleframe" => FrameRole::Label,
        "sliderthumbbuttonframe" => FrameRole::Thumb,
        "dialogokbutton" => FrameRole::AcceptButton,
        "dialogcancelbutton" => FrameRole::CancelButton,
        "controldisabledpushedbackdrop"
        | "controlfocushighlight"
        | "checkboxdisabledcheckhighlight"
        | "scrollbarincbuttonframe"
        | "scrollbardecbuttonframe"
        | "textareascrollbar"
        | "chatdisplayscrollbar"
        | "popuparrowframe"
        | "popupmenuframe" => FrameRole::Unused,
        _ => return None,
    })
}

pub fn read(name: &str, values: &[Token<'_>]) -> Result<Option<Property>, String> {
    let mut values = Values { property: name, rest: values, taken: 0 };
    Ok(Some(match &*name.to_ascii_lowercase() {
        "width" => Property::Width(values.number()?),
        "height" => Property::Height(values.number()?),
        "setallpoints" => Property::FillsParent,
        "setpoint" => Property::Point(NamedPoint {
            point: values.point()?,
            relative_to: Some(values.text()?),
            its_point: values.point()?,
            offset: values.offset()?,
        }),
        "anchor" => {
            let point = values.point()?;
            Property::Point(NamedPoint { point, relative_to: None, its_point: point, offset: values.offset()? })
        }
        "alpha" => Property::Alpha(values.number()? as u8),
        "layerstyle" => Property::IgnoresMouse(values.flags(["IGNORETRACKEVENTS"])? == [true]),
        "normaltext" => Property::LabelWithText(values.text()?, values.text()?),
        "text" | "edittext" => Property::Text(values.text()?),
        "editmaxchars" => Property::TextLimit(values.number()? as u32),
        "font" | "framefont" => Property::Font(values.text()?, values.number()?),
        "fontcolor" | "edittextcolor" => Property::TextColour(values.colour()?),
        "fontjustificationh" | "fontjustificationv" => {
            Property::Alignment(values.word("such as JUSTIFYLEFT", |word| place_in(&ALIGNMENTS, word))?.into())
        }
        "editbordersize" | "textareainset" | "popupbuttoninset" => Property::Padding(values.number()?),
        "file" | "backdropbackground" | "bartexture" | "highlightalphafile" => Property::Texture(values.text()?),
        "texcoord" => Property::Coordinates(values.four()?),
        "highlightcolor" => Property::Tint(values.colour()?),
        "alphamode" | "highlightalphamode" => Property::IsAdditive(values.flags(["ADD"])? == [true]),
        "backdroptilebackground" => Property::IsTiled,
        "backdropbackgroundsize" => Property::TileSize(values.number()?),
        "backdropedgefile" => Property::BorderTexture(values.text()?),
        "backdropcornersize" => Property::BorderThickness(values.number()?),
        "backdropcornerflags" => {
            let pieces = values.flags(BORDER_PIECES)?.into_iter().rev();
            Property::BorderOmits(pieces.fold(0, |bits, is_drawn| bits << 1 | u8::from(!is_drawn)))
        }
        "backdropbackgroundinsets" => Property::Insets(values.four()?),
        "backgroundart" => Property::Model(values.text()?),
        "sliderminvalue" => Property::Least(values.number()?),
        "slidermaxvalue" => Property::Most(values.number()?),
        "sliderinitialvalue" => Property::Value(values.number()?),
        "sliderstepsize" => Property::Step(values.number()?),
        "menuitem" => Property::Item(values.text()?),
        other => match role_named_by(other) {
            Some(role) => Property::Part(role, values.text()?),
            None => return Ok(None),
        },
    }))
}
