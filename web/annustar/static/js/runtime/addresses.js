// Where the files lie. Both folders are named after their content, so the page names them.

const inFolder = (kind, name) => new URL(document.documentElement.dataset[kind] + name, location.href).href;

export const inRelease = (name) => inFolder("assets", name);
export const inRuntime = (name) => inFolder("runtime", name);
