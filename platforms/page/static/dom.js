/** @typedef {Record<string, string>} Words */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Append a new element. Text is only ever set as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag
 */
export function add(parent, tag, className = "", textContent = "") {
	return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

/** @param {string} template @param {Record<string, number>} values */
export const fill = (template, values) =>
	template.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Play the animation of a class, even if it has just been played. @param {Element} element @param {string} name */
export function flash(element, name) {
	element.classList.remove(name);
	element.getBoundingClientRect();
	element.classList.add(name);
	element.addEventListener("animationend", () => element.classList.remove(name), { once: true });
}
