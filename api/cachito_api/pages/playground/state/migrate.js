// Bringing what any earlier release saved into today's shape. Nothing else knows the older ones.

/** Moves had fields that the service now refuses, and a reveal had its cups beside its resolution. */
function upToDate(name, value) {
  const isOldGuard = name === "round" || name === "bidder" || (name === "bid" && this.action !== "bid");
  if (this.action && isOldGuard) return undefined;
  return name === "resolution" && value ? { cups: this.cups, ...value } : value;
}

function parsed(text) {
  try {
    return JSON.parse(text, upToDate);
  } catch {
    return null;
  }
}

/** What `text` lacks is taken from `fresh`. */
export function migrate(text, fresh) {
  // There was room for only one game that had been put away, and at first there were no computers.
  const { lastGame, ...saved } = { ...fresh, ...parsed(text) };
  if (lastGame) saved.putAway.unshift(lastGame);
  saved.levels = saved.names.map((_, seat) => saved.levels[seat] ?? null);
  if (saved.game) saved.game.seats ??= saved.names.map((name) => ({ name, level: null }));
  return saved;
}
