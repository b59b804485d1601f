// The second half of a double tap must not land on a control that the first half brought up.

const DOUBLE_TAP_MS = 450;

/**
 * Guards the controls within `root` for whose clicks `isGuarded` holds. Call the function that this
 * gives with a name for what is on show: a new name means new controls.
 */
export function guardTaps(root, isGuarded) {
  let scene;
  let [lastTap, press] = [{ at: -Infinity }, {}];
  const begin = () => {
    const isSoon = performance.now() - lastTap.at < DOUBLE_TAP_MS;
    press = { scene, isSecondHalf: isSoon && scene !== lastTap.scene };
  };
  const judge = (click) => {
    // A keyboard's click has no count. Neither it nor a screen reader's is aimed at a place.
    if (!click.detail || click.buttons) return;
    const guarded = isGuarded(click);
    // An app's slotted button may appear where the control that was just tapped lay.
    const isSlotted = !root.contains(click.target);
    if (guarded ? press.isSecondHalf || press.scene !== scene : isSlotted && lastTap.guarded && press.isSecondHalf) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      lastTap = { at: performance.now(), scene, guarded };
    }
  };
  root.addEventListener("pointerdown", begin, { capture: true });
  root.addEventListener("click", judge, { capture: true });
  return (name) => (scene = name);
}
