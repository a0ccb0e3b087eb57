// In place of the files in `window.notLoaded`, the page gets one that does nothing. Python is then the keeper's.
window.URL = new Proxy(URL, {
  construct(Address, [address, ...base]) {
    const file = String(address).split("/").pop();
    if (!window.notLoaded?.includes(file)) return new Address(address, ...base);
    if (file === "core.js") setTimeout(() => window.opener.keeper.lendPython(window));
    return new Address(`${document.documentElement.dataset.runtime}pyodide.mjs`, ...base);
  },
});
