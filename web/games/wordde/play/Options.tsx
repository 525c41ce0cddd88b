import type { OptionsProps } from "../../game.ts";
import type { WordDeView } from "../../../protocol.ts";
import { Choice } from "../../../ui/fields.tsx";

const ASSIST = {
  off: "The deducing is all yours.",
  facts: "Each clue board shows what the clues prove, and anyone can ask for a suggested word.",
  odds: "Facts and suggested words, and the exact chance of every other letter.",
};
const CLUE_BAN = {
  table: "Once anyone has played LEAST, nobody may play those letters again, even as STEAL.",
  own: "You may not repeat your own sets of letters, but may borrow someone else’s.",
};

export function Options({ options, disabled, change }: OptionsProps<WordDeView>) {
  return (
    <div class="stack">
      <Choice
        label="Assist"
        hint={ASSIST[options.assist]}
        value={options.assist}
        options={[["off", "Off"], ["facts", "Facts"], ["odds", "Odds"]]}
        disabled={disabled}
        onChange={(assist) => change({ assist })}
      />
      <Choice
        label="A used clue is barred"
        hint={CLUE_BAN[options.clue_ban]}
        value={options.clue_ban}
        options={[["table", "For everyone"], ["own", "For its author"]]}
        disabled={disabled}
        onChange={(clue_ban) => change({ clue_ban })}
      />
    </div>
  );
}
