//! The client's end of the stream.

use super::DecodeError;
use super::bytes::{Reader, require};
use super::packet::{self, ORDERED};
use super::received::Introduced;
use super::schema::{ReceivedView, read_loose_parts};
use crate::View;

#[derive(Debug, Clone, Default)]
pub struct Decoder {
    view: View,
    received: ReceivedView,
    newest: u64,
}

impl Decoder {
    /// Applies the next update. A bad one changes nothing.
    pub fn decode(&mut self, update: &[u8]) -> Result<&View, DecodeError> {
        let mut input = Reader::new(update);
        let (afresh, mut packets) = (input.plain()?, Vec::new());
        while !input.bytes.is_empty() {
            packets.push(input.counted()?);
        }
        if afresh {
            let blank = Self::default();
            blank.check(&packets)?;
            *self = blank;
        } else {
            self.check(&packets)?;
        }
        self.view.cues.clear();
        packets.iter().try_for_each(|packet| self.apply(packet))?;
        self.received.forget_the_long_gone(self.newest);
        Ok(&self.view)
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    fn check(&self, packets: &[&[u8]]) -> Result<(), DecodeError> {
        let mut introduced = Introduced::new();
        for packet in packets {
            let (sequence, mut input) = packet::open(packet)?;
            if sequence == ORDERED {
                read_loose_parts(None, &mut input)?;
                require(input.bytes.is_empty(), "length")?;
            }
            while !input.bytes.is_empty() {
                self.received.check(input.plain()?, &mut input, &mut introduced)?;
            }
        }
        Ok(())
    }

    fn apply(&mut self, packet: &[u8]) -> Result<(), DecodeError> {
        let (sequence, mut input) = packet::open(packet)?;
        if sequence == ORDERED {
            return read_loose_parts(Some(&mut self.view), &mut input);
        }
        if sequence > self.newest {
            (self.newest, self.view.time) = (sequence, input.time);
        }
        while !input.bytes.is_empty() {
            self.received.apply(input.plain()?, &mut self.view, sequence, &mut input)?;
        }
        Ok(())
    }
}
