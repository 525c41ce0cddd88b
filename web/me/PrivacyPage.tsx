import { Page } from "../shell/Page.tsx";
import { rich, t } from "./messages.ts";

export function PrivacyPage() {
  return (
    <Page title={t("privacy.title")}>
      <article class="card prose reading">
        <h1>{t("privacy.title")}</h1>
        {rich("privacy.text", { link: (words) => <a href="me">{words}</a> })}
      </article>
    </Page>
  );
}
