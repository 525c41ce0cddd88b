// Prints the client's scripts and style sheets as JSON. scripts/client/build.py runs it.
// Each language gets scripts of its own. The arguments name languages to build besides those that are listed.
//
// A part is a folder whose index is reached by `import()`. It gets its own scripts, and its index.css its own sheet.

/// <reference lib="deno.ns" />
import { build, type BuildOptions, type Metafile, stop, transform } from "esbuild";
import { minifySync } from "oxc-minify";
import { bootNotices, documentWords, workerWords } from "./early-words.ts";
import { LISTED } from "./languages.ts";
import { legacyStyles } from "./legacy-styles.ts";
import { basename, dirname, messagesIn, parentOf, partsImportTheirParents } from "./plugins.ts";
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
  target,
  write: false,
} satisfies BuildOptions;

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  return (await build({ ...SHARED, ...options, entryPoints: [entry], write: false })).outputFiles[0].text;
}

/** A second minifier takes about a kilobyte more off a first visit. */
function shortened(path: string, script: string): string {
  const { code, errors } = minifySync(path, script, { module: true, compress: { target } });
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
  return code;
}

function hasSheet(folder: string): boolean {
  return [...Deno.readDirSync(folder)].some(({ name }) => name === "index.css");
}

/** A script, and all that it imports as it starts. */
function withImports(outputs: Metafile["outputs"], path: string): string[] {
  const imports = outputs[path].imports.filter(({ kind }) => kind === "import-statement");
  return [...new Set([path, ...imports.flatMap((each) => withImports(outputs, each.path))])];
}

// Later sheets win: first the shell's parts, then each game's play, then the parts that draw on it.
const depth = (folder: string) => Number(folder.startsWith("games/")) + Number(parentOf(folder) !== "main.tsx");

async function clientIn(language: string) {
  const messages = await messagesIn(language);
  const { outputFiles, metafile: { outputs } } = await build({
    ...SHARED,
    entryPoints: ["main.tsx"],
    splitting: true,
    outdir: ".",
    chunkNames: "part-[hash]",
    metafile: true,
    plugins: [partsImportTheirParents, messages],
  });
  const { "main.js": main, ...chunks } = Object.fromEntries(
    outputFiles.map(({ path, text }) => [basename(path), shortened(path, text)]),
  );

  function scriptsOf(entry: string): string[] {
    const [path] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint?.replace("?part", "") === entry)!;
    return withImports(outputs, path);
  }

  const parts = Object.entries(outputs)
    .filter(([, { entryPoint }]) => entryPoint?.endsWith("?part"))
    .map(([path, { entryPoint }]) => {
      const folder = dirname(entryPoint!);
      const loaded = scriptsOf(parentOf(folder));
      return { folder, scripts: withImports(outputs, path).filter((script) => !loaded.includes(script)) };
    })
    .sort((a, b) => depth(a.folder) - depth(b.folder));
  const notices = JSON.stringify(await bootNotices(language));
  const boot = await bundle("boot.js", { target: "es5", format: "iife", define: { NOTICES: notices } });
  const worker = await bundle("service-worker/worker.ts", {
    format: "iife",
    define: {
      WORDS: JSON.stringify(await workerWords(language)),
      OFFLINE_STYLE: JSON.stringify(await bundle("service-worker/offline-page.css")),
      OFFLINE_SCRIPT: JSON.stringify(await bundle("service-worker/offline-page.js")),
    },
    plugins: [messages],
  });
  return {
    language,
    worker,
    words: await documentWords(language),
    files: { "boot.js": boot, "main.js": main },
    chunks,
    preloaded: withImports(outputs, "main.js").slice(1),
    parts,
  };
}

const clients = await Promise.all([...new Set([...LISTED, ...Deno.args])].map(clientIn));
const folders = clients[0].parts.map(({ folder }) => folder).filter(hasSheet);
const partSheets = await Promise.all(folders.map((folder) => bundle(`${folder}/index.css`)));
const games = [...Deno.readDirSync("games")].filter(({ isDirectory }) => isDirectory).map(({ name }) => name).sort();
const cards = games.map((name) => `games/${name}/card/index.css`);
const styles = (await Promise.all(["main.css", ...cards].map((sheet) => bundle(sheet)))).join("");
const { css, containers } = await legacyStyles([await bundle("legacy/legacy.css"), styles, ...partSheets].join(""));

console.log(JSON.stringify({
  files: {
    "main.css": styles,
    "legacy.js": await bundle("legacy/index.ts", { define: { CONTAINERS: JSON.stringify(containers) } }),
    "legacy.css": (await transform(css, { loader: "css", minify: true, target })).code,
  },
  sheets: Object.fromEntries(folders.map((folder, index) => [folder, partSheets[index]])),
  clients,
}));
await stop();
