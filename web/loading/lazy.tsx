import { type ComponentType, h } from "preact";
import { type Failure, useFetched } from "../net/fetched.ts";
import { Button } from "../ui/Button.tsx";
import { Dots } from "../ui/Prompt.tsx";
import { t } from "./messages.ts";
import type { Part } from "./part.ts";

/** A component from a part that may not be here yet. `Waiting` is drawn until it is. */
export function lazy<Module, Props extends object>(
  part: Part<Module>,
  pick: (module: Module) => ComponentType<Props>,
  Waiting: ComponentType<{ failure?: Failure }> = Loading,
): ComponentType<Props> {
  function Fetching() {
    return <Waiting failure={useFetched(part.folder, () => part.load()).failure} />;
  }
  return (props) => part.loaded.value ? h(pick(part.loaded.value), props) : <Fetching />;
}

export function Loading({ failure }: { failure?: Failure }) {
  if (!failure) {
    return (
      <div class="loading" role="img" aria-label={t("loading")} aria-busy="true">
        <Dots />
      </div>
    );
  }
  return (
    <div class="loading" role="alert">
      <strong>{t("failed")}</strong>
      <p class="hint">{failure.offline ? t("offline") : failure.message}</p>
      {failure.code
        ? <Button onClick={failure.retry}>{t("retry")}</Button>
        : <Button onClick={() => location.reload()}>{t("reload")}</Button>}
    </div>
  );
}
