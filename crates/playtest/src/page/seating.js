// Before a phone has a table: how they will play, and who they are.

import { call, kept, programme } from "./host.js";
import { box, button, make, showScreen } from "./parts.js";

/** @import { Way } from "./host.js" */

export function chooseWay() {
  /** @param {string} label @param {string} hint @param {() => void} onclick */
  const way = (label, hint, onclick) => make("button", { type: "button", className: "way", onclick }, label, make("small", {}, hint));
  showScreen(
    make("h1", {}, "Help us choose a game"),
    make("p", {}, "Play a few short games, and say how much fun each was."),
    way("Two of us, one phone", "Pass it back and forth", () => askNames("one-phone", ["Player 1", "Player 2"])),
    way("Two phones: start a table", "You get a code for your partner", () => askNames("two-phones", ["You"])),
    way("Two phones: join a table", "Your partner has the code", () => askNames(null, ["You"])),
    way("Against the computer", "Beginner, Practised or Expert", () => askNames({ computer: "" }, ["You"])),
    way("Record a game", "They play on a real board, and you tap the pegs", () => askNames("recording", ["Player 1", "Player 2"])),
  );
}

/** @param {Way | null} way None joins a table. @param {string[]} people */
function askNames(way, people) {
  const before = kept.get("testers") ?? [];
  const fields = people.map((_, place) => ({
    nickname: make("input", { required: true, maxLength: programme.longest.nickname, autocomplete: "off", value: before[place]?.nickname ?? "" }),
    age: make("select", {}, new Option("Not said", ""), ...programme.ages.map((age) => new Option(age.replace("-", "–"), age, false, age === before[place]?.age))),
  }));
  const code = make("input", { required: true, inputMode: "numeric", pattern: "[0-9]{4}", maxLength: 4, autocomplete: "off" });
  const opponent = make("select", {}, ...programme.opponents.map(([kind, label]) => new Option(label, kind)));
  const isComputer = typeof way === "object" && way !== null;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const testers = fields.map(({ nickname, age }) => ({ nickname: nickname.value, age: age.value || null }));
    kept.set("testers", testers);
    if (way === null) call("join", { code: Number(code.value), tester: testers[0] });
    else call("sit", { way: isComputer ? { computer: opponent.value } : way, testers });
  };
  /** @param {{nickname: Node, age: Node}} field @param {number} place */
  const person = ({ nickname, age }, place) =>
    make("fieldset", {}, make("legend", {}, people[place]), make("label", {}, "Nickname", nickname), make("label", {}, "Age", age));
  showScreen(
    make("h1", {}, "Who is playing?"),
    make(
      "form",
      { onsubmit },
      way === null && make("label", {}, "Table code", code),
      ...fields.map(person),
      isComputer && make("label", {}, "Opponent", opponent),
      make("p", { className: "note" }, "The host keeps your nickname, age band, moves, times, ratings and remarks. Nothing else is asked."),
      box("buttons", button("Back", chooseWay, "quiet"), make("button", { className: "main" }, way === null ? "Join" : "Sit down")),
    ),
  );
}
