// The first screen.

import { playComputers } from "../state/actions.js";
import { tumbledDice } from "../../embed/shared/dice.js";
import { button, heading, html } from "../dom.js";
import { goTo, openSheet } from "../state/flow.js";
import { earlierGames, wayBackToTheGame } from "../state/undoing.js";
import { words } from "../state/words.js";

export function homeScreen() {
  return [
    html(
      "section",
      { class: "hero" },
      tumbledDice([5, 1, 3, 6, 4]),
      heading(words().welcome),
      html("p", {}, words().tagline),
    ),
    wayBackToTheGame(),
    button("play-computers", "primary", playComputers, words().playComputers),
    button("how-to-play", "quiet", () => openSheet("rules"), words().howToPlay),
    button("set-up", "quiet", () => goTo({ isSettingUp: true }), words().setUpYourOwn),
    earlierGames(),
  ];
}
