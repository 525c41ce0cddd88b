/** What the build does to the client's modules as esbuild reads them. */

/// <reference lib="deno.ns" />
import type { Plugin } from "esbuild";
import { modulesIn } from "./inlining.ts";

export const basename = (path: string) => path.replace(/.*[/\\]/, "");
export const dirname = (path: string) => path.slice(0, -basename(path).length - 1);

/** The module that has always run before a part does: a game's `play/` for its other parts, and otherwise main.tsx. */
export function parentOf(folder: string): string {
  const [, game] = /games[/\\]([^/\\]+)[/\\](?!play$)[^/\\]+$/.exec(folder) ?? [];
  return game ? `games/${game}/play/index.ts` : "main.tsx";
}

/** esbuild makes a chunk for each set of parts that share code. If each part imports its parent, there are few sets. */
export const partsImportTheirParents: Plugin = {
  name: "parts",
  setup(build) {
    build.onResolve({ filter: /\/index\.tsx?$/ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") return { path: Deno.realPathSync(`${resolveDir}/${path}`), suffix: "?part" };
    });
    build.onLoad({ filter: /index\.tsx?$/ }, ({ path, suffix }) => {
      if (!suffix) return;
      const parents = ["main.tsx", parentOf(dirname(path))].map((parent) => Deno.realPathSync(parent));
      const imports = parents.map((parent) => `import ${JSON.stringify(parent)};`).join("");
      return { contents: `${imports} export * from "./${basename(path)}";`, resolveDir: dirname(path) };
    });
  },
};

/** Puts this language's messages in place of the English. It parses them, and leaves the parser out of the page. */
export async function messagesIn(language: string): Promise<Plugin> {
  const modules = await modulesIn(language);
  return {
    name: "messages",
    setup(build) {
      build.onResolve(
        { filter: /^@formatjs\/icu-messageformat-parser$/ },
        ({ path, kind, resolveDir }) => build.resolve(`${path}/no-parser.js`, { kind, resolveDir }),
      );
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        const url = new URL("file:///");
        url.pathname = path.replaceAll("%", "%25");
        const contents = modules.get(url.href);
        return contents === undefined ? undefined : { contents, loader: "default" };
      });
    },
  };
}
