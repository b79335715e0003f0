//! What must be kept from renetcode and renet, because they would panic on it or hoard it.

use crate::Fault;

/// One more than the longest datagram that renetcode makes, so that a longer one shows.
pub(crate) const BUFFER_BYTES: usize = renetcode::NETCODE_MAX_PACKET_BYTES + 1;
/// Every connection uses this id. Versions are compared afterwards, so that a refusal can name them.
pub(crate) const PROTOCOL_ID: u64 = u64::from_le_bytes(*b"Gravefir");

const REQUEST_BYTES: usize = 1078;
const TAG_BYTES: usize = 16;
/// Sequence numbers of this many bytes last for millennia, and renetcode overflows on the largest.
const LONGEST_SEQUENCE: usize = 6;
/// How far ahead of the last that was read a reliable message may be. renet counts only the bytes of those that wait.
const MAX_MESSAGES_AHEAD: u64 = 8192;

/// The start of a connection request, which holds its token's random nonce. A request that is sent again has the same.
pub(crate) type RequestId = [u8; 64];

pub(crate) fn request_id(datagram: &[u8]) -> Option<RequestId> {
    datagram.first_chunk().copied().filter(|_| datagram.len() == REQUEST_BYTES && datagram[0] == 0)
}

/// Whether it is the answer to a challenge.
pub(crate) fn is_response(datagram: &[u8]) -> bool {
    datagram.first().is_some_and(|prefix| prefix & 0xf == 3)
}

/// Whether renetcode may be given a datagram. It trusts the length of the sequence number in the first byte.
pub(crate) fn is_well_formed(datagram: &[u8]) -> bool {
    let sequence_bytes = datagram.first().map_or(0, |&prefix| usize::from(prefix >> 4));
    sequence_bytes <= LONGEST_SEQUENCE && (1 + sequence_bytes + TAG_BYTES..BUFFER_BYTES).contains(&datagram.len())
}

/// Checks a packet for renet. `messages_read` gives the count for a channel.
pub(crate) fn check_packet(packet: &[u8], messages_read: impl Fn(u8) -> u64) -> Result<(), Fault> {
    const RELIABLE: u8 = 0;
    const SLICES: [u8; 2] = [2, 3];
    match packet {
        [RELIABLE, rest @ ..] => match farthest_message(rest) {
            Some((channel, id)) if id <= messages_read(channel) + MAX_MESSAGES_AHEAD => Ok(()),
            Some(_) => Err(Fault::Malformed("a message far out of order".into())),
            None => Err(Fault::Malformed("a packet that is cut short".into())),
        },
        // renet trusts a slice's header. Long messages are cut into ordinary ones instead, so none is ever sent.
        [kind, ..] if SLICES.contains(kind) => Err(Fault::Malformed("a slice".into())),
        _ => Ok(()),
    }
}

/// The channel of a packet of reliable messages, and the highest id among them.
fn farthest_message(mut bytes: &[u8]) -> Option<(u8, u64)> {
    let _sequence = number(&mut bytes)?;
    let &[channel, high, low] = bytes.split_off(..3)? else { return None };
    let mut farthest = 0;
    for _ in 0..u16::from_be_bytes([high, low]) {
        farthest = farthest.max(number(&mut bytes)?);
        let length = usize::try_from(number(&mut bytes)?).ok()?;
        bytes.split_off(..length)?;
    }
    Some((channel, farthest))
}

/// renet's numbers are QUIC's: the top two bits give the length.
fn number(bytes: &mut &[u8]) -> Option<u64> {
    let first = *bytes.split_off_first()?;
    let rest = bytes.split_off(..(1usize << (first >> 6)) - 1)?;
    Some(rest.iter().fold(u64::from(first & 0x3f), |number, &byte| number << 8 | u64::from(byte)))
}
