import { mountBoard } from "../boards/index.js";
import { optionsFrom } from "../boards/options.js";
import { post } from "../lib/api.js";
import { attempt } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @import { Arrow, Board, Scene } from "../boards/types.js" */
/** @import { Move, Subject, TriedPosition } from "../types/api.js" */

/** A board on which one turn can be tried out. Nothing is stored. */
export class TrialBoard {
  element = h("div", { class: "trial-board" });
  /** The moves that are made on it. @type {Move[]} */
  moves = [];
  /** Whether the checkers answer. */
  isOpen = true;
  #subject;
  #onChange;
  #signal;
  #extras;
  /** @type {Board} */
  #board;
  #asked = 0;
  /** The moves that were last asked for, which may not be made yet. @type {Move[]} */
  #wanted = [];

  /**
   * @param {Subject} subject
   * @param {TriedPosition} start
   * @param {{onChange: () => void, signal: AbortSignal, extras?: Partial<Scene>}} options
   */
  constructor(subject, start, { onChange, signal, extras = {} }) {
    this.#subject = subject;
    this.element.dataset.family = start.info.family;
    this.start = start;
    this.trial = start;
    this.#onChange = onChange;
    this.#signal = signal;
    this.#extras = extras;
    const onMove = (/** @type {Move[]} */ steps) => attempt(() => this.make([...this.moves, ...steps]));
    this.#board = mountBoard(this.element, start.info, { onMove });
    signal.addEventListener("abort", () => this.#board.destroy());
    this.#show([]);
  }

  /** Whether the moves make a whole turn. */
  get isWhole() {
    return this.moves.length > 0 && this.trial.moves.length === 0;
  }

  /** Whether no move is made, or on its way. */
  get isUntouched() {
    return this.#wanted.length === 0;
  }

  /** @param {Move[]} moves from the start of the turn */
  async make(moves) {
    const asked = ++this.#asked;
    this.#wanted = moves;
    const request = { subject: this.#subject, moves, shown: Math.min(moves.length, this.moves.length) };
    const trial = await post("trials", request, { signal: this.#signal });
    if (asked !== this.#asked) return;
    [this.trial, this.moves] = [trial, moves];
    this.#show([], trial.events);
    this.#onChange();
  }

  /**
   * Takes all moves back, and draws these.
   * @param {Arrow[]} arrows
   */
  point(arrows) {
    this.#asked++;
    [this.trial, this.moves, this.#wanted] = [this.start, [], []];
    this.#show(arrows);
  }

  /**
   * @param {Arrow[]} arrows
   * @param {TriedPosition["events"]} [events]
   */
  #show(arrows, events) {
    const options = this.isOpen ? optionsFrom(this.trial.moves, this.trial.routes) : [];
    this.#board.show({ ...sceneOf(this.trial), arrows, options, ...this.#extras }, events);
  }
}

/**
 * @param {TriedPosition} trial
 * @returns {Scene}
 */
export function sceneOf({ board, seat, stakes }) {
  const cube = stakes.doubling && !stakes.score?.crawford ? { value: stakes.cube, owner: stakes.owner } : null;
  return { view: board, turn: seat, cube };
}
