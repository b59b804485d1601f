// The calls that the page has made, as commands to paste into a shell.

import { calls } from "../client/api.js";
import { button, disclosure, html } from "../dom.js";
import { view } from "../state/flow.js";
import { openSeat } from "../state/seats.js";
import { saved, session } from "../state/store.js";
import { words } from "../state/words.js";

export function callsPanel() {
  const entries = calls.length ? calls.map(entry) : html("p", {}, words().noCalls);
  return disclosure("api-calls", words().apiCalls, entries);
}

function entry({ id, path, url, request, status, reply, secretOf }) {
  const isHidden = secretOf !== undefined && secretOf !== openSeat(saved.game);
  const text = typeof reply === "string" ? reply : JSON.stringify(reply, null, 1);
  return disclosure(
    `api-call-${id}`,
    html("code", {}, `${request.method} /${path} → ${status ?? words().noReply}`),
    isHidden
      ? html("p", {}, words().secretCall)
      : [
          listing(`request-${id}`, words().request, curl(url, request)),
          text && listing(`reply-${id}`, words().reply, text),
        ],
  );
}

function listing(id, label, text) {
  const copy = async () => {
    // Over plain HTTP, as on a home network, there is no clipboard object.
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      getSelection().selectAllChildren(document.getElementById(id));
      if (!document.execCommand("copy")) return;
    }
    view({ copied: id });
  };
  return html(
    "div",
    {},
    html(
      "div",
      { class: "row spread" },
      html("strong", {}, label),
      button(`copy-${id}`, "link", copy, session.copied === id ? words().copied : words().copy),
    ),
    html("pre", { id, tabindex: 0, role: "group", "aria-label": label }, text),
  );
}

function curl(url, { headers = {}, body }) {
  const quoted = (text) => `'${String(text).replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quoted(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body ? [`-d ${quoted(body)}`] : []),
  ].join(" \\\n  ");
}
