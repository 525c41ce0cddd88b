import { language, ownNameOf } from "../locales/language.ts";

/** Names the language of the words, if it is not the page's. */
export function OtherLanguage({ code }: { code: string }) {
  return code === language ? null : <b lang={code} translate={false}>{`${ownNameOf(code)} · `}</b>;
}
