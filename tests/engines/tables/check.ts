// Prints, as JSON, what the target browsers lack in these files: built styles and scripts, and TypeScript entry points.

import { apiFaults, syntaxFaults } from "./scripts.ts";
import { styleFaults } from "./styles.ts";

const faults = Deno.args.flatMap((path) => {
  if (/\.tsx?$/.test(path)) return apiFaults(path);
  const text = Deno.readTextFileSync(path);
  return path.endsWith(".css") ? styleFaults(text) : syntaxFaults(text, /boot-\w+\.js$/.test(path) ? 5 : 2022);
});
console.log(JSON.stringify([...new Set(faults)].sort()));
