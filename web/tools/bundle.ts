// Prints the client's scripts and style sheets as JSON. scripts/client/build.py runs it.
//
// A part is a folder whose index is reached by `import()`. It gets its own scripts, and its index.css its own sheet.

/// <reference lib="deno.ns" />
import { build, type BuildOptions, type Metafile, stop, transform } from "esbuild";
import { bootNotices } from "./boot-notices.ts";
import { legacyStyles } from "./legacy-styles.ts";
import { basename, dirname, parentOf, parsedMessages, partsImportTheirParents } from "./plugins.ts";
import { TARGETS } from "./targets.ts";

const target = Object.entries(TARGETS).map(([browser, version]) => `${browser}${version}`);

const SHARED = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  jsx: "automatic",
  jsxImportSource: "preact",
  legalComments: "none", // licences.txt has them whole
  logOverride: { "empty-glob": "silent" }, // an area with no translation yet
  target,
  write: false,
} satisfies BuildOptions;

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  return (await build({ ...SHARED, ...options, entryPoints: [entry], write: false })).outputFiles[0].text;
}

function hasSheet(folder: string): boolean {
  return [...Deno.readDirSync(folder)].some(({ name }) => name === "index.css");
}

/** A script, and all that it imports as it starts. */
function withImports(outputs: Metafile["outputs"], path: string): string[] {
  const imports = outputs[path].imports.filter(({ kind }) => kind === "import-statement");
  return [...new Set([path, ...imports.flatMap((each) => withImports(outputs, each.path))])];
}

const { outputFiles, metafile: { outputs } } = await build({
  ...SHARED,
  entryPoints: ["main.tsx"],
  splitting: true,
  outdir: ".",
  chunkNames: "part-[hash]",
  metafile: true,
  plugins: [partsImportTheirParents, parsedMessages],
});
const { "main.js": main, ...chunks } = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
const preloaded = withImports(outputs, "main.js").slice(1);

function scriptsOf(entry: string): string[] {
  const [path] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint?.replace("?part", "") === entry)!;
  return withImports(outputs, path);
}

// Later sheets win: first the shell's parts, then each game's play, then the parts that draw on it.
const depth = (folder: string) => Number(folder.startsWith("games/")) + Number(parentOf(folder) !== "main.tsx");
const parts = Object.entries(outputs)
  .filter(([, { entryPoint }]) => entryPoint?.endsWith("?part"))
  .map(([path, { entryPoint }]) => ({
    folder: dirname(entryPoint!),
    scripts: withImports(outputs, path).filter((script) => !scriptsOf(parentOf(dirname(entryPoint!))).includes(script)),
  }))
  .sort((a, b) => depth(a.folder) - depth(b.folder));
const partSheets = await Promise.all(
  parts.map(({ folder }) => hasSheet(folder) ? bundle(`${folder}/index.css`) : ""),
);
const games = [...Deno.readDirSync("games")].filter(({ isDirectory }) => isDirectory).map(({ name }) => name).sort();
const cards = games.map((name) => `games/${name}/card/index.css`);
const styles = (await Promise.all(["main.css", ...cards].map((sheet) => bundle(sheet)))).join("");
const { css, containers } = await legacyStyles([await bundle("legacy/legacy.css"), styles, ...partSheets].join(""));

console.log(JSON.stringify({
  files: {
    "boot.js": await bundle("boot.js", {
      target: "es5",
      format: "iife",
      define: { NOTICES: JSON.stringify(await bootNotices()) },
    }),
    "main.js": main,
    "main.css": styles,
    "legacy.js": await bundle("legacy/index.ts", { define: { CONTAINERS: JSON.stringify(containers) } }),
    "legacy.css": (await transform(css, { loader: "css", minify: true, target })).code,
  },
  chunks,
  preloaded,
  parts: parts.map((part, index) => ({ ...part, styles: partSheets[index] })),
}));
await stop();
