// For each cell, its score and then where each die leads, typed out in full.
const table = [
  [0, 1, 2, 3, 4, 5], [2, 2, 3, 4, 5, 6], [4, 3, 4, 5, 6, 7], [6, 4, 5, 6, 7, 8],
  [8, 5, 6, 7, 8, 9], [10, 20, 21, 22, 28, 29], [12, 7, 8, 9, 10, 11], [14, 8, 9, 10, 11, 12],
  [16, 9, 10, 11, 12, 13], [18, 10, 11, 12, 13, 14], [20, 23, 24, 28, 29, 30],
  [22, 12, 13, 14, 15, 16], [24, 13, 14, 15, 16, 17], [26, 14, 15, 16, 17, 18],
  [28, 15, 16, 17, 18, 19], [30, 25, 26, 27, 28, 29], [32, 17, 18, 19, 31, 32],
  [34, 18, 19, 31, 32, 32], [36, 19, 31, 32, 32, 32], [38, 31, 32, 32, 32, 32],
  [13, 21, 22, 28, 29, 30], [16, 22, 28, 29, 30, 31], [19, 28, 29, 30, 31, 32],
  [22, 24, 28, 29, 30, 31], [24, 28, 29, 30, 31, 32],
  [28, 26, 27, 28, 29, 30], [27, 27, 28, 29, 30, 31], [26, 28, 29, 30, 31, 32],
  [25, 29, 30, 31, 32, 32], [30, 30, 31, 32, 32, 32], [35, 31, 32, 32, 32, 32],
  [40, 32, 32, 32, 32, 32], [0],
];
const dice = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(" ").map(Number);
const horses = [0, 0, 0, 0];
let answer = 0;

function go(turn, sum) {
  if (turn === 10) answer = Math.max(answer, sum);
  for (let i = 0; i < 4 && turn < 10; i++) {
    const from = horses[i];
    if (from === 32) continue;
    const to = table[from][dice[turn]];
    if (to !== 32 && horses.includes(to)) continue;
    horses[i] = to;
    go(turn + 1, sum + table[to][0]);
    horses[i] = from;
  }
}

go(0, 0);
console.log(answer);
