//! The families of slips: typing errors, with an instance for each cell, arrow or die.

use super::kind::{Kind, Site, twins};
use crate::Lang;
use crate::game::{Board, Cell, Colour};
use crate::lang::say;

pub(super) const FAMILIES: &[Kind] = &[
    Kind {
        id: "wrong-points",
        form: ":CELL:POINTS",
        sites: |board| {
            let cells = board.cells().filter(|&cell| cell != Cell::START);
            cells.map(|cell| Site { points: Some(board.points(cell)), ..Site::at(cell) }).collect()
        },
        apply: |rules, site| rules.node(site.cell).points = site.points.unwrap_or_default(),
        message: |board, site, lang| {
            let (cell, right) = (board.label(site.cell, lang), board.points(site.cell));
            let wrong = site.points.unwrap_or_default();
            say!(
                lang,
                "Your program scores {wrong}, not {right}, for a move that ends on {cell}.",
                "{cell} 칸에 멈출 때 {right}점이 아니라 {wrong}점을 더합니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "Check your table of scores against the board, cell by cell. Finish scores nothing.",
                "점수 배열을 게임판과 한 칸씩 대조해 보세요. 도착 칸에는 점수가 없습니다."
            )
        },
    },
    Kind {
        id: "wrong-arrow",
        form: ":FROM:TO[:blue]",
        sites: |board| {
            let targets = |(cell, colour, right)| {
                let wrong = board.cells().filter(move |&to| to != right);
                wrong.map(move |to| Site { colour, ..Site::pair(cell, to) })
            };
            board.arrows().flat_map(targets).collect()
        },
        apply: |rules, site| _ = rules.redirect(site.cell, site.colour, site.other()),
        message: |board, site, lang| {
            let (arrow, right) = arrow(board, site, lang);
            let wrong = board.label(site.other(), lang);
            say!(
                lang,
                "In your program {arrow} points to {wrong}, not to {right}.",
                "{arrow}가 {right} 칸이 아니라 {wrong} 칸을 가리킵니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "Check which cell follows that one in your table or route. A cell may have been left out.",
                "다음 칸 배열이나 경로에서 그 칸 뒤에 무엇이 오는지 확인하세요. 칸 하나가 빠졌을 수도 있습니다."
            )
        },
    },
    Kind {
        id: "extra-cell",
        form: ":FROM[:blue]",
        sites: |board| {
            board.arrows().map(|(cell, colour, _)| Site { colour, ..Site::at(cell) }).collect()
        },
        apply: |rules, site| rules.insert_cell(site.cell, site.colour),
        message: |board, site, lang| {
            let (arrow, to) = arrow(board, site, lang);
            say!(
                lang,
                "In your program {arrow} passes through an extra cell, worth nothing, on its way to {to}.",
                "{arrow}와 {to} 칸 사이에 점수 없는 칸이 하나 더 있습니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "A path is one cell too long. Look for a spare 0 in a route, or an index that is off by one.",
                "경로가 한 칸 더 깁니다. 경로 배열에 불필요한 원소가 있거나 인덱스가 하나 어긋나지 않았는지 보세요."
            )
        },
    },
    Kind {
        id: "wrong-landing",
        form: ":CELL:DIE:short|long",
        sites: |board| {
            let entries =
                board.cells().flat_map(|cell| board.die_faces().map(move |die| (cell, die)));
            let errors = entries.flat_map(|(cell, die)| {
                let lands = move |steps| landing(board, cell, steps);
                let wrong = [die.steps() - 1, die.steps() + 1].into_iter();
                let wrong = wrong.filter(move |&steps| lands(steps) != lands(die.steps()));
                wrong.map(move |steps| Site { miscount: Some((die, steps)), ..Site::at(cell) })
            });
            errors.collect()
        },
        apply: |rules, site| rules.node(site.cell).miscounts.extend(site.miscount),
        message: |board, site, lang| {
            let (die, steps) = site.miscount.map_or((0, 0), |(die, steps)| (die.steps(), steps));
            let [from, right, wrong] =
                [0, die, steps].map(|n| board.label(landing(board, site.cell, n), lang));
            say!(
                lang,
                "In your program a throw of {die} from {from} lands on {wrong}, not on {right}.",
                "{from} 칸에서 {die}칸 움직이면 {right} 칸이 아니라 {wrong} 칸에 멈춥니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "Check that cell's row in your table of where each die leads.",
                "주사위 눈마다 멈출 칸을 적어 둔 표에서 그 칸의 줄을 확인하세요."
            )
        },
    },
    Kind {
        id: "cell-never-blocks",
        form: ":CELL",
        sites: ordinary_cells,
        apply: |rules, site| rules.node(site.cell).group = None,
        message: |board, site, lang| {
            let cell = board.label(site.cell, lang);
            say!(
                lang,
                "Your program lets pieces share {cell}.",
                "{cell} 칸에는 말이 여러 개 겹칠 수 있게 되어 있습니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "Only Start and Finish hold several pieces. See which cells your test for a piece in the way leaves out.",
                "말이 겹칠 수 있는 곳은 시작 칸과 도착 칸뿐입니다. 겹침 검사에서 빠지는 칸이 없는지 보세요."
            )
        },
    },
    Kind {
        id: "cell-stays-blocked",
        form: ":CELL",
        sites: ordinary_cells,
        apply: |rules, site| rules.node(site.cell).stays_blocked = true,
        message: |board, site, lang| {
            let cell = board.label(site.cell, lang);
            say!(
                lang,
                "Your program keeps {cell} blocked after its piece has left.",
                "{cell} 칸에 있던 말이 떠난 뒤에도 그 칸을 계속 막아 둡니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "When a piece leaves that cell, clear the same flag that its landing set.",
                "말이 그 칸을 떠날 때, 멈추면서 켠 것과 같은 표시를 끄는지 확인하세요."
            )
        },
    },
    Kind {
        id: "cells-block-each-other",
        form: ":CELL:CELL",
        sites: twins,
        apply: |rules, site| rules.merge_groups(site.cell, site.other()),
        message: |board, site, lang| {
            let (one, other) = (board.label(site.cell, lang), board.label(site.other(), lang));
            say!(
                lang,
                "Your program lets a piece on {one} or on {other} block both of them.",
                "{one} 칸과 {other} 칸 중 한 곳에만 말이 있어도 양쪽을 모두 막습니다."
            )
        },
        hint: |lang| {
            say!(
                lang,
                "The two cells share only a number. Give them different ids in your test for a piece in the way.",
                "두 칸은 숫자만 같습니다. 겹침 검사에서 서로 다른 칸으로 구분하세요."
            )
        },
    },
];

fn ordinary_cells(board: &Board) -> Vec<Site> {
    board.cells().filter(|cell| cell.is_ordinary()).map(Site::at).collect()
}

fn landing(board: &Board, from: Cell, steps: usize) -> Cell {
    board.path(from, steps).last().unwrap_or(from)
}

/// The site's arrow, and the cell that it rightly points to, in words.
fn arrow(board: &Board, site: Site, lang: Lang) -> (String, String) {
    let from = board.label(site.cell, lang);
    let arrow = match site.colour {
        Colour::Red => say!(lang, "the red arrow from {from}", "{from} 칸의 빨간 화살표"),
        Colour::Blue => say!(lang, "the blue arrow from {from}", "{from} 칸의 파란 화살표"),
    };
    (arrow, board.label(board.arrow(site.cell, site.colour).unwrap_or(site.cell), lang))
}
