//! Dice in the forms that people keep them in.

use yut::game::{Board, Dice, DiceError, DiceProblem, DiceReader};

const GAME: &str = "1 2 3 4 1 2 3 4 1 2";

/// Reads the bytes whole and one at a time, which must not differ.
fn read(bytes: &[u8]) -> Result<Vec<String>, DiceError> {
    let in_chunks = |size: usize| {
        let (mut reader, mut games) = (DiceReader::new(&Board::standard()), Vec::new());
        bytes.chunks(size).try_for_each(|chunk| reader.feed(chunk, &mut games))?;
        reader.finish(&mut games)?;
        Ok(games.iter().map(Dice::to_string).collect())
    };
    assert_eq!(in_chunks(1), in_chunks(1 << 20));
    in_chunks(1)
}

fn fault(text: &str) -> (u64, usize, DiceProblem) {
    let error = read(text.as_bytes()).expect_err(text);
    (error.line, error.column, error.problem)
}

fn count(found: usize) -> DiceProblem {
    DiceProblem::WrongCount { found, throws: 10 }
}

#[test]
fn untidy_text_reads_as_clean_text() {
    for text in [
        "1 2 3 4 1 2 3 4 1 2",
        "  1 2  3 4 1 2 3 4 1 2 \r\n\r\n",
        "1,2,3,4,1,2,3,4,1,2,\n",
        "1;2;3;4;1\t2\t3\t4\t1\t2\r",
        "[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]\n",
        "\"1\",\"2\",\"3\",\"4\",\"1\",\"2\",\"3\",\"4\",\"1\",\"2\"\n",
        "\"1 2 3 4 1 2 3 4 1 2\"\n",
        "1234123412\n",
        "1 2 3\n\n4 1 2 # half\n3 4 1 2\n",
        "1\n2\n3\n4\n1\n2\n3\n4\n1\n2",
        "# first\n\n1 2 3 4 1 2 3 4 1 2 # 190\n",
        "\u{feff}1 2 3 4 1 2 3 4 1 2\n",
        "1\u{a0}2\u{a0}3 4\u{3000}１ ２，３ ４ 1 2\n",
        "１２３４１２３４１２",
        "예제 입력 1\n1 2 3 4 1 2 3 4 1 2\n",
        "BOJ 17825\n---------\n1 2 3 4 1 2 3 4 1 2\n",
        "d1,d2,d3,d4,d5,d6,d7,d8,d9,d10\n1,2,3,4,1,2,3,4,1,2\n",
        "die 1,die 2,die 3,die 4,die 5,die 6,die 7,die 8,die 9,die 10\n1,2,3,4,1,2,3,4,1,2\n",
    ] {
        assert_eq!(read(text.as_bytes()), Ok(vec![GAME.into()]), "{text:?}");
    }
}

#[test]
fn other_encodings_read_as_utf8_does() {
    let text = "\u{feff}# 주사위\r\n1 2 3 4 1 2 3 4 1 2\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let cp949 = b"\xc1\xd6\xbb\xe7\xc0\xa7\n1 2 3 4 1 2 3 4 1 2 # \xc1\xd6\xff\n";
    let latin1 = b"1\xa02 3 4 1 2 3 4 1 2";
    for bytes in [&little[..], &little[2..], &big, cp949, latin1] {
        assert_eq!(read(bytes), Ok(vec![GAME.into()]), "{bytes:?}");
    }
}

#[test]
fn a_word_that_is_no_die_is_pointed_at() {
    for word in ["0", "6", "-1", "1.5", "x", "#REF!", "12", "99999999999999999999"] {
        let problem = DiceProblem::NotADie { word: word.into(), faces: 5 };
        assert_eq!(fault(&format!("{GAME}\r\n1 2 {word} 4 1 2 3 4 1 2")), (2, 5, problem));
    }
    assert_eq!(fault("1234163412").1, 6);
}

#[test]
fn a_wrong_number_of_dice_is_pointed_at() {
    assert_eq!(fault(""), (1, 1, DiceProblem::NoDice { throws: 10 }));
    assert_eq!(fault("# nothing\n\n").2, DiceProblem::NoDice { throws: 10 });
    assert_eq!(fault("1 2 3\n"), (1, 6, count(3)));
    assert_eq!(fault("1 2 3 4 1 2 3 4 1 2 3\n"), (1, 21, count(11)));
    assert_eq!(fault("123412341"), (1, 10, count(9)));
    assert_eq!(fault(&format!("1 2 3\n{GAME}\n")), (1, 6, count(3)));
}

#[test]
fn short_lines_join_only_into_exactly_one_game() {
    assert_eq!(fault("1 2 3 4 5 1\n1 2 3 4 5 1\n"), (1, 12, count(6)));
    assert_eq!(fault(&"1 2 3 4 5\n".repeat(4)), (1, 10, count(5)));
    assert!(matches!(fault("12341 23412").2, DiceProblem::NotADie { .. }));
    assert_eq!(
        read(format!("{GAME}\n1 2 3 4 1\n2 3 4 1 2\n{GAME}").as_bytes()).unwrap(),
        [GAME; 3]
    );
}

#[test]
fn a_mistyped_game_is_never_a_title() {
    for line in [
        "l 2 3 4 1 2 3 4 1 2",
        "1 2 3 4 1 2 3 4 1 2 oops",
        "dice: 1 2 3 4 1 2 3 4 1 2",
        "l234123412",
        "#N/A,2,3,4,1,2,3,4,1,2",
        "1-2-3-4-1-2-3-4-1-2",
        "1 2 x",
        "0 0 0 0 0 0 0 0 0 0",
        "1 x 3 x 1 x 3 x 1 x",
        "6",
    ] {
        assert_eq!(fault(&format!("{line}\n{GAME}\n")).0, 1, "{line}");
    }
    assert_eq!(fault(&format!("{GAME}\nA title\n")).0, 2);
    assert!(matches!(fault("only words\n"), (1, 1, DiceProblem::NotADie { .. })));
}

#[test]
fn a_long_line_is_refused_before_it_ends() {
    let mut reader = DiceReader::new(&Board::standard());
    let error = reader.feed(&[b' '; 65_537], &mut Vec::new()).unwrap_err();
    assert_eq!((error.line, error.problem), (1, DiceProblem::LineTooLong));
}
