import { repairs } from '../typed.js';
import { decodeEntities } from './entities.js';
import { parseLooseJson } from './loose-json.js';
import { refuseScript } from './refuse-script.js';

/** An entry whose calls cannot wait makes this call at once, and a tag when it `needsRepairs`. */
export function installRepairs(): void {
  Object.assign(repairs, { decodeEntities, parseLooseJson, refuseScript });
}
