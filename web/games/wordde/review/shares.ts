/** Only what is certain reads as 100, and only what is impossible as 0. */
export function percent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return Number.isInteger(chance) ? rounded : Math.min(99, Math.max(1, rounded));
}

/** The percentage of deals that so many bits rule out, since each bit halves them. */
export function ruledOut(bits: number): number {
  return Math.min(99, Math.round(100 * (1 - 2 ** -bits)));
}
