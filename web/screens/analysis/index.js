import { Evaluation } from "../../analysis/evaluation.js";
import { arrowsOf } from "../../analysis/plays.js";
import { sendPosition } from "../../analysis/send.js";
import { standingOf } from "../../analysis/standing.js";
import { TrialBoard } from "../../analysis/trial-board.js";
import { post } from "../../lib/api.js";
import { button, linkButton, select } from "../../lib/controls.js";
import { desk } from "../../lib/desk.js";
import { fill, h } from "../../lib/dom.js";
import { acceptPastes } from "../../lib/drop.js";
import { text } from "../../lib/language.js";
import { analysisRoute, editorRoute, setTitle } from "../../lib/router.js";
import { t } from "../../messages/analysis.js";

/** @import { Params } from "../../lib/router.js" */
/** @import { RankedPlay, Situation, Subject, TriedPosition } from "../../types/api.js" */

/**
 * `#/analysis/VARIANT?situation=JSON&game=ID`, as in the editor, or `#/analysis?game=ID&number=N&step=STEP`.
 * Each position has an address of its own, so the browser's Back takes a play back.
 * @param {HTMLElement} host
 * @param {Params} params
 */
export async function mount(host, { id, query, signal }) {
  setTitle(t("board"));
  const subject = await subjectOf(id, query, signal);
  const game = subject.game ?? undefined;
  const start = await post("trials", { subject }, { signal });
  const { info, position, stakes, dice } = start;
  /** @type {RankedPlay | undefined} */
  let chosen;

  const board = new TrialBoard(subject, start, { onChange: update, signal });
  const evaluation = new Evaluation((play, isByReader) => {
    chosen = play;
    if (isByReader || board.isUntouched) board.point(arrowsOf(play));
    drawButtons();
  }, signal);

  function update() {
    if (board.isWhole) evaluation.show({ info, subject, tried: board.moves });
    else if (board.moves.length === 0) evaluation.show({ info, subject });
    drawButtons();
  }

  function drawButtons() {
    takeBack.disabled = board.moves.length === 0;
    makePlay.disabled = board.moves.length > 0 ? !board.trial.next : !chosen;
  }

  async function goOn() {
    const moves = board.moves.length > 0 ? board.moves : chosen?.moves;
    const { next } = await post("trials", { subject, moves }, { signal });
    if (next) location.assign(analysisRoute(info.id, { position: next, stakes }, game));
    else await board.make(moves ?? []);
  }

  const takeBack = button(t("takeBack"), () => board.make(board.moves.slice(0, -1)), { icon: "undo", iconOnly: true });
  const makePlay = button(t("makePlay"), goOn, { icon: "forward" });
  const setDice = (/** @type {Situation["dice"]} */ thrown) =>
    location.replace(analysisRoute(info.id, { position, stakes, dice: thrown }, game));
  const isMoving = dice !== null || info.dice === 0;
  const panel = [
    h(
      "div",
      {},
      h("h1", {}, t("board")),
      h("p", { class: "muted small" }, `${text(info.name)} · ${standingOf(start)}`),
    ),
    h(
      "div",
      { class: "analysis-turn row" },
      info.dice > 0 && throwList(start, setDice),
      isMoving && [takeBack, makePlay],
    ),
    h("div", { class: "card" }, evaluation.element),
    start.moves.length > 0 && h("p", { class: "muted small" }, t("howToTry")),
    h(
      "div",
      { class: "row" },
      linkButton(t("edit"), editorRoute(info.id, start, game), "edit"),
      button(t("send"), () => sendPosition(start, game), { icon: "link", kind: "quiet" }),
    ),
  ];
  fill(host, desk(board.element, panel));
  acceptPastes(signal);
  update();
}

/**
 * @param {string} id
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Subject>}
 */
async function subjectOf(id, query, signal) {
  const game = query.get("game") ?? undefined;
  const [number, step] = ["number", "step"].map((name) => (query.has(name) ? Number(query.get(name)) : undefined));
  if (game && !id) return { game, number, step };
  const rules = { variant: id || "backgammon", game };
  const given = JSON.parse(query.get("situation") ?? "{}");
  const { position, stakes, dice } = await post("positions", { ...given, ...rules }, { signal });
  return { ...rules, situation: { position, stakes, dice } };
}

/**
 * @param {TriedPosition} trial
 * @param {(dice: number[] | null) => void} onChange
 */
function throwList({ info, dice }, onChange) {
  const throws = throwsOf(info.dice).map((faces) => /** @type {const} */ ([faces.join(""), faces.join("")]));
  const chosen = dice?.toSorted((a, b) => b - a).join("") ?? "";
  const choose = (/** @type {string} */ faces) => onChange(faces ? [...faces].map(Number) : null);
  return select([["", t("beforeThrow")], ...throws], chosen, choose, { "aria-label": t("throw") });
}

/**
 * Every throw of so many dice, each with its highest die first.
 * @param {number} count
 * @returns {number[][]}
 */
function throwsOf(count, highest = 6) {
  if (count === 0) return [[]];
  const faces = Array.from({ length: highest }, (_, index) => index + 1);
  return faces.flatMap((face) => throwsOf(count - 1, face).map((rest) => [face, ...rest]));
}
