import { n as screenSecrets, t as PossibleSecrets } from "./screen-secrets-B9m3J6LF.js";
export { PossibleSecrets, screenSecrets };
