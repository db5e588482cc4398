const { randomUUID } = process.getBuiltinModule("node:crypto");
import { framedSkillName, isPinText, pluginSource, senderOf } from "./tools-49d9fea1.js";
// src/hosts/dsh/messages.ts
/** Our name in the host. */
const PLUGIN = "daybook";
/** The text of a message's blocks. */
const textOf = (content) => content.map((block) => block.type === "text" ? block.text : block.type === "tool-result" ? textOf(block.content) : "").join("\n");
/** What the agent is asked in `message`, if it is from the user or, for a subagent, from the agent that started it. */
function promptIn({ source, content }, { origin, parentSession }) {
	const { kind, senderSessionId } = source;
	if (kind === "user") return textOf(content);
	return kind === "agent-message" && origin === "subagent" && senderSessionId === parentSession ? textOf(content.slice(1)) : void 0;
}
/** The time zone of the browser that sent `message`. */
const zoneOf = ({ source }) => source.clientTimeZone;
/** A note as a message. It has only keys that the host knows, so that the session still opens after an upgrade or without Daybook. */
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
/** The note that `message` carries, if it is one of ours. */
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
		kind: kind === "reminder" ? "nudge" : kind,
		key: key.join(" "),
		text: section.text
	};
}
export { PLUGIN, noteIn, promptIn, textOf, toMessage, zoneOf };
