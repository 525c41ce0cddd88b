import { Toggle } from "../ui/fields.tsx";
import { rich, t } from "./messages.ts";
import { obstacle } from "./obstacle.ts";
import { choose, KINDS, kinds, turnOff, turnOn } from "./subscription.ts";

/** The switches or, where they could not work, why and what to do. */
export function Notifications() {
  if (obstacle.value) {
    return (
      <div class="stack">
        <p>{rich(`obstacle.${obstacle.value}`)}</p>
        <p class="hint">{rich("obstacle.meanwhile")}</p>
      </div>
    );
  }
  const chosen = kinds.value;
  return (
    <div class="stack">
      <Toggle
        label={t("switch")}
        hint={t("switch.hint")}
        checked={Boolean(chosen)}
        onChange={(on) => on ? turnOn() : turnOff()}
      />
      {chosen && (
        <div class="stack notify-kinds">
          {KINDS.map((kind) => (
            <Toggle
              key={kind}
              label={t(`kind.${kind}`)}
              checked={chosen.includes(kind)}
              onChange={(on) => choose(kind, on)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

export function NotificationSettings() {
  return (
    <section class="stack">
      <h3 class="eyebrow">{t("title")}</h3>
      <Notifications />
    </section>
  );
}
