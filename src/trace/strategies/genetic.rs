//! A genetic algorithm with the boards, fitness, crossover and mutation of Russell and Norvig. It breeds one
//! child at a time, so that the whole population stays on view.

use crate::board::{Labels, Square};
use crate::trace::local::full_board::FullBoard;
use crate::trace::local::walk::{Local, LocalMethod, LocalState};
use crate::trace::strategy::{Family, PanelCounter, Plot, Sign, Strategy};
use crate::trace::tuning::{self, Parameter, ParameterKind};
use crate::trace::{Ending, Mark, Member, Population, Step, Tuning, narration};
use crate::words::{Caption, counted, grouped};

const USUAL_MEMBERS: usize = 8;
/// An attempt has this many crossovers for each row and each member. A smaller population has those of the usual one.
const CROSSOVERS_PER_ROW_AND_MEMBER: usize = 125;

const POPULATION: Parameter = Parameter {
    name: "population",
    title: "Population",
    meaning: "Boards in the population",
    kind: ParameterKind::Whole { least: 2, most: 1000 },
    default: |_, _| USUAL_MEMBERS as f64,
    // Eight members solve 8×8 in only seven runs of ten.
    in_window: Some(20.0),
    ..Parameter::OFF
};

const MUTATION: Parameter = Parameter {
    name: "mutation",
    title: "Mutation",
    meaning: "Chance that a child mutates",
    kind: ParameterKind::Decimal { placeholder: "CHANCE", least: 0.0, most: 1.0 },
    default: |_, _| 0.8,
    ..Parameter::OFF
};

const RESTARTS: Parameter =
    Parameter { rewrites: &[("  if time is up: give up", "  if time is up: restart")], ..tuning::RESTARTS };

const CROSSOVERS: PanelCounter = PanelCounter { name: "Crossovers", ..PanelCounter::MOVES };

pub(super) static STRATEGY: Strategy = Strategy {
    name: "genetic",
    title: "Genetic algorithm",
    summary: "Breeds full boards. A child has the <top> <rows> of one parent and the rest of another, and \
              may mutate. Fitness is the number of pairs that do not attack.",
    code: &[
        "start with random boards",
        "while none is a solution:",
        "  if time is up: give up",
        "  pick two, by fitness",
        "  cross them at a <row>",
        "  by chance, move a queen",
        "  if the child is new:",
        "    replace the least fit",
        "a solution",
    ],
    family: Family::Local,
    abilities: &[],
    parameters: &[RESTARTS, POPULATION, MUTATION],
    counters: &[CROSSOVERS, PanelCounter::PAIRS],
    legend: &[(Sign::Ring, "Conflict")],
    plot: Some(Plot {
        title: "Fitness over time",
        quantity: "Fitness",
        lines: &["Best", "Mean"],
        replaces_pairs: true,
    }),
    colour: 8,
    start: Local::<Genetic>::start,
};

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Nothing,
    Founded,
    Picked,
    Crossed,
    Mutated {
        from: Square,
        to: Square,
    },
    /// In place of a member with this fitness.
    Joined {
        replaced: u32,
    },
    /// The same board is a member already.
    Dropped,
    GaveUp,
}

#[derive(Clone)]
struct Genetic {
    population: Population,
    last: Event,
    /// How many members the population has once it is founded.
    size: usize,
    mutation_chance: f64,
    /// The crossovers of this attempt, and the most that it may have.
    crossovers: u64,
    most_crossovers: u64,
    most_restarts: u64,
}

fn member(walk: &LocalState, board: &FullBoard) -> Member {
    Member { columns: board.columns().into(), fitness: walk.all_pairs() - board.pairs() }
}

impl Genetic {
    fn fittest(&self) -> Option<&Member> {
        self.population.members.iter().rev().max_by_key(|member| member.fitness)
    }

    fn mean_fitness(&self) -> f32 {
        let members = &self.population.members;
        members.iter().map(|member| member.fitness).sum::<u32>() as f32 / members.len().max(1) as f32
    }

    /// A child that is a solution ends the search before it can join, and counts too.
    fn best_fitness(&self, walk: &LocalState) -> u32 {
        if walk.progress.solved {
            walk.all_pairs()
        } else {
            self.fittest().map_or(0, |member| member.fitness)
        }
    }

    fn show_fittest(&self, walk: &mut LocalState) {
        if let Some(fittest) = self.fittest() {
            walk.set_up(FullBoard::new(fittest.columns.to_vec()));
        }
    }

