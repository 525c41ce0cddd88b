import { Count, Letters, type Look } from "../../../dossier/board/Letters.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { rich, t } from "./messages.ts";

export function Rules() {
  const word = t("sample.word");
  const look = (letter: string): Look =>
    t("sample.own").includes(letter) ? "own" : letter === t("sample.out") ? "no" : "yes";
  return (
    <>
      {rich("rules")}
      <p class="dossier-clue">
        <Letters letters={word} label={word} look={look} />
        <Count of={2} />
      </p>
      <p>
        <Prose>{t("example")}</Prose>
      </p>
      {rich("rest")}
    </>
  );
}
