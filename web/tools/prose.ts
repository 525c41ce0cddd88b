/// <reference lib="deno.unstable" />

/** Lint rules that keep the words a player reads in the message catalogues. */

type Node = Deno.lint.Node;

/** Catalogues, tests, the build, and what runs before any catalogue can. */
const EXEMPT = /\/(locales\/[\w-]+|tools|legacy)\/|\.test\.tsx?$|\/(testing\.ts|protocol\.ts|boot\.js)$/;

/** Attributes, properties and functions whose text is shown or spoken, so that even one small word is prose. */
const SHOWN =
  /^(aria-(label|description|roledescription|valuetext|placeholder)|alt|title|placeholder|label|hint|text|caption|heading|legend|message|blurb|toast|announce|speak|plural)$/;

/** Those whose text is for the browser or the developer, however much it looks like words. */
const TECHNICAL =
  /^(class|className|classes|key|code|d|style|rel|viewBox|transform|points|media|matchMedia|querySelector(All)?|closest|matches|(add|remove)EventListener|RegExp|TypeError|font|\w*(SELECTOR|QUERY|PATH)S?|Authorization|aria-(labelledby|describedby|keyshortcuts))$/;

const KEY_NAME = /^(Enter|Escape|Backspace|Delete|Tab|Home|End|Space|Shift|Control|Alt|Meta|Dead|Unidentified)$/;

/** Stands for `${…}` in a template. */
const HOLE = "\ufffc";
const WORD = /\p{L}{2}/u;

const SIGNS_OF_PROSE = [
  /(^|[\s(])\p{Lu}\p{Ll}+($|[\s.,:;!?'])/u, // a capitalised word
  /\s\(?\p{Ll}{2,}($|[\s.,:;!?)'])/u, // a word after a space
  /^\p{Ll}{2,}[.,:;!?]?\s/u, // a word before one
  /\p{L}[’…”]|[‘’“]\p{L}/u, // typographer's marks
];

function nameOf(node: Node): string {
  if (node.type === "MemberExpression") return nameOf(node.property);
  if (node.type === "Literal") return String(node.value);
  return node.type === "Identifier" || node.type === "JSXIdentifier" ? node.name : "";
}

/** Where a string ends up: the name of an attribute, property or function, `children`, or `compared`. */
function destination(node: Node): string {
  const { parent } = node as Node & { parent: Node };
  switch (parent.type) {
    case "ConditionalExpression":
      return parent.test === node ? "compared" : destination(parent);
    case "BinaryExpression":
      return parent.operator === "+" ? destination(parent) : "compared";
    case "LogicalExpression":
    case "TemplateLiteral":
      return destination(parent);
    case "JSXExpressionContainer":
      return parent.parent.type === "JSXAttribute" ? destination(parent) : "children";
    case "JSXAttribute":
      return nameOf(parent.name);
    case "Property":
      return parent.key === node ? "compared" : nameOf(parent.key);
    case "VariableDeclarator":
      return nameOf(parent.id);
    case "AssignmentExpression":
    case "AssignmentPattern":
      return nameOf(parent.left);
    case "CallExpression":
    case "NewExpression":
      return parent.callee.type === "MemberExpression" && nameOf(parent.callee.object) === "console"
        ? "compared"
        : nameOf(parent.callee);
    case "SwitchCase":
    case "TSLiteralType":
    case "ImportDeclaration":
      return "compared";
    default:
      return "";
  }
}

function isProse(text: string, node: Node): boolean {
  const where = destination(node);
  if (where === "compared" || TECHNICAL.test(where)) return false;
  if (where === "children" || SHOWN.test(where)) return WORD.test(text) && !/^\p{Ll}\w*(\.[\w\ufffc]+)+$/u.test(text);
  return !KEY_NAME.test(text) && SIGNS_OF_PROSE.some((sign) => sign.test(text));
}

function inFunction(node: Node): boolean {
  const { parent } = node as Node & { parent?: Node };
  return Boolean(parent) && (/Function/.test(parent!.type) || inFunction(parent!));
}

const plugin: Deno.lint.Plugin = {
  name: "words",
  rules: {
    "no-prose": {
      create(context) {
        if (EXEMPT.test(`/${context.filename.replaceAll("\\", "/")}`)) return {};
        const report = (node: Node) => context.report({ node, message: "Move these words to a message catalogue" });
        return {
          JSXText(node) {
            if (WORD.test(node.value.replace(/&\w+;/g, ""))) report(node);
          },
          Literal(node) {
            if (typeof node.value === "string" && isProse(node.value, node)) report(node);
          },
          TemplateLiteral(node) {
            if (isProse(node.quasis.map((quasi) => quasi.cooked).join(HOLE), node)) report(node);
          },
        };
      },
    },
    "no-early-wording": {
      create: (context) => ({
        CallExpression(node) {
          if (node.callee.type !== "Identifier" || !/^(t|rich)$/.test(node.callee.name) || inFunction(node)) return;
          context.report({ node, message: "This runs before a translation has loaded. Call it from a function" });
        },
      }),
    },
  },
};

export default plugin;
