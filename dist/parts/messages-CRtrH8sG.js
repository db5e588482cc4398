import { t as senderOf } from "./sender-D0Xd-wiU.js";
import { _ as framedSkillName, m as pluginSource, y as isPinText } from "./skills-Cmu8YhJG.js";
import { randomUUID } from "node:crypto";
//#region src/host/messages.ts
const PLUGIN = "daybook";
const textOf = (content) => content.map((block) => block.type === "text" ? block.text : block.type === "tool-result" ? textOf(block.content) : "").join("\n");
const isHuman = (message) => message.source.kind === "user";
/** Only keys that the host knows, so that the session still opens after an upgrade or without Daybook. */
function toMessage({ kind, key, text }, session) {
	const skill = kind === "pin" && framedSkillName(text);
	const source = skill ? {
		kind: "skill-invocation",
		name: skill,
		form: "instructions"
	} : pluginSource(session, PLUGIN, {
		form: "snapshot",
		sections: [{
			name: `${kind} ${key}`.trim(),
			text
		}]
	});
	return {
		id: randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text
		}],
		source
	};
}
function noteIn(message) {
	const { source } = message;
	if (source.kind === "skill-invocation") {
		const text = textOf(message.content);
		return isPinText(source.name, text) ? {
			kind: "pin",
			key: source.name,
			text
		} : void 0;
	}
	const section = senderOf(message) === "daybook" && "sections" in source ? source.sections[0] : void 0;
	if (!section) return void 0;
	const [kind, ...key] = section.name.split(" ");
	return {
		kind,
		key: key.join(" "),
		text: section.text
	};
}
//#endregion
export { toMessage as a, textOf as i, isHuman as n, noteIn as r, PLUGIN as t };
