import { language, ownNameOf } from "../../locales/language.ts";
import { toast } from "../../ui/announce.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { rich, t } from "./messages.ts";

/** The server reads this cookie to choose the page that it sends. Drafts and unsent moves outlive the reload. */
function choose(code: string): void {
  const choice = `wordroom_language=${code}`;
  document.cookie = `${choice}; path=/; max-age=${400 * 24 * 3600}; samesite=lax`;
  if (!document.cookie.includes(choice)) toast(t("language.noCookies"));
  else location.reload();
}

export function PageLanguage() {
  return (
    <div class="stack">
      <ul class="plain-list rows">
        {document.documentElement.dataset.languages!.split(" ").map((code) => (
          <li key={code}>
            <button type="button" class="row" aria-current={code === language} onClick={() => choose(code)}>
              <span class="row-text" lang={code} translate={false}>{ownNameOf(code)}</span>
              {code === language && <Icon name="check" />}
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">{t("language.scope")}</p>
      <p class="hint">{rich("language.madeBy")}</p>
    </div>
  );
}
