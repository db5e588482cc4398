import { Mn as showSecretPlaces, ai as findSecrets, ci as maskAt, ga as sliceWhole, ha as oneLine, oi as lineOf, qa as UserError, si as mask } from "./query-TnQdgv87.js";
//#region src/journal/screen-secrets.ts
const CONTEXT = 24;
/** No reply names more places, and finding a place takes time. */
const MOST_PLACES = 50;
/** The writer must say whether these are secrets. */
var PossibleSecrets = class extends UserError {
	constructor(places) {
		const { en, zh } = showSecretPlaces(places);
		super(`Nothing was stored: there may be a secret in ${en}.`, `未保存任何内容：${zh}可能是密钥。`);
	}
};
function placesIn(texts, secrets) {
	return texts.flatMap((text, isBody) => secrets[isBody].slice(0, MOST_PLACES).map((secret) => {
		const lead = mask(text.slice(0, secret.start)).split("\n").at(-1);
		return {
			line: isBody ? lineOf(text, secret) + 1 : 0,
			after: oneLine(sliceWhole(lead, Math.max(0, lead.length - CONTEXT)))
		};
	}));
}
/** Masks what surely is a secret. What may be one is masked or kept as `choice` says, and refused without it. */
function screenSecrets(title, body, notSecret, choice) {
	const found = [title, body].map((text) => findSecrets(text, notSecret));
	const possible = found.map((secrets) => secrets.filter(({ verdict }) => verdict === "possible"));
	if (!choice && possible.flat().length > 0) throw new PossibleSecrets(placesIn([title, body], possible));
	const masked = found.map((secrets) => secrets.filter(({ verdict }) => verdict === "sure" || choice === "mask"));
	return {
		title: maskAt(title, masked[0]),
		body: maskAt(body, masked[1]),
		masked: masked.flat().length,
		maskedAt: placesIn([title, body], masked),
		kept: choice === "keep" ? possible.flat().map(({ digest }) => digest) : []
	};
}
//#endregion
export { screenSecrets as n, PossibleSecrets as t };