    fn found(&mut self, walk: &mut LocalState) -> Event {
        while self.population.members.len() < self.size {
            let board = walk.random_board();
            self.population.members.push(member(walk, &board));
        }
        self.show_fittest(walk);
        Event::Founded
    }

    /// Each member but `taken` has a chance in proportion to its fitness.
    fn spin(&self, walk: &mut LocalState, taken: Option<usize>) -> usize {
        let weight =
            |index| if Some(index) == taken { 0 } else { self.population.members[index].fitness.max(1) };
        let mut ticket = walk.random.u32(..(0..self.size).map(weight).sum::<u32>());
        let mut winner = 0;
        while ticket >= weight(winner) {
            ticket -= weight(winner);
            winner += 1;
        }
        winner
    }

    fn pick(&mut self, walk: &mut LocalState) -> Event {
        let members = std::mem::take(&mut self.population.members);
        self.population = Population { members, ..Population::default() };
        let is_time_up = self.crossovers == self.most_crossovers;
        if is_time_up && walk.conflict_history.restarts < self.most_restarts {
            walk.conflict_history.restarts += 1;
            self.crossovers = 0;
            self.population.members.clear();
            return self.found(walk);
        }
        if is_time_up {
            self.show_fittest(walk);
            walk.progress.ending = Some(Ending::GaveUp);
            return Event::GaveUp;
        }
        let first = self.spin(walk, None);
        self.population.parents = Some([first, self.spin(walk, Some(first))]);
        walk.set_up(FullBoard::new(self.population.members[first].columns.to_vec()));
        Event::Picked
    }

    fn cross(&mut self, walk: &mut LocalState) -> Event {
        let cut = walk.random.u32(1..walk.side() as u32) as usize;
        let [top, rest] =
            self.population.parents.unwrap_or_default().map(|index| &self.population.members[index].columns);
        walk.set_up(FullBoard::new([&top[..cut], &rest[cut..]].concat()));
        walk.conflict_history.moves += 1;
        self.crossovers += 1;
        self.population.cut = cut;
        Event::Crossed
    }

    /// A whole percentage takes one draw, which is what the seeds of released versions rest on.
    fn draws_mutation(&self, walk: &mut LocalState) -> bool {
        let margin = 100.0 * self.mutation_chance - f64::from(walk.random.u32(..100));
        margin >= 1.0 || margin > 0.0 && walk.random.f64() < margin
    }

    fn mutate(&mut self, walk: &mut LocalState) -> Option<Event> {
        if !self.draws_mutation(walk) {
            return None;
        }
        let (from, to) = walk.random_move()?;
        walk.shift(to);
        self.population.mutated_row = Some(to.row);
        Some(Event::Mutated { from, to })
    }

    fn join(&mut self, walk: &mut LocalState) -> Event {
        walk.progress.record(Step::Look, false);
        let Population { members, child, .. } = &mut self.population;
        let weakest = (0..members.len()).min_by_key(|&index| members[index].fitness).unwrap_or(0);
        let Some(child) = child.clone().filter(|child| !members.contains(child)) else {
            return Event::Dropped;
        };
        let replaced = std::mem::replace(&mut members[weakest], child).fitness;
        (self.population.parents, self.population.newcomer) = (None, Some(weakest));
        Event::Joined { replaced }
    }

    /// The boards whose fitness the last step worked out.
    fn boards_weighed(&self) -> u64 {
        match self.last {
            Event::Founded => self.size as u64,
            Event::Crossed | Event::Mutated { .. } => 1,
            _ => 0,
        }
    }
}

impl LocalMethod for Genetic {
    const MOVE: &str = "crossover";

    fn new(walk: &LocalState, tuning: &Tuning) -> Self {
        let side = walk.side();
        let size = tuning.value(&POPULATION, side) as usize;
        let members = walk.board.iter().map(|board| member(walk, board)).collect();
        Self {
            population: Population { members, ..Population::default() },
            last: Event::Nothing,
            size,
            mutation_chance: tuning.value(&MUTATION, side),
            crossovers: 0,
            most_crossovers: (CROSSOVERS_PER_ROW_AND_MEMBER * side * size.max(USUAL_MEMBERS)) as u64,
            most_restarts: tuning.value(&RESTARTS, side) as u64,
        }
    }

