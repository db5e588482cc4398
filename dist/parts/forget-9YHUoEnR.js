import { t as forgetEntry } from "./forget-D_vSSvU-.js";
export { forgetEntry };
