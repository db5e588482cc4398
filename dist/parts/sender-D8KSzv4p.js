//#region src/hosts/dsh/sender.ts
/** Who sent a message of DSH: `user`, `tool`, `model`, or a plugin's name, in the shape of any log format. */
const senderOf = ({ source }) => source.kind === "plugin" ? source.plugin ?? source.kind : source.kind.replace(/^plugin:/, "");
//#endregion
export { senderOf as t };
