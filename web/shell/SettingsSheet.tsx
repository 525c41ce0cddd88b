import { lazy } from "../loading/lazy.tsx";
import { Part } from "../loading/part.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "./messages.ts";

const part = new Part("shell/settings", () => import("./settings/index.tsx"));
const Settings = lazy(part, ({ Settings }) => Settings);
const PageLanguage = lazy(part, ({ PageLanguage }) => PageLanguage);

export function LanguageSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("page.language")} onClose={onClose}>
      <PageLanguage />
    </Sheet>
  );
}

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("settings.title")} onClose={onClose}>
      <Settings />
    </Sheet>
  );
}
