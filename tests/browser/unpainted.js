// Pages are laid out and take taps as ever, but nothing is drawn until a test wants pixels: that takes a quarter of the time.
{
  const sheet = new CSSStyleSheet({ media: "screen" });
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}
