import { define } from '../../../page/define.js';
import { HintList } from './hint-list.js';
import { GameResult } from './game-result.js';
import { HowToPlay } from './how-to-play.js';
import { MoveLog } from './move-log.js';

export { Panels } from './panels.js';

define('pipworks-help', HowToPlay);
define('pipworks-hint', HintList);
define('pipworks-log', MoveLog);
define('pipworks-result', GameResult);
