import { Count, Letters, type Look } from "../../../dossier/board/Letters.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { rich, t } from "./messages.ts";

const EXAMPLE: Record<string, Look> = { S: "own", H: "own", O: "no", R: "yes", T: "yes" };

export function Rules() {
  const word = Object.keys(EXAMPLE).join("");
  return (
    <>
      {rich("rules")}
      <p class="dossier-clue">
        <Letters letters={word} label={word} look={(letter) => EXAMPLE[letter]} />
        <Count of={2} />
      </p>
      <p>
        <Prose>{t("example")}</Prose>
      </p>
      {rich("rest")}
    </>
  );
}
