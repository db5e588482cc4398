import { ia as isRecord } from "./query-TnQdgv87.js";
const { closeSync, openSync, readSync } = process.getBuiltinModule("node:fs");
//#region src/hosts/agents/transcripts/rows.ts
const CHUNK = 64 * 1024;
function rowIn(parts) {
	try {
		const row = JSON.parse(Buffer.concat(parts).toString().trim());
		return isRecord(row) ? row : void 0;
	} catch {
		return;
	}
}
/** The rows from byte `start` on, each with the byte that follows it. Damaged lines, and a torn last one, are skipped. */
function* rowsFrom(path, start) {
	const file = openSync(path, "r");
	try {
		let parts = [];
		for (let position = start;;) {
			const buffer = Buffer.allocUnsafe(CHUNK);
			const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK, position));
			if (chunk.length === 0) {
				const last = rowIn(parts);
				if (last) yield [last, position];
				return;
			}
			let from = 0;
			for (let end; (end = chunk.indexOf("\n", from)) >= 0; from = end + 1, parts = []) {
				const row = rowIn([...parts, chunk.subarray(from, end)]);
				if (row) yield [row, position + end + 1];
			}
			parts.push(chunk.subarray(from));
			position += chunk.length;
		}
	} finally {
		closeSync(file);
	}
}
/** Up to `length` bytes that end at byte `end`. */
function bytesBefore(path, end, length) {
	const [file, buffer] = [openSync(path, "r"), Buffer.alloc(Math.min(end, length))];
	try {
		return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, end - buffer.length));
	} finally {
		closeSync(file);
	}
}
/** `value` if it is a text, and otherwise the empty one. */
const textOf = (value) => typeof value === "string" ? value : "";
/** The objects in `value`, if it is a list. */
const recordsIn = (value) => Array.isArray(value) ? value.filter(isRecord) : [];
/** The words of a message or a tool's result: a text, or blocks of which some have one. */
const wordsIn = (content) => textOf(content) || recordsIn(content).flatMap((block) => textOf(block.text) || []).join("\n");
//#endregion
export { wordsIn as a, textOf as i, recordsIn as n, rowsFrom as r, bytesBefore as t };
