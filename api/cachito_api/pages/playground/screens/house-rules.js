// The house rules of the table being set. The service says which can matter, and in what chapter.

import { tableBeingSet } from "../state/actions.js";
import { button, disclosure, html, menu } from "../dom.js";
import { change } from "../state/flow.js";
import { explanation, realChanges } from "../state/questions.js";
import { saved } from "../state/store.js";
import { words } from "../state/words.js";

export function houseRules({ rulesets }) {
  const told = explanation(tableBeingSet(), { orLast: true });
  if (!told) return null;
  forgetHiddenRules();
  const usual = rulesets.find(({ name }) => name === saved.ruleset).rules;
  const changes = realChanges(told);
  const topics = [...new Set(told.options.map(({ topic }) => topic))];
  const chapter = (topic) =>
    html(
      "fieldset",
      { id: `topic-${topic}`, class: "stack" },
      html("legend", {}, told.options.find((each) => each.topic === topic).topic_title),
      told.options
        .filter((each) => each.topic === topic)
        .map((each) => control(each, usual[each.option])),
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

/** A rule that can no longer be seen must not come back by itself. */
function forgetHiddenRules() {
  const options = explanation(tableBeingSet())?.options;
  const isHidden = (name) => options && !options.some(({ option }) => option === name);
  const hidden = Object.keys(saved.houseRules).filter(isHidden);
  const forget = () => hidden.forEach((name) => delete saved.houseRules[name]);
  if (hidden.length) queueMicrotask(() => change(forget));
}

function labelsOf({ kind, choices, minimum, maximum }) {
  if (kind === "choice") return new Map(choices.map(({ value, label }) => [value, label]));
  if (kind === "switch") return new Map().set(true, words().yes).set(false, words().no);
  const numbers = Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
  return new Map(numbers.map((number) => [number, String(number)]));
}

function control(option, usual) {
  const [name, labels] = [option.option, labelsOf(option)];
  const chosen = saved.houseRules[name] ?? usual;
  const choose = (value) => {
    if (value === usual) delete saved.houseRules[name];
    else saved.houseRules[name] = value;
  };
  return html(
    "label",
    { id: `label-${name}`, class: "option" },
    option.label,
    menu(
      `option-${name}`,
      [...labels.keys()],
      chosen,
      (value) => labels.get(value),
      (value) => change(() => choose(value)),
    ),
    chosen !== usual && html("small", {}, words().usually(labels.get(usual))),
  );
}
