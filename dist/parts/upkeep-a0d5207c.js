import { MINUTE, detached } from "./query-c9de1371.js";
// src/shared/upkeep.ts
const UPKEEP_MS = 2 * MINUTE;
/** From a use until it is stopped, calls one of two functions every two minutes: by whether there was a use meanwhile. */
var Upkeep = class {
	#tasks;
	#timer;
	#used = false;
	constructor(tasks) {
		this.#tasks = tasks;
	}
	noteUse() {
		this.#used = true;
		this.#timer ??= detached(() => setInterval(() => {
			this.#tasks[this.#used ? "used" : "idle"]();
			this.#used = false;
		}, UPKEEP_MS)).unref();
	}
	stop() {
		clearInterval(this.#timer);
		this.#timer = void 0;
	}
};
export { Upkeep };
