//! A genetic algorithm with the boards, fitness, crossover and mutation of Russell and Norvig. It breeds one
//! child at a time, so that the whole population stays on view.
//!
//! Each child takes up to four steps: selection, crossover, mutation and replacement.

use crate::message::{Message, message};
use crate::trace::local::{FullBoard, LocalMethod, LocalSearch, LocalState, QueenMove};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Narration, Remark, Variable, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Plot, Sign, Strategy};
use crate::trace::tuning::{self, Parameter, ParameterKind, Rewrite};
use crate::trace::{ConflictHistory, Ending, Mark, Member, Population, Step, Tuning};

/// An attempt has this many crossovers for each row and each member.
const CROSSOVERS_PER_ROW_AND_MEMBER: usize = 125;
/// A smaller population gets as many crossovers as one of this size.
const FEWEST_MEMBERS_COUNTED: usize = 8;

const POPULATION: Parameter = Parameter {
    name: "population",
    title: &message!("setting-population"),
    meaning: &remark!("setting-population.meaning"),
    kind: ParameterKind::Whole { least: 2, most: 1000 },
    // Twenty members solve 8×8 in 19 runs of 20, and eight in only 14.
    default: |_, _| 20.0,
    ..Parameter::OFF
};

const MUTATION: Parameter = Parameter {
    name: "mutation",
    title: &message!("setting-mutation"),
    meaning: &remark!("setting-mutation.meaning"),
    kind: ParameterKind::Decimal { placeholder: "CHANCE", least: 0.0, most: 1.0 },
    default: |_, _| 0.8,
    ..Parameter::OFF
};

const RESTARTS: Parameter = Parameter {
    rewrites: &[Rewrite {
        usual: &remark!("genetic-code-if-time-is-up"),
        instead: &remark!("genetic-code-if-time-is-up-or-restart"),
    }],
    ..tuning::RESTARTS
};

const CROSSOVERS: PanelCounter = PanelCounter { name: &message!("genetic-counter"), ..PanelCounter::MOVES };

pseudo_code! {
    0 "genetic-code-populate"       => POPULATE,
    0 "genetic-code-while-unsolved" => WHILE_UNSOLVED,
    1 "genetic-code-if-time-is-up"  => IF_TIME_IS_UP,
    1 "genetic-code-select"         => SELECT,
    1 "genetic-code-cross"          => CROSS,
    1 "genetic-code-mutate"         => MUTATE,
    1 "genetic-code-if-new"         => IF_NEW,
    2 "genetic-code-replace"        => REPLACE,
    0 "code-solution"               => SOLUTION,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "genetic",
    title: &message!("genetic"),
    summary: &remark!("genetic.summary"),
    code: &CODE,
    family: Family::Local,
    abilities: &[Ability::DrawsFirstBoard],
    parameters: &[RESTARTS, POPULATION, MUTATION],
    counters: &[CROSSOVERS, PanelCounter::PAIRS],
    legend: &[Sign::Conflict],
    plot: Some(Plot {
        title: &message!("genetic-plot"),
        quantity: &message!("genetic-fitness"),
        lines: &[message!("genetic-best"), message!("genetic-mean")],
        replaces_pairs: true,
    }),
    colour: 8,
    start: LocalSearch::<Genetic>::start,
};

/// What the last step did.
#[derive(Clone, Copy, PartialEq)]
enum BreedingStep {
    NotStarted,
    /// It filled the population with random boards.
    Populated,
    /// It selected two parents.
    Selected,
    Crossed,
    Mutated(QueenMove),
    /// The child took the place of the least fit member.
    Joined {
        replaced_fitness: u32,
    },
    /// The child was dropped, since the same board is a member already.
    Dropped,
    GaveUp,
}

#[derive(Clone)]
struct Genetic {
    population: Population,
    last: BreedingStep,
    /// How many members the full population has.
    size: usize,
    mutation_chance: f64,
    /// The crossovers of this attempt.
    crossovers: u64,
    /// The crossovers after which an attempt ends.
    most_crossovers: u64,
    most_restarts: u64,
}

