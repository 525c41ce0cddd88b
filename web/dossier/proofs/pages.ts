/** A proof in words: one page for each thought, with what it lights on the board. */

import type * as wire from "../../protocol.ts";
import { agencyAt, kindOf } from "../board/agency.ts";
import { ROGUE_ROW } from "../board/cells.ts";
import { inOrderOf } from "../board/Letters.tsx";
import { light, type Lit, type Patch } from "../board/lit.ts";
import type { Known } from "../board/notes.ts";
import { t } from "./messages.ts";

export type ProofStep = NonNullable<wire.Proof["steps"]>[number];
type Broken = wire.SupposeStep["broken"];

/** The table that a proof speaks of. */
export type Setting = Pick<Known, "agencies" | "own" | "clues">;

export interface Page {
  reasons: string[];
  conclusion?: string;
  /** A line to keep in mind, such as the guess that is being followed. */
  aside?: string;
  lit: Lit;
}

/** Sentences, with the cells that they name. */
interface Said {
  text: string[];
  patches: Patch[];
}

const words = (...text: string[]): Said => ({ text, patches: [] });
const NOTHING = words();

function pageOf(row: string, clues: number[], reasons: Said[], conclusion?: Said): Page {
  const patches = [...reasons, conclusion ?? NOTHING].flatMap((said) => said.patches);
  return {
    reasons: reasons.flatMap(({ text }) => text),
    conclusion: conclusion?.text[0],
    lit: light(clues, [row, "", {}], ...patches),
  };
}

export function rowsOf({ agencies, own }: Setting): string[] {
  return [...agencies.map(({ seat }) => seat).filter((seat) => seat !== own), ROGUE_ROW];
}

/** While a spare is hidden, a proof's rogue row stands for every letter that is in no hand. */
export function ownerOf({ agencies }: Setting, row: string, hiddenSpares = 0) {
  if (row === ROGUE_ROW) return { kind: hiddenSpares ? "nobody" : "rogue", who: "" };
  const who = agencyAt(agencies, row);
  return { kind: kindOf(who), who };
}

/** The wording of one step. `supposing` makes its conclusion a "would". */
class Teller {
  constructor(private setting: Setting, private hiddenSpares = 0, private supposing = false) {}

  fact(row: string, letters: string, holds: boolean, lead: "so" | "suppose" | "why" | null = null): Said {
    if (!letters) return NOTHING;
    const about = { ...ownerOf(this.setting, row, this.hiddenSpares), letters: [...letters], holds };
    const would = lead === "so" && this.supposing;
    const text = would ? t("fact.would", about) : t("fact", { ...about, count: letters.length, lead });
    return { text: [text], patches: [[row, letters, { holds, found: lead !== null }]] };
  }

