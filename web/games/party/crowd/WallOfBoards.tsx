import { useSignal } from "@preact/signals";
import { Sheet } from "../../../ui/Sheet.tsx";
import { Boards, type BoardsProps } from "../play/Boards.tsx";
import { t } from "./messages.ts";
import { Wall } from "./Wall.tsx";

/** The wall, on which a tap opens any board at full size. */
export function WallOfBoards(props: Omit<BoardsProps, "only">) {
  const { game, covered } = props;
  const opened = useSignal<number | null>(null);
  return (
    <>
      <Wall {...game} covered={covered} onOpen={(side) => opened.value = side} />
      {opened.value !== null && (
        <Sheet title={t("wall.one")} onClose={() => opened.value = null}>
          <div class="party-one-board">
            <Boards {...props} only={opened.value} />
          </div>
        </Sheet>
      )}
    </>
  );
}
