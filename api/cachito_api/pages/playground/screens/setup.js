// Choosing players and rules. The choices on offer come from the service.

import { startTable, tableBeingSet } from "../state/actions.js";
import { button, dock, heading, html, menu } from "../dom.js";
import { change, goTo, openSheet } from "../state/flow.js";
import { houseRules } from "./house-rules.js";
import { catalogue } from "../state/questions.js";
import { audience, nameAt } from "../state/seats.js";
import { saved, session } from "../state/store.js";
import { earlierGames } from "../state/undoing.js";
import { LANGUAGES, levelName, words } from "../state/words.js";

export function setupScreen() {
  const offered = catalogue();
  return [
    html(
      "div",
      { class: "row spread" },
      heading(words().setUp),
      button("back", "link", () => goTo({ isSettingUp: false }), words().back),
    ),
    button("how-to-play", "quiet", () => openSheet("rules"), words().howToPlay),
    earlierGames(),
    offered ? form(offered) : html("p", { class: "loading" }, words().loading),
  ];
}

function form(offered) {
  const { seats } = tableBeingSet();
  const names = seats.map((_, seat) => nameAt(seats, seat));
  const plainly = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const plain = names.map(plainly);
  // A lone person goes by "You", in whatever language is chosen later.
  const { viewer } = audience(seats);
  const yous = Object.values(LANGUAGES).map(({ you }) => plainly(you));
  const isTakenForYou = (name, seat) => yous.includes(name) && (viewer ?? seat) !== seat;
  const twin = plain.findIndex((name, at) => plain.indexOf(name) < at || isTakenForYou(name, at));
  const isFull = names.length >= offered.players.maximum;
  const adding = { class: "quiet", "aria-disabled": String(isFull) };
  const start = () => (twin < 0 ? startTable() : focusOn(`name-${twin}`));
  return [
    html(
      "fieldset",
      { id: "players", class: "stack" },
      html("legend", {}, words().players),
      // Above the players, so that it stays under the finger as they are added.
      button("add-player", adding, () => isFull || addPlayer(), words().addPlayer),
      names.map((name, seat) => playerRow(seat, name, seat === twin, offered)),
      !isFull && undoRemoval(),
      html(
        "label",
        { class: "option" },
        words().opener,
        menu(
          "starter",
          [...names.keys()],
          saved.starter,
          (seat) => names[seat],
          (seat) => change(() => (saved.starter = seat)),
        ),
      ),
    ),
    html(
      "fieldset",
      { id: "rulesets", class: "stack" },
      html("legend", {}, words().rules),
      offered.rulesets.map(rulesetCard),
    ),
    houseRules(offered),
    dock(
      twin >= 0 &&
        html("p", { id: "twins", class: "refusal", role: "alert" }, words().sameName(names[twin])),
      button("start", "primary", start, words().start),
    ),
  ];
}

function focusOn(id, options) {
  document.getElementById(id)?.focus(options);
}

function addPlayer() {
  change(() => {
    saved.names.push("");
    saved.levels.push(null);
  });
  focusOn(`name-${saved.names.length - 1}`, { preventScroll: true });
}

function removePlayer(seat) {
  change(() => {
    const [[name], [level]] = [saved.names.splice(seat, 1), saved.levels.splice(seat, 1)];
    if (name || level) session.removed.push({ seat, name, level });
    if (saved.starter >= seat) saved.starter = saved.starter === seat ? 0 : saved.starter - 1;
  });
  focusOn("add-player", { preventScroll: true });
}

function undoRemoval() {
  const last = session.removed.at(-1);
  const putBack = () => {
    session.removed.pop();
    saved.names.splice(last.seat, 0, last.name);
    saved.levels.splice(last.seat, 0, last.level);
    if (saved.starter >= last.seat) saved.starter++;
  };
  const label = last && words().putBack(last.name || words().computerAt(levelName(last.level)));
  return last && button("put-back", "link", () => change(putBack), label);
}

/** Each ruleset keeps its own house rules, so that looking at another loses none and adds none. */
function chooseRuleset(name) {
  const { [name]: houseRules = {}, ...others } = saved.otherHouseRules;
  const otherHouseRules = { ...others, [saved.ruleset]: saved.houseRules };
  Object.assign(saved, { ruleset: name, houseRules, otherHouseRules });
}

function playerRow(seat, name, isTwin, { players, levels }) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    focusOn(seat + 1 < saved.names.length ? `name-${seat + 1}` : "start");
  };
  const oninput = ({ target: { value } }) => change(() => (saved.names[seat] = value));
  const removing = { class: "round", "aria-label": words().removePlayer(name) };
  return html(
    "div",
    { id: `seat-${seat}`, class: "seat-row" },
    html("input", {
      id: `name-${seat}`,
      value: saved.names[seat],
      placeholder: name,
      maxlength: 20,
      autocomplete: "off",
      enterkeyhint: "next",
      "aria-label": words().nameOfSeat(seat + 1),
      "aria-invalid": isTwin && "true",
      oninput,
      onkeydown,
    }),
    menu(
      `level-${seat}`,
      [null, ...levels],
      saved.levels[seat],
      (level) => (level ? words().computerAt(levelName(level)) : words().person),
      (level) => change(() => (saved.levels[seat] = level)),
      { "aria-label": words().playedBy(name) },
    ),
    saved.names.length > players.minimum &&
      button(`remove-${seat}`, removing, () => removePlayer(seat), "×"),
  );
}

function rulesetCard({ name, title, summary }) {
  const onchange = () => change(() => name === saved.ruleset || chooseRuleset(name));
  return html(
    "label",
    { class: "choice" },
    html("input", {
      id: `ruleset-${name}`,
      type: "radio",
      name: "ruleset",
      checked: name === saved.ruleset,
      onchange,
    }),
    html(
      "span",
      {},
      html("strong", {}, title),
      html("small", {}, summary),
    ),
  );
}
