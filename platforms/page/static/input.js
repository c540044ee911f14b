// What a finger, a mouse or the arrow keys do to the line.

import { OFF_BOARD } from "./line.js";

/**
 * @typedef {object} Listener
 * @property {() => void} begin A stroke begins.
 * @property {(stop?: import("./line.js").Stop) => void} moved
 * @property {(move: string, share: number) => void} lean The finger is part of the way to a cell.
 * @property {() => void} missed A touch was nowhere that the line could go.
 * @property {() => void} end
 */

// In cells. Corners belong to no cell, so a finger that cuts one draws no detour.
const REACH = 0.56;
const SAMPLE = 0.1;
/** A touch this near the head is meant for it, and must not cut the line beside it. */
const HEAD_REACH = 0.7;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "L", ArrowUp: "U", ArrowDown: "D", ArrowRight: "R" };

/**
 * @param {HTMLElement} board
 * @param {import("./line.js").Line} line
 * @param {Listener} listener
 */
export function listen(board, line, listener) {
	/** @type {number | undefined} */
	let pointer;
	let point = [0, 0];
	let visited = OFF_BOARD;
	let grazed = OFF_BOARD;

	/** Row and column, whole at a cell's centre. A finger may stray past the edge. @param {PointerEvent} event */
	function pointOf(event) {
		const { top, left, width } = board.getBoundingClientRect();
		const pitch = width / line.grid.width;
		/** @param {number} pixels @param {number} cells */
		const within = (pixels, cells) => Math.max(0, Math.min(cells - 1, pixels / pitch - 0.5));
		return [
			within(event.clientY - top, line.grid.height),
			within(event.clientX - left, line.grid.width),
		];
	}

	/** The moves from the head to a cell: those along the column, and those along the row. @param {number} cell */
	function legsTo(cell) {
		const [down, right] = line.place(cell).map((to, axis) => to - line.place(line.head)[axis]);
		return [
			(down < 0 ? "U" : "D").repeat(Math.abs(down)),
			(right < 0 ? "L" : "R").repeat(Math.abs(right)),
		];
	}

	/** @param {number} cell */
	function touch(cell) {
		const [vertical, level] = legsTo(cell);
		if (line.cells.includes(cell)) line.cutAt(cell);
		else if (vertical && level) return listener.missed();
		else return listener.moved(line.move(vertical + level));
		listener.moved();
	}

	/** @param {number} cell */
	function dragTo(cell) {
		const [vertical, level] = legsTo(cell);
		const isFromHead = visited === line.head;
		let stop;
		// Only retracing takes back: a finger that strays onto an older part cuts nothing.
		if (line.cells.slice(isFromHead ? -3 : -2).includes(cell)) line.cutAt(cell);
		else if (!(vertical && level)) stop = line.move(vertical + level);
		else if (isFromHead && !line.cells.includes(cell)) stop = roundCorner(vertical, level);
		visited = cell;
		listener.moved(stop);
	}

	/** By the side that the finger grazed, or else by the other. @param {string} one @param {string} other */
	function roundCorner(one, other) {
		const head = line.head;
		if (line.beside(head, one[0]) !== grazed) [one, other] = [other, one];
		for (const moves of [one + other, other + one]) {
			if (!line.move(moves)) return;
			line.cutAt(head);
		}
		return line.move(one + other);
	}

	/** Visit every cell between two events, however fast the swipe. @param {number[]} to */
	function sweep(to) {
		const samples = Math.ceil(Math.hypot(to[0] - point[0], to[1] - point[1]) / SAMPLE);
		for (let i = 1; i <= samples && !line.isFinished; i++) {
			const [y, x] = point.map((from, axis) => from + ((to[axis] - from) * i) / samples);
			const [row, column] = [Math.round(y), Math.round(x)];
			const cell = line.at(row, column);
			if (cell === visited) continue;
			if (Math.hypot(y - row, x - column) < REACH) dragTo(cell);
			else if (line.way(visited, cell)) grazed = cell;
		}
		point = to;
	}

	board.addEventListener("pointerdown", (event) => {
		if (!event.isPrimary || event.button || line.isFinished) return;
		pointer = event.pointerId;
		board.setPointerCapture(pointer);
		point = pointOf(event);
		const [row, column] = line.place(line.head);
		const isOnHead = Math.hypot(point[0] - row, point[1] - column) < HEAD_REACH;
		visited = isOnHead ? line.head : line.at(Math.round(point[0]), Math.round(point[1]));
		listener.begin();
		touch(visited);
	});

	board.addEventListener("pointermove", (event) => {
		if (event.pointerId !== pointer) return;
		for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) sweep(pointOf(each));
		if (visited !== line.head || line.isFinished) return;
		const [down, right] = line.place(visited).map((centre, axis) => point[axis] - centre);
		const move = Math.abs(down) > Math.abs(right) ? (down < 0 ? "U" : "D") : right < 0 ? "L" : "R";
		listener.lean(move, Math.max(Math.abs(down), Math.abs(right)));
	});

	for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
		board.addEventListener(name, (event) => {
			if (event.pointerId !== pointer) return;
			pointer = undefined;
			listener.end();
		});
	}

	// Or Chromium takes a quick stroke for a fling, and swallows the next tap on a button to stop it.
	board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

	// A screen reader activates a cell with a click that no pointer made.
	board.addEventListener("click", ({ detail, target }) => {
		const cell = [...board.querySelectorAll("[data-cell]")].indexOf(
			/** @type {Element} */ (target),
		);
		if (detail || cell < 0 || line.isFinished) return;
		listener.begin();
		touch(cell);
		listener.end();
	});

	addEventListener("keydown", (event) => {
		const move = KEYS[event.key];
		if (!move || event.altKey || event.metaKey || line.isFinished) return;
		event.preventDefault();
		listener.begin();
		const isBack = line.beside(line.head, move) === line.cells.at(-2);
		if (isBack) line.cells.pop();
		listener.moved(isBack ? undefined : line.move(move));
		listener.end();
	});
}
