import { a as start, i as setKept, n as previewForgetting, o as status, r as record, t as forget } from "./operations-DOPMHEi8.js";
export { forget, previewForgetting, record, setKept, start, status };
