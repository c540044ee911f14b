// Telegram's Mini App events, spoken directly so that no script comes from elsewhere.

const launch = new URLSearchParams(location.hash.slice(1));
const version = launch.get("tgWebAppVersion");
const host = /** @type {any} */ (window);
const root = document.documentElement;
const events = new EventTarget();
const COLOURS = {
	bg_color: "ground",
	text_color: "ink",
	button_color: "accent",
	button_text_color: "on-accent",
};

export const inTelegram = version !== null;
export const initData = launch.get("tgWebAppData");
export const personalKey = launch.get("key");

/** False if there is no client of at least that version.
 * @param {string} eventType @param {object | string} eventData
 */
export function post(eventType, eventData = "", since = "6.0") {
	if (!version || version.localeCompare(since, "en", { numeric: true }) < 0) return false;
	const message = JSON.stringify({ eventType, eventData });
	if (host.TelegramWebviewProxy)
		host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
	else if (host.external?.notify) host.external.notify(message);
	else if (parent !== window) parent.postMessage(message, "*");
	return true;
}

/** @param {string} name @param {(data: any) => void} listener */
export function on(name, listener, once = false) {
	events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
		once,
	});
}

/** @param {"step" | "warning" | "success"} kind */
export function haptic(kind) {
	const feedback =
		kind === "step"
			? { type: "selection_change" }
			: { type: "notification", notification_type: kind };
	if (post("web_app_trigger_haptic_feedback", feedback, "6.1") || kind === "step") return;
	if (navigator.userActivation?.hasBeenActive)
		navigator.vibrate?.(kind === "success" ? [20, 60, 40] : 15);
}

/** @param {string} url An address at t.me. */
export function openLink(url) {
	const { pathname, search } = new URL(url);
	return post("web_app_open_tg_link", { path_full: pathname + search }, "6.1");
}

/** Whether the bot may write to the user, who is asked if need be. @returns {Promise<boolean>} */
export function mayWrite() {
	const user = JSON.parse(new URLSearchParams(initData ?? "").get("user") ?? "{}");
	return new Promise((answer) => {
		on("write_access_requested", ({ status }) => answer(status === "allowed"), true);
		if (user.allows_write_to_pm || !post("web_app_request_write_access", "", "6.9")) answer(true);
	});
}

/** Follow Telegram's theme, or else the system's. @param {() => void} changed */
export function followTheme(changed) {
	const system = matchMedia("(prefers-color-scheme: dark)");
	let theme = JSON.parse(launch.get("tgWebAppThemeParams") ?? "{}");
	function apply() {
		for (const [name, ours] of Object.entries(COLOURS))
			root.style.setProperty(`--${ours}`, theme[name] ?? "");
		const green = theme.bg_color?.slice(3, 5);
		root.dataset.theme = (green ? Number.parseInt(green, 16) < 128 : system.matches)
			? "dark"
			: "light";
		changed();
	}
	on("theme_changed", (data) => {
		theme = data.theme_params;
		apply();
	});
	system.addEventListener("change", apply);
	apply();
}

export function connect() {
	if (!inTelegram) return;
	/** @param {string} name @param {unknown} detail */
	const receiveEvent = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
	host.Telegram = { WebView: { receiveEvent } };
	host.TelegramGameProxy = { receiveEvent };
	host.TelegramGameProxy_receiveEvent = receiveEvent;
	addEventListener("message", ({ source, data }) => {
		if (source !== parent || source === window) return;
		const { eventType, eventData } = JSON.parse(data);
		receiveEvent(eventType, eventData);
	});
	for (const area of ["safe_area", "content_safe_area"]) {
		on(`${area}_changed`, (insets) => {
			for (const side of ["top", "bottom"])
				root.style.setProperty(`--${area}-${side}`, `${insets[side]}px`);
		});
		post(`web_app_request_${area}`, "", "8.0");
	}
	if (parent !== window) post("iframe_ready");
	post("web_app_expand");
	// Or drawing downwards would close the page.
	post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
	post("web_app_ready");
}
