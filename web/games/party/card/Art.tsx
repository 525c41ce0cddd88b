import { Word } from "./Board.tsx";

export function Art() {
  return (
    <div class="party-art" aria-hidden="true">
      <div class="party-slate">
        <Word word="HAPPY" tiles="-GY-G" />
        <Word word="PARTY" tiles="GGGGG" />
      </div>
      <i class="party-tile yellow" />
      <i class="party-tile green" />
      <i class="party-marker" />
    </div>
  );
}
