import { define } from '../../define.js';
import { HintList } from './hint.js';
import { MoveLog } from './log.js';
import { GameResult } from './result.js';
import { Scoreboard } from './scoreboard.js';

define('pipworks-scoreboard', Scoreboard);
define('pipworks-log', MoveLog);
define('pipworks-hint', HintList);
define('pipworks-result', GameResult);
