//! The strategies beyond backtracking, Compare, and "Predict the moves".

use crate::user::{User, printed};

/// A new window in which this strategy has been chosen.
pub fn with_strategy(strategy: &str) -> User {
    let mut user = User::new();
    user.clicks("Strategy: Backtracking").sees("Looking ahead").clicks(strategy);
    user
}

#[test]
fn an_option_is_shown_only_with_the_strategy_that_has_it() {
    let shown = |strategy| {
        ["Random seed", "Sideways moves in a row"].map(|option| with_strategy(strategy).can_see(option))
    };
    assert_eq!(
        ["Arc consistency", "Simulated annealing", "Hill climbing"].map(shown),
        [[false; 2], [true, false], [true; 2]]
    );
}

#[test]
fn arcs_are_shown_one_by_one_and_rewound() {
    let mut user = with_strategy("Arc consistency");
    user.enters("Size", "4")
        .goes_to_step(3)
        .sees("row 2 loses column 3, since a queen there would leave row 3 no option.");
    user.sees("Row 2, column 3: marked").sees("Now: revise A against B").sees("Arcs checked: 1");
    user.presses("ArrowLeft").sees("Queue: 2→3  2→4  3→2  …").sees("Row 2, column 3: empty");
}

#[test]
fn hill_climbing_starts_from_the_user_s_full_board_and_plots_its_way() {
    let mut user = with_strategy("Hill climbing");
    user.pastes("5 6 7 4 5 6 7 6")
        .clicks("Aids…")
        .clicks("Watch it solved from here")
        .sees("This board has 17 attacking pairs");
    user.sees("Row 6, column 1: 12").clicks("Step").sees("Of 56 moves, the best 8 leave 12 attacking pairs");
    user.clicks("Step")
        .sees("Attacking pairs over time: from 17 to 12")
        .presses("N")
        .sees("The search is stuck");
    user.enters("Sideways moves in a row", "100").enters("Restarts allowed", "20").sees("This board has 17");
    user.presses("N").sees("A solution: no queen is attacked.").sees("from 17 to 0");
    user.clicks("Strategy: Hill climbing").clicks("Backtracking").sees("Only a local search can start");
    user.clicks("Play").clicks("Aids…").clicks("Watch it solved from here").sees("Strategy: Min-conflicts");
}

#[test]
fn annealing_shows_its_temperature_and_the_moves_that_it_turns_down() {
    let mut user = with_strategy("Simulated annealing");
    user.goes_to_step(3).sees("A move to row 6, column 1 is turned down");
    user.sees("Row 6, column 1: turned down").sees("Temperature T: 1.000").sees("Moves turned down: 1");
}

#[test]
fn the_population_its_parents_and_their_child_are_on_view() {
    let mut user = with_strategy("Genetic algorithm");
    user.enters("Boards in the population", "8")
        .enters("Chance that a child mutates", "0.8")
        .goes_to_step(3)
        .sees("Crossover: the child has board 4 down to row 5, and board 1 below.");
    let columns = |name: &str, role: &str| {
        let line =
            user.texts().into_iter().find(|text| text.starts_with(name) && text.ends_with(role)).unwrap();
        line[name.len()..][..15].to_owned()
    };
    let top = columns("Board 4: ", "first parent");
    let rest = columns("Board 1: ", "second parent");
    assert_eq!(columns("Board child: ", "being bred"), [&top[..10], &rest[10..]].concat());
}