/// The fitness of a board is the number of its pairs of queens that do not attack each other.
fn member_of(board: &FullBoard, state: &LocalState) -> Member {
    Member { columns: board.columns().into(), fitness: state.all_pairs() - board.pairs() }
}

/// The board on show as a member, if there is a board yet.
fn current_member(state: &LocalState) -> Option<Member> {
    state.board.as_ref().map(|board| member_of(board, state))
}

/// Takes a step that puts this member on show.
fn show(member: &Member, state: &mut LocalState) {
    state.set_board(FullBoard::new(member.columns.to_vec()));
}

impl Genetic {
    /// The member with the highest fitness. Of several, it is the first.
    fn fittest(&self) -> Option<&Member> {
        self.population.members.iter().rev().max_by_key(|member| member.fitness)
    }

    fn mean_fitness(&self) -> f32 {
        let members = &self.population.members;
        members.iter().map(|member| member.fitness).sum::<u32>() as f32 / members.len().max(1) as f32
    }

    /// The highest fitness so far. A child that is a solution counts too, though the search ends before it can join.
    fn best_fitness(&self, state: &LocalState) -> u32 {
        if state.progress.solved {
            state.all_pairs()
        } else {
            self.fittest().map_or(0, |member| member.fitness)
        }
    }

    fn show_fittest(&self, state: &mut LocalState) {
        if let Some(fittest) = self.fittest() {
            show(fittest, state);
        }
    }

    /// Fills the population with random boards. A board that the user gave stays a member.
    fn populate(&mut self, state: &mut LocalState) -> BreedingStep {
        while self.population.members.len() < self.size {
            let board = state.random_board();
            self.population.members.push(member_of(&board, state));
        }
        self.show_fittest(state);
        BreedingStep::Populated
    }

    /// Starts on the next child, unless this attempt has used up its crossovers.
    fn begin_child(&mut self, state: &mut LocalState) -> BreedingStep {
        self.population.forget_child();
        if self.crossovers < self.most_crossovers {
            self.select_parents(state)
        } else if state.conflict_history.restarts < self.most_restarts {
            self.restart(state)
        } else {
            self.give_up(state)
        }
    }

    fn restart(&mut self, state: &mut LocalState) -> BreedingStep {
        state.conflict_history.restarts += 1;
        self.crossovers = 0;
        self.population.members.clear();
        self.populate(state)
    }

    fn give_up(&self, state: &mut LocalState) -> BreedingStep {
        self.show_fittest(state);
        state.progress.ending = Some(Ending::GaveUp);
        BreedingStep::GaveUp
    }

    fn select_parents(&mut self, state: &mut LocalState) -> BreedingStep {
        let first = self.spin_roulette(state, None);
        let second = self.spin_roulette(state, Some(first));
        self.population.parents = Some([first, second]);
        show(&self.population.members[first], state);
        BreedingStep::Selected
    }

    /// Draws the index of a member. Each but the `excluded` one has a chance in proportion to its fitness.
    fn spin_roulette(&self, state: &mut LocalState, excluded: Option<usize>) -> usize {
        let members = &self.population.members;
        // A member of fitness 0 counts as 1, so that the weights never add up to 0.
        let weight = |index| if Some(index) == excluded { 0 } else { members[index].fitness.max(1) };
        let total: u32 = (0..self.size).map(weight).sum();
        let mut ticket = state.random.u32(..total);
        let mut winner = 0;
        while ticket >= weight(winner) {
            ticket -= weight(winner);
            winner += 1;
        }
        winner
    }

    /// Makes a child from the first parent's rows above a random cut, and the second parent's from there on.
    fn cross(&mut self, state: &mut LocalState) -> BreedingStep {
        let cut = state.random.u32(1..state.side() as u32) as usize;
        let [first, second] = self.population.parents.unwrap_or_default();
        let top = &self.population.members[first].columns[..cut];
        let bottom = &self.population.members[second].columns[cut..];
        state.set_board(FullBoard::new([top, bottom].concat()));
        state.conflict_history.moves += 1;
        self.crossovers += 1;
        self.population.cut = cut;
        self.population.child = current_member(state);
        BreedingStep::Crossed
    }

