// A second tap must not land on a control that the first one brought up.

const SETTLING_MS = 450;

/**
 * Ignores each tap within `root` that begins before its controls have settled. Call the function
 * that this gives with a name for what is on show: a new name means new controls.
 */
export function guardTaps(root) {
  let [scene, settledAt, isTooSoon] = [null, 0, false];
  const unsettle = () => (settledAt = performance.now() + SETTLING_MS);
  const begin = () => {
    isTooSoon = performance.now() < settledAt;
    // So that no run of impatient taps gets through, however long.
    if (isTooSoon) unsettle();
  };
  const judge = (click) => {
    // A keyboard's click has no count. Neither it nor a screen reader's is aimed at a place.
    if (click.detail && !click.buttons && isTooSoon) {
      click.preventDefault();
      click.stopPropagation();
    }
  };
  root.addEventListener("pointerdown", begin, { capture: true });
  root.addEventListener("click", judge, { capture: true });
  return (name) => {
    if (name === scene) return;
    [scene, isTooSoon] = [name, true];
    unsettle();
  };
}
