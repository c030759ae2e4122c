// From dropped files to a drill, the analysis board, things to send, and a real board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, PHONE, startNard } from "./harness.js";
import { drop, openGame, paste, place, playOn, press, zipOf } from "./playing.js";

const nard = await startNard();
after(() => nard.close());

/** The first player's 3-1 is best played 8/5 6/5, and the second's 6-1 is 13/7 8/7. */
const record = (first, second, date = "2025.11.08") => `; [Event "Autumn <b>cup</b>"]
; [EventDate "${date}"]
 2 point match
 Game 1
 ${`${first} : 0`.padEnd(31)}${second} : 0
  1) 31: 6/3 6/5                 42: 8/4 6/4
      Wins 1 point
 Game 2
 ${`${first} : 1`.padEnd(31)}${second} : 0
  1)                             61: 8/2 6/5
      Wins 1 point
`;

async function tryMoves(page, ...moves) {
  for (const [from, to] of moves) {
    await page.locator(`.board:not([aria-busy]) .zone.is-source[data-place="${from}"]`).click();
    const before = await place(page, to).getAttribute("aria-label");
    await place(page, to).click();
    await page.locator(`.zone[data-place="${to}"]:not([aria-label="${before}"])`).first().waitFor();
  }
}

async function saved(page, action) {
  const saving = page.waitForEvent("download");
  await action();
  return readFileSync(await (await saving).path());
}

test("a dropped .zip is imported, analysed and drilled, across a restart", async (t) => {
  const page = await nard.open(t, "#/library", { viewport: PHONE });
  const files = {
    "club/one.mat": record("Ann", "Bo"),
    "club/again.txt": record("Ann", "Bo"),
    "club/two.mat": record("A. N.", "Cy", "2024.01.05"),
    "club/broken.mat": "no match at all",
    "club/photo.jpg": "",
    "__MACOSX/club/._one.mat": "\0",
  };
  await page.getByRole("heading", { name: "Library" }).waitFor();
  await drop(page, "club.zip", await zipOf(files));
  await page.getByText("Added: 2. Here already: 1. Not read: 1. Other kinds of file: 1.").waitFor();
  assert.match(await page.locator(".import-warnings").textContent(), /^club\/broken\.mat/);
  await press(page, "Continue");
  await page.getByRole("searchbox").fill("cy 2024");
  await page.getByText("1 in all").waitFor();
  assert.match(await page.locator(".library-entry").textContent(), /2024 · Autumn <b>cup<\/b>A\. N\./);
  await press(page, "Analyse all");
  await page.locator(".library-entry .pr").first().waitFor();
  await page.getByRole("button", { name: "Analyse all" }).waitFor();

  await page.getByRole("link", { name: "Ratings" }).click();
  await page.getByRole("combobox", { name: "Player" }).selectOption("Ann");
  await page.getByRole("checkbox", { name: "This is me" }).click();
  await page.getByRole("link", { name: "Drill my blunders" }).waitFor();
  await page.getByRole("combobox", { name: "Join another name…" }).selectOption("A. N.");
  await page.getByText("The ratings rest on 2 of 2.").waitFor();
  assert.match(await page.locator(".player-losses tbody").textContent(), /^Opening100%/);
  await assertAccessible(page);

  await nard.server.stop?.().then(() => nard.server.start());
  await page.goto(new URL("#/", nard.server.ownerUrl).href);
  await page.reload();
  await page.getByRole("link", { name: "Your PR lately" }).waitFor();
  await page.getByRole("link", { name: "Drills due: 2" }).click();
  await page.getByText("Find the best play.").waitFor();
  assert.equal(await page.locator(".arrow, .ranked").count(), 0, "the answer is hidden");
  await tryMoves(page, [8, 5], [6, 5]);
  await press(page, "That is my play");
  await page.getByText("Right.").waitFor();
  await press(page, "Next");
  await tryMoves(page, [6, 3], [8, 7]);
  await press(page, "That is my play");
  await page.getByText(/That loses 0\.\d+/).waitFor();
  await assertAccessible(page);
  await press(page, "Next");
  await page.locator(".drill").waitFor({ state: "detached" });
  const { body: drills } = await nard.server.call("GET", "drills");
  assert.ok(drills.total === 2 && drills.next_due - Date.now() < 600_000, "the missed one is soon asked again");
});