    /// Decides by chance whether the child mutates. A whole percentage must take exactly one draw, or the seeds of
    /// released versions would give other runs.
    fn draws_mutation(&self, state: &mut LocalState) -> bool {
        let drawn_percent = f64::from(state.random.u32(..100));
        let margin = 100.0 * self.mutation_chance - drawn_percent;
        if margin >= 1.0 {
            return true;
        }
        // A second draw settles what is left of a percent.
        margin > 0.0 && state.random.f64() < margin
    }

    /// Moves one of the child's queens, by chance. A child that does not mutate goes straight on to replacement.
    fn mutate_or_join(&mut self, state: &mut LocalState) -> BreedingStep {
        if self.draws_mutation(state)
            && let Some(mutation) = state.random_move()
        {
            state.move_queen(mutation.to);
            self.population.mutated_row = Some(mutation.to.row);
            self.population.child = current_member(state);
            return BreedingStep::Mutated(mutation);
        }
        self.join(state)
    }

    /// Puts the child in the place of the least fit member, unless the population has the same board already.
    fn join(&mut self, state: &mut LocalState) -> BreedingStep {
        state.progress.record(Step::Look, false);
        let Some(child) = &self.population.child else { return BreedingStep::Dropped };
        let members = &mut self.population.members;
        if members.contains(child) {
            return BreedingStep::Dropped;
        }
        let weakest = (0..members.len()).min_by_key(|&index| members[index].fitness).unwrap_or(0);
        let replaced_fitness = members[weakest].fitness;
        members[weakest] = child.clone();
        self.population.parents = None;
        self.population.newcomer = Some(weakest);
        BreedingStep::Joined { replaced_fitness }
    }

    /// The number of boards whose fitness the last step worked out.
    fn boards_evaluated(&self) -> u64 {
        match self.last {
            BreedingStep::Populated => self.size as u64,
            BreedingStep::Crossed | BreedingStep::Mutated(_) => 1,
            _ => 0,
        }
    }
}

impl LocalMethod for Genetic {
    fn new(state: &LocalState, tuning: &Tuning) -> Self {
        let side = state.side();
        let size = tuning.value(&POPULATION, side) as usize;
        let members = Vec::from_iter(current_member(state));
        Self {
            population: Population { members, ..Population::default() },
            last: BreedingStep::NotStarted,
            size,
            mutation_chance: tuning.value(&MUTATION, side),
            crossovers: 0,
            most_crossovers: (CROSSOVERS_PER_ROW_AND_MEMBER * side * size.max(FEWEST_MEMBERS_COUNTED)) as u64,
            most_restarts: tuning.value(&RESTARTS, side) as u64,
        }
    }

    fn step(&mut self, state: &mut LocalState) {
        self.last = match self.last {
            BreedingStep::NotStarted => self.populate(state),
            BreedingStep::Selected => self.cross(state),
            BreedingStep::Crossed => self.mutate_or_join(state),
            BreedingStep::Mutated(_) => self.join(state),
            BreedingStep::Populated
            | BreedingStep::Joined { .. }
            | BreedingStep::Dropped
            | BreedingStep::GaveUp => self.begin_child(state),
        };
        state.progress.counters.tests += self.boards_evaluated() * state.side() as u64;
        let best = self.best_fitness(state);
        let fewest_pairs = state.pairs().min(state.all_pairs() - best);
        state.plot_with(fewest_pairs, [best as f32, self.mean_fitness()]);
    }

