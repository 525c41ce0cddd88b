import { useDenseScreen } from "../../../dossier/dense.ts";
import { FullCase } from "./FullCase.tsx";
import { Lesson } from "./Lesson.tsx";
import { Stage } from "./Stage.tsx";
import type { Screen } from "./table.ts";
import { Training } from "./Training.tsx";

export function Play(screen: Screen) {
  useDenseScreen();
  const { hand, lesson, limit } = screen.play;
  const Kind = !hand ? Stage : lesson ? Lesson : limit ? FullCase : Training;
  return <Kind {...screen} />;
}
