// Polyfills. boot.js runs this before the client, and only in a browser that needs one of them.

import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.string.at-alternative.js";
import watchHas from "css-has-pseudo/browser";
// @ts-types="./dialog-polyfill.d.ts"
import dialogs from "dialog-polyfill";
import { type Containers, watchContainers } from "./containers.ts";

declare const CONTAINERS: Containers; // from tools/bundle.ts

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The time ran out", "TimeoutError")), milliseconds);
  return controller.signal;
};

if (!("showModal" in document.createElement("dialog"))) {
  Object.assign(HTMLUnknownElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.dataset.polyfilled = "";
      dialogs.forceRegisterDialog(this); // gives it a showModal of its own
      this.showModal();
    },
  });
}

// On a phone, vh counts the room under the browser's toolbar, where the keys would be out of reach.
function measureWindow(): void {
  const page = document.documentElement;
  page.style.setProperty("--dvh", `${page.clientHeight / 100}px`);
}
measureWindow();
addEventListener("resize", measureWindow);

watchContainers(CONTAINERS);
watchHas(document, { forcePolyfill: true });