  #count(row: string, { clue, count }: wire.ClueReading, but = false): Said {
    return words(t("clue.count", { ...ownerOf(this.setting, row), word: this.setting.clues[clue].word, count, but }));
  }

  #total(row: string, size: number, but = false): Said {
    return words(t("size.total", { ...ownerOf(this.setting, row, this.hiddenSpares), size, but }));
  }

  #seen(row: string, where: "own" | "spare", letters: string): Said {
    if (!letters) return NOTHING;
    const list = { letters: [...letters] };
    const text = where === "own" ? t("fact.own", list) : t("fact.spare", { ...list, count: letters.length });
    return { text: [text], patches: [[row, letters, {}]] };
  }

  /** What is known of a clue's letters, one kind at a time. */
  #known(row: string, reading: wire.ClueReading): Said[] {
    const { word } = this.setting.clues[reading.clue];
    const [own, spare, held, lacked] = [reading.own, reading.spare, reading.held, reading.lacked]
      .map((letters) => inOrderOf(word, letters));
    const seen = [this.#seen(row, "own", own), this.#seen(row, "spare", spare)];
    const nobody = [...reading.nobody ?? ""].map((letter) => words(t("fact.nobody", { letter })));
    return [...seen, ...nobody, this.fact(row, lacked, false), this.fact(row, held, true)];
  }

  #allFound(row: string, held: string): Said {
    if (!held) return NOTHING;
    const text = [t("found.all", { letters: [...held], count: held.length })];
    return { text, patches: [[row, held, { holds: true }]] };
  }

  #place({ row, letters, holder }: wire.PlaceStep): Said[] {
    if (holder) return [this.fact(holder, letters, true), words(t("place.one"))];
    const others = rowsOf(this.setting).filter((other) => other !== row);
    return [...others.map((other) => this.fact(other, letters, false)), words(t("place.last"))];
  }

  #size({ row, clues, holds, size, inside, held, lacked }: wire.SizeStep): Said[] {
    const rest = size - inside;
    const cited = clues.map((clue) => this.setting.clues[clue].word);
    const total = [
      this.#total(row, size),
      ...cited.length ? [words(t("size.inside", { inside, rest, words: cited }))] : [],
    ];
    const ruledOut = this.fact(row, lacked, false);
    if (holds) return [...total, ruledOut, words(t("left.enough", { count: rest }))];
    return [ruledOut, ...total, this.#allFound(row, held)];
  }

  #overlap({ row, clues, holds, shared, bound, first, second }: wire.OverlapStep, so: Said): Page[] {
    const limit = { bound, shared: [...inOrderOf(this.setting.clues[first.clue].word, shared)] };
    const patches: Patch[] = [[row, shared, {}]];
    const bounded = t(holds ? "overlap.most" : "overlap.least", { ...ownerOf(this.setting, row), ...limit });
    return [
      pageOf(row, [first.clue], [this.#count(row, first), ...this.#known(row, first)], { text: [bounded], patches }),
      pageOf(row, clues, [
        this.#count(row, second),
        { text: [t(holds ? "overlap.gives_most" : "overlap.gives_least", limit)], patches },
        ...this.#known(row, second),
        words(t(holds ? "overlap.rest" : "overlap.full")),
      ], so),
    ];
  }

  broken(broken: Broken, but: boolean): { row: string; clues: number[]; reasons: Said[] } {
    if (broken.kind === "place") {
      const { letter, holders } = broken;
      const rows = holders.length ? holders : rowsOf(this.setting);
      const patches = rows.map((row): Patch => [row, letter, { holds: holders.length > 0 }]);
      const text = [t(holders.length ? "broken.twice" : "broken.nowhere", { letter })];
      return { row: rows[0], clues: [], reasons: [{ text, patches }] };
    }
    const { row, too_many } = broken;
    const { held, lacked } = broken.kind === "clue" ? broken.reading : broken;
    const seen = broken.kind === "clue" ? this.#known(row, { ...broken.reading, held: "", lacked: "" }) : [];
    const shortage = lacked ? t("broken.too_few", { letters: [...lacked] }) : t("broken.short");
    const fault: Said = {
      text: [too_many ? t("broken.too_many", { letters: [...held], count: held.length }) : shortage],
      patches: [[row, too_many ? held : lacked, { holds: too_many }]],
    };
    return broken.kind === "clue"
      ? { row, clues: [broken.reading.clue], reasons: [this.#count(row, broken.reading, but), ...seen, fault] }
      : { row, clues: [], reasons: [this.#total(row, broken.size, but), fault] };
  }

  #suppose({ row, letters, holds, within, broken }: wire.SupposeStep, so: Said): Page[] {
    const guess = this.fact(row, letters, !holds, "suppose");
    const fault = this.broken(broken, true);
    const followed = [
      ...within.flatMap((step) => new Teller(this.setting, this.hiddenSpares, true).pages(step)),
      pageOf(fault.row, fault.clues, fault.reasons),
    ];
    return [
      pageOf(row, [], [words(t("suppose.try"))], guess),
      ...followed.map((page) => ({ ...page, aside: guess.text[0] })),
      pageOf(row, [], [words(t("suppose.wrong"))], so),
    ];
  }

  pages(step: ProofStep): Page[] {
    const { row, clues, letters, holds } = step;
    const word = clues.length ? this.setting.clues[clues.at(-1)!].word : "";
    const so = this.fact(row, step.rule === "clue" ? inOrderOf(word, letters) : letters, holds, "so");
    const one = (...reasons: Said[]) => [pageOf(row, clues, reasons, so)];
    switch (step.rule) {
      case "seen":
        if (step.where !== "given") return one(this.#seen(row, step.where, letters));
        return [pageOf(row, [], [words(t("fact.given")), this.fact(row, letters, holds)])];
      case "clue":
        return one(
          this.#count(row, step.reading),
          ...holds ? this.#known(row, step.reading) : [this.#allFound(row, inOrderOf(word, step.reading.held))],
        );
      case "place":
        return one(...this.#place(step));
      case "size":
        return one(...this.#size(step));
      case "overlap":
        return this.#overlap(step, so);
      case "suppose":
        return this.#suppose(step, so);
    }
  }
}

const tellerOf = (setting: Setting, step: ProofStep) => new Teller(setting, "spares" in step ? step.spares : 0);

export function stepPages(setting: Setting, step: ProofStep): Page[] {
  return tellerOf(setting, step).pages(step);
}

/** Every page says what is being proved, unless it is following a guess. */
export function proofPages(setting: Setting, steps: ProofStep[], letter: string): Page[] {
  const { row, holds } = steps.at(-1)!;
  const [aside] = new Teller(setting).fact(row, letter, holds, "why").text;
  return steps.flatMap((step) => stepPages(setting, step)).map((page) => ({ aside, ...page }));
}

export function clashPage(setting: Setting, broken: Broken): Page {
  const { row, clues, reasons } = new Teller(setting).broken(broken, false);
  return pageOf(row, clues, [words(t("hint.clash")), ...reasons]);
}
