import { lazy } from "../../loading/lazy.tsx";
import { notify } from "../../notify/start.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { settings } from "../../ui/settings.ts";
import { t } from "./messages.ts";

export { PageLanguage } from "./PageLanguage.tsx";

const NotificationSettings = lazy(notify, (part) => part.NotificationSettings);
const Install = lazy(notify, (part) => part.Install, () => null);

const SWITCHES = ["sound", "colourBlind", "underlineGreens", "speakRows"] as const;
const THEMES = ["auto", "light", "dark"] as const;

export function Settings() {
  return (
    <div class="stack roomy">
      <Choice
        label={t("settings.theme")}
        value={settings.theme.value}
        options={THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)] as const)}
        onChange={(theme) => settings.theme.value = theme}
      />
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(`settings.${name}`)}
          hint={t(`settings.${name}.hint`)}
          checked={settings[name].value}
          onChange={(on) => settings[name].value = on}
        />
      ))}
      <NotificationSettings />
      <p class="hint">{t("settings.scope")}</p>
      <Install />
    </div>
  );
}
