// What Python needs to know of this browser.

import { channel } from "./channel.js";
import { root } from "./dom.js";
import { offline } from "./offline.js";
import { isPersisted } from "./persistence.js";

// An iPad calls itself a Mac. A real one has `standalone` too, in the Dock, where downloads work.
const isMac = /Macintosh/.test(navigator.userAgent);
export const isIos = /iPhone|iPad/.test(navigator.userAgent) || (isMac && navigator.maxTouchPoints > 1);
// Every browser on iOS is Safari inside.
const isWebKit = isIos || (isMac && !/Chrome|Firefox/.test(navigator.userAgent));
export const isOnHomeScreen = Boolean(navigator.standalone) && (isIos || !isMac);

export function device() {
  return {
    offline: offline.state,
    updateReady: offline.updateReady,
    isIosBrowser: isIos && !navigator.standalone,
    isSafari: isWebKit && !navigator.standalone,
    isInstalled: Boolean(navigator.standalone),
    isPersisted,
    address: new URL(".", location.href).href,
    isLocal: /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname),
    canOpenWindow: Boolean(channel) && !isOnHomeScreen,
    canShareLinks: Boolean(navigator.share),
    // On the home screen, Export shares.
    canShare: !isOnHomeScreen && Boolean(navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] })),
    canFillScreen: Boolean(document.fullscreenEnabled),
    theme: root.dataset.theme ?? "",
    shortcuts: !("noShortcuts" in root.dataset),
    sound: "sound" in root.dataset,
  };
}
