//#region package.json
var version = "0.2.0";
//#endregion
export { version as t };
