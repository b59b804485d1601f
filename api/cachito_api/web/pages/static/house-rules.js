// The house rules of the table being set. The service says which can matter, and in what chapter.

import { tableBeingSet } from "./actions.js";
import { button, disclosure, html, menu } from "./dom.js";
import { change } from "./flow.js";
import { explanation, realChanges } from "./questions.js";
import { saved } from "./store.js";
import { labelOf, words } from "./words.js";

export function houseRules({ rulesets, values }) {
  const told = explanation(tableBeingSet(), { orLast: true });
  if (!told) return null;
  const usual = rulesets.find(({ name }) => name === saved.ruleset).rules;
  const changes = realChanges(told);
  const topics = [...new Set(told.options.map(({ topic }) => topic))];
  const chapter = (topic) =>
    html(
      "fieldset",
      { id: `topic-${topic}`, class: "stack" },
      html("legend", {}, labelOf(topic, "topic")),
      told.options
        .filter((each) => each.topic === topic)
        .map(({ option }) => control(option, values[option], usual[option])),
    );
  const reset = () => change(() => (saved.houseRules = {}));
  return [
    disclosure("house-rules", words().houseRules(changes.length), topics.map(chapter)),
    changes.length > 0 &&
      html(
        "div",
        { id: "changes", class: "card" },
        changeList(changes),
        button("reset", "quiet", reset, words().resetHouseRules),
      ),
  ];
}

export function changeList(changes) {
  return html(
    "ul",
    { class: "changes" },
    changes.map(({ text }) => html("li", {}, text)),
  );
}

function control(name, values, usual) {
  const chosen = saved.houseRules[name] ?? usual;
  const choose = (value) => {
    if (value === usual) delete saved.houseRules[name];
    else saved.houseRules[name] = value;
  };
  return html(
    "label",
    { id: `label-${name}`, class: "option" },
    labelOf(name),
    menu(
      `option-${name}`,
      values,
      chosen,
      (value) => labelOf(value, name),
      (value) => change(() => choose(value)),
    ),
    chosen !== usual && html("small", {}, words().usually(labelOf(usual, name))),
  );
}
