// One level, from opening it to its result.

import { Board } from "./board.js";
import { byId, flash, pause, prefersStill } from "./dom.js";
import { listen } from "./input.js";
import { Line } from "./line.js";
import { showResult, throwConfetti } from "./result.js";
import { ask, persist, Saver } from "./server.js";
import { connect, followTheme, haptic, initData, on, openLink } from "./telegram.js";

/**
 * @typedef {import("./server.js").Attempt} Attempt
 * @typedef {{level: string, grid: import("./line.js").Grid, attempt: Attempt, language: string,
 *   words: import("./dom.js").Words}} Opened
 */

const CELEBRATION_MILLISECONDS = 1800;
let redraw = () => {};

/** @param {import("./server.js").Refusal} refusal */
function refused({ message, link }) {
	document.body.dataset.stage = "refusal";
	byId("reason").textContent = message;
	byId("leave").textContent = link?.label ?? "";
	byId("leave").onclick = () => link && (openLink(link.url) || location.assign(link.url));
}

/** @param {number} seconds */
function duration(seconds) {
	const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
		`${Math.floor(part)}`.padStart(2, "0"),
	);
	return parts.join(":").replace(/^(00:)?0?/, "");
}

/** @param {string} text */
function say(text, tone = "") {
	byId("status").textContent = text;
	byId("status").className = tone;
}

/** @param {Opened} opened */
function play({ level, grid, attempt, words }) {
	const line = new Line(grid);
	const board = new Board(byId("board"), line, words);
	const saver = new Saver(attempt, level, {
		heard,
		refused,
		offline: () => say(words.offline, "offline"),
	});
	/** @type {string[]} The line before each stroke. */
	const past = [];
	let [shown, before, lastStop, startedAt] = [saver.moves, saver.moves, "", 0];
	/** @type {Promise<unknown> | undefined} */
	let celebration = attempt.result && Promise.resolve();

	/** @param {Attempt} news @param {boolean} isForeign */
	function heard({ moves, hints, seconds, result }, isForeign) {
		if (Math.abs(Date.now() - 1000 * seconds - startedAt) > 1000)
			startedAt = Date.now() - 1000 * seconds;
		byId("hints").textContent = hints ? `${hints}` : "";
		if (byId("status").className === "offline") say("");
		if (isForeign && line.isFinished && !result) saver.save(line.moves, "now");
		else if (isForeign && moves !== line.moves) {
			replace(moves);
			say(result ? "" : words.playedElsewhere);
		}
		if (!result) return;
		byId("clock").textContent = result.time;
		celebration?.then(() => showResult(result, words));
	}

	/** @param {string} moves */
	function replace(moves) {
		if (moves !== line.moves) past.push(line.moves);
		line.moves = moves;
		changed(false);
	}

	/** @param {boolean} isStroke */
	function changed(isStroke) {
		board.update(isStroke);
		if (line.moves !== shown) {
			board.mark();
			if (byId("status").className !== "offline") say("");
			if (isStroke) haptic("step");
			lastStop = "";
		}
		shown = line.moves;
		document.body.classList.toggle("begun", shown !== "");
		byId("undo").toggleAttribute("disabled", !(shown || past.length));
		byId("restart").toggleAttribute("disabled", !shown);
		saver.save(shown, line.isFinished ? "now" : isStroke ? "drawing" : "lifted");
		if (!line.isFinished || celebration) return;
		document.body.dataset.stage = "solved";
		haptic("success");
		throwConfetti();
		celebration = pause(prefersStill() ? 400 : CELEBRATION_MILLISECONDS);
	}

	function undo() {
		if (line.isFinished) return;
		const moves = past.pop();
		if (moves === undefined) line.backToChoice();
		else line.moves = moves;
		changed(false);
	}

	listen(byId("board"), line, {
		begin() {
			[before, lastStop] = [line.moves, ""];
		},
		moved(stop) {
			changed(true);
			// Brushing against one's own line is no mistake, and one tick for each obstacle is enough.
			if (!stop || stop.obstacle === "covered" || lastStop === `${stop.cell}`) return;
			lastStop = `${stop.cell}`;
			board.refuse(stop);
			haptic("warning");
			say(words[stop.obstacle], "warning");
		},
		lean: (move, share) => board.lean(move, share),
		missed() {
			flash(board.tiles[line.head], "called");
			say(line.moves ? words.goOn : words.begin);
		},
		end() {
			if (line.moves !== before) past.push(before);
			changed(false);
			if (!line.isFinished && !line.waysOn().length && !byId("status").className) say(words.stuck);
		},
	});

	byId("undo").onclick = undo;
	byId("restart").onclick = () => replace("");
	byId("hint").onclick = async () => {
		if (byId("hint").classList.contains("busy")) return;
		byId("hint").classList.add("busy");
		await saver.inTurn(async () => {
			const answer = await saver.send("hint");
			if (answer.outdated || line.isFinished) return;
			replace(answer.attempt.moves);
			board.mark(answer.crossed, answer.ringed);
			say(answer.remark ?? "", "hint");
		});
		byId("hint").classList.remove("busy");
	};
	addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
		if (key === "Backspace" || (key === "z" && (ctrlKey || metaKey))) undo();
	});

	// Meanwhile the player may have used the chat's buttons.
	const catchUp = () =>
		saver.inTurn(async () => saver.hear((await ask("open", { level })).attempt));
	document.addEventListener("visibilitychange", () =>
		document.hidden ? saver.flush() : catchUp(),
	);
	on("visibility_changed", (data) => (data.is_visible ? catchUp() : saver.flush()));
	addEventListener("focus", catchUp);

	function tick() {
		if (!celebration)
			byId("clock").textContent = duration(Math.max(0, Date.now() - startedAt) / 1000);
	}

	document.body.dataset.stage = "play";
	line.moves = saver.moves;
	heard(attempt, false);
	changed(false);
	say([shown ? "" : words.begin, words.note].join("\n").trim());
	redraw = () => board.update();
	tick();
	setInterval(tick, 250);
}

async function open() {
	const url = new URL(location.href);
	const startParam = new URLSearchParams(initData ?? "").get("start_param");
	const level =
		url.searchParams.get("level") ?? url.searchParams.get("tgWebAppStartParam") ?? startParam ?? "";
	/** @type {Opened} */
	const opened = await persist(() => ask("open", { level }));
	// So that reloading "a new puzzle" does not make another.
	url.searchParams.set("level", opened.level);
	history.replaceState(null, "", url);
	document.documentElement.lang = opened.language;
	document.title = opened.words.title;
	byId("board").setAttribute("aria-label", opened.words.title);
	for (const id of ["title", "subtitle", "rule"]) byId(id).textContent = opened.words[id];
	for (const element of document.querySelectorAll("[data-word]")) {
		element.textContent = opened.words[element.getAttribute("data-word") ?? ""];
	}
	play(opened);
}

connect();
followTheme(() => redraw());
open().catch(refused);
