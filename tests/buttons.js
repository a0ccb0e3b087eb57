// Each button on show in the open panel, or else on the page, with the words that name it.
() =>
  [...(document.querySelector("#panel[open]") ?? document).querySelectorAll("button, [role=button]")]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }) && !button.closest("[aria-hidden=true]"))
    .map((button) => [button, (button.getAttribute("aria-label") ?? button.innerText ?? "").replace(/\s+/g, " ").trim()])
