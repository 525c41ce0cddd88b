import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { ROGUES } from "../../../dossier/board/cells.ts";
import { Letters } from "../../../dossier/board/Letters.tsx";
import { PlayerBoard } from "../../../dossier/board/PlayerBoard.tsx";
import type { CaseView } from "../../../protocol.ts";
import { playerAt, type Step } from "../../../review/recap.ts";
import { cluesOf, rivalsOf } from "../play/table.ts";
import { t } from "./messages.ts";

export function Scene({ record, play }: Step<CaseView>) {
  const handOf = (seat: string) => play.result?.hands[seat] ?? "";
  return (
    <div class="stack">
      <div class="case-scene">
        <Captioned label={playerAt(record, play.seat).name}>
          <Letters letters={play.hand!} look="own" />
        </Captioned>
        <Captioned label={t("scene.spares")}>
          <Letters letters={play.revealed} look="spare" />
        </Captioned>
        <Captioned label={t("scene.rogues")}>
          <Letters letters={play.result?.rogues ?? ""} look="rogue" places={ROGUES} />
        </Captioned>
      </div>
      <PlayerBoard
        agencies={rivalsOf(play.rivals)}
        clues={cluesOf(play)}
        heading={({ seat }) => <Letters letters={handOf(seat)} look="own" places={play.hand_size} />}
        word={({ word, target }) => (
          <Letters
            letters={word}
            label={word}
            look={(letter) => handOf(target).includes(letter) ? "yes" : undefined}
          />
        )}
      />
    </div>
  );
}
