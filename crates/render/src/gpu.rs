//! Finding a graphics device, and noticing when it fails.

use std::sync::{Arc, OnceLock};

/// Why there can be no drawing.
#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics driver was found. {}", driver_advice())]
    NoDriver,
    #[error("the driver of {0} is too old. {advice}", advice = driver_advice())]
    TooOld(String),
    #[error("cannot draw to this window: {0}. {advice}", advice = driver_advice())]
    NoSurface(String),
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("cannot draw {width} x {height} pixels: each side must be from 1 to {limit}")]
    Size { width: u32, height: u32, limit: u32 },
}

fn driver_advice() -> &'static str {
    if cfg!(target_os = "linux") {
        "Drawing needs Vulkan, OpenGL 4.3 or OpenGL ES 3.2. Vulkan works with no GPU too. On Debian or Ubuntu: \
         sudo apt-get install libvulkan1 mesa-vulkan-drivers"
    } else {
        "Install the current driver for your graphics card"
    }
}

/// An open graphics device. Clones share it.
#[derive(Debug, Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first thing that went wrong. Later errors only follow from it.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    /// A device for drawing off screen.
    pub fn headless() -> Result<Self, GpuError> {
        let open = |backends| {
            let instance = instance(backends, wgpu::InstanceDescriptor::new_without_display_handle());
            Ok((Self::open(&instance, None)?, ()))
        };
        best_of(open).map(|(gpu, ())| gpu)
    }

    /// A device that can draw to `window`, and that window's surface, not yet configured.
    pub fn for_window<W>(window: Arc<W>) -> Result<(Self, wgpu::Surface<'static>), GpuError>
    where
        W: wgpu::rwh::HasWindowHandle + wgpu::rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        best_of(|backends| {
            let instance =
                instance(backends, wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone())));
            let surface =
                instance.create_surface(window.clone()).map_err(|error| GpuError::NoSurface(error.to_string()))?;
            Ok((Self::open(&instance, Some(&surface))?, surface))
        })
    }

    /// Whether the processor does the drawing, as with lavapipe.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// The device's name and the interface that drives it.
    pub fn description(&self) -> String {
        let info = self.adapter.get_info();
        let interface = match info.backend {
            wgpu::Backend::Gl => "OpenGL".into(),
            wgpu::Backend::Dx12 => "Direct3D 12".into(),
            other => format!("{other:?}"),
        };
        format!("{} through {interface}", info.name)
    }

    /// What to tell the user if this is the OpenGL fallback.
    pub fn fallback_notice(&self) -> Option<String> {
        let is_fallback = self.adapter.get_info().backend == wgpu::Backend::Gl;
        is_fallback.then(|| format!("Vulkan is not available, so drawing falls back to {}", self.description()))
    }

    /// Fails for good once the device has been lost, has run out of memory or has refused a command.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.get().map_or(Ok(()), |cause| Err(GpuError::Device(cause.clone())))
    }

    /// Loses the device, as a reset of the driver does.
    pub fn destroy(&self) {
        self.device.destroy();
        // The loss is reported once the device's work is over, whatever comes of that.
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| GpuError::NoDriver)?;
        // Bones are read from a storage buffer, and a model's geosets share one buffer of vertices.
        let needed = wgpu::DownlevelFlags::VERTEX_STORAGE | wgpu::DownlevelFlags::BASE_VERTEX;
        if !adapter.get_downlevel_capabilities().flags.contains(needed) {
            return Err(GpuError::TooOld(adapter.get_info().name));
        }
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| GpuError::Device(error.to_string()))?;
        let failure = Arc::new(OnceLock::new());
        let (on_loss, on_error) = (failure.clone(), failure.clone());
        device.set_device_lost_callback(move |reason, detail| {
            let cause = if reason == wgpu::DeviceLostReason::Destroyed { "it was destroyed".into() } else { detail };
            _ = on_loss.set(cause);
        });
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(error.to_string())));
        Ok(Self { adapter, device, queue, failure })
    }
}

/// Vulkan, Metal or Direct3D if there is one, and otherwise OpenGL. A card that has only OpenGL also comes before
/// Vulkan in software, which Linux installs along with every other driver.
fn best_of<T>(open: impl Fn(wgpu::Backends) -> Result<(Gpu, T), GpuError>) -> Result<(Gpu, T), GpuError> {
    let may_have_card = || std::path::Path::new("/dev/dri").exists();
    match open(wgpu::Backends::PRIMARY) {
        Ok(first) if first.0.is_software() && may_have_card() => {
            Ok(open(wgpu::Backends::GL).ok().filter(|(gpu, _)| !gpu.is_software()).unwrap_or(first))
        }
        Ok(first) => Ok(first),
        Err(first) => open(wgpu::Backends::GL)
            .map_err(|second| if matches!(second, GpuError::TooOld(_)) { second } else { first }),
    }
}

fn instance(backends: wgpu::Backends, plain: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags: wgpu::InstanceFlags::empty(), ..plain }.with_env())
}
