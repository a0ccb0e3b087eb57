// Markup from the tablet is untrusted. Only what our own screens use gets through, and none of that runs or loads.

import DOMPurify from "dompurify";

const words = (text) => text.trim().split(/\s+/);
const OPTIONS = {
  ALLOWED_TAGS: words(`a b bdi button div fieldset form h1 h2 h3 header i input label legend li ol p section small span ul
    svg circle g path rect text use`),
  ALLOWED_ATTR: words(`autocomplete checked class disabled form href id inputmode maxlength name novalidate role tabindex title type value
    d height mask pathLength r transform viewBox width x y
    data-args data-do data-fits data-json data-number data-repeat data-rest data-reveal data-submit data-turn`),
  ALLOW_DATA_ATTR: false,
  RETURN_DOM_FRAGMENT: true,
};
const ONLY = {
  a: { href: /^rules\/[a-z0-9-]+\.html(#[a-z0-9-]+)?$/ },
  use: { href: /^#i-[a-z0-9-]+$/ },
};
const OF_ANY = { href: /^(?!)/, id: /^(answer-form|panel-title|reveal-[\w-]+)$/, mask: /^url\(#art-fade\)$/, type: /^(button|checkbox|hidden|radio)$/ };

DOMPurify.setConfig(OPTIONS);
DOMPurify.addHook("uponSanitizeAttribute", (node, attribute) => {
  const pattern = ONLY[node.localName]?.[attribute.attrName] ?? OF_ANY[attribute.attrName];
  if (pattern instanceof RegExp && !pattern.test(attribute.attrValue)) attribute.keepAttr = false;
});

export const cleaned = (html) => [...DOMPurify.sanitize(html).childNodes];
