// A tap counts only if the control under it was already there a moment ago. So no change of
// screen or layout can take a tap that was meant for what came before. As a reply can take any
// time, a button that opens a cup or ends a reveal also keeps clear of the last tap.

const MOMENT_MS = 450;
const CONTROLS = "button, summary, a, input, select, label";

const CLEARANCE_PX = 20;

let layouts = [];
let lastTap = null;

/** `data-subject` tells apart two controls that have the same id, one after the other. */
function identity(control) {
  const screen = document.getElementById("screen").dataset.screen;
  const id = control.id || control.querySelector("[id]")?.id;
  return `${screen} ${id} ${control.dataset.subject}`;
}

/** Call this just before the page changes. */
export function rememberLayout() {
  const now = performance.now();
  const controls = [
    ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS),
  ];
  const boxes = new Map(controls.map((each) => [identity(each), each.getBoundingClientRect()]));
  layouts = [...layouts.filter(({ time }) => now - time < MOMENT_MS), { time: now, boxes }];
}

/** Call this once the page has changed. The button moves to the top of its dock if it must. */
export function dodgeLastTap() {
  const { classList } = document.body;
  classList.remove("dodging");
  const box = document.querySelector(".dodges")?.getBoundingClientRect();
  if (!box || !lastTap) return;
  const { y } = lastTap;
  classList.toggle("dodging", y >= box.top - CLEARANCE_PX && y <= box.bottom + CLEARANCE_PX);
}

function guard(event) {
  const control = event.target.closest?.(CONTROLS);
  // A click with no count came from the keyboard or a screen reader, and was aimed by focus.
  if (!control || !event.detail) return;
  // A label passes its click on to its control, from where the label was tapped.
  const aimedAt = identity(control.closest("label") ?? control);
  const { clientX: x, clientY: y } = event;
  const wasThere = ({ time, boxes }) => {
    const box = boxes.get(aimedAt);
    const holdsTap =
      box && x >= box.left - 8 && x <= box.right + 8 && y >= box.top - 8 && y <= box.bottom + 8;
    return holdsTap || performance.now() - time >= MOMENT_MS;
  };
  if (layouts.every(wasThere)) {
    if (event.type === "click") lastTap = { y };
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

for (const kind of ["mousedown", "click"]) addEventListener(kind, guard, { capture: true });
