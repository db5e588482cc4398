import { Ai as fenceOpener, Di as LINE_END, Ei as BODY_LABEL, Mi as isBlank, Oi as bodyIndent, Pi as trimBlankLines, Si as formatEntryLine, ki as closesFence } from "./query-TnQdgv87.js";
//#region src/journal/format/write.ts
/** Whether dsh-annals takes `line` for the start or end of a code fence. */
const togglesFence = (line) => /^\s*(?:```|~~~)/.test(line);
/** A body as it is stored: one kind of line end, nothing that a text file cannot hold, no blank lines around it. */
const cleanBody = (body) => trimBlankLines(body.toWellFormed().replaceAll("\0", "").split(LINE_END)).join("\n");
function plainLines(body) {
	return body ? (BODY_LABEL.test(body) ? `正文：${body}` : body).split("\n") : [];
}
function annalsLines({ title, body }) {
	const lines = [];
	let fence;
	const addText = (text) => lines.push(...lines.length === 0 ? [`正文：${text}`, ""] : [`- ${text}`]);
	const fenceLine = () => `  ${fence.slice(0, 3)}`;
	for (const line of body.replace(BODY_LABEL, "").split("\n")) if (fence && closesFence(line, fence)) {
		lines.push(fenceLine());
		fence = void 0;
	} else if (fence) lines.push(isBlank(line) ? "" : `  ${togglesFence(line) ? "​" : ""}${line}`);
	else if (!isBlank(line)) {
		const text = line.trim().replace(/^[-*]\s+/, "");
		fence = fenceOpener(text);
		if (!fence) {
			addText(text);
			continue;
		}
		if (lines.length === 0) addText(title);
		if (!lines.at(-1).startsWith("- ")) addText("代码：");
		lines.push(fenceLine() + text.slice(fence.length));
	}
	if (fence) lines.push(fenceLine());
	if (lines.length === 0) addText(title);
	return trimBlankLines(lines);
}
/** dsh-annals' size class, A to C, for the indented lines of a body. */
function tierOf(lines) {
	let fenced = false;
	let length = -1;
	for (const line of lines) {
		if (togglesFence(line)) fenced = !fenced;
		if (fenced || !isBlank(line)) length += line.length + 1;
	}
	return length <= 600 ? "A" : length <= 1500 ? "B" : "C";
}
/** The lines of a new entry. */
function layOut(draft, format) {
	const indent = " ".repeat(bodyIndent(draft.number));
	const body = (format === "annals" ? annalsLines(draft) : plainLines(draft.body)).map((line) => line && indent + line);
	const { number, time, fields, title } = draft;
	const tier = format === "annals" ? tierOf(body) : void 0;
	const head = formatEntryLine(format === "annals" ? "brackets" : "plain", number, {
		time,
		tier,
		n: String(number),
		...fields
	}, title);
	return body.length > 0 ? [
		head,
		"",
		...body
	] : [head];
}
/** The line end of a new file in this layout. */
const lineEndOf = (format) => format === "annals" ? "\r\n" : "\n";
/** The text to append to a day file so that `lines` become its last entry. An empty file gets its date heading. */
function appendix(text, date, lines, format) {
	const eol = /\r?\n/.exec(text)?.[0] ?? lineEndOf(format);
	const tail = text.slice(text.trimEnd().lastIndexOf("\n") + 1).split(LINE_END);
	const wanted = format === "annals" && togglesFence(tail[0]) ? 1 : 2;
	const ends = tail.length - 1 - tail.findLastIndex((line) => !isBlank(line));
	const lead = isBlank(text) ? `# ${date}${eol}${eol}` : eol.repeat(Math.max(wanted - ends, tail.at(-1) ? 1 : 0));
	return (text.endsWith("\r") && lead.startsWith("\n") ? "\n" : "") + lead + lines.join(eol) + eol;
}
//#endregion
export { togglesFence as a, lineEndOf as i, cleanBody as n, layOut as r, appendix as t };