    fn step(&mut self, walk: &mut LocalState) {
        self.last = match self.last {
            Event::Nothing => self.found(walk),
            Event::Picked => self.cross(walk),
            Event::Crossed => self.mutate(walk).unwrap_or_else(|| self.join(walk)),
            Event::Mutated { .. } => self.join(walk),
            Event::Founded | Event::Joined { .. } | Event::Dropped | Event::GaveUp => self.pick(walk),
        };
        if matches!(self.last, Event::Crossed | Event::Mutated { .. }) {
            self.population.child = walk.board.as_ref().map(|board| member(walk, board));
        }
        walk.progress.counters.tests += self.boards_weighed() * walk.side() as u64;
        let best = self.best_fitness(walk);
        let fewest_pairs = walk.pairs().min(walk.all_pairs() - best);
        walk.plot_with(fewest_pairs, [best as f32, self.mean_fitness()]);
    }

    fn narrate(&self, walk: &LocalState, labels: Labels) -> Caption {
        let Population { members, parents, cut, newcomer, .. } = &self.population;
        let ([first, second], fitness) = (parents.unwrap_or_default(), walk.all_pairs() - walk.pairs());
        let measure = format!(
            "Its fitness is {fitness}, the number of its {} that do not attack.",
            counted(walk.all_pairs(), "pair")
        );
        match self.last {
            Event::Nothing | Event::Founded => Caption::new(
                format!(
                    "{} boards fill a population of {}, and the fittest has {}.",
                    if walk.conflict_history.restarts > 0 { "Restart: random" } else { "Random" },
                    grouped(self.size as u64),
                    narration::pairs(walk.pairs())
                ),
                measure,
            ),
            Event::Picked => Caption::new(
                format!(
                    "Boards {} and {} are picked as parents, with fitness {} and {}.",
                    first + 1,
                    second + 1,
                    members[first].fitness,
                    members[second].fitness
                ),
                format!("The fitter a board, the better its chance. Board {} is on show.", first + 1),
            ),
            Event::Crossed => Caption::new(
                labels.wording(&format!(
                    "Crossover: the child has board {} <down> to {}, and board {} <below>.",
                    first + 1,
                    labels.row(cut - 1),
                    second + 1
                )),
                measure,
            ),
            Event::Mutated { from, to } => Caption::new(
                format!(
                    "Mutation: the child's queen in {} moves from {} to {}.",
                    labels.row(to.row),
                    labels.column(from.column),
                    labels.column(to.column)
                ),
                measure,
            ),
            Event::Joined { replaced } => Caption::new(
                format!("The child, with fitness {fitness}, replaces board {}.", newcomer.unwrap_or(0) + 1),
                format!("That had fitness {replaced}, and no board had less."),
            ),
            Event::Dropped => Caption::new(
                "The child is dropped: the population has the same board already.",
                "Copies would crowd out all that is different.",
            ),
            Event::GaveUp => Caption::new(
                format!("Time is up, and the fittest board has {}.", narration::pairs(walk.pairs())),
                measure,
            ),
        }
    }

    fn code_lines(&self, walk: &LocalState) -> Vec<usize> {
        let lines: &[usize] = match self.last {
            Event::Founded if walk.conflict_history.restarts > 0 => &[0, 2],
            Event::Nothing | Event::Founded => &[0],
            Event::GaveUp => &[1, 2],
            Event::Picked => &[1, 3],
            Event::Crossed => &[4],
            Event::Mutated { .. } => &[5],
            Event::Dropped => &[6],
            Event::Joined { .. } => &[6, 7],
        };
        lines.iter().copied().chain(walk.progress.solved.then_some(8)).collect()
    }

    fn checks(&self, walk: &LocalState) -> u64 {
        self.boards_weighed() * u64::from(walk.all_pairs())
    }

    fn memory(&self, walk: &LocalState) -> Vec<(String, String)> {
        let mut memory = vec![
            (
                "Best fitness".into(),
                format!("{} of {}", grouped(self.best_fitness(walk)), grouped(walk.all_pairs())),
            ),
            ("Mean fitness".into(), format!("{:.1}", self.mean_fitness())),
            ("Crossovers left".into(), grouped(self.most_crossovers - self.crossovers)),
        ];
        if self.most_restarts > 0 {
            memory.push(walk.restarts_used(self.most_restarts));
        }
        memory
    }

    fn marks(&self, _walk: &LocalState) -> Vec<Mark> {
        let cut = Mark::Cut { row: self.population.cut };
        match self.last {
            Event::Crossed => vec![cut],
            Event::Mutated { from, to } => vec![cut, Mark::Move { from, to, is_made: true }],
            _ => Vec::new(),
        }
    }

    fn population(&self) -> Option<&Population> {
        Some(&self.population)
    }
}