    fn narrate(&self, state: &LocalState, _step: Step) -> Narration {
        let Population { members, parents, cut, newcomer, .. } = &self.population;
        let [first, second] = parents.unwrap_or_default();
        let fitness = state.all_pairs() - state.pairs();
        let pairs = state.pairs();
        let of_fitness = remark!("genetic-fitness-is", fitness, all = state.all_pairs());
        let number_of = |index: usize| index as u64 + 1;
        match self.last {
            BreedingStep::NotStarted | BreedingStep::Populated => Narration::new(
                remark!(
                    "genetic-populated",
                    is_restart = state.has_restarted(),
                    size = self.size as u64,
                    pairs
                ),
                of_fitness,
            ),
            BreedingStep::Selected => Narration::new(
                remark!(
                    "genetic-selected",
                    one = number_of(first),
                    other = number_of(second),
                    fitness = members[first].fitness,
                    other_fitness = members[second].fitness
                ),
                remark!("genetic-selected.detail", one = number_of(first)),
            ),
            BreedingStep::Crossed => Narration::new(
                remark!(
                    "genetic-crossed",
                    one = number_of(first),
                    other = number_of(second),
                    row = Fact::Row(cut - 1)
                ),
                of_fitness,
            ),
            BreedingStep::Mutated(QueenMove { from, to }) => Narration::new(
                remark!(
                    "genetic-mutated",
                    row = Fact::Row(to.row),
                    from = Fact::Column(from.column),
                    to = Fact::Column(to.column)
                ),
                of_fitness,
            ),
            BreedingStep::Joined { replaced_fitness } => Narration::new(
                remark!("genetic-joined", fitness, number = number_of(newcomer.unwrap_or(0))),
                remark!("genetic-joined.detail", replaced_fitness),
            ),
            BreedingStep::Dropped => {
                Narration::new(remark!("genetic-dropped"), remark!("genetic-dropped.detail"))
            }
            BreedingStep::GaveUp => Narration::new(remark!("genetic-gave-up", pairs), of_fitness),
        }
    }

    fn work_done(&self, state: &LocalState) -> Remark {
        let ConflictHistory { moves, restarts, .. } = state.conflict_history;
        remark!("genetic-took", crossovers = moves, restarts)
    }

    fn code_lines(&self, state: &LocalState) -> Vec<usize> {
        let mut lines = match self.last {
            BreedingStep::Populated if state.has_restarted() => vec![line::POPULATE, line::IF_TIME_IS_UP],
            BreedingStep::NotStarted | BreedingStep::Populated => vec![line::POPULATE],
            BreedingStep::GaveUp => vec![line::WHILE_UNSOLVED, line::IF_TIME_IS_UP],
            BreedingStep::Selected => vec![line::WHILE_UNSOLVED, line::SELECT],
            BreedingStep::Crossed => vec![line::CROSS],
            BreedingStep::Mutated(_) => vec![line::MUTATE],
            BreedingStep::Dropped => vec![line::IF_NEW],
            BreedingStep::Joined { .. } => vec![line::IF_NEW, line::REPLACE],
        };
        if state.progress.solved {
            lines.push(line::SOLUTION);
        }
        lines
    }

    fn checks(&self, state: &LocalState) -> u64 {
        self.boards_evaluated() * u64::from(state.all_pairs())
    }

    fn memory(&self, state: &LocalState) -> Vec<Variable> {
        let best = message!("part-of-whole", part = self.best_fitness(state), whole = state.all_pairs());
        let mut memory = vec![
            Variable::new(message!("genetic-best-fitness"), best),
            Variable::new(message!("genetic-mean-fitness"), Message::decimal(self.mean_fitness().into(), 1)),
            Variable::new(message!("genetic-crossovers-left"), self.most_crossovers - self.crossovers),
        ];
        memory.extend(state.restarts_used(self.most_restarts));
        memory
    }

    fn marks(&self, _walk: &LocalState) -> Vec<Mark> {
        let cut = Mark::Cut { row: self.population.cut };
        match self.last {
            BreedingStep::Crossed => vec![cut],
            BreedingStep::Mutated(QueenMove { from, to }) => {
                vec![cut, Mark::Move { from, to, is_made: true }]
            }
            _ => Vec::new(),
        }
    }

    fn population(&self) -> Option<&Population> {
        Some(&self.population)
    }
}
