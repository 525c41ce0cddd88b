import { lazy } from "../loading/lazy.tsx";
import { Part } from "../loading/part.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "./messages.ts";

const Settings = lazy(new Part("shell/settings", () => import("./settings/index.tsx")), (part) => part.Settings);

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("settings.title")} onClose={onClose}>
      <Settings />
    </Sheet>
  );
}
