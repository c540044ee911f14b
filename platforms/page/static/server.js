// Asking the server, and keeping the line safe until the server has it.

import { pause } from "./dom.js";
import { initData, personalKey } from "./telegram.js";

/**
 * @typedef {{id: number, version: number, moves: string, hints: number, seconds: number,
 *   result?: import("./result.js").Result}} Attempt
 * @typedef {{attempt: Attempt, outdated?: boolean, remark?: string, crossed?: number[],
 *   ringed?: number[]}} Answer
 */

// In milliseconds.
const PATIENCE = 10_000;
const LONGEST_RETRY = 4000;
const GAP_BETWEEN_STROKES = 300;
const GAP_WITHIN_STROKE = 1000;

/** The server's last word: asking again would not help. */
export class Refusal extends Error {
	/** @param {{message: string, link?: {label: string, url: string}}} body */
	constructor({ message, link }) {
		super(message);
		this.link = link;
	}
}

/** @param {string} route @param {object} body */
export async function ask(route, body) {
	const abort = new AbortController();
	setTimeout(() => abort.abort(), PATIENCE);
	const response = await fetch(`api/${route}`, {
		method: "POST",
		headers: { Authorization: initData ? `tma ${initData}` : `Bearer ${personalKey ?? ""}` },
		body: JSON.stringify(body),
		keepalive: true,
		signal: abort.signal,
	});
	const answer = await response.json();
	if (response.ok) return answer;
	throw response.status >= 500 || response.status === 429
		? new Error(answer.message)
		: new Refusal(answer);
}

/** Try until there is an answer. @template T @param {() => Promise<T>} call */
export async function persist(call, failed = () => {}) {
	for (let wait = 250; ; wait = Math.min(2 * wait, LONGEST_RETRY)) {
		try {
			return await call();
		} catch (error) {
			if (error instanceof Refusal) throw error;
			failed();
			await pause(wait * (0.5 + Math.random()));
		}
	}
}

/** Sends the newest line, one request at a time. */
export class Saver {
	/**
	 * @param {Attempt} attempt @param {string} level
	 * @param {{heard: (attempt: Attempt, isForeign: boolean) => void, offline: () => void,
	 *   refused: (error: Refusal) => void}} listener
	 */
	constructor(attempt, level, listener) {
		this.attempt = attempt;
		this.listener = listener;
		this.key = `snakeline ${level} ${attempt.id}`;
		this.moves = attempt.moves;
		/** What the server may hold of ours, since an answer can be lost. */
		this.ours = [attempt.moves];
		this.queue = Promise.resolve();
		this.timer = this.sentAt = 0;
		this.isQueued = false;
		try {
			const kept = JSON.parse(localStorage[this.key]);
			if (kept.ours.includes(attempt.moves) && !attempt.result) this.moves = kept.moves;
		} catch {
			// Nothing was left unsent, or storage is blocked.
		}
	}

	get isSaved() {
		return this.ours.every((moves) => moves === this.moves);
	}

	/** @param {string} moves @param {"drawing" | "lifted" | "now"} urgency */
	save(moves, urgency) {
		this.moves = moves;
		this.keep();
		const gap = { drawing: GAP_WITHIN_STROKE, lifted: GAP_BETWEEN_STROKES, now: 0 }[urgency];
		const wait = this.sentAt + gap - performance.now();
		clearTimeout(this.timer);
		if (wait > 0) this.timer = setTimeout(() => this.flush(), wait);
		else this.flush();
	}

	flush() {
		if (this.isQueued || this.isSaved) return;
		this.isQueued = true;
		const send = async () => this.isSaved || this.send("line");
		this.inTurn(() => {
			this.isQueued = false;
			return persist(send, this.listener.offline);
		});
	}

	/** @template T @param {() => Promise<T>} call @returns {Promise<T | undefined>} */
	inTurn(call) {
		const done = this.queue.then(call).catch((error) => {
			if (error instanceof Refusal) this.listener.refused(error);
			else this.listener.offline();
			return undefined;
		});
		this.queue = done.then(() => {});
		return done;
	}

	/** @param {"line" | "hint"} route @returns {Promise<Answer>} */
	async send(route) {
		const { moves, attempt } = this;
		if (!this.ours.includes(moves)) this.ours.push(moves);
		this.keep();
		this.sentAt = performance.now();
		/** @type {Answer} */
		const answer = await ask(route, { attempt: attempt.id, version: attempt.version, moves });
		if (!answer.outdated) this.ours = [answer.attempt.moves];
		const isForeign = this.hear(answer.attempt);
		return answer.outdated && !isForeign ? this.send(route) : answer;
	}

	/** Take in the server's state. True if it was played elsewhere, which wins. @param {Attempt} attempt */
	hear(attempt) {
		const isForeign = Boolean(attempt.result) || !this.ours.includes(attempt.moves);
		if (isForeign) this.moves = attempt.moves;
		[this.attempt, this.ours] = [attempt, [attempt.moves]];
		this.keep();
		this.listener.heard(attempt, isForeign);
		return isForeign;
	}

	keep() {
		try {
			if (this.isSaved) localStorage.removeItem(this.key);
			else localStorage[this.key] = JSON.stringify({ ours: this.ours, moves: this.moves });
		} catch {
			// Storage is blocked, as it may be in a frame.
		}
	}
}
