// What only the browser can do: themes, the screen, files, and other tabs.

const LARGEST_FILE = 50_000_000;
const RETRY_MS = 3000;
let wakeLock = null;
let hasAskedToPersist = false;

function device() {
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

const refresh = () => send("refresh", device());

function applyTheme(theme) {
  if (["dark", "light", "contrast"].includes(theme)) root.dataset.theme = theme;
  else if (matchMedia("(prefers-contrast: more)").matches) root.dataset.theme = "contrast";
  else delete root.dataset.theme;
}

async function copy(button) {
  const { text } = button.dataset;
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    // Plain HTTP has no clipboard, so the text is shown to be copied by hand.
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, ariaLabel: "Details" });
    button.replaceWith(box);
    box.select();
  }
}

const LOCAL = {
  copy,
  flip: () => root.toggleAttribute("data-flipped"),
  fullScreen: () => {
    // A dialog opened earlier would end up beneath the full screen.
    send("close");
    (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(() => {});
  },
  importFile: () => element("file").click(),
  print: () => print(),
  reload: () => reloadAfresh(),
  update: () => offline.applyUpdate(),
  theme: (button) => {
    store.write("annustar:theme", button.dataset.themeName);
    applyTheme(button.dataset.themeName);
    refresh();
  },
  shortcuts: () => {
    store.write("annustar:shortcuts", root.toggleAttribute("data-no-shortcuts") ? "off" : "on");
    refresh();
  },
};

function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function handOver({ name, text, share }) {
  const file = new File([text], name, { type: name.endsWith(".html") ? "text/html" : "application/json" });
  if (!share) return download(file);
  // Share sheets refuse JSON, and an import doesn't mind the extension.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(file));
}

element("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const content = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  target.value = "";
  send("import_file", { size: file.size }, null, content && new Uint8Array(content));
});

function followScreen() {
  const isPlaying = shown.screen === "board" || shown.screen === "scene";
  if (isPlaying && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  if (isPlaying && !wakeLock && !document.hidden) {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
  } else if (!isPlaying && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}

document.addEventListener("visibilitychange", () => {
  wakeLock = null; // The browser lets go of it whenever the page is hidden.
  if (document.hidden) keepScreen();
  else refresh();
});

let refreshTimer;
addEventListener("storage", ({ key }) => {
  if (key !== null && !/^annustar:(match:|tables)/.test(key)) return;
  // A save is several writes; the pause lets the last of them arrive.
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(refresh, 60);
});
setInterval(() => shown.trouble && refresh(), RETRY_MS);
addEventListener("beforeunload", (event) => shown.unsaved && event.preventDefault());
