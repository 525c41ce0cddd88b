import { parse } from "acorn";
import ts from "typescript";
import { lacking, lookUp } from "./support.ts";

/** What web/legacy/index.ts supplies. */
const POLYFILLED =
  /^(Array\.(at|findLast|findLastIndex|toReversed|toSorted)|String\.at|Object\.hasOwn|AbortSignal\.timeout|HTMLDialogElement.*)$/;
/** What the client asks for before it uses it, or does without. Check that it does before adding to these. */
const OPTIONAL = [
  /^Intl\.Segment/,
  /^Navigator\.(share|canShare|wakeLock|vibrate|userActivation)$/,
  /^(WakeLock|UserActivation)/,
  /^(Navigator\.(locks|setAppBadge)|LockManager|Notification|Push|ServiceWorkerRegistration\.(pushManager|getNotifications))/,
  /fullscreen/i,
  /^InputEvent\.isComposing$/,
];
/** TypeScript declares some members on a mixin, where MDN lists them under what it is mixed into. */
const HOSTS = ["Window", "Navigator", "Document", "HTMLElement", "Element"];

/** Syntax in a built script that a target could not read. */
export function syntaxFaults(script: string, ecmaVersion: 5 | 2022): string[] {
  const faults: string[] = [];
  try {
    parse(script, { ecmaVersion, sourceType: ecmaVersion === 5 ? "script" : "module" });
  } catch (error) {
    faults.push(`syntax newer than ES${ecmaVersion}: ${error}`);
  }
  // Safari 15 has all of ES2022's syntax but these. esbuild leaves such a pattern to fail when it is first used.
  if (/\bstatic\s*\{/.test(script)) faults.push("a static block");
  if (/\(\?<[=!]/.test(script)) faults.push("a lookbehind");
  if (/RegExp\("(?:[^"\\]|\\.)*","\w*v\w*"\)/.test(script)) faults.push("a pattern with the v flag");
  return faults;
}

/** The browser's own names that this source, or any that it imports, uses and a target lacks. */
export function apiFaults(entry: string): string[] {
  const program = ts.createProgram([entry], {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.ReactJSX,
    jsxImportSource: "preact",
    types: [],
  });
  const checker = program.getTypeChecker();
  const faults: string[] = [];

  function tablePaths(node: ts.Identifier): string[] {
    if (ts.isJsxAttribute(node.parent)) return [`html.global_attributes.${node.text}`];
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
    const owner = ts.findAncestor(
      declaration.parent,
      (each) => ts.isInterfaceDeclaration(each) || ts.isVariableDeclaration(each) || ts.isModuleDeclaration(each),
    );
    const name = node.text;
    if (!owner) return [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`];
    const type = (owner as ts.InterfaceDeclaration).name.text.replace(
      /^Readonly|Constructor$|(?<=Iterator)Object$/g,
      "",
    );
    if (type === "CSSStyleDeclaration") return [];
    const own = [`api.${type}.${name}_static`, `api.${type}.${name}`, `javascript.builtins.${type}.${name}`];
    const isMixin = !lookUp(`api.${type}`) && declaration.getSourceFile().fileName.includes("lib.dom");
    return isMixin && !/(Init|Options)$/.test(type) ? HOSTS.map((host) => `api.${host}.${name}`) : own;
  }

  function visit(node: ts.Node) {
    if (ts.isTypeNode(node)) return;
    const where = () => node.getSourceFile().fileName.replace(/.*\/web\//, "");
    if (ts.isStringLiteralLike(node) && node.text.includes(":focus-visible")) {
      faults.push(`${where()}: a search for :focus-visible throws in ios 15`);
    }
    const path = ts.isIdentifier(node) && tablePaths(node).find(lookUp);
    if (path) {
      const name = path.replace(/^(api|javascript\.builtins|html\.global_attributes)\.|_static$/g, "");
      const browsers = lacking(lookUp(path));
      const harmless = path.startsWith("html.") && !["inert", "popover"].includes(name); // unknown attributes are ignored
      if (browsers.length && !harmless && !POLYFILLED.test(name) && !OPTIONAL.some((each) => each.test(name))) {
        faults.push(`${where()}: ${name} is not in ${browsers.join(", ")}`);
      }
    }
    ts.forEachChild(node, visit);
  }

  program.getSourceFiles().filter((file) => !file.isDeclarationFile).forEach(visit);
  return faults;
}
