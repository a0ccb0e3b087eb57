// Short ways to reach the document.

export const root = document.documentElement;
export const element = (id) => document.getElementById(id);
export const isVisible = (node) => node.checkVisibility?.() ?? node.getClientRects().length > 0;
export const isTyping = () => document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])");
