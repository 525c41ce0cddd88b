// Prints the client's scripts and style sheets as JSON, by file name. scripts/client/build.py runs it.

import { build, type BuildOptions, stop, transform } from "esbuild";
import { legacyStyles } from "./legacy-styles.ts";
import { TARGETS } from "./targets.ts";

const target = Object.entries(TARGETS).map(([browser, version]) => `${browser}${version}`);

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    legalComments: "none", // licences.txt has them whole
    target,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

const [boot, script, styles, legacyBase] = await Promise.all([
  bundle("boot.js", { target: "es5", format: "iife" }),
  bundle("main.tsx"),
  bundle("main.css"),
  bundle("legacy/legacy.css"),
]);
const { css, containers } = await legacyStyles(legacyBase + styles);
console.log(JSON.stringify({
  "boot.js": boot,
  "main.js": script,
  "main.css": styles,
  "legacy.js": await bundle("legacy/index.ts", { define: { CONTAINERS: JSON.stringify(containers) } }),
  "legacy.css": (await transform(css, { loader: "css", minify: true, target })).code,
}));
await stop();
