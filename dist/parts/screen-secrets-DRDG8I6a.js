import { n as screenSecrets, t as PossibleSecrets } from "./screen-secrets-CXS6w70A.js";
export { PossibleSecrets, screenSecrets };
