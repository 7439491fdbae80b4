// Makes elements. Strings always become text nodes, so no text is ever read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | null | undefined)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== null && child !== undefined));
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/** @param {string} outline A path on a 24 by 24 square. */
export function icon(outline) {
  const holder = make("span", "");
  holder.innerHTML = '<svg viewBox="0 0 24 24" aria-hidden="true"><path/></svg>';
  holder.querySelector("path")?.setAttribute("d", outline);
  return holder;
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} label
 */
export function named(element, label) {
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values CSS variables, without their dashes.
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** @param {string} text A sentence, with its code between backticks. */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 === 1 ? make("code", "", part) : part));
}
