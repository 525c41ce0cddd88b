import { Button } from "../ui/Button.tsx";
import { installOffer } from "./install-offer.ts";
import { t } from "./messages.ts";

export function Install() {
  const offer = installOffer.value;
  if (!offer) return null;
  // A browser's offer can be taken up only once.
  const install = () => offer.prompt?.().finally(() => installOffer.value = undefined);
  return (
    <div class="stack">
      <Button icon="download" onClick={install}>{t("install")}</Button>
      <p class="hint">{t("install.hint")}</p>
    </div>
  );
}
