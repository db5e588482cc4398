import { y as localTime } from "./layers-CsWKy3Xl.js";
//#region src/journal/caller.ts
function callerIn(store, cwd, now, browserZone) {
	const { settings } = store.resolve(cwd);
	return {
		cwd,
		settings,
		home: store.home,
		language: store.language(settings),
		zone: () => store.zone(settings, browserZone),
		now
	};
}
const localNow = ({ now, zone }) => localTime(now, zone());
//#endregion
export { localNow as n, callerIn as t };
