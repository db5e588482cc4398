import { L as UserError, O as decode, n as isRecord, o as recordOf, w as estimateTokens } from "./layers-CsWKy3Xl.js";
import { t as senderOf } from "./sender-D0Xd-wiU.js";
import { join } from "node:path";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { Decompress } from "fzstd";
//#region src/profile/session-log.ts
const ZSTD_MAGIC = 4247762216;
const LARGEST = 400 * 2 ** 20;
/** The host appends a frame for each batch, and Node's own decoder stops after the first. */
function decompress(bytes) {
	const parts = [];
	let size = 0;
	try {
		new Decompress((part) => {
			if ((size += part.length) > LARGEST) throw new RangeError("too large");
			parts.push(part.slice());
		}).push(bytes, true);
		return {
			bytes: Buffer.concat(parts),
			torn: false
		};
	} catch {
		return {
			bytes: Buffer.concat(parts),
			torn: true
		};
	}
}
function rowOf(line) {
	try {
		return recordOf(JSON.parse(line));
	} catch {
		return {};
	}
}
/** `path` is a log, or a session's folder. */
function inspectLog(path) {
	const inside = statSync(path).isDirectory() ? readdirSync(path).filter((name) => /^session.*\.jsonl/.test(name)) : void 0;
	const file = inside ? join(path, inside.toSorted().at(-1) ?? "session.jsonl") : path;
	if (statSync(file).size > LARGEST) throw new UserError(`${file} is over 400 MB.`, `${file} 超过 400 MB。`);
	const raw = readFileSync(file);
	const { bytes, torn } = raw.length >= 4 && raw.readUInt32LE() === ZSTD_MAGIC ? decompress(raw) : {
		bytes: raw,
		torn: false
	};
	const result = {
		file,
		events: Object.create(null),
		injected: Object.create(null),
		unreadable: Number(torn)
	};
	for (const line of decode(bytes).split(/[\r\n]+/)) {
		const { type, data } = rowOf(line);
		if (typeof type !== "string") {
			if (line.trim()) result.unreadable++;
			continue;
		}
		result.events[type] = (result.events[type] ?? 0) + 1;
		const { source, content } = recordOf(data);
		if (type !== "user/message" || !isRecord(source) || typeof source.kind !== "string" || source.kind === "user") continue;
		const text = [content].flat().map((block) => recordOf(block).text ?? "").join("");
		const tally = result.injected[senderOf({ source: {
			...source,
			kind: source.kind
		} })] ??= {
			count: 0,
			bytes: 0,
			tokens: 0
		};
		tally.count++;
		tally.bytes += Buffer.byteLength(text);
		tally.tokens += estimateTokens(text);
	}
	if (Object.keys(result.events).length === 0) throw new UserError(`${file} is not a DSH session log.`, `${file} 不是 DSH 会话日志。`);
	return result;
}
//#endregion
export { inspectLog };
