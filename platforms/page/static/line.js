// The rules, as the server has them. A cell is its place in reading order, from 0.

/**
 * @typedef {{width: number, height: number, start: number, end: number | null,
 *   holes: number[], numbers: number[], walls: [number, number][]}} Grid
 * @typedef {"edge" | "hole" | "wall" | "covered" | "number_out_of_turn" | "end_too_soon"} Obstacle
 * @typedef {{obstacle: Obstacle, cell: number}} Stop
 */

export const OFF_BOARD = -1;
/** @type {Record<string, [number, number]>} */
export const STEPS = { L: [0, -1], U: [-1, 0], D: [1, 0], R: [0, 1] };

export class Line {
	/** @param {Grid} grid */
	constructor(grid) {
		this.grid = grid;
		this.size = grid.width * grid.height - grid.holes.length;
		this.cells = [grid.start];
	}

	get head() {
		return this.cells[this.cells.length - 1];
	}

	get isFinished() {
		return this.cells.length === this.size;
	}

	get nextNumber() {
		return this.grid.numbers.find((cell) => !this.cells.includes(cell));
	}

	/** The line from its start, such as "RRD". */
	get moves() {
		return this.cells
			.slice(1)
			.map((cell, i) => this.way(this.cells[i], cell))
			.join("");
	}

	set moves(moves) {
		this.cells = [this.grid.start];
		for (const move of moves) this.move(move);
	}

	/** @param {number} cell */
	place(cell) {
		return [Math.floor(cell / this.grid.width), cell % this.grid.width];
	}

	/** @param {number} row @param {number} column */
	at(row, column) {
		const { width, height } = this.grid;
		return row < 0 || row >= height || column < 0 || column >= width
			? OFF_BOARD
			: row * width + column;
	}

	/** @param {number} cell @param {string} move */
	beside(cell, move) {
		const [row, column] = this.place(cell);
		return this.at(row + STEPS[move][0], column + STEPS[move][1]);
	}

	/** The move from one cell to its neighbour. @param {number} from @param {number} to */
	way(from, to) {
		return Object.keys(STEPS).find((move) => this.beside(from, move) === to) ?? "";
	}

	/** @param {string} move @returns {Obstacle | undefined} */
	obstacle(move) {
		const { holes, walls, numbers, end } = this.grid;
		const cell = this.beside(this.head, move);
		if (cell === OFF_BOARD) return "edge";
		if (holes.includes(cell)) return "hole";
		if (walls.some((wall) => wall.includes(cell) && wall.includes(this.head))) return "wall";
		if (this.cells.includes(cell)) return "covered";
		if (numbers.includes(cell) && cell !== this.nextNumber) return "number_out_of_turn";
		if (cell === end && this.cells.length + 1 < this.size) return "end_too_soon";
	}

	waysOn() {
		return Object.keys(STEPS).filter((move) => !this.obstacle(move));
	}

	/** Make moves until one is not allowed. @param {string} moves @returns {Stop | undefined} */
	move(moves) {
		for (const move of moves) {
			const cell = this.beside(this.head, move);
			const obstacle = this.obstacle(move);
			if (obstacle) return { obstacle, cell };
			this.cells.push(cell);
		}
	}

	/** @param {number} cell One that the line covers. */
	cutAt(cell) {
		this.cells.length = this.cells.indexOf(cell) + 1;
	}

	/** Go back to where there last was a choice. */
	backToChoice() {
		while (this.cells.length > 1) {
			this.cells.pop();
			if (this.waysOn().length > 1) return;
		}
	}
}
