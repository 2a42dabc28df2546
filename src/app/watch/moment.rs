//! "Save this moment…", and the way back to it.

use super::state::Watch;
use crate::app::files::{Contents, Save};
use crate::app::shell::Shell;
use crate::app::start::{BoardOrigin, GivenBoard, StartAction};
use crate::app::view::View;
use crate::board::{Layout, SquareSet};
use crate::jobs::runner::Order;
use crate::message::{Message, message};
use crate::notation::{Moment, position_file};
use crate::outside_text::excerpt;
use crate::trace::{Goal, Strategy, Tuning};

impl Watch {
    pub(super) fn save_moment(&mut self, shell: &mut Shell) {
        self.pause();
        let strategy = self.strategy();
        let side = self.start.size(shell).get();
        let Tuning { seed, settings, .. } = self.tunings.of(strategy).spelt_out(strategy.parameters, side);
        let step = self.search().counters().steps();
        let convention = shell.settings.convention;
        let moment = Moment { strategy: strategy.name.into(), seed, settings, convention, step };
        let start = Layout { marks: SquareSet::default(), ..self.start.layout(shell) };
        let name = format!("queens-{side}-{}-step-{step}.{}", strategy.name, position_file::EXTENSION);
        shell.files.ask_where(Save::new(name, Contents::Text(moment.to_text(&start))));
    }

    /// `strategy` is what [`strategy_of`] gave for the moment.
    pub(super) fn open_moment(
        &mut self,
        start: Layout,
        strategy: &'static Strategy,
        moment: &Moment,
        shell: &mut Shell,
    ) {
        if !strategy.is_complete() {
            self.tunings.seed = moment.seed;
        }
        self.tunings.forget(strategy);
        let side = start.size().get();
        let saved = Tuning { settings: moment.settings.clone(), ..Tuning::default() };
        for parameter in strategy.parameters {
            self.tunings.set(strategy, parameter.name, saved.value(parameter, side), side);
        }
        if shell.settings.convention != moment.convention {
            shell.settings.convention = moment.convention;
            let convention = moment.convention;
            shell
                .say(message!("moment-convention", fill = convention.fill, first = convention.first()), None);
        }
        self.settings.set_strategy(strategy);
        let given = GivenBoard { origin: BoardOrigin::Moment, layout: start.into() };
        self.start.apply(StartAction::Take(given), shell);
        self.follow_choices(shell);
        self.quiz = None;
        self.tour = None;
        self.leave_comparison();
        self.jump(Order::To(Goal::Steps(moment.step)), &shell.workers);
        shell.show(View::Watch);
    }
}

/// The strategy of a moment, or why this release cannot go there.
pub fn strategy_of(moment: &Moment, start: &Layout) -> Result<&'static Strategy, Message> {
    let Some(strategy) = Strategy::named(&moment.strategy) else {
        return Err(message!("moment-unknown-strategy", name = excerpt(&moment.strategy, 40)));
    };
    for (name, &value) in &moment.settings {
        let Some(parameter) = strategy.parameter(name) else {
            return Err(message!(
                "moment-unknown-setting",
                strategy = strategy.name,
                name = excerpt(name, 40)
            ));
        };
        parameter
            .check(value, start.size().get())
            .map_err(|fault| message!("moment-bad-value", name, wanted = fault.wanted()))?;
    }
    Ok(strategy)
}
