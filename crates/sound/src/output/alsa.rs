//! The speakers on Linux. ALSA is loaded at run time, so that building needs no headers and a machine without it is
//! merely silent. PipeWire and PulseAudio are reached through their ALSA plug-ins.

#![allow(unsafe_code)]

use super::{BLOCK, Capture, SAMPLE_RATE};
use kira::backend::{Backend, Renderer};
use libloading::Library;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;
/// A sound server that has hung must not hold up the game.
const PATIENCE: Duration = Duration::from_secs(2);

/// The thread that feeds the device ends once this is dropped.
#[derive(Default)]
pub struct Alsa(Option<Sender<()>>);

impl Backend for Alsa {
    type Settings = ();
    type Error = String;

    fn setup((): (), _: usize) -> Result<(Self, u32), String> {
        Ok((Self::default(), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), String> {
        let ((alive, is_alive), (opened, outcome)) = (mpsc::channel(), mpsc::channel());
        let run = move || match Device::open() {
            Ok(device) if opened.send(Ok(())).is_ok() => feed(&device, Capture(renderer), &is_alive),
            other => drop(opened.send(other.map(drop))),
        };
        std::thread::Builder::new().name("sound".into()).spawn(run).map_err(|error| error.to_string())?;
        self.0 = Some(alive);
        outcome.recv_timeout(PATIENCE).map_err(|_| "the sound device does not answer")?
    }
}

/// Until the output is dropped or the device is lost.
fn feed(device: &Device, mut capture: Capture, is_alive: &Receiver<()>) {
    // A real device sets the pace by making us wait. A null one does not, so the clock sets a slightly faster one.
    let block = Duration::from_secs_f64(BLOCK as f64 / f64::from(SAMPLE_RATE) * 0.98);
    let (lead, mut due) = (Duration::from_millis(200), Instant::now());
    let mut frames = [[0.0; 2]; BLOCK];
    while is_alive.recv_timeout(due.saturating_duration_since(Instant::now() + lead)) == Err(RecvTimeoutError::Timeout)
    {
        due = due.max(Instant::now()) + block;
        capture.read(&mut frames);
        if !device.write(&frames.map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16))) {
            return;
        }
    }
}

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// From `alsa/pcm.h` and `alsa/error.h`.
struct Functions {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    describe: unsafe extern "C" fn(c_int) -> *const c_char,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Functions {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: this is the system's own library, and the types are those of its headers. It is never unloaded, so
        // the pointers stay good.
        unsafe {
            let library = std::mem::ManuallyDrop::new(Library::new("libasound.so.2")?);
            Ok(Self {
                set_error_handler: *library.get(b"snd_lib_error_set_local\0")?,
                describe: *library.get(b"snd_strerror\0")?,
                open: *library.get(b"snd_pcm_open\0")?,
                set_params: *library.get(b"snd_pcm_set_params\0")?,
                write: *library.get(b"snd_pcm_writei\0")?,
                recover: *library.get(b"snd_pcm_recover\0")?,
                close: *library.get(b"snd_pcm_close\0")?,
            })
        }
    }

    fn check(&self, status: c_int, what: &str) -> Result<(), String> {
        if status >= 0 {
            return Ok(());
        }
        // SAFETY: it gives a static string for any number.
        let cause = unsafe { CStr::from_ptr((self.describe)(status)) };
        Err(format!("{what} ({})", cause.to_string_lossy()))
    }
}

/// Without this, ALSA prints a screenful on a machine with no sound card.
extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}

/// An open device, which stays on the thread that opened it.
struct Device {
    alsa: Functions,
    pcm: Pcm,
}

impl Device {
    fn open() -> Result<Self, String> {
        let advice = "On Debian or Ubuntu: sudo apt-get install libasound2";
        let alsa = Functions::load().map_err(|error| format!("ALSA cannot be loaded ({error}). {advice}"))?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the handler touches none of its arguments, and `pcm` is used only if it was opened.
        unsafe {
            (alsa.set_error_handler)(say_nothing);
            let status = (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0);
            alsa.check(status, "ALSA has no default device to play on")?;
            let device = Self { alsa, pcm };
            let status =
                (device.alsa.set_params)(pcm, FORMAT_S16, ACCESS_INTERLEAVED, 2, SAMPLE_RATE, 1, LATENCY_MICROSECONDS);
            device.alsa.check(status, "the sound device refuses 16-bit stereo")?;
            Ok(device)
        }
    }

    /// Waits until the device has taken the frames. Returns false if it is lost.
    fn write(&self, mut frames: &[[i16; 2]]) -> bool {
        const MOST_TRIES: usize = 16;
        for _ in 0..MOST_TRIES {
            // SAFETY: the device is open, and was set to frames of two 16-bit samples.
            let taken = unsafe { (self.alsa.write)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong) };
            match usize::try_from(taken) {
                Ok(taken) if taken >= frames.len() => break,
                Ok(taken) => frames = &frames[taken..],
                // SAFETY: the device is open. This restarts one that ran dry or was suspended.
                Err(_) if unsafe { (self.alsa.recover)(self.pcm, taken as c_int, 1) } < 0 => return false,
                Err(_) => {}
            }
        }
        true
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
