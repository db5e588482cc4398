import { B as normalize, Bi as shouldYield, C as followId, D as coverageOf, G as dayNamed, Ha as addDays, Hi as yieldToEventLoop, Hr as readDayText, Lt as backupOffer, N as readQuestion, Nt as localNow, Pn as showUnbriefed, T as authorsOf, V as scanWords, Va as MINUTE, Vt as requireNotLost, Y as storeAt, Z as sweepStores, Za as words, _ as changeJournal, _i as formatId, br as readMarker, cr as requireWithin, d as nearScopes, f as openScope, fa as clip, gr as extendMarker, h as withPrefix, ha as oneLine, hi as dateOfId, hr as MARKER_FILE, ir as placeFor, lr as PERSONAL, m as presentTitle, ma as estimateTokens, mt as occupy, nr as journalFor, or as requireEntry, qa as UserError, rr as openJournal, si as mask, sr as requireId, ti as LIMITS, tr as forDisplay, w as parseForeignId, wi as withField, wr as featureBranch, y as requireWritable, yi as numberOfId } from "./query-TnQdgv87.js";
import { t as nameInCorrection } from "./hand-typed-Diqeg0Dv.js";
import { f as shortLine, l as defused, n as coverSessions, r as leaveOutSession } from "./consent-C4OocEmL.js";
import { n as cleanBody, r as layOut } from "./write-B4WmgC9t.js";
import { i as appendEntry, r as editEntry } from "./put-back-DW_Dp4j6.js";
import { n as previewForget, t as forgetEntry } from "./forget-ZfrjKqSU.js";
import { t as initJournal } from "./init-BWKBbdN7.js";
import { t as journalStatus } from "./status-hDwzqgNx.js";
import { n as screenSecrets } from "./screen-secrets-CXS6w70A.js";
import { t as suggestDocuments } from "./suggest-DWm5OqaB.js";
//#region src/journal/replacing.ts
/** Parses a list of ids, dropping repeats. Throws for one that is malformed or of another journal. */
function idsToReplace({ personal }, typed) {
	const parts = typed.split(/[,，、;]/, LIMITS.replaced + 1).filter((part) => part.trim());
	if (parts.length > LIMITS.replaced) throw new UserError(`One entry can replace at most ${LIMITS.replaced}.`, `一条最多取代 ${LIMITS.replaced} 条。`);
	const ids = parts.map((part) => {
		const foreign = parseForeignId(part);
		if (!foreign || personal && foreign.name === "personal") return foreign?.id ?? requireId(part);
		const { name, id } = foreign;
		const where = name === "personal" ? ["as a personal entry", "作为个人条目写入"] : ["in that project", "在该项目中写入"];
		throw new UserError(`Nothing was stored: ${name}:${id} is in another journal. Write its correction ${where[0]}.`, `未保存任何内容：${name}:${id} 属于另一份日志。请将更正${where[1]}。`);
	});
	return [...new Set(ids)];
}
/** An entry that was merged with others lives on in a version that also says what those did. Replacing that takes its own id. */
function requireNoOtherSubject(journal, listing, named, later) {
	const originsOf = (entry) => firstVersions(journal, listing, entry);
	const meant = new Set(named.flatMap(originsOf));
	const merged = later.find((entry) => originsOf(entry).some((id) => !meant.has(id)));
	if (merged) throw new UserError(`Nothing was stored: that entry was merged with others into ${merged.id}. Replace ${merged.id}, and repeat what still holds of it.`, `未保存任何内容：该条目已与其他条目合并为 ${merged.id}。请更正 ${merged.id}，并保留其中仍然有效的内容。`);
}
/** The ids at the start of the chains of corrections that end in `entry`: its own, if it corrects nothing. */
function firstVersions(journal, listing, entry) {
	const [ids, first] = [new Set([entry.id]), []];
	for (const id of ids) {
		const { replaces, alsoReplaces = [] } = (id === entry.id ? entry : journal.cache.entry(id, listing)) ?? {};
		if (replaces) for (const older of [replaces, ...alsoReplaces]) ids.add(older);
		else first.push(id);
	}
	return first;
}
/** What a correction of `ids` replaces: those entries and their current versions. `current` is the part not replaced already. */
async function replacedBy(journal, ids, session) {
	if (ids.length === 0) return {
		replaced: [],
		current: []
	};
	const { catalog: { corrections }, listing } = await journal.cache.snapshot();
	const movedOwn = (id) => journal.cache.entriesOn(dateOfId(id), listing).find((entry) => !!session && entry.session === session && !!entry.was && formatId(entry.date, entry.was) === id);
	const named = ids.map((id) => movedOwn(id) ?? requireEntry(journal, listing, id));
	const later = named.flatMap(({ id }) => corrections.current.get(id) ?? []).flatMap((id) => journal.cache.entry(id, listing) ?? []);
	const replaced = [...new Map([...named, ...later].map((entry) => [entry.id, entry])).values()];
	requireNoOtherSubject(journal, listing, named, later);
	return {
		replaced,
		current: replaced.filter(({ id }) => !corrections.replacedBy.has(id))
	};
}
//#endregion
//#region src/recall/standing.ts
/** The end of a rule may reverse its start, so a title is cut only where it is far too long for one. */
const TITLE_TOKENS = 400;
/** A correction takes the place of the entry that it began as. */
function oldestRuleFirst({ journal, snapshot: { catalog, listing } }) {
	const byAge = (a, b) => Date.parse(dateOfId(a)) - Date.parse(dateOfId(b)) || numberOfId(a) - numberOfId(b) || 0;
	const entries = catalog.kept.toReversed().flatMap((id) => journal.cache.entry(id, listing) ?? []);
	if (!entries.some((entry) => entry.replaces)) return entries;
	return entries.map((entry) => ({
		entry,
		origin: firstVersions(journal, listing, entry).toSorted(byAge)[0] ?? entry.id
	})).toSorted((a, b) => byAge(a.origin, b.origin)).map(({ entry }) => entry);
}
/** All standing decisions of `scopes`, in the briefing's order. */
async function standingDecisions({ settings }, scopes) {
	const decisions = [];
	let left = settings["journal.standingTokens"];
	for (const scope of scopes) for (const stored of oldestRuleFirst(scope)) {
		const entry = await presentTitle(stored, scope);
		const line = shortLine(entry, TITLE_TOKENS);
		const tokens = estimateTokens(defused(line)) + 1;
		decisions.push({
			entry,
			line,
			tokens,
			briefed: (left -= tokens) >= 0
		});
	}
	return decisions;
}
/** The ids of those that the briefing has no room for. */
const unbriefedIds = (decisions) => decisions.filter(({ briefed }) => !briefed).map(({ entry }) => entry.id);
//#endregion
//#region src/recall/everyday.ts
const LIST = `
  ok okay yes yeah sure thanks thank sorry hi hello hey bye good great nice fine cool perfect wrong right bad better best
  morning night today tomorrow yesterday now later soon again still yet already once next last first second third one two three
  more less much many few other another same new old simple simpler short shorter long longer quick fast slow small big
  very really maybe instead only too here over up down out off back ahead away everything anything something nothing never until
  thing way option idea approach plan step task time minute hour day problem issue question answer reason detail example
  go going keep continue proceed start stop wait try retry finish done make made get got give take put use see look show tell say
  think know mean want need like help work explain describe summarize summary list check review confirm verify read write
  add remove delete change update edit fix undo revert redo rename move create open close save find run build compile install
  test commit push pull merge branch pr diff format lint clean refactor translate fail pass broken error bug don doesn didn isn ll m re ve
  code file function method variable line comment name output result project table text english chinese readme doc log
  ask reply speak talk understand misunderstand guess suggest recommend agree prefer choose pick decide forget remember ignore skip cancel
  leave carry hold come bring turn set send share print ship bump rebase squash stash split finish remain elaborate clarify repeat
  both each every either all rest whole full part piece bit little lot enough quite almost actually exactly probably always ever else
  well way sense mind mistake progress status warning version case point word sentence language plain clear concise careful ready
  possible easy hard correct true happen seem sound feel wonder matter lgtm hmm oh oops wow yep nope awesome excellent welcome job
  how what who why you your it this that is are do can me my we i a the to of in on and or but so not no please did does was will would should could be
  的 了 吗 呢 谁 收到 嗯 哦 哈 稍等 确定 取消 忽略 跳过 保持 原样 理解 懂 道理 建议 推荐 同意 选择 决定 记得 忘了 告诉 回答 回复 讲 说 问 展开 重复 接着 剩下
  部分 完整 简洁 清楚 仔细 具体 正确 可能 好像 感觉 真的 其实 到底 进展 进度 状态 警告 版本 打印 显示 发送 一些 两个 几个 每个 怎么 什么 如何 为什么
  好的 可以 行 对 不对 不是 不行 没有 没问题 谢谢 辛苦 抱歉 你好 早上好 晚安 再见 不错 很好 算了 知道 明白 觉得 应该 需要 能不能 要不要
  今天 明天 昨天 现在 刚才 之前 以后 然后 已经 还是 还有 一直 一起 一点 一次 一遍 一个 这个 那个 这里 那里 这样 这些 所有 全部 其他 另外
  第一 第二 第三 下一步 上一步 最后 简单 详细 大概 多久 时间 分钟 小时 几点 快点 更 太 再 先 就 都 也 把 给 让 请 吧 啊 我 你 它 在 是 有 到 来 去 做 用 干 为止
  办法 方法 方案 计划 任务 问题 原因 意思 例子 结果 内容 东西 情况 继续 开始 停止 等等 试试 重试 重新 重来 完成 看看 解释 说明 总结 列出 检查 确认
  添加 加上 删除 删掉 修改 改成 改动 更新 修复 撤销 回滚 新建 创建 打开 保存 运行 执行 启动 跑 构建 编译 安装 测试 提交 推送 合并 分支 格式化
  整理 优化 重构 翻译 处理 失败 成功 通过 错误 报错 代码 文件 函数 变量 注释 名字 输出 项目 表格 英文 中文 文档 日志`;
