const { hash } = process.getBuiltinModule("node:crypto");
const { existsSync, statSync } = process.getBuiltinModule("node:fs");
import { ancestors, explain, hearWishes, projectOf, realFolder, shouldYield, signatureOf, storeFor, yieldToEventLoop } from "./query-c9de1371.js";
import { AGENT_NAMES, isConnected } from "./connections-be39e1c0.js";
import { FORMATS, __exportAll, bytesBefore, listTranscripts, rowKey, rowsFrom } from "./listing-b38060f7.js";
// src/hosts/agents/transcripts/read.ts
var read_exports = /* @__PURE__ */ __exportAll({ readTranscripts: () => readTranscripts });
/** How long a waiting step lets the transcripts be read. */
const HURRIED_MS = 400;
/** A long transcript is handed over in parts of this many bytes. */
const PART = 4e6;
/** Tells a file that has grown from one that was rewritten. */
const sealAt = (path, offset) => hash("md5", bytesBefore(path, offset, 256)).slice(0, 8);
const emptyGain = () => ({
	turns: [],
	inherited: [],
	actions: /* @__PURE__ */ new Map(),
	toolOutput: []
});
/** Whether a session that goes on in `folder` has left the project. Its shell may enter a submodule, or a folder that is gone now. */
function hasLeft({ caller, store }, transcript, folder) {
	const real = realFolder(folder);
	if (real === transcript.folder || storeFor(caller, real) === store) return false;
	return ![...ancestors(real)].some((dir) => dir === transcript.folder || dir === store.root) || !!projectOf(caller, real)?.state.decision;
}
async function partFrom(reading, transcript, start, away) {
	const format = FORMATS[reading.agent];
	const part = {
		gain: emptyGain(),
		elsewhere: emptyGain(),
		away,
		end: start,
		all: true
	};
	let current = "";
	for (const [row, end] of rowsFrom(transcript.path, start)) {
		const folder = format.folderIn(row) || current;
		if (folder !== current) part.away = hasLeft(reading, transcript, folder);
		current = folder;
		format.take(row, part.away ? part.elsewhere : part.gain, transcript);
		part.end = end;
		if (end - start > PART) return {
			...part,
			all: false
		};
		if (shouldYield()) await yieldToEventLoop();
	}
	return part;
}
const createdAt = ({ path }) => statSync(path).birthtimeMs;
/** Claude Code's fork begins with a copy of its parent's rows, and does not name it. */
function withCopiedRows(fork, transcripts) {
	const elders = transcripts.filter(({ id, firstRow }) => firstRow && firstRow === fork.firstRow && id !== fork.id).filter((other) => (createdAt(other) - createdAt(fork) || other.id.localeCompare(fork.id)) < 0);
	if (elders.length === 0) return fork;
	const keys = elders.flatMap(({ path }) => Array.from(rowsFrom(path, 0), ([row]) => rowKey(row) ?? []).flat());
	return {
		...fork,
		parent: elders[0].id,
		copiedRows: new Set(keys)
	};
}
/** Codex's fork names its parent and copies nothing, so the wishes and secrets that it inherits are read there. */
function ancestorsTurns(agent, { parent }, transcripts) {
	const found = transcripts.find(({ id }) => id === parent);
	if (!found) return [];
	const gain = emptyGain();
	for (const [row] of rowsFrom(found.path, 0)) FORMATS[agent].take(row, gain, found);
	return [...ancestorsTurns(agent, found, transcripts.filter((other) => other !== found)), ...gain.turns];
}
/** A cursor is the file's signature once all is read, the offset, its seal, and `away` if so. Gives whether the end was reached. */
async function readTranscript(reading, transcript, stats) {
	const { caller, store, agent, deadline, transcripts = [] } = reading;
	const { id, folder, path } = transcript;
	const signature = signatureOf(stats);
	for (let resends = 0; resends < 3;) {
		const known = store.cursorOf({
			agent,
			id
		});
		const [readAt, offset, seal, wasAway] = known?.split(" ") ?? [];
		if (readAt === signature) return true;
		if (performance.now() > deadline) return false;
		const isEditedInPlace = readAt !== "-" && Number(offset) === stats.size;
		const start = resends === 0 && !isEditedInPlace && seal && sealAt(path, Number(offset)) === seal ? Number(offset) : 0;
		if ((start === 0 || readAt === "-") && !transcript.copiedRows) transcript = withCopiedRows(transcript, transcripts);
		const { gain, elsewhere, away, end, all } = await partFrom(reading, transcript, start, start > 0 && !!wasAway);
		gain.understood ||= elsewhere.understood;
		if (start === 0 && gain.inherited.length === 0) gain.inherited = ancestorsTurns(agent, transcript, transcripts);
		if (start === 0 && all && gain.strange && !gain.understood) {
			await store.skip({
				agent,
				id,
				folder,
				cursor: signature
			}, "its format is not understood");
			return true;
		}
		const parent = transcript.parent ?? gain.parent;
		const cursor = `${all ? signature : "-"} ${end} ${sealAt(path, end)}${away ? " away" : ""}`;
		const foreign = [...elsewhere.inherited, ...elsewhere.turns];
		if (foreign.length > 0) await hearWishes(caller.home, {
			agent,
			id,
			folder,
			cursor,
			turns: foreign
		});
		const outcome = await store.put(caller, {
			agent,
			id,
			folder,
			cursor: start > 0 || gain.understood || !all ? cursor : signature,
			after: start > 0 ? known : void 0,
			title: gain.title,
			turns: gain.turns,
			actions: [...gain.actions.values()].flat(),
			todos: gain.todos,
			inherited: parent ? {
				from: parent,
				turns: gain.inherited
			} : void 0,
			toolOutput: [
				...gain.toolOutput,
				...elsewhere.toolOutput,
				...foreign.map(({ text }) => text)
			]
		});
		if (outcome === "resend") resends++;
		else if (all || outcome !== "kept") return true;
		else resends = 0;
	}
	return false;
}
async function readAgent(reading) {
	const { caller, store, agent, deadline } = reading;
	const { transcripts, complete } = await listTranscripts(caller.home, agent, deadline - HURRIED_MS / 2);
	const folders = /* @__PURE__ */ new Map();
	const named = [...new Set(transcripts.map((transcript) => transcript.folder))];
	for (const folder of named) {
		const real = realFolder(folder);
		try {
			if (storeFor(caller, real) === store) folders.set(folder, real);
		} catch {}
	}
	const latestFirst = transcripts.flatMap((transcript) => {
		const folder = folders.get(transcript.folder);
		const stats = folder && statSync(transcript.path, { throwIfNoEntry: false });
		return stats ? [{
			transcript: {
				...transcript,
				folder
			},
			stats
		}] : [];
	}).toSorted((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
	const seen = /* @__PURE__ */ new Set();
	let unread = complete ? 0 : 1;
	for (const { transcript, stats } of latestFirst) {
		const { id, folder } = transcript;
		if (seen.has(id)) continue;
		seen.add(id);
		if (!await readTranscript({
			...reading,
			transcripts
		}, transcript, stats).catch((error) => store.skip({
			agent,
			id,
			folder,
			cursor: ""
		}, explain(error).en).then(() => true))) unread++;
	}
	store.setUnread(agent, unread);
	const foreign = new Set(named.filter((folder) => !folders.has(folder) && existsSync(folder)));
	const listed = new Set(transcripts.flatMap(({ id, folder }) => foreign.has(folder) ? [] : id));
	if (complete) await store.drop(agent, store.records(agent).flatMap(({ id }) => listed.has(id) ? [] : id));
}
/** Brings the store up to date with every connected agent, and empties it of the others. */
async function readTranscripts(caller, store, hurried) {
	for (const agent of AGENT_NAMES) {
		const deadline = hurried ? performance.now() + HURRIED_MS : 1e400;
		if (isConnected(caller.home, agent)) await readAgent({
			caller,
			store,
			agent,
			deadline
		});
		else await store.drop(agent);
	}
}
/** The paths of the agent's transcripts that cannot be read, as far as the caller's project shows. */
async function unreadableTranscripts(caller, agent) {
	const store = storeFor(caller, caller.cwd);
	if (store) await readAgent({
		caller,
		store,
		agent,
		deadline: 1e400
	});
	const damaged = new Set(store?.records(agent).flatMap(({ id, state }) => state === "damaged" ? id : []));
	const { transcripts, strange } = await listTranscripts(caller.home, agent);
	return [...strange, ...transcripts.filter(({ id }) => damaged.has(id)).map(({ path }) => path)];
}
export { read_exports, unreadableTranscripts };
