// The board: tiles, numbers and walls as elements, and the line on a canvas between them.

import { add, fill, flash, prefersStill } from "./dom.js";
import { STEPS } from "./line.js";

const SHADES = {
	light: [
		[0, 140, 128],
		[28, 100, 220],
		[112, 52, 196],
		[186, 20, 92],
	],
	dark: [
		[16, 176, 160],
		[62, 132, 246],
		[150, 98, 240],
		[232, 68, 136],
	],
};
const LARGEST_PITCH = 92;
const LINE_WIDTH = 0.46;
const EASE_MILLISECONDS = 55;

/** The line's colour, at a share of its whole length. @param {number} share */
export function shade(share) {
	const stops = SHADES[document.documentElement.dataset.theme === "dark" ? "dark" : "light"];
	const index = Math.min(Math.floor(share * 3), 2);
	const mixed = stops[index].map(
		(from, i) => from + (stops[index + 1][i] - from) * (share * 3 - index),
	);
	return `rgb(${mixed.map(Math.round)})`;
}

export class Board {
	/** @param {HTMLElement} element @param {import("./line.js").Line} line @param {import("./dom.js").Words} words */
	constructor(element, line, words) {
		this.element = element;
		this.line = line;
		this.words = words;
		const { width, height, walls } = line.grid;
		const rows = Array.from({ length: height }, () => add(element, "div"));
		for (const row of rows) row.setAttribute("role", "row");
		this.tiles = Array.from({ length: width * height }, (_, cell) =>
			this.addTile(rows[line.place(cell)[0]], cell),
		);
		this.walls = walls.map(([first, second]) =>
			add(this.tiles[first], "i", `wall ${line.way(first, second)}`),
		);
		this.canvas = add(element, "canvas");
		this.canvas.setAttribute("aria-hidden", "true");
		// The canvas shows `reach` steps along `drawn`, and eases to `goal` steps along `aimed`.
		this.drawn = this.aimed = [line.grid.start];
		this.reach = this.goal = this.frame = this.paintedAt = 0;
		const stage = /** @type {HTMLElement} */ (element.parentElement);
		new ResizeObserver(() => this.fit(stage)).observe(stage);
	}

	/** @param {HTMLElement} row @param {number} cell */
	addTile(row, cell) {
		const { holes, numbers, start, end } = this.line.grid;
		const tile = add(row, "div", holes.includes(cell) ? "hole" : "tile");
		tile.id = `cell-${cell}`;
		tile.dataset.cell = this.line
			.place(cell)
			.map((index) => index + 1)
			.join();
		tile.setAttribute("role", "gridcell");
		if (numbers.includes(cell)) add(tile, "b", "number", `${numbers.indexOf(cell) + 1}`);
		else if (cell === start) add(tile, "b", "start");
		else if (cell === end) add(tile, "b", "end");
		return tile;
	}

	/** @param {number} cell @param {number} step */
	label(cell, step) {
		const { words, line } = this;
		const { holes, numbers, walls, start, end } = line.grid;
		const [row, column] = line.place(cell);
		const across = walls
			.filter((wall) => wall.includes(cell))
			.map(([a, b]) => (a === cell ? b : a));
		return [
			fill(words.cell, { row: row + 1, column: column + 1 }),
			holes.includes(cell) && words.noTile,
			numbers.includes(cell) && fill(words.number, { number: numbers.indexOf(cell) + 1 }),
			cell === start && words.start,
			cell === end && words.end,
			...across.map((other) => words[`wall${line.way(cell, other)}`]),
			step >= 0 && fill(words.step, { count: step + 1, total: line.size }),
		]
			.filter(Boolean)
			.join(", ");
	}

	/** @param {HTMLElement} stage */
	fit({ clientWidth, clientHeight }) {
		const { width, height } = this.line.grid;
		const pitch = Math.floor(Math.min(clientWidth / width, clientHeight / height, LARGEST_PITCH));
		this.element.style.setProperty("--pitch", `${pitch}px`);
		this.canvas.width = pitch * width * devicePixelRatio;
		this.canvas.height = pitch * height * devicePixelRatio;
		this.paint();
	}