const HAN = /[\u3400-\u9fff]/;
const WORDS = LIST.trim().split(/\s+/);
let latest;
/** The terms of those that `text` may hold. Reading the whole list would slow a hook's process down. */
function everydayTerms(text) {
	if (latest?.text === text) return latest.terms;
	const [starts, hasHan] = [new Set(normalize(text).toLowerCase().match(/\b[a-z]{1,2}/g)), HAN.test(text)];
	const words = WORDS.filter((word) => word[0] > "z" ? hasHan : starts.has(word.slice(0, 2)));
	const terms = /* @__PURE__ */ new Set();
	scanWords(words.join(" "), (term) => terms.add(term));
	latest = {
		text,
		terms
	};
	return terms;
}
//#endregion
//#region src/journal/keep.ts
/** Makes an entry a standing decision, or ends that. Only its `keep` field changes. */
async function keepEntry(caller, id, keep) {
	const journal = openJournal(caller);
	await changeJournal(caller, journal, async () => {
		const listing = await journal.cache.list();
		const entry = requireEntry(journal, listing, id);
		if (entry.number === null || entry.forgotten) throw new UserError(`${entry.id} has no number or is forgotten, so it cannot be kept.`, `${entry.id} 是无编号的随记或已遗忘，无法保留。`);
		await editEntry(listing, entry, (_, [head, ...rest]) => [withField(head, "keep", keep ? "yes" : void 0), ...rest]);
		return {
			result: void 0,
			message: `${keep ? "Keep" : "Let go of"} ${entry.id}`
		};
	});
	const snapshot = await journal.cache.snapshot();
	return { entry: forDisplay(requireEntry(journal, snapshot.listing, id), snapshot) };
}
//#endregion
//#region src/journal/write.ts
const RESEND_MS = 10 * MINUTE;
/** `text` clipped and percent-encoded, so that nothing in it ends the field or looks like markup. */
const fieldValue = (text) => text && clip(text, 90).replace(/[\s[\]\\*%]/g, (sign) => sign === "*" ? "%2A" : encodeURIComponent(sign));
/** Whether `entry` is already the correction of all of `replaced`, which may include `entry` as their current version. */
const replacesAll = ({ id, replaces, alsoReplaces = [] }, replaced) => replaces === replaced[0]?.id && replaced.slice(1).every((old) => old.id === id || alsoReplaces.includes(old.id));
/** The same entry, if it was stored in the last minutes and has not been corrected since. */
async function justStored(journal, listing, date, draft, replaced) {
	const instant = Date.parse(`${draft.fields.written ?? date}T${draft.time}Z`);
	const same = (draft.fields.written || draft.time > "00:10" ? [date] : [addDays(date, -1), date]).flatMap((day) => journal.cache.entriesOn(day, listing)).findLast((entry) => entry.title === draft.title && Math.abs(instant - Date.parse(`${entry.written ?? entry.date}T${entry.time}Z`)) <= RESEND_MS && replacesAll(entry, replaced) && (entry.keep || !draft.fields.keep) && entry.body === readDayText(layOut({
		...draft,
		number: 1
	}, journal.place.format).join("\n")).blocks[0].body);
	return same && !(await journal.cache.snapshot()).catalog.corrections.replacedBy.has(same.id) ? same : void 0;
}
/** The entry as it would be stored. Throws what the write would, and changes nothing. */
async function checkNewEntry(caller, given) {
	requireWithin("title", given.title, LIMITS.title);
	requireWithin("body", given.body, LIMITS.body);
	const title = oneLine(given.title.toWellFormed().replace(/\p{Cc}/gu, " "));
	if (!title) throw new UserError("The title is empty. Give one line that says what happened.", "标题为空。请用一行话说明发生了什么。");
	requireWritable(caller);
	const today = localNow(caller).date;
	const date = given.date?.trim() ? dayNamed(given.date, today) : today;
	const replaces = idsToReplace(caller, given.replaces ?? "");
	await requireNotLost(caller);
	const notSecret = new Set(readMarker(openJournal(caller).place.dir).notSecret);
	return {
		...screenSecrets(title, cleanBody(given.body), notSecret, given.secrets),
		date,
		replaces
	};
}
/** Numbers, dates, masks, stores and commits one entry. */
async function writeEntry(caller, given) {
	const { title, body, date, replaces, kept, ...masking } = await checkNewEntry(caller, given);
	if (openJournal(caller).place.consent === "automatic") await initJournal(caller, true);
	const journal = openJournal(caller);
	const { dir, folder, personal } = journal.place;
	const now = localNow(caller);
	return changeJournal(caller, journal, async ({ absent }) => {
		const listing = await journal.cache.list();
		const { replaced, current } = await replacedBy(journal, replaces, caller.session);
		const wasStanding = current.some((old) => old.keep);
		const fields = {
			by: personal ? void 0 : fieldValue((await authorsOf(caller, journal)).own),
			session: fieldValue(caller.session),
			branch: personal ? void 0 : fieldValue(featureBranch(caller.cwd)),
			written: date === now.date ? void 0 : now.date,
			replaces: replaced.map(nameInCorrection).join() || void 0,
			keep: given.keep ?? wasStanding ? "yes" : void 0
		};
		const draft = {
			time: now.time,
			title,
			body,
			fields
		};
		if (kept.length > 0) await extendMarker(dir, { notSecret: kept });
		const stored = await justStored(journal, listing, date, draft, replaced);
		const entry = stored ?? await appendEntry(journal, listing, date, draft, absent.map((item) => item.entry));
		const notSecret = new Set(readMarker(dir).notSecret);
		const titles = replaced.filter((old) => old.id !== entry.id).map((old) => ({
			id: old.id,
			title: mask(old.title, notSecret)
		}));
		return {
			result: {
				entry,
				duplicate: !!stored,
				...masking,
				replaced: titles,
				...wasStanding && !entry.keep && { endsStanding: true }
			},
			message: `docs: ${entry.id} ${clip(entry.title, LIMITS.title)}`,
			paths: [entry.file.slice(folder.length + 1), ...kept.length > 0 ? [MARKER_FILE] : []]
		};
	});
}
//#endregion
//#region src/recall/sessions/repeats.ts
const MOST_NAMED = 10;
const plain = (text) => oneLine(text).toLowerCase();
/** Says that other sessions are still searched, and names those that repeat `title`. Empty if none is searched. */
async function showRepeats(caller, title) {
	const place = placeFor({
		...caller,
		personal: false
	});
	await occupy(caller, place);
	const store = storeAt(caller, place.root);
	const [records, wanted] = [await store.searchable(caller), plain(title)];
	if (records.length === 0) return "";
	const ids = [];
	for (const { key } of wanted ? records : []) {
		const at = store.passagesOf(key)?.turns.findIndex(({ text }) => plain(text).includes(wanted)) ?? -1;
		if (at >= 0) ids.push(`session-${key}#${at + 1}`);
		if (shouldYield()) await yieldToEventLoop();
	}
	const named = ids.slice(0, MOST_NAMED).join(", ") + (ids.length > MOST_NAMED ? ` (+${ids.length - MOST_NAMED})` : "");
	const [en, zh] = named ? [`; its title is in ${named}`, `；${named} 中有它的标题`] : ["", ""];
	return words(` Other sessions, such as forks, are still searched and may repeat it${en}. To leave one out, type /daybook quiet in it.`, `其他会话（如分叉）仍会被搜索，可能复述过它${zh}。如需排除，请在该会话中输入 /daybook quiet。`)[caller.language];
}
//#endregion
//#region src/recall/similar.ts
/** The share of their words that two titles must have in common. */
const SIMILAR = .62;
const EVERYDAY_WEIGHT = .4;
/** More similar titles than this are a series, such as "Weekly meeting", and outdate nothing. */
const MOST_SIMILAR = 3;
const MOST_DAYS = 8;
const MOST_WORDS = 24;
/** The letters by which a word is found in any of its forms. */
const STEM = 4;
/** By term, the text of a title's words and pairs of Han characters. Numbers are left out: they are what changes. */
function wordsOf(title) {
	const text = normalize(title.slice(0, 200)).replace(/(?<![\p{sc=Latin}\d])\d+/gu, " ");
	const [kept, words] = [readQuestion(text), /* @__PURE__ */ new Map()];
	scanWords(text, (term, kind, start, end) => {
		if ((kind === "word" || kind === "pair") && kept.has(term)) words.set(term, text.slice(start, end));
	});
	return words;
}
/** From 0 to 1. Everyday words alone make no two titles similar. */
function similarity(own, other) {
	const shared = [...own.keys()].filter((term) => other.has(term));
	if (shared.length === 0) return 0;
	const everyday = everydayTerms([...own.values(), ...other.values()].join(" "));
	if (shared.every((term) => everyday.has(term))) return 0;
	const weightOf = (terms) => terms.reduce((sum, term) => sum + (everyday.has(term) ? EVERYDAY_WEIGHT : 1), 0);
	return 2 * weightOf(shared) / weightOf([...own.keys(), ...other.keys()]);
}
/** The days with the titles that hold most of `words`, the newer first among equals. */
function likelyDays({ snapshot: { catalog, titleListFormat } }, words) {
	const stems = [...new Set(words.map((word) => word.slice(0, STEM).toLowerCase()))].slice(0, MOST_WORDS);
	const anyStem = new RegExp(stems.join("|"), "gi");
	const rows = catalog.titleList(titleListFormat).toString().split("\n- [");
	const found = [];
	let row = 1;
	for (const [date, count] of catalog.counts.toReversed()) for (const end = row + count; row < end; row++) {
		const hits = rows[row]?.match(anyStem);
		if (hits && hits.length >= stems.length / 3) found.push({
			date,
			held: new Set(hits).size
		});
	}
	return [...new Set(found.toSorted((a, b) => b.held - a.held).map(({ date }) => date))].slice(0, MOST_DAYS);
}
/** The current entry whose title says much the same as that of the stored `entry`, numbers aside. */
async function similarEntry(scope, entry) {
	const { journal, snapshot } = scope;
	const own = wordsOf(entry.title);
	if (own.size === 0 || snapshot.catalog.total < 2) return void 0;
	const similar = likelyDays(scope, [...own.values()]).flatMap((date) => journal.cache.entriesOn(date, snapshot.listing).toReversed()).filter(({ id, forgotten }) => id !== entry.id && !forgotten && !snapshot.catalog.corrections.replacedBy.has(id)).map((other) => ({
		other,
		share: similarity(own, wordsOf(other.title))
	})).filter(({ share }) => share >= SIMILAR);
	return similar.length > MOST_SIMILAR ? void 0 : similar.toSorted((a, b) => b.share - a.share)[0]?.other;
}
//#endregion
//#region src/recall/operations.ts
const MOST_SKIPPED = 5;
const prefixed = (items, prefix) => items.map((item) => ({
	...item,
	id: prefix + item.id
}));
/** The standing decisions that a session in the caller's workspace would not be told. */
async function unbriefed(caller) {
	return unbriefedIds(await standingDecisions(caller, await nearScopes(caller, journalFor({
		...caller,
		personal: false
	}))));
}
/** Starts or declines the workspace's journal. A start covers its past sessions too, and offers its documents. */
async function start(caller, enabled, options) {
	const result = await initJournal(caller, enabled, options);
	if (!enabled) await sweepStores(caller).catch(() => {});
	if (!enabled || caller.personal) return result;
	const sessions = await coverSessions(caller).catch(() => false);
	return {
		...result,
		sessions,
		suggestedDocuments: await suggestDocuments(caller).catch(() => [])
	};
}
/** Writes an entry, and says what the writer may want to do next. */
async function record(caller, given) {
	const written = await writeEntry(caller, given);
	const prefix = caller.personal ? `${PERSONAL}:` : "";
	const result = {
		...written,
		entry: withPrefix(written.entry, prefix),
		replaced: prefixed(written.replaced, prefix)
	};
	try {
		const scope = await openScope(caller, openJournal(caller));
		const similar = written.duplicate || written.replaced.length > 0 ? void 0 : await similarEntry(scope, written.entry);
		const shown = similar && await presentTitle(similar, scope);
		const left = written.entry.keep ? await unbriefed(caller) : [];
		return {
			...result,
			...shown && { similar: {
				id: shown.id,
				title: shown.title
			} },
			...left.length > 0 && { unbriefed: left }
		};
	} catch {
		return result;
	}
}
/** Makes an entry of any journal a standing decision, or lets it go. */
async function setKept(caller, typed, keep) {
	const [there, id, prefix] = followId(caller, typed);
	const { entry } = await keepEntry(there, id, keep);
	return {
		entry: withPrefix(entry, prefix),
		unbriefed: await unbriefed(caller).catch(() => [])
	};
}
/** All that `forget` would take. */
async function previewForgetting(caller, typed) {
	const [there, id, prefix] = followId(caller, typed);
	const preview = await previewForget(there, id);
	return {
		...preview,
		entry: withPrefix(preview.entry, prefix),
		versions: prefixed(preview.versions, prefix)
	};
}
/** Forgets an entry of any journal. The sessions that wrote it are left out of search, since they hold its text too. */
async function forget(caller, typed, options) {
	const [there, id, prefix] = followId(caller, typed);
	const { title } = (await previewForget(there, id)).entry;
	const result = await forgetEntry(there, id, options);
	for (const session of result.sessions) await leaveOutSession(there, session);
	const [alsoForgot, revived] = [result.alsoForgot, result.revived].map((ids) => ids.map((one) => prefix + one));
	return {
		...result,
		id: prefix + result.id,
		alsoForgot,
		revived,
		versions: prefixed(result.versions, prefix),
		unreached: result.unreached + await showRepeats(there, title).catch(() => "")
	};
}
/** The journal's status, with its documents, its sessions and the standing decisions that do not fit. */
async function status(caller, withSync = true) {
	const found = await journalStatus(caller, withSync);
	const lostPersonal = !caller.personal && await backupOffer({
		...caller,
		personal: true
	});
	if (lostPersonal) found.problems.push(lostPersonal[caller.language]);
	if (found.consent !== "enabled" || found.backup) return found;
	const coverage = caller.personal ? [] : await coverageOf(caller, openJournal(caller));
	const left = await unbriefed(caller);
	const problems = [...left.length > 0 ? [showUnbriefed(left)[caller.language]] : [], ...coverage.flatMap(({ skipped }) => skipped.slice(0, MOST_SKIPPED))];
	return {
		...found,
		coverage,
		problems: [...found.problems, ...problems]
	};
}
//#endregion
export { start as a, everydayTerms as c, replacedBy as d, setKept as i, standingDecisions as l, previewForgetting as n, status as o, record as r, checkNewEntry as s, forget as t, unbriefedIds as u };
