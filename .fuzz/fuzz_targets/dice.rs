//! The dice reader must not panic, must not care how its input is cut, and must return only
//! valid games. The first three bytes choose the faces, the throws and the cut.

#![no_main]

use yut::game::{Board, Dice, DiceError, DiceReader};
use yut::{Lang, Message};

fn read(board: &Board, bytes: &[u8], chunk: usize) -> (Vec<Dice>, Result<(), DiceError>) {
    let (mut reader, mut games) = (DiceReader::new(board), Vec::new());
    let fed = bytes.chunks(chunk).try_for_each(|part| reader.feed(part, &mut games));
    let end = fed.and_then(|()| reader.finish(&mut games));
    (games, end)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [faces, throws, chunk, bytes @ ..] = data else { return };
    let (faces, throws) = (faces % 12 + 1, throws % 100 + 1);
    let size = format!("format = 1\npieces = 1\nfaces = {faces}\nthrows = {throws}\n");
    let board = Board::parse(size + "[cells]\nstart = { next = 'finish' }\nfinish = {}").unwrap();

    let whole = read(&board, bytes, usize::MAX);
    assert_eq!(whole, read(&board, bytes, usize::from(*chunk) + 1));
    for dice in &whole.0 {
        assert_eq!(Dice::parse(&board, &dice.to_string()).as_ref(), Ok(dice));
    }
    if let Err(error) = whole.1 {
        assert!(!error.text(Lang::Ko).contains(char::is_control));
    }
    if let Ok(dice) = Dice::parse(&board, &String::from_utf8_lossy(bytes)) {
        assert_eq!(dice.len(), board.throws());
    }
});
