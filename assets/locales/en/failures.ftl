### Why the window did not open, or had to close.

## A window that did not open

failure-language = the languages are { $tags }
failure-no-window = Queens cannot open its window.
failure-system-said = The system said: { $cause }
failure-no-display = There is no display.
failure-use-desktop = Start it from a desktop, or use queens-cli, which needs none.
failure-library = A library is missing. On Debian or Ubuntu, install { $packages }.
failure-graphics = It needs a graphics driver with OpenGL 2.1 or later.
    .windows = Direct3D 12 would do too. Install your graphics card's driver, or update Windows.
    .macos = Every Mac has that, so this is probably a virtual machine without graphics.
    .linux = Install or update yours; on Debian or Ubuntu, the packages libgl1 and libgl1-mesa-dri.
failure-display-unreached = It could not reach the display.

## A window that had to close

failure-stopped = Queens had to stop: { $cause }. Your board and settings are kept.
failure-crashed = Queens has crashed. Your board and settings are kept. The details are in { $path }.
