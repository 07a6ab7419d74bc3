import { barStyles } from './frame/bar-styles.js';
import { controlStyles } from './parts/control-styles.js';
import { frameStyles } from './frame/styles.js';
import { themeStyles } from './frame/themes.js';
import { noticeStyles } from './frame/notice-styles.js';
import { seatStyles } from './seats/styles.js';

export const tableStyles = [themeStyles, controlStyles, frameStyles, barStyles, seatStyles, noticeStyles];
