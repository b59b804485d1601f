// Choosing players and rules. The choices on offer come from the service.

import { change, startGame } from "./actions.js";
import { die } from "./dice.js";
import { button, disclosure, heading, html } from "./dom.js";
import { save, saved, session } from "./store.js";
import { labelOf, nameOf, words } from "./words.js";

export function setupScreen() {
  const { catalogue } = session;
  return [
    html(
      "section",
      { class: "felt hero" },
      html(
        "div",
        { class: "cup tumbled" },
        [5, 1, 3, 6, 4].map((face) => die(face)),
      ),
      heading(words().setUp),
      html("p", {}, words().tagline),
    ),
    catalogue ? form(catalogue) : !session.trouble && html("p", {}, words().loading),
  ];
}

function form({ players, rulesets, options }) {
  const usual = rulesets.find(({ name }) => name === saved.ruleset).rules;
  return [
    html(
      "fieldset",
      { class: "stack" },
      html("legend", {}, words().players),
      saved.names.map((_, seat) => playerRow(seat, saved.names.length > players.minimum)),
      saved.names.length < players.maximum &&
        button("add-player", "quiet", () => change(() => saved.names.push("")), words().addPlayer),
    ),
    html(
      "fieldset",
      { class: "stack" },
      html("legend", {}, words().rules),
      rulesets.map(rulesetCard),
    ),
    disclosure(
      "house-rules",
      words().houseRules(Object.keys(saved.houseRules).length),
      options.map((option) => optionControl(option, usual[option.name])),
    ),
    disclosure("how-to-play", words().howToPlay, html("p", {}, words().instructions)),
    button("start", "primary", startGame, words().start),
  ];
}

function playerRow(seat, removable) {
  const label = words().player(seat + 1);
  const oninput = ({ target }) => {
    saved.names[seat] = target.value;
    save();
  };
  const field = {
    id: `name-${seat}`,
    value: saved.names[seat],
    maxlength: 20,
    autocomplete: "off",
  };
  const remove = button(
    `remove-${seat}`,
    "round",
    () => change(() => saved.names.splice(seat, 1)),
    "×",
  );
  remove.setAttribute("aria-label", words().removePlayer(nameOf(seat)));
  return html(
    "div",
    { class: "row" },
    html("input", { ...field, placeholder: label, "aria-label": label, oninput }),
    removable && remove,
  );
}

function rulesetCard({ name, description }) {
  const onchange = () => change(() => (saved.ruleset = name));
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
      html("strong", {}, labelOf(name)),
      html("small", {}, words().rulesets[name] ?? description),
    ),
  );
}

function optionControl({ name, values }, usual) {
  const chosen = saved.houseRules[name] ?? usual;
  const onchange = ({ target }) =>
    change(() => {
      saved.houseRules[name] = values[target.selectedIndex];
      if (saved.houseRules[name] === usual) delete saved.houseRules[name];
    });
  const choices = values.map((value) =>
    html(
      "option",
      { value: String(value), selected: value === chosen },
      value === usual ? words().usual(labelOf(value)) : labelOf(value),
    ),
  );
  return html(
    "label",
    { class: "option" },
    labelOf(name),
    html("select", { id: `option-${name}`, onchange }, choices),
  );
}
