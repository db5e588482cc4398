import { A as isMisread, C as countCjk, D as TEMPORARY_PREFIX, E as sliceWhole, F as stampAt, I as stampOf, L as UserError, N as readTextIfPresent, O as decode, P as replaceFile, S as clip, V as words, c as isFolderName, f as isOneOf, g as calendarDate, j as kindAt, k as errorCode, n as isRecord, p as DAY, u as FORMATS, z as explain } from "./layers-CsWKy3Xl.js";
import { r as realFolder } from "./store-DQrvRcvp.js";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { hash } from "node:crypto";
import { accessSync, closeSync, constants, existsSync, lstatSync, openSync, readFileSync, readSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { appendFile, mkdir, readFile, readdir, rm, stat, writeFile } from "node:fs/promises";
import { setImmediate, setTimeout as setTimeout$1 } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { stemmer } from "stemmer";
import { homedir, tmpdir } from "node:os";
import { spawn } from "node:child_process";
import { buffer, text } from "node:stream/consumers";
//#region src/journal/format/names.ts
const DAY_FILE = /^\D{0,40}?(\d{4})(?:(\d\d)(\d\d)|[-_./年](\d\d?)[-_./月](\d\d?))(?!\d).*\.(?:md|markdown|md\.txt)$/is;
/** The date in a day file's name: `null` if the calendar lacks it, `undefined` if the name has none. */
function dateOfFile(name) {
	const match = DAY_FILE.exec(name.normalize("NFKC"));
	return match ? calendarDate(match[1], match[2] ?? match[4], match[3] ?? match[5]) ?? null : void 0;
}
/** The same for a path with `/`. An archive may spell the date in folders: `2026/10/22.md`. */
function dateOfPath(path) {
	const named = dateOfFile(path.slice(path.lastIndexOf("/") + 1));
	return named === void 0 ? dateOfFile(/\d{4}[-/]\d\d\/\d\d\.md$/.exec(path)?.[0] ?? "") : named;
}
/** The first holder of a number has no suffix; the next are `b` to `z`, then `aa`. */
function suffixOf(holder) {
	let letters = "";
	for (let rest = holder; rest > 0; rest = Math.floor((rest - 1) / 26)) letters = String.fromCharCode(97 + (rest - 1) % 26) + letters;
	return holder > 1 ? letters : "";
}
/** `holder` counts from 1 among the day's entries with this number, or with none. */
const formatId = (date, number, holder = 1) => number === null ? `${date}#n${holder}` : `${date}#${number}${suffixOf(holder)}`;
const ID_PATTERN = String.raw`\d{4}-\d\d-\d\d#(?:n\d{1,6}|\d{1,9}[a-z]{0,4})(?![a-z\d])`;
const IDS$1 = new RegExp(ID_PATTERN, "g");
const idsIn = (text) => text.match(IDS$1) ?? [];
const dateOfId = (id) => id.slice(0, 10);
/** `3` of `2026-11-02#3b`; `NaN` for an unnumbered note. */
const numberOfId = (id) => Number.parseInt(id.slice(11), 10);
const TYPED_ID = /^(?:[^/\\]+[/\\])?(\d{4})-(\d\d?)-(\d\d?)(?:\.md)? ?(?:# ?(n?)0*(\d{1,9}[a-z]{0,4})|第 ?0*(\d{1,9}) ?条)$/;
/** The id that `text` spells, in our form or in dsh-annals'. */
function parseId(text) {
	const match = TYPED_ID.exec(text.normalize("NFKC").replaceAll("`", "").replace(/\s+/g, " ").trim().toLowerCase());
	const date = match && calendarDate(match[1], match[2], match[3]);
	return date ? `${date}#${match[4] ?? ""}${match[5] ?? match[6]}` : void 0;
}
//#endregion
//#region src/journal/format/secret-values.ts
const PASSWORD = String.raw`pass(?:word|wd|phrase)|pwd|_pass|密码|密碼|口令`;
const IS_PASSWORD = new RegExp(PASSWORD, "i");
/** A variable, a template, a path to the secret or an already hidden one. */
const PLACEHOLDER$1 = /^(?:\[masked\]?|\[?redacted\]?|[*x•.#_…-]+|\$\{.*|\$\(.*|\$(?:env:)?[A-Z_][A-Z_]*\d?|%\w+%|<[^>]*>?|\{.*\}|\{\{.*|sk-[x*.…]+)$|^(?:process\.env|os\.environ|your[-_])/i;
const PLACE = /^(?:[A-Za-z]:\\|[\w./-]+\/[\w-]+\.[a-z]{1,4}$|\d{4}-\d\d-\d\d(?:#\w+)?$|[~.]{0,2}\/\.?\w+\/|https?:\/\/)/;
const MEMBER = /^(?:this|self|req|request|args|opts|options|config|settings|env|user|props|body)\.(?:[A-Za-z_.]+|[A-Z_][A-Z_\d]*)$/;
const NAMED_MEMBER = /^(?:[\w$]+\??\.)+\w*(?:pass|pwd|secret|token|key)[a-z_]*$/i;
const TYPE = /^(?:[A-Z][A-Za-z]+<[\w.<&]+>+|Secret(?:Str|String)|SecureString)$/;
const NAMED_VARIABLE = /^(?:(?:[a-z]+_)*(?:password|passwd|pwd)|[a-z]+(?:Password|Passwd|Pwd)|(?:[A-Z]+_)+PASSWORD)$/;
const COMMON_WORDS = new Set(`true false yes no on off none null nil undefined empty string str text number int boolean bool varchar char required
  optional hashed encrypted plaintext unchanged unknown unset missing expired invalid incorrect reset changed rotated fixed
  done removed todo tbd n/a get post put patch delete 1password keepass bitwarden lastpass keychain mysql postgresql mongodb
  redis github gitlab oauth ldap`.split(/\s+/));
const SCHEME = /^(?:bcrypt|scrypt|argon2(?:id?)?|pbkdf2|(?:sha|aes|rsa)-?(?:1|128|256|512|2048)?(?:-?(?:gcm|cbc))?|sm[234]|md5|base64|utf-?8|\w+-(?:encoded|encrypted|hashed|protected))$/i;
const isCommonWord = (text) => COMMON_WORDS.has(text.toLowerCase()) || SCHEME.test(text);
/** `hash(pw)`, `args[0]` and `VARCHAR(255)` are calls; `Summer(2026)` and `Xy7[kq]92Lm` are passwords. */
function isCall(value, after) {
	const [, callee, rest = ""] = /^([A-Za-z_][\w.]*)[([](.*)$/.exec(value) ?? [];
	if (!callee || /[)\]][A-Za-z\d]/.test(rest)) return false;
	if (/^\d{3,}[)\]]/.test(rest) && !callee.includes(".")) return isCommonWord(callee);
	return /[)\]]|^$|,$/.test(rest) || /^[^\n]*[)\]]/.test(after);
}
function isCode(value, bare, lead, after) {
	const inStatement = /[,;)]$/.test(value) || /\s=\s$/.test(lead);
	return [
		PLACE,
		MEMBER,
		NAMED_MEMBER,
		TYPE
	].some((pattern) => pattern.test(bare)) || isCall(value, after) || inStatement && NAMED_VARIABLE.test(bare) || /^pwd\W+\/\w+$/i.test(lead + bare);
}
const looksRandom = (text) => /\d/.test(text) || /[a-z][A-Z].*[a-z][A-Z].*[a-z][A-Z]/.test(text.slice(0, 100));
const isRealValue = (value) => !PLACEHOLDER$1.test(value);
/** After a colon or a verb, a short number or a word that a sentence goes on from is prose. */
function isProse(bare, lead, after) {
	if (bare.length < 4 || /^\d{1,2}[-~]\d{1,3}$/.test(bare)) return true;
	if (!/^[A-Za-z][a-z]*(?:-[a-z]+)*$/.test(bare)) return false;
	const goesOn = /^ +[\p{L}\d]/u.test(after) && !/^ +\p{L}{1,10}[:：]/u.test(after);
	const afterChineseVerb = /[^ -~]\s*$/.test(lead) && !/^\p{L}/u.test(after);
	return goesOn || !(/[=:：＝]\W*$/.test(lead) || afterChineseVerb);
}
const isAssignedSecret = (value, lead, after) => {
	const bare = value.replace(/[.,;)]{1,9}$/, "");
	if (!isRealValue(bare) || isCommonWord(bare) || !/["']$/.test(lead) && isCode(value, bare, lead, after)) return false;
	if (!IS_PASSWORD.test(lead)) return bare.length >= 8 && !/\s/.test(bare) && (bare.length >= 20 ? !/^[a-z_.-]+$/.test(bare) || /[=]/.test(lead) : looksRandom(bare) && /\D/.test(bare));
	if (!/[!-~]/.test(bare) || /\s/.test(bare) && /[^ -~]/.test(bare) && !/\S=["']$/.test(lead)) return false;
	return /["'`“‘「=＝]$/.test(lead) || !isProse(bare, lead, after);
};
/** Where nothing says that the value is the label's, it must also look like no word or hash. */
const isLikelySecret = (value, lead, after) => value.length >= 7 && /\d/.test(value) && /[A-Za-z]/.test(value) && !/^[\da-f-]+$|^[a-z]*[\d.]+\.\w+$|[:=]$/.test(value) && isAssignedSecret(value, lead, after);
//#endregion
//#region src/journal/format/secrets.ts
const MASK = "[masked]";
const KEY = String.raw`secret|token|(?:api|access|secret|private|app|account|auth|master|encryption)[ _-]?key|密钥|秘钥|密鑰|令牌`;
const SPACE = String.raw`[ \t\u3000]{0,20}`;
const NAME = String.raw`(?:${PASSWORD}|${KEY})(?:\d{1,2}|_base| ?[（(][^\n()（）]{1,20}[）)])?(?:\\?["'\x60]|\*\*)?${SPACE}`;
const ASSIGN = String.raw`(?::=|=>|[=:：＝](?!=)|[是为為][:：]?|改[成为]|设[成为]|(?<=\s)is\s)(?:\*\*(?!\*))?${SPACE}`;
/** Printable ASCII, with a quote only inside a word. */
const VALUE_CHARACTER = String.raw`(?:[!#-&(-_a-~]|(?<=[A-Za-z\d])["'](?=[A-Za-z\d]))`;
const VALUE = `${VALUE_CHARACTER}{1,4000}`;
/** Up to the next parameter of a URL or a connection string. */
const PARAMETER = String.raw`(?:(?![&;]\w{1,30}=)${VALUE_CHARACTER}){1,4000}`;
/** `密码：` in a file saved as GBK: as it reads in UTF-8, and byte by byte. */
const MISREAD_LABEL = String.raw`\ufffd{3}(?:\ub8fa|\ufffd[:=])|\xc3\xdc\xc2\xeb(?:\xa3\xba|[:=])`;
/** A label and its value with only a space, a table's rule or a line end between them. */
const LOOSE_LEAD = [
	String.raw`(?:${PASSWORD}) {0,20}\| {0,20}\x60?`,
	String.raw`(?:${PASSWORD})[:：] {0,4}\r?\n[ \t]{0,20}`,
	String.raw`(?:密码|密碼|口令)[ \u3000]{1,4}`,
	`(?:${MISREAD_LABEL}) ?`
].join("|");
const VENDOR_TOKENS = [
	String.raw`[sr]k_(?:live|test)_\w{16,}`,
	String.raw`gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}`,
	String.raw`xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}`,
	String.raw`(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}`,
	String.raw`(?:npm|hf|gsk|shpat|whsec)_[A-Za-z\d]{28,}|pypi-AgE[\w-]{20,}|SG\.[\w-]{20,30}\.[\w-]{30,}`,
	String.raw`(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`
].join("|");
const RULES = [
	{ pattern: /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z\d ]{0,45}-----|(?:(?:[\s>]|\\n){1,40}(?:[A-Za-z\d+/=]{16,}|[\w-]{1,20}: [\w,-]{1,80}))+))/g },
	{
		pattern: /(?<![A-Za-z\d])(sk-[\w-]{16,})/g,
		accepts: (key) => isRealValue(key) && (/[A-Za-z\d]{16}/.test(key) || looksRandom(key) && /[A-Z]/.test(key))
	},
	{ pattern: new RegExp(String.raw`(?<![A-Za-z\d])(${VENDOR_TOKENS})`, "g") },
	{ pattern: /(?:hooks\.slack\.com\/services\/|\/open-apis\/bot\/v2\/hook\/|\/webhook\/send\?key=)([\w/-]{20,})/g },
	{
		pattern: /(?:bearer|authorization["']?: ?["']?(?:basic|token)) {1,5}([\w.~+/-]{8,}=*)/gi,
		accepts: (token, lead) => isRealValue(token) && (looksRandom(token) || /^auth/i.test(lead) || /[a-z]{20}/i.test(token))
	},
	{
		pattern: /:\/\/[^\s/:@[]{0,100}:((?!\d+\/)[^\s/]{1,200}|(?!\d+\/)[^\s@]{1,100})(?=@[\w[])/g,
		accepts: isRealValue
	},
	{
		pattern: /(?<=[A-Z\d])_KEY=["']?([\w+/=-]{20,})/g,
		accepts: (key) => isRealValue(key) && looksRandom(key)
	},
	{
		pattern: /<password>([^<\n]{1,200})(?=<\/)/gi,
		accepts: isRealValue
	},
	{
		pattern: /\b(?:curl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[\w.@-]{1,60}:|mysql(?:dump)? [^\n]{0,200}?(?<= )-p["']?)([!#-&(-_a-~]{1,200})/g,
		accepts: isRealValue
	},
	{
		pattern: new RegExp(String.raw`${NAME}${ASSIGN}\\?(["'\x60])((?:(?!\1)[^\n]){1,4000})(?=\1)`, "gi"),
		accepts: isAssignedSecret
	},
	{
		pattern: new RegExp(String.raw`${NAME}${ASSIGN}[“‘「]([^\n”’」]{1,200})(?=[”’」])`, "gi"),
		accepts: isAssignedSecret
	},
	{
		pattern: new RegExp(String.raw`(?:${NAME}${ASSIGN}|--(?:password|token|api-key) +(?!-)|setx +\w{0,60}${NAME}(?<= )"?|${NAME}value=["'])((?<==)${PARAMETER}|${VALUE})`, "gi"),
		accepts: isAssignedSecret
	},
	{
		pattern: /ConvertTo-SecureString +(?:-String +)?(["'])([^\n"']{1,200})(?=\1)/gi,
		accepts: isRealValue
	},
	{
		pattern: new RegExp(`(?:${LOOSE_LEAD})(${VALUE})`, "gi"),
		accepts: isLikelySecret
	}
];
/** One pass that spares ordinary text all the rules. */
const SUSPECT = new RegExp(String.raw`PRIVATE KEY|sk-|[sr]k_|gh[pousr]_|github_pat|glpat|xox|xapp|AKI[AD]|ASIA|AIza|ya29|LTAI|(?:npm|hf|shpat|whsec)_|pypi-|SG\.|eyJ|_KEY=|curl |mysql|hook|bearer|authorization|://|SecureString|${MISREAD_LABEL}|${PASSWORD}|${KEY}`, "i");
function maskSecrets(text) {
	const masked = {
		text,
		count: 0
	};
	if (!SUSPECT.test(text)) return masked;
	for (const { pattern, accepts } of RULES) masked.text = masked.text.replace(pattern, (match, ...rest) => {
		const [secret, at, whole] = rest.slice(-3);
		const lead = match.slice(0, -secret.length);
		if (accepts && !accepts(secret, lead, whole.slice(at + match.length, at + match.length + 80))) return match;
		masked.count++;
		return lead + MASK;
	});
	return masked;
}
const mask = (text) => maskSecrets(text).text;
/** The lines, counted from 0, on which a secret starts. */
function secretLines(lines) {
	if (maskSecrets(lines.join("\n")).count === 0) return [];
	const holdsOne = (line, at) => {
		const below = line.includes("-----BEGIN") ? 4 : /[:：] {0,4}$/.test(line) ? 1 : 0;
		const count = (from) => maskSecrets(lines.slice(from, at + 1 + below).join("\n")).count;
		return count(at) > (below === 1 ? count(at + 1) : 0);
	};
	return lines.flatMap((line, at) => holdsOne(line, at) ? [at] : []);
}
//#endregion
//#region src/journal/format/index-file.ts
const ANNALS_INDEX = "_日志索引.md";
const PLAIN_INDEX = "INDEX.md";
const PLAIN_INDEX_HEAD = "# Journal index\n\n> Made by Daybook from the day files. Edits here are overwritten.\n";
function indexRow({ id, date, number, time, tier, title, file, line }, format) {
	if (format === "plain") return `- [${id}](<${file.slice(file.indexOf("/") + 1)}>) ${time ? `${time.slice(0, 5)} ` : ""}${title}\n`;
	const place = file.replaceAll("/", "\\") + (number === null ? `:${line}` : ` 第 ${number} 条`);
	return `- [${date.slice(5)}] [${time ?? "--:--:--"}] [${tier ?? "?"}]  ${title} · ${place}\n`;
}
function indexHead(days, entries, format) {
	if (format === "plain") return `${PLAIN_INDEX_HEAD}\nEntries: ${entries}. Days: ${days}. Newest first.\n`;
	return `# 日志索引\n\n> 自动生成，勿手改。生成：\`node 日志\\build-index.mjs\`\n\n共 ${days} 天 / ${entries} 条。**全篇从新到旧** —— 日期降序，同一天内也倒序。\n`;
}
const indexMonth = (month) => `\n## ${month}\n\n`;
//#endregion
//#region src/shared/pace.ts
const SLICE_MS = 2;
let sliceEnd = 0;
/** Whether long work has held the event loop for its share, and should `await breathe()`. */
const winded = () => performance.now() > sliceEnd;
async function breathe() {
	await setImmediate();
	sliceEnd = performance.now() + SLICE_MS;
}
/** The result of `work`, or `undefined` if it takes longer than `ms`. The work goes on either way. */
async function within(ms, work) {
	let timer;
	try {
		return await Promise.race([work, new Promise((resolve) => timer = setTimeout(() => resolve(void 0), ms))]);
	} finally {
		clearTimeout(timer);
	}
}
/** About a kilobyte, which is read and checked in one call. */
const POSTINGS_PER_BUCKET = 128;
function grown(old) {
	const array = new Int32Array(old.length * 2);
	array.set(old);
	return array;
}
const SLICE = 65536;
/** Goes through `length` places in slices, between which the event loop can turn. */
async function inSlices(length, work) {
	for (let from = 0; from < length; from += SLICE) {
		work(from, Math.min(length, from + SLICE));
		if (winded()) await breathe();
	}
}
var PostingsBuilder = class {
	#pairs = new Int32Array(1 << 17);
	#sorted = new Int32Array(1 << 17);
	#length = 0;
	/** Open addressing over the current entry's terms: a posting's place. One before `#entryStart` is a free slot. */
	#slots = new Int32Array(4096);
	#entryStart = 0;
	#entry = -1;
	nextEntry() {
		this.#entry++;
		this.#entryStart = this.#length;
	}
	add(term, field) {
		const slot = this.#slotOf(term);
		const at = this.#slots[slot];
		if (at > this.#entryStart) {
			const full = field === 64 ? 192 : 63;
			if ((this.#pairs[at] & full) !== full) this.#pairs[at] += field;
			return;
		}
		if (this.#length === this.#pairs.length) this.#pairs = grown(this.#pairs);
		this.#pairs[this.#length++] = term;
		this.#slots[slot] = this.#length;
		this.#pairs[this.#length++] = this.#entry << 8 | field;
		if (this.#length - this.#entryStart < this.#slots.length) return;
		this.#slots = new Int32Array(this.#slots.length * 2);
		for (let place = this.#entryStart; place < this.#length; place += 2) this.#slots[this.#slotOf(this.#pairs[place])] = place + 1;
	}
	/** Leaves the builder empty. The pairs are its own, and hold until it next finishes. */
	async finish() {
		const [pairs, length] = [this.#pairs, this.#length];
		if (this.#sorted.length < length) this.#sorted = new Int32Array(pairs.length);
		const sorted = this.#sorted;
		const last = 2 ** Math.floor(Math.log2(1 + length / 2 / POSTINGS_PER_BUCKET)) - 1;
		const starts = new Uint32Array(last + 2);
		await inSlices(length, (from, to) => {
			for (let at = from; at < to; at += 2) starts[(pairs[at] & last) + 1] += 2;
		});
		for (let bucket = 0; bucket <= last; bucket++) starts[bucket + 1] += starts[bucket];
		const next = starts.slice();
		await inSlices(length, (from, to) => {
			for (let at = from; at < to; at += 2) {
				const end = next[pairs[at] & last] += 2;
				sorted[end - 2] = pairs[at];
				sorted[end - 1] = pairs[at + 1];
			}
		});
		this.#slots.fill(0);
		this.#length = this.#entryStart = 0;
		this.#entry = -1;
		return {
			pairs: sorted.subarray(0, length),
			starts
		};
	}
	#slotOf(term) {
		const slots = this.#slots;
		const last = slots.length - 1;
		let slot = term & last;
		while (slots[slot] > this.#entryStart && this.#pairs[slots[slot] - 1] !== term) slot = slot + 1 & last;
		return slot;
	}
};
//#endregion
//#region src/journal/search/terms.ts
const [UNKNOWN, GAP$1, LETTER, IDEOGRAPH] = [
	0,
	1,
	2,
	3
];
const classes = new Uint8Array(65536);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{Emoji_Presentation}ー]/u;
function classOf(code) {
	if (code > 65535) return IDEOGRAPH;
	if (classes[code] === UNKNOWN) {
		const character = String.fromCharCode(code);
		classes[code] = UNSPACED.test(character) ? IDEOGRAPH : /[\p{L}\p{N}\p{M}]/u.test(character) ? LETTER : GAP$1;
	}
	return classes[code];
}
function mix(hash, code) {
	const mixed = Math.imul(hash ^ code, 2246822507);
	return mixed ^ mixed >>> 15;
}
function hashOf(text, seed = 625341585) {
	let hash = seed;
	for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
	return hash;
}
const PLAIN_LETTERS = {
	ß: "ss",
	æ: "ae",
	œ: "oe",
	ø: "o",
	đ: "d",
	ł: "l",
	ı: "i"
};
/** Lower case, without accents. */
function fold(word) {
	const lower = word.toLowerCase();
	if (/^[a-z\d]*$/.test(lower)) return lower;
	return lower.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[ßæœøđłı]/g, (letter) => PLAIN_LETTERS[letter]);
}
const LONGEST_WORD = 64;
const PARTS = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\d]+|\d+/gu;
/** The forms that a stemmer cannot trace. Questions say "did we choose" where entries say "chose". */
const IRREGULAR = new Map(`begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,choose chose chosen,come came,\
draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,feel felt,find found,forget forgot forgotten,freeze froze frozen,\
get got gotten,give gave given,go went gone goes,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,keep kept,\
know knew known,lose lost,make made,mean meant,meet met,pay paid,run ran,say said,see saw seen,sell sold,send sent,\
speak spoke spoken,spend spent,take took taken,teach taught,tell told,think thought,throw threw thrown,win won,\
write wrote written,rewrite rewrote rewritten,rebuild rebuilt,child children,person people,index indices`.split(",").map((forms) => forms.split(" ")).flatMap(([base, ...forms]) => forms.map((form) => [form, base])));
function wordTerm(word) {
	const folded = fold(word);
	return hashOf(word.length > LONGEST_WORD ? folded : stemmer(IRREGULAR.get(folded) ?? folded));
}
/** Stands for every title word that starts with `letters`, for a search box that answers while a word is typed. */
const prefixTerm = (letters) => hashOf(fold(letters), 461845907);
const WORDS_HELD = 4e4;
const known = /* @__PURE__ */ new Map();
/** A name of two parts inside a longer word, which people type in one: `websocket` in `WebSocketServer`. */
const namesIn = (parts) => parts.length > 2 ? parts.slice(1).map((part, at) => parts[at] + part).filter((name) => !/\d/.test(name)) : [];
/** The word's own term, then those of its parts: `parseHTTPHeader2` is also `parse`, `HTTP`, `Header` and `2`. */
function termsOf(word) {
	if (word.length > LONGEST_WORD) return [wordTerm(word)];
	let terms = known.get(word);
	if (!terms) {
		const parts = word.match(PARTS) ?? [];
		terms = (parts.length > 1 && parts.length * 2 <= word.length + 1 && !/^[\da-f]{7,}$/.test(word) ? [
			word,
			...parts,
			...namesIn(parts)
		] : [word]).map(wordTerm);
		if (known.size === WORDS_HELD) known.clear();
		known.set(word.length < 13 ? word : Buffer.from(word).toString(), terms);
	}
	return terms;
}
/** Full-width and other compatibility forms become the plain ones. `scan` expects it. */
const normalize = (text) => text.normalize("NFKC");
function scan(text, emit) {
	let previous = 0;
	let previousStart = -1;
	for (let at = 0; at < text.length;) {
		const start = at;
		const code = text.codePointAt(at);
		const kind = classOf(code);
		at += code > 65535 ? 2 : 1;
		if (kind === IDEOGRAPH) {
			const term = mix(2146121005, code);
			emit(term, "character", start, at);
			if (previousStart >= 0) emit(mix(previous, code), "pair", previousStart, at);
			previous = term;
			previousStart = start;
			continue;
		}
		previousStart = -1;
		if (kind !== LETTER) continue;
		while (at < text.length && classOf(text.charCodeAt(at)) === LETTER) at++;
		const terms = termsOf(text.slice(start, at));
		emit(terms[0], "word", start, at);
		for (let part = 1; part < terms.length; part++) emit(terms[part], "part", start, at);
	}
}
//#endregion
//#region src/journal/search/segment.ts
const dayNumber = (date) => Number(date.replaceAll("-", ""));
const dateOfDayNumber = (day) => String(day).replace(/(....)(..)/, "$1-$2-");
/** The text of an entry that is searched, beside its title. */
const searchedText = ({ preface, body }) => preface ? `${body}\n${preface}` : body;
const PREFIX_LENGTHS = {
	from: 2,
	to: 10
};
const PIECE = 4e4;
/** A long text in pieces that end at a line's end where one is near, so that the event loop can turn between them. */
function* pieces(text) {
	for (let at = 0, piece; at < text.length; at += piece.length) {
		piece = sliceWhole(text, at, at + PIECE);
		const cut = at + piece.length < text.length ? Math.max(piece.lastIndexOf("\n"), piece.lastIndexOf(" "), piece.lastIndexOf("。")) : -1;
		if (cut > 0) piece = piece.slice(0, cut);
		yield piece;
	}
}
const bytesOf = ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength);
async function buildSegment(days, builder) {
	const columns = [
		[],
		[],
		[],
		[]
	];
	let [field, length, text] = [
		0,
		0,
		""
	];
	const emit = (term, kind, start, end) => {
		builder.add(term, field);
		if (kind !== "pair") length++;
		if (field !== 64 || kind !== "word") return;
		for (let size = PREFIX_LENGTHS.from; size <= Math.min(end - start, PREFIX_LENGTHS.to); size++) builder.add(prefixTerm(text.slice(start, start + size)), field);
	};
	for await (const { date, entries } of days) for (const [place, entry] of entries.entries()) {
		if (entry.forgotten) continue;
		builder.nextEntry();
		columns[0].push(dayNumber(date));
		columns[1].push(place);
		for (field of [64, 1]) {
			length = 0;
			for (const piece of pieces(field === 64 ? entry.title : searchedText(entry))) {
				scan(text = normalize(piece), emit);
				if (winded()) await breathe();
			}
			columns[field === 64 ? 2 : 3].push(length);
		}
	}
	const { pairs, starts } = await builder.finish();
	const checksums = starts.subarray(1).map((end, bucket) => crc32(pairs.subarray(starts[bucket], end)));
	return {
		head: [
			Uint32Array.of(columns[0].length, checksums.length),
			...columns.map((column) => Uint32Array.from(column)),
			checksums,
			starts
		].map(bytesOf),
		tail: bytesOf(pairs)
	};
}
function viewSegment({ buffer, byteOffset }, tail) {
	let at = byteOffset;
	const take = (length) => new Uint32Array(buffer, (at += 4 * length) - 4 * length, length);
	const [entries = 0, buckets = 0] = take(2);
	const [days, places, titleLengths, bodyLengths] = [
		take(entries),
		take(entries),
		take(entries),
		take(entries)
	];
	return {
		days,
		places,
		titleLengths,
		bodyLengths,
		checksums: take(buckets),
		starts: take(buckets + 1),
		tail
	};
}
/** One for each pass over the shards, which shares its arrays among them. */
function segments() {
	let builder;
	return {
		extension: "terms",
		build: (days) => buildSegment(days, builder ??= new PostingsBuilder()),
		view: viewSegment
	};
}
let bucket = new Int32Array(4096);
/** The postings of each of `terms`. */
function readPostings({ checksums, starts, tail }, terms) {
	const numbers = terms.map((term) => term & checksums.length - 1);
	const lengthOf = (number) => starts[number + 1] - starts[number];
	return tail.use((read) => numbers.map((number, index) => {
		const [term, length] = [terms[index], lengthOf(number)];
		if (bucket.length < length) bucket = new Int32Array(length);
		const pairs = bucket.subarray(0, length);
		read(pairs, 4 * starts[number], checksums[number]);
		let found = 0;
		for (let at = 0; at < length; at += 2) if (pairs[at] === term) pairs[found++] = pairs[at + 1];
		return pairs.slice(0, found);
	}));
}
//#endregion
//#region src/journal/search/rank.ts
const SATURATION = 1.6;
const LENGTH_SHARE = .6;
const TITLE_WEIGHT = 5;
/** Added for a term in the title, the more the shorter that is: saturation would otherwise hide it. */
const TITLE_BONUS = .3;
const WEIGHTS = {
	word: 1,
	part: 1,
	character: 1,
	pair: .6
};
const PROOFS = {
	word: 1,
	part: 1,
	character: .3,
	pair: .5
};
/** In a journal of three entries every word would look common, so evidence is judged as in one of this size. */
const SMALLEST_SAMPLE = 100;
const COMMON = {
	share: .05,
	entries: 500
};
const idfOf = (holders, size) => Math.log(1 + (size - holders + .5) / (holders + .5));
/** Each entry's length as a multiple of the mean. */
function relativeLengths(columns, size) {
	const lengths = new Float32Array(size);
	let [at, total] = [0, 0];
	for (const column of columns) {
		lengths.set(column, at);
		at += column.length;
	}
	for (let doc = 0; doc < size; doc++) total += lengths[doc];
	for (let doc = 0; doc < size; doc++) lengths[doc] *= size / (total || 1);
	return lengths;
}
var Ranker = class {
	size;
	#segments;
	#titleLengths;
	#bodyLengths;
	/** How many entries hold each. */
	#common = /* @__PURE__ */ new Map();
	constructor(segments) {
		this.#segments = segments;
		this.size = segments.reduce((sum, { days }) => sum + days.length, 0);
		this.#titleLengths = relativeLengths(segments.map((segment) => segment.titleLengths), this.size);
		this.#bodyLengths = relativeLengths(segments.map((segment) => segment.bodyLengths), this.size);
	}
	/** How many entries lie before the day with this number. Entries are in the order of their days. */
	before(day) {
		let passed = 0;
		for (const { days } of this.#segments) {
			if (days.at(-1) >= day) return passed + days.findIndex((other) => other >= day);
			passed += days.length;
		}
		return passed;
	}
	whereIs(doc) {
		for (const { days, places } of this.#segments) {
			if (doc < days.length) return {
				day: days[doc],
				place: places[doc]
			};
			doc -= days.length;
		}
		throw new RangeError("no such entry");
	}
	/** What finding a term proves. */
	proofOf(term, kind) {
		return this.#proof(kind, this.#segments.reduce((sum, segment) => sum + readPostings(segment, [term])[0].length, 0));
	}
	/** `hasty` skips the terms that earlier questions have shown to be common: they take most of the time and say least. */
	async score(question, hasty = false) {
		const terms = [...question.keys()].filter((term) => !hasty || !this.#common.has(term));
		const bySegment = [];
		for (const segment of this.#segments) {
			bySegment.push(readPostings(segment, terms));
			if (winded()) await breathe();
		}
		const scores = {
			score: new Float32Array(this.size),
			evidence: new Float32Array(this.size),
			asked: 0,
			weights: /* @__PURE__ */ new Map(),
			proofs: /* @__PURE__ */ new Map()
		};
		for (const [term, kind] of question) if (this.#common.has(term)) scores.proofs.set(term, this.#proof(kind, this.#common.get(term)));
		for (const [index, term] of terms.entries()) {
			const kind = question.get(term);
			const holders = bySegment.reduce((sum, postings) => sum + postings[index].length, 0);
			const [weight, proof] = [idfOf(holders, this.size) * WEIGHTS[kind], this.#proof(kind, holders)];
			scores.asked += proof;
			if (holders === 0) continue;
			if (holders > Math.max(COMMON.entries, COMMON.share * this.size)) this.#common.set(term, holders);
			scores.weights.set(term, weight);
			scores.proofs.set(term, proof);
			let base = 0;
			for (const [at, postings] of bySegment.entries()) {
				this.#add(scores, postings[index], base, weight, proof);
				base += this.#segments[at].days.length;
			}
			if (winded()) await breathe();
		}
		return scores;
	}
	/** From 0 to 1 at any size of journal. */
	#proof(kind, holders) {
		const size = Math.max(this.size, SMALLEST_SAMPLE);
		return idfOf(holders, size) / Math.log(2 * size + 2) * PROOFS[kind];
	}
	#add({ score, evidence }, postings, base, weight, proof) {
		const [titleLengths, bodyLengths] = [this.#titleLengths, this.#bodyLengths];
		for (let at = 0; at < postings.length; at++) {
			const doc = base + (postings[at] >> 8);
			const count = postings[at] & 255;
			let frequency = count % 64 / (1 - LENGTH_SHARE + LENGTH_SHARE * bodyLengths[doc]);
			let bonus = 0;
			if (count >= 64) {
				frequency += TITLE_WEIGHT * Math.floor(count / 64) / (1 - LENGTH_SHARE + LENGTH_SHARE * titleLengths[doc]);
				bonus = TITLE_BONUS / Math.sqrt(titleLengths[doc]);
			}
			score[doc] += weight * (frequency / (frequency + SATURATION) + bonus);
			evidence[doc] += proof;
		}
	}
};
const PREFIX_BYTES = 96;
/** The file was damaged, deleted or replaced after its head was read. */
var PartLost = class extends Error {
	path;
	constructor(path) {
		super(`${path} keeps changing`);
		this.path = path;
	}
};
function withFile(path, work) {
	const file = openSync(path, "r");
	try {
		return work(file);
	} finally {
		closeSync(file);
	}
}
function tailOnDisk(path, offset) {
	const check = (file) => (into, position, checksum) => {
		if (readSync(file, into, 0, into.byteLength, offset + position) < into.byteLength || crc32(into) !== checksum) throw new PartLost(path);
	};
	return { use(work) {
		try {
			return withFile(path, (file) => work(check(file)));
		} catch {
			throw new PartLost(path);
		}
	} };
}
/** The file's start, up to its tail. */
function pack(stamp, { head }) {
	const start = Buffer.concat([
		Buffer.alloc(8),
		Buffer.from(stamp, "latin1"),
		...head
	]);
	start.writeUInt32LE(start.length, 4);
	start.writeUInt32LE(crc32(start.subarray(4)));
	return start;
}
const partOnDisk = (path, start) => ({
	head: start.subarray(PREFIX_BYTES),
	tail: tailOnDisk(path, start.length)
});
/** For where nothing can be saved. */
function partInMemory(start, { tail = new Uint8Array() }) {
	const words = new Int32Array(tail.slice().buffer);
	const read = (into, position) => into.set(words.subarray(position / 4, position / 4 + into.length));
	return {
		head: start.subarray(PREFIX_BYTES),
		tail: { use: (work) => work(read) }
	};
}
function savedPart(path, stamp) {
	try {
		return withFile(path, (file) => {
			const prefix = Buffer.alloc(PREFIX_BYTES);
			readSync(file, prefix);
			if (prefix.toString("latin1", 8) !== stamp) return void 0;
			const start = Buffer.alloc(prefix.readUInt32LE(4));
			return readSync(file, start, 0, start.length, 0) === start.length && start.readUInt32LE() === crc32(start.subarray(4)) ? partOnDisk(path, start) : void 0;
		});
	} catch {
		return;
	}
}
//#endregion
//#region src/journal/format/day.ts
const FORGOTTEN_TITLE = "(forgotten)";
const isStub = (block) => block.title === "(forgotten)" && (block.number === null || block.fields.forgotten === "yes");
function timeOf({ fields }) {
	const [, hours, minutes, seconds = "00"] = /^([01]?\d|2[0-3])[:：]([0-5]\d)(?:[:：]([0-5]\d))?$/.exec(fields.time ?? "") ?? [];
	return hours ? `${hours.padStart(2, "0")}:${minutes}:${seconds}` : null;
}
const timed = (block) => ({
	...block,
	time: timeOf(block)
});
/** Equal for copies of an entry, whatever their numbers. */
const wordsOf = ({ time, title, body }) => `${time} ${title}\n${body}`;
/** Equal for exact copies of an entry. */
const contentOf = (entry) => `${entry.number} ${wordsOf(entry)}`;
const blockContent = (block) => contentOf(timed(block));
/** One entry before and after a hand edit. A number alone proves nothing: a deleted entry's is used again. */
const isSameEntry = (a, b) => a.number === b.number && (a.time && b.time ? a.time === b.time || a.title === b.title && a.body === b.body : a.title === b.title || !!a.body && a.body === b.body);
function toEntry(id, date, file, block) {
	const { number, title, body, preface, fields } = block;
	const entry = {
		id,
		date,
		number,
		time: timeOf(block),
		title,
		body,
		file,
		line: block.start + 1
	};
	if (fields.tier) entry.tier = fields.tier;
	if (fields.session) entry.session = fields.session;
	if (fields.branch) entry.branch = fields.branch;
	if (fields.keep === "yes") entry.keep = true;
	if (fields.replaces) entry.replaces = parseId(fields.replaces) ?? fields.replaces;
	if (Number(fields.was) > 0) entry.was = Number(fields.was);
	if (isStub(block)) entry.forgotten = true;
	if (isStub(block) && fields.of) entry.fingerprint = fields.of;
	if (preface) entry.preface = preface;
	return entry;
}
/** `files` come with the day's main file first, so that its entries keep their plain ids. */
function entriesOf(date, files) {
	const entries = [];
	const holders = /* @__PURE__ */ new Map();
	const firstSeenIn = /* @__PURE__ */ new Map();
	for (const { file, blocks } of files) for (const block of blocks) {
		if (files.length > 1) {
			const content = blockContent(block);
			if ((firstSeenIn.get(content) ?? file) !== file) continue;
			if (!isStub(block) || block.number !== null) firstSeenIn.set(content, file);
		}
		const holder = (holders.get(block.number) ?? 0) + 1;
		holders.set(block.number, holder);
		entries.push(toEntry(formatId(date, block.number, holder), date, file, block));
	}
	return entries;
}
//#endregion
//#region src/journal/format/lines.ts
/** `\r\r\n` is what a second conversion to CRLF leaves. */
const LINE_END = /\r{0,2}\n|\r/;
const isBlank = (line) => line.trim() === "";
function trimBlankLines(lines) {
	const first = lines.findIndex((line) => !isBlank(line));
	return first < 0 ? [] : lines.slice(first, lines.findLastIndex((line) => !isBlank(line)) + 1);
}
function indentOf(line) {
	let width = 0;
	for (let at = 0; line[at] === " " || line[at] === "	"; at++) width += line[at] === "	" ? 4 : 1;
	return width;
}
/** How far the text under an entry is indented. */
const bodyIndent = (number) => String(number).length + 2;
const BODY_LABEL = /^[ \t\u3000]*正文(?:：|: ?)/;
const NUMBER = /^[ \t\u3000\u00a0\ufeff]*(#{1,6} )?(\*\*)?([\d０-９]{1,9})(?:\\?[.．](?![\d０-９])|[、)）。])/;
const FIELD = /\s*\\?\[([a-z][a-z\d-]{0,40}) ?= ?([^\]\\]{0,300})\\?\]/iy;
function splitTitle(text, current) {
	if (!text.startsWith("**")) return void 0;
	const end = current && text.endsWith("**") ? text.length - 2 : text.indexOf("**", 2);
	return end < 2 ? void 0 : [text.slice(2, end).trim(), text.slice(end + 2).replace(/^\s*(?:——|[—–:：]|-+(?= ))?\s*/, "")];
}
function readEntryLine(line) {
	const start = NUMBER.exec(line);
	if (!start) return void 0;
	const fields = {};
	let at = FIELD.lastIndex = start[0].length;
	for (let field; field = FIELD.exec(line); at = FIELD.lastIndex) fields[field[1].toLowerCase()] = field[2].trim();
	const text = (start[2] ?? "") + line.slice(at).trim();
	const bold = splitTitle(text, fields.time !== void 0);
	const [title, inline] = bold ?? [text, ""];
	const number = Number(start[3].normalize("NFKC"));
	return {
		indent: indentOf(line),
		number,
		fields,
		title,
		inline,
		marked: !!bold || at > start[0].length,
		heading: !!start[1]
	};
}
function formatEntryLine(number, fields, title) {
	const written = Object.entries(fields).map(([key, value]) => value === void 0 ? "" : `[${key}=${value}]`).join("");
	return `${number}. ${written}${written && " "}**${title}**`;
}
function readHeading(line) {
	const match = /^\ufeff?(#{2,6}(?!#)|#(?=[\s\u3000]|\d{4}))(.*)$/s.exec(line);
	return match ? {
		level: match[1].length,
		text: match[2].trim()
	} : void 0;
}
/** The date that a day's heading starts with, as it was typed. */
const HEADING_DATE = /^\d{4}(?:\d{4}| ?[-_./年] ?\d\d? ?[-_./月] ?\d\d?(?: ?日)?)(?!\d)/;
/** The run of backticks or tildes with which `line` opens a code fence. */
const fenceOpener = (line) => /^[ \t]*(`{3,}(?!`)(?=[^`]*$)|~{3,})/.exec(line)?.[1];
function closesFence(line, opener) {
	const text = line.trim();
	return text.startsWith(opener) && !text.replaceAll(opener[0], "");
}
const CONFLICT_START = /^<{7}(?: |$)/;
const CONFLICT_MIDDLE = /^(?:={7}$|\|{7}(?: |$))/;
const CONFLICT_END = /^>{7}(?: |$)/;
//#endregion
//#region src/journal/format/fences.ts
const isMarginFence = (line, opener) => indentOf(line) < 3 && !!fenceOpener(line)?.startsWith(opener);
/** 0 for a line that is not surely an entry's. */
function entryNumberOf(line) {
	const entry = indentOf(line) === 0 ? readEntryLine(line) : void 0;
	return entry?.marked ? entry.number : 0;
}
/** Finds where code fences end, so that one left open hides no entry. */
var FenceFinder = class {
	#lines;
	/** The last search that found no end. Remembering it keeps a file of open fences linear. */
	#failed = /* @__PURE__ */ new Map();
	constructor(lines) {
		this.#lines = lines;
	}
	/** The line that closes the fence opened at `start` under entry `number`: -1 if none does, `undefined` if none opens. */
	endOf(start, number) {
		const lines = this.#lines;
		const opener = fenceOpener(lines[start]);
		if (!opener) return void 0;
		const nested = indentOf(lines[start]) > 0;
		const kind = `${opener[0]}${nested}`;
		const failed = this.#failed.get(kind);
		if (failed && start < failed.until && opener.length >= failed.opener.length) return -1;
		let [at, passedEntry] = [start + 1, false];
		for (; at < lines.length; at++) {
			const line = lines[at];
			const closes = closesFence(line, opener) && (nested || indentOf(line) < 3);
			if (passedEntry && isMarginFence(line, opener) && (!closes || this.#isClosedInEntry(at, opener))) break;
			if (closes) return at;
			passedEntry ||= entryNumberOf(line) > number;
			if (nested && passedEntry) break;
		}
		this.#failed.set(kind, {
			opener,
			until: at
		});
		return -1;
	}
	/** Whether the fences after `start`, up to the next entry, pair up only if `start` opens one. */
	#isClosedInEntry(start, opener) {
		const lines = this.#lines;
		let open = true;
		for (let at = start + 1; at < lines.length && !entryNumberOf(lines[at]); at++) {
			if (!isMarginFence(lines[at], opener)) continue;
			if (open && !closesFence(lines[at], opener)) return false;
			open = !open;
		}
		return !open;
	}
};
//#endregion
//#region src/journal/format/read.ts
const OVERVIEW = /^\s*(?:\*\*)?概览(?:\*\*)?[：:]/;
const FRONT_MATTER = /^---\n[^]*\n---$/;
/** What stands beside the date in any day's heading. */
const ROUTINE_WORDS = /(?:星期|周|週|礼拜)[一二三四五六日天]|工作|开发|[日笔][志记报]|记录|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|daily|work|dev|log|journal|notes?)\b/gi;
/** Whether a numbered line starts an entry, rather than an item of a list in the open section. */
function startsEntry(line, open, labelled) {
	if (line.indent > (open.entry?.indent ?? 0) + 2) return !open.entry && line.fields.time !== void 0;
	if (line.fields.time !== void 0 || line.fields.tier !== void 0 || line.heading || labelled) return true;
	if (line.indent > (open.entry?.indent ?? 2)) return false;
	if (line.marked) return true;
	if (open.listed !== void 0 && line.number === open.listed + 1) return false;
	if (line.number === 1 && /[:：]$/.test(open.lines.findLast((text) => !isBlank(text))?.trimEnd() ?? "") && open.entry) return false;
	if (open.entry) return !open.entry.marked || line.number > open.entry.number;
	return !open.heading;
}
function labelFollows(lines, at) {
	const next = lines[at + 1] ?? "";
	return BODY_LABEL.test(isBlank(next) ? lines[at + 2] ?? "" : next);
}
/** The date at the start of a heading, or on a line of its own above all entries. */
function typedDate(line, heading, open) {
	if (heading) return HEADING_DATE.exec(heading.text)?.[0];
	const date = open.entry || open.heading ? void 0 : HEADING_DATE.exec(line)?.[0];
	return date === line.trim() ? date : void 0;
}
function splitSections(day) {
	const { lines } = day;
	const fences = new FenceFinder(lines);
	let open = {
		start: 0,
		end: 0,
		lines: []
	};
	const sections = [open];
	const begin = (start, head) => sections.push(open = {
		start,
		end: start + 1,
		lines: [],
		...head
	});
	let conflicted = false;
	let fenceEnd = -1;
	let numbered = false;
	for (const [at, line] of lines.entries()) {
		if (at > fenceEnd && line !== "") {
			if (CONFLICT_START.test(line) || conflicted && (CONFLICT_MIDDLE.test(line) || CONFLICT_END.test(line))) {
				if (!conflicted) day.conflicts.push(at);
				conflicted = !CONFLICT_END.test(line);
				continue;
			}
			const heading = readHeading(line);
			const date = day.dateHeading && heading?.level !== 1 ? void 0 : typedDate(line, heading, open);
			if (date) {
				if (!numbered) day.dateHeading ??= {
					line: at,
					text: date
				};
				const beside = heading?.text.slice(date.length).trim();
				begin(at, { heading: {
					level: 0,
					text: beside ?? ""
				} });
				begin(at + 1, {});
				continue;
			}
			const entry = readEntryLine(line);
			if (entry && startsEntry(entry, open, labelFollows(lines, at))) {
				begin(at, { entry });
				numbered = true;
				continue;
			}
			if (entry?.indent === 0) open.listed = entry.number;
			const subheading = open.heading && heading && heading.level > open.heading.level && open.end > open.start + 1;
			if (heading && !subheading) {
				begin(at, { heading });
				continue;
			}
			const end = fences.endOf(at, open.entry?.number ?? 0);
			if (end === -1) day.openFences.push(at);
			else fenceEnd = end ?? -1;
		}
		open.lines.push(line);
		if (!isBlank(line)) open.end = at + 1;
	}
	return sections;
}
function dedent(line, width) {
	let at = line[0] === "	" ? 1 : 0;
	while (line[0] === " " && at < width && line[at] === " ") at++;
	return line.slice(at);
}
function entryBody({ entry, lines }) {
	const { indent, number, inline } = entry;
	const width = indent + bodyIndent(number);
	return trimBlankLines([inline, ...lines.map((line) => dedent(line, width))]).join("\n").replace(BODY_LABEL, "");
}
/** A heading with nothing of its own under it only labels what follows. */
function isLabel({ heading, lines }, next) {
	if (heading?.level === 0) return true;
	return lines.every(isBlank) && (!heading?.text || !!next?.entry || (next?.heading?.level ?? 0) > heading.level);
}
const titleFrom = (body) => clip(body.trimStart().split("\n", 1)[0].replace(/^[-*+>] /, "").trim(), 80);
const bodyOf = (section) => section.entry ? entryBody(section) : trimBlankLines(section.lines).join("\n");
/** A title or front matter above the date, an overview between the date and the entries, or a label. */
function isPreface(section, body, next, { dateHeading }) {
	const { entry, heading } = section;
	if (entry) return false;
	const aboveDate = section.start < (dateHeading?.line ?? 0) && (!heading || heading.level === 1 || !body);
	const aside = !heading && !!next && (OVERVIEW.test(body) || FRONT_MATTER.test(body));
	return aboveDate || aside || isLabel(section, next);
}
/** Whether a preface with no entry below it is a note itself, such as one signed with its date. */
function standsAlone({ heading }, body) {
	return heading?.level === 0 ? /\p{L}/u.test(heading.text.replace(ROUTINE_WORDS, "")) : !!body && !FRONT_MATTER.test(body);
}
/** Never throws, and keeps every word: in a block, in a block's preface or in `rest`. */
function readDayText(text) {
	const day = {
		lines: text.split(LINE_END),
		blocks: [],
		rest: "",
		conflicts: [],
		openFences: []
	};
	const sections = splitSections(day);
	const bodies = sections.map(bodyOf);
	const prefaces = sections.map((section, index) => isPreface(section, bodies[index], sections[index + 1], day));
	const lastEntry = prefaces.lastIndexOf(false);
	let loose = [];
	for (const [index, section] of sections.entries()) {
		const { entry, heading, end } = section;
		const body = bodies[index];
		if (prefaces[index] && !(index > lastEntry && standsAlone(section, body))) {
			loose.push(...[heading?.text ?? "", body].filter(Boolean));
			continue;
		}
		const start = entry || heading ? section.start : day.lines.findIndex((line, at) => at >= section.start && !isBlank(line));
		const title = (entry?.title ?? heading?.text) || titleFrom(body);
		const block = {
			number: entry?.number ?? null,
			fields: entry?.fields ?? {},
			title,
			body,
			preface: "",
			start,
			end
		};
		if (!isStub(block)) [block.preface, loose] = [loose.join("\n"), []];
		day.blocks.push(block);
	}
	day.rest = loose.join("\n");
	return day;
}
//#endregion
//#region src/journal/limits.ts
/** In characters, except `dayFileBytes`. Input past a limit is refused before any work is done on it. */
const LIMITS = {
	title: 500,
	body: 5e5,
	query: 4e3,
	dayFileBytes: 32 * 2 ** 20
};
const DIRECTIONS = [
	"both",
	"in",
	"out"
];
/** The query that lists the kept entries: their field, as the file spells it. */
const KEPT_QUERY = "keep=yes";
//#endregion
//#region src/journal/store/day-files.ts
const UNDECODABLE = words("some bytes are not UTF-8, so part of its text is unreadable (saved as GBK or ANSI?); save it as UTF-8", "部分字节不是 UTF-8，这些文字无法读取（是否存成了 GBK 或 ANSI？）；请另存为 UTF-8");
const MEGABYTES = LIMITS.dayFileBytes / 2 ** 20;
const TOO_LARGE = words(`it is over ${MEGABYTES} MB and was not read; split it`, `文件超过 ${MEGABYTES} MB，未读取；请拆分`);
function loadFile(file) {
	const read = {
		...file,
		bytes: Buffer.alloc(0),
		text: "",
		stamp: ""
	};
	try {
		const stats = statSync(file.path);
		Object.assign(read, {
			stamp: stampOf(stats),
			mode: stats.mode & 511
		});
		if (stats.size > LIMITS.dayFileBytes) read.damage = TOO_LARGE;
		else read.text = decode(read.bytes = readFileSync(file.path));
		if (isMisread(read.bytes, read.text)) read.damage = UNDECODABLE;
	} catch (error) {
		if (errorCode(error) !== "ENOENT") Object.assign(read, {
			damage: explain(error),
			unreadable: true
		});
	}
	return {
		...read,
		...readDayText(read.text)
	};
}
function loadDay({ date, files }) {
	const loaded = files.map(loadFile);
	return {
		date,
		files: loaded,
		entries: entriesOf(date, loaded)
	};
}
function damageOf({ date, files }) {
	return files.flatMap(({ file, damage, lines }) => damage ? [{
		file,
		date,
		line: lines.findIndex((line) => /[\0\ufffd]/.test(line)) + 1 || 1,
		level: "error",
		message: damage
	}] : []);
}
/** Someone saved the file between our reading and our writing it. */
var ChangedMeanwhile = class extends Error {};
const FULL = words("the disk is full", "磁盘已满");
const PROTECTED = words("it is read-only or in use", "它是只读的，或正被占用");
const CAUSES = {
	ENOSPC: FULL,
	EDQUOT: FULL,
	EFBIG: FULL,
	EACCES: PROTECTED,
	EPERM: PROTECTED,
	EROFS: PROTECTED,
	EBUSY: PROTECTED
};
/** Says in plain words why `what` could not be written, where the system's code tells. */
function writeFailure(what, error) {
	const code = errorCode(error);
	const cause = CAUSES[code];
	return cause ? new UserError(`Cannot write ${what}: ${cause.en} (${code}). Nothing was changed.`, `无法写入 ${what}：${cause.zh}（${code}）。未作任何改动。`) : error;
}
function requireSavable({ file, path, mode, damage }) {
	if (damage) throw new UserError(`${file} is left as it is: ${damage.en}.`, `${file} 未改动：${damage.zh}。`);
	try {
		if (mode !== void 0 && !(mode & 146)) throw Object.assign(/* @__PURE__ */ new Error("read-only"), { code: "EACCES" });
		if (mode !== void 0) accessSync(path, constants.W_OK);
	} catch (error) {
		throw writeFailure(file, error);
	}
}
/** Replace a file that was loaded, unless it has changed since. */
async function saveFile(loaded, content) {
	const { file, path, stamp, mode } = loaded;
	requireSavable(loaded);
	try {
		await replaceFile(path, content, {
			mode,
			guard() {
				if (stampAt(path) !== stamp) throw new ChangedMeanwhile(`${file} keeps changing; try again`);
			}
		});
	} catch (error) {
		throw writeFailure(file, error);
	}
}
/** Run a read-and-save again when an editor got in between. */
async function untilUndisturbed(edit) {
	for (let attempt = 1;; attempt++) try {
		return await edit();
	} catch (error) {
		if (attempt === 10 || !(error instanceof ChangedMeanwhile)) throw error;
	}
}
//#endregion
//#region src/journal/store/cache.ts
/** Raise it with any change to reading, masking, references, terms or the layout of a cached part. */
const VERSION = 2;
/** Longer than a tick of a file system's clock: a later change to a settled file gets another stamp. */
const SETTLE_MS = 12;
const UNUSED_MS = 90 * DAY;
const OWNER_FILE = "journal";
const ageOf = async (path) => Date.now() - (await stat(path)).mtimeMs;
/** Deletes the caches of journals that are gone or long unused. */
async function sweepNeighbours(dir, journalDir) {
	await writeFile(join(dir, OWNER_FILE), journalDir);
	for (const name of await readdir(dirname(dir))) {
		const other = join(dirname(dir), name);
		const owner = await readFile(join(other, OWNER_FILE), "utf8").catch(() => "");
		if (owner ? !existsSync(owner) || await ageOf(other) > UNUSED_MS : await ageOf(other) > 864e5) await rm(other, {
			recursive: true,
			force: true
		});
	}
}
var ShardCache = class {
	#dir;
	#journalDir;
	#held = /* @__PURE__ */ new Map();
	#queue = Promise.resolve();
	#lost = /* @__PURE__ */ new Set();
	#swept = false;
	constructor(dir, journalDir) {
		this.#dir = dir;
		this.#journalDir = journalDir;
	}
	/** One value per shard. Calls take turns, so that no shard is built twice. */
	load(shards, derivation, onProgress) {
		const loading = this.#queue.then(() => this.#load(shards, derivation, onProgress));
		this.#queue = loading.catch(() => {});
		return loading;
	}
	/** The next load builds this part again, and checks that the others are still there. */
	lose(path) {
		this.#lost.add(path);
	}
	async #load(shards, derivation, onProgress) {
		const held = /* @__PURE__ */ new Map();
		const lost = this.#lost;
		this.#lost = /* @__PURE__ */ new Set();
		let built = false;
		for (const [index, shard] of shards.entries()) {
			const name = `${shard.name}.${derivation.extension}`;
			const stamp = `${VERSION} ${derivation.variant ?? ""} ${shard.stamp}`.padEnd(88);
			let kept = this.#held.get(name);
			const path = `${this.#dir}${sep}${name}`;
			if (kept?.stamp !== stamp || lost.has(path) || lost.size > 0 && !existsSync(path)) {
				const saved = lost.has(path) ? void 0 : savedPart(path, stamp);
				const { head, tail, whole } = saved ? {
					...saved,
					whole: true
				} : await this.#build(shard, path, stamp, derivation);
				kept = {
					stamp: whole ? stamp : "",
					value: derivation.view(head, tail)
				};
				built ||= !saved;
				if (!saved) onProgress?.((index + 1) / shards.length);
				if (winded()) await breathe();
			}
			held.set(name, kept);
		}
		const changed = built || held.size !== this.#held.size || held.size === 0;
		this.#held = held;
		if (changed) await this.#tidy(derivation.extension, built).catch(() => {});
		return [...held.values()].map((part) => part.value);
	}
	async #build(shard, path, stamp, { build }) {
		const age = Date.now() - shard.changedAt;
		if (age > -SETTLE_MS && age < SETTLE_MS) await setTimeout$1(SETTLE_MS - age);
		let whole = true;
		async function* days() {
			for (const listed of shard.days) {
				const day = loadDay(listed);
				whole &&= !day.files.some((file) => file.unreadable);
				yield day;
				if (winded()) await breathe();
			}
		}
		const built = await build(days());
		const start = pack(stamp, built);
		const content = built.tail ? [start, built.tail] : start;
		return {
			...whole && await replaceFile(path, content, {
				flush: false,
				mode: 384
			}).then(() => true, () => false) ? partOnDisk(path, start) : partInMemory(start, built),
			whole
		};
	}
	async #tidy(extension, saved) {
		for (const name of await readdir(this.#dir)) {
			const path = join(this.#dir, name);
			if (name.startsWith(".daybook-tmp-") ? await ageOf(path) > 6e4 : name.endsWith(`.${extension}`) && !this.#held.has(name)) await rm(path, { force: true });
		}
		if (!saved || this.#swept) return;
		this.#swept = true;
		await sweepNeighbours(this.#dir, this.#journalDir);
	}
};
//#endregion
//#region src/journal/format/paths.ts
/** With one of these, even a bare name is a file: `app.ts` is, `user.name` may not be. */
const WELL_KNOWN = new Set(`json jsonl jsonc md mdx mjs cjs js jsx ts tsx mts cts vue svelte ps1 psm1 cmd bat sh txt yml yaml toml ini cfg conf
  xml py rb go rs java kt swift c h cc cpp hpp cs php lua sql csv tsv html css scss svg png jpg jpeg gif webp pdf docx
  xlsx pptx zip 7z gz exe dll log proto ipynb gradle`.split(/\s+/));
const PLACEHOLDER = /YYYY|XXXX|<[^>]*>|\.\.\.|…|:\/\/|[*?|{}$=]/;
const extensionOf = (path) => /\.((?=\d*[a-z])[a-z\d]{1,12})$/i.exec(path)?.[1]?.toLowerCase();
const tidyPath = (text) => text.replaceAll("\\", "/").replace(/^["']|["']?[。，、；：,.;:!]{0,3}$/g, "").replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, "").replace(/(?<=.)\/{2,}/g, "/").replace(/^(?:\.\/)+/, "");
function readToken(token) {
	const path = tidyPath(token);
	const extension = extensionOf(path);
	if (PLACEHOLDER.test(token) || /^-|^@.*\d$/.test(path)) return void 0;
	if (path.includes("/")) return extension ? { path } : /[\p{L}\d]$/u.test(path) ? {
		path,
		doubtful: true
	} : void 0;
	if (/[()[\]]/.test(path) && !WELL_KNOWN.has(extension ?? "")) return void 0;
	if (extension) return WELL_KNOWN.has(extension) && !/^(?:console|logger|math)\.log$|^\.\w+$/i.test(path) ? { path } : {
		path,
		doubtful: true
	};
	return /^(?:[A-Z][a-z]+file|[A-Z]{6,})$/.test(path) ? {
		path,
		doubtful: true
	} : void 0;
}
/** `node tools/x.mjs`, `./run.sh a.json` and `Get-Content a.txt` are commands; `My Files/a.txt` is a path. */
const isCommand = ([first = "", ...rest]) => /^(?:[a-z][\w+-]*|[A-Z][a-z]+-[A-Z]\w+|[&$>.])$/.test(first) || WELL_KNOWN.has(extensionOf(tidyPath(first)) ?? "") || rest.some((token) => /^(?:--?\w|["'|&>]|\.{0,2}\/)/.test(token));
function readPath(text) {
	if (!/\s/.test(text)) return readToken(text);
	const tokens = text.match(/"[^"]+"|'[^']+'|\S+/g) ?? [];
	const whole = extensionOf(tidyPath(text)) ? readToken(text) : void 0;
	const last = tokens.map((token) => readToken(token.replace(/^--?[\w-]+=/, ""))).findLast((found) => found && !found.doubtful);
	const [likely, other] = whole && !isCommand(tokens) ? [whole, last] : [last, whole];
	if (!likely) return other && {
		...other,
		doubtful: true
	};
	return other && other.path !== likely.path && likely === last ? {
		...likely,
		alternative: other.path
	} : likely;
}
//#endregion
//#region src/journal/format/references.ts
const N = String.raw`[\d０-９]{1,6}`;
const GAP = "[ 　]?";
/** A number, or a range. */
const ITEM = `(${N})(?:${GAP}条?${GAP}[–\\-~～—至到]${GAP}第?${GAP}(${N}))?`;
const JOIN = `${GAP}(?:与|和|以及|及|[、,，/])${GAP}`;
/** `第 2 条`, `第 2、5 条`, `第 3–6 条`, and several of these in a row. */
const NUMBERS = new RegExp(`^${GAP}(?:(?:${JOIN}|${GAP})第${GAP}${ITEM}(?:(?:${GAP}条)?${JOIN}${ITEM}){0,50}${GAP}条?(?:「[^」]{0,200}」)?){1,50}`);
const QUOTED = /「[^」]*」/g;
const ITEMS = new RegExp(`${QUOTED.source}|${ITEM}`, "g");
const LONGEST_RANGE = 1e3;
const SPANS = new RegExp(String.raw`(?<!\d)(${ID_PATTERN})|\x60([^\x60]{1,500})\x60`, "g");
const DAY_PATH = /^(?:\.\/)?(?:([^/]+)\/)?(\d{4})-(\d\d)-(\d\d)\.md(?::\d+(?:-\d+)?)?(?= ?第|[。，,.;；]?$)/;
const IDS = new RegExp(String.raw`(?<!\d)${ID_PATTERN}`, "g");
/** The list of entries' numbers that `text` starts with, or `''`. */
function listAt(text) {
	const list = NUMBERS.exec(text)?.[0] ?? "";
	const bare = list.replace(QUOTED, "").normalize("NFKC");
	return bare.includes("条") && !/\d ?\/ ?\d/.test(bare) ? list : "";
}
const endsOf = (from, to = from) => [from, to].map((digits) => Number(digits.normalize("NFKC"))).toSorted((a, b) => a - b);
function numbersAt(text, date) {
	return [...listAt(text).matchAll(ITEMS)].flatMap(([, from, to]) => from ? [to ? {
		date,
		range: endsOf(from, to)
	} : { id: `${date}#${endsOf(from)[0]}` }] : []);
}
/** The day of this journal that a path starts with, and how long that start is. */
function dayIn(path, folder) {
	const day = DAY_PATH.exec(path);
	const date = day && [
		void 0,
		folder,
		"日志",
		"daybook"
	].includes(day[1]) && calendarDate(day[2], day[3], day[4]);
	return date ? {
		date,
		length: day[0].length
	} : void 0;
}
function readSpan(span, after, folder) {
	const text = span.trim().replaceAll("\\", "/");
	const day = dayIn(text, folder);
	if (day) return [numbersAt(after, day.date), numbersAt(text.slice(day.length), day.date)].find((found) => found.length > 0) ?? [{ date: day.date }];
	const ids = text.match(IDS);
	if (ids) return ids.map((id) => ({ id }));
	const path = readPath(text);
	return path ? [path] : [];
}
const linesOf = ({ title, body }) => [title, ...body.split("\n")];
/** In order of appearance, each once. `folder` is the journal's name. */
function citationsOf(entry, folder) {
	const found = /* @__PURE__ */ new Map();
	const add = (reference, line) => {
		const key = "path" in reference ? reference.path.toLowerCase() : JSON.stringify(reference);
		if (!found.has(key)) found.set(key, {
			reference,
			line
		});
	};
	if (entry.replaces) add({ id: entry.replaces }, 0);
	for (const [line, text] of linesOf(entry).entries()) for (const match of text.includes("`") || text.includes("#") ? text.matchAll(SPANS) : []) {
		const end = match.index + match[0].length;
		const references = match[1] ? [{ id: match[1] }] : readSpan(match[2], text.slice(end, end + 600), folder);
		for (const reference of references) add(reference, line);
	}
	return [...found.values()];
}
/** `line`, with its references to the entries in `moves` (by id) given their new numbers. */
function renumberReferences(line, folder, moves) {
	function moved(date, [from, to]) {
		const old = Array.from({ length: to - from < LONGEST_RANGE ? to - from + 1 : 0 }, (_, at) => from + at);
		const now = old.map((number) => moves.get(`${date}#${number}`) ?? number);
		return now.some((number, at) => number !== old[at]) ? now.join("、") : void 0;
	}
	function inList(text, date) {
		const list = listAt(text);
		return list.replace(ITEMS, (item, from, to) => (from && moved(date, endsOf(from, to))) ?? item) + text.slice(list.length);
	}
	const parts = line.replace(IDS, (id) => moves.has(id) ? `${id.slice(0, 10)}#${moves.get(id)}` : id).split("`");
	for (let at = 1; at < parts.length - 1; at += 2) {
		const day = dayIn(parts[at].replaceAll("\\", "/"), folder);
		if (!day) continue;
		parts[at] = parts[at].slice(0, day.length) + inList(parts[at].slice(day.length), day.date);
		parts[at + 1] = inList(parts[at + 1], day.date);
	}
	return parts.join("`");
}
//#endregion
//#region src/journal/store/catalog.ts
/** One Han character says about as much as three letters, and code and paths are in Latin letters anyway. */
const isMainlyCjk = (text) => countCjk(text.slice(0, 200)) * 6 > Math.min(text.length, 200);
/** In the order of writing: the file's, unless a sync has put one machine's entries after another's. */
function correctionsOf(day) {
	const corrections = day.filter((entry) => entry.replaces);
	if (corrections.some((entry) => entry.was) && corrections.every((entry) => entry.time)) corrections.sort((a, b) => a.time.localeCompare(b.time));
	return corrections.map(({ id, replaces }) => [id, replaces]);
}
async function buildPage(days, folder, indexFormat) {
	const summary = {
		counts: [],
		cjk: 0,
		kept: [],
		corrections: [],
		findings: []
	};
	const citing = [];
	const rows = [];
	for await (const day of days) {
		const { date, entries } = day;
		summary.findings.push(...damageOf(day));
		summary.corrections.push(...correctionsOf(entries));
		const before = rows.length;
		for (const entry of entries) {
			if (entry.forgotten) continue;
			if (entry.keep) summary.kept.push(entry.id);
			if (isMainlyCjk(entry.title + entry.body.slice(0, 200))) summary.cjk++;
			const references = citationsOf(entry, folder).map((citation) => citation.reference);
			if (references.length > 0) citing.push([entry.id, references]);
			rows.push(indexRow({
				...entry,
				title: clip(mask(entry.title), LIMITS.title)
			}, indexFormat));
			if (winded()) await breathe();
		}
		if (rows.length > before) summary.counts.push([date, rows.length - before]);
	}
	return { head: [Buffer.from(`${JSON.stringify(summary)}\n${JSON.stringify(citing)}\n${rows.toReversed().join("")}`)] };
}
const pages = (folder, indexFormat) => ({
	extension: "page",
	variant: indexFormat,
	build: (days) => buildPage(days, folder, indexFormat),
	view(bytes) {
		const first = bytes.indexOf("\n");
		const second = bytes.indexOf("\n", first + 1);
		return {
			...JSON.parse(bytes.toString("utf8", 0, first)),
			citing: bytes.subarray(first + 1, second),
			rows: bytes.subarray(second + 1)
		};
	}
});
/** Each replaced entry's current successor. Of two corrections to one entry, the later also replaces the earlier. */
function successors(corrections) {
	const next = /* @__PURE__ */ new Map();
	const endOf = (id) => {
		const passed = [];
		for (; next.has(id); id = next.get(id)) passed.push(id);
		for (const earlier of passed) next.set(earlier, id);
		return id;
	};
	for (const [id, replaces] of corrections) {
		const end = endOf(replaces);
		if (end !== endOf(id)) next.set(end, id);
	}
	for (const id of next.keys()) endOf(id);
	return next;
}
var Catalog = class {
	counts;
	total;
	cjk;
	findings;
	replacedBy;
	/** Current kept entries, newest first. */
	kept;
	#pages;
	constructor(parts, findings) {
		this.#pages = parts;
		this.counts = parts.flatMap((page) => page.counts);
		this.total = this.counts.reduce((sum, [, count]) => sum + count, 0);
		this.cjk = parts.reduce((sum, page) => sum + page.cjk, 0);
		this.findings = [...findings, ...parts.flatMap((page) => page.findings)];
		this.replacedBy = successors(parts.flatMap((page) => page.corrections));
		this.kept = parts.flatMap((page) => page.kept).filter((id) => !this.replacedBy.has(id)).toReversed();
	}
	/** Oldest first, every entry that may cite something holding `text`, in any case. */
	async citing(text) {
		const needle = JSON.stringify(text.toLowerCase()).slice(1, -1);
		const found = [];
		for (const page of this.#pages) {
			const json = page.citing.toString();
			if (json.toLowerCase().includes(needle)) found.push(JSON.parse(json));
			if (winded()) await breathe();
		}
		return found.flat();
	}
	indexFile(format) {
		const parts = [Buffer.from(indexHead(this.counts.length, this.total, format))];
		let last = "";
		for (const { counts, rows } of this.#pages.toReversed()) {
			const month = counts[0]?.[0].slice(0, 7) ?? last;
			if (month !== last) parts.push(Buffer.from(indexMonth(last = month)));
			parts.push(rows);
		}
		return Buffer.concat(parts);
	}
};
//#endregion
//#region src/journal/store/listing.ts
const LINKED = words("it is a link, and links are not followed", "这是链接，Daybook 不跟随链接");
const NO_SUCH_DATE = words("the date in its name does not exist; rename the file", "文件名中的日期不存在，请重命名");
/** Files with the day's own name come first, wherever they lie, so that archiving one changes no id. */
function inIdOrder(date, files) {
	const rank = ({ file }) => `${file.endsWith(`/${date}.md`) ? 0 : 1}${file.slice(file.lastIndexOf("/"), -3)}\0${99 - file.split("/").length}${file}`;
	return files.length > 1 ? files.toSorted((a, b) => rank(a) < rank(b) ? -1 : 1) : files;
}
/** Lists a journal again and again, doing little when no name has changed. */
var Lister = class {
	leftovers = [];
	#root;
	#folder;
	#last;
	constructor(root, folder) {
		this.#root = join(root, sep);
		this.#folder = folder;
	}
	async list() {
		const names = [];
		const findings = [];
		this.leftovers = [];
		this.#walk(this.#folder, names, findings);
		if (winded()) await breathe();
		const last = this.#last;
		if (findings.length === 0 && last?.names.length === names.length && last.names.every((name, at) => name === names[at])) return last.listing;
		const walkedCleanly = findings.length === 0;
		const listing = await this.#group(names, findings);
		this.#last = walkedCleanly ? {
			names,
			listing
		} : void 0;
		return listing;
	}
	#walk(folder, names, findings) {
		let items = [];
		try {
			items = readdirSync(this.#root + folder, { withFileTypes: true });
		} catch (error) {
			if (errorCode(error) !== "ENOENT") findings.push({
				file: folder,
				line: 1,
				level: "error",
				message: explain(error)
			});
		}
		for (const item of items) {
			if (item.name.startsWith(".daybook-tmp-")) this.leftovers.push(`${this.#root}${folder}/${item.name}`);
			if (item.name[0] === "." || item.name[0] === "~" || item.name === "node_modules") continue;
			const file = `${folder}/${item.name}`;
			if (item.isFile()) names.push(file);
			else if (item.isDirectory()) this.#walk(file, names, findings);
			else if (item.isSymbolicLink()) findings.push({
				file,
				line: 1,
				level: "warning",
				message: LINKED,
				date: dateOfFile(item.name) ?? void 0
			});
		}
	}
	async #group(names, findings) {
		const filesByDate = /* @__PURE__ */ new Map();
		for (const file of names) {
			if (winded()) await breathe();
			const date = dateOfPath(file);
			if (date === null) findings.push({
				file,
				line: 1,
				level: "error",
				message: NO_SUCH_DATE
			});
			else if (date) filesByDate.set(date, [...filesByDate.get(date) ?? [], {
				file,
				path: this.#root + file
			}]);
		}
		const days = [...filesByDate.keys()].toSorted().map((date) => ({
			date,
			files: inIdOrder(date, filesByDate.get(date))
		}));
		return {
			days,
			byDate: new Map(days.map((day) => [day.date, day])),
			findings
		};
	}
};
//#endregion
//#region src/journal/store/shards.ts
const SHARD_BYTES = 4e5;
const JOINED_BYTES = 3e6;
function statOf(path) {
	try {
		return statSync(path);
	} catch {
		return {
			size: -1,
			mtimeMs: 0,
			ctimeMs: 0
		};
	}
}
async function shardsOf({ days }) {
	const shards = [];
	for (let from = 0, at = 0; from < days.length; from = at) {
		const month = days[from].date.slice(0, 7);
		const facts = [];
		let [names, bytes, changedAt] = [
			"",
			0,
			0
		];
		for (; bytes < SHARD_BYTES && at < days.length; at++) {
			if (!days[at].date.startsWith(month)) break;
			for (const { file, path } of days[at].files) {
				const { size, mtimeMs, ctimeMs } = statOf(path);
				facts.push(size, mtimeMs, ctimeMs);
				names += file;
				bytes += size;
				changedAt = Math.max(changedAt, ctimeMs);
			}
		}
		const name = shards.at(-1)?.name.startsWith(month) ? days[from].date : month;
		shards.push({
			name,
			days: days.slice(from, at),
			stamp: hash("md5", Float64Array.from(facts)) + hash("md5", names),
			changedAt,
			bytes
		});
		if (winded()) await breathe();
	}
	return shards;
}
/** A query opens every part of the index, so a year's past months, which seldom change, are joined. */
function joinOldShards(shards) {
	const joined = [];
	for (const shard of shards) {
		const [last, year] = [joined.at(-1), shard.name.slice(0, 4)];
		if (shard === shards.at(-1) || !last?.name.startsWith(year) || last.bytes > JOINED_BYTES) joined.push({ ...shard });
		else {
			last.days = [...last.days, ...shard.days];
			last.stamp = hash("md5", last.stamp + shard.stamp);
			last.changedAt = Math.max(last.changedAt, shard.changedAt);
			last.bytes += shard.bytes;
		}
	}
	return joined;
}
//#endregion
//#region src/journal/store/state.ts
const STATE_FILE = ".dsh/log-system.json";
const ANNALS_FOLDER = "日志";
const hasAnnalsChecker = (root, folder) => existsSync(join(root, folder, "build-index.mjs"));
function readFields(root) {
	const path = join(root, STATE_FILE);
	const kind = kindAt(path);
	if (!kind) return void 0;
	if (kind !== "file" || kindAt(join(root, ".dsh")) !== "folder") throw new Error("it is a link, or not a file");
	const fields = JSON.parse(readTextIfPresent(path) ?? "");
	if (!isRecord(fields) || !isOneOf(["enabled", "declined"], fields.state)) throw new Error("\"state\" must be \"enabled\" or \"declined\"");
	if (fields.folder !== void 0 && !(typeof fields.folder === "string" && isFolderName(fields.folder))) throw new Error("\"folder\" must be one folder name");
	return fields;
}
/** A file that cannot be used counts as absent, and is named. */
function readState(root) {
	const state = {};
	try {
		const fields = readFields(root);
		state.decision = fields?.state;
		state.folder = fields?.folder;
		if (isOneOf(FORMATS, fields?.format)) state.format = fields.format;
	} catch (error) {
		const [path, cause] = [join(root, STATE_FILE), explain(error).en];
		state.problem = words(`${path} is ignored: ${cause}. Mend or delete it.`, `已忽略 ${path}：${cause}。请修正或删除该文件。`);
	}
	if (!state.decision && hasAnnalsChecker(root, "日志")) state.decision = "enabled";
	return state;
}
/** `.dsh` as a link would lead a write out of the workspace. */
function requireOwnDshFolder(root) {
	const dir = join(root, ".dsh");
	if ((kindAt(dir) ?? "folder") !== "folder") throw new UserError(`${dir} is a link or a file; Daybook writes only into a real folder.`, `${dir} 是链接或文件；Daybook 只写入真实的文件夹。`);
}
async function writeState(root, { decision, folder, format, problem }, now) {
	requireOwnDshFolder(root);
	const fields = {
		version: 1,
		...problem ? {} : readFields(root),
		state: decision,
		at: new Date(now).toISOString(),
		workspace: root,
		folder,
		format
	};
	await replaceFile(join(root, STATE_FILE), `${JSON.stringify(fields, null, 2)}\n`);
}
//#endregion
//#region src/journal/store/journal.ts
const DAYS_HELD = 24;
const RECENT_MS = 3e3;
var Journal = class {
	cacheDir;
	place;
	#lister;
	#pages;
	#segments;
	#snapshot;
	#latest;
	#indexed;
	#days = /* @__PURE__ */ new Map();
	constructor(place, home) {
		this.place = place;
		this.cacheDir = join(home, "cache", hash("sha1", place.dir).slice(0, 16));
		this.#lister = new Lister(place.root, place.folder);
		this.#pages = new ShardCache(this.cacheDir, place.dir);
		this.#segments = new ShardCache(this.cacheDir, place.dir);
	}
	list() {
		return this.#lister.list();
	}
	/** Temporary files that the last listing met. Under the lock, they are a killed writer's. */
	get leftovers() {
		return this.#lister.leftovers;
	}
	/** Checks every day file, so that a change by any program is seen. */
	look() {
		this.#latest = {
			at: performance.now(),
			look: this.#look()
		};
		return this.#latest.look;
	}
	/** For what may lag behind another program by a few seconds. */
	recentLook() {
		return this.#latest && performance.now() - this.#latest.at < RECENT_MS ? this.#latest.look : this.look();
	}
	async #look() {
		const { root, folder } = this.place;
		const listing = await this.list();
		const shards = await shardsOf(listing);
		const indexFormat = folder === "日志" && kindAt(join(root, "_日志索引.md")) === "file" ? "annals" : "plain";
		const stamp = hash("md5", [
			indexFormat,
			...shards.map((shard) => shard.stamp),
			...listing.findings.map((found) => found.file)
		].join());
		if (this.#snapshot?.stamp === stamp && this.#snapshot.catalog.findings.length === 0) return this.#snapshot;
		const catalog = new Catalog(await this.#pages.load(shards, pages(folder, indexFormat)), listing.findings);
		return this.#snapshot = {
			stamp,
			listing,
			shards,
			catalog,
			indexFormat
		};
	}
	/** The search index of `snapshot`, built where no saved part is current. */
	index(snapshot, onProgress) {
		if (this.#indexed?.snapshot !== snapshot) {
			const ranker = this.#segments.load(joinOldShards(snapshot.shards), segments(), onProgress).then((parts) => new Ranker(parts));
			this.#indexed = {
				snapshot,
				ranker
			};
		}
		return this.#indexed.ranker;
	}
	/** Runs `work` again if a part of the index is lost under it. */
	async withIndex(snapshot, work, onProgress) {
		for (let attempt = 0;; attempt++) try {
			return await work(await this.index(snapshot, onProgress));
		} catch (error) {
			if (!(error instanceof PartLost) || attempt > snapshot.shards.length + 3) throw error;
			this.#segments.lose(error.path);
			this.#indexed = void 0;
		}
	}
	/** As the files hold them now, unmasked. */
	entriesOn(date, { byDate }) {
		const day = byDate.get(date);
		if (!day) return [];
		const stamp = day.files.map(({ file, path }) => file + stampAt(path)).join();
		let held = this.#days.get(date);
		this.#days.delete(date);
		if (held?.stamp !== stamp) {
			const { entries, files } = loadDay(day);
			held = {
				stamp: files.some((file) => file.unreadable) ? "" : stamp,
				entries
			};
		}
		this.#days.set(date, held);
		if (this.#days.size > DAYS_HELD) this.#days.delete(this.#days.keys().next().value);
		return held.entries;
	}
	entry(id, listing) {
		return this.entriesOn(dateOfId(id), listing).find((entry) => entry.id === id);
	}
	/** Deletes what was derived from a year's files, now rather than at the next search. */
	async dropCached(year) {
		const names = await readdir(this.cacheDir).catch(() => []);
		for (const name of names) if (name.startsWith(year)) await rm(join(this.cacheDir, name), { force: true });
	}
	/** For after a change of our own, which may fall within the tick of the last one. */
	dropHeldDays() {
		this.#days.clear();
	}
};
const open = /* @__PURE__ */ new Map();
/** Callers share one `Journal` for as long as any of them holds it, and its memory goes with the last. */
function journalAt(place, home) {
	const key = `${home}\0${place.dir}`;
	let journal = open.get(key)?.deref();
	if (journal) journal.place = place;
	else open.set(key, new WeakRef(journal = new Journal(place, home)));
	return journal;
}
//#endregion
//#region src/journal/store/project.ts
/** `dir`, then each folder above it. */
function* ancestors(dir) {
	for (let at = dir, below; at !== below; below = at, at = dirname(at)) yield at;
}
/** Reading a pipe or a device that has a file's name would never end. */
function pointer(file) {
	return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readTextIfPresent(file)?.trim() : void 0;
}
function checkoutAt(root) {
	const dotGit = join(root, ".git");
	if (!existsSync(dotGit)) return void 0;
	const link = pointer(dotGit)?.replace(/^gitdir:\s*/, "");
	const gitDir = link ? realFolder(resolve(root, link)) : dotGit;
	const [common, back] = link ? [pointer(join(gitDir, "commondir")), pointer(join(gitDir, "gitdir"))] : [];
	if (!common || !back || realFolder(resolve(gitDir, back)) !== dotGit) return {
		root,
		gitDir,
		commonDir: gitDir
	};
	const commonDir = realFolder(resolve(gitDir, common));
	if (dirname(dirname(gitDir)) !== commonDir) return {
		root,
		gitDir,
		commonDir: gitDir
	};
	return {
		root,
		gitDir,
		commonDir,
		main: basename(commonDir) === ".git" ? dirname(commonDir) : void 0
	};
}
function checkoutOf(dir) {
	for (const root of ancestors(dir)) {
		const checkout = checkoutAt(root);
		if (checkout) return checkout;
	}
}
const isHome = (dir) => dir === realFolder(homedir());
/** The branch checked out around `dir`, unless it is the default one. */
function featureBranch(dir) {
	const checkout = checkoutOf(dir);
	const branch = checkout && /^ref: refs\/heads\/(.+)$/.exec(pointer(join(checkout.gitDir, "HEAD")) ?? "")?.[1];
	if (!checkout || !branch || branch === ".invalid") return void 0;
	const remote = pointer(join(checkout.commonDir, "refs", "remotes", "origin", "HEAD"))?.replace("ref: refs/remotes/origin/", "");
	return (remote ? [remote] : ["main", "master"]).includes(branch) ? void 0 : branch;
}
//#endregion
//#region src/journal/store/locate.ts
/** A folder of application logs or of source code can have a journal's name. */
function contentsOf(dir) {
	const kind = kindAt(dir);
	if (kind !== "folder") return kind ? "other" : "nothing";
	const names = readdirSync(dir).filter((name) => !name.startsWith(".") && name !== "INDEX.md");
	const days = names.filter((name) => dateOfFile(name)).length;
	const others = names.filter((name) => /\.(?!md$|mjs$)[a-z\d]+$/i.test(name)).length;
	return names.length === 0 ? "nothing" : days > 0 && days >= others ? "entries" : "other";
}
function chooseFolder(root, { settings, language }) {
	if (hasAnnalsChecker(root, "日志")) return ANNALS_FOLDER;
	const names = [
		settings["journal.folder"] ?? (language === "zh" ? "日志" : "daybook"),
		"daybook",
		ANNALS_FOLDER,
		"daybook-journal"
	];
	const contents = names.map((name) => contentsOf(join(root, name)));
	return names[settings["journal.folder"] && contents[0] !== "other" ? 0 : contents.indexOf("entries")] ?? names.find((name, at) => contents[at] === "nothing" && (at === 0 || name !== "日志")) ?? "daybook-journal";
}
function placeAt(root, state, asker, sources = root) {
	const { settings } = asker;
	const folder = state.folder ?? chooseFolder(root, asker);
	const standing = state.decision ?? {
		ask: "undecided",
		on: "unborn",
		off: "declined"
	}[settings["journal.newWorkspaces"]];
	const format = hasAnnalsChecker(root, folder) ? "annals" : settings["journal.format"] ?? state.format ?? "plain";
	return {
		standing,
		root,
		folder,
		dir: join(root, folder),
		format,
		state,
		sources,
		problem: state.problem
	};
}
/** The journal is a repository of its own, so from inside it the search would stop too early. */
function enclosingJournal(asker) {
	for (const dir of ancestors(asker.cwd)) {
		const root = dirname(dir);
		if (!existsSync(join(root, ".dsh")) && basename(dir) !== "日志") continue;
		const state = readState(root);
		const place = state.decision && placeAt(root, state, asker);
		if (place && place.dir === dir) return locate({
			...asker,
			cwd: root
		});
	}
}
function locate(asker) {
	const inside = enclosingJournal(asker);
	if (inside) return inside;
	const found = checkoutOf(asker.cwd);
	const checkout = found && !isHome(found.main ?? found.root) ? found : void 0;
	const top = checkout?.root ?? asker.cwd;
	const rootFor = (dir) => checkout?.main ? join(checkout.main, relative(top, dir)) : dir;
	let problem;
	for (const dir of ancestors(asker.cwd)) {
		const state = readState(rootFor(dir));
		problem ??= state.problem;
		if (state.decision || dir === top) return {
			...placeAt(rootFor(dir), state, asker, dir),
			problem
		};
	}
	throw new Error(`${asker.cwd} is not under ${top}`);
}
//#endregion
//#region src/journal/open.ts
/** Where the caller's journal is or would be, whatever has been decided. */
function placeFor(caller) {
	if (caller.remote || kindAt(caller.cwd) !== "folder") throw new UserError(`${caller.cwd} is not a folder on this machine. Remote workspaces are not supported.`, `${caller.cwd} 不是本机上的文件夹。不支持远程工作区。`);
	const place = locate(caller);
	if ((kindAt(place.dir) ?? "folder") !== "folder") throw new UserError(`${place.dir} is a link or a file. The journal must be a real folder; use sync to share it.`, `${place.dir} 是链接或文件。日志必须是真实的文件夹；如需共享请使用同步。`);
	return place;
}
var NoJournal = class extends UserError {
	declined;
	constructor({ root, standing, problem }) {
		const declined = standing === "declined";
		const [en, zh] = declined ? [`The journal is declined in ${root}.`, `${root} 已拒绝启用日志。`] : [`${root} has no journal yet.`, `${root} 还没有日志。`];
		super(problem ? `${problem.en} ${en}` : en, (problem?.zh ?? "") + zh);
		this.declined = declined;
	}
};
function openJournal(caller) {
	const place = placeFor(caller);
	if (place.standing === "undecided" || place.standing === "declined") throw new NoJournal(place);
	return journalAt(place, caller.home);
}
function requireId(typed) {
	const id = parseId(typed.slice(0, 200));
	if (id) return id;
	const shown = clip(typed, 60);
	throw new UserError(`"${shown}" is not an entry's id, which looks like 2026-11-02#3.`, `“${shown}”不是条目编号；编号形如 2026-11-02#3。`);
}
/** The entry that `typed` names, unmasked. */
function requireEntry(journal, listing, typed) {
	const id = requireId(typed);
	const entry = journal.entry(id, listing);
	if (entry) return entry;
	throw new UserError(`There is no entry ${id}. Search the journal for the right id.`, `没有条目 ${id}。请先搜索日志，找到正确的编号。`);
}
/** An entry as it may leave the journal: masked, and marked if it was replaced. */
function presented(entry, { catalog }) {
	const shown = {
		...entry,
		title: mask(entry.title),
		body: mask(entry.body)
	};
	const replacedBy = catalog.replacedBy.get(entry.id);
	if (entry.preface) shown.preface = mask(entry.preface);
	if (replacedBy) shown.replacedBy = replacedBy;
	return shown;
}
const problemOf = ({ file, line, level, message, fixable }, { language }) => ({
	file,
	line,
	level,
	message: message[language],
	...fixable && { fixable }
});
function requireWithin(name, text, limit) {
	if (!text || text.length <= limit) return;
	throw new UserError(`${name} has ${text.length} characters; the limit is ${limit}. Shorten it.`, `${name} 有 ${text.length} 个字符，上限是 ${limit}。请缩短。`);
}
//#endregion
//#region src/journal/store/git.ts
const FIXED = [
	"core.hooksPath=/dev/null",
	"core.fsmonitor=",
	"commit.gpgSign=false",
	"tag.gpgSign=false",
	"log.showSignature=false",
	"gc.auto=0",
	"maintenance.auto=false",
	"core.safecrlf=false",
	"core.quotePath=false",
	"core.alternateRefsCommand="
].flatMap((setting) => ["-c", setting]);
/** Settings that name a program under a name of the repository's choosing, so that each must be found to be switched off. */
const PROGRAM = /^(?:filter|diff|merge|hook|trailer)\..*\.(clean|smudge|process|textconv|driver|command|cmd|event|required)$/s;
/** Variables that a hook or a rebase around us may have set, which would aim git at another repository. */
const AIMED = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|CONFIG)$/;
var GitMissing = class extends UserError {
	constructor() {
		super("git is not installed, so the journal has no history and cannot sync.", "未安装 git，日志没有历史记录，也无法同步。");
	}
};
async function runGit(args, { input, env, timeoutMs = 12e4, detached } = {}) {
	const inherited = Object.entries(process.env).filter(([name]) => !AIMED.test(name));
	const child = spawn("git", [...FIXED, ...args], {
		cwd: parse(tmpdir()).root,
		env: {
			...Object.fromEntries(inherited),
			GIT_ALLOW_PROTOCOL: "none",
			GIT_NO_LAZY_FETCH: "1",
			GIT_TERMINAL_PROMPT: "0",
			LC_ALL: "C",
			DAYBOOK_EMPTY: "",
			...env
		},
		windowsHide: true,
		detached
	});
	child.stdin.on("error", () => {}).end(input);
	const ended = new Promise((resolve, reject) => child.once("error", reject).once("close", resolve));
	let timer;
	const late = new Promise((_, reject) => {
		timer = setTimeout(() => {
			reject(/* @__PURE__ */ new Error(`git gave no answer in ${timeoutMs / 1e3} s`));
			if (detached) process.kill(-child.pid);
			else child.kill();
		}, timeoutMs);
	});
	try {
		const [output, complaint, status] = await Promise.race([Promise.all([
			buffer(child.stdout),
			text(child.stderr),
			ended
		]), late]);
		if (status !== 0) throw new Error(clip(complaint.trim() || output.toString().trim() || `git exited with ${status}`, 600));
		return output;
	} catch (error) {
		throw errorCode(error) === "ENOENT" ? new GitMissing() : error;
	} finally {
		clearTimeout(timer);
	}
}
const hasRepository = (dir) => kindAt(join(dir, ".git")) !== void 0;
/** Git writes through a link in any of these. Its hooks are never run, and people do link them. */
function holdsLink(dir, top = true) {
	return readdirSync(dir, { withFileTypes: true }).some((item) => item.isDirectory() ? (!top || [
		"refs",
		"logs",
		"info"
	].includes(item.name)) && holdsLink(join(dir, item.name), false) : !item.isFile() && !item.isSocket() && item.name !== "hooks");
}
/** The journal's own repository. */
var Repository = class Repository {
	gitDir;
	/** Every setting in force, the last value of each. */
	config;
	#flags;
	constructor(gitDir, flags, config) {
		this.gitDir = gitDir;
		this.config = config;
		this.#flags = flags;
	}
	static async open(dir) {
		const gitDir = join(dir, ".git");
		if (kindAt(gitDir) !== "folder" || holdsLink(gitDir) || kindAt(join(gitDir, "commondir"))) throw new UserError(`${gitDir} leads out of the journal, so Daybook does not use it.`, `${gitDir} 指向日志之外，Daybook 不会使用它。`);
		const flags = [
			"-C",
			dir,
			`--git-dir=${gitDir}`,
			`--work-tree=${dir}`
		];
		const listed = (await runGit([
			...flags,
			"config",
			"--list",
			"-z"
		])).toString().split("\0");
		const config = new Map(listed.map((item) => [item.split("\n", 1)[0], item.slice(item.indexOf("\n") + 1)]));
		const unsafe = [...config.keys()].find((key) => /^gc\.recentobjectshook$|^filter\.(?:git-|trans)?crypt\./.test(key));
		if (unsafe) throw new UserError(`The journal's git config sets ${unsafe}, which Daybook never runs. Commit by hand.`, `日志的 git 配置设置了 ${unsafe}，Daybook 不会运行它。请手动提交。`);
		for (const key of config.keys()) if (PROGRAM.test(key)) flags.push(`--config-env=${key}=DAYBOOK_EMPTY`);
		if (!config.get("user.name")) flags.push("-c", "user.name=Daybook");
		if (!config.get("user.email")) flags.push("-c", "user.email=daybook@localhost");
		return new Repository(gitDir, flags, config);
	}
	bytes(args, options) {
		return runGit([...this.#flags, ...args], options);
	}
	async run(args, options) {
		return (await this.bytes(args, options)).toString().trimEnd();
	}
	/** The commit that `revision` names, if any. */
	resolve(revision) {
		return this.run([
			"rev-parse",
			"--quiet",
			"--verify",
			`${revision}^{commit}`
		]).catch(() => void 0);
	}
	/** The contents of several objects, from one call. */
	async objects(names) {
		const output = await this.bytes(["cat-file", "--batch"], { input: names.map((name) => `${name}\n`).join("") });
		let at = 0;
		return names.map(() => {
			const start = output.indexOf("\n", at) + 1;
			const size = Number(output.toString("latin1", at, start).trim().split(" ").at(-1));
			at = start + size + 1;
			return output.subarray(start, start + size);
		});
	}
	store(content) {
		return this.run([
			"hash-object",
			"-w",
			"--no-filters",
			"--stdin"
		], { input: content });
	}
};
//#endregion
//#region src/journal/store/exclusions.ts
const PROBE_FILE = ".dsh/annals-probe.jsonl";
/** These would carry an entry's old text into the history. */
const EDITOR_LEFTOVERS = [
	"*~",
	"*.bak",
	".*.sw?",
	".DS_Store"
];
function missingLines(gitDir, patterns) {
	const path = join(gitDir, "info", "exclude");
	if (!kindAt(join(gitDir, "HEAD")) || kindAt(dirname(path)) === "other" || kindAt(path) === "other") return void 0;
	const lines = (readTextIfPresent(path) ?? "").split(/\r?\n/);
	const missing = patterns.filter((pattern) => !lines.includes(pattern));
	return missing.length > 0 ? {
		path,
		addition: `${lines.at(-1) ? "\n" : ""}${missing.join("\n")}\n`
	} : void 0;
}
async function exclude(gitDir, patterns) {
	const missing = missingLines(gitDir, patterns);
	if (!missing) return;
	await mkdir(dirname(missing.path), { recursive: true });
	await appendFile(missing.path, missing.addition);
}
function projectPatterns(root, names) {
	const checkout = checkoutOf(root);
	const patternOf = (name) => `/${relative(checkout.root, join(root, name)).replaceAll(sep, "/").replace(/[\\*?[\]]/g, "\\$&")}`;
	return checkout && [checkout.commonDir, names.map(patternOf)];
}
const ownFiles = ({ folder }) => [
	STATE_FILE,
	PROBE_FILE,
	ANNALS_INDEX,
	folder
];
function isExcluded(place) {
	const project = projectPatterns(place.root, ownFiles(place));
	return !project || !missingLines(...project);
}
async function excludeFromProject(place, names = ownFiles(place)) {
	const project = projectPatterns(place.root, names);
	if (project) await exclude(...project);
}
const excludeByProducts = (gitDir) => exclude(gitDir, [
	`/${PLAIN_INDEX}`,
	"/.npmignore",
	`${TEMPORARY_PREFIX}*`,
	...EDITOR_LEFTOVERS
]);
/** npm reads no `info/exclude`. */
async function excludeFromPackages({ dir }) {
	const path = join(dir, ".npmignore");
	if (!kindAt(path)) await writeFile(path, "*\n");
}
async function isTrackedByProject({ root, folder }) {
	const checkout = checkoutOf(root);
	if (!checkout) return false;
	return (await runGit([
		...[
			"-C",
			root,
			`--git-dir=${checkout.gitDir}`,
			`--work-tree=${checkout.root}`,
			"--literal-pathspecs"
		],
		"ls-files",
		"--",
		folder
	]).catch(() => "")).length > 0;
}
//#endregion
//#region src/journal/store/history.ts
/** Present while our git runs. If it outlives the journal's lock, the lock files in `.git` are a dead writer's. */
const BUSY_FILE = "daybook-busy";
const FAILURE_FILE = "commit-failure";
/** Loose objects spread over up to 256 folders; this many means about twenty commits. */
const LOOSE_FOLDERS = 52;
/** Creates what is missing. Gives nothing where the journal is to have no history of its own. */
async function prepareRepository(place, useGit) {
	const exists = hasRepository(place.dir);
	const tracked = !(exists && isExcluded(place)) && await isTrackedByProject(place);
	if (!tracked) await excludeFromPackages(place);
	if (!useGit || tracked && !exists) return void 0;
	if (!tracked) await excludeFromProject(place);
	const gitDir = join(place.dir, ".git");
	if (!exists || kindAt(gitDir) === "folder" && !kindAt(join(gitDir, "objects"))) {
		if (exists) clearLocks(gitDir);
		await runGit([
			"init",
			"--quiet",
			"--template=",
			"--initial-branch=main",
			place.dir
		]);
	}
	const repository = await Repository.open(place.dir);
	await excludeByProducts(gitDir);
	return repository;
}
function clearLocks(gitDir) {
	const refs = kindAt(join(gitDir, "refs")) ? readdirSync(join(gitDir, "refs"), { recursive: true }).map((name) => join("refs", String(name))) : [];
	for (const name of [...readdirSync(gitDir), ...refs]) if (name.endsWith(".lock")) rmSync(join(gitDir, name), { force: true });
}
async function whileBusy({ gitDir }, work) {
	const busy = join(gitDir, BUSY_FILE);
	if (kindAt(busy)) clearLocks(gitDir);
	else writeFileSync(busy, "");
	try {
		return await work();
	} finally {
		rmSync(busy, { force: true });
	}
}
/** Commits everything that has changed, hand edits too. */
async function commitAll(repository, message) {
	if ([
		"MERGE_HEAD",
		"rebase-merge",
		"rebase-apply",
		"CHERRY_PICK_HEAD"
	].some((name) => kindAt(join(repository.gitDir, name)))) throw new UserError("A merge or rebase is unfinished in the journal. Finish or abort it.", "日志仓库有未完成的合并或变基，请先完成或中止。");
	const listed = (await repository.run([
		"ls-files",
		"-z",
		"-t",
		"--stage",
		"--others",
		"--exclude-standard"
	])).split("\0");
	if (listed.some((item) => item.startsWith("160000 ", 2))) throw new UserError("The journal tracks a nested repository, so commit it by hand.", "日志仓库跟踪了一个嵌套仓库，请手动提交。");
	const added = listed.filter((item) => item.startsWith("? ") && !item.endsWith("/")).map((item) => item.slice(2));
	if (added.length > 0) await repository.run([
		"update-index",
		"--add",
		"--replace",
		"-z",
		"--stdin"
	], { input: added.join("\0") });
	try {
		await repository.run([
			"commit",
			"--all",
			"--quiet",
			"--no-verbose",
			"--no-verify",
			"--cleanup=verbatim",
			"--file=-"
		], { input: `${message}\n` });
	} catch (error) {
		if (!/^nothing (?:added )?to commit/m.test(explain(error).en)) throw error;
	}
	if (readdirSync(join(repository.gitDir, "objects")).length > LOOSE_FOLDERS) await repository.run([
		"repack",
		"-d",
		"-q",
		"-n",
		"--geometric=2"
	]).catch(() => {});
}
/** A failure here never fails the write: it is kept for the status, until a commit succeeds. */
async function recordChange(journal, useGit, message) {
	const path = join(journal.cacheDir, FAILURE_FILE);
	try {
		const repository = await prepareRepository(journal.place, useGit);
		if (repository) await whileBusy(repository, () => commitAll(repository, message));
		await rm(path, { force: true }).catch(() => {});
	} catch (error) {
		const { en, zh } = explain(error);
		const failure = error instanceof GitMissing ? error.words : words(`Entries are saved, but the last commit failed: ${en}`, `条目已保存，但上次提交失败：${zh}`);
		await replaceFile(path, `${failure.en}\0${failure.zh}`, { flush: false }).catch(() => {});
	}
}
function commitFailure({ cacheDir }) {
	const [en, zh] = readTextIfPresent(join(cacheDir, FAILURE_FILE))?.split("\0") ?? [];
	return en && zh ? words(en, zh) : void 0;
}
//#endregion
export { indentOf as $, linesOf as A, dateOfId as At, DIRECTIONS as B, STATE_FILE as C, ANNALS_INDEX as Ct, inIdOrder as D, maskSecrets as Dt, writeState as E, mask as Et, loadFile as F, parseId as Ft, CONFLICT_END as G, LIMITS as H, requireSavable as I, LINE_END as J, CONFLICT_MIDDLE as K, saveFile as L, tidyPath as M, formatId as Mt, damageOf as N, idsIn as Nt, isMainlyCjk as O, secretLines as Ot, loadDay as P, numberOfId as Pt, formatEntryLine as Q, untilUndisturbed as R, ANNALS_FOLDER as S, within as St, requireOwnDshFolder as T, PLAIN_INDEX_HEAD as Tt, readDayText as U, KEPT_QUERY as V, BODY_LABEL as W, closesFence as X, bodyIndent as Y, fenceOpener as Z, requireEntry as _, prefixTerm as _t, whileBusy as a, contentOf as at, featureBranch as b, breathe as bt, GitMissing as c, isStub as ct, runGit as d, wordsOf as dt, isBlank as et, NoJournal as f, PROOFS as ft, problemOf as g, normalize as gt, presented as h, searchedText as ht, recordChange as i, blockContent as it, renumberReferences as j, dateOfPath as jt, citationsOf as k, dateOfFile as kt, Repository as l, timeOf as lt, placeFor as m, dayNumber as mt, commitFailure as n, trimBlankLines as nt, PROBE_FILE as o, entriesOf as ot, openJournal as p, dateOfDayNumber as pt, CONFLICT_START as q, prepareRepository as r, FORGOTTEN_TITLE as rt, excludeFromProject as s, isSameEntry as st, commitAll as t, readEntryLine as tt, hasRepository as u, timed as ut, requireId as v, scan as vt, hasAnnalsChecker as w, PLAIN_INDEX as wt, journalAt as x, winded as xt, requireWithin as y, wordTerm as yt, writeFailure as z };
