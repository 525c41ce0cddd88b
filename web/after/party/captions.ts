import type { PartyView, RowView } from "../../protocol.ts";
import { listed, plural } from "../../ui/text.ts";
import { nameAt, type Step } from "../recap.ts";
import { sidesOf } from "./sides.tsx";

function tilesText({ green, yellow }: RowView): string {
  return [green && `${green} green`, yellow && `${yellow} yellow`].filter(Boolean).join(", ") || "no tiles";
}

export function caption({ record, seat, event, before, play }: Step<PartyView>): string | null {
  const names = sidesOf(record).map(({ name }) => name);
  const host = names[play.host];
  // A view does not say which of a team acted.
  const actor = (by: string, side: number) => seat === null || seat === by ? nameAt(record, by) : names[side];

  switch (event.type) {
    case "sides_drawn":
      return `The game begins. ${host} hosts first, and thinks of a word.`;
    case "next_round_began":
      return `Clean boards. ${host} is the Host now, and thinks of a word.`;
    case "secret_set":
      return `${actor(event.by, play.host)} picks ${play.secret ?? "a secret word"}${
        play.rare ? ", a rare word" : ""
      }.`;
    case "guessed": {
      const { rows, solved } = play.sides[event.side];
      const row = rows.at(-1)!;
      const who = actor(event.by, event.side);
      if (solved) return `${who} finds ${row.word ?? "the word"} on row ${rows.length}!`;
      const guess = `${who} ${row.word ? `guesses ${row.word}` : "makes a guess"}`;
      return row.state === "pending" ? `${guess}, and waits for the Host’s tiles.` : `${guess}: ${tilesText(row)}.`;
    }
    case "reviewed": {
      const row = play.sides[event.side].rows.at(-1)!;
      const guess = row.word ?? `the guess from ${names[event.side]}`;
      return `${actor(event.by, play.host)} marks ${guess}: ${tilesText(row)}.${row.wrong ? " That is a slip!" : ""}`;
    }
    case "challenged": {
      const { verdict, rows } = play.sides[event.side];
      if (verdict) {
        const outcome = verdict.stands ? "but it is a word, and stands" : `and it is erased: ${verdict.reason}`;
        return `${actor(event.by, play.host)} challenges ${verdict.word}, ${outcome}.`;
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
    case "forfeited":
      return `${names[event.side]} runs out of time, and loses row ${play.sides[event.side].rows.length}.`;
    case "timer_set":
      return play.timer ? `${host} sets the clock to ${play.timer} seconds a guess.` : `${host} turns the clock off.`;
    case "round_ended": {
      const winners = play.winners?.map((side) => names[side]);
      const ending = !winners ? "" : ` ${listed(winners)} ${winners.length > 1 ? "share the win" : "wins the game"}!`;
      return `The round is over: the word was ${play.secret}.${ending}`;
    }
    default:
      return null;
  }
}