	/** Show the line as it now is: at once under a finger, and otherwise running there. */
	update(atOnce = false) {
		const { cells, size, head, nextNumber } = this.line;
		this.tiles.forEach((tile, cell) => {
			const step = cells.indexOf(cell);
			tile.setAttribute("aria-selected", `${step >= 0}`);
			tile.setAttribute("aria-label", this.label(cell, step));
			tile.classList.toggle("head", cell === head);
			tile.classList.toggle("next", cell === nextNumber);
			if (step < 0) return;
			tile.style.setProperty("--shade", shade(step / size));
			tile.style.setProperty("--along", `${step / size}`);
		});
		this.element.setAttribute("aria-activedescendant", this.tiles[head].id);
		this.aim([...cells], cells.length - 1, atOnce);
	}

	/** Keep the tip under a finger that is between cells. @param {string} move @param {number} share */
	lean(move, share) {
		const { line } = this;
		const [cell, last] = [line.beside(line.head, move), line.cells.length - 1];
		if (cell === line.cells[last - 1]) this.aim([...line.cells], last - share, true);
		else this.aim([...line.cells, cell], line.obstacle(move) ? last : last + share, true);
	}

	/** @param {number[]} cells @param {number} goal @param {boolean} atOnce */
	aim(cells, goal, atOnce) {
		[this.aimed, this.goal] = [cells, goal];
		if (atOnce || prefersStill()) [this.drawn, this.reach] = [cells, goal];
		if (this.frame) return;
		this.paintedAt = performance.now();
		this.frame = requestAnimationFrame(() => this.animate());
	}

	animate() {
		const parting = this.drawn.findIndex((cell, i) => cell !== this.aimed[i]);
		if (parting < 0 || this.reach <= parting - 1) this.drawn = this.aimed;
		const target = this.drawn === this.aimed ? this.goal : parting - 1;
		const now = performance.now();
		const left = (target - this.reach) * Math.exp((this.paintedAt - now) / EASE_MILLISECONDS);
		this.reach = Math.abs(left) < 0.02 ? target : target - left;
		this.paintedAt = now;
		this.paint();
		const isThere = this.drawn === this.aimed && this.reach === this.goal;
		this.frame = isThere ? 0 : requestAnimationFrame(() => this.animate());
	}

	paint() {
		const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
		const { grid, size } = this.line;
		const scale = this.canvas.width / grid.width;
		pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
		pen.clearRect(-1, -1, grid.width + 1, grid.height + 1);
		pen.lineWidth = LINE_WIDTH;
		pen.lineCap = "round";
		let [y, x] = this.line.place(grid.start);
		for (let step = 0; step < this.reach; step++) {
			const [down, right] = STEPS[this.line.way(this.drawn[step], this.drawn[step + 1])];
			const gradient = pen.createLinearGradient(x, y, x + right, y + down);
			gradient.addColorStop(LINE_WIDTH / 2, shade(step / size));
			gradient.addColorStop(1 - LINE_WIDTH / 2, shade((step + 1) / size));
			pen.strokeStyle = gradient;
			pen.beginPath();
			pen.moveTo(x, y);
			x += right * Math.min(1, this.reach - step);
			y += down * Math.min(1, this.reach - step);
			pen.lineTo(x, y);
			pen.stroke();
		}
		for (const [radius, colour] of /** @type {const} */ ([
			[0.31, shade(this.reach / size)],
			[0.12, "#fff"],
		])) {
			pen.fillStyle = colour;
			pen.beginPath();
			pen.arc(x, y, radius, 0, 2 * Math.PI);
			pen.fill();
		}
	}

	/** Point out what has stopped the line. @param {import("./line.js").Stop} stop */
	refuse({ obstacle, cell }) {
		const { grid, head } = this.line;
		const wall =
			this.walls[grid.walls.findIndex((each) => each.includes(cell) && each.includes(head))];
		flash(obstacle === "wall" ? wall : (this.tiles[cell] ?? this.tiles[head]), "refused");
	}

	/** Mark the cells that a hint speaks of. @param {number[]} crossed @param {number[]} ringed */
	mark(crossed = [], ringed = []) {
		for (const old of this.element.querySelectorAll(".mark")) old.remove();
		for (const cell of crossed) add(this.tiles[cell], "i", "mark cross");
		for (const cell of ringed) add(this.tiles[cell], "i", "mark ring");
	}
}
