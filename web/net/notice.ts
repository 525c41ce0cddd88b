/** The room's notes between the lines of its chat, such as "Ana joined". */

import type { ComponentChildren } from "preact";
import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/notices.ts";
import { isolate } from "../locales/formats.ts";
import type { Mismatches, None } from "../locales/parameters.ts";
import type { NoticeDetailParams, NoticeFrame } from "../protocol.ts";

export type Checked = None<Mismatches<typeof english, NoticeDetailParams, "who">>;

const { lookUp, lookUpRich } = catalogue(english);

function parametersOf({ name, params }: NoticeFrame) {
  return { ...params, who: { name: name ?? "" } };
}

/** The whole sentence, with the name of whomever it is about. A notice newer than this page keeps its English. */
export function noticeText(notice: NoticeFrame): string {
  return lookUp(notice.detail, parametersOf(notice)) ?? `${isolate(notice.name ?? "")} ${notice.text}`.trim();
}

/** The same, as elements. */
export function noticeRich(notice: NoticeFrame): ComponentChildren {
  return lookUpRich(notice.detail, parametersOf(notice)) ?? noticeText(notice);
}
