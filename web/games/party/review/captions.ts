import type { PartyView, RowView } from "../../../protocol.ts";
import { plural } from "../../../ui/text.ts";
import { actorAt } from "../../../review/credit.ts";
import { type Step, winning } from "../../../review/recap.ts";
import { sidesOf } from "./sides.tsx";

function tilesText({ green, yellow }: RowView): string {
  return [green && `${green} green`, yellow && `${yellow} yellow`].filter(Boolean).join(", ") || "no tiles";
}

export function caption({ record, index, event, before, play }: Step<PartyView>): string | null {
  const sides = sidesOf(record);
  const names = sides.map(({ name }) => name);
  const host = names[play.host];
  const { teams } = play.options;
  const actor = () => actorAt(record, index);

  switch (event.type) {
    case "sides_drawn":
      return `The game begins. ${host} ${teams ? "host first, and think" : "hosts first, and thinks"} of a word.`;
    case "next_round_began":
      return `Clean boards. ${host} ${teams ? "host now, and think" : "is the Host now, and thinks"} of a word.`;
    case "secret_set":
      return `${actor()} picks ${play.secret ?? "a secret word"}${play.rare ? ", a rare word" : ""}.`;
    case "guessed": {
      const { rows, solved } = play.sides[event.side];
      const row = rows.at(-1)!;
      const who = actor();
      if (solved) return `${who} finds ${row.word ?? "the word"} on row ${rows.length}!`;
      const guess = `${who} ${row.word ? `guesses ${row.word}` : "makes a guess"}`;
      return row.state === "pending" ? `${guess}, and waits for the Host’s tiles.` : `${guess}: ${tilesText(row)}.`;
    }
    case "reviewed": {
      const row = play.sides[event.side].rows.at(-1)!;
      const guess = row.word ?? `the guess from ${names[event.side]}`;
      return `${actor()} marks ${guess}: ${tilesText(row)}.${row.wrong ? " That is a slip!" : ""}`;
    }
    case "challenged": {
      const { verdict, rows } = play.sides[event.side];
      if (verdict) {
        const outcome = verdict.stands ? "but it is a word, and stands" : `and it is erased: ${verdict.reason}`;
        return `${actor()} challenges ${verdict.word}, ${outcome}.`;
      }
      const erased = rows.length < before.sides[event.side].rows.length;
      return erased ? `The guess from ${names[event.side]} is erased, and its row is free again.` : null;
    }
    case "corrected": {
      const { rows } = play.sides[event.side];
      const earlier = before.sides[event.side].rows;
      const row = rows[event.row];
      const erased = earlier.length - rows.length;
      if (!row.corrected && !erased && tilesText(row) === tilesText(earlier[event.row])) return null;
      const mended = `Row ${event.row + 1} is put right for ${names[event.side]}: ${tilesText(row)}.`;
      return erased ? `${mended} ${plural(erased, "row")} below it can be played again.` : mended;
    }
    case "forfeited": {
      const late = teams ? "run out of time, and lose" : "runs out of time, and loses";
      return `${names[event.side]} ${late} row ${play.sides[event.side].rows.length}.`;
    }
    case "timer_set":
      return `${actor()} ${play.timer ? `sets the clock to ${play.timer} seconds a guess` : "turns the clock off"}.`;
    case "round_ended": {
      const ending = play.winners ? ` ${winning(sides.filter(({ won }) => won), " the game")}!` : "";
      return `The round is over: the word was ${play.secret}.${ending}`;
    }
    default:
      return null;
  }
}
