/** The page for when the server is out of reach. It can fetch nothing, so the build puts all of it here. */

import { locale } from "../locales/language.ts";
import type { Words } from "./words.ts";

declare const OFFLINE_STYLE: string;
declare const OFFLINE_SCRIPT: string;

const escaped = (text: string) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

export function offlinePage({ offline }: Words): Response {
  const [title, text, retry] = offline.map(escaped);
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const page = `<!doctype html><html lang="${locale}"><meta name="viewport" content="width=device-width">
<title>${title}</title><style nonce="${nonce}">${OFFLINE_STYLE}</style>
<main><h1>${title}</h1><p>${text}</p><button>${retry}</button></main>
<script nonce="${nonce}">${OFFLINE_SCRIPT}</script>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'self' 'nonce-${nonce}'; frame-ancestors 'none'`,
  };
  return new Response(page, { status: 503, headers });
}