test("the mistakes are listed and stepped through across games, commented on, and sent as a report", async (t) => {
  const page = await nard.open(t, "#/library");
  await page.getByRole("heading", { name: "Library" }).waitFor();
  await drop(page, "match.mat", record("<i>Di</i>", "Ed"));
  await page.getByRole("combobox", { name: "Depth of the analysis" }).selectOption("0");
  await press(page, "Analyse");
  await press(page, "Next mistake");
  await page.getByRole("radio", { name: "Alternatives" }).check();
  await page.locator(".ranked-row", { hasText: "played" }).getByText("6/3").waitFor();
  await press(page, "Comment");
  await page.getByRole("textbox", { name: "Comment" }).fill("<script>Too loose</script>");
  await press(page, "Keep it");
  await page.locator(".replay-comment").getByText("<script>Too loose").waitFor();
  await page.getByRole("radio", { name: "Mistakes" }).check();
  await page.locator(".replay-mistakes").last().getByRole("button", { name: "61: 8/2 6/5" }).click();
  await page.waitForURL(/game=2&at=1&review=play/);
  await press(page, "Next mistake");
  await page.waitForURL(/game=1&at=1&review=play/);

  await press(page, "Save");
  const report = await saved(page, () => page.getByRole("button", { name: ".html" }).click());
  const reader = await page.context().newPage();
  await reader.setContent(String(report));
  assert.equal(await reader.locator("h1").textContent(), "<i>Di</i> – Ed");
  assert.match(await reader.locator("figure:has(> svg)").first().textContent(), /8\/5 6\/5.*<script>Too loose/);
  assert.equal(await reader.locator("script, link, img").count(), 0);
});

test("a pasted ID is answered at once; a play is tried and rolled out, and the position sent", async (t) => {
  const page = await nard.open(t, "#/library");
  const stored = async () => (await nard.server.call("GET", "games")).body.total;
  await page.getByRole("heading", { name: "Library" }).waitFor();
  const before = await stored();
  await paste(page, "XGID=-A--A---------------aaa---:0:0:1:00:0:0:0:0:10");
  await page.locator(".cube-verdict").getByText("Double, pass").first().waitFor();
  await paste(page, "XGID=-a---BA-A----------aaa----:0:0:1:31:0:0:0:0:10");
  await page.locator(".ranked-row").first().waitFor();
  await page.getByRole("link", { name: "Analysis board" }).click();
  await page.getByText("Move the checkers to try").waitFor();
  await page.locator(".ranked-row").first().waitFor();
  await tryMoves(page, [5, 2], [5, 4]);
  await page.locator(".ranked-row", { hasText: "tried" }).getByText("5/2").waitFor();
  await page.getByRole("combobox", { name: "Length of the rollout" }).selectOption("324");
  await press(page, "Roll out");
  await page.getByText("Rollout: 324 games").waitFor();
  assert.match(await page.locator(".rollout .ranked-row").last().textContent(), /±\d\.\d{3}/);
  await assertAccessible(page);

  await press(page, "Send the position");
  const image = await saved(page, () => press(page, "Save the image"));
  assert.ok(image.subarray(1, 4).toString() === "PNG" && image.length > 20_000, "a blank picture would be tiny");
  const link = await page.getByRole("textbox", { name: "Link to the position" }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator(".ranked-row").first().waitFor();
  assert.equal(await page.getByRole("combobox", { name: "Throw" }).inputValue(), "31");
  assert.equal(await stored(), before);
});

test("a game on a real board is typed in without a pause, and nothing after a slip is taken until that is mended", async (t) => {
  const game = { variant: "backgammon", dice_by_hand: true, format: { kind: "money" }, cube: { doubling: true } };
  const { page, id } = await openGame(t, nard, game);
  await page.keyboard.type("31 8/5 6/5\n42 8/4 6/3\nd\nt\n65 24/13\n");
  const field = page.getByRole("textbox");
  await page.waitForFunction((input) => /^42 8\/4 6\/3;.*24\/13; $/.test(input.value), await field.elementHandle());
  await field.fill((await field.inputValue()).replace("6/3", "6/4"));
  await page.keyboard.type("61\nh\n");
  await page.locator(".hint label").first().getByText("13/7 8/7").waitFor();
  const { body: view } = await nard.server.call("GET", `games/${id}`);
  assert.deepEqual([view.stakes.cube, view.position.white[13], view.board.rolled], [2, 6, [6, 1]]);
});

test("a game that is played here is graded as it ends", async (t) => {
  const position = { turn: "white", white: { 6: 1, 1: 2, off: 12 }, black: { 24: 3, off: 12 } };
  const game = { variant: "backgammon", start: { position, dice: [2, 1] } };
  const { page, id } = await openGame(t, nard, game, { settings: { grade: true } });
  await playOn(page);
  await page.locator(".result-grades .pr").first().waitFor();
  assert.equal((await nard.server.call("GET", `games/${id}/analysis`)).body.plies, 2);
});
