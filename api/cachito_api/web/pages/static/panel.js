// The calls that the page has made, as commands to paste into a shell.

import { calls } from "./api.js";
import { disclosure, html } from "./dom.js";
import { session } from "./store.js";
import { words } from "./words.js";

export function callsPanel() {
  const entries = calls.length ? calls.map(entry) : html("p", {}, words().noCalls);
  return disclosure("api-calls", words().apiCalls, entries);
}

function entry({ id, path, url, request, status, reply, secretOf }) {
  const hidden = secretOf !== undefined && secretOf !== session.peek?.seat;
  return disclosure(
    `api-call-${id}`,
    html("code", {}, `${request.method} /${path} → ${status}`),
    hidden
      ? html("p", {}, words().secretCall)
      : [
          listing(words().request, curl(url, request)),
          listing(words().reply, JSON.stringify(reply, null, 1)),
        ],
  );
}

function listing(label, text) {
  return html("pre", { tabindex: 0, role: "group", "aria-label": label }, text);
}

function curl(url, { headers = {}, body }) {
  const quoted = (text) => `'${String(text).replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quoted(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body ? [`-d ${quoted(body)}`] : []),
  ].join(" \\\n  ");
}
