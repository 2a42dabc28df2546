# Sourced by the scripts that drive the real window, on a virtual screen of their own.

source .ci/debian.sh
need_packages xvfb xdotool zenity imagemagick libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libgl1 libegl1 libgl1-mesa-dri

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Runs a command until it succeeds, for up to a minute.
eventually() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.2
    done
    echo "gave up waiting for: $*" >&2
    return 1
}

Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
started+=($!)
eventually test -s "$scratch/display"
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY XDG_DATA_HOME="$scratch/data" NO_AT_BRIDGE=1 LANGUAGE=en
# With no session bus there is no portal, so the file dialog is zenity's.
export DBUS_SESSION_BUS_ADDRESS="unix:path=$scratch/no-bus"
unset WAYLAND_DISPLAY

# Starts the program with these arguments, and sets $app and $window.
launch() {
    "$@" &
    app=$!
    started+=("$app")
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Queens')
    sleep 3
    xdotool windowmove "$window" 0 0 windowfocus "$window" sleep 0.5
}

press() {
    xdotool key --delay 150 "$@" sleep 0.5
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 click 1 sleep 0.3
}

# Gives this path to the file dialog, once that is open, and waits for the file.
name_file() {
    local dialog
    dialog=$(timeout 60 xdotool search --sync --onlyvisible --class zenity | tail -1)
    sleep 3
    xdotool windowfocus "$dialog" sleep 0.5 key ctrl+a type --delay 30 "$1"
    xdotool sleep 1 key Return
    eventually test -s "$1"
    xdotool windowfocus "$window" sleep 0.5
}
