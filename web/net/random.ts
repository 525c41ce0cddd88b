/** An id that cannot be guessed. `crypto.randomUUID` would do, but plain http lacks it. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
