import { api } from "../net/api.ts";
import { useFetched } from "../net/fetched.ts";
import { Page } from "../shell/Page.tsx";
import { rich, t } from "./messages.ts";

const DAY_MS = 86_400_000;

export function PrivacyPage() {
  return (
    <Page title={t("privacy.title")}>
      <article class="card prose reading">
        <h1>{t("privacy.title")}</h1>
        {rich("privacy.text", { link: (words) => <a href="me">{words}</a> })}
        <ThisServer />
      </article>
    </Page>
  );
}

/** What the host has chosen to set. */
function ThisServer() {
  const server = useFetched("server", api.server, { keepTrying: true }).answer;
  if (!server?.keeps_for && !server?.contact) return null;
  return (
    <>
      <h2>{t("privacy.server")}</h2>
      {server.keeps_for && <p>{t("privacy.keepsFor", { days: Math.ceil(server.keeps_for / DAY_MS) })}</p>}
      {server.contact && <p>{rich("privacy.contact", { contact: <Contact text={server.contact} /> })}</p>}
    </>
  );
}

function Contact({ text }: { text: string }) {
  const href = /^(https?:\/\/|mailto:)\S+$/.test(text) ? text : /^[^\s:@]+@[^\s:@]+$/.test(text) && `mailto:${text}`;
  return href ? <a href={href} translate={false}>{text}</a> : <span>{text}</span>;
}
