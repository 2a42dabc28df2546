use proptest::prelude::*;
use queens::internal::notation::read::{self, Options};

use crate::reference::seeded;

/// Each board as its size and the columns of its queens in reading order: "4:2413". A plus is a queen off it.
fn read_with(text: impl AsRef<[u8]>, options: Options) -> Result<String, String> {
    let mut boards = Vec::new();
    let reading = read::boards(text.as_ref(), &options, |board| {
        let columns: String =
            board.arrangement.queens().map(|queen| queen.column_number().to_string()).collect();
        boards.push(format!("{}:{columns}{}", board.arrangement.side(), "+".repeat(board.strays.len())));
        Ok(())
    });
    reading.map(|_| boards.join(" ")).map_err(|error| error.to_string())
}

/// Names every text that is read otherwise, not only the first.
pub fn assert_reads(cases: &[(&str, &str)]) {
    let outcomes =
        cases.iter().map(|&(text, expected)| (text, expected, read_with(text, Options::default())));
    let wrong: Vec<_> = outcomes
        .filter(|(_, expected, read)| {
            read.as_ref().map_or_else(
                |error| !expected.strip_prefix('!').is_some_and(|cause| error.contains(cause)),
                |boards| boards != expected,
            )
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.iter().map(|case| format!("{case:?}\n")).collect::<String>());
}

pub const ONE: &str = "4:2413";
pub const TWO: &str = "4:2413 4:3142";

#[test]
fn lists_in_the_usual_dress() {
    let ones = [
        "2 4 1 3",
        "1 3 0 2",
        "[2, 4, 1, 3]",
        "(1,3,0,2)",
        "{2; 4; 1; 3}",
        "2\t4\t1\t3\t",
        "2|4|1|3",
        "2-4-1-3",
        "2, 4, 1, 3,",
        "2413",
        "1302",
        "\"2\",\"4\",\"1\",\"3\"",
        "Solution 1: 2 4 1 3",
        "1. 2 4 1 3",
        "1) 2 4 1 3",
        "#1 2 4 1 3",
        "#1: 2413",
        "Solution 1 2 4 1 3",
        "queens 2 4 1 3",
        "2 4 1 3 valid",
        "2 4 1 3 (0.3 ms)",
        "2 4 1 3 : ok",
        "q = array1d(1..4, [2, 4, 1, 3]);\n------",
        "[\n  2,\n  4,\n  1,\n  3\n]",
        "array([1., 3., 0., 2.])",
        "2\n4\n1\n3\n",
        "N = 4\n2 4 1 3\nTotal: 1\nTime: 0.003 s",
        "Run on 2026-12-25 08:15:00\n2 4 1 3",
        "2 4 1 3\n14200",
        "14200\n2 4 1 3",
        "4\n2 4 1 3\n1",
        "2 -> 4 -> 1 -> 3",
        "{\"n\": 4, \"solutions\": [[1, 3, 0, 2]]}",
        "\u{1b}[32m2 4 1 3\u{1b}[0m",
        "# made by my 8 queens program, 1 2 3\n2 4 1 3",
        "Solution 1 of 2\n2 4 1 3",
        "[1] 2 4 1 3",
        "2 4 1 3\nFound 2 solutions in 15 steps and 3 ms",
        "Board 4 x 4\n2 4 1 3",
        "2 4 1 3\n(1 solution)",
        "2 4 1 3.",
    ];
    assert_reads(&ones.map(|text| (text, ONE)));
    let twos = [
        "[2 4 1 3 ] [3 1 4 2 ]",
        "2 4 1 3; 3 1 4 2",
        "2 4 1 3, 3 1 4 2",
        "2,4,1,3 3,1,4,2",
        "[[1,3,0,2],[2,0,3,1]]",
        "2413\r\n3142\r\n2",
        "2 4 1 3\r3 1 4 2\r",
        "1,2,4,1,3\n2,3,1,4,2",
        "no;q1;q2;q3;q4\n1;2;4;1;3\n2;3;1;4;2",
        "q1,q2,q3,q4\n2,4,1,3\n3,1,4,2",
        " #     1 2 3 4\n 1     2 4 1 3\n 2     3 1 4 2",
        "2413 3142",
        "[2413, 3142]",
        "['2413', '3142']",
        "[2, 4, 1, 3]\n\n\n[3, 1,\n 4, 2]",
    ];
    assert_reads(&twos.map(|text| (text, TWO)));
}

#[test]
fn tables_are_read_by_their_header() {
    assert_reads(&[
        ("row4,row3,row2,row1,solution\n3,1,4,2,1", ONE),
        ("solution,row1,row2,row3,row4,note\n1,2.0,4E+00,1,3,my best (so far)\nTotal,1", ONE),
        ("| # | Row 1 | Row 2 | Row 3 | Row 4 |\n|---|---|---|---|---|\n| 1 | 2 | 4 | 1 | 3 |", ONE),
        ("solution,row1,row2,row3,row4", "!no board"),
        ("row,col\n1,2\n\n2,4\n3,1\n4,3\nTotal,4", ONE),
        ("row,col\n1,2\n2,4\n3,1\n4,3\n\n2,1\n1,3\n3,4\n4,2", TWO),
        ("row,col\n1,2\nn/a,4\n3,1\n4,3", "!line 3: “n/a”"),
        ("row,col\n1,2\n2,4\n3,1\n4,?", "!line 5: “?”"),
        ("col1,col2,col3,col4\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0", ONE),
        ("solution,row1,row2,row3,row4\n1,2,4,,3", "!line 2: the cell for row 3 is empty"),
        ("solution,row1,row2,row3,row4\n1,2,4,1,n/a", "!the cell for row 4 holds “n/a”"),
        ("```json\n{\"format\":\"queens-position\",\"version\":1,\"size\":8,\"queens\":[[4,4]]}\n```", "8:4"),
    ]);
}

#[test]
fn labels_and_logs_are_never_taken_for_boards() {
    let ones = [
        "Run 1, seed 42\n2 4 1 3",
        "[[1]]\n[1] 2 4 1 3",
        "sol[1] = (1,2) (2,4) (3,1) (4,3)",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        "Placing queen at (0, 0)\n2 4 1 3\nTime (min, sec): 0, 1",
        "col,row\n2,1\n4,2\n1,3\n3,4",
        "Solution 1 is 2 4 1 3",
        "No.1 1 3 0 2",
        "12/25/2026 08:15\n2 4 1 3",
        ",1,2,3,4\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,",
        "\tA\tB\tC\tD\n1\t\tx\t\t\n2\t\t\t\tx\n3\tx\t\t\t\n4\t\t\tx\t",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
        ",0,1,2,3\n0,1,3,0,2",
        "   0  1  2  3\n0  1  3  0  2",
        "c1,c2,c3,c4\n2,4,1,3",
        " [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
        "Enter n: . Q . .\n. . . Q\nQ . . .\n. . Q .",
        "Solution 1: 0100\n0001\n1000\n0010",
        "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3",
        "[Q_2 = 4, Q_1 = 2, Q_3 = 1, Q_4 = 3]",
        "[1/2, 2/4, 3/1, 4/3]",
        "2.0e+00 4.0e+00 1.0e+00 3.0e+00",
        "Queen symbol: Q\n2 4 1 3",
        ".Q..\n...Q\nQ...\n..Q.\n\nQUEEN: Q",
    ];
    assert_reads(&ones.map(|text| (text, ONE)));
    for label in ["@\t", "Solution @ "] {
        let lines: String =
            (1..=6).map(|number| label.replace('@', &number.to_string()) + "2 4 1 3\n").collect();
        assert_reads(&[(&lines, &[ONE; 6].join(" "))]);
    }
}

#[test]
fn no_wrong_board_is_passed_over() {
    assert_reads(&[
        ("2413\n1111", "4:2413 4:1111"),
        ("1111\n2413", "4:1111 4:2413"),
        ("[1, 3, 0, 2]\n[1, 3, -1, -1]", "4:2413 4:24"),
        ("2 4 1 3\n[1, None, None, None]", "4:2413 4:1"),
        ("_Q__\n___Q\nQ___\n__Q_\n\n____\n____\n____\n____", "4:2413 4:"),
    ]);
}

#[test]
fn pairs_chess_squares_and_fen() {
    let ones = [
        "(1,2)(2,4)(3,1)(4,3)",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        "[[3,1],[1,2],[4,3],[2,4]]",
        "1 2\n2 4\n3 1\n4 3",
        "1,2 2,4 3,1 4,3",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "Queen 1 at (1, 2)\nQueen 2 at (2, 4)\nQueen 3 at (3, 1)\nQueen 4 at (4, 3)",
        "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3",
        "row,col\n0,1\n1,3\n2,0\n3,2",
        "[{\"row\":1,\"col\":2},{\"row\":2,\"col\":4},{\"row\":3,\"col\":1},{\"row\":4,\"col\":3}]",
        "a2 b4 c1 d3",
        "A2, B4, C1, D3",
        "['a2', 'b4', 'c1', 'd3']",
        "Qa2 Qb4 Qc1 Qd3",
        "a2\nb4\nc1\nd3",
        "1Q2/3Q/Q3/2Q1",
        "[FEN \"1q2/3q/q3/2q1 w - - 0 1\"]",
        "a2b4c1d3",
        "1. a2 b4 c1 d3",
        "Solution 1 is a2 b4 c1 d3",
    ];
    assert_reads(&ones.map(|text| (text, ONE)));
    assert_reads(&[
        ("1 2\n2 4\n3 1\n4 3\n1 3\n2 1\n3 4\n4 2", TWO),
        ("1 2\n2 4\n3 1\n4 3\n\n1 3\n2 1\n3 4\n4 2", TWO),
        ("[[[1,2],[2,4],[3,1],[4,3]],[[1,3],[2,1],[3,4],[4,2]]]", TWO),
        ("b4 and d5", "8:42"),
        ("d4", "8:4"),
        ("(4,4) (5,2)", "5:42"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "8:"),
        ("a1 j10", "10:101"),
        ("language ESSENCE' 1.0\n$ a comment\nletting n = 6\nletting init = [[1,2],\n[2,4]]", "6:35"),
    ]);
}

#[test]
fn a_wrong_board_is_read_and_not_refused() {
    assert_reads(&[
        ("1 1 1 1", "4:1111"),
        ("[0, 0, 0, 0]", "4:1111"),
        ("1 2 3 4", "4:1234"),
        ("2 4 1 3\n1 2 3 4\n3 1 4 2", "4:2413 4:1234 4:3142"),
        ("2413\n2412", "4:2413 4:2412"),
        ("2412\n2413", "4:2412 4:2413"),
        ("Q Q . .\n. . . .\n. . . .\n. . . Q", "4:124"),
        ("1 3 2", "3:132"),
        ("[1, 2]", "2:12"),
        ("[1]\n[2, 4, 1, 3]", "1:1 4:2413"),
        ("1 2 4 1 3", "5:12413"),
        ("Solution 1: 2413\nSolution 2: 2412", "4:2413 4:2412"),
        ("2 4 1 3\n1 1 1 1\n3 1 4 2", "4:2413 4:1111 4:3142"),
    ]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line_and_cause() {
    assert_reads(&[
        ("", "!no board"),
        ("92 solutions", "!no board"),
        ("[]", "!no board"),
        ("2 4 x 3", "!line 1: “2 4 x 3”"),
        ("2 4 1 99999999999999999999", "!off the board"),
        (".Q..\n...Q\nQ..\n..Q.", "!line 3: this row has 3 squares"),
        (".Q..\n...Q\nQ...", "!has 3 rows"),
        (".Q..\n...Q\nQ...\n..Q.\n.Q..", "!has 5 rows"),
        ("[[2,4,1,3],[3,1", "!never closed"),
        ("[1, 6, 8, 3|...]", "!cut short"),
        ("[2, 4, ...]", "!cut short"),
        ("<1,1>", "!one square or a list of two"),
        ("1\n2\n4\n1\n3", "!whether the first number"),
        ("1Q2/3Q/Q2/2Q1", "!row 3 has 3"),
        ("1K2/3Q/Q3/2Q1", "!not a queen"),
        ("a1 b5 c8 d e3", "!“d”"),
        ("  Q\nQ\n   Q\n Q", "!spaces"),
        (
            ". Q . .\n. . . Q\nQ . . .\n. . Q .user@host:~$",
            "!line 1: the board that starts here is 4 squares wide",
        ),
        ("XXOO\nXXOO\nOOXX\nOOXX", "!which symbol"),
        (&"[".repeat(100), "!never closed"),
        ("(1,1) (99999999,2)", "!limit"),
        ("Solution 5 2 4 1 3", "!not clear"),
        ("2.5 4 1 3", "!“2.5”"),
        ("letting n = 4\nletting blocks = [[1,1],[2,", "!cut short"),
        (". Q . .\n. . . Q\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .", "!line 1"),
    ]);
}

fn reading(text: &str) -> read::Reading {
    read::boards(text.as_bytes(), &Options::default(), |_| Ok(())).unwrap()
}

#[test]
fn lists_of_one_form_share_a_base_unless_each_needs_its_own() {
    assert_reads(&[
        ("1 3 0 2\n1 3 1 2", "4:2413 4:2423"),
        ("1 3 0 2\n3 1 4 2", TWO),
        ("[1, 3, 0, 2]\n1 3 1 2", "4:2413 4:1312"),
    ]);
}

#[test]
fn minus_one_none_and_null_are_an_empty_row() {
    assert_reads(&[
        ("[1, 3, -1, 0]", "4:241"),
        ("[1, null, 0, None]", "4:21"),
        ("6,82,\"[2, 5, 1, 4, 0, -1]\",518", "6:36251"),
        ("2 4, 1 -1 3", "!line 1"),
        ("-1\n3\n0\n2", "4:413"),
        (&"[-1, -1, -1, -1]\n".repeat(8), &["4:"; 8].join(" ")),
        (&"-1 -1 -1 -1\n".repeat(4), &["4:"; 4].join(" ")),
    ]);
}

#[test]
fn a_list_off_its_board_is_a_wrong_board_only_among_others() {
    assert_reads(&[
        ("2 5 1 3", "!line 1: 5 is off the board"),
        ("2 4 1 3\n2 5 1 3", "4:2413 4:213+"),
        ("2413\n2419", "4:2413 4:241+"),
    ]);
}

#[test]
fn pairs_are_a_row_and_a_column_on_a_board_that_holds_them() {
    assert_reads(&[
        ("[q(0,1),q(1,3),q(2,0),q(3,2)]", ONE),
        ("row1 2 row2 4 row3 1 row4 3", ONE),
        ("Q2 | 4\nQ1 | 2\nQ3 | 1\nQ4 | 3", ONE),
        ("q(1,1) q(2,4) q(3,1) q(4,3)", "4:1413"),
        ("(1,1) (1,2) (2,1) (2,2) (3,3)", "5:12123"),
        ("(1,1) (2,9)", "9:19"),
        ("a1 aa2", "27:271"),
        ("list(c(1,2), c(2,4), c(3,1), c(4,3))", ONE),
        ("R3 F1\nR1 F2\nR2 F4\nR4 F3", ONE),
        ("S = [1/2, 2/4, 3/1, 4/3] ;\nS = [1/3, 2/1, 3/4, 4/2] ;", TWO),
        ("0 -> 1\n1 -> 3\n2 -> 0\n3 -> 2", ONE),
    ]);
}

#[test]
fn chatter_is_passed_over_and_counted() {
    let text = "7\nnodes: 1789\nplaced a queen at (0, 1)\ntrying [1]\ntrying [1, 3]\ntrying [1, 3, 0]\n\
                trying [1, 3, 0, 2]\n[1, 3, 0, 2]";
    assert_reads(&[(text, ONE)]);
    assert_eq!((reading(text).passed_over, reading(text).doubtful), (7, 0));
    assert_reads(&[
        ("2 4 1 3\n\n1 ->  1\n2 ->  0\n3 ->  0\n4 ->  2\n5 -> 10\n6 ->  4\n7 -> 40", ONE),
        ("10×10 has 724 solutions, in 2 s\n11×11 has 2680 solutions, in 9 s\n2 4 1 3", ONE),
        (";; ;;; input:\n;; ;;; value:\n;; (2 4 1 3)", ONE),
        ("{.solve 4\n1 3 0 2", ONE),
        ("2 4 1 3\nAgain? (q/n)", ONE),
    ]);
}

#[test]
fn a_board_printed_again_in_another_notation_is_one_board() {
    let text = "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.";
    assert_eq!((reading(text).boards(), reading(text).twice), (1, 1));
    assert_eq!(reading("2 4 1 3\n2 4 1 3").boards(), 2);
}

#[test]
fn a_passed_over_line_that_looks_like_a_board_is_named() {
    assert_eq!(reading("2 4 1 3\ndone\n3 1 x 2").first_doubtful, [3]);
    assert_eq!(reading("2 4 1 3\n14200").doubtful, 0);
}

#[test]
fn a_header_that_counts_up_is_no_board() {
    assert_reads(&[
        (" #      1 2 3 4\n\n 1      2 4 1 3\n 2      3 1 4 2", TWO),
        ("| Row | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| Column | 2 | 4 | 1 | 3 |", ONE),
        ("Start: 1 2 3 4\nEnd: 2 4 1 3", "4:1234 4:2413"),
        ("columns: 1 2 3 4\ncolumns: 2 4 1 3", "4:1234 4:2413"),
    ]);
}

#[test]
fn headings_and_labels_are_no_part_of_a_board() {
    assert_reads(&[
        ("#1\n2\n4\n1\n3\n#2\n3\n1\n4\n2", TWO),
        ("--- Board 1 ---\n.#..\n...#\n#...\n..#.\n--- Board 2 ---\n..#.\n#...\n...#\n.#..", TWO),
        ("1. 0100 0001 1000 0010\n2. 0010 1000 0001 0100", TWO),
        ("1\t0100 0001 1000 0010\n2\t0010 1000 0001 0100", TWO),
        ("Run 1 (12 ms): 2413\nRun 2 (9 ms): 3142", TWO),
        ("Time (ms): 2413", "!no board"),
        ("I/App( 4312): 0 1\nI/App( 4312): 1 3\nI/App( 4312): 2 0\nI/App( 4312): 3 2", ONE),
        ("N=2, solution 1: <1 0>  [3 ms]", "2:21"),
        ("> {1, 2}", "2:12"),
        ("{\"n\": 3, \"id\": 7, \"queens\": [0, 2, 1]}", "3:132"),
        ("Found: 1/3, 2/1, 3/2", "3:312"),
        ("Found after 59164 steps: 1302", ONE),
        ("Answer 1 -> 2 -> 4 -> 1 -> 3", ONE),
        ("1: 1:2 2:4 3:1 4:3", ONE),
        ("id c1 c2 c3 c4\n1 2 4 1 3", ONE),
        ("Q = [(0, 0)]\nQ = [(0, 0)]", "1:1 1:1"),
        ("[[0. 1. 0.]\n [0. 0. 1.]\n [1. 0. 0.]]", "3:231"),
        ("App( 4312): 0100\nApp( 4312): 0001\nApp( 4312): 1000\nApp( 4312): 0010", ONE),
        ("Output: [[\"Q\"]]", "1:1"),
    ]);
}

#[test]
fn small_boards_and_strings_of_digits_are_found_behind_labels() {
    assert_reads(&[
        ("2413 or 3142", TWO),
        ("first: 2413, second: 3142", TWO),
        ("11 2680\n12 14200\n13 73712", "!no board"),
        ("N=12: 14200", "!no board"),
        ("N=4: 2413", ONE),
        ("First is [0]\nFirst is [1, 3, 0, 2]", "1:1 4:2413"),
        ("1: [0]\n2: none\n4: [1, 3, 0, 2]", "1:1 4:2413"),
    ]);
}

#[test]
fn odd_texts_end_in_a_refusal() {
    assert_reads(&[
        ("solution,row1x\n7,", "!no board"),
        (&format!("{}\n", read::LEGEND).repeat(50_000), "!"),
    ]);
}

#[test]
fn lines_like_a_chosen_one_can_be_ignored() {
    let options = Options { ignored: vec!["start 4 3 2 1".into()], ..Options::default() };
    assert_eq!(read_with("start 1 1 2 2\nend 2 4 1 3", options).unwrap(), ONE);
}

#[test]
fn the_reading_can_be_overruled() {
    assert_eq!(read_with("2 4 1 3", Options { by_column: true, ..Options::default() }).unwrap(), "4:3142");
    assert_eq!(read_with("1 3 1 2", Options { base: Some(0), ..Options::default() }).unwrap(), "4:2423");
    assert_eq!(read_with("(1,2) (2,4)", Options { size: Some(6), ..Options::default() }).unwrap(), "6:24");
    assert_eq!(
        read_with("KKWW\nWWWW\nWWWW\nWWWK", Options { queen: Some('K'), ..Options::default() }).unwrap(),
        "4:124"
    );
    assert!(
        read_with("1 3 0 2", Options { base: Some(1), ..Options::default() })
            .unwrap_err()
            .contains("0 is off")
    );
}

#[test]
fn any_usual_encoding_is_read() {
    let text = "· ♛ · ·\r\n· · · ♛\r\n♛ · · ·\r\n· · ♛ ·\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    let encodings = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16("2 4 1 3", u16::to_le_bytes),
        b"2 4\0 1 3".to_vec(),
        b"L\xf6sung: 2 4 1 3".to_vec(),
    ];
    for bytes in encodings {
        assert_eq!(read_with(bytes, Options::default()).as_deref(), Ok(ONE));
    }
}

#[test]
fn the_reading_is_stated() {
    let reading =
        read::boards(&b"My boards\n2 4 1 3\n\n3 1 4 2\n2 in all"[..], &Options::default(), |_| Ok(()));
    assert_eq!(reading.unwrap().to_string(), "2 boards, as columns counted from 1; 2 lines passed over");
}

#[test]
fn a_long_list_of_ones_keeps_its_length_and_a_wide_grid_is_refused() {
    for length in [4999, 5001, 30_000, 50_000, 100_000] {
        let read = read_with("1 ".repeat(length), Options::default()).unwrap();
        assert!(read.starts_with(&format!("{length}:")), "{length}");
        let error = read_with(format!("Q{}", " .".repeat(length)), Options::default()).unwrap_err();
        assert_eq!(error.contains("at most 5,000 wide"), length > 5000, "{error}");
    }
}

#[test]
fn what_interpreters_make_of_an_array() {
    assert_reads(&[
        ("[1] 2 4 6 1\n[5] 3 5\n[1] 1 1 1 1\n[5] 2 2", "6:246135 6:111122"),
        ("[1] 2 4 1 3\n[2] 3 1 4 2", TWO),
        ("q =\n\n  Columns 1 through 4\n\n  2  4  1  3\n\n  Column 5\n\n  5", "5:24135"),
        (" Columns 1 through 4:\n\n  2  4  6  1\n\n Columns 5 and 6:\n\n  3  5", "6:246135"),
        ("x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3", ONE),
        ("[0, 0, 0, 0] False\n[0, 0, 0, 1] False\n[1, 3, 0, 2] True", "4:1111 4:1112 4:2413"),
        ("first 2 4 1 3\n.\n.\n.\nfirst 3 1 4 2", TWO),
        (
            "│ (index) │ 0 │ 1 │ 2 │ 3 │\n│ 0 │ 0 │ 1 │ 0 │ 0 │\n│ 1 │ 0 │ 0 │ 0 │ 1 │\n│ 2 │ 1 │ 0 │ 0 │ 0 │\n│ 3 │ 1 │ 0 │ 0 │ 0 │",
            "4:2411",
        ),
    ]);
}

#[test]
fn a_list_is_not_the_twin_of_the_grid_that_belongs_to_the_list_before() {
    let text = "2 4 1 1\n..Q.\nQ...\n...Q\n.Q..\n\n3 1 4 2\n.Q..\n...Q\nQ...\nQ...";
    assert_reads(&[(text, "4:2411 4:3142 4:3142 4:2411")]);
}

#[test]
fn a_list_by_column_and_its_grid_are_one_board() {
    assert_reads(&[("[2, 0, 3, 1]\n.Q..\n...Q\nQ...\n..Q.", ONE)]);
}

#[test]
fn lists_of_only_0_and_1_are_lists_where_they_run_into_others() {
    let bits = "[0, 0, 0, 0]\n[0, 0, 1, 1]\n[0, 1, 0, 1]\n[0, 1, 1, 0]\n";
    let drawing = "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\n";
    assert_reads(&[
        (&format!("{bits}[0, 2, 0, 0]"), "4:1111 4:1122 4:1212 4:1221 4:1311"),
        (&format!("{}[0, 2, 0, 0]", &bits[13..]), "4:1122 4:1212 4:1221 4:1311"),
        (&format!("{drawing}[2, 0, 3, 3]"), "4:2413 4:3144"),
    ]);
}

#[test]
fn a_log_reads_as_its_lines_do_without_their_prefix() {
    let texts = [
        ("Enter N: 4\n-Q--\n---Q\nQ---\n--Q-", ONE),
        ("Enter N: 4\n.#..\n...#\n#...\n..#.", ONE),
        ("Case 1:\n1 0 1 0 0\n2 0 0 0 1\n3 1 0 0 0\n4 0 0 1 0", ONE),
        ("placing at row 1, col 2\n2\n4\n1\n3\n\nSolution 2\n3\n1\n4\n2", TWO),
        ("Answer: 1\n1 0\n0 1", "2:12"),
        ("Solving\n1", "1:1"),
    ];
    for prefix in ["", "# ", "// ", "[main] INFO Queens - ", "DEBUG:root:", "app_1  | ", "[12:01:SS] "] {
        for (text, boards) in texts {
            let logged = |(second, line): (u32, &str)| match line {
                "" => "\n".to_owned(),
                _ => format!("{}{line}\n", prefix.replace("SS", &second.to_string())),
            };
            assert_reads(&[(&(17..).zip(text.lines()).map(logged).collect::<String>(), boards)]);
        }
    }
}

#[test]
fn our_own_headings_are_not_passed_over_with_spaces_after_them() {
    let text = "Solution 1  \n. Q . .  \n. . . Q  \nQ . . .  \n. . Q .  \n";
    assert_eq!(read::boards(text.as_bytes(), &Options::default(), |_| Ok(())).unwrap().passed_over, 0);
}

#[test]
fn a_start_that_only_boards_or_counts_share_is_no_prefix() {
    assert_reads(&[
        ("q: 2 - None - 1 - 3\nq: 2 - 4 - 1 - 3", "4:213 4:2413"),
        ("Column and row\nColumn 1, row 2\nColumn 2, row 4\nColumn 3, row 1\nColumn 4, row 3", "4:3142"),
        ("nodes: 2413\nnodes: 3142", "!no board"),
    ]);
}

#[test]
fn no_word_hides_a_full_board() {
    assert_reads(&[
        ("Backtracking: 15863724\nGenetic: 15863725", "8:15863724 8:15863725"),
        ("Partial: 1 3 0 2\nDone: 1 3 0 2 4", "4:2413 5:24135"),
        ("trying [2, 4, 1, 3]", ONE),
        ("Legend:\nQ\nis a queen", "!line 2"),
        ("Found after 10440 steps: 13524", "5:13524"),
    ]);
}

#[test]
fn boards_of_size_1_to_3_are_not_taken_for_others() {
    assert_reads(&[
        ("2\n1", "2:21"),
        ("0\n2\n1", "3:132"),
        ("1, 0\n1, 0\n0, 1", "2:21 2:21 2:12"),
        ("1: .Q Q.\n2: Q. .Q", "2:21 2:12"),
        ("queen(0,0) queen(1,0) ✓\nqueen(0,0) queen(1,1) ✓", "2:11 2:12"),
        ("+---+---+\n| 0 | 1 |\n+---+---+\n| 1 | 0 |\n+---+---+", "2:21"),
        ("q[0] = 0", "1:1"),
    ]);
}

#[test]
fn more_numbers_than_any_board_has_are_refused() {
    assert!(
        read_with("q1,".repeat(20_100_000), Options::default())
            .unwrap_err()
            .contains("larger than the limit")
    );
}

#[test]
fn a_long_text_is_read_as_its_start_is() {
    let numbered: String = (1..=300_000).map(|number| format!("{number} 2 4 1 3\n")).collect();
    let table = format!("id,q1,q2,q3,q4,ms\n{}", "7,2,4,1,3,1\n".repeat(300_000));
    for text in [numbered, table] {
        assert!(read_with(text, Options::default()).unwrap() == vec![ONE; 300_000].join(" "));
    }
}

#[test]
fn one_line_may_hold_a_long_list() {
    let json = format!("[{}]", vec![r#"[".Q..","...Q","Q...","..Q."]"#; 20_000].join(","));
    assert_eq!(read::boards(json.as_bytes(), &Options::default(), |_| Ok(())).unwrap().boards(), 20_000);
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_panics_or_gives_a_queen_off_its_board(
        text in r#"([0-4]|[01 ]{4}|[.Q#*_|/ -]{1,4}|[\[\](),:;"\n\t]|\n|[a-d][1-4]|♛|é|4294967295|row|col|letting n )*"#,
        options in (prop::option::of(1..6usize), prop::option::of(0..2u32), any::<bool>()),
    ) {
        let options = Options { size: options.0, base: options.1, by_column: options.2, ..Options::default() };
        read::boards(text.as_bytes(), &options, |board| {
            let side = board.arrangement.side();
            assert!(side > 0 && board.arrangement.queens().all(|queen| queen.row_number().max(queen.column_number()) <= side));
            Ok(())
        }).ok();
    }
}
