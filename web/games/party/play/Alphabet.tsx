import type { SideView } from "../../../protocol.ts";
import { Cell } from "./Board.tsx";
import { t } from "./messages.ts";

const TILES = { green: "G", yellow: "Y", absent: "-" };

/** What a shared board has learnt of each letter, for those who are helping without a keyboard. */
export function Alphabet({ alphabet, states }: { alphabet: string; states: SideView["alphabet"] }) {
  return (
    <div class="party-alphabet party-slate" role="group" aria-label={t("board.alphabet")}>
      {[...alphabet].map((letter) => {
        const state = states?.[letter];
        const label = state ? t("cell", { letter, tile: t(`key.${state}`) }) : letter;
        return <Cell key={letter} letter={letter} tile={state && TILES[state]} label={label} />;
      })}
    </div>
  );
}
