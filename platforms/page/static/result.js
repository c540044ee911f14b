// The finish: confetti, and then a card that hides the solution.

import { shade } from "./board.js";
import { add, byId, prefersStill } from "./dom.js";
import { ask } from "./server.js";
import { mayWrite, openLink } from "./telegram.js";

/**
 * @typedef {object} Result
 * @property {string} time
 * @property {string[]} feats
 * @property {string} comparison
 * @property {{place: string, name: string, score: string, isOwn: boolean}[]} standings
 * @property {{text: string, link: string}} share
 * @property {{label: string, level: string}[]} next
 * @property {boolean} offersReminder
 * @property {string} remark
 */

const CONFETTI = 70;

export function throwConfetti() {
	if (prefersStill()) return;
	for (let i = 0; i < CONFETTI; i++) {
		const piece = add(document.body, "i", "confetti");
		const [x, rise] = [(Math.random() - 0.5) * 110, 15 + Math.random() * 35];
		/** @param {number} share @param {number} y */
		const at = (share, y) =>
			`translate(${x * share}vmin,${y}vh) rotate3d(1,${i % 3},1,${share * (400 + i * 9)}deg)`;
		piece.style.background = i % 5 ? shade(i / CONFETTI) : "#ffc42e";
		const flight = [
			{ transform: at(0, 0), opacity: 1, easing: "cubic-bezier(.1,.8,.4,1)" },
			{ transform: at(0.7, -rise), opacity: 1, offset: 0.3, easing: "ease-in" },
			{ transform: at(1, 45), opacity: 0 },
		];
		piece.animate(flight, { duration: 1800 + Math.random() * 1000, delay: 550 }).onfinish = () =>
			piece.remove();
	}
}

/** @param {Result} result @param {import("./dom.js").Words} words */
export function showResult(result, words) {
	const remark = byId("remark");
	remark.textContent = result.remark;
	byId("time").textContent = result.time;
	byId("comparison").textContent = result.comparison;
	for (const list of ["feats", "standings", "next"]) byId(list).replaceChildren();
	for (const feat of result.feats) add(byId("feats"), "li", "", feat);
	byId("table").hidden = !result.standings.length;
	for (const { place, name, score, isOwn } of result.standings) {
		const row = add(byId("standings"), "tr", isOwn ? "own" : "");
		for (const text of [place, name, score]) add(row, "td", "", text);
	}
	for (const { label, level } of result.next) {
		// The fragment, which says who is playing, stays.
		add(byId("next"), "button", "", label).onclick = () =>
			location.replace(`?level=${level}${location.hash}`);
	}

	byId("share").onclick = async () => {
		const { text, link } = result.share;
		const whole = `${text}\n${link}`.trim();
		const query = `url=${encodeURIComponent(link)}&text=${encodeURIComponent(text)}`;
		if (link && openLink(new URL(`/share/url?${query}`, link).href)) return;
		try {
			if (navigator.share) return await navigator.share({ text: whole });
			await navigator.clipboard.writeText(whole);
			remark.textContent = words.copied;
		} catch (error) {
			if (/** @type {Error} */ (error).name === "AbortError") return;
			remark.textContent = whole;
			getSelection()?.selectAllChildren(remark);
		}
	};

	byId("remind").hidden = !result.offersReminder;
	byId("remind").onclick = async () => {
		if (!(await mayWrite())) return;
		try {
			remark.textContent = (await ask("remind", {})).remark;
			byId("remind").hidden = true;
		} catch {
			remark.textContent = words.unreachable;
		}
	};

	if (document.body.dataset.stage === "result") return;
	document.body.dataset.stage = "result";
	byId("result").focus({ preventScroll: true });
}
