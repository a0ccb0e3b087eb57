// What Python needs to know of this browser.

import { root } from "./dom.js";
import { offline } from "./offline.js";

export function device() {
  const isIos = /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return {
    offline: offline.state,
    updateReady: offline.updateReady,
    isIosBrowser: isIos && !navigator.standalone,
    canShare: Boolean(navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] })),
    canFillScreen: Boolean(document.fullscreenEnabled),
    theme: root.dataset.theme ?? "",
    shortcuts: !("noShortcuts" in root.dataset),
  };
}
