// A solution as a learner might write it. It passes all four official samples, and it is wrong.
// Find out why, and where, with `yut check examples/learner.cjs --fix`.
const FINISH = 21;
const next = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
  18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20];
const score = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
  34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];
const shortcut = { 5: 22, 10: 25, 15: 27 };
const dice = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const pieces = [0, 0, 0, 0];
let best = 0;

function play(turn, total) {
  if (turn === 10) {
    best = Math.max(best, total);
    return;
  }
  for (let i = 0; i < 4; i++) {
    const from = pieces[i];
    if (pieces.indexOf(from) < i) continue;
    let to = shortcut[from] ?? next[from];
    for (let step = 1; step < dice[turn]; step++) to = next[to];
    if (to !== FINISH && pieces.includes(to)) continue;
    pieces[i] = to;
    play(turn + 1, total + score[to]);
    pieces[i] = from;
  }
}

play(0, 0);
console.log(best);
