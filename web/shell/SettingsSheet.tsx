import { Choice, Toggle } from "../ui/fields.tsx";
import { settings } from "../ui/settings.ts";
import { Sheet } from "../ui/Sheet.tsx";

const SWITCHES = [
  [settings.sound, "Sound and buzz", "When it is your turn, or someone calls you."],
  [settings.colourBlind, "Colour-blind palette", "Blue and orange in place of green and yellow."],
  [settings.underlineGreens, "Underline greens", "A line under every letter that is in the right place."],
  [settings.speakRows, "Speak rows", "The browser reads each of your Word Party rows aloud."],
] as const;

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Settings" onClose={onClose}>
      <div class="stack roomy">
        <Choice
          label="Theme"
          value={settings.theme.value}
          options={[["auto", "Automatic"], ["light", "Light"], ["dark", "Dark"]] as const}
          onChange={(theme) => settings.theme.value = theme}
        />
        {SWITCHES.map(([setting, label, hint]) => (
          <Toggle
            key={label}
            label={label}
            hint={hint}
            checked={setting.value}
            onChange={(on) => setting.value = on}
          />
        ))}
        <p class="hint">These apply to this device only.</p>
      </div>
    </Sheet>
  );
}
