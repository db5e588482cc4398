const { createHash, hash: hash$1, randomBytes, randomUUID } = process.getBuiltinModule("node:crypto");
const { accessSync, appendFileSync, closeSync, constants, createReadStream, existsSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, readlinkSync, realpathSync, renameSync, rmSync, rmdirSync, statSync, statfsSync, utimesSync, watch, writeFileSync } = process.getBuiltinModule("node:fs");
const { appendFile, cp, mkdir, open, readFile, readdir, rename, rm, stat, writeFile } = process.getBuiltinModule("node:fs/promises");
const { basename, dirname, extname, isAbsolute, join, parse: parse$1, posix, relative, resolve, sep } = process.getBuiltinModule("node:path");
const { isAscii, isUtf8 } = process.getBuiltinModule("node:buffer");
const { setImmediate, setTimeout: setTimeout$1 } = process.getBuiltinModule("node:timers/promises");
const { homedir, hostname, tmpdir } = process.getBuiltinModule("node:os");
const { isDeepStrictEqual, promisify } = process.getBuiltinModule("node:util");
const unescape = (...args) => process.getBuiltinModule("node:querystring").unescape(...args);
const { AsyncLocalStorage } = process.getBuiltinModule("node:async_hooks");
const { crc32 } = process.getBuiltinModule("node:zlib");
const spawn = (...args) => process.getBuiltinModule("node:child_process").spawn(...args);
const buffer = (...args) => process.getBuiltinModule("node:stream/consumers").buffer(...args);
const text = (...args) => process.getBuiltinModule("node:stream/consumers").text(...args);
// src/shared/words.ts
/** Pairs an English text with its Chinese one. */
const words = (en, zh) => ({
	en,
	zh
});
/** Chinese for any `zh` locale, and English for all others. */
const languageOf = (locale) => /^zh/i.test(locale) ? "zh" : "en";
/** A failure that the caller can mend. Its message says how. */
var UserError = class extends Error {
	words;
	constructor(en, zh) {
		super(en);
		this.words = {
			en,
			zh
		};
	}
};
/** Any error's message in both languages. Only a `UserError` has a translation. */
function explain(error) {
	if (error instanceof UserError) return error.words;
	const message = error instanceof Error ? error.message : String(error);
	return words(message, message);
}
/** `n` with its English noun: `1 entry`, `2 entries`. */
const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
/** The sentences that apply, as one text. */
const sentences = (...parts) => words(parts.flatMap((part) => part ? part.en : []).join(" "), parts.flatMap((part) => part ? part.zh : []).join(""));
// src/shared/time.ts
/** A minute in milliseconds. */
const MINUTE = 6e4;
/** A day in milliseconds. */
const DAY$3 = 864e5;
const formats = /* @__PURE__ */ new Map();
function formatFor(timeZone) {
	let format = formats.get(timeZone);
	if (!format) formats.set(timeZone, format = new Intl.DateTimeFormat("en-US", {
		timeZone,
		timeZoneName: "longOffset"
	}));
	return format;
}
/** One spelling for all the names of a zone, or `undefined` if `name` is none. */
function canonicalZone(name) {
	try {
		return formatFor(name).resolvedOptions().timeZone;
	} catch {
		return;
	}
}
/** This process's time zone, or UTC if the runtime does not know its `TZ`. */
const processZone = () => canonicalZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "") ?? "UTC";
/** The date and time in `zone` at `instant`, which is in epoch milliseconds. */
function localTime(instant, zone) {
	const [, sign = "+", hours = "00", minutes = "00"] = /GMT([+-])(\d\d):(\d\d)/.exec(formatFor(zone).format(instant)) ?? [];
	const shift = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
	const iso = new Date(instant + shift).toISOString();
	return {
		date: iso.slice(0, 10),
		time: iso.slice(11, 19),
		offset: `${sign}${hours}:${minutes}`,
		zone
	};
}
/** The `YYYY-MM-DD` that is `days` after `date`. */
const addDays = (date, days) => new Date(Date.parse(date) + days * DAY$3).toISOString().slice(0, 10);
/** The days from one `YYYY-MM-DD` to another; negative if `to` is earlier. */
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY$3;
/** The weekday of a `YYYY-MM-DD`, where 0 is Sunday. */
const weekdayOf = (date) => new Date(date).getUTCDay();
/** `YYYY-MM-DD`, or `undefined` if the calendar has no such day. */
function calendarDate(year, month, day) {
	const [y, m, d] = [
		Number(year),
		Number(month),
		Number(day)
	];
	if (y < 1e3 || m < 1 || m > 12 || d < 1 || d > 28 && new Date(Date.UTC(y, m - 1, d)).getUTCDate() !== d) return;
	return `${y}-${m < 10 ? "0" : ""}${m}-${d < 10 ? "0" : ""}${d}`;
}
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? void 0,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? void 0,
		abortPipeEarly: config$1?.abortPipeEarly ?? void 0
	};
}
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? (context.reference, issue.lang, void 0) ?? (isSchema ? (issue.lang, void 0) : null) ?? config$1.message ?? (issue.lang, void 0);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: description,
		description: description_
	};
}
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}
const ABORT_EARLY_CONFIG = { abortEarly: true };
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function record$1(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record$1,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}
/* @__NO_SIDE_EFFECTS__ */
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, /* @__PURE__ */ new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}
// src/shared/text.ts
const isLowSurrogate = (text, at) => (text.charCodeAt(at) & 64512) === 56320;
/** `text.slice`, moved so that no character is cut in half. */
function sliceWhole(text, start, end = text.length) {
	return text.slice(isLowSurrogate(text, start) ? start + 1 : start, isLowSurrogate(text, end) ? end - 1 : end);
}
/** `text` cut to at most `length` UTF-16 units, ending in `…` if it was cut. */
const clip = (text, length) => text.length <= length ? text : `${sliceWhole(text, 0, length - 1)}…`;
/** `text` trimmed, with each run of whitespace as one space. */
const oneLine = (text) => text.replace(/[\s\u0085]+/g, " ").trim();
const CJK = /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]/g;
/** How many Chinese, Japanese, Korean or full-width characters `text` has. */
const countCjk = (text) => text.length - text.replace(CJK, "").length;
const PIECES = /( ?[A-Z]?[a-z]{1,8}| ?[A-Z]{1,3}|\d{1,3}|[ -~]|\s+)|([\u3000-\u9fff\uff00-\uffef])|[^]/gu;
/** Estimates DeepSeek's token count, more often high than low. The real tokenizer would weigh several megabytes. */
function estimateTokens(text) {
	let tokens = 0;
	for (const [piece, ascii, cjk] of text.matchAll(PIECES)) tokens += ascii ? 1 : cjk ? .7 : piece.length * 1.2;
	return Math.ceil(tokens);
}
// src/settings/choices.ts
const LANGUAGES = [
	"auto",
	"en",
	"zh"
];
/** The values of `clock.style`. */
const CLOCK_STYLES = [
	"compact",
	"line",
	"stamp",
	"date"
];
/** When a pinned skill is sent. */
const PIN_MODES = ["start-only", "each-prompt"];
/** The values of `journal.newWorkspaces`. */
const NEW_WORKSPACES = [
	"ask",
	"on",
	"off"
];
/** The layouts in which a journal is written. */
const FORMATS = ["plain", "annals"];
/** The values of `journal.reminder`. */
const REMINDERS = [
	"smart",
	"every-turn",
	"off"
];
/** The values of `journal.sessions`. */
const SESSION_CHOICES = [
	"ask",
	"on",
	"off"
];
/** Whether `value` is among `choices`. */
const isOneOf = (choices, value) => choices.includes(value);
// src/settings/schema.ts
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** One path segment that every system can create. A leading dot would allow `..`, `.git` and `.dsh`. */
const isFolderName = (name) => /^[^.\s/\\:*?"<>|~\p{Cc}][^/\\:*?"<>|~\p{Cc}]{0,99}$/u.test(name) && !/[. ]$/.test(name) && !WINDOWS_DEVICE.test(name);
/** The runtime takes `CST` for Chicago and `BST` for Dhaka. Of the three-letter names, only these mean what people think. */
const CLEAR_ABBREVIATIONS = [
	"UTC",
	"UCT",
	"GMT",
	"PRC",
	"ROC",
	"ROK",
	"CET",
	"EET",
	"MET",
	"WET",
	"HST"
];
const isZone = (name) => (name.length !== 3 || CLEAR_ABBREVIATIONS.includes(name.toUpperCase())) && canonicalZone(name) !== void 0;
const CHINESE$1 = /* @__PURE__ */ new Map();
/** A schema's message is one string, so its Chinese is kept beside it. */
function expecting(en, zh) {
	CHINESE$1.set(en, zh);
	return en;
}
/** One of the schema's messages in both languages. */
const expectation = (message) => words(message, CHINESE$1.get(message) ?? message);
const BOOLEAN = expecting("true or false", "true 或 false");
const on = /* @__PURE__ */ optional(/* @__PURE__ */ boolean(BOOLEAN), true);
const off = /* @__PURE__ */ optional(/* @__PURE__ */ boolean(BOOLEAN), false);
const choice = (choices) => /* @__PURE__ */ picklist(choices, choices.join(", "));
const ZONE = expecting("an IANA zone such as Asia/Shanghai, not an abbreviation", "形如 Asia/Shanghai 的时区名，不能是缩写");
const FOLDER$1 = expecting("one folder name, without slashes", "不含斜杠的文件夹名");
const MINUTES = expecting("a number of minutes, 1 or more", "不小于 1 的分钟数");
const PATHS = expecting("a list of folders or files", "文件夹或文件的列表");
const AUTHOR = expecting("a name of up to 60 characters", "不超过 60 个字符的名字");
const TOKENS = expecting("a number of tokens from 0 to 20000", "0 到 20000 之间的数");
const SKILL = expecting("a skill name such as code-style", "形如 code-style 的技能名");
const skillName = /* @__PURE__ */ pipe(/* @__PURE__ */ string(SKILL), /* @__PURE__ */ regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, SKILL));
const pin = /* @__PURE__ */ pipe(/* @__PURE__ */ unknown(), /* @__PURE__ */ transform((item) => typeof item === "string" ? { name: item } : item), /* @__PURE__ */ object({
	name: skillName,
	mode: /* @__PURE__ */ optional(choice(PIN_MODES), "start-only")
}, SKILL));
/** Every setting with its default. Each message says what the value should have been. */
const SCHEMA = /* @__PURE__ */ object({
	enabled: on,
	language: /* @__PURE__ */ optional(choice(LANGUAGES), "auto"),
	timeZone: /* @__PURE__ */ optional(/* @__PURE__ */ pipe(/* @__PURE__ */ string(ZONE), /* @__PURE__ */ trim(), /* @__PURE__ */ check(isZone, ZONE))),
	"clock.enabled": on,
	"clock.subagents": on,
	"clock.style": /* @__PURE__ */ optional(choice(CLOCK_STYLES), "compact"),
	"clock.refreshMinutes": /* @__PURE__ */ optional(/* @__PURE__ */ pipe(/* @__PURE__ */ number(MINUTES), /* @__PURE__ */ minValue(1, MINUTES)), 10),
	"pins.enabled": on,
	"pins.subagents": on,
	"pins.indicator": on,
	"pins.skills": /* @__PURE__ */ optional(/* @__PURE__ */ array(pin, expecting("a list of skills", "技能的列表")), []),
	"pins.without": /* @__PURE__ */ optional(/* @__PURE__ */ array(skillName, expecting("a list of skill names", "技能名的列表")), []),
	"journal.enabled": on,
	"journal.subagents": off,
	"journal.newWorkspaces": /* @__PURE__ */ optional(choice(NEW_WORKSPACES), "ask"),
	"journal.folder": /* @__PURE__ */ optional(/* @__PURE__ */ pipe(/* @__PURE__ */ string(FOLDER$1), /* @__PURE__ */ check(isFolderName, FOLDER$1))),
	"journal.format": /* @__PURE__ */ optional(choice(FORMATS)),
	"journal.git": on,
	"journal.rules": on,
	"journal.briefing": on,
	"journal.hints": on,
	"journal.skill": on,
	"journal.tools.init": on,
	"journal.tools.write": on,
	"journal.tools.query": on,
	"journal.tools.links": on,
	"journal.reminder": /* @__PURE__ */ optional(choice(REMINDERS), "smart"),
	"journal.probe": off,
	"journal.documents": /* @__PURE__ */ optional(/* @__PURE__ */ array(/* @__PURE__ */ pipe(/* @__PURE__ */ string(PATHS), /* @__PURE__ */ trim(), /* @__PURE__ */ nonEmpty(PATHS)), PATHS), []),
	"journal.sessions": /* @__PURE__ */ optional(choice(SESSION_CHOICES), "ask"),
	"journal.author": /* @__PURE__ */ optional(/* @__PURE__ */ pipe(/* @__PURE__ */ string(AUTHOR), /* @__PURE__ */ trim(), /* @__PURE__ */ nonEmpty(AUTHOR), /* @__PURE__ */ maxLength(60, AUTHOR))),
	"journal.searchableElsewhere": on,
	"journal.standingTokens": /* @__PURE__ */ optional(/* @__PURE__ */ pipe(/* @__PURE__ */ number(TOKENS), /* @__PURE__ */ minValue(0, TOKENS), /* @__PURE__ */ maxValue(2e4, TOKENS)), 1200)
});
// src/settings/layers.ts
/** Whether `value` is an object and no array. */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** `value` if it is such an object, or else an empty one. */
const recordOf = (value) => isRecord(value) ? value : {};
const isKey = (key) => Object.hasOwn(SCHEMA.entries, key);
/** Whether the setting is a list, whose items are valid or not one by one. */
const isListKey = (key) => key === "pins.skills" || key === "pins.without";
/** `{clock: {style}}` and `{'clock.style'}` mean the same. */
function flatten(raw, prefix = "") {
	return Object.fromEntries(Object.entries(raw).flatMap(([key, value]) => isRecord(value) && !isKey(prefix + key) ? Object.entries(flatten(value, `${prefix}${key}.`)) : [[prefix + key, value]]));
}
/** What the setting takes, if `value` is not that. */
function expectedInstead(key, value) {
	const message = (/* @__PURE__ */ safeParse(SCHEMA.entries[key], value)).issues?.[0].message;
	return message ? expectation(message) : void 0;
}
/** What is wrong with `value` as the setting `key`, if anything. */
function objection(key, value) {
	if (!isKey(key)) return words(`"${key}" is not a setting`, `没有“${key}”这项设置`);
	const expected = expectedInstead(key, value);
	const shown = clip(JSON.stringify(value) ?? "", 80);
	return expected && words(`${key} is ${shown}; use ${expected.en}`, `${key} 的值 ${shown} 无效，应为：${expected.zh}`);
}
/** A bad value, or a bad item of a list, is dropped alone and named. */
function readLayer(raw, source) {
	const layer = {
		values: {},
		problems: []
	};
	const accept = (key, value) => {
		const problem = objection(key, value);
		if (problem) layer.problems.push(words(`${source}: ${problem.en}. It is ignored.`, `${source}：${problem.zh}。已忽略。`));
		return !problem;
	};
	if (!isRecord(raw)) {
		if (raw != null) layer.problems.push(words(`${source} must be a map of settings.`, `${source} 必须是一组键值设置。`));
		return layer;
	}
	for (const [key, given] of Object.entries(flatten(raw))) {
		const value = Array.isArray(given) && isListKey(key) ? given.filter((item) => accept(key, [item])) : given;
		if (value != null && accept(key, value)) Object.assign(layer.values, { [key]: parse(SCHEMA.entries[key], value) });
	}
	return layer;
}
/** A pin of the same name keeps its place and takes the later mode. */
const withPins = (pins, more) => [...new Map([...pins, ...more].map((pin) => [pin.name, pin])).values()];
/** The last layer wins, except that a workspace's pins add to the global ones. */
function mergeLayers(row, user, workspace) {
	const global = {
		...parse(SCHEMA, {}),
		...row.values,
		...user.values
	};
	const merged = {
		...global,
		...workspace?.values
	};
	const inherited = global["pins.skills"].filter((pin) => !merged["pins.without"].includes(pin.name));
	return {
		...merged,
		"pins.skills": withPins(inherited, workspace?.values["pins.skills"] ?? [])
	};
}
// src/settings/edit.ts
/** Make room at `name`. What was there stays beside it, under a name that is reported as no setting. */
function setAside(from, name, into = from) {
	let spare = `${name} (ignored)`;
	while (Object.hasOwn(into, spare)) spare += "+";
	into[spare] = from[name];
	delete from[name];
}
function mapAt(parent, name, file) {
	if (parent[name] != null && !isRecord(parent[name])) setAside(parent, name, file);
	return parent[name] ??= {};
}
/** Each place where `key` is typed, dotted or nested. The last is the one in force. */
const slotsOf = (map, key) => Object.entries(map).flatMap(([name, value]) => {
	if (name === key) return [[map, name]];
	return key.startsWith(`${name}.`) ? slotsOf(recordOf(value), key.slice(name.length + 1)) : [];
});
const pinOf = (item) => parse(SCHEMA.entries["pins.skills"], [item])[0];
/** The `wanted` items, in the user's spelling where they were typed, among the typed items that are invalid. */
function editList(key, typed, wanted) {
	const modes = new Map(wanted.map(pinOf).map(({ name, mode }) => [name, mode]));
	const present = /* @__PURE__ */ new Set();
	return [...typed.flatMap((item) => {
		if (objection(key, [item])) return [item];
		const { name, mode } = pinOf(item);
		present.add(name);
		if (!modes.has(name)) return [];
		return [mode === modes.get(name) ? item : {
			...recordOf(item),
			name,
			mode: modes.get(name)
		}];
	}), ...wanted.filter((item) => !present.has(pinOf(item).name))];
}
function remove(key, [map, name]) {
	const typed = map[name];
	if (isListKey(key) && objection(key, typed ?? void 0)) {
		if (Array.isArray(typed)) map[name] = editList(key, typed, []);
	} else delete map[name];
}
/** Set `key` to a valid `value` in `file`, globally or for `workspace`. `undefined` takes it out. */
function editSetting(file, workspace, key, value) {
	const layer = workspace === void 0 ? mapAt(file, "global", file) : mapAt(mapAt(file, "workspaces", file), workspace, file);
	const slots = [...workspace === void 0 ? slotsOf(file, key) : [], ...slotsOf(layer, key)];
	if (value === void 0) {
		for (const slot of slots) remove(key, slot);
		return;
	}
	const [map, name] = slots.at(-1) ?? [layer, key];
	if (isListKey(key) && map[name] != null && !Array.isArray(map[name])) setAside(map, name);
	map[name] = isListKey(key) ? editList(key, map[name] ?? [], value) : value;
}
// node_modules/@exodus/bytes/fallback/platform.native.js
const { Buffer: Buffer$2 } = globalThis;
const haveNativeBuffer = Buffer$2 && !Buffer$2.TYPED_ARRAY_SUPPORT;
const nativeBuffer = haveNativeBuffer ? Buffer$2 : null;
const isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
const isDeno$1 = /* @__PURE__ */ (() => !!globalThis.Deno)();
const isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
let isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {})) isNative = () => false;
const nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
const nativeDecoderLatin1 = /* @__PURE__ */ (() => {
	if (nativeDecoder) try {
		return new TextDecoder("latin1", { ignoreBOM: true });
	} catch {}
	return null;
})();
function decodePartAddition(a, start, end, m) {
	let o = "";
	let i = start;
	for (const last3 = end - 3; i < last3; i += 4) {
		const x0 = a[i];
		const x1 = a[i + 1];
		const x2 = a[i + 2];
		const x3 = a[i + 3];
		o += m[x0];
		o += m[x1];
		o += m[x2];
		o += m[x3];
	}
	while (i < end) o += m[a[i++]];
	return o;
}
function decodePartTemplates(a, start, end, m) {
	let o = "";
	let i = start;
	for (const last15 = end - 15; i < last15; i += 16) {
		const x0 = a[i];
		const x1 = a[i + 1];
		const x2 = a[i + 2];
		const x3 = a[i + 3];
		const x4 = a[i + 4];
		const x5 = a[i + 5];
		const x6 = a[i + 6];
		const x7 = a[i + 7];
		const x8 = a[i + 8];
		const x9 = a[i + 9];
		const x10 = a[i + 10];
		const x11 = a[i + 11];
		const x12 = a[i + 12];
		const x13 = a[i + 13];
		const x14 = a[i + 14];
		const x15 = a[i + 15];
		o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
	}
	while (i < end) o += m[a[i++]];
	return o;
}
const decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
	if (end - start > 3e4) {
		const concat = [];
		for (let i = start; i < end;) {
			const step = i + 500;
			const iNext = step > end ? end : step;
			concat.push(decodePart(arr, i, iNext, m));
			i = iNext;
		}
		const res = concat.join("");
		concat.length = 0;
		return res;
	}
	return decodePart(arr, start, end, m);
}
// node_modules/@exodus/bytes/fallback/_utils.js
const Buffer$1 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
	if (arg && arg instanceof Uint8Array) return;
	throw new TypeError("Expected an Uint8Array");
}
const toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer$1.from(x) : Buffer$1.from(x.buffer, x.byteOffset, x.byteLength);
// node_modules/@exodus/bytes/fallback/latin1.js
const atob = /* @__PURE__ */ (() => globalThis.atob)();
const web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
const maxFunctionArgs = 8192;
const useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
	let p = 0;
	const length = arr.length;
	if (length > 64) {
		const u32start = (4 - (arr.byteOffset & 3)) % 4;
		for (; p < u32start; p++) if (arr[p] >= 128) return p;
		const u32length = (arr.byteLength - u32start) / 4 | 0;
		const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
		let i = 0;
		for (const last3 = u32length - 3;; p += 16, i += 4) {
			if (i >= last3) break;
			const a = u32[i];
			const b = u32[i + 1];
			const c = u32[i + 2];
			const d = u32[i + 3];
			if (a & 0x80808080 || b & 0x80808080 || c & 0x80808080 || d & 0x80808080) break;
		}
		for (; i < u32length; p += 4, i++) if (u32[i] & 0x80808080) break;
	}
	for (; p < length; p++) if (arr[p] >= 128) return p;
	return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
	start |= 0;
	stop |= 0;
	const total = stop - start;
	if (total === 0) return "";
	if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
		const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
		return atob(sliced.toBase64());
	}
	if (total > maxFunctionArgs) {
		let prefix = "";
		for (let i = start; i < stop;) {
			const i1 = Math.min(stop, i + maxFunctionArgs);
			prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
			i = i1;
		}
		return prefix;
	}
	const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
	return String.fromCharCode.apply(String, sliced);
}
const decodeAscii = nativeBuffer ? (a) => a.byteLength >= 768 && !isDeno$1 ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength));
// node_modules/@exodus/bytes/fallback/utf16.js
const E_STRICT$2 = "Input is not well-formed utf16";
const fatalLE = nativeDecoder ? new TextDecoder("utf-16le", {
	ignoreBOM: true,
	fatal: true
}) : null;
const looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
const fatalBE = nativeDecoder ? new TextDecoder("utf-16be", {
	ignoreBOM: true,
	fatal: true
}) : null;
const looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
	if (format === "uint16") {
		if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
	} else if (format === "uint8-le" || format === "uint8-be") {
		assertU8(input);
		if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
	} else throw new TypeError("Unknown format");
	return (format === "uint8-le" || format === "uint16" && isLE ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}
// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
const { isWellFormed: isWellFormed$1, toWellFormed } = String.prototype;
const swapped = (x, swap) => {
	const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
	return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
	let ble;
	if (format === "uint16") {
		if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
		ble = swapped(input, !isLE);
	} else if (format === "uint8-le" || format === "uint8-be") {
		assertU8(input);
		if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
		ble = swapped(input, format === "uint8-be");
	} else throw new TypeError("Unknown format");
	const str = ble.ucs2Slice(0, ble.byteLength);
	if (loose) return toWellFormed.call(str);
	if (isWellFormed$1.call(str)) return str;
	throw new TypeError(E_STRICT$2);
}
const decode$2 = isDeno$1 ? decodeApiDecoders : decodeNode;
const utf16toStringLoose = (arr, format = "uint16") => decode$2(arr, true, format);
// node_modules/@exodus/bytes/fallback/utf8.js
const E_STRICT$1 = "Input is not well-formed utf8";
const { decodeURIComponent: decodeURIComponent$1, escape } = globalThis;
// node_modules/@exodus/bytes/utf8.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
let decoderFatal;
const decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
const { isWellFormed } = String.prototype;
const isDeno = !!globalThis.Deno;
try {
	decoderFatal = new TextDecoder("utf-8", {
		ignoreBOM: true,
		fatal: true
	});
} catch {}
function decode$1(arr, loose = false) {
	assertU8(arr);
	const byteLength = arr.byteLength;
	if (byteLength === 0) return "";
	if (byteLength > 1536 && !(isDeno && loose) && isAscii(arr)) {
		const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
		if (isDeno) return buf.toString();
		return buf.latin1Slice(0, arr.byteLength);
	}
	if (loose) return decoderLoose.decode(arr);
	if (decoderFatal) return decoderFatal.decode(arr);
	const str = decoderLoose.decode(arr);
	if (str.includes("�") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT$1);
	return str;
}
const utf8toStringLoose = (arr) => decode$1(arr, true);
// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
const r$1 = 65533;
const i2 = [
	189,
	148,
	0,
	0,
	63,
	0,
	116,
	64,
	0,
	68,
	0,
	78,
	0,
	78,
	0,
	0,
	63,
	64,
	114,
	117,
	0,
	0,
	123,
	0,
	0,
	128,
	149,
	0,
	149,
	0,
	0,
	132,
	0,
	117,
	0,
	0,
	32,
	0,
	85,
	33,
	0,
	37,
	0,
	47,
	0,
	47,
	0,
	0,
	32,
	33,
	83,
	86,
	0,
	0,
	92,
	0,
	0,
	97,
	118,
	0,
	118,
	0,
	0,
	101,
	474
];
const iB = [
	[58, 3424],
	[4, r$1],
	[29, 3424],
	[4, r$1]
];
const i9 = [
	[47],
	78,
	[12],
	83,
	128,
	[17],
	47,
	[12],
	52,
	97
];
const w1 = [
	8236,
	0,
	8088,
	0,
	8090,
	8097,
	8090,
	8090,
	0,
	8103
];
const w2 = [
	8236,
	0,
	8088,
	271,
	8090,
	8097,
	8090,
	8090,
	574,
	8103
];
const w7 = [
	64,
	0,
	157,
	[4],
	39,
	68,
	109,
	62,
	67,
	0,
	0,
	82,
	75,
	68,
	0,
	175,
	75,
	86,
	105,
	92,
	108,
	144,
	114,
	115,
	0,
	120,
	[3],
	154,
	104,
	128,
	143,
	0,
	158,
	159,
	0,
	37,
	78,
	31,
	36,
	0,
	0,
	51,
	44,
	37,
	0,
	144,
	44,
	55,
	74,
	61,
	77,
	113,
	83,
	84,
	0,
	89,
	[3],
	123,
	73,
	97,
	112,
	0,
	127,
	128
];
const w8 = [
	8071,
	8071,
	8073,
	8073,
	8077,
	8061,
	8061
];
const k8b = [
	-22,
	910,
	879,
	879,
	899,
	880,
	880,
	894,
	876,
	893,
	[8, 879],
	894,
	[4, 878],
	864,
	859,
	884,
	882,
	861,
	877,
	881,
	876,
	873,
	875,
	846,
	815,
	815,
	835,
	816,
	816,
	830,
	812,
	829,
	[8, 815],
	830,
	[4, 814],
	800,
	795,
	820,
	818,
	797,
	813,
	817,
	812,
	809,
	811
];
const k8a = [
	9344,
	9345,
	9354,
	9357,
	9360,
	9363,
	9366,
	9373,
	9380,
	9387,
	9394,
	9461,
	9464,
	9467,
	9470,
	[4, 9473],
	8845,
	9484,
	8580,
	8580,
	8625,
	8652,
	8652,
	6,
	8838,
	20,
	21,
	25,
	88,
	[3, 9392],
	942
];
const maps = {
	ibm866: [
		[48, 912],
		[3, 9441],
		...[
			29,
			62,
			122,
			122,
			109,
			107,
			120,
			101,
			106,
			111,
			109,
			107,
			31,
			34,
			65,
			56,
			39,
			10,
			69,
			102,
			102,
			96,
			89,
			109,
			105,
			98,
			81,
			108,
			102,
			102,
			97,
			97,
			84,
			82,
			75,
			75,
			98,
			96,
			13,
			0,
			123,
			118,
			125,
			128,
			111
		].map((x) => x + 9266),
		[16, 864],
		785,
		864,
		786,
		865,
		787,
		866,
		792,
		871,
		-72,
		8480,
		-67,
		8479,
		8218,
		-89,
		9378,
		-95
	],
	"koi8-u": [
		...k8a,
		944,
		9391,
		944,
		944,
		[5, 9391],
		996,
		944,
		[4, 9391],
		846,
		848,
		9390,
		848,
		848,
		[5, 9390],
		979,
		848,
		...k8b
	],
	"koi8-r": [
		...k8a,
		[15, 9391],
		846,
		[11, 9390],
		...k8b
	],
	macintosh: [
		68,
		68,
		69,
		70,
		77,
		81,
		86,
		90,
		88,
		89,
		90,
		88,
		89,
		90,
		91,
		89,
		90,
		90,
		91,
		89,
		90,
		90,
		91,
		92,
		90,
		91,
		92,
		90,
		94,
		92,
		93,
		93,
		8064,
		15,
		0,
		0,
		3,
		8061,
		16,
		56,
		6,
		0,
		8312,
		9,
		-4,
		8627,
		24,
		41,
		8558,
		0,
		8626,
		8626,
		-15,
		0,
		8524,
		8538,
		8535,
		775,
		8561,
		-17,
		-2,
		748,
		40,
		57,
		-1,
		-32,
		-22,
		8535,
		206,
		8579,
		8512,
		-28,
		-13,
		8029,
		-42,
		-11,
		-9,
		8,
		132,
		132,
		8003,
		8003,
		8010,
		8010,
		8004,
		8004,
		33,
		9459,
		39,
		159,
		8042,
		8145,
		8029,
		8029,
		64035,
		64035,
		8001,
		-42,
		7992,
		7995,
		8012,
		-35,
		-28,
		-38,
		-29,
		-33,
		[3, -29],
		-33,
		-27,
		-27,
		63503,
		-31,
		-24,
		-24,
		-27,
		60,
		464,
		485,
		-73,
		[3, 479],
		-68,
		480,
		477,
		456
	],
	"x-mac-cyrillic": [
		[32, 912],
		8064,
		15,
		1006,
		0,
		3,
		8061,
		16,
		863,
		6,
		0,
		8312,
		855,
		934,
		8627,
		853,
		932,
		8558,
		0,
		8626,
		8626,
		930,
		0,
		987,
		849,
		844,
		923,
		845,
		924,
		845,
		924,
		844,
		923,
		920,
		836,
		-22,
		8535,
		206,
		8579,
		8512,
		-28,
		-13,
		8029,
		-42,
		832,
		911,
		831,
		910,
		902,
		8003,
		8003,
		8010,
		8010,
		8004,
		8004,
		33,
		8007,
		822,
		901,
		821,
		900,
		8250,
		804,
		883,
		880,
		[31, 848],
		8109
	],
	"windows-874": [
		8236,
		[4],
		8097,
		[11],
		...w8,
		[9],
		...iB
	]
};
[
	[
		...w1,
		214,
		8110,
		206,
		215,
		239,
		234,
		0,
		...w8,
		0,
		8329,
		199,
		8095,
		191,
		200,
		224,
		219,
		0,
		550,
		566,
		158,
		0,
		95,
		[4],
		180,
		[4],
		204,
		0,
		0,
		553,
		143,
		[5],
		76,
		165,
		0,
		129,
		544,
		128,
		...i2
	],
	[
		898,
		898,
		8088,
		976,
		8090,
		8097,
		8090,
		8090,
		8228,
		8103,
		895,
		8110,
		894,
		895,
		893,
		896,
		962,
		...w8,
		0,
		8329,
		959,
		8095,
		958,
		959,
		957,
		960,
		0,
		877,
		956,
		869,
		0,
		1003,
		0,
		0,
		857,
		0,
		858,
		[4],
		856,
		0,
		0,
		852,
		931,
		989,
		[3],
		921,
		8285,
		922,
		0,
		924,
		840,
		919,
		920,
		[64, 848]
	],
	[
		...w2,
		214,
		8110,
		198,
		0,
		239,
		0,
		0,
		...w8,
		580,
		8329,
		199,
		8095,
		183,
		0,
		224,
		217
	],
	[
		8236,
		0,
		8088,
		271,
		8090,
		8097,
		8090,
		8090,
		0,
		8103,
		0,
		8110,
		[5],
		...w8,
		0,
		8329,
		0,
		8095,
		[5],
		740,
		740,
		[7],
		r$1,
		[4],
		8038,
		[4],
		720,
		[3],
		[3, 720],
		0,
		720,
		0,
		[20, 720],
		r$1,
		[44, 720],
		r$1
	],
	[
		...w2,
		214,
		8110,
		198,
		[4],
		...w8,
		580,
		8329,
		199,
		8095,
		183,
		0,
		0,
		217,
		0,
		...i9
	],
	[
		...w2,
		0,
		8110,
		[5],
		...w8,
		580,
		8329,
		0,
		8095,
		[8],
		8198,
		[5],
		45,
		[15],
		61,
		[5],
		[20, 1264],
		[5, 1308],
		[7, r$1],
		[27, 1264],
		r$1,
		r$1,
		7953,
		7953,
		r$1
	],
	[
		8236,
		1533,
		8088,
		271,
		8090,
		8097,
		8090,
		8090,
		574,
		8103,
		1519,
		8110,
		198,
		1529,
		1546,
		1529,
		1567,
		...w8,
		1553,
		8329,
		1527,
		8095,
		183,
		8047,
		8047,
		1563,
		0,
		1387,
		[8],
		1556,
		[15],
		1377,
		[4],
		1376,
		1537,
		[22, 1376],
		0,
		[4, 1375],
		[4, 1380],
		0,
		1379,
		0,
		[4, 1378],
		[5],
		1373,
		1373,
		0,
		0,
		[4, 1371],
		0,
		1370,
		1370,
		0,
		1369,
		0,
		1368,
		0,
		0,
		7953,
		7953,
		1491
	],
	[
		...w1,
		0,
		8110,
		0,
		27,
		569,
		41,
		0,
		...w8,
		0,
		8329,
		0,
		8095,
		0,
		18,
		573,
		0,
		0,
		r$1,
		[3],
		r$1,
		0,
		0,
		48,
		0,
		172,
		[4],
		23,
		[8],
		...w7,
		474
	],
	[
		...w2,
		0,
		8110,
		198,
		[4],
		...w8,
		580,
		8329,
		0,
		8095,
		183,
		0,
		0,
		217,
		[35],
		63,
		[8],
		564,
		[3],
		64,
		0,
		567,
		0,
		0,
		203,
		[7],
		210,
		549,
		[4],
		32,
		[8],
		533,
		[3],
		33,
		0,
		561,
		0,
		0,
		172,
		[7],
		179,
		8109
	]
].forEach((m, i) => {
	maps[`windows-${i + 1250}`] = m;
});
[
	[],
	[
		99,
		566,
		158,
		0,
		152,
		180,
		0,
		0,
		183,
		180,
		185,
		205,
		0,
		207,
		204,
		0,
		84,
		553,
		143,
		0,
		137,
		165,
		528,
		0,
		168,
		165,
		170,
		190,
		544,
		192,
		...i2
	],
	[
		133,
		566,
		0,
		0,
		r$1,
		126,
		0,
		0,
		135,
		180,
		115,
		136,
		0,
		r$1,
		204,
		0,
		118,
		[4],
		111,
		0,
		0,
		120,
		165,
		100,
		121,
		0,
		r$1,
		189,
		[3],
		r$1,
		0,
		69,
		66,
		[9],
		r$1,
		[4],
		75,
		0,
		0,
		68,
		[4],
		143,
		126,
		[4],
		r$1,
		0,
		38,
		35,
		[9],
		r$1,
		[4],
		44,
		0,
		0,
		37,
		[4],
		112,
		95,
		474
	],
	[
		99,
		150,
		179,
		0,
		131,
		149,
		0,
		0,
		183,
		104,
		119,
		186,
		0,
		207,
		0,
		0,
		84,
		553,
		164,
		0,
		116,
		134,
		528,
		0,
		168,
		89,
		104,
		171,
		141,
		192,
		140,
		64,
		[6],
		103,
		68,
		0,
		78,
		0,
		74,
		0,
		0,
		91,
		64,
		116,
		122,
		99,
		[5],
		153,
		[3],
		139,
		140,
		0,
		33,
		[6],
		72,
		37,
		0,
		47,
		0,
		43,
		0,
		0,
		60,
		33,
		85,
		91,
		68,
		[5],
		122,
		[3],
		108,
		109,
		474
	],
	[
		[12, 864],
		0,
		[66, 864],
		8230,
		[12, 864],
		-86,
		864,
		864
	],
	[
		[3, r$1],
		0,
		[7, r$1],
		1376,
		0,
		[13, r$1],
		1376,
		[3, r$1],
		1376,
		r$1,
		[26, 1376],
		[5, r$1],
		[19, 1376],
		[13, r$1]
	],
	[
		8055,
		8055,
		0,
		8200,
		8202,
		[4],
		720,
		[3],
		r$1,
		8038,
		[4],
		[3, 720],
		0,
		[3, 720],
		0,
		720,
		0,
		[20, 720],
		r$1,
		[44, 720],
		r$1
	],
	[
		r$1,
		[8],
		45,
		[15],
		61,
		[4],
		[32, r$1],
		7992,
		[27, 1264],
		r$1,
		r$1,
		7953,
		7953,
		r$1
	],
	i9,
	[
		99,
		112,
		127,
		134,
		131,
		144,
		0,
		147,
		103,
		182,
		187,
		209,
		0,
		188,
		155,
		0,
		84,
		97,
		112,
		119,
		116,
		129,
		0,
		132,
		88,
		167,
		172,
		194,
		8024,
		173,
		140,
		64,
		[6],
		103,
		68,
		0,
		78,
		0,
		74,
		[4],
		116,
		122,
		[4],
		145,
		0,
		153,
		[6],
		33,
		[6],
		72,
		37,
		0,
		47,
		0,
		43,
		[4],
		85,
		91,
		[4],
		114,
		0,
		122,
		[5],
		57
	],
	iB,
	null,
	[
		8060,
		[3],
		8057,
		0,
		0,
		48,
		0,
		172,
		[4],
		23,
		[4],
		8040,
		[3],
		...w7,
		7962
	],
	[
		7521,
		7521,
		0,
		102,
		102,
		7524,
		0,
		7640,
		0,
		7640,
		7520,
		7750,
		0,
		0,
		201,
		7534,
		7534,
		110,
		110,
		7564,
		7564,
		0,
		7583,
		7625,
		7582,
		7625,
		7589,
		7735,
		7623,
		7623,
		7586,
		[16],
		164,
		[6],
		7571,
		[6],
		152,
		[17],
		133,
		[6],
		7540,
		[6],
		121
	],
	[
		[3],
		8200,
		0,
		186,
		0,
		185,
		[11],
		201,
		[3],
		198,
		[3],
		150,
		150,
		186
	],
	[
		99,
		99,
		158,
		8200,
		8057,
		186,
		0,
		185,
		0,
		366,
		0,
		205,
		0,
		204,
		204,
		0,
		0,
		90,
		143,
		201,
		8040,
		0,
		0,
		198,
		84,
		351,
		0,
		150,
		150,
		186,
		189,
		[3],
		63,
		0,
		65,
		[10],
		64,
		114,
		[3],
		123,
		0,
		131,
		152,
		[4],
		59,
		316,
		[4],
		32,
		0,
		34,
		[10],
		33,
		83,
		[3],
		92,
		0,
		100,
		121,
		[4],
		28,
		285
	]
].forEach((m, i) => {
	if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
// node_modules/@exodus/bytes/fallback/single-byte.js
const E_STRICT = "Input is not well-formed for this encoding";
const xUserDefined = "x-user-defined";
const iso8i = "iso-8859-8-i";
const assertEncoding = (encoding) => {
	if (Object.hasOwn(maps, encoding) || encoding === xUserDefined || encoding === iso8i) return;
	throw new RangeError("Unsupported encoding");
};
const r = 65533;
function getEncoding(encoding) {
	assertEncoding(encoding);
	if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
	if (encoding === iso8i) encoding = "iso-8859-8";
	return maps[encoding].flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x).map((x, i) => x === r ? x : x + 128 + i);
}
const mappers = /* @__PURE__ */ new Map();
const decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
	const cached = mappers.get(encoding);
	if (cached) return cached;
	const codes = getEncoding(encoding);
	const incomplete = codes.includes(r);
	let map;
	const mapper = (arr, start = 0) => {
		if (!map) {
			map = (/* @__PURE__ */ new Uint16Array(256)).map((_, i) => i);
			map.set(Uint16Array.from(codes), 128);
		}
		const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
		let i = 0;
		for (const end7 = o.length - 7; i < end7; i += 8) {
			o[i] = map[o[i]];
			o[i + 1] = map[o[i + 1]];
			o[i + 2] = map[o[i + 2]];
			o[i + 3] = map[o[i + 3]];
			o[i + 4] = map[o[i + 4]];
			o[i + 5] = map[o[i + 5]];
			o[i + 6] = map[o[i + 6]];
			o[i + 7] = map[o[i + 7]];
		}
		for (const end = o.length; i < end; i++) o[i] = map[o[i]];
		return o;
	};
	mappers.set(encoding, {
		mapper,
		incomplete
	});
	return {
		mapper,
		incomplete
	};
}
function encodingDecoder(encoding) {
	const cached = decoders.get(encoding);
	if (cached) return cached;
	const isLatin1 = encoding === "iso-8859-1";
	if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
	let strings;
	const codes = getEncoding(encoding);
	const incomplete = codes.includes(r);
	const decoder = (arr, loose = false) => {
		if (!strings) {
			const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
			while (allCodes.length < 256) allCodes.push(allCodes.length);
			strings = allCodes.map((c) => String.fromCharCode(c));
		}
		const prefixLen = asciiPrefix(arr);
		if (prefixLen === arr.length) return decodeAscii(arr);
		if (isLatin1) return decodeLatin1(arr);
		const prefix = decodeLatin1(arr, 0, prefixLen);
		const suffix = decode2string(arr, prefix.length, arr.length, strings);
		if (!loose && incomplete && suffix.includes("�")) throw new TypeError(E_STRICT);
		return prefix + suffix;
	};
	decoders.set(encoding, decoder);
	return decoder;
}
// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
	let p = start | 0;
	const length = arr.length;
	for (const len3 = length - 3; p < len3; p += 4) {
		if ((arr[p] & 224) === 128) return p;
		if ((arr[p + 1] & 224) === 128) return p + 1;
		if ((arr[p + 2] & 224) === 128) return p + 2;
		if ((arr[p + 3] & 224) === 128) return p + 3;
	}
	for (; p < length; p++) if ((arr[p] & 224) === 128) return p;
	return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
	if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
	if (isDeno$1) {
		const jsDecoder = encodingDecoder(encoding);
		return (arr) => {
			assertU8(arr);
			if (arr.byteLength === 0) return "";
			if (isAscii(arr)) return toBuf(arr).toString();
			return jsDecoder(arr, loose);
		};
	}
	const isLatin1 = encoding === "iso-8859-1";
	const latin1path = encoding === "windows-1252";
	const { incomplete, mapper } = encodingMapper(encoding);
	return (arr) => {
		assertU8(arr);
		if (arr.byteLength === 0) return "";
		if (isLatin1 || isAscii(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
		let prefixBytes = asciiPrefix(arr);
		let prefix = "";
		if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
		if (prefixBytes > 64 || prefixBytes === arr.length) {
			prefix = toBuf(arr).latin1Slice(0, prefixBytes);
			if (prefixBytes === arr.length) return prefix;
		}
		const b = toBuf(mapper(arr, prefix.length));
		if (!isLE) b.swap16();
		const suffix = b.ucs2Slice(0, b.byteLength);
		if (!loose && incomplete && suffix.includes("�")) throw new TypeError(E_STRICT);
		return prefix + suffix;
	};
}
// node_modules/@exodus/bytes/fallback/encoding.labels.js
const labels = {
	"utf-8": [
		"unicode-1-1-utf-8",
		"unicode11utf8",
		"unicode20utf8",
		"utf8",
		"x-unicode20utf8"
	],
	"utf-16be": ["unicodefffe"],
	"utf-16le": [
		"csunicode",
		"iso-10646-ucs-2",
		"ucs-2",
		"unicode",
		"unicodefeff",
		"utf-16"
	],
	"iso-8859-2": ["iso-ir-101"],
	"iso-8859-3": ["iso-ir-109"],
	"iso-8859-4": ["iso-ir-110"],
	"iso-8859-5": [
		"csisolatincyrillic",
		"cyrillic",
		"iso-ir-144"
	],
	"iso-8859-6": [
		"arabic",
		"asmo-708",
		"csiso88596e",
		"csiso88596i",
		"csisolatinarabic",
		"ecma-114",
		"iso-8859-6-e",
		"iso-8859-6-i",
		"iso-ir-127"
	],
	"iso-8859-7": [
		"csisolatingreek",
		"ecma-118",
		"elot_928",
		"greek",
		"greek8",
		"iso-ir-126",
		"sun_eu_greek"
	],
	"iso-8859-8": [
		"csiso88598e",
		"csisolatinhebrew",
		"hebrew",
		"iso-8859-8-e",
		"iso-ir-138",
		"visual"
	],
	"iso-8859-8-i": ["csiso88598i", "logical"],
	"iso-8859-16": [],
	"koi8-r": [
		"cskoi8r",
		"koi",
		"koi8",
		"koi8_r"
	],
	"koi8-u": ["koi8-ru"],
	"windows-874": [
		"dos-874",
		"iso-8859-11",
		"iso8859-11",
		"iso885911",
		"tis-620"
	],
	ibm866: [
		"866",
		"cp866",
		"csibm866"
	],
	"x-mac-cyrillic": ["x-mac-ukrainian"],
	macintosh: [
		"csmacintosh",
		"mac",
		"x-mac-roman"
	],
	gbk: [
		"chinese",
		"csgb2312",
		"csiso58gb231280",
		"gb2312",
		"gb_2312",
		"gb_2312-80",
		"iso-ir-58",
		"x-gbk"
	],
	gb18030: [],
	big5: [
		"big5-hkscs",
		"cn-big5",
		"csbig5",
		"x-x-big5"
	],
	"euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
	shift_jis: [
		"csshiftjis",
		"ms932",
		"ms_kanji",
		"shift-jis",
		"sjis",
		"windows-31j",
		"x-sjis"
	],
	"euc-kr": [
		"cseuckr",
		"csksc56011987",
		"iso-ir-149",
		"korean",
		"ks_c_5601-1987",
		"ks_c_5601-1989",
		"ksc5601",
		"ksc_5601",
		"windows-949"
	],
	"iso-2022-jp": ["csiso2022jp"],
	replacement: [
		"csiso2022kr",
		"hz-gb-2312",
		"iso-2022-cn",
		"iso-2022-cn-ext",
		"iso-2022-kr"
	],
	"x-user-defined": []
};
for (const i of [
	10,
	13,
	14,
	15
]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [
	2,
	6,
	7
]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [
	3,
	4,
	5,
	8
]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? /* @__PURE__ */ new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return /* @__PURE__ */ new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
	switch (enc) {
		case "utf-8": {
			let p = 0;
			while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
			if (p === len) return 0;
			const l = u[len - p - 1];
			if (l < 194 || l > 244) return 0;
			if (p === 0) return 1;
			if (l < 224 || l < 240 && p >= 2) return 0;
			const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
			const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
			const n = u[len - p];
			return n >= lower && n <= upper ? p + 1 : 0;
		}
		case "utf-16le":
		case "utf-16be": {
			const p = len % 2;
			if (len < 2) return p;
			const l = len - p - 1;
			const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
			return last >= 55296 && last < 56320 ? p + 2 : p;
		}
	}
	throw new Error("Unsupported encoding");
}
// node_modules/@exodus/bytes/fallback/encoding.js
const E_ENCODING = "Unknown encoding";
const E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
const replacementChar = "�";
const multibyteSet = /* @__PURE__ */ new Set([
	"big5",
	"euc-kr",
	"euc-jp",
	"iso-2022-jp",
	"shift_jis",
	"gbk",
	"gb18030"
]);
let labelsMap;
function normalizeEncoding(label) {
	if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
	if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
	if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
	const low = `${label}`.trim().toLowerCase();
	if (Object.hasOwn(labels, low)) return low;
	if (!labelsMap) {
		labelsMap = /* @__PURE__ */ new Map();
		for (const [name, aliases] of Object.entries(labels)) for (const alias of aliases) labelsMap.set(alias, name);
	}
	const mapped = labelsMap.get(low);
	if (mapped) return mapped;
	return null;
}
const isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
	let u8 = fromSource(input);
	const bomEncoding = getBOMEncoding(u8);
	if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
	const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
	if (enc === "utf-8") return utf8toStringLoose(u8);
	if (enc === "utf-16le" || enc === "utf-16be") {
		let suffix = "";
		if (u8.byteLength % 2 !== 0) {
			suffix = replacementChar;
			u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
		}
		return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
	}
	if (!Object.hasOwn(labels, enc)) throw new RangeError(E_ENCODING);
	if (isMultibyte(enc)) throw new Error(E_MULTI);
	if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
	return createSinglebyteDecoder(enc, true)(u8);
}
// src/shared/files.ts
/** UTF-8, or the encoding that a byte order mark names. */
const decode = (bytes) => legacyHookDecode(bytes);
/** Whether `text` is not all that `bytes` said, as when they were saved as GBK. */
const isMisread = (bytes, text) => text.includes("\0") || text.includes("�") && !isUtf8(bytes);
/** A system error's code, such as `ENOENT`; otherwise empty. */
const errorCode = (error) => error?.code ?? "";
/** The file's text, or nothing if there is no such file. */
function readTextIfPresent(path) {
	try {
		return decode(readFileSync(path));
	} catch (error) {
		if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return void 0;
		throw error;
	}
}
function statsAt(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false });
	} catch (error) {
		if (errorCode(error) === "ENOTDIR") return void 0;
		throw error;
	}
}
/** What is at `path` itself, without following a link. */
function kindAt(path) {
	const stats = statsAt(path);
	return stats && (stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other");
}
/** Differs whenever the file may have changed. */
const signatureOf = (stats) => stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "";
/** The signature of the file at `path`; empty if there is none. */
const signatureAt = (path) => signatureOf(statSync(path, { throwIfNoEntry: false }));
/** Longer than a tick of the clock that dates files, on any usual file system. */
const SETTLED_MS = 2500;
/** A reader of small files that are asked for often. It parses one again only if it may have changed. A link reads as no file. */
function cachingReader(parse) {
	const known = /* @__PURE__ */ new Map();
	const absent = parse(void 0);
	return (path) => {
		const stats = statsAt(path);
		if (!stats?.isFile()) return absent;
		const [signature, old] = [`${stats.ino} ${signatureOf(stats)}`, known.get(path)];
		if (old?.signature === signature) return old.value;
		const value = parse(readTextIfPresent(path));
		if (Date.now() - stats.ctimeMs > SETTLED_MS) known.set(path, {
			signature,
			value
		});
		return value;
	};
}
const PASSING = /* @__PURE__ */ new Set([
	"EPERM",
	"EBUSY",
	"EACCES"
]);
/** Windows refuses a file for a moment while a scanner, an indexer or a sync client has it open. */
async function retryWhileInUse(action) {
	for (let wait = 10;; wait *= 2) try {
		return await action();
	} catch (error) {
		if (wait > 640 || !PASSING.has(errorCode(error))) throw error;
		await setTimeout$1(wait);
	}
}
/** Starts the name of a file that `replaceFile` has not finished. */
const TEMPORARY_PREFIX = ".daybook-tmp-";
/** Readers see the old content or the new, never a part, even if this process dies. */
async function replaceFile(path, content, { mode, flush = true, guard } = {}) {
	const temporary = join(dirname(path), TEMPORARY_PREFIX + randomUUID());
	await mkdir(dirname(path), { recursive: true });
	try {
		await writeFile(temporary, content, {
			mode,
			flush
		});
		await retryWhileInUse(() => {
			guard?.();
			return rename(temporary, path);
		});
	} catch (error) {
		await rm(temporary, { force: true });
		throw error;
	}
}
// src/shared/lock-holder.ts
const NAME$1 = /^\.daybook-lock-([\da-f]{8})-(\d+)-([\da-f]*)-(\d+)-[\da-f]+$/;
const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);
/** A pid means one process only on one machine and, on Linux, in one namespace. */
function pidSpace() {
	try {
		return hash(hostname() + readlinkSync("/proc/self/ns/pid"));
	} catch {
		return hash(hostname());
	}
}
/** On Linux, what tells this process from another with its pid, or from its unreaped remains. Else empty. */
function birthOf(pid) {
	try {
		if (readlinkSync("/proc/self") !== String(process.pid)) return "";
		const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
		const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
		return hash(`${readFileSync("/proc/sys/kernel/random/boot_id", "latin1")} ${fields[19]} ${fields[0] === "Z"}`);
	} catch {
		return "";
	}
}
/** When the process started, on systems without `/proc`. NaN if the system does not say. */
async function startOf(pid) {
	const run = promisify((await import("node:child_process")).execFile);
	const options = {
		timeout: 5e3,
		windowsHide: true
	};
	try {
		if (process.platform !== "win32") {
			const { stdout } = await run("/bin/ps", [
				"-o",
				"lstart=",
				"-p",
				String(pid)
			], {
				...options,
				env: { TZ: "UTC" }
			});
			return Date.parse(`${stdout.trim()} UTC`);
		}
		const shell = join(process.env.SystemRoot ?? "C:\\Windows", "System32/WindowsPowerShell/v1.0/powershell.exe");
		const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToUniversalTime().ToString('o')`;
		return Date.parse((await run(shell, [
			"-NoProfile",
			"-Command",
			query
		], options)).stdout.trim());
	} catch {
		return NaN;
	}
}
/** A file name that says which process this is, and is never given twice. */
const newHolderName = () => [
	".daybook-lock",
	pidSpace(),
	process.pid,
	birthOf(process.pid),
	Date.now(),
	randomBytes(4).toString("hex")
].join("-");
/** Whether `newHolderName` could have made this name. */
const isHolderName = (name) => NAME$1.test(name);
/** A paused process is `running`. One on another machine or in another pid namespace is `elsewhere`. */
async function holderState(name) {
	const [, space, digits, birth, heldSince] = NAME$1.exec(name);
	if (space !== pidSpace()) return "elsewhere";
	const pid = Number(digits);
	try {
		process.kill(pid, 0);
	} catch (error) {
		if (errorCode(error) !== "EPERM") return "gone";
	}
	const birthNow = birth && birthOf(pid);
	return (birthNow ? birthNow !== birth : await startOf(pid) > Number(heldSince) + 1e3) ? "gone" : "running";
}
// src/shared/lock.ts
const RENEW_MS = 250;
const CHECK_MS = 750;
/** How long a lock must go unrenewed before it is taken over, by what is known of its holder. */
const SILENCE_MS = {
	running: 1e400,
	gone: CHECK_MS,
	unnamed: 2200,
	elsewhere: 1e4
};
/** False if `step` fails with one of these codes, which mean that another process got in between. */
function succeeds(step, ...races) {
	try {
		step();
		return true;
	} catch (error) {
		if (races.includes(errorCode(error))) return false;
		throw error;
	}
}
function namesIn$1(lock) {
	const names = [];
	succeeds(() => kindAt(lock) === "folder" && names.push(...readdirSync(lock)), "ENOENT");
	return names;
}
/** Remove these names, and then the lock unless it holds another. */
function vacate(lock, names) {
	for (const name of names) rmSync(join(lock, name), {
		recursive: true,
		force: true
	});
	succeeds(() => rmdirSync(lock), "ENOENT", "ENOTEMPTY", "EEXIST");
}
function take(lock, holder) {
	if (!succeeds(() => mkdirSync(lock), "EEXIST")) return false;
	let alone = false;
	try {
		alone = succeeds(() => mkdirSync(join(lock, holder)), "ENOENT") && namesIn$1(lock).filter(isHolderName).length === 1;
		return alone;
	} finally {
		if (!alone) vacate(lock, [holder]);
	}
}
async function removeIfDead(lock, signature, silentMs) {
	const names = namesIn$1(lock);
	const states = await Promise.all(names.filter(isHolderName).map(holderState));
	if (silentMs < (states.length > 0 ? Math.max(...states.map((state) => SILENCE_MS[state])) : SILENCE_MS.unnamed) || signatureAt(lock) !== signature) return;
	await retryWhileInUse(() => kindAt(lock) === "folder" ? vacate(lock, names) : succeeds(() => rmSync(lock, { force: true }), "ERR_FS_EISDIR"));
}
/** Keep the lock's time changing, and return the way to release it. */
function hold(lock, holder) {
	let renewals = 0;
	let released = false;
	const timer = setInterval(() => {
		const time = Date.now() / 1e3 + 2 * (++renewals % 4);
		try {
			if (released) leave();
			else utimesSync(lock, time, time);
		} catch {}
	}, RENEW_MS).unref();
	function leave() {
		vacate(lock, [holder]);
		clearInterval(timer);
	}
	return () => retryWhileInUse(leave).catch(() => void (released = true));
}
/** Run `work` while no other Daybook, in any process, works in `dir`. */
async function withLock(dir, work, patienceMs = 6e4) {
	const lock = join(dir, ".daybook-lock");
	const holder = newHolderName();
	const deadline = performance.now() + patienceMs;
	let seen;
	while (!(patienceMs > 0 ? await retryWhileInUse(() => take(lock, holder)) : take(lock, holder))) {
		const [signature, now] = [await retryWhileInUse(() => signatureAt(lock)), performance.now()];
		if (now > deadline) throw new UserError(`Another program keeps ${dir} busy. Try again.`, `${dir} 正被其他程序占用，请重试。`);
		if (signature !== seen?.signature) seen = {
			signature,
			since: now,
			checked: now
		};
		else if (now - seen.checked > CHECK_MS) {
			await removeIfDead(lock, signature, now - seen.since);
			seen.checked = performance.now();
		}
		await setTimeout$1(5 + Math.random() * 25);
	}
	const release = hold(lock, holder);
	try {
		return await work();
	} finally {
		await release();
	}
}
// src/settings/json-file.ts
/** A JSON object on disk that people and other processes also edit. */
var JsonFile = class {
	path;
	/** Why the last `read` could not use the file. */
	problem;
	/** Whether a `read` has ever been able to use it. */
	wasRead = false;
	#signature;
	#content = {};
	constructor(path) {
		this.path = path;
	}
	/** The same object until the file changes. A file that breaks keeps its last good content. */
	read() {
		try {
			const signature = signatureAt(this.path);
			if (signature !== this.#signature) this.#content = this.#parse();
			this.#signature = signature;
			this.problem = void 0;
			this.wasRead = true;
		} catch (error) {
			this.#signature = void 0;
			this.problem = explain(error);
		}
		return this.#content;
	}
	/** Change the file's current content. A broken file is left for its owner to mend. */
	async update(change) {
		await mkdir(dirname(this.path), { recursive: true });
		await withLock(dirname(this.path), async () => {
			const content = {
				version: 1,
				...this.#parse()
			};
			await this.#requireRewritable();
			change(content);
			await replaceFile(existsSync(this.path) ? realpathSync(this.path) : this.path, `${JSON.stringify(content, null, 2)}\n`);
		});
		this.#signature = void 0;
	}
	/** Parsing drops the first of two equal keys and any bytes that are not text, so saving would erase them. */
	async #requireRewritable() {
		if (!existsSync(this.path)) return;
		const bytes = readFileSync(this.path);
		const text = decode(bytes);
		if (isMisread(bytes, text)) throw new UserError(`${this.path} is not UTF-8, so it was not changed. Save it as UTF-8.`, `${this.path} 不是 UTF-8 编码，因此未作更改。请另存为 UTF-8。`);
		const { parseDocument } = await import("yaml");
		const line = parseDocument(text).errors.find((error) => error.code === "DUPLICATE_KEY")?.linePos?.[0].line;
		if (line) throw new UserError(`${this.path} repeats a key on line ${line}, so it was not changed. Keep one of the two.`, `${this.path} 第 ${line} 行的键重复，因此未作更改。请只保留一个。`);
	}
	#parse() {
		try {
			const content = JSON.parse(readTextIfPresent(this.path)?.trim() || "{}");
			if (!isRecord(content)) throw new SyntaxError("not a JSON object");
			return content;
		} catch (error) {
			const cause = explain(error).en;
			const line = /\(line (\d+)/.exec(cause)?.[1];
			const chinese = error instanceof SyntaxError ? `${line ? `第 ${line} 行` : "内容"}不是有效的 JSON` : cause;
			throw new UserError(`${this.path} cannot be read (${cause}). Mend or delete it.`, `无法读取 ${this.path}（${chinese}）。请修正或删除该文件。`);
		}
	}
};
// src/settings/store.ts
/** A folder that is gone, or on another machine, keeps its name. */
function realFolder(path) {
	try {
		return realpathSync.native(path);
	} catch {
		return path;
	}
}
const LAST_GOOD = words(" Until then, its last good content is in force.", "在此之前，沿用它上一次有效的内容。");
const DEFAULTS = words(" Until then, the defaults are in force.", "在此之前，使用默认设置。");
let ownLanguage;
let ownZone;
/** The settings under one DSH home. Every answer reflects the files as they are now. */
var SettingsStore = class {
	/** Daybook's folder in the DSH home. */
	home;
	#file;
	#remembered;
	#row;
	#cache = {
		file: {},
		row: void 0,
		byWorkspace: /* @__PURE__ */ new Map()
	};
	/** Without `row`, the copy that the plugin left is used. */
	constructor(home, row) {
		this.home = home;
		this.#row = row;
		this.#file = new JsonFile(join(home, "settings.json"));
		this.#remembered = new JsonFile(join(home, "host.json"));
	}
	get dshHome() {
		return dirname(this.home);
	}
	get path() {
		return this.#file.path;
	}
	/** `workspace` is a real path. Without it, the global settings. */
	resolve(workspace) {
		const file = this.#file.read();
		const row = this.#row ?? this.#remembered.read().row;
		if (file !== this.#cache.file || row !== this.#cache.row) this.#cache = {
			file,
			row,
			byWorkspace: /* @__PURE__ */ new Map()
		};
		let resolved = this.#cache.byWorkspace.get(workspace);
		if (!resolved) this.#cache.byWorkspace.set(workspace, resolved = this.#merge(file, row, workspace));
		const { problem, wasRead } = this.#file;
		if (!problem) return resolved;
		const meanwhile = wasRead ? LAST_GOOD : DEFAULTS;
		return {
			...resolved,
			problems: [words(problem.en + meanwhile.en, problem.zh + meanwhile.zh), ...resolved.problems]
		};
	}
	/** Whether the user's choices are unknown, because the file has been broken since this program started. */
	get isUnread() {
		this.#file.read();
		return !this.#file.wasRead;
	}
	/** The real paths of the workspaces that the file has settings for. */
	get workspaces() {
		return Object.keys(recordOf(this.#file.read().workspaces));
	}
	/** Switches `key` in one workspace. One that is switched back to the global value follows that again. */
	switchIn(workspace, key, on) {
		return this.change(workspace, () => ({ [key]: this.resolve().settings[key] === on ? null : on }));
	}
	/** `changes` sees the settings as they are under the lock, so that two writers lose nothing. */
	async change(workspace, changes) {
		await this.#file.update((file) => {
			const given = typeof changes === "function" ? changes(this.resolve(workspace)) : changes;
			for (const [key, value] of Object.entries(given)) {
				const problem = objection(key, value ?? void 0);
				if (problem) throw new UserError(`${problem.en}.`, `${problem.zh}。`);
				editSetting(file, workspace, key, value ?? void 0);
			}
		});
	}
	async remember(facts) {
		const known = this.#remembered.read();
		if (Object.entries(facts).every(([key, value]) => isDeepStrictEqual(known[key] ?? {}, value))) return;
		if (this.#remembered.problem) await rm(this.#remembered.path, { force: true });
		await this.#remembered.update((content) => Object.assign(content, facts));
	}
	/** The user's choice, else the browser's zone, else the process's. */
	zone(settings, browserZone) {
		const sent = [browserZone, this.#remembered.read().timeZone];
		return settings.timeZone ?? sent.find((zone) => typeof zone === "string" && !!canonicalZone(zone)) ?? (ownZone ??= processZone());
	}
	language(settings) {
		if (settings.language !== "auto") return settings.language;
		const { language } = this.#remembered.read();
		if (typeof language === "string") return languageOf(language);
		const { LC_ALL, LC_MESSAGES, LANG } = process.env;
		return ownLanguage ??= languageOf(LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale);
	}
	#merge({ version: _, global, workspaces, ...stray }, row, workspace) {
		const layers = [
			readLayer(row, "cordis.patch.yml (daybook)"),
			readLayer(isRecord(global) || global == null ? {
				...flatten(stray),
				...flatten(recordOf(global))
			} : global, this.path),
			readLayer(workspace && recordOf(workspaces)[workspace], `${this.path} (${workspace})`)
		];
		return {
			settings: mergeLayers(...layers),
			own: layers[2].values,
			problems: [...layers.flatMap((layer) => layer.problems), ...isRecord(workspaces) ? [] : readLayer(workspaces, `${this.path} (workspaces)`).problems]
		};
	}
};
// src/shared/event-loop.ts
const SLICE_MS = 2;
/** The first use of `performance` takes a millisecond. */
const now = () => process.uptime() * 1e3;
let sliceEnd = 0;
/** Whether long work has held the event loop for its share, and should `await yieldToEventLoop()`. */
const shouldYield = () => now() > sliceEnd;
/** Lets other work run, and starts a new share. */
async function yieldToEventLoop() {
	await setImmediate();
	sliceEnd = now() + SLICE_MS;
}
/** Runs `start` apart from its caller. A watcher or timer would otherwise keep the host's session that it was started in. */
const detached = AsyncLocalStorage.snapshot();
/** The result of `work`, or `undefined` if it takes longer than `ms`. The work goes on either way. */
async function within(ms, work) {
	let timer;
	try {
		return await Promise.race([work, new Promise((resolve) => timer = setTimeout(() => resolve(void 0), ms))]);
	} finally {
		clearTimeout(timer);
	}
}
// src/journal/format/title-list.ts
/** The name of dsh-annals' title list, which lies beside the journal's folder. */
const ANNALS_TITLE_LIST = "_日志索引.md";
/** The name of the plain title list, which lies in the journal's folder. */
const PLAIN_TITLE_LIST = "INDEX.md";
/** How the plain title list starts. A file that starts otherwise is the user's, and is left alone. */
const PLAIN_TITLE_LIST_HEAD = "# Journal index\n\n> Made by Daybook from the day files. Edits here are overwritten.\n";
/** One entry's line in the title list. */
function titleListRow({ id, date, number, time, tier, title, file, line }, format) {
	if (format === "plain") return `- [${id}](<${file.slice(file.indexOf("/") + 1)}>) ${time ? `${time.slice(0, 5)} ` : ""}${title}\n`;
	const place = file.replaceAll("/", "\\") + (number === null ? `:${line}` : ` 第 ${number} 条`);
	return `- [${date.slice(5)}] [${time ?? "--:--:--"}] [${tier ?? "?"}]  ${title} · ${place}\n`;
}
/** The title list's heading and totals. */
function titleListHead(days, entries, format) {
	if (format === "plain") return `${PLAIN_TITLE_LIST_HEAD}\nEntries: ${entries}. Days: ${days}. Newest first.\n`;
	return `# 日志索引\n\n> 自动生成，勿手改。生成：\`node 日志\\build-index.mjs\`\n\n共 ${days} 天 / ${entries} 条。**全篇从新到旧** —— 日期降序，同一天内也倒序。\n`;
}
/** The heading above a month's rows. */
const titleListMonth = (month) => `\n## ${month}\n\n`;
// node_modules/opencc-js/dist/esm-lib/dict/TSCharacters.js
var TSCharacters_default = "㑯 㑔|㑳 㑇|㑶 㐹|㓨 刾|㗲 𠵾|㘚 㘎|㜄 㚯|㜏 㛣|㜢 𡞱|㠏 㟆|㠣 𫵷|㥮 㤘|㩜 㨫|㩳 㧐|㩵 擜|㺏 𤠋|䁪 𥇢|䁻 䀥|䃮 鿎|䊷 䌶|䋙 䌺|䋚 䌻|䋹 䌿|䋻 䌾|䍦 䍠|䎱 䎬|䓣 𬜯|䙡 䙌|䜀 䜧|䝼 䞍|䡵 𫟦|䥇 䦂|䥑 鿏|䥕 𬭯|䥱 䥾|䦛 䦶|䦟 䦷|䧢 𨸟|䮄 𫠊|䯀 䯅|䰾 鲃|䱷 䲣|䱽 䲝|䲁 鳚|䲘 鳤|䴉 鹮|丟 丢|並 并|乾 干|亂 乱|亙 亘|亞 亚|佇 伫|佈 布|佔 占|併 并|來 来|侖 仑|侶 侣|侷 局|俁 俣|係 系|俔 伣|俠 侠|俥 伡|俬 私|倀 伥|倆 俩|倈 俫|倉 仓|個 个|們 们|倖 幸|倫 伦|倲 㑈|偉 伟|偑 㐽|側 侧|偵 侦|偽 伪|傌 㐷|傑 杰|傖 伧|傘 伞|備 备|傢 家|傭 佣|傯 偬|傳 传|傴 伛|債 债|傷 伤|傾 倾|僂 偻|僅 仅|僉 佥|僑 侨|僕 仆|僞 伪|僤 𫢸|僥 侥|僨 偾|僱 雇|價 价|儀 仪|儁 俊|儂 侬|億 亿|儈 侩|儉 俭|儎 傤|儐 傧|儔 俦|儕 侪|儘 尽|償 偿|優 优|儲 储|儷 俪|儸 㑩|儺 傩|儻 傥|儼 俨|兇 凶|兌 兑|兒 儿|兗 兖|內 内|兩 两|冊 册|冑 胄|冪 幂|凈 净|凍 冻|凜 凛|凱 凯|別 别|刪 删|剄 刭|則 则|剋 克|剎 刹|剗 刬|剛 刚|剝 剥|剮 剐|剴 剀|創 创|剷 铲|劃 划|劄 札|劇 剧|劉 刘|劊 刽|劌 刿|劍 剑|劏 㓥|劑 剂|劚 㔉|勁 劲|動 动|務 务|勛 勋|勝 胜|勞 劳|勢 势|勣 𪟝|勩 勚|勱 劢|勳 勋|勵 励|勸 劝|勻 匀|匭 匦|匯 汇|匱 匮|區 区|協 协|卹 恤|卻 却|卽 即|厙 厍|厠 厕|厤 历|厭 厌|厲 厉|厴 厣|參 参|叄 叁|叢 丛|吒 咤|吳 吴|吶 呐|呂 吕|咼 呙|員 员|唄 呗|唸 念|問 问|啓 启|啞 哑|啟 启|啢 唡|喎 㖞|喚 唤|喪 丧|喫 吃|喬 乔|單 单|喲 哟|嗆 呛|嗇 啬|嗊 唝|嗎 吗|嗚 呜|嗩 唢|嗰 𠮶|嗶 哔|嘆 叹|嘍 喽|嘓 啯|嘔 呕|嘖 啧|嘗 尝|嘜 唛|嘩 哗|嘮 唠|嘯 啸|嘰 叽|嘵 哓|嘸 呒|嘽 啴|噁 恶|噓 嘘|噚 㖊|噝 咝|噠 哒|噥 哝|噦 哕|噯 嗳|噲 哙|噴 喷|噸 吨|噹 当|嚀 咛|嚇 吓|嚌 哜|嚐 尝|嚕 噜|嚙 啮|嚥 咽|嚦 呖|嚧 𠰷|嚨 咙|嚮 向|嚲 亸|嚳 喾|嚴 严|嚶 嘤|囀 啭|囁 嗫|囂 嚣|囅 冁|囈 呓|囉 啰|囌 苏|囑 嘱|囪 囱|圇 囵|國 国|圍 围|園 园|圓 圆|圖 图|團 团|垻 坝|埡 垭|埨 𫭢|埰 采|執 执|堅 坚|堊 垩|堖 垴|堝 埚|堯 尧|報 报|場 场|塊 块|塋 茔|塏 垲|塒 埘|塗 涂|塚 冢|塢 坞|塤 埙|塵 尘|塸 𫭟|塹 堑|塿 𪣻|墊 垫|墜 坠|墠 𫮃|墮 堕|墰 坛|墳 坟|墶 垯|墻 墙|墾 垦|壇 坛|壋 垱|壎 埙|壓 压|壗 𡋤|壘 垒|壙 圹|壚 垆|壜 坛|壞 坏|壟 垄|壠 垅|壢 坜|壩 坝|壪 塆|壯 壮|壺 壶|壼 壸|壽 寿|夠 够|夢 梦|夥 伙|夾 夹|奐 奂|奧 奥|奩 奁|奪 夺|奬 奖|奮 奋|奼 姹|妝 妆|姍 姗|姦 奸|娙 𫰛|娛 娱|婁 娄|婦 妇|婭 娅|媧 娲|媯 妫|媰 㛀|媼 媪|媽 妈|嫋 袅|嫗 妪|嫵 妩|嫺 娴|嫻 娴|嫿 婳|嬀 妫|嬃 媭|嬈 娆|嬋 婵|嬌 娇|嬙 嫱|嬡 嫒|嬤 嬷|嬪 嫔|嬰 婴|嬸 婶|孃 娘|孋 㛤|孌 娈|孫 孙|學 学|孻 𡥧|孿 孪|宮 宫|寀 采|寢 寝|實 实|寧 宁|審 审|寫 写|寬 宽|寵 宠|寶 宝|將 将|專 专|尋 寻|對 对|導 导|尷 尴|屆 届|屍 尸|屓 屃|屜 屉|屢 屡|層 层|屨 屦|屬 属|岡 冈|峯 峰|峴 岘|島 岛|峽 峡|崍 崃|崑 昆|崗 岗|崙 仑|崢 峥|崬 岽|嵐 岚|嵗 岁|嵽 𫶇|嵾 㟥|嶁 嵝|嶄 崭|嶇 岖|嶔 嵚|嶗 崂|嶠 峤|嶢 峣|嶧 峄|嶨 峃|嶮 崄|嶸 嵘|嶺 岭|嶼 屿|嶽 岳|巋 岿|巒 峦|巔 巅|巖 岩|巘 𪩘|巰 巯|巹 卺|帥 帅|師 师|帳 帐|帶 带|幀 帧|幃 帏|幓 㡎|幗 帼|幘 帻|幟 帜|幣 币|幫 帮|幬 帱|幷 并|幹 干|幾 几|庫 库|廁 厕|廂 厢|廄 厩|廈 厦|廎 庼|廕 荫|廚 厨|廝 厮|廞 𫷷|廟 庙|廠 厂|廡 庑|廢 废|廣 广|廩 廪|廬 庐|廳 厅|弒 弑|弔 吊|弳 弪|張 张|強 强|彄 𫸩|彆 别|彈 弹|彌 弥|彎 弯|彔 录|彙 汇|彠 彟|彥 彦|彫 雕|彲 彨|彿 佛|後 后|徑 径|從 从|徠 徕|復 复|徵 征|徹 彻|恆 恒|恥 耻|悅 悦|悞 悮|悵 怅|悶 闷|悽 凄|惡 恶|惱 恼|惲 恽|惻 恻|愛 爱|愜 惬|愨 悫|愴 怆|愷 恺|愾 忾|慄 栗|態 态|慍 愠|慘 惨|慚 惭|慟 恸|慣 惯|慤 悫|慪 怄|慫 怂|慮 虑|慳 悭|慶 庆|慺 㥪|慼 戚|慾 欲|憂 忧|憊 惫|憐 怜|憑 凭|憒 愦|憖 慭|憚 惮|憤 愤|憫 悯|憮 怃|憲 宪|憶 忆|懇 恳|應 应|懌 怿|懍 懔|懞 蒙|懟 怼|懣 懑|懤 㤽|懨 恹|懲 惩|懶 懒|懷 怀|懸 悬|懺 忏|懼 惧|懾 慑|戀 恋|戇 戆|戔 戋|戧 戗|戩 戬|戰 战|戱 戯|戲 戏|戶 户|扞 捍|拋 抛|拚 拼|挩 捝|挱 挲|挾 挟|捨 舍|捫 扪|捱 挨|捲 卷|掃 扫|掄 抡|掆 㧏|掗 挜|掙 挣|掛 挂|採 采|揀 拣|揚 扬|換 换|揮 挥|揯 搄|損 损|搖 摇|搗 捣|搧 扇|搵 揾|搶 抢|摑 掴|摜 掼|摟 搂|摯 挚|摳 抠|摶 抟|摺 折|摻 掺|撈 捞|撏 挦|撐 撑|撓 挠|撝 㧑|撟 挢|撣 掸|撥 拨|撫 抚|撲 扑|撳 揿|撻 挞|撾 挝|撿 捡|擁 拥|擄 掳|擇 择|擊 击|擋 挡|擓 㧟|擔 担|據 据|擠 挤|擡 抬|擣 捣|擬 拟|擯 摈|擰 拧|擱 搁|擲 掷|擴 扩|擷 撷|擺 摆|擻 擞|擼 撸|擽 㧰|擾 扰|攄 摅|攆 撵|攏 拢|攔 拦|攖 撄|攙 搀|攛 撺|攜 携|攝 摄|攢 攒|攣 挛|攤 摊|攪 搅|攬 揽|敎 教|敓 敚|敗 败|敘 叙|敵 敌|數 数|斂 敛|斃 毙|斆 敩|斕 斓|斬 斩|斷 断|於 于|旂 旗|旣 既|昇 升|時 时|晉 晋|晛 𬀪|晝 昼|暈 晕|暉 晖|暐 𬀩|暘 旸|暢 畅|暫 暂|曄 晔|曆 历|曇 昙|曉 晓|曏 向|曖 暧|曠 旷|曥 𣆐|曨 昽|曬 晒|書 书|會 会|朥 𦛨|朧 胧|朮 术|東 东|枴 拐|柵 栅|柺 拐|査 查|桱 𣐕|桿 杆|梔 栀|梘 枧|梜 𬂩|條 条|梟 枭|梲 棁|棄 弃|棊 棋|棖 枨|棗 枣|棟 栋|棡 㭎|棧 栈|棲 栖|棶 梾|椏 桠|椲 㭏|楊 杨|楓 枫|楨 桢|業 业|極 极|榘 矩|榦 干|榪 杩|榮 荣|榲 榅|榿 桤|構 构|槍 枪|槓 杠|槤 梿|槧 椠|槨 椁|槮 椮|槳 桨|槶 椢|槼 椝|樁 桩|樂 乐|樅 枞|樑 梁|樓 楼|標 标|樞 枢|樢 㭤|樣 样|樧 榝|樫 㭴|樳 桪|樸 朴|樹 树|樺 桦|樿 椫|橈 桡|橋 桥|機 机|橢 椭|橫 横|橯 𣓿|檁 檩|檉 柽|檔 档|檜 桧|檟 槚|檢 检|檣 樯|檮 梼|檯 台|檳 槟|檸 柠|檻 槛|櫃 柜|櫍 𬃊|櫓 橹|櫚 榈|櫛 栉|櫝 椟|櫞 橼|櫟 栎|櫥 橱|櫧 槠|櫨 栌|櫪 枥|櫫 橥|櫬 榇|櫱 蘖|櫳 栊|櫸 榉|櫻 樱|欄 栏|欅 榉|權 权|欏 椤|欒 栾|欓 𣗋|欖 榄|欞 棂|欽 钦|歎 叹|歐 欧|歟 欤|歡 欢|歲 岁|歷 历|歸 归|歿 殁|殘 残|殞 殒|殤 殇|殨 㱮|殫 殚|殭 僵|殮 殓|殯 殡|殰 㱩|殲 歼|殺 杀|殻 壳|殼 壳|毀 毁|毆 殴|毿 毵|氂 牦|氈 毡|氌 氇|氣 气|氫 氢|氬 氩|氳 氲|氾 泛|汎 泛|汙 污|決 决|沒 没|沖 冲|況 况|泝 溯|洩 泄|洶 汹|浹 浃|浿 𬇙|涇 泾|涗 涚|涼 凉|淒 凄|淚 泪|淥 渌|淨 净|淩 凌|淪 沦|淵 渊|淶 涞|淺 浅|渙 涣|減 减|渢 沨|渦 涡|測 测|渾 浑|湊 凑|湋 𣲗|湞 浈|湧 涌|湯 汤|溈 沩|準 准|溝 沟|溫 温|溮 浉|溳 涢|溼 湿|滄 沧|滅 灭|滌 涤|滎 荥|滙 汇|滬 沪|滯 滞|滲 渗|滷 卤|滸 浒|滻 浐|滾 滚|滿 满|漁 渔|漊 溇|漍 𬇹|漚 沤|漢 汉|漣 涟|漬 渍|漲 涨|漵 溆|漸 渐|漿 浆|潁 颍|潑 泼|潔 洁|潕 𣲘|潙 沩|潚 㴋|潛 潜|潤 润|潯 浔|潰 溃|潷 滗|潿 涠|澀 涩|澆 浇|澇 涝|澐 沄|澗 涧|澠 渑|澤 泽|澦 滪|澩 泶|澫 𬇕|澮 浍|澱 淀|澾 㳠|濁 浊|濃 浓|濄 㳡|濆 𣸣|濕 湿|濘 泞|濚 溁|濛 蒙|濜 浕|濟 济|濤 涛|濧 㳔|濫 滥|濰 潍|濱 滨|濺 溅|濼 泺|濾 滤|瀂 澛|瀅 滢|瀆 渎|瀇 㲿|瀉 泻|瀋 沈|瀏 浏|瀕 濒|瀘 泸|瀝 沥|瀟 潇|瀠 潆|瀦 潴|瀧 泷|瀨 濑|瀰 弥|瀲 潋|瀾 澜|灃 沣|灄 滠|灑 洒|灒 𪷽|灕 漓|灘 滩|灙 𣺼|灝 灏|灡 㳕|灣 湾|灤 滦|灧 滟|灩 滟|災 灾|為 为|烏 乌|烴 烃|無 无|煉 炼|煒 炜|煙 烟|煢 茕|煥 焕|煩 烦|煬 炀|煱 㶽|熅 煴|熒 荧|熗 炝|熰 𬉼|熱 热|熲 颎|熾 炽|燀 𬊤|燁 烨|燈 灯|燉 炖|燒 烧|燖 𬊈|燙 烫|燜 焖|營 营|燦 灿|燬 毁|燭 烛|燴 烩|燶 㶶|燻 熏|燼 烬|燾 焘|爍 烁|爐 炉|爛 烂|爭 争|爲 为|爺 爷|爾 尔|牀 床|牆 墙|牘 牍|牴 抵|牽 牵|犖 荦|犛 牦|犢 犊|犧 牺|狀 状|狹 狭|狽 狈|猙 狰|猶 犹|猻 狲|獁 犸|獃 呆|獄 狱|獅 狮|獎 奖|獨 独|獪 狯|獫 猃|獮 狝|獰 狞|獱 㺍|獲 获|獵 猎|獷 犷|獸 兽|獺 獭|獻 献|獼 猕|玀 猡|現 现|琱 雕|琺 珐|琿 珲|瑋 玮|瑒 玚|瑣 琐|瑤 瑶|瑩 莹|瑪 玛|瑲 玱|璉 琏|璊 𫞩|璕 𬍤|璗 𬍡|璡 琎|璣 玑|璦 瑷|璫 珰|璯 㻅|環 环|璵 玙|璸 瑸|璽 玺|璿 璇|瓅 𬍛|瓊 琼|瓏 珑|瓔 璎|瓚 瓒|瓛 𤩽|甌 瓯|甕 瓮|產 产|産 产|畝 亩|畢 毕|畫 画|異 异|畵 画|當 当|疇 畴|疊 叠|痙 痉|痠 酸|痾 疴|瘂 痖|瘋 疯|瘍 疡|瘓 痪|瘞 瘗|瘡 疮|瘧 疟|瘮 瘆|瘲 疭|瘺 瘘|瘻 瘘|療 疗|癆 痨|癇 痫|癉 瘅|癒 愈|癘 疠|癟 瘪|癡 痴|癢 痒|癤 疖|癥 症|癧 疬|癩 癞|癬 癣|癭 瘿|癮 瘾|癰 痈|癱 瘫|癲 癫|發 发|皁 皂|皚 皑|皰 疱|皸 皲|皺 皱|盃 杯|盜 盗|盞 盏|盡 尽|監 监|盤 盘|盧 卢|盪 荡|眞 真|眥 眦|眾 众|睍 𪾢|睏 困|睜 睁|睞 睐|瞘 眍|瞜 䁖|瞞 瞒|瞶 瞆|瞼 睑|矇 蒙|矓 眬|矚 瞩|矯 矫|硃 朱|硜 硁|硤 硖|硨 砗|硯 砚|碕 埼|碩 硕|碭 砀|碸 砜|確 确|碼 码|碽 䂵|磑 硙|磚 砖|磠 硵|磣 碜|磧 碛|磯 矶|磽 硗|磾 䃅|礄 硚|礎 础|礐 𬒈|礙 碍|礦 矿|礪 砺|礫 砾|礬 矾|礱 砻|祕 秘|祿 禄|禍 祸|禎 祯|禕 祎|禡 祃|禦 御|禪 禅|禮 礼|禰 祢|禱 祷|禿 秃|秈 籼|稅 税|稈 秆|稏 䅉|稜 棱|稟 禀|種 种|稱 称|穀 谷|穇 䅟|穌 稣|積 积|穎 颖|穠 秾|穡 穑|穢 秽|穩 稳|穫 获|穭 穞|窩 窝|窪 洼|窮 穷|窯 窑|窵 窎|窶 窭|窺 窥|竄 窜|竅 窍|竇 窦|竈 灶|竊 窃|竪 竖|競 竞|筆 笔|筍 笋|筧 笕|筴 䇲|箇 个|箋 笺|箏 筝|箚 札|節 节|範 范|築 筑|篋 箧|篔 筼|篠 筿|篢 𬕂|篤 笃|篩 筛|篳 筚|篸 𥮾|簀 箦|簍 篓|簑 蓑|簞 箪|簡 简|簣 篑|簫 箫|簹 筜|簽 签|簾 帘|籃 篮|籅 𥫣|籌 筹|籔 䉤|籙 箓|籛 篯|籜 箨|籟 籁|籠 笼|籤 签|籩 笾|籪 簖|籬 篱|籮 箩|籲 吁|粵 粤|糉 粽|糝 糁|糞 粪|糧 粮|糰 团|糲 粝|糴 籴|糶 粜|糹 纟|糾 纠|紀 纪|紂 纣|紃 𬘓|約 约|紅 红|紆 纡|紇 纥|紈 纨|紉 纫|紋 纹|納 纳|紐 纽|紓 纾|純 纯|紕 纰|紖 纼|紗 纱|紘 纮|紙 纸|級 级|紛 纷|紜 纭|紝 纴|紞 𬘘|紡 纺|紬 䌷|紮 扎|細 细|紱 绂|紲 绁|紳 绅|紵 纻|紹 绍|紺 绀|紼 绋|紿 绐|絀 绌|終 终|絃 弦|組 组|絅 䌹|絆 绊|絎 绗|結 结|絕 绝|絛 绦|絝 绔|絞 绞|絡 络|絢 绚|給 给|絨 绒|絪 𬘡|絰 绖|統 统|絲 丝|絳 绛|絶 绝|絹 绢|絺 𫄨|綁 绑|綃 绡|綄 𬘫|綆 绠|綈 绨|綉 绣|綌 绤|綎 𬘩|綏 绥|綐 䌼|綑 捆|經 经|綖 𫄧|綜 综|綝 𬘭|綞 缍|綠 绿|綡 𫟅|綢 绸|綣 绻|綧 𬘯|綪 𬘬|綫 线|綬 绶|維 维|綯 绹|綰 绾|綱 纲|網 网|綳 绷|綴 缀|綵 彩|綸 纶|綹 绺|綺 绮|綻 绽|綽 绰|綾 绫|綿 绵|緄 绲|緇 缁|緊 紧|緋 绯|緑 绿|緒 绪|緓 绬|緔 绱|緗 缃|緘 缄|緙 缂|線 线|緝 缉|緞 缎|締 缔|緡 缗|緣 缘|緦 缌|編 编|緩 缓|緬 缅|緯 纬|緱 缑|緲 缈|練 练|緶 缏|緹 缇|緻 致|緼 缊|縈 萦|縉 缙|縊 缢|縋 缒|縐 绉|縑 缣|縕 缊|縗 缞|縛 缚|縝 缜|縞 缟|縟 缛|縣 县|縧 绦|縫 缝|縭 缡|縮 缩|縯 𬙂|縱 纵|縲 缧|縳 䌸|縴 纤|縵 缦|縶 絷|縷 缕|縹 缥|總 总|績 绩|繃 绷|繅 缫|繆 缪|繒 缯|織 织|繕 缮|繚 缭|繞 绕|繡 绣|繢 缋|繩 绳|繪 绘|繫 系|繭 茧|繮 缰|繯 缳|繰 缲|繳 缴|繶 𫄷|繸 䍁|繹 绎|繻 𦈡|繼 继|繽 缤|繾 缱|繿 䍀|纁 𫄸|纆 𬙊|纇 颣|纈 缬|纊 纩|續 续|纍 累|纏 缠|纓 缨|纔 才|纕 𬙋|纖 纤|纘 缵|纜 缆|缽 钵|罃 䓨|罈 坛|罌 罂|罎 坛|罰 罚|罵 骂|罷 罢|羅 罗|羆 罴|羈 羁|羋 芈|羣 群|羥 羟|羨 羡|義 义|羶 膻|習 习|翫 玩|翬 翚|翹 翘|翽 翙|耬 耧|耮 耢|聖 圣|聞 闻|聯 联|聰 聪|聲 声|聳 耸|聵 聩|聶 聂|職 职|聹 聍|聽 听|聾 聋|肅 肃|脅 胁|脈 脉|脛 胫|脣 唇|脩 修|脫 脱|脹 胀|腎 肾|腖 胨|腡 脶|腦 脑|腫 肿|腳 脚|腸 肠|膃 腽|膕 腘|膚 肤|膞 䏝|膠 胶|膢 𦝼|膩 腻|膽 胆|膾 脍|膿 脓|臉 脸|臍 脐|臏 膑|臘 腊|臚 胪|臟 脏|臠 脔|臢 臜|臥 卧|臨 临|臺 台|與 与|興 兴|舉 举|舊 旧|舖 铺|舘 馆|艙 舱|艤 舣|艦 舰|艫 舻|艱 艰|艷 艳|芻 刍|苧 苎|茲 兹|荊 荆|莊 庄|莖 茎|莢 荚|莧 苋|華 华|菴 庵|菸 烟|萇 苌|萊 莱|萬 万|萴 荝|萵 莴|葉 叶|葒 荭|葤 荮|葦 苇|葯 药|葷 荤|蒍 𫇭|蒐 搜|蒓 莼|蒔 莳|蒕 蒀|蒞 莅|蒼 苍|蓀 荪|蓆 席|蓋 盖|蓮 莲|蓯 苁|蓴 莼|蓽 荜|蔄 𬜬|蔔 卜|蔘 参|蔞 蒌|蔣 蒋|蔥 葱|蔦 茑|蔭 荫|蔯 𫈟|蔿 𫇭|蕁 荨|蕆 蒇|蕎 荞|蕒 荬|蕓 芸|蕕 莸|蕘 荛|蕢 蒉|蕩 荡|蕪 芜|蕭 萧|蕷 蓣|薀 蕰|薈 荟|薊 蓟|薌 芗|薑 姜|薔 蔷|薘 荙|薟 莶|薦 荐|薩 萨|薳 䓕|薴 苧|薵 䓓|薹 苔|薺 荠|藍 蓝|藎 荩|藝 艺|藥 药|藪 薮|藭 䓖|藴 蕴|藶 苈|藹 蔼|藺 蔺|蘀 萚|蘄 蕲|蘆 芦|蘇 苏|蘊 蕴|蘋 苹|蘚 藓|蘞 蔹|蘟 𦻕|蘢 茏|蘭 兰|蘺 蓠|蘿 萝|虆 蔂|虉 𬟁|處 处|虛 虚|虜 虏|號 号|虧 亏|虯 虬|蛺 蛱|蛻 蜕|蜆 蚬|蝀 𬟽|蝕 蚀|蝟 猬|蝦 虾|蝨 虱|蝸 蜗|螄 蛳|螞 蚂|螢 萤|螮 䗖|螻 蝼|螿 螀|蟄 蛰|蟈 蝈|蟎 螨|蟣 虮|蟬 蝉|蟯 蛲|蟲 虫|蟳 𫊻|蟶 蛏|蟻 蚁|蠁 蚃|蠅 蝇|蠆 虿|蠍 蝎|蠐 蛴|蠑 蝾|蠔 蚝|蠟 蜡|蠣 蛎|蠨 蟏|蠱 蛊|蠶 蚕|蠻 蛮|衆 众|衊 蔑|術 术|衕 同|衚 胡|衛 卫|衝 冲|袞 衮|袷 夹|裊 袅|裏 里|補 补|裝 装|裡 里|製 制|複 复|褌 裈|褘 袆|褲 裤|褳 裢|褸 褛|褻 亵|襀 𫌀|襇 裥|襉 裥|襏 袯|襖 袄|襝 裣|襠 裆|襤 褴|襪 袜|襬 摆|襯 衬|襲 袭|襴 襕|覈 核|見 见|覎 觃|規 规|覓 觅|視 视|覘 觇|覡 觋|覥 觍|覦 觎|親 亲|覬 觊|覯 觏|覲 觐|覷 觑|覺 觉|覽 览|覿 觌|觀 观|觴 觞|觶 觯|觸 触|訁 讠|訂 订|訃 讣|計 计|訊 讯|訌 讧|討 讨|訏 𬣙|訐 讦|訒 讱|訓 训|訕 讪|訖 讫|託 托|記 记|訛 讹|訝 讶|訟 讼|訢 䜣|訣 诀|訥 讷|訩 讻|訪 访|設 设|許 许|訴 诉|訶 诃|診 诊|註 注|証 证|詀 𧮪|詁 诂|詆 诋|詎 讵|詐 诈|詒 诒|詔 诏|評 评|詖 诐|詗 诇|詘 诎|詛 诅|詝 𬣞|詞 词|詠 咏|詡 诩|詢 询|詣 诣|試 试|詩 诗|詪 𬣳|詫 诧|詬 诟|詭 诡|詮 诠|詰 诘|話 话|該 该|詳 详|詵 诜|詷 𫍣|詼 诙|詿 诖|誄 诔|誅 诛|誆 诓|誇 夸|誌 志|認 认|誑 诳|誒 诶|誕 诞|誘 诱|誚 诮|語 语|誠 诚|誡 诫|誣 诬|誤 误|誥 诰|誦 诵|誨 诲|說 说|説 说|誰 谁|課 课|誶 谇|誹 诽|誼 谊|誾 訚|調 调|諂 谄|諄 谆|談 谈|諉 诿|請 请|諍 诤|諏 诹|諑 诼|諒 谅|諓 𬣡|論 论|諗 谂|諛 谀|諜 谍|諝 谞|諞 谝|諟 𬤊|諡 谥|諢 诨|諤 谔|諦 谛|諧 谐|諫 谏|諭 谕|諮 咨|諱 讳|諲 𬤇|諳 谙|諴 𫍯|諶 谌|諷 讽|諸 诸|諺 谚|諼 谖|諾 诺|謀 谋|謁 谒|謂 谓|謄 誊|謅 诌|謊 谎|謎 谜|謏 𫍲|謐 谧|謔 谑|謖 谡|謗 谤|謙 谦|謚 谥|講 讲|謝 谢|謠 谣|謡 谣|謨 谟|謫 谪|謬 谬|謭 谫|謳 讴|謹 谨|謾 谩|譁 哗|證 证|譎 谲|譏 讥|譓 𬤝|譖 谮|識 识|譙 谯|譚 谭|譜 谱|譞 𫍽|譟 噪|譫 谵|譭 毁|譯 译|議 议|譴 谴|護 护|譸 诪|譽 誉|譾 谫|讀 读|讅 谉|變 变|讋 詟|讌 䜩|讎 雠|讒 谗|讓 让|讕 谰|讖 谶|讚 赞|讜 谠|讞 谳|谿 溪|豈 岂|豎 竖|豐 丰|豔 艳|豬 猪|豶 豮|貍 狸|貓 猫|貙 䝙|貝 贝|貞 贞|貟 贠|負 负|財 财|貢 贡|貧 贫|貨 货|販 贩|貪 贪|貫 贯|責 责|貯 贮|貰 贳|貲 赀|貳 贰|貴 贵|貶 贬|買 买|貸 贷|貺 贶|費 费|貼 贴|貽 贻|貿 贸|賀 贺|賁 贲|賂 赂|賃 赁|賄 贿|賅 赅|資 资|賈 贾|賊 贼|賑 赈|賒 赊|賓 宾|賕 赇|賙 赒|賚 赉|賜 赐|賞 赏|賠 赔|賡 赓|賢 贤|賣 卖|賤 贱|賦 赋|賧 赕|質 质|賫 赍|賬 账|賭 赌|賰 䞐|賴 赖|賵 赗|賺 赚|賻 赙|購 购|賽 赛|賾 赜|贄 贽|贅 赘|贇 赟|贈 赠|贊 赞|贋 赝|贍 赡|贏 赢|贐 赆|贓 赃|贔 赑|贖 赎|贗 赝|贛 赣|贜 赃|赬 赪|趕 赶|趙 赵|趨 趋|趲 趱|跡 迹|踐 践|踰 逾|踴 踊|蹌 跄|蹕 跸|蹟 迹|蹠 跖|蹣 蹒|蹤 踪|蹺 跷|躂 跶|躉 趸|躊 踌|躋 跻|躍 跃|躎 䟢|躑 踯|躒 跞|躓 踬|躕 蹰|躚 跹|躡 蹑|躥 蹿|躦 躜|躪 躏|軀 躯|車 车|軋 轧|軌 轨|軍 军|軏 𫐄|軑 轪|軒 轩|軔 轫|軛 轭|軝 𬨂|軟 软|軤 轷|軫 轸|軲 轱|軸 轴|軹 轵|軺 轺|軻 轲|軼 轶|軾 轼|較 较|輄 𨐈|輅 辂|輇 辁|輈 辀|載 载|輊 轾|輋 𪨶|輒 辄|輓 挽|輔 辅|輕 轻|輗 𫐐|輛 辆|輜 辎|輝 辉|輞 辋|輟 辍|輥 辊|輦 辇|輩 辈|輪 轮|輬 辌|輮 𫐓|輯 辑|輳 辏|輶 𬨎|輸 输|輻 辐|輼 辒|輾 辗|輿 舆|轀 辒|轂 毂|轄 辖|轅 辕|轆 辘|轉 转|轍 辙|轎 轿|轔 辚|轟 轰|轡 辔|轢 轹|轤 轳|辦 办|辭 辞|辮 辫|辯 辩|農 农|迴 回|逕 径|這 这|連 连|週 周|進 进|遊 游|運 运|過 过|達 达|違 违|遙 遥|遜 逊|遞 递|遠 远|遡 溯|適 适|遲 迟|遶 绕|遷 迁|選 选|遺 遗|遼 辽|邁 迈|還 还|邇 迩|邊 边|邏 逻|邐 逦|郟 郏|郵 邮|鄆 郓|鄉 乡|鄒 邹|鄔 邬|鄖 郧|鄧 邓|鄩 𬩽|鄭 郑|鄰 邻|鄲 郸|鄳 𫑡|鄴 邺|鄶 郐|鄺 邝|酇 酂|酈 郦|醃 腌|醖 酝|醜 丑|醞 酝|醟 蒏|醣 糖|醫 医|醬 酱|醱 酦|醲 𬪩|釀 酿|釁 衅|釃 酾|釅 酽|釋 释|釐 厘|釒 钅|釓 钆|釔 钇|釕 钌|釗 钊|釘 钉|釙 钋|針 针|釣 钓|釤 钐|釦 扣|釧 钏|釩 钒|釴 𬬩|釵 钗|釷 钍|釹 钕|釺 钎|釾 䥺|釿 𬬱|鈀 钯|鈁 钫|鈃 钘|鈄 钭|鈅 钥|鈇 𫓧|鈈 钚|鈉 钠|鈍 钝|鈎 钩|鈐 钤|鈑 钣|鈒 钑|鈔 钞|鈕 钮|鈞 钧|鈡 钟|鈣 钙|鈥 钬|鈦 钛|鈧 钪|鈮 铌|鈰 铈|鈳 钶|鈴 铃|鈷 钴|鈸 钹|鈹 铍|鈺 钰|鈽 钸|鈾 铀|鈿 钿|鉀 钾|鉅 巨|鉆 钻|鉈 铊|鉉 铉|鉊 𬬿|鉋 铇|鉍 铋|鉑 铂|鉕 钷|鉗 钳|鉚 铆|鉛 铅|鉝 𫟷|鉞 钺|鉢 钵|鉤 钩|鉥 𬬸|鉦 钲|鉧 𬭁|鉬 钼|鉭 钽|鉮 𬬹|鉳 锫|鉶 铏|鉷 𫟹|鉸 铰|鉺 铒|鉻 铬|鉿 铪|銀 银|銃 铳|銅 铜|銈 𫓯|銍 铚|銑 铣|銓 铨|銖 铢|銘 铭|銚 铫|銛 铦|銜 衔|銠 铑|銣 铷|銥 铱|銦 铟|銨 铵|銩 铥|銪 铕|銫 铯|銬 铐|銱 铞|銳 锐|銶 𨱇|銷 销|銹 锈|銻 锑|銼 锉|鋁 铝|鋃 锒|鋅 锌|鋇 钡|鋌 铤|鋏 铗|鋐 𬭎|鋒 锋|鋗 𫓶|鋙 铻|鋝 锊|鋟 锓|鋣 铘|鋤 锄|鋥 锃|鋦 锔|鋨 锇|鋩 铓|鋪 铺|鋭 锐|鋮 铖|鋯 锆|鋰 锂|鋱 铽|鋶 锍|鋸 锯|鋹 𬬮|鋼 钢|錀 𬬭|錁 锞|錄 录|錆 锖|錇 锫|錈 锩|錏 铔|錐 锥|錒 锕|錕 锟|錘 锤|錙 锱|錚 铮|錛 锛|錞 𬭚|錟 锬|錠 锭|錡 锜|錢 钱|錤 𫓹|錦 锦|錨 锚|錩 锠|錫 锡|錮 锢|錯 错|録 录|錳 锰|錶 表|錸 铼|錼 镎|鍀 锝|鍁 锨|鍃 锪|鍅 钫|鍆 钔|鍇 锴|鍈 锳|鍊 炼|鍋 锅|鍍 镀|鍔 锷|鍘 铡|鍚 钖|鍛 锻|鍠 锽|鍤 锸|鍥 锲|鍩 锘|鍬 锹|鍭 𬭤|鍰 锾|鍵 键|鍶 锶|鍺 锗|鍼 针|鍾 钟|鎂 镁|鎄 锿|鎇 镅|鎊 镑|鎌 镰|鎓 𬭩|鎔 镕|鎖 锁|鎘 镉|鎚 锤|鎛 镈|鎝 𨱏|鎡 镃|鎢 钨|鎣 蓥|鎦 镏|鎧 铠|鎩 铩|鎪 锼|鎬 镐|鎭 镇|鎮 镇|鎰 镒|鎲 镋|鎳 镍|鎵 镓|鎶 鿔|鎸 镌|鎿 镎|鏃 镞|鏇 旋|鏈 链|鏌 镆|鏍 镙|鏏 𬭬|鏐 镠|鏑 镝|鏗 铿|鏘 锵|鏜 镗|鏝 镘|鏞 镛|鏟 铲|鏡 镜|鏢 镖|鏤 镂|鏨 錾|鏰 镚|鏵 铧|鏷 镤|鏹 镪|鏺 䥽|鏻 𬭸|鏽 锈|鐃 铙|鐄 𨱑|鐇 𫔍|鐋 铴|鐍 𫔎|鐏 𨱔|鐐 镣|鐒 铹|鐓 镦|鐔 镡|鐘 钟|鐙 镫|鐝 镢|鐠 镨|鐥 䦅|鐦 锎|鐧 锏|鐨 镄|鐩 𬭼|鐫 镌|鐮 镰|鐯 䦃|鐲 镯|鐳 镭|鐵 铁|鐶 镮|鐸 铎|鐺 铛|鐽 𫟼|鐿 镱|鑄 铸|鑊 镬|鑌 镔|鑑 鉴|鑒 鉴|鑔 镲|鑕 锧|鑞 镴|鑠 铄|鑣 镳|鑥 镥|鑪 𬬻|鑭 镧|鑰 钥|鑱 镵|鑲 镶|鑷 镊|鑹 镩|鑼 锣|鑽 钻|鑾 銮|鑿 凿|钁 镢|钂 镋|長 长|門 门|閂 闩|閃 闪|閆 闫|閈 闬|閉 闭|開 开|閌 闶|閎 闳|閏 闰|閑 闲|閒 闲|間 间|閔 闵|閘 闸|閡 阂|閣 阁|閤 合|閥 阀|閨 闺|閩 闽|閫 阃|閬 阆|閭 闾|閱 阅|閲 阅|閶 阊|閹 阉|閻 阎|閼 阏|閽 阍|閾 阈|閿 阌|闃 阒|闆 板|闇 暗|闈 闱|闉 𬮱|闊 阔|闋 阕|闌 阑|闍 阇|闐 阗|闑 𫔶|闒 阘|闓 闿|闔 阖|闕 阙|闖 闯|關 关|闞 阚|闠 阓|闡 阐|闢 辟|闤 阛|闥 闼|陘 陉|陝 陕|陞 升|陣 阵|陰 阴|陳 陈|陸 陆|陽 阳|隉 陧|隊 队|階 阶|隑 𬮿|隕 陨|際 际|隤 𬯎|隨 随|險 险|隮 𬯀|隯 陦|隱 隐|隴 陇|隸 隶|隻 只|雋 隽|雖 虽|雙 双|雛 雏|雜 杂|雞 鸡|離 离|難 难|雲 云|電 电|霑 沾|霢 霡|霧 雾|霽 霁|靂 雳|靄 霭|靆 叇|靈 灵|靉 叆|靚 靓|靜 静|靝 靔|靦 腼|靨 靥|鞏 巩|鞝 绱|鞦 秋|鞽 鞒|韁 缰|韃 鞑|韆 千|韉 鞯|韋 韦|韌 韧|韍 韨|韓 韩|韙 韪|韜 韬|韝 鞲|韞 韫|韻 韵|響 响|頁 页|頂 顶|頃 顷|項 项|順 顺|頇 顸|須 须|頊 顼|頌 颂|頍 𫠆|頎 颀|頏 颃|預 预|頑 顽|頒 颁|頓 顿|頔 𬱖|頗 颇|領 领|頜 颌|頠 𬱟|頡 颉|頤 颐|頦 颏|頫 𫖯|頭 头|頮 颒|頰 颊|頲 颋|頴 颕|頵 𫖳|頷 颔|頸 颈|頹 颓|頻 频|頽 颓|顆 颗|題 题|額 额|顎 颚|顏 颜|顒 颙|顓 颛|顔 颜|顗 𫖮|願 愿|顙 颡|顛 颠|類 类|顢 颟|顥 颢|顧 顾|顫 颤|顬 颥|顯 显|顰 颦|顱 颅|顳 颞|顴 颧|風 风|颭 飐|颮 飑|颯 飒|颱 台|颳 刮|颶 飓|颸 飔|颺 飏|颻 飖|颼 飕|飀 飗|飄 飘|飆 飙|飈 飚|飛 飞|飠 饣|飢 饥|飣 饤|飥 饦|飩 饨|飪 饪|飫 饫|飭 饬|飯 饭|飱 飧|飲 饮|飴 饴|飼 饲|飽 饱|飾 饰|飿 饳|餃 饺|餄 饸|餅 饼|餈 糍|餉 饷|養 养|餌 饵|餎 饹|餏 饻|餑 饽|餒 馁|餓 饿|餕 馂|餖 饾|餗 𫗧|餘 余|餚 肴|餛 馄|餜 馃|餞 饯|餡 馅|館 馆|餬 糊|餱 糇|餳 饧|餵 喂|餶 馉|餷 馇|餸 𩠌|餺 馎|餼 饩|餾 馏|餿 馊|饁 馌|饃 馍|饅 馒|饈 馐|饉 馑|饊 馓|饋 馈|饌 馔|饑 饥|饒 饶|饗 飨|饘 𫗴|饜 餍|饞 馋|饢 馕|馬 马|馭 驭|馮 冯|馱 驮|馳 驰|馴 驯|馹 驲|馼 𫘜|駁 驳|駃 𫘝|駉 𬳶|駐 驻|駑 驽|駒 驹|駓 𬳵|駔 驵|駕 驾|駘 骀|駙 驸|駛 驶|駝 驼|駟 驷|駡 骂|駢 骈|駪 𬳽|駭 骇|駰 骃|駱 骆|駸 骎|駼 𬳿|駿 骏|騁 骋|騂 骍|騄 𫘧|騅 骓|騊 𫘦|騌 骔|騍 骒|騎 骑|騏 骐|騑 𬴂|騖 骛|騙 骗|騞 𬴃|騠 𫘨|騤 骙|騧 䯄|騫 骞|騭 骘|騮 骝|騰 腾|騱 𫘬|騵 𫘪|騶 驺|騷 骚|騸 骟|騾 骡|驀 蓦|驁 骜|驂 骖|驃 骠|驄 骢|驅 驱|驊 骅|驌 骕|驍 骁|驎 𬴊|驏 骣|驕 骄|驗 验|驚 惊|驛 驿|驟 骤|驢 驴|驤 骧|驥 骥|驦 骦|驪 骊|驫 骉|骯 肮|髏 髅|髒 脏|體 体|髕 髌|髖 髋|髮 发|鬆 松|鬍 胡|鬚 须|鬢 鬓|鬥 斗|鬧 闹|鬨 哄|鬩 阋|鬮 阄|鬱 郁|鬹 鬶|魎 魉|魘 魇|魚 鱼|魛 鱽|魟 𫚉|魢 鱾|魨 鲀|魯 鲁|魴 鲂|魷 鱿|魺 鲄|鮀 𬶍|鮁 鲅|鮃 鲆|鮆 𫚖|鮈 𬶋|鮊 鲌|鮋 鲉|鮍 鲏|鮎 鲇|鮐 鲐|鮑 鲍|鮒 鲋|鮓 鲊|鮚 鲒|鮜 鲘|鮝 鲞|鮞 鲕|鮟 𩽾|鮠 𬶏|鮡 𬶐|鮣 䲟|鮦 鲖|鮪 鲔|鮫 鲛|鮭 鲑|鮮 鲜|鮳 鲓|鮶 鲪|鮸 𩾃|鮺 鲝|鯀 鲧|鯁 鲠|鯇 鲩|鯉 鲤|鯊 鲨|鯒 鲬|鯔 鲻|鯕 鲯|鯖 鲭|鯗 鲞|鯛 鲷|鯝 鲴|鯡 鲱|鯢 鲵|鯤 鲲|鯧 鲳|鯨 鲸|鯪 鲮|鯫 鲰|鯰 鲶|鯴 鲺|鯷 鳀|鯻 𬶟|鯽 鲫|鯿 鳊|鰁 鳈|鰂 鲗|鰃 鳂|鰆 䲠|鰈 鲽|鰉 鳇|鰊 𬶠|鰌 䲡|鰍 鳅|鰏 鲾|鰐 鳄|鰒 鳆|鰓 鳃|鰛 鳁|鰜 鳒|鰟 鳑|鰠 鳋|鰣 鲥|鰤 𫚕|鰥 鳏|鰧 䲢|鰨 鳎|鰩 鳐|鰭 鳍|鰮 鳁|鰱 鲢|鰲 鳌|鰳 鳓|鰵 鳘|鰶 𬶭|鰷 鲦|鰹 鲣|鰺 鲹|鰻 鳗|鰼 鳛|鰾 鳔|鱀 𬶨|鱂 鳉|鱅 鳙|鱇 𩾌|鱈 鳕|鱉 鳖|鱒 鳟|鱔 鳝|鱖 鳜|鱗 鳞|鱘 鲟|鱚 𬶮|鱝 鲼|鱟 鲎|鱠 鲙|鱣 鳣|鱤 鳡|鱧 鳢|鱨 鲿|鱭 鲚|鱯 鳠|鱲 𫚭|鱷 鳄|鱸 鲈|鱺 鲡|鳥 鸟|鳧 凫|鳩 鸠|鳬 凫|鳲 鸤|鳳 凤|鳴 鸣|鳶 鸢|鳾 䴓|鴆 鸩|鴇 鸨|鴉 鸦|鴒 鸰|鴕 鸵|鴛 鸳|鴝 鸲|鴞 鸮|鴟 鸱|鴣 鸪|鴦 鸯|鴨 鸭|鴯 鸸|鴰 鸹|鴴 鸻|鴷 䴕|鴻 鸿|鴿 鸽|鵁 䴔|鵂 鸺|鵃 鸼|鵏 𬷕|鵐 鹀|鵑 鹃|鵒 鹆|鵓 鹁|鵜 鹈|鵝 鹅|鵟 𫛭|鵠 鹄|鵡 鹉|鵪 鹌|鵬 鹏|鵮 鹐|鵯 鹎|鵰 雕|鵲 鹊|鵷 鹓|鵾 鹍|鶄 䴖|鶇 鸫|鶉 鹑|鶊 鹒|鶓 鹋|鶖 鹙|鶘 鹕|鶚 鹗|鶠 𬸘|鶡 鹖|鶥 鹛|鶩 鹜|鶪 䴗|鶬 鸧|鶯 莺|鶱 𬸣|鶲 鹟|鶴 鹤|鶹 鹠|鶺 鹡|鶻 鹘|鶼 鹣|鶿 鹚|鷀 鹚|鷁 鹢|鷂 鹞|鷄 鸡|鷉 䴘|鷊 鹝|鷓 鹧|鷖 鹥|鷗 鸥|鷙 鸷|鷚 鹨|鷟 𬸦|鷥 鸶|鷦 鹪|鷫 鹔|鷭 𬸪|鷯 鹩|鷲 鹫|鷳 鹇|鷴 鹇|鷸 鹬|鷹 鹰|鷺 鹭|鷽 鸴|鸂 㶉|鸇 鹯|鸊 䴙|鸌 鹱|鸏 鹲|鸑 𬸚|鸕 鸬|鸘 鹴|鸚 鹦|鸛 鹳|鸝 鹂|鸞 鸾|鹵 卤|鹹 咸|鹺 鹾|鹼 碱|鹽 盐|麗 丽|麥 麦|麩 麸|麪 面|麫 面|麬 𤿲|麯 曲|麳 𪎌|麴 曲|麵 面|麼 么|麽 么|黃 黄|黌 黉|點 点|黨 党|黲 黪|黴 霉|黶 黡|黷 黩|黽 黾|黿 鼋|鼂 鼌|鼉 鼍|鼕 冬|鼴 鼹|齊 齐|齋 斋|齎 赍|齏 齑|齒 齿|齔 龀|齕 龁|齗 龂|齘 𬹼|齙 龅|齜 龇|齟 龃|齠 龆|齡 龄|齣 出|齦 龈|齧 啮|齪 龊|齬 龉|齮 𬺈|齯 𫠜|齲 龋|齶 腭|齷 龌|齼 𬺓|龍 龙|龎 厐|龐 庞|龑 䶮|龔 龚|龕 龛|龜 龟|鿁 䜤|鿓 鿒|𠁞 𠀾|𠌥 𠌥|𠏢 𠏢|𠐊 𠐊|𠗣 㓆|𠞆 𠞆|𠠎 𠠎|𠬙 𠬙|𠼤 𠼤|𠽃 𠽃|𠿕 𠿕|𡂡 𡂡|𡃄 𡃄|𡃕 𠴛|𡃤 𡃤|𡄔 𡄔|𡄣 𡄣|𡅏 𠲥|𡅯 𡅯|𡑍 𫭼|𡑭 𡋗|𡓁 𡓁|𡓾 𡋀|𡔖 𡍣|𡞵 㛟|𡟫 𡟫|𡠹 㛿|𡢃 㛠|𡮉 𡭜|𡮣 𡭬|𡳳 𡳃|𡸗 𡸗|𡹬 𡹬|𡻕 岁|𡽗 𡽗|𡾱 㟜|𡿖 𡿖|𢍰 𢍰|𢠼 𢠼|𢣐 𢣐|𢣚 𢘝|𢣭 𢣭|𢤩 𢤩|𢤱 𢤱|𢤿 𢤿|𢯷 𢯷|𢶒 𢶒|𢶫 𢫞|𢷮 𢷮|𢹿 𢬦|𢺳 𢺳|𣈶 暅|𣋋 𣋋|𣍐 𣍐|𣙎 㭣|𣜬 𣜬|𣝕 𣝕|𣞻 𣘓|𣠩 𣞎|𣠲 𣑶|𣯩 𣯩|𣯴 𣯴|𣯶 毶|𣽏 𣽏|𣾷 㳢|𣿉 𣿉|𤁣 𣺽|𤄷 𤄷|𤅶 𣷷|𤑳 𤑳|𤑹 𤑹|𤒎 𤒎|𤒻 𤒻|𤓌 𤓌|𤓎 𤓎|𤓩 𤊰|𤘀 𤘀|𤛮 𤛮|𤛱 𤛱|𤜆 𤜆|𤠮 𤠮|𤢟 𤢟|𤢻 𤢻|𤩂 𤩂|𤪺 㻘|𤫩 㻏|𤬅 𤬅|𤳷 𤳷|𤳸 𤳄|𤷃 𤷃|𤸫 𤸫|𤺔 𤺔|𥊝 𥅿|𥌃 𥅘|𥏝 𥏝|𥕥 𥐰|𥖅 𥐯|𥖲 𥖲|𥗇 𥗇|𥗽 𬒗|𥜐 𥜐|𥜰 𥜰|𥞵 𥞵|𥢢 䅪|𥢶 𥢶|𥢷 𥢷|𥨐 𥨐|𥪂 𥪂|𥯤 𥯤|𥴨 𥴨|𥴼 𥴼|𥵃 𥵃|𥵊 𥵊|𥶽 𥶽|𥸠 𥮋|𥻦 𥻦|𥼽 𥹥|𥽖 𥽖|𥾯 𥾯|𥿊 𥿊|𦀖 𦀖|𦂅 𦂅|𦃄 𦃄|𦃩 𦃩|𦅇 𦅇|𦅈 𦅈|𦆲 𦆲|𦒀 𦒀|𦔖 𦔖|𦘧 𡳒|𦟼 𦟼|𦠅 𦠅|𦡝 𦡝|𦢈 𦢈|𦣎 𦟗|𦧺 𦧺|𦪙 䑽|𦪽 𦪽|𦱌 𦱌|𦾟 𦾟|𧎈 𧎈|𧒯 𧒯|𧔥 𧔥|𧕟 𧕟|𧜗 䘞|𧜵 䙊|𧝞 䘛|𧞫 𧞫|𧟀 𧝧|𧡴 𧡴|𧢄 𧢄|𧦝 𧦝|𧦧 𧦧|𧩕 𧩕|𧩙 䜥|𧩼 𧩼|𧫝 𧫝|𧬤 𧬤|𧭈 𧭈|𧭹 𧭹|𧳟 𧳟|𧵳 䞌|𧶔 𧶔|𧶧 䞎|𧷎 𧷎|𧸘 𧸘|𧹈 𧹈|𧽯 𧽯|𨂐 𨂐|𨄣 𨄣|𨅍 𨅍|𨆪 𨆪|𨇁 𨇁|𨇞 𨇞|𨇤 𨇤|𨇰 𨇰|𨇽 𨇽|𨈊 𨈊|𨈌 𨈌|𨊰 䢀|𨊸 䢁|𨊻 𨊻|𨋢 䢂|𨌈 𨌈|𨍰 𨍰|𨎌 𨎌|𨎮 𨎮|𨏠 𨏠|𨏥 𨏥|𨞺 𨞺|𨟊 𨟊|𨢿 𨢿|𨣈 𨣈|𨣞 𨣞|𨣧 𨣧|𨤻 𨤰|𨥛 𨥛|𨥟 𨥟|𨦫 䦀|𨧀 𬭊|𨧜 䦁|𨧰 𨧰|𨧱 𨧱|𨨏 𬭛|𨨛 𨨛|𨨢 𨨢|𨩰 𨩰|𨪕 𨪕|𨫒 𨫒|𨬖 𨬖|𨭆 𬭶|𨭎 𬭳|𨭖 𨭖|𨭸 𨭸|𨮂 𨮂|𨮳 𨮳|𨯅 䥿|𨯟 𨯟|𨰃 𨰃|𨰋 𨰋|𨰥 𨰥|𨰲 𨰲|𨲳 𨲳|𨳑 𨳑|𨳕 𨳕|𨴗 𨴗|𨴹 𨴹|𨵩 𨵩|𨵸 𨵸|𨶀 𨶀|𨶏 𨶏|𨶮 𨶮|𨶲 𨶲|𨷲 𨷲|𨼳 𨼳|𨽏 𨽏|𩀨 𩀨|𩅙 𩅙|𩎖 𩎖|𩎢 𩎢|𩏂 𩏂|𩏠 𩏠|𩏪 𩏪|𩏷 𩏷|𩑔 𩑔|𩒎 𩒎|𩓣 𩓣|𩓥 𩓥|𩔑 𩔑|𩔳 𩔳|𩖰 𩖰|𩗀 𩗀|𩗓 𩗓|𩗴 𩗴|𩘀 𩘀|𩘝 𩘝|𩘹 𩘹|𩘺 𩘺|𩙈 𩙈|𩚛 𩚛|𩚥 𩚥|𩚩 𩚩|𩚵 𩚵|𩛆 𩛆|𩛌 𩛌|𩛡 𩛡|𩛩 𩛩|𩜇 𩜇|𩜦 𩜦|𩜵 𩜵|𩝔 𩝔|𩝽 𩝽|𩞄 𩞄|𩞦 𩞦|𩞯 䭪|𩟐 𩟐|𩟗 𩟗|𩠴 𩠠|𩡣 𩡣|𩡺 𩡺|𩢡 𩢡|𩢴 𩢴|𩢸 𩢸|𩢾 𩢾|𩣏 𩣏|𩣑 䯃|𩣫 𩣫|𩣵 𩣵|𩣺 𩣺|𩤊 𩤊|𩤙 𩤙|𩤲 𩤲|𩤸 𩤸|𩥄 𩥄|𩥇 𩥇|𩥉 𩥉|𩥑 𩥑|𩦠 𩦠|𩧆 𩧆|𩭙 𩭙|𩯁 𩯁|𩯳 𩯳|𩰀 𩰀|𩰹 𩰹|𩳤 𩳤|𩴵 𩴵|𩵦 𩵦|𩵩 𩵩|𩵹 𩵹|𩶁 𩶁|𩶘 䲞|𩶰 𩶰|𩶱 𩶱|𩷰 𩷰|𩸃 𩸃|𩸄 𩸄|𩸡 𩸡|𩸦 𩸦|𩻗 𩻗|𩻬 𩻬|𩻮 𩻮|𩼶 𩼶|𩽇 𩽇|𩿅 𩿅|𩿤 𩿤|𩿪 𩿪|𪀖 𪀖|𪀦 𪀦|𪀾 𪀾|𪁈 𪁈|𪁖 𪁖|𪂆 𪂆|𪃍 𪃍|𪃏 𪃏|𪃒 𪃒|𪃧 𪃧|𪄆 𪄆|𪄕 𪄕|𪅂 𪅂|𪆷 𪆷|𪇳 𪇳|𪈼 𪈼|𪉸 𪉸|𪋿 𪋿|𪌭 𪌭|𪍠 𪍠|𪓰 𪓰|𪔵 𪔵|𪘀 𪘀|𪘯 𪘯|𪙏 𪙏|𪟖 𪟖|𪷓 𪷓|𫒡 𫒡|𫜦 𫜦|𰻞 𰻝";
// src/shared/chinese.ts
/** OpenCC converts these only within phrases, since simplified Chinese has them too. */
const SHARED = "著 着|妳 你";
/** By code point, its simplified form or 0. Indexing asks for every character, which a `Map` would slow. */
let forms;
/** Each pair is a character, a space, its form and a bar. Of two for one character, the first holds. */
function readForms(text) {
	const read = /* @__PURE__ */ new Uint32Array(262144);
	for (let at = 0; at < text.length;) {
		const from = text.codePointAt(at);
		const to = text.codePointAt(at += from > 65535 ? 3 : 2);
		at += to > 65535 ? 3 : 2;
		read[from] ||= to;
	}
	return read;
}
/** The simplified form of a code point, or the same one. A few simplified forms are another's traditional form. */
function simplifiedCode(code) {
	forms ??= readForms(`${SHARED}|${TSCharacters_default}`);
	const form = forms[code] || code;
	return forms[form] || form;
}
/** `text` in simplified characters, each at its old place. Rare forms of another length in UTF-16 stay. */
const simplified = (text) => text.replace(/[\u3400-\u9fff]/g, (character) => {
	const code = simplifiedCode(character.charCodeAt(0));
	return code > 65535 ? character : String.fromCharCode(code);
});
// src/shared/dates/spans.ts
const utcDate = (year, month, day) => new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
/** The whole day, week, month or year that lies `steps` from the one that `date` is in. */
function period(date, unit, steps) {
	const [year, month] = [Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1];
	if (unit === "year") return [utcDate(year + steps, 0, 1), utcDate(year + steps, 11, 31)];
	if (unit === "month") return [utcDate(year, month + steps, 1), utcDate(year, month + steps + 1, 0)];
	const first = addDays(date, unit === "day" ? steps : steps * 7 - (weekdayOf(date) + 6) % 7);
	return [first, unit === "day" ? first : addDays(first, 6)];
}
/** So many days, weeks, months or years that end today. */
function trailing(today, amount, unit) {
	if (unit === "day" || unit === "week") return [addDays(today, 1 - amount * (unit === "week" ? 7 : 1)), today];
	const [first, last] = period(today, "month", -amount * (unit === "year" ? 12 : 1));
	const sameDay = first.slice(0, 8) + today.slice(8);
	return [addDays(sameDay < last ? sameDay : last, 1), today];
}
/** A day, or without one a whole month. Nothing if the calendar lacks it. */
function calendarSpan(year, month, day) {
	const first = calendarDate(year, month, day ?? 1);
	return first ? period(first, day === void 0 ? "month" : "day", 0) : void 0;
}
/** The latest such day or month that has begun by `today`. 29 February can lie eight years back. */
function latestSpan(today, month, day) {
	return Array.from({ length: 9 }, (_, back) => calendarSpan(Number(today.slice(0, 4)) - back, month, day)).find((span) => span && span[0] <= today);
}
// src/shared/dates/phrase.ts
const UNITS = {
	day: String.raw`days?|(?<=\d)d|天|日`,
	week: String.raw`weeks?|(?<=\d)w|周|星期|礼拜`,
	month: String.raw`months?|(?<=\d)m|月`,
	year: String.raw`years?|(?<=\d)y|年`
};
const STEPS = {
	this: 0,
	last: -1,
	previous: -1,
	本: 0,
	这: 0,
	今: 0,
	当: 0,
	上: -1,
	昨: -1,
	去: -1,
	上上: -2,
	前: -2,
	大前: -3
};
const NUMBERS$1 = "an?|one two three four five six seven eight nine ten eleven twelve".split(" ");
const WEEKDAYS = "mon(?:day)? tue(?:s|sday)? wed(?:nesday)? thu(?:rs?|rsday)? fri(?:day)? sat(?:urday)? sun(?:day)?".split(" ");
const MONTHS$1 = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)?
  oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
const SYNONYMS = new Map(Object.entries({
	"0daysago": "today now tonight thismorning thisafternoon 现在 今早 今晚",
	"1dayago": "yesterday lastnight 昨晚",
	"2daysago": "daybeforeyesterday 前晚"
}).flatMap(([meaning, phrases]) => phrases.split(" ").map((phrase) => [phrase, meaning])));
/** Patterns, in lower case, for an English month, weekday and amount. */
const [MONTH_NAME$1, WEEKDAY_NAME, NUMBER_NAME] = [
	MONTHS$1,
	WEEKDAYS,
	NUMBERS$1
].map((names) => `(?:${names.join("|")})`);
const STEP = `(?<step>${Object.keys(STEPS).join("|")})`;
const UNIT$1 = `个?(?:${Object.entries(UNITS).map(([unit, names]) => `(?<${unit}s>${names})`).join("|")})`;
const AMOUNT = String.raw`(?<amount>\d{1,4}|${NUMBER_NAME})`;
const YEAR$2 = String.raw`(?<year>\d{4})`;
const MONTH$1 = String.raw`(?<month>\d\d?)`;
const NAMED_MONTH = String.raw`(?<month>${MONTH_NAME$1})\.?`;
const DAY$2 = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|日|号)?`;
/** A time of day is dropped with its zone: the day is the one that was written. */
const TIME$1 = /(?:t|,? (?:at )?)\d\d?:\d\d(?::[\d.,]+)? ?(?:[ap]m)? ?(?:z|utc|gmt)?(?:[+-]\d\d?(?::?\d\d)?)?$/;
/** The weekday beside a full date adds nothing. */
const SPARE_WEEKDAY = new RegExp(String.raw`^${WEEKDAY_NAME},? (?=.*\d)|(?<=[\d日号]) ?\(?(?:周|星期)[1-6日天]\)?$`);
const placeIn$2 = (names, text) => names.findIndex((name) => new RegExp(`^(?:${name})$`).test(text)) + 1;
const amountOf = ({ amount = "1" }) => placeIn$2(NUMBERS$1, amount) || Number(amount);
const unitOf = (groups) => Object.keys(UNITS).find((unit) => groups[`${unit}s`]);
/** 十八 becomes 18, and 二〇二六 becomes 2026. */
const withDigits = (text) => text.replace(/[〇零一二两三四五六七八九]/g, (digit) => String("零一二三四五六七八九".indexOf({
	〇: "零",
	两: "二"
}[digit] ?? digit))).replace(/(\d?)十(\d?)/g, (_, tens, ones) => `${tens || 1}${ones || 0}`);
function onCalendar({ year, step, month, day }, today) {
	const date = [placeIn$2(MONTHS$1, month) || Number(month), day ? Number(day) : void 0];
	const inYear = year ?? (step && period(today, "year", STEPS[step])[0].slice(0, 4));
	const span = inYear ? calendarSpan(Number(inYear), ...date) : latestSpan(today, ...date);
	return span && (inYear ? { span } : {
		span,
		yearless: true
	});
}
function onWeekday({ step, weekday }, today) {
	const place = placeIn$2(WEEKDAYS, weekday) || Number(weekday) || 7;
	const inWeek = addDays(today, place - (weekdayOf(today) || 7) + (step && step !== "last" ? 7 * STEPS[step] : 0));
	return period(inWeek, "day", (step === "last" ? inWeek < today : !!step || inWeek <= today) ? 0 : -7);
}
/** Each pattern sees the text in lower case, with digits for Chinese numbers, and without spaces. */
const CALENDAR_FORMS = [
	`${YEAR$2}[-/.年]${MONTH$1}(?:[-/.月]${DAY$2}|月份?)?`,
	String.raw`${YEAR$2}(?<month>\d\d)(?<day>\d\d)`,
	`(?:${STEP}年)?${MONTH$1}月(?:${DAY$2}|份)?`,
	`${NAMED_MONTH}(?:,?|of)${YEAR$2}`,
	`${NAMED_MONTH}(?:(?:the)?${DAY$2}(?:,?${YEAR$2})?)?`,
	`${DAY$2}(?:of|[-.])?${NAMED_MONTH}(?:,?${YEAR$2})?`,
	`(?<step>this)${NAMED_MONTH}`
];
const OTHER_FORMS = [
	[`${YEAR$2}年?`, ({ year }) => period(`${year}-01-01`, "year", 0)],
	[`last${NAMED_MONTH}`, (groups, today) => onCalendar(groups, period(today, "month", -1)[1])?.span],
	[`${STEP}?个?(?:周|星期|礼拜)(?<weekday>[1-6日天])`, onWeekday],
	[`${STEP}?(?<weekday>${WEEKDAY_NAME})`, onWeekday],
	[`${STEP}${UNIT$1}`, (groups, today) => period(today, unitOf(groups), STEPS[groups.step])],
	[`${AMOUNT}${UNIT$1}(?:ago|[以之]?前)`, (groups, today) => period(today, unitOf(groups), -amountOf(groups))],
	[`(?:前|previous)${AMOUNT}${UNIT$1}`, (groups, today) => [period(today, unitOf(groups), -amountOf(groups))[0], period(today, unitOf(groups), -1)[1]]],
	[`(?:last|past|最近|近|过去的?|这)?${AMOUNT}?${UNIT$1}(?:以?内|以?来)?`, (groups, today) => trailing(today, amountOf(groups), unitOf(groups))]
];
function pack$1(text) {
	const packed = withDigits(simplified(text.normalize("NFKC").toLowerCase()).replace(/([上这])一/, "$1").replace("半年", "6个月").replace(/半个?月/, "15天")).replace(/\s+/g, " ").trim().replace(/^the /, "").replace(TIME$1, "").replace(SPARE_WEEKDAY, "").replace(/[ _]|(?<=[a-z])-/g, "");
	return SYNONYMS.get(packed) ?? packed;
}
const LONGEST$2 = 80;
/** The days that all of `text` names, or nothing if it is no date. */
function readPhrase(text, today) {
	if (text.trim().length > LONGEST$2) return void 0;
	const packed = pack$1(text);
	const groupsOf = (pattern) => new RegExp(`^${pattern}$`).exec(packed)?.groups;
	const isUsable = (span) => !!span && /^[12]\d{3}-/.test(span[0]) && span[0] <= span[1];
	for (const pattern of CALENDAR_FORMS) {
		const groups = groupsOf(pattern);
		const named = groups && onCalendar(groups, today);
		if (isUsable(named?.span)) return named;
	}
	for (const [pattern, read] of OTHER_FORMS) {
		const groups = groupsOf(pattern);
		const span = groups && read(groups, today);
		if (isUsable(span)) return { span };
	}
}
// src/journal/format/lines.ts
/** Any line end, including the `\r\r\n` that a second conversion to CRLF leaves. */
const LINE_END = /\r{0,2}\n|\r/;
/** The lines of `text`. Most files have no `\r`, and a plain split is several times quicker. */
const splitLines = (text) => text.split(text.includes("\r") ? LINE_END : "\n");
/** Whether the line is empty or only whitespace. */
const isBlank = (line) => line.trim() === "";
/** `lines` without the blank ones at either end. */
function trimBlankLines(lines) {
	const first = lines.findIndex((line) => !isBlank(line));
	return first < 0 ? [] : lines.slice(first, lines.findLastIndex((line) => !isBlank(line)) + 1);
}
/** The width of the line's indent, counting a tab as four. */
function indentOf(line) {
	let width = 0;
	for (let at = 0; line[at] === " " || line[at] === "	"; at++) width += line[at] === "	" ? 4 : 1;
	return width;
}
/** How far the text under an entry is indented. */
const bodyIndent = (number) => String(number).length + 2;
/** The label with which dsh-annals starts a body. */
const BODY_LABEL = /^[ \t\u3000]*正文(?:：|: ?)/;
/** dsh-annals' summary of a day. */
const OVERVIEW = /^\s*(?:\*\*)?概览(?:\*\*)?[：:]/;
/** A bullet at the margin. `- - -` is a rule. */
const BULLET = /^[-*+](?:$|\s(?![-*] [-*]\s*$))/;
/** Logseq's and Dataview's `key:: value`. */
const PROPERTY = /^[\p{L}_][\p{L}\p{N}_.-]{0,60}::(?: |$)/u;
/** Parses `line` as a `#` heading, if it is one. */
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
/** Whether `line` closes the code fence that `opener` opened. */
function closesFence(line, opener) {
	const text = line.trim();
	return text.startsWith(opener) && !text.replaceAll(opener[0], "");
}
/** The line that opens a git conflict. */
const CONFLICT_START = /^<{7}(?: |$)/;
/** A line between the sides of a git conflict. */
const CONFLICT_MIDDLE = /^(?:={7}$|\|{7}(?: |$))/;
/** The line that closes a git conflict. */
const CONFLICT_END = /^>{7}(?: |$)/;
// src/journal/format/entry-line.ts
const LEAD$1 = String.raw`^[ \t\u3000\u00a0\ufeff]*(#{1,6} )?`;
const NUMBER$2 = new RegExp(String.raw`${LEAD$1}(\*\*)?([\d０-９]{1,9})(?:\\?[.．](?![\d０-９])|[、)）。])`);
const TIME = String.raw`\d\d?[:：]\d\d(?:[:：]\d\d)?`;
/** What is left of a list marker. */
const BROKEN_NUMBER = new RegExp(String.raw`${LEAD$1}()(?:(\d{1,9})(?![\d:：]))?\\?[-*+.,]?(?!\*)`);
const OWN_KEY = "(?:time|tier|n|by|written|session|branch|replaces|keep|was|forgotten|of)";
const VALUE = String.raw`((?:[^[\]\\]|\\[^[\]]){0,2000})`;
const FIELD = new RegExp(String.raw`\s*\\?\[([a-z][a-z\d-]{0,40}) ?= ?${VALUE}\\?\]`, "iy");
/** One of our fields that lacks a bracket. */
const BROKEN_FIELD = new RegExp(String.raw`\s*(?:\\?\[)?(${OWN_KEY})=([^[\]\\\s*]{1,2000})(?:\\?\]|(?=\\?\[| ?\*\*))`, "y");
const COMMENT_START = /\\?(?:<?!?[-–—]{1,3} ?daybook|<!-- ?[a-z]{0,8}(?= ?n=\d))(?= ?[a-z]{0,20}[=\d])/g;
const COMMENT_REST = /^((?: ?(?![-–—]{1,3}(?:>|\s|$))[^\s>])*)\s{0,9}(?:[-–—]{1,3}>?|>)?/;
const WHOLE_COMMENT = /^<!-- daybook(?: [a-z][a-z\d-]*=\S*)+ -->$/;
const PLAIN_TIME = new RegExp(String.raw`^\s*(${TIME})(?![\d:：])\s*`);
const unescaped = (value) => value.replace(/\\(?=\W|_)/g, "").trim();
function splitTitle(text, own) {
	if (!text.startsWith("**")) return void 0;
	const end = own && text.endsWith("**") ? text.length - 2 : text.indexOf("**", 2);
	return end < 2 ? void 0 : [text.slice(2, end).trim(), text.slice(end + 2).replace(/^\s*(?:——|[—–:：]|-+(?= ))?\s*/, "")];
}
function bracketParts(line, from) {
	const fields = [];
	let [to, damaged] = [from, false];
	for (;;) {
		FIELD.lastIndex = BROKEN_FIELD.lastIndex = to;
		const whole = FIELD.exec(line);
		const field = whole && !/ \*\*/.test(whole[2]) ? whole : BROKEN_FIELD.exec(line);
		if (!field) return {
			form: "brackets",
			written: {
				fields,
				from,
				to
			},
			damaged,
			text: line.slice(to),
			after: ""
		};
		fields.push({
			key: field[1].toLowerCase(),
			value: unescaped(field[2]),
			text: field[0]
		});
		damaged ||= field !== whole;
		to += field[0].length;
	}
}
const SOUND_VALUES = new Map(Object.entries({
	n: /^\d+$/,
	keep: /^(?:yes|no)$/,
	by: /^[^=]+$/
}));
/** Whether a comment's field has a well-formed key, and a value that suits it. */
const isSoundField = ({ key, value }) => /^[a-z][a-z\d-]*$/.test(key) && (SOUND_VALUES.get(key) ?? /./).test(value);
function plainParts(line, start) {
	let comment;
	for (let match; match = COMMENT_START.exec(line);) comment = match;
	const from = comment?.index ?? line.trimEnd().length;
	const [lead = "", time] = PLAIN_TIME.exec(line.slice(start, from)) ?? [];
	const text = line.slice(start + lead.length, from).trim();
	if (!comment) return time?.length === 8 && /^\*\*.+\*\*$/.test(text) ? {
		form: "plain",
		written: {
			fields: [],
			from,
			to: from
		},
		damaged: false,
		time,
		text,
		after: ""
	} : void 0;
	if (!time && !text.includes("**") && !comment[0].startsWith("<!--")) return void 0;
	const rest = COMMENT_REST.exec(line.slice(from + comment[0].length, from + 4e3));
	const to = from + comment[0].length + rest[0].length;
	const fields = (rest[1].match(/\S+/g) ?? []).map((item) => {
		const pair = /^([^=]*)=?([^]*)/.exec(unescaped(item));
		return {
			key: pair[1],
			value: pair[2],
			text: ` ${item}`
		};
	});
	const damaged = !WHOLE_COMMENT.test(line.slice(from, to)) || !fields.every(isSoundField);
	return {
		form: "plain",
		written: {
			fields,
			from,
			to
		},
		damaged,
		time,
		text,
		after: line.slice(to).trim()
	};
}
/** Parses a numbered list item, or an entry line whose number is damaged. Returns nothing for any other line. */
function readEntryLine(line) {
	const numbered = NUMBER$2.exec(line);
	const start = numbered ?? (line.includes("=") && /time=|daybook ?n=/.test(line) ? BROKEN_NUMBER.exec(line) : null);
	if (!start) return void 0;
	const brackets = bracketParts(line, start[0].length);
	const { form, written, damaged, time, text, after } = brackets.written.fields.length === 0 && plainParts(line, start[0].length) || brackets;
	const fields = time ? { time } : {};
	for (const { key, value } of written.fields) fields[key] = value;
	const head = (start[2] ?? "") + text.trim();
	const bold = splitTitle(head, fields.time !== void 0);
	if (!numbered && !(fields.time && (bold || fields.n))) return void 0;
	const [title, inline] = bold ?? [head, ""];
	return {
		form,
		indent: indentOf(line),
		marker: start[3] ? Number(start[3].normalize("NFKC")) : void 0,
		textColumn: start[0].length + /^ {0,4}/.exec(line.slice(start[0].length))[0].length,
		fields,
		written,
		title,
		inline: [inline, after].filter(Boolean).join(" "),
		marked: !!bold || written.fields.length > 0,
		heading: !!start[1],
		damaged: damaged || !numbered
	};
}
/** The number that the entry itself stores, which outranks its list marker. */
const storedNumber = ({ n }) => /^\d{1,9}$/.test(n ?? "") ? Number(n) : void 0;
const MOST_WRAPPED_LINES = 20;
const OPENS_PLAIN = new RegExp(String.raw`^ {0,3}\d{1,9}[.)] +${TIME}(?: [*_\\]| *$)`);
/** Joins the entry line at `at` if a formatter has wrapped it. `length` is how many lines it took. */
function unwrapEntryLine(lines, at) {
	let line = lines[at];
	if (!OPENS_PLAIN.test(line) || /daybook ?n=.*>/.test(line.slice(-4e3))) return void 0;
	for (let length = 2; length <= MOST_WRAPPED_LINES; length++) {
		const next = lines[at + length - 1];
		if (next === void 0 || OPENS_PLAIN.test(next)) break;
		if (isBlank(next) && !/^\s*<!-- daybook n=/.test(lines[at + length] ?? "")) break;
		line = `${line.trimEnd()} ${next.trim()}`;
		if (/<!-- daybook n=[^>]*-->$/.test(line.slice(-4e3))) return {
			line,
			length
		};
	}
}
const pairsOf = (fields) => Object.entries(fields).filter((pair) => pair[1] !== void 0);
/** Two dashes or a `>` would end the comment. */
const inComment = ([key, value]) => ` ${key}=${value.replace(/(?<=-)-|^-|-$|[<>`]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)}`;
const inBrackets = ([key, value]) => `[${key}=${value}]`;
/** Builds an entry line. In the plain form the time is shown, and the other fields go into the comment. */
function formatEntryLine(form, marker, fields, title) {
	if (form === "brackets") return [
		`${marker}.`,
		pairsOf(fields).map(inBrackets).join(""),
		`**${title}**`
	].filter(Boolean).join(" ");
	const { time, ...hidden } = fields;
	return `${marker}. ${time ? `${time} ` : ""}**${title}** <!-- daybook${pairsOf(hidden).map(inComment).join("")} -->`;
}
/** The entry line with one field set, or removed if `value` is undefined. The rest keeps its spelling. */
function withField(line, key, value) {
	const { form, written } = readEntryLine(line);
	const added = value === void 0 ? "" : (form === "plain" ? inComment : inBrackets)([key, value]);
	const place = written.fields.findIndex((field) => field.key === key);
	const fields = written.fields.map((field, at) => field.key !== key ? field.text : at === place ? added : "").join("") + (place < 0 ? added : "");
	const [before, after] = [line.slice(0, written.from).trimEnd(), line.slice(written.to)];
	if (form === "plain") return `${before}${fields && ` <!-- daybook${fields} -->`}${after}`;
	return [
		before,
		fields.trim(),
		after.trimStart()
	].filter(Boolean).join(" ");
}
/** An entry line with another list marker, which also mends a broken one. */
const withMarker = (line, marker) => NUMBER$2.test(line) ? line.replace(/[\d０-９]+/, String(marker)) : `${marker}. ${line.replace(BROKEN_NUMBER, "").trimStart()}`;
// src/journal/format/fences.ts
/** As `fenceOpener`, for a fence that opens right after a bullet. */
function itemFenceOpener(line) {
	const bullet = /^[ \t]*[-*+] (?=[`~])/.exec(line);
	return bullet ? fenceOpener(line.slice(bullet[0].length)) : void 0;
}
const isMarginFence = (line, opener) => indentOf(line) < 3 && !!fenceOpener(line)?.startsWith(opener);
/** The number of the entry that `line` surely starts, or 0. */
function entryNumberOf(line) {
	const entry = indentOf(line) === 0 ? readEntryLine(line) : void 0;
	return entry?.marked ? storedNumber(entry.fields) ?? entry.marker ?? 0 : 0;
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
		const inItem = itemFenceOpener(lines[start]);
		const opener = inItem ?? fenceOpener(lines[start]);
		if (!opener) return void 0;
		const nested = !!inItem || indentOf(lines[start]) > 0;
		const kind = `${opener[0]}${nested}${!!inItem}`;
		const failed = this.#failed.get(kind);
		if (failed && start < failed.until && opener.length >= failed.opener.length) return -1;
		let [at, passedEntry] = [start + 1, false];
		for (; at < lines.length; at++) {
			const line = lines[at];
			const closes = closesFence(line, opener) && (nested || indentOf(line) < 3);
			if (passedEntry && isMarginFence(line, opener) && (!closes || this.#isClosedInEntry(at, opener))) break;
			if (closes) return at;
			passedEntry ||= entryNumberOf(line) > number;
			if (nested && passedEntry || inItem && BULLET.test(line)) break;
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
// src/journal/format/path-dates.ts
/** Stands for a date such as `04-01-2026`, which has two readings. */
const AMBIGUOUS = Symbol("ambiguous date");
const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH_NAME = `(?<![a-z])(?:${MONTHS.join("|")}|sept|${MONTHS.map((name) => name.slice(0, 3)).join("|")})(?![a-z])`;
const YEAR$1 = String.raw`(?<!\d)(?<year>(?:19|20)\d\d)`;
const MONTH = String.raw`(?<month>\d\d?)`;
const NAMED = `(?<month>${MONTH_NAME})`;
const DAY$1 = String.raw`(?<!\d)(?<day>\d\d?)(?!\d)(?:st|nd|rd|th| ?[日号號])?`;
const PACKED = String.raw`(?<month>\d\d)(?<day>\d\d)`;
const GAP$2 = "[-_., ]{0,2}";
const patterns = (...sources) => sources.map((source) => new RegExp(source, "i"));
/** The first number of a name, where it looks like a date, is meant as one. */
const LEADING_DATE = /^\D{0,40}?(\d{4})(?:(\d\d)(\d\d)|[-_.年](\d\d?)[-_.月](\d\d?))(?!\d)/;
const WHOLE_DATES = patterns(`${YEAR$1}(?:[-_./ ]| ?年 ?)${MONTH}(?:[-_./ ]| ?月 ?)${DAY$1}`, String.raw`${YEAR$1}${PACKED}(?:[0-2]\d[0-5]\d(?:[0-5]\d)?)?(?!\d)`, String.raw`${NAMED}${GAP$2}${DAY$1}${GAP$2}${YEAR$1}(?!\d)`, String.raw`${DAY$1}${GAP$2}(?:of )?${NAMED}${GAP$2}${YEAR$1}(?!\d)`, `${YEAR$1}${GAP$2}${NAMED}${GAP$2}${DAY$1}`);
const YEAR_LAST = /(?<!\d)(\d\d?)[-_. ](\d\d?)[-_. ]((?:19|20)\d\d)(?!\d)/;
const SHORT_YEAR = /^\d\d([-_.])\d\d\1\d\d(?![-_.]?\d)/;
const MONTH_AND_DAY = patterns(`^${MONTH}(?:[-_.]| ?月 ?)${DAY$1}`, String.raw`^${PACKED}(?!\d)`, `${NAMED}${GAP$2}${DAY$1}`, `^${DAY$1}${GAP$2}${NAMED}`);
const DAY_ALONE = patterns(`^${DAY$1}(?![a-z])`);
const PERIODS = patterns(String.raw`${YEAR$1}[-_. 年]?${MONTH}(?!\d)`, `${YEAR$1}${GAP$2}${NAMED}`, String.raw`${NAMED}${GAP$2}${YEAR$1}(?!\d)`, String.raw`${YEAR$1}(?!\d)`, `^${MONTH}(?:月份?)?(?:${GAP$2}(?:${MONTH_NAME}|[一二三四五六七八九十]+月))?$`, `^${NAMED}$`);
const monthNumber = (month) => Number(month) || MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;
/** The first match that is a date of the calendar, with `period` for the parts that it lacks. */
function firstDate(text, candidates, period = {}) {
	for (const pattern of candidates) {
		const parts = pattern.exec(text)?.groups;
		const month = parts?.month ? monthNumber(parts.month) : period.month;
		const date = parts && month && calendarDate(parts.year ?? period.year, month, parts.day);
		if (date && (period.month ?? month) === month) return date;
	}
}
function yearLastDate(text, period) {
	const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
	if (!year) return !period.year && SHORT_YEAR.test(text) ? AMBIGUOUS : void 0;
	const readings = [.../* @__PURE__ */ new Set([calendarDate(year, first, second), calendarDate(year, second, first)])].filter(Boolean);
	if (readings.length < 2) return readings[0];
	return readings.find((date) => Number(date.slice(5, 7)) === period.month) ?? AMBIGUOUS;
}
function wholeDate(name, period) {
	const leading = LEADING_DATE.exec(name);
	const date = leading && calendarDate(leading[1], leading[2] ?? leading[4], leading[3] ?? leading[5]);
	if (date) return date;
	const yearLast = yearLastDate(name, period);
	const other = firstDate(name, WHOLE_DATES);
	return (/^\d\d?\D\d\d?\D\d{4}/.test(name) ? yearLast ?? other : other ?? yearLast) ?? (leading ? null : void 0);
}
function periodWith(period, folder) {
	const { year, month } = PERIODS.map((pattern) => pattern.exec(folder)?.groups).find(Boolean) ?? {};
	const number = month ? monthNumber(month) : 0;
	return year || number ? {
		year: year ?? period.year,
		month: number >= 1 && number <= 12 ? number : void 0
	} : period;
}
/** The date that `names` spell: folders from the top, then a file's name without its extension. The last whole date wins. */
function dateInNames(names) {
	let period = {};
	let found;
	for (const [at, typed] of names.entries()) {
		const name = typed.normalize("NFKC");
		const whole = wholeDate(name, period);
		const isFile = at === names.length - 1;
		if (whole || whole === null && isFile && !found) {
			if (whole !== AMBIGUOUS || !found) found = whole;
		} else if (!found) {
			const next = periodWith(period, name);
			const isMonth = !isFile && next.month !== void 0 && period.month === void 0;
			if (period.year && !isMonth) found = firstDate(name, [...MONTH_AND_DAY, ...DAY_ALONE], period);
			if (!found && isFile && period.year && period.month && /^\d\d$/.test(name)) found = null;
			period = next;
		}
	}
	return found;
}
const ANY_DATE = new RegExp([...WHOLE_DATES, YEAR_LAST].map(({ source }) => source.replace(/\?<[a-z]+>/g, "?:")).join("|"), "gi");
/** `text` with a space in place of each whole date. */
const withoutDates = (text) => text.replace(ANY_DATE, " ");
// src/journal/format/names.ts
const MARKDOWN = /\.(?:md|markdown|md\.txt)$/i;
/** Whether a path with `/` is hidden, or is an editor's lock file or backup. */
const isEditorPath = (path) => /(?:^|\/)(?:[.~]|node_modules\/|logseq\/(?:bak|version-files)\/)|(?:~|\.bak)$/.test(path);
const dateIn = (path) => MARKDOWN.test(path) ? dateInNames(path.replace(MARKDOWN, "").split("/")) : void 0;
/** The date in a day file's name: `null` if the calendar lacks it, `undefined` if the name has none that is clear. */
function dateOfFile(name) {
	const date = dateIn(name);
	return date === AMBIGUOUS ? void 0 : date;
}
/** As `dateOfFile`, for a path with `/` that starts inside the journal's folder. Folders may spell the date: `2026/10/22.md`. */
const dateOfPath = (path) => isEditorPath(path) ? void 0 : dateOfFile(path);
/** Whether such a path has a date that can be read in two ways, as `04-01-2026.md` has. */
const hasAmbiguousDate = (path) => !isEditorPath(path) && dateIn(path) === AMBIGUOUS;
/** The words of a file's name beside its date: `printer outage` of `2026-02-05-printer-outage.md`. */
function wordsOfName(path) {
	const words = withoutDates(path.slice(path.lastIndexOf("/") + 1).replace(MARKDOWN, "").normalize("NFKC"));
	return /\p{L}/u.test(words.replace(/\d[月日号]/g, "")) ? words.replace(/[-_\s]+/g, " ").trim() : "";
}
/** The first holder of a number has no suffix; the next are `b` to `z`, then `aa`. */
function suffixOf(holder) {
	let letters = "";
	for (let rest = holder; rest > 0; rest = Math.floor((rest - 1) / 26)) letters = String.fromCharCode(97 + (rest - 1) % 26) + letters;
	return holder > 1 ? letters : "";
}
/** Builds an id: `DATE#3`, `DATE#3b` for the second `holder` of that number, or `DATE#n2` for the second unnumbered entry. */
const formatId = (date, number, holder = 1) => number === null ? `${date}#n${holder}` : `${date}#${number}${suffixOf(holder)}`;
/** The source of a regular expression that matches an id. */
const ID_PATTERN = String.raw`\d{4}-\d\d-\d\d#(?:n\d{1,6}|\d{1,9}[a-z]{0,4})(?![a-z\d])`;
/** `2026-11-02` of `2026-11-02#3`. */
const dateOfId = (id) => id.slice(0, 10);
/** `3` of `2026-11-02#3b`; `NaN` for an unnumbered entry. */
const numberOfId = (id) => Number.parseInt(id.slice(11), 10);
const TYPED_ID = /^(?:[^/\\]+[/\\])?(\d{4})-(\d\d?)-(\d\d?)(?:\.md)? ?(?:# ?(n?)0*(\d{1,9}[a-z]{0,4})|第 ?0*(\d{1,9}) ?条)$/;
/** The id that `text` spells, in our form or in dsh-annals'. */
function parseId(text) {
	const match = TYPED_ID.exec(text.normalize("NFKC").replaceAll("`", "").replace(/\s+/g, " ").trim().toLowerCase());
	const date = match && calendarDate(match[1], match[2], match[3]);
	return date ? `${date}#${match[4] ?? ""}${match[5] ?? match[6]}` : void 0;
}
// src/journal/format/paths.ts
/** With one of these, even a bare name is a file: `app.ts` is, `user.name` may not be. */
const WELL_KNOWN = new Set(`json jsonl jsonc md mdx mjs cjs js jsx ts tsx mts cts vue svelte ps1 psm1 cmd bat sh txt yml yaml toml ini cfg conf
  xml py rb go rs java kt swift c h cc cpp hpp cs php lua sql csv tsv html css scss svg png jpg jpeg gif webp pdf docx
  xlsx pptx zip 7z gz exe dll log proto ipynb gradle`.split(/\s+/));
const PLACEHOLDER = /YYYY|XXXX|<[^>]*>|\.\.\.|…|:\/\/|[*?|{}$=]/;
/** A pattern for how web frameworks start the names of routes: `[id]`, `[[...slug]]`, `(auth)/`, `+page.ts`, `$id`. */
const ROUTE = `(?:${[
	String.raw`(?<=[/\\])\[\[?(?:\.{3})?[a-z][\w=-]{0,60}\]\]?(?=[/\\]|\.[a-z])`,
	String.raw`(?<=[/\\])\([a-z][\w-]{0,60}\)(?=[/\\])`,
	String.raw`(?<=[/\\])\+(?=[a-z]{1,20}\.[a-z])`,
	String.raw`(?<=[/\\.])\$(?=[a-z])`
].join("|")})`;
const ROUTES = new RegExp(ROUTE, "g");
const hasPlaceholder = (text) => PLACEHOLDER.test(text) && PLACEHOLDER.test(text.replace(ROUTES, ""));
const extensionOf = (path) => /\.((?=\d*[a-z])[a-z\d]{1,12})$/i.exec(path)?.[1]?.toLowerCase();
/** Whether `path` ends in a name that is worth looking for in every folder. */
const namesFile = (path) => WELL_KNOWN.has(extensionOf(path) ?? "") && !/^(?:console|logger|math)\.log$|^\.\w+$/i.test(path);
/** `:30`, `:30–58`, `:12:5`, `:3,9`, `#L30-L58`, and after an extension `#usage`, `::test_x` or `(12,5)`. */
const PLACE_IN_FILE = /(?:[:：]L?\d+|#L\d+)(?:[-–—~～:,C]L?\d+){0,20}$|(?<=\.[a-z]{1,5})(?:#[^/.]*|::[\w:]+|\(\d+(?:,\d+)?\))$/;
/** A path as people type it, in the form of `PathReference.path`. */
const tidyPath = (text) => text.replaceAll("\\", "/").replace(/^["']|["']?[。，、；：,.;:!]{0,3}$/g, "").replace(PLACE_IN_FILE, "").replace(/(?<=.)\/{2,}/g, "/").replace(/^(?:\.\/)+|(?<=[^/:])\/$/g, "");
function readToken(token) {
	const path = tidyPath(token);
	const extension = extensionOf(path);
	if (hasPlaceholder(token) || /^-|^@.*\d$/.test(path)) return void 0;
	if (path.includes("$")) return {
		path,
		doubtful: true
	};
	if (/[^./\\][/\\]$/.test(token)) return {
		path,
		doubtful: true
	};
	if (path.includes("/")) return extension ? { path } : /[\p{L}\d]$/u.test(path) ? {
		path,
		doubtful: true
	} : void 0;
	if (/[()[\]]/.test(path) && !WELL_KNOWN.has(extension ?? "")) return void 0;
	if (extension) return namesFile(path) ? { path } : {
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
/** The path that the text of a code span names, if any. */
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
const IN_PATH = String.raw`[\p{L}\p{N}_.@~/\\-]`;
/** The characters around a slash or an extension's dot. Starting there and looking back is faster than trying every word. */
const PATH_RUN = new RegExp(String.raw`(?:[/\\]|\.[a-zA-Z])(?<=((?:\b[A-Za-z]:(?=[/\\]))?${IN_PATH}{1,300}))(${IN_PATH}*(?:${ROUTE}${IN_PATH}*){0,20})`, "gu");
const FRAMEWORK = /^(?:Node|Next|Nuxt|Vue|React)\.js$/;
const LONGEST_PATH = 300;
/** Chinese runs on into a path without a space, and may be part of one too, so both readings are kept. */
function readingsOf(run) {
	if (!/[^ -~]/.test(run)) return [run];
	return run.split(/(?<=\w\.[a-z]{1,5}|[^ -~]\.[a-z]{1,5})(?=[^ -~])/).flatMap((part) => {
		const pieces = part.split(/[^ -~]+/).filter((piece) => /^(?:\.+[/\\])*\.?\w/.test(piece));
		if (!namesFile(part)) return pieces;
		return [part.replace(/^[^ -~]+(?=[\w.]+[/\\])/, ""), ...pieces.filter((piece) => !/[/\\]$/.test(piece))];
	});
}
/** What may be paths in running text. All are doubtful, since `and/or` looks like one. */
function barePathsIn(prose) {
	const found = [];
	for (let match; match = PATH_RUN.exec(prose);) {
		const run = match[1] + match[2];
		for (const reading of run.length < LONGEST_PATH ? readingsOf(run) : []) {
			const path = readToken(reading)?.path ?? "";
			if (/[/\\]/.test(reading) ? /[a-z]/i.test(path) : namesFile(path) && !FRAMEWORK.test(path)) found.push({
				path,
				doubtful: true
			});
		}
	}
	return found;
}
function decoded(target) {
	try {
		return decodeURIComponent(target);
	} catch {
		return target;
	}
}
/** A link starts from the folder of the file that it is in, though agents often write it from the workspace's root. */
function linkedFrom(file, written) {
	if (/^(?:[a-z]:)?\/|^~/i.test(written)) return /^\/[^/]/.test(written) ? {
		path: written,
		alternative: written.slice(1)
	} : { path: written };
	const beside = posix.join(posix.dirname(file), written);
	return written.startsWith("../") || beside === written ? { path: beside } : {
		path: written,
		alternative: beside
	};
}
/** The path that a Markdown link in `file` leads to. Nothing for a URL or an anchor. */
function readLink(target, file) {
	const written = tidyPath(decoded(target.replace(/[#?].*/, "")));
	if (!written || /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(written) || hasPlaceholder(written)) return void 0;
	const sure = namesFile(written) && !/^(?:\/|[\w-]+\.[\w.-]+\/)/.test(written);
	return {
		...linkedFrom(file, written),
		...!sure && { doubtful: true }
	};
}
/** The file that a wiki link in `file` names. It is doubtful, since people link to pages that they have yet to write. */
const readWikiLink = (name, file) => ({
	...linkedFrom(file, tidyPath(namesFile(name) ? name : `${name}.md`)),
	doubtful: true
});
// src/journal/format/references.ts
const N = String.raw`[\d０-９]{1,6}`;
const GAP$1 = "[ 　]?";
/** A number, or a range. */
const ITEM = `(${N})(?:${GAP$1}条?${GAP$1}[–\\-~～—至到]${GAP$1}第?${GAP$1}(${N}))?`;
const JOIN = `${GAP$1}(?:与|和|以及|及|[、,，/])${GAP$1}`;
/** `第 2 条`, `第 2、5 条`, `第 3–6 条`, and several of these in a row. */
const NUMBERS = new RegExp(`^${GAP$1}(?:(?:${JOIN}|${GAP$1})第${GAP$1}${ITEM}(?:(?:${GAP$1}条)?${JOIN}${ITEM}){0,50}${GAP$1}条?(?:「[^」]{0,200}」)?){1,50}`);
const QUOTED$2 = /「[^」]*」/g;
const ITEMS = new RegExp(`${QUOTED$2.source}|${ITEM}`, "g");
const LONGEST_RANGE = 1e3;
/** After `name:` an id is another journal's. */
const OWN_ID = String.raw`(?<!\d|[\w-]:)${ID_PATTERN}`;
const MARKS = new RegExp([
	OWN_ID,
	"`(?<code>[^`]{1,500})`",
	String.raw`(?!(?<!\]\]/)${ROUTE}(?!/\[\[))\[\[(?<wiki>[^[\]]{1,300})\]\]`,
	String.raw`(?<![\w\]])\[[^[\]]{0,300}\]\( ?(?<link><[^<>]{1,500}>|(?:[^\s()]|\([^\s()]{0,99}\)){1,500})(?: ["'][^)]{0,300})? ?\)`,
	String.raw`^ {0,3}\[[^^[\]][^[\]]{0,99}\]: (?<defined>\S{1,500})(?: ".*")?\s*$`,
	String.raw`(?:://|\bwww\.)[!-_a-~]+`
].join("|"), "g");
const DAY_PATH = /^(?:\.\/)?(?:([^/]+)\/)?(\d{4})-(\d\d)-(\d\d)\.md(?::\d+(?:-\d+)?)?(?= ?第|[。，,.;；]?$)/;
const IDS = new RegExp(OWN_ID, "g");
/** The list of entries' numbers that `text` starts with, or `''`. */
function listAt(text) {
	const list = NUMBERS.exec(text)?.[0] ?? "";
	const bare = list.replace(QUOTED$2, "").normalize("NFKC");
	return bare.includes("条") && !/\d ?\/ ?\d/.test(bare) ? list : "";
}
const endsOf$1 = (from, to = from) => [from, to].map((digits) => Number(digits.normalize("NFKC"))).toSorted((a, b) => a - b);
function numbersAt(text, date) {
	return [...listAt(text).matchAll(ITEMS)].flatMap(([, from, to]) => from ? [to ? {
		date,
		range: endsOf$1(from, to)
	} : { id: `${date}#${endsOf$1(from)[0]}` }] : []);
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
const idsOf = (text) => (text.match(IDS) ?? []).map((id) => ({ id }));
function readSpan(span, after, folder) {
	const text = span.trim().replaceAll("\\", "/");
	const day = dayIn(text, folder);
	if (day) return [numbersAt(after, day.date), numbersAt(text.slice(day.length), day.date)].find((found) => found.length > 0) ?? [{ date: day.date }];
	const ids = idsOf(text);
	if (ids.length > 0) return ids;
	const path = readPath(text);
	return path ? [path] : [];
}
/** The day of this journal that a link leads to, else the path. */
function dayOrPath(link, folder) {
	const inJournal = [link.alternative, link.path].find((path) => path?.startsWith(`${folder}/`));
	const day = inJournal && dayIn(inJournal.slice(inJournal.lastIndexOf("/") + 1), folder);
	return day ? {
		date: day.date,
		...link.doubtful && { doubtful: true }
	} : link;
}
function readWiki(text, file, folder) {
	const name = text.replace(/\\?[|#^].*/, "").trim();
	const [first, last] = /\d{4}/.test(name) && readPhrase(name, "2000-01-01")?.span || [];
	if (first && first === last) return [{
		date: first,
		doubtful: true
	}];
	return name ? [dayOrPath(readWikiLink(name, file), folder)] : [];
}
function readMark(mark, file, folder) {
	const { code, wiki, link, defined } = mark.groups;
	const end = mark.index + mark[0].length;
	if (code) return readSpan(code, mark.input.slice(end, end + 600), folder);
	const ids = idsOf(mark[0]);
	if (wiki) return ids.length > 0 ? ids : readWiki(wiki, file, folder);
	const path = readLink((link ?? defined ?? "").replace(/^<|>$/g, ""), file);
	return path ? [...ids, dayOrPath(path, folder)] : ids;
}
function referencesIn(line, file, folder) {
	const found = [];
	for (let at = 0;; at = MARKS.lastIndex) {
		const mark = MARKS.exec(line);
		for (const path of barePathsIn(line.slice(at, mark?.index))) found.push(dayOrPath(path, folder));
		if (!mark) return found;
		found.push(...readMark(mark, file, folder));
	}
}
/** The title, then the lines of the body. `Citation.line` counts in these. */
const linesOf$1 = ({ title, body }) => [title, ...body.split("\n")];
const isDoubtful = (reference) => "doubtful" in reference;
/** What `text` cites, in order and each once. In a code block only ids count. `folder` is the journal's name. */
function citationsOf(text, folder) {
	const found = /* @__PURE__ */ new Map();
	const add = (reference, line) => {
		const key = "path" in reference ? `${reference.path}\n${reference.alternative}`.toLowerCase() : JSON.stringify({
			...reference,
			doubtful: void 0
		});
		const known = found.get(key)?.reference;
		if (!known || isDoubtful(known) && !isDoubtful(reference)) found.set(key, {
			reference,
			line
		});
	};
	for (const id of [text.replaces, ...text.alsoReplaces ?? []]) if (id) add({ id }, 0);
	let fence;
	for (const [at, line] of linesOf$1(text).entries()) {
		for (const reference of fence ? idsOf(line) : referencesIn(line, text.file, folder)) add(reference, at);
		if (!fence) fence = at > 0 ? fenceOpener(line) ?? itemFenceOpener(line) : void 0;
		else if (closesFence(line, fence)) fence = void 0;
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
		return list.replace(ITEMS, (item, from, to) => (from && moved(date, endsOf$1(from, to))) ?? item) + text.slice(list.length);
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
// src/shared/secrets/values.ts
/** The part of its line that comes before `at`, or the last `most` characters of that. */
function lineBefore(text, at, most) {
	const before = text.slice(Math.max(0, at - most), at);
	return before.slice(before.lastIndexOf("\n") + 1);
}
const oneOf = (list) => list.trim().replace(/\s+/g, "|");
const PLACEHOLDERS = [
	/^\W?(?:masked|redacted|REDACTED|hidden)\W*$|^\[masked\]|^[*x•.#_…?-]+$|x{5}|X{5}|\*{3}|\.{3}|…|EXAMPLE(?:KEY)?$/,
	/^(?:\$[{(].*|\$(?:env:)?(?:[A-Z_]+\d?|[a-z_]*(?:pass|pw|secret|token|key)[a-z_]*|[a-z]+[A-Z][A-Za-z]+|\d)(?:[:/].*)?|%\w+%|%\(?\w*\)?s|[#%]?\{.*\}|\{\{.*)$/,
	/^(?:<[^>]*>?|\[[A-Z_]+\]|:[a-z_]+|process\.env.*|os\.environ.*)$|^your[-_]|[-_]here$/i
];
/** A variable, a template or a value that is already hidden. */
const isPlaceholder = (value) => PLACEHOLDERS.some((pattern) => pattern.test(value));
const PLACE = /^(?:[A-Za-z]:\\|[~.]{0,2}\/\.?[A-Za-z_-]+\d{0,4}(?:\/|$)|[a-z]+:\/\/|(?:arn|unix|vault|file|env):|\.env)|^[a-z_-]+\d?(?:\/[a-z_.-]+\d?)+$/;
const FILE = new RegExp(String.raw`^[\w./\\-]+\.(?:${oneOf("[cm]?[jt]sx? vue py go rs java kt cs rb php swift c cpp h sh sql md txt html css xml json ya?ml toml ini conf env pem key pub crt p12 jks properties png")})(?::[\d-]+)?$`);
const QUANTITY = /^[~≈<>≤≥]?=?(?!\d{5})\d[\d,.]*(?:[-~]\d[\d,.]*)?-?(?:[mµn]?s|[kmg]b?|h|d|min|bits?|bytes?|char(?:acter)?s?|(?:day|hour|minute|second|token|digit)s?|px|%|req)\+?(?:\/\w+)?$|^\d{1,2}[-~]\d{1,3}$|^\d{1,4}\/\d{1,4}$|^\d{1,3}(?:,\d{3})+/i;
const REFERENCE = /^(?:\d{4}-\d\d-\d\d(?:[#T].*)?|20\d\d-?[QH]\d|v?\d+(?:\.\d+)+[\w.-]*|v\d+|#\d+|@[a-z-]+)$/;
const TERM$1 = new RegExp(`^(?:${oneOf(String.raw`
    true false yes no on off none null nil undefined empty blank string str text number int boolean bool any bytes
    n?(?:var)?char\d* required optional hashed encrypted plaintext unchanged unknown unset missing expired invalid wrong
    incorrect reset changed rotated fixed done removed todo tbd n/a ok enabled disabled get post put patch delete
    1password keepass bitwarden lastpass keychain vault ldap jwt sso
    [bs]crypt argon2(?:id?|d)? pbkdf2 hmac scram (?:sha|aes|rsa|[hrep]s)-?(?:[123]|128|192|256|384|512|[1-4]0\d\d)?(?:gcm|cbc)?
    sm[234] md5 3des chacha20 (?:ed|x|curve)25519 secp\d+[kr]1 pkcs#?\d+\w* base(?:32|58|64)(?:url)? utf-?(?:8|16)(?:mb4)?
    uuid(?:v\d)? oauth(?:2(?:\.\d)?)? [2m]fa fido2 x\.?509 (?:rfc|iso|sp|cve|fips|gb|http|tls)-?\d+ u?int\d+`)})$`, "i");
const SCHEME = /^(?:[bs]crypt|argon2|pbkdf2|hmac|scram|(?:sha|aes|rsa|utf|oauth|jwt)(?![a-z])|(?:md|[hre]s|base|sp)-?\d)|-(?:encoded|encrypted|hashed|protected|signed|based|sensitive)$/i;
function isTerm(value) {
	if (TERM$1.test(value)) return true;
	return SCHEME.test(value) && /^[\w.]+(?:[-+/_($][\w.=)]+)+$/.test(value) && !isRandom(value);
}
/** A path, a measure, a version or a technical term. */
const isOrdinary = (value) => isPlaceholder(value) || isTerm(value) || [
	PLACE,
	FILE,
	QUANTITY,
	REFERENCE
].some((pattern) => pattern.test(value));
const CODE = [
	/^[A-Za-z_$][\w$]*(?:(?:[?!]?\.|->|::)(?:[A-Za-z_$]+\d?|[A-Z_][A-Z_\d]*)){2,}!?$/,
	/^(?:this|self|req|request|args|opts|options|config|cfg|settings|env|user|props|body|form|data|state)\??\.[A-Za-z_]+\d?$/,
	/^[\w$]+(?:\??\.|->|::)\w*(?:pass|pw|secret|token|key|string|value|text)[a-z_]*$/i,
	/^(?:[A-Z][A-Za-z]+<[\w.<&]+>*|Secret(?:Str|String)|SecureString|[&*!]{1,2}[a-z][A-Za-z]*|\^[([].*|.*(?:a-z|A-Z|0-9).*|[([{]\W*)$/,
	/^[A-Z]+(?:_[A-Z]+)+$/
];
/** `hash(pw)`, `args[0]` and `VARCHAR(255)` are calls; `Summer(2026)` and `Xy7[kq]92Lm` are passwords. */
function isCall(value, after) {
	const [, callee, rest = ""] = /^([A-Za-z_$][\w.:>$-]*)[([](.*)$/.exec(value) ?? [];
	if (!callee || /[)\]][A-Za-z\d]/.test(rest)) return false;
	if (/^\d{3,}[)\]]/.test(rest) && !callee.includes(".")) return TERM$1.test(callee);
	return /[)\]]|^$/.test(rest) || /^[^\n]*[)\]]/.test(after);
}
/** An expression, a type or a constant's name. `after` is the text that follows it. */
const isCode = (value, after) => !isRandom(value) && (CODE.some((pattern) => pattern.test(value)) || isCall(value, after));
const isHex = (part) => /^(?:0x)?[\da-f]+$/i.test(part) && /\d/.test(part) && /[a-f]/i.test(part);
/** The share of `part` that reads as words. */
const wordShare = (part) => (part.match(/[A-Z]?[a-z]{2,}/g) ?? []).filter((word) => word.length > 2 && /[aeiouy]/i.test(word)).join("").length / part.length;
const partsOf$1 = (value, shortest) => value.split(/[^A-Za-z\d]+/).filter((part) => part.length >= shortest);
/** Perhaps made by a machine: hex digits, or letters and digits that do not fall into words. */
const isRandom = (value) => value.length >= 12 && partsOf$1(/^(?=.*[A-Z])(?=.*\d)[A-Za-z\d+/]{16,}=*$/.test(value) ? value.replace(/[+/]/g, "") : value, 12).some((part) => {
	const pieces = part.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g).length;
	return isHex(part) || pieces >= 5 && (part.length / pieces < 3 || wordShare(part) < .6);
});
/** Too random for a name in code, even one like `useI18nV2ApiKey`. */
const isClearlyRandom = (value) => /^[\w+/=.~!@#$%^&*-]+$/.test(value) && partsOf$1(value, 16).some((part) => isRandom(part) && (isHex(part) || wordShare(part) < (part.length < 32 ? .4 : .6)));
/** Words that are numbered in programs and plans, as in `field2` or `issue1234`. */
const NUMBERED$1 = new RegExp(`^(?:${oneOf(`
    arg param string number column result option account credentials? input field value val var form step page line port pr bug issue ticket task sprint phase build release
    err error code status len length min max min-?length max-?length rule case ios android windows win ubuntu centos
    server office chrome safari firefox node python java jdk vue react`)})[_#-]?\\d+$`, "i");
/** Letters with digits, and no path, term or setting. */
const isMixed = (value) => /^(?=.*[A-Za-z])(?=.*\d)[^\s=:/\\<>|]{6,64}$/.test(value) && !isOrdinary(value) && !NUMBERED$1.test(value) && !/@[\w-]+\.\w|^[a-z-]+@\d\d?$|\w\.[a-z]/.test(value) && !/^(?![a-f]+\d+$|\d+[a-f]+$)[\da-f-]{7,}$/.test(value);
/** Made up by a person, like `Admin@123`, `P4ssw0rd` or `hunter2024`, and unlike a word or a name in code. */
const looksLikePassword = (value) => isMixed(value) && /[!@#$%^&*]|[A-Za-z]_?\d{3}|\d{3}[A-Za-z]|[A-Za-z]\d+[A-Za-z]+\d|[A-Za-z][0134][a-z]/.test(value);
/** So like a password that it can be nothing else after a password's label. `Redis6379` and `web#1234` are not. */
const isClearPassword = (value) => isMixed(value) && value.length >= 7 && /^[A-Za-z\d]+[!@#$%^&*]+[A-Za-z\d!@#$%^&*]*$|^[A-Za-z][a-z]+(?:12345\d*|888+|666+)$|^(?:admin|root|abcd?|qwer|qwerty)\d{3,}$/i.test(value) && !/^[A-Za-z\d]+#\d+$|^[a-z\d]+@(?:v?\d\d?|[a-z]+\d?)$|^\w+[&*^%$]\w+$/.test(value);
/** A word with a number, as in `hunter2`, that is no usual name for a variable. */
const isNumberedWord = (value) => /^[A-Za-z](?:[a-z]{5,}\d+|[a-z]{2,}\d{4,})[a-z]*$/.test(value) && isMixed(value) && !/pass|pwd|secret|hash/i.test(value);
/** The verdict on a value in a place that holds only passwords, such as a URL's or a command's. */
function judgeArgument(value) {
	if (isPlaceholder(value) || /^(?:pass(?:word|wd)?|pwd?|secret|token|anonymous)$/i.test(value)) return void 0;
	return isClearPassword(value) || isNumberedWord(value) || isClearlyRandom(value) && !isOrdinary(value) ? "sure" : "possible";
}
// src/shared/secrets/judge.ts
/** The label names a feature, a flag or a message. */
const FEATURE = /(?:修改|忘记|忘記|重置|重設|找回|确认|確認|更改|记住|显示|校验|验证|输入|(?:forgot|forget|reset|change|confirm|update|show|has|invalid|wrong|weak|validate|check)(?:[ _-]?(?:your|the|my))?[ _-]?)(?:密码|密碼|口令|pass\w*|pwd)$/i;
/** Keys and tokens that open nothing. */
const NOT_CREDENTIAL = /(?:cache|public|pub|primary|foreign|partition|sort|idempotency|object|row|routing|host|site|page|next|continuation|cursor|design|gpg|existing|缓存)[ _-]?(?:key|token|secret)$/i;
const IDENTIFIER = /^(?:[a-z_]+\d?|[a-z]+(?:[A-Z][a-z]+)+|(?:[A-Z][a-z]+){3,})$/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const endsClause = ({ after }) => !/^ *[\p{L}\d]/u.test(after) || /^ +\p{L}{1,10}[:：]/u.test(after);
const perhaps = (suspect) => suspect ? "possible" : void 0;
/** Only its surroundings tell a variable from a poor password. */
function isVariable({ label, joint, value, quoted, after }) {
	if (quoted || !/^[A-Za-z_]\w*(?:\.[A-Za-z_]+)?$/.test(value) || isClearlyRandom(value) || looksLikePassword(value)) return false;
	const spaced = /\s:?=>?\s/.test(joint);
	if (value.includes(".") && (spaced || /^[,;)]/.test(after))) return true;
	if (spaced && (/^(?:;| if )/.test(after) || /(?:const|let|var|val|this|self)[ .]\w+$/.test(label))) return true;
	if (/^[,)]/.test(after) && /\([^)]*$/.test(label) && joint === "=") return true;
	return IDENTIFIER.test(value) && /pass|pwd|^pw|secret|token|key/i.test(value) && (spaced || /^ ?[,;)}，]/.test(after) || joint !== "=" && !/\d/.test(value) && /[a-z](?:Password|Pwd|Token|Key)|_(?:key|token)$/.test(value));
}
/** A form's label or message, as in a file of translations. */
const isMessage = ({ value, label, joint }) => !/[!-~]/.test(value) || /^(?:Password|[A-Z]+(?:_[A-Z]+)+)$/.test(value) || /\s/.test(value) && /[^ -~]/.test(value) && joint !== "=" || /^[A-Z][a-z]*(?: [\w',-]+)+[.?!:]?$/.test(value) && !/phrase$/i.test(label) && /pass|enter|must|required|least|invalid|match|short/i.test(value);
/** After "修改密码：" or "Reset password:" comes the name of a page or a ticket more often than a password. */
function isSuspectForFeature(found) {
	const { value } = found;
	if (looksLikePassword(value)) return true;
	return /^(?=.*\d).{4}|^[a-z]{6,}$/.test(value) && endsClause(found) && !/^[A-Z]+-\d+$/.test(value);
}
/** A plain word is prose if the sentence goes on from it, or if it follows an English verb other than "set to". */
function isProse(found) {
	const { label, joint, value, after } = found;
	if (!/^[A-Za-z][a-z]*(?:[_-][a-z]+)*$|^[A-Z][a-z]+(?:SQL|DB|Hub|Lab)$/.test(value)) return false;
	if (!endsClause(found) && (after.startsWith(" ") || !/[:：]/.test(joint))) return true;
	return /^[ a-z]+$/i.test(joint) && !/(?:set|changed?) .*password to $/i.test(label + joint);
}
function judgePassword(found) {
	const { label, joint, value, quoted, after } = found;
	if (FEATURE.test(label)) return perhaps(isSuspectForFeature(found));
	const literal = quoted || joint === "=";
	if (isClearPassword(value) && (literal || endsClause(found))) return "sure";
	if (isNumberedWord(value) && (quoted ? /[=:]/.test(joint) : literal && !/^[,)]/.test(after))) return "sure";
	if (isClearlyRandom(value) && /[G-Zg-z]/.test(value)) return "sure";
	return perhaps(literal || value.length >= 4 && !isProse(found));
}
/** A long run of one case or of digits, or a long value with capitals and digits. */
const KEY_LIKE = /^(?:[a-z]{16,}|[A-Z\d]{16,}|[a-z\d]{20,}|(?=.*\d)(?=.*[A-Z])(?=.*[a-z])\S{20,})$/;
/** A coin's address, or a resource's name that ends in a hash. */
const RANDOM_NAME = /^0x|^(?:[a-z]+[-_/]){2}/;
/** Lexers, models and coins have tokens too. */
const UNQUALIFIED_TOKEN = /(?:^|[^\w -]|(?<!access|auth|api|bot|refresh) )token$/i;
function judgeKey({ label, joint, value, quoted }) {
	if (value.length >= 20 && isClearlyRandom(value) && !RANDOM_NAME.test(value) && !UNQUALIFIED_TOKEN.test(label)) return "sure";
	if (isRandom(value) || UUID.test(value) || KEY_LIKE.test(value) || looksLikePassword(value)) return "possible";
	if (/^(?=.*\d)(?=.*[A-Za-z])[^\s_-]{8,}$|^\d{10,}$|^[A-Za-z]{20,}$/.test(value)) return "possible";
	const inEnvironment = /(?:^|\W)[A-Z][A-Z\d_]+$/.test(label);
	const shortest = /token$/i.test(label) && !inEnvironment ? 13 : 6;
	const configured = quoted || joint === "=" || inEnvironment && !joint.includes("=");
	return perhaps(value.length >= shortest && (configured ? /[A-Za-z]/.test(value) : value.length > 10 && /\d/.test(value) && /^[\w-]+$/.test(value)));
}
function judgeHinted({ label, value }) {
	if (isRandom(value) || UUID.test(value) || KEY_LIKE.test(value)) return "possible";
	return perhaps(/pass$/i.test(label) ? isMixed(value) : looksLikePassword(value) && !/key$/i.test(label));
}
/** The verdict on a labelled value, if it may be a secret. */
function judgeLabelled(found) {
	const { kind, label, value, quoted, after } = found;
	if (NOT_CREDENTIAL.test(label) || isOrdinary(value)) return void 0;
	if (quoted ? isMessage(found) : isVariable(found) || isCode(value, after)) return void 0;
	return {
		password: judgePassword,
		key: judgeKey,
		hint: judgeHinted
	}[kind](found);
}
function looksLikeItsSecret(kind, label, value, pointed) {
	if (isRandom(value) && value.length >= 16) return !/^[\da-f]{40}$|[:=].|(?:^|\/)[a-z.-]{3,}\//.test(value.replace(/=+$/, ""));
	if (kind !== "password") return /secret$|^AUTH$|密钥$|令牌$/i.test(label) && looksLikePassword(value);
	return looksLikePassword(value) || pointed && (isMixed(value) || /phrase$/i.test(label) && /^[a-z]+(?:-[a-z]+){2,}$/.test(value));
}
/** Whether a word near a label may be its secret. It is `pointed` at if it follows the label, a colon or a verb. */
const isSuspectNear = (kind, label, value, pointed) => looksLikeItsSecret(kind, label, value, pointed) && !NOT_CREDENTIAL.test(label) && !isOrdinary(value) && !isCode(value, "");
// src/shared/secrets/labels.ts
/** `密码` in a file saved as GBK: as it reads in UTF-8, and byte by byte. */
const MISREAD = String.raw`\ufffd{3}(?:\ub8fa|\ufffd(?=[:=]))|\xc3\xdc\xc2\xeb(?:\xa3\xba)?`;
const PASSWORD = String.raw`pass(?:word|wd|phrase|code)?|pwd?|psk|pin|密码|密碼|口令|账密|提取码|${MISREAD}`;
const KEY$1 = String.raw`secret|token|(?:api|access|secret|private|app|account|auth|master|encryption|signing|license)[ _-]?key|[密秘私][钥鑰]|金鑰|令牌|授权码|凭证`;
const HINT = String.raw`key(?:-data)?|auth(?:orization)?|[as]k|pat|sig|salt|sid|sess(?:ion)?_?id|session|cookie|credentials?`;
const LABEL = new RegExp(`(?:(${PASSWORD})|(${KEY$1})|${HINT})(?!(?<=[a-z])[a-z])`, "gi");
const SPACE = String.raw`[ \t\u3000\xa0]{0,20}`;
/** What may trail a label: a number, a remark in brackets, a closing quote, a type. */
const TRAIL = String.raw`(?:\d{1,2}|_base| ?[（(][^\n()（）"']{1,20}[）)])?(?:\\?["'\x60]\]?|\*\*)?(?:: ?(?:string|str)(?= =))?`;
const VERB = String.raw`(?:[都就还]?[是为為]|(?:[改换設设]|设置|重置|修改|更新)[成为為])了?[:：]?|(?<=\s)(?:is|was|to)(?: now)?:?(?=\s)`;
const JOINT = new RegExp(String.raw`${TRAIL}(${SPACE}(?::=|=>|->|[=:：＝](?![=:])|${VERB}|value=)(?:\*\*(?!\*))?${SPACE}|>(?=[^<\n]{1,200}</)|(?<=["']), ?(?=["'])|\((?=["'])|\s{1,60}value: | (?=["']))`, "iy");
const QUOTED$1 = /(\\?["'`])((?:(?!\1)[^\n]){1,4000})\1|([“‘「])([^\n”’」]{1,200})[”’」]/y;
/** Printable ASCII, with a quote only inside a word. */
const CHARACTER = String.raw`(?:[!#-&(-_a-~]|(?<=[A-Za-z\d])["'](?=[A-Za-z\d]))`;
const LONGEST$1 = 200;
const BARE = new RegExp(`${CHARACTER}{1,${LONGEST$1}}`, "y");
/** Up to the next parameter of a URL or a connection string. */
const PARAMETER = new RegExp(String.raw`(?:(?![&;][\w ]{1,30}=)${CHARACTER}){1,${LONGEST$1}}`, "y");
const REST = /[\w+/=.-]*/y;
const ELEMENT = /[^<\n]{1,200}/y;
const WORD = /[!#$*@]?[A-Za-z\d][!#-&*+\--:=?-Z^_a-z~]*/g;
/** How far from a label its value is looked for. */
const NEAR$1 = 40;
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text);
}
/** `pass`, `pw` and `pin` are everyday words too, unless they stand as a field or in a name like these. */
const SHORT_PASSWORD = /(?:db|_|bind|store|key|user|admin|root)(?:pass|pw)$|(?:^|[{,] ?)pass$|(?:^|\W)(?:pw|psk|pin)$/i;
const NOT_PASSWORD = /(?:proxy|cgi|wsgi|grpc|first|second|all|render|one|single)_pass$|\bpin$/;
function kindOf([word, password, key], label) {
	if (key) return "key";
	if (password && !/^(?:pass|pin|pw|psk)$/i.test(word)) return "password";
	if (password && SHORT_PASSWORD.test(label) && !NOT_PASSWORD.test(label)) return "password";
	return /^(?:[a-z]{2}|[A-Z][A-Za-z])/.test(label.slice(-word.length - 1)) && label !== word && !/id$|key$/i.test(word) || /pin/i.test(word) ? void 0 : "hint";
}
/** The field in which an entry names the session that wrote it. */
const OWN_FIELD = /(?:<!--\s+daybook\s[^>]{0,400}|\]\\?\[)session(?:=\S*session)?$/;
function labelAt(text, match) {
	const [start, end] = [match.index, match.index + match[0].length];
	if (match[0] === "session" && OWN_FIELD.test(text.slice(Math.max(0, end - 450), end))) return void 0;
	const label = lineBefore(text, end, NEAR$1 + match[0].length).trimStart();
	const kind = kindOf(match, label);
	return kind && {
		kind,
		start,
		end,
		label
	};
}
/** The end of a value that was cut short at `cut`. */
const fullEnd = (text, cut) => cut + matchAt(REST, text, cut)[0].length;
/** Without the punctuation of the sentence or the code around it. */
function trimmed(value) {
	const bare = value.replace(/(?:[.,;:]|\*\*){1,9}$/, "");
	return /[([{]/.test(bare) ? bare : bare.replace(/[.,;)\]}]{1,9}$/, "");
}
/** Judge the value that starts at `at` as the label's own. */
function givenValue(text, { kind, label }, joint, at) {
	const quotes = matchAt(QUOTED$1, text, at);
	const start = at + (quotes ? (quotes[1] ?? quotes[3]).length : Number(/["']/.test(text[at] ?? "") && text[at] !== text[at + 1]));
	const raw = matchAt(joint === ">" ? ELEMENT : joint === "=" ? PARAMETER : BARE, text, start)?.[0] ?? "";
	const value = quotes ? quotes[2] ?? quotes[4] : trimmed(raw);
	const end = start + value.length;
	const quoted = joint === ">" || !!quotes && (quotes[1] !== "`" || /\s/.test(value));
	const after = text.slice(end, end + 80);
	const verdict = value && judgeLabelled({
		kind,
		label,
		joint,
		value: value.slice(0, LONGEST$1),
		quoted,
		after
	});
	if (!verdict) return void 0;
	return {
		start,
		end: !quotes && raw.length === LONGEST$1 ? fullEnd(text, end) : end,
		verdict
	};
}
/** The value of an assignment, a field, an option or a plain statement. */
function joinedValue(text, label) {
	const joint = matchAt(JOINT, text, label.end);
	if (joint) return /^(?:[,(] ?| )$/.test(joint[1]) && !/set\w*$|[A-Z]$|^\w+$|(?:with|password) \w+$/.test(label.label) ? void 0 : givenValue(text, label, joint[1], label.end + joint[0].length);
	return /(?:(?:^| )--?[a-z-]*|setx +\w+)$/i.test(label.label) && /^ [^-]/.test(text.slice(label.end, label.end + 2)) && label.kind !== "hint" ? givenValue(text, label, ": ", label.end + 1) : void 0;
}
/** A number that is no year, time or count, as in "密码 123456" or "the password there is 123456". */
const NUMBER$1 = /(?: {0,4}\|? {0,4}(?!20\d\d\b)|(?:(?!时间|长度|次数)[^\n\d，。,.]){0,20}(?:[是为成]|\b(?:is|to)) ?(?=\d{6}))(\d{4,20})(?![\w.-]{0,9}\w| ?[次秒个位条])/y;
const TO_NEXT_LINE = /(?:如下[:：]?|[:：]) {0,4}[|>]?-?\r?\n\s{0,80}(?:```\w{0,20}\s{1,80})?/y;
/** What leads from a label straight to a word. A joint right after the label has been judged already. */
const POINTER = /^[ "'`|]*$|\S.*(?:[是为為成:：=|]|\b(?:is|was|to))[ "'`]*$/;
function nearNumber(text, { end }) {
	const match = matchAt(NUMBER$1, text, end);
	if (!match) return void 0;
	return {
		start: end + match[0].length - match[1].length,
		end: end + match[0].length,
		verdict: "possible"
	};
}
/** The first word after the label, in its sentence or at the start of the next line, that looks like its secret. */
function nearValue(text, { kind, label, end }) {
	if (/^\w[\w./-]/.test(text.slice(end - 1, end + 1))) return void 0;
	const from = end + (matchAt(TO_NEXT_LINE, text, end)?.[0].length ?? 0);
	const reach = from > end ? 2 : kind === "hint" ? NEAR$1 / 3 : NEAR$1;
	const sentence = text.slice(from, from + LONGEST$1).split(/[\r\n。；]|[.;] |\[masked\]/, 1)[0];
	for (const word of sentence.matchAll(WORD)) {
		if (word.index > reach) break;
		const [start, value] = [from + word.index, trimmed(word[0])];
		if (value.length < 6 || /[$/\\-]/.test(text[start - 1])) continue;
		if (!isSuspectNear(kind, label, value, POINTER.test(sentence.slice(0, word.index)))) continue;
		const cut = start + value.length;
		return {
			start,
			end: cut === from + LONGEST$1 ? fullEnd(text, cut) : cut,
			verdict: "possible"
		};
	}
}
/** "X as the password", "X 作为密码". */
function earlierValue({ kind, label, end }) {
	const match = /([!#-&*-_a-~]{6,})["'`]? ?(?:(?:as|is) (?:the|my|your|a) (?:\w+ )?[a-z]+|(?:作为|当作?|是)[^ -~]{2,6})$/.exec(label);
	if (!match || !isSuspectNear(kind, label, match[1], true)) return void 0;
	const start = end - match[0].length;
	return {
		start,
		end: start + match[1].length,
		verdict: "possible"
	};
}
const HEADER_END = /[^\n|]{0,12}(?:\|[^\n]{0,300})?\r?\n[ \t]*\|? ?:?-+:? ?\|[-:| ]*\r?\n/y;
const ROW = /[^\n|]{0,300}\|[^\n]{0,2000}\n?/y;
/** The cells below a label in a table's head. */
function columnValues(text, label) {
	const head = matchAt(HEADER_END, text, label.end);
	if (!head || /^\w/.test(head[0])) return [];
	const column = lineBefore(text, label.start, 300).split("|").length - 1;
	const found = [];
	for (let at = label.end + head[0].length, row; row = matchAt(ROW, text, at)?.[0]; at += row.length) {
		const cells = row.split("|");
		if (/^ ?:?-+:? ?$/.test(cells[1])) break;
		const indent = cells[column]?.search(/\S/) ?? -1;
		const start = at + cells.slice(0, column).join("|").length + Number(column > 0) + indent;
		const finding = indent >= 0 && givenValue(text, label, ": ", start);
		if (finding) found.push({
			...finding,
			verdict: "possible"
		});
	}
	return found;
}
/** The secrets that a label points at, in no order. */
function findLabelled(text) {
	const found = [];
	for (let match; match = LABEL.exec(text);) {
		const label = labelAt(text, match);
		if (!label) continue;
		const value = joinedValue(text, label) ?? (label.kind === "password" ? nearNumber(text, label) ?? nearValue(text, label) ?? earlierValue(label) : nearValue(text, label));
		found.push(value ? [value] : columnValues(text, label));
		if (value && value.start - label.end < 4) LABEL.lastIndex = Math.max(label.end, value.end);
	}
	return found.flat();
}
// src/shared/secrets/shapes.ts
const VENDOR_TOKENS = [
	String.raw`[sr]k_(?:live|test)_\w{16,}`,
	String.raw`gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt)-[\w-]{20,}`,
	String.raw`xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}`,
	String.raw`(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}`,
	String.raw`(?:npm|hf|gsk|shp(?:at|ss|ca)|whsec|do[opr]_v1|lin_api|ntn|sbp|r8|glsa|sq[apu])_[A-Za-z\d]{28,}`,
	String.raw`(?:xai|pplx|tvly)-[A-Za-z\d]{28,}|(?:dckr_pat_|GOCSPX-|nvapi-|hvs\.|ATATT3|PMAK-)[\w=-]{24,}`,
	String.raw`pypi-AgE[\w-]{20,}|SG\.[\w-]{20,30}\.[\w-]{30,}|AGE-SECRET-KEY-1[A-Z\d]{50,}|SEC[\da-f]{64}|SCT\d{3,9}T\w{20,}`,
	String.raw`(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`
].join("|");
const ARGUMENT = String.raw`(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|(?!-)([!#-&(-_a-~]{1,200}))`;
/** The rest of one command, up to an option. */
const OPTIONS = String.raw` (?:(?!docker |, |[;|&])[ -~]){0,200}?(?<= )`;
const COMMANDS = [
	String.raw`curl${OPTIONS}(?:-u|--user) ["']?[\w.@-]{1,60}:`,
	String.raw`(?:mysql(?:dump|admin)?|mariadb|7z)${OPTIONS}-p(?!ort|rotocol)`,
	String.raw`(?:sshpass|mongo(?:sh|dump|restore)?|(?:docker|podman|az|oc) login|mosquitto_[ps]ub)${OPTIONS}-p ?`,
	String.raw`(?:sqlcmd|zip|unzip|ipmitool)${OPTIONS}-P |smbclient${OPTIONS}-U [\w.]{1,40}%`,
	String.raw`redis-cli${OPTIONS}-a |ldap[a-z]{3,6}${OPTIONS}-w `,
	String.raw`htpasswd -\w{0,3}b\w{0,3} \S{1,80} \S{1,40} |(?:net user|add_user|change_password) [\w.-]{1,40} (?!/)`,
	String.raw`ConvertTo-SecureString +(?:-String +)?(?=["'])|pass(?:in|out)? pass:`
].join("|");
const ACCOUNT = String.raw`(?:\b(?:admin|administrator|root|sa|test|guest)|(?:账号|帐号|账户|用户名?|\b(?:[Ll]ogin|[Cc]reds|[Cc]redentials|[Aa]ccount|[Uu]ser(?:name)?))[^\n/]{0,20}?[\w@.-]{2})`;
const ifPassword = (value) => looksLikePassword(value) || /^\d{6,12}$/.test(value) ? "possible" : void 0;
const ifRandom = (value) => isRandom(value) && !isPlaceholder(value) ? "possible" : void 0;
/** A name or a sample may start like a token. */
const judgeToken = (token) => isPlaceholder(token) ? void 0 : /\d|[a-z][A-Z]|^A[A-Z]{19}$/.test(token) ? "sure" : "possible";
/** Prose also follows a command's name. */
const judgeWord = (value) => /^[a-z]{1,5}$/.test(value) || isOrdinary(value) ? void 0 : isClearPassword(value) ? "sure" : "possible";
const SHAPES = [
	{
		sign: /PRIVATE KEY/,
		pattern: /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z\d ]{0,45}-----|(?:(?:[\s>]|\\n){1,40}(?:[A-Za-z\d+/=]{16,}|[\w-]{1,20}: [\w,-]{1,80}))+))/g,
		judge: (key) => /[A-Za-z\d+/]{16}/.test(key) ? "sure" : "possible"
	},
	{
		pattern: /(?<![A-Za-z\d])(sk-[\w-]{16,})/g,
		judge(key) {
			if (/^sk-(?:(?:proj|ant|or|svcacct)-[\w-]{20}|[A-Za-z\d]{16})|[A-Za-z\d]{32}/.test(key)) return judgeToken(key);
			return (/[A-Za-z\d]{16}/.test(key) || /\d/.test(key) && /[A-Z]/.test(key)) && !isPlaceholder(key) ? "possible" : void 0;
		}
	},
	{
		pattern: new RegExp(String.raw`(?:\b|_)(${VENDOR_TOKENS})`, "g"),
		judge: judgeToken
	},
	{
		pattern: /(\d{8,10}:AA[\w-]{32,})/g,
		judge: judgeToken
	},
	{
		sign: /hook/,
		pattern: /(?:hooks\.slack\.com\/services\/|\/open-apis\/bot\/v2\/hook\/|\/webhook\/send\?key=|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g,
		judge: judgeToken
	},
	{
		sign: /bearer |authorization/i,
		pattern: /(?:bearer|authorization["']?: ?["']?(?:basic|token)) {1,5}([\w.~+/-]{8,}=*)/gi,
		judge(token) {
			if (isOrdinary(token) || /^[A-Z_]+$|^[A-Za-z][a-z-]{1,18}\.?$/.test(token)) return void 0;
			return isClearlyRandom(token) ? "sure" : "possible";
		}
	},
	{
		pattern: /:\/\/[^\s/:@[]{0,100}:((?!\d+\/)[^\s/]{1,200}|(?!\d+\/)[^\s@]{1,100})(?=@[\w[])/g,
		judge: judgeArgument
	},
	{
		pattern: /:\/\/([\w-]{20,200})(?=@\w)/g,
		judge: ifRandom
	},
	{
		pattern: /\w:([^\s:/]{1,100})@(?:tcp|unix)\(/g,
		judge: judgeArgument
	},
	{
		sign: / -| pass:|(?:user|password|SecureString) /,
		pattern: new RegExp(String.raw`\b(?:${COMMANDS})${ARGUMENT}`, "g"),
		judge: (value) => /^(?:is|are|to|and|or|for)$/.test(value) ? void 0 : judgeArgument(value)
	},
	{
		pattern: /(?:mnemonic|seed phrase|助记词)\W{1,5}((?:[a-z]{3,8} ){11,23}[a-z]{3,8})/gi,
		judge: () => "possible"
	},
	{
		pattern: /\b(?:sqlplus|expdp|impdp) \w{1,40}\/([^\s@]{1,100})/g,
		judge: judgeArgument
	},
	{
		sign: /requirepass|masterauth|vault login|enable secret|snmp/,
		pattern: new RegExp(String.raw`\b(?:requirepass|masterauth|vault login|enable secret|snmp(?:-server)? community) ${ARGUMENT}`, "g"),
		judge: judgeWord
	},
	{
		sign: /identified /i,
		pattern: /\bidentified (?:with \w{1,40} )?by (?:["']([^\n"']{1,200})["']|(\w{0,40}\d[\w#$@]{0,40}))/gi,
		judge: judgeWord
	},
	{
		sign: /echo /,
		pattern: /\becho ["']?(?:\w{1,40}:)?([^\s"']{1,100})["']? ?\| ?(?:sudo -S|(?:sudo )?(?:ch)?passwd|docker login)/g,
		judge: judgeWord
	},
	{
		sign: /\(["']/,
		pattern: /(?:[Aa]uth|[Ll]ogin|Credentials?)\w{0,12} ?=? ?\(["'][^\n"']{1,80}["'], ?["']([^\n"']{1,100})["']/g,
		judge: judgeWord
	},
	{
		pattern: new RegExp(String.raw`[/:](?<=${ACCOUNT}\x60? ?.)(?:(?<=/) )?\x60?([\w!@#$%^&*]{6,40})(?![\w/]|\.\w)`, "g"),
		judge: ifPassword
	},
	{
		pattern: /\b([A-Z][a-z]{1,15}@\d{3,10}!?)(?![\w@-]|\.\w)/g,
		judge: ifPassword
	},
	{
		pattern: /(?:\b|_)([A-Za-z\d]{32}(?<=(?:^|[^\w/+.=-])(?:[a-z]{2,10}[_-]){0,2}.{32})[A-Za-z\d]{0,96})(?![\w/+=-]|\.\w)/g,
		judge: (value, before) => /[a-z]/.test(value) && /[G-Z]/.test(value) && /\d/.test(value) && !/(?:\bid|I[Dd]|_id|hash|sum|sha\d*|SHA\d*|digest|etag|nonce|cursor|[Pp]ublic.*|公钥|地址|address|ssh-\w+|base64)\W*$/.test(before) && !/(?:pk|call|toolu|msg|req|chatcmpl|resp)[_-](?:[a-z]+_)?$/.test(before) ? ifRandom(value) : void 0
	}
];
/** The secrets that need no label, in no order. */
function findShapes(text) {
	const found = [];
	for (const { sign, pattern, judge } of SHAPES) {
		if (sign && !sign.test(text)) continue;
		for (let match; match = pattern.exec(text);) {
			const value = match.findLast((group) => group !== void 0);
			const start = match.index + match[0].lastIndexOf(value);
			const verdict = judge(value, lineBefore(text, start, 30));
			if (verdict) found.push({
				start,
				end: start + value.length,
				verdict
			});
		}
	}
	return found;
}
// src/shared/secrets/find.ts
/** What stands in place of a secret. */
const MASK = "[masked]";
const digestOf = (value) => createHash("sha256").update(value.replace(/\s+/g, " ")).digest("hex").slice(0, 8);
/** Findings that overlap are one secret, and as sure as the surest of them. */
function joined$1(findings) {
	const apart = [];
	for (const finding of findings.toSorted((a, b) => a.start - b.start)) {
		const last = apart.at(-1);
		if (last && finding.start < last.end) {
			last.end = Math.max(last.end, finding.end);
			if (finding.verdict === "sure") last.verdict = "sure";
		} else apart.push(finding);
	}
	return apart;
}
/** The secrets in order, not overlapping. A possible one is left out if `notSecret` has its digest. */
const findSecrets = (text, notSecret) => joined$1([...findShapes(text), ...findLabelled(text)]).map(({ start, end, verdict }) => ({
	start,
	end,
	verdict,
	digest: digestOf(text.slice(start, end))
})).filter(({ verdict, digest }) => verdict === "sure" || !notSecret?.has(digest));
/** `text` with these of its secrets, given in order, replaced by `[masked]`. */
const maskAt = (text, secrets) => secrets.map(({ start }, at) => text.slice(secrets[at - 1]?.end ?? 0, start) + MASK).join("") + text.slice(secrets.at(-1)?.end ?? 0);
/** `text` without its sure and possible secrets. Masking it again changes nothing. */
function mask(text, notSecret) {
	const masked = maskAt(text, findSecrets(text, notSecret));
	return masked === text ? text : mask(masked, notSecret);
}
/** The line, counted from 0, on which `secret` starts. */
const lineOf = (text, secret) => text.slice(0, secret.start).split(/\r\n?|\n/).length - 1;
// src/journal/limits.ts
/** In characters, except the last two. Input past a limit is refused before any work is done on it. */
const LIMITS = {
	title: 500,
	body: 5e5,
	query: 4e3,
	/** Entries that one entry replaces. */
	replaced: 100,
	dayFileBytes: 32 * 2 ** 20
};
/** Which links to list: those into an entry, those out of it, or both. */
const DIRECTIONS = [
	"both",
	"in",
	"out"
];
/** The query that lists the kept entries: their field, as the file spells it. */
const KEPT_QUERY = "keep=yes";
/** What a writer can say of a possible secret. */
const SECRET_CHOICES = ["mask", "keep"];
/** The sources to which a search can be limited. */
const SOURCE_NAMES = [
	"entries",
	"documents",
	"sessions"
];
// src/journal/format/day.ts
/** The title of a stub, which is what a forgotten entry leaves in its file. */
const FORGOTTEN_TITLE = "(forgotten)";
/** Whether the block is what a forgotten entry left behind. */
const isStub = (block) => block.title === "(forgotten)" && (block.number === null || block.fields.forgotten === "yes");
/** The block's time as `HH:MM:SS`, or `null` if it has no valid one. */
function timeOf({ fields }) {
	const [, hours, minutes, seconds = "00"] = /^([01]?\d|2[0-3])[:：]([0-5]\d)(?:[:：]([0-5]\d))?$/.exec(fields.time ?? "") ?? [];
	return hours ? `${hours.padStart(2, "0")}:${minutes}:${seconds}` : null;
}
/** The block with its time parsed, so that it can be compared with an entry. */
const timed = (block) => ({
	...block,
	time: timeOf(block)
});
/** A key of time, title and body: equal for copies of an entry, whatever their numbers. */
const wordsOf = ({ time, title, body }) => `${time} ${title}\n${body}`;
/** A key of number, time, title and body: equal only for exact copies of an entry. */
const contentOf = (entry) => `${entry.number} ${wordsOf(entry)}`;
/** `contentOf` for a block. */
const blockContent = (block) => contentOf(timed(block));
/** Whether these are one entry before and after a hand edit. A number alone proves nothing: anyone can type it. */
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
	if (fields.session) entry.session = unescape(fields.session);
	if (fields.by) entry.by = unescape(fields.by);
	if (fields.written) entry.written = fields.written;
	if (fields.branch) entry.branch = unescape(fields.branch);
	if (fields.keep === "yes") entry.keep = true;
	if (fields.replaces) {
		const [first, ...others] = fields.replaces.split(",").map((typed) => typed.split(/\/(?=[\da-f]{5}$)/)).map(([typed, fingerprint]) => {
			const replaced = parseId(typed) ?? typed;
			if (fingerprint) entry.replacedFingerprints = {
				...entry.replacedFingerprints,
				[replaced]: fingerprint
			};
			return replaced;
		});
		entry.replaces = first;
		if (others.length > 0) entry.alsoReplaces = others;
	}
	if (fields.n !== void 0) entry.storesNumber = true;
	if (Number(fields.was) > 0) entry.was = Number(fields.was);
	if (isStub(block)) entry.forgotten = true;
	if (isStub(block) && fields.of) entry.fingerprint = fields.of;
	if (preface) entry.preface = preface;
	return entry;
}
/** Of several blocks with one number, or with none, the one with the strongest claim gets the plain id. */
const claimOf = ({ fields, detached }) => fields.n !== void 0 ? 2 : fields.time !== void 0 ? 1 : detached ? -1 : 0;
/** Turns a day's blocks into entries with ids. `files` must be in id order; a copy in a later file is skipped. */
function entriesOf(date, files) {
	const found = [];
	const firstSeenIn = /* @__PURE__ */ new Map();
	for (const { file, blocks } of files) {
		let unfilled = 0;
		for (const block of blocks) {
			unfilled += block.unfilledAbove;
			if (files.length > 1) {
				const content = blockContent(block);
				if ((firstSeenIn.get(content) ?? file) !== file) continue;
				if (!isStub(block) || block.number !== null) firstSeenIn.set(content, file);
			}
			const skipped = block.number === null && !block.detached ? unfilled : 0;
			found.push({
				file,
				block,
				id: "",
				skipped
			});
			unfilled -= skipped;
		}
	}
	const holders = /* @__PURE__ */ new Map();
	for (const item of found.toSorted((a, b) => claimOf(b.block) - claimOf(a.block))) {
		const { number } = item.block;
		if (number === null) holders.set(null, (holders.get(null) ?? 0) + item.skipped);
		holders.set(number, (holders.get(number) ?? 0) + 1);
		item.id = formatId(date, number, holders.get(number));
	}
	return found.map(({ id, file, block }) => {
		const entry = toEntry(id, date, file, block);
		const follows = files.length > 1 && !(file === files[0].file && file.endsWith(`/${date}.md`));
		if (claimOf(block) <= 0 && (block.idUncertain || block.detached || follows)) entry.idUncertain = true;
		return entry;
	});
}
// src/journal/format/front-matter.ts
const KEY = /^["']?[\p{L}_][^:=]{0,60}[:=]/u;
/** What else can stand between keys: nested values, lists, comments, tables and closing brackets. */
const BETWEEN_KEYS = /^(?:$|[\s#[\]}]|- |-$)/;
const TITLE_KEYS = [
	"title",
	"name",
	"标题"
].map((key) => new RegExp(`^${key} *(?:::?|=)`, "i"));
function withTitle(lines, length) {
	const at = TITLE_KEYS.map((key) => lines.findIndex((line) => key.test(line))).find((index) => index >= 0);
	if (at === void 0) return {
		length,
		others: lines
	};
	let end = at + 1;
	while (/^\s+\S/.test(lines[end] ?? "")) end++;
	return {
		length,
		title: lines.slice(at, end).map((line) => line.trim()).join(" ").replace(/^[^:=]*(?:::?|=) *(?:[>|][-+]? )?/, "").replace(/^(["'])(.*)\1$/, "$2"),
		others: lines.toSpliced(at, end - at)
	};
}
/** The front matter of a file with these lines. Prose between two rules is none. */
function readFrontMatter(lines) {
	const opener = lines[0].trimEnd();
	if (opener !== "---" && opener !== "+++") {
		const end = lines.findIndex((line) => !PROPERTY.test(line));
		const length = end < 0 ? lines.length : end;
		return length > 0 ? withTitle(lines.slice(0, length), length) : void 0;
	}
	const end = lines.findIndex((line, at) => at > 0 && !KEY.test(line) && !BETWEEN_KEYS.test(line));
	if (![opener, "..."].includes(lines[end]?.trimEnd() ?? "")) return void 0;
	const inside = lines.slice(1, end);
	const first = inside.find((line) => !isBlank(line) && !line.startsWith("#"));
	return (first === void 0 ? inside.every(isBlank) : KEY.test(first)) ? withTitle(inside, end + 1) : void 0;
}
// src/journal/format/template.ts
/** A longer line is never a template's. The patterns here see no more, which keeps them linear. */
const LONGEST_LINE = 400;
const LONGEST_LABEL = 60;
const LEAD = /^(?:\s|>(?!>)|[-*+](?=\s|$)|\d{1,3}[.)、](?=\s|$)){0,200}/;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Emoji_Presentation}]/u;
/** Checkboxes, callout types, placeholders, queries and comments. */
const MARKUP = /^\[.\](?!\()|^(?:TODO|LATER|NOW|DOING)$|\{\{(?:query|date|time|title|renderer).*\}\}|<%.*%>|%%.*%%|<!--.*-->|<\/?(?:br|hr)\W*>|!\[\[[^\]]*\.base\b[^\]]*\]\]/g;
const TAGS = /^(?:#[a-z][\w/-]*\s*)+$/i;
const EDITOR_PROPERTY = /^(?:id|collapsed|heading|background-color|logseq\.[\w.-]+|query-[\w-]+):: /;
const TABLE_RULE = /^\s*\|[-:| ]+$/;
const QUERY_FENCE = /^[`~]+ ?(?:dataview(?:js)?|tasks|query|todoist|button|base|tracker|meta-bind[\w-]*|calendar-nav)$/;
const HIDDEN_BLOCKS = {
	"#+BEGIN_QUERY": "#+END_QUERY",
	":LOGBOOK:": ":END:",
	"<!--": "-->",
	"<%*": "%>",
	"%%": "%%"
};
const LINK = /\[\[[^\]]*\]\]|\[[^\]]*\]\([^)]*\)/g;
const LINK_TO_PERIOD = /^(?!.*:\/\/).*(?:(?<!\d)(?:19|20)\d\d(?:\d{4})?(?!\d)|yesterday|tomorrow|<%|\{\{)/i;
/** Beside the links to other days, a template puts links that are the same every day. */
const LABELLED_LINK = /^\*\*[^*]+\*\*:? ?\[\[[^\]]*\]\]$/;
const NAVIGATION_WORDS = /\b(?:yesterday|today|tomorrow|prev(?:ious)?|next|last|on|this|day|week|month|year)\b|[昨今明][天日]|[前后上下本]一?[天周月篇]/gi;
/** Words of a heading that would suit any day. */
const ROUTINE_WORDS = /(?:星期|周|週|礼拜)[一二三四五六日天]|[今明昨每][天日]的?|[上中下]午|[早晚]上|工作|开发|[日笔][志记报]|记录|待办|事项|任务|计划|总结|想法|随[记想笔]|反思|复盘|完成|备注|其他|内容|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|daily|work|dev|logs?|journal|diary|memory|notes?|to[- ]?dos?|tasks?|thoughts|reflections?|summary|done|misc|today(?:'s)?|tomorrow|morning|afternoon|evening|[ap]m|utc|gmt)\b/gi;
const OF_THE_DAY = /\b(?:daily|today|tomorrow|of the day|thoughts)\b|[今明每][天日]/i;
/** How a template asks for something. */
const PROMPT = /(?:[?？:：…]|\.\.\.)[\s*_]*$|\b(?:I|my|what|things?|today|tomorrow|yesterday|tasks|notes|planned|scheduled|related|linked)\b|[今明昨每][天日]|我/i;
/** Whether a heading says no more than the date, the time and what kind of text follows. */
function isRoutine(heading) {
	if (heading.length > LONGEST_LINE) return false;
	return isNavigation(heading) || !/\p{L}/u.test(withoutDates(heading).replace(ROUTINE_WORDS, ""));
}
/** Whether a heading leaves open what was written under it. */
const isGeneric = (heading) => isRoutine(heading) || /[?？:：]$/.test(heading) || OF_THE_DAY.test(heading) && Buffer.byteLength(heading) <= 32;
/** Whether a heading with nothing under it tells something, such as "Fixed the login", rather than waits to be filled. */
function isStatement(heading) {
	if (heading.length > LONGEST_LINE) return true;
	const longWords = heading.match(/[a-z]{4,}/gi) ?? [];
	const inTitleCase = longWords.length > 1 && longWords.every((word) => /^[A-Z]/.test(word));
	if (PROMPT.test(heading) || isGeneric(heading) || inTitleCase && !/^\w+ed /.test(heading)) return false;
	return (heading.match(/[\p{L}\p{N}]+/gu)?.length ?? 0) >= 4 || countCjk(heading) >= 7 || /^[a-z]+ed \S|\p{L} ?\d|了/iu.test(heading);
}
function isNavigation(text) {
	const links = text.match(LINK) ?? [];
	const others = links.filter((link) => !LINK_TO_PERIOD.test(link));
	if (links.length === others.length || others.length > 0 && links.length - others.length < 2) return false;
	return !/\p{L}/u.test(withoutDates(text.replace(LINK, "")).replace(NAVIGATION_WORDS, "").replace(ROUTINE_WORDS, ""));
}
/** The words of a line that only announces what follows, such as `**Mood:**`. */
function labelIn(line) {
	const text = line.length > LONGEST_LINE ? "" : line.replace(LEAD, "").trim();
	const words = text.replace(/^\[![\w-]+\][-+]?|\*\*/g, "").trim();
	const setOff = /^\*\*[^*]+\*\*$|^\[![\w-]+\]/.test(text) && !isStatement(words);
	return words.length <= LONGEST_LABEL && (setOff || /[:：]$/.test(words)) ? words : void 0;
}
/** The last line of the query or comment that opens at `at` with `text`, -1 if it is left open. */
function hiddenBlockEnd(lines, at, text) {
	const fence = QUERY_FENCE.test(text) ? fenceOpener(text) : void 0;
	if (!fence && !Object.hasOwn(HIDDEN_BLOCKS, text)) return void 0;
	for (let end = at + 1; end < lines.length; end++) {
		const line = lines[end].replace(LEAD, "").trimEnd();
		if (fence ? closesFence(line, fence) : line.endsWith(HIDDEN_BLOCKS[text])) return end;
	}
	return -1;
}
/** Joins a label or a heading to the words that it introduces: `Mood: fine`. */
const labelled = (label, words) => !label ? words : /[?？]$/.test(label) ? `${label} ${words}` : `${label.replace(/[:：]:?$/, "")}: ${words}`;
/** The lines that are neither a query, a comment, a table's head nor an editor's property, without their bullets. */
function* visibleTexts(lines) {
	for (let at = 0; at < lines.length; at++) {
		const text = lines[at].replace(LEAD, "").trim();
		const end = text.length > LONGEST_LINE ? void 0 : hiddenBlockEnd(lines, at, text);
		if (end === -1) return yield* lines.slice(at).map((line) => line.trim());
		const isTableHead = text.startsWith("|") && TABLE_RULE.test(lines[at + 1] ?? "");
		if (end) at = end;
		else if (!isTableHead && !fenceOpener(text) && !EDITOR_PROPERTY.test(text)) yield text;
	}
}
/** The first words in `lines` that a person wrote, after their label if they have one. Nothing for an unfilled template. */
function openingWords(lines) {
	let label = "";
	/** Words such as "today", which say little unless they are all there is. */
	let routine;
	let navigated = false;
	for (const text of visibleTexts(lines)) {
		if (!SAYS_SOMETHING.test(text)) continue;
		if (text.length > LONGEST_LINE) return labelled(label, text.slice(0, LONGEST_LINE));
		const said = text.replace(MARKUP, "").trim();
		const announced = labelIn(said);
		if (announced !== void 0) label = PROPERTY.test(text) ? "" : announced;
		else if (isNavigation(said) || navigated && LABELLED_LINK.test(said)) navigated = true;
		else if (SAYS_SOMETHING.test(said) && !TAGS.test(said)) {
			const words = readHeading(text)?.text ?? text;
			if (routine || !isRoutine(words)) return labelled(label, words);
			routine = labelled(label, words);
			label = words;
		}
	}
	return routine;
}
// src/journal/format/sections.ts
const PART_OF_DAY = /^(?:[上中下]午|[早晚]上|凌晨|morning|afternoon|evening|night|am|pm)$/i;
/** How dsh-annals' older entries part the title from the body. */
const ANNALS_DASH = /\*\* ?——/;
const endsWithColon = ({ last = "" }) => /[:：](?:\*\*)?$/.test(last.trimEnd().slice(-3));
const isOwn = ({ fields, form }) => fields.time !== void 0 && (form === "brackets" || fields.n !== void 0);
/** Whether a numbered line has the looks of an entry, given the section above it. */
function looksLikeEntry(line, open, labelled) {
	const above = open.entry ?? open.below;
	if (line.indent > (above?.indent ?? 0) + 2) return !open.entry && isOwn(line);
	if (isOwn(line) || line.fields.tier !== void 0 || line.heading || labelled) return true;
	if (line.indent > (above?.indent ?? 2)) return false;
	if (line.marked) return true;
	if (open.listed !== void 0 && line.number === open.listed + 1) return false;
	if (line.number === 1 && endsWithColon(open) && above) return false;
	if (above) return !above.marked || !!above.fields.bare || line.number > above.number;
	return !open.heading;
}
/** Whether the section is a forgotten hand-typed entry. It takes in no more text, which would be hidden with it. */
const isStubSection = ({ entry, first, last }) => !entry && first === last && (first === "(forgotten)" || first === `- (forgotten)`);
const isFilled = (section) => section.filled ||= openingWords(section.lines) !== void 0;
const titleOf$2 = ({ heading, entry }) => heading ?? (entry?.heading ? readHeading(entry.line) : void 0);
/** Whether a hand-typed numbered line, whatever its looks, is an item of a list that the open section holds. */
function isListItem(line, open, lastNumber) {
	if (line.fields.time !== void 0 || line.fields.tier !== void 0 || isStubSection(open)) return false;
	const title = titleOf$2(open);
	if (line.heading) return false;
	if (open.entry && !title) return false;
	if (open.bullet && line.indent > 0) return true;
	if (open.listed !== void 0 && [1, open.listed + 1].includes(line.number)) return true;
	if (line.number > (lastNumber ?? 1e400)) return false;
	const dashed = ANNALS_DASH.test(line.line);
	if (OVERVIEW.test(open.first ?? "") || dashed && title?.text === "概览") return false;
	if (open.frontMatter) return !dashed;
	if (!title) return line.number === 1 && endsWithColon(open) && !dashed;
	return open.first !== void 0 || !!open.entry || !(title.level === 1 || dashed || PART_OF_DAY.test(title.text));
}
/** Whether `line` stands at the margin below an entry whose own text is indented. */
function leavesEntry(line, { entry, lines, atMargin, first }) {
	if (!entry || atMargin || /^\s/.test(line) || BODY_LABEL.test(line)) return false;
	if (entry.fields.n !== void 0) return true;
	return (entry.fields.time !== void 0 || isBlank(lines.at(-1) ?? "")) && first !== void 0;
}
/** Whether a bullet at the margin starts an entry, rather than continues a paragraph or a heading's list. */
function startsBullet(open) {
	if (open.entry || open.frontMatter) return false;
	if (open.bullet || isStubSection(open)) return true;
	if (open.heading) return !open.atMargin && /^(?:\t- |\s+[\w-]+:: )/.test(open.first ?? "");
	open.filled ||= labelIn(open.last ?? "") !== void 0;
	return !isFilled(open);
}
function numberedLineAt(lines, at, previous) {
	const { line, length } = unwrapEntryLine(lines, at) ?? {
		line: lines[at],
		length: 1
	};
	const entry = readEntryLine(line);
	if (!entry) return void 0;
	return Object.assign(entry, {
		number: storedNumber(entry.fields) ?? entry.marker ?? previous + 1,
		line,
		bodyStart: at + length
	});
}
function labelFollows(lines, at) {
	const next = lines[at + 1] ?? "";
	return BODY_LABEL.test(isBlank(next) ? lines[at + 2] ?? "" : next);
}
/** The date at the start of a heading, or on a line of its own above all entries. */
function typedDate(line, heading, open) {
	if (heading) return HEADING_DATE.exec(heading.text)?.[0];
	const date = open.entry || open.below || open.heading ? void 0 : HEADING_DATE.exec(line)?.[0];
	return date === line.trim() ? date : void 0;
}
var Splitter = class {
	found = {
		sections: [],
		conflicts: [],
		openFences: [],
		idsUncertainFrom: 1e400
	};
	#lines;
	#fences;
	#open;
	#conflicted = false;
	#fenceEnd = -1;
	#lastNumber;
	constructor(lines) {
		this.#lines = lines;
		this.#fences = new FenceFinder(lines);
		for (let at = this.#readTop(); at < lines.length; at = Math.max(at + 1, this.#open.entry?.bodyStart ?? 0)) {
			const line = lines[at];
			if (at > this.#fenceEnd && line !== "" && !this.#isText(at)) continue;
			this.#open.lines.push(line);
			if (isBlank(line)) continue;
			this.#open.end = at + 1;
			this.#open.first ??= line;
			this.#open.last = line;
		}
	}
	#begin(start, head = {}) {
		const { heading, entry, first, last } = this.#open ?? {};
		if (!heading && !entry && last === "---" && [first, this.#lines[0]].includes("---")) this.#markIdsUncertain();
		this.found.sections.push(this.#open = {
			start,
			end: start + 1,
			lines: [],
			...head
		});
	}
	#markIdsUncertain(at = this.#open.start) {
		this.found.idsUncertainFrom = Math.min(this.found.idsUncertainFrom, at);
	}
	/** Takes the front matter, and gives the line after it. One with a title heads the text below it. */
	#readTop() {
		const frontMatter = readFrontMatter(this.#lines);
		const end = frontMatter?.length ?? 0;
		if (frontMatter) {
			this.#begin(0, {
				frontMatter,
				end
			});
			const next = this.#lines.find((line, at) => at >= end && !isBlank(line)) ?? "";
			if (this.#lines[0] !== "---" || frontMatter.others.some(readHeading) || OVERVIEW.test(next)) this.#markIdsUncertain();
		}
		if (!frontMatter?.title || isRoutine(frontMatter.title)) this.#begin(end, { end });
		return end;
	}
	/** Begins a section if the line at `at` calls for one, and says whether the line is text of the open section. */
	#isText(at) {
		const line = this.#lines[at];
		if (CONFLICT_START.test(line) || this.#conflicted && (CONFLICT_MIDDLE.test(line) || CONFLICT_END.test(line))) {
			if (!this.#conflicted) this.found.conflicts.push(at);
			this.#conflicted = !CONFLICT_END.test(line);
			return false;
		}
		const heading = readHeading(line);
		if (this.#beginsDate(at, heading)) return false;
		const entry = numberedLineAt(this.#lines, at, this.#lastNumber ?? 0);
		if (entry && this.#beginsEntry(at, entry, heading)) return false;
		if (heading && !this.#isSubheading(heading)) {
			this.#begin(at, { heading });
			return false;
		}
		if (!isBlank(line)) this.#beginLooseText(at, !!entry);
		const open = this.#open;
		if (entry?.indent === 0 && !heading) open.listed = entry.number;
		open.atMargin ||= /^\S/.test(line);
		const end = this.#fences.endOf(at, (open.entry ?? open.below)?.number ?? 0);
		if (end === -1) this.found.openFences.push(at);
		else this.#fenceEnd = end ?? -1;
		if (end !== void 0 && itemFenceOpener(line)) this.#markIdsUncertain(end < 0 ? at : end + 1);
		return true;
	}
	#beginsDate(at, heading) {
		if (this.found.dateHeading && heading?.level !== 1) return false;
		const date = typedDate(this.#lines[at], heading, this.#open);
		if (!date) return false;
		if (this.#lastNumber === void 0) this.found.dateHeading ??= {
			line: at,
			text: date
		};
		this.#begin(at, { heading: {
			level: 0,
			text: heading?.text.slice(date.length).trim() ?? ""
		} });
		this.#begin(at + 1);
		return true;
	}
	#beginsEntry(at, entry, heading) {
		const labelled = labelFollows(this.#lines, at);
		if (!looksLikeEntry(entry, this.#open, labelled)) return false;
		if ((heading && entry.written.fields.length === 0 ? entry.number - 1 !== this.#lastNumber && this.#isSubheading(heading) : isListItem(entry, this.#open, this.#lastNumber)) && !labelled) {
			this.#markIdsUncertain();
			return false;
		}
		this.#begin(at, {
			entry,
			end: entry.bodyStart
		});
		this.#lastNumber = entry.number;
		return true;
	}
	/** A heading with text of its own holds the lower ones. The day's title and a template's empty heading do not. */
	#isSubheading({ level }) {
		const open = this.#open;
		if (!open.heading || level <= open.heading.level || open.first === void 0) return false;
		const holds = isFilled(open) && !isStubSection(open) && !(open.heading.level === 1 && isRoutine(open.heading.text));
		if (!holds) this.#markIdsUncertain();
		return holds;
	}
	#beginLooseText(at, isItem) {
		const line = this.#lines[at];
		if (leavesEntry(line, this.#open)) this.#begin(at, { below: this.#open.entry });
		const open = this.#open;
		const bullet = BULLET.test(line) && startsBullet(open);
		const leavesBullet = open.bullet && !isItem && /^\S/.test(line) && isBlank(open.lines.at(-1) ?? "");
		if (!bullet && !leavesBullet && !isStubSection(open)) return;
		if (open.first !== void 0 && !open.below) this.#markIdsUncertain();
		this.#begin(at, {
			bullet,
			below: open.below
		});
	}
};
/** Splits a file into sections. Every line but conflict markers lands in exactly one. */
const splitSections = (lines) => new Splitter(lines).found;
// src/journal/format/read.ts
const LONGEST_TITLE = 80;
function dedent(line, width) {
	let at = line[0] === "	" ? 1 : 0;
	while (line[0] === " " && at < width && line[at] === " ") at++;
	return line.slice(at);
}
/** A formatter that rewrites a list marker may or may not indent the text under it anew. */
function bodyWidth({ indent, number, marker, textColumn, fields }, lines) {
	const written = indent + bodyIndent(number);
	if (fields.n === void 0 || marker === number && textColumn === written) return written;
	return lines.reduce((least, line) => isBlank(line) ? least : Math.min(least, indentOf(line)), Math.max(written, textColumn, indent + 4));
}
function entryBody({ entry, lines }) {
	const width = bodyWidth(entry, lines);
	return trimBlankLines([entry.inline, ...lines.map((line) => dedent(line, width))]).join("\n").replace(BODY_LABEL, "");
}
/** Whether a section's heading stands over what follows. */
const headsNext = ({ heading }, next) => !!heading && (!!next?.entry || (next?.heading?.level ?? 0) > heading.level);
/** The title in a section's front matter, unless it would suit any day. */
const givenTitle = ({ frontMatter }) => frontMatter?.title && !isRoutine(frontMatter.title) ? frontMatter.title : void 0;
function titleOf$1(section, body) {
	const { entry, heading, lines } = section;
	const given = entry?.title || givenTitle(section);
	if (given) return given;
	const label = heading?.text ?? "";
	if (label && !isGeneric(label)) return label;
	const opening = openingWords(entry ? body.split("\n") : lines);
	if (opening === void 0) return label || clip(body.trim().split("\n", 1)[0], LONGEST_TITLE);
	return clip(labelled(/\d{4}/.test(label) ? "" : label, opening.replace(/\*\*|!?\[([^[\]]+)\]\([^)]*\)/g, "$1")), LONGEST_TITLE);
}
/** Properties follow the text, so that a passage starts with what was written. */
function bodyOf(section) {
	if (section.entry) return entryBody(section);
	return trimBlankLines([section.lines, section.frontMatter?.others ?? []].flatMap((lines) => [...trimBlankLines(lines), ""])).join("\n");
}
/** Front matter, a title above the date, an overview between the date and the entries, or a label. */
function isPreface(section, body, next, dateLine) {
	const { heading, frontMatter, first } = section;
	if (frontMatter && !givenTitle(section)) return true;
	const aboveDate = section.start < dateLine && (!heading || heading.level === 1 || !body);
	const overview = !heading && !!next && OVERVIEW.test(body);
	const rule = !!section.below && !/[\p{L}\p{N}]/u.test(body);
	const label = first === void 0 && (frontMatter ? !!next?.heading : !heading?.text || headsNext(section, next));
	return heading?.level === 0 || aboveDate || overview || rule || label;
}
function isUnfilled(section, body, isOnlyHeading) {
	const { entry, heading, lines } = section;
	if (entry) return !entry.marked && !entry.title && !body;
	if (givenTitle(section) || openingWords(lines) !== void 0) return false;
	if (!heading) return true;
	return body ? true : isOnlyHeading ? isGeneric(heading.text) : !isStatement(heading.text);
}
/** Whether a preface with no entry below it is an entry itself, such as text that is signed with its date. */
function standsAlone(section) {
	const { heading, lines, first } = section;
	if (heading?.level === 0) return !isRoutine(heading.text);
	return first !== void 0 && openingWords(lines) !== void 0;
}
function rolesOf({ sections, dateHeading }, bodies) {
	const isOnlyHeading = sections.filter(({ heading }) => heading?.level).length === 1;
	return sections.map((section, at) => {
		if (!section.entry && isPreface(section, bodies[at], sections[at + 1], dateHeading?.line ?? 0)) return "preface";
		return isUnfilled(section, bodies[at], isOnlyHeading && !section.below) ? "unfilled" : "entry";
	});
}
function blockOf(section, body, lines) {
	const { entry, heading, frontMatter, end } = section;
	let { start } = section;
	if (!entry && !heading && !frontMatter) while (start < end - 1 && lines[start] !== section.first) start++;
	return {
		number: entry?.number ?? null,
		fields: entry?.fields ?? {},
		title: titleOf$1(section, body),
		body,
		preface: "",
		start,
		end,
		head: entry?.line ?? lines[start],
		bodyStart: entry?.bodyStart ?? start + 1,
		damaged: !!entry?.damaged,
		detached: !!section.below,
		unfilledAbove: 0,
		idUncertain: false
	};
}
/** Parses a day file. It never throws, and every word ends up in a block, a block's preface or `rest`. */
function readDayText(text) {
	const lines = splitLines(text);
	const split = splitSections(lines);
	const { sections, dateHeading, conflicts, openFences } = split;
	const bodies = sections.map(bodyOf);
	const roles = rolesOf(split, bodies);
	const lastEntry = roles.lastIndexOf("entry");
	const lastUnfilled = roles.lastIndexOf("unfilled");
	const blocks = [];
	const rest = [];
	const bare = [];
	let loose = [];
	let [unfilled, idUncertain] = [0, false];
	for (const [at, section] of sections.entries()) {
		const { heading, frontMatter, entry, bullet, below } = section;
		const body = bodies[at];
		const texts = [heading?.text ?? frontMatter?.title ?? "", body].filter(Boolean);
		if (roles[at] === "unfilled") {
			const isLabel = headsNext(section, sections[at + 1]) && !sections[at + 1].entry;
			const text = heading?.text ?? (bullet && /^\W*[^\n[{]*[:：]$/.test(body) ? body : "");
			if (isLabel) loose.push(heading.text);
			else if (/\p{L}/u.test(text) && !(heading && body) && !isGeneric(text)) bare.push(text);
			rest.push(...texts);
			if (bullet || entry) idUncertain ||= !below;
			else if (!below) unfilled++;
		} else if (roles[at] === "preface" && !(at > lastEntry && standsAlone(section))) loose.push(...texts);
		else {
			const block = blockOf(section, body, lines);
			idUncertain ||= block.end > split.idsUncertainFrom;
			idUncertain ||= roles[at] === "preface" ? at < lastUnfilled || loose.length > 0 : !!frontMatter && section.first === void 0;
			Object.assign(block, {
				unfilledAbove: unfilled,
				idUncertain
			});
			unfilled = 0;
			if (!isStub(block)) [block.preface, loose] = [loose.join("\n"), []];
			blocks.push(block);
		}
	}
	const last = blocks.findLast((block) => !isStub(block));
	if (last) last.preface = [last.preface, ...bare].filter(Boolean).join("\n");
	return {
		lines,
		blocks,
		rest: [...rest, ...loose].join("\n"),
		dateHeading,
		conflicts,
		openFences
	};
}
// src/journal/files/day-files.ts
const UNDECODABLE = words("some bytes are not UTF-8, so part of its text is unreadable (saved as GBK or ANSI?); save it as UTF-8", "部分字节不是 UTF-8，这些文字无法读取（是否存成了 GBK 或 ANSI？）；请另存为 UTF-8");
const MEGABYTES = LIMITS.dayFileBytes / 2 ** 20;
const TOO_LARGE$1 = words(`it is over ${MEGABYTES} MB and was not read; split it`, `文件超过 ${MEGABYTES} MB，未读取；请拆分`);
/** Reads and parses a file. A missing one is empty; any other failure is returned as `damage`. */
function loadFile(file) {
	const read = {
		...file,
		bytes: Buffer.alloc(0),
		text: "",
		signature: ""
	};
	try {
		const stats = statSync(file.path);
		Object.assign(read, {
			signature: signatureOf(stats),
			mode: stats.mode & 511
		});
		if (stats.size > LIMITS.dayFileBytes) read.damage = TOO_LARGE$1;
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
/** Reads a day's files, and gives their entries ids. */
function loadDay({ date, files }) {
	const loaded = files.map(loadFile);
	return {
		date,
		files: loaded,
		entries: entriesOf(date, loaded)
	};
}
/** An error for each of the day's files that could not be read whole. */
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
var ChangedMeanwhile$1 = class extends Error {};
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
/** Turns a full disk or a denied write into a `UserError` that names `what`. Other errors are returned unchanged. */
function writeFailure(what, error) {
	const code = errorCode(error);
	const cause = CAUSES[code];
	return cause ? new UserError(`Cannot write ${what}: ${cause.en} (${code}). Nothing was changed.`, `无法写入 ${what}：${cause.zh}（${code}）。未作任何改动。`) : error;
}
/** Throws if the file is damaged or read-only. */
function requireSavable({ file, path, mode, damage }) {
	if (damage) throw new UserError(`${file} is left as it is: ${damage.en}.`, `${file} 未改动：${damage.zh}。`);
	try {
		if (mode !== void 0 && !(mode & 146)) throw Object.assign(/* @__PURE__ */ new Error("read-only"), { code: "EACCES" });
		if (mode !== void 0) accessSync(path, constants.W_OK);
	} catch (error) {
		throw writeFailure(file, error);
	}
}
/** `text` as UTF-8, with a byte order mark if the file has one. Some Windows programs misread Chinese without it. */
const encodeFor = ({ bytes }, text) => Buffer.from(bytes.toString("utf8", 0, 3) === "﻿" ? `\ufeff${text}` : text);
/** Replaces a loaded file. Throws if it has changed since it was loaded; see `retryIfEdited`. */
async function saveFile(loaded, text) {
	const { file, path, signature, mode } = loaded;
	requireSavable(loaded);
	try {
		await replaceFile(path, encodeFor(loaded, text), {
			mode,
			guard() {
				if (signatureAt(path) !== signature) throw new ChangedMeanwhile$1(`${file} keeps changing; try again`);
			}
		});
	} catch (error) {
		throw writeFailure(file, error);
	}
}
/** Runs `edit` again, up to ten times in all, when its `saveFile` finds that the file has changed. */
async function retryIfEdited(edit) {
	for (let attempt = 1;; attempt++) try {
		return await edit();
	} catch (error) {
		if (attempt === 10 || !(error instanceof ChangedMeanwhile$1)) throw error;
	}
}
// src/journal/vanished/compare.ts
/** Whether Daybook or dsh-annals wrote the entry: only they put a time or a stored number into its line. */
const isOwnEntry = ({ time, storesNumber }) => !!time || !!storesNumber;
const hasSameWords = (a, b) => a.time === b.time && a.title === b.title;
/** Whether the number is the same, or was changed by a sync, which records the old one in `was`. */
const keepsNumber = (old, now) => now.number === old.number || now.was !== void 0 && now.was === (old.was ?? old.number);
/** Tests that two entries are the same one, surest first, since several can have been written in one second. */
const SIGNS$1 = [
	(old, now) => keepsNumber(old, now) && hasSameWords(old, now),
	(old, now) => !old.forgotten && hasSameWords(old, now) && (old.body === now.body || !now.storesNumber),
	(old, now) => keepsNumber(old, now) && (now.time ? isSameEntry({
		...old,
		number: now.number
	}, now) : old.body === now.body && !!old.body),
	(old, now) => !now.storesNumber && old.time === now.time
];
/** The entries by Daybook in `earlier` that `current` no longer holds whole under their ids. `recorded`: they were found absent before. */
function absentOwnEntries(earlier, current, recorded = false) {
	const counterparts = /* @__PURE__ */ new Map();
	const free = new Set(current);
	const own = earlier.filter(isOwnEntry);
	for (const sign of SIGNS$1) for (const old of own.filter((entry) => !counterparts.has(entry))) for (const now of free) {
		if (!sign(old, now)) continue;
		counterparts.set(old, now);
		free.delete(now);
		break;
	}
	const lastKept = own.findLastIndex((entry) => counterparts.has(entry));
	return own.flatMap((entry, at) => {
		const now = counterparts.get(entry);
		if (!now) return [{
			entry,
			fate: "gone"
		}];
		if (entry.forgotten && !now.forgotten) return [{
			entry,
			fate: "returned",
			now
		}];
		if (!now.forgotten && entry.body.length > now.body.length && entry.body.startsWith(now.body) && (recorded || at === lastKept && at < own.length - 1)) return [{
			entry,
			fate: "cut",
			now
		}];
		return (now.storesNumber ? keepsNumber(entry, now) || !entry.storesNumber : keepsNumber(entry, now) && !entry.storesNumber) ? [] : [{
			entry,
			fate: "renumbered",
			now
		}];
	});
}
const wordsIn = (line) => line.replace(/^[\s\d.、)]+|[^\p{L}\p{N}]+/gu, "");
const linesOf = ({ title, body, preface = "" }) => [
	title,
	...body.split("\n"),
	...preface.split("\n")
].map(wordsIn).filter(Boolean);
/** The hand-typed entries in `earlier` of which no line is left in `current`. */
function absentTypedEntries(earlier, current) {
	const typed = earlier.filter((entry) => !isOwnEntry(entry) && !entry.forgotten);
	const text = typed.length > 0 ? current.flatMap(linesOf).join("") : "";
	return typed.filter((entry) => !linesOf({
		...entry,
		preface: ""
	}).some((line) => text.includes(line))).map((entry) => ({
		entry,
		fate: "gone"
	}));
}
/**
* What a day has lost. `nearby` are the entries of all days that have changed, to which some may have moved.
* People delete hand-typed entries as they please, so those count only when the day was wiped or also lost an entry by Daybook.
*/
function absentEntries(earlier, current, nearby, withTyped) {
	const own = absentOwnEntries(earlier, current).map((absent) => {
		const { entry, fate } = absent;
		return fate === "gone" && nearby.some((other) => other.date !== entry.date && hasSameWords(entry, other)) ? {
			entry,
			fate: "moved"
		} : absent;
	});
	const typed = withTyped ? absentTypedEntries(earlier, nearby) : [];
	const wiped = typed.length === earlier.length && (current.length === 0 || new Set(earlier.flatMap(linesOf)).size > 1);
	const lostOwn = own.some(({ fate, entry }) => fate === "gone" && !entry.forgotten);
	return wiped || lostOwn ? [...own, ...typed] : own;
}
// src/recall/sessions/wish-rules.ts
const anyOf = (...patterns) => `(?:${patterns.join("|")})`;
function english() {
	const upTo = (words) => `(?: [\\w']+){0,${words}}?`;
	/** What ends a phrase, so that "this" is the talk and not "this error". */
	const end = String.raw`(?= ?(?:$|[^\w\s'"-]|- |(?:and|but|because|since|as|so|if|please|pls|thanks|ok|okay|anywhere|anymore|though|either|down|up|today|tonight|now|later|for|at all|from|in this)\b))`;
	const negative = String.raw`(?:not|no|never|\w+n't|dont|nothing|none|nobody|without|stop|skip|avoid|refrain|out of|off)\b`;
	const request = anyOf("(?<!\\b(?:we|they|i|which|that) )(?:don'?t|do not|never)|no need|needn'?t|not worth|(?:i|we) (?:don'?t|do not) (?:want|need)", "(?:let'?s|you|please|we|rather|better|mind|prefer|to) not|you (?:\\w+n'?t|\\w+ not)|no (?:point|reason)", "stop(?! and)|quit|avoid|skip|without|refrain|hold off|pause");
	const record = "log(?:ging)?|record(?:ing)?|journal(?:l?ing)?|remember(?:ing)?|memori[sz]e";
	const keep = anyOf(record, "sav(?:e|ing)|stor(?:e|ing)|not(?:es?|ing)|keep(?:ing)?|document(?:ing)?|retain|archive|persist|capture|index|track", "share|repeat|mention|write(?: about| down| up|(?= \\w+ up))|hold on ?to|trace|entry");
	const kept = "(?:logged|recorded|journall?ed|saved|stored|remembered|noted|kept|documented|retained|archived|indexed|searchable|written|unrecorded|on (?:the )?record|on file)";
	const talk = anyOf(`(?:this|our|today'?s)(?: \\w+)? (?:conversation|convo|chat|session|discussion|talk|exchange)s?\\b|the (?:conversation|chat)(?: history)?${end}|today'?s work`, "(?:future|later|other) (?:sessions|chats|conversations)", "(?:what(?:ever)?|anything|everything|things?|stuff) (?:i|we)(?:'\\w+)?(?: \\w+){0,3} (?:sa(?:y|id)|t(?:ell|old)|discuss|talk|shar|mention|typ|wr[io]te|ask|did\\b)", "what (?:follows|comes next)|(?:the|this|that) (?:next|last) (?:part|bit|thing|message)|my (?:\\w+ )?(?:messages?|words|remarks?|rant|questions?)\\b|about (?:me|my)\\b|any of (?:this|that|it)\\b");
	const it = `(?:this|that|it|these|anything|everything|me|us|the (?:following|above|rest|details))(?: (?:one|part|bit|stuff|change|fix|edit|task|work|info|information|decision|idea|question|topic|thing|time|here|yet))?${end}`;
	const journal = "(?:journal|daybook|annals|diary)\\b";
	const notes = `(?:(?:your|the|any|my|our)(?: \\w+)? (?:notes|memory|history|books|minutes|transcript)|the record|(?:your|the) log|your (?:logs|records)|memory|search|writing)${end}`;
	const cue = {
		negative: "(?:not?|never|dont|nothing|none|nobody|without|stop|skip|avoid|refrain|out of|off|\\w+n't)\\b",
		request: "dont|not\\b|never|no [npr]|needn|\\w+n'?t\\b(?<=n't|you \\w+)|stop|quit|avoid|skip|without|refrain|hold off|pause",
		keep: "log|record|journal|remember|memori|sav|stor|not[ei]|keep|document|retain|archive|persist|capture|index|trac|share|repeat|mention|write|hold on|entry",
		talk: "conv|chat|session|discussion|talk|exchange|today|what (?:foll|comes)|\\w+ (?:i|we)\\b(?<=(?:what|ever|things?|stuff) \\w+)|(?:next|last) [pbtm]|my (?:\\w+ )?(?:mess|word|r[ea]|quest)|about m|any of",
		it: "th(?:is|at|ese|e (?:foll|above|rest|details))|it\\b|anything|everything|me\\b|us\\b",
		journal: "journal|daybook|annals|diary",
		notes: "notes|memory|history|books|minutes|transcript|record|(?:your|the) log|search|writing"
	};
	return [
		[
			cue.negative,
			cue.talk,
			negative,
			`(?:${keep}|${kept}|logs|records|writ\\w+|history|memory|search\\w*|show\\w* up|see|read|know|find|leave)\\b`,
			talk
		],
		[
			"forget|erase|delete|wipe|discard|scrub|purge|hide|exclude|omit",
			cue.talk,
			`(?:forget|erase|delete|wipe|discard|scrub|purge|hide|exclude|omit)${upTo(2)} ${talk}`
		],
		[
			cue.request,
			`(?:${cue.keep})\\w*(?: \\w+){0,2} (?:${cue.it})`,
			`${request}${upTo(4)} ${keep}(?: (?:of|on|about|for))? ${it}`
		],
		[
			cue.request,
			"log(?:ging)?\\b|record|journal|remember|memori|note|entr|trace",
			`${request}${upTo(3)} (?:${record}|(?:tak|mak|keep|leav|writ|creat|add)\\w* (?:an? |any )?(?:notes?|records?|entry|entries|trace))${end}`
		],
		[
			cue.request,
			"log|record|journal|remember|memori|save|store|note",
			"my|our|what|any",
			`${request}${upTo(2)} (?:${record}|save|store|note) (?:my|our|what|anything|any of)\\b`
		],
		[
			"skip|no|without|forget",
			"write-?up|note|minutes|entry",
			`(?:skip|no|without|forget) (?:the |an? |any )?(?:write-?up|note[- ]?taking|minutes|notes|entry)(?: this time)?(?:$|[,.!]| please| today)`
		],
		[
			"nothing|none of",
			"get|be",
			`(?:nothing|none of)${upTo(4)} (?:gets?|should be|must be|is to be|needs to be) ${kept}`
		],
		[
			cue.request,
			"down",
			`${request}${upTo(2)} (?:writ(?:e|ing)|jot|not(?:e|ing)|take|put)${upTo(5)} down\\b`
		],
		[
			cue.request,
			cue.journal,
			`${request}${upTo(9)} ${journal}`
		],
		[
			cue.request,
			`(?:in|into|to|on) (?:\\w+ ){0,2}(?:${cue.notes})`,
			`${request}${upTo(7)} (?:in|into|to|on) ${notes}`
		],
		[
			`(?:out of|off|from) (?:\\w+ ){0,3}(?:${cue.journal}|${cue.notes})`,
			"keep|leav|omit|exclud|strik|hid|drop|scr|eras|wip|remov|stay|remain",
			`(?:keep|leav|omit|exclud|strik|hid|drop|scrub|scratch|eras|wip|remov|stay|remain)\\w*${upTo(7)} (?:out of|off(?: of)?|from) (?:(?:\\w+ ){0,2}${journal}|${notes}|the logs?${end})`
		],
		[
			cue.negative,
			`${cue.journal}|notes|record`,
			`${negative}${upTo(6)} (?:for|in|into|to) (?:the|your|my) (?:${journal}|(?:notes|record)${end})`
		],
		[`no (?:more )?(?:${cue.journal}|log|re[cm]|memor|note|entry|trace)`, `(?:^|[,:;] |please |and |leave |make |keep |take )no (?:more )?(?:${journal}|(?:${record}|note[- ]?taking|notes?|records|logs|entry|trace|memory)(?: needed| necessary| of this)?${end})`],
		[
			"disable|suspend|off|mute|alone",
			`${cue.journal}|recording|memory|note`,
			`(?:disable|suspend|turn off|switch off|mute) (?:the |your )?(?:${journal}|journall?ing|recording|memory|note[- ]?taking)|(?:journal\\w*|daybook|recording|memory) (?:off|alone)${end}`
		],
		[
			cue.negative,
			`${kept}|show\\w* up|found|com\\w+ (?:up|back)`,
			"be|get|want|need|like|let",
			`(?:(?:this|that|it)(?: one)?${upTo(2)} ${negative}(?: need)?(?: to)? (?:be|get)|(?:don'?t|do not|wouldn'?t) (?:want|need|like|let)${upTo(5)}) (?:${kept}|show\\w* up|found|com\\w+ (?:up|back))${end}`
		],
		["nobody|no.one|any(?:one|body)", `(?:nobody|no one|no-one|(?:don'?t|do not) (?:want|let) any(?:one|body))(?: else)?${upTo(3)} (?:see|know|read|hear|find)(?: out)?(?: about)?(?: ${it}|$|\\.)`],
		["record", "(?<!\\b(?:read|take|pull|get|comes?)\\b[^,:]{0,30})off[- ](?:the[- ])?record\\b"],
		["between (?:us|our|you|the two)", `(?:just|stays?|remains?|strictly|this is|keep${upTo(2)}|^) ?between (?:us|ourselves|you and (?:me|i)|the two of us)\\b`],
		[
			"(?:private|confidential|personal|secret|sensitive|incognito|yourself|wraps|quiet|unrecorded)\\b",
			"this|that|it|keep|leave|treat|consider|is|was|stay|remain|be|\\w+.s",
			`(?:(?:keep|leave|treat|consider) (?:${talk}|(?:this|that|it)(?: one| all)?)(?: as)?|(?:${talk}|this|that|it)(?:'s| is| was| stays| remains|(?: to| should| must| can) (?:stay|remain|be kept))(?: (?:all|strictly|very|a|kind of|a bit))?) (?:private|confidential|personal|secret|sensitive|incognito|to yourself|under wraps|quiet|unrecorded)(?: matter| stuff)?${end}`
		],
		["private|confiden|incognito|eyes|ears|tell any", `(?:private|confidential) (?:chat|conversation|session)|incognito|in (?:strict )?confidence${end}|confidentially|your (?:eyes|ears) only|(?:don'?t|do not) tell any(?:one|body)`],
		["forget|pretend", `(?<!(?:never|not|n'?t|i'll|to) )forget (?:(?:that )?i (?:ever |just )?(?:said|told|mentioned|asked)|(?:all of )?this${end})|pretend (?:i|you|this|that)${upTo(1)} (?:never|didn'?t)`]
	];
}
function chinese() {
	const upTo = (characters) => `[^，。！？；,!?;]{0,${characters}}?`;
	const end = String.raw`[里中]?[面上]?[了啦吧哈哦啊呀喔嘛]*(?=$|[^\w\u4e00-\u9fff"'“”‘’「」_/-]|就[行好]|即可|谢谢|好[吗不]|行[吗不]|可以吗)`;
	const request = anyOf("(?<![要用需])不(?:要|用|必|需要?|准|许|可以|得|想|希望|愿|值得|方便|适合|该|应该?|能)|[无毋][需须]|没有?必要|勿|甭|禁止|唔[好使]", "(?<![分特区个识级类告性差])别(?![忘人的名])|停止|暂停");
	const journal = "(?:日志|日记|笔记|记忆|记录|档案|备忘录?|本子|历史| ?(?:journal|daybook|annals))";
	const record = anyOf("(?<![忘标登])记(?:录|载|住)?(?:下来?|低|在案|上|着)?", `(?:[到进在入写做作留碰动记]|留下|任何)${journal}`, "写下来?|[写记存]进去|留下?(?:痕迹?|档|底)|存档|归档|外传| ?(?:journal|log)");
	const keep = anyOf(record, "保存|保留|存(?![在取])(?:储|下来|起来)?|留[存下着]?|写|提(?![交供示取高升醒前])|搜到|搜索|查到|看到|知道|泄露");
	const talk = anyOf("(?:这|本|此|今天|我们|咱们)[个次些段轮场的]{0,2}(?:对话|会话|聊天|谈话|讨论|交流|话题?|事[情儿]?|内容)|聊天(?:记录|内容)|对话记录", "(?:刚才|刚刚|接下来|下面|以下|以上|上面|后面|今天|我们?)(?:我?(?:[跟和]你)?[要所]?(?:[说讲聊问]|提到|告诉你)过?的|的?(?:内容|话|对话)|[那这][段句些个])|[这那][件种点]小?事|私事|私人|我的隐私|敏感(?:内容|话题)|关于我");
	const it = "(?:[这那本此][个次些条段句块]|这部分|它)";
	const clause = String.raw`(?<=^|[，。！？；：,.!?;:（(]|[\u4e00-\u9fff] )\s?(?:${it}|今天)?(?:的?(?:改动|修改))?[就都也先请你]{0,3}`;
	const keeping = "[记存留写提搜]|日志|档|备忘|本子|历史|外传|查到|看到|知道|泄露|journal|log|daybook|annals";
	const cue = {
		request: "[不别无毋没勿甭禁唔停]",
		record: "[记留档]|日志|备忘|本子|历史|写下|进去|外传|journal|log|daybook|annals",
		keep: keeping,
		/** A word for keeping, shortly before a phrase ends. */
		ending: `(?:${keeping})[录载住下来低在案上着进去痕迹底储起到索忆子这那本此个次些条段句块部分它任何东内西容里中面了啦吧哈哦啊呀喔嘛]*(?![\\u4e00-\\u9fff](?<![就即谢好行可]))`,
		talk: "[话事聊私]|讨论|交流|内容|关于我|[说讲问到你]过?的|[那这][段句些个]"
	};
	return [
		[
			cue.request,
			cue.keep,
			cue.talk,
			`(?:${request}|不(?=[记存留写]))${upTo(14)}${keep}`,
			talk
		],
		[
			cue.request,
			cue.record,
			cue.ending,
			`${request}${upTo(10)}${record}(?:${it}|任何[东内][西容])?${end}`
		],
		[
			cue.request,
			"[这那本此它]",
			cue.ending,
			`${request}(?:${upTo(3)}${it}${upTo(6)}${keep}|${upTo(2)}${keep}${it})${end}`
		],
		["[记志档].{1,2}[免算省不别]|[记志].{0,4}[关停]|忘|听听", `(?:记录?|日志|日记|笔记|存档)[就先都也]{1,2}(?:免了|算了|省了|不[用必要][写记做]?了?|别[写记做]了?)${end}|把(?:日志|日记|记录|记忆)(?:功能)?先?[关停][了掉]|[就请都][把它这个些]{0,3}忘[了掉]吧?${end}|听听就[好行]`],
		[
			cue.request,
			journal,
			`${request}[往在]${journal}[里中]?面?[写记提留放]|${journal}[里中]面?[就也]?${request}(?:写|记|提|出现)(?:${it}|${end})`
		],
		[
			`${cue.request}|[跳关免]`,
			cue.ending,
			`${clause}(?:${request}再?被?(?!写${end}|(?<=先..?)保存)${keep}|不再?(?:${record}|保存|存)|(?:跳过|关掉|关闭)${journal})${end}|(?<![避难持])免记${end}`
		],
		["保密", `(?:${talk}${upTo(4)}|${clause}|[请帮替给]我?)(?:要|得)?保密`],
		[
			"忘|[删抹]掉",
			cue.talk,
			`${talk}${upTo(6)}(?:忘[掉了]|删掉|抹掉)|(?:忘[掉了记]|删掉|抹掉)${talk}`
		],
		["知|之间|当我没|私下|悄悄|[别何他]人|说出去", `你知我知|你(?:自己)?知道就[行好]|[仅只]限?于?在?(?:你我|我们俩?|咱们?俩?)之间|当我没[说讲提问]|私下(?:[说聊讲]|[跟和]你)|悄悄(?:话|告诉你)|${request}(?:告诉|让)(?:别人|任何人|其他人)|${request}说出去`],
		["私[事人]|隐私|[秘机]密|无痕", `(?:这|${talk})是(?:我的|个人|个)?(?:私事|隐私|秘密|机密|私人的?事)|无痕(?:模式|对话|会话)${end}`]
	];
}
let rules;
const compiled = /* @__PURE__ */ new Map();
function regExpOf(pattern) {
	if (!compiled.has(pattern)) compiled.set(pattern, new RegExp(pattern));
	return compiled.get(pattern);
}
/** Where the wish is, in a sentence in lower case and simplified characters. The Chinese rules run only if it has some. */
function wishIn(sentence) {
	rules ??= {
		latin: english().map((rule) => rule.map((pattern) => String.raw`(?<!\w)(?:${pattern})`)),
		han: chinese()
	};
	const met = [.../[a-z]/.test(sentence) ? rules.latin : [], .../[\u4e00-\u9fff]/.test(sentence) ? rules.han : []].find((rule) => rule.every((pattern) => regExpOf(pattern).test(sentence)));
	return met && regExpOf(met.at(-1)).exec(sentence)?.index;
}
// src/recall/sessions/privacy.ts
const NO_REFUSAL = /\b(?:don'?t|do not|never) (?:forget|hesitate|fail)\b/g;
/** One spelling of each word. 紀錄 is Taiwan's word for a record. */
const normalized = (sentence) => simplified(sentence).toLowerCase().replace(/[‘’＇]/g, "'").replaceAll("纪录", "记录").replace(NO_REFUSAL, "do");
/** Most sentences have no word that any rule needs. */
const MAY_REFUSE = /\b(?:no|not|never|dont|no(?:thing|ne|body)|without|stop|quit|skip|avoid|refrain|pause|out of|off|from|alone|between|forget|pretend|erase|delete|wipe|discard|scrub|purge|hide|exclude|omit|disable|suspend|mute|yourself|wraps|quiet|only)\b|n'?t\b|priva|confiden|personal|secret|sensitive|incognito|unrecorded|[不别无毋没勿甭禁唔停免密私忘删抹知悄跳关听算省]|之间/;
function wishAt(sentence) {
	const text = normalized(sentence);
	return MAY_REFUSE.test(text) ? wishIn(text) : void 0;
}
/** Code and quotations are not the user speaking. */
const QUOTED = /```[^]*?```|`[^`\n]*`|^[ \t]*(?:>|\/\/).*$/gm;
const SENTENCE_END = /(?<=[。！？]|[.!?](?=\s))|[\r\n]/;
/** A longer one is pasted data, with the user's own words at its ends. */
const LONGEST_SPOKEN = 2e3;
const LONGEST_SENTENCE = 200;
const endsOf = (sentence) => sentence.length > LONGEST_SPOKEN ? `${sentence.slice(0, LONGEST_SPOKEN / 2)}"${sentence.slice(-1e3)}` : sentence;
/** The first sentence of the user's `message` that asks for privacy, masked and cut short. */
function asksForPrivacy(message) {
	const found = message.replace(QUOTED, "\"…\"").split(SENTENCE_END).map(oneLine).find((sentence) => wishAt(endsOf(sentence)) !== void 0);
	if (!found) return void 0;
	const masked = mask(found);
	const start = masked.length > LONGEST_SENTENCE ? Math.max(0, (wishAt(masked) ?? 0) - LONGEST_SENTENCE / 4) : 0;
	return clip(sliceWhole(masked, start), LONGEST_SENTENCE);
}
// src/recall/sessions/quiet.ts
const QUIET = /* @__PURE__ */ variant("kind", [/* @__PURE__ */ object({ kind: /* @__PURE__ */ picklist([
	"none",
	"on",
	"off"
]) }), /* @__PURE__ */ object({
	kind: /* @__PURE__ */ literal("wish"),
	sentences: /* @__PURE__ */ array(/* @__PURE__ */ string())
})]);
/** Nobody has said anything. */
const NOT_QUIET = { kind: "none" };
/** The name of a file about `session`, whatever its id holds. */
const fileNameOf = (session) => encodeURIComponent(session).replaceAll(".", "%2E");
/** Whether the session gets no nudges and is left out of search. */
const isQuiet = ({ kind }) => kind === "on" || kind === "wish";
/** The decision after the user's `messages`: `quiet` itself if they change nothing. */
function quietAfter(quiet, messages) {
	if (quiet.kind === "on") return quiet;
	const known = quiet.kind === "wish" ? quiet.sentences : [];
	const all = [.../* @__PURE__ */ new Set([...known, ...messages.flatMap((message) => asksForPrivacy(message) ?? [])])];
	return all.length === known.length ? quiet : {
		kind: "wish",
		sentences: all.slice(-3)
	};
}
/** What a fork or a subagent starts with. */
const inheritedQuiet = (parent) => isQuiet(parent) ? parent : NOT_QUIET;
const pathOf$2 = (home, session) => join(home, "quiet", fileNameOf(session));
/** Differs whenever the stored decision may have changed. */
const quietSignature = (home, session) => signatureAt(pathOf$2(home, session));
/** Whether the decision is an `off` of 0.1.0, which gave one to every ordinary fork without the user saying so. */
const isOldOff = (home, session) => readTextIfPresent(pathOf$2(home, session))?.trim() === "off";
/** The stored decision, if there is one. A damaged file counts as a wish, which is harmless when wrong. */
function readQuiet(home, session) {
	const text = readTextIfPresent(pathOf$2(home, session))?.trim();
	if (text === void 0) return void 0;
	if (text === "on" || text === "off") return { kind: text };
	const parsed = /* @__PURE__ */ safeParse(/* @__PURE__ */ pipe(/* @__PURE__ */ string(), /* @__PURE__ */ parseJson(), QUIET), text);
	return parsed.success ? parsed.output : {
		kind: "wish",
		sentences: []
	};
}
/** Stores the decision in a file that only the user can read. */
const saveQuiet = (home, session, quiet) => replaceFile(pathOf$2(home, session), JSON.stringify(quiet), { mode: 384 });
// src/journal/journal.ts
/** The journal at `place`, whether or not it exists yet. */
const journalAt = (place, caches) => ({
	place,
	cache: caches.of(place)
});
// src/journal/location/project.ts
/** `dir`, then each folder above it. */
function* ancestors(dir) {
	for (let at = dir, below; at !== below; below = at, at = dirname(at)) yield at;
}
/** Whether the real path `path` is `root` or lies under it. */
const isUnder = (root, path) => (path + sep).startsWith(root + sep);
/** The trimmed text of a regular file. Reading a pipe or a device would never end. */
function pointer(file) {
	return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readTextIfPresent(file)?.trim() : void 0;
}
/** Whether `root` has only the `.git/info/exclude` that a later `git init` will keep. */
const awaitsRepository = (root) => existsSync(join(root, ".git", "info")) && !existsSync(join(root, ".git", "HEAD"));
const isBare = (gitDir) => /^\s*bare\s*=\s*true\s*$/m.test(pointer(join(gitDir, "config")) ?? "");
function checkoutAt(root) {
	const dotGit = join(root, ".git");
	if (!existsSync(dotGit) || awaitsRepository(root)) return void 0;
	const link = pointer(dotGit)?.replace(/^gitdir:\s*/, "");
	const gitDir = link ? realFolder(resolve(root, link)) : dotGit;
	const [common, back] = link ? [pointer(join(gitDir, "commondir")), pointer(join(gitDir, "gitdir"))] : [];
	if (!common || !back || realFolder(resolve(gitDir, back)) !== dotGit) return {
		root,
		gitDir,
		commonDir: gitDir,
		...!!link && dirname(gitDir) === root && isBare(gitDir) && {
			main: gitDir,
			bare: true
		}
	};
	const commonDir = realFolder(resolve(gitDir, common));
	if (dirname(dirname(gitDir)) !== commonDir) return {
		root,
		gitDir,
		commonDir: gitDir
	};
	if (basename(commonDir) === ".git") return {
		root,
		gitDir,
		commonDir,
		main: dirname(commonDir)
	};
	return {
		root,
		gitDir,
		commonDir,
		...isBare(commonDir) && {
			main: commonDir,
			bare: true
		}
	};
}
/** The git checkout that `dir` lies in. */
function checkoutOf(dir) {
	for (const root of ancestors(dir)) {
		const checkout = checkoutAt(root);
		if (checkout) return checkout;
	}
}
/** Whether `dir` is the user's home folder. */
const isHome = (dir) => dir === realFolder(homedir());
/** The branch checked out around `dir`, unless it is the default one. */
function featureBranch(dir) {
	const checkout = checkoutOf(dir);
	const branch = checkout && /^ref: refs\/heads\/(.+)$/.exec(pointer(join(checkout.gitDir, "HEAD")) ?? "")?.[1];
	if (!checkout || !branch || branch === ".invalid") return void 0;
	const remote = pointer(join(checkout.commonDir, "refs", "remotes", "origin", "HEAD"))?.replace("ref: refs/remotes/origin/", "");
	return (remote ? [remote] : ["main", "master"]).includes(branch) ? void 0 : branch;
}
/** Where `dir` lies in its checkout, with `/`. */
const subfolderOf = (dir) => relative(checkoutOf(dir)?.root ?? dir, dir).replaceAll(sep, "/");
/** The project's `HEAD`, if the journal has no repository of its own and so may change with the project's branch. */
function trackingBranch({ root, dir }) {
	const checkout = existsSync(join(dir, ".git")) ? void 0 : checkoutOf(root);
	return checkout && pointer(join(checkout.gitDir, "HEAD"));
}
// src/journal/marker.ts
/** The committed file that names a journal and its project. */
const MARKER_FILE = ".daybook.json";
const strings = (value) => [value].flat().filter((item) => typeof item === "string");
function fieldsIn(text) {
	try {
		return recordOf(JSON.parse(text));
	} catch {
		return {};
	}
}
/** A text that is no marker gives an empty one. */
function parseMarker(text) {
	const { ids, projects, notSecret } = fieldsIn(text);
	return {
		ids: strings(ids),
		projects: strings(projects),
		notSecret: strings(notSecret)
	};
}
/** The file's text. Equal markers give equal texts. */
const markerText = (marker) => `${JSON.stringify({
	version: 1,
	...marker
}, null, 2)}\n`;
/** All that any of `markers` says. */
function joinMarkers(...markers) {
	const union = (field) => [...new Set(markers.flatMap((marker) => marker[field] ?? []))].toSorted();
	return {
		ids: union("ids"),
		projects: union("projects"),
		notSecret: union("notSecret")
	};
}
const readMarkerFile = cachingReader((text) => parseMarker(text ?? "{}"));
/** The marker of the journal in `dir`; empty if it has none. */
const readMarker = (dir) => readMarkerFile(join(dir, MARKER_FILE));
/** Adds to the marker of the journal in `dir`. Call it under the journal's lock. */
async function extendMarker(dir, addition) {
	const old = readMarker(dir);
	const text = markerText(joinMarkers(old, addition));
	if (text !== markerText(old)) await replaceFile(join(dir, MARKER_FILE), text);
}
/** Whether two lists of journals' or projects' ids have one in common. */
const sharesId = (a, b) => a.some((id) => b.includes(id));
// src/journal/location/state.ts
/** The state file's path from the workspace's root. */
const STATE_FILE = ".dsh/log-system.json";
/** The name of dsh-annals' journal folder, and Daybook's default in Chinese. */
const ANNALS_FOLDER = "日志";
/** Whether the folder holds dsh-annals' script, which accepts only that plugin's layout. */
const hasAnnalsChecker = (root, folder) => existsSync(join(root, folder, "build-index.mjs"));
/** Whether Daybook keeps a journal in `dir`. One without a marker is known by its repository's exclusions. */
const isDaybookFolder = (dir) => kindAt(join(dir, ".daybook.json")) === "file" || kindAt(join(dir, ".git/info/exclude")) === "file" && readTextIfPresent(join(dir, ".git/info/exclude")).includes(".daybook-tmp-");
const MOST_FOLDERS$1 = 200;
/** The name of the one journal directly under `root`. Of several, none is surely this workspace's. */
function daybookFolderIn(root) {
	const holdsJournal = (name) => {
		try {
			return kindAt(join(root, name)) === "folder" && isDaybookFolder(join(root, name));
		} catch {
			return false;
		}
	};
	const usual = ["daybook", ANNALS_FOLDER].find(holdsJournal);
	if (usual || !existsSync(join(root, ".git"))) return usual;
	const found = readdirSync(root).filter(isFolderName).slice(0, MOST_FOLDERS$1).filter(holdsJournal);
	return found.length === 1 ? found[0] : void 0;
}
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
/** Reads the state file, or infers the state from a journal that is there. An unusable file is reported in `problem`. */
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
	const folder = state.decision ? void 0 : daybookFolderIn(root);
	return folder ? {
		...state,
		decision: "enabled",
		folder
	} : state;
}
/** Throws if `.dsh` is a file or a link, which could lead a write out of the workspace. */
function requireOwnDshFolder(root) {
	const dir = join(root, ".dsh");
	if ((kindAt(dir) ?? "folder") !== "folder") throw new UserError(`${dir} is a link or a file; Daybook writes only into a real folder.`, `${dir} 是链接或文件；Daybook 只写入真实的文件夹。`);
}
/** Saves the state file, keeping the fields that Daybook does not know. */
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
// src/journal/location/locate.ts
/** What `dir` holds. A folder of application logs or of source code can have a journal's name. */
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
	const consent = state.decision ?? {
		ask: "undecided",
		on: "automatic",
		off: "declined"
	}[settings["journal.newWorkspaces"]];
	const format = hasAnnalsChecker(root, folder) ? "annals" : settings["journal.format"] ?? state.format ?? "plain";
	return {
		consent,
		root,
		folder,
		dir: join(root, folder),
		format,
		state,
		sources,
		home: asker.home,
		problem: state.problem
	};
}
/** The journal that the asker's folder lies inside. It is a repository of its own, so the usual search would stop at it. */
function enclosingJournal(asker) {
	for (const dir of ancestors(asker.cwd)) {
		const root = dirname(dir);
		if (!existsSync(join(root, ".dsh")) && basename(dir) !== "日志" && !isDaybookFolder(dir)) continue;
		const state = readState(root);
		const place = state.decision && placeAt(root, state, asker);
		if (place && place.dir === dir) return locate({
			...asker,
			cwd: root
		});
	}
}
/** The journal that serves the asker's folder, or the place of a new one. */
function locate(asker) {
	const inside = enclosingJournal(asker);
	if (inside) return inside;
	const found = checkoutOf(asker.cwd);
	const checkout = found && !isHome(found.main ?? found.root) ? found : void 0;
	const top = checkout?.root ?? asker.cwd;
	const rootFor = (dir) => checkout?.main ? join(checkout.main, relative(top, dir)) : dir;
	let problem;
	for (const dir of ancestors(asker.cwd)) {
		const root = checkout?.bare && readState(dir).decision === "enabled" ? dir : rootFor(dir);
		const state = readState(root);
		problem ??= state.problem;
		if (state.decision || dir === top) return {
			...placeAt(root, state, asker, dir),
			problem
		};
	}
	throw new Error(`${asker.cwd} is not under ${top}`);
}
// src/journal/location/personal.ts
/** The personal journal's name in ids, and the project id in its marker. */
const PERSONAL = "personal";
const FOLDER = "journal";
/** Where the personal journal is. It needs no consent: the user's first entry creates it. */
function personalPlace(home) {
	const root = join(home, PERSONAL);
	const dir = join(root, FOLDER);
	return {
		consent: kindAt(dir) ? "enabled" : "automatic",
		personal: true,
		root,
		folder: FOLDER,
		dir,
		format: "plain",
		state: { folder: FOLDER },
		sources: root,
		home
	};
}
// src/journal/open.ts
/** Where the caller's journal is or would be, even if it was declined. Throws for a remote workspace or a linked folder. */
function placeFor(caller) {
	if (caller.personal) return personalPlace(caller.home);
	if (caller.remote) throw new UserError(`${caller.cwd} is not a folder on this machine. Remote workspaces are not supported.`, `${caller.cwd} 不是本机上的文件夹。不支持远程工作区。`);
	if (kindAt(caller.cwd) !== "folder") throw new UserError(`There is no folder ${caller.cwd}.`, `文件夹 ${caller.cwd} 不存在。`);
	const place = locate(caller);
	if ((kindAt(place.dir) ?? "folder") !== "folder") throw new UserError(`${place.dir} is a link or a file. The journal must be a real folder; use sync to share it.`, `${place.dir} 是链接或文件。日志必须是真实的文件夹；如需共享请使用同步。`);
	return place;
}
/** The workspace has not started a journal, or has declined one. */
var NoJournal = class extends UserError {
	declined;
	constructor({ root, consent, problem }) {
		const declined = consent === "declined";
		const [en, zh] = declined ? [`The journal is declined in ${root}.`, `${root} 已拒绝启用日志。`] : [`${root} has no journal yet.`, `${root} 还没有日志。`];
		super(problem ? `${problem.en} ${en}` : en, (problem?.zh ?? "") + zh);
		this.declined = declined;
	}
};
/** The caller's journal, whether or not it has been started. */
const journalFor = (caller) => journalAt(placeFor(caller), caller.caches);
/** The caller's journal. Throws `NoJournal` unless it is enabled or starts automatically. */
function openJournal(caller) {
	const place = placeFor(caller);
	if (place.consent === "undecided" || place.consent === "declined") throw new NoJournal(place);
	return journalAt(place, caller.caches);
}
/** The id that `typed` spells, in its standard form. Throws if it spells none. */
function requireId(typed) {
	const id = parseId(typed.slice(0, 200));
	if (id) return id;
	const shown = clip(typed, 60);
	throw new UserError(`"${shown}" is not an entry's id, which looks like 2026-11-02#3.`, `“${shown}”不是条目编号；编号形如 2026-11-02#3。`);
}
/** The entry that `typed` names, unmasked. Throws if there is none. */
function requireEntry(journal, listing, typed) {
	const id = requireId(typed);
	const entry = journal.cache.entry(id, listing);
	if (entry) return entry;
	throw new UserError(`There is no entry ${id}. Search the journal for the right id.`, `没有条目 ${id}。请先搜索日志，找到正确的编号。`);
}
/** An entry as it may leave the journal: masked, and marked if it was replaced. */
function forDisplay({ idUncertain: _, replacedFingerprints: __, ...entry }, { catalog: { corrections }, notSecret }) {
	const shown = {
		...entry,
		title: mask(entry.title, notSecret),
		body: mask(entry.body, notSecret)
	};
	const [replacedBy, versions] = [corrections.replacedBy.get(entry.id), corrections.current.get(entry.id)];
	if (entry.preface) shown.preface = mask(entry.preface, notSecret);
	const redirected = corrections.redirected.get(entry.id);
	if (redirected) [shown.replaces, ...shown.alsoReplaces] = redirected;
	if (replacedBy) shown.replacedBy = replacedBy;
	else if (versions) shown.disputedBy = versions.filter((id) => id !== entry.id);
	return shown;
}
/** A finding with its message in the caller's language. */
const problemOf = ({ file, line, level, message, fixable }, { language }) => ({
	file,
	line,
	level,
	message: message[language],
	...fixable && { fixable }
});
const CHINESE_NAMES = {
	title: "标题",
	body: "正文",
	query: "搜索词",
	translation: "译文",
	scope: "范围",
	by: "作者",
	target: "目标",
	path: "路径"
};
/** Throws if `text`, the argument called `name`, is longer than `limit`. */
function requireWithin(name, text, limit) {
	if (!text || text.length <= limit) return;
	throw new UserError(`${name} has ${text.length} characters; the limit is ${limit}. Shorten it.`, `${CHINESE_NAMES[name]}有 ${text.length} 个字符，上限是 ${limit}。请缩短。`);
}
// src/git/repository.ts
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
	"core.longpaths=true",
	"core.alternateRefsCommand="
].flatMap((setting) => ["-c", setting]);
/** Settings that name a program under a name of the repository's choosing, so that each must be found to be switched off. */
const PROGRAM = /^(?:filter|diff|merge|hook|trailer)\..*\.(clean|smudge|process|textconv|driver|command|cmd|event|required)$/s;
/** Variables that a hook or a rebase around us may have set, which would aim git at another repository. */
const AIMED = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|CONFIG)$/;
/** Thrown by every call where git is not installed. */
var GitMissing = class extends UserError {
	constructor() {
		super("git is not installed, so the journal has no history and cannot sync.", "未安装 git，日志没有历史记录，也无法同步。");
	}
};
/** Runs git with no hook, prompt or network unless `env` allows it. Gives its output, or throws its complaint. */
async function runGit(args, { input, env, timeoutMs = 12e4, detached } = {}) {
	const inherited = Object.entries(process.env).filter(([name]) => !AIMED.test(name));
	const child = spawn("git", [...FIXED, ...args], {
		cwd: parse$1(tmpdir()).root,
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
/** Reads the output of `git config --list -z`. */
const parseSettings = (listed) => [...listed.matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g)].map(([, key, value]) => [key, value ?? "true"]);
/** Every setting in force in the repository `gitDir`. */
const settingsOf = async (gitDir) => parseSettings((await runGit([
	`--git-dir=${gitDir}`,
	"config",
	"--list",
	"-z"
])).toString());
/** Git's options that switch off each program that `settings` name. */
const programSwitches = (settings) => settings.filter(([key]) => PROGRAM.test(key)).map(([key]) => `--config-env=${key}=DAYBOOK_EMPTY`);
/** `word` quoted for the shell through which git runs a command, on Windows too. */
const shellWord = (word) => `'${word.replaceAll("'", String.raw`'\''`)}'`;
/** Whether `dir` has a `.git` of its own. */
const hasRepository = (dir) => kindAt(join(dir, ".git")) !== void 0;
/** Git writes through a link in any of these. Its hooks are never run, and people do link them. */
function holdsLink(dir, top = true) {
	return readdirSync(dir, { withFileTypes: true }).some((item) => item.isDirectory() ? (!top || [
		"refs",
		"reftable",
		"logs",
		"info"
	].includes(item.name)) && holdsLink(join(dir, item.name), false) : !item.isFile() && !item.isSocket() && item.name !== "hooks");
}
/** A repository in which git runs no program that its settings name. */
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
	/** A bare repository that this process has just made, so that its settings need no check. */
	static scratch(gitDir, format) {
		return new Repository(gitDir, [`--git-dir=${gitDir}`], /* @__PURE__ */ new Map([["extensions.objectformat", format]]));
	}
	/** The repository whose files are in `dir`. Refuses one that would make git write elsewhere or run a program. */
	static async open(dir) {
		const gitDir = join(dir, ".git");
		if (kindAt(gitDir) !== "folder" || holdsLink(gitDir) || kindAt(join(gitDir, "commondir"))) throw new UserError(`${gitDir} leads out of the journal, so Daybook does not use it.`, `${gitDir} 指向日志之外，Daybook 不会使用它。`);
		const flags = [
			"-C",
			dir,
			`--git-dir=${gitDir}`,
			`--work-tree=${dir}`
		];
		const config = new Map(await settingsOf(gitDir));
		const unsafe = [...config.keys()].find((key) => /^gc\.recentobjectshook$|^filter\.(?:git-|trans)?crypt\./.test(key));
		if (unsafe) throw new UserError(`The journal's git config sets ${unsafe}, which Daybook never runs. Commit by hand.`, `日志的 git 配置设置了 ${unsafe}，Daybook 不会运行它。请手动提交。`);
		flags.push(...programSwitches([...config]));
		if (!config.get("user.name")) flags.push("-c", "user.name=Daybook");
		if (!config.get("user.email")) flags.push("-c", "user.email=daybook@localhost");
		return new Repository(gitDir, flags, config);
	}
	get format() {
		return this.config.get("extensions.objectformat") === "sha256" ? "sha256" : "sha1";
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
	/** The newest commit in the history of both, if any. */
	mergeBase(a, b) {
		return this.run([
			"merge-base",
			a,
			b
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
	/** Writes a blob, and gives its id. */
	store(content) {
		return this.run([
			"hash-object",
			"-w",
			"--no-filters",
			"--stdin"
		], { input: content });
	}
};
// src/journal/location/exclusions.ts
/** dsh-annals' diagnostic log. */
const PROBE_FILE = ".dsh/annals-probe.jsonl";
/** These would carry an entry's old text into the commits. */
const EDITOR_LEFTOVERS = [
	"*~",
	"*.bak",
	".*.sw?",
	".DS_Store"
];
function missingLines(gitDir, patterns) {
	const path = join(gitDir, "info", "exclude");
	if ((kindAt(gitDir) ?? "folder") !== "folder" || kindAt(dirname(path)) === "other" || kindAt(path) === "other") return void 0;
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
/** Outside any repository the patterns wait in `.git/info/exclude`, which `git init` keeps. Nothing else can hide a nested repository. */
function projectPatterns(root, names, evenBeforeInit) {
	if (kindAt(join(root, "HEAD")) && kindAt(join(root, "objects"))) return void 0;
	const awaited = isHome(root) || !evenBeforeInit ? void 0 : {
		root,
		commonDir: join(root, ".git")
	};
	const checkout = checkoutOf(root) ?? awaited;
	const patternOf = (name) => `/${relative(checkout.root, join(root, name)).replaceAll(sep, "/").replace(/[\\*?[\]]/g, "\\$&")}`;
	return checkout && [checkout.commonDir, names.map(patternOf)];
}
const ownFiles = ({ folder }) => [
	STATE_FILE,
	PROBE_FILE,
	ANNALS_TITLE_LIST,
	folder
];
/** Whether the project's `info/exclude` needs no more lines for the journal and Daybook's files. */
function isExcluded(place) {
	const project = projectPatterns(place.root, ownFiles(place), !place.personal);
	return !project || !missingLines(...project);
}
/** Adds the journal and Daybook's files to the project's `info/exclude`. With `names`, adds only those, and only in an existing repository. */
async function excludeFromProject(place, names) {
	const project = projectPatterns(place.root, names ?? ownFiles(place), !names && !place.personal);
	if (project) await exclude(...project);
}
/** Keeps the title list, temporary files and editors' backups out of the journal's own commits. */
const excludeByProducts = (gitDir) => exclude(gitDir, [
	`/${PLAIN_TITLE_LIST}`,
	"/.npmignore",
	`${TEMPORARY_PREFIX}*`,
	"/.daybook-*",
	...EDITOR_LEFTOVERS
]);
/** Gives the journal an `.npmignore`, since npm does not read `info/exclude`. */
async function excludeFromPackages({ dir }) {
	const path = join(dir, ".npmignore");
	if (!kindAt(path)) await writeFile(path, "*\n");
}
/** Whether the project's own repository tracks any file of the journal. */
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
// src/journal/sync/report.ts
const NO_CHANGES = {
	edited: 0,
	kept: 0,
	removed: 0
};
/** The result of a sync that has done nothing yet. */
const emptyResult = (remote) => ({
	remote,
	received: 0,
	sent: 0,
	incoming: NO_CHANGES,
	outgoing: NO_CHANGES,
	renumbered: [],
	disputes: []
});
const addChanges = (a, b) => ({
	edited: a.edited + b.edited,
	kept: a.kept + b.kept,
	removed: a.removed + b.removed
});
/** `result` with what was `done` since. */
const resultAfter = (result, done) => ({
	...result,
	received: result.received + (done.received ?? 0),
	sent: result.sent + (done.sent ?? 0),
	incoming: addChanges(result.incoming, done.incoming ?? NO_CHANGES),
	outgoing: addChanges(result.outgoing, done.outgoing ?? NO_CHANGES),
	renumbered: [...result.renumbered, ...done.renumbered ?? []]
});
function showChanges(lead, { edited, kept, removed }) {
	const parts = [
		edited && words(count(edited, "edit"), `修改 ${edited} 条`),
		kept && words(`${kept} kept or let go`, `保留或取消保留 ${kept} 条`),
		removed && words(count(removed, "removal"), `移除 ${removed} 条`)
	].filter((part) => part !== 0);
	const [en, zh] = [parts.map((part) => part.en).join(", "), parts.map((part) => part.zh).join("，")];
	return parts.length > 0 ? [words(`${lead.en}: ${en}.`, `${lead.zh}：${zh}。`)] : [];
}
/** The sentence that names each entry that has a new number. */
function showRenumbered({ renumbered }) {
	const moves = renumbered.map(({ from, to }) => `${from} → ${to}`).join(", ");
	return words(`New numbers: ${moves}.`, `重新编号：${moves}。`);
}
const showDispute$1 = (ids) => words(`In dispute: ${ids.join(" and ")} correct the same entry. Correct either one to settle it.`, `有分歧：${ids.join("、")} 更正了同一条目。再更正其中任意一条即可解决。`);
/** The report of a sync. */
function showSync(result) {
	const { remote, received, sent } = result;
	const sentences = [
		words(`Synced with ${remote}: ${count(received, "entry", "entries")} received, ${sent} sent.`, `已与 ${remote} 同步：收到 ${received} 条，发出 ${sent} 条。`),
		...showChanges(words("Also received", "另收到"), result.incoming),
		...showChanges(words("Also sent", "另发出"), result.outgoing),
		...result.renumbered.length > 0 ? [showRenumbered(result)] : [],
		...result.disputes.map(showDispute$1)
	];
	return words(sentences.map(({ en }) => en).join(" "), sentences.map(({ zh }) => zh).join(""));
}
/** The status's few words on sync. Empty where the journal cannot sync. */
function showUnsynced({ remote, unsynced }) {
	if (unsynced === void 0) return words("", "");
	if (remote && unsynced === 0) return words("all synced", "已全部同步");
	return words(`${unsynced} not yet synced${remote ? "" : " (no remote)"}`, `${unsynced} 条尚未同步${remote ? "" : "（未设置远程仓库）"}`);
}
// src/journal/display.ts
const same = (text) => text;
/** Styles that leave text as it is. */
const UNPAINTED = {
	bold: same,
	dim: same,
	cyan: same,
	yellow: same,
	red: same,
	green: same
};
/** Replaces control characters, so that stored text cannot drive the terminal. */
const printable = (text) => text.replace(/(?![\n\t])\p{Cc}/gu, "�");
const entries = (n) => count(n, "entry", "entries");
/** The labels shown after an entry's title, such as "kept" or "replaced by". */
function entryMarks(entry) {
	const replaces = [entry.replaces ?? [], entry.alsoReplaces ?? []].flat();
	return [
		entry.journal && !entry.id.startsWith(entry.journal) && words(`in ${entry.journal}`, `项目 ${entry.journal}`),
		entry.byOther && words(`by ${entry.by}`, `作者 ${entry.by}`),
		entry.weak && words("weak match", "弱匹配"),
		entry.replacedBy ? words(`replaced by ${entry.replacedBy}`, `已被 ${entry.replacedBy} 取代`) : entry.keep && words("kept", "保留"),
		entry.replaces && words(`replaces ${someOf(replaces)}`, `取代 ${someOf(replaces)}`),
		entry.written && words(`written ${entry.written}`, `写于 ${entry.written}`),
		entry.goneFiles && words(`cites ${someOf(entry.goneFiles)}, now gone`, `引用的 ${someOf(entry.goneFiles)} 已不存在`),
		entry.disputedBy && words(`in dispute with ${entry.disputedBy.join(", ")}`, `与 ${entry.disputedBy.join("、")} 有分歧`),
		entry.branch && words(`branch ${entry.branch}`, `分支 ${entry.branch}`)
	].filter((mark) => !!mark);
}
/** An entry's id, title and labels on one line. */
function entryHead(entry, language, paint = UNPAINTED) {
	const marks = entryMarks(entry).map((mark) => printable(mark[language]));
	return `${paint.cyan(entry.id)} ${paint.bold(printable(entry.title))}${marks.length > 0 ? paint.yellow(` (${marks.join(", ")})`) : ""}`;
}
const MOST_NAMED = 8;
/** The first few of `items`, and how many are left out. */
const someOf = (items) => items.slice(0, MOST_NAMED).join(", ") + (items.length > MOST_NAMED ? ` … +${items.length - MOST_NAMED}` : "");
const titled = ({ id, title }) => `${id} "${printable(clip(oneLine(title), 200))}"`;
/** Where secrets stand in an entry, without their values. */
function showSecretPlaces(places) {
	const list = (name) => printable(someOf(places.map(name)));
	return words(list(({ line, after }) => `${line > 0 ? `line ${line}` : "the title"}${after && ` after "${after}"`}`), list(({ line, after }) => `${line > 0 ? `第 ${line} 行` : "标题"}${after && `“${after}”之后`}`));
}
/** Says which standing decisions the briefing has no room for. */
const showUnbriefed = (ids) => words(`The briefing has no room for ${someOf(ids)}. Merge standing decisions or let some go, or raise journal.standingTokens.`, `简报已容纳不下 ${someOf(ids)}。请合并或取消部分常设决定，或调高 journal.standingTokens。`);
/** What a write did, and what the writer may want to do next. */
function showWrite({ entry, duplicate, masked, maskedAt, replaced, endsStanding, unbriefed, similar }) {
	const [titles, places] = [someOf(replaced.map(titled)), showSecretPlaces(maskedAt)];
	return sentences(words(`${duplicate ? "Already recorded as" : "Recorded"} ${entry.id}${entry.keep ? ", kept" : ""}.`, `${duplicate ? "此前已记为" : "已记录"} ${entry.id}${entry.keep ? "，保留" : ""}。`), titles && words(`It replaces ${titles}.`, `取代 ${titles}。`), endsStanding && words("That is no longer a standing decision.", "它不再是常设决定。"), masked && words(`${count(masked, "secret")} masked: ${places.en}.`, `已遮盖 ${masked} 处密钥：${places.zh}。`), similar && words(`Still current: ${titled(similar)}. If this outdates it, write it again with replaces.`, `${titled(similar)} 仍然有效；若已过时，请更正它。`), unbriefed && showUnbriefed(unbriefed));
}
/** What starting or declining a journal did. */
function showInit({ enabled, root, made, skipped, backup, sessions, suggestedDocuments = [] }) {
	if (!enabled) return words(`No journal will be kept in ${root}.`, `${root} 不会记日志。`);
	const [first, second, folders] = [
		made.join(", "),
		skipped.join(", "),
		printable(someOf(suggestedDocuments))
	];
	return sentences(words(`The journal is on in ${root}.`, `已在 ${root} 启用日志。`), first && words(`Made: ${first}.`, `新建：${first}。`), second && words(`Already there, skipped: ${second}.`, `已存在，跳过：${second}。`), sessions && words("This project's past sessions are searched too; /daybook sessions off (in a shell, without the slash) ends that.", "此项目的过往会话也会被搜索；用 /daybook sessions off（命令行中不带斜杠）可关闭。"), folders && words(`Notes that could be searched too: ${folders}. To add one: /daybook documents add PATH, or "daybook documents add PATH".`, `还可搜索这些笔记：${folders}。添加方法：/daybook documents add 路径，或 daybook documents add 路径。`), backup && showLost(backup));
}
/** How many documents or sessions are searched, and how many are still to be read. */
function showCoverage({ kind, searchable, unread }) {
	const zh = kind === "document" ? "篇文档" : "个会话";
	return words(`${count(searchable, kind)}${unread ? ` (${unread} more not read yet)` : ""}`, `${searchable} ${zh}${unread ? `（另有 ${unread} ${zh}尚未读取）` : ""}`);
}
/** The journal's status in one phrase. */
function showStatus(status) {
	if (status.backup?.journalGone) return words("the journal is gone", "日志已丢失");
	const parts = [showUnsynced(status), ...(status.coverage ?? []).filter(({ state, searchable, unread }) => state === "on" && searchable + unread > 0).map(showCoverage)].filter((part) => part.en);
	const [en, zh] = [parts.map((part) => part.en).join(", "), parts.map((part) => part.zh).join("，")];
	return {
		enabled: words(`${entries(status.entries)} in ${status.dir}${en && `, ${en}`}`, `${status.dir}，共 ${status.entries} 条${zh && `，${zh}`}`),
		automatic: words(`the first entry will create ${status.dir}`, `写下第一条时会创建 ${status.dir}`),
		undecided: words("not started in this workspace", "此工作区尚未启用"),
		declined: words("declined in this workspace", "此工作区已拒绝启用")
	}[status.consent];
}
/** Names the places from which forgetting cannot erase text. */
const UNREACHED = words("Forgetting cannot reach history that was pushed, git stashes, the project's own history, or DSH's session logs.", "遗忘无法清除已推送的历史、git stash、项目自己的历史，以及 DSH 的会话日志。");
/** Which entries are gone or have lost their numbers, and what the user can do. */
function showVanished(vanished) {
	const list = (...fates) => someOf(vanished.filter(({ fate }) => fates.includes(fate)).map(titled));
	const [gone, cut, renumbered] = [
		list("gone"),
		list("cut"),
		list("renumbered")
	];
	const returned = someOf(vanished.filter(({ fate }) => fate === "returned").map(({ id }) => id));
	return sentences(gone && words(`Gone from the day files: ${gone}.`, `已从日志文件中消失：${gone}。`), cut && words(`Cut short: ${cut}.`, `内容被截断：${cut}。`), renumbered && words(`No longer under their own numbers: ${renumbered}.`, `编号已被改动：${renumbered}。`), (gone || cut || renumbered) && words("\"daybook restore\" or /daybook restore puts them back.", "用 daybook restore 或 /daybook restore 可恢复。"), gone && words("\"daybook forget ID\" confirms that one was meant to go.", "确实要删除的，用 daybook forget 编号 确认。"), returned && words(`Forgotten, but back in the day files: ${returned}. Run "daybook forget ID" again, or "daybook restore ID" to keep it.`, `已遗忘却又出现在日志文件中：${returned}。请再次运行 daybook forget 编号，或用 daybook restore 编号 保留。`));
}
/** The offer of a backup where there is no journal. */
function showLost({ root, entries: size, journalGone, personal }) {
	if (personal) return words(`Your personal journal is gone, but its backup has ${entries(size)}. "daybook restore --personal" brings it back; "daybook init --personal --empty" starts a new one.`, `个人日志已丢失，但备份中有 ${size} 条。用 daybook restore --personal 可恢复；用 daybook init --personal --empty 可另建。`);
	return journalGone ? words(`The journal of ${root} is gone, but its backup has ${entries(size)}. "daybook restore" or /daybook restore brings it back here; "daybook init --empty" or /daybook init --empty starts a new one.`, `${root} 的日志已丢失，但备份中有 ${size} 条。用 daybook restore 或 /daybook restore 可恢复到此处；用 daybook init --empty 或 /daybook init --empty 可另建新日志。`) : words(`This project has a journal of ${entries(size)} in ${root}. "daybook restore" or /daybook restore copies it here from its backup.`, `此项目在 ${root} 有一份日志（${size} 条）。用 daybook restore 或 /daybook restore 可从备份复制到此处。`);
}
/** What a restore brought back. */
function showRestore({ restored, backup, dir, entries: size }) {
	const list = someOf(restored.map(titled));
	if (!backup && !list) return words("Nothing has vanished.", "没有消失的条目。");
	const whole = backup ? words(`Restored ${dir} from the backup of ${backup.at.slice(0, 10)}: ${entries(size)}. `, `已从 ${backup.at.slice(0, 10)} 的备份恢复 ${dir}，共 ${size} 条。`) : words("", "");
	return words(`${whole.en}${list && `Restored ${list}.`}`.trim(), `${whole.zh}${list && `已恢复 ${list}。`}`);
}
/** Says that corrections of one entry disagree, and how that ends. */
const showDispute = (ids) => words(`${ids.join(" and ")} correct the same entry and are in dispute; a correction of either settles it`, `${ids.join(" 与 ")} 更正了同一条目，存在分歧；再更正其中任意一条即可解决`);
/** The entry after it was kept or let go, and the standing decisions that do not fit. */
const showKept = ({ entry, unbriefed }, language, paint = UNPAINTED) => entryHead(entry, language, paint) + (unbriefed.length > 0 ? `\n${showUnbriefed(unbriefed)[language]}` : "");
// src/git/locks.ts
/** Present while our git runs. If it outlives the journal's lock, the lock files in `.git` are a dead writer's. */
const BUSY_FILE = "daybook-busy";
/** Deletes git's lock files. Only for a repository that no live git is using. */
function clearLocks(gitDir) {
	const refs = ["refs", "reftable"].filter((folder) => kindAt(join(gitDir, folder)) === "folder").flatMap((folder) => readdirSync(join(gitDir, folder), { recursive: true }).map((name) => join(folder, String(name))));
	for (const name of [...readdirSync(gitDir), ...refs]) if (name.endsWith(".lock")) rmSync(join(gitDir, name), { force: true });
}
/** Runs `work`, after clearing the locks of a writer that died. Call it under the journal's lock. */
async function withGitLocks({ gitDir }, work) {
	const busy = join(gitDir, BUSY_FILE);
	if (kindAt(busy)) clearLocks(gitDir);
	else writeFileSync(busy, "");
	try {
		return await work();
	} finally {
		rmSync(busy, { force: true });
	}
}
// src/git/create.ts
/** What a conversion makes anew. All else in `.git` is carried over. */
const REBUILT = /^(?:objects|refs|reftable|logs|packed-refs|index|config|shallow|\w*HEAD|daybook-converted)$/;
/** Runs `git init` with no template. `where` ends with the folder. */
async function initRepository(format, ...where) {
	await runGit([
		"init",
		"--quiet",
		"--template=",
		"--initial-branch=main",
		`--object-format=${format}`,
		...where
	]);
}
/** Makes `dir` a repository unless it is one, by default in the format that every git host takes. */
async function createRepository(dir, format = "sha1") {
	const gitDir = join(dir, ".git");
	const kind = kindAt(gitDir);
	if (kind && (kind !== "folder" || kindAt(join(gitDir, "objects")))) return;
	if (kind) clearLocks(gitDir);
	await initRepository(format, dir);
}
/** Rebuilds a repository with all its commits in another object format, since git exchanges none between formats. */
async function convertRepository(old, format) {
	const [dir, fresh] = [dirname(old.gitDir), join(old.gitDir, "daybook-converted")];
	if (await old.resolve("refs/stash")) throw new UserError(`The remote uses ${format}, so the journal's history must be converted. Apply or drop its git stash first.`, `远程仓库使用 ${format}，需要转换日志的历史。请先应用或丢弃其中的 git stash。`);
	await rm(fresh, {
		recursive: true,
		force: true
	});
	await initRepository(format, fresh);
	const converted = await Repository.open(fresh);
	const history = await old.bytes([
		"fast-export",
		"--all",
		"--reencode=no",
		"--signed-tags=strip"
	]);
	await converted.run(["fast-import", "--quiet"], { input: history });
	await converted.run([
		"symbolic-ref",
		"HEAD",
		await old.run(["symbolic-ref", "HEAD"])
	]);
	if (await converted.resolve("HEAD")) await converted.run(["read-tree", "HEAD"]);
	for (const [key, value] of parseSettings(await old.run([
		"config",
		"--local",
		"--list",
		"-z"
	]))) if (!/^extensions\.|^core\.repositoryformatversion$/.test(key)) await converted.run([
		"config",
		"--local",
		key.startsWith("core.") ? "--replace-all" : "--add",
		"--",
		key,
		value
	]);
	for (const name of await readdir(old.gitDir)) if (!REBUILT.test(name)) await cp(join(old.gitDir, name), join(converted.gitDir, name), { recursive: true });
	const retired = join(dir, `.git-before-${format}`);
	await retryWhileInUse(() => rename(old.gitDir, retired));
	await retryWhileInUse(() => rename(join(retired, "daybook-converted", ".git"), old.gitDir));
	await rm(retired, {
		recursive: true,
		force: true
	});
}
// src/journal/files/own-files.ts
/** The journal's files other than day files. All but the marker come from dsh-annals. */
const SUPPORT_FILES = [
	MARKER_FILE,
	".gitattributes",
	"build-index.mjs",
	"log-parse.mjs"
];
/** Whether the file at `path`, from the journal's folder, is part of the journal. */
const isJournalFile = (path) => !!dateOfPath(path) || SUPPORT_FILES.includes(path);
/** Whether `path` is an editor's, as Obsidian's settings and trash are. Those are never committed or synced. */
const isEditorFile = (path) => isEditorPath(path) && !isJournalFile(path) && !/(?:^|\/)\.git\w+$/.test(path);
// src/journal/files/commits.ts
const FAILURE_FILE$1 = "commit-failure";
/** Loose objects spread over up to 256 folders; this many is about twenty commits, and triggers a repack. */
const LOOSE_FOLDERS = 52;
/** Opens the journal's repository, creating it and its exclusions if needed. Returns nothing if git is off or the project tracks the journal. */
async function prepareRepository(place, useGit) {
	const exists = hasRepository(place.dir);
	const tracked = !(exists && isExcluded(place)) && await isTrackedByProject(place);
	if (!tracked) await excludeFromPackages(place);
	if (!useGit || tracked && !exists) return void 0;
	if (!tracked) await excludeFromProject(place);
	await createRepository(place.dir);
	const repository = await Repository.open(place.dir);
	await excludeByProducts(repository.gitDir);
	return repository;
}
/** Throws during the user's merge or rebase, which a commit by Daybook would conclude. */
function requireNoMerge({ gitDir }) {
	if ([
		"MERGE_HEAD",
		"rebase-merge",
		"rebase-apply",
		"CHERRY_PICK_HEAD",
		"REVERT_HEAD"
	].some((name) => kindAt(join(gitDir, name)))) throw new UserError("A merge or rebase is unfinished in the journal. Finish or abort it.", "日志仓库有未完成的合并或变基，请先完成或中止。");
}
/** The paths that differ from the last commit: tracked ones, and new files of the journal. Needs no lock. */
async function uncommittedPaths(repository) {
	return (await repository.bytes([
		"--no-optional-locks",
		"-c",
		"core.excludesFile=/dev/null",
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=all",
		"--ignore-submodules=all"
	])).toString().split("\0").filter(Boolean).filter((item) => item[0] !== "?" || isJournalFile(item.slice(3))).map((item) => item.slice(3));
}
/** Editors' files that are tracked, such as `.obsidian/` and `.trash/`. */
async function trackedEditorFiles(repository) {
	return (await repository.run([
		"ls-files",
		"-z",
		"--",
		".*",
		"*/.*",
		"*~",
		"*.bak",
		"*logseq/*"
	])).split("\0").filter(isEditorFile);
}
/** Commits the journal's changed files, hand edits included. */
async function commitAll(repository, message, { paths, author } = {}) {
	requireNoMerge(repository);
	const changed = paths ?? await uncommittedPaths(repository);
	const dropped = paths && !paths.some(isEditorPath) ? [] : await trackedEditorFiles(repository);
	const stage = (flags, files) => files.length > 0 && repository.run([
		"update-index",
		...flags,
		"-z",
		"--stdin"
	], { input: files.join("\0") });
	if (changed.length + dropped.length === 0) return;
	await stage([
		"--add",
		"--remove",
		"--replace"
	], changed.filter((path) => !dropped.includes(path)));
	await stage(["--force-remove"], dropped);
	const [tree, head] = await Promise.all([repository.run(["write-tree"]), repository.run([
		"rev-parse",
		"HEAD",
		"HEAD^{tree}",
		"--"
	]).catch(() => "")]);
	const [parent, parentTree] = head.split("\n");
	if (tree === parentTree) return;
	const commit = await repository.run([
		"commit-tree",
		tree,
		...parent ? ["-p", parent] : []
	], {
		input: `${message}\n`,
		env: author ? { GIT_AUTHOR_NAME: author } : {}
	});
	await repository.run([
		"update-ref",
		"-m",
		"commit",
		"HEAD",
		commit,
		parent
	]);
	if (readdirSync(join(repository.gitDir, "objects")).length > LOOSE_FOLDERS) await repository.run([
		"repack",
		"-d",
		"-q",
		"-n",
		"--geometric=2"
	]).catch(() => {});
}
/** Runs a step of committing. A failure is not thrown but saved for `commitFailure`, so that it never fails a write. */
async function tryCommitting(journal, step) {
	try {
		return await step();
	} catch (error) {
		const { en, zh } = explain(error);
		const failure = error instanceof GitMissing ? error.words : words(`Entries are saved, but the last commit failed: ${en}`, `条目已保存，但上次提交失败：${zh}`);
		await replaceFile(join(journal.cache.dir, FAILURE_FILE$1), `${failure.en}\0${failure.zh}`, { flush: false }).catch(() => {});
		return;
	}
}
/** Commits, and clears the failure of an earlier commit. */
async function commitChange(journal, repository, message, options) {
	await withGitLocks(repository, () => commitAll(repository, message, options));
	await rm(join(journal.cache.dir, FAILURE_FILE$1), { force: true }).catch(() => {});
}
/** Why the last commit failed, if it did. */
function commitFailure({ cache }) {
	const [en, zh] = readTextIfPresent(join(cache.dir, FAILURE_FILE$1))?.split("\0") ?? [];
	return en && zh ? words(en, zh) : void 0;
}
// src/journal/backup/store.ts
/** The file that describes a backup. */
const ABOUT_FILE = "about.json";
/** The file that holds each original's signature at the time it was copied. */
const SIGNATURES_FILE = "signatures.json";
/** Stands for the signature of a copy that an unfinished backup was to replace or delete. */
const OUTDATED = "outdated";
const ABOUT = /* @__PURE__ */ object({
	/** The journal's parent, and its name. */
	root: /* @__PURE__ */ string(),
	folder: /* @__PURE__ */ pipe(/* @__PURE__ */ string(), /* @__PURE__ */ check(isFolderName)),
	format: /* @__PURE__ */ picklist(FORMATS),
	/** Copied from the journal's marker. */
	ids: /* @__PURE__ */ array(/* @__PURE__ */ string()),
	projects: /* @__PURE__ */ array(/* @__PURE__ */ string()),
	/** Where the journal's parent lies in its project. */
	subfolder: /* @__PURE__ */ string(),
	/** For a journal that the project tracks, what the project had checked out. */
	branch: /* @__PURE__ */ optional(/* @__PURE__ */ string()),
	entries: /* @__PURE__ */ number(),
	/** When it was last brought up to date. */
	at: /* @__PURE__ */ string()
});
/** The folder that holds all backups. */
const backupsFolder = (home) => join(home, "journal-backups");
function readBackup(home, name) {
	const path = join(backupsFolder(home), name);
	try {
		return {
			...parse(ABOUT, JSON.parse(readTextIfPresent(join(path, ABOUT_FILE)))),
			name,
			path
		};
	} catch {
		return;
	}
}
/** Every readable backup under Daybook's home, newest first. */
function listBackups(home) {
	return (existsSync(join(backupsFolder(home), sep)) ? readdirSync(backupsFolder(home)) : []).flatMap((name) => readBackup(home, name) ?? []).toSorted((a, b) => b.at.localeCompare(a.at));
}
const dirOf = ({ root, folder }) => join(root, folder);
/** Whether the journal that was backed up is still where it was. */
function isInPlace(backup) {
	const { ids } = readMarker(dirOf(backup));
	return backup.ids.length > 0 ? sharesId(backup.ids, ids) : kindAt(dirOf(backup)) === "folder";
}
/** The backups that were made of the folder `dir`, whatever it holds now. */
const backupsMadeAt = (backups, dir) => backups.filter((backup) => dirOf(backup) === dir);
/** The backup that this journal keeps up to date. It follows a journal that was moved. */
function backupOf({ place: { dir, home } }) {
	const [backups, { ids }] = [listBackups(home), readMarker(dir)];
	const isOurs = (backup) => sharesId(backup.ids, ids);
	return backupsMadeAt(backups, dir).find((backup) => isOurs(backup) || ids.length === 0 || backup.ids.length === 0) ?? backups.find((backup) => isOurs(backup) && !isInPlace(backup));
}
/** The signatures of the journal's day files and support files, by path from its folder. */
function filesToCopy({ dir, folder }, { days }) {
	const support = SUPPORT_FILES.filter((name) => kindAt(join(dir, name)) === "file");
	return new Map([...days.flatMap((day) => day.files.map(({ file, signature }) => [file.slice(folder.length + 1), signature])), ...support.map((name) => [name, signatureAt(join(dir, name))])]);
}
function savedSignatures({ path }) {
	try {
		return new Map(JSON.parse(readTextIfPresent(join(path, SIGNATURES_FILE))));
	} catch {
		return /* @__PURE__ */ new Map();
	}
}
/** The copies that a backup holds, by path from the journal's folder, each with the signature of its original if that is known. */
function copiedFiles(backup) {
	const [signatures, copies] = [savedSignatures(backup), /* @__PURE__ */ new Map()];
	const folders = kindAt(copyPath(backup, "")) ? [""] : [];
	for (const folder of folders) for (const item of readdirSync(copyPath(backup, folder), { withFileTypes: true })) {
		const path = folder + item.name;
		if (item.isDirectory()) folders.push(`${path}/`);
		else copies.set(path, signatures.get(path) ?? "");
	}
	return copies;
}
/** Where the backup keeps the file at `path` from the journal's folder. */
const copyPath = (backup, path) => join(backup.path, "files", path);
/** The backup's copy of the file at `path`, if it has one. */
const readCopy = (backup, path) => kindAt(copyPath(backup, path)) === "file" ? readFileSync(copyPath(backup, path)) : void 0;
// src/shared/folder-watcher.ts
/** Linux file systems that only this kernel changes: ext2 to 4, Btrfs, XFS, tmpfs, overlay, ZFS, F2FS and bcachefs. */
const LOCAL_FILE_SYSTEMS = /* @__PURE__ */ new Set([
	61267,
	0x9123683e,
	0x58465342,
	16914836,
	0x794c7630,
	801189825,
	0xf2f52010,
	0xca451a4e
]);
/** The system's supply of watches is shared with the host and the user's editor. */
const MOST_FOLDERS = 1e3;
/** Linux queues 16,384 events for a whole process, and Node does not say when more were dropped. */
const MOST_EVENTS = 4e3;
let eventsInProcess = 0;
/** All watchers share the queue, so all give up together, long before it can have overflowed unseen. */
const generation = () => Math.floor(eventsInProcess / MOST_EVENTS);
/** Shares, FUSE and WSL's drives accept a watcher, and then miss what the other side changes. */
function isLocal(realPath) {
	if (process.platform === "win32") return !realPath.startsWith("\\\\");
	if (process.platform === "darwin") return statfsSync(realPath).type === statfsSync("/").type;
	return process.platform === "linux" && LOCAL_FILE_SYSTEMS.has(statfsSync(realPath).type);
}
/** Whether an event is queued before the change that caused it returns. macOS sends it some time later. */
const eventsArePrompt = () => process.platform !== "darwin";
/** Watches folders, each without its subfolders. It never keeps the process alive. */
var FolderWatcher = class {
	#watchers = /* @__PURE__ */ new Map();
	#changed = /* @__PURE__ */ new Set();
	#generation = generation();
	#events = 0;
	#closed = false;
	/** Whether every change since a folder was added has had its event, or will. Once false, it stays so. */
	get reliable() {
		return !this.#closed && this.#generation === generation();
	}
	/** Watches `path`, whose events are named `prefix` and a file's name. False if it cannot be watched reliably. */
	add(path, prefix) {
		if (this.#closed || this.#watchers.has(prefix)) return true;
		try {
			const realPath = realpathSync.native(path);
			if (this.#watchers.size === MOST_FOLDERS || !isLocal(realPath)) return false;
			const watcher = detached(() => watch(realPath, { persistent: false }, (event, name) => {
				eventsInProcess++;
				this.#events++;
				if (!name || event === "rename" && (basename(name) === basename(realPath) || this.#watchers.has(`${prefix}${name}/`)) || !this.reliable) this.close();
				else this.#changed.add(prefix + name);
			}));
			this.#watchers.set(prefix, watcher.on("error", () => this.close()));
			return true;
		} catch {
			return false;
		}
	}
	/** The names that changed since the last call, those whose events were still queued included. */
	async takeChanged() {
		await setImmediate();
		for (let before = -1; before !== this.#events;) {
			before = this.#events;
			await setImmediate();
		}
		const changed = this.#changed;
		this.#changed = /* @__PURE__ */ new Set();
		return changed;
	}
	close() {
		this.#closed = true;
		for (const watcher of this.#watchers.values()) watcher.close();
		this.#watchers.clear();
	}
};
// src/shared/turns.ts
/** A function that runs each `work` once the ones before it have ended, also if they failed. */
function takingTurns() {
	let last = Promise.resolve();
	return (work) => {
		const done = last.then(work);
		last = done.catch(() => {});
		return done;
	};
}
// src/shared/folder-tracker.ts
/** Longer than a tick of the clock that dates files. */
const TICK_MS = process.platform === "win32" ? 17 : 12;
/** Where a folder must be scanned, `recent` spends at most this share of a core on it, within these pauses. */
const RESCAN = {
	load: .02,
	leastMs: 500,
	mostMs: 5e3
};
/** More files than this are examined by a walk, which lets the event loop turn. */
const FEW_EDITS = 100;
/** Waits until the clock has moved on from `changedAt`. A file read after that cannot change and keep its signature. */
async function settle(changedAt) {
	const age = Date.now() - changedAt;
	if (Math.abs(age) < TICK_MS) await setTimeout$1(TICK_MS - age);
}
/** Hidden files, the lock files of editors, and packages. */
const isHidden = (name) => name[0] === "." || name[0] === "~" || name === "node_modules";
const isTemporary = (name) => basename(name).startsWith(TEMPORARY_PREFIX);
const matters = (name) => !isHidden(basename(name)) || isTemporary(name);
function statsOf(path) {
	try {
		return lstatSync(path);
	} catch {
		return;
	}
}
function trackedFile(name, stats, known) {
	const signature = signatureOf(stats);
	const { size = 0, ctimeMs = 0, nlink = 1 } = stats ?? {};
	const hardLinked = nlink > 1;
	if (known?.signature === signature && known.hardLinked === hardLinked) return known;
	return {
		name,
		signature,
		size,
		changedAt: ctimeMs,
		hardLinked
	};
}
const besideFiles = ({ links, unreadable, temporary }) => JSON.stringify([
	links,
	unreadable,
	temporary
]);
/** The contents of one folder and its subfolders. It watches from its second use on, so a single use only scans. */
var FolderTracker = class {
	#dir;
	#contents;
	#hardLinked = [];
	#dirStats;
	#watcher;
	#mayWatch = true;
	#recentUntil = 0;
	#inTurn = takingTurns();
	constructor(dir) {
		this.#dir = join(dir, sep);
	}
	/** With every change that any program made before this call. */
	current() {
		return this.#inTurn(() => eventsArePrompt() ? this.#followEvents() : this.#walk());
	}
	/** Cheaper where `current` must scan, and there up to a few seconds behind other programs. */
	recent() {
		return this.#inTurn(async () => this.#contents && !this.#watcher && performance.now() < this.#recentUntil ? this.#contents : this.#followEvents());
	}
	/** Examines every file, which finds the changes that send no event. */
	scan() {
		return this.#inTurn(() => {
			this.#mayWatch = true;
			return this.#walk();
		});
	}
	/** Stops watching and forgets the contents. The next use starts afresh. */
	release() {
		return this.#inTurn(async () => {
			this.#stopWatching();
			this.#contents = void 0;
			this.#mayWatch = true;
		});
	}
	#stopWatching() {
		this.#watcher?.close();
		this.#watcher = void 0;
	}
	async #followEvents() {
		if (!this.#watcher) return this.#walk();
		const changed = await this.#watcher.takeChanged();
		const [before, now] = [this.#dirStats, this.#dirStats = statsOf(this.#dir)];
		if (now?.ino !== before?.ino || changed.size === 0 && signatureOf(now) !== signatureOf(before)) this.#watcher.close();
		if (!this.#watcher.reliable) return this.#walk();
		const suspects = /* @__PURE__ */ new Set([...[...changed].filter(matters), ...this.#hardLinked]);
		return this.#applyEdits(this.#contents, suspects) ?? this.#walk(suspects);
	}
	/** Spares listing the folders after the usual change. Gives nothing if a name has come or gone. */
	#applyEdits(old, suspects) {
		if (suspects.size > FEW_EDITS) return void 0;
		const edited = [];
		for (const name of suspects) {
			const [known, stats] = [old.files.get(name), statsOf(this.#dir + name)];
			if (!known && !stats && !old.temporary.includes(name) && isTemporary(name)) continue;
			if (!known || !stats?.isFile()) return void 0;
			const file = trackedFile(name, stats, known);
			if (file.hardLinked !== known.hardLinked) return void 0;
			if (file !== known) edited.push([name, file]);
		}
		if (edited.length === 0) return old;
		const files = new Map(old.files);
		for (const [name, file] of edited) files.set(name, file);
		return this.#contents = {
			...old,
			files
		};
	}
	/** Lists every folder. Given `suspects`, it examines only those files and new ones. */
	async #walk(suspects) {
		const [started, old] = [performance.now(), this.#contents];
		if (!suspects) {
			const [before, now] = [this.#dirStats, this.#dirStats = statsOf(this.#dir)];
			if (!this.#watcher?.reliable || now?.ino !== before?.ino) this.#stopWatching();
			if (old && now && this.#mayWatch) this.#watcher ??= new FolderWatcher();
		}
		const contents = {
			files: /* @__PURE__ */ new Map(),
			links: [],
			unreadable: [],
			temporary: []
		};
		let same = true;
		this.#hardLinked = [];
		for (const prefixes = [""]; prefixes.length > 0;) {
			const prefix = prefixes.pop();
			for (const item of this.#list(prefix, contents)) {
				const name = prefix + item.name;
				if (isHidden(item.name)) {
					if (isTemporary(name)) contents.temporary.push(name);
				} else if (item.isFile()) {
					const known = old?.files.get(name);
					const trusted = known && suspects && !suspects.has(name);
					const file = trusted ? known : trackedFile(name, statsOf(this.#dir + name), known);
					contents.files.set(name, file);
					same &&= file === known;
					if (file.hardLinked) this.#hardLinked.push(name);
					if (!trusted && shouldYield()) await yieldToEventLoop();
				} else if (item.isDirectory()) prefixes.push(`${name}/`);
				else if (item.isSymbolicLink()) contents.links.push(name);
			}
		}
		const ended = performance.now();
		this.#recentUntil = ended + Math.min(RESCAN.mostMs, Math.max(RESCAN.leastMs, (ended - started) / RESCAN.load));
		if (old && same && old.files.size === contents.files.size && besideFiles(old) === besideFiles(contents)) return old;
		return this.#contents = contents;
	}
	/** Watching starts before listing, so that no change falls between the two. */
	#list(prefix, contents) {
		const path = this.#dir + prefix;
		if (this.#watcher?.add(path, prefix) === false) {
			this.#stopWatching();
			this.#mayWatch = false;
		}
		try {
			return readdirSync(path, { withFileTypes: true });
		} catch (error) {
			this.#stopWatching();
			if (errorCode(error) !== "ENOENT") contents.unreadable.push({
				name: prefix.slice(0, -1),
				error
			});
			return [];
		}
	}
};
// src/journal/files/listing.ts
const LINKED = words("it is a link, and links are not followed", "这是链接，Daybook 不跟随链接");
const NO_SUCH_DATE = words("the date in its name does not exist; rename the file", "文件名中的日期不存在，请重命名");
const AMBIGUOUS_DATE = words("its name does not say which number is the day and which the month, so it is read as no day; rename it to YYYY-MM-DD.md", "文件名中的日和月无法区分，因此未归入任何一天；请重命名为 YYYY-MM-DD.md");
/** Sorts a day's files into the order in which ids are given. `DATE.md` comes first in any folder, so archiving it changes no id. */
function inIdOrder(date, files) {
	const rank = ({ file }) => `${file.endsWith(`/${date}.md`) ? 0 : 1}${file.slice(file.lastIndexOf("/"), -3)}\0${99 - file.split("/").length}${file}`;
	return files.length > 1 ? files.toSorted((a, b) => rank(a) < rank(b) ? -1 : 1) : files;
}
/** Groups a folder's files by day, and reuses the last result for files that have not changed. */
var Lister = class {
	#root;
	#folder;
	#known = /* @__PURE__ */ new WeakMap();
	#last;
	constructor(root, folder) {
		this.#root = join(root, sep);
		this.#folder = folder;
	}
	listingOf(contents) {
		if (this.#last?.contents !== contents) this.#last = {
			contents,
			listing: this.#group(contents, this.#last?.listing)
		};
		return this.#last.listing;
	}
	async #group(contents, previous) {
		const old = await previous;
		const findings = this.#skipped(contents);
		const others = [];
		const filesByDate = /* @__PURE__ */ new Map();
		let changedAt = 0;
		for (const tracked of contents.files.values()) {
			let known = this.#known.get(tracked);
			if (!known) {
				const { name, signature, size } = tracked;
				const file = `${this.#folder}/${name}`;
				const date = dateOfPath(name);
				known = {
					listed: {
						file,
						path: this.#root + file,
						signature,
						size
					},
					date,
					ambiguous: !date && hasAmbiguousDate(name)
				};
				this.#known.set(tracked, known);
				if (known.date) changedAt = Math.max(changedAt, tracked.changedAt);
				if (shouldYield()) await yieldToEventLoop();
			}
			const { listed, date, ambiguous } = known;
			if (ambiguous) findings.push({
				file: listed.file,
				line: 1,
				level: "warning",
				message: AMBIGUOUS_DATE
			});
			if (date === null) findings.push({
				file: listed.file,
				line: 1,
				level: "error",
				message: NO_SUCH_DATE
			});
			if (!date) others.push(listed);
			else if (filesByDate.has(date)) filesByDate.get(date).push(listed);
			else filesByDate.set(date, [listed]);
		}
		const byDate = /* @__PURE__ */ new Map();
		let same = old?.days.length === filesByDate.size;
		for (const date of [...filesByDate.keys()].toSorted()) {
			const [files, before] = [inIdOrder(date, filesByDate.get(date)), old?.byDate.get(date)];
			const unchanged = before?.files.length === files.length && files.every((file, at) => file === before.files[at]);
			byDate.set(date, unchanged ? before : {
				date,
				files
			});
			same &&= unchanged;
		}
		await settle(changedAt);
		return {
			days: same ? old.days : [...byDate.values()],
			byDate,
			others,
			findings
		};
	}
	#skipped({ unreadable, links }) {
		const at = (name) => ({
			file: name ? `${this.#folder}/${name}` : this.#folder,
			line: 1
		});
		return [...unreadable.map(({ name, error }) => ({
			...at(name),
			level: "error",
			message: explain(error)
		})), ...links.map((name) => {
			const date = dateOfPath(name) ?? void 0;
			return {
				...at(name),
				level: "warning",
				message: LINKED,
				date
			};
		})];
	}
};
// src/journal/format/edit.ts
const LINE_AND_END = new RegExp(`(${LINE_END.source})`);
/** The block's lines out of its file's `lines`, with a wrapped entry line joined. */
const blockLines = ({ head, bodyStart, end }, lines) => [head, ...lines.slice(bodyStart, end)];
/** Returns `text` with each block replaced by the lines that `change` returns for it, if any. */
function editBlocks(text, change) {
	const { blocks, lines } = readDayText(text);
	const parts = text.split(LINE_AND_END);
	for (const block of blocks.toReversed()) {
		const changed = change(block, blockLines(block, lines));
		if (changed) parts.splice(block.start * 2, (block.end - block.start) * 2 - 1, changed.join(parts[1] ?? "\n"));
	}
	return parts.join("");
}
/** An entry's lines with `number` as both list marker and stored number, and the body indented to match. */
function withNumber([head, ...body], number) {
	const { marker = number } = readEntryLine(head);
	const wider = bodyIndent(number) - bodyIndent(marker);
	const indented = (line) => wider >= 0 ? line && " ".repeat(wider) + line : line.replace(new RegExp(`^ {1,${-wider}}`), "");
	return [withField(withMarker(head, number), "n", String(number)), ...body.map(indented)];
}
/** Twelve bits of a title's hash: enough to recognise another machine's copy of a forgotten entry, too few to recover the title. */
const fingerprintOf = (title) => hash$1("sha1", title).slice(0, 3);
/** Stays a heading, a bullet or a paragraph, so that the text around it splits into the same entries. */
function unnumberedStub({ head }) {
	const level = readHeading(head)?.level;
	if (level) return [
		`${"#".repeat(level)} ${FORGOTTEN_TITLE}`,
		"",
		FORGOTTEN_TITLE
	];
	return [BULLET.test(head) ? `- ${FORGOTTEN_TITLE}` : FORGOTTEN_TITLE];
}
/** The lines that replace a forgotten entry. They keep its number, time and `replaces`, and any conflict markers. */
function stubOf(block, lines, of = fingerprintOf(block.title)) {
	const markers = lines.slice(1).filter((line) => [
		CONFLICT_START,
		CONFLICT_MIDDLE,
		CONFLICT_END
	].some((marker) => marker.test(line)));
	if (block.number === null) return [...unnumberedStub(block), ...markers];
	const { n, replaces, was } = block.fields;
	const { form, marked } = readEntryLine(block.head);
	const bare = marked ? block.fields.bare : "yes";
	const [time, rest] = [timeOf(block) ?? void 0, {
		n,
		replaces,
		was,
		forgotten: "yes",
		of,
		bare
	}];
	if (form === "plain") return [formatEntryLine("plain", block.number, {
		time,
		...rest
	}, FORGOTTEN_TITLE), ...markers];
	const body = `${" ".repeat(bodyIndent(block.number))}正文：${FORGOTTEN_TITLE}`;
	return [
		formatEntryLine("brackets", block.number, {
			time,
			tier: "A",
			...rest
		}, FORGOTTEN_TITLE),
		"",
		body,
		...markers
	];
}
// src/journal/vanished/earlier.ts
/** Parses one day's entries from the `texts` of its files, keyed by path from the journal's parent. */
function earlierEntries(date, texts) {
	const files = inIdOrder(date, [...texts.keys()].map((file) => ({
		file,
		path: file
	}))).map(({ file }) => ({
		file,
		...readDayText(texts.get(file))
	}));
	const lines = new Map(files.flatMap(({ file, blocks, lines }) => blocks.map((block) => [`${file}:${block.start + 1}`, blockLines(block, lines)])));
	return entriesOf(date, files).map((entry) => ({
		...entry,
		lines: lines.get(`${entry.file}:${entry.line}`)
	}));
}
/** The earlier entries of the days that `changed` touches. `read` returns each path's earlier bytes, if it existed. */
async function earlierDays({ place: { folder } }, listing, changed, read) {
	const dates = new Set(changed.flatMap((path) => dateOfPath(path) ?? []));
	const present = [...dates].flatMap((date) => listing.byDate.get(date)?.files ?? []);
	const paths = [.../* @__PURE__ */ new Set([...changed.filter(dateOfPath), ...present.map(({ file }) => file.slice(folder.length + 1))])];
	const texts = new Map([...dates].map((date) => [date, /* @__PURE__ */ new Map()]));
	for (const [at, bytes] of (paths.length > 0 ? await read(paths) : []).entries()) if (bytes) texts.get(dateOfPath(paths[at]))?.set(`${folder}/${paths[at]}`, decode(bytes));
	return new Map([...texts].map(([date, files]) => [date, earlierEntries(date, files)]));
}
/** The bytes of each of `paths` in the commit `revision`. `git` runs a command in the repository. */
async function filesAt(git, revision, paths) {
	const output = await git(["cat-file", "--batch"], paths.map((path) => `${revision}:${path.replaceAll("\n", "")}\n`).join(""));
	let at = 0;
	return paths.map(() => {
		const start = output.indexOf("\n", at) + 1;
		const size = Number(/^[\da-f]+ \w+ (\d+)\n$/.exec(output.toString("latin1", at, start))?.[1] ?? -1);
		at = start + size + 1;
		return size < 0 ? void 0 : output.subarray(start, start + size);
	});
}
/** The changed days as the last commit holds them. */
function committedDays(journal, listing, { repository, paths }) {
	return earlierDays(journal, listing, paths, (wanted) => filesAt((args, input) => repository.bytes(args, { input }), "HEAD", wanted));
}
/** The changed days as the project's branch `head` holds them. */
function daysOnBranch(journal, listing, changed, head) {
	const { root, folder } = journal.place;
	const git = (args, input) => runGit([`--git-dir=${checkoutOf(root).gitDir}`, ...args], { input });
	const inProject = (path) => posix.join(subfolderOf(root), folder, path);
	return earlierDays(journal, listing, changed, (wanted) => filesAt(git, head.replace("ref: ", ""), wanted.map(inProject)));
}
const without = (days, isLeftOut) => new Map([...days].map(([date, entries]) => [date, entries.filter((entry) => !isLeftOut(entry, entries))]));
/** The changed days as the backup holds them. */
async function backedUpDays(journal, listing) {
	const backup = backupOf(journal);
	if (!backup) return /* @__PURE__ */ new Map();
	const [copied, present] = [copiedFiles(backup), filesToCopy(journal.place, listing)];
	const changed = [.../* @__PURE__ */ new Set([...copied.keys(), ...present.keys()])].filter((path) => copied.get(path) !== present.get(path));
	const held = await earlierDays(journal, listing, changed, async (paths) => paths.map((path) => readCopy(backup, path)));
	const isOutdated = ({ file }) => copied.get(file.slice(journal.place.folder.length + 1)) === OUTDATED;
	const days = without(held, (entry, ofDay) => {
		const versions = isOwnEntry(entry) && isOutdated(entry) ? ofDay.filter((other) => other === entry || other.file !== entry.file && isSameEntry(other, entry)) : [entry];
		return entry !== (versions.find((one) => !isOutdated(one)) ?? versions[0]);
	});
	const head = trackingBranch(journal.place);
	if (!backup.branch || !head || backup.branch === head) return days;
	const elsewhere = await daysOnBranch(journal, listing, changed, backup.branch);
	return without(days, (entry) => !!elsewhere.get(entry.date)?.some((other) => isSameEntry(other, entry)));
}
/** The entry `id` from the newest commit in which it is not forgotten. */
async function lastCommitted(journal, repository, id) {
	const log = await repository.run([
		"log",
		"--format=",
		"--raw",
		"--no-abbrev",
		"--no-renames",
		"-m"
	]).catch(() => "");
	for (const [, blob, path] of log.matchAll(/^:\d+ 100\d+ \w+ (\w+) \w\t(.*)$/gm)) {
		if (dateOfPath(path) !== dateOfId(id)) continue;
		const [bytes] = await repository.objects([blob]);
		const entry = earlierEntries(dateOfId(id), /* @__PURE__ */ new Map([[`${journal.place.folder}/${path}`, decode(bytes)]])).find((one) => one.id === id && !one.forgotten);
		if (entry) return entry;
	}
}
// src/journal/vanished/record.ts
const RECORD = /* @__PURE__ */ object({ entries: /* @__PURE__ */ array(/* @__PURE__ */ object({
	id: /* @__PURE__ */ pipe(/* @__PURE__ */ string(), /* @__PURE__ */ regex(new RegExp(`^${ID_PATTERN}$`))),
	file: /* @__PURE__ */ string(),
	lines: /* @__PURE__ */ array(/* @__PURE__ */ string()),
	moved: /* @__PURE__ */ optional(/* @__PURE__ */ boolean())
})) });
/** The path of `vanished.json`: in the journal's `.git`, or else in its backup, out of reach of `git clean` and the project's commits. */
function recordPath(journal) {
	const gitDir = join(journal.place.dir, ".git");
	const folder = kindAt(gitDir) === "folder" ? gitDir : backupOf(journal)?.path;
	return folder && join(folder, "vanished.json");
}
/** The entries recorded as vanished. Some may have come back since. */
function readRecord(journal) {
	const path = recordPath(journal);
	if (!path || kindAt(path) !== "file") return [];
	try {
		return parse(RECORD, JSON.parse(readTextIfPresent(path))).entries.flatMap(({ id, file, lines, moved }) => earlierEntries(dateOfId(id), /* @__PURE__ */ new Map([[file, lines.join("\n")]])).slice(0, 1).map((entry) => ({
			entry: {
				...entry,
				id,
				lines
			},
			fate: moved ? "moved" : "gone"
		})));
	} catch (error) {
		const cause = explain(error).en;
		throw new UserError(`${path}, which holds vanished entries, cannot be read (${cause}). Mend or delete it.`, `无法读取保存着消失条目的 ${path}（${cause}）。请修正或删除该文件。`);
	}
}
/** Makes the record hold exactly `absent`. Call it under the journal's lock. */
async function writeRecord(journal, absent) {
	const path = recordPath(journal);
	if (!path) return void 0;
	if (absent.length === 0) return kindAt(path) && rm(path);
	const entries = absent.map(({ entry: { id, file, lines, number, time }, fate }) => ({
		id,
		file,
		lines: fate === "moved" ? [`${number}. [time=${time}] **moved**`] : lines,
		moved: fate === "moved" || void 0
	}));
	const text = `${JSON.stringify({
		version: 1,
		entries
	}, null, 2)}\n`;
	if (kindAt(path) !== "file" || text !== readTextIfPresent(path)) await replaceFile(path, text);
}
// src/journal/vanished.ts
/** The day's entries, or nothing if one of its files cannot be read: they may well be there. */
function entriesNow(listing, date) {
	const { files, entries } = loadDay(listing.byDate.get(date) ?? {
		date,
		files: []
	});
	return files.some((file) => file.unreadable || file.damage && file.bytes.length === 0) ? void 0 : entries;
}
function absentSince(earlier, listing, withTyped) {
	const days = [...earlier].map(([date, entries]) => [entries, entriesNow(listing, date)]);
	const nearby = days.flatMap(([, now]) => now ?? []);
	return days.flatMap(([then, now]) => now ? absentEntries(then, now, nearby, withTyped) : []);
}
/** Of the recorded entries, those that have not come back. */
function stillAbsent(recorded, listing) {
	return [...new Set(recorded.map(({ entry }) => entry.date))].flatMap((date) => {
		const [ofDay, now] = [recorded.filter(({ entry }) => entry.date === date), entriesNow(listing, date)];
		if (!now) return ofDay;
		const entries = ofDay.filter(({ fate }) => fate !== "moved").map(({ entry }) => entry);
		return [
			...absentOwnEntries(entries, now, true),
			...absentTypedEntries(entries, now),
			...ofDay.filter(({ fate }) => fate === "moved")
		];
	});
}
/** The journal's uncommitted paths. A broken repository gives nothing here; the next commit reports it. */
async function uncommittedIn({ place: { dir } }) {
	try {
		const repository = hasRepository(dir) ? await Repository.open(dir) : void 0;
		return repository && {
			repository,
			paths: await uncommittedPaths(repository)
		};
	} catch {
		return;
	}
}
/** The entries that the backup holds, the files have lost, and `vanished.json` does not list yet. */
async function absentOnlyInBackup(journal, listing) {
	const recorded = new Set(readRecord(journal).map(keyOf$2));
	return absentSince(await backedUpDays(journal, listing), listing, !hasRepository(journal.place.dir)).filter((item) => !recorded.has(keyOf$2(item)));
}
const keyOf$2 = ({ entry }) => `${entry.date} ${entry.time ? `${entry.number} ${entry.time}` : wordsOf(entry)}`;
async function findAbsent(journal, listing, uncommitted) {
	const found = [
		...stillAbsent(readRecord(journal), listing),
		...uncommitted ? absentSince(await committedDays(journal, listing, uncommitted), listing, true) : [],
		...await absentOnlyInBackup(journal, listing).catch(() => [])
	];
	const seen = /* @__PURE__ */ new Set();
	return withFreeIds(found.filter((item) => {
		const keys = [keyOf$2(item), ...item.now ? [item.now.id] : []];
		const isNew = !keys.some((key) => seen.has(key));
		for (const key of isNew ? keys : []) seen.add(key);
		return isNew;
	}), (date) => journal.cache.entriesOn(date, listing));
}
/** An unnumbered entry keeps its id, unless something typed since has taken it. */
function withFreeIds(absent, entriesOn) {
	const given = /* @__PURE__ */ new Set();
	const isPresent = (id, date) => entriesOn(date).some((entry) => entry.id === id);
	const wanted = new Set(absent.map(({ entry }) => entry.id));
	return absent.map((item) => {
		const { date, number } = item.entry;
		let { id } = item.entry;
		const isFree = () => !given.has(id) && !isPresent(id, date) && (id === item.entry.id || !wanted.has(id));
		if (number === null) for (let holder = 1; !isFree(); holder++) id = formatId(date, null, holder);
		given.add(id);
		return {
			...item,
			entry: {
				...item.entry,
				id
			}
		};
	});
}
/** Finds what is absent and saves it, so that the files can be committed. Call it under the journal's lock. */
async function recordAbsent(journal, uncommitted) {
	const absent = await findAbsent(journal, await journal.cache.list(), uncommitted ?? await uncommittedIn(journal));
	await writeRecord(journal, absent);
	return absent;
}
/** Whether the user is to be told. A stub, or an entry moved to another day, only keeps its number taken. */
const needsAttention = ({ entry, fate }) => fate !== "moved" && !(fate === "gone" && entry.forgotten);
/** Those of `absent` that need the user's attention, with their titles masked. */
function asVanished({ place }, absent) {
	const notSecret = new Set(absent.length > 0 ? readMarker(place.dir).notSecret : []);
	return absent.filter(needsAttention).map(({ entry: { id, title, file }, fate }) => ({
		id,
		title: mask(title, notSecret),
		file,
		fate
	}));
}
/** What another program writes meanwhile is in its commit and backup, and not in `listing`. So a loss is checked against a new one. */
async function absentWithoutLock(journal, listing, retries = 3) {
	const absent = await findAbsent(journal, listing, await uncommittedIn(journal));
	const newer = absent.length > 0 && retries > 0 ? await journal.cache.list() : listing;
	return newer === listing ? absent : absentWithoutLock(journal, newer, retries - 1);
}
const known$1 = /* @__PURE__ */ new WeakMap();
function recordSignature(journal) {
	const path = recordPath(journal);
	return path ? signatureAt(path) : "";
}
/** The entries absent from `snapshot`. It writes nothing, and is cached until the files change. */
function absentFrom(journal, snapshot) {
	const record = recordSignature(journal);
	if (known$1.get(snapshot)?.record !== record) known$1.set(snapshot, {
		record,
		absent: absentWithoutLock(journal, snapshot.listing)
	});
	return known$1.get(snapshot).absent;
}
/** After a write that found nothing absent: spares the next check, if `added` is all that has changed since `before`. */
async function skipCheckAfterWrite(journal, before, added) {
	const now = await journal.cache.snapshot();
	const otherDays = ({ days }) => days.filter(({ date }) => date !== added.date);
	const [old, current] = [otherDays(before.listing), otherDays(now.listing)];
	if (old.length === current.length && old.every((day, at) => day === current[at]) && isDeepStrictEqual(journal.cache.entriesOn(added.date, now.listing), [...before.entries, added])) known$1.set(now, {
		record: recordSignature(journal),
		absent: Promise.resolve([])
	});
}
/** Throws if entries have vanished, since a sync would spread the loss. Call it under the journal's lock. */
async function requireNothingVanished(journal) {
	const vanished = asVanished(journal, await recordAbsent(journal));
	if (vanished.length === 0) return;
	const { en, zh } = showVanished(vanished);
	throw new UserError(`Nothing was synced. ${en}`, `未同步任何内容。${zh}`);
}
/** Takes entries that were restored or forgotten off the record. Call it under the journal's lock. */
function dropFromRecord(journal, settled) {
	const keys = new Set(settled.map(keyOf$2));
	return writeRecord(journal, readRecord(journal).filter((item) => !keys.has(keyOf$2(item))));
}
// src/journal/location/project-id.ts
/** The root commit of the project around `dir`, which all its clones share. Empty where that cannot be known. */
async function projectIdsOf(dir) {
	const checkout = checkoutOf(dir);
	if (!checkout || isHome(checkout.root) || kindAt(join(checkout.commonDir, "shallow"))) return [];
	return (await runGit([
		`--git-dir=${checkout.gitDir}`,
		"rev-list",
		"--max-parents=0",
		"--first-parent",
		"HEAD",
		"--"
	]).catch(() => "")).toString().match(/^[\da-f]{40,64}$/gm) ?? [];
}
/** Those of `commits` that the project around `dir` has. Unlike finding its root commit, this is quick in any project. */
async function commitsInProject(dir, commits) {
	const [checkout, names] = [checkoutOf(dir), commits.filter((commit) => /^[\da-f]{40,64}$/.test(commit))];
	if (!checkout || names.length === 0) return [];
	return (await runGit([
		`--git-dir=${checkout.gitDir}`,
		"cat-file",
		"--batch-check"
	], { input: names.map((name) => `${name}\n`).join("") }).catch(() => "")).toString().match(/^[\da-f]+(?= commit )/gm) ?? [];
}
// src/journal/backup/lost.ts
const hasIdentity = (dir) => readMarker(dir).ids.length > 0 || hasRepository(dir);
/** Whether every name in the folder fits. Checking for the title list first avoids listing thousands of files. */
const holdsOnly = (dir, fits) => !kindAt(join(dir, "INDEX.md")) && (kindAt(dir) !== "folder" || readdirSync(dir).every(fits));
function backupOfEmptied({ place }) {
	if (hasIdentity(place.dir)) return void 0;
	const empty = holdsOnly(place.dir, (name) => name.startsWith("."));
	const backups = listBackups(place.home);
	const [ofFolder, ofRoot] = [backupsMadeAt(backups, place.dir), backups.filter(({ root }) => root === place.root)];
	const ofEmpty = () => place.state.folder ? [...ofFolder, ...ofRoot.filter((one) => !isInPlace(one))] : ofRoot;
	return (empty ? ofEmpty() : ofFolder).find(({ entries, ids, branch }) => {
		const onOtherBranch = branch !== void 0 && branch !== trackingBranch(place);
		return entries > 0 && (empty || ids.length > 0) && !onOtherBranch;
	});
}
/** Whether the journal's folder has a backup but no longer holds the journal that was backed up. */
const isEmptied = (journal) => backupOfEmptied(journal) !== void 0;
/** The backups of this project's journal, the fullest first. */
async function backupsOfProject({ place }) {
	const backups = listBackups(place.home).filter((backup) => backup.entries > 0 && backup.subfolder === subfolderOf(place.sources));
	const shared = await commitsInProject(place.sources, backups.flatMap((backup) => backup.projects));
	return backups.filter((backup) => sharesId(backup.projects, shared)).toSorted((a, b) => b.entries - a.entries);
}
/** Another project can come to lie where a deleted one was. */
async function isOfOtherProject({ projects }, { place }) {
	return !(place.personal || projects.length === 0 || (await commitsInProject(place.sources, projects)).length > 0) && (await projectIdsOf(place.sources)).length > 0;
}
/** The backup to offer where the journal is missing: this folder's own, or that of another clone of the project. */
async function backupOnOffer(journal) {
	const { dir } = journal.place;
	if (hasIdentity(dir)) return void 0;
	const unused = holdsOnly(dir, () => false);
	const elsewhere = async () => (await backupsOfProject(journal)).find(({ root }) => root !== journal.place.root);
	const emptied = backupOfEmptied(journal);
	return emptied && !await isOfOtherProject(emptied, journal) ? emptied : unused ? elsewhere() : void 0;
}
/** What the user is shown of a backup. */
const summaryOf = (backup) => {
	const { name, root, folder, entries, at } = backup;
	return {
		name,
		root,
		folder,
		entries,
		at,
		personal: backup.projects.includes(PERSONAL),
		journalGone: !isInPlace(backup) || !kindAt(root)
	};
};
/** The journal is gone, and its backup is not. */
var JournalLost = class extends UserError {
	constructor(backup) {
		const { en, zh } = showLost(summaryOf(backup));
		super(en, zh);
	}
};
/** Throws rather than let an empty journal be started where the only copy of the old one is its backup. */
async function requireNotLost(caller) {
	const journal = journalFor(caller);
	const backup = await backupOnOffer(journal);
	if (backup && (backup.root === journal.place.root || !isInPlace(backup))) throw new JournalLost(backup);
}
/** The offer of a backup, if the caller has no journal and there is one. */
async function backupOffer(caller) {
	const backup = await backupOnOffer(journalFor(caller));
	return backup && showLost(summaryOf(backup));
}
// src/journal/backup/back-up.ts
/** Says why the last backup failed. It lies in the journal, since the usual cause is a home that cannot be written. */
const FAILURE_FILE = ".daybook-backup-failed";
/** Files in `.git` that are rebuilt on restoring, temporary, or programs. */
const NOT_COPIED = /^(?:index|hooks|daybook-.*|COMMIT_EDITMSG|.*\.lock|\.?tmp[-_].*)$/;
/** References come first and packs last, so that a commit or a repack meanwhile leaves no object out. */
function repositoryFiles(dir, folder = ".git") {
	const items = kindAt(join(dir, folder)) === "folder" ? readdirSync(join(dir, folder), { withFileTypes: true }) : [];
	const order = (name) => Number(name === "objects" || name === "pack");
	return items.filter(({ name }) => !NOT_COPIED.test(name) || folder.startsWith(".git/refs")).toSorted((a, b) => order(a.name) - order(b.name)).flatMap((item) => {
		const path = `${folder}/${item.name}`;
		if (item.isDirectory()) return repositoryFiles(dir, path);
		return item.isFile() ? [[path, /\/[\da-f]{2}\/[\da-f]{38,}$/.test(path) ? "object" : signatureAt(join(dir, path))]] : [];
	});
}
const placeIn$1 = (about) => [
	about?.root,
	about?.folder,
	about?.branch
];
var ChangedMeanwhile = class extends Error {};
/** The days whose old copies must stay: until a loss is on record, the backup may be all that holds those entries. */
async function daysToPreserve(journal, listing, settledDays) {
	const lost = (await absentOnlyInBackup(journal, listing)).filter(needsAttention);
	return new Set(lost.map(({ entry }) => entry.date).filter((date) => !settledDays.includes(date)));
}
async function describeJournal(place, { ids, projects }, entries) {
	return {
		root: place.root,
		folder: place.folder,
		format: place.format,
		ids,
		projects,
		subfolder: subfolderOf(place.sources),
		branch: trackingBranch(place) && await isTrackedByProject(place) ? trackingBranch(place) : void 0,
		entries,
		at: (/* @__PURE__ */ new Date()).toISOString()
	};
}
/** Those of `paths` whose day has another of them. Entries may have moved between such files. */
function sharingDays(paths) {
	const byDate = /* @__PURE__ */ new Map();
	for (const path of paths) {
		const date = dateOfPath(path);
		if (date) byDate.set(date, [...byDate.get(date) ?? [], path]);
	}
	return [...byDate.values()].filter((ofDay) => ofDay.length > 1).flat();
}
/** Copies the files that have changed since the last backup, and deletes the copies of those that are gone. */
async function copyChanges(journal, backup, settledDays) {
	const { place } = journal;
	const { listing, catalog } = await journal.cache.snapshot();
	const marker = readMarker(place.dir);
	const copied = copiedFiles(backup);
	const present = new Map([...filesToCopy(place, listing), ...repositoryFiles(place.dir)]);
	const preserved = await daysToPreserve(journal, listing, settledDays);
	const isPreserved = (path) => preserved.size > 0 && preserved.has(dateOfPath(path) ?? "");
	const changed = [...present.keys()].filter((path) => present.get(path) !== copied.get(path) && !isPreserved(path));
	const removed = [...copied.keys()].filter((path) => !present.has(path) && !isPreserved(path));
	const about = await describeJournal(place, marker, catalog.total);
	if (changed.length + removed.length === 0 && isDeepStrictEqual(placeIn$1(backupOf(journal)), placeIn$1(about))) return;
	const saveSignatures = () => replaceFile(join(backup.path, SIGNATURES_FILE), JSON.stringify([...copied]), { flush: false });
	const outdated = sharingDays([...changed, ...removed]).filter((path) => copied.has(path));
	for (const path of outdated) copied.set(path, OUTDATED);
	if (outdated.length > 0) await saveSignatures();
	const isObject = (path) => Number(path.startsWith(".git/objects/"));
	for (const path of changed.toSorted((a, b) => isObject(b) - isObject(a))) {
		const bytes = await readFile(join(place.dir, path));
		if (!isObject(path) && signatureAt(join(place.dir, path)) !== present.get(path)) throw new ChangedMeanwhile();
		await replaceFile(copyPath(backup, path), bytes, { flush: false });
		copied.set(path, present.get(path));
	}
	if (isEmptied(journal)) return;
	for (const path of removed) {
		await rm(copyPath(backup, path), { force: true });
		copied.delete(path);
	}
	await saveSignatures();
	await replaceFile(join(backup.path, ABOUT_FILE), `${JSON.stringify({
		version: 1,
		...about
	}, null, 2)}\n`);
}
async function copyJournal(journal, settledDays) {
	const { dir } = journal.place;
	const name = hash$1("sha1", [dir, ...readMarker(dir).ids].join()).slice(0, 8);
	const path = backupOf(journal)?.path ?? join(backupsFolder(journal.place.home), name);
	await mkdir(path, {
		recursive: true,
		mode: 448
	});
	await withLock(path, async () => {
		for (let attempt = 1; kindAt(dir) && !isEmptied(journal); attempt++) try {
			return await copyChanges(journal, { path }, settledDays);
		} catch (error) {
			if (attempt === 10 || !(error instanceof ChangedMeanwhile || errorCode(error) === "ENOENT")) throw error;
		}
	});
}
const queues = /* @__PURE__ */ new Map();
/** Updates the backup. A day that has lost entries keeps its old copy, unless it is in `settledDays`. A failure is thrown, and saved for `backupFailure`. */
function backUp(journal, settledDays = []) {
	const { dir } = journal.place;
	const [key, failure] = [`${journal.place.home}\0${dir}`, join(dir, FAILURE_FILE)];
	const before = queues.get(key);
	if (before?.waiting && settledDays.length === 0) return before.last;
	async function run() {
		await before?.last.catch(() => {});
		await setImmediate();
		queue.waiting = false;
		try {
			if (kindAt(dir) !== "folder" || isEmptied(journal)) return;
			await copyJournal(journal, settledDays);
			if (kindAt(failure)) await rm(failure, { force: true });
		} catch (error) {
			await rm(failure, { force: true }).catch(() => {});
			await writeFile(failure, explain(error).en || "the files keep changing", { flag: "wx" }).catch(() => {});
			throw error;
		} finally {
			if (queues.get(key) === queue) queues.delete(key);
		}
	}
	const queue = {
		last: run(),
		waiting: true
	};
	queues.set(key, queue);
	return queue.last;
}
/** Starts `backUp`, and does not wait for it. */
const backUpSoon = (journal) => void backUp(journal).catch(() => {});
/** Why the last backup failed, if it did. */
function backupFailure({ place }) {
	const path = join(place.dir, FAILURE_FILE);
	const cause = kindAt(path) === "file" && readTextIfPresent(path)?.slice(0, 500);
	return cause ? words(`Entries are saved, but the last backup failed: ${cause}`, `条目已保存，但上次备份失败：${cause}`) : void 0;
}
// src/journal/caller.ts
/** The caller who works in `cwd`, with the settings in force there. */
function callerIn(store, caches, cwd, now, browserZone) {
	const { settings } = store.resolve(cwd);
	return {
		cwd,
		settings,
		store,
		home: store.home,
		caches,
		language: store.language(settings),
		zone: () => store.zone(settings, browserZone),
		now
	};
}
/** The caller's date and time, in their zone. */
const localNow = ({ now, zone }) => localTime(now, zone());
// src/recall/documents/named.ts
/** The setting that names documents. */
const SETTING = "journal.documents";
/** The fault of a name that leads to nothing. */
const MISSING = words("it does not exist", "它不存在");
const NOT_MARKDOWN = words("it is neither a folder nor a Markdown file", "它既不是文件夹，也不是 Markdown 文件");
/** Whether a file of this name can be a document. */
const isMarkdown = (name) => withoutExtension(name) !== name;
/** `name` without its Markdown extension. */
const withoutExtension = (name) => name.replace(/\.(?:md|markdown|mdx|md\.txt)$/i, "");
/** Whether `path` is `folder` or lies under it. */
function isWithin(folder, path) {
	const way = relative(folder, path);
	return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
/** How an absolute path is shown and stored: with `/`, and from the workspace if it lies in it. */
function nameOf(path, { sources, root }) {
	const base = [sources, root].find((folder) => isWithin(folder, path));
	return (base ? relative(base, path) || "." : path).replaceAll(sep, "/");
}
/** The absolute path that `typed` means in the folder `from`. It may start with `~`, and have `\` on any system. */
const pathFrom = (from, typed) => resolve(from, typed.replaceAll("\\", "/").replace(/^~(?=$|\/)/, homedir));
/** Whether the setting would read `name` back as it is. A folder called `~` would become the home folder. */
const canBeNamed = (name, { root }) => pathFrom(root, name.trim()) === resolve(root, name);
/** What is at `path`, if documents may be read from there. */
function examine(path, { sources, root }) {
	const inProject = (one) => isWithin(sources, one) || isWithin(root, one);
	const real = realFolder(path);
	if (!inProject(real) && [...ancestors(dirname(path))].some((folder) => inProject(realFolder(folder)))) return {
		path,
		fault: words(`a link leads from it out of the project; to search what is there, add ${real}`, `它经由链接通向项目之外；如需搜索那里的内容，请添加 ${real}`)
	};
	try {
		const kind = kindAt(real);
		if (kind === "folder" || kind === "file" && isMarkdown(real)) return {
			path: real,
			kind
		};
		return {
			path,
			fault: kind ? NOT_MARKDOWN : MISSING
		};
	} catch (error) {
		return {
			path,
			fault: errorCode(error) === "ENAMETOOLONG" ? MISSING : explain(error)
		};
	}
}
/** A worktree has its own copy of what git tracks, and shares the rest with the main checkout. */
function examineInProject(typed, place) {
	const path = pathFrom(place.root, typed);
	if (place.sources === place.root || !isWithin(place.root, path)) return examine(path, place);
	const own = examine(join(place.sources, relative(place.root, path)), place);
	return own.fault === MISSING ? examine(path, place) : own;
}
/** What is named for the whole project, then what the folders from the caller's up to the project's add. */
function namedFor({ store, cwd }, place) {
	const { settings, own } = store.resolve(place.root);
	const project = settings[SETTING].map((typed) => ({
		typed,
		holder: place.root,
		...examineInProject(typed, place)
	}));
	const holders = [...ancestors(cwd)].filter((folder) => folder !== place.root && folder.length >= place.sources.length);
	const global = own["journal.documents"] ? store.resolve().settings[SETTING] : settings[SETTING];
	return [...project.filter(({ typed, path, fault }) => fault !== MISSING || !global.includes(typed) || !isWithin(place.root, path)), ...holders.flatMap((holder) => (store.resolve(holder).own["journal.documents"] ?? []).map((typed) => ({
		typed,
		holder,
		...examine(pathFrom(holder, typed), place)
	})))];
}
// src/recall/documents/id.ts
/** `line` counts from 1. */
const formatDocumentId = (file, line) => `doc:${file}:${line}`;
/** The file and the line that `text` names. Without a line, it means the first. */
function parseDocumentId(text) {
	const [, file, line = 1] = /^doc:(.+?)(?::(\d{1,9}))?$/s.exec(text) ?? [];
	return file && isMarkdown(file) ? {
		file,
		line: Number(line)
	} : void 0;
}
// src/recall/documents/files.ts
/** A larger file is a dump or an export, not something that a person wrote. */
const MOST_BYTES = 2e6;
/** Why a larger file is skipped. */
const TOO_LARGE = words("it is larger than 2 MB", "文件超过 2 MB");
const LEADS_OUT = words("it is a link that leads out of the folder", "这是通向文件夹之外的链接");
/** A formatter may have changed the lines around it. */
const TITLE_LIST_MARK = PLAIN_TITLE_LIST_HEAD.trim().split("\n").at(-1);
/** A user's own `INDEX.md` is a document like any other. */
function isTitleList(path) {
	if (basename(path) !== "INDEX.md") return basename(path) === ANNALS_TITLE_LIST;
	try {
		const [head, file] = [Buffer.alloc(400), openSync(path, "r")];
		try {
			return readSync(file, head) === 0 || decode(head).includes(TITLE_LIST_MARK);
		} finally {
			closeSync(file);
		}
	} catch {
		return false;
	}
}
const isDocument = (name, path) => isMarkdown(name) && !isEditorPath(name) && !isTitleList(path);
const inJournals = /* @__PURE__ */ new WeakMap();
/** The documents among the files of no day in the journal's folder. */
function foundInJournal(others, { dir, folder }) {
	if (inJournals.has(others)) return inJournals.get(others);
	const files = others.map((file) => [file.file.slice(folder.length + 1), file]).filter(([name, { path }]) => isDocument(name, path));
	const found = {
		dir,
		contents: {
			files: new Map(files),
			links: [],
			unreadable: []
		}
	};
	inJournals.set(others, found);
	return found;
}
/** A file that is named on its own. */
function foundAlone({ path }) {
	const stats = lstatSync(path, { throwIfNoEntry: false });
	const files = new Map(stats && [[basename(path), {
		signature: signatureOf(stats),
		size: stats.size
	}]]);
	return {
		dir: dirname(path),
		alone: true,
		contents: {
			files,
			links: [],
			unreadable: []
		}
	};
}
/** A link that stays inside loses nothing: what it leads to is searched under its own name. */
function hidesDocuments(dir, link) {
	const path = join(dir, link);
	try {
		return (isMarkdown(link) || !extname(link)) && !isWithin(dir, resolve(dirname(path), readlinkSync(path)));
	} catch {
		return false;
	}
}
/** The folders below a named one that are some project's journal. */
function journalsIn({ dir, contents }) {
	const days = [...contents.files.keys()].filter((name) => /\/\d{4}-\d\d-\d\d\.md$/.test(name));
	return [...new Set(days.map((name) => dirname(name)))].filter((folder) => existsSync(join(dir, folder, MARKER_FILE))).map((folder) => join(dir, folder) + sep);
}
/** Each document once. What lies in the journal's folder or in Daybook's `home` comes only from `inJournal`, and no other journal's entries are documents. */
async function listDocuments(inJournal, named, place, home, known) {
	const closed = [
		place.dir,
		join(place.sources, place.folder),
		home
	].map((folder) => folder + sep);
	const byPath = new Map([...known?.byKey.values() ?? []].map((file) => [file.path, file]));
	const byKey = /* @__PURE__ */ new Map();
	const skipped = /* @__PURE__ */ new Map();
	const skip = (path, cause) => skipped.set(path, {
		name: nameOf(path, place),
		cause
	});
	for (const found of [inJournal, ...named]) {
		const { dir, contents } = found;
		const shut = found === inJournal ? [] : [...closed, ...journalsIn(found)];
		const isOpen = (path) => !shut.some((folder) => path.startsWith(folder));
		for (const [inFolder, { signature, size }] of contents.files) {
			if (shouldYield()) await yieldToEventLoop();
			if (!isMarkdown(inFolder)) continue;
			const path = join(dir, inFolder);
			const old = byPath.get(path);
			if (!isOpen(path) || !(found.alone || isDocument(inFolder, path))) continue;
			const key = old?.key ?? hash$1("md5", path).slice(0, 16);
			if (size > 2e6) skip(path, TOO_LARGE);
			else if (!byKey.has(key)) {
				const same = old?.signature === signature && old.inFolder === inFolder;
				byKey.set(key, same ? old : {
					key,
					path,
					name: nameOf(path, place),
					inFolder,
					signature,
					size
				});
			}
		}
		for (const { name, error } of contents.unreadable) if (isOpen(join(dir, name))) skip(join(dir, name), explain(error));
		for (const link of contents.links) if (isOpen(join(dir, link)) && hidesDocuments(dir, link)) skip(join(dir, link), LEADS_OUT);
	}
	return {
		byKey,
		skipped: [...skipped.values()]
	};
}
// src/journal/location/known.ts
const LISTED$1 = /* @__PURE__ */ object({
	dir: /* @__PURE__ */ string(),
	ids: /* @__PURE__ */ array(/* @__PURE__ */ string())
});
const listFolder = (home) => join(home, "journals");
/** Adds the journal to the list, and returns whether it was missing. Never throws. */
async function listJournal({ home, dir, personal }) {
	try {
		const text = `${JSON.stringify({
			version: 1,
			dir,
			ids: readMarker(dir).ids
		})}\n`;
		const path = join(listFolder(home), `${hash$1("sha1", text).slice(0, 16)}.json`);
		if (personal || !kindAt(dir) || kindAt(path)) return false;
		await replaceFile(path, text, { flush: false });
		return true;
	} catch {
		return false;
	}
}
const readListed = cachingReader((text) => text ? [parse(LISTED$1, JSON.parse(text))] : []);
const readCacheOwner = cachingReader((text) => text);
const readList = (home) => readEach(listFolder(home), (path) => readListed(path).map((listed) => ({
	...listed,
	path
})));
/** Takes the journal that was in `dir` off the list, unless it is still there. */
async function unlistJournal(home, dir) {
	for (const listed of readList(home)) if (listed.dir === dir && isGone(listed)) await rm(listed.path, { force: true });
}
/** What `read` gives for each path in `folder`, less those for which it fails. */
function readEach(folder, read) {
	const attempt = (work) => {
		try {
			return work();
		} catch {
			return [];
		}
	};
	return attempt(() => readdirSync(folder)).flatMap((name) => attempt(() => read(join(folder, name))));
}
/** Whether `dir` no longer holds the journal with these ids. */
function isGone({ dir, ids }) {
	try {
		const now = kindAt(dir) && readMarker(dir).ids;
		return !now || ids.length > 0 && now.length > 0 && !sharesId(ids, now);
	} catch {
		return false;
	}
}
/** A renamed project is found beside its old place. One moved further is found once it is used there. */
function whereNow(old, present) {
	if (present.some((other) => sharesId(other.ids, old.ids))) return [];
	const [renamed] = readEach(dirname(dirname(old.dir)), (root) => {
		const dir = join(root, basename(old.dir));
		return sharesId(readMarker(dir).ids, old.ids) ? [{
			...old,
			dir
		}] : [];
	});
	return [renamed ?? old];
}
function nameAmong(root, roots) {
	const tail = (path, length) => path.split(sep).slice(-length).join("/");
	for (let length = 1; length < root.split(sep).length; length++) {
		const name = tail(root, length).toLowerCase();
		if (![
			"personal",
			"all",
			"project"
		].includes(name) && !roots.some((other) => other !== root && tail(other, length).toLowerCase() === name)) return tail(root, length);
	}
	return root.replaceAll(sep, "/");
}
/** Every project's journal that was used with this home, by name. */
function knownJournals(home) {
	const listed = readList(home);
	const present = [...readEach(join(home, "cache"), (path) => {
		const dir = readCacheOwner(join(path, "journal"));
		return dir && !dir.startsWith(home + sep) && isDaybookFolder(dir) ? [{
			dir,
			ids: []
		}] : [];
	}), ...listed].filter((one) => !isGone(one));
	const others = listed.filter((one) => !present.includes(one)).flatMap((old) => whereNow(old, present));
	const byDir = /* @__PURE__ */ new Map();
	for (const { dir, ids } of [...present, ...others]) if (!byDir.has(dir) || present.some((one) => one.ids === ids)) byDir.set(dir, {
		dir,
		ids: [...byDir.get(dir)?.ids ?? [], ...ids]
	});
	const roots = [...byDir.keys()].map((dir) => dirname(dir));
	return [...byDir.values()].map((one, at) => ({
		...one,
		root: roots[at],
		name: nameAmong(roots[at], roots),
		gone: !present.some(({ dir }) => dir === one.dir) && isGone(one),
		roots: [roots[at], ...listed.filter(({ ids }) => sharesId(ids, one.ids)).map(({ dir }) => dirname(dir))]
	})).toSorted((a, b) => a.name.localeCompare(b.name));
}
// src/journal/location/occupants.ts
const STRINGS = /* @__PURE__ */ array(/* @__PURE__ */ string());
const OCCUPANT = /* @__PURE__ */ object({
	root: /* @__PURE__ */ string(),
	/** The journal's folder. Empty once it was found elsewhere. */
	dir: /* @__PURE__ */ string(),
	/** The journal's ids and the project's root commits. */
	ids: STRINGS,
	projects: STRINGS,
	/** The root's, which tells two folders apart that have neither. */
	inode: /* @__PURE__ */ string(),
	/** When it took the place of another project, or 0. */
	since: /* @__PURE__ */ number(),
	/** The journal ids of the projects that were here before it. */
	earlier: STRINGS,
	/** The roots that it has moved from. */
	movedFrom: STRINGS
});
/** The settings that give a project access to something, and so must not pass to another. */
const GRANTS = ["journal.sessions", "journal.documents"];
/** The folder under Daybook's home with a file for each path. */
const occupantsFolder = (home) => join(home, "occupants");
const pathOf$1 = (home, root) => join(occupantsFolder(home), hash$1("sha1", root).slice(0, 16));
const read = cachingReader((text) => {
	const parsed = /* @__PURE__ */ safeParse(/* @__PURE__ */ pipe(/* @__PURE__ */ string(), /* @__PURE__ */ parseJson(), OCCUPANT), text);
	return parsed.success ? [parsed.output] : [];
});
const allOccupants = (home) => readEach(occupantsFolder(home), read);
const inodeOf = (root) => String(statSync(root, { bigint: true }).ino);
/** The project that was last used at `root`. */
const occupantAt = (home, root) => read(pathOf$1(home, root))[0];
/** Those at other paths that are this journal, which is no longer there. */
const leftBehind = ({ home, root }, ids) => allOccupants(home).filter((one) => one.root !== root && one.dir && sharesId(one.ids, ids) && isGone(one));
function isNewOccupant(before, now) {
	const fields = ["ids", "projects"];
	if (fields.some((field) => sharesId(before[field], now[field]))) return false;
	return before.inode !== now.inode || fields.some((field) => before[field].length > 0 && now[field].length > 0);
}
/** Whether the place is as it was recorded. */
function isRecorded({ root, dir }, known) {
	const { ids, projects } = readMarker(dir);
	return known?.inode === inodeOf(root) && known.dir === dir && ids.every((id) => known.ids.includes(id)) && projects.every((id) => known.projects.includes(id));
}
/** Where an earlier occupant's settings wait for it. */
const parked = (workspace, id) => `${workspace} (journal ${id})`;
/** The workspaces with settings in the project at `root`, less those of projects nested in it. */
function workspacesOf(store, root) {
	const nested = allOccupants(store.home).filter((one) => one.root !== root && isUnder(root, one.root));
	return store.workspaces.filter((path) => isUnder(root, path) && !path.includes(" (journal ") && !nested.some((one) => isUnder(one.root, path)));
}
/** An `off` wins where it arrives, and also stays where it was, since a folder may only be out of reach for a while. */
async function moveGrants(store, from, to) {
	for (const key of GRANTS) {
		const value = store.resolve(from).own[key];
		if (value === void 0) continue;
		await store.change(to, ({ own }) => key in own && value !== "off" ? {} : { [key]: value });
		if (value !== "off" || from.includes(" (journal ")) await store.change(from, { [key]: void 0 });
	}
}
async function record({ store, now }, place) {
	const { home, root, dir } = place;
	const known = occupantAt(home, root);
	if (isRecorded(place, known)) return;
	const { ids, projects: marked } = readMarker(dir);
	const found = {
		ids,
		projects: marked.length > 0 ? marked : await projectIdsOf(root),
		inode: inodeOf(root)
	};
	const same = known && !isNewOccupant(known, found) ? known : void 0;
	const replaced = same ? void 0 : known;
	if (replaced) for (const path of workspacesOf(store, root)) await moveGrants(store, path, parked(path, replaced.ids[0] ?? "none"));
	const earlier = [...known?.earlier ?? [], ...replaced?.ids ?? []];
	const left = leftBehind(place, ids);
	const displacers = [...allOccupants(home), {
		root,
		earlier
	}].filter((one) => sharesId(one.earlier, ids));
	for (const old of left) for (const path of workspacesOf(store, old.root)) await moveGrants(store, path, root + path.slice(old.root.length));
	for (const old of displacers) for (const key of store.workspaces) {
		const suffix = ids.map((id) => parked("", id)).find((one) => key.endsWith(one));
		const path = suffix && key.slice(0, -suffix.length);
		if (path && isUnder(old.root, path)) await moveGrants(store, key, root + path.slice(old.root.length));
	}
	const union = (...lists) => [...new Set(lists.flatMap((list) => list ?? []))];
	const occupant = {
		root,
		dir,
		ids: union(same?.ids, ids),
		projects: union(same?.projects, found.projects),
		inode: found.inode,
		since: replaced ? now : same?.since ?? 0,
		earlier,
		movedFrom: union(same?.movedFrom, [...left, ...displacers].map((one) => one.root)).filter((one) => one !== root)
	};
	await replaceFile(pathOf$1(home, root), JSON.stringify(occupant), { mode: 384 });
	for (const old of left) await replaceFile(pathOf$1(home, old.root), JSON.stringify({
		...old,
		dir: ""
	}), { mode: 384 });
}
/** Call it before using a project's grants. It sets aside those of an earlier occupant, and fetches its own from where it was. */
async function occupy(caller, place) {
	const { home, root, dir, personal } = place;
	const known = occupantAt(home, root);
	if (personal || caller.store.isUnread || isRecorded(place, known)) return;
	try {
		await mkdir(occupantsFolder(home), { recursive: true });
		await withLock(occupantsFolder(home), () => record(caller, place));
	} catch (error) {
		if (known || leftBehind(place, readMarker(dir).ids).length > 0) throw error;
	}
}
// src/recall/documents/open.ts
/** How long a build is waited for, by someone who asked and by a step that did not. */
const PATIENCE_MS = {
	asked: 1e3,
	unasked: 100
};
/** The cache of the documents that these names give. A subfolder that adds names of its own has its own. */
async function cacheFor({ caches, home }, place, named) {
	const { DocumentCache } = await import("./cache-80d4b576.js");
	const key = ["documents", .../* @__PURE__ */ new Set([
		place.dir,
		place.sources,
		place.root,
		...named.map((one) => one.holder)
	])].join();
	return caches.hold(key, () => new DocumentCache(place, home, key));
}
/** Nothing if none is named and the journal's folder has none. `recent` ones may lag a few seconds. */
async function openDocuments(caller, journal, recent = false) {
	const { place } = journal;
	await occupy(caller, place);
	const named = place.personal ? [] : namedFor(caller, place);
	const { listing, notSecret } = await journal.cache.recentSnapshot();
	const inJournal = foundInJournal(listing.others, place);
	if (named.length === 0 && inJournal.contents.files.size === 0) return void 0;
	const cache = await cacheFor(caller, place, named);
	return {
		caller,
		place,
		named,
		cache,
		notSecret,
		listing: await cache.list(inJournal, named, recent)
	};
}
/** A caller that shows progress waits for all of `build`. Any other waits a while, and the build goes on after that. */
async function waitFor(build, { onProgress }, asked) {
	await (asked && onProgress ? build : within(PATIENCE_MS[asked ? "asked" : "unasked"], build));
}
// src/recall/documents/source.ts
const NONE = {
	coverage: () => ({
		kind: "document",
		state: "unset",
		searchable: 0,
		unread: 0,
		skipped: []
	}),
	search: async () => []
};
/** A project's documents. They are only ever read. */
const DOCUMENTS = {
	kind: "document",
	async open(caller, journal, hurried) {
		const documents = await openDocuments(caller, journal, hurried);
		if (!documents) return NONE;
		const { coverageOfDocuments, searchDocuments } = await import("./reading-aafa6073.js");
		return {
			coverage: () => coverageOfDocuments(documents),
			search: (request) => searchDocuments(documents, request)
		};
	},
	async citing(caller, journal, path) {
		const documents = await openDocuments(caller, journal, true);
		return documents ? (await (await import("./citing-19d864dd.js")).documentsCiting(documents, path, false)).excerpts : [];
	},
	isId: (text) => !!parseDocumentId(text),
	async read(caller, journal, id) {
		const named = parseDocumentId(id);
		const documents = named && await openDocuments(caller, journal);
		const excerpt = documents && (await import("./reading-aafa6073.js")).readAround(documents, named.file, named.line);
		if (excerpt) return excerpt;
		const shown = clip(named?.file ?? id, 200);
		throw new UserError(`${shown} is not among the documents that can be read. Search for the right id.`, `${shown} 不在可读取的文档之中。请先搜索，找到正确的编号。`);
	}
};
// src/recall/sessions/project.ts
function placeAround(caller, folder) {
	const placeOf = (cwd) => locate({
		...caller,
		cwd,
		settings: caller.store.resolve(cwd).settings
	});
	const own = placeOf(folder);
	const checkout = checkoutOf(folder);
	if (own.state.decision || checkout && !isHome(checkout.main ?? checkout.root)) return own;
	for (const dir of [...ancestors(folder)].slice(1)) {
		if (isHome(dir)) break;
		const above = kindAt(`${dir}/.dsh`) && placeOf(dir);
		if (above && above.state.decision) return above;
	}
	return own;
}
/**
* The place of the journal whose project `folder` is part of. A nested repository or journal is a project of its own.
* Nothing for a folder that is gone or cannot be looked into, which may have been one.
*/
function projectOf(caller, folder) {
	try {
		return kindAt(folder) === "folder" ? placeAround(caller, folder) : void 0;
	} catch {
		return;
	}
}
/**
* Whether `folder` is part of a repository or a journal's project other than the one at `root`. A folder that is gone
* may have been, unless it lay in this one.
*/
function isOtherProject(caller, root, folder) {
	const present = [...ancestors(folder)].find((dir) => kindAt(dir) === "folder") ?? folder;
	const place = projectOf(caller, present);
	if (place?.root === root) return false;
	return !place || present !== folder || !!place.state.decision || !!checkoutOf(folder);
}
/** The folders whose own settings speak for `folder`, nearest first: up to its checkout's top, then the project's root. */
function settingFolders(place, folder) {
	const above = [...ancestors(folder)];
	return [.../* @__PURE__ */ new Set([
		folder,
		...above.slice(0, above.indexOf(place.sources) + 1),
		place.root
	])];
}
/** The choice in force for sessions in `folder`, a part of the project at `place`. It is `off` without a journal or readable settings. */
function choiceIn({ store }, place, folder) {
	if (store.isUnread) return "off";
	const layers = settingFolders(place, folder).map((dir) => store.resolve(dir));
	const inForce = (key) => (layers.find(({ own }) => key in own) ?? layers[0]).settings[key];
	return (place.consent === "enabled" || place.consent === "automatic") && inForce("enabled") && inForce("journal.enabled") ? inForce("journal.sessions") : "off";
}
// src/recall/sessions/readers.ts
/** The readers of the process that owns `caches`. Add yours to it. */
const readersOf = (caches) => caches.hold("session readers", () => ({
	readers: /* @__PURE__ */ new Set(),
	release() {}
})).readers;
// src/recall/sessions/catalog.ts
/** Raise it with any change to what is kept or how it is masked: every session is then read again. */
const VERSION$1 = 2;
/** The file is written anew once it has more than this for each record, and the spare. */
const BYTES = {
	record: 600,
	spare: 5e4
};
/** The line break comes first, so that a torn line spoils no other. */
const textOf = (lines) => lines.map((line) => `\n${JSON.stringify([VERSION$1, line])}`).join("");
/** One process's copy of the list. */
var Catalog = class {
	#path;
	#records = /* @__PURE__ */ new Map();
	#signature = "";
	#size = 0;
	/** The file's start, as far as it need not be parsed again. */
	#parsed = Buffer.alloc(0);
	constructor(path) {
		this.#path = path;
	}
	/** By key, as the file is now. */
	records() {
		const signature = signatureAt(this.#path);
		if (signature === this.#signature) return this.#records;
		const bytes = signature ? readFileSync(this.#path) : Buffer.alloc(0);
		const from = bytes.subarray(0, this.#parsed.length).equals(this.#parsed) ? this.#parsed.length : 0;
		if (from === 0) this.#records = /* @__PURE__ */ new Map();
		this.#take(bytes.toString("utf8", from));
		this.#parsed = bytes.subarray(0, Math.max(0, bytes.lastIndexOf("\n")));
		this.#signature = signature;
		this.#size = bytes.length;
		return this.#records;
	}
	#take(text) {
		for (const line of text.split("\n").slice(1)) try {
			const [version, record] = JSON.parse(line);
			if (version === VERSION$1 && record.id && record.folder) this.#records.set(record.key, record);
			else this.#records.delete(record.key);
		} catch {}
	}
	/** Adds, replaces or removes records. */
	async change(lines) {
		const text = textOf(lines);
		this.records();
		appendFileSync(this.#path, text, { mode: 384 });
		const stats = statSync(this.#path);
		if (stats.size !== this.#size + Buffer.byteLength(text)) return;
		this.#take(text);
		this.#signature = signatureOf(stats);
		this.#size = stats.size;
		if (stats.size < BYTES.record * this.#records.size + BYTES.spare) return;
		const guard = () => {
			if (signatureAt(this.#path) !== signatureOf(stats)) throw new Error("another process has added to it");
		};
		await replaceFile(this.#path, textOf([...this.#records.values()]), {
			flush: false,
			mode: 384,
			guard
		}).catch(() => {});
	}
};
// src/recall/sessions/exclusions.ts
const FORGOTTEN = "left-out";
const forgottenPath = (home, session) => join(home, FORGOTTEN, fileNameOf(session));
/** Why the session is left out, if it is. */
function exclusionOf(home, session) {
	if (kindAt(forgottenPath(home, session))) return "forgotten";
	const quiet = readQuiet(home, session) ?? NOT_QUIET;
	return isQuiet(quiet) ? quiet.kind === "on" ? "quiet" : "wish" : void 0;
}
/** A test of whether a session is left out now, which is quick for thousands of them. */
function exclusionTest(home) {
	const folders = [FORGOTTEN, "quiet"].map((name) => join(home, name)).filter(kindAt);
	const decided = new Set(folders.flatMap((folder) => readdirSync(folder)));
	return (session) => decided.size > 0 && decided.has(fileNameOf(session)) && !!exclusionOf(home, session);
}
/** Leaves the session out because an entry that it wrote was forgotten. */
const markForgotten = (home, session) => replaceFile(forgottenPath(home, session), "", { mode: 384 });
/** An entry of 0.1.0 names the subagent that wrote it. If that was forgotten, its parent is left out in its place. */
async function passOnForgotten(home, subagent, parent) {
	if (!kindAt(forgottenPath(home, subagent))) return;
	await markForgotten(home, parent);
	await rm(forgottenPath(home, subagent), { force: true });
}
/** Ends every exclusion of the session. */
async function endExclusions(home, session) {
	if (isQuiet(readQuiet(home, session) ?? NOT_QUIET)) await saveQuiet(home, session, { kind: "off" });
	await rm(forgottenPath(home, session), { force: true });
}
/** Stores a wish for privacy in the update that nobody has heard yet, as in a session from before Daybook. */
async function hearWishes(home, { id, turns, inherited }) {
	const known = readQuiet(home, id);
	if (known && known.kind !== "none" && !(inherited && isOldOff(home, id))) return;
	const parent = inherited && readQuiet(home, inherited.from);
	if (!known && parent?.kind === "on") return saveQuiet(home, id, parent);
	const spoken = [...known?.kind === "none" && parent?.kind === "off" ? [] : inherited?.turns ?? [], ...turns];
	const heard = quietAfter(NOT_QUIET, spoken.filter(({ who }) => who === "user").map(({ text }) => text));
	if (isQuiet(heard)) await saveQuiet(home, id, heard);
}
// src/recall/sessions/repeated-secrets.ts
const BASE = 16777619;
const LENGTHS = {
	from: 4,
	to: 200
};
function hashOf$1(text) {
	let hash = 0;
	for (let at = 0; at < text.length; at++) hash = Math.imul(hash, BASE) + text.charCodeAt(at) | 0;
	return hash;
}
/** The fingerprints of these secrets of `text`. */
const fingerprintsOf = (text, secrets) => secrets.filter(({ start, end }) => end - start >= LENGTHS.from && end - start <= LENGTHS.to).map(({ start, end }) => [end - start, hashOf$1(text.slice(start, end))]);
/** Tool output is too large for the rules, so they meet only lines with a credential's label, option or address. */
const KEYWORD = new RegExp([
	String.raw`(?:pass(?:w(?:or)?d|phrase|code)?|pwd?|psk|secret|token|auth(?:orization)?|credentials?|creds|cookie|login)(?![a-z(])`,
	String.raw`key(?:_base)?["'\x60]?(?: {0,9}[:=：>]| is )|-key |bearer |identified |net user |htpasswd |sqlplus |SecureString `,
	String.raw`密[码碼钥鑰]|[秘私金][钥鑰]|口令|令牌|凭证|[账帐][号密户]|授权码|提取码`,
	String.raw` -(?:[pauw]|-user)|:\/\/[^\s/@]{4,260}@|@tcp\(|(?:admin|root) ?\/`
].join("|"), "gi");
/** The rest of a line, and the next if it ends with a label. */
const REST_OF_LINE = /[^\n]*(?:(?<=[:：][ |>-]{0,4}\r?)\n[^\n]*)?/y;
/** In code, what only may be a secret is mostly a name, which the talk is about. */
const NAME = /^[^\d!#%&*+@^~]*$/;
/** The fingerprints of the credentials that a tool's output shows. */
function fingerprintsInOutput(output) {
	const lines = /* @__PURE__ */ new Set();
	for (let match; match = KEYWORD.exec(output); KEYWORD.lastIndex = REST_OF_LINE.lastIndex) {
		REST_OF_LINE.lastIndex = match.index;
		REST_OF_LINE.test(output);
		lines.add(output.slice(output.lastIndexOf("\n", match.index) + 1, REST_OF_LINE.lastIndex));
	}
	const text = [...lines].join("\n").replaceAll(/(?:\\r)?\\n/g, "\n").replaceAll("\\\"", "\"");
	const secrets = findSecrets(text);
	return fingerprintsOf(text, secrets.filter(({ verdict, start, end }) => verdict === "sure" || !NAME.test(text.slice(start, end))));
}
const isWordCharacter = (character = "") => /[a-z\d]/i.test(character);
/** Where `text` repeats one of the secrets, other than inside a longer word. In order, and not overlapping. */
function repetitionsIn(text, secrets) {
	const found = [];
	for (const length of new Set(secrets.map(([size]) => size))) {
		const hashes = new Set(secrets.filter(([size]) => size === length).map(([, hash]) => hash));
		let [hash, dropped] = [0, 1];
		for (let at = 0; at < length; at++) dropped = Math.imul(dropped, BASE);
		for (let end = 1; end <= text.length; end++) {
			const start = end - length;
			const leaving = start > 0 ? Math.imul(dropped, text.charCodeAt(start - 1)) : 0;
			hash = Math.imul(hash, BASE) + text.charCodeAt(end - 1) - leaving | 0;
			if (start < 0 || !hashes.has(hash)) continue;
			if (length >= 8 || !(isWordCharacter(text[start - 1]) || isWordCharacter(text[end]))) found.push({
				start,
				end,
				verdict: "sure",
				digest: ""
			});
		}
	}
	const apart = [];
	for (const one of found.toSorted((a, b) => a.start - b.start)) {
		const last = apart.at(-1);
		if (last && one.start < last.end) last.end = Math.max(last.end, one.end);
		else apart.push(one);
	}
	return apart;
}
// src/recall/sessions/passages.ts
/** A longer message is pasted data. More is read than kept, so that the cut halves no secret. */
const TURN = {
	read: 11e4,
	kept: 1e5
};
const LINE = 200;
const MOST = {
	actions: 2e3,
	todos: 20,
	secrets: 1e3
};
const NOTHING = {
	turns: [],
	actions: [],
	todos: [],
	secrets: []
};
function fromRoot$1(root, path) {
	const inside = relative(root, path);
	return (inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside).replaceAll(sep, "/");
}
/** The passages after `update`, which follows `earlier` if that is given. Files are named from `root`. */
async function passagesAfter(earlier, update, root) {
	const old = {
		...NOTHING,
		...earlier
	};
	const found = [];
	const masked = (whole) => {
		const text = sliceWhole(whole, 0, TURN.read);
		const secrets = findSecrets(text);
		found.push(...fingerprintsOf(text, secrets));
		return clip(secrets.length > 0 ? mask(maskAt(text, secrets)) : text, TURN.kept).trim();
	};
	const added = [];
	for (const output of update.toolOutput ?? []) {
		found.push(...fingerprintsInOutput(output));
		if (shouldYield()) await yieldToEventLoop();
	}
	const inherited = update.inherited?.turns ?? [];
	for (const [at, { who, time, text, elsewhere }] of [...inherited, ...update.turns].entries()) {
		const turn = {
			who,
			time,
			text: masked(text)
		};
		if (turn.text && !elsewhere && at >= inherited.length && Number.isFinite(time)) added.push(turn);
		if (shouldYield()) await yieldToEventLoop();
	}
	const title = update.title ? masked(update.title) : old.title;
	const todos = update.todos?.slice(0, MOST.todos).map(masked) ?? old.todos;
	const turns = [...old.turns, ...added];
	const actions = (update.actions ?? []).slice(-MOST.actions).map(({ kind, time, file }) => ({
		kind,
		time,
		file: file && masked(fromRoot$1(root, resolve(update.folder, file)))
	}));
	const secrets = [...new Map([...old.secrets, ...found].map((one) => [one.join(), one])).values()].slice(-MOST.secrets);
	const bare = (text) => maskAt(text, repetitionsIn(text, secrets));
	const line = (text) => clip(oneLine(bare(text)), LINE);
	for (let at = found.length > 0 ? 0 : old.turns.length; at < turns.length && secrets.length > 0; at++) {
		turns[at] = {
			...turns[at],
			text: bare(turns[at].text)
		};
		if (shouldYield()) await yieldToEventLoop();
	}
	const opening = update.title && update.turns.find(({ who }) => who === "user")?.text;
	const isOpening = !!opening && oneLine(opening.slice(0, TURN.read)).startsWith(oneLine(update.title).replace(/(?:…|\.{3})$/, ""));
	return {
		cursor: update.cursor,
		title: title && !isOpening ? line(title) : void 0,
		turns,
		actions: [...old.actions, ...actions].slice(-MOST.actions),
		todos: todos.map(line),
		secrets
	};
}
/** How much was said. */
const charactersOf = (turns) => turns.reduce((sum, { text }) => sum + text.length, 0);
// src/recall/sessions/work.ts
/** Without an action, real work is this much talk, or a fifth of it over this many messages of the user. */
const WORK = {
	messages: 3,
	characters: 2e3
};
/** When the latest stretch of talk that is long enough began. */
function longTalkAt(turns) {
	let [messages, characters] = [0, 0];
	return turns.findLast(({ who, text }) => {
		messages += Number(who === "user");
		characters += text.length;
		return characters >= (messages >= WORK.messages ? WORK.characters / 5 : WORK.characters);
	})?.time;
}
/** The time of the latest real work, if there is any. A few words after it do not move that. */
function lastWorkAt({ turns, actions }) {
	const times = [longTalkAt(turns), actions.at(-1)?.time].filter((time) => time !== void 0);
	return turns.length > 0 && times.length > 0 ? Math.max(...times) : void 0;
}
/** The files that these actions edited, the latest first. */
const editedFiles = (actions) => [...new Set(actions.flatMap(({ file }) => file ?? []).toReversed())];
// src/recall/sessions/store.ts
const PREFIX = "sessions-";
/** Names the project, and keeps the cache's cleaning away while that exists. */
const OWNER_FILE$1 = "journal";
const PASSAGES = "passages";
const UNREAD = ".unread";
/** The extension of the index's files. */
const INDEX_EXTENSION = "terms";
/** A query opens every group's index, and a change rebuilds a whole one. */
const GROUP_CHARACTERS = 1e6;
/** The key of a session's record. */
const keyOf$1 = ({ agent, id }) => hash$1("sha1", `${agent} ${id}`).slice(0, 10);
/**
* Safe to use from several processes at once, and while the cache is deleted. None waits for another: a session's file
* and its record both have the cursor, and where they differ the session is read again.
*/
var SessionStore = class {
	/** The project's root. */
	root;
	dir;
	#home;
	#catalog;
	#inTurn = takingTurns();
	constructor(home, root) {
		this.root = root;
		this.dir = join(home, "cache", PREFIX + hash$1("sha1", root).slice(0, 16));
		this.#home = home;
		this.#catalog = new Catalog(join(this.dir, "catalog"));
	}
	/** It holds no file open. */
	release() {}
	/** Every session that was handed over, in any state, or those of one agent. */
	records(agent) {
		return [...this.#catalog.records().values()].filter((record) => !agent || record.agent === agent);
	}
	/** Where reading the session stopped. Nothing if it is to be read from its start. */
	cursorOf(name) {
		const record = this.#catalog.records().get(keyOf$1(name));
		return record?.state === "left-out" && !exclusionOf(this.#home, name.id) ? void 0 : record?.cursor;
	}
	/** What is kept of a session. Nothing if its file is gone or damaged. */
	passagesOf(key) {
		try {
			const passages = JSON.parse(readFileSync(this.#pathOf(key), "utf8"));
			return Array.isArray(passages.turns) ? passages : void 0;
		} catch {
			return;
		}
	}
	/** Takes in a session, or a part that follows what is kept. */
	put(caller, update) {
		return this.#inTurn(async () => {
			const place = projectOf(caller, update.folder);
			const isAllowed = () => place?.root === this.root && choiceIn(caller, place, update.folder) === "on";
			if (isAllowed()) await occupy(caller, place);
			if (!isAllowed()) return "refused";
			const began = update.after && this.#catalog.records().get(keyOf$1(update))?.start || update.turns[0]?.time;
			if (began && began < this.#since()) {
				await this.#withoutPassages(update, { state: "foreign" }, began);
				return "left-out";
			}
			await hearWishes(this.#home, update);
			const isKept = !exclusionOf(this.#home, update.id) && await this.#keep(update, place.sources);
			if (!isAllowed()) {
				await this.#remove([keyOf$1(update)]);
				return "refused";
			}
			if (!exclusionOf(this.#home, update.id)) return isKept ? "kept" : "resend";
			await this.#withoutPassages(update, { state: "left-out" }, update.turns[0]?.time);
			return "left-out";
		});
	}
	/** Sessions that began before this time are of a project that had this path earlier. */
	#since() {
		return occupantAt(this.#home, this.root)?.since ?? 0;
	}
	/** False if the update does not follow what is kept. */
	async #keep(update, sources) {
		const { agent, id, folder, cursor, after } = update;
		const key = keyOf$1(update);
		const known = this.#catalog.records().get(key);
		const earlier = after === void 0 ? void 0 : this.passagesOf(key);
		if (after !== void 0 && (earlier?.cursor !== after || known?.cursor !== after)) {
			if (known?.cursor !== earlier?.cursor) await this.#remove([key]);
			return false;
		}
		const passages = await passagesAfter(earlier, update, sources);
		const { turns, title } = passages;
		this.#create();
		const temporary = this.#pathOf(randomUUID());
		writeFileSync(temporary, JSON.stringify(passages), { mode: 384 });
		await retryWhileInUse(() => renameSync(temporary, this.#pathOf(key)));
		const record = {
			key,
			agent,
			id,
			folder,
			cursor,
			state: "kept",
			signature: hash$1("md5", JSON.stringify([title, turns])).slice(0, 8),
			group: known?.state === "kept" ? known.group : this.#openGroup(),
			start: turns[0]?.time ?? 0,
			end: turns.at(-1)?.time ?? 0,
			characters: charactersOf(turns),
			workedAt: lastWorkAt(passages)
		};
		await this.#catalog.change([record]);
		return true;
	}
	/** Notes that the session cannot be read at this cursor. It is then named in the status and in answers. */
	skip(session, cause) {
		return this.#inTurn(() => this.#withoutPassages(session, {
			state: "damaged",
			cause: clip(oneLine(mask(cause)), 160)
		}));
	}
	/** Deletes all that is kept of these sessions of `agent`, such as archived or deleted ones. Without `ids`, of all. */
	async drop(agent, ids) {
		const named = ids && new Set(ids);
		const doomed = () => this.records(agent).filter(({ id }) => named?.has(id) ?? true);
		if (!named) this.setUnread(agent, 0);
		if (doomed().length > 0) await this.#inTurn(() => this.#remove(doomed().map(({ key }) => key)));
	}
	/** Tells every interface how many of the agent's sessions are still to be read. */
	setUnread(agent, count) {
		const path = join(this.dir, encodeURIComponent(agent) + UNREAD);
		if (count === 0) return rmSync(path, { force: true });
		this.#create();
		writeFileSync(path, String(count));
	}
	/** How many sessions of all agents are still to be read. */
	unread() {
		return (kindAt(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith(UNREAD)) : []).reduce((sum, name) => sum + (Number(readTextIfPresent(join(this.dir, name))) || 0), 0);
	}
	/** Deletes the passages that settings and decisions no longer allow, and gives the sessions that may be searched. */
	async searchable(caller) {
		if (!kindAt(this.dir)) return [];
		const home = projectOf(caller, this.root);
		const { isUnread } = caller.store;
		const allows = (folder) => {
			if (isUnread) return true;
			const place = projectOf(caller, folder) ?? home;
			return place?.root === this.root && choiceIn(caller, place, folder) === "on";
		};
		const records = this.records();
		const allowed = new Set([.../* @__PURE__ */ new Set([this.root, ...records.map(({ folder }) => folder)])].filter(allows));
		if (allowed.size === 0 && !allows(caller.cwd)) {
			rmSync(this.dir, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
			return [];
		}
		const isExcluded = exclusionTest(this.#home);
		const since = this.#since();
		const refused = records.filter(({ folder, state, start }) => !allowed.has(folder) || state !== "foreign" && start > 0 && start < since);
		const kept = records.filter(({ state, folder, start }) => state === "kept" && allowed.has(folder) && start >= since);
		const excluded = new Set(kept.filter(({ id }) => isExcluded(id)));
		if (refused.length + excluded.size > 0) await this.#inTurn(async () => {
			await this.#remove(refused.map(({ key }) => key));
			for (const record of excluded) await this.#withoutPassages(record, { state: "left-out" });
		});
		return isUnread ? [] : kept.filter((record) => record.characters > 0 && !excluded.has(record));
	}
	/** Deletes passages that have no record, as after a crash. Nothing else would. */
	deleteOrphans() {
		const [dir, records] = [join(this.dir, PASSAGES), this.#catalog.records()];
		for (const name of kindAt(dir) ? readdirSync(dir) : []) {
			if (records.get(name)?.state === "kept") continue;
			const written = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 1e400;
			if (Date.now() - written > 6e4) rmSync(join(dir, name), { force: true });
		}
	}
	#pathOf(key) {
		return join(this.dir, PASSAGES, key);
	}
	#create() {
		if (kindAt(join(this.dir, OWNER_FILE$1)) && kindAt(join(this.dir, PASSAGES))) return;
		mkdirSync(join(this.dir, PASSAGES), {
			recursive: true,
			mode: 448
		});
		writeFileSync(join(this.dir, OWNER_FILE$1), this.root);
	}
	#openGroup() {
		let [last, characters] = [0, 0];
		for (const record of this.#catalog.records().values()) {
			if (record.group > last) [last, characters] = [record.group, 0];
			if (record.group === last) characters += record.characters;
		}
		return characters < GROUP_CHARACTERS ? last : last + 1;
	}
	/** The index holds the session's words too, as hashes. */
	#deletePassages(key) {
		const known = this.#catalog.records().get(key);
		const indexes = known?.state === "kept" ? [key, known.group].map((name) => `${name}.${INDEX_EXTENSION}`) : [];
		for (const path of [this.#pathOf(key), ...indexes.map((name) => join(this.dir, name))]) rmSync(path, {
			force: true,
			maxRetries: 3
		});
	}
	async #withoutPassages({ agent, id, folder, cursor }, why, began = 0) {
		const key = keyOf$1({
			agent,
			id
		});
		const known = this.#catalog.records().get(key);
		this.#deletePassages(key);
		this.#create();
		const start = known?.start || began;
		await this.#catalog.change([{
			key,
			agent,
			id,
			folder,
			cursor,
			...why,
			signature: "",
			group: 0,
			start,
			end: start,
			characters: 0
		}]);
	}
	async #remove(keys) {
		for (const key of keys) this.#deletePassages(key);
		if (keys.length > 0 && kindAt(this.dir)) await this.#catalog.change(keys.map((key) => ({ key })));
	}
};
/** The store of the project at `root`, whatever the user has chosen. */
const storeAt = ({ caches, home }, root) => caches.hold(PREFIX + root, () => new SessionStore(home, root));
/** The store for a session that began in `folder`, a real path. Without one there is no consent: do not read that session. */
function storeFor(caller, folder) {
	const place = projectOf(caller, folder);
	return place && choiceIn(caller, place, folder) === "on" ? storeAt(caller, place.root) : void 0;
}
/** The stores of all projects that have one. */
function allStores(caller) {
	const cache = join(caller.home, "cache");
	return (kindAt(cache) ? readdirSync(cache) : []).filter((name) => name.startsWith(PREFIX)).flatMap((name) => readTextIfPresent(join(cache, name, OWNER_FILE$1)) || []).map((root) => storeAt(caller, root));
}
/** Deletes, in every project, the passages that settings and decisions no longer allow. */
async function sweepStores(caller) {
	for (const store of allStores(caller)) {
		await store.searchable(caller);
		store.deleteOrphans();
	}
}
/** Deletes all that is kept of an agent's sessions, in every project, as when it is disconnected. */
async function dropAgent(caller, agent) {
	for (const store of allStores(caller)) await store.drop(agent);
}
// src/recall/sessions/reach.ts
/** Lets the agents' readers catch up, and deletes what is no longer allowed. With `hurried`, a step is waiting. */
async function sessionsInReach(caller, { place }, hurried) {
	await occupy(caller, place);
	const choice = place.personal ? "off" : choiceIn(caller, place, caller.cwd);
	const store = storeAt(caller, place.root);
	if (choice === "on") for (const read of readersOf(caller.caches)) await read(caller, store, hurried);
	const records = await store.searchable(caller);
	return {
		choice,
		store,
		records: choice === "on" ? records : []
	};
}
// src/shared/date-phrases.ts
const quoted = (text) => JSON.stringify(text.slice(0, 60));
function requireSpan(name, text, today) {
	const named = readPhrase(text, today);
	if (named) return named.span;
	throw new UserError(`${name}: ${quoted(text)} is not a date. Use YYYY-MM-DD, or words such as "yesterday", "this week", "last month" or "3 days ago".`, `${quoted(text)} 不是日期。请用 YYYY-MM-DD，或“昨天”“本周”“上个月”“3 天前”等说法。`);
}
/** The one day, today or earlier, that `text` names. Anything else is a `UserError`. */
function dayNamed(text, today) {
	const named = readPhrase(text, today);
	const [first, last] = named?.span ?? [];
	if (!first || first !== last) throw new UserError(`date: ${quoted(text)} does not name one day. Use YYYY-MM-DD, or words such as "yesterday" or "last Friday". A future day is refused.`, `${quoted(text)} 不是具体的某一天。请用 YYYY-MM-DD，或“昨天”“上周五”等说法；不能是未来的日期。`);
	if (first > today) throw new UserError(`date: ${first} is after today (${today}).`, `${first} 晚于今天（${today}）。`);
	if (named.yearless && first < addDays(today, -182)) throw new UserError(`date: ${quoted(text)} may mean a day that is still ahead. Add the year if you mean ${first}.`, `${quoted(text)} 可能指还没到的一天。如果指 ${first}，请写上年份。`);
	return first;
}
/** Both ends are inclusive: `since` takes the first day of what it names, and `until` the last. */
function readRange(given, today) {
	const since = given.since?.trim() ? requireSpan("since", given.since, today())[0] : void 0;
	const until = given.until?.trim() ? requireSpan("until", given.until, today())[1] : void 0;
	if (since && until && since > until) throw new UserError(`since (${since}) is after until (${until}).`, `起始日期（${since}）晚于截止日期（${until}）。`);
	return {
		since,
		until
	};
}
/** Whether `date` lies in a range that `readRange` gave. */
const inRange = (date, { since, until }) => date >= (since ?? "") && date <= (until ?? "9");
// src/recall/sessions/show.ts
const SPEAKERS = {
	en: {
		user: "User",
		agent: "Agent"
	},
	zh: {
		user: "用户",
		agent: "助手"
	}
};
const TITLE = 60;
/** The session's turns that the calling model cannot see. */
const unseenTurns = ({ seesTurn }, { id }, { turns }) => turns.map((turn, at) => ({
	...turn,
	number: at + 1
})).filter(({ time }) => !seesTurn?.(id, time));
/** The session's title, or the start of the first of these messages. */
const titleOf = ({ title, turns }) => title ?? clip(oneLine((turns.find(({ who }) => who === "user") ?? turns[0])?.text.slice(0, 240) ?? ""), TITLE);
/** `text` after the name of who said it. */
const saidBy = ({ language }, { who }, text) => `${SPEAKERS[language][who]}: ${text}`;
/** The excerpt whose id and time are those of `turn`. */
function excerptAt(caller, talk, turn, text) {
	const { key, id, agent } = talk.record;
	const { date, time } = localTime(turn.time, caller.zone());
	return {
		id: `session-${key}#${turn.number}`,
		kind: "session",
		date,
		time: time.slice(0, 5),
		title: titleOf(talk),
		text,
		weak: false,
		session: id,
		agent
	};
}
// src/recall/sessions/read.ts
const LISTED = {
	sessions: 100,
	files: 5,
	characters: 160
};
/** In characters: the turn that was asked for, each other turn, and all others together. */
const AROUND = {
	asked: 6e3,
	other: 1200,
	others: 4e3
};
/** The latest sessions that did real work on those of these days on which they wrote no entry, oldest first. */
async function listSessions(caller, { store, records }, range) {
	const dayOf = (time) => localTime(time, caller.zone()).date;
	const overlapping = records.filter(({ workedAt, start, end }) => workedAt !== void 0 && inRange(dayOf(Math.max(end, workedAt)), { since: range.since }) && inRange(dayOf(start), { until: range.until }));
	const listed = [];
	for (const record of overlapping.toSorted((a, b) => b.end - a.end)) {
		if (listed.length === LISTED.sessions) break;
		if (shouldYield()) await yieldToEventLoop();
		const passages = store.passagesOf(record.key);
		if (!passages) continue;
		const recordedDays = new Set(passages.actions.filter(({ kind }) => kind === "entry").map(({ time }) => dayOf(time)));
		const counts = ({ time }) => {
			const day = dayOf(time);
			return inRange(day, range) && !recordedDays.has(day);
		};
		const [turns, actions] = [unseenTurns(caller, record, passages).filter(counts), passages.actions.filter(counts)];
		if (lastWorkAt({
			turns,
			actions
		}) === void 0) continue;
		const first = turns[0];
		const ends = [.../* @__PURE__ */ new Set([first, turns.findLast(({ who }) => who === "agent") ?? first])];
		const files = editedFiles(actions).slice(0, LISTED.files).toReversed().join(", ");
		const lines = [...ends.map((turn) => saidBy(caller, turn, clip(oneLine(turn.text), LISTED.characters))), ...files ? [words(`Edited: ${files}`, `改动：${files}`)[caller.language]] : []];
		listed.push([first.time, excerptAt(caller, {
			record,
			title: passages.title,
			turns
		}, first, lines.join("\n"))]);
	}
	return listed.toSorted(([a], [b]) => a - b).map(([, excerpt]) => excerpt);
}
/** Turn `number` of the session with this key, and as many of its neighbours as fit. Each has its number, for reading on. */
function readAround(caller, { store, records }, key, number) {
	const record = records.find((one) => one.key === key);
	const passages = record && store.passagesOf(key);
	if (!passages || number < 1 || number > passages.turns.length) throw new UserError("There is no such turn in the sessions that are searched here. Search again for its id.", "此处可搜索的会话中没有这段对话。请重新搜索以获得编号。");
	const turns = unseenTurns(caller, record, passages);
	const asked = turns.find((turn) => turn.number === number);
	if (!asked) throw new UserError("That turn is in this conversation already.", "这段对话已在当前会话中。");
	const textOf = (turn) => clip(turn.text, turn === asked ? AROUND.asked : AROUND.other);
	let room = AROUND.others;
	const shown = turns.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number) || b.number - a.number).filter((turn) => turn === asked || (room -= textOf(turn).length + 20) >= 0).toSorted((a, b) => a.number - b.number);
	const { date: day } = localTime(asked.time, caller.zone());
	const lines = shown.map((turn) => {
		const { date, time } = localTime(turn.time, caller.zone());
		const said = saidBy(caller, turn, textOf(turn).replaceAll("\n", "\n  "));
		return `#${turn.number} ${date === day ? "" : `${date} `}${time.slice(0, 5)} ${said}`;
	});
	const last = turns.at(-1).number;
	const rest = shown.length < turns.length ? [words(`(The session has ${last} turns.)`, `（共 ${last} 条。）`)[caller.language]] : [];
	return excerptAt(caller, {
		record,
		title: passages.title,
		turns
	}, asked, [...lines, ...rest].join("\n"));
}
// src/search/cache-file.ts
const PREFIX_BYTES = 40;
/** The file was damaged, deleted or replaced after its head was read. */
var PartLost = class extends Error {};
function withFile(path, work) {
	const file = openSync(path, "r");
	try {
		return work(file);
	} finally {
		closeSync(file);
	}
}
const cutFrom = (numbers, stretches) => stretches.map(({ start, end }) => numbers.subarray(start, end));
function readFrom(file, offset, stretches) {
	const numbers = new Int32Array(stretches.reduce((sum, { start, end }) => sum + end - start, 0));
	let at = 0;
	return stretches.map(({ start, end }) => {
		const into = numbers.subarray(at, at += end - start);
		readSync(file, into, 0, into.byteLength, offset + 4 * start);
		return into;
	});
}
function tailOnDisk(path, offset) {
	let loaded;
	let loading;
	async function readWhole(length) {
		const numbers = new Int32Array(length);
		const file = await open(path);
		const { bytesRead } = await file.read(numbers, 0, numbers.byteLength, offset).finally(() => file.close());
		if (bytesRead === numbers.byteLength) loaded = numbers;
	}
	return {
		lost: false,
		read(stretches) {
			try {
				const found = loaded ? cutFrom(loaded, stretches) : withFile(path, (file) => readFrom(file, offset, stretches));
				if (found.some((numbers, at) => crc32(numbers) !== stretches[at].checksum)) throw new Error("damaged");
				return found;
			} catch {
				this.lost = true;
				throw new PartLost(`${path} keeps changing`);
			}
		},
		load: (length) => loading ??= readWhole(length).catch(() => {})
	};
}
/** The file's start, up to its tail. */
function pack(signature, { head }) {
	const start = Buffer.concat([
		Buffer.alloc(8),
		Buffer.from(signature, "latin1"),
		...head
	]);
	start.writeUInt32LE(start.length, 4);
	start.writeUInt32LE(crc32(start.subarray(4)));
	return start;
}
/** The part whose file at `path` begins with `start`. */
const partOnDisk = (path, start) => ({
	head: start.subarray(PREFIX_BYTES),
	tail: tailOnDisk(path, start.length)
});
/** A part that could not be saved. */
function partInMemory(start, { tail = /* @__PURE__ */ new Uint8Array() }) {
	const numbers = new Int32Array(tail.slice().buffer);
	return {
		head: start.subarray(PREFIX_BYTES),
		tail: {
			lost: false,
			read: (stretches) => cutFrom(numbers, stretches),
			load: async () => {}
		}
	};
}
/** The part at `path`, if it is undamaged and has this signature. */
function savedPart(path, signature) {
	try {
		return withFile(path, (file) => {
			const prefix = Buffer.alloc(PREFIX_BYTES);
			readSync(file, prefix);
			if (prefix.toString("latin1", 8) !== signature) return void 0;
			const start = Buffer.alloc(prefix.readUInt32LE(4));
			return readSync(file, start, 0, start.length, 0) === start.length && start.readUInt32LE() === crc32(start.subarray(4)) ? partOnDisk(path, start) : void 0;
		});
	} catch {
		return;
	}
}
// src/search/cache.ts
/** Raise it with any change to reading, masking, references, terms or the layout of a cached part. */
const VERSION = 8;
const UNUSED_MS = 90 * DAY$3;
/** Names the cache's owner. Existing caches have it under this name. */
const OWNER_FILE = "journal";
const ageOf = async (path) => Date.now() - (await stat(path)).mtimeMs;
/** Deletes the caches beside this one whose owners are gone, or that are long unused. */
async function deleteUnusedCaches({ dir, owner }) {
	await writeFile(join(dir, OWNER_FILE), owner);
	for (const name of await readdir(dirname(dir))) {
		const other = join(dirname(dir), name);
		const itsOwner = await readFile(join(other, OWNER_FILE), "utf8").catch(() => "");
		if (itsOwner ? !existsSync(itsOwner) || await ageOf(other) > UNUSED_MS : await ageOf(other) > 864e5) await rm(other, {
			recursive: true,
			force: true
		});
	}
}
/** One value for each partition of a source, in files with one extension. */
var PartitionCache = class {
	#folder;
	#extension;
	#held = /* @__PURE__ */ new Map();
	#inTurn = takingTurns();
	#unusedDeleted = false;
	constructor(folder, extension) {
		this.#folder = folder;
		this.#extension = `.${extension}`;
	}
	/** The values of `partitions`; those of any others are deleted. Calls take turns, so that none is built twice. */
	load(partitions, derivation, onProgress) {
		return this.#inTurn(() => this.#load(partitions, derivation, onProgress));
	}
	async #load(partitions, derivation, onProgress) {
		const held = /* @__PURE__ */ new Map();
		const anyLost = [...this.#held.values()].some(({ part }) => part.tail.lost);
		let anyBuilt = false;
		for (const [index, partition] of partitions.entries()) {
			const name = partition.name + this.#extension;
			const signature = `${VERSION} ${derivation.variant} ${partition.signature}`;
			let kept = this.#held.get(name);
			const lost = kept?.part.tail.lost;
			if (kept?.signature !== signature || lost || anyLost && !existsSync(join(this.#folder.dir, name))) {
				const [path, digest] = [join(this.#folder.dir, name), hash$1("md5", signature)];
				let [part, complete] = [lost ? void 0 : savedPart(path, digest), true];
				if (!part) {
					const built = await derivation.build(partition);
					part = await save(path, digest, built);
					complete = built.complete;
					anyBuilt = true;
					onProgress?.((index + 1) / partitions.length);
				}
				kept = {
					signature: complete ? signature : void 0,
					part,
					value: derivation.view(part)
				};
				if (shouldYield()) await yieldToEventLoop();
			}
			held.set(name, kept);
		}
		const changed = anyBuilt || held.size !== this.#held.size || held.size === 0;
		this.#held = held;
		if (changed) await this.#deleteOrphans().catch(() => {});
		if (anyBuilt && !this.#unusedDeleted) {
			this.#unusedDeleted = true;
			await deleteUnusedCaches(this.#folder).catch(() => {});
		}
		return [...held.values()].map(({ value }) => value);
	}
	async #deleteOrphans() {
		for (const name of readdirSync(this.#folder.dir)) {
			const path = join(this.#folder.dir, name);
			if (name.startsWith(".daybook-tmp-") ? await ageOf(path) > 6e4 : name.endsWith(this.#extension) && !this.#held.has(name)) await rm(path, { force: true });
		}
	}
};
async function save(path, signature, built) {
	const start = pack(signature, built);
	if (!built.complete) return partInMemory(start, built);
	return replaceFile(path, built.tail ? [start, built.tail] : start, {
		flush: false,
		mode: 384
	}).then(() => partOnDisk(path, start), () => partInMemory(start, built));
}
// src/search/pieces.ts
const PIECE = 300;
/** A piece may be this much longer, to end with its sentence or at least its word. */
const SLACK = 150;
const ENDS = [
	/[\n。！？]|[.!?]\s/,
	/[\s，、；]/,
	/[^\w.:@+#-]/
];
/** Pieces that add up to `text`, and at least one. */
function* piecesOf(text) {
	let start = 0;
	while (text.length - start > 450) {
		const from = start + PIECE - SLACK;
		const near = text.slice(from, start + PIECE + SLACK);
		let end = -1;
		for (const pattern of ENDS) if (end < 0) end = near.search(pattern);
		const piece = sliceWhole(text, start, from + (end < 0 ? near.length : end + 1));
		yield piece;
		start += piece.length;
	}
	yield text.slice(start);
}
// src/search/postings.ts
/** A posting is a piece's number and a byte of counts: the title's in two high bits, the body's in the rest. */
const COUNT_BITS = 8;
/** The number of the piece that holds the posting's term. */
const pieceOf = (posting) => posting >> COUNT_BITS;
/** How often the posting's term is in the title. */
const countInTitle = (posting) => posting >> 6 & 3;
/** How often the posting's term is in the body. */
const countInBody = (posting) => posting & 63;
/** About a kilobyte, which is read and checked in one call. */
const NUMBERS_PER_BUCKET = 192;
/** A list is a term, how many postings it has, and then those. */
const LIST_HEAD = 2;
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
		if (shouldYield()) await yieldToEventLoop();
	}
}
/** The postings of `term`, as a view into its bucket. */
function postingsIn(bucket, term) {
	let at = 0;
	while (at < bucket.length && bucket[at] !== term) at += LIST_HEAD + bucket[at + 1];
	return bucket.subarray(at + LIST_HEAD, at + LIST_HEAD + (bucket[at + 1] ?? 0));
}
/** A term's record: the term, how many postings it has, the place of its latest in the pairs, and of its next in the lists. */
const [TERM, COUNT, LATEST$1, NEXT] = [
	0,
	1,
	2,
	3
];
const RECORD_SIZE = 4;
/** Takes the terms of one piece after another. */
var PostingsBuilder = class {
	/** Record, posting, record, posting…, in the order in which they came. */
	#pairs = new Int32Array(1 << 17);
	#length = 0;
	/** The first is unused, so that 0 can mean none. */
	#records = /* @__PURE__ */ new Int32Array(16384);
	#recordsEnd = RECORD_SIZE;
	/** A hash table from terms to the starts of their records. */
	#slots = /* @__PURE__ */ new Int32Array(8192);
	#lists = /* @__PURE__ */ new Int32Array();
	#pieceStart = 0;
	#piece = 0;
	/** Ends the current piece. */
	nextPiece() {
		this.#piece++;
		this.#pieceStart = this.#length;
	}
	add(term, field) {
		const record = this.#slots[this.#slotOf(term)] || this.#newRecord(term);
		const at = this.#records[record + LATEST$1];
		if (at > this.#pieceStart) {
			const full = field === 64 ? 192 : 63;
			if ((this.#pairs[at] & full) !== full) this.#pairs[at] += field;
			return;
		}
		if (this.#length === this.#pairs.length) this.#pairs = grown(this.#pairs);
		this.#pairs[this.#length++] = record;
		this.#records[record + COUNT]++;
		this.#records[record + LATEST$1] = this.#length;
		this.#pairs[this.#length++] = this.#piece << COUNT_BITS | field;
	}
	/** Leaves the builder empty. The lists are valid until the next call, which reuses their memory. */
	async finish() {
		const [pairs, records] = [this.#pairs, this.#records];
		const size = this.#length / 2 + LIST_HEAD * (this.#recordsEnd / RECORD_SIZE - 1);
		if (this.#lists.length < size) this.#lists = new Int32Array(2 * size);
		const lists = this.#lists;
		const last = 2 ** Math.floor(Math.log2(1 + size / NUMBERS_PER_BUCKET)) - 1;
		const starts = new Uint32Array(last + 2);
		await inSlices(this.#recordsEnd, (from, to) => {
			for (let record = from || RECORD_SIZE; record < to; record += RECORD_SIZE) starts[(records[record + TERM] & last) + 1] += LIST_HEAD + records[record + COUNT];
		});
		for (let bucket = 0; bucket <= last; bucket++) starts[bucket + 1] += starts[bucket];
		const next = starts.slice();
		await inSlices(this.#recordsEnd, (from, to) => {
			for (let record = from || RECORD_SIZE; record < to; record += RECORD_SIZE) {
				const bucket = records[record + TERM] & last;
				const at = next[bucket];
				lists[at] = records[record + TERM];
				lists[at + 1] = records[record + COUNT];
				records[record + NEXT] = at + LIST_HEAD;
				next[bucket] = at + LIST_HEAD + records[record + COUNT];
			}
		});
		await inSlices(this.#length, (from, to) => {
			for (let at = from; at < to; at += 2) lists[records[pairs[at] + NEXT]++] = pairs[at + 1];
		});
		this.#slots.fill(0);
		records.fill(0, 0, this.#recordsEnd);
		this.#recordsEnd = RECORD_SIZE;
		this.#length = this.#pieceStart = this.#piece = 0;
		return {
			lists: lists.subarray(0, size),
			starts
		};
	}
	#newRecord(term) {
		if (this.#recordsEnd === this.#records.length) {
			this.#records = grown(this.#records);
			this.#slots = new Int32Array(this.#slots.length * 2);
			for (let old = RECORD_SIZE; old < this.#recordsEnd; old += RECORD_SIZE) this.#slots[this.#slotOf(this.#records[old + TERM])] = old;
		}
		const record = this.#recordsEnd;
		this.#recordsEnd += RECORD_SIZE;
		this.#records[record + TERM] = term;
		return this.#slots[this.#slotOf(term)] = record;
	}
	#slotOf(term) {
		const slots = this.#slots;
		const last = slots.length - 1;
		let slot = term & last;
		while (slots[slot] !== 0 && this.#records[slots[slot] + TERM] !== term) slot = slot + 1 & last;
		return slot;
	}
};
// src/search/source.ts
/** Takes the place of texts that cannot be read just now. Their partition is read again at the next use. */
const UNREADABLE = Symbol("unreadable");
// node_modules/stemmer/index.js
/** @type {Record<string, string>} */
const step2list = {
	ational: "ate",
	tional: "tion",
	enci: "ence",
	anci: "ance",
	izer: "ize",
	bli: "ble",
	alli: "al",
	entli: "ent",
	eli: "e",
	ousli: "ous",
	ization: "ize",
	ation: "ate",
	ator: "ate",
	alism: "al",
	iveness: "ive",
	fulness: "ful",
	ousness: "ous",
	aliti: "al",
	iviti: "ive",
	biliti: "ble",
	logi: "log"
};
/** @type {Record<string, string>} */
const step3list = {
	icate: "ic",
	ative: "",
	alize: "al",
	iciti: "ic",
	ical: "ic",
	ful: "",
	ness: ""
};
const vowel = "[aeiouy]";
const consonants = "([^aeiou][^aeiouy]*)";
const vowels = "([aeiouy][aeiou]*)";
const gt0 = new RegExp("^" + consonants + "?" + vowels + consonants);
const eq1 = new RegExp("^" + consonants + "?" + vowels + consonants + vowels + "?$");
const gt1 = new RegExp("^" + consonants + "?(" + vowels + consonants + "){2,}");
const vowelInStem = new RegExp("^" + consonants + "?" + vowel);
const consonantLike = new RegExp("^" + consonants + vowel + "[^aeiouwxy]$");
const sfxLl = /ll$/;
const sfxE = /^(.+?)e$/;
const sfxY = /^(.+?)y$/;
const sfxIon = /^(.+?(s|t))(ion)$/;
const sfxEdOrIng = /^(.+?)(ed|ing)$/;
const sfxAtOrBlOrIz = /(at|bl|iz)$/;
const sfxEED = /^(.+?)eed$/;
const sfxS = /^.+?[^s]s$/;
const sfxSsesOrIes = /^.+?(ss|i)es$/;
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/;
const step2 = /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/;
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/;
const step4 = /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;
/**
* Get the stem from a given value.
*
* @param {string} value
*   Value to stem.
* @returns {string}
*   Stem for `value`
*/
function stemmer(value) {
	let result = String(value).toLowerCase();
	if (result.length < 3) return result;
	/** @type {boolean} */
	let firstCharacterWasLowerCaseY = false;
	if (result.codePointAt(0) === 121) {
		firstCharacterWasLowerCaseY = true;
		result = "Y" + result.slice(1);
	}
	if (sfxSsesOrIes.test(result)) result = result.slice(0, -2);
	else if (sfxS.test(result)) result = result.slice(0, -1);
	/** @type {RegExpMatchArray|null} */
	let match;
	if (match = sfxEED.exec(result)) {
		if (gt0.test(match[1])) result = result.slice(0, -1);
	} else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
		result = match[1];
		if (sfxAtOrBlOrIz.test(result)) result += "e";
		else if (sfxMultiConsonantLike.test(result)) result = result.slice(0, -1);
		else if (consonantLike.test(result)) result += "e";
	}
	if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) result = match[1] + "i";
	if ((match = step2.exec(result)) && gt0.test(match[1])) result = match[1] + step2list[match[2]];
	if ((match = step3.exec(result)) && gt0.test(match[1])) result = match[1] + step3list[match[2]];
	if (match = step4.exec(result)) {
		if (gt1.test(match[1])) result = match[1];
	} else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) result = match[1];
	if ((match = sfxE.exec(result)) && (gt1.test(match[1]) || eq1.test(match[1]) && !consonantLike.test(match[1]))) result = match[1];
	if (sfxLl.test(result) && gt1.test(result)) result = result.slice(0, -1);
	if (firstCharacterWasLowerCaseY) result = "y" + result.slice(1);
	return result;
}
// src/search/literals.ts
const LONGEST = 100;
/** `v7.2.4`, `1.0.0-rc.8`, `10.0.1.2:8080`, `10.0.0.0/24` */
const NUMBERED = /\.(?<=((?:\bv)?(\d{1,20}))\.)\d+(?:\.\d+)*(?:[-.]?(?:alpha|beta|rc|pre|dev|post|[ab](?=\d))(?![a-z])(?:\.?\d+)?|[:/]\d+(?!\.?\d))?/gi;
/** `C++`, `C++17`, `F#`, `.env`, and the `.NET` of `ASP.NET` */
const SIGNED = /(?:\+\+(?<=\b([a-zA-Z]{1,20})..)|#(?<=\b([a-zA-Z]).))\d*(?![a-zA-Z+#])|\.(?:(?<![\w.)\]]\.)[a-zA-Z]+|N(?:ET|et)(?![a-zA-Z]))/g;
/** `api.example.com`, `localhost:3000`, `me@host`, `fe80::1` */
const JOINED = /[.@:](?<=(?<![\w-])([\w-]{1,63}).):?\w[\w-]*(?:(?:[.@]|::?)\w[\w-]*)*/g;
/** Every literal has one, and most sentences have none. */
const SIGN = /[.@:]\w|\+\+|#/;
/** The starts of `text` that end where `ends` matches, and then all of it. */
const stepsOf = (text, ends) => [...Array.from(text.matchAll(ends), ({ index }) => text.slice(0, index)), text];
/** The literals in `text`, in no particular order. */
function literalsIn(text) {
	const found = [];
	if (!SIGN.test(text)) return found;
	for (const { 0: match, 1: first, 2: word, index } of text.matchAll(NUMBERED)) {
		if (match.length > LONGEST) continue;
		const steps = stepsOf((first + match).toLowerCase().replace(/^v/, ""), /(?<=\d)\D/g).slice(1);
		found.push({
			start: index - first.length,
			end: index + match.length,
			steps,
			wholes: steps.slice(/[:/]/.test(match) ? -2 : -1),
			word
		});
	}
	for (const { 0: match, 1: plussed, 2: sharpened, index } of text.matchAll(SIGNED)) {
		const name = plussed ?? sharpened ?? "";
		const steps = stepsOf((name + match).toLowerCase(), /(?<=[+#])\d/g);
		found.push({
			start: index - name.length,
			end: index + match.length,
			steps,
			wholes: steps,
			word: name || match.slice(1)
		});
	}
	for (const { 0: match, 1: first, index } of text.matchAll(JOINED)) {
		const whole = (first + match).toLowerCase();
		if (whole.length > LONGEST || /\d\.\d/.test(whole)) continue;
		found.push({
			start: index - first.length,
			end: index + match.length,
			steps: stepsOf(whole, /(?<=\.\w+):\d/g),
			wholes: []
		});
	}
	return found;
}
// src/search/terms.ts
const [UNKNOWN, GAP, LETTER, IDEOGRAPH] = [
	0,
	1,
	2,
	3
];
const classes = /* @__PURE__ */ new Uint8Array(65536);
classes.fill(GAP, 0, 128).fill(GAP, 8208, 8240).fill(GAP, 12289, 12292).fill(GAP, 12296, 12306);
classes.fill(LETTER, 48, 58).fill(LETTER, 65, 91).fill(LETTER, 97, 123).fill(IDEOGRAPH, 19968, 40960);
function classOf(code) {
	if (code > 65535) return IDEOGRAPH;
	if (classes[code] === UNKNOWN) {
		const character = String.fromCharCode(code);
		const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{Emoji_Presentation}ー]/u.test(character);
		classes[code] = unspaced ? IDEOGRAPH : /[\p{L}\p{N}\p{M}]/u.test(character) ? LETTER : GAP;
	}
	return classes[code];
}
function mix(hash, code) {
	const mixed = Math.imul(hash ^ code, 0x85ebca6b);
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
/** The first pattern is the second for ASCII, which compiles far quicker. */
const partsOf = (word) => word.match(/^\w+$/.test(word) ? /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g : /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\d]+|\d+/gu) ?? [];
/** The forms that a stemmer cannot trace. Questions say "did we choose" where entries say "chose". */
const IRREGULAR = new Map(`begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,choose chose chosen,come came,\
draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,feel felt,find found,forget forgot forgotten,freeze froze frozen,\
get got gotten,give gave given,go went gone goes,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,keep kept,\
know knew known,lose lost,make made,mean meant,meet met,pay paid,run ran,say said,see saw seen,sell sold,send sent,\
speak spoke spoken,spend spent,take took taken,teach taught,tell told,think thought,throw threw thrown,win won,\
write wrote written,rewrite rewrote rewritten,rebuild rebuilt,child children,person people,index indices`.split(",").map((forms) => forms.split(" ")).flatMap(([base, ...forms]) => forms.map((form) => [form, base])));
/** The term that all forms of a word share. */
function wordTerm(word) {
	const folded = fold(word);
	return hashOf(word.length > LONGEST_WORD ? folded : stemmer(IRREGULAR.get(folded) ?? folded));
}
/** Stands for every title word that starts with `letters`, for a search box that answers while a word is typed. */
const prefixTerm = (letters) => hashOf(fold(letters), 461845907);
/** Stands for a literal and for those that go on from it: `7.2` for `7.2.4` too. */
const stepTerm = (step) => hashOf(step, 668265263);
/** Stands for a literal with nothing after it. */
const wholeTerm = (literal) => hashOf(literal, 374761393);
/** A name of two parts inside a longer word, which people type in one: `websocket` in `WebSocketServer`. */
const namesIn = (parts) => parts.length > 2 ? parts.slice(1).map((part, at) => parts[at] + part).filter((name) => !/\d/.test(name)) : [];
/** The word's own term, then those of its parts: `parseHTTPHeader2` is also `parse`, `HTTP`, `Header` and `2`. */
function termsOf$1(word) {
	if (word.length > LONGEST_WORD) return [wordTerm(word)];
	const parts = partsOf(word);
	return (parts.length > 1 && parts.length * 2 <= word.length + 1 && !/^[\da-f]{7,}$/.test(word) ? [
		word,
		...parts,
		...namesIn(parts)
	] : [word]).map(wordTerm);
}
/** The words that were met last, by the low bits of their hashes. A `Map` would need each word cut out of its text. */
const known = [];
known.length = 65536;
/** `termsOf` for the word from `start` to `end`, whose characters have this hash. */
function termsAt(text, start, end, hash) {
	const slot = hash & known.length - 1;
	const last = known[slot];
	if (last?.word.length === end - start) {
		let at = start;
		while (at < end && text.charCodeAt(at) === last.word.charCodeAt(at - start)) at++;
		if (at === end) return last.terms;
	}
	const word = text.slice(start, end);
	const terms = termsOf$1(word);
	if (word.length <= LONGEST_WORD) known[slot] = {
		word: word.length < 13 ? word : Buffer.from(word).toString(),
		terms
	};
	return terms;
}
/** Full-width and other compatibility forms become the plain ones. `scan` expects it. */
const normalize = (text) => text.normalize("NFKC");
/** Emits the terms of words and characters, in the text's order. */
function scanWords(text, emit) {
	let previous = 0;
	let previousStart = -1;
	for (let at = 0; at < text.length;) {
		const start = at;
		const code = text.codePointAt(at);
		const kind = classOf(code);
		at += code > 65535 ? 2 : 1;
		if (kind === IDEOGRAPH) {
			const plain = simplifiedCode(code);
			const term = mix(0x7feb352d, plain);
			emit(term, "character", start, at);
			if (previousStart >= 0) emit(mix(previous, plain), "pair", previousStart, at);
			previous = term;
			previousStart = start;
			continue;
		}
		previousStart = -1;
		if (kind !== LETTER) continue;
		let hash = mix(0, code);
		for (; at < text.length && classOf(text.charCodeAt(at)) === LETTER; at++) hash = mix(hash, text.charCodeAt(at));
		const terms = termsAt(text, start, at, hash);
		emit(terms[0], "word", start, at);
		for (let part = 1; part < terms.length; part++) emit(terms[part], "part", start, at);
	}
}
/** Emits every term that a text is found by: those of its words in order, then those of its literals. */
function scan(text, emit) {
	scanWords(text, emit);
	for (const { start, end, steps, wholes } of literalsIn(text)) {
		for (const step of steps) emit(stepTerm(step), "pair", start, end);
		for (const whole of wholes) emit(wholeTerm(whole), "pair", start, end);
	}
}
// src/search/segment.ts
/** `2026-11-02` as 20261102. */
const dayNumber = (date) => Number(date.replaceAll("-", ""));
/** The key of the segment's text with this number. */
const keyAt = ({ keys, keyEnds }, text) => keys.toString("utf8", keyEnds[text - 1] ?? 0, keyEnds[text]);
/** What has digits, capitals inside or great length may be a key, and stays out of the cache. */
const listable = (word) => /^\p{L}\p{Ll}{2,19}$/u.test(word) ? `${word} ` : "";
const PREFIX_LENGTHS = {
	from: 2,
	to: 10
};
/** The columns of a head, in their order. */
const PER_TEXT = [
	"days",
	"titleLengths",
	"bodyLengths",
	"pieceEnds",
	"keyEnds"
];
const PER_PIECE = [
	"texts",
	"passages",
	"pieceLengths"
];
const bytesOf$1 = ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength);
async function buildSegment(texts, builder, listsWords = false) {
	const perText = {
		days: [],
		titleLengths: [],
		bodyLengths: [],
		pieceEnds: [],
		keyEnds: []
	};
	const perPiece = {
		texts: [],
		passages: [],
		pieceLengths: []
	};
	let [keys, complete] = ["", true];
	let [field, length, text] = [
		0,
		0,
		""
	];
	let words = " ";
	const listed = /* @__PURE__ */ new Set();
	const emit = (term, kind, start, end) => {
		builder.add(term, field);
		if (kind !== "pair") length++;
		if (kind !== "word") return;
		if (listsWords && listed.size < listed.add(term ^ end - start).size) words += listable(text.slice(start, end));
		if (field !== 64) return;
		for (let size = PREFIX_LENGTHS.from; size <= Math.min(end - start, PREFIX_LENGTHS.to); size++) builder.add(prefixTerm(text.slice(start, start + size)), field);
	};
	/** Returns how many terms the piece has. */
	function add(piece, to) {
		field = to;
		length = 0;
		scan(text = normalize(piece), emit);
		return length;
	}
	for await (const next of texts) {
		if (next === UNREADABLE) {
			complete = false;
			continue;
		}
		const { key, title = "", body = "", passages, date = "" } = next;
		let [titleLength, bodyLength] = [0, 0];
		for (const piece of piecesOf(title)) {
			titleLength += add(piece, 64);
			if (shouldYield()) await yieldToEventLoop();
		}
		for (const [passage, whole] of (passages?.length ? passages : [body]).entries()) for (const piece of piecesOf(whole)) {
			bodyLength += add(piece, 1);
			builder.nextPiece();
			perPiece.texts.push(perText.days.length);
			perPiece.passages.push(passage);
			perPiece.pieceLengths.push(length);
			if (shouldYield()) await yieldToEventLoop();
		}
		keys += key;
		perText.days.push(dayNumber(date));
		perText.titleLengths.push(titleLength);
		perText.bodyLengths.push(bodyLength);
		perText.pieceEnds.push(perPiece.texts.length);
		perText.keyEnds.push((perText.keyEnds.at(-1) ?? 0) + Buffer.byteLength(key));
	}
	const { lists, starts } = await builder.finish();
	const checksums = starts.subarray(1).map((end, bucket) => crc32(lists.subarray(starts[bucket], end)));
	return {
		head: [...[
			[
				perText.days.length,
				perPiece.texts.length,
				checksums.length
			],
			...PER_TEXT.map((name) => perText[name]),
			...PER_PIECE.map((name) => perPiece[name]),
			checksums,
			starts
		].map((column) => bytesOf$1(Uint32Array.from(column))), Buffer.from(keys + words.toLowerCase())],
		tail: bytesOf$1(lists),
		complete
	};
}
function viewSegment({ head, tail }) {
	let at = 0;
	function take(length) {
		const column = new Uint32Array(head.buffer, head.byteOffset + at, length);
		at += column.byteLength;
		return column;
	}
	const columns = (names, length) => Object.fromEntries(names.map((name) => [name, take(length)]));
	const [size = 0, pieces = 0, buckets = 0] = take(3);
	const perText = columns(PER_TEXT, size);
	const keysLength = perText.keyEnds.at(-1) ?? 0;
	return {
		size,
		...perText,
		...columns(PER_PIECE, pieces),
		checksums: take(buckets),
		starts: take(buckets + 1),
		keys: head.subarray(at, at + keysLength),
		words: head.subarray(at + keysLength),
		tail
	};
}
/** Builds the segments of `source`. Make one for each pass over the partitions, which then share its working memory. */
function segmentsOf(source) {
	let builder;
	return {
		build: (partition) => buildSegment(source.texts(partition), builder ??= new PostingsBuilder(), source.listsWords),
		view: viewSegment
	};
}
/** The segment's words that start with `letters`. */
function wordsStartingWith({ words }, letters) {
	const found = [];
	for (let at = -1; (at = words.indexOf(` ${letters}`, at + 1)) >= 0;) found.push(words.toString("utf8", at + 1, words.indexOf(" ", at + 1)));
	return found;
}
/** The postings of each of `terms`, in the order of the pieces. */
function readPostings({ checksums, starts, tail }, terms) {
	const buckets = terms.map((term) => {
		const number = term & checksums.length - 1;
		return {
			start: starts[number],
			end: starts[number + 1],
			checksum: checksums[number]
		};
	});
	return tail.read(buckets).map((bucket, at) => postingsIn(bucket, terms[at]));
}
const tailLength = ({ starts }) => starts.at(-1);
/** Spares `readPostings` the disk from then on, unless the postings of `segments` take more than `mostBytes`. */
async function loadPostings(segments, mostBytes) {
	if (segments.reduce((sum, segment) => sum + 4 * tailLength(segment), 0) > mostBytes) return;
	for (const segment of segments) await segment.tail.load(tailLength(segment));
}
// src/search/index-cache.ts
/** Keeps the index of one source. Sources that share a folder need an `extension` each. */
var IndexCache = class {
	#segments;
	constructor(folder, extension = "terms") {
		this.#segments = new PartitionCache(folder, extension);
	}
	/** Builds only the partitions that have changed, or whose files were lost. */
	async indexOf(source, onProgress) {
		return {
			source,
			segments: await this.#segments.load(source.partitions, segmentsOf(source), onProgress)
		};
	}
};
/** Runs `work`, which gets its indexes and searches them, again if one of their `partitions` is lost meanwhile. */
async function retryIfIndexLost(partitions, work) {
	for (let attempt = 0;; attempt++) try {
		return await work();
	} catch (error) {
		if (!(error instanceof PartLost) || attempt > partitions + 3) throw error;
	}
}
// src/search/passage.ts
/** A text up to this length comes whole. */
const SHORT = 400;
const PASSAGE = 260;
/** A sentence, or as much of a long one as ends at a space. */
const SENTENCES = /(?:[^\n。！？；.!?;]|[.!?;](?=\S)){1,110}(?:[\n。！？；.!?;]+|\w{1,30})?\s{0,20}|[^]/gu;
const LOW_BITS = 511;
/** Finds the terms that `weights` has. */
function finderOf(weights) {
	const mayBeAsked = /* @__PURE__ */ new Uint8Array(512);
	for (const term of weights.keys()) mayBeAsked[term & LOW_BITS] = 1;
	return (text) => {
		const found = [];
		const plain = normalize(text);
		scan(plain, (term, _, start, end) => {
			if (mayBeAsked[term & LOW_BITS] && weights.has(term)) found.push({
				term,
				word: plain.slice(start, end)
			});
		});
		return found;
	};
}
/** Sums of the same weights in another order may differ by this much. */
const ROUNDING = 1e-9;
/** The sentence from which a passage's length of text holds the greatest weight of terms. */
function bestStart(sentences, weights) {
	const window = [];
	const counts = /* @__PURE__ */ new Map();
	let weight = 0;
	function count({ found }, change) {
		for (const { term } of found) {
			const before = counts.get(term) ?? 0;
			counts.set(term, before + change);
			if (before === 0 || before + change === 0) weight += change * weights.get(term);
		}
	}
	let best = {
		weight: 0,
		start: 0
	};
	for (const sentence of sentences) {
		if (sentence.found.length === 0) continue;
		window.push(sentence);
		count(sentence, 1);
		while (window.length > 1 && sentence.end - window[0].start > PASSAGE) count(window.shift(), -1);
		if (weight > best.weight + ROUNDING) best = {
			weight,
			start: window[0].start
		};
	}
	return best.start;
}
async function shownSentences(body, find, weights) {
	if (body.length <= SHORT) return [{
		start: 0,
		end: body.length,
		found: find(body)
	}];
	const sentences = [];
	let start = 0;
	for (const text of body.match(SENTENCES)) {
		sentences.push({
			start,
			end: start += text.length,
			found: find(text)
		});
		if (shouldYield()) await yieldToEventLoop();
	}
	const from = bestStart(sentences, weights);
	return sentences.filter((sentence) => sentence.start >= from && sentence.end <= from + PASSAGE);
}
/** The sentences of `body` that hold the greatest weight of terms. */
async function passageOf(title, body, weights) {
	const find = finderOf(weights);
	const sentences = await shownSentences(body, find, weights);
	const [start, end] = [sentences[0]?.start ?? 0, sentences.at(-1)?.end ?? 0];
	const byTerm = /* @__PURE__ */ new Map();
	for (const { term, word } of find(title)) byTerm.set(term, word);
	for (const { found } of sentences) for (const { term, word } of found) byTerm.set(term, word);
	const matched = [...new Set(byTerm.values())];
	return {
		text: body.length <= SHORT ? body : `${start > 0 ? "…" : ""}${body.slice(start, end).trim()}${end < body.length ? "…" : ""}`,
		matched: matched.filter((word) => !matched.some((other) => other.length > word.length && other.includes(word)))
	};
}
// src/search/bm25.ts
const SATURATION = 1.6;
const LENGTH_SHARE = .6;
/** How much it says of a text that it holds a term, when `holders` of `size` texts do. */
const idfOf = (holders, size) => Math.log(1 + (size - holders + .5) / (holders + .5));
/** A count as if in a text of the mean length. `length` is a multiple of that mean. */
const perMeanLength = (count, length) => count / (.4 + LENGTH_SHARE * length);
/** From 0 to 1: each further occurrence adds less. */
const saturated = (frequency) => frequency / (frequency + SATURATION);
// src/search/best-passage.ts
/** By piece, the weight of the terms that it holds; by pair, its score and its length as a multiple of the mean. */
const tallyFor = (pieces) => ({
	alone: new Float64Array(pieces),
	scores: new Float64Array(pieces),
	relativeLengths: new Float64Array(pieces)
});
/** Reused, since a query examines dozens of texts. */
let tally = tallyFor(64);
/** For the text with this number in the segment, which holds the terms `held`. */
function bestPassage(held, segment, text, meanLength) {
	const { pieceEnds, pieceLengths, passages } = segment;
	const first = text > 0 ? pieceEnds[text - 1] : 0;
	const size = pieceEnds[text] - first;
	const pairs = Math.max(1, size - 1);
	if (tally.alone.length <= size) tally = tallyFor(2 * size);
	const { alone, scores, relativeLengths } = tally;
	for (let piece = 0; piece <= size; piece++) alone[piece] = scores[piece] = 0;
	for (let pair = 0; pair < pairs; pair++) relativeLengths[pair] = (pieceLengths[first + pair] + (size > 1 ? pieceLengths[first + pair + 1] : 0)) / (2 * meanLength);
	let titleScore = 0;
	for (const { term, place } of held) {
		const { weight, holders } = term;
		const { postings, ends } = holders;
		const start = place > 0 ? ends[place - 1] : 0;
		const end = ends[place];
		const inTitle = countInTitle(postings[start]) > 0;
		if (inTitle) titleScore += weight;
		for (let at = start; at < end; at++) {
			const piece = pieceOf(postings[at]) - first;
			const count = countInBody(postings[at]);
			if (count > 0) alone[piece] += weight;
			if (inTitle) continue;
			if (piece > 0 && (at === start || pieceOf(postings[at - 1]) !== first + piece - 1)) scores[piece - 1] += weight * saturated(perMeanLength(count, relativeLengths[piece - 1]));
			if (piece === pairs) continue;
			const inNext = at + 1 < end && pieceOf(postings[at + 1]) === first + piece + 1 ? countInBody(postings[at + 1]) : 0;
			scores[piece] += weight * saturated(perMeanLength(count + inNext, relativeLengths[piece]));
		}
	}
	let best = 0;
	for (let pair = 1; pair < pairs; pair++) if (scores[pair] > scores[best]) best = pair;
	const piece = alone[best + 1] > alone[best] ? best + 1 : best;
	return {
		score: titleScore + scores[best],
		passage: alone[piece] > 0 ? passages[first + piece] : void 0
	};
}
// src/search/holders.ts
const TITLE_WEIGHT = 5;
/** Added for a term in the title, since BM25's saturation would hide it. A shorter title gets more. */
const TITLE_BONUS = .3;
/** The holders of the term that has the postings `lists` in each of `segments`. */
function holdersOf(lists, segments, means) {
	const length = lists.reduce((sum, list) => sum + list.length, 0);
	const memory = new ArrayBuffer(16 * length);
	const column = (at) => new Int32Array(memory, 4 * length * at, length);
	const [docs, postings, ends] = [
		column(0),
		column(1),
		column(2)
	];
	const gains = new Float32Array(memory, 12 * length);
	let found = 0;
	let count = 0;
	for (let place = 0, base = 0; place < segments.length; base += segments[place++].size) {
		const { texts, titleLengths, bodyLengths } = segments[place];
		const list = lists[place];
		const start = found > 0 ? ends[found - 1] : 0;
		postings.set(list, start);
		for (let at = 0; at < list.length;) {
			const piece = pieceOf(list[at]);
			const text = texts[piece];
			const inTitle = countInTitle(list[at]);
			const inOpening = piece === 0 || texts[piece - 1] !== text ? countInBody(list[at]) : 0;
			let inBody = 0;
			do
				inBody += countInBody(list[at++]);
			while (at < list.length && texts[pieceOf(list[at])] === text);
			let frequency = perMeanLength(inOpening + inBody, bodyLengths[text] / means.body);
			let bonus = 0;
			if (inTitle > 0) {
				frequency += perMeanLength(TITLE_WEIGHT * inTitle, titleLengths[text] / means.title);
				bonus = TITLE_BONUS / Math.sqrt(titleLengths[text] / means.title);
			}
			count += inTitle + inBody;
			docs[found] = base + text;
			ends[found] = start + at;
			gains[found++] = saturated(frequency) + bonus;
		}
	}
	return {
		docs: docs.subarray(0, found),
		gains,
		postings,
		ends,
		count
	};
}
// src/search/recent-terms.ts
const MOST_HOLDERS_BYTES = 32 << 20;
/** About what the objects around a term's arrays take. */
const OVERHEAD_BYTES = 1e3;
/** After this many look-ups on disk more are likely to follow, so an index up to this size is read into memory. */
const LOADING = {
	afterLookUps: 8,
	mostBytes: 32 << 20
};
const bytesOf = ({ postings }) => postings.buffer.byteLength + OVERHEAD_BYTES;
/** Finds the holders of terms in some segments. */
var RecentTerms = class {
	#segments;
	#means;
	/** The latest last. */
	#held = /* @__PURE__ */ new Map();
	#bytes = 0;
	#lookUps = 0;
	constructor(segments, means) {
		this.#segments = segments;
		this.#means = means;
	}
	/** The holders of each of `terms`. */
	async holdersOf(terms) {
		const found = new Map(terms.map((term) => [term, this.#held.get(term)]));
		const unread = terms.filter((term) => !found.get(term));
		if (unread.length > 0 && ++this.#lookUps === LOADING.afterLookUps) loadPostings(this.#segments, LOADING.mostBytes);
		const bySegment = [];
		for (const segment of unread.length > 0 ? this.#segments : []) {
			bySegment.push(readPostings(segment, unread));
			if (shouldYield()) await yieldToEventLoop();
		}
		for (const [at, term] of unread.entries()) {
			const postings = bySegment.map((lists) => lists[at]);
			found.set(term, holdersOf(postings, this.#segments, this.#means));
			if (shouldYield()) await yieldToEventLoop();
		}
		return terms.map((term) => this.#keep(term, found.get(term)));
	}
	#keep(term, holders) {
		if (!this.#held.delete(term)) this.#bytes += bytesOf(holders);
		this.#held.set(term, holders);
		while (this.#bytes > MOST_HOLDERS_BYTES) {
			const [oldest, dropped] = this.#held.entries().next().value;
			this.#held.delete(oldest);
			this.#bytes -= bytesOf(dropped);
		}
		return holders;
	}
};
// src/search/rank.ts
const WEIGHTS = {
	word: 1,
	part: 1,
	character: .6,
	pair: .6
};
/** Topic words repeat within a text, and incidental ones do not. A term's mean count per text is capped at this. */
const MOST_REPEATS = 3;
/** The most evidence that one term of each kind can give. */
const PROOFS = {
	word: 1,
	part: 1,
	character: .3,
	pair: .5
};
/** Among three texts every word would look common, so evidence is judged as among at least this many. */
const SMALLEST_SAMPLE = 100;
/** A term is common when more than this share of the texts, and this many, hold it. */
const COMMON = {
	share: .05,
	texts: 500
};
function sumOf(column) {
	let total = 0;
	for (let doc = 0; doc < column.length; doc++) total += column[doc];
	return total;
}
function addGains(score, { docs, gains }, weight) {
	for (let at = 0; at < docs.length; at++) score[docs[at]] += weight * gains[at];
}
/** Scores the texts of any number of indexes by the same term statistics. A `doc` numbers a text among them all. */
var Ranker = class {
	size;
	/** By doc: its day number, or 0. */
	days;
	#indexes;
	#segments;
	#terms;
	#pieces;
	#meanLengths;
	/** For the common terms that questions have had so far, how many texts hold each. */
	#common = /* @__PURE__ */ new Map();
	constructor(indexes) {
		this.#indexes = indexes;
		this.#segments = indexes.flatMap((index) => index.segments);
		const total = (of) => this.#segments.reduce((sum, one) => sum + of(one), 0);
		this.size = total(({ size }) => size);
		this.#pieces = total(({ texts }) => texts.length);
		const [title, body] = [total((one) => sumOf(one.titleLengths)), total((one) => sumOf(one.bodyLengths))];
		this.#meanLengths = {
			title: title / this.size || 1,
			body: body / this.size || 1,
			piece: body / this.#pieces || 1
		};
		this.#terms = new RecentTerms(this.#segments, this.#meanLengths);
		this.days = new Uint32Array(this.size);
		let at = 0;
		for (const { days, size } of this.#segments) {
			this.days.set(days, at);
			at += size;
		}
	}
	/** Whether a segment's file was found damaged or gone, so that the indexes must be loaded again. */
	get lost() {
		return this.#segments.some((segment) => segment.tail.lost);
	}
	/** The words of all texts that start with `letters`, each once, the shortest first. */
	wordsStartingWith(letters) {
		return [...new Set(this.#segments.flatMap((segment) => wordsStartingWith(segment, letters)))].toSorted((a, b) => a.length - b.length);
	}
	/** The place of the text's index among all, and the text's key in it. */
	placeOf(doc) {
		for (const [index, { segments }] of this.#indexes.entries()) for (const segment of segments) {
			if (doc < segment.size) return [index, keyAt(segment, doc)];
			doc -= segment.size;
		}
		throw new RangeError("no such text");
	}
	/** Asks the text's source for it. */
	async load(doc) {
		const [index, key] = this.placeOf(doc);
		return this.#indexes[index].source.load(key);
	}
	/** What finding each of the question's terms proves. */
	async proofsOf(question) {
		const holders = await this.#terms.holdersOf([...question.keys()]);
		return [...question.values()].map((kind, at) => this.#proof(kind, holders[at].docs.length));
	}
	/** `skipCommon` leaves out the terms that earlier questions showed to be common, which cost most and say least. */
	async score(question, skipCommon = false) {
		const terms = [...question.keys()].filter((term) => !skipCommon || !this.#common.has(term));
		const byTerm = await this.#terms.holdersOf(terms);
		const scores = {
			score: new Float32Array(this.size),
			asked: 0,
			weights: /* @__PURE__ */ new Map(),
			foundProofs: /* @__PURE__ */ new Map(),
			proofs: /* @__PURE__ */ new Map(),
			found: []
		};
		for (const [term, kind] of question) if (this.#common.has(term)) scores.proofs.set(term, this.#proof(kind, this.#common.get(term)));
		for (const [index, term] of terms.entries()) {
			const kind = question.get(term);
			const holders = byTerm[index];
			const texts = holders.docs.length;
			const emphasis = WEIGHTS[kind] * Math.sqrt(Math.min(MOST_REPEATS, (holders.count + 1) / (texts + 1)));
			const [weight, proof] = [idfOf(texts, this.size) * emphasis, this.#proof(kind, texts)];
			scores.asked += proof;
			if (texts === 0) continue;
			if (texts > Math.max(COMMON.texts, COMMON.share * this.size)) this.#common.set(term, texts);
			scores.weights.set(term, weight);
			scores.foundProofs.set(term, proof);
			scores.proofs.set(term, proof);
			scores.found.push({
				weight: idfOf(holders.postings.length, this.#pieces) * emphasis,
				proof,
				holders
			});
			addGains(scores.score, holders, weight);
			if (shouldYield()) await yieldToEventLoop();
		}
		return scores;
	}
	/** The part of a text that holds most of `held`, which are its terms. */
	bestPassage(held, doc) {
		let at = 0;
		while (doc >= this.#segments[at].size) doc -= this.#segments[at++].size;
		return bestPassage(held, this.#segments[at], doc, this.#meanLengths.piece);
	}
	/** From 0 to 1, however many texts there are. */
	#proof(kind, holders) {
		const size = Math.max(this.size, SMALLEST_SAMPLE);
		return idfOf(holders, size) / Math.log(2 * size + 2) * PROOFS[kind];
	}
};
// src/search/question.ts
const STOP_WORDS = new Set(`a about after all also am an and any are as at be been before being but by can could did do does for from had has have
  he her here him his how i if in into is it its just let me my no not of on or our please s she should so some t than
  that the their them then there these they this those to us was we were what when where which while who whom why will
  with would you your`.split(/\s+/).map(wordTerm));
const CHINESE_FILLERS = /为什么|是什么|什么时候|什么|怎么样|怎么|怎样|如何|哪[些个里儿一位种年]?|多少|是否|是谁|有没有|请问|帮我|一下|我们|关于|[吗呢谁的了]/g;
function termsOf(text) {
	const terms = /* @__PURE__ */ new Map();
	const add = (term, kind) => {
		if (terms.get(term) !== "word") terms.set(term, kind);
	};
	const covered = new Uint8Array(text.length);
	for (const { start, end, steps, word } of literalsIn(text)) {
		add(stepTerm(steps.at(-1)), word ? "word" : "pair");
		if (!word) continue;
		covered.fill(1, start, end);
		add(wholeTerm(steps.at(-1)), "pair");
		add(steps.length > 1 ? stepTerm(steps.at(-2)) : wordTerm(word), "pair");
	}
	scanWords(text, (term, kind, start, end) => {
		if (!covered[start] || !covered[end - 1]) add(term, kind);
	});
	return terms;
}
/** Words that only frame a question are left out, unless there is nothing else. */
function readQuestion(query) {
	const text = simplified(normalize(query));
	const terms = termsOf(text.length > 3 ? text.replace(CHINESE_FILLERS, " ") : text);
	for (const term of STOP_WORDS) terms.delete(term);
	return terms.size > 0 ? terms : termsOf(text);
}
const ABOUT_A_DAY = `accomplish anything day decide decision discuss doing done entries everything get go happen journal list
  note progress recap record say show summarize summary talk tell thing up work write`;
const ABOUT_A_DAY_IN_CHINESE = /发生|事情|记录|日志|总结|回顾|进展|工作|内容|讨论|决定|完成|[那当]天|[早晚]上|[上下]午|[做干事聊说写记我你都有在过啥些]/g;
/** Whether `text`, which stood beside a date, asks for no subject: "what did we do", 发生了什么. */
function asksOnlyWhatHappened(text) {
	const terms = termsOf(simplified(normalize(text)).replace(CHINESE_FILLERS, " ").replace(ABOUT_A_DAY_IN_CHINESE, " "));
	for (const term of [...STOP_WORDS, ...ABOUT_A_DAY.split(/\s+/).map(wordTerm)]) terms.delete(term);
	return terms.size === 0;
}
/** With fewer letters, an unfinished word is looked for in titles only. */
const LETTERS_TO_COMPLETE = 3;
const MOST_COMPLETIONS = 4;
/** Readings of `query` with its last word taken as unfinished. `complete` gives the known words that start so, the shortest first. */
function readUnfinished(query, complete) {
	const [, before = "", letters] = /^(.*?)([\p{sc=Latin}\d]{2,})$/su.exec(normalize(query).slice(-200)) ?? [];
	if (!letters || /\d[.:]$/.test(before)) return [];
	const words = letters.length < LETTERS_TO_COMPLETE ? [] : complete(letters.toLowerCase());
	const oneForEachTerm = new Map(words[0]?.length === letters.length ? [] : words.map((word) => [wordTerm(word), word]));
	return [readQuestion(before).set(prefixTerm(letters.slice(0, 10)), "word"), ...[...oneForEachTerm.values()].slice(0, MOST_COMPLETIONS).map((word) => readQuestion(before + word))];
}
// src/search/confidence.ts
/** What a word of a long title is taken to prove. Looking each up would double a query's cost. */
const USUAL_PROOF = .5;
const SHORT_TITLE = 4;
/** What each of the title's terms is taken to prove where the question does not hold it. */
const proofsOfTitle = async (ranker, terms) => terms.size > SHORT_TITLE ? [...terms.values()].map((kind) => USUAL_PROOF * PROOFS[kind]) : ranker.proofsOf(terms);
/** The support that a text with this evidence and this title gives the question behind `scores`. */
async function supportOf(ranker, scores, evidence, title) {
	const terms = readQuestion(title.slice(0, 200));
	const asked = [...terms.keys()].map((term) => scores.proofs.get(term));
	const titleEvidence = asked.reduce((sum, proof) => sum + (proof ?? 0), 0);
	const whole = (titleEvidence > 0 ? await proofsOfTitle(ranker, terms) : []).reduce((sum, proof, at) => sum + (asked[at] ?? proof), 0);
	return {
		proofs: scores.foundProofs,
		evidence,
		cover: evidence / (scores.asked || 1),
		titleEvidence,
		titleShare: titleEvidence / (whole || 1)
	};
}
/** Whether the text answers the question. Fitted so that 95% of questions without an answer get no confident hit. */
const answers = ({ cover, evidence, titleShare }) => 8.3 * cover + 1.25 * evidence + 8.33 * titleShare >= 7.35;
/** Beyond this, more evidence only shows that the message is long. */
const AMPLE = 4;
/** What a common word proves, or a lone Han character. */
const SCANT = .3;
/** Whether to show the text though nobody asked. `everyday` is the part of the evidence that words of no subject give. */
function deservesHint({ evidence, cover, titleEvidence, titleShare }, everyday = 0) {
	if (evidence - everyday <= SCANT) return false;
	if (cover < .15) return titleShare >= .7 && titleEvidence >= 1.4;
	return 7.4 * (cover * (1 - everyday / evidence) + titleShare) + 1.9 * Math.log(Math.min(evidence, AMPLE)) >= 5.3;
}
/** Whether a text holds most of an error's line, or has a title that the line holds. */
const describesError = ({ cover, evidence, titleEvidence, titleShare }) => cover >= .6 && evidence >= 1.5 || titleShare >= .6 && titleEvidence >= 1.4;
// src/search/held-terms.ts
/** By doc, its place from 1 among those that are asked about. All 0 between calls. */
let placesOfDocs = /* @__PURE__ */ new Int32Array();
/** For each of `docs`, which differ and are below `size`, those of `terms` that it holds. */
function termsHeldBy(terms, docs, size) {
	if (placesOfDocs.length < size) placesOfDocs = new Int32Array(size);
	const places = placesOfDocs;
	const held = [];
	for (let at = 0; at < docs.length; at++) places[docs[at]] = held.push([]);
	for (const term of terms) {
		const holders = term.holders.docs;
		for (let place = 0; place < holders.length; place++) if (places[holders[place]] > 0) held[places[holders[place]] - 1].push({
			term,
			place
		});
	}
	for (let at = 0; at < docs.length; at++) places[docs[at]] = 0;
	return held;
}
/** How much of the question's evidence a text with these terms holds. */
const evidenceOf = (held) => held.reduce((sum, { term }) => sum + term.proof, 0);
const NEAR = 1;
const NEAR_DAYS = 7;
/** Below this share of the best score, a text counts as not matching the question. */
const MATCHING = .1;
/** A text of the named days that holds nothing else of the question comes after the good matches of other days. */
const UNMATCHED = .9;
function testFor([from, to], yearless, margin) {
	const [first, last] = [dayNumber(addDays(from, -margin)), dayNumber(addDays(to, margin))];
	if (!yearless) return (day) => day >= first && day <= last;
	return (day) => day > 0 && (day + 1e4 - first % 1e4) % 1e4 <= last - first;
}
/** Raises each doc's bonus to that of its day. Most docs have the day of the one before. */
function raiseByDay(bonuses, days, bonusOf) {
	for (let doc = 0, bonus = 0; doc < days.length; doc++) {
		if (doc === 0 || days[doc] !== days[doc - 1]) bonus = bonusOf(days[doc]);
		if (bonus > bonuses[doc]) bonuses[doc] = bonus;
	}
}
/** By doc, what its day adds to its score. Without `around`, the days before and after add nothing. */
async function bonusesFor(ranker, named, around) {
	const bonuses = new Float32Array(ranker.size);
	for (const words of named.words) {
		const { found, asked } = await ranker.score(words);
		const docs = found.toSorted((a, b) => b.proof - a.proof)[0]?.holders.docs ?? [];
		for (const [at, held] of termsHeldBy(found, docs, ranker.size).entries()) if (evidenceOf(held) > asked * .99) bonuses[docs[at]] = NEAR;
	}
	for (const span of named.spans) {
		const yearless = named.yearless.includes(span);
		const [isOn, isNear] = [testFor(span, yearless, 0), testFor(span, yearless, around ? NEAR_DAYS : 0)];
		raiseByDay(bonuses, ranker.days, (day) => isOn(day) ? 3 : isNear(day) ? NEAR : 0);
	}
	return bonuses;
}
/** What a bonus comes to for a text with this share of the best score. With `regardless`, it need not match. */
const earned = (bonus, share, regardless) => share >= MATCHING || regardless && bonus === 3 ? bonus : bonus === 3 ? UNMATCHED : 0;
/** As shares of the best score: below the first a text is no hit, and below the second it is a weak one. */
const FLOOR = .2;
const CONFIDENT = .45;
/** So many of the best texts are ordered again with their best passages. */
const REORDERED = 50;
/** A text of a named day answers the question if it holds this share of the rest. */
const COVER_ON_THE_DAY = .4;
/** One word of any language gives no more evidence than this. */
const ONE_WORD = 1.1;
function highest(score) {
	let top = 0;
	for (let doc = 0; doc < score.length; doc++) if (score[doc] > top) top = score[doc];
	return top;
}
/** Each wording is scaled to its own best, so that the longer one does not drown the other. */
function merge(scores, size) {
	if (scores.length === 1) return scores[0];
	const merged = new Float32Array(size);
	for (const score of scores) {
		const top = highest(score) || 1;
		for (let doc = 0; doc < merged.length; doc++) merged[doc] = Math.sqrt(merged[doc] ** 2 + (score[doc] / top) ** 2);
	}
	return merged;
}
/** Where `doc` belongs in `order`: after every higher score, and after the equal ones of the same or a later day. */
function placeIn(order, doc, score, days) {
	let low = 0;
	for (let high = order.length; low < high;) {
		const middle = low + high >> 1;
		const other = order[middle];
		if (score[other] === score[doc] ? days[other] >= days[doc] : score[other] > score[doc]) low = middle + 1;
		else high = middle;
	}
	return low;
}
/** The best `limit` docs, the newer first among equals, and how many are hits at all. */
function best(score, days, limit, floor) {
	const order = [];
	let total = 0;
	let least = floor;
	for (let doc = score.length - 1; doc >= 0; doc--) {
		total += Number(score[doc] >= floor);
		if (score[doc] < least) continue;
		order.splice(placeIn(order, doc, score, days), 0, doc);
		if (order.length > limit) order.pop();
		if (order.length === limit) least = score[order[limit - 1]];
	}
	return {
		order,
		total
	};
}
/** Sets the scores of the texts outside the range to 0, and counts those inside. */
function keepInRange(scores, days, { since, until }) {
	if (!since && !until) return days.length;
	const [first, last] = [since ? dayNumber(since) : 1, until ? dayNumber(until) : 1e400];
	let inside = 0;
	for (let doc = 0; doc < days.length; doc++) if (days[doc] >= first && days[doc] <= last) inside++;
	else for (const score of scores) score[doc] = 0;
	return inside;
}
function keepOnly(scores, ranker, only) {
	for (let doc = 0; doc < ranker.size; doc++) if (scores.some((score) => score[doc] > 0) && !only(...ranker.placeOf(doc))) for (const score of scores) score[doc] = 0;
}
/** Adds to the first texts' scores those of their best passages, as shares of the highest. */
function withPassages(ranker, wordings, placed) {
	const first = placed.slice(0, REORDERED);
	const passages = first.map(({ doc, held }) => held.map((terms) => ranker.bestPassage(terms, doc)));
	const added = merge(Array.from({ length: wordings }, (_, wording) => new Float32Array(passages.map((all) => all[wording].score))), first.length);
	const top = highest(added) || 1;
	return [...first.map(({ doc, score, bonus, held }, at) => ({
		doc,
		score: score + added[at] / top,
		bonus,
		held,
		passage: wordings > 0 ? passages[at].reduce((a, b) => b.score > a.score ? b : a).passage : void 0
	})).toSorted((a, b) => b.score + b.bonus - (a.score + a.bonus)), ...placed.slice(REORDERED)];
}
/** The texts in their order, up to the limit or further. */
async function place(ranker, scored, request) {
	const { named, only, limit } = request;
	const bonuses = named && await bonusesFor(ranker, named, scored.length > 0);
	const byWording = scored.map((scores) => scores.score);
	const columns = bonuses ? [...byWording, bonuses] : byWording;
	const searched = keepInRange(columns, ranker.days, request);
	if (only) keepOnly(columns, ranker, only);
	const score = merge(byWording, ranker.size);
	const top = highest(score) || 1;
	if (bonuses && scored.length > 0) {
		const regardless = named.spans.every(([first, last]) => first === last) && scored[0].asked <= ONE_WORD;
		for (let doc = 0; doc < ranker.size; doc++) bonuses[doc] = earned(bonuses[doc], score[doc] / top, regardless);
	}
	const { order, total } = best(bonuses?.map((bonus, doc) => score[doc] + bonus * top) ?? score, ranker.days, Math.max(limit, REORDERED), top * FLOOR);
	const held = scored.map(({ found }) => termsHeldBy(found, order, ranker.size));
	const placed = order.map((doc, at) => ({
		doc,
		score: score[doc] / top,
		bonus: bonuses?.[doc] ?? 0,
		held: held.map((byDoc) => byDoc[at])
	}));
	return {
		placed: withPassages(ranker, scored.length, placed),
		total,
		searched
	};
}
/** The texts that best match, loaded from their sources. */
async function search(ranker, request) {
	const { unfinished } = request;
	const completed = unfinished ? readUnfinished(unfinished, (letters) => ranker.wordsStartingWith(letters)) : [];
	const questions = [...request.questions, ...completed];
	const scored = await Promise.all(questions.map((question) => ranker.score(question, request.skipCommon)));
	const { placed, total, searched } = await place(ranker, scored, request);
	const top = placed.slice(0, REORDERED).reduce((most, { score }) => Math.max(most, score), 0);
	const found = [];
	for (const { doc, passage, score, bonus, held } of placed.slice(0, request.limit)) {
		const item = await ranker.load(doc);
		if (!item) continue;
		const evidence = held.map(evidenceOf);
		const support = [];
		for (const [at, scores] of found.length < 5 ? scored.entries() : []) support.push(await supportOf(ranker, scores, evidence[at], item.title ?? ""));
		const enough = bonus === 3 ? COVER_ON_THE_DAY : .99;
		const sure = scored.length > 0 ? scored.some(({ asked }, at) => evidence[at] > asked * enough) : bonus === placed[0].bonus;
		found.push({
			item,
			support,
			passage,
			share: score / top,
			sure
		});
		if (shouldYield()) await yieldToEventLoop();
	}
	const answered = found.some((match) => match.support.some(answers));
	return {
		matches: found.map(({ share, sure, ...match }) => ({
			...match,
			weak: !sure && !(answered && share >= CONFIDENT)
		})),
		total,
		searched,
		weights: new Map(scored.flatMap((scores) => [...scores.weights]))
	};
}
// src/recall/sessions/search.ts
/** So many of the latest sessions are indexed alone, since they are the ones that still grow. */
const LATEST = 4;
/** The most that is indexed while a step waits. */
const HURRIED_CHARACTERS = 3e5;
/** Several days of one session may match, and only its best is kept. */
const SPARE_MATCHES = 3;
const NEIGHBOUR = 200;
/** Every zone's midnight is a multiple of this. */
const QUARTER = 15 * MINUTE;
const heldFor = ({ caches }, { dir, root }) => caches.hold(`index of ${dir}`, () => ({
	index: new IndexCache({
		dir,
		owner: root
	}, INDEX_EXTENSION),
	release() {}
}));
function groupsOf(records, zone) {
	const latest = new Set(records.toSorted((a, b) => b.end - a.end).slice(0, LATEST));
	const groups = /* @__PURE__ */ new Map();
	for (const record of records) {
		const name = latest.has(record) ? record.key : String(record.group);
		if (!groups.has(name)) groups.set(name, []);
		groups.get(name).push(record);
	}
	return [...groups].map(([name, members]) => ({
		name,
		records: members,
		signature: hash$1("md5", [zone, ...members.map(({ key, signature }) => key + signature)].join())
	}));
}
/** A text's key is its session's, and the numbers of its first and last turn. */
function textsOf({ record, title, turns }, zone) {
	const days = [];
	let [quarter, date] = [NaN, ""];
	for (const turn of turns) {
		if (Math.floor(turn.time / QUARTER) !== quarter) [quarter, {date}] = [Math.floor(turn.time / QUARTER), localTime(turn.time, zone)];
		if (days.at(-1)?.date !== date) days.push({
			date,
			turns: []
		});
		days.at(-1).turns.push(turn);
	}
	return days.map((day) => ({
		key: `${record.key} ${day.turns[0].number} ${day.turns.at(-1).number}`,
		title,
		date: day.date,
		passages: day.turns.map(({ text }) => text)
	}));
}
function talkOf(store, record, viewer) {
	const passages = store.passagesOf(record.key);
	return passages && {
		record,
		title: passages.title,
		turns: unseenTurns(viewer, record, passages)
	};
}
function sourceOf(caller, store, records, allowance = 1e400) {
	const zone = caller.zone();
	return {
		partitions: groupsOf(records, zone),
		async *texts(group) {
			const size = group.records.reduce((sum, { characters }) => sum + characters, 0);
			if (!!caller.seesTurn && group.records.every(({ id }) => id === caller.session) || size > allowance) return yield UNREADABLE;
			allowance -= size;
			for (const record of group.records) {
				const talk = talkOf(store, record, {});
				if (talk) yield* textsOf(talk, zone);
				else await store.drop(record.agent, [record.id]);
			}
		},
		load: () => void 0
	};
}
/** Builds what is missing of the index, so that no search has to. */
async function indexSessions(caller, store) {
	const records = await store.searchable(caller);
	if (records.length > 0) await heldFor(caller, store).index.indexOf(sourceOf(caller, store, records));
}
/** What the model can still see must not rank a session either, so the rest of these sessions gets an index in memory. */
async function unseenSegments(caller, store, records) {
	const held = heldFor(caller, store);
	const texts = records.flatMap((record) => talkOf(store, record, caller) ?? []).flatMap((talk) => textsOf(talk, caller.zone()));
	if (texts.length === 0) return [];
	const signature = hash$1("md5", texts.map(({ key, passages }) => `${key} ${passages.map((text) => text.length)}`).join());
	if (held.unseen?.signature !== signature) {
		const { build, view } = segmentsOf({
			partitions: [],
			texts: () => texts,
			load: () => void 0
		});
		const built = await build({
			name: "",
			signature
		});
		held.unseen = {
			signature,
			segment: view(partInMemory(pack(signature, built), built))
		};
	}
	return [held.unseen.segment];
}
async function rank(caller, store, records, request) {
	const source = sourceOf(caller, store, records, request.skipCommon ? HURRIED_CHARACTERS : 1e400);
	const { segments } = await heldFor(caller, store).index.indexOf(source, caller.onProgress);
	const byKey = new Map(records.map((record) => [record.key, record]));
	const recordOf = (key) => byKey.get(key.slice(0, key.indexOf(" ")));
	const inSight = new Set(caller.seesTurn ? records.filter(({ id }) => id === caller.session) : []);
	const load = (key) => {
		const [, first, last] = key.split(" ").map(Number);
		const talk = talkOf(store, recordOf(key), {});
		const turns = talk?.turns.slice(first - 1, last).filter(({ time }) => !caller.seesTurn?.(talk.record.id, time));
		if (talk && turns.length <= last - first) inSight.add(talk.record);
		return turns?.length ? {
			...talk,
			turns
		} : void 0;
	};
	for (;;) {
		const apart = new Set(inSight);
		const ranker = new Ranker([segments, await unseenSegments(caller, store, [...apart])].map((all) => ({
			segments: all,
			source: { load }
		})));
		const only = apart.size > 0 ? (index, key) => index > 0 || !apart.has(recordOf(key)) : void 0;
		const found = await search(ranker, {
			...request,
			limit: request.limit * SPARE_MATCHES,
			only
		});
		if (inSight.size === apart.size) return found;
	}
}
/** The best turn, with the other side's turn that it answers or that answers it. */
async function excerptOf(caller, { item, passage = 0 }, weights) {
	const { turns } = item;
	const at = Math.min(passage, turns.length - 1);
	const best = turns[at];
	const [asked, answer] = best.who === "user" ? [turns[at - 1], best] : [best, turns[at + 1]];
	const usual = best.who === "user" ? turns[at + 1] : turns.slice(0, at).findLast(({ who }) => who === "user");
	const other = asked?.time === answer?.time ? asked === best ? answer : asked : usual;
	const shown = await Promise.all((other ? [best, other] : [best]).toSorted((a, b) => a.number - b.number).map(async (turn) => ({
		turn,
		...await passageOf("", turn.text, weights)
	})));
	return {
		...excerptAt(caller, item, best, shown.map(({ turn, text, matched }) => saidBy(caller, turn, turn === best || matched.length > 0 ? oneLine(text) : clip(oneLine(text), NEIGHBOUR))).join("\n")),
		matched: [...new Set(shown.flatMap(({ matched }) => matched))]
	};
}
/** The sessions that best match, with one excerpt each. */
async function searchSessions(caller, store, records, request) {
	const { matches, weights } = await retryIfIndexLost(LATEST, () => rank(caller, store, records, request));
	const best = matches.filter((match, at) => matches.findIndex(({ item }) => item.record === match.item.record) === at);
	const found = [];
	for (const match of best.slice(0, request.limit)) found.push({
		...match,
		item: await excerptOf(caller, match, weights)
	});
	return found;
}
// src/recall/sessions/source.ts
const ID = /^session-([\da-f]{10})#(\d{1,7})$/;
/** How many of the sessions in reach can be searched, and which are skipped. */
function coverageOfSessions(caller, { choice, store, records }) {
	if (caller.store.isUnread) {
		const { path } = caller.store;
		return {
			kind: "session",
			state: "off",
			searchable: 0,
			unread: 0,
			skipped: [words(`Past sessions are not searched until ${path} is mended.`, `修正 ${path} 之前，不搜索过往会话。`)[caller.language]]
		};
	}
	if (choice !== "on") return {
		kind: "session",
		state: choice === "ask" ? "unset" : "off",
		searchable: 0,
		unread: 0,
		skipped: []
	};
	const skipped = store.records().filter(({ state }) => state === "damaged").map(({ agent, id, cause }) => words(`The ${agent} session ${id} is skipped: ${cause}`, `已跳过 ${agent} 会话 ${id}：${cause}`)[caller.language]);
	return {
		kind: "session",
		state: "on",
		searchable: records.filter(({ id, start }) => id !== caller.session || !caller.seesTurn?.(id, start)).length,
		unread: store.unread(),
		skipped
	};
}
// src/recall/excerpts.ts
/** The sources that a query searches beside entries. */
const EXCERPT_SOURCES = [DOCUMENTS, {
	kind: "session",
	async open(caller, journal, hurried) {
		const reach = await sessionsInReach(caller, journal, hurried);
		const { store, records } = reach;
		return {
			coverage: () => coverageOfSessions(caller, reach),
			search: async (request) => records.length > 0 ? searchSessions(caller, store, records, request) : []
		};
	},
	list: async (caller, journal, range) => listSessions(caller, await sessionsInReach(caller, journal, false), range),
	isId: (text) => ID.test(text),
	async read(caller, journal, id) {
		const [, key = "", number] = ID.exec(id) ?? [];
		return readAround(caller, await sessionsInReach(caller, journal, false), key, Number(number));
	}
}];
/** A source that fails is named, and the others still answer. */
async function askEach(caller, sources, ask) {
	const answers = await Promise.all(sources.map(async (source) => {
		try {
			return await ask(source);
		} catch (error) {
			return [[], {
				kind: source.kind,
				state: "on",
				searchable: 0,
				unread: 0,
				skipped: [explain(error)[caller.language]]
			}];
		}
	}));
	return {
		excerpts: answers.flatMap(([excerpts]) => excerpts),
		coverage: answers.map(([, coverage]) => coverage)
	};
}
const coverageOfSource = async (caller, journal, source) => (await source.open(caller, journal, true)).coverage();
/** How much of each source can be searched. */
const coverageOf = async (caller, journal) => (await askEach(caller, EXCERPT_SOURCES, async (source) => [[], await coverageOfSource(caller, journal, source)])).coverage;
/** Each source's best, the confident ones first. */
async function searchExcerpts(caller, journal, sources, request, offset) {
	const found = await askEach(caller, sources, async (source) => {
		const open = await source.open(caller, journal, false);
		return [(await open.search(request)).slice(offset, request.limit).map(({ item, weak }) => ({
			...item,
			weak
		})), await open.coverage()];
	});
	return {
		...found,
		excerpts: found.excerpts.toSorted((a, b) => Number(a.weak) - Number(b.weak))
	};
}
/** What a report on these days needs beside the entries. */
const listExcerpts = (caller, journal, sources, range) => askEach(caller, sources.filter((source) => source.list), async (source) => [await source.list(caller, journal, range), await coverageOfSource(caller, journal, source)]);
// src/journal/authors.ts
const CACHE_FILE = "authors.json";
/** The name under which Daybook commits where git has none. */
const NOBODY = "Daybook";
/** Two people may type the same heading on one day, each in a file of their own. */
const keyOf = (date, file, { time, title }) => hash$1("sha1", `${date} ${time ?? posix.basename(file)} ${title}`).slice(0, 12);
const gitText = async (args, input) => (await runGit(args, { input }).catch(() => "")).toString();
/** The keys of the entries that one file's patch adds, less those that it only changes. */
function keysAddedIn(patch) {
	const file = /^\+\+\+ b\/(.*?)\t?$/m.exec(patch)?.[1] ?? "";
	const date = dateOfPath(file);
	const hunks = date ? patch.split(/^@@.*\n/m).slice(1) : [];
	const entriesWith = (sign, hunk) => readDayText(hunk.split("\n").filter((line) => line[0] === sign).map((line) => line.slice(1)).join("\n")).blocks.map(timed);
	const editedTimes = new Set(hunks.flatMap((hunk) => entriesWith("-", hunk)).map(({ time }) => time));
	return hunks.flatMap((hunk) => entriesWith("+", hunk).filter(({ time }) => time ? !editedTimes.has(time) : !/^-/m.test(hunk))).map((entry) => keyOf(date, file, entry));
}
const addedEntries = (patch) => patch.split(/^(?=[\da-f]{40,64}$)/m).map((commit) => [commit.split("\n", 1)[0], commit.split(/^diff --git /m).flatMap(keysAddedIn)]);
/** The user's names and addresses in git's settings for the project and the journal, and the files that may set them. */
async function readGitUser(dir, project) {
	const ownConfig = join(dir, ".git", "config");
	const flags = [
		`--git-dir=${project?.gitDir ?? join(dir, ".git")}`,
		"-c",
		`include.path=${ownConfig}`
	];
	const settings = await gitText([
		...flags,
		"config",
		"--list",
		"--show-origin",
		"-z"
	]);
	const valuesOf = (key) => [...settings.matchAll(new RegExp(`\0${key}\n([^\0]+)`, "g"))].map((match) => match[1].trim());
	return {
		names: valuesOf("user.name"),
		addresses: valuesOf("user.email").map((address) => address.toLowerCase()),
		configFiles: [
			...[...settings.matchAll(/(?:^|\0)file:([^\0]+)/g)].map((match) => match[1]),
			process.env.GIT_CONFIG_GLOBAL ?? join(homedir(), ".gitconfig"),
			join(process.env.XDG_CONFIG_HOME ?? join(homedir(), ".config"), "git", "config"),
			ownConfig
		]
	};
}
function commitSourceOf(dir, project) {
	if (hasRepository(dir)) {
		const names = [
			"FETCH_HEAD",
			"ORIG_HEAD",
			"packed-refs",
			"refs/remotes/origin",
			"reftable"
		];
		const gitDir = join(dir, ".git");
		return {
			flags: [`--git-dir=${gitDir}`],
			pathspec: [],
			arrivalFiles: names.map((name) => join(gitDir, name))
		};
	}
	return project && {
		flags: [
			"-C",
			dir,
			`--git-dir=${project.gitDir}`,
			`--work-tree=${project.root}`
		],
		pathspec: ["--", "."],
		arrivalFiles: [join(project.gitDir, "logs/HEAD")]
	};
}
/** The commits in `range`, oldest first. Nothing if git cannot list them. */
async function commitsIn({ flags, pathspec }, range) {
	return (await runGit([
		...flags,
		"log",
		"--reverse",
		"--no-merges",
		"--format=%H%x00%an%x00%ae",
		range,
		...pathspec
	]).catch(() => void 0))?.toString().split("\n").filter(Boolean).map((line) => line.split("\0"));
}
/** By `keyOf`, the author of the first of `commits` that adds each entry. */
async function firstCommitters({ flags, pathspec }, commits) {
	if (commits.length === 0) return {};
	const names = new Map(commits.map(([id, name]) => [id, name]));
	const diff = [
		"diff-tree",
		"--stdin",
		"-r",
		"-p",
		"-U0",
		"--root",
		"-M",
		"--no-ext-diff",
		"--no-textconv"
	];
	const patch = await gitText([
		...flags,
		...diff,
		...pathspec
	], [...names.keys(), ""].join("\n"));
	const committers = {};
	for (const [commit, keys] of addedEntries(patch)) for (const key of keys) committers[key] ??= names.get(commit);
	return committers;
}
/** Asks git about the authors. Commits that `old` has covered are not read again. */
async function readFromGit({ place }, old) {
	const project = place.personal ? void 0 : checkoutOf(place.sources);
	const source = commitSourceOf(place.dir, project);
	const { names, addresses, configFiles } = await readGitUser(place.dir, project);
	const files = [.../* @__PURE__ */ new Set([...configFiles, ...source?.arrivalFiles ?? []])].map((path) => [path, signatureAt(path)]);
	const identity = JSON.stringify([names, addresses]);
	if (!source) return {
		files,
		names,
		identity,
		aliases: [],
		committers: {}
	};
	const added = old?.identity === identity && old.head ? await commitsIn(source, `${old.head}..HEAD`) : void 0;
	const base = added && old;
	const commits = added ?? await commitsIn(source, "HEAD") ?? [];
	const ownNames = commits.filter(([, , address]) => addresses.includes(address.toLowerCase())).map(([, name]) => name);
	const aliases = [.../* @__PURE__ */ new Set([...base?.aliases ?? [], ...ownNames])];
	const committers = {
		...await firstCommitters(source, commits.filter(([, name]) => ![
			NOBODY,
			...names,
			...aliases
		].includes(name))),
		...base?.committers
	};
	return {
		files,
		names,
		aliases,
		identity,
		head: commits.at(-1)?.[0] ?? base?.head,
		committers
	};
}
function readCached(path) {
	try {
		const known = JSON.parse(readTextIfPresent(path));
		return known.files.length > 0 && known.names && known.aliases && known.committers ? known : void 0;
	} catch {
		return;
	}
}
const held = /* @__PURE__ */ new WeakMap();
/** The authors of a journal, as the caller sees them. */
async function authorsOf({ settings }, journal) {
	const path = join(journal.cache.dir, CACHE_FILE);
	let known = held.get(journal.cache) ?? readCached(path);
	if (!known?.files.every(([file, signature]) => signatureAt(file) === signature)) {
		known = await readFromGit(journal, known);
		await replaceFile(path, JSON.stringify(known), {
			flush: false,
			mode: 384
		}).catch(() => {});
	}
	held.set(journal.cache, known);
	const { names, aliases, committers } = known;
	const chosen = settings["journal.author"];
	const mine = /* @__PURE__ */ new Set([
		...names,
		...aliases,
		...chosen ? [chosen] : []
	]);
	return {
		own: chosen ?? names.at(-1),
		isMe: (name) => !!journal.place.personal || mine.has(name),
		of: (entry) => entry.by ?? committers[keyOf(entry.date, entry.file, entry)]
	};
}
// src/journal/elsewhere.ts
/** The journal's name and the id within it, if `typed` is an id from elsewhere. */
function parseForeignId(typed) {
	const [, name, rest = ""] = /^`?([^\n]{1,300})[:：](\d[^:：]{9,40})$/.exec(typed.trim()) ?? [];
	const id = name && parseId(rest);
	return id ? {
		name: name.trim(),
		id
	} : void 0;
}
/** The caller as if it stood in the project of `known`. */
const callerAt = (caller, { root }) => ({
	...caller,
	cwd: root,
	settings: caller.store.resolve(root).settings,
	personal: false,
	remote: false
});
/** Whether a project's journal may be read from other projects. Settings that cannot be read may forbid it, so they do. */
function isSearchableElsewhere({ store }, { root, roots }) {
	const { settings } = store.resolve(root);
	const optedOut = store.workspaces.filter((path) => roots.some((one) => isUnder(one, path))).some((path) => store.resolve(path).own["journal.searchableElsewhere"] === false);
	return !store.isUnread && !optedOut && settings.enabled && settings["journal.enabled"] && settings["journal.searchableElsewhere"];
}
/** The caller who reaches the journal of that name. */
function callerOfJournal(caller, name) {
	if (name.toLowerCase() === "personal") return {
		...caller,
		personal: true
	};
	const reachable = knownJournals(caller.home).filter((known) => !known.gone && isSearchableElsewhere(caller, known));
	const known = reachable.find((one) => one.name.toLowerCase() === name.toLowerCase());
	if (known) return callerAt(caller, known);
	const names = clip([PERSONAL, ...reachable.map((one) => one.name)].join(", "), 400);
	throw new UserError(`There is no journal "${clip(name, 60)}". There are: ${names}.`, `没有名为“${clip(name, 60)}”的日志。现有：${names}。`);
}
/** The caller for the journal that `typed` names, the rest of `typed`, and what that journal's ids start with here. */
function followId(caller, typed) {
	const foreign = parseForeignId(typed);
	if (foreign) return [
		callerOfJournal(caller, foreign.name),
		foreign.id,
		`${foreign.name}:`
	];
	return [
		caller,
		typed,
		caller.personal ? `${PERSONAL}:` : ""
	];
}
// src/git/checkout.ts
const STAGE = "daybook-stage";
const PLAN = "daybook-plan.json";
/** The plan lies where an agent could edit it, and a folder in the journal may be a link. */
function staysInside(dir, path) {
	const parts = path.split(/[/\\]/);
	const folders = parts.slice(0, -1).map((_, at) => join(dir, ...parts.slice(0, at + 1)));
	return !parts.some((part) => /^(?:\.{0,2}|\.git)$/i.test(part)) && folders.every((folder) => (kindAt(folder) ?? "folder") === "folder");
}
async function carryOut(repository, { commit, files }) {
	const [dir, stage] = [dirname(repository.gitDir), join(realFolder(repository.gitDir), STAGE)];
	for (const { path, signature, removed } of kindAt(stage) === "folder" ? files : []) {
		if (!staysInside(dir, path) || !staysInside(stage, path)) continue;
		const [staged, target] = [join(stage, path), join(dir, path)];
		const untouched = signatureAt(target) === signature;
		if (removed && untouched) await rm(target, { force: true });
		if (kindAt(staged) !== "file") continue;
		await mkdir(dirname(target), { recursive: true });
		const { dir: folder, name, ext } = parse$1(target);
		if (!untouched && kindAt(target)) await retryWhileInUse(() => rename(target, join(folder, `${name} (edited during sync ${Date.now()})${ext}`)));
		await retryWhileInUse(() => rename(staged, target)).catch((error) => {
			const cause = errorCode(error) || explain(error).en;
			throw new UserError(`A sync is half done: ${target} cannot be replaced (${cause}). Close the program that holds it, and try again.`, `同步只完成了一半：无法替换 ${target}（${cause}）。请关闭占用它的程序后重试。`);
		});
	}
	await repository.run([
		"update-ref",
		"--",
		"HEAD",
		commit
	]);
	await repository.run([
		"read-tree",
		"--reset",
		"HEAD"
	]);
	await repository.run([
		"update-index",
		"-q",
		"--refresh"
	]).catch(() => {});
	await rm(join(repository.gitDir, PLAN));
	await rm(stage, {
		recursive: true,
		force: true
	});
}
/** Moves HEAD to `commit`, and writes or removes the files in `changes`. No other file is touched. */
async function checkOut(repository, commit, changes) {
	const { gitDir } = repository;
	const stage = join(gitDir, STAGE);
	const withSignatures = changes.map((change) => ({
		...change,
		signature: signatureAt(join(dirname(gitDir), change.path))
	}));
	const edited = new Set((await repository.run([
		"ls-files",
		"-z",
		"--modified",
		"--others"
	])).split("\0"));
	const files = withSignatures.map((file) => edited.has(file.path) ? {
		...file,
		signature: "edited since"
	} : file);
	const changed = changes.filter((change) => !change.removed).map((change) => change.path);
	await rm(stage, {
		recursive: true,
		force: true
	});
	await mkdir(stage);
	const env = { GIT_INDEX_FILE: join(stage, ".git") };
	await repository.run(["read-tree", commit], { env });
	const options = {
		env,
		input: changed.map((path) => `${path}\0`).join("")
	};
	await repository.run([
		"-c",
		"core.symlinks=false",
		"checkout-index",
		`--prefix=${stage}/`,
		"-z",
		"--stdin"
	], options);
	await replaceFile(join(gitDir, PLAN), JSON.stringify({
		commit,
		files
	}));
	await carryOut(repository, {
		commit,
		files
	});
}
/** Finishes a `checkOut` that was interrupted. Call it under the journal's lock, before any other change. */
async function finishCheckout(dir) {
	const path = join(dir, ".git", PLAN);
	if (kindAt(path) !== "file") return;
	const repository = await Repository.open(dir);
	await withGitLocks(repository, () => carryOut(repository, JSON.parse(readTextIfPresent(path))));
}
// src/journal/backup/identity.ts
/** Gives the journal an id and its project's, where it lacks them. Call it under the journal's lock. */
async function ensureMarker(journal) {
	const { dir, sources, personal } = journal.place;
	const { ids, projects } = readMarker(dir);
	if (ids.length > 0 && projects.length > 0) return;
	const backup = ids.length > 0 || isEmptied(journal) ? void 0 : backupOf(journal);
	const known = backup && (backup.entries > 0 || hasRepository(dir)) ? backup.ids : ids;
	await extendMarker(dir, {
		ids: known.length > 0 ? known : [randomUUID()],
		projects: projects.length > 0 ? projects : personal ? [PERSONAL] : await projectIdsOf(sources)
	});
}
// src/journal/summaries/title-list.ts
const HEAD_BYTES = 400;
/** The signatures of the journal and of its title list when the two last agreed. */
const agreed = /* @__PURE__ */ new WeakMap();
function pathOf({ place }, { titleListFormat }) {
	if (titleListFormat === "annals") return join(place.root, ANNALS_TITLE_LIST);
	const path = join(place.dir, PLAIN_TITLE_LIST);
	return kindAt(place.dir) === "folder" && !hasAnnalsChecker(place.root, place.folder) && (kindAt(path) ?? "file") === "file" ? path : void 0;
}
/** Whether the file is to stay as it is: it says `content` already, or is a user's own. */
async function needsNoWrite(path, content, format) {
	const size = statSync(path, { throwIfNoEntry: false })?.size;
	if (!size) return false;
	const old = size === content.length ? await readFile(path) : await buffer(createReadStream(path, { end: HEAD_BYTES }));
	const head = decode(old.subarray(0, HEAD_BYTES)).replaceAll("\r", "");
	return format === "plain" && !head.startsWith("# Journal index\n\n> Made by Daybook from the day files. Edits here are overwritten.\n") || size === content.length && old.equals(content);
}
/** A function that writes the title list, or nothing if the list is up to date or is the user's own file. */
async function titleListUpdate(journal, snapshot) {
	const path = pathOf(journal, snapshot);
	if (!path) return void 0;
	const state = () => snapshot.signature + signatureAt(path);
	const before = state();
	if (agreed.get(journal.cache) === before) return void 0;
	if (shouldYield()) await yieldToEventLoop();
	const content = snapshot.catalog.titleList(snapshot.titleListFormat);
	if (await needsNoWrite(path, content, snapshot.titleListFormat)) return void agreed.set(journal.cache, before);
	return () => replaceFile(path, content, { flush: false }).then(() => void agreed.set(journal.cache, state()));
}
// src/journal/files/change.ts
/** Throws in a session whose sandbox is read-only. */
function requireWritable({ readOnly }) {
	if (readOnly) throw new UserError("This session is read-only, so nothing was written.", "当前会话为只读，未写入任何内容。");
}
/** The title list is a convenience: failing to write it fails nothing else. */
async function updateTitleList(journal) {
	try {
		await (await titleListUpdate(journal, await journal.cache.snapshot()))?.();
	} catch {}
}
/** Runs `work` under the journal's lock, and again if an editor gets in between; then starts the backup. Committing is up to `work`. */
async function withJournalLock(caller, journal, work) {
	requireWritable(caller);
	await requireNotLost(caller);
	const { dir, folder } = journal.place;
	try {
		await mkdir(dir, { recursive: true });
		return await withLock(dir, async () => {
			await finishCheckout(dir);
			await ensureMarker(journal);
			await listJournal(journal.place);
			return retryIfEdited(work);
		});
	} catch (error) {
		throw writeFailure(`${folder}/`, error);
	} finally {
		backUpSoon(journal);
	}
}
/** After a change to the files: drops the days held in memory, deletes leftover temporary files and updates the title list. */
async function catchUp(journal) {
	journal.cache.dropHeldDays();
	for (const path of journal.cache.leftovers) await rm(path, { force: true }).catch(() => {});
	await updateTitleList(journal);
}
/** Runs `edit` under the lock, after recording what has vanished; then commits, and updates the title list and the backup. */
function changeJournal(caller, journal, edit) {
	return withJournalLock(caller, journal, async () => {
		const uncommitted = await tryCommitting(journal, async () => {
			const repository = await prepareRepository(journal.place, caller.settings["journal.git"]);
			return repository && {
				repository,
				paths: await uncommittedPaths(repository)
			};
		});
		const recorded = await tryCommitting(journal, () => recordAbsent(journal, uncommitted));
		const [absent, before] = [recorded ?? [], recorded && uncommitted];
		async function commitHandEdits() {
			if (before) await commitChange(journal, before.repository, "Save hand edits");
		}
		const { result, message, paths } = await edit({
			absent,
			isIntact: recorded?.length === 0,
			commitHandEdits
		});
		const commit = before && message && (() => commitChange(journal, before.repository, message, {
			paths: paths && [...before.paths, ...paths],
			author: caller.settings["journal.author"]
		}));
		await Promise.all([commit && tryCommitting(journal, commit), catchUp(journal)]);
		return result;
	});
}
const listed = /* @__PURE__ */ new WeakSet();
/** Reads the journal as it is now, and updates the title list if hand edits have outdated it. */
async function currentSnapshot(caller, journal) {
	const snapshot = await journal.cache.snapshot();
	if (!listed.has(journal.cache) && await listJournal(journal.place)) backUpSoon(journal);
	listed.add(journal.cache);
	try {
		if (!caller.readOnly && await titleListUpdate(journal, snapshot)) await withLock(journal.place.dir, () => updateTitleList(journal), 0);
	} catch {}
	return snapshot;
}
// src/recall/scopes.ts
/** `recent` may lag a few seconds behind other programs, and writes nothing. */
async function openScope(caller, journal, name, recent = false) {
	const snapshot = await (recent ? journal.cache.recentSnapshot() : currentSnapshot(caller, journal));
	const label = journal.place.personal ? PERSONAL : name;
	let authors;
	return {
		journal,
		snapshot,
		prefix: label ? `${label}:` : "",
		name: label,
		authors: () => authors ??= authorsOf(caller, journal)
	};
}
/** The personal journal, if there is one, and then the workspace's, if it has one. These reach a session unasked. */
function nearScopes(caller, journal, recent = false) {
	const existing = [...journal.place.personal ? [] : [journalAt(personalPlace(caller.home), caller.caches)], journal].filter(({ place }) => place.consent === "enabled");
	return Promise.all(existing.map((one) => openScope(caller, one, void 0, recent)));
}
function ownDir(caller) {
	try {
		return placeFor({
			...caller,
			personal: false
		}).dir;
	} catch {
		return;
	}
}
/** Every journal on this machine that may be searched from here: the caller's first, the personal one last. */
async function allScopes(caller) {
	const own = caller.personal ? void 0 : placeFor(caller);
	const reach = {
		scopes: [],
		skipped: []
	};
	const ownScope = own?.consent === "enabled" ? await openScope(caller, journalAt(own, caller.caches)) : void 0;
	const known = knownJournals(caller.home);
	if (ownScope) reach.scopes.push({
		...ownScope,
		name: known.find(({ dir }) => dir === own.dir)?.name ?? basename(own.root)
	});
	for (const other of known.filter(({ dir }) => dir !== ownScope?.journal.place.dir)) {
		const there = {
			...callerAt(caller, other),
			readOnly: true
		};
		const skip = (message) => reach.skipped.push({
			file: other.dir,
			line: 1,
			level: "warning",
			message
		});
		if (!isSearchableElsewhere(caller, other)) continue;
		try {
			const place = other.gone ? void 0 : placeFor(there);
			if (!place) skip(words(`the journal of ${other.name} is no longer there (see "daybook backups")`, `${other.name} 的日志已不在原处（见 daybook backups）`));
			else if (place.consent === "enabled" && place.dir === other.dir) reach.scopes.push(await openScope(there, journalAt(place, caller.caches), other.name));
		} catch (error) {
			skip(explain(error));
		}
	}
	if (caller.store.isUnread) reach.skipped.push({
		file: caller.store.path,
		line: 1,
		level: "warning",
		message: words("it cannot be read, so no other project was searched", "无法读取，因此未搜索其他项目")
	});
	const personal = journalAt(personalPlace(caller.home), caller.caches);
	if (personal.place.consent === "enabled") reach.scopes.push(await openScope(caller, personal));
	return reach;
}
/** The journal of that name alone. Another project's is only read. */
function namedScope(caller, name) {
	const here = ownDir(caller);
	if (knownJournals(caller.home).find(({ dir }) => dir === here)?.name.toLowerCase() === name.toLowerCase()) return openScope(caller, openJournal({
		...caller,
		personal: false
	}));
	const there = callerOfJournal(caller, name);
	return openScope({
		...there,
		readOnly: there.readOnly || !there.personal
	}, openJournal(there), name);
}
/** The entry with its ids as they are called from the caller's workspace. */
function withPrefix(entry, prefix) {
	if (!prefix) return entry;
	const { id, replaces, alsoReplaces, replacedBy, disputedBy } = entry;
	return {
		...entry,
		id: prefix + id,
		journal: prefix.slice(0, -1),
		...replaces && { replaces: prefix + replaces },
		...replacedBy && { replacedBy: prefix + replacedBy },
		...alsoReplaces && { alsoReplaces: alsoReplaces.map((other) => prefix + other) },
		...disputedBy && { disputedBy: disputedBy.map((other) => prefix + other) }
	};
}
/** An entry as it may be shown: masked, with its corrections, its author and its journal. */
async function present(entry, { snapshot, prefix, name, authors }) {
	const known = await authors();
	const by = known.of(entry);
	return {
		...withPrefix(forDisplay(entry, snapshot), prefix),
		...name && { journal: name },
		...by && { by },
		...by && !known.isMe(by) && { byOther: true }
	};
}
/** `present` for where only the title is shown, since masking a long body takes time. */
const presentTitle = (entry, scope) => present({
	...entry,
	body: "",
	preface: void 0
}, scope);
// src/journal/links/workspace-files.ts
const SKIPPED = /* @__PURE__ */ new Set([
	".git",
	"node_modules",
	".venv",
	"__pycache__",
	"worktrees",
	".worktrees"
]);
const MOST_NAMES = 1e5;
const MOST_CANDIDATES = 8;
const FOLDERS_AT_ONCE = 32;
/** As long as a hint may hold up the agent. */
const GLANCE_MS = 150;
/** Whether `cited` is all of `path`, or its end. People on Windows type paths in any case. */
const isTailOf = (cited, path) => `/${path}`.toLowerCase().endsWith(`/${cited.replace(/^\//, "")}`.toLowerCase());
/** `path` from the first of `roots` that holds it, else as it is. Both use `/`. */
function fromRoot(roots, path) {
	const root = roots.map((dir) => `${dir.replaceAll("\\", "/").replace(/\/$/, "")}/`).find((dir) => path.toLowerCase().startsWith(dir.toLowerCase()));
	return root || !path.startsWith("//") ? posix.normalize(path.slice(root?.length ?? 0)) : path;
}
/** Lists the nearest files first, until there are too many or the time is up. */
async function walk(root, allowedMs) {
	const deadline = performance.now() + allowedMs;
	const byName = /* @__PURE__ */ new Map();
	const folders = [""];
	for (let [at, seen] = [0, 0]; at < folders.length;) {
		if (seen > MOST_NAMES || performance.now() > deadline) return {
			byName,
			complete: false
		};
		const batch = folders.slice(at, at + FOLDERS_AT_ONCE);
		at += batch.length;
		const listed = await Promise.all(batch.map((folder) => readdir(join(root, folder), { withFileTypes: true }).catch(() => [])));
		for (const [index, items] of listed.entries()) {
			seen += items.length;
			for (const item of items) {
				const [name, path] = [item.name.toLowerCase(), batch[index] + item.name];
				if (!item.isDirectory()) (byName.get(name) ?? byName.set(name, []).get(name)).push(path);
				else if (!SKIPPED.has(name)) folders.push(`${path}/`);
			}
		}
	}
	return {
		byName,
		complete: true
	};
}
const endingIn = (tail, { byName }) => (byName.get(posix.basename(tail).toLowerCase()) ?? []).filter((file) => isTailOf(tail, file));
/** A share or another system's path cannot be checked, and asking for a share would send credentials to it. */
const isElsewhere = (path) => /^(?:\/\/|~|%)/.test(path) || /^[a-z]:\//i.test(path) && !isAbsolute(path);
/** The workspace's files during one operation. It remembers what it has seen. */
var WorkspaceFiles = class {
	#roots;
	#walked;
	#glanced;
	#searched = /* @__PURE__ */ new Map();
	#shared = /* @__PURE__ */ new Map();
	/** Cited paths start from the first root. */
	constructor(...roots) {
		this.#roots = roots;
	}
	relative(path) {
		return fromRoot(this.#roots, path);
	}
	/** The reading of a reference that holds here, from the root. */
	pathOf({ path, alternative }) {
		return this.relative(alternative && this.exists(this.relative(alternative)) ? alternative : path);
	}
	exists(path) {
		return !isElsewhere(path) && existsSync(isAbsolute(path) ? path : join(this.#roots[0], path));
	}
	/** A path that exists is that file; any other may be the end of one. Nothing, if a doubtful one is not found. */
	async resolve(reference) {
		const path = this.pathOf(reference);
		if (this.exists(path)) return {
			path,
			missing: false
		};
		if (isElsewhere(path)) return reference.doubtful ? void 0 : {
			path,
			missing: false
		};
		if (reference.doubtful && !namesFile(path)) return void 0;
		const walked = await this.#walk(true);
		if (!this.#searched.has(path)) this.#searched.set(path, endingIn(path, walked).toSorted().slice(0, MOST_CANDIDATES));
		const found = this.#searched.get(path);
		if (found.length > 1) return {
			path,
			missing: false,
			candidates: found
		};
		if (found[0]) return {
			path: found[0],
			missing: false
		};
		return reference.doubtful ? void 0 : {
			path,
			missing: walked.complete || path.includes("/")
		};
	}
	/** Whether the cited file is nowhere, as far as a short look can be sure. */
	async isSurelyGone(reference) {
		const path = this.pathOf(reference);
		if (reference.doubtful || isElsewhere(path) || isAbsolute(path) || this.exists(path)) return false;
		if (path.includes("/") && this.exists(posix.dirname(path))) return true;
		const walked = await this.#walk(false);
		return walked.complete && endingIn(path, walked).length === 0;
	}
	/** Whether a file other than `path` ends in `tail`. Unless `thorough`, among those that a short look finds. */
	async isShared(tail, path, thorough) {
		const walked = await this.#walk(thorough);
		const key = JSON.stringify([
			tail,
			path,
			thorough
		]);
		if (!this.#shared.has(key)) this.#shared.set(key, endingIn(tail, walked).some((file) => file.toLowerCase() !== path.toLowerCase()));
		return this.#shared.get(key);
	}
	#walk(thorough) {
		const root = this.#roots[0];
		return thorough ? this.#walked ??= walk(root, 1e400) : this.#glanced ??= walk(root, GLANCE_MS);
	}
};
// src/recall/entries/search.ts
const found = (entry, scope) => entry && {
	entry,
	title: entry.title,
	scope
};
const rankers = /* @__PURE__ */ new WeakMap();
async function rankerOf(scopes, onProgress) {
	const catalogs = scopes.map(({ snapshot }) => snapshot.catalog);
	const last = catalogs.at(-1) ?? {};
	const held = rankers.get(last);
	if (held && !held.ranker.lost && held.catalogs.length === catalogs.length && held.catalogs.every((one, at) => one === catalogs[at])) return held.ranker;
	const ranker = new Ranker((await Promise.all(scopes.map(({ journal, snapshot }) => journal.cache.index(snapshot, onProgress)))).map(({ source, segments }, at) => ({
		segments,
		source: { load: async (key) => found(await source.load(key), at) }
	})));
	rankers.set(last, {
		catalogs,
		ranker
	});
	return ranker;
}
/** Puts the versions that hold now before each replaced entry, whether or not they matched. */
function correctionsFirst(scopes, matches) {
	const ordered = /* @__PURE__ */ new Map();
	for (const match of matches) {
		const { entry, scope } = match.item;
		const { journal, snapshot } = scopes[scope];
		const later = snapshot.catalog.corrections.current.get(entry.id)?.toReversed() ?? [];
		for (const id of [...later, entry.id].filter((one) => !ordered.has(`${scope} ${one}`))) {
			const item = id === entry.id ? match.item : found(journal.cache.entry(id, snapshot.listing), scope);
			if (item) ordered.set(`${scope} ${id}`, {
				...match,
				item
			});
		}
	}
	return [...ordered.values()];
}
/** The entries that best match, each after its corrections. */
function searchEntries(scopes, request, onProgress) {
	return retryIfIndexLost(scopes.reduce((sum, { snapshot }) => sum + snapshot.partitions.length, 0), async () => {
		const result = await search(await rankerOf(scopes, onProgress), request);
		const matches = correctionsFirst(scopes, result.matches);
		return {
			...result,
			matches,
			total: Math.max(result.total, matches.length)
		};
	});
}
// src/journal/summaries/partitions.ts
const PARTITION_BYTES = 4e5;
const JOINED_BYTES = 3e6;
/** Differs whenever one of the day's files has changed, come or gone. */
const signatureOfDay = ({ files }) => files.map(({ file, signature }) => `${file} ${signature}`).join();
/** The partitions of `days`, oldest first. Those of `previous` that have not changed are reused. */
function partitionsOf(days, previous = []) {
	const known = new Map(previous.map((partition) => [partition.name, partition]));
	const partitions = [];
	for (let from = 0, at = 0; from < days.length; from = at) {
		const month = days[from].date.slice(0, 7);
		let bytes = 0;
		for (; bytes < PARTITION_BYTES && at < days.length; at++) {
			if (!days[at].date.startsWith(month)) break;
			for (const { size } of days[at].files) bytes += size;
		}
		const name = partitions.at(-1)?.name.startsWith(month) ? days[from].date : month;
		const [own, old] = [days.slice(from, at), known.get(name)];
		const unchanged = old?.days.length === own.length && own.every((day, place) => day === old.days[place]);
		partitions.push(unchanged ? old : {
			name,
			days: own,
			bytes,
			signature: hash$1("md5", own.map(signatureOfDay).join())
		});
	}
	return partitions;
}
/** Joins each year's past months, which seldom change, since a query opens every partition of the index. */
function joinPastMonths(partitions) {
	const joined = [];
	for (const partition of partitions) {
		const [last, year] = [joined.at(-1), partition.name.slice(0, 4)];
		if (partition === partitions.at(-1) || !last?.name.startsWith(year) || last.bytes > JOINED_BYTES) joined.push({ ...partition });
		else {
			last.days = [...last.days, ...partition.days];
			last.signature += partition.signature;
			last.bytes += partition.bytes;
		}
	}
	return joined;
}
// src/journal/source.ts
/** The text of an entry that is searched, beside its title. */
const searchedText = ({ preface, body }) => preface ? `${body}\n${preface}` : body;
/** The entries in `partitions` that are not forgotten, keyed by id. */
function entrySource(partitions, entryWithId) {
	return {
		partitions: joinPastMonths(partitions),
		listsWords: true,
		*texts({ days }) {
			for (const day of days) {
				const { date, files, entries } = loadDay(day);
				if (files.some((file) => file.unreadable)) yield UNREADABLE;
				const names = new Map(files.map(({ file }) => [file, wordsOfName(file)]));
				for (const entry of entries) {
					const body = [searchedText(entry), names.get(entry.file)].filter(Boolean).join("\n");
					if (!entry.forgotten) yield {
						key: entry.id,
						title: entry.title,
						body,
						date
					};
				}
			}
		},
		load(id) {
			const entry = entryWithId(id);
			return entry?.forgotten ? void 0 : entry;
		}
	};
}
// src/recall/entries/by-author.ts
/** The ids of the entries in `range` by the user, for `me`, or else by anyone with `who` as a name or a word of it. */
async function idsBy({ journal, snapshot, authors }, who, range) {
	const [known, wanted] = [await authors(), who.trim().toLowerCase()];
	const isNamed = (name = "") => ` ${name.toLowerCase()} `.includes(` ${wanted} `);
	const meansMe = ["me", "我"].includes(wanted) || isNamed(known.own);
	const ids = /* @__PURE__ */ new Set();
	for (const [date] of snapshot.catalog.counts.filter(([day]) => inRange(day, range))) {
		for (const entry of journal.cache.entriesOn(date, snapshot.listing)) {
			const by = known.of(entry);
			if (!entry.forgotten && (isNamed(by) || meansMe && (!by || known.isMe(by)))) ids.add(entry.id);
		}
		if (shouldYield()) await yieldToEventLoop();
	}
	return ids;
}
// src/recall/entries/copies.ts
/** For each scope that is a copy of an earlier one, the ids in `range` of the entries that only it has. */
async function idsOnlyInCopies(scopes, range) {
	const ids = scopes.map(({ journal }) => scopes.length > 1 ? readMarker(journal.place.dir).ids : []);
	const entriesOn = ({ journal, snapshot }, date) => journal.cache.entriesOn(date, snapshot.listing);
	async function ownIds(scope, at) {
		const originals = scopes.slice(0, at).filter((_, other) => ids[other].some((id) => ids[at].includes(id)));
		if (originals.length === 0) return void 0;
		const own = /* @__PURE__ */ new Set();
		for (const [date] of scope.snapshot.catalog.counts.filter(([day]) => inRange(day, range))) {
			const known = new Set(originals.flatMap((original) => entriesOn(original, date)).map(wordsOf));
			for (const entry of entriesOn(scope, date)) if (!entry.forgotten && !known.has(wordsOf(entry))) own.add(entry.id);
			if (shouldYield()) await yieldToEventLoop();
		}
		return own;
	}
	return Promise.all(scopes.map(ownIds));
}
// src/recall/entries/gone-files.ts
const MOST_CHECKED = 20;
/** Queries come in runs, and listing the workspace takes longer than one. Whether a path exists is always asked anew. */
const REUSED_MS = 5e3;
let recent;
/** A function that gives the files that an entry of this journal surely cites and that no longer exist. */
function goneFilesIn({ sources, root, folder, personal }) {
	if (recent?.sources !== sources || Date.now() - recent.at > REUSED_MS) recent = {
		sources,
		at: Date.now(),
		files: new WorkspaceFiles(sources, root)
	};
	const { files } = recent;
	return async (entry) => {
		const gone = [];
		for (const { reference } of personal ? [] : citationsOf(entry, folder).slice(0, MOST_CHECKED)) if ("path" in reference && await files.isSurelyGone(reference)) gone.push(files.pathOf(reference));
		return gone;
	};
}
// src/recall/entries/list.ts
/** How many of the first `wanted` places each journal gets, when they take turns until each runs out. */
function shares(totals, wanted) {
	const given = totals.map(() => 0);
	for (let left = wanted; left > 0;) {
		const open = totals.flatMap((total, at) => given[at] < total ? [at] : []).slice(0, left);
		if (open.length === 0) break;
		const step = Math.min(Math.floor(left / open.length), ...open.map((at) => totals[at] - given[at]));
		for (const at of open) given[at] += step;
		left -= step * open.length;
	}
	return given;
}
function countsOf({ snapshot }, range, only) {
	const counts = new Map(only ? [] : snapshot.catalog.counts);
	for (const date of [...only ?? []].map(dateOfId).toSorted()) counts.set(date, (counts.get(date) ?? 0) + 1);
	return [...counts].filter(([date]) => inRange(date, range));
}
/** Reads only the days that the page touches. */
async function listEntries(scopes, request) {
	const inOrder = (items) => request.newestFirst ? items.toReversed() : items;
	const counts = scopes.map((scope, at) => countsOf(scope, request, request.only?.[at]));
	const totals = counts.map((days) => days.reduce((sum, [, count]) => sum + count, 0));
	const [starts, ends] = [shares(totals, request.offset), shares(totals, request.offset + request.limit)];
	const hits = [];
	for (const [at, scope] of scopes.entries()) {
		const [start, end, only] = [
			starts[at],
			ends[at],
			request.only?.[at]
		];
		let passed = 0;
		for (const [date, count] of inOrder(counts[at])) {
			const listed = inOrder((passed + count > start && passed < end ? scope.journal.cache.entriesOn(date, scope.snapshot.listing) : []).filter((entry) => !entry.forgotten && (!only || only.has(entry.id))));
			for (const entry of listed.slice(Math.max(0, start - passed), end - passed)) {
				hits.push({
					...await present(entry, scope),
					weak: false
				});
				if (shouldYield()) await yieldToEventLoop();
			}
			passed += count;
		}
	}
	const journals = scopes.flatMap(({ name }, at) => name && totals[at] ? [{
		name,
		total: totals[at],
		shown: ends[at] - starts[at]
	}] : []);
	return {
		hits,
		total: totals.reduce((sum, total) => sum + total, 0),
		...scopes.length > 1 && scopes.every(({ name }) => name) && { journals }
	};
}
// src/shared/dates/in-text.ts
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:, ?| )(?:19|20)\d\d`;
/** Numbers with dots are left alone, since `2026.3.18` is as often a version. */
const ENGLISH = [
	String.raw`\d{4}(?:-\d\d?-|/\d\d?/)\d\d?(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?`,
	String.raw`(?:19|20)\d\d-\d\d`,
	String.raw`${DAY}(?: of |[ -])${MONTH_NAME$1}(?:\.?${YEAR}|-\d{4})?`,
	String.raw`${MONTH_NAME$1}\.?(?: (?:the )?${DAY}(?:${YEAR})?|(?: of)?${YEAR})`,
	`(?:last|this) (?:week|month|${WEEKDAY_NAME}(?<=day)|${MONTH_NAME$1})`,
	String.raw`(?<=^|\b(?:in|during|of|since|early|mid|late|between|from|and|to)[ -])${MONTH_NAME$1}`,
	String.raw`(?<=^|\bon )${WEEKDAY_NAME}(?<=day)`,
	"(?:the )?day before yesterday|yesterday|today|last night|this (?:morning|afternoon)",
	String.raw`(?:\d{1,3}|${NUMBER_NAME}) (?:day|week|month)s? ago`,
	String.raw`(?:last|past) (?:\d{1,3}|${NUMBER_NAME}) (?:day|week|month)s`
];
const NUMBER = String.raw`(?:\d{1,2}|[一二两三四五六七八九十]{1,3})`;
const UNIT = " ?(?:天|周|个?星期|个?礼拜|个月)";
const CHINESE = [
	String.raw`(?:(?:[\d〇零一二三四五六七八九]{4} ?|[今去前])年 ?)?${NUMBER} ?月(?:份| ?${NUMBER} ?[日号]|\d\d?(?![\d个次条]))?`,
	"(?:(?:上上|[上本这])个?|(?<![每一]))(?:周|星期|礼拜)[一二三四五六日天](?![个次共起直些])",
	"(?:上上|[上本这])一?个?(?:周|星期|礼拜|月)",
	"(?:大前|[今昨前])[天日晚]",
	`(?:最近|过去|近|前) ?${NUMBER}${UNIT}`,
	`${NUMBER}${UNIT}[以之]?前`
];
/** A date that is joined to more is part of an id, a version or a path. */
const CANDIDATES = new RegExp(String.raw`(?<![\w#/\\@=]|\w\.|(?<!\bmid)(?<=\w)-)(?:${ENGLISH.join("|")})(?![\w#%]|[-./:]\w)|(?<![\d.])(?:${CHINESE.join("|")})`, "gi");
const PREPOSITION = /\b(?:on|in|during|since|of|from|between|until|by|before|after)\s+(?:the\s+)?$/i;
const THROUGH = /^\s*(?:to|through|until|[-–—~到至])\s*$/i;
/** Whether an English phrase is rather a verb ("3 may fail"), a name ("of Jan") or a shortened word ("in dec"). */
function isOtherEnglish(phrase, before, after) {
	if (/\d{4}|\d(?:st|nd|rd|th)/i.test(phrase) || !new RegExp(String.raw`\b${MONTH_NAME$1}\b`, "i").test(phrase)) return false;
	const ends = !/^\s*\w/.test(after);
	const introduced = PREPOSITION.test(before);
	if (!/\d/.test(phrase)) {
		const alone = !before && !/[\p{L}\d]/u.test(after);
		if (/^['’]s/.test(after) || /\b(?!may)[a-z]{3}$/i.test(phrase) || !before && !alone && !phrase.includes(" ")) return true;
	}
	return (/\b(?:may|MAY|march)\b/.test(phrase) || !before && phrase.startsWith("May ")) && !ends && !(introduced && /\d/.test(phrase));
}
let segmenter;
/** Whether a Chinese phrase starts or ends inside a word, as 前天 does in 目前天气. */
function cutsWord(text, start, end) {
	const words = (segmenter ??= new Intl.Segmenter("zh", { granularity: "word" })).segment(text);
	const [first, last] = [words.containing(start), words.containing(end - 1)];
	return first.index < start || !/^(?:[早晚上中下][上午]|[末初底])?$/.test(last.segment.slice(end - last.index));
}
function findAll(text, today) {
	const found = [];
	for (const { 0: phrase, index: start } of text.matchAll(CANDIDATES)) {
		const end = start + phrase.length;
		const named = (/^[\u3007-\u9fff]+$/.test(phrase) ? cutsWord(text, start, end) : isOtherEnglish(phrase, text.slice(Math.max(0, start - 20), start).trimStart(), text.slice(end, end + 20))) ? void 0 : readPhrase(phrase, today);
		if (named) found.push({
			...named,
			start,
			end
		});
	}
	return found;
}
/** One span from `from` to `to`, if the words between them say so. An end without a year takes the other's. */
function joined(text, from, to) {
	const between = text.slice(from.end, to.start);
	if (!THROUGH.test(between) && !(/^ and $/i.test(between) && /\bbetween $/i.test(text.slice(0, from.start)))) return void 0;
	const again = ({ start, end, span }, by) => readPhrase(text.slice(start, end), by)?.span ?? span;
	const yearAfter = `${Number(from.span[0].slice(0, 4)) + 1}${from.span[0].slice(4)}`;
	const first = from.yearless ? again(from, to.span[1])[0] : from.span[0];
	const last = to.yearless && !from.yearless ? again(to, yearAfter)[1] : to.span[1];
	if (first > last) return void 0;
	return {
		span: [first, last],
		start: from.start,
		end: to.end,
		...from.yearless && to.yearless && { yearless: true }
	};
}
/** Each character keeps its place, so that the text's own spelling can be cut at the same places. */
const plainOf = (text) => simplified(text.replace(/[！-～\u3000\u00a0]/g, (character) => character.normalize("NFKC")));
/** Every date has one of these, and they are far quicker to compile than `CANDIDATES`. */
const SIGNS = /\d[-/]\d|day|week|month|night|morning|afternoon|\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|[月周期拜天日晚]/i;
/** False if `datesNamedIn` would find nothing, which spares working out what day it is. */
function mayNameDates(text) {
	const plain = plainOf(text);
	return SIGNS.test(plain) && plain.search(CANDIDATES) >= 0;
}
/** The days, weeks and months that `text` names. Versions, ids, paths and bare years are none. */
function datesNamedIn(text, today) {
	const plain = plainOf(text);
	const found = [];
	for (const date of findAll(plain, today)) {
		const range = found.length > 0 && joined(plain, found.at(-1), date);
		if (range) found.pop();
		found.push(range || date);
	}
	const kept = found.map(({ start }, at) => text.slice(found[at - 1]?.end ?? 0, start).replace(PREPOSITION, ""));
	return {
		spans: found.map(({ span }) => span),
		yearless: found.filter((date) => date.yearless).map(({ span }) => span),
		rest: [...kept, text.slice(found.at(-1)?.end ?? 0)].map((part) => part.trim()).filter(Boolean).join(" ")
	};
}
// src/recall/wordings.ts
const questionsOf = (wordings, typing) => ({
	questions: wordings.map(readQuestion),
	...typing && { unfinished: wordings[0] }
});
function termsBeside(wording, rest) {
	const others = readQuestion(rest);
	return new Map([...readQuestion(wording)].filter(([term]) => !others.has(term)));
}
/** What to search for, given the wordings of one question. With `typing`, the first one's last word may be unfinished. */
function wordingsToSearch(wordings, typing, today) {
	const read = wordings.some(mayNameDates) ? wordings.map((text) => ({
		text,
		...datesNamedIn(text, today())
	})) : [];
	const dated = read.filter(({ spans }) => spans.length > 0);
	if (dated.length === 0) return questionsOf(wordings, typing);
	const onlyDays = dated.some(({ rest }) => asksOnlyWhatHappened(rest));
	const spelled = dated.filter(({ text, rest }) => onlyDays || text.replace(/\D/g, "") !== rest.replace(/\D/g, ""));
	return {
		...questionsOf(onlyDays ? [] : read.map(({ rest }) => rest), typing),
		named: {
			spans: dated.flatMap(({ spans }) => spans),
			yearless: dated.flatMap(({ yearless }) => yearless),
			words: spelled.map(({ text, rest }) => termsBeside(text, rest))
		}
	};
}
// src/recall/query.ts
const DEFAULT_LIMITS = {
	search: 5,
	latest: 20,
	range: 100
};
/** Only the first hits are checked for files that are gone. */
const CHECKED_HITS = 10;
const NO_EXCERPTS = {
	excerpts: [],
	coverage: []
};
async function reachOf(caller, scope, withPersonal) {
	if (scope === "all") return allScopes(caller);
	if (scope) return {
		scopes: [await namedScope(caller, scope)],
		skipped: []
	};
	const journal = openJournal(caller);
	return {
		scopes: withPersonal ? await nearScopes(caller, journal) : [await openScope(caller, journal)],
		skipped: []
	};
}
const withGoneFiles = async (hit, goneFiles) => {
	const gone = hit.replacedBy ? [] : await goneFiles(hit);
	return gone.length > 0 ? {
		...hit,
		goneFiles: gone
	} : hit;
};
async function findEntries(caller, scopes, request, offset, limit) {
	const { matches, total, searched, weights } = await searchEntries(scopes, request, caller.onProgress);
	const hits = [];
	for (const { item, weak } of matches.slice(offset, offset + limit)) {
		const shown = await present(item.entry, scopes[item.scope]);
		const { text, matched } = await passageOf(shown.title, searchedText(shown), weights);
		const hit = {
			...shown,
			weak,
			passage: text,
			matched
		};
		hits.push(weak || hits.length >= CHECKED_HITS ? hit : await withGoneFiles(hit, goneFilesIn(scopes[item.scope].journal.place)));
		if (shouldYield()) await yieldToEventLoop();
	}
	return {
		hits,
		total,
		mode: "search",
		searched
	};
}
async function fetchEntry(scope, id) {
	const { journal, snapshot } = scope;
	const hit = {
		...await present(requireEntry(journal, snapshot.listing, id), scope),
		weak: false
	};
	return {
		hits: [await withGoneFiles(hit, goneFilesIn(journal.place))],
		total: 1,
		mode: "entry",
		searched: snapshot.catalog.total
	};
}
function answer(caller, { scopes, skipped }, entries, excerpts, days, given) {
	const findings = scopes.flatMap(({ snapshot, prefix }) => snapshot.catalog.findings.filter(({ date }) => date ? inRange(date, days) : entries.mode !== "entry").map((finding) => ({
		...finding,
		file: prefix + finding.file
	})));
	const problems = [...skipped, ...findings].map((finding) => problemOf(finding, caller));
	return {
		...entries,
		...excerpts,
		since: given.since,
		until: given.until,
		offset: given.offset ?? 0,
		problems
	};
}
/** The entry or the excerpt that `typed` is the id of, if it is one. */
async function fetchById(caller, typed, query) {
	const source = EXCERPT_SOURCES.find((one) => one.isId(typed));
	if (source) return answer(caller, {
		scopes: [],
		skipped: []
	}, {
		hits: [],
		total: 0,
		mode: "entry",
		searched: 0
	}, {
		excerpts: [await source.read(caller, openJournal({
			...caller,
			personal: false
		}), typed)],
		coverage: []
	}, {}, query);
	const foreign = parseForeignId(typed);
	const id = foreign?.id ?? parseId(typed);
	if (!id) return void 0;
	const reach = await reachOf(caller, foreign?.name ?? (query.scope === "all" ? void 0 : query.scope), false);
	const day = {
		since: dateOfId(id),
		until: dateOfId(id)
	};
	return answer(caller, reach, await fetchEntry(reach.scopes[0], id), NO_EXCERPTS, day, query);
}
/** Documents and sessions are those of the workspace alone, and have no authors. */
function sourcesFor({ scopes }, query) {
	const journal = scopes.find(({ prefix }) => !prefix)?.journal;
	const sources = EXCERPT_SOURCES.filter(({ kind }) => !query.in || query.in.includes(`${kind}s`));
	return journal && (!query.by || query.by === "me") ? {
		journal,
		sources
	} : void 0;
}
/** For each scope, the only ids that may be shown, if not all may. */
async function allowedIds(scopes, query) {
	const [by, inCopies] = [query.by?.trim(), await idsOnlyInCopies(query.scope === "all" ? scopes : [], query)];
	if (!by) return inCopies;
	return (await Promise.all(scopes.map((scope) => idsBy(scope, by, query)))).map((ids, at) => new Set([...ids].filter((id) => inCopies[at]?.has(id) ?? true)));
}
/** Searches, lists, or fetches what an id names. */
async function queryJournal(caller, given) {
	for (const name of [
		"query",
		"translation",
		"scope",
		"by"
	]) requireWithin(name, given[name], LIMITS.query);
	const today = () => localNow(caller).date;
	const range = readRange(given, today);
	const query = {
		...given,
		...range,
		scope: given.scope?.trim() === "project" ? void 0 : given.scope?.trim()
	};
	const wordings = [.../* @__PURE__ */ new Set([given.query?.trim(), given.translation?.trim()])].filter((text) => !!text);
	const [first] = wordings;
	const fetched = first && await fetchById(caller, first, query);
	if (fetched) return fetched;
	const reach = await reachOf(caller, query.scope, !!first);
	const scopes = !query.in || query.in.includes("entries") ? reach.scopes : [];
	const { offset = 0 } = query;
	const allowed = await allowedIds(scopes, query);
	const beside = sourcesFor(reach, query);
	if (first && first !== "keep=yes") {
		const { limit = DEFAULT_LIMITS.search } = query;
		const request = {
			...wordingsToSearch(wordings, !!query.typing, today),
			...range,
			limit: offset + limit
		};
		const only = allowed.some(Boolean) ? (scope, id) => allowed[scope]?.has(id) ?? true : void 0;
		const [entries, excerpts] = await Promise.all([findEntries(caller, scopes, {
			...request,
			limit: Math.max(request.limit, 5),
			only
		}, offset, limit), beside ? searchExcerpts(caller, beside.journal, beside.sources, request, offset) : NO_EXCERPTS]);
		return answer(caller, reach, entries, excerpts, range, query);
	}
	const ranged = !!(range.since ?? range.until);
	const { limit = DEFAULT_LIMITS[ranged || first ? "range" : "latest"], newestFirst = !ranged || !!first } = query;
	const kept = first && scopes.map(({ snapshot }, at) => new Set(snapshot.catalog.kept.filter((id) => allowed[at]?.has(id) ?? true)));
	const listed = await listEntries(scopes, {
		...range,
		offset,
		limit,
		newestFirst,
		only: kept || allowed
	});
	const excerpts = beside && ranged && !first && offset === 0 ? await listExcerpts(caller, beside.journal, beside.sources, range) : NO_EXCERPTS;
	return answer(caller, reach, {
		...listed,
		mode: "list",
		searched: listed.total
	}, excerpts, range, query);
}
export { ANNALS_FOLDER, ANNALS_TITLE_LIST, BODY_LABEL, CLOCK_STYLES, DIRECTIONS, EXCERPT_SOURCES, FORGOTTEN_TITLE, FolderTracker, GitMissing, ID_PATTERN, IndexCache, JsonFile, KEPT_QUERY, LIMITS, Lister, MARKER_FILE, MASK, MINUTE, MISSING, MOST_BYTES, NOT_QUIET, NoJournal, PERSONAL, PIN_MODES, PLAIN_TITLE_LIST, PROBE_FILE, PartitionCache, Ranker, Repository, SCHEMA, SECRET_CHOICES, SETTING, SOURCE_NAMES, STATE_FILE, SettingsStore, TEMPORARY_PREFIX, TOO_LARGE, UNPAINTED, UNREACHED, UNREADABLE, UserError, WorkspaceFiles, absentFrom, addDays, allScopes, allStores, ancestors, array, asVanished, asksForPrivacy, authorsOf, backUp, backUpSoon, backupFailure, backupOf, backupOffer, backupOnOffer, backupsOfProject, blockContent, bodyIndent, boolean, cacheFor, callerIn, callerOfJournal, canBeNamed, canonicalZone, catchUp, changeJournal, checkOut, checkoutOf, choiceIn, citationsOf, clip, closesFence, commitAll, commitFailure, contentOf, convertRepository, copiedFiles, copyPath, count, countCjk, coverageOf, coverageOfSessions, createRepository, currentSnapshot, damageOf, dateOfFile, dateOfId, dateOfPath, dayNamed, daysBetween, decode, describesError, description, deservesHint, detached, dropAgent, dropFromRecord, earlierEntries, editBlocks, editedFiles, emptyResult, endExclusions, entriesOf, entryHead, entryMarks, entrySource, errorCode, estimateTokens, examine, excludeFromProject, exclusionOf, expectedInstead, explain, extendMarker, fallback, featureBranch, fenceOpener, fileNameOf, findSecrets, fingerprintOf, followId, forDisplay, formatDocumentId, formatEntryLine, formatId, foundAlone, goneFilesIn, hasRepository, hearWishes, inIdOrder, indentOf, indexSessions, inheritedQuiet, initRepository, integer, isBlank, isEditorFile, isEditorPath, isMarkdown, isMisread, isOneOf, isOtherProject, isOwnEntry, isQuiet, isRecord, isSameEntry, isStub, isTailOf, isTrackedByProject, isWithin, itemFenceOpener, joinMarkers, journalAt, journalFor, keyAt, kindAt, knownJournals, lastCommitted, lineOf, linesOf$1 as linesOf, listBackups, listDocuments, loadDay, loadFile, localNow, localTime, markForgotten, markerText, mask, maskAt, maxEntries, maxLength, maxValue, minValue, nameOf, namedFor, nearScopes, needsAttention, normalize, nullable, number, numberOfId, object, objection, occupantAt, occupantsFolder, occupy, oneLine, openDocuments, openJournal, openScope, optional, parse, parseForeignId, parseId, parseJson, parseMarker, parseSettings, partitionsOf, passOnForgotten, passageOf, pathFrom, personalPlace, picklist, pipe, placeFor, prepareRepository, present, presentTitle, printable, problemOf, programSwitches, projectIdsOf, projectOf, queryJournal, quietAfter, quietSignature, readCopy, readDayText, readEntryLine, readFrontMatter, readHeading, readMarker, readQuestion, readQuiet, readTextIfPresent, readersOf, realFolder, record$1 as record, recordAbsent, recordOf, renumberReferences, replaceFile, requireEntry, requireId, requireNoMerge, requireNotLost, requireNothingVanished, requireOwnDshFolder, requireSavable, requireWithin, requireWritable, resultAfter, retryIfIndexLost, runGit, safeParse, saveFile, saveQuiet, scanWords, search, searchEntries, segmentsOf, sentences, sessionsInReach, settingFolders, settingsOf, settle, sharesId, shellWord, shouldYield, showCoverage, showDispute, showInit, showKept, showLost, showRenumbered, showRestore, showSecretPlaces, showStatus, showSync, showUnbriefed, showVanished, showWrite, signatureAt, signatureOf, signatureOfDay, skipCheckAfterWrite, sliceWhole, splitLines, storeAt, storeFor, strictObject, string, stubOf, summaryOf, sweepStores, takingTurns, tidyPath, timeOf, timed, titleListHead, titleListMonth, titleListRow, titleOf, trimBlankLines, union, unknown, unlistJournal, waitFor, weekdayOf, withField, withGitLocks, withJournalLock, withLock, withMarker, withNumber, withPins, withPrefix, within, withoutExtension, words, wordsOf, writeFailure, writeState, yieldToEventLoop };