#[test]
fn compare_saves_what_the_command_line_prints() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    user.clicks("Compare").compares_up_to(8).waits();
    user.sees("Backtracking: 2,438").sees("Forward checking: 803").sees("Checks by size: 15 points");
    assert!(!user.can_see("Min-conflicts"));
    user.clicks("Moves")
        .sees("Backtracking: 113")
        .sees("Hill climbing: 4.")
        .sees("Placements or moves by size");
    user.sees("% of 1,000 runs solved it. Mean moves: 4.").clicks("Solved").sees("Backtracking: 100%");
    assert!((12..=16).any(|percent| user.can_see(&format!("Hill climbing: {percent}%"))));
    user.clicks("Checks")
        .clicks("Strategies…")
        .clicks("Forward checking")
        .clicks("Min-conflicts")
        .presses("Escape");
    user.enters("Runs of each", "20").waits();
    user.clicks("Save as CSV…").names_file(&folder.path().join("work")).sees("Saved ");
    let arguments = "compare 4 --up-to 8 --runs 20 \
                     --strategy backtracking --strategy hill-climbing --strategy min-conflicts";
    let table = printed(&arguments.split(' ').collect::<Vec<_>>());
    assert_eq!(std::fs::read(folder.path().join("work.csv")).unwrap(), table);
    // The table beside the chart has the figure that the chart has for this size.
    let last_row = String::from_utf8(table).unwrap().lines().last().unwrap().to_owned();
    let shown = user.texts().into_iter().find(|text| text.starts_with("Min-conflicts: ")).unwrap();
    assert_eq!(shown.replace(',', "").strip_prefix("Min-conflicts: "), last_row.split(',').nth(9));
    user.clicks("All solutions").sees("Backtracking: 46,752");
    assert!(!user.can_see("Hill climbing: "));
    user.enters("Size", "3")
        .sees("Backtracking: none exists")
        .clicks("Step")
        .sees("Row 1, column 1 is safe.");
}

#[test]
fn a_student_makes_the_moves_and_gets_a_score() {
    let mut user = User::new();
    user.enters("Size", "4").chooses("Search", "Predict the moves").sees("Where does the next queen go?");
    user.places(&[(1, 1)]).sees("Right. Where does the next queen go, or which comes back?");
    user.places(&[(2, 2)]).sees("No: row 2, column 2 shares a diagonal with the queen in row 1.");
    user.sees("1 right, 1 wrong").sees("Wrong try");
    user.places(&[(2, 3), (1, 1)]).sees("No: only the queen that was placed last can come back.");
    user.clicks("Show me").places(&[(2, 4), (3, 2), (3, 2), (2, 4), (1, 1), (1, 2), (2, 4), (3, 1), (4, 3)]);
    user.sees("Your score: 10 of 12 moves right at the first try.").clicks("Close").sees("Press Run");
}

#[test]
fn turns_begin_at_the_moment_on_show_and_are_not_offered_where_chance_decides() {
    let mut user = User::new();
    user.goes_to_step(28).waits().presses("Y").places(&[(5, 4)]).sees("Right. Where").sees("Backtrack: ");
    user.presses("Escape").sees("1 of 1 move right").presses("Escape").sees("Squares tested: 23");
    assert!(!with_strategy("Simulated annealing").clicks("Step").can_see("Predict the moves"));
}

#[test]
fn a_stuck_climb_lights_the_line_that_says_so() {
    with_strategy("Hill climbing")
        .clicks("Next solution")
        .sees("The search is stuck")
        .sees("Now: else: stuck");
}

#[test]
fn min_conflicts_puts_only_the_fewest_attackers_on_a_disc_and_covers_no_number() {
    let mut user = with_strategy("Min-conflicts");
    // The first queen stands after step 9, and seven squares of the second row have been tested after step 16.
    let scene = user.goes_to_step(16).waits().app().scene().unwrap();
    let [(queen, _)] = scene.queens[..] else { panic!("a ghost stands among {:?}", scene.queens) };
    assert_eq!(scene.numbers.len() + scene.figures.len(), 7);
    for (numbers, attackers) in [(&scene.numbers, 0), (&scene.figures, 1)] {
        assert!(!numbers.is_empty());
        for &(square, number) in numbers {
            let is_attacked = square.column_number().abs_diff(queen.column_number()) <= 1;
            assert_eq!([number, u64::from(is_attacked)], [attackers; 2]);
        }
    }
}
