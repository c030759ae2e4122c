#!/usr/bin/env node
// Holds Nard against a folder of eXtreme Gammon's files: their results, their PRs, and a .mat twin's plays.
//
//   node scripts/check-ratings.js NARD FOLDER
//
// FOLDER/expected.tsv has a heading, then a row for each file: its name, its games, the two scores and the two PRs.
// A position has its name alone.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The most that the PRs may differ by, on average. docs/study.md has what they do differ by. */
const TOLERANCE = 0.6;

const [nard, folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: node scripts/check-ratings.js NARD FOLDER");
  process.exit(2);
}
/** @param {string[]} command */
const ask = (...command) =>
  JSON.parse(execFileSync(nard, [...command, "--json"], { encoding: "utf8", maxBuffer: 1 << 28 }));
/** @param {{games: {decisions: {played: string, dice: number[] | null}[]}[]}} analysis */
const playsOf = ({ games }) =>
  JSON.stringify(games.map(({ decisions }) => decisions.map(({ dice, played }) => [dice?.toSorted(), played])));

/**
 * @param {boolean} holds
 * @param {string} finding
 */
function check(holds, finding) {
  console.log(holds ? "ok   " : "WRONG", finding);
  if (!holds) process.exitCode = 1;
}

const rows = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split(/\r?\n/).slice(1);
const differences = [];
for (const [name, ...expected] of rows.map((row) => row.split("\t"))) {
  const file = join(folder, name);
  const { games, score } = ask("replay", file);
  const found = [games.length, ...score].join(" ");
  if (expected[0] === "") {
    check(games.length === 1, `${name}: a position`);
    continue;
  }
  check(found === expected.slice(0, 3).join(" "), `${name}: ${found}`);
  /** @type {number[]} */
  const prs = ask("analyse", file).players.map((/** @type {{pr: number}} */ { pr }) => pr);
  console.log(`      PRs ${prs.map((pr) => pr.toFixed(2)).join(" and ")}, for ${expected.slice(3, 5).join(" and ")}`);
  differences.push(...prs.map((pr, seat) => Math.abs(pr - Number(expected[3 + seat]))));
  const twin = file.replace(/\.xg$/, ".mat");
  if (existsSync(twin)) {
    const [own, other] = [file, twin].map((record) => playsOf(ask("analyse", record, "--plies", "0")));
    check(own === other, `${name}: the plays of its .mat twin`);
  }
}
const mean = differences.reduce((sum, difference) => sum + difference, 0) / differences.length;
check(mean <= TOLERANCE, `the PRs differ by ${mean.toFixed(2)} on average`);
