//! Finding a graphics device.

/// Why there can be no drawing.
#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics driver was found. {}", driver_advice())]
    NoDriver,
    #[error("cannot draw to this window: {0}. {advice}", advice = driver_advice())]
    NoSurface(String),
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("cannot draw {width} x {height} pixels: each side must be from 1 to {limit}")]
    Size { width: u32, height: u32, limit: u32 },
}

fn driver_advice() -> &'static str {
    if cfg!(target_os = "linux") {
        "Drawing needs Vulkan, which works with no GPU too. On Debian or Ubuntu: \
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
}

impl Gpu {
    /// A device for drawing off screen.
    pub fn headless() -> Result<Self, GpuError> {
        Self::open(&instance(), None)
    }

    /// A device that can draw to `window`, and that window's surface, not yet configured.
    pub fn for_window(
        window: impl Into<wgpu::SurfaceTarget<'static>>,
    ) -> Result<(Self, wgpu::Surface<'static>), GpuError> {
        let instance = instance();
        let surface = instance.create_surface(window).map_err(|error| GpuError::NoSurface(error.to_string()))?;
        Ok((Self::open(&instance, Some(&surface))?, surface))
    }

    /// Whether the processor does the drawing, as with lavapipe.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| GpuError::NoDriver)?;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| GpuError::Device(error.to_string()))?;
        Ok(Self { adapter, device, queue })
    }
}

fn instance() -> wgpu::Instance {
    let flags = wgpu::InstanceFlags::empty();
    wgpu::Instance::new(
        wgpu::InstanceDescriptor { flags, ..wgpu::InstanceDescriptor::new_without_display_handle() }.with_env(),
    )
}
