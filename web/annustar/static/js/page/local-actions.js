// What a button with `data-local` does. None of it needs Python.

import { openBigScreen } from "./big-screen.js";
import { closeRules } from "./dialogs.js";
import { element, root } from "./dom.js";
import { chooseFile, dropShare, handOverFile, shareAgain } from "./files.js";
import { copyLink, shareLink } from "./links.js";
import { pictureOf } from "./picture.js";
import { chooseTheme, toggleShortcuts, toggleSound } from "./preferences.js";
import { refresh } from "./refresh.js";
import { updateNow } from "./releases.js";
import { playSample } from "./sound.js";
import { send } from "./taps.js";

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

function fullScreen() {
  // A dialog opened earlier would end up beneath the full screen.
  send("close");
  (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(() => {});
}

// A host may let the browser keep an index.html whose files are gone.
async function reloadAfresh() {
  await fetch(location.href, { cache: "reload" }).catch(() => {});
  location.reload();
}

const keepsake = (button) => pictureOf(element("keepsake"), button.dataset.name);

export const LOCAL_ACTIONS = Object.freeze({
  bigScreen: openBigScreen,
  closeRules,
  copy,
  copyLink,
  dropShare,
  flip: () => root.toggleAttribute("data-flipped"),
  fullScreen,
  importFile: () => chooseFile("import_file"),
  openTableFile: ({ dataset: { table } }) => chooseFile("read_table_file", { table }),
  reload: reloadAfresh,
  savePicture: (button) => handOverFile(keepsake(button), false),
  shareAgain,
  shareLink,
  sharePicture: (button) => handOverFile(keepsake(button), true),
  update: updateNow,
  theme(button) {
    chooseTheme(button.dataset.themeName);
    refresh();
  },
  shortcuts() {
    toggleShortcuts();
    refresh();
  },
  sound() {
    toggleSound();
    playSample();
    refresh();
  },
});
