// Runs before the page is drawn, so that the app's theme holds from the first frame.

document.documentElement.dataset.script = "";
try {
  const theme = localStorage.getItem("annustar:theme");
  if (["dark", "light", "contrast"].includes(theme)) document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked, the dark theme holds.
}
