//! Readying the process for the graphics driver.

/// With no `XDG_RUNTIME_DIR`, as in a container, Mesa's layer for ordering devices prints errors that are none. wgpu
/// picks a device by itself, so the layer is switched off. Safe code cannot change its own environment, so the
/// program starts over with the setting, and carries on as it is if that fails.
pub fn disable_mesa_device_select() {
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::process::CommandExt;
        const LAYER_OFF: &str = "NODEVICE_SELECT";
        if ["XDG_RUNTIME_DIR", LAYER_OFF, "MESA_VK_DEVICE_SELECT"].iter().all(|name| std::env::var_os(name).is_none())
            && let Ok(program) = std::env::current_exe()
        {
            _ = std::process::Command::new(program).args(std::env::args_os().skip(1)).env(LAYER_OFF, "1").exec();
        }
    }
}
