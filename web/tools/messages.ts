/** Finds what the type checker cannot: messages that do not parse or are never used, and faulty translations. */

import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { type Messages, parse } from "../locales/catalogue.ts";
import { STANDARD_TAGS } from "../locales/parameters.ts";

const FREE_TAGS: readonly string[] = [...STANDARD_TAGS, "verbatim"];

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) {
      return [...FREE_TAGS.includes(element.value) ? [] : [`<${element.value}>`], ...namesIn(element.children)];
    }
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap((branch) => namesIn(branch.value))];
  });
}

/** Each `name: branch` of a `select`. */
function branchesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return branchesIn(element.children);
    if (!("options" in element)) return [];
    const own = element.type === TYPE.select ? Object.keys(element.options) : [];
    const within = Object.values(element.options).flatMap((branch) => branchesIn(branch.value));
    return [...own.map((branch) => `${element.value}: ${branch}`), ...within];
  });
}

function parametersOf(text: string): string[] {
  return [...new Set(namesIn(parse(text).getAst()))].sort();
}

function faultIn(text: string): string | undefined {
  if (/'[{}<#]/.test(text)) return "has a ' that escapes what follows it";
  // The types in locales/parameters.ts read only this spacing.
  if (/\{\w+(\s+,|,(?! \w))|\{\s+\w+,\s*(plural|select)/.test(text)) return "is not spaced as {name, type, …}";
  try {
    parse(text);
  } catch (error) {
    return `does not parse: ${(error as Error).message}`;
  }
}

export function malformed(messages: Messages): string[] {
  return Object.entries(messages).flatMap(([key, text]) => {
    const fault = faultIn(text);
    return fault ? [`${key} ${fault}`] : [];
  });
}

/** The keys that the source has neither as a string nor as a template such as `tile.${colour}`. */
export function unused(messages: Messages, source: string): string[] {
  const templates = [...source.matchAll(/`((?:[\w.-]|\$\{[^{}`]*\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^}]*\}/))
    .filter((parts) => /\w/.test(parts.join("")) && parts.join("").includes("."))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join(".+")}$`));
  return Object.keys(messages).filter((key) => !source.includes(`"${key}"`) && !templates.some((it) => it.test(key)));
}

/** What the server gives a refusal in English, so that a translation has to do without it. */
const ENGLISH_PARAMETERS = ["fault", "game"];

export function mistranslated(english: Messages, translation: Messages, areRefusals = false): string[] {
  const branches = Object.values(english).flatMap((text) => branchesIn(parse(text).getAst()));

  function faultsOf(key: string): string[] {
    if (!(key in translation)) return ["is missing"];
    if (!(key in english)) return ["is not in the English"];
    const fault = faultIn(translation[key]);
    if (fault) return [fault];
    const wanted = parametersOf(english[key]).filter((name) => !(areRefusals && ENGLISH_PARAMETERS.includes(name)));
    if (String(parametersOf(translation[key])) !== String(wanted)) {
      return [`must take: ${wanted.join(", ") || "nothing"}`];
    }
    return branchesIn(parse(translation[key]).getAst())
      .filter((branch) => !branches.includes(branch) && !/: (true|false)$/.test(branch))
      .map((branch) => `has a branch that the English never has, ${branch}`);
  }

  return Object.keys({ ...english, ...translation }).flatMap((key) => faultsOf(key).map((fault) => `${key} ${fault}`));
}
