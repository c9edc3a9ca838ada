// What the screens are built of. Text only ever goes in as text.

import { programme } from "./host.js";

/** @import { Player, Seat, Table } from "./host.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null)} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.filter((child) => child !== false && child !== null));
  return element;
}

/** @param {string} className @param {...(Node | string | false | null)} children */
export const box = (className, ...children) => make("div", { className }, ...children);

/** @param {string} label @param {() => unknown} onclick */
export const button = (label, onclick, className = "", disabled = false) =>
  make("button", { type: "button", className, onclick, disabled }, label);

/** @param {...(Node | string | false | null)} children */
export function showScreen(...children) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.replaceChildren(...children.filter((child) => child !== false && child !== null));
}

/** @param {number} colour */
export function ball(colour) {
  const dot = make("span", { className: "ball", role: "img", ariaLabel: programme.sides[colour].name });
  dot.style.background = programme.sides[colour].tint;
  return dot;
}

/** @param {Player} player */
export const named = (player) => make("span", { className: "named" }, ball(player.colour), make("bdi", {}, player.name));

/** @param {Table} table */
export const boardOf = (table) => programme.boards.find((board) => board.id === table.board) ?? programme.boards[0];

/** @param {Table} table @returns {Seat} */
export const ownSeat = (table) => (table.players[0].isOwn ? "near" : "far");

/** A second tap meant for what was there before must not hit a choice. */
const SETTLING_MS = 350;

/** @param {string} question @param {[label: string, deed: () => unknown][]} choices */
export function choose(question, choices, otherwise = "Back") {
  const opened = performance.now();
  const dialog = make("dialog", { onclose: () => dialog.remove() }, make("h2", {}, question));
  for (const [label, deed] of [...choices, /** @type {const} */ ([otherwise, () => {}])]) {
    const onclick = () => {
      if (performance.now() - opened < SETTLING_MS) return;
      dialog.close();
      deed();
    };
    dialog.append(button(label, onclick, label === otherwise ? "quiet" : ""));
  }
  document.body.append(dialog);
  dialog.showModal();
}
