import { Yi as decode, ia as isRecord, ma as estimateTokens, oa as recordOf, qa as UserError } from "./query-TnQdgv87.js";
import { t as senderOf } from "./sender-D8KSzv4p.js";
const { readFileSync, readdirSync, statSync } = process.getBuiltinModule("node:fs");
const { join, resolve } = process.getBuiltinModule("node:path");
import { Decompress } from "fzstd";
//#region src/hosts/dsh/profile/session-log.ts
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
/** Counts the rows of a log, and the messages in it that no person sent. */
function tallyRows(rows) {
	const result = {
		events: Object.create(null),
		injected: Object.create(null),
		unreadable: 0
	};
	for (const { type, data } of rows) {
		if (typeof type !== "string") {
			result.unreadable++;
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
	return result;
}
/** Later hosts can keep sessions in a database under their root, and then stop writing to the log files. */
function requireCurrentLog(file) {
	const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
	const database = [
		"..",
		"../..",
		"../../.."
	].map((root) => resolve(file, root, ".segments", "sessions.sqlite")).find((path) => [path, `${path}-wal`].some((part) => (statSync(part, { throwIfNoEntry: false })?.mtimeMs ?? 0) > written));
	if (!database) return;
	throw new UserError(`DSH keeps these sessions in ${database}, so their log files are missing or may be out of date. Run /daybook inspect in the session.`, `DSH 把这些会话存放在 ${database}，其日志文件不存在或可能已过时。请在该会话中运行 /daybook inspect。`);
}
function* rowsIn(text) {
	for (const line of text.split(/[\r\n]+/)) if (line.trim()) yield rowOf(line);
}
/** Tallies the log at `path`, or in the session's folder at `path`. */
function inspectLog(path) {
	const inside = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path).filter((name) => /^session.*\.jsonl/.test(name)) : void 0;
	const file = inside ? join(path, inside.toSorted().at(-1) ?? "session.jsonl") : path;
	requireCurrentLog(file);
	if (statSync(file).size > LARGEST) throw new UserError(`${file} is over 400 MB.`, `${file} 超过 400 MB。`);
	const raw = readFileSync(file);
	const { bytes, torn } = raw.length >= 4 && raw.readUInt32LE() === ZSTD_MAGIC ? decompress(raw) : {
		bytes: raw,
		torn: false
	};
	const tally = tallyRows(rowsIn(decode(bytes)));
	if (Object.keys(tally.events).length === 0) throw new UserError(`${file} is not a DSH session log.`, `${file} 不是 DSH 会话日志。`);
	return {
		file,
		...tally,
		unreadable: tally.unreadable + Number(torn)
	};
}
//#endregion
export { tallyRows as n, inspectLog as t };
