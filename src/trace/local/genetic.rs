//! A genetic algorithm with the boards, fitness, crossover and mutation of Russell and Norvig. It breeds one
//! child at a time, so that the whole population stays on view.

use super::full_board::FullBoard;
use super::walk::{Local, Method, Walk};
use crate::board::{Labels, Square};
use crate::trace::{Ending, Family, Mark, Member, Population, Step, Strategy, Tuning, narration};
use crate::words::{Caption, counted, grouped};

const MEMBERS: usize = 8;
const MUTATION_PERCENT: u32 = 80;
const CROSSOVERS_PER_ROW: u64 = 1000;

pub(in crate::trace) static STRATEGY: Strategy = Strategy {
    name: "genetic",
    title: "Genetic algorithm",
    summary: "Breeds eight full boards. A child has the top rows of one parent and the rest of another, and \
              may mutate. Fitness is the number of pairs that do not attack.",
    code: &[
        "start with 8 full boards",
        "while none is a solution:",
        "  if time is up: give up",
        "  pick two, by fitness",
        "  cross them at a row",
        "  by chance, move a queen",
        "  if the child is new:",
        "    replace the least fit",
        "a solution",
    ],
    family: Family::Local,
    has_turns: false,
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
}

fn member(walk: &Walk, board: &FullBoard) -> Member {
    Member { columns: board.columns().into(), fitness: walk.all_pairs() - board.pairs() }
}

impl Genetic {
    fn fittest(&self) -> Option<&Member> {
        self.population.members.iter().rev().max_by_key(|member| member.fitness)
    }

    fn show_fittest(&self, walk: &mut Walk) {
        if let Some(fittest) = self.fittest() {
            walk.set_up(FullBoard::new(fittest.columns.clone()));
        }
    }

    fn found(&mut self, walk: &mut Walk) -> Event {
        while self.population.members.len() < MEMBERS {
            let board = walk.random_board();
            self.population.members.push(member(walk, &board));
        }
        self.show_fittest(walk);
        Event::Founded
    }

    /// Each member but `taken` has a chance in proportion to its fitness.
    fn spin(&self, walk: &mut Walk, taken: Option<usize>) -> usize {
        let weight =
            |index| if Some(index) == taken { 0 } else { self.population.members[index].fitness.max(1) };
        let mut ticket = walk.random.u32(..(0..MEMBERS).map(weight).sum::<u32>());
        (0..MEMBERS)
            .find(|&index| ticket.checked_sub(weight(index)).map(|rest| ticket = rest).is_none())
            .unwrap_or(0)
    }

    fn pick(&mut self, walk: &mut Walk) -> Event {
        let members = std::mem::take(&mut self.population.members);
        self.population = Population { members, ..Population::default() };
        if walk.course.moves == CROSSOVERS_PER_ROW * walk.side() as u64 {
            self.show_fittest(walk);
            walk.progress.ending = Some(Ending::GaveUp);
            return Event::GaveUp;
        }
        let first = self.spin(walk, None);
        self.population.parents = Some([first, self.spin(walk, Some(first))]);
        walk.set_up(FullBoard::new(self.population.members[first].columns.clone()));
        Event::Picked
    }

    fn cross(&mut self, walk: &mut Walk) -> Event {
        let cut = walk.random.u32(1..walk.side() as u32) as usize;
        let [top, rest] =
            self.population.parents.unwrap_or_default().map(|index| &self.population.members[index].columns);
        walk.set_up(FullBoard::new([&top[..cut], &rest[cut..]].concat()));
        walk.course.moves += 1;
        self.population.cut = cut;
        Event::Crossed
    }

    fn mutate(&mut self, walk: &mut Walk) -> Option<Event> {
        let (from, to) = (walk.random.u32(..100) < MUTATION_PERCENT).then(|| walk.random_move())??;
        walk.shift(to);
        self.population.mutated_row = Some(to.row);
        Some(Event::Mutated { from, to })
    }

    fn join(&mut self, walk: &mut Walk) -> Event {
        walk.progress.record(Step::Look, false);
        let Population { members, child, .. } = &mut self.population;
        let weakest = (0..MEMBERS).min_by_key(|&index| members[index].fitness).unwrap_or(0);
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
            Event::Founded => MEMBERS as u64,
            Event::Crossed | Event::Mutated { .. } => 1,
            _ => 0,
        }
    }
}

impl Method for Genetic {
    fn new(walk: &Walk, _: Tuning) -> Self {
        let members = walk.board.iter().map(|board| member(walk, board)).collect();
        Self { population: Population { members, ..Population::default() }, last: Event::Nothing }
    }

    fn step(&mut self, walk: &mut Walk) {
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
        let fewest = walk.all_pairs() - self.fittest().map_or(0, |member| member.fitness);
        walk.plot(fewest.min(walk.pairs()));
    }

    fn narrate(&self, walk: &Walk, labels: Labels) -> Caption {
        let Population { members, parents, cut, newcomer, .. } = &self.population;
        let ([first, second], fitness) = (parents.unwrap_or_default(), walk.all_pairs() - walk.pairs());
        let measure = format!(
            "Its fitness is {fitness}, the number of its {} that do not attack.",
            counted(walk.all_pairs(), "pair")
        );
        match self.last {
            Event::Nothing | Event::Founded => Caption::new(
                format!(
                    "Random boards fill a population of {MEMBERS}, and the fittest has {}.",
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
                format!(
                    "Crossover: the child has board {} down to {}, and board {} below.",
                    first + 1,
                    labels.row(cut - 1),
                    second + 1
                ),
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

    fn code_lines(&self, walk: &Walk) -> Vec<usize> {
        let lines: &[usize] = match self.last {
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

    fn checks(&self, walk: &Walk) -> u64 {
        self.boards_weighed() * u64::from(walk.all_pairs())
    }

    fn memory(&self, walk: &Walk) -> Vec<(String, String)> {
        let (best, most) =
            (self.fittest().map_or(0, |member| member.fitness), CROSSOVERS_PER_ROW * walk.side() as u64);
        vec![
            ("Best fitness".into(), format!("{} of {}", grouped(best), grouped(walk.all_pairs()))),
            ("Crossovers".into(), format!("{} of {}", grouped(walk.course.moves), grouped(most))),
        ]
    }

    fn marks(&self, _walk: &Walk) -> Vec<Mark> {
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
