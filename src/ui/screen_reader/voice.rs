//! Gets a text spoken, by amending the tree of widgets that the toolkit hands to a screen reader.
//!
//! Orca 43 ignores live regions, but speaks a change in the description of the focused widget. So Linux gets that, and
//! other systems get a live region. No system gets both, since some readers would speak both.

use eframe::egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use eframe::egui::os::OperatingSystem;
use eframe::egui::{Context, FullOutput, Id, Plugin, accesskit_root_id};

/// Has the screen reader say this at the end of the frame.
pub fn speak(ctx: &Context, text: String) {
    ctx.plugin_or_default::<Voice>().lock().frame.texts.push(text);
}

/// Names the widget that the keys go to while none has the focus. A screen reader is told that it has the focus, and
/// nothing changes on the screen. The last call of a frame counts.
pub fn rest_focus_on(ctx: &Context, widget: Id) {
    ctx.plugin_or_default::<Voice>().lock().frame.resting_place = Some(widget.accesskit_id());
}

/// Keeps a screen reader's focus where it is for this frame, unless a widget takes it.
pub fn hold_focus(ctx: &Context) {
    ctx.plugin_or_default::<Voice>().lock().frame.holds_focus = true;
}

/// Keeps this frame from a screen reader, unless the focus moves or something is spoken in it.
pub fn skip_frame(ctx: &Context) {
    ctx.plugin_or_default::<Voice>().lock().frame.is_skipped = true;
}

/// The time at which a screen reader's focus last moved.
pub fn focus_moved_at(ctx: &Context) -> f64 {
    ctx.plugin_or_default::<Voice>().lock().focus_moved_at
}

/// What has been asked for in this frame.
#[derive(Default)]
struct FrameRequests {
    texts: Vec<String>,
    resting_place: Option<NodeId>,
    holds_focus: bool,
    is_skipped: bool,
}

#[derive(Default)]
struct Voice {
    frame: FrameRequests,
    focus_moved_at: f64,
    /// The last text that was spoken.
    spoken: String,
    /// The widget that the screen reader has the focus on.
    focused: Option<Carrier>,
    /// The one before it. It keeps its text, since Orca would speak the old description as the focus left.
    left: Option<Carrier>,
}

/// A widget, and the text that stands in for its description.
struct Carrier {
    widget: NodeId,
    text: Option<String>,
}

impl Plugin for Voice {
    fn debug_name(&self) -> &'static str {
        "voice"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let output = &mut output.platform_output;
        // The toolkit is about to draw this frame again, and has left widgets out.
        if output.requested_discard()
            && output.num_completed_passes < ctx.options(|options| options.max_passes.get())
        {
            return;
        }
        let frame = std::mem::take(&mut self.frame);
        let Some(tree) = &mut output.accesskit_update else { return };
        if tree.focus == accesskit_root_id().accesskit_id() {
            self.rest_focus(tree, &frame);
        }
        if self.focused.as_ref().is_none_or(|carrier| carrier.widget != tree.focus) {
            self.left = self.focused.replace(Carrier { widget: tree.focus, text: None });
            self.focus_moved_at = ctx.input(|input| input.time);
        } else if frame.is_skipped && frame.texts.is_empty() {
            tree.nodes.clear();
            return;
        }
        if !frame.texts.is_empty() {
            self.take_up(frame.texts.join(" "));
        }
        if ctx.os() == OperatingSystem::Nix {
            self.describe_carriers(tree);
        } else {
            self.add_live_region(tree);
        }
    }
}

impl Voice {
    /// Finds a place for the focus while no widget has it.
    fn rest_focus(&self, tree: &mut TreeUpdate, frame: &FrameRequests) {
        let before = self.focused.as_ref().map(|carrier| carrier.widget);
        let mut places = Vec::new();
        if frame.holds_focus {
            places.extend(before);
        }
        if let Some(place) = frame.resting_place {
            places.push(place);
            // A dialog is not in the tree while it is first measured.
            places.extend(before);
        }
        if let Some(place) = places.into_iter().find(|&place| node_of(tree, place).is_some()) {
            tree.focus = place;
        }
    }

    fn take_up(&mut self, mut text: String) {
        // Only a change is spoken, so a repeated text gets a silent one.
        if text == self.spoken {
            text.push(' ');
        }
        if let Some(carrier) = &mut self.focused {
            carrier.text = Some(text.clone());
        }
        self.spoken = text;
    }

    fn describe_carriers(&self, tree: &mut TreeUpdate) {
        for carrier in self.left.iter().chain(&self.focused) {
            if let Some(text) = &carrier.text
                && let Some(node) = node_of(tree, carrier.widget)
            {
                node.set_description(text.as_str());
            }
        }
    }

    fn add_live_region(&self, tree: &mut TreeUpdate) {
        let id = Id::unique("live-region").accesskit_id();
        let Some(window) = node_of(tree, accesskit_root_id().accesskit_id()) else { return };
        window.push_child(id);
        let mut region = Node::new(Role::Label);
        region.set_live(Live::Polite);
        region.set_value(self.spoken.as_str());
        tree.nodes.push((id, region));
    }
}

fn node_of(tree: &mut TreeUpdate, wanted: NodeId) -> Option<&mut Node> {
    tree.nodes.iter_mut().find(|(id, _)| *id == wanted).map(|(_, node)| node)
}
